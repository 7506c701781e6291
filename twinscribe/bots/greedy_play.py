"""Any decision, made with no look ahead. The other bots fall back on it where they do not search."""

from collections.abc import Sequence

import twinscribe as ts
from twinscribe.bots import settling, spending
from twinscribe.bots.base import number
from twinscribe.bots.valuation import ballots, sheets
from twinscribe.bots.valuation.prices import Prices


def greedy_action(seed: int, prices: Prices, actions: Sequence[ts.PlayerAction]) -> ts.PlayerAction:
    """The action that is worth most at some prices."""
    table, me = prices.table, prices.me
    if me.owed:
        return settling.settle(prices, actions)
    match actions[0]:
        case ts.ChooseSheet():
            worths = sheet_worths(seed, prices, actions)
            return ts.ChooseSheet(me.seat, max(worths, key=worths.__getitem__))
        case ts.Vote():
            return max(
                (each for each in actions if isinstance(each, ts.Vote)), key=ballots.Stakes(prices).worth
            )
        case ts.ChooseFaction():
            hand = {each.faction for each in actions if isinstance(each, ts.ChooseFaction)}
            factions = [faction for faction in table.pack.factions if faction.id in hand]
            return ts.ChooseFaction(me.seat, max(factions, key=prices.faction).id)
        case _:
            return spending.spend(prices, actions)


def on_offer(actions: Sequence[ts.PlayerAction]) -> list[ts.SheetKind]:
    """The sheets that may be chosen, since a card can forbid one."""
    return [action.sheet for action in actions if isinstance(action, ts.ChooseSheet)]


def sheet_worths(seed: int, prices: Prices, actions: Sequence[ts.PlayerAction]) -> dict[ts.SheetKind, float]:
    """What this round is likely to bring on each sheet on offer, blurred by up to 5%."""
    event = prices.table.event
    assert isinstance(event, ts.StrategyEvent)
    blur = number(seed, prices.me.seat, prices.table.round).to_bytes(8)
    return {
        kind: sheets.round_worth(prices, kind, event.resources) * (1 + 0.05 * byte / 255)
        for kind, byte in zip(ts.SheetKind, blur, strict=False)
        if kind in on_offer(actions)
    }
