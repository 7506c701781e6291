"""The environment beside PettingZoo's chess, interleaved, in CPU time: `python -m tests.benchmarks.learning`.

A step is `last()`, which builds the observation and the mask, and `step` with a random legal index.
Choosing that index is the policy's work, so it is not timed.
"""

import argparse
import random
import statistics
import time

import numpy as np

from tests.benchmarks.timing import ratio
from twinscribe import rl


def steps_a_second(env, rng, seconds):
    """Over whole games, resets included."""
    steps, spent = 0, 0.0
    while spent < seconds:
        start = time.process_time()
        env.reset(seed=rng.getrandbits(32))
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            spent += time.process_time() - start
            legal = np.flatnonzero(observation["action_mask"])
            action = None if terminated or truncated else int(legal[rng.randrange(len(legal))])
            start = time.process_time()
            env.step(action)
            steps += 1
    return steps / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=9, help="how often each one is timed (default: 9)")
    turns = parser.parse_args().turns

    from pettingzoo.classic import chess_v6

    envs = {"chess_v6": chess_v6.env(), **{f"rl.env(players={n})": rl.env(n) for n in (1, 2, 3, 4, 8)}}
    rng, rates = random.Random(1), {name: [] for name in envs}
    for turn in range(turns + 1):
        for name, env in envs.items():
            rate = steps_a_second(env, rng, 0.3)
            if turn:  # The first turn warms up.
                rates[name].append(rate)
    for name, found in rates.items():
        step = 1e6 / statistics.median(found)
        print(f"{name}: {step:,.0f} µs a step; against chess_v6: {ratio(found, rates['chess_v6'])}")


if __name__ == "__main__":
    main()
