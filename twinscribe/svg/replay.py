"""One HTML page that steps through a game."""

import base64
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import pairwise, takewhile
from typing import Any, Final, NamedTuple

import twinscribe as ts
from twinscribe import display
from twinscribe.base.messages import Message, capital, joined, listed, name_of, say, say_as
from twinscribe.display.captions import STEPS, title
from twinscribe.display.wording import Wording, wording
from twinscribe.game.record import draw_by_draw
from twinscribe.svg.board import table, table_after
from twinscribe.svg.markup import escape
from twinscribe.svg.sheets import sheet
from twinscribe.text.people import person, seat_names

# The picture of the table shows these.
_UNSAID = ts.StepOpened | ts.StepClosed | ts.PlayerFinished | ts.RoundEnded | ts.DieRolled | ts.ChoiceOwed
_DEAL = ts.DealLayout | ts.DealFaction | ts.DrawObjective
_KINDS: Final = tuple(ts.SheetKind)

_START: Final = say("The start")
# The words for the placeholders of replay.html.
_LABELS: Final = {
    "first": say("First step"),
    "back": say("Previous step"),
    "next": say("Next step"),
    "last": say("Last step"),
    "step": say_as("heading", "Step"),
    "story": say_as("heading", "What happened"),
    "nothing": say("Nothing, in this step."),
    "whose": say("Whose moves and sheets to show"),
    "everyone": say("Everyone"),
    "sources": say_as("heading", "Where the VP came from"),
    "no-script": say("Stepping through the game needs JavaScript. This is how it stands at its last step."),
}
_Touched = dict[tuple[int, ts.SheetKind], list[ts.Spot]]


class _Stop(NamedTuple):
    """A place where the replay stops: what has just been played, and the game after it.

    Attributes:
        subject: The step or the event that has been played. `None` is the game as it stands at its end.
        touched: The spots that were marked, by seat and sheet.
    """

    view: ts.View
    facts: Sequence[ts.Fact]
    subject: object
    touched: _Touched


class _Album:
    """Stores a game's pictures compactly: each SVG line once, and each picture as ranges of those lines."""

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.pictures: list[list[int]] = []
        self._numbers: dict[str, int] = {}

    def add(self, picture: str) -> int:
        if picture not in self._numbers:
            self._numbers[picture] = len(self.pictures)
            runs: list[int] = []  # Pairs of a first line and a number of lines.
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


def replay_page(record: ts.Record, *, language: str = "en") -> str:
    """One HTML page that steps through a game, and ends on who won and where their VP came from.

    It shows what a spectator may know, so it is safe to share even while the game goes on. It holds neither
    the seed, nor any hand, nor the moves of a step that is still open.

    Args:
        record: The game, finished or not.
        language: One of `twinscribe.languages()`.

    Returns:
        The page, in ASCII. It loads nothing from elsewhere.

    Raises:
        UnknownName: If there is no such language.
    """
    if not isinstance(record, ts.Record):
        raise TypeError(f"Expected a Record, not {type(record).__name__}")
    view, album = ts.view(record.state, None), _Album()
    words, names = wording(language, view.pack), ts.shown_names(view, language=language)[: len(view.players)]
    latest = [0] * len(names)
    histories = map(draw_by_draw, filter(None, (record.earlier(), record)))
    frames = [_frame(stop, latest, album, words) for part in histories for stop in _stops(part)]
    labels = {key: words(label) for key, label in _LABELS.items()}
    labels |= {key: words.label(key) for key in ("name", "total", *map(str, _KINDS))}
    game = {"names": names, "frames": frames, "ending": _ending(view, words), "album": album.packed()}
    fillings = {key: escape(label) for key, label in labels.items()} | {
        "language": words.language.code,
        "title": escape(words(say("A game of {names}", names=listed(names)))),
        "table": table(view, language=language),
        "game": json.dumps(game, separators=(",", ":")).replace("<", "\\u003c"),
    }
    page = files(__package__).joinpath("replay.html").read_text("ascii")
    return re.sub(r"\{\{([\w-]+)\}\}", lambda blank: fillings[blank[1]], page)


