"""The languages. Each is one `.po` file in `locales/`, read when first asked for, so nothing is compiled."""

import io
import re
from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import Final

from attrs import frozen

from twinscribe.base.errors import UnknownName, unknown

CONTRACTIONS: Final = (
    "How a word merges with the start of the placeholder after it, one rule a line. "
    "'de le = du' merges two words, and 'de [aeiou] = d' elides before those letters. Write 'none' for none."
)
"""The entry of a catalogue that holds its language's contractions. Its text tells the translator how."""

_LOCALES: Final = files("twinscribe") / "locales"


@frozen
class Contraction:
    """What a word becomes when `follows` matches the start of the next text. It replaces both."""

    follows: re.Pattern[str]
    result: str
    is_elision: bool


@frozen(eq=False)
class Language:
    """One language's catalogue, and the names that one pack gives in it.

    Attributes:
        contractions: The rules for each word that can merge with the next.
        names: A pack's own translations, by their English text.
        cards: The name that the pack prints on each card, by its id.
    """

    code: str
    catalogue: NullTranslations
    contractions: Mapping[str, list[Contraction]]
    names: Mapping[str, str]
    cards: Mapping[str, str]


ENGLISH: Final = Language("en", NullTranslations(), {}, {}, {})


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
    tag = _tag(language.partition(".")[0])
    for code in (tag, tag.partition("-")[0]):
        if code in languages():
            return code
    raise UnknownName(unknown("language", language, languages()))


def _tag(name: str) -> str:
    return name.strip().lower().replace("_", "-")


@cache
def _files() -> dict[str, str]:
    names = sorted(file.name for file in _LOCALES.iterdir() if file.name.endswith(".po"))
    return {_tag(name.removesuffix(".po")): name for name in names}


@cache
def read_language(code: str) -> Language:
    """The language with this code, which is one of `languages()`."""
    if code == "en":
        return ENGLISH
    import polib  # English needs no catalogue, so `import twinscribe` does not wait for this.

    entries = polib.pofile((_LOCALES / _files()[code]).read_text(encoding="utf-8-sig"), encoding="utf-8")
    catalogue = GNUTranslations(io.BytesIO(entries.to_binary()))
    return Language(code, catalogue, _contractions(catalogue.pgettext("grammar", CONTRACTIONS)), {}, {})


def _contractions(rules: str) -> dict[str, list[Contraction]]:
    table: dict[str, list[Contraction]] = {}
    for word, follows, result in re.findall(r"^(\S+) (\S+) = (\S+)$", rules, re.MULTILINE):
        is_elision = follows.startswith("[")
        pattern = f"(?i)(?=[{re.escape(follows[1:-1])}])" if is_elision else f"{re.escape(follows)}(?= )"
        table.setdefault(word, []).append(Contraction(re.compile(pattern), result, is_elision))
    return table
