"""Finds a card's name inside a question. The site's search, docs/hooks/search.js, does it in the same way."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Final

from attrs import frozen

import twinscribe as ts
from twinscribe.base.messages import name_of
from twinscribe.reference.search.wording import Wording, is_typo, skipped_words, unaccented, words_of
from twinscribe.reference.words import GLOSSARY

SHORTEST_PART: Final = 4
"""The fewest letters of a word that may be mistyped in a name, or may stand for the whole name."""

_USUAL_EVENTS: Final = (ts.StrategyEvent, ts.WarEvent, ts.ProductionEvent, ts.CouncilEvent)


@frozen
class Name:
    """One name of a card or a side.

    Attributes:
        words: Its words, without accents, plurals or the small words between them.
        is_term: Whether the glossary has it too, as it has Gravity Drive. The rules then know it as well.
    """

    id: str
    language: str
    words: tuple[str, ...]
    is_term: bool


@frozen
class Mention:
    """A name in a question, with the positions of its words there."""

    name: Name
    places: Sequence[int]


@cache
def small_words() -> frozenset[str]:
    """Words such as "of" and "la", in every language. Players leave them out of a name, or get them wrong."""
    skipped = (word for language in ts.languages() for word in skipped_words(language))
    return frozenset(unaccented(word) for word in skipped if len(word) < SHORTEST_PART)


def _telling(words: Sequence[str]) -> dict[int, str]:
    """The words that tell one name from another, by their positions."""
    plain = enumerate(map(unaccented, words))
    return {place: word.removesuffix("s") for place, word in plain if word not in small_words()}


def name_words(text: str) -> tuple[str, ...]:
    """The words that a name is known by."""
    return tuple(_telling(words_of(text)).values())


def names_of(things: Sequence[ts.Card | ts.Layout], pack: ts.Pack) -> Iterator[Name]:
    """Their names in every language, and their ids. An event that is only called War or the like has none."""
    terms = {name_words(name) for term in GLOSSARY for each in ts.languages() for name in term.names(each)}
    for thing in things:
        if isinstance(thing, _USUAL_EVENTS) and name_words(thing.name) in terms:
            continue
        languages = {name_words(thing.id): "en"}
        for language in reversed(ts.languages()):  # A name that is not translated counts as English.
            languages[name_words(ts.describe(name_of(thing), language=language, pack=pack))] = language
        yield from (Name(thing.id, each, words, words in terms) for words, each in languages.items() if words)


@lru_cache(maxsize=4)
def card_names(pack: ts.Pack) -> tuple[Name, ...]:
    """The names of all a pack's cards. They are worked out once."""
    return tuple(names_of(pack.cards, pack))


def mentions(names: Sequence[Name], words: Sequence[str], wording: Wording) -> list[Mention]:
    """The names that stand whole in a question, longest first, or else those that it is part of."""
    telling = _telling(words)
    places = list(telling)
    strange = {place for place in places if wording.known_stem(words[place]) is None}

    def is_same(place: int, wanted: str) -> bool:
        typed = telling[place]
        return typed == wanted or (
            place in strange and len(typed) >= SHORTEST_PART and is_typo(typed, wanted)
        )

    whole = [
        Mention(name, run)
        for name in sorted(names, key=lambda name: -len(name.words))
        for start in range(len(places) - len(name.words) + 1)
        if all(map(is_same, run := places[start : start + len(name.words)], name.words))
    ]
    # Part of a name must be the whole question but for one word: "choeur", or "the Sunforge faction".
    others = list(wording.read(" ".join(word for place, word in enumerate(words) if place not in strange)))
    if whole or len(others) > 1 or all(len(telling[place]) < SHORTEST_PART for place in strange):
        return whole
    return [
        Mention(name, sorted(strange))
        for name in names
        if all(any(word.startswith(telling[place]) for word in name.words) for place in strange)
    ]
