"""Where the systems of a map go on the sheet, and how its lanes run between them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Final, TypeAlias

import twinscribe as ts
from twinscribe.display.layouts.plan import INNER, Frame, Place
from twinscribe.display.layouts.routing import Router, points_along

Lane: TypeAlias = tuple[str, str]

RADIUS: Final = 22
EDGE: Final = 34
_CLOSEST: Final = 60  # Between the centres of two systems: enough to show the lane.
_LOOSEST: Final = 84
_CLEARANCE: Final = 29  # From a lane to the centre of a system that it passes.
_DETOUR: Final = 56
_PIECES: Final = 16


def spread(systems: Sequence[ts.System]) -> tuple[dict[str, Place], Place]:
    """Spread the map across the sheet, and further if systems would touch.

    Returns each system's place, and a step across and down that is fine enough to pass between them.
    """
    left, top = min(system.x for system in systems), min(system.y for system in systems)
    span = max(system.x for system in systems) - left
    nearest = _nearest(sorted((system.x, system.y) for system in systems))
    across = max(_CLOSEST / nearest, min(_LOOSEST / nearest, (INNER - 2 * EDGE) / (span or 1)))
    down = max(across, 80 / nearest) if across * span < 1.2 * INNER else across
    places = {s.id: (EDGE + (s.x - left) * across, EDGE + (s.y - top) * down) for s in systems}
    share = 2 ** math.floor(math.log2(nearest)) / 4
    return places, (across * share, down * share)


def _nearest(points: Sequence[Place]) -> float:
    """The least distance between two of some sorted points."""
    least = math.inf
    for place, point in enumerate(points):
        for later in range(place + 1, len(points)):
            if points[later][0] - point[0] >= least:
                break
            least = min(least, math.dist(point, points[later]) or least)
    return 1 if least == math.inf else least


def straight_lanes(lanes: Iterable[Lane], places: Mapping[str, Place]) -> dict[Lane, list[Place]]:
    """The paths of the lanes that can run straight without touching a system on the way."""
    near: dict[tuple[float, float], list[Place]] = defaultdict(list)
    for x, y in places.values():
        squares = ({(at - _CLEARANCE) // _CLOSEST, (at + _CLEARANCE) // _CLOSEST} for at in (x, y))
        for column, row in product(*squares):
            near[column, row].append((x, y))

    def is_clear(path: list[Place]) -> bool:
        return not any(
            other not in path and math.dist(other, (x, y)) < _CLEARANCE
            for x, y in points_along(path, RADIUS / 2)
            for other in near[x // _CLOSEST, y // _CLOSEST]
        )

    paths = {lane: [places[lane[0]], places[lane[1]]] for lane in lanes}
    return {lane: path for lane, path in paths.items() if is_clear(path)}


def detours(
    lanes: Sequence[Lane],
    places: Mapping[str, Place],
    step: Place,
    straight: Iterable[list[Place]],
    names: Iterable[Frame],
) -> dict[Lane, list[Place]]:
    """The paths of the other lanes, clear of the systems, the straight lanes, the names and each other."""
    paths: dict[Lane, list[Place]] = {}
    if lanes:
        router = Router(list(places.values()), step, _CLEARANCE, EDGE + 9)
        for frame in names:
            router.avoid_name(frame)
        for path in straight:
            router.avoid_lane(path)
        for lane in lanes:
            start, end = places[lane[0]], places[lane[1]]
            if route := router.route(start, end):
                router.avoid_lane(route)
            paths[lane] = route or arc(start, end, next(iter(places.values())))
    return paths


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
