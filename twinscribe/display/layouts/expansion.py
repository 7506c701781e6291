"""The planets, docks and population track of an Expansion side."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.vocabulary import column_name
from twinscribe.display import spots
from twinscribe.display.layouts.plan import GAP, INNER, MARGIN, Place, Plan, corner, icons_of
from twinscribe.display.lettering import flow

_PITCH: Final = 40
_HEAD: Final = 34


def place(plan: Plan, side: ts.ExpansionLayout) -> None:
    planets = side.planets
    plan.legend((plan.words.label("unlock"), ["planet"]), (plan.words.label("how-to-develop"), ()))
    widest = max((_size(planet)[0] for planet in planets), default=INNER)
    across = max(1, min(3, len(planets), int(INNER / (widest * 0.82))))
    room = (INNER - GAP * (across - 1)) / across
    width = max(room, widest)
    for first in range(0, len(planets), across):
        row = planets[first : first + across]
        height = max(_size(planet)[1] for planet in row)
        for column, planet in enumerate(row):
            with plan.fitted(MARGIN + column * (room + GAP), plan.y, width, room):
                _planet(plan, planet, width, height)
        plan.y += height * room / width + GAP
    if side.docks:
        plan.start_part("docks")
        _docks(plan, side.docks)
    if side.population:
        plan.start_part("population")
        _population(plan, side.population)


def _extent(planet: ts.Planet) -> tuple[int, int]:
    columns = max([len(planet.column_assets), *(cell.column + 1 for cell in planet.cells)])
    return columns, max([len(planet.row_assets), *(cell.row + 1 for cell in planet.cells)])


def _size(planet: ts.Planet) -> tuple[int, int]:
    columns, rows = _extent(planet)
    return (columns + 1) * _PITCH + 16, (rows + 1) * _PITCH + _HEAD + 10


def _planet(plan: Plan, planet: ts.Planet, width: float, height: int) -> None:
    columns, rows = _extent(planet)
    left, frame = (width - _size(planet)[0]) / 2 + 6, corner(0, 0, width, height)

    def centre(column: float, row: float) -> Place:
        return left + (column + 0.5) * _PITCH, _HEAD + (row + 0.5) * _PITCH

    plan.box("panel", f"{planet.id},panel", frame, within=planet.id)
    surface = corner(left, _HEAD, columns * _PITCH, rows * _PITCH)
    plan.box("surface", f"{planet.id},surface", surface, within=planet.id)
    spot = plan.spot("planet", planet.id, frame, spots.planet(planet))
    spot["labels"] = [plan.label(spot["name"], 12, 18, 16, "name", room=width - 44)]
    spot["lock"] = plan.point(width - 18, 18)
    ends = {f"row-{row + 1}": centre(columns + 0.1, row) for row in range(rows)}
    ends |= {f"column-{column_name(column)}": centre(column, rows + 0.1) for column in range(columns)}
    places = {cell.id: centre(cell.column, cell.row) for cell in planet.cells}
    for line in planet.lines:
        name, end, icons = f"{planet.id},{line.id}", ends[line.id], icons_of(line.asset)
        plan.line("planet-line", [min((places[cell] for cell in line.cells), default=end), end], name)
        about = spots.line(planet, line.id, icons)
        spot = plan.spot("line", name, (*end, 36, 36), about, "circle", planet.id)
        spot["gives"] = plan.cluster(icons, *end, 26)
    for cell in planet.cells:
        name, at, any_of = f"{planet.id},{cell.id}", places[cell.id], cell.accepts
        about = spots.planet_icon(planet, cell.id, any_of)
        spot = plan.spot(
            "planet-icon", name, (*at, 37, 37), about, "circle", planet.id, (cell.column, cell.row)
        )
        spot["costs"] = [plan.cost(any_of, *at, 23)]


def _docks(plan: Plan, docks: Sequence[ts.Dock]) -> None:
    longest = max(len(dock.cost) for dock in docks)
    across = max(1, min(3, len(docks), INNER // (longest * 26 + 68)))
    width = (INNER - GAP * (across - 1)) / across
    per_row = int((width - 62) // 26)
    height = 62 + 26 * -(-longest // per_row)
    for number, dock in enumerate(docks):
        x, y = MARGIN + number % across * (width + GAP), plan.y + number // across * (height + GAP)
        about = spots.dock(dock, dock.accepts, icons_of(dock.asset))
        spot = plan.spot("dock", dock.id, corner(x, y, width, height), about)
        spot["icons"] = [
            plan.icon("dock", x + 19, y + 17, 20),
            plan.icon("planet", x + 44, y + height - 16, 20),
        ]
        spot["labels"] = [
            plan.label(spot["name"], x + 35, y + 17, 15, "name", room=width - 42),
            plan.label(plan.words.label("or"), x + 11, y + height - 16, 14, "note", room=21),
        ]
        spot["costs"] = [
            plan.cost(any_of, x + 21 + step % per_row * 26, y + 46 + step // per_row * 26, 23)
            for step, any_of in enumerate(dock.accepts)
        ]
        spot["gives"] = plan.cluster(icons_of(dock.asset), x + width - 29, y + height / 2 + 13, 30)
    plan.y += -(-len(docks) // across) * (height + GAP) - GAP


def _population(plan: Plan, values: Sequence[int]) -> None:
    pitch = max(34, min(50, (INNER - 48) / len(values)))
    places = list(flow([pitch] * len(values), INNER - 47))
    height = 50 + places[-1][1] * 42
    panel = plan.box("panel", "population", corner(MARGIN, plan.y, INNER, height))
    panel["icons"] = [plan.icon("population", MARGIN + 22, plan.y + 25, 26)]
    for number, (points, (x, row)) in enumerate(zip(values, places, strict=True), 1):
        at, about = (MARGIN + 42 + x + pitch / 2, plan.y + 25 + row * 42), spots.population(points)
        box = plan.box("population", f"population-{number}", (*at, 34, 34), about, "circle", "population")
        box["gives"] = [plan.icon("vp", *at, 25, points)]
    plan.y += height + 6
