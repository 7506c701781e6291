"""The game's words in a sentence: alone, counted, or with an article.

Each form of each word is an entry of the catalogues, so genders and plurals need no code.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from twinscribe.base import phrases
from twinscribe.base.messages import Message, Sentence, listed, message_for
from twinscribe.base.vocabulary import Asset, Resource, SheetKind, Step, Unit, Word


@message_for.register(Word)
@lru_cache(maxsize=None, typed=True)  # Words of different kinds can be equal strings.
def _word(word: Word) -> Sentence:
    english = phrases.titled(word) if isinstance(word, SheetKind) else phrases.noun(word)
    return Sentence(english, {}, re.sub("(?<=.)([A-Z])", r" \1", type(word).__name__).lower())


@lru_cache(maxsize=1024)
def counted(count: int, word: str) -> Sentence:
    """1 vote, 2 votes, 3 material. The word is an asset, a resource or a unit."""
    return Sentence(
        f"{{count}} {phrases.noun(word)}", {"count": count}, None, f"{{count}} {phrases.plural(word)}"
    )


def tallied(words: Iterable[str]) -> Message:
    """2 material and 1 research."""
    return listed(counted(count, word) for word, count in Counter(words).items())


def one(word: str) -> Sentence:
    """A cruiser, an influence focus. The word is an asset, a resource or a unit."""
    return Sentence(phrases.one(word), {}, "one")


def plural(word: str) -> Sentence:
    """Cruisers, votes. The word is an asset, a resource or a unit."""
    return Sentence(phrases.plural(word), {}, "plural")


def the(unit: str) -> Sentence:
    """The cruiser, the infantry."""
    return Sentence(f"the {phrases.noun(unit)}", {}, "unit")


def the_step(step: Step) -> Sentence:
    """The dice step."""
    return Sentence(f"the {step} step", {}, "step")


def translatable() -> Iterator[Sentence]:
    """Every form of every word, for the catalogues."""
    for kind in Word.__subclasses__():
        if kind.__module__.startswith("twinscribe.") and kind.__name__ != "Phase":  # A phase is never shown.
            yield from map(_word, kind)
    for word in (*Asset, *Resource, *Unit):
        yield from (counted(1, word), one(word), plural(word))
    yield from map(the, Unit)
    yield from map(the_step, Step)
