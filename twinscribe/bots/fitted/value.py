"""ExpertBot's judgement of a position: a linear model and a small neural network, over the same features."""

from math import tanh
from operator import mul
from typing import Final

import twinscribe as ts
from twinscribe.bots.fitted.features import Survey
from twinscribe.bots.fitted.weights import Weights
from twinscribe.bots.valuation.prices import Table
from twinscribe.bots.valuation.wars import fronts

_SPITE: Final = 0.5  # What a VP that the rivals lose counts for. They may yet make up for it.


class Judge(Survey):
    """Values what one player may have become by the end of this step."""

    def __init__(self, table: Table, me: ts.Player, weights: Weights) -> None:
        super().__init__(table, me, weights)
        left = self._rates.left
        self._weights = {name: end + more * left for name, (end, more) in weights.linear.items()}

    def worth(self, me: ts.Player, *, dice_to_come: bool = False) -> float:
        """The final score that a position promises, and a little for the wars that rivals will lose."""
        weights, features = self._fitted, [*self.features(me, dice_to_come=dice_to_come).values()]
        worth: float = sum(map(mul, self._weights.values(), features))
        features[0] = 1.0  # In place of the certain VP, which the network does not need, comes its bias.
        worth += sum([out * tanh(sum(map(mul, unit, features))) for out, unit in weights.hidden])
        worth += self._rates.left * sum([weights.cards.get(name, 0.0) for name in holdings(me)])
        return worth + _SPITE * self._denied(me)

    def _denied(self, me: ts.Player) -> float:
        """What the player's strength takes from the average rival."""
        sides = fronts(self._prices.carried_to(self._prices.table, me))
        return sum([side.worth() * self._rivalry[number % 2] for number, side in sides.items()])


def holdings(me: ts.Player) -> list[str]:
    """The names under which `Weights.cards` knows a player's cards and layouts."""
    return [card.id for card in me.cards] + [sheet.layout.id for sheet in me.sheets]
