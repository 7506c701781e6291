"""Whether advice is true: `python -m tests.benchmarks.advice`.

Each game gives one decision of each kind, and ExpertBot values two of the options. GreedyBot plays
both to the end, with the same cards and dice. The real difference should be the stated one, on average.
"""

import argparse
import random
import sys
from collections import defaultdict

import twinscribe as ts
from twinscribe.bots import ExpertBot, GreedyBot, play_out
from twinscribe.bots.advising import IN_VP

# A pair that is stated to differ by less tells little of the slope, and takes as long to play out.
LEAST = {"faction": 2.0, "sheet": 2.0, "mark": 2.0, "ballot": 1.0, "owed choice": 1.5}
STEPS = {"draft": "faction", "sheet": "sheet", "card": "mark", "dice": "mark", "ballot": "ballot"}


def kind_of(view):
    return "owed choice" if view.me.owed else STEPS[view.step]


def final_score(state, turn):
    for action in turn:
        state = ts.reduce(state, action)
    return ts.standing(play_out(state, [GreedyBot()] * len(state.players)), 0).total


def pairs(seed, players, kinds):
    """For each kind, the stated and the real difference in the first fit decision after a random round."""
    rng, bot = random.Random(seed), GreedyBot()
    record = play_out(ts.Record.start(players, seed=seed), [bot] * players)
    score, waiting = ts.standing(record.state, 0).total, {kind: rng.randrange(22) for kind in kinds}
    waiting |= {"faction": 0} if "faction" in kinds else {}
    for state, action in zip(record.states(), record.actions, strict=False):
        view = ts.view(state, 0)
        if action not in view.legal_actions or state.round < waiting.get(kind := kind_of(view), 99):
            continue
        if others := [each for each in view.legal_actions if each != action]:
            adviser, other = ExpertBot(seed)._adviser(view), rng.choice(others)
            played, other = adviser.advice(bot._turn(view)), adviser.advice((other,))
            if abs(stated := played.value - other.value) >= LEAST[kind]:
                del waiting[kind]
                yield kind, stated, score - final_score(state, other.turn)


def slope(found):
    """The least-squares slope through the origin, and half its 95% interval."""
    squares = sum(stated**2 for stated, _ in found)
    best = sum(stated * real for stated, real in found) / squares
    return best, 1.96 * sum((stated * (real - best * stated)) ** 2 for stated, real in found) ** 0.5 / squares


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first one")
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--kinds", nargs="+", choices=LEAST, default=list(LEAST))
    options, found, missed = parser.parse_args(), defaultdict(list), []
    for seed in range(options.seed, options.seed + options.games):
        for kind, stated, real in pairs(seed, options.players, options.kinds):
            found[kind].append((stated, real))
            print(f"{seed}, {kind}, {stated:.2f}, {real}", flush=True)
    shown = {STEPS.get(step, "owed choice") for step in IN_VP}
    for kind, each in found.items():
        best, doubt = slope(each)
        print(f"{kind}: a slope of {best:.2f} ± {doubt:.2f}, from {len(each)} pairs")
        missed += [kind] if kind in shown and not 0.7 <= best <= 1.3 else []
    if missed:
        sys.exit(f"Shown in VP, with a slope outside 0.7 to 1.3: {', '.join(missed)}")


if __name__ == "__main__":
    main()
