"""The game's words in a sentence: alone, counted, or with an article.

Each form of each word is an entry in the catalogues, so other languages' genders and plurals need no code.
In an f-string, each of these gives its English.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from twinscribe.base.messages import Message, Sentence, listed, message_for, titled
from twinscribe.base.vocabulary import Asset, Resource, SheetKind, Step, Unit, Word

_ABBREVIATIONS = {"vp": "VP", "pds": "PDS"}
_SAME_IN_THE_PLURAL = {"material", "influence", "research", "strength", "population", "infantry", "VP", "PDS"}


def noun(word: str) -> str:
    """A word of the vocabulary as English spells it: `war-sun` is war sun, and `vp` is VP."""
    return _ABBREVIATIONS.get(word, word.replace("-", " "))


def _plural(word: str) -> str:
    name = noun(word)
    if name in _SAME_IN_THE_PLURAL or name.endswith("focus"):
        return name
    return name[:-1] + "ies" if name.endswith("y") else name + "s"


def roman(stage: int) -> str:
    """A stage's number as its cards print it, from I to V."""
    return ("I", "II", "III", "IV", "V")[stage - 1] if 1 <= stage <= 5 else str(stage)


@message_for.register(Word)
@lru_cache(maxsize=None, typed=True)  # Words of different kinds can be equal strings.
def _word(word: Word) -> Sentence:
    english = titled(word) if isinstance(word, SheetKind) else noun(word)
    return Sentence(english, {}, re.sub("(?<=.)([A-Z])", r" \1", type(word).__name__).lower())


@lru_cache(maxsize=1024)
def counted(count: int, word: str) -> Sentence:
    """1 vote, 2 votes, 3 material. The word is an asset, a resource or a unit."""
    return Sentence(f"{{count}} {noun(word)}", {"count": count}, None, f"{{count}} {_plural(word)}")


def tallied(words: Iterable[str]) -> Message:
    """2 material and 1 research."""
    return listed(counted(count, word) for word, count in Counter(words).items())


def one(word: str) -> Sentence:
    """A cruiser, an influence focus. The word is an asset, a resource or a unit."""
    return Sentence(f"{'an' if word[0] in 'aeio' else 'a'} {noun(word)}", {}, "one")


def plural(word: str) -> Sentence:
    """Cruisers, votes. The word is an asset, a resource or a unit."""
    return Sentence(_plural(word), {}, "plural")


def the(unit: str) -> Sentence:
    """The cruiser, the infantry."""
    return Sentence(f"the {noun(unit)}", {}, "unit")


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
