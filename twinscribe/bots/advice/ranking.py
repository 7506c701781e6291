"""`rank`, which the greedy, search and expert bots share."""

from collections.abc import Sequence
from typing import Final

from attrs import evolve

import twinscribe as ts
from twinscribe.base.messages import say
from twinscribe.bots.advice.at_once import AtOnce
from twinscribe.bots.advice.played_out import PlayedOut
from twinscribe.bots.advice.values import Advice, Reason
from twinscribe.bots.base import acting_player
from twinscribe.bots.valuation.position import Appraiser
from twinscribe.bots.valuation.prices import Prices

_NOTHING: Final = Reason(0.0, say("The bot sees no gain in the move itself."))


class Adviser:
    """A bot that can say what every move is worth, and why."""

    __slots__ = ()
    seed: int

    def choose(self, view: ts.View) -> ts.PlayerAction:
        raise NotImplementedError

    def rank(self, view: ts.View) -> tuple[Advice, ...]:
        """Every legal action with its worth in VP and its reasons, best first.

        The first is `choose(view)`. The bot stands by that choice, so no other action gets a higher value.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One `Advice` for each of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.

        Examples:
            >>> import twinscribe as ts
            >>> from twinscribe.bots import GreedyBot
            >>> state = ts.new_game(1, seed=1)
            >>> while state.step != "sheet":
            ...     state = ts.reduce(state, ts.default_action(state, 0))
            >>> best = GreedyBot().rank(ts.view(state, 0))[0]
            >>> print(best.action)
            sheet warfare
            >>> print(best.reasons[0])
            Offers a cruiser (2 marks).
        """
        choice = self.choose(view)
        return self._advise(view, choice, [action for action in view.legal_actions if action != choice])

    def _prices(self, view: ts.View, me: ts.Player) -> Prices:
        return Prices(view, me)

    def _appraiser(self, prices: Prices) -> Appraiser | None:
        """What judges the ends of its playouts, or `None` for a bot that makes none."""
        return None

    def _advise(
        self,
        view: ts.View,
        choice: ts.PlayerAction,
        others: Sequence[ts.PlayerAction],
        reached: ts.Player | None = None,
    ) -> tuple[Advice, ...]:
        """The advice on the bot's choice, and then on some other actions.

        `reached` is how a player who made one of those others really ended the step.
        """
        prices = self._prices(view, acting_player(view))
        first, *rest = map(AtOnce(self.seed, view, prices).advice, (choice, *others))
        # Only the steps of a Strategy round are played out. The other decisions are made at once.
        if view.step in ("sheet", "card", "dice") and (appraiser := self._appraiser(prices)):
            played = PlayedOut(self.seed, view, prices, appraiser)
            first, rest = played.advice(first), [played.advice(each, reached) for each in rest]
        elif rest:
            first = _going_first(view, first, max(rest, key=lambda advice: advice.value))
        rest.sort(key=lambda advice: -advice.value)
        return tuple(
            Advice(each.action, min(each.value, first.value), each.reasons or (_NOTHING,))
            for each in (first, *rest)
        )


def _going_first(view: ts.View, choice: Advice, richest: Advice) -> Advice:
    """Greedy play makes some moves before richer ones that can wait. Such a move is worth as much."""
    if (
        richest.value <= choice.value
        or view.step not in ("card", "dice")
        or isinstance(choice.action, ts.Done)
    ):
        return choice
    after = ts.reduce(ts.sample_state(view, 0, chance="manual"), choice.action)
    if ts.check(after, richest.action):
        return choice
    waits = Reason(
        richest.value - choice.value, say("Leaves this for afterwards: {move}.", move=richest.action)
    )
    return evolve(choice, value=richest.value, reasons=(*choice.reasons, waits))
