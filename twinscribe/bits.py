"""Bitmasks: a set of spots is an int with one bit for each."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


def pick(items: Sequence[T], mask: int) -> list[T]:
    """The items whose bits are set, lowest bit first."""
    picked = []
    while mask:
        top = mask.bit_length() - 1
        picked.append(items[top])
        mask ^= 1 << top
    picked.reverse()
    return picked


def lowest(mask: int) -> int:
    """The lowest set bit alone."""
    return mask & -mask


def union(masks: Iterable[int]) -> int:
    total = 0
    for mask in masks:
        total |= mask
    return total


def spreader(neighbours: Sequence[int]) -> Callable[[int], int]:
    """A function from a set of spots to all that touch one of them."""

    @lru_cache(maxsize=128)
    def around(mask: int) -> int:
        return union(pick(neighbours, mask))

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
