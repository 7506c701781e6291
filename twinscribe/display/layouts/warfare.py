"""The war grid of a Warfare side, the stakes of each war beside it, and the units under it."""

from itertools import product
from typing import Final

import twinscribe as ts
from twinscribe.base.vocabulary import UNLOCKED_BY, column_name
from twinscribe.display import spots
from twinscribe.display.layouts.plan import INNER, MARGIN, SMALLEST_SCALE, WIDTH, Plan, corner, icons_of
from twinscribe.display.lettering import flow

_PITCH: Final = 32
_GUTTER: Final = 47  # On each side of the grid, for the stakes.
_STAKES: Final = 40, 104  # The width and the least height of one side's stakes.
_RULER: Final = 18
_NAME: Final = 128  # The width of a unit's name and shape.
_STEP: Final = 23  # From one icon of a cost to the next.
_ROW: Final = 38


def place(plan: Plan, side: ts.WarfareLayout) -> None:
    plan.legend((plan.words.label("how-to-draw"), ()))
    room, width, height = WIDTH - 2 * _GUTTER, side.width * _PITCH + _RULER, side.height * _PITCH
    scale, wars = min(1.5, room / width), len(side.wars)
    # The stakes shrink so that each stands beside its own section, unless they would be too small to read.
    shrink = max(SMALLEST_SCALE, min(1, height * scale / wars / _STAKES[1]))
    section = max(_STAKES[1] * shrink, height * scale / wars)
    with plan.fitted(_GUTTER, plan.y + (section * wars - height * scale) / 2, width, room, largest=1.5):
        _grid(plan, side)
    for (war, stakes), (flank, way) in product(enumerate(side.wars, 1), zip(ts.Side, (-1, 1), strict=True)):
        x = (WIDTH + (width * scale + _GUTTER - 2) * way) / 2
        _stakes(plan, war, flank, stakes.side(flank), (x, plan.y + (wars - war + 0.5) * section), section)
    plan.y += section * wars + 20 * scale
    plan.start_part("units")
    for track in side.units:
        _track(plan, track)


def _grid(plan: Plan, side: ts.WarfareLayout) -> None:
    width, height, section = side.width * _PITCH, side.height * _PITCH, side.section_height * _PITCH
    right = _RULER + width
    for war in range(1, len(side.wars) + 1):
        plan.box("front", f"front-{war}", corner(_RULER, height - war * section, width, section))
    for fought in range(len(side.wars) + 1):
        frame = corner(_RULER, height - fought * section, width, 0)
        plan.box("deployment-line", f"deployment-line-{fought}", frame, spots.deployment_line())
    for x in range(0, width + 1, _PITCH):
        plan.line("border" if x == width // 2 else "mesh", [(_RULER + x, 0), (_RULER + x, height)])
    for y in range(0, height + 1, _PITCH):
        plan.line("border" if 0 < y < height and not y % section else "mesh", [(_RULER, y), (right, y)])
    assets = dict(side.assets)
    for row, column in product(range(side.height), range(side.width)):
        node, at = (column, row), (_RULER + (column + 0.5) * _PITCH, height - (row + 0.5) * _PITCH)
        icons, is_anomaly = icons_of(assets.get(node)), node in side.anomalies
        about = spots.node(node, icons, is_anomaly=is_anomaly)
        spot = plan.spot("node", f"{column},{row}", (*at, 30, 30), about, grid=node)
        spot["gives"] = plan.cluster(icons, *at, 24)
        if is_anomaly:
            spot["icons"] = [plan.icon("anomaly", *at, 30)]
    for row in range(side.height):
        plan.add_label(plan.label(str(row + 1), 8, height - (row + 0.5) * _PITCH, 16, "note", "middle"))
    for column in range(side.width):
        middle = _RULER + (column + 0.5) * _PITCH
        plan.add_label(plan.label(column_name(column), middle, height + 14, 16, "note", "middle"))


def _stakes(
    plan: Plan, war: int, flank: ts.Side, stakes: ts.Stakes, at: tuple[float, float], height: float
) -> None:
    """The reward over the penalty, with room between them for the two strengths."""
    (x, y), name = at, f"war-{war}-{flank}"
    about = spots.war(war, flank, icons_of(stakes.reward), icons_of(stakes.penalty))
    plan.box("war", name, (x, y, _STAKES[0], height - 3), about)
    scale = min(1, height / _STAKES[1])
    for prize, word, way in ((stakes.reward, "win", -scale), (stakes.penalty, "lose", scale)):
        frame = x, y + way * 30, _STAKES[0], 40 * scale
        box = plan.box("stake", f"{name}-{word}", frame, about, within=name)
        box["gives"] = plan.cluster(icons_of(prize), x, y + way * 23, 24 * scale)
        title = plan.words.label(word).upper()
        box["labels"] = [plan.label(title, x, y + way * 42, 12, "name", "middle", room=_STAKES[0] + 2)]


def _track(plan: Plan, track: ts.UnitTrack) -> None:
    """A unit's name and shape, and each copy with its cost."""
    unit, top, room = track.unit.value, plan.y, INNER - _NAME - 6
    widths = [len(copy.cost) * _STEP + 10 + (32 if copy.asset else 0) for copy in track.copies]
    places = list(flow([min(width, room) for width in widths], room, gap=5))
    rows = places[-1][1] + 1 if places else 1
    height = max(66, rows * _ROW + 8)
    frame = corner(MARGIN, top, INNER, height)
    plan.box("panel", f"{unit},panel", frame, within=unit)
    spot = plan.spot("unit", unit, frame, spots.unit(track))
    spot["labels"] = [plan.label(spot["name"], MARGIN + 9, top + 15, 15, "name", room=_NAME - 12)]
    spot["icons"] = [plan.icon(unit, MARGIN + 22, top + 44, 26)]
    if track.unit in UNLOCKED_BY:
        spot["lock"] = plan.point(MARGIN + 108, top + 44)
    _shape(plan, track, MARGIN + 66, top + 44)
    first = top + (height - rows * _ROW) / 2 + 2
    for number, (copy, width, (x, row)) in enumerate(zip(track.copies, widths, places, strict=True), 1):
        with plan.fitted(MARGIN + _NAME + x, first + row * _ROW, width, min(width, room)):
            about = spots.unit_copy(track, copy.accepts, icons_of(copy.asset))
            box = plan.box("copy", f"{unit}-{number}", corner(0, 0, width, _ROW - 4), about, within=unit)
            box["costs"] = [
                plan.cost(any_of, 5 + (step + 0.5) * _STEP, 17, 21)
                for step, any_of in enumerate(copy.accepts)
            ]
            box["gives"] = plan.cluster(icons_of(copy.asset), width - 16, 17, 22)
    plan.y += height + 6


def _shape(plan: Plan, track: ts.UnitTrack, x: float, y: float) -> None:
    columns, rows = (max(axis) + 1 for axis in zip(*track.shape, strict=True))
    pitch = min(13, 48 / columns, 36 / rows)
    for column, row in track.shape:
        frame = corner(x + (column - columns / 2) * pitch, y + (rows / 2 - row - 1) * pitch, pitch, pitch)
        plan.box("unit-shape", f"{track.unit},{column},{row}", frame, within=track.unit.value)
