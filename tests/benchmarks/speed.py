"""twinscribe beside its peers, interleaved in one run, in CPU time: `python -m tests.benchmarks.speed`."""

import argparse
import gc
import os
import platform
import random
import resource
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections import deque
from functools import partial
from importlib.metadata import version

from tests.benchmarks import players
from tests.benchmarks.timing import ratio
from tests.benchmarks.values import copies, frontends

FIRST_GAME = """
import random, twinscribe as ts
state = ts.new_game(4, seed=1)
while not state.is_over:
    state = ts.reduce(state, random.choice(ts.legal_actions(state, state.to_act[0])))
"""


def rates(play, rng, seconds):
    """Steps and games a second, over whole games."""
    steps, games, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += deque(enumerate(play(rng), 1), maxlen=1)[0][0]
        games += 1
    return steps / spent, games / spent


def race(engines, turns, seconds):
    """Each engine's rates in each turn. Taking turns gives all of them the same machine."""
    rng = random.Random(1)
    for play in engines.values():
        rates(play, rng, seconds * 2)
    results = {name: [] for name in engines}
    for _ in range(turns):
        for name, play in engines.items():
            results[name].append(rates(play, rng, seconds))
    return results


def bytes_kept(play, games=20):
    rng = random.Random(2)
    gc.collect()
    tracemalloc.start()
    kept = [state for _ in range(games) for state in play(rng)]
    gc.collect()
    size = tracemalloc.get_traced_memory()[0] - sys.getsizeof(kept)
    tracemalloc.stop()
    return size / len(kept)


def cold_start(code):
    """The CPU time of some code in a new interpreter, without the interpreter's own start."""
    timed = f"import time; start = time.process_time()\n{code}\nprint(time.process_time() - start)"
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return float(subprocess.check_output([sys.executable, "-c", timed], env=environment))


def steps(turns):
    greedy = [players.greedy_picks(seed) for seed in range(40)]
    engines = {
        "twinscribe": players.twinscribe_game,
        "python-chess": players.chess_game,
        "twinscribe, GreedyBot's moves": partial(players.recorded_game, games=greedy),
        "OpenSpiel chess": players.open_spiel_game,
        "twinscribe, 3 players": partial(players.twinscribe_game, players=3),
        "twinscribe, 8 players": partial(players.twinscribe_game, players=8),
        "catanatron": players.catanatron_game,
    }
    results = race(engines, turns, 0.4)
    rate = {name: [steps for steps, _ in turns] for name, turns in results.items()}
    for name, turns in results.items():
        games = statistics.median(games for _, games in turns)
        print(f"{name}: {statistics.median(rate[name]):,.0f} steps and {games:,.1f} games a second")
    for peer in ("python-chess", "OpenSpiel chess", "catanatron"):
        print(f"steps a second, against {peer}: {ratio(rate['twinscribe'], rate[peer])}")
    fuller = ratio(rate["twinscribe, GreedyBot's moves"], rate["python-chess"])
    print(f"steps a second with GreedyBot's moves, against python-chess: {fuller}")
    scaling = ratio(rate["twinscribe, 3 players"], rate["twinscribe, 8 players"])
    print(f"cost of a step with eight players, against three: {scaling}")


def size(turns):
    for name, play in (("twinscribe", players.twinscribe_game), ("python-chess", players.chess_game)):
        rates(play, random.Random(1), 2)  # Tables that all games share are no part of a state.
        print(f"bytes for each state kept, {name}: {bytes_kept(play):.0f}")


def start(turns):
    pairs = [(cold_start(FIRST_GAME), cold_start("import catanatron")) for _ in range(turns + 1)][1:]
    ours, theirs = zip(*pairs, strict=True)
    times = f"{statistics.median(ours) * 1000:.0f} ms against {statistics.median(theirs) * 1000:.0f} ms"
    print(f"import and first game, against importing catanatron: {ratio(ours, theirs)}, {times}")


def memory(turns):
    rng = random.Random(3)
    for game in range(1, 10_001):
        deque(players.twinscribe_game(rng), maxlen=0)
        if game in (1_000, 10_000):
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
                2**20 if sys.platform == "darwin" else 2**10
            )
            print(f"peak memory after {game:,} games: {peak:.1f} MB")


def main():
    # Memory comes first, before any peer is loaded.
    parts = {part.__name__: part for part in (memory, steps, size, start, copies, frontends)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--turns", type=int, default=11)
    options = parser.parse_args()
    peers = ", ".join(f"{name} {version(name)}" for name in ("chess", "open_spiel", "catanatron"))
    print(f"Python {platform.python_version()} on {platform.machine()}, {peers}")
    for name, part in parts.items():
        if name in (options.only or parts):
            part(options.turns)


if __name__ == "__main__":
    main()
