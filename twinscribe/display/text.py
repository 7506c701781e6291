"""A sheet as plain text. Every size comes from the layout, so any pack can be drawn."""

import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Final, assert_never

import twinscribe as ts
from twinscribe.base.messages import Message, joined, listed, name_of, say, say_as
from twinscribe.base.vocabulary import CHART_ROWS, column_name
from twinscribe.display.captions import LABELS, MARKS, labelled
from twinscribe.display.game import require_view, strengths_of
from twinscribe.display.wording import ENGLISH, Wording, wording
from twinscribe.packs.icons import SHORT_NAMES

WIDTH: Final = 80
# A pack file's short names, but with none longer than three letters.
_SHORT: Final = {
    asset: {"green": "grn", "blue": "blu"}.get(name, name) for name, asset in SHORT_NAMES.items()
}
_ROW_NAME: Final = 3  # The width of a row's number, left of a grid.


def sheet_text(view: ts.View, seat: int, kind: ts.SheetKindLike, *, language: str = "en") -> str:
    """A player's sheet as `print(sheet)` shows it, with their name and a star at each spot to mark.

    Args:
        view: What the viewer may know. Only their own sheets have stars.
        seat: Whose sheet to draw.
        kind: Which sheet.
        language: One of `twinscribe.languages()`. Spots keep their ids, since players type those.

    Returns:
        Lines of at most 80 characters, for a terminal or a chat's code block.

    Raises:
        UnknownName: If there is no such seat, sheet or language.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe import display
        >>> view = ts.view(ts.new_game(["Ada"], sheets="shared"), 0)
        >>> display.sheet_text(view, 0, "industry")[:29]
        '== Ada: Industry, Old Foundry'
    """
    player = require_view(view).player(seat)
    marks = ts.actions_at(view, kind) if seat == view.seat else ()
    drawing = _Drawing(wording(language, view.pack), {spot for action in marks for spot in action.spots})
    name = ts.shown_names(view, language=language)[seat]
    return drawing.sheet(player.sheet(kind), name, strengths_of(player))


def plain_sheet(sheet: ts.Sheet) -> str:
    """What `str(sheet)` gives."""
    return _Drawing(ENGLISH, ()).sheet(sheet)


