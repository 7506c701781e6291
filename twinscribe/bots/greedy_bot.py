"""The bot that judges each action once, and never looks ahead."""

from collections.abc import Sequence

from attrs import field, frozen

import twinscribe as ts
from twinscribe.bots import spending
from twinscribe.bots.base import acting_player, as_seed, number
from twinscribe.bots.valuation import ballots, sheets
from twinscribe.bots.valuation.prices import Prices, Table


def _sheet_or_none(name: ts.SheetKind | str | None) -> ts.SheetKind | None:
    return None if name is None else ts.SheetKind(name)


@frozen
class GreedyBot:
    """Quick and sensible: it prices every asset from the pack's data, and takes what brings most.

    The same seed and view give the same action.

    Attributes:
        seed: Settles close calls between sheets, so that equal seats do not play equal games.
        only_sheet: If set, the sheet that it picks in every Strategy round.
    """

    seed: int = field(default=0, converter=as_seed)
    only_sheet: ts.SheetKind | None = field(default=None, converter=_sheet_or_none, kw_only=True)

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """One of the view's legal actions.

        Raises:
            BadValue: If the view has none.
        """
        me = acting_player(view)
        if self.only_sheet and isinstance(view.legal_actions[0], ts.ChooseSheet):
            return ts.ChooseSheet(me.seat, self.only_sheet)
        return greedy_action(self.seed, view, me, view.legal_actions)


def greedy_action(
    seed: int, table: Table, me: ts.Player, actions: Sequence[ts.PlayerAction]
) -> ts.PlayerAction:
    if plain := spending.obvious(table, actions):
        return plain
    prices = Prices(table, me)
    if me.owed:
        return spending.settle(prices, actions)
    match actions[0]:
        case ts.ChooseSheet():
            worths = sheet_worths(seed, prices)
            return ts.ChooseSheet(me.seat, max(worths, key=worths.__getitem__))
        case ts.Vote():
            return ballots.best_ballot(prices, [each for each in actions if isinstance(each, ts.Vote)])
        case ts.ChooseFaction():
            hand = {each.faction for each in actions if isinstance(each, ts.ChooseFaction)}
            factions = [faction for faction in table.pack.factions if faction.id in hand]
            return ts.ChooseFaction(me.seat, max(factions, key=prices.tariff.card))
        case _:
            return spending.spend(prices, actions)


def sheet_worths(seed: int, prices: Prices) -> dict[ts.SheetKind, float]:
    """What this round is likely to bring on each sheet, blurred by up to 5%."""
    event = prices.table.event
    assert isinstance(event, ts.StrategyEvent)
    blur = number(seed, prices.me.seat, prices.table.round).to_bytes(8)
    return {
        kind: sheets.round_worth(prices, kind, event.resources) * (1 + 0.05 * byte / 255)
        for kind, byte in zip(ts.SheetKind, blur, strict=False)
    }
