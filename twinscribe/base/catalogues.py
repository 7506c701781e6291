"""The languages. Each is one `.po` file in `locales/`, which is read when first needed and never compiled."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from string import Formatter
from typing import TYPE_CHECKING, Final

from attrs import field, frozen

from twinscribe.base.errors import UnknownName, unknown

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

CONTRACTIONS: Final = (
    "How a word merges with the start of the placeholder after it, one rule a line. "
    "'de le = du' merges two words, and 'de [aeiou] = d' elides before those letters. Write 'none' for none."
)
"""The entry of a catalogue that holds its language's contractions. Its text tells the translator how."""


@frozen
class Contraction:
    """If `follows` matches the start of the next text, `result` replaces the word and what was matched."""

    follows: re.Pattern[str]
    result: str
    is_elision: bool


@frozen(eq=False)
class Language:
    """One language's catalogue, and the names that one pack gives in it.

    Attributes:
        contractions: The rules for each word that can merge with the next.
        names: A pack's own translations, by their English text.
        names_by_id: The exceptions to those, by English text and id. An empty one means no translation.
        cards: The name that the pack prints on each card, by its id.
    """

    code: str
    catalogue: NullTranslations
    contractions: Mapping[str, list[Contraction]] = field(factory=dict)
    names: Mapping[str, str] = field(factory=dict)
    names_by_id: Mapping[tuple[str, str], str] = field(factory=dict)
    cards: Mapping[str, str] = field(factory=dict)

    def name(self, english: str, id_: str = "") -> str:
        """The pack's translation of a name, or else the catalogue's, or else the English."""
        own = self.names_by_id.get((english, id_), self.names.get(english))
        return own or self.catalogue.pgettext("name", english)

    def plural_form(self, singular: str, plural: str, count: int) -> str:
        """The translation of a sentence for this count, with its placeholders not yet filled in."""
        form = self.catalogue.ngettext(singular, plural, count)
        if count == 1 or "{count}" in form or "{count}" not in plural:
            return form
        # "A system" may stand for 1, but not for 0 in French or 21 in Russian, which take the singular too.
        many = self.catalogue.ngettext(singular, plural, 5)
        return many if "{count}" in many else plural


ENGLISH: Final = Language("en", NullTranslations())


def languages() -> tuple[str, ...]:
    """The languages that `describe` speaks.

    Returns:
        Their codes, English first, such as `("en", "fr")`.
    """
    return ("en", *_files())


def language_code(language: str) -> str:
    """The one of `languages()` that a tag means: `FR`, `fr-CA` and `fr_FR.UTF-8` all give `fr`.

    Raises:
        UnknownName: If there is no catalogue for it.
    """
    if not isinstance(language, str):
        raise TypeError(f"Expected a language, such as 'fr', not {language!r:.80}")
    for code in wider_tags(language):
        if code in languages():
            return code
    raise UnknownName(unknown("language", language, languages()))


def wider_tags(language: str) -> list[str]:
    """A tag, and each wider one: `zh_Hant_TW.UTF-8` gives `zh-hant-tw`, `zh-hant` and `zh`."""
    parts = re.split("[.@]", language[:100])[0].strip().lower().replace("_", "-").split("-")
    return ["-".join(parts[:end]) for end in range(len(parts), 0, -1)]


def package_file(name: str) -> "Traversable":
    """A file or folder that is installed with the package."""
    from importlib.resources import files  # It is slow to import, and a game in English never needs it.

    return files("twinscribe") / name


@cache
def _files() -> "dict[str, Traversable]":
    found = sorted(package_file("locales").iterdir(), key=lambda file: file.name)
    return {wider_tags(file.name)[0]: file for file in found if file.name.endswith(".po")}


@cache
def read_language(code: str) -> Language:
    """The language with this code, which is one of `languages()`."""
    if code == "en":
        return ENGLISH
    import polib  # English needs no catalogue, so `import twinscribe` does not wait for this.

    entries = polib.pofile(_files()[code].read_text(encoding="utf-8-sig"), encoding="utf-8")
    # An entry with a wrong placeholder could not be filled in, so it stays English, as a blank one does.
    entries[:] = [
        each
        for each in entries
        if placeholders_match(each.msgid_plural or each.msgid, each.msgstr_plural.values() or [each.msgstr])
    ]
    catalogue = GNUTranslations(io.BytesIO(entries.to_binary()))
    return Language(code, catalogue, _contractions(catalogue.pgettext("grammar", CONTRACTIONS)))


def placeholders_match(english: str, forms: Iterable[str]) -> bool:
    """Whether each form of a translation has the placeholders of the English.

    Of several plural forms, any may leave out `{count}`: "a vote" can stand for "1 vote".
    """
    found, wanted = [placeholders(form) for form in forms], placeholders(english)
    return all(each == wanted or (len(found) > 1 and each == wanted - {"count"}) for each in found)


def placeholders(text: str) -> set[str]:
    """The names between braces in a text."""
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"an unmatched brace"}


def _contractions(rules: str) -> dict[str, list[Contraction]]:
    by_word: dict[str, list[Contraction]] = {}
    for word, follows, result in re.findall(r"^(\S+) (\S+) = (\S+)$", rules, re.MULTILINE):
        is_elision = follows.startswith("[")
        pattern = f"(?i)(?=[{re.escape(follows[1:-1])}])" if is_elision else f"{re.escape(follows)}(?= )"
        by_word.setdefault(word, []).append(Contraction(re.compile(pattern), result, is_elision))
    return by_word
