"""The planets, docks and population track of the Expansion sheet."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.phrases import tallied
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, number
from twinscribe.svg.page import Page, circle, rectangle
from twinscribe.vocabulary import column_name

_PITCH: Final = 40
_HEAD: Final = 34
_GAP: Final = 8
_WORLDS: Final = ("#3fa07d", "#3f7fd0", "#c9603f", "#c9a04a", "#a85ac0", "#6fb7cf")


def draw(page: Page, sheet: ts.ExpansionSheet) -> None:
    planets = sheet.layout.planets
    page.legend(["Unlock", ":planet"], ["Cross a whole row or column for its asset"])
    widest = max((_size(planet)[0] for planet in planets), default=INNER)
    across = max(1, min(3, len(planets), int(INNER / (widest * 0.82))))
    room = (INNER - _GAP * (across - 1)) / across
    width = max(room, widest)
    for first in range(0, len(planets), across):
        row = planets[first : first + across]
        height = max(_size(planet)[1] for planet in row)
        for place, planet in enumerate(row):
            with page.fitted(MARGIN + place * (room + _GAP), page.y, width, room):
                _planet(page, sheet, planet, (width, height), _WORLDS[(first + place) % len(_WORLDS)])
        page.y += height * room / width + _GAP
    if sheet.layout.docks:
        page.heading("Space docks")
        _docks(page, sheet)
    if sheet.layout.population:
        page.heading("Population")
        _population(page, sheet.layout.population, sheet.population)


def _extent(planet: ts.Planet) -> tuple[int, int]:
    columns = max([len(planet.column_assets), *(cell.column + 1 for cell in planet.cells)])
    return columns, max([len(planet.row_assets), *(cell.row + 1 for cell in planet.cells)])


def _size(planet: ts.Planet) -> tuple[int, int]:
    columns, rows = _extent(planet)
    return (columns + 1) * _PITCH + 16, (rows + 1) * _PITCH + _HEAD + 10


def _planet(
    page: Page, sheet: ts.ExpansionSheet, planet: ts.Planet, size: tuple[float, int], colour: str
) -> None:
    (width, height), unlocked = size, planet.id in sheet.unlocked
    left = (width - _size(planet)[0]) / 2 + 6
    edge = page.accent if unlocked else page.theme.line
    page.box(0, 0, width, height, page.theme.panel, rx=12, stroke=edge, stroke_width=2.5 if unlocked else 1)
    # The planet's own spot lies over its icons while it is locked, and under them afterwards.
    if not unlocked:
        with page.group(opacity=0.8 if page.theme.starry else None):
            _surface(page, sheet, planet, left, colour)
    with page.spot(
        planet.id, planet.name, rectangle(0, 0, width, height, 12), "unlocked" if unlocked else "locked"
    ):
        page.disc(19, 18, 10, colour)
        page.stroke("M11 15q8 3 16-1M12 22q7 2 13 0", page.theme.sky, 1.5, opacity=0.4)
        page.text(planet.name, 35, 18, 16, bold=True, room=width - 66)
        page.lock(width - 18, 18, unlocked=unlocked)
    if unlocked:
        _surface(page, sheet, planet, left, colour)


def _surface(page: Page, sheet: ts.ExpansionSheet, planet: ts.Planet, left: float, colour: str) -> None:
    columns, rows = _extent(planet)
    crossed, claimed = sheet.crossed, sheet.lines

    def centre(column: float, row: float) -> tuple[float, float]:
        return left + (column + 0.5) * _PITCH, _HEAD + (row + 0.5) * _PITCH

    page.box(left, _HEAD, columns * _PITCH, rows * _PITCH, colour, rx=18, opacity=0.3, pointer_events="none")
    backwards = sorted(planet.cells, key=lambda cell: (cell.row, cell.column), reverse=True)
    first_column, first_row = {c.row: c.column for c in backwards}, {c.column: c.row for c in backwards}
    ends: list[tuple[str, ts.Icon | None, tuple[int, int], tuple[float, float]]] = []
    for row, icon in enumerate(planet.row_assets):
        ends.append((f"row-{row + 1}", icon, (first_column.get(row, 0), row), (columns + 0.1, row)))
    for column, icon in enumerate(planet.column_assets):
        ends.append(
            (f"column-{column_name(column)}", icon, (column, first_row.get(column, 0)), (column, rows + 0.1))
        )
    for line, icon, start, end in ends:
        if icon:
            (x, y), full = centre(*end), (planet.id, line) in claimed
            path = "M" + " ".join(map(number, (*centre(*start), x, y)))
            page.stroke(path, page.accent if full else page.theme.muted, 3 if full else 1.5)
            title = f"{planet.name} {line.replace('-', ' ')}, {icon}"
            with page.spot((planet.id, line), title, circle(x, y, 19), "claimed" * full):
                page.disc(x, y, 15, page.theme.panel)
                marks.prize(page, icon, x, y, 26, claimed=full)
    for cell in planet.cells:
        (x, y), done = centre(cell.column, cell.row), (planet.id, cell.id) in crossed
        title = f"{planet.name} {cell.id}, {cell.resource}"
        with page.spot(
            (planet.id, cell.id), title, rectangle(x - 18.5, y - 18.5, 37, 37, 12), "crossed" * done
        ):
            page.disc(x, y, 16, page.theme.sky)
            marks.cost(page, cell.resource, x, y, 23, crossed=done)


def _docks(page: Page, sheet: ts.ExpansionSheet) -> None:
    docks = sheet.layout.docks
    longest = max(len(dock.cost) for dock in docks)
    across = max(1, min(3, len(docks), INNER // (longest * 26 + 68)))
    width = (INNER - _GAP * (across - 1)) / across
    per_row = int((width - 62) // 26)
    height = 62 + 26 * -(-longest // per_row)
    for place, dock in enumerate(docks):
        x, y = MARGIN + place % across * (width + _GAP), page.y + place // across * (height + _GAP)
        built = dock.id in sheet.docks
        title = f"{dock.name}: {tallied(dock.cost)}, or 1 planet, for {dock.asset}"
        with page.spot(dock.id, title, rectangle(x, y, width, height), "built" * built):
            page.box(
                x, y, width, height, page.theme.panel, stroke=page.accent if built else None, stroke_width=2.5
            )
            page.icon("dock", x + 19, y + 17, 20)
            page.text(dock.name, x + 35, y + 17, 15, bold=True, room=width - 42)
            for step, (resource, paid) in enumerate(zip(dock.cost, sheet.paid(dock.id), strict=True)):
                row, column = divmod(step, per_row)
                marks.cost(page, resource, x + 21 + column * 26, y + 46 + row * 26, 23, crossed=paid)
            marks.caption(page, ["or", ":planet"], x + 11, y + height - 16)
            marks.prize(page, dock.asset, x + width - 29, y + height / 2 + 13, 30, claimed=built)
    page.y += -(-len(docks) // across) * (height + _GAP) - _GAP


def _population(page: Page, values: Sequence[int], circled: int) -> None:
    pitch = max(34, min(50, (INNER - 48) / len(values)))
    with page.panel():
        page.icon("population", MARGIN + 22, page.y + 25, 26)
        row = 0
        for place, (x, row) in enumerate(marks.flow([pitch] * len(values), INNER - 47)):
            icon, claimed = ts.Icon(ts.Asset.VP, values[place]), place < circled
            with page.group(class_="population claimed" if claimed else "population"):
                marks.prize(
                    page, icon, MARGIN + 42 + x + pitch / 2, page.y + 25 + row * 42, 25, claimed=claimed
                )
        page.y += 50 + row * 42
