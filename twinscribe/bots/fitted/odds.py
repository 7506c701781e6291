"""How likely a player is to meet an objective by the end of the game."""

from collections.abc import Sequence
from math import exp

from twinscribe.bots.fitted.weights import Weights
from twinscribe.bots.valuation.pace import PACE
from twinscribe.bots.valuation.prices import NEVER


def terms(gaps: Sequence[tuple[str, float]], rounds: float) -> list[tuple[str, float]]:
    """What the chance depends on. Each gap counts once as any measure's, and once as its own."""
    found = [("constant", 1.0), ("rounds", rounds / 10), ("gaps", len(gaps) / (rounds + 0.5))]
    for measure, gap in gaps:
        effort = gap / PACE[measure] / (rounds + 0.5) ** 0.5
        found += [("effort", effort), (measure, effort)]
    return found


def chance(weights: Weights, gaps: Sequence[tuple[str, float]], rounds: float) -> float:
    """The chance of closing all the gaps, with so many Strategy rounds left."""
    if not gaps:
        return 1.0
    if max([gap for _, gap in gaps]) > NEVER / 2:  # The fit has seen no such gap, even a little narrowed.
        return 0.0
    odds = sum([weights.odds.get(name, 0.0) * term for name, term in terms(gaps, rounds)])
    return 1 / (1 + exp(min(-odds, 50.0)))
