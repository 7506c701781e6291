"""How each kind of spot and box looks. Where it is, and what is printed on it, come from `display`."""

import zlib
from collections.abc import Sequence
from typing import Final, NamedTuple, assert_never

from twinscribe.display import shapes
from twinscribe.display.lettering import size_to_fit
from twinscribe.svg import marks
from twinscribe.svg.canvas import Canvas
from twinscribe.svg.markup import Value, number, path

UNIT_COLOURS: Final = {
    "infantry": "#4c9a52",
    "pds": "#2f9aa8",
    "cruiser": "#4a76dc",
    "dreadnought": "#9560d8",
    "war-sun": "#d0602f",
}
_WORLDS: Final = ("#3fa07d", "#3f7fd0", "#c9603f", "#c9a04a", "#a85ac0", "#6fb7cf")
_HEXAGON: Final = ((0, -2), (2, -1), (2, 1), (0, 2), (-2, 1), (-2, -1))  # In quarters of its size.


class State(NamedTuple):
    """What a player has done to one spot or box."""

    marks: tuple[str, ...] = ()
    paid: tuple[int, ...] = ()
    note: str = ""


def outline(area: shapes.Area, grow: float = 1) -> tuple[str, dict[str, Value]]:
    """The tag and the attributes of an area's shape."""
    x, y, width, height = area["x"], area["y"], area["width"] * grow, area["height"] * grow
    if area["shape"] == "circle":
        return "circle", {"cx": x, "cy": y, "r": width / 2}
    if area["shape"] == "hexagon":
        return "path", {"d": tile(area, grow)}
    corner = min(8, width / 5, height / 4)
    return "rect", {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height, "rx": corner}


def tile(cell: shapes.Area, grow: float) -> str:
    """Path data for a hexagon or a square."""
    corners = _HEXAGON if cell["shape"] == "hexagon" else ((-2, -2), (2, -2), (2, 2), (-2, 2))
    across, down = cell["width"] * grow / 4, cell["height"] * grow / 4
    return path((cell["x"] + x * across, cell["y"] + y * down) for x, y in corners) + "Z"


def _plate(canvas: Canvas, area: shapes.Area, fill: str, grow: float = 1, /, **values: Value) -> None:
    tag, shape = outline(area, grow)
    canvas.add(tag, **shape | values, fill=fill)


def label(canvas: Canvas, printed: shapes.Label, **values: Value) -> None:
    style, anchor = printed["style"], None if printed["anchor"] == "start" else printed["anchor"]
    fill = {"heading": canvas.accent, "note": canvas.theme.muted}.get(style)
    x, y, size, bold = printed["x"], printed["y"], printed["size"], style in ("heading", "name")
    canvas.text(printed["text"], x, y, size, fill, anchor=anchor, bold=bold, room=None, **values)


def icons(canvas: Canvas, printed: Sequence[shapes.Icon], *, low: bool = False) -> None:
    for icon in printed:
        marks.asset(canvas, icon["icon"], icon["count"], icon["x"], icon["y"], icon["size"], low=low)


def _contents(canvas: Canvas, area: shapes.Area, state: State, *, low: bool = False) -> None:
    """Draw what is printed on an area. Assets that the player can no longer claim are faded."""
    icons(canvas, area["icons"])
    for place, cost in enumerate(area["costs"]):
        marks.cost(canvas, cost["any_of"], cost["x"], cost["y"], cost["size"], crossed=place in state.paid)
    if area["gives"] and ("missed" in state.marks or "destroyed" in state.marks):
        with canvas.group(opacity=0.16 if "destroyed" in state.marks else marks.FADED):
            icons(canvas, area["gives"], low=low)
    else:
        icons(canvas, area["gives"], low=low)
    if "destroyed" not in state.marks:
        for printed in area["labels"]:
            label(canvas, printed)
    if lock := area["lock"]:
        marks.lock(canvas, lock["x"], lock["y"], 19, unlocked="unlocked" in state.marks)


def _tick(canvas: Canvas, area: shapes.Area, inset: float = 0.17) -> None:
    """A tick in the top right corner."""
    size = min(area["width"], area["height"])
    x, y = area["x"] + area["width"] / 2 - size * inset, area["y"] - area["height"] / 2 + size * inset
    canvas.icon("tick", x, y, size * 0.38)


def spot(canvas: Canvas, spot: shapes.Spot, state: State) -> None:
    theme, is_marked = canvas.theme, bool(state.marks)
    edge: dict[str, Value] = {"stroke": canvas.accent, "stroke_width": 2.5} if is_marked else {}
    match spot["kind"]:
        case "system":
            _system(canvas, spot, state)
        case "line":
            _plate(canvas, spot, theme.panel, 0.85)
            _prize(canvas, spot, state)
        case "planet-icon":
            _plate(canvas, spot, theme.sky, 0.87)
            _contents(canvas, spot, state)
        case "cell":
            _cell(canvas, spot, state)
        case "node":
            _contents(canvas, spot, state)
            if spot["gives"] and "occupied" in state.marks:
                _tick(canvas, spot)
        case "dock" | "focus" | "technology":
            _plate(canvas, spot, theme.cell if is_marked else theme.panel, **edge)
            _contents(canvas, spot, state)
            if "built" in state.marks:
                canvas.icon(
                    "tick", spot["x"] + spot["width"] / 2 - 14, spot["y"] - spot["height"] / 2 + 36, 16
                )
        case "planet":
            _plate(canvas, spot, "none", **edge or {"stroke": theme.line})
            _contents(canvas, spot, state)
        case "section" | "unit":
            _contents(canvas, spot, state)
        case other:
            assert_never(other)


