"""Fit the chance of meeting an objective, by logistic regression on finished games."""

import numpy as np

import twinscribe as ts
from twinscribe.bots.fitted.odds import terms
from twinscribe.bots.valuation.horizon import horizon
from twinscribe.bots.valuation.prices import gaps_to

NAMES = ["constant", "rounds", "gaps", "effort", *map(str, ts.Measure)]
SOFTEST = -0.05  # The least that any measure's effort may count against the odds.
RIDGE = np.diag([0.1] * 4 + [30.0] * len(ts.Measure))


def samples(states):
    """Each open objective after each Strategy round of one game, and whether it was met in the end."""
    last = states[-1]
    for state in {state.round: state for state in states if state.step == "dice"}.values():
        rounds = horizon(state.pack, state.revealed).rounds
        for me in state.players:
            for objective in state.objectives:
                if objective.id not in me.objectives and (gaps := gaps_to(state, me, objective.condition)):
                    row = np.zeros(len(NAMES) + 1, np.float32)
                    for name, term in terms(gaps, rounds):
                        row[NAMES.index(name)] += term
                    row[-1] = objective.id in last.players[me.seat].objectives
                    yield row


def fit(rows):
    rows = np.array(rows, float)
    x, met, weights = rows[:, :-1], rows[:, -1], np.zeros(len(NAMES))
    pinned, limit = np.zeros(len(NAMES)), np.zeros(len(NAMES))
    for turn in range(20):  # Newton's method.
        chance = 1 / (1 + np.exp(-np.clip(x @ weights, -30, 30)))
        if turn > 5:  # A wider gap must never look better, so a measure that says so is held at the limit.
            limit[4:] = SOFTEST - weights[3]
            pinned[4:] += 1e7 * (weights[4:] > limit[4:] + 1e-3)
        curvature = (x.T * (chance * (1 - chance))) @ x + RIDGE + np.diag(pinned)
        slope = x.T @ (met - chance) - RIDGE @ weights - pinned * (weights - limit)
        weights += np.linalg.solve(curvature, slope)
    return {name: weight for name, weight in zip(NAMES, weights.round(3).tolist(), strict=True) if weight}
