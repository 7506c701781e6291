"""A sheet as numbers: what is printed on it, and what is marked. Spots go by position, as actions do."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

import twinscribe as ts

Vector: TypeAlias = NDArray[np.float32]
Key: TypeAlias = tuple[str | int, ...]


def printed(sides: Sequence[ts.Layout]) -> dict[str, Vector]:
    """For each side of one sheet, by id: how many it shows of each thing that any of the sides shows."""
    shown = {side.id: _counted(side) for side in sides}
    keys = sorted({key for counts in shown.values() for key in counts})
    return {id: np.array([counts[key] for key in keys], np.float32) for id, counts in shown.items()}


def mark_count(side: ts.Layout) -> int:
    """No more moves than this can mark one sheet, since each fills at least one spot for good."""
    upgrades = sum(technology.cost for technology in side.technologies) + len(ts.Resource)
    return upgrades + len(list(_possible(ts.blank_sheet(side))))


def _counted(side: ts.Layout) -> Counter[Key]:
    """Each thing that a side shows, with its count."""
    counts: dict[Key, int] = {}
    for key, shown in _printed(side):
        if isinstance(shown, ts.Icon):
            for part in shown.parts:
                counts[*key, part.asset] = counts.get((*key, part.asset), 0) + part.count
        elif shown:
            counts[key] = shown
    return Counter(counts)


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
                for box in planet.cells:
                    yield from ((("icon", place, box.row, box.column, each), 1) for each in box.accepts)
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


class Marks:
    """Turns a sheet into flags: one for every mark that any of these sides allows."""

    def __init__(self, sides: Sequence[ts.Layout]) -> None:
        possible = {side.id: list(_possible(ts.blank_sheet(side))) for side in sides}
        keys = sorted({key for marks in possible.values() for _, _, key in marks})
        flag_of = {key: place for place, key in enumerate(keys)}
        self._size = len(keys)
        self._flags: dict[str, dict[str, dict[Hashable, int]]] = {}
        for id, marks in possible.items():
            flags = self._flags[id] = defaultdict(dict)
            for name, spot, key in marks:
                flags[name][spot] = flag_of[key]

    def __call__(self, sheet: ts.Sheet) -> Vector:
        flags, vector = self._flags[sheet.layout.id], np.zeros(self._size, np.float32)
        vector[[flags[name][spot] for name, spots in _made(sheet) for spot in spots]] = 1
        return vector


def _possible(sheet: ts.Sheet) -> Iterator[tuple[str, Hashable, Key]]:
    """Each mark that a sheet allows: its name, its spot, and a key by position that all layouts share."""
    match sheet:
        case ts.NavigationSheet():
            for name in ("explored", "claimed"):
                yield from ((name, each.id, (name, at)) for at, each in enumerate(sheet.layout.systems))
        case ts.ExpansionSheet():
            for place, planet in enumerate(sheet.layout.planets):
                yield "unlocked", planet.id, ("unlocked", place)
                for icon in planet.cells:
                    yield "crossed", (planet.id, icon.id), ("crossed", place, icon.row, icon.column)
            for place, dock in enumerate(sheet.layout.docks):
                yield from (("paid", (dock.id, at), ("dock", place, at)) for at in range(len(dock.cost)))
        case ts.IndustrySheet():
            for name in ("destroyed", "claimed"):
                yield from ((name, cell.id, (name, cell.row, cell.column)) for cell in sheet.layout.grid)
        case ts.WarfareSheet():
            for row in range(sheet.layout.height):
                yield "open", row, ("open", row)
                for column in range(sheet.layout.width):
                    yield "occupied", (column, row), ("occupied", row, column)
            for track in sheet.layout.units:
                yield "locked", track.unit, ("locked", track.unit)
                for copy, icons in enumerate(sheet.paid(track.unit)):
                    for at in range(len(icons)):
                        yield "paid", (track.unit, copy, at), ("paid", track.unit, copy, at)


def _made(sheet: ts.Sheet) -> Iterator[tuple[str, Iterable[Hashable]]]:
    """The spots that bear each kind of mark."""
    match sheet:
        case ts.NavigationSheet():
            yield from (("explored", sheet.explored), ("claimed", sheet.claimed))
        case ts.ExpansionSheet():
            yield from (("unlocked", sheet.unlocked), ("crossed", sheet.crossed))
            for dock in sheet.layout.docks:
                yield "paid", [(dock.id, at) for at, is_paid in enumerate(sheet.paid(dock.id)) if is_paid]
        case ts.IndustrySheet():
            yield from (("destroyed", sheet.destroyed), ("claimed", sheet.claimed))
        case ts.WarfareSheet():
            units = [track.unit for track in sheet.layout.units]
            yield "open", range(sheet.deployment_line, sheet.layout.height)
            yield "occupied", [node for drawn in sheet.units for node in drawn.nodes]
            yield "locked", [unit for unit in units if sheet.is_locked(unit)]
            for unit in units:
                for copy, icons in enumerate(sheet.paid(unit)):
                    if True not in icons:
                        break  # Copies are paid for in order.
                    yield "paid", [(unit, copy, at) for at, is_paid in enumerate(icons) if is_paid]
