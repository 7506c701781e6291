"""A seat's whole screen, ready drawn and in English, for simple clients. The page uses `scene` instead.

Clients rely on these keys. It is made from the seat's view and facts, so it holds no secret.
"""

import json
from collections.abc import Sequence
from itertools import takewhile

import twinscribe as ts
from twinscribe import svg

from .follower import Follower
from .problems import Json

PROMPTS = {
    ts.Step.DRAFT: "Choose your faction",
    ts.Step.SHEET: "Choose a sheet for this round",
    ts.Step.CARD: "Spend the card",
    ts.Step.DICE: "Spend the dice",
    ts.Step.BALLOT: "Cast your ballot",
}


def screen(record: ts.Record, follower: Follower) -> Json:
    seat = follower.seat
    view = ts.view(record.state, seat)
    me = None if seat is None else view.players[seat]
    log = follower.log(record)
    return {
        "seat": seat,
        "names": [player.name for player in view.players],
        "step": view.step_number,
        "round": f"Round {view.round} of {len(view.pack.deck)}" if view.round else "Setup",
        "prompt": _prompt(view, me),
        "source": f"From {me.owed[0].source}" if me and me.owed and view.legal_actions else "",
        "actions": [_offer(view, action) for action in view.legal_actions],
        "canUndo": seat is not None and record.can_undo(seat),
        "activeSheet": me and me.active_sheet,
        "holdings": _holdings(view, me) if me else [],
        "drawing": _drawing(me) if me else None,
        "agenda": svg.card(view.agenda) if view.agenda and view.step is ts.Step.BALLOT else None,
        "table": svg.table(view),
        "own": {"sheets": follower.sheets(view), "cards": _cards(me)} if me else None,
        "news": _news(record.facts(seat), seat),
        "log": [{"text": line["text"], "isHeading": line["kind"] == "EventRevealed"} for line in log],
        "standings": [_standing(each) for each in ts.standings(view)] if view.is_over else None,
    }


def player_area(view: ts.View, seat: int) -> Json:
    """A player's sheets and cards, as the view's seat may see them."""
    sheets = {kind: svg.sheet(view, seat, kind) for kind in ts.SheetKind}
    return {"sheets": sheets, "cards": _cards(view.players[seat])}


def _cards(player: ts.Player) -> list[str]:
    return [svg.card(card) for card in player.cards if not isinstance(card, ts.Technology)]


def _prompt(view: ts.View, me: ts.Player | None) -> str:
    if view.is_over:
        return "The game is over"
    if me is None or not view.legal_actions:
        return "Waiting for " + ", ".join(ts.shown_names(view)[seat] for seat in view.to_act)
    if me.owed:
        owed = str(me.owed[0])
        return owed[0].upper() + owed[1:]
    return PROMPTS[view.step]


def _offer(view: ts.View, action: ts.PlayerAction) -> Json:
    """A legal action, to be sent back as it is, with the spots or the button that stand for it."""
    offer = {"action": json.loads(ts.to_json(action)), "label": action.label}
    offer |= {"sheet": ts.sheet_of(view, action), "spots": svg.spot_ids(view, action)}
    if isinstance(action, ts.ChooseFaction):
        faction = view.pack.card(action.faction)
        offer |= {"card": svg.card(faction), "label": f"Play as {faction.name}"}
    if isinstance(action, ts.UseAbility):
        offer["hint"] = view.pack.card(action.card).text
    return offer


def _holdings(view: ts.View, me: ts.Player) -> list[Json]:
    """What there is to spend. While sheets are being chosen, that is what the card will give."""
    pool: list[tuple[str, int]] = list(me.pool.items())
    if view.step is ts.Step.SHEET and isinstance(view.event, ts.StrategyEvent):
        pool = [(resource, view.event.resources.count(resource)) for resource in ts.Resource]
    return [{"word": word, "count": count} for word, count in (*pool, *me.assets.items()) if count]


def _drawing(me: ts.Player) -> Json | None:
    if not me.owed or not isinstance(owed := me.owed[0], ts.OwedUnit):
        return None
    return {"unit": owed.unit, "shape": me.warfare.layout.track(owed.unit).shape}


def _news(facts: Sequence[ts.Fact], seat: int | None) -> list[str]:
    """What is easy to miss since the seat last finished a step. A whole war can pass without a click."""
    if seat is None:
        return []
    recent = takewhile(lambda f: not (isinstance(f, ts.PlayerFinished) and f.seat == seat), reversed(facts))
    return [
        str(fact)
        for fact in reversed(list(recent))
        if isinstance(fact, ts.CouncilResolved | ts.ObjectiveMet)
        or (isinstance(fact, ts.WarResolved | ts.RelicDrawn) and fact.seat == seat)
    ]


def _standing(standing: ts.Standing) -> Json:
    keys = ("rank", "name", "total", "votes")
    row = {key: getattr(standing, key) for key in keys}
    return row | {"subtotals": dict(standing.subtotals), "isWinner": standing.is_winner}
