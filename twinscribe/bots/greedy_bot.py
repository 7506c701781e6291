"""The bot that judges each action once, and never looks ahead."""

from __future__ import annotations

from attrs import field, frozen

import twinscribe as ts
from twinscribe.bots.advice.ranking import Adviser
from twinscribe.bots.base import acting_player, as_seed
from twinscribe.bots.greedy_play import greedy_action, on_offer
from twinscribe.bots.spending import obvious
from twinscribe.bots.valuation.prices import Prices


def _sheet_or_none(name: ts.SheetKindLike | None) -> ts.SheetKind | None:
    return None if name is None else ts.SheetKind(name)


@frozen
class GreedyBot(Adviser):
    """Quick and sensible: it prices every asset from the pack's data, and takes what brings most.

    The same seed and view give the same action.

    Attributes:
        seed: Settles close calls between sheets, so that equal seats do not play equal games.
        only_sheet: If set, the sheet that it picks in every Strategy round, unless a card forbids it.

    Raises:
        TypeError: If the seed is not a whole number.
        UnknownName: If there is no such sheet.
    """

    seed: int = field(default=0, converter=as_seed)
    only_sheet: ts.SheetKind | None = field(default=None, converter=_sheet_or_none, kw_only=True)

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """The bot's move.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.
        """
        me = acting_player(view)
        actions = view.legal_actions
        if self.only_sheet and self.only_sheet in on_offer(actions):
            return ts.ChooseSheet(me.seat, self.only_sheet)
        return obvious(view, actions) or greedy_action(self.seed, Prices(view, me), actions)