class _Drawing:
    """One sheet being drawn. It notes each icon that it shortens, for the key at the end."""

    def __init__(self, words: Wording, legal: Collection[ts.Spot]) -> None:
        self.words, self.legal = words, legal
        self.key: dict[str, object] = {}

    def sheet(self, sheet: ts.Sheet, owner: str = "", strengths: tuple[int, int] | None = None) -> str:
        title = joined([sheet.kind, name_of(sheet.layout)], ", ")
        *lines, last = _wrapped(f"== {self.words(labelled(owner, title) if owner else title)}")
        lines.append(f"{last} ".ljust(WIDTH, "=")[:WIDTH])
        match sheet:
            case ts.NavigationSheet():
                lines += self._navigation(sheet)
            case ts.ExpansionSheet():
                lines += self._expansion(sheet)
            case ts.IndustrySheet():
                lines += self._industry(sheet)
            case ts.WarfareSheet():
                lines += self._warfare(sheet)
                if strengths:
                    left, right = strengths
                    lines.append(
                        self.words(say("Strength: left {left}, right {right}", left=left, right=right))
                    )
            case _:
                assert_never(sheet)
        lines += self._upgrades(sheet)
        signs = sorted(self.key, key=lambda sign: (sign.isalpha(), sign))
        key = (f"{sign}{'=' if sign.isalpha() else ' '}{self.words(self.key[sign])}" for sign in signs)
        return "\n".join(line.rstrip() for line in (*lines, *self._list(say_as("heading", "Key"), key)))

    # Signs

    def _sign(self, sign: str, meaning: object) -> str:
        self.key[sign] = meaning
        return sign

    def _star(self, spot: ts.Spot) -> str:
        return self._sign("*", say("can be marked now")) if spot in self.legal else ""

    def _asset(self, asset: ts.Asset) -> str:
        return self._sign(_SHORT[asset], asset)

    def _icon(self, icon: ts.Icon | None, blank: str = "") -> str:
        parts = icon.parts if icon else ()
        return "+".join(f"{p.count if p.count != 1 else ''}{self._asset(p.asset)}" for p in parts) or blank

    def _boxed(self, text: str, is_claimed: bool) -> str:
        if not is_claimed:
            return text
        self._sign("[ ]", MARKS["claimed"])
        return f"[{text}]"

    def _any_of(self, resources: Sequence[ts.Resource], is_paid: bool = False) -> str:
        if is_paid:
            return self._sign("x", MARKS["crossed"])
        if len(resources) == len(ts.Resource):
            return self._sign("?", say("any resource"))
        return "/".join(self._sign(each[0].upper(), each) for each in resources)

    def _cost(self, accepts: Sequence[Sequence[ts.Resource]], paid: Sequence[bool]) -> str:
        """Such as `xM(M/I)?`: an icon that is paid, a material, a material or an influence, anything."""
        return "".join(f"({icon})" if len(icon) > 1 else icon for icon in map(self._any_of, accepts, paid))

    def _list(self, heading: Message, items: Iterable[str]) -> list[str]:
        """Items after a heading, with line breaks between them where possible. Nothing if there are none."""
        text = "  ".join(item.replace(" ", "\0") for item in items)
        return [line.replace("\0", " ") for line in _wrapped(self.words(labelled(heading, text))) if text]

    def _prices(self, **costs: Sequence[ts.Resource]) -> str:
        return "   ".join(self.words(labelled(LABELS[mark], self._any_of(c))) for mark, c in costs.items())

    # Sheets

    def _upgrades(self, sheet: ts.Sheet) -> Iterator[str]:
        for card in sheet.layout.technologies:
            if card.id in sheet.technologies:
                status: Message = MARKS["unlocked"]
            else:
                cost = self._cost(card.accepts, sheet.researched_icons(card.id))
                status = listed([cost, self._asset(card.specialty)], "or")
            name = f"{self._star(card.id)}{self.words(name_of(card))} ({self.words(status)})"
            yield from _wrapped(self.words(labelled(name, card)))
        dice = (self.words(each) for each in ts.Resource if each in sheet.focus)
        yield from self._list(LABELS["focus-dice"], dice)

    def _navigation(self, sheet: ts.NavigationSheet) -> Iterator[str]:
        layout = sheet.layout
        xs, ys = sorted({s.x for s in layout.systems}), sorted({s.y for s in layout.systems})
        at = {s.id: (xs.index(s.x), ys.index(s.y)) for s in layout.systems}
        icons = {system.id: self._system(sheet, system) for system in layout.systems}
        pitch = max(8, min(14, WIDTH // len(xs)), *map(len, icons.values()))
        canvas = [[" "] * pitch * len(xs) for _ in range(3 * len(ys) - 1)]  # A name, an icon, then a gap.
        undrawn = []
        for one, other in layout.lanes:
            is_route = (one, other) in sheet.routes or (other, one) in sheet.routes
            if path := _straight(at[one], at[other], at.values()):
                _draw_lane(canvas, path, pitch, is_route)
            else:
                undrawn.append(f"{one} {'==' if is_route else '--'} {other}")
        for system, (x, y) in at.items():
            # A long id may use the room that those beside it leave. A player can type just its start.
            beside = max([0, *(len(other) for other in at if at[other] in ((x - 1, y), (x + 1, y)))])
            name = system[: max(pitch - 1, min(2 * pitch - 3 - beside, pitch * 3 // 2 - 1))]
            for row, label in enumerate((name, icons[system]), 3 * y):
                start = max(0, min(x * pitch + pitch // 2 - len(label) // 2, pitch * len(xs) - len(label)))
                canvas[row][start : start + len(label)] = label
        if sheet.routes:
            self._sign("== || //", say("route"))
        yield from _in_strips(["".join(row) for row in canvas], pitch)
        yield self._prices(explore=layout.explore_cost, claim=layout.claim_cost)
        yield from self._list(say_as("heading", "More lanes"), undrawn)
        holes = sorted({s.wormhole for s in layout.systems if s.wormhole})
        ends = (" @ ".join(s.id for s in layout.systems if s.wormhole == hole) for hole in holes)
        yield from self._list(say_as("heading", "Wormholes"), ends)

    def _system(self, sheet: ts.NavigationSheet, system: ts.System) -> str:
        special = {sheet.layout.home: "HOME", sheet.layout.mecatol: "REX"}
        icon = special.get(system.id) or self._icon(system.asset, "o")
        if system.id in sheet.explored - sheet.claimed:
            self._sign("( )", MARKS["explored"])
            icon = f"({icon})"
        return (
            self._star(system.id)
            + self._boxed(icon, system.id in sheet.claimed)
            + "@" * bool(system.wormhole)
        )

    def _expansion(self, sheet: ts.ExpansionSheet) -> Iterator[str]:
        layout, docks = sheet.layout, []
        yield from _side_by_side(self._planet(sheet, planet) for planet in layout.planets)
        for dock in layout.docks:
            prize = self._boxed(self._icon(dock.asset, "o"), dock.id in sheet.docks)
            docks.append(
                f"{self._star(dock.id)}{dock.id} {self._cost(dock.accepts, sheet.paid(dock.id))}>{prize}"
            )
        yield from self._list(LABELS["docks"], docks)
        values = (self._boxed(f"{vp}vp", n < sheet.population) for n, vp in enumerate(layout.population))
        yield from self._list(LABELS["population"], values)

    def _planet(self, sheet: ts.ExpansionSheet, planet: ts.Planet) -> list[str]:
        def prize(icon: ts.Icon | None, line: str) -> str:
            return self._boxed(self._icon(icon), (planet.id, line) in sheet.lines)

        cells = {}
        for cell in planet.cells:
            spot = (planet.id, cell.id)
            cells[cell.column, cell.row] = self._star(spot) + self._any_of(
                cell.accepts, spot in sheet.crossed
            )
        names = [column_name(column) for column in range(len(planet.column_assets))]
        ends = [prize(icon, f"column-{name}") for name, icon in zip(names, planet.column_assets, strict=True)]
        pitch = _pitch(ends, 5)
        rows = [_row("", names, pitch)]
        for row, icon in enumerate(planet.row_assets):
            icons = (cells.get((column, row), "") for column in range(len(names)))
            rows.append(_row(row + 1, icons, pitch) + prize(icon, f"row-{row + 1}").ljust(5))
        lock = "" if planet.id in sheet.unlocked else f" ({self.words(MARKS['locked'])})"
        title = _wrapped(f"{self._star(planet.id)}{planet.id}{lock}")
        return [*title, *_in_strips([*rows, _row("", ends, pitch)], pitch, _ROW_NAME)]

    def _industry(self, sheet: ts.IndustrySheet) -> Iterator[str]:
        layout, cells = sheet.layout, {}
        for cell in layout.grid:
            icon = self._boxed(self._icon(cell.asset, "o"), cell.id in sheet.claimed)
            if cell.id in sheet.destroyed:
                icon = self._sign("###", MARKS["destroyed"])
            elif cell.id in layout.isolated - sheet.claimed:
                self._sign("< >", say_as("of a cell", "isolated"))
                icon = f"<{icon}>"
            cells[cell.column, cell.row] = self._star(cell.id) + icon
        columns, rows = (range(1 + max(axis)) for axis in zip(*cells, strict=True))
        pitch = _pitch(cells.values(), 6)
        shift = "" if layout.square else " " * (pitch // 2)  # Every other row of hexagons lies between two.
        picture = [_row("", map(column_name, columns), pitch)]
        for row in rows:
            text = _row(row + 1, (cells.get((column, row), "") for column in columns), pitch)
            picture.append(text[:_ROW_NAME] + shift * (row % 2) + text[_ROW_NAME:])
        yield from _in_strips([*picture, *[shift + picture[0]] * bool(shift)], pitch, _ROW_NAME)
        if shift:
            yield from _wrapped(self.words(say("Even rows take their letters from below.")))
        yield self._prices(destroy=layout.destroy_cost, claim=layout.claim_cost)
        for section in layout.sections:
            cost = self._boxed(self._asset(section.specialty), section.id in sheet.sections)
            yield from _wrapped(f"{self._star(section.id)}{section.id} ({cost}): {' '.join(section.cells)}")
        yield from self._chart(sheet)

    def _chart(self, sheet: ts.IndustrySheet) -> list[str]:
        """Each row of boxes, and under them the trade goods or votes that a column adds to the income."""
        printed, chart = sheet.layout.chart, sheet.chart
        red, green, blue, councilors = (
            (self._asset(row), [self._icon(icon, ".") for icon in printed.row(row)], chart[row])
            for row in CHART_ROWS
        )
        trade_goods = f"{sheet.trade_good_icons}{self._asset(ts.Asset.TRADE_GOOD)}"
        votes = f"{sheet.vote_icons}{self._asset(ts.Asset.VOTE)}"
        rows = [
            *(red, green, blue),
            (trade_goods, [f"+{count}" for count in printed.trade_goods], chart.columns),
            councilors,
            (votes, [f"+{count}" for count in printed.votes], chart.councilors),
        ]
        boxes = [
            [self._boxed(text, n < crossed) for n, text in enumerate(texts)] for _, texts, crossed in rows
        ]
        pitch = _pitch((box for row in boxes for box in row), 6)
        picture = [_row(f"{name:>5}", row, pitch) for (name, _, _), row in zip(rows, boxes, strict=True)]
        return [self.words(labelled(LABELS["chart"], "")), *_in_strips(picture, pitch, 6)]

    def _warfare(self, sheet: ts.WarfareSheet) -> Iterator[str]:
        layout, half = sheet.layout, sheet.layout.width // 2
        nodes = {node: self._icon(icon) for node, icon in layout.assets}
        nodes |= {node: self._sign("###", say_as("of a node", "anomaly")) for node in layout.anomalies}
        for drawn in sheet.units:
            nodes |= dict.fromkeys(drawn.nodes, self._sign(f"[{drawn.unit[0].upper()}]", drawn.unit))
        pitch = _pitch(nodes.values(), 5)

        def halves(label: object, cells: Sequence[str]) -> str:
            return f"{_row(label, cells[:half], pitch)}|{_row('', cells[half:], pitch)[_ROW_NAME:]}"

        picture = []
        for row in reversed(range(layout.height)):
            cells = [self._star((x, row)) + nodes.get((x, row), "") or "." for x in range(layout.width)]
            picture.append(halves(row + 1, cells))
            war, above = divmod(row, layout.section_height)
            if not above:
                fill = self._sign("===", say("deployment line"))[0] if row == sheet.deployment_line else "-"
                sides = (f" {self._stakes(sheet, war, side)} ".center(half * pitch, fill) for side in ts.Side)
                picture.append(" " * _ROW_NAME + "+".join(sides))
        picture.append(halves("", [column_name(x) for x in range(layout.width)]))
        yield from _in_strips(picture, pitch, _ROW_NAME)
        yield from _side_by_side(self._unit(sheet, track) for track in layout.units)

    def _stakes(self, sheet: ts.WarfareSheet, war: int, side: ts.Side) -> str:
        if war < len(sheet.wars):
            fought = sheet.wars[war].side(side)
            return f"{self.words(MARKS[fought.outcome])} {fought.strength}:{fought.opposing_strength}"
        stakes = sheet.layout.wars[war].side(side)
        prizes = {"win": stakes.reward, "lose": stakes.penalty}
        return ", ".join(f"{self.words.label(word)} {self._icon(icon, '.')}" for word, icon in prizes.items())

    def _unit(self, sheet: ts.WarfareSheet, track: ts.UnitTrack) -> list[str]:
        """A unit's name, how many copies are built, the cost of the next one, and its shape."""
        built, cost = sheet.built(track.unit), ""
        if built < len(track.copies):
            copy = track.copies[built]
            cost = self._cost(copy.accepts, sheet.paid(track.unit)[built])
            cost += f">{self._icon(copy.asset)}" * bool(copy.asset)
        status = (
            self.words(MARKS["locked"]) if sheet.is_locked(track.unit) else f"{built}/{len(track.copies)}"
        )
        columns, rows = (range(1 + max(axis)) for axis in zip(*track.shape, strict=True))
        shape = ["".join("[]" if (x, y) in track.shape else "  " for x in columns) for y in reversed(rows)]
        return [f"{self._star(track.unit)}{track.unit}", status, *(_wrapped(cost) or [""]), *shape]


# Laying text out


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def _pitch(cells: Iterable[str], least: int) -> int:
    """How wide a grid's columns must be for these cells not to run together."""
    return max([least, *(len(cell.strip("[]")) + 2 for cell in cells)])


def _row(label: object, cells: Iterable[str], pitch: int) -> str:
    return f"{label:>2} " + "".join(f"{cell:^{pitch}}" for cell in cells)


def _side_by_side(blocks: Iterable[Sequence[str]]) -> list[str]:
    """Blocks of lines, as many abreast as fit."""
    lines: list[str] = []
    band: list[str] = []
    for block in blocks:
        taken = max(map(len, band), default=-3) + 3
        if band and taken + max(map(len, block)) > WIDTH:
            lines, band, taken = [*lines, *band, ""], [], 0
        band = [left.ljust(taken) + right for left, right in zip_longest(band, block, fillvalue="")]
    return lines + band


def _in_strips(picture: Sequence[str], pitch: int, margin: int = 0) -> list[str]:
    """A picture that is too wide, cut into strips, one below the other.

    Each strip repeats the `margin` with the rows' names, and the last column of the strip before it. So a
    cell that lies between two columns is whole in one of them.
    """
    widest = max(len(line.rstrip()) for line in picture)
    if widest <= WIDTH:
        return [line[:WIDTH] for line in picture]
    pitch = min(pitch, (WIDTH - margin) // 2)
    room = (WIDTH - margin) // pitch * pitch
    lines: list[str] = []
    for start in range(margin, widest - pitch, room - pitch):
        lines += ["", *(line[:margin].ljust(margin) + line[start : start + room] for line in picture)]
    return lines[1:]


def _straight(one: ts.Node, other: ts.Node, taken: Collection[ts.Node]) -> list[ts.Node]:
    """The places along a lane from left to right, or none if it would bend or run through a system."""
    (x, y), (to_x, to_y) = sorted((one, other))
    steps = max(to_x - x, abs(to_y - y))
    right, down = (to_x - x) // steps, (to_y - y) // steps
    path = [(x + right * step, y + down * step) for step in range(steps + 1)]
    return path if path[-1] == (to_x, to_y) and not any(place in taken for place in path[1:-1]) else []


def _draw_lane(canvas: list[list[str]], path: Sequence[ts.Node], pitch: int, is_route: bool) -> None:
    """Draw a lane between the icons along its path. A route is drawn double."""
    right, down = path[1][0] - path[0][0], path[1][1] - path[0][1]
    for column, row in path[:-1]:
        x, y = column * pitch + pitch // 2, 3 * row + 1
        if not down:
            canvas[y][x : x + pitch] = ("=" if is_route else "-") * pitch
            continue
        gap, middle = canvas[y + 1 if down > 0 else y - 2], x + right * pitch // 2
        stroke = "|" if not right else "\\" if down > 0 else "/"
        gap[middle] = stroke if gap[middle] == " " else "X"
        if is_route:
            gap[middle + 1] = stroke
