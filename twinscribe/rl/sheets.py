"""A sheet as numbers: what is printed on it, and what is marked. Spots go by position, as actions do."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

import twinscribe as ts
from twinscribe.rl.parts import KINDS, Seat
from twinscribe.rl.sections import Part, Vector

Key: TypeAlias = tuple[str | int, ...]


def sheet_parts(pack: ts.Pack) -> Iterator[Part[Seat]]:
    """For each sheet, a flag for every mark that any of its layouts allows, and what its layout shows."""
    for kind in KINDS:
        sides = pack.layouts(kind)
        yield Part(f"{kind}.marks", f"me.{kind}", _Marks(kind, sides))
        shown = {side.id: _counted(side) for side in sides}
        keys = sorted({key for counts in shown.values() for key in counts})
        vectors = {id: np.array([counts[key] for key in keys], np.float32) for id, counts in shown.items()}
        yield Part(f"{kind}.printed", f"me.{kind}.layout", partial(_of_layout, kind, vectors))


def mark_count(side: ts.Layout) -> int:
    """No more moves than this can mark one sheet, since each fills at least one spot for good."""
    upgrades = sum(technology.cost for technology in side.technologies) + len(ts.Resource)
    return upgrades + len(list(_possible(ts.blank_sheet(side))))


def _of_layout(kind: ts.SheetKind, vectors: dict[str, Vector], seat: Seat) -> Vector:
    return vectors[seat.me.sheet(kind).layout.id]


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


class _Marks:
    """The flags for one kind of sheet. Only the marks that have been made are looked at."""

    def __init__(self, kind: ts.SheetKind, sides: Sequence[ts.Layout]) -> None:
        self._kind = kind
        possible = {side.id: list(_possible(ts.blank_sheet(side))) for side in sides}
        keys = sorted({key for marks in possible.values() for _, _, key in marks})
        flag_of = {key: place for place, key in enumerate(keys)}
        self._size = len(keys)
        self._flags: dict[str, dict[str, dict[Hashable, int]]] = {}
        for id, marks in possible.items():
            flags = self._flags[id] = defaultdict(dict)
            for name, spot, key in marks:
                flags[name][spot] = flag_of[key]

    def __call__(self, seat: Seat) -> Vector:
        sheet: ts.Sheet = getattr(seat.me, self._kind)
        flags, vector = self._flags[sheet.layout.id], np.zeros(self._size, np.float32)
        vector[[flags[name][spot] for name, spots in _made(sheet) for spot in spots]] = 1
        return vector


def _possible(sheet: ts.Sheet) -> Iterator[tuple[str, Hashable, Key]]:
    """Each mark that a sheet allows: its name, its spot, and what stands for it on every layout."""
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
