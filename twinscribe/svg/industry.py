"""The grid and the chart of the Industry sheet."""

import math
from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.phrases import listed, noun, titled
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, outline
from twinscribe.svg.page import Page
from twinscribe.vocabulary import COMMODITIES, column_name

_PITCH: Final = 44
_RULER: Final = 16
_BOX: Final = 38


def draw(page: Page, sheet: ts.IndustrySheet) -> None:
    layout = sheet.layout
    page.legend(["Destroy", *marks.either(layout.destroy_cost)], ["Claim", *marks.either(layout.claim_cost)])
    _grid(page, sheet)
    page.heading("Chart")
    _chart(page, sheet)


def _tile(x: float, y: float, across: float, *, square: bool) -> str:
    """The outline of a cell, `across` from side to side."""
    corners = 4 if square else 6
    radius = across / 2 / math.cos(math.pi / corners)
    angles = (math.pi * (2 * corner + 1) / corners for corner in range(corners))
    return outline([(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles])


def _grid(page: Page, sheet: ts.IndustrySheet) -> None:
    layout, theme = sheet.layout, page.theme
    offset = _RULER + _PITCH / 2
    places = {}
    for name in layout.cells:
        x, y = layout.position(name)
        places[name] = offset + x * _PITCH, offset + 4 + y * _PITCH
    width, height = (max(axis) + _PITCH / 2 + 3 for axis in zip(*places.values(), strict=True))
    states = dict.fromkeys(sheet.claimed, "claimed") | dict.fromkeys(sheet.destroyed, "destroyed")
    isolated = layout.isolated
    with page.block(width, height, largest=1.15):
        for column in sorted({cell.column for cell in layout.grid}):
            page.text(column_name(column), offset + column * _PITCH, 6, 12, theme.muted, anchor="middle")
        for row, y in {cell.row: places[cell.id][1] for cell in layout.grid}.items():
            page.text(str(row + 1), 6, y, 12, theme.muted, anchor="middle")
        for cell in layout.grid:
            _cell(page, cell, places[cell.id], states.get(cell.id, ""), layout.square, cell.id in isolated)
        for section in layout.sections:
            _section(page, sheet, section, [places[cell] for cell in section.cells])


def _cell(
    page: Page, cell: ts.Cell, place: tuple[float, float], state: str, square: bool, isolated: bool
) -> None:
    (x, y), theme = place, page.theme
    tile = _tile(x, y, _PITCH - 4, square=square)
    with page.spot(cell.id, f"{cell.id}, {cell.asset or 'no asset'}", ("path", {"d": tile}), state):
        if state == "destroyed":
            page.add("path", d=tile, fill=theme.danger, fill_opacity=0.16)
            if cell.asset:
                with page.group(opacity=0.16):
                    marks.asset(page, cell.asset, x, y, 26)
            page.icon("scrap", x, y, 24)
            return
        if state:
            page.add("path", d=tile, fill=page.accent, fill_opacity=0.4, stroke=theme.ink, stroke_width=2)
        else:
            page.add("path", d=tile, fill=theme.cell, stroke=None if isolated else theme.line)
        if cell.asset:
            marks.asset(page, cell.asset, x, y, 26)
        else:
            page.text(cell.id, x, y, 12, theme.line, anchor="middle")
        if state:
            page.icon("tick", x + 13, y - 14, 14)


def _section(
    page: Page, sheet: ts.IndustrySheet, section: ts.Section, places: Sequence[tuple[float, float]]
) -> None:
    layout, claimed = sheet.layout, section.id in sheet.sections
    assets = listed(str(icon) for cell in section.cells if (icon := layout.asset_at(cell)))
    title = f"{titled(section.id)}: 1 {noun(section.specialty)} for {assets}"
    tiles = "".join(_tile(x, y, _PITCH, square=layout.square) for x, y in places)
    with page.spot(section.id, title, ("path", {"d": tiles}), "claimed" * claimed):
        page.stroke(tiles, page.accent, 2.5)
        for x, y in places:
            page.icon(section.specialty, x - 13, y + 14, 19)


def _chart(page: Page, sheet: ts.IndustrySheet) -> None:
    chart, crossed = sheet.layout.chart, sheet.chart
    columns = max(len(chart.trade_goods), *(len(chart.row(row)) for row in (*COMMODITIES, "councilor")), 1)
    pitch = max(_BOX + 4, min(60, (INNER - 62) / columns))
    width, height = max(INNER, 62 + columns * pitch), 6 * (_BOX + 4) + 4
    with page.block(width, height):
        page.box(0, 0, width, 4 * (_BOX + 4), page.theme.panel)
        page.box(0, 4 * (_BOX + 4) + 6, width, 2 * (_BOX + 4) - 2, page.theme.panel)
        for place, row in enumerate(COMMODITIES):
            _row(page, row, chart.row(row), crossed[row], 25 + place * (_BOX + 3), pitch)
        _income(page, "trade-good", chart.free_trade_goods, chart.trade_goods, crossed.columns, 149, pitch)
        _row(page, "councilor", chart.councilors, crossed.councilors, 198, pitch)
        _income(page, "vote", chart.free_votes, chart.votes, crossed.councilors, 238, pitch)
    page.y += 4
    income = [":trade-good", f"{sheet.trade_good_icons} at each Production"]
    page.legend(income, [":vote", f"{sheet.vote_icons} at each Council"])
    page.y -= 8


def _row(
    page: Page, word: str, boxes: Sequence[ts.Icon | None], crossed: int, y: float, pitch: float
) -> None:
    page.icon(word, 28, y - 1, 26)
    for place, icon in enumerate(boxes):
        x, done = 56 + (place + 0.5) * pitch, place < crossed
        with page.group(class_="box crossed" if done else "box"):
            fill, edge = (page.accent, page.theme.ink) if done else (page.theme.cell, page.theme.line)
            page.box(
                x - pitch / 2 + 3,
                y - 18,
                pitch - 6,
                36,
                fill,
                fill_opacity=0.4 if done else None,
                stroke=edge,
            )
            if icon:
                marks.asset(page, icon, x, y, 25)
            if done and icon:
                page.icon("tick", x + pitch / 2 - 8, y - 13, 15)
            elif done:
                page.icon("cross", x, y, 24)


def _income(
    page: Page, word: str, free: int, counts: Sequence[int], unlocked: int, y: float, pitch: float
) -> None:
    """The icons under a row: those that are free from the start, and those that each column unlocks."""
    for place, count in enumerate([free, *counts]):
        if count:
            x = 56 + (place - 0.5) * pitch if place else 28
            marks.prize(page, ts.Icon(ts.Asset(word), count), x, y, 21, claimed=place <= unlocked)
