"""The map of a Navigation side."""

import math
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Final, NamedTuple

import twinscribe as ts
from twinscribe.display import shapes, spots
from twinscribe.display.layouts.plan import Frame, Place, Plan, icons_of
from twinscribe.display.layouts.routing import points_along
from twinscribe.display.layouts.starmap import EDGE, RADIUS, detours, spread, straight_lanes
from twinscribe.display.lettering import width_of

_GREEK: Final = {"alpha": "\u03b1", "beta": "\u03b2", "gamma": "\u03b3", "delta": "\u03b4"}
_NAME_SIZE: Final = 13.5
_NAME_GAP: Final = 3
# Where a wormhole and its letter may stand, from the middle of their system.
_RIM: Final = (((-20, -17), (-5, -24)), ((20, -17), (5, -24)), ((-3, -24), (11, -25)))


def place(plan: Plan, side: ts.NavigationLayout) -> None:
    words = plan.words
    plan.legend((words.label("explore"), side.explore_cost), (words.label("claim"), side.claim_cost))
    places, step = spread(side.systems)
    width, height = (max(axis) + EDGE for axis in zip(*places.values(), strict=True))
    wormholes = sorted({system.wormhole for system in side.systems if system.wormhole})
    letters = {name: _GREEK.get(name, str(number)) for number, name in enumerate(wormholes, 1)}
    with plan.block(width, height + 4):
        paths = straight_lanes(side.lanes, places)
        for system in side.systems:
            spot = _system(plan, side, system, places[system.id])
            if system.wormhole:
                own = [path for lane, path in paths.items() if system.id in lane]
                _wormhole(plan, spot, letters[system.wormhole], places[system.id], own)
        names = _names(plan, side, places, paths.values())
        paths |= detours(
            [lane for lane in side.lanes if lane not in paths], places, step, paths.values(), names
        )
        for lane in side.lanes:
            plan.line("lane", paths[lane], *lane)


def _system(plan: Plan, side: ts.NavigationLayout, system: ts.System, at: Place) -> shapes.Spot:
    (x, y), about = at, spots.system(side, system, icons_of(system.asset))
    spot = plan.spot("system", system.id, (x, y, 2 * RADIUS, 2 * RADIUS), about, "circle")
    if special := {side.home: "home", side.mecatol: "mecatol"}.get(system.id):
        spot["icons"].append(plan.icon(special, x, y - 2, 30))
        spot["gives"] = plan.cluster(icons_of(system.asset), x + 19, y + 6, 19)
    else:
        spot["gives"] = plan.cluster(icons_of(system.asset), x, y - 1, 27)
    return spot


def _wormhole(plan: Plan, spot: shapes.Spot, letter: str, at: Place, lanes: Iterable[list[Place]]) -> None:
    """Put a wormhole and its letter at the first place on the system's rim where it hides no lane."""
    points = [(x - at[0], y - at[1]) for path in lanes for x, y in points_along(path, 4)]
    icon, label = min(_RIM, key=lambda rim: sum(math.dist(point, rim[0]) < 9 for point in points))
    spot["icons"].append(plan.icon("wormhole", at[0] + icon[0], at[1] + icon[1], 22))
    spot["labels"].append(plan.label(letter, at[0] + label[0], at[1] + label[1], 13, "name", "middle"))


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
        (x, y), scale = places[system], scales[system]
        label = [_Line(name, x, y + RADIUS + 4, _NAME_SIZE * scale, rooms[system] * scale)]
        # Every name lies on the lane straight below its system. Only Mecatol Rex's is wide enough for more.
        if system == side.mecatol and any(abs(across - x) > 1 for across, _ in _hidden(label, lanes)):
            halves = enumerate(name.split(" ", 1))
            narrow = [_Line(text, x, y + RADIUS + 7 + 12 * row, 12, 40) for row, text in halves]
            above = [label[0]._replace(y=y - RADIUS - 8)]
            label = min(narrow, above, key=lambda lines: len(_hidden(lines, lanes)))
        for line in label:
            plan.add_label(plan.label(line.text, line.x, line.y, line.size, "text", "middle", room=line.room))
            frames.append(line.frame)
    return frames


class _Line(NamedTuple):
    """One line of a system's name."""

    text: str
    x: float
    y: float
    size: float
    room: float

    @property
    def frame(self) -> Frame:
        return self.x, self.y, min(self.room, width_of(self.text, self.size)) + 2, self.size * 1.15


def _hidden(label: list[_Line], lanes: Iterable[list[Place]]) -> list[Place]:
    """The points of lanes that a name would cover."""
    frames = [line.frame for line in label]
    return [
        (across, down)
        for path in lanes
        for across, down in points_along(path, 4)
        if any(abs(across - x) < width / 2 and abs(down - y) < height / 2 for x, y, width, height in frames)
    ]
