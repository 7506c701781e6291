"""The map of a Navigation side."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Final

import twinscribe as ts
from twinscribe.display import spots
from twinscribe.display.layouts.plan import Place, Plan, icons_of
from twinscribe.display.layouts.starmap import EDGE, RADIUS, lane_paths, spread
from twinscribe.display.lettering import width_of

_GREEK: Final = {"alpha": "\u03b1", "beta": "\u03b2", "gamma": "\u03b3", "delta": "\u03b4"}
_NAME_SIZE: Final = 13.5
_NAME_GAP: Final = 3


def place(plan: Plan, side: ts.NavigationLayout) -> None:
    words = plan.words
    plan.legend((words.label("explore"), side.explore_cost), (words.label("claim"), side.claim_cost))
    places = spread(side.systems)
    width, height = (max(axis) + EDGE for axis in zip(*places.values(), strict=True))
    wormholes = sorted({system.wormhole for system in side.systems if system.wormhole})
    letters = {name: _GREEK.get(name, str(number)) for number, name in enumerate(wormholes, 1)}
    with plan.block(width, height + 4):
        for ends, path in lane_paths(side.lanes, places, (width / 2, height / 2)).items():
            plan.line("lane", path, *ends)
        for system in side.systems:
            _system(plan, side, system, places[system.id], letters.get(system.wormhole or ""))
        _names(plan, side, places)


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


def _names(plan: Plan, side: ts.NavigationLayout, places: Mapping[str, Place]) -> None:
    """Each system's name, below it. Two names in a row that would touch both shrink."""
    names = {spot["id"]: spot["name"] for spot in plan.layout["spots"] if spot["kind"] == "system"}
    rooms = {system: 84 if system in (side.home, side.mecatol) else 66 for system in names}
    widths = {system: min(width_of(name, _NAME_SIZE), rooms[system]) for system, name in names.items()}
    scales = dict.fromkeys(names, 1.0)
    for pair in pairwise(sorted(names, key=lambda system: places[system][::-1])):
        (left, row), (right, next_row) = (places[system] for system in pair)
        needed = (widths[pair[0]] + widths[pair[1]]) / 2
        if row == next_row and 0 < (space := right - left - _NAME_GAP) < needed:
            scales |= {system: min(scales[system], space / needed) for system in pair}
    for system, name in names.items():
        x, y = places[system]
        size, room = _NAME_SIZE * scales[system], rooms[system] * scales[system]
        plan.add_label(plan.label(name, x, y + RADIUS + 4, size, "text", "middle", room=room))
