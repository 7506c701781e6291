"""Reads a Warfare side: the war grid, the units and the stakes of each war."""

from typing import Final

from twinscribe.base.vocabulary import Asset, Node, SheetKind, Unit
from twinscribe.content.layouts.base import Icon
from twinscribe.content.layouts.warfare import (
    SECTIONS,
    Stakes,
    UnitCopy,
    UnitTrack,
    WarfareLayout,
    WarStakes,
    at_origin,
)
from twinscribe.packs import sides
from twinscribe.packs.icons import BLANKS, icon, read_icon, read_purchase, split_icons
from twinscribe.packs.sides import SIDE_KEYS, Row, Technologies
from twinscribe.packs.values import Value, spelled

MAX_SHAPE: Final = 16

_NO_STAKES: Final = Stakes(Icon(Asset.VP, 0), Icon(Asset.VP, 0))
_NO_WAR: Final = WarStakes(_NO_STAKES, _NO_STAKES)  # The stand-in for one that is missing.


def read_warfare(side: str, value: Value, technologies: Technologies) -> WarfareLayout:
    table = value.table("grid", "units", "wars", *SIDE_KEYS)
    heading = sides.read_heading(side, table, SheetKind.WARFARE, technologies)
    drawing = table["grid"]
    rows = _without_rules(drawing)
    anomalies: list[Node] = []
    assets: list[tuple[Node, Icon]] = []
    for y, (line, tokens) in enumerate(reversed(rows)):
        for x, token in enumerate(tokens):
            if token == "#":
                anomalies.append((x, y))
            elif token not in BLANKS:
                assets.append(((x, y), icon(drawing, token, line, [(x, y)])))
    units = table["units"].table(*map(str, Unit))
    wars = list(map(_war, table["wars"].items("wars", SECTIONS, SECTIONS)))
    return WarfareLayout(
        **heading,
        width=len(rows[0].tokens) if rows else 0,
        height=len(rows),
        anomalies=frozenset(anomalies),
        assets=tuple(assets),
        units=tuple(_track(unit, units[str(unit)]) for unit in Unit),
        wars=(*wars, *[_NO_WAR] * (SECTIONS - len(wars))),
    )


def _without_rules(value: Value) -> list[Row]:
    """The grid without the lines between its halves and sections. A line in the wrong place is reported."""
    rows: list[Row] = []
    rules, bars = [], []
    for row in sides.read_rows(value, margin=SECTIONS + 1):
        if sides.is_rule(row):
            rules.append((len(rows), row.line))
        else:
            tokens = sides.spread(row.tokens, ".#|")
            bars += [(place, row.line) for place, token in enumerate(tokens) if token == "|"]
            rows.append(Row(row.line, [token for token in tokens if token != "|"]))
    rows = sides.squared(value, rows, upwards=True)
    if value.failed:
        return rows
    width, height = len(rows[0].tokens) if rows else 0, len(rows)
    if height % SECTIONS or not height:
        value.fail(f"The grid has {height} rows, which do not make {SECTIONS} equal sections (warfare.even)")
    if width % 2 or not width:
        value.fail(f"The grid has {width} columns, which do not make two equal halves (warfare.even)")
    if not value.failed:
        if stray := [line for above, line in rules if above % (height // SECTIONS)]:
            value.fail(
                f"This line is not between sections, which are {height // SECTIONS} rows high", stray[0]
            )
        elif stray := [line for place, line in bars if place != width // 2]:
            at = [(None, y) for y, row in enumerate(reversed(rows)) if row.line in stray]
            cause = f"This | is not between the halves, which are {width // 2} nodes wide"
            value.fail(cause, stray[0], at=at)
    return rows


def _track(unit: Unit, value: Value) -> UnitTrack:
    table = value.table("shape", "copies")
    copies = tuple(UnitCopy(*read_purchase(copy)) for copy in table["copies"].items("copies"))
    return UnitTrack(unit, _shape(table["shape"]) or ((0, 0),), copies)


def _shape(value: Value) -> tuple[Node, ...]:
    text = value.string("a shape such as '###/.#.'")
    rows = [row for row in text.replace(" ", "").replace("\t", "").replace("/", "\n").split("\n") if row]
    if value.failed:
        return ()
    if any(row.strip("#.") for row in rows):
        value.fail("Draw a shape with # for a node and . for a gap, and / or a new line between its rows")
    elif not 0 < text.count("#") <= MAX_SHAPE:
        value.fail(f"A shape has 1 to {MAX_SHAPE} nodes, not {text.count('#')}")
    elif len(set(map(len, rows))) > 1:
        value.fail("The shape is ragged: write . for each gap, so that its rows are equally long")
    else:
        nodes = {(x, -y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "#"}
        if sides.reached(min(nodes), lambda node: nodes & _beside(*node)) == nodes:
            return at_origin(nodes)
        value.fail("A shape is one piece, and diagonal nodes do not touch")
    return ()


def _beside(x: int, y: int) -> set[Node]:
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def _war(value: Value) -> WarStakes:
    if isinstance(value.raw, dict) and {"left", "right"} & set(map(spelled, value.raw)):
        table = value.table("left", "right")
        return WarStakes(_stakes(table["left"]), _stakes(table["right"]))
    both = _stakes(value)
    return WarStakes(both, both)


def _stakes(value: Value) -> Stakes:
    table = value.table("reward", "penalty")
    return Stakes(read_icon(table["reward"]), _penalty(table["penalty"]))


def _penalty(value: Value) -> Icon:
    """A gain needs its plus sign, since `penalty = "1vp"` reads as a loss."""
    written = value.raw.strip() if isinstance(value.raw, str) else ""
    if written == ".":
        return Icon(Asset.VP, 0)
    penalty = read_icon(value)
    if not value.failed and not all(part.startswith(("+", "-")) for part in split_icons(written[:200])):
        value.fail("A penalty needs a sign: '-1vp' for a loss, '+1tg' for a consolation, or '.' for none")
    return penalty
