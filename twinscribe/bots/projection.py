"""Each seat's expected final score."""

from typing import Final

import twinscribe as ts
from twinscribe.bots.fitted.features import Survey
from twinscribe.bots.fitted.value import holdings
from twinscribe.bots.fitted.weights import Weights, fitted
from twinscribe.bots.valuation.horizon import horizon
from twinscribe.bots.valuation.prices import Table
from twinscribe.bots.valuation.tariff import economy

# How far each sheet has come: a start on one opens more of it, and in the end uses it up.
_PROGRESS: Final = (
    ts.Measure.SYSTEMS_EXPLORED,
    ts.Measure.SYSTEMS_CLAIMED,
    ts.Measure.PLANETS_UNLOCKED,
    ts.Measure.ICONS_DEVELOPED,
    ts.Measure.LINES_COMPLETED,
    ts.Measure.CELLS_DESTROYED,
    ts.Measure.CELLS_CLAIMED,
    ts.Measure.UNITS,
)


def project(view: ts.View | ts.GameState) -> tuple[float, ...]:
    """Each seat's expected final score, if everyone plays on about as well as `GreedyBot`.

    Args:
        view: Any seat's view or a spectator's, at any point of a game. A whole state will do too.

    Returns:
        The scores by seat. Once the game is over, they are the final totals.

    Raises:
        TypeError: For anything but a view or a state.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe.bots import project
        >>> scores = project(ts.view(ts.new_game(3, seed=1), None))
        >>> [60 < score < 90 for score in scores]
        [True, True, True]
    """
    if not isinstance(view, ts.View | ts.GameState):
        raise TypeError(f"Expected a View or a GameState, not {type(view).__name__}")
    if view.is_over:
        return tuple(float(ts.standing(view, player.seat).total) for player in view.players)
    weights, scores = fitted(), []
    for player in view.players:
        score, left, terms = projected_terms(view, player, weights)
        for name, term in terms.items():
            for power, weight in enumerate(weights.projection.get(name, ())):
                score += weight * term * left**power
        scores.append(score)
    return tuple(scores)


def projected_terms(table: Table, me: ts.Player, weights: Weights) -> tuple[float, float, dict[str, float]]:
    """The VP that are certain, the part of the game that is left, and what the rest depends on.

    Every term is in the pack's own VP, so that the weights carry over to another pack.
    """
    scale, ahead = economy(table.pack), horizon(table.pack, table.revealed)
    terms = Survey(table, me, weights).terms(me)
    certain = terms.pop("certain") + sum(award.points for award in me.awards)
    card, dice = sum(scale.card), sum(scale.black)
    due = 0.0  # The resources that this round has yet to hand out.
    if isinstance(table.event, ts.StrategyEvent) and table.dice is None:
        due = dice if table.step != "sheet" and me.active_sheet else card + dice
    left = min(ahead.rounds / scale.rounds, 1.0)
    rounds = (ahead.rounds + due / (card + dice)) * scale.resource
    terms |= {
        "resources": scale.resource * (ahead.rounds * (card + dice) + due),
        "pool": scale.resource * (sum(me.pool.values()) + len(me.owed)),
        "wars": scale.resource * len(ahead.wars),
        "wars against the AI": scale.resource * len(ahead.wars) * (table.ai is not None) / len(table.players),
        "no faction": rounds * (me.faction is None),
        "score": certain * left,
    }
    for sheet in me.sheets:
        terms[f"{sheet.kind} dice"] = len(sheet.focus) * rounds
    for measure in _PROGRESS:
        terms[measure.value] = ts.measure(me, measure) * scale.resource * min(ahead.rounds / 3, 1.0)
    return certain, left, terms | {f"has {name}": rounds for name in holdings(me)}
