"""Bitmasks: a set of spots is an int with one bit for each.

Python does `&`, `|` and `~` on a whole int at once, so "the cells beside a mark that are not marked
themselves" is one expression, and an int is small, hashable and immutable. `Index` numbers the spots.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import compress
from operator import or_
from typing import Final, Generic, TypeVar

T = TypeVar("T")


_DIGITS_TO_FLAGS: Final = bytes.maketrans(b"01", b"\0\1")


@lru_cache(maxsize=4096)
def flags(mask: int) -> bytes:
    """A 0 or a 1 for each bit, lowest first. With these, `itertools.compress` picks by mask in C."""
    return bin(mask)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)


def pick(items: Iterable[T], mask: int) -> tuple[T, ...]:
    """The items whose bits are set, lowest bit first. The mask must not be negative."""
    return tuple(compress(items, flags(mask)))


def lowest(mask: int) -> int:
    """The lowest set bit alone."""
    return mask & -mask


def highest(mask: int) -> int:
    """The highest set bit alone."""
    return 1 << mask.bit_length() >> 1


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def spreader(masks: Sequence[int]) -> Callable[[int], int]:
    """A function from a set of spots to the union of their masks, such as all their neighbours."""

    def around(spots: int) -> int:
        reached = 0
        while spots:
            top = spots.bit_length() - 1
            reached |= masks[top]
            spots ^= 1 << top
        return reached

    return around


def flood(start: int, around: Callable[[int], int], within: int) -> int:
    """The spots of `within` that connect to `start`."""
    reached = edge = start
    while edge := around(edge) & within & ~reached:
        reached |= edge
    return reached


class Index(Generic[T]):
    """Gives each of some spots its bit, in order."""

    __slots__ = ("all", "bit", "spots")

    def __init__(self, spots: Iterable[T]) -> None:
        self.spots = tuple(spots)
        self.bit = {spot: 1 << place for place, spot in enumerate(self.spots)}
        self.all = (1 << len(self.spots)) - 1

    def mask(self, spots: Iterable[T]) -> int:
        return union(self.bit[spot] for spot in spots)

    def named(self, mask: int) -> frozenset[T]:
        return frozenset(pick(self.spots, mask))
