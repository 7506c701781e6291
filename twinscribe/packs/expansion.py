"""Reads an Expansion side: planets drawn as grids, docks and the population track."""

from typing import Final

from twinscribe.base.vocabulary import SheetKind, column_name
from twinscribe.content.layouts.base import Icon
from twinscribe.content.layouts.expansion import Dock, ExpansionLayout, Planet, PlanetCell
from twinscribe.packs import sides
from twinscribe.packs.icons import LETTERS, STAND_IN, cost_icon, icon_or_blank, read_purchase
from twinscribe.packs.sides import SIDE_KEYS, Row, SpotIds, Technologies
from twinscribe.packs.values import Place, Value, shown

# Each icon has a bit, so a side's tables grow with the square of their number.
MAX_PLANET_ICONS: Final = 16_384


def read_expansion(side: str, value: Value, technologies: Technologies) -> ExpansionLayout:
    table = value.table("planets", "docks", "population", *SIDE_KEYS)
    heading = sides.read_heading(side, table, SheetKind.EXPANSION, technologies)
    ids = SpotIds(heading)
    planets = tuple(_planet(*entry) for entry in ids.entries(table["planets"], "planet", 1))
    if (icons := sum(len(planet.cells) for planet in planets)) > MAX_PLANET_ICONS:
        table["planets"].fail(f"A side's planets have at most {MAX_PLANET_ICONS:,} icons, not {icons:,}")
    return ExpansionLayout(
        **heading,
        planets=planets,
        docks=tuple(_dock(*entry) for entry in ids.entries(table["docks"], "dock", 0)),
        population=table["population"].numbers("VP values"),
    )


def _dock(dock: str, value: Value) -> Dock:
    cost, asset, alternatives = read_purchase(value)
    if asset is None and not value.failed:
        value.fail("A dock needs an asset after its cost, as in 'MMI > 2vp'")
    return Dock(dock, cost, asset or STAND_IN, alternatives)


def _planet(planet: str, value: Value) -> Planet:
    rows = sides.read_rows(value, margin=2)
    foot = rows.pop() if len(rows) > 2 and sides.is_rule(rows[-2]) else None
    if len(rows) > 1 and sides.is_rule(rows[-1]):
        rows.pop()
    row_assets = [_take_asset(value, row, y) for y, row in enumerate(rows)]
    rows = [Row(line, sides.spread(tokens, f"{LETTERS}.")) for line, tokens in rows]
    strange = [(x, y) for y, row in enumerate(rows) for x, t in enumerate(row.tokens) if not _is_place(t)]
    if strange and max(len(rows), *(len(row.tokens) for row in rows)) <= sides.MAX_SIDE:
        line, tokens = rows[strange[0][1]]
        hint = "A row's asset goes after >, and the columns' assets under a line of dashes"
        cause = f"Expected M, I, R, a choice like M/I, * or . on a planet, not {shown(tokens[strange[0][0]])}"
        value.fail(f"{cause}. {hint}", line, at=strange)
    else:  # What is not an icon may be an asset without its >, which also makes its row too long.
        rows = sides.squared(value, rows)
    cells = []
    for y, (_, tokens) in enumerate(rows):
        icons = [cost_icon(token) for token in tokens]
        cells += [PlanetCell(x, y, accepts[0], accepts[1:]) for x, accepts in enumerate(icons) if accepts]
    column_assets = _column_assets(value, foot, len(rows[0].tokens) if rows else 0)
    if not value.failed:
        filled_rows, filled_columns = {cell.row for cell in cells}, {cell.column for cell in cells}
        empty: list[tuple[str, Row, Place]] = [
            (f"Row {y + 1}", rows[y], (None, y))
            for y, a in enumerate(row_assets)
            if a and y not in filled_rows
        ]
        for x, asset in enumerate(column_assets):
            if foot and asset and x not in filled_columns:
                empty.append((f"Column {column_name(x)}", foot, (x, None)))
        for name, row, place in empty:
            value.fail(f"{name} has an asset, but no icon to cross for it", row.line, at=[place])
        if not cells and not empty:
            value.fail("A planet needs at least one icon")
    return Planet(planet, tuple(cells), tuple(row_assets), tuple(column_assets))


def _is_place(token: str) -> bool:
    return token == "." or cost_icon(token) is not None


def _take_asset(value: Value, row: Row, y: int) -> Icon | None:
    """Cut what follows `>` off a row."""
    icons, arrow, asset = " ".join(row.tokens).partition(">")
    if not arrow:
        return None
    row.tokens[:] = icons.removesuffix("-").split()
    return icon_or_blank(value, asset.strip() or ".", row.line, [(None, y)])


def _column_assets(value: Value, foot: Row | None, width: int) -> list[Icon | None]:
    if foot is None:
        return [None] * width
    if len(foot.tokens) != width and not value.failed:
        cause = f"The grid is ragged: {len(foot.tokens)} assets stand under {width} columns"
        value.fail(f"{cause}. Write . under a column that has none", foot.line)
    return [icon_or_blank(value, token, foot.line, [(x, None)]) for x, token in enumerate(foot.tokens)]
