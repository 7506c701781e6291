"""English spelling: plurals, articles and lists.

`text` builds its English words with these, and so do the messages that are never translated, such as a pack's
mistakes. Whatever a player reads belongs in `text`.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

_SPELLED = {"vp": "VP", "pds": "PDS"}
_UNCOUNTED = {"material", "influence", "research", "strength", "population", "infantry", "VP", "PDS"}


def noun(word: str) -> str:
    """A word of the vocabulary as it reads in a sentence."""
    return _SPELLED.get(word, word.replace("-", " "))


def plural(word: str) -> str:
    name = noun(word)
    if name in _UNCOUNTED or name.endswith("focus"):
        return name
    return name[:-1] + "ies" if name.endswith("y") else name + "s"


def counted(count: int, word: str) -> str:
    """1 vote, 2 votes, 3 material."""
    return f"{count} {noun(word) if abs(count) == 1 else plural(word)}"


def one(word: str) -> str:
    """A cruiser, an infantry, a unit."""
    return f"{'an' if word[0] in 'aeio' else 'a'} {noun(word)}"


def listed(parts: Iterable[str], joiner: str = "and") -> str:
    """A, B and C."""
    items = list(parts)
    if len(items) < 2:
        return items[0] if items else "nothing"
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def tallied(words: Iterable[str]) -> str:
    """2 material and 1 research."""
    return listed(counted(count, word) for word, count in Counter(words).items())


@lru_cache(maxsize=2048)
def titled(name: str) -> str:
    """An id as a proper name: mecatol-rex is Mecatol Rex."""
    return " ".join(capital(part) for part in name.split("-"))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def roman(stage: int) -> str:
    return ("I", "II", "III", "IV", "V")[stage - 1] if 1 <= stage <= 5 else str(stage)
