"""The map of a Navigation side."""

from typing import Final

import twinscribe as ts
from twinscribe.display.layouts.plan import Place, Plan, icons_of
from twinscribe.display.layouts.starmap import EDGE, RADIUS, lane_paths, spread
from twinscribe.text.captions import spots

_GREEK: Final = {"alpha": "\u03b1", "beta": "\u03b2", "gamma": "\u03b3", "delta": "\u03b4"}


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
    room = 84 if special else 66
    plan.add_label(plan.label(spot["name"], x, y + RADIUS + 4, 13.5, "text", "middle", room=room))
