"""Which format first held each class, key and word.

`formats.toml` lists what each finished format added. Whatever it does not list belongs to the next format,
so a new class, a new word or a new field with a default needs no entry.
"""

import tomllib
from collections.abc import Iterator
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import Any, Final, get_args

import attrs

from twinscribe.actions import Action
from twinscribe.base.vocabulary import Asset
from twinscribe.content.effects import Lose
from twinscribe.facts import AssetLost, Fact
from twinscribe.saves import documents as doc
from twinscribe.saves import shapes

_ADDED: Final = tomllib.loads((files(__package__) / "formats.toml").read_text(encoding="utf-8"))
_FIRST: Final = {
    (owner, name): int(number)
    for number, owners in _ADDED.items()
    for owner, names in owners.items()
    for name in names
}
# Reversed, so that the earliest format that lists a class wins.
_CLASSES: Final = {owner: int(number) for number, owners in reversed(_ADDED.items()) for owner in owners}

FEWER_WORDS: Final[dict[tuple[type, str, int], frozenset[str]]] = {
    (Lose, "asset", 1): frozenset(asset for asset in Asset if asset.is_kept),
    (AssetLost, "asset", 1): frozenset(Asset),
}
"""By class, key and format: all that a key took then, if it now also takes words that the format had."""

LAST_FINISHED: Final = len(_ADDED)
NEXT: Final = LAST_FINISHED + 1


def of_class(kind: type) -> int:
    """The first format that has a class."""
    return _CLASSES.get(shapes.tag(kind), NEXT)


def of_key(kind: type, key: str) -> int:
    """The first format in which a class has this key."""
    return _FIRST.get((shapes.tag(kind), key), NEXT)


def of_word(word: str) -> int:
    """The first format that has a member of an enum, or a word of a `Literal`."""
    return _FIRST.get((_word_list(word), str(word)), NEXT)


@cache
def keys_added(kind: type, number: int) -> tuple[str, ...]:
    """The keys that a format added to a class that was there before it."""
    return tuple(key for key in shapes.keys(kind) if of_key(kind, key) == number > of_class(kind))


@cache
def newest() -> int:
    """The highest format that this release reads and writes."""
    return NEXT if unlisted() else LAST_FINISHED


def unlisted() -> dict[str, list[str]]:
    """The keys and words that `formats.toml` does not list yet, in the shape of one of its tables."""
    found: dict[str, list[str]] = {}
    for kind in saved_types():
        if attrs.has(kind):
            keys = [key for key in shapes.keys(kind) if of_key(kind, key) == NEXT]
            if keys or of_class(kind) == NEXT:
                found[shapes.tag(kind)] = keys
        elif shapes.has_options(kind):
            for word in shapes.options(kind).words.values():
                if of_word(word) == NEXT and word not in found.setdefault(_word_list(word), []):
                    found[_word_list(word)].append(str(word))
    return found


def saved_types() -> Iterator[Any]:
    """Every type that a save can hold, once."""
    waiting: list[Any] = [doc.Pack, doc.Record, doc.View, Action, Fact]
    seen = set()
    while waiting:
        if (kind := waiting.pop()) not in seen:
            seen.add(kind)
            yield kind
            waiting += shapes.keys(kind).values() if attrs.has(kind) else get_args(kind)


def _word_list(word: str) -> str:
    return f"{shapes.tag(type(word))}-words" if isinstance(word, Enum) else "other-words"
