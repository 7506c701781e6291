"""ExpertBot against a release's: `python -m tests.benchmarks.release_match CHECKOUT/.venv/bin/python`.

The released bot runs in its own process, on its own engine. Both engines play the same seed, and each is told
the other's moves. Each seed is played from both seats.
"""

import argparse
import contextlib
import itertools
import json
import statistics
import subprocess
import sys
import time

import twinscribe as ts
from twinscribe.bots import ExpertBot


def serve():
    """The release's side. It reads "new SEED", "play SEAT CODE", "load SEAT SAVE" and "choose SEAT"."""
    for line in sys.stdin:
        verb, number, *rest = line.strip().split(maxsplit=2)
        try:
            if verb == "new":
                state, bot = ts.new_game(2, seed=int(number)), ExpertBot(int(number))
                header = {"format": 2, "pack": ts.to_data(state)["pack"]}
            elif verb == "load":
                state = ts.from_data(json.loads(rest[0]) | header, ts.GameState)
            elif verb == "play":
                state = state and ts.reduce(state, ts.parse_action(rest[0], int(number)))
            elif state:
                start = time.process_time()
                action = bot.choose(ts.view(state, int(number)))
                print(time.process_time() - start, action.code, flush=True)
        except ts.TwinscribeError:
            state = None
        if verb == "choose" and not state:
            print(0, "lost", flush=True)


def in_format_2(state):
    from twinscribe.saves.upgrades import ADDED_IN_3

    newer = {key for kind in ("State", "Player", "Sheet", "Ai") for key in ADDED_IN_3[kind]}
    kept = json.loads(
        ts.to_json(state), object_pairs_hook=lambda pairs: {k: v for k, v in pairs if k not in newer}
    )
    return json.dumps(kept)


def released_move(release, state, seat):
    """Its CPU time and its move. If a corrected rule has led its engine astray, it is sent today's state."""
    for _ in range(2):
        print("choose", seat, file=release.stdin, flush=True)
        took, code = release.stdout.readline().strip().split(maxsplit=1)
        with contextlib.suppress(ts.TwinscribeError):
            if not ts.check(state, action := ts.parse_action(code, seat)):
                return float(took), action
        print("load", seat, in_format_2(state), file=release.stdin)
    return 0.0, None


def play(release, bot, seed, ours):
    """Whether our seat won, both scores and both CPU times, or `None` if the released bot could not go on."""
    state, seconds = ts.new_game(2, seed=seed), [0.0, 0.0]
    print("new", seed, file=release.stdin)
    while not state.is_over:
        if (seat := state.to_act[0]) == ours:
            start = time.process_time()
            action = bot.choose(ts.view(state, seat))
            took = time.process_time() - start
        else:
            took, action = released_move(release, state, seat)
        if action is None:
            return None
        seconds[seat != ours] += took
        state = ts.reduce(state, action)
        print("play", seat, action.code, file=release.stdin)
    mine, theirs = ts.standing(state, ours), ts.standing(state, 1 - ours)
    return mine.is_winner and not theirs.is_winner, mine.total, theirs.total, *seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the Python of a checkout that has the release installed")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first one")
    parser.add_argument("--budget", type=int, default=ExpertBot().budget, help="of today's bot")
    options, results, parted = parser.parse_args(), [], 0
    command = [options.python, "-I", __file__, "serve"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as release:
        for seed, seat in ((seed, seat) for seed in itertools.count(options.seed) for seat in (0, 1)):
            result = play(release, ExpertBot(seed, options.budget), seed, seat)
            print(seed, seat, *(f"{each:g}" for each in result or ()), flush=True)
            results += [result] if result else []
            parted += not result
            if len(results) >= options.games:
                break
    won, ours, theirs, our_time, their_time = map(statistics.fmean, zip(*results, strict=True))
    doubt = 1.96 * (won * (1 - won) / len(results)) ** 0.5
    print(f"Won {won:.1%} ± {doubt:.1%} of {len(results)} games, by {ours:.1f} VP to {theirs:.1f}")
    print(f"CPU time: {our_time:.2f} s to {their_time:.2f} s, or {our_time / their_time:.2f} times as much")
    print(f"Games left out, since the released bot found no move that today's rules allow: {parted}")
    if won < 0.65 or our_time > 3 * their_time:
        sys.exit("Missed: 65% of the games, in at most 3 times the CPU time")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["serve"] else main()
