"""A player's sheets as text. Every size comes from the layout, so any pack can be drawn."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from string import digits

import twinscribe as ts

from .text import WIDTH, flowed, in_strips, side_by_side
from .words import Words

# fmt: off
SHORT = {
    "planet": "pl", "biotic-specialty": "bio", "cybernetic-specialty": "cyb", "propulsion-specialty": "pro",
    "warfare-specialty": "war", "material-focus": "mf", "influence-focus": "if", "research-focus": "rf",
    "dreadnought": "dn", "war-sun": "sun", "trade-good": "tg", "vote": "v", "vp": "vp", "population": "pop",
    "red-commodity": "red", "green-commodity": "grn", "blue-commodity": "blu", "councilor": "cou",
    "relic": "rel", "faction-icon": "fac", "strength": "str",
}
# fmt: on
Spots = Collection[ts.Spot]


def sheet_text(player: ts.Player, kind: ts.SheetKind, legal: Spots, words: Words) -> list[str]:
    """One sheet, with a star at each of the `legal` spots."""
    sheet = player.sheet(kind)
    lines = ["", f"== {words.names[player.seat]}: {kind.title()}, {sheet.layout.name} ".ljust(WIDTH, "=")]
    match sheet:
        case ts.NavigationSheet():
            lines += _navigation(sheet, legal)
        case ts.ExpansionSheet():
            lines += _expansion(sheet, legal)
        case ts.IndustrySheet():
            lines += _industry(sheet, legal)
        case ts.WarfareSheet():
            lines += _warfare(sheet, legal)
            lines.append(f"Strength: left {player.strength('left')}, right {player.strength('right')}")
    for technology in sheet.layout.technologies:
        icons = icons_to_pay(technology.accepts, sheet.researched_icons(technology.id))
        cost = f"{icons} or {SHORT[technology.specialty]}"
        status = "unlocked" if technology.id in sheet.technologies else cost
        lines.append(f"{words.name(technology)} ({status}): {words(technology)}")
    return [*lines, f"Focus dice: {', '.join(r for r in ts.Resource if r in sheet.focus) or 'none'}"]


def short(icon: ts.Icon | None, blank: str = ".") -> str:
    if icon is None:
        return blank
    return "+".join(f"{part.count if part.count != 1 else ''}{SHORT[part.asset]}" for part in icon.parts)


def letters(resources: Iterable[ts.Resource]) -> str:
    return "".join(each[0].upper() for each in resources)


def icons_to_pay(accepts: Sequence[Sequence[ts.Resource]], paid: Sequence[bool]) -> str:
    """A cost such as `xM(M/I)?`: an icon that is paid, a material, a material or an influence, anything."""
    icons = ("x" if is_paid else _icon(each) for each, is_paid in zip(accepts, paid, strict=True))
    return "".join(f"({icon})" if len(icon) > 1 else icon for icon in icons)


def _icon(accepts: Sequence[ts.Resource]) -> str:
    return "?" if len(accepts) == len(ts.Resource) else "/".join(letters(accepts))


def _boxed(text: str, is_claimed: bool) -> str:
    return f"[{text}]" if is_claimed else text


def _star(spot: ts.Spot, legal: Spots) -> str:
    return "*" if spot in legal else ""


def _column(column: int) -> str:
    return ts.grid_name(column, 0).rstrip(digits)


def _row(label: object, cells: Iterable[str], width: int) -> str:
    return f"{label:>2} " + "".join(f"{cell:^{width}}" for cell in cells)


def _navigation(sheet: ts.NavigationSheet, legal: Spots) -> Iterator[str]:
    layout = sheet.layout
    xs, ys = sorted({s.x for s in layout.systems}), sorted({s.y for s in layout.systems})
    at = {s.id: (xs.index(s.x), ys.index(s.y)) for s in layout.systems}
    pitch = max(8, min(14, WIDTH // len(xs)))
    canvas = [[" "] * pitch * len(xs) for _ in range(3 * len(ys) - 1)]  # Name, icon, then a gap.
    undrawn = []
    for one, other in layout.lanes:
        (x, y), (to_x, to_y) = sorted((at[one], at[other]))
        steps = max(to_x - x, abs(to_y - y))
        right, down = (to_x - x) // steps, (to_y - y) // steps
        path = [(x + right * step, y + down * step) for step in range(steps + 1)]
        if path[-1] != (to_x, to_y) or any(place in at.values() for place in path[1:-1]):
            undrawn.append(f"{one} to {other}")
            continue
        for x, y in path[:-1]:
            _lane(canvas, x * pitch + pitch // 2, 3 * y + 1, right * pitch, down)
    for system in layout.systems:
        icon = {layout.home: "HOME", layout.mecatol: "REX"}.get(system.id) or short(system.asset, "o")
        if system.id in sheet.explored:
            icon = f"[{icon}]" if system.id in sheet.claimed else f"({icon})"
        icon = _star(system.id, legal) + icon + ("@" if system.wormhole else "")
        x, y = at[system.id]
        is_crowded = (x - 1, y) in at.values() or (x + 1, y) in at.values()
        name = system.id[: pitch - 1 if is_crowded else pitch * 3 // 2 - 1]
        for row, label in enumerate((name, icon[:pitch]), 3 * y):
            start = max(0, min(x * pitch + pitch // 2 - len(label) // 2, pitch * len(xs) - len(label)))
            canvas[row][start : start + len(label)] = label
    yield from in_strips(["".join(row) for row in canvas])
    yield "(explored)  [claimed]  * can be marked now  @ wormhole"
    if undrawn:
        yield from flowed("More lanes:", undrawn)
    if wormholes := sorted({s.wormhole for s in layout.systems if s.wormhole}):
        ends = (" @ ".join(s.id for s in layout.systems if s.wormhole == each) for each in wormholes)
        yield from flowed("Wormholes:", (f"{pair};" for pair in ends))


def _lane(canvas: list[list[str]], x: int, y: int, right: int, down: int) -> None:
    """One step of a lane, from the icon at x and y."""
    if not down:
        canvas[y][x : x + right] = "-" * right
    elif not right:
        canvas[y + 1][x] = "|"
    else:
        gap, middle = canvas[y + 1 if down > 0 else y - 2], x + right // 2
        gap[middle] = "X" if gap[middle] != " " else "\\" if down > 0 else "/"


def _expansion(sheet: ts.ExpansionSheet, legal: Spots) -> Iterator[str]:
    layout = sheet.layout
    yield from side_by_side(_planet(sheet, planet, legal) for planet in layout.planets)
    yield "x crossed  [claimed]  * can be marked now"
    docks = []
    for dock in layout.docks:
        cost, asset = icons_to_pay(dock.accepts, sheet.paid(dock.id)), short(dock.asset)
        docks.append(f"{_star(dock.id, legal)}{dock.id} {cost}>{_boxed(asset, dock.id in sheet.docks)}")
    yield from flowed("Docks:", docks)
    values = (_boxed(f"{vp}vp", place < sheet.population) for place, vp in enumerate(layout.population))
    yield from flowed("Population:", values)


def _planet(sheet: ts.ExpansionSheet, planet: ts.Planet, legal: Spots) -> list[str]:
    def end(icon: ts.Icon | None, line: str) -> str:
        return _boxed(short(icon, ""), (planet.id, line) in sheet.lines)

    icons = {}
    for cell in planet.cells:
        spot = (planet.id, cell.id)
        icon = "x" if spot in sheet.crossed else _icon(cell.accepts)
        icons[cell.column, cell.row] = f"{_star(spot, legal):1}{icon:2}"
    columns = [_column(column) for column in range(len(planet.column_assets))]
    lock = "" if planet.id in sheet.unlocked else " (locked)"
    lines = [f"{_star(planet.id, legal)}{planet.id}{lock}", _row("", columns, 5)]
    for row, asset in enumerate(planet.row_assets):
        cells = (icons.get((column, row), "") for column in range(len(columns)))
        lines.append(_row(row + 1, cells, 5) + end(asset, f"row-{row + 1}").ljust(5))
    ends = (end(asset, f"column-{name}") for name, asset in zip(columns, planet.column_assets, strict=True))
    return [*lines, _row("", ends, 5)]


def _industry(sheet: ts.IndustrySheet, legal: Spots) -> Iterator[str]:
    layout, cells = sheet.layout, {}
    for cell in layout.grid:
        icon = short(cell.asset, "o")
        if cell.id in sheet.destroyed or cell.id in sheet.claimed:
            icon = f"[{icon}]" if cell.id in sheet.claimed else "###"
        elif cell.id in layout.isolated:
            icon = f"<{icon}>"
        cells[cell.column, cell.row] = _star(cell.id, legal) + icon
    columns = range(1 + max(column for column, _ in cells))
    shift = "" if layout.square else "   "
    picture = [_row("", map(_column, columns), 6)]
    for row in range(1 + max(row for _, row in cells)):
        text = _row(row + 1, (cells.get((column, row), "") for column in columns), 6)
        picture.append(text[:3] + shift * (row % 2) + text[3:])
    if shift:
        picture.append(shift + picture[0])
    yield from in_strips(picture)
    yield "### destroyed  [claimed]  <isolated>  * can be marked now"
    destroy, claim = ("/".join(letters(cost)) for cost in (layout.destroy_cost, layout.claim_cost))
    yield f"Destroy for {destroy}, claim for {claim}." + " Even rows use the lower letters." * bool(shift)
    for section in layout.sections:
        cost = "claimed" if section.id in sheet.sections else SHORT[section.specialty]
        yield f"{_star(section.id, legal)}Section {section.id} ({cost}): {' '.join(section.cells)}"
    yield from _chart(sheet)


def _chart(sheet: ts.IndustrySheet) -> list[str]:
    chart = sheet.layout.chart

    def boxes(name: str, texts: Iterable[str], crossed: int) -> str:
        return f"{name:<13}" + "".join(f"{_boxed(t, n < crossed):^6}" for n, t in enumerate(texts))

    colours = [ts.Asset(f"{colour}-commodity") for colour in ("red", "green", "blue")]
    rows = [boxes(row.split("-")[0], map(short, chart.row(row)), sheet.chart[row]) for row in colours]
    rows += [
        boxes(
            f"  tg icons: {sheet.trade_good_icons}", map("+{}".format, chart.trade_goods), sheet.chart.columns
        ),
        boxes("councilors", map(short, chart.councilors), sheet.chart.councilors),
        boxes(f"  v icons: {sheet.vote_icons}", map("+{}".format, chart.votes), sheet.chart.councilors),
    ]
    return in_strips(rows)


def _warfare(sheet: ts.WarfareSheet, legal: Spots) -> Iterator[str]:
    layout, half = sheet.layout, sheet.layout.width // 2
    nodes = {node: _star(node, legal) + short(icon) for node, icon in layout.assets}
    nodes |= dict.fromkeys(layout.anomalies, "###")
    nodes |= {node: f"[{drawn.unit[0].upper()}]" for drawn in sheet.units for node in drawn.nodes}
    pitch = 5

    def halves(label: object, cells: Sequence[str]) -> str:
        return f"{_row(label, cells[:half], pitch)}|{_row('', cells[half:], pitch)[3:]}"

    picture = []
    for row in reversed(range(layout.height)):
        cells = [nodes.get((x, row)) or _star((x, row), legal) or "." for x in range(layout.width)]
        picture.append(halves(row + 1, cells))
        war, above = divmod(row, layout.section_height)
        if not above:
            fill = "=" if row == sheet.deployment_line else "-"
            sides = (f" {_stakes(sheet, war, side)} ".center(half * pitch, fill) for side in ts.Side)
            picture.append("   " + "+".join(sides))
    yield from in_strips([*picture, halves("", [_column(x) for x in range(layout.width)])])
    yield "=== deployment line  ### anomaly  [C] cruiser, and so on  * can be covered now"
    yield from side_by_side(_unit(sheet, track, legal) for track in layout.units)


def _stakes(sheet: ts.WarfareSheet, war: int, side: ts.Side) -> str:
    if war < len(sheet.wars):
        fought = sheet.wars[war].side(side)
        return f"{fought.outcome} {fought.strength}:{fought.opposing_strength}"
    stakes = sheet.layout.wars[war].side(side)
    return f"win {short(stakes.reward)}, lose {short(stakes.penalty)}"


def _unit(sheet: ts.WarfareSheet, track: ts.UnitTrack, legal: Spots) -> list[str]:
    """A unit's name, the cost of its next copy, and its shape."""
    built, cost = sheet.built(track.unit), "all built"
    if built < len(track.copies):
        copy = track.copies[built]
        cost = icons_to_pay(copy.accepts, sheet.paid(track.unit)[built]) + f">{short(copy.asset)}" * bool(
            copy.asset
        )
    left = "locked" if sheet.is_locked(track.unit) else f"{len(track.copies) - built} left"
    columns, rows = (range(1 + max(node[axis] for node in track.shape)) for axis in (0, 1))
    shape = ["".join("[]" if (x, y) in track.shape else "  " for x in columns) for y in reversed(rows)]
    return [f"{_star(track.unit, legal)}{track.unit}", cost, left, *shape]
