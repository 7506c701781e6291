"""The data that a seat's page draws. It comes from that seat's view and facts, so it leaks no secret."""

from collections.abc import Sequence

import twinscribe as ts
from twinscribe import display

from .follower import Follower
from .levels import next_level
from .problems import Json, Shown


def scene(record: ts.Record, follower: Follower) -> Json:
    """`display.view` with the seat's pictures and log added, and without the marks that the pictures show."""
    seat = follower.seat
    view = ts.view(record.state, seat)
    shown = display.view(view, language=follower.language)
    is_drawing = any(isinstance(action, ts.DrawUnit) for action in view.legal_actions)
    return {
        **shown,
        **(_drawing(shown["actions"]) if is_drawing else {"drawing": None}),
        "players": [_player(view, player) for player in shown["players"]],
        "outlook": _outlook(view),
        "usable": (usable := _usable(view)),
        "would_waste": bool(usable) and _done_empties_pool(view),
        "next_level": next_level(view),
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
    return {**player, "sheets": sheets, **ending}


def _usable(view: ts.View) -> list[str]:
    """The seat's resources that it can still spend, at once or after a move such as unlocking a planet."""
    if not any(isinstance(action, ts.Done) for action in view.legal_actions):
        return []
    pool, payments = view.me.pool, set()
    for action in view.legal_actions:
        payments.add(payment := ts.payment_of(view, action))
        if not isinstance(payment, ts.Resource) and not isinstance(action, ts.SpendTradeGood):
            after = ts.preview(view, action).view
            payments |= {ts.payment_of(after, later) for later in after.legal_actions}
            if after.legal_actions:  # An ability may cost a resource.
                payments |= {word for word, count in pool.items() if after.me.pool[word] < count}
    return [word.value for word, count in pool.items() if count and word in payments]


def _done_empties_pool(view: ts.View) -> bool:
    """It usually does, but a player who has set a die aside keeps the pool until the die is rolled again."""
    return not any(ts.preview(view, ts.Done(view.me.seat)).view.me.pool.values())


def _drawing(offers: Sequence[Shown]) -> Json:
    """A unit may fit in hundreds of places. So it is sent as one offer, and the nodes of each place."""
    places = [offer for offer in offers if offer["spots"]]
    return {
        "drawing": {**places[0], "places": [" ".join(offer["spots"]) for offer in places]},
        "actions": [offer for offer in offers if not offer["spots"]],
        "spots": {kind.value: {} for kind in ts.SheetKind},
    }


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
