"""Fit the weights of SearchBot's appraisal to solo games: `python -m tests.benchmarks.bot_weights [DEALS]`.

Each deal is played several times by GreedyBot with some rounds disturbed, so that positions differ by play
and not by luck. Least-squares temporal differences then relate those differences to the VP that followed.
"""

import random
import sys
from collections import Counter

import numpy as np

import twinscribe as ts
from twinscribe.bots import GreedyBot
from twinscribe.bots.valuation.position import Appraiser
from twinscribe.bots.valuation.prices import Prices

PLAYS = 5
TRACE = 0.85
PRIOR, RIDGE, SMOOTHING = 0.7, 30, 60


def appraise(state):
    """The VP that are certain, and each other term's share in a game's start and in its end."""
    me = state.players[0]
    prices = Prices(state, me)
    appraiser, left = Appraiser(prices), prices.tariff.left
    terms = Counter(appraiser.terms(me))
    for kind in ts.SheetKind:
        terms.update(appraiser.sheet_terms(me, kind))
    certain = sum(award.points for award in me.awards) + terms.pop("certain")
    return certain, {name: (term * left, term * (1 - left)) for name, term in terms.items()}


def play(deal, rng):
    """The appraisal after each Strategy round and at the end, each with whether the round was disturbed."""
    state = ts.new_game(1, seed=deal, difficulty=("normal", "hard")[deal % 2])
    bot, rounds, disturbed, careless = GreedyBot(rng.randrange(10**6)), [], False, False
    while not state.is_over:
        view = ts.view(state, 0)
        action = bot.choose(view)
        if state.step == "sheet":
            disturbed = rng.random() < (0.6 if state.round < 3 else 0.2)
            careless = disturbed and rng.random() < 0.5
            if disturbed and (not careless or rng.random() < 0.4):
                action = rng.choice(view.legal_actions)
        elif careless and state.step in ("card", "dice") and rng.random() < 0.35:
            busy = [each for each in view.legal_actions if not isinstance(each, ts.Done)] or [action]
            action = ts.Done(0) if isinstance(action, ts.SpendTradeGood) else rng.choice(busy)
        if state.step == "dice" and isinstance(action, ts.Done):
            rounds.append((*appraise(state), disturbed))
        state = ts.reduce(state, action)
    return [*rounds, (ts.standings(state)[0].total, {}, False)]


def fit(deals):
    names = list(deals[0][0][0][1])
    size = 2 * len(names)
    matrix = RIDGE * np.eye(size) + SMOOTHING * np.kron(np.eye(len(names)), [[1, -1], [-1, 1]])
    vector = np.full(size, RIDGE * PRIOR)
    for plays in deals:
        traces = np.zeros((len(plays), size))
        moments = list(zip(*plays, strict=True))
        scores = np.array([[score for score, _, _ in moment] for moment in moments], float)
        terms = np.array([[np.ravel([t.get(n, (0, 0)) for n in names]) for _, t, _ in m] for m in moments])
        for now, following in enumerate(moments[1:]):
            kept = np.array([not disturbed for _, _, disturbed in following])
            traces = (TRACE * traces + terms[now] - terms[now].mean(0)) * kept[:, None]
            if kept.sum() > 1:
                drop, gain = (terms[now] - terms[now + 1])[kept], (scores[now + 1] - scores[now])[kept]
                matrix += traces[kept].T @ (drop - drop.mean(0))
                vector += traces[kept].T @ (gain - gain.mean())
    return dict(zip(names, np.linalg.solve(matrix, vector).reshape(-1, 2), strict=True))


if __name__ == "__main__":
    count, chance = int(sys.argv[1]) if sys.argv[1:] else 260, random.Random(0)
    games = [[play(deal, chance) for _ in range(PLAYS)] for deal in range(10_000, 10_000 + count)]
    for term, (start, end) in fit(games).items():
        print(f'"{term}": ({start:.2f}, {end:.2f}),')
