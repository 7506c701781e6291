"""Bitmasks: a set of spots is an int with one bit for each."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import itemgetter, or_
from typing import Any, Final, Generic, TypeAlias, TypeVar

T = TypeVar("T")
Picker: TypeAlias = Callable[[tuple[Any, ...]], tuple[Any, ...]]

_MAX_PICKERS: Final = 256  # More would keep waking the garbage collector, and save less than that costs.
_BITS: Final = [1 << place for place in range(256)]


class _Pickers(dict[int, Picker]):
    def __missing__(self, mask: int) -> Picker:
        if len(self) >= _MAX_PICKERS:
            self.clear()
        places, left = [], mask
        while left:
            top = left.bit_length() - 1
            places.append(top)
            left -= _BITS[top] if top < 256 else 1 << top
        if len(places) > 1:
            places.reverse()
            chosen: Picker = itemgetter(*places)
        else:  # One index alone would not give a tuple.
            chosen = itemgetter(slice(top, top + 1) if mask else slice(0))
        self[mask] = chosen
        return chosen


picker: Final[Callable[[int], Picker]] = _Pickers().__getitem__
"""`picker(mask)` picks from a tuple the items whose bits are set, lowest bit first."""


def pick(items: Sequence[T], mask: int) -> tuple[T, ...]:
    """The items whose bits are set, lowest bit first."""
    return picker(mask & (1 << len(items)) - 1)(tuple(items))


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
