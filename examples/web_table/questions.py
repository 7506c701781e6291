"""What a page can ask about its game. No answer holds anything that is secret from the seat that asks."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import NamedTuple

import twinscribe as ts
from twinscribe import bots, display, svg

from .bot_seats import Seating
from .follower import NOT_LOGGED, Follower
from .problems import Json, Problem, own_seat, refused
from .scene import scene, summary

MOST_SHOWN = 3  # Hints, reasons for each, and turning points.


class Asking(NamedTuple):
    """A question's game, the seat that asks it, and its parameters."""

    record: ts.Record
    seating: Seating
    seat: int | None
    language: str
    details: Mapping[str, str]

    @property
    def view(self) -> ts.View:
        return ts.view(self.record.state, self.seat)

    def detail(self, key: str) -> str:
        if key not in self.details:
            raise Problem(400, "request", f"{key!r} must be a string")
        return self.details[key]

    def player(self) -> int:
        """The seat that the question is about."""
        seats = [str(player.seat) for player in self.record.state.players]
        if (player := self.detail("player")) not in seats:
            raise Problem(404, "request", f"The players are {', '.join(seats)}")
        return int(player)


def whole_scene(asking: Asking) -> Json:
    """The scene as it is now, or as it was when a `step` opened. An earlier step gives the record's first."""
    record = asking.record
    if "step" in asking.details:
        steps = [state.step_number for state in record.states()]
        if (step := asking.detail("step")) not in map(str, range(steps[-1] + 1)):
            raise Problem(404, "request", f"The steps are {steps[0]} to {steps[-1]}")
        record = record.branch(record.replays_from + bisect_left(steps, int(step)))
    return scene(record, Follower(asking.seat, asking.language))


def printed(asking: Asking) -> Json:
    """What stays the same all game: the sides, cards and rules, and who plays each seat."""
    return {**display.pack(asking.view, language=asking.language), "seating": asking.seating}


def sheets(asking: Asking) -> Json:
    """The pictures of any player's sheets."""
    view, player = asking.view, asking.player()
    return {kind.value: svg.sheet(view, player, kind, language=asking.language) for kind in ts.SheetKind}


def why_not(asking: Asking) -> Json | None:
    """Why nothing can be done at a spot, or `None` if something can."""
    view, seat = asking.view, own_seat(asking.seat)
    refusal = svg.check_click(view, seat, ts.SheetKind(asking.detail("sheet")), asking.detail("spot"))
    return refused(refusal, view.pack, asking.language) if refusal else None


def preview(asking: Asking) -> Json:
    """What an action would do."""
    view = asking.view
    result = ts.preview(view, read_action(asking.detail("action")))
    facts = [
        fact for fact in result.facts if not isinstance(fact, NOT_LOGGED) or isinstance(fact, ts.ChoiceOwed)
    ]
    return {"points": result.points, "facts": display.facts(facts, language=asking.language, pack=view.pack)}


def hint(asking: Asking) -> Json:
    """The strongest bot's best ways to finish the step. The same moves in another order count once."""
    view, adviser = asking.view, bots.ExpertBot(0)  # Not the game's seed, which is secret.
    turns: dict[tuple[str, ...], bots.Advice] = {}
    for advice in sorted(adviser.rank(view) if view.legal_actions else (), key=lambda each: -each.value):
        turns.setdefault(tuple(sorted(action.code for action in advice.turn)), advice)
    return {"turns": [_advice(view, advice, asking.language) for advice in [*turns.values()][:MOST_SHOWN]]}


def review(asking: Asking) -> Json:
    """A player's turning points in a finished game and, for one's own seat, the costliest decisions."""
    record, player = asking.record, asking.player()
    if not record.state.is_over:
        raise Problem(409, "request", "A game is reviewed once it is over")
    mistakes = []
    for mistake in bots.review(record, player) if player == asking.seat else ():
        view = ts.view(record.branch(mistake.index).state, player)
        played, better = (_advice(view, each, asking.language) for each in (mistake.played, mistake.better))
        cost = mistake.cost if mistake.better.in_vp else None
        mistakes.append({"round": mistake.round, "cost": cost, "played": played, "better": better})
    swings = [swing for part in (record.earlier(), record) if part for swing in _swings(part, player)]
    largest = sorted(swings, key=lambda swing: -abs(swing["change"]))[:MOST_SHOWN]
    return {"swings": sorted(largest, key=lambda swing: swing["first"]), "mistakes": mistakes}


QUESTIONS: Mapping[str, Callable[[Asking], Json | None]] = {
    "scene": whole_scene,
    "summary": lambda asking: summary(asking.record.state, asking.language),
    "printed": printed,
    "sheets": sheets,
    "why": why_not,
    "preview": preview,
    "hint": hint,
    "review": review,
}
SLOW = ("hint", "review")  # These run a bot, so the server answers them in another process.


def read_action(text: str) -> ts.PlayerAction:
    """Decode a player's action. Any other kind is refused, so a page cannot send a roll or a grant."""
    try:
        return ts.from_json(text, ts.PlayerAction)
    except ts.DecodeError as error:
        raise Problem(400, "request", f"That is no player's action: {error}") from None


def _advice(view: ts.View, advice: bots.Advice, language: str) -> Json:
    """A turn's moves as offers, with its reasons. It has a value only if that is in VP."""
    reasons = [ts.describe(each, language=language, pack=view.pack) for each in advice.reasons[:MOST_SHOWN]]
    moves = []
    for action in advice.turn:
        moves.append(display.view(view, language=language)["actions"][view.legal_actions.index(action)])
        view = ts.preview(view, action).view
    return {"moves": moves, "value": advice.value if advice.in_vp else None, "reasons": reasons}


def _swings(record: ts.Record, seat: int) -> list[Json]:
    """How much each round changed a player's expected lead, or a solo player's expected score."""
    starts: dict[int, ts.GameState] = {}
    for state in record.states():
        if state.round:
            starts.setdefault(state.round, state)
    leads = []
    for state in (*starts.values(), record.state):
        expected = list(bots.project(ts.view(state, None)))
        own = expected.pop(seat)
        leads.append((state.round, own - max(expected, default=0)))
    return [
        {"first": first, "last": last if place == len(starts) else last - 1, "change": after - before}
        for place, ((first, before), (last, after)) in enumerate(pairwise(leads), 1)
        if after != before
    ]
