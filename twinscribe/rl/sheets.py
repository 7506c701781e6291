"""A sheet as numbers: what is printed on it, and what is marked. Spots go by position, as actions do."""

from collections.abc import Iterator
from typing import TypeAlias

import twinscribe as ts

Key: TypeAlias = tuple[str | int, ...]


def printed(side: ts.Layout) -> Iterator[tuple[Key, int]]:
    """Each thing that a side shows, with its count."""
    for key, shown in _printed(side):
        if isinstance(shown, ts.Icon):
            yield (*key, shown.asset), shown.count
        elif shown:
            yield key, shown


def _printed(side: ts.Layout) -> Iterator[tuple[Key, ts.Icon | int | None]]:
    match side:
        case ts.NavigationLayout():
            places = {system.id: place for place, system in enumerate(side.systems)}
            yield from ((("system", places[each.id]), each.asset) for each in side.systems)
            yield from ((("wormhole", places[each.id]), 1) for each in side.systems if each.wormhole)
            for lane in side.lanes:
                one, other = sorted(places[end] for end in lane)
                yield ("lane", one, other), 1
            yield ("mecatol", places[side.mecatol]), 1
        case ts.ExpansionLayout():
            for place, planet in enumerate(side.planets):
                yield from ((("icon", place, c.row, c.column, c.resource), 1) for c in planet.cells)
                yield from ((("row", place, row), icon) for row, icon in enumerate(planet.row_assets))
                yield from ((("column", place, at), icon) for at, icon in enumerate(planet.column_assets))
            yield from ((("dock", place), dock.asset) for place, dock in enumerate(side.docks))
        case ts.IndustryLayout():
            for cell in side.grid:
                yield ("cell", cell.row, cell.column), 1
                yield ("asset", cell.row, cell.column), cell.asset
        case ts.WarfareLayout():
            yield from ((("anomaly", row, column), 1) for column, row in side.anomalies)
            yield from ((("asset", row, column), icon) for (column, row), icon in side.assets)


def marks(sheet: ts.Sheet) -> Iterator[tuple[Key, bool]]:
    """Each mark that could be made on a sheet, and whether it has been."""
    match sheet:
        case ts.NavigationSheet():
            for name, ids in (("explored", sheet.explored), ("claimed", sheet.claimed)):
                yield from (((name, at), each.id in ids) for at, each in enumerate(sheet.layout.systems))
        case ts.ExpansionSheet():
            unlocked, crossed = sheet.unlocked, sheet.crossed
            for place, planet in enumerate(sheet.layout.planets):
                yield ("unlocked", place), planet.id in unlocked
                for icon in planet.cells:
                    yield ("crossed", place, icon.row, icon.column), (planet.id, icon.id) in crossed
            for place, dock in enumerate(sheet.layout.docks):
                yield from ((("dock", place, at), paid) for at, paid in enumerate(sheet.paid(dock.id)))
        case ts.IndustrySheet():
            cells = list(zip(sheet.layout.cells, sheet.layout.grid, strict=True))
            for name, ids in (("destroyed", sheet.destroyed), ("claimed", sheet.claimed)):
                yield from (((name, cell.row, cell.column), id in ids) for id, cell in cells)
        case ts.WarfareSheet():
            occupied, columns = sheet.occupied, range(sheet.layout.width)
            for row in range(sheet.layout.height):
                yield ("open", row), row >= sheet.deployment_line
                yield from ((("occupied", row, column), (column, row) in occupied) for column in columns)
            for track in sheet.layout.units:
                yield ("locked", track.unit), sheet.is_locked(track.unit)
                for copy, icons in enumerate(sheet.paid(track.unit)):
                    yield from ((("paid", track.unit, copy, at), paid) for at, paid in enumerate(icons))
