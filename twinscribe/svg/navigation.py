"""The map of the Navigation sheet."""

import math
from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, number
from twinscribe.svg.page import Page, circle
from twinscribe.svg.text import shorten, width_of

Point = tuple[float, float]

_RADIUS: Final = 22
_CLOSEST: Final = 54  # Between the centres of two systems: enough to show the lane.
_LOOSEST: Final = 84
_EDGE: Final = 32
_GREEK: Final = {"alpha": "\u03b1", "beta": "\u03b2", "gamma": "\u03b3", "delta": "\u03b4"}


def draw(page: Page, sheet: ts.NavigationSheet) -> None:
    layout = sheet.layout
    page.legend(["Explore", *marks.either(["material", "research"])], ["Claim", ":influence"])
    places = _places(layout.systems)
    width, height = (max(axis) + _EDGE for axis in zip(*places.values(), strict=True))
    names = sorted({system.wormhole for system in layout.systems if system.wormhole})
    letters = {name: _GREEK.get(name, str(place)) for place, name in enumerate(names, 1)}
    lanes = {frozenset(lane) for lane in layout.lanes}
    explored, claimed = sheet.explored, sheet.claimed
    with page.block(width, height + 4):
        page.stroke("".join(_lane(places[a], places[b]) for a, b in layout.lanes), page.theme.line, 2.5)
        for start, end in sheet.routes:
            if frozenset((start, end)) in lanes:
                page.stroke(_lane(places[start], places[end]), page.accent, 7, class_="route")
            else:
                jump = _jump(places[start], places[end])
                page.stroke(jump, page.accent, 4, class_="route", stroke_dasharray="1 8")
        for system in layout.systems:
            state = "claimed" if system.id in claimed else "explored" if system.id in explored else ""
            _system(page, layout, system, places[system.id], state, letters.get(system.wormhole or ""))


def _places(systems: Sequence[ts.System]) -> dict[str, Point]:
    """Spread the map across the sheet, and further if systems would touch."""
    left, top = min(system.x for system in systems), min(system.y for system in systems)
    span = max(system.x for system in systems) - left
    nearest = _nearest(sorted((system.x, system.y) for system in systems))
    across = max(_CLOSEST / nearest, min(_LOOSEST / nearest, (INNER - 2 * _EDGE) / (span or 1)))
    down = max(across, 72 / nearest) if across * nearest > _CLOSEST else across
    return {s.id: (_EDGE + (s.x - left) * across, _EDGE + (s.y - top) * down) for s in systems}


def _nearest(points: Sequence[Point]) -> float:
    """The least distance between two of some sorted points."""
    least = math.inf
    for place, point in enumerate(points):
        for later in range(place + 1, len(points)):
            if points[later][0] - point[0] >= least:
                break
            least = min(least, math.dist(point, points[later]) or least)
    return 1 if least == math.inf else least


def _lane(start: Point, end: Point) -> str:
    return "M" + " ".join(map(number, (*start, *end)))


def _jump(start: Point, end: Point) -> str:
    """A curve, so that a route through a wormhole is not taken for a lane."""
    (x1, y1), (x2, y2) = start, end
    bend = (x1 + x2) / 2 + (y2 - y1) / 8, (y1 + y2) / 2 + (x1 - x2) / 8
    return f"M{number(x1)} {number(y1)}Q" + " ".join(map(number, (*bend, *end)))


def _system(
    page: Page, layout: ts.NavigationLayout, system: ts.System, place: Point, state: str, wormhole: str | None
) -> None:
    (x, y), theme = place, page.theme
    special = {layout.home: "home", layout.mecatol: "mecatol"}.get(system.id)
    details = [str(system.asset or ""), f"wormhole {system.wormhole}" if wormhole else ""]
    title = ", ".join(filter(None, ["Mecatol Rex" if special == "mecatol" else system.name, *details]))
    with page.spot(system.id, title, circle(x, y, _RADIUS + 5.5), state):
        edge = page.accent if state else theme.line
        page.disc(
            x, y, _RADIUS, theme.cell if state else theme.panel, stroke=edge, stroke_width=4 if state else 1.5
        )
        if state == "claimed":
            page.disc(x, y, _RADIUS, page.accent, opacity=0.55)
        if special:
            page.icon(special, x, y - 2, 30)
        if system.asset and special:
            marks.asset(page, system.asset, x + 19, y + 6, 19)
        elif system.asset:
            marks.asset(page, system.asset, x, y - 1, 27)
        elif not special:
            page.disc(x, y, 3.5, theme.muted)
        if state == "claimed":
            marks.ring(page, x, y, _RADIUS)
        if wormhole:
            page.icon("wormhole", x - 20, y - 17, 22)
            marks.tag(page, wormhole, x - 5, y - 24, 12, "#d9ccff")
        name = shorten(system.name, 60, 11)
        width = width_of(name, 11) + 6
        page.box(x - width / 2, y + 16, width, 13, theme.sky, rx=6)
        page.text(name, x, y + 22.5, 11, theme.muted, anchor="middle")
