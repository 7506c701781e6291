"""Bitmasks: a set of spots is an int with one bit for each.

Python does `&`, `|` and `~` on a whole int at once, so "the cells beside a mark that are not marked
themselves" is one expression, and an int is small, hashable and immutable. `Index` numbers the spots.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, Generic, TypeVar

T = TypeVar("T")

BITS: Final = [1 << place for place in range(256)]  # For the first 256, a look-up beats a shift.


def pick(items: Sequence[T], mask: int) -> list[T]:
    """The items whose bits are set, lowest bit first. The mask may have no bit past the last item.

    Every listing of actions does this. Few bits are set, so going from one to the next is quicker than
    testing every item. A cache of masks is slower too, since it is too large for the CPU's own cache.
    """
    picked = []
    while mask:
        top = mask.bit_length() - 1
        picked.append(items[top])
        mask -= BITS[top] if top < 256 else 1 << top
    picked.reverse()
    return picked


def lowest(mask: int) -> int:
    """The lowest set bit alone."""
    return mask & -mask


def highest(mask: int) -> int:
    """The highest set bit alone."""
    return (1 << mask.bit_length()) >> 1


def union(masks: Iterable[int]) -> int:
    joined = 0
    for mask in masks:
        joined |= mask
    return joined


def spreader(masks: Sequence[int]) -> Callable[[int], int]:
    """A function from a set of spots to the union of their masks, such as all their neighbours."""
    every = (1 << len(masks)) - 1

    def spread(spots: int) -> int:
        reached = 0
        spots &= every  # A damaged save may have other bits, which the invariants report later.
        while spots:
            top = spots.bit_length() - 1
            reached |= masks[top]
            spots -= 1 << top
        return reached

    return spread


def flood(start: int, around: Callable[[int], int], within: int) -> int:
    """`start`, and the spots of `within` that connect to it."""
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
        return frozenset(pick(self.spots, mask & self.all))
