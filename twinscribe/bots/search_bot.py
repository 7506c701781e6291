"""The bot that tries its options out before it picks one."""

from __future__ import annotations

from contextlib import suppress
from typing import Final, TypeAlias

from attrs import field, frozen

import twinscribe as ts
from twinscribe.bots import settling, spending
from twinscribe.bots.advice.ranking import Adviser
from twinscribe.bots.base import acting_player, as_budget, as_seed
from twinscribe.bots.greedy_play import greedy_action, sheet_worths
from twinscribe.bots.playouts import OutOfSteps, Playouts, can_wait, without_early_focus
from twinscribe.bots.valuation import sheets
from twinscribe.bots.valuation.position import Appraiser
from twinscribe.bots.valuation.prices import Prices

_WIDTH: Final = 3  # How many marks to try at each decision.
_GAP: Final = 3.5  # In resources: about how much one roll can flatter one sheet against another.

Option: TypeAlias = tuple[ts.PlayerAction, tuple[ts.PlayerAction, ...]]
"""A move, and the actions to do without for the rest of the step."""


@frozen
class SearchBot(Adviser):
    """Plays its best few options to the end of the step or round, and keeps the one that ends best.

    The same seed, budget and view give the same action, on a machine of any speed.

    Attributes:
        seed: Picks the dice that it imagines. They tell nothing of a game with the same seed.
        budget: The most actions of its own that it may try for one decision. With 0 it plays as `GreedyBot`.

    Raises:
        TypeError: If the seed is not a whole number.
        BadValue: If the budget is negative.
    """

    seed: int = field(default=0, converter=as_seed)
    budget: int = field(default=160, converter=as_budget)

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """The bot's move.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.
        """
        me, actions = acting_player(view), view.legal_actions
        if self.budget and len(actions) > 1:
            if isinstance(actions[0], ts.ChooseSheet):
                return ts.ChooseSheet(me.seat, self._best_sheet(view, Prices(view, me)))
            if view.step in ("card", "dice"):
                return self._best_move(view, Prices(view, me))
        return spending.obvious(view, actions) or greedy_action(self.seed, Prices(view, me), actions)

    def _appraiser(self, prices: Prices) -> Appraiser | None:
        return Appraiser(prices) if self.budget else None

    def _best_sheet(self, view: ts.View, prices: Prices) -> ts.SheetKind:
        """Play the round on each sheet under the same rolls, and drop those that fall behind."""
        guesses = sheet_worths(self.seed, prices, view.legal_actions)
        running = sorted(guesses, key=guesses.__getitem__, reverse=True)
        playouts = Playouts(self.seed, prices, view, self.budget, Appraiser(prices))
        totals = dict.fromkeys(running, 0.0)
        with suppress(OutOfSteps):
            states = {kind: playouts.before_roll(kind) for kind in running}
            for rolled, roll in enumerate(playouts.rolls(), 1):
                worths = {kind: playouts.after_roll(states[kind], roll).worth for kind in running}
                totals = {kind: totals[kind] + worth for kind, worth in worths.items()}
                running.sort(key=totals.__getitem__, reverse=True)
                behind = _GAP * prices.tariff.resource * (2 if rolled == 1 else 1) * rolled**0.5
                running = [kind for kind in running if totals[running[0]] - totals[kind] < behind]
                if len(running) == 1 or rolled * 10 >= self.budget:
                    break
        return running[0]

    def _best_move(self, view: ts.View, prices: Prices) -> ts.PlayerAction:
        """Play out GreedyBot's move, and then the best few that its line leaves out."""
        (best, _), *others = _options(view, prices)
        if others:
            playouts = Playouts(self.seed, prices, view, self.budget, Appraiser(prices))
            with suppress(OutOfSteps):
                most, line, _ = playouts.after_move(best)
                marked = {(type(action), action.spots) for action in line if action.spot}
                for action, withheld in others:
                    if withheld or (type(action), action.spots) not in marked:
                        worth = playouts.after_move(action, withheld).worth
                        if worth > most + 1e-9:
                            best, most = action, worth
        return best


def _options(view: ts.View, prices: Prices) -> list[Option]:
    """The moves that are worth trying, GreedyBot's first."""
    me, actions = prices.me, without_early_focus(view, view.legal_actions)
    if me.owed:
        return [(action, ()) for _, action in settling.ranked_settlements(prices, actions)[:_WIDTH]]
    first = spending.obvious(view, actions) or spending.spend(prices, actions)
    if isinstance(first, ts.UnlockUnit):
        return [(first, ())]
    if can_wait(first):
        return [(first, ()), (spending.spend(prices, [each for each in actions if each != first]), (first,))]
    marks, others = spending.sorted_out(actions)
    rest: list[ts.PlayerAction]
    if isinstance(first, ts.UnlockPlanet | ts.PayDock) and first in others:
        rest = [action for action in others if isinstance(action, ts.UnlockPlanet | ts.PayDock)]
    elif marks:
        assert me.active_sheet is not None
        by_spot: dict[tuple[type, ts.Spot | None], ts.PlayerAction] = {}
        for _, mark in spending.ranked_marks(prices, sheets.prospects(prices, me.active_sheet), marks):
            by_spot.setdefault((type(mark), mark.spot), mark)
        rest = [*by_spot.values()][:_WIDTH] + [each for each in others if isinstance(each, ts.UseAbility)]
    else:
        rest = [each for each in others if view.step == "dice" or not isinstance(each, ts.SpendTradeGood)]
    return [(action, ()) for action in dict.fromkeys([first, *rest])]
