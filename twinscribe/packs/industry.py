"""Reads an Industry side: the grid, its isolated sections and the chart."""

import re
from typing import Final

from twinscribe.base.vocabulary import Asset, Resource, SheetKind
from twinscribe.content.layouts.base import Icon
from twinscribe.content.layouts.industry import Cell, ChartLayout, IndustryLayout, Section, touching
from twinscribe.packs.icons import SPECIALTY_NAMES, cost_icons, icon, icon_or_blank, tokens
from twinscribe.packs.sides import SIDE_KEYS, SpotIds, Technologies, reached, read_heading, read_rows, squared
from twinscribe.packs.values import Value, few

MAX_BOXES: Final = 24  # A box can give the next one, and the engine resolves such a chain by recursion.

_PLAIN: Final = ("start", "o")
_CELL_NAME = re.compile("[a-z]{1,2}[0-9]+")


def read_industry(side: str, value: Value, technologies: Technologies) -> IndustryLayout:
    table = value.table("grid", "sections", "chart", "square", "destroy-cost", "claim-cost", *SIDE_KEYS)
    heading = read_heading(side, table, SheetKind.INDUSTRY, technologies)
    square = table["square"].flag()
    grid = _Grid(table["grid"], square=square)
    sections = [grid.section(*entry) for entry in SpotIds(heading).entries(table["sections"], "section", 0)]
    if not table["sections"].failed and not table["square"].failed:
        grid.check_reach()
    return IndustryLayout(
        **heading,
        grid=tuple(grid.cells.values()),
        start=grid.start.upper(),
        sections=tuple(section for section in sections if section.cells),
        chart=_chart(table["chart"]),
        square=square,
        destroy_cost=_any_of(table["destroy-cost"], Resource.MATERIAL),
        claim_cost=_any_of(table["claim-cost"], Resource.INFLUENCE, Resource.RESEARCH),
    )


def _any_of(value: Value, *default: Resource) -> tuple[Resource, ...]:
    if not value:
        return default
    found = [resource for icon in cost_icons(value, tokens(value, "resources")) for resource in icon]
    if len(set(found)) < len(found) and not value.failed:
        value.fail("A mark costs one resource. Name each kind that may pay for it once, as in 'I R'")
    return tuple(resource for resource in Resource if resource in found)


class _Grid:
    """The cells by their names in lower case."""

    def __init__(self, value: Value, *, square: bool) -> None:
        self.value, self.square = value, square
        self.rows = squared(value, read_rows(value))
        self.in_line = not value.failed  # In a ragged grid the cells are not where they were meant to be.
        self.cells: dict[str, Cell] = {}
        self.isolated: set[str] = set()
        self.has_lost_section = False  # Its cells must not be reported again, as cut off.
        starts = []
        for y, (line, row) in enumerate(self.rows):
            for x, token in enumerate(row):
                if token != ".":
                    asset = None if token in _PLAIN else icon(value, token, line, [(x, y)], _PLAIN)
                    cell = Cell(x, y, asset)
                    self.cells[cell.id.lower()] = cell
                    starts += [cell.id.lower()] if token == "start" else []
        if len(starts) > 1 or not (starts or value.failed):  # An earlier slip may be the missing one.
            at = [(self.cells[name].column, self.cells[name].row) for name in starts]
            value.fail(f"The grid needs exactly one 'start', and has {len(starts)}", at=at)
            self.in_line = False  # Its row may be missing, or typed twice.
        self.start = starts[0] if starts else ""
        self._at = {(cell.column, cell.row): name for name, cell in self.cells.items()}

    def _around(self, name: str) -> list[str]:
        cell, at = self.cells[name], self._at
        return [at[place] for place in touching(cell.column, cell.row, square=self.square) if place in at]

    def section(self, section: str, value: Value) -> Section:
        if _CELL_NAME.fullmatch(section):
            value.fail(f"The id {section!r} reads like the name of a cell: choose another")
        table = value.table("specialty", "cells")
        specialty = table["specialty"].word("specialty", SPECIALTY_NAMES) or Asset.BIOTIC_SPECIALTY
        listed = table["cells"]
        names = tokens(listed, "cells")
        if not self.in_line:
            return Section(section, specialty, ())
        cells = []
        if lost := [name for name in names if name not in self.cells]:
            cause = f"The grid has no cell {few(repr(name[:60].upper()) for name in lost)}"
            listed.fail(f"{cause}. A1 is at the top left, and gaps count", word=lost[0])
        for name in filter(self.cells.__contains__, names):
            if name in self.isolated or name == self.start:
                listed.fail(
                    f"{name.upper()} is {'the start' if name == self.start else 'in a section already'}"
                )
            else:
                self.isolated.add(name)
                cells.append(name)
        outside = {other.upper() for name in cells for other in self._around(name) if other not in cells}
        if outside and not listed.failed:
            listed.fail(f"An isolated section touches no other cell, and this touches {few(sorted(outside))}")
        self.has_lost_section |= listed.failed
        ordered = sorted((self.cells[name] for name in cells), key=lambda cell: (cell.row, cell.column))
        return Section(section, specialty, tuple(cell.id for cell in ordered))

    def check_reach(self) -> None:
        if self.in_line and self.start and not self.has_lost_section:
            placed = reached(self.start, self._around) | self.isolated
            if lost := [cell for name, cell in self.cells.items() if name not in placed]:
                cause = f"Unreachable from the start, and in no isolated section: {few(c.id for c in lost)}"
                self.value.fail(cause, self.rows[lost[0].row].line, at=[(c.column, c.row) for c in lost])


def _chart(value: Value) -> ChartLayout:
    table = value.table(
        "red", "green", "blue", "councilors", "votes", "trade-goods", "free-votes", "free-trade-goods"
    )
    red, green, blue = (_boxes(table[colour]) for colour in ("red", "green", "blue"))
    votes = table["votes"].numbers("counts of vote icons", most=MAX_BOXES)
    councilors = _boxes(table["councilors"]) if table["councilors"] else (None,) * len(votes)
    if votes and not table["councilors"].failed and len(votes) != len(councilors):
        table["votes"].fail(
            f"Expected a number for each of the {len(councilors)} councilor boxes, not {len(votes)}"
        )
    goods = table["trade-goods"].numbers("counts of trade good icons")
    is_sure = not any(table[colour].failed for colour in ("red", "green", "blue"))
    if (columns := min(map(len, (red, green, blue)))) < len(goods) and is_sure:
        table["trade-goods"].fail(f"The chart has {columns} full columns, and this has {len(goods)} numbers")
    goods += (0,) * (columns - len(goods))
    free_votes = table["free-votes"].number(default=0)
    free_goods = table["free-trade-goods"].number(default=0)
    return ChartLayout(red, green, blue, councilors, votes, goods, free_votes, free_goods)


def _boxes(value: Value) -> tuple[Icon | None, ...]:
    boxes = enumerate(tokens(value, "boxes", 1, MAX_BOXES))
    return tuple([icon_or_blank(value, token, at=[(x, 0)]) for x, token in boxes])
