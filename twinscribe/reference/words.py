"""What the reference says in its own words: the glossary, each rule's explanation, and the guides.

They are TOML files in English, and each of their texts is an entry in the catalogues.
"""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, Final

from attrs import frozen

import twinscribe as ts
from twinscribe.base.messages import Message, Sentence, say


def written(name: str) -> dict[str, Any]:
    """One of this package's TOML files."""
    return tomllib.loads(files("twinscribe.reference").joinpath(name).read_text(encoding="utf-8"))


def entry(english: str, context: str | None = None) -> Sentence:
    """A text from one of those files, as an entry of the catalogues."""
    return Sentence(english.strip(), {}, context)


def items(words: Message, language: str) -> list[str]:
    """The parts of an entry that is a list with commas. Each language lists as many as it needs."""
    return [part.strip() for part in ts.describe(words, language=language).split(",")]


@frozen
class Term:
    """A word of the glossary.

    Attributes:
        word: Its English name, which also makes its anchor in every language.
        called: Its name and then its synonyms, with commas between them.
        rules: Ids, the most useful first.
        use: What its icons are spent on, or what they do.
        found: Where its icons are found, if that cannot be read from the pack's sides.
    """

    word: str
    heading: Sentence
    means: Sentence
    called: Sentence
    rules: tuple[str, ...]
    icons: tuple[str, ...]
    use: Sentence | None
    found: Sentence | None

    def names(self, language: str) -> list[str]:
        """Everything that it is called in a language, with its proper name first."""
        return items(self.called, language)


@frozen
class Explanation:
    """A rule as one player would explain it to another. explanations.toml says what each part is."""

    title: Sentence
    plain: Sentence
    index: Sentence | None
    needs: tuple[str, ...]
    is_rare: bool


def _ids(cited: str) -> list[str]:
    return [rule for rule in ts.RULES if rule.startswith(cited)] if cited.endswith(".") else [cited]


GLOSSARY: Final = tuple(
    Term(
        word,
        entry(heading),
        entry(term["means"]),
        entry(", ".join(filter(None, [word, term.get("also")])), "glossary, with other words for it"),
        tuple(rule for cited in term["rules"] for rule in _ids(cited)),
        tuple(term.get("icons", ())),
        entry(term["use"]) if "use" in term else None,
        entry(term["found"]) if "found" in term else None,
    )
    for heading, terms in written("glossary.toml").items()
    for word, term in terms.items()
)

EXPLANATIONS: Final = {
    rule: Explanation(
        entry(texts["title"], "rule title"),
        entry(texts["plain"]),
        entry(texts["index"], "index words") if "index" in texts else None,
        tuple(texts.get("needs", ())),
        texts.get("rare", False),
    )
    for rule, texts in written("explanations.toml").items()
}


def term_for(icon: str) -> Term:
    """The term that explains an icon: of those that show it, the one with fewest others."""
    return min((term for term in GLOSSARY if icon in term.icons), key=lambda term: len(term.icons))


def icon_name(icon: str, language: str) -> str:
    """What an icon is called."""
    for kind in (ts.Asset, ts.Resource, ts.Unit):
        if icon in tuple(kind):
            return ts.describe(kind(icon), language=language)
    return term_for(icon).names(language)[0]


def explanation(rule: ts.Rule) -> Sentence | None:
    """A rule in plain words. One that a pack has switched has only its own text."""
    return EXPLANATIONS[rule.id].plain if rule == ts.RULES[rule.id] else None


def origin(rule: ts.Rule) -> Message:
    """Whether a rule is printed, ours, or switched by a pack."""
    if rule != ts.RULES[rule.id]:
        return say("house rule")
    return say("our ruling") if rule.is_ruling else say("printed rule")


_GUIDE: Final = written("guide.toml")

READING_A_RULE: Final = entry(_GUIDE["reading-a-rule"])
DIFFERENCES: Final = tuple(map(entry, _GUIDE["differences"]))
ABOUT_INVARIANTS: Final = entry(_GUIDE["invariants"])
ABOUT: Final = {topic: entry(texts["about"]) for topic, texts in _GUIDE["topics"].items()}
INTROS: Final = {topic: entry(texts["intro"]) for topic, texts in _GUIDE["topics"].items()}
INVARIANTS: Final = {name: entry(text, "invariant") for name, text in ts.INVARIANTS.items()}

HOW_TO_PLAY: Final[tuple[tuple[Sentence, Sentence, str], ...]] = tuple(
    (entry(part["title"]), entry(part["text"]), part["picture"])
    for part in written("how_to_play.toml")["parts"]
)
"""Each part's title and text, and the rule whose picture it shows."""


def translatable() -> Iterator[Sentence]:
    """All of these texts, for the catalogues."""
    for term in GLOSSARY:
        yield from filter(None, (term.heading, term.means, term.called, term.use, term.found))
    for each in EXPLANATIONS.values():
        yield from filter(None, (each.title, each.plain, each.index))
    yield from (READING_A_RULE, *DIFFERENCES, ABOUT_INVARIANTS, *ABOUT.values(), *INTROS.values())
    yield from INVARIANTS.values()
    for title, text, _ in HOW_TO_PLAY:
        yield from (title, text)
