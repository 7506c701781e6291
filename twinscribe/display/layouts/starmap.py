"""Where the systems of a map go on the sheet, and how its lanes run between them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Final

import twinscribe as ts
from twinscribe.display.layouts.plan import INNER, Place

RADIUS: Final = 22
EDGE: Final = 34
_CLOSEST: Final = 60  # Between the centres of two systems: enough to show the lane.
_LOOSEST: Final = 84
_DETOUR: Final = 56
_PIECES: Final = 16


def spread(systems: Sequence[ts.System]) -> dict[str, Place]:
    """Spread the map across the sheet, and further if systems would touch."""
    left, top = min(system.x for system in systems), min(system.y for system in systems)
    span = max(system.x for system in systems) - left
    nearest = _nearest(sorted((system.x, system.y) for system in systems))
    across = max(_CLOSEST / nearest, min(_LOOSEST / nearest, (INNER - 2 * EDGE) / (span or 1)))
    down = max(across, 80 / nearest) if across * span < 1.2 * INNER else across
    return {s.id: (EDGE + (s.x - left) * across, EDGE + (s.y - top) * down) for s in systems}


def _nearest(points: Sequence[Place]) -> float:
    """The least distance between two of some sorted points."""
    least = math.inf
    for place, point in enumerate(points):
        for later in range(place + 1, len(points)):
            if points[later][0] - point[0] >= least:
                break
            least = min(least, math.dist(point, points[later]) or least)
    return 1 if least == math.inf else least


def lane_paths(
    lanes: Iterable[tuple[str, str]], places: Mapping[str, Place], middle: Place
) -> dict[tuple[str, str], list[Place]]:
    """Each lane's path: straight, unless it would seem to stop at a system on the way."""
    near: dict[tuple[float, float], list[Place]] = defaultdict(list)
    for x, y in places.values():
        for square in product(*({(at - RADIUS) // _CLOSEST, (at + RADIUS) // _CLOSEST} for at in (x, y))):
            near[square[0], square[1]].append((x, y))

    def path(start: Place, end: Place) -> list[Place]:
        steps = int(math.dist(start, end) / RADIUS)
        for step in range(1, steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            others = (other for other in near[x // _CLOSEST, y // _CLOSEST] if other not in (start, end))
            if any(math.dist(other, (x, y)) < RADIUS for other in others):
                return arc(start, end, middle)
        return [start, end]

    return {(one, other): path(places[one], places[other]) for one, other in lanes}


def arc(start: Place, end: Place, middle: Place) -> list[Place]:
    """A path that swings wide of the straight line, towards the middle of the map."""
    (x1, y1), (x2, y2) = start, end
    length = math.dist(start, end) or 1
    x, y = (y2 - y1) * _DETOUR / length, (x1 - x2) * _DETOUR / length
    if x * (middle[0] - x1) + y * (middle[1] - y1) < 0:
        x, y = -x, -y
    # A cubic curve whose two handles are both pushed aside by (x, y), as a few straight pieces.
    times = (piece / _PIECES for piece in range(_PIECES + 1))
    weights = ((t * t * (3 - 2 * t), 3 * t * (1 - t)) for t in times)
    return [(x1 + (x2 - x1) * on + x * aside, y1 + (y2 - y1) * on + y * aside) for on, aside in weights]
