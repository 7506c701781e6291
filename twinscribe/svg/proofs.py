"""What `pack show` draws over a side for whoever types it in: names of rows and columns, and slips."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Final, NamedTuple

import twinscribe as ts
from twinscribe.base.vocabulary import column_name, grid_name
from twinscribe.display import shapes
from twinscribe.display.layouts.plan import Frame
from twinscribe.display.lettering import width_of
from twinscribe.packs.values import Place, Slip, key_spelled
from twinscribe.svg.canvas import Canvas
from twinscribe.svg.stencil import Stencil

_RED: Final = "#d4111e"
_BLUE: Final = "#1558d6"
# The box of a chart that each of its keys fills, without the box's number.
_CHART: Final = {colour: f"{colour}-commodity" for colour in ("red", "green", "blue")} | {
    "councilors": "councilor",
    "votes": "councilor",
    "trade-goods": "trade-good",
}


class _Grid(NamedTuple):
    """Where the middle of each column and each row is drawn, and how far from those their names stand."""

    columns: dict[int, float]
    rows: dict[int, float]
    size: float
    margin: float

    def frame(self, place: Place) -> Frame:
        (left, right), (top, bottom) = _span(self.columns, place[0]), _span(self.rows, place[1])
        return (left + right) / 2, (top + bottom) / 2, right - left + self.size, bottom - top + self.size


def _span(middles: dict[int, float], line: int | None) -> tuple[float, float]:
    """A line that is not drawn, such as a stray lane outside the map, is shown at the nearest that is."""
    if line is None:
        return min(middles.values()), max(middles.values())
    middle = middles[min(middles, key=lambda each: abs(each - line))]
    return middle, middle


def _between(known: Mapping[int, float]) -> dict[int, float]:
    """The middles of all lines from the first known one to the last."""
    first, last = min(known), max(known)
    pitch = (known[last] - known[first]) / (last - first or 1)
    return {line: known[first] + (line - first) * pitch for line in range(first, last + 1)}


class Overlay:
    """The marks over one side. `slips` are by their numbers on the page."""

    def __init__(self, stencil: Stencil, slips: Mapping[int, Slip]) -> None:
        self._stencil, self._slips = stencil, slips
        self._areas: dict[str, shapes.Area] = {box["id"]: box for box in stencil.layout["boxes"]}
        self._areas |= stencil.spots
        self._grids = dict(self._unnamed_grids())

    def _unnamed_grids(self) -> Iterator[tuple[str, _Grid]]:
        """The map and the planets. Industry and Warfare print the names of their rows and columns."""
        side, areas = self._stencil.side, self._areas
        if isinstance(side, ts.NavigationLayout):
            columns = _between({int(each.x): areas[each.id]["x"] for each in side.systems})
            rows = _between({int(each.y): areas[each.id]["y"] for each in side.systems})
            size = areas[side.systems[0].id]["width"]
            yield "map", _Grid(columns, rows, size * 1.1, size * 0.76)
        for planet in side.planets if isinstance(side, ts.ExpansionLayout) else ():
            surface = areas[f"{planet.id},surface"]
            if height := len(planet.row_assets):
                pitch = surface["height"] / height
                left, top = surface["x"] - surface["width"] / 2, surface["y"] - surface["height"] / 2
                columns = {x: left + (x + 0.5) * pitch for x in range(round(surface["width"] / pitch) or 1)}
                rows = {y: top + (y + 0.5) * pitch for y in range(height)}
                yield planet.id, _Grid(columns, rows, pitch, pitch * 0.56)

    def draw(self, canvas: Canvas, part: str) -> None:
        if part == "main" and self._grids:
            with canvas.group(class_="rulers", fill=_BLUE, text_anchor="middle", font_weight="bold"):
                for grid in self._grids.values():
                    _rulers(canvas, grid, self._stencil.layout["labels"])
        bounds = self._stencil.parts[part]
        for number, slip in self._slips.items():
            for frame in self._frames(slip):
                if bounds["top"] <= frame[1] < bounds["bottom"]:
                    _mark(canvas, frame, number, slip.cause)

    def _frames(self, slip: Slip) -> list[Frame]:
        """Where a slip is. It has no frame if its key is not drawn, as `shared` is not."""
        places, parts = slip.places, [key_spelled(p) if isinstance(p, str) else p for p in slip.path[2:]]
        match parts:
            case ["map"] if places:
                return list(map(self._grids["map"].frame, places))
            case ["planets", str(planet)] if places and planet in self._grids:
                return [self._on_planet(planet, place) for place in places]
            case ["grid"] if places:
                return [frame for place in places for frame in self._around(self._cells(place))]
            case ["map" | "lanes" | "grid", *_]:
                kinds = ("system", "cell", "node")
                return self._around(
                    [name for name, spot in self._stencil.spots.items() if spot["kind"] in kinds]
                )
            case ["units", str(unit), "copies", int(copy)]:
                return self._around([f"{unit}-{copy + 1}"])
            case ["planets" | "docks" | "sections" | "units", str(spot), *_]:
                return self._around([spot])
            case ["wars", int(war), *rest]:
                flanks = [flank for flank in ts.Side if flank in rest] or list(ts.Side)
                return [frame for flank in flanks for frame in self._around([f"war-{war + 1}-{flank}"])]
            case ["population", *box]:
                return self._around([f"population-{int(box[0]) + 1}"] if box else ["population"])
            case ["chart", str(row), *_] if row in _CHART:
                boxes = [x for x, _ in places if x is not None] or range(len(self._areas))
                return self._around([f"{_CHART[row]}-{x + 1}" for x in boxes])
        return []

    def _on_planet(self, planet: str, place: Place) -> Frame:
        column, row = place
        line = f"row-{(row or 0) + 1}" if column is None else f"column-{column_name(column)}"
        ends = self._around([f"{planet},{line}"]) if None in place else []
        return _enclosing([self._grids[planet].frame(place), *ends])

    def _cells(self, place: Place) -> list[str]:
        """The ids of a place on Industry or Warfare, or of a whole row."""
        column, row = place
        name = "{},{}".format if self._stencil.side.kind is ts.SheetKind.WARFARE else grid_name
        return [name(x, row or 0) for x in (range(len(self._areas)) if column is None else [column])]

    def _around(self, names: list[str]) -> list[Frame]:
        """One frame around those of the spots and boxes that are drawn, or none if none is."""
        areas = [self._areas[name] for name in names if name in self._areas]
        return [_enclosing([(a["x"], a["y"], a["width"], a["height"]) for a in areas])] if areas else []


def _enclosing(frames: list[Frame]) -> Frame:
    across = [x + way * width / 2 for x, _, width, _ in frames for way in (-1, 1)]
    down = [y + way * height / 2 for _, y, _, height in frames for way in (-1, 1)]
    left, right, top, bottom = min(across), max(across), min(down), max(down)
    return (left + right) / 2, (top + bottom) / 2, right - left, bottom - top


def _rulers(canvas: Canvas, grid: _Grid, labels: Iterable[shapes.Label]) -> None:
    left, top, size = min(grid.columns.values()), min(grid.rows.values()), min(13, grid.size * 0.29)
    # Mecatol Rex's name may stand above it, where its column's would.
    names = [each for each in labels if each["anchor"] == "middle" and abs(each["y"] - top + grid.margin) < 8]
    for column, x in grid.columns.items():
        if all(abs(name["x"] - x) > width_of(name["text"], name["size"]) / 2 for name in names):
            canvas.text(column_name(column), x, top - grid.margin, size)
    for row, y in grid.rows.items():
        canvas.text(str(row + 1), left - grid.margin, y, size)


def _mark(canvas: Canvas, frame: Frame, number: int, cause: str) -> None:
    """A red frame with the slip's number. One spot is covered, since its icon may be a stand-in."""
    x, y, width, height = frame
    is_spot = max(width, height) < 56
    with canvas.group(cause, class_="slip", data_slip=number):
        corner = x - width / 2, y - height / 2
        opacity = 0.92 if is_spot else 0.25
        canvas.box(*corner, width, height, "#ffd9dc", fill_opacity=opacity, stroke=_RED, stroke_width=2.5)
        at = (x, y) if is_spot else (corner[0] + 3, corner[1] + 3)
        canvas.disc(*at, 10, _RED)
        canvas.text(str(number), *at, 13, "#fff", anchor="middle", bold=True)
