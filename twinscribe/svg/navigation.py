"""The map of the Navigation sheet."""

from typing import Final

import twinscribe as ts
from twinscribe.svg import marks
from twinscribe.svg.page import Page, circle
from twinscribe.svg.starmap import EDGE, RADIUS, Point, arc, lane_paths, spread
from twinscribe.svg.text import shorten, width_of

_GREEK: Final = {"alpha": "\u03b1", "beta": "\u03b2", "gamma": "\u03b3", "delta": "\u03b4"}


def draw(page: Page, sheet: ts.NavigationSheet) -> None:
    layout = sheet.layout
    page.legend(["Explore", *marks.either(["material", "research"])], ["Claim", ":influence"])
    places = spread(layout.systems)
    width, height = (max(axis) + EDGE for axis in zip(*places.values(), strict=True))
    names = sorted({system.wormhole for system in layout.systems if system.wormhole})
    letters = {name: _GREEK.get(name, str(place)) for place, name in enumerate(names, 1)}
    lanes = lane_paths(layout.lanes, places, (width / 2, height / 2))
    explored, claimed = sheet.explored, sheet.claimed
    with page.block(width, height + 4):
        if page.theme.starry:
            page.nebula(*places[layout.mecatol], min(width, height) / 2.4, "#b98a2f", (width, height))
            page.nebula(*places[layout.home], min(width, height) / 1.8, "#2f6fd0", (width, height))
        page.stroke("".join(lanes.values()), page.theme.muted, 2.5, opacity=0.75)
        for start, end in sheet.routes:
            if lane := lanes.get(frozenset((start, end))):
                page.stroke(lane, page.accent, 7, class_="route")
            else:
                jump = arc(places[start], places[end], (width / 2, height / 2))
                page.stroke(jump, page.accent, 4, class_="route", stroke_dasharray="1 8")
        for system in layout.systems:
            state = "claimed" if system.id in claimed else "explored" if system.id in explored else ""
            _system(page, layout, system, places[system.id], state, letters.get(system.wormhole or ""))
        with page.group(pointer_events="none"):
            for system in layout.systems:
                _name(page, system.name, places[system.id], 76 if system.id == layout.mecatol else 58)


def _system(
    page: Page, layout: ts.NavigationLayout, system: ts.System, place: Point, state: str, wormhole: str | None
) -> None:
    (x, y), theme = place, page.theme
    special = {layout.home: "home", layout.mecatol: "mecatol"}.get(system.id)
    details = [str(system.asset or ""), f"wormhole {system.wormhole}" if wormhole else ""]
    title = ", ".join(filter(None, ["Mecatol Rex" if special == "mecatol" else system.name, *details]))
    with page.spot(system.id, title, circle(x, y, RADIUS + 5.5), state):
        edge = page.accent if state else theme.muted
        page.disc(
            x, y, RADIUS, theme.cell if state else theme.panel, stroke=edge, stroke_width=4 if state else 1.5
        )
        if state == "claimed":
            page.disc(x, y, RADIUS, page.accent, opacity=0.55)
        if special:
            page.icon(special, x, y - 2, 30)
        if system.asset and special:
            marks.asset(page, system.asset, x + 19, y + 6, 19)
        elif system.asset:
            marks.asset(page, system.asset, x, y - 1, 27)
        elif not special:
            page.disc(x, y, 3.5, theme.muted)
        if state == "claimed":
            marks.ring(page, x, y, RADIUS)
        if wormhole:
            page.icon("wormhole", x - 20, y - 17, 22)
            marks.tag(page, wormhole, x - 5, y - 24, 12, "#d9ccff")


def _name(page: Page, name: str, place: Point, room: float) -> None:
    (x, y), shown = place, shorten(name, room, 11)
    width = width_of(shown, 11) + 4
    page.box(x - width / 2, y + RADIUS - 4, width, 14, page.theme.sky, rx=6)
    page.text(shown, x, y + RADIUS + 3, 11, page.theme.muted, anchor="middle")
