"""Tune the prices and constants of greedy play, by an evolution strategy.

Each deal is played twice, with every seat's numbers nudged one way and then the opposite way.
The difference between a seat's two scores tells which way was better.
"""

import attrs
import numpy as np

import twinscribe as ts
from twinscribe.bots import play_out, spending
from twinscribe.bots.fitted.prices import TunedPrices
from twinscribe.bots.greedy_play import greedy_action, sheet_worths
from twinscribe.bots.playouts import without_early_focus
from twinscribe.bots.valuation.style import Style

SHEET_NAMES = [f"{kind} {when}" for kind in ts.SheetKind for when in ("early", "late")]
NUDGES = {
    **dict.fromkeys(Style._fields, 0.3),
    **dict.fromkeys(("near", "patience", "later_war", "approach"), 0.15),
    **{str(asset): 0.4 for asset in ts.Asset if asset != "vp"},
    **{technology.id: 0.4 for technology in ts.standard_pack().technologies},
    **dict.fromkeys(("objectives", "far objectives"), 0.5),
    **dict.fromkeys(SHEET_NAMES, 0.12),
    "early": 0.25,
    "dice": 0.06,
}


class Hasty:
    """Greedy play at tuned prices, with no search. It leans to some sheets, and to those with focus dice."""

    def __init__(self, weights):
        self.weights = weights

    def choose(self, view):
        actions = without_early_focus(view, view.legal_actions)
        if plain := spending.obvious(view, actions):
            return plain
        me, factor = view.players[view.seat], self.weights.factor
        prices = TunedPrices(view, me, self.weights)
        if view.step != "sheet":
            return greedy_action(0, prices, actions)
        left, worths = prices.tariff.left, sheet_worths(0, prices, actions)
        for kind in worths:
            worths[kind] *= factor(f"{kind} early") ** left * factor(f"{kind} late") ** (1 - left)
            worths[kind] *= factor("dice") ** (len(me.sheet(kind).focus) * left)
        return ts.ChooseSheet(me.seat, max(worths, key=worths.get))


def scores(seed, players):
    state = play_out(ts.new_game(len(players), seed=seed), players)
    return np.array([ts.standing(state, seat).total for seat in range(len(players))])


def improve(weights, seeds, rate):
    """One generation: the better weights, and the mean score of its games."""
    sizes, now = np.array([*NUDGES.values()]), np.array([weights.tuning.get(name, 0.0) for name in NUDGES])

    def tuned(numbers):
        return attrs.evolve(weights, tuning=dict(zip(NUDGES, numbers.round(3).tolist(), strict=True)))

    slopes, means = [], []
    for seed in seeds:
        signs = np.random.default_rng(seed).choice([-1, 1], (4, len(sizes)))
        up, down = (scores(seed, [Hasty(tuned(now + way * sizes * s)) for s in signs]) for way in (1, -1))
        slopes.append((up - down) / 2 @ signs / 4)
        means.append((up + down).mean() / 2)
    # The pull towards 0 keeps a number that makes no difference from drifting.
    return tuned(now + rate * (sizes * np.mean(slopes, 0) - 0.03 * now)), np.mean(means)
