"""Draws a side as one piece of SVG for each spot and box. A move changes few pieces, so they are cached."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from functools import lru_cache
from typing import Final, TypeVarTuple

import twinscribe as ts
from twinscribe.base.words import counted
from twinscribe.display import shapes
from twinscribe.display.layouts import lay_out
from twinscribe.display.layouts.plan import WIDTH
from twinscribe.display.layouts.starmap import arc
from twinscribe.display.lettering import width_of
from twinscribe.display.wording import Wording
from twinscribe.svg import areas
from twinscribe.svg.areas import State
from twinscribe.svg.canvas import Canvas
from twinscribe.svg.markup import Value, attributes, escape, number, path
from twinscribe.svg.spots import spot_name
from twinscribe.svg.theme import Theme

SEAT: Final = "<>"
"""Stands for the seat in ids until a picture is finished, so that all seats share the pieces."""

_MOST_PIECES: Final = 20_000
_BLANK: Final = State()
_NONE: Final = frozenset[str]()
_BRIEF: Final = ("system", "planet-icon", "line", "cell", "node")  # Their titles only list what they show.

Arguments = TypeVarTuple("Arguments")


class Stencil:
    """One side in one language and one theme. Only a side that `is_played` has spots to click."""

    def __init__(self, side: ts.Layout, words: Wording, theme: Theme, *, is_played: bool) -> None:
        self.side, self.words, self.theme, self.is_played = side, words, theme, is_played
        self.layout = layout = lay_out(side, words)
        self.parts = {part["id"]: part for part in layout["parts"]}
        self.spots = {spot["id"]: spot for spot in layout["spots"]}
        self._boxes = {box["id"]: box for box in layout["boxes"]}
        self._spots_in = {part: [s for s in layout["spots"] if self._holds(part, s)] for part in self.parts}
        self._boxes_in = {part: [b for b in layout["boxes"] if self._holds(part, b)] for part in self.parts}
        self._pieces: dict[Hashable, tuple[str, set[str]]] = {}

    def _holds(self, part: str, point: shapes.Point) -> bool:
        return self.parts[part]["top"] <= point["y"] < self.parts[part]["bottom"]

    def canvas(self, width: int = WIDTH) -> Canvas:
        canvas = Canvas(f"{self.side.id} {self.theme.sky}", self.theme, self.side.kind, width, self.words)
        if self.is_played:
            canvas.prefix += f"{SEAT}-"
        return canvas

    def draw(
        self,
        canvas: Canvas,
        part: str,
        sheet: shapes.Sheet,
        legal: AbstractSet[str] = _NONE,
        lit: AbstractSet[str] = _NONE,
    ) -> None:
        """Add one part with its marks. `legal` and `lit` are the spots to outline and to highlight."""
        marks, boxes, paid, notes = sheet["marks"], sheet["boxes"], sheet["paid"], sheet["notes"]
        on_top = []
        self._add(canvas, self._heading, part)
        for box in self._boxes_in[part]:
            name = box["id"]
            if box["kind"] == "deployment-line":
                on_top += [name] * (name in boxes)
            else:
                state = State(tuple(boxes.get(name, ())), tuple(paid.get(name, ())), notes.get(name, ""))
                self._add(canvas, self._box, name, state)
        if part == "main":
            self._strokes(canvas, sheet)
        for name in self._spot_order(part, marks, legal):
            is_used = name in marks or name in paid
            state = State(tuple(marks.get(name, ())), tuple(paid.get(name, ()))) if is_used else _BLANK
            self._add(canvas, self._spot, name, state, name in legal, name in lit)
        for name in on_top:
            self._add(canvas, self._box, name, State(tuple(boxes[name])))
        self._add(canvas, self._lettering, part)

    def _add(
        self, canvas: Canvas, draw: Callable[[Canvas, *Arguments], None], *arguments: *Arguments
    ) -> None:
        """Add the piece that `draw` makes from these arguments, from the cache if it was made before."""
        if (piece := self._pieces.get(key := (draw.__name__, arguments))) is None:
            if len(self._pieces) > _MOST_PIECES:
                self._pieces.clear()
            draw(scratch := self.canvas(), *arguments)
            piece = self._pieces[key] = "\n".join(scratch.lines), scratch.icons
        if piece[0]:
            canvas.lines.append(piece[0])
            canvas.icons |= piece[1]

    def _spot_order(self, part: str, marks: dict[str, list[str]], legal: AbstractSet[str]) -> Iterator[str]:
        """Draw a locked planet over its icons, so that it gets their clicks, unless they may be crossed."""
        locked, is_open = [], {*marks, *(self.spots[name]["within"] for name in legal)}
        for spot in self._spots_in[part]:
            if spot["kind"] == "planet" and spot["id"] not in is_open:
                locked.append(spot["id"])
            else:
                yield spot["id"]
        yield from locked

    def _strokes(self, canvas: Canvas, sheet: shapes.Sheet) -> None:
        """The printed lines, and the routes and units that are drawn over them."""
        self._add(canvas, self._lines)
        for start, end in sheet["routes"]:
            self._add(canvas, self._route, start, end)
        for unit in sheet["units"]:
            self._add(canvas, self._unit, unit["icon"], tuple(unit["spots"]))

    def _heading(self, canvas: Canvas, part: str) -> None:
        for label in self.layout["labels"]:
            if label["style"] == "heading" and self._holds(part, label):
                areas.label(canvas, label, data_part=part)

    def _lettering(self, canvas: Canvas, part: str) -> None:
        """Draw the icons and text outside the spots. Names get a background, since lanes cross them."""
        with canvas.group(pointer_events="none"):
            for label in self.layout["labels"]:
                if label["style"] != "heading" and self._holds(part, label):
                    if label["style"] == "text":
                        width, height = width_of(label["text"], label["size"]) + 2, label["size"] * 1.15
                        canvas.box(
                            label["x"] - width / 2, label["y"] - height / 2, width, height, self.theme.sky
                        )
                    areas.label(canvas, label)
        areas.icons(canvas, [icon for icon in self.layout["icons"] if self._holds(part, icon)])

    def _lines(self, canvas: Canvas) -> None:
        theme = self.theme
        if theme.starry and isinstance(self.side, ts.NavigationLayout):
            self._glow(canvas, self.spots[self.side.mecatol], 0.4, "#b98a2f")
            self._glow(canvas, self.spots[self.side.home], 0.5, "#2f6fd0")
        for kind, colour, width, opacity in (
            ("lane", theme.muted, 2.5, 0.75),
            ("planet-line", theme.muted, 1.5, None),
            ("mesh", theme.line, 1, 0.6),
            ("border", theme.muted, 2, None),
        ):
            if lines := [_path_of(line["points"]) for line in self.layout["lines"] if line["kind"] == kind]:
                canvas.stroke("".join(lines), colour, width, opacity=opacity, class_=kind)

    def _glow(self, canvas: Canvas, system: shapes.Spot, share: float, colour: str) -> None:
        """A nebula behind a system, moved as far as it must to stay on the map."""
        top, bottom = self.parts["main"]["top"], self.parts["main"]["bottom"]
        radius = min(WIDTH, bottom - top) * share
        x = min(max(system["x"], radius), WIDTH - radius)
        y = min(max(system["y"], top + radius), bottom - radius)
        canvas.nebula(x, y, radius, colour)

    def _route(self, canvas: Canvas, start: str, end: str) -> None:
        width = self.spots[start]["width"] / 6.3
        if lane := next((line for line in self.layout["lines"] if {*line["spots"]} == {start, end}), None):
            canvas.stroke(_path_of(lane["points"]), canvas.accent, width, class_="route")
        else:  # Through a wormhole.
            one, other = ((self.spots[name]["x"], self.spots[name]["y"]) for name in (start, end))
            main = self.parts["main"]
            jump = path(arc(one, other, (WIDTH / 2, (main["top"] + main["bottom"]) / 2)))
            canvas.stroke(jump, canvas.accent, width * 0.6, class_="route", stroke_dasharray="1 8")

    def _unit(self, canvas: Canvas, unit: str, nodes: tuple[str, ...]) -> None:
        """A unit as one piece, with a gap between it and its neighbours."""
        places = {tuple(map(int, name.split(","))): self.spots[name] for name in nodes}
        pitch = self.spots[nodes[0]]["width"] * 16 / 15
        step, half, shape = number(pitch), number(pitch / 2), ""
        for (column, row), node in places.items():
            right, up, start = (column + 1, row) in places, (column, row + 1) in places, _path_of([node])
            shape += f"{start}h{step if right else '.01'}" + (f"{start}v-{step}" if up else "")
            if right and up and (column + 1, row + 1) in places:
                shape += f"{start}m{half}-{half}h.01"
        with canvas.group(class_=f"unit {unit}"):
            canvas.stroke(shape, self.theme.ink, pitch * 0.88, stroke_linecap="square")
            canvas.stroke(shape, areas.UNIT_COLOURS[unit], pitch * 0.78, stroke_linecap="square")
            for node in places.values():
                if not node["gives"]:
                    canvas.icon(unit, node["x"], node["y"], pitch * 0.6)

    def _box(self, canvas: Canvas, name: str, state: State) -> None:
        box = self._boxes[name]
        if not box["name"]:
            areas.box(canvas, box, state)
            return
        title = f"{box['name']}. {box['text']}" if self.is_played else ""
        kind = "box" if box["kind"] == "chart" else box["kind"]
        with canvas.group(title, class_=" ".join([kind, *state.marks]), data_box=name):
            areas.box(canvas, box, state)

    def _spot(self, canvas: Canvas, name: str, state: State, is_legal: bool, is_lit: bool) -> None:
        spot, theme = self.spots[name], self.theme
        tag, area = self._hit_area(spot)
        if self.is_played:
            canvas.lines.append(self._opening(spot, state, ["legal"] * is_legal + ["highlight"] * is_lit))
        if spot["kind"] == "section":
            canvas.add(tag, **area, fill="none", stroke=canvas.accent, stroke_width=2.5)
        areas.spot(canvas, spot, state)
        if is_lit:
            canvas.add(
                tag, **area, fill=theme.highlight, fill_opacity=0.12, stroke=theme.highlight, stroke_width=4
            )
        if self.is_played:
            hit: dict[str, Value] = {"class_": "hit", "fill_opacity": 0}
            if is_legal:
                hit |= {"fill_opacity": 0.09, "stroke": theme.legal, "stroke_width": 2.5}
                hit |= {"fill": theme.legal, "stroke_dasharray": "4 5"}
            canvas.add(tag, **area, **hit)
            canvas.lines.append("</g>")

    def _hit_area(self, spot: shapes.Spot) -> tuple[str, dict[str, Value]]:
        if spot["shape"] == "group":
            cells = (cell for cell in self.layout["spots"] if cell["within"] == spot["id"])
            return "path", {"d": "".join(areas.tile(cell, 1.1) for cell in cells)}
        return areas.outline(spot, 1.25 if spot["kind"] == "system" else 1)

    def _opening(self, spot: shapes.Spot, state: State, outlines: list[str]) -> str:
        """The start of a spot's group, and its title."""
        marks = list(state.marks) or ["locked"] * bool(spot["lock"])
        shown = [self.words.label(mark) for mark in marks]
        if spot["kind"] in _BRIEF:
            printed = [(icon["count"], icon["icon"]) for icon in spot["gives"]]
            printed += [(1, word) for cost in spot["costs"] for word in cost["any_of"]]
            title = ", ".join([spot["name"], *(self.words(counted(*each)) for each in printed), *shown])
        else:
            title = f"{', '.join([spot['name'], *shown])}. {spot['text']}"
        if any(icon["icon"] == "anomaly" for icon in spot["icons"]):
            marks, title = ["anomaly", *marks], f"{', '.join([spot['name'], *shown])}. {spot['text']}"
        if spot["kind"] == "unit" and state.marks:
            marks = []  # A unit only ever has the class `locked`.
        values: dict[str, Value] = {"class_": " ".join(["spot", *marks, *outlines]), "data_spot": spot["id"]}
        values["cursor"] = "pointer" if "legal" in outlines else None
        name = f"s{SEAT}-{self.side.kind}-{spot_name(spot['id'])}"
        return f'<g id="{name}"{attributes(values)}><title>{escape(title)}</title>'


def _path_of(points: Sequence[shapes.Point]) -> str:
    return path((point["x"], point["y"]) for point in points)


@lru_cache(maxsize=96)
def stencil_of(side: ts.Layout, words: Wording, theme: Theme, *, is_played: bool) -> Stencil:
    return Stencil(side, words, theme, is_played=is_played)