def _system(canvas: Canvas, system: shapes.Spot, state: State) -> None:
    theme, x, y, radius = canvas.theme, system["x"], system["y"], system["width"] / 2
    if state.marks:
        _plate(canvas, system, theme.cell, stroke=canvas.accent, stroke_width=radius / 5.5)
    else:
        _plate(canvas, system, theme.panel, stroke=theme.muted, stroke_width=radius / 15)
    if "claimed" in state.marks:
        _plate(canvas, system, canvas.accent, opacity=0.55)
    if not system["gives"] and all(icon["icon"] == "wormhole" for icon in system["icons"]):
        canvas.disc(x, y, radius / 6, theme.muted)
    if "claimed" in state.marks:
        marks.ring(canvas, x, y, radius)
    icons(canvas, [*system["icons"], *system["gives"]])
    for letter in system["labels"]:
        marks.tag(canvas, letter["text"], letter["x"], letter["y"], letter["size"], "#d9ccff")


def _prize(canvas: Canvas, area: shapes.Area, state: State) -> None:
    """An asset, ringed once it is claimed."""
    if state.marks:
        _plate(canvas, area, canvas.accent, opacity=0.35)
    _contents(canvas, area, state)
    if state.marks:
        marks.ring(canvas, area["x"], area["y"], area["width"] / 2)


def _cell(canvas: Canvas, cell: shapes.Spot, state: State) -> None:
    theme = canvas.theme
    if "destroyed" in state.marks:
        _plate(canvas, cell, theme.danger, fill_opacity=0.16)
        _contents(canvas, cell, state)
        canvas.icon("scrap", cell["x"], cell["y"], cell["width"] * 0.6)
    elif state.marks:
        _plate(canvas, cell, canvas.accent, fill_opacity=0.4, stroke=theme.ink, stroke_width=2)
        _contents(canvas, cell, state)
        _tick(canvas, cell, 0.2)
    else:
        _plate(canvas, cell, theme.cell, stroke=None if cell["within"] else theme.line)
        _contents(canvas, cell, state)


def box(canvas: Canvas, box: shapes.Box, state: State) -> None:
    theme = canvas.theme
    match box["kind"]:
        case "panel":
            _plate(canvas, box, theme.panel)
            _contents(canvas, box, state)
        case "surface":
            colour = _WORLDS[zlib.crc32(box["id"].encode()) % len(_WORLDS)]
            _plate(canvas, box, colour, rx=18, opacity=0.3 if theme.starry else 0.15)
        case "front":
            fill = theme.sky if "fought" in state.marks else theme.cell if state.marks else theme.panel
            _plate(canvas, box, fill if theme.starry else theme.sky, rx=0)
        case "unit-shape":
            _plate(canvas, box, UNIT_COLOURS[box["within"] or ""], rx=0, stroke=theme.ink)
        case "deployment-line":
            _deployment_line(canvas, box)
        case "population" | "income":
            _prize(canvas, box, state)
        case "chart" | "copy":
            _square(canvas, box, state)
        case "tally":
            _plate(canvas, box, theme.cell, stroke=theme.line)
            _contents(canvas, box, state)
            _note(canvas, box, state.note)
        case "war":
            _war(canvas, box, state)
        case "stake":
            _contents(canvas, box, state, low=True)
            if "claimed" in state.marks:
                canvas.icon("tick", box["x"] - 14, box["gives"][0]["y"] - 4, 13)
        case other:
            assert_never(other)


def _square(canvas: Canvas, box: shapes.Box, state: State) -> None:
    """A box of the chart, or one copy of a unit."""
    theme, is_done = canvas.theme, "crossed" in state.marks or "built" in state.marks
    if is_done:
        _plate(canvas, box, canvas.accent, fill_opacity=0.33, stroke=theme.ink)
    else:
        _plate(canvas, box, theme.cell, stroke=theme.ink if "next" in state.marks else theme.line)
    _contents(canvas, box, state)
    if box["costs"] and box["gives"]:
        last = box["costs"][-1]
        x, step = last["x"] + last["size"] * 0.62, number(last["size"] / 6)
        canvas.stroke(
            f"{path([(x, last['y'] - last['size'] / 6)])}l{step} {step}-{step} {step}", theme.muted, 1.5
        )
    if is_done and box["gives"]:
        _tick(canvas, box, 0.14)
    elif is_done and not box["costs"]:
        canvas.icon("cross", box["x"], box["y"], box["height"] * 2 / 3)


def _war(canvas: Canvas, box: shapes.Box, state: State) -> None:
    theme = canvas.theme
    is_coming = "coming" in state.marks and state.note
    _plate(canvas, box, theme.panel, stroke=canvas.accent if is_coming else theme.line)
    if not theme.starry:  # Room to write the strength.
        canvas.box(box["x"] - 17, box["y"] - 9, 34, 18, theme.cell, rx=3, stroke=theme.line, class_="blank")
    elif is_coming:
        canvas.icon("strength", box["x"] - 10, box["y"], 14)
        canvas.text(state.note, box["x"] + 8, box["y"], 15, anchor="middle", bold=True)
    else:
        _note(canvas, box, state.note)


def _note(canvas: Canvas, box: shapes.Box, note: str) -> None:
    size = size_to_fit(note, box["width"] + 6, 15, bold=True)
    canvas.text(note, box["x"], box["y"], size, anchor="middle", bold=True)


def _deployment_line(canvas: Canvas, line: shapes.Box) -> None:
    left, y = line["x"] - line["width"] / 2, line["y"]
    teeth = "".join(
        f"{path([(left + line['width'] * tooth / 14 - 4, y)])}l4-5 4 5Z" for tooth in range(1, 14)
    )
    shape = f"{path([(left, y)])}h{number(line['width'])}{teeth}"
    canvas.add("path", d=shape, fill=canvas.accent, stroke=canvas.accent, stroke_width=3.5)
