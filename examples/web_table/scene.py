"""The data that a seat's page draws. It comes from that seat's view and facts, so it leaks no secret."""

import twinscribe as ts
from twinscribe import display

from .follower import Follower
from .problems import Json, Shown


def scene(record: ts.Record, follower: Follower) -> Json:
    """`display.view` with the seat's pictures and log added, and without the marks that the pictures show."""
    seat = follower.seat
    view = ts.view(record.state, seat)
    shown = display.view(view, language=follower.language)
    offers = list(zip(view.legal_actions, shown["actions"], strict=True))
    return {
        **shown,
        "players": [_player(view, player) for player in shown["players"]],
        "actions": [offer for action, offer in offers if not isinstance(action, ts.DrawUnit)],
        "drawing": _drawing([offer for action, offer in offers if isinstance(action, ts.DrawUnit)]),
        "outlook": _outlook(view),
        "can_undo": seat is not None and record.can_undo(seat),
        "pictures": follower.sheets(view),
        "log": follower.log(record),
    }


def _player(view: ts.View, player: Shown) -> Json:
    """A player, without their marks. The sources of points and the tie-break are sent only at the end."""
    sheets = {kind: {"layout": s["layout"], "points": s["points"]} for kind, s in player["sheets"].items()}
    ending: Json = {"votes": ts.standing(view, player["seat"]).votes} if view.is_over else {"scores": []}
    return {**player, "sheets": sheets, **ending}


def _drawing(offers: list[Shown]) -> Json | None:
    """A unit may fit in hundreds of places. So it is sent as one offer, and the nodes of each place."""
    return {**offers[0], "places": [" ".join(offer["spots"]) for offer in offers]} if offers else None


def _outlook(view: ts.View) -> dict[str, int]:
    """For each sheet that can be chosen, how many spots the card could mark. Each choice is simulated."""
    choices = [action for action in view.legal_actions if isinstance(action, ts.ChooseSheet)]
    if not choices:
        return {}
    guess, outlook = ts.sample_state(view, 0), {}  # The secrets in this state are made up.
    for choice in choices:
        state = ts.reduce(guess, choice)
        while state.step_number == view.step_number:
            state = ts.reduce(state, ts.default_action(state, state.to_act[0]))
        while state.players[choice.seat].owed and not _open_spots(state, choice.seat):
            state = ts.reduce(state, ts.default_action(state, choice.seat))  # A card's choice comes first.
        outlook[choice.sheet.value] = _open_spots(state, choice.seat)
    return outlook


def _open_spots(state: ts.GameState, seat: int) -> int:
    return len({spot for action in ts.legal_actions(state, seat) for spot in action.spots})
