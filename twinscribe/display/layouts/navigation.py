"""The map of a Navigation side."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Final

import twinscribe as ts
from twinscribe.display import spots
from twinscribe.display.layouts.plan import Frame, Place, Plan, icons_of
from twinscribe.display.layouts.routing import points_along
from twinscribe.display.layouts.starmap import EDGE, RADIUS, detours, spread, straight_lanes
from twinscribe.display.lettering import width_of

_GREEK: Final = {"alpha": "\u03b1", "beta": "\u03b2", "gamma": "\u03b3", "delta": "\u03b4"}
_NAME_SIZE: Final = 13.5
_NAME_GAP: Final = 3


def place(plan: Plan, side: ts.NavigationLayout) -> None:
    words = plan.words
    plan.legend((words.label("explore"), side.explore_cost), (words.label("claim"), side.claim_cost))
    places, step = spread(side.systems)
    width, height = (max(axis) + EDGE for axis in zip(*places.values(), strict=True))
    wormholes = sorted({system.wormhole for system in side.systems if system.wormhole})
    letters = {name: _GREEK.get(name, str(number)) for number, name in enumerate(wormholes, 1)}
    with plan.block(width, height + 4):
        for system in side.systems:
            _system(plan, side, system, places[system.id], letters.get(system.wormhole or ""))
        paths = straight_lanes(side.lanes, places)
        names = _names(plan, side, places, paths.values())
        paths |= detours(
            [lane for lane in side.lanes if lane not in paths], places, step, paths.values(), names
        )
        for lane in side.lanes:
            plan.line("lane", paths[lane], *lane)


def _system(
    plan: Plan, side: ts.NavigationLayout, system: ts.System, at: Place, wormhole: str | None
) -> None:
    (x, y), about = at, spots.system(side, system, icons_of(system.asset))
    spot = plan.spot("system", system.id, (x, y, 2 * RADIUS, 2 * RADIUS), about, "circle")
    if special := {side.home: "home", side.mecatol: "mecatol"}.get(system.id):
        spot["icons"].append(plan.icon(special, x, y - 2, 30))
        spot["gives"] = plan.cluster(icons_of(system.asset), x + 19, y + 6, 19)
    else:
        spot["gives"] = plan.cluster(icons_of(system.asset), x, y - 1, 27)
    if wormhole:
        spot["icons"].append(plan.icon("wormhole", x - 20, y - 17, 22))
        spot["labels"].append(plan.label(wormhole, x - 5, y - 24, 13, "name", "middle"))


def _names(
    plan: Plan, side: ts.NavigationLayout, places: Mapping[str, Place], lanes: Iterable[list[Place]]
) -> list[Frame]:
    """Place each system's name below it, and return their frames. Two that would touch both shrink."""
    names = {spot["id"]: spot["name"] for spot in plan.layout["spots"] if spot["kind"] == "system"}
    rooms = {system: 84 if system in (side.home, side.mecatol) else 66 for system in names}
    widths = {system: min(width_of(name, _NAME_SIZE), rooms[system]) for system, name in names.items()}
    scales = dict.fromkeys(names, 1.0)
    for pair in pairwise(sorted(names, key=lambda system: places[system][::-1])):
        (left, row), (right, next_row) = (places[system] for system in pair)
        needed = (widths[pair[0]] + widths[pair[1]]) / 2
        if row == next_row and 0 < (space := right - left - _NAME_GAP) < needed:
            scales |= {system: min(scales[system], space / needed) for system in pair}
    frames = []
    for system, name in names.items():
        x, y = places[system]
        size, room = _NAME_SIZE * scales[system], rooms[system] * scales[system]
        frame = x, y + RADIUS + 4, widths[system] * scales[system], size * 1.15
        lines = [(name, frame[1], size, room)]
        if system == side.mecatol and _hides_a_lane(frame, lanes):
            # On two lines it is no wider than the system, where its lanes have yet to part.
            first, _, rest = name.partition(" ")
            lines = [(first, y + RADIUS - 6, 12, 2 * RADIUS), (rest, y + RADIUS + 6, 12, 2 * RADIUS)]
        for text, middle, size, room in lines:
            if text:
                plan.add_label(plan.label(text, x, middle, size, "text", "middle", room=room))
                frames.append((x, middle, min(room, width_of(text, size)), size * 1.15))
    return frames


def _hides_a_lane(name: Frame, lanes: Iterable[list[Place]]) -> bool:
    """Whether a lane runs under a name, other than the one that leaves its system straight down."""
    x, y, width, height = name
    points = (point for path in lanes for point in points_along(path, height / 2))
    return any(1 < abs(across - x) < width / 2 + 2 and abs(down - y) < height / 2 for across, down in points)
