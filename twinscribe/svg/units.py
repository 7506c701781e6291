"""Units: their shapes, and the tracks on which they are paid for."""

from collections.abc import Mapping
from typing import Final

import twinscribe as ts
from twinscribe.phrases import capital, noun
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, number
from twinscribe.svg.page import Page, rectangle

_COLOURS: Final = {
    "infantry": "#4c9a52",
    "pds": "#2f9aa8",
    "cruiser": "#4a76dc",
    "dreadnought": "#9560d8",
    "war-sun": "#d0602f",
}
_LABEL: Final = 128  # The width of a track's name and shape.
_STEP: Final = 23  # From one icon of a cost to the next.
_ROW: Final = 38


def shape(page: Page, unit: str, places: Mapping[ts.Node, tuple[float, float]], pitch: float) -> None:
    """A unit as one piece, with a gap between it and its neighbours."""
    path = []
    for (column, row), (x, y) in places.items():
        right, up = (column + 1, row) in places, (column, row + 1) in places
        start, step = f"M{number(x)} {number(y)}", number(pitch)
        path.append(f"{start}h{step if right else '.01'}" + (f"{start}v-{step}" if up else ""))
        if right and up and (column + 1, row + 1) in places:
            path.append(f"{start}m{number(pitch / 2)}-{number(pitch / 2)}h.01")
    page.stroke("".join(path), page.theme.ink, pitch * 0.88, stroke_linecap="square")
    page.stroke("".join(path), _COLOURS[unit], pitch * 0.78, stroke_linecap="square")


def track(page: Page, sheet: ts.WarfareSheet, printed: ts.UnitTrack) -> None:
    """A unit's name and shape, and each copy with its cost."""
    unit, top, left = printed.unit, page.y, MARGIN + _LABEL
    locked, built, room = sheet.is_locked(unit), sheet.built(unit), INNER - _LABEL - 6
    widths = [len(copy.cost) * _STEP + 10 + (32 if copy.asset else 0) for copy in printed.copies]
    places = list(marks.flow([min(width, room) for width in widths], room, gap=5))
    rows = places[-1][1] + 1 if places else 1
    height = max(66, rows * _ROW + 8)
    name = capital(noun(unit))
    title = f"{name}: {built} of {len(printed.copies)} built"
    with page.spot(unit.value, title, rectangle(MARGIN, top, INNER, height), "locked" * locked):
        page.box(MARGIN, top, INNER, height, page.theme.panel)
        page.text(name, MARGIN + 9, top + 15, 15, bold=True)
        page.icon(unit, MARGIN + 22, top + 44, 26)
        _small_shape(page, printed, MARGIN + 66, top + 44)
        if locked:
            page.icon("lock", MARGIN + 108, top + 44, 22)
        first = top + (height - rows * _ROW) / 2 + 2
        for copy, (paid, width, (x, row)) in enumerate(zip(sheet.paid(unit), widths, places, strict=True)):
            with page.fitted(left + x, first + row * _ROW, width, min(width, room)):
                _copy(page, printed.copies[copy], paid, width, is_next=copy == built and not locked)
    page.y += height + 6


def _small_shape(page: Page, printed: ts.UnitTrack, x: float, y: float) -> None:
    columns, rows = (max(axis) + 1 for axis in zip(*printed.shape, strict=True))
    pitch = min(13, 48 / columns, 36 / rows)
    for column, row in printed.shape:
        corner = x + (column - columns / 2) * pitch, y + (rows / 2 - row - 1) * pitch
        page.box(
            *corner,
            pitch,
            pitch,
            _COLOURS[printed.unit],
            rx=None,
            stroke=page.theme.ink,
            stroke_width=pitch / 12,
        )


def _copy(page: Page, copy: ts.UnitCopy, paid: tuple[bool, ...], width: float, *, is_next: bool) -> None:
    theme, built = page.theme, all(paid)
    fill, edge = (page.accent, None) if built else (theme.cell, theme.ink if is_next else theme.line)
    page.box(0, 0, width, _ROW - 4, fill, fill_opacity=0.25 if built else None, stroke=edge)
    for place, (resource, crossed) in enumerate(zip(copy.cost, paid, strict=True)):
        marks.cost(page, resource, 5 + (place + 0.5) * _STEP, 17, 21, crossed=crossed)
    if copy.asset:
        page.stroke(f"M{width - 35} 13l3 4-3 4", theme.muted, 1.5)
        marks.asset(page, copy.asset, width - 16, 17, 22)
        if built:
            page.icon("tick", width - 5, 5, 13)
