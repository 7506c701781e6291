"""How states, views, players and sheets draw themselves in a notebook."""

import re
from collections.abc import Sequence

import twinscribe as ts
from twinscribe.display.wording import ENGLISH
from twinscribe.svg import players
from twinscribe.svg.board import table
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.markup import attributes
from twinscribe.svg.sheets import played, sheet
from twinscribe.svg.theme import NIGHT
from twinscribe.text.people import person

_GAP = 8


def draw(thing: object) -> str:
    """A picture of a `GameState`, `View`, `Player` or sheet.

    A state is drawn as a spectator sees it, so no secret shows. A seat's view adds that seat's sheets.
    """
    if isinstance(thing, ts.GameState):
        return table(ts.view(thing, None))
    if isinstance(thing, ts.View):
        if thing.seat is None:
            return table(thing)
        own = [sheet(thing, thing.seat, kind) for kind in ts.SheetKind]
        return _columns([[table(thing)], own[::2], own[1::2]])
    if isinstance(thing, ts.Player):
        own = [played(each, ENGLISH, thing, str(person(thing.name))) for each in thing.sheets]
        return _columns([[_summary(thing), *own[::2]], own[1::2]])
    if isinstance(thing, ts.Sheet):
        return played(thing, ENGLISH)
    raise TypeError(f"Expected a GameState, a View, a Player or a sheet, not {type(thing).__name__}")


def _summary(player: ts.Player) -> str:
    canvas = Canvas(f"player {player.seat}", NIGHT, "table")
    name = str(person(player.name)) + (f" · {player.faction.name}" if player.faction else "")
    canvas.text(name, MARGIN + 10, 26, 18, bold=True, room=INNER - 20)
    canvas.y = 42
    players.holdings(canvas, player)
    return canvas.finish(name)


def _columns(columns: Sequence[Sequence[str]]) -> str:
    """Pictures as one, in columns."""
    parts, height = [], 0
    for place, column in enumerate(columns):
        y = 0
        for picture in column:
            box = re.search(r'viewBox="0 0 \d+ (\d+)" width="\d+" height="\d+"', picture)
            assert box is not None
            frame = attributes({"x": place * (WIDTH + _GAP), "y": y, "width": WIDTH, "height": box[1]})
            parts.append(picture.replace(box[0], f'viewBox="0 0 {WIDTH} {box[1]}"{frame}', 1))
            y += int(box[1]) + _GAP
        height = max(height, y - _GAP)
    width = len(columns) * (WIDTH + _GAP) - _GAP
    root = attributes({"viewBox": f"0 0 {width} {height}", "width": width, "height": height})
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg"{root}>', *parts, "</svg>"])
