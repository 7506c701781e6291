"""GreedyBot's prices, corrected by what self-play has shown."""

from functools import lru_cache

import twinscribe as ts
from twinscribe.bots.fitted.odds import chance
from twinscribe.bots.fitted.weights import Weights
from twinscribe.bots.valuation.pace import BURST, PACE
from twinscribe.bots.valuation.prices import Prices, Table, open_objectives
from twinscribe.bots.valuation.tariff import mean


class TunedPrices(Prices):
    """One player's prices at one moment, as ExpertBot sees them."""

    def __init__(self, table: Table, me: ts.Player, weights: Weights) -> None:
        self.weights, self.style = weights, weights.style
        super().__init__(table, me)

    def technology(self, technology: ts.Technology) -> float:
        counted = self.bonus["technologies"]
        return (super().technology(technology) - counted) * self.weights.factor(technology.id) + counted

    def faction(self, faction: ts.Faction) -> float:
        """Self-play's result for a faction that it has seen, and for any other a cautious guess."""
        guess = super().faction(faction) - mean(map(self.tariff.card, self.pack.factions))
        return self.weights.factions.get(faction.id, 0.4 * guess)

    def _price_objectives(self) -> None:
        """A measure is worth what a round's progress in it adds to the chance of the objective."""
        weights, rounds = self.weights, self.ahead.rounds
        eager, steady = weights.factor("objectives"), 0.3 * weights.factor("far objectives")
        for points, gaps, _ in open_objectives(self.table, self.me):
            before = chance(weights, gaps, rounds)
            for place, (measure, gap) in enumerate(gaps):
                step = min(gap, max(BURST * PACE[measure], 1.0))
                rest = [*gaps[:place], *gaps[place + 1 :], *([(measure, gap - step)] if gap > step else [])]
                after = chance(weights, rest, rounds)
                self.bonus[measure] += points * (eager * (after - before) / step + steady * after / gap)

    def _price_assets(self) -> None:
        super()._price_assets()
        for asset, factor in _factors(self.weights, self.tariff.left):
            self.assets[asset] *= factor


@lru_cache(maxsize=256)
def _factors(weights: Weights, left: float) -> list[tuple[str, float]]:
    """The correction to each asset's price. It fades as the game ends, when worths are plain to see."""
    early = weights.factor("early") ** left
    return [(asset, early * weights.factor(asset) ** left**0.5) for asset in ts.Asset if asset != "vp"]


class ListPrices(TunedPrices):
    """Tuned prices that are the same for every player, so that what a sheet offers can be remembered."""

    def _price_objectives(self) -> None:
        self.bonus.clear()

    def _price_assets(self) -> None:
        self.assets.update(self.tariff.assets)
        for asset, factor in _factors(self.weights, self.tariff.left):
            self.assets[asset] *= factor
