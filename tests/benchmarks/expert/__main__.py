"""Fit ExpertBot and `project` from nothing, by self-play on the standard pack. It takes about 30 CPU-minutes.

python -m tests.benchmarks.expert twinscribe/bots/fitted/weights.json
"""

import argparse
import json
from itertools import count, islice
from pathlib import Path

import attrs
import numpy as np

import twinscribe as ts
from twinscribe.bots import GreedyBot, play_out
from twinscribe.bots.fitted.weights import Weights

from . import odds, projection, tuning, value

BUDGET = 40  # Enough to compare the sheets, and spending an asset with keeping it, but to try no other mark.
KEPT = 4000  # How many of the latest careers each fit learns from.


def states_of(bot, seed, players=4):
    return play_out(ts.Record.start(players, seed=seed), [bot] * players).states()


def with_odds(weights, games):
    return attrs.evolve(weights, odds=odds.fit([row for states in games for row in odds.samples(states)]))


def tune(weights, seeds, generations):
    for generation in range(generations):
        if generation in (0, 10):
            bot = tuning.Hasty(weights) if generation else GreedyBot()
            weights = with_odds(weights, [states_of(bot, seed) for seed in seeds(120)])
        weights, score = tuning.improve(weights, seeds(50), rate=0.6 / (1 + generation / 8))
        print(f"Tuning {generation + 1} of {generations}: {score:.1f} VP", flush=True)
    return weights


def learn(weights, seeds, generations):
    """The first games are many, and quick because there is no judge to search with yet."""
    rng, careers, model = np.random.default_rng(0), [], None
    for generation in range(generations):
        games = [value.play(weights, seed, BUDGET) for seed in seeds(160 if model else 800)]
        fresh = [career for played, _ in games for career in played]
        careers = (careers + fresh)[-KEPT:]
        model = model or value.Model(careers, rng)
        model.fit(careers, rng, sweeps=3 if generation else 8)
        weights = model.into(weights, careers)
        if generation == 2:
            weights = with_odds(weights, [states for _, states in games])
        score = np.mean([career.score for career in fresh])
        print(f"Self-play {generation + 1} of {generations}: {score:.1f} VP", flush=True)
    return weights


def with_projection(weights, seeds):
    games = (states_of(GreedyBot(seed), seed, (4, 2, 4, 1, 4, 3, 4, 6, 2, 1)[seed % 10]) for seed in seeds)
    rows = [row for states in games for row in projection.samples(weights, states)]
    return attrs.evolve(weights, projection=projection.fit(rows))


def as_text(weights):
    """JSON with a line for each part."""
    parts = [f'"{name}": {json.dumps(part)}' for name, part in attrs.asdict(weights).items()]
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path, help="the file to write")
    parser.add_argument("--scale", type=float, default=1.0, help="play so many times the usual games")
    parser.add_argument("--tuning", type=int, default=24, metavar="N", help="generations (default: 24)")
    parser.add_argument("--learning", type=int, default=8, metavar="N", help="generations (default: 8)")
    options, unused = parser.parse_args(), count(20_000)

    def seeds(games):
        return list(islice(unused, max(round(games * options.scale), 1)))

    weights = Weights(tuning={}, odds={}, linear={}, cards={}, factions={}, hidden=[], projection={})
    weights = learn(tune(weights, seeds, options.tuning), seeds, options.learning)
    options.out.write_text(as_text(with_projection(weights, seeds(700))), encoding="utf-8")


if __name__ == "__main__":
    main()
