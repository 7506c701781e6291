"""Bitmasks: a set of spots is an int with one bit for each."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from operator import itemgetter, or_
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@lru_cache(maxsize=2048)
def picker(mask: int) -> Callable[[tuple[Any, ...]], tuple[Any, ...]]:
    """A function that picks from a tuple the items whose bits are set, lowest bit first."""
    places = []
    while mask:
        places.append(top := mask.bit_length() - 1)
        mask ^= 1 << top
    if len(places) > 1:
        return itemgetter(*places[::-1])
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def pick(items: Sequence[T], mask: int) -> tuple[T, ...]:
    """The items whose bits are set, lowest bit first."""
    return picker(mask & (1 << len(items)) - 1)(tuple(items))


def lowest(mask: int) -> int:
    """The lowest set bit alone."""
    return mask & -mask


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def spreader(masks: Sequence[int]) -> Callable[[int], int]:
    """A function from a set of spots to the union of their masks, such as all their neighbours."""
    known: dict[int, int] = {}

    def around(spots: int) -> int:
        if (reached := known.get(spots)) is None:
            reached, left = 0, spots
            while left:
                reached |= masks[top := left.bit_length() - 1]
                left ^= 1 << top
            if len(known) >= 128:
                known.clear()
            known[spots] = reached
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