def _frame(stop: _Stop, latest: list[int], album: _Album, words: Wording) -> dict[str, Any]:
    """What the page shows at a stop. It updates `latest`, the sheet that each player last used."""
    view, language = stop.view, words.language.code
    for seat, kind in (*stop.touched, *((player.seat, player.active_sheet) for player in view.players)):
        if kind:
            latest[seat] = _KINDS.index(kind)
    if any(isinstance(fact, ts.WarResolved) for fact in stop.facts):
        latest[:] = [_KINDS.index(ts.SheetKind.WARFARE)] * len(latest)
    sheets = [
        [
            album.add(
                sheet(view, seat, kind, highlight=stop.touched.get((seat, kind), ()), language=language)
            )
            for kind in _KINDS
        ]
        for seat in range(len(latest))
    ]
    said = [fact for fact in stop.facts if not isinstance(fact, _UNSAID)]
    return {
        "title": words(title(view, stop.subject)),
        "facts": [[words(fact), fact.seat, fact.importance] for fact in said],
        "scores": [
            [each.seat, each.rank, *each.subtotals.values(), each.total] for each in ts.standings(view)
        ],
        "latest": latest.copy(),
        "sheets": sheets,
        "table": album.add(table_after(view, stop.subject, language)),
    }


def _ending(view: ts.View, words: Wording) -> dict[str, Any] | None:
    """Who won, on which sheets they gained their lead, and every player's VP by source."""
    if not view.is_over:
        return None
    shown = display.view(view, language=words.language.code)
    sources = [
        [
            [_KINDS.index(score["sheet"]), score["points"], words(capital(score["source"]))]
            for score in sorted(player["scores"], key=lambda score: -score["points"])
        ]
        for player in shown["players"]
    ]
    why = _lead(ts.standings(view), seat_names(view))
    return {"result": shown["result"], "why": words(why), "sources": sources}


def _lead(standings: Sequence[ts.Standing], names: Sequence[str]) -> Message:
    """Say on which sheets the winner scored more than the runner-up, and on which fewer."""
    if len(standings) < 2:
        return joined(())
    best, second = standings[:2]
    gaps = sorted(
        ((best.subtotals[kind] - second.subtotals[kind], kind) for kind in best.subtotals), reverse=True
    )
    ahead = [say("{points} on {sheet}", points=gap, sheet=kind) for gap, kind in gaps if gap > 0]
    behind = [say("{points} on {sheet}", points=-gap, sheet=kind) for gap, kind in gaps[::-1] if gap < 0]
    name, rival = person(names[best.seat]), person(names[second.seat])
    texts = [say("{name} leads {rival} by {gaps}.", name=name, rival=rival, gaps=listed(ahead))] * bool(ahead)
    if behind:
        texts.append(say("{name} leads {rival} by {gaps}.", name=rival, rival=name, gaps=listed(behind)))
    return joined(texts)


def _stops(record: ts.Record) -> Iterator[_Stop]:
    """Stop after setup, after each step, and after each event that has no step. Chance must be manual."""
    actions = record.actions[record.replays_from :]
    dealt = len(list(takewhile(lambda action: isinstance(action, _DEAL), actions)))
    first, told = record.replays_from + dealt, 0
    touched: _Touched = defaultdict(list)

    def stop(count: int, subject: object) -> _Stop:
        nonlocal told
        moment = record.branch(count)
        facts = moment.facts(None, since=told)
        told += len(facts)
        return _Stop(ts.view(moment.state, None), facts, subject, dict(touched))

    last, closed = stop(first, _START), None
    yield last
    for count, (before, after) in enumerate(pairwise(record.states()[dealt:]), first + 1):
        action = record.actions[count - 1]
        if isinstance(action, ts.PlayerAction) and (kind := ts.sheet_of(before, action)):
            touched[action.seat, kind] += action.spots
        if after.step_number != before.step_number:
            closed = before.step
        is_round_over = _is_between_rounds(after) and not _is_between_rounds(before)
        is_round_over |= _is_between_rounds(after) and isinstance(action, ts.RevealEvent)
        if is_round_over or (closed and _is_settled(after)):
            last = stop(count, _subject(after, closed, is_new_round=after.round != last.view.round))
            ending = [fact for fact in last.facts if isinstance(fact, ts.GameEnded)]
            told -= len(ending)  # It is told at the last stop.
            yield last._replace(facts=last.facts[: len(last.facts) - len(ending)])
            touched.clear()
            closed = None
    touched.clear()  # The marks of an open step are secret.
    end = stop(len(record.actions), None)
    if end.facts or end.view != last.view:
        yield end


def _is_between_rounds(state: ts.GameState) -> bool:
    return state.is_over or (state.next_draw is not None and state.next_draw.kind == "event")


def _is_settled(state: ts.GameState) -> bool:
    """Whether the closed step's draws are all made. A Strategy roll belongs to the next step."""
    draw = state.next_draw
    return draw is None or (draw.kind == "die" and isinstance(state.event, ts.StrategyEvent))


def _subject(state: ts.GameState, closed: ts.Step | None, *, is_new_round: bool) -> object:
    """A stop's title: the step, in a Strategy round or when choices are owed, or else the event."""
    if is_new_round and state.event and not isinstance(state.event, ts.StrategyEvent):
        return name_of(state.event)
    return STEPS[closed] if closed else _START
