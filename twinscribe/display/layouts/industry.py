"""The grid and the chart of an Industry side."""

import math
from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.vocabulary import CHART_ROWS, COMMODITIES, column_name
from twinscribe.display import spots
from twinscribe.display.layouts.plan import INNER, MARGIN, Place, Plan, corner, icons_of

_PITCH: Final = 44
_RULER: Final = 18
_ROW: Final = 42  # From one row of the chart to the next.
_TALLER: Final = 2 / math.sqrt(3)  # A hexagon's height, for a width of 1.


def place(plan: Plan, side: ts.IndustryLayout) -> None:
    plan.legend(
        (plan.words.label("destroy"), side.destroy_cost), (plan.words.label("claim"), side.claim_cost)
    )
    _grid(plan, side)
    plan.start_part("chart")
    _chart(plan, side.chart)


def _grid(plan: Plan, side: ts.IndustryLayout) -> None:
    offset = _RULER + _PITCH / 2
    places = {}
    for name in side.cells:
        x, y = side.position(name)
        places[name] = offset + x * _PITCH, offset + 2 + y * _PITCH
    width, height = (max(axis) + _PITCH / 2 + 3 for axis in zip(*places.values(), strict=True))
    sections = {cell: section for section in side.sections for cell in section.cells}
    with plan.block(width, height, largest=1.15):
        for column in sorted({cell.column for cell in side.grid}):
            plan.add_label(plan.label(column_name(column), offset + column * _PITCH, 6, 15, "note", "middle"))
        for row, y in {cell.row: places[cell.id][1] for cell in side.grid}.items():
            plan.add_label(plan.label(str(row + 1), 7, y, 15, "note", "middle"))
        for cell in side.grid:
            _cell(plan, side, cell, places[cell.id], sections.get(cell.id))
        for section in side.sections:
            _section(plan, side, section, [places[cell] for cell in section.cells])


def _cell(plan: Plan, side: ts.IndustryLayout, cell: ts.Cell, at: Place, section: ts.Section | None) -> None:
    width, icons = _PITCH - 4, icons_of(cell.asset)
    frame = *at, width, width if side.square else width * _TALLER
    about = spots.cell(side, cell.id, icons, section)
    within = section.id if section else None
    shape: Final = "rectangle" if side.square else "hexagon"
    spot = plan.spot("cell", cell.id, frame, about, shape, within, (cell.column, cell.row))
    spot["gives"] = plan.cluster(icons, *at, 26)
    if not icons:
        spot["labels"] = [plan.label(cell.id, *at, 15, "note", "middle", room=36)]


def _section(plan: Plan, side: ts.IndustryLayout, section: ts.Section, places: Sequence[Place]) -> None:
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*places, strict=True))
    height = _PITCH if side.square else _PITCH * _TALLER
    frame = (left + right) / 2, (top + bottom) / 2, right - left + _PITCH, bottom - top + height
    icons = [icon for cell in section.cells for icon in icons_of(side.asset_at(cell))]
    spot = plan.spot("section", section.id, frame, spots.section(section, icons), "group")
    spot["icons"] = [plan.icon(section.specialty, x - 13, y + 14, 19) for x, y in places]


def _chart(plan: Plan, chart: ts.ChartLayout) -> None:
    columns = max(len(chart.trade_goods), *(len(chart.row(row)) for row in CHART_ROWS), 1)
    pitch = max(_ROW, min(60, (INNER - 62) / columns))
    width = max(INNER, 62 + columns * pitch)
    with plan.block(width, 6 * _ROW + 4):
        plan.box("panel", "commodities", corner(0, 0, width, 4 * _ROW))
        for number, row in enumerate(COMMODITIES):
            _row(plan, chart, row, 25 + number * (_ROW - 1), pitch)
        _income(plan, "trade-good", [chart.free_trade_goods, *chart.trade_goods], 149, pitch)
        plan.box("panel", "councilors", corner(0, 4 * _ROW + 6, width, 2 * _ROW - 2))
        _row(plan, chart, ts.Asset.COUNCILOR, 198, pitch)
        _income(plan, "vote", [chart.free_votes, *chart.votes], 238, pitch)
    y = plan.y + 20
    for left, asset in ((MARGIN, "trade-good"), (MARGIN + INNER / 2, "vote")):
        about = spots.income(asset)
        box = plan.box("tally", f"{asset}-income", (left + 17, y, 34, 26), about)
        box["icons"] = [plan.icon(asset, left + 48, y, 20)]
        box["labels"] = [plan.label(box["name"], left + 62, y, 15, "note", room=INNER / 2 - 66)]
    plan.y += 34


def _row(plan: Plan, chart: ts.ChartLayout, row: ts.Asset, y: float, pitch: float) -> None:
    plan.layout["icons"].append(plan.icon(row, 28, y - 1, 26))
    for number, prize in enumerate(chart.row(row), 1):
        x, icons = 56 + (number - 0.5) * pitch, icons_of(prize)
        box = plan.box("chart", f"{row}-{number}", (x, y, pitch - 6, 36), spots.chart_box(row, icons))
        box["gives"] = plan.cluster(icons, x, y, 25)


def _income(plan: Plan, asset: str, counts: Sequence[int], y: float, pitch: float) -> None:
    """The icons under a row: those that are free from the start, and those that each column unlocks."""
    for column, count in enumerate(counts):
        if count:
            x = 56 + (column - 0.5) * pitch if column else 28
            box = plan.box("income", f"{asset}-{column}", (x, y, 29, 29), spots.income(asset), "circle")
            box["gives"] = [plan.icon(asset, x, y, 21, count)]
