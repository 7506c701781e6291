"""The bot that plans for the rest of the game."""

from __future__ import annotations

from attrs import field, frozen

import twinscribe as ts
from twinscribe.bots.advice.ranking import Adviser
from twinscribe.bots.base import acting_player, as_budget, as_seed
from twinscribe.bots.fitted.prices import TunedPrices
from twinscribe.bots.fitted.value import Judge
from twinscribe.bots.fitted.weights import fitted
from twinscribe.bots.planning import Planner
from twinscribe.bots.valuation.prices import Prices


@frozen
class ExpertBot(Adviser):
    """The strongest bot. It tries its options out, and judges each by the final score that it promises.

    That judgement shares out the rounds that are left among the sheets, and was fitted by self-play.
    The same seed, budget and view give the same action, on a machine of any speed.

    Attributes:
        seed: Picks the dice that it imagines. They tell nothing of a game with the same seed.
        budget: The most actions of its own that it may try for one decision. Every 50 buy one more mark
            to try, and more rolls for a close choice of sheet. With 0 it tries nothing out.

    Raises:
        TypeError: If the seed is not a whole number.
        BadValue: If the budget is negative.
    """

    seed: int = field(default=0, converter=as_seed)
    budget: int = field(default=200, converter=as_budget)

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """The bot's move.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.
        """
        return Planner(self.seed, view, acting_player(view), self.budget, fitted()).choose()

    def _prices(self, view: ts.View, me: ts.Player) -> Prices:
        return TunedPrices(view, me, fitted())

    def _appraiser(self, prices: Prices) -> Judge | None:
        return Judge(prices.table, prices.me, fitted()) if self.budget else None
