"""Leads a lane that cannot be straight between the systems, so that it seems to join no other."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import Final, TypeAlias

from twinscribe.display.layouts.plan import Frame, Place

Node: TypeAlias = tuple[int, int]

_WAYS: Final = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_TURN: Final = 1.0  # Costs, in steps.
_CROSSING: Final = 3
_ROUNDING: Final = 9
_EFFORT: Final = 300_000  # Steps that are tried for one map. No printed map comes near it.


class Router:
    """Finds shortest paths on a lattice that has a node at each system, and others in the gaps between.

    A path stays `clearance` from each other system. It avoids names and lanes where it can.
    """

    def __init__(self, systems: Sequence[Place], step: Place, clearance: float, edge: float) -> None:
        self._origin, self._step, self._effort = systems[0], step, _EFFORT
        self._tolls: Counter[Node] = Counter()
        self._near: dict[Node, set[Place]] = {}
        for system in systems:
            for node in self._within((*system, 2 * clearance, 2 * clearance)):
                if math.dist(self._place(node), system) < clearance:
                    self._near.setdefault(node, set()).add(system)
        across, down = zip(*systems, strict=True)
        self._box = min(across) - edge, max(across) + edge, min(down) - edge, max(down) + edge

    def _node(self, place: Place) -> Node:
        x, y = ((at - start) / step for at, start, step in zip(place, self._origin, self._step, strict=True))
        return round(x), round(y)

    def _place(self, node: Node) -> Place:
        return self._origin[0] + node[0] * self._step[0], self._origin[1] + node[1] * self._step[1]

    def _within(self, frame: Frame) -> Iterable[Node]:
        x, y, width, height = frame
        (left, top), (right, bottom) = (self._node((x + w * width, y + w * height)) for w in (-0.5, 0.5))
        return product(range(left, right + 1), range(top, bottom + 1))

    def avoid_name(self, frame: Frame) -> None:
        self._tolls.update(dict.fromkeys(self._within(frame), 2 * _CROSSING))

    def avoid_lane(self, path: Sequence[Place]) -> None:
        self._tolls.update(dict.fromkeys(map(self._node, points_along(path, min(self._step) / 2)), _CROSSING))

    def route(self, start: Place, end: Place) -> list[Place] | None:
        """A path with rounded corners, by A*. It is `None` if there is none, or the effort is spent."""
        (left, right, top, bottom), ends = self._box, {start, end}
        goal, first = self._node(end), self._node(start)
        before: dict[tuple[Node, int], tuple[Node, int] | None] = {}
        waiting: list[tuple[float, float, tuple[Node, int], tuple[Node, int] | None]]
        waiting = [(0, 0, (first, way), None) for way in range(len(_WAYS))]
        while waiting and self._effort:
            _, cost, here, previous = heapq.heappop(waiting)
            if here in before:
                continue
            before[here], (node, way) = previous, here
            self._effort -= 1
            if node == goal:
                corners = [end]
                while previous := before[here]:
                    corners += [self._place(previous[0])] * (previous[1] != here[1])
                    here = previous
                return _rounded([start, *corners[::-1]])
            for turn in (0, -1, 1, -2, 2):
                dx, dy = _WAYS[onward := (way + turn) % len(_WAYS)]
                x, y = self._place(after := (node[0] + dx, node[1] + dy))
                if left <= x <= right and top <= y <= bottom and self._near.get(after, ends) <= ends:
                    total = cost + math.hypot(dx, dy) + _TURN * turn * turn + self._tolls[after]
                    heapq.heappush(waiting, (total + math.dist(after, goal), total, (after, onward), here))
        return None


def points_along(path: Sequence[Place], gap: float) -> Iterator[Place]:
    """Points on a path, at most `gap` apart."""
    for one, other in pairwise(path):
        steps = int(math.dist(one, other) / gap) + 1
        yield from (_towards(one, other, step / steps) for step in range(steps + 1))


def _towards(one: Place, other: Place, share: float) -> Place:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def _rounded(corners: list[Place]) -> list[Place]:
    corners = list(dict.fromkeys(corners))
    path = corners[:1]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        one, other = (
            _towards(corner, to, min(0.5, _ROUNDING / math.dist(corner, to))) for to in (before, after)
        )
        path += [
            _towards(_towards(one, corner, t), _towards(corner, other, t), t) for t in (0, 1 / 3, 2 / 3, 1)
        ]
    return [*path, corners[-1]]
