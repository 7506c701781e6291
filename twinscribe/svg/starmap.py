"""Where the systems of a map go on the sheet, and how its lanes run between them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Final

import twinscribe as ts
from twinscribe.svg.canvas import INNER, number

Point = tuple[float, float]

RADIUS: Final = 22
EDGE: Final = 32
_CLOSEST: Final = 60  # Between the centres of two systems: enough to show the lane.
_LOOSEST: Final = 84
_DETOUR: Final = 56


def spread(systems: Sequence[ts.System]) -> dict[str, Point]:
    """Spread the map across the sheet, and further if systems would touch."""
    left, top = min(system.x for system in systems), min(system.y for system in systems)
    span = max(system.x for system in systems) - left
    nearest = _nearest(sorted((system.x, system.y) for system in systems))
    across = max(_CLOSEST / nearest, min(_LOOSEST / nearest, (INNER - 2 * EDGE) / (span or 1)))
    down = max(across, 80 / nearest) if across * span < 1.2 * INNER else across
    return {s.id: (EDGE + (s.x - left) * across, EDGE + (s.y - top) * down) for s in systems}


def _nearest(points: Sequence[Point]) -> float:
    """The least distance between two of some sorted points."""
    least = math.inf
    for place, point in enumerate(points):
        for later in range(place + 1, len(points)):
            if points[later][0] - point[0] >= least:
                break
            least = min(least, math.dist(point, points[later]) or least)
    return 1 if least == math.inf else least


def lane_paths(
    lanes: Iterable[tuple[str, str]], places: Mapping[str, Point], middle: Point
) -> dict[frozenset[str], str]:
    """Each lane's path: straight, unless it would seem to stop at a system on the way."""
    near: dict[tuple[float, float], list[Point]] = defaultdict(list)
    for x, y in places.values():
        for square in product(*({(at - RADIUS) // _CLOSEST, (at + RADIUS) // _CLOSEST} for at in (x, y))):
            near[square[0], square[1]].append((x, y))

    def path(start: Point, end: Point) -> str:
        steps = int(math.dist(start, end) / RADIUS)
        for step in range(1, steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            others = (other for other in near[x // _CLOSEST, y // _CLOSEST] if other not in (start, end))
            if any(math.dist(other, (x, y)) < RADIUS for other in others):
                return arc(start, end, middle)
        return "M" + " ".join(map(number, (*start, *end)))

    return {frozenset((one, other)): path(places[one], places[other]) for one, other in lanes}


def arc(start: Point, end: Point, middle: Point) -> str:
    """A path that swings wide of the straight line, towards the middle of the map."""
    (x1, y1), (x2, y2) = start, end
    length = math.dist(start, end) or 1
    x, y = (y2 - y1) * _DETOUR / length, (x1 - x2) * _DETOUR / length
    if x * (middle[0] - x1) + y * (middle[1] - y1) < 0:
        x, y = -x, -y
    return f"M{number(x1)} {number(y1)}C" + " ".join(map(number, (x1 + x, y1 + y, x2 + x, y2 + y, x2, y2)))
