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
        "usable": _usable(view),
        "owed_card": _owed_card(view),
        "can_undo": seat is not None and record.can_undo(seat),
        "pictures": follower.sheets(view),
        "log": follower.log(record),
    }


def summary(state: ts.GameState, language: str) -> Json:
    """What the start page says of a game."""
    return {
        "language": language,
        "names": ts.shown_names(state, language=language)[: len(state.players)],
        "round": state.round,
        "rounds": len(state.pack.deck),
        "is_over": state.is_over,
    }


def _player(view: ts.View, player: Shown) -> Json:
    """A player, without their marks. The sources of points and the tie-break are sent only at the end."""
    sheets = {kind: {"layout": s["layout"], "points": s["points"]} for kind, s in player["sheets"].items()}
    ending: Json = {"votes": ts.standing(view, player["seat"]).votes} if view.is_over else {"scores": []}
    neighbours = dict(zip(("left", "right"), view.neighbours(player["seat"]), strict=True))
    return {**player, "sheets": sheets, "neighbours": neighbours, **ending}


def _owed_card(view: ts.View) -> str | None:
    """The card that gave the choice which the seat must settle now."""
    source = view.me.owed[0].source if view.legal_actions and view.me.owed else None
    return source.id if source and any(card.id == source.id for card in view.pack.cards) else None


def _usable(view: ts.View) -> list[str]:
    """The seat's resources that it can still spend, at once or after a move such as unlocking a planet."""
    if not any(isinstance(action, ts.Done) for action in view.legal_actions):
        return []
    payments = {getattr(action, "pay", None) for action in view.legal_actions}
    for action in view.legal_actions:
        if getattr(action, "pay", None) in view.me.pool or isinstance(action, ts.Done | ts.SpendTradeGood):
            continue
        after = ts.view(ts.reduce(ts.sample_state(view, 0), action), view.seat)
        payments |= {getattr(later, "pay", None) for later in after.legal_actions}
        payments |= {word for word, count in view.me.pool.items() if after.me.pool[word] < count}
    return [word.value for word, count in view.me.pool.items() if count and word in payments]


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
