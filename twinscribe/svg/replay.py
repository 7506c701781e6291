"""One HTML page that steps through a game."""

import base64
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from itertools import pairwise

import twinscribe as ts
from twinscribe.phrases import listed
from twinscribe.svg.board import headline, table
from twinscribe.svg.sheets import sheet
from twinscribe.svg.text import escape

# The picture of the table shows these.
_UNSAID = ts.StepOpened | ts.StepClosed | ts.PlayerFinished | ts.RoundEnded | ts.DieRolled | ts.ChoiceOwed

_Touched = dict[tuple[int, ts.SheetKind], list[ts.Spot]]


class _Album:
    """Each distinct picture once, as runs of the lines that pictures share."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.pictures: list[list[int]] = []
        self._numbers: dict[str, int] = {}

    def add(self, picture: str) -> int:
        if picture not in self._numbers:
            self._numbers[picture] = len(self.pictures)
            runs: list[int] = []  # A first line and a length, again and again.
            for line in picture.split("\n"):
                place = self.lines.setdefault(line, len(self.lines))
                if runs and runs[-2] + runs[-1] == place:
                    runs[-1] += 1
                else:
                    runs += place, 1
            self.pictures.append(runs)
        return self._numbers[picture]

    def packed(self) -> str:
        text = json.dumps({"pictures": self.pictures, "lines": list(self.lines)}, separators=(",", ":"))
        return base64.b64encode(zlib.compress(text.encode())).decode()


def replay_page(record: ts.Record) -> str:
    """A self-contained HTML page with the table, the sheets and the facts after each step of a game.

    It shows what a spectator may know, so it is safe to share even while the game goes on. It holds neither
    the seed, nor any hand, nor the moves of a step that is still open.
    """
    if not isinstance(record, ts.Record):
        raise TypeError(f"Expected a Record, not {type(record).__name__}")
    names = [player.name for player in record.state.players]
    album, frames, told = _Album(), [], 0
    latest = [0] * len(names)
    for moment, touched in _moments(record):
        view, facts = ts.view(moment.state, None), moment.facts(None, since=told)
        told += len(facts)
        for seat, kind in touched:
            latest[seat] = list(ts.SheetKind).index(kind)
        for player in view.players:
            if player.active_sheet:
                latest[player.seat] = list(ts.SheetKind).index(player.active_sheet)
        sheets = [
            [
                album.add(sheet(view, seat, kind, highlight=touched.get((seat, kind), ())))
                for kind in ts.SheetKind
            ]
            for seat in range(len(names))
        ]
        said = [
            [str(fact), isinstance(fact, ts.EventRevealed | ts.GameEnded)]
            for fact in facts
            if not isinstance(fact, _UNSAID)
        ]
        frame = {"title": headline(view), "facts": said, "latest": latest.copy(), "sheets": sheets}
        frames.append(frame | {"table": album.add(table(view))})
    game = {"names": names, "frames": frames, "album": album.packed()}
    fillings = {
        "names": escape(listed(names)),
        "table": table(ts.view(record.state, None)),
        "game": json.dumps(game, separators=(",", ":")).replace("<", "\\u003c"),
    }
    page = files(__package__).joinpath("replay.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: fillings[blank[1]], page)


def _moments(record: ts.Record) -> Iterator[tuple[ts.Record, _Touched]]:
    """The record whenever a step has closed or opened, and at its end, with the spots that step marked."""
    states, first = record.states(), record.replays_from
    touched: _Touched = defaultdict(list)
    yield record.branch(first), {}
    for count, (before, after) in enumerate(pairwise(states), first + 1):
        action = record.actions[count - 1]
        if isinstance(action, ts.PlayerAction) and (kind := ts.sheet_of(before, action)):
            touched[action.seat, kind] += action.spots
        if before.step_number != after.step_number or before.step != after.step:
            yield record.branch(count), touched
            touched = defaultdict(list)
        elif count == len(record.actions):
            yield record, {}  # The marks of an open step are secret.
