"""Bitmasks: a set of spots is an int with one bit for each.

Python does `&`, `|` and `~` on a whole int at once, so "the cells beside a mark that are not marked
themselves" is one expression, and an int is small, hashable and immutable. `Index` numbers the spots.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from operator import itemgetter, or_
from typing import Any, Final, Generic, TypeVar

T = TypeVar("T")

_BITS: Final = [1 << place for place in range(256)]  # Looking one up is quicker than shifting.


@lru_cache(maxsize=512)  # A larger cache keeps the garbage collector busier than it is worth.
def picker(mask: int) -> Callable[[Any], Any]:
    """A function that picks from a tuple the items whose bits are set, lowest bit first.

    Every listing of actions does this. The same masks come up again and again, so their places are found
    once, and `itemgetter` then does the picking in C.
    """
    if mask.bit_count() < 2:  # With one place, `itemgetter` would give the item itself, not a tuple.
        return itemgetter(slice(mask.bit_length() - mask.bit_count(), mask.bit_length()))
    places = []
    while mask:
        places.append(top := mask.bit_length() - 1)
        mask -= _BITS[top] if top < 256 else 1 << top
    places.reverse()
    return itemgetter(*places)


def pick(items: Sequence[T], mask: int) -> tuple[T, ...]:
    """The items whose bits are set, lowest bit first."""
    return tuple(picker(mask & (1 << len(items)) - 1)(items))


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
    return lambda spots: union(pick(masks, spots))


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
