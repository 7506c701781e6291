"""A stretch of an observation that is written again only where its source has changed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from operator import attrgetter, is_, is_not
from typing import Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Vector: TypeAlias = NDArray[np.float32]
Name = TypeVar("Name")
Source = TypeVar("Source")

LIMIT: Final = 100.0
_MOST_PATTERNS: Final = 4096


class Part(NamedTuple, Generic[Source]):
    """Some numbers with a name. `reads` lists the attributes of the source that they depend on."""

    name: str
    reads: str
    values: Callable[[Source], Sequence[float] | Vector]


class Written(NamedTuple):
    """A section's numbers, and what they were made from. None of it is changed afterwards."""

    roots: tuple[Any, ...]
    read: tuple[Any, ...]
    vector: Vector


class Section(Generic[Source]):
    """The parts that are made from one source, such as a player. Neighbouring parts may share a name.

    The engine's values are immutable, and an action keeps those that it does not touch. So a part is up to
    date if all that it reads is the same object as before.
    """

    def __init__(self, parts: Iterable[Part[Source]], example: Source) -> None:
        parts = list(parts)
        sizes = [(part, len(part.values(example))) for part in parts]
        self._parts = list(places(sizes))
        self.sizes: Counter[str] = Counter()
        for part, size in sizes:
            self.sizes[part.name] += size
        self._attributes = sorted({name for part in parts for name in part.reads.split()})
        self._read = attrgetter(*self._attributes)
        self._roots = attrgetter(*{name.partition(".")[0] for name in self._attributes})
        self._outdated: dict[tuple[bool, ...], list[tuple[Part[Source], slice]]] = {}
        unread = (object(),) * len(self._attributes)
        self._blank = Written(unread, unread, np.zeros(self.sizes.total(), np.float32))

    def write(self, source: Source, before: Written | None) -> Written:
        """The numbers for `source`. `before` may be for any source: the nearer, the less there is to do."""
        roots, before = self._roots(source), before or self._blank
        if all(map(is_, roots, before.roots)):
            return before
        read = self._read(source)
        changed = tuple(map(is_not, read, before.read))
        if (outdated := self._outdated.get(changed)) is None:
            outdated = self._parts_that_read(changed)
            if len(self._outdated) < _MOST_PATTERNS:
                self._outdated[changed] = outdated
        vector = before.vector.copy() if outdated else before.vector
        for part, place in outdated:
            vector[place] = part.values(source)
        return Written(roots, read, vector)

    def _parts_that_read(self, changed: tuple[bool, ...]) -> list[tuple[Part[Source], slice]]:
        names = set(compress(self._attributes, changed))
        return [(part, place) for part, place in self._parts if not names.isdisjoint(part.reads.split())]


def places(sizes: Iterable[tuple[Name, int]]) -> Iterator[tuple[Name, slice]]:
    """Where each named part lies, if they are laid end to end."""
    start = 0
    for name, size in sizes:
        yield name, slice(start, start + size)
        start += size
