"""Fit `project` to games of GreedyBot, by ridge regression."""

import random

import numpy as np

import twinscribe as ts
from twinscribe.bots.projection import projected_terms

POWERS = 3  # Each term has a weight for 1, for the part of the game that is left, and for its square.
MOMENTS = 16  # How many are taken from each game.


def samples(weights, states):
    """Some moments of one game, each as its terms and the VP that were still to come."""
    rng = random.Random(len(states))
    steps = {}
    for state in states[:-1]:
        steps.setdefault(state.step_number, []).append(state)
    for step in rng.sample([*steps.values()], MOMENTS):
        state = rng.choice((step[0], rng.choice(step)))
        for me in state.players:
            certain, left, terms = projected_terms(state, me, weights)
            yield left, terms, ts.standing(states[-1], me.seat).total - certain


def fit(rows):
    powers = {name: 1 if name.startswith("has ") else POWERS for _, terms, _ in rows for name in terms}
    ends = dict(zip(powers, np.cumsum([*powers.values()]).tolist(), strict=True))
    x = np.zeros((len(rows), sum(powers.values())))
    for row, (left, terms, _) in zip(x, rows, strict=True):
        for name, term in terms.items():
            row[ends[name] - powers[name] : ends[name]] = [
                term * left**power for power in range(powers[name])
            ]
    # Moments of one game are alike, so a card's weight rests on few games and needs the stronger pull.
    ridge = [10_000 if count == 1 else 100 for count in powers.values() for _ in range(count)]
    found = np.linalg.solve(x.T @ x + np.diag(ridge), x.T @ [rest for _, _, rest in rows]).round(3).tolist()
    return {name: found[end - powers[name] : end] for name, end in sorted(ends.items())}
