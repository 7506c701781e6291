"""Each bot's score and cost, and what a larger budget gains: `python -m tests.benchmarks.bots`."""

import argparse
import statistics
import sys
import time
from collections import Counter

import twinscribe as ts
from twinscribe.bots import ExpertBot, GreedyBot, RandomBot, SearchBot, play_out, project

FIRST_SEED = 1_000_000  # The bots were fitted on other games.
BASELINE = {6: 13.6, 12: 13.0, 18: 9.4}  # The error of a simple fitted projection, by round.
KINDS = {"random": RandomBot, "greedy": GreedyBot, "search": SearchBot, "expert": ExpertBot}


def with_interval(samples):
    return f"{statistics.mean(samples):.1f} ± {1.96 * statistics.stdev(samples) / len(samples) ** 0.5:.1f}"


def habits(records):
    """Which sheet the seats open on, and how they share out their rounds and their points."""
    openings, rounds, points = Counter(), Counter(), Counter()
    for record in records:
        picks = [action.sheet for action in record.actions if isinstance(action, ts.ChooseSheet)]
        openings.update(picks[: len(record.state.players)])
        rounds.update(picks)
        for each in ts.standings(record.state):
            points.update(dict(each.subtotals))
    for title, counts in (("openings", openings), ("rounds", rounds), ("points", points)):
        print(
            f"  {title}: " + ", ".join(f"{kind} {counts[kind] / counts.total():.0%}" for kind in ts.SheetKind)
        )


def projection(records):
    for number, baseline in BASELINE.items():
        errors = [
            guess - ts.standing(record.state, seat).total
            for record in records
            for state in [state for state in record.states() if state.round == number][:1]
            for seat, guess in enumerate(project(ts.view(state, None)))
        ]
        if errors:
            bias, error = statistics.mean(errors), statistics.mean(each**2 for each in errors) ** 0.5
            print(f"  project, as round {number} opens: bias {bias:+.1f}, root mean square error {error:.1f}")
            yield f"project beats the baseline in round {number}", abs(bias) < 3 and error < baseline


def scores(options, seeds):
    """Four-player games, with the same bot in every seat."""
    for name in options.bots:
        start = time.process_time()
        records = [
            play_out(ts.Record.start(4, seed=seed, pack=options.pack), [KINDS[name](seed)] * 4)
            for seed in seeds
        ]
        cost = (time.process_time() - start) / len(seeds) / 4
        means = [statistics.mean(each.total for each in ts.standings(record.state)) for record in records]
        print(f"{name}: {with_interval(means)} VP in {len(seeds)} games, {cost:.2f} s a seat")
        habits(records)
        if name == "greedy":
            yield from projection(records)
        if name == "expert":
            yield "ExpertBot scores 100", statistics.mean(means) >= 100 or options.pack is not None


def budget(options, seeds):
    """Solo games, each played with the default budget and with eight times as much."""
    gains = []
    for seed in seeds:
        start, bots = ts.new_game(1, seed=seed, pack=options.pack), [ExpertBot(seed)]
        bots.append(ExpertBot(seed, 8 * bots[0].budget))
        usual, larger = (ts.standing(play_out(start, [bot]), 0).total for bot in bots)
        print(seed, usual, larger)
        gains.append(larger - usual)
    print(f"Eight times the budget gains {with_interval(gains)} VP, over {len(gains)} seeds")
    yield "Eight times the budget gains 3 VP", statistics.mean(gains) >= 3


def main():
    parts = {part.__name__: part for part in (scores, budget)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first one")
    parser.add_argument("--pack", type=ts.load_pack, default=None)
    parser.add_argument("--bots", nargs="+", choices=KINDS, default=KINDS, help="whose scores to measure")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    if options.games < 4:
        parser.error("an interval takes 4 games or more")
    sys.stdout.reconfigure(line_buffering=True)
    seeds = range(options.seed, options.seed + options.games)
    if missed := [target for name in options.only for target, met in parts[name](options, seeds) if not met]:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
