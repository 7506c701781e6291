"""Each bot's score and cost, and its match with the next weaker: `python -m tests.benchmarks.bots`."""

import argparse
import statistics
import sys
import time
from collections import Counter

import twinscribe as ts
from twinscribe.bots import ExpertBot, GreedyBot, RandomBot, SearchBot, play_out, project, simulate

FIRST_SEED = 1_000_000  # The bots were fitted on seeds under 200,000.
BASELINE = {6: 13.6, 12: 13.0, 18: 9.4}  # The error of a simple fitted projection, by round.


def with_interval(samples):
    return f"{statistics.mean(samples):.1f} ± {1.96 * statistics.stdev(samples) / len(samples) ** 0.5:.1f}"


def habits(records):
    """Which sheet the seats open on, and how they share out their rounds."""
    openings, rounds = Counter(), Counter()
    for record in records:
        picks = [action.sheet for action in record.actions if isinstance(action, ts.ChooseSheet)]
        openings.update(picks[: len(record.state.players)])
        rounds.update(picks)
    return "; ".join(
        f"{title}: " + ", ".join(f"{kind} {counts[kind] / counts.total():.0%}" for kind in ts.SheetKind)
        for title, counts in (("openings", openings), ("rounds", rounds))
    )


def mean_scores(kinds, seeds, pack):
    """Each bot's mean score and CPU time, in four-player games. They take turns, so they share the load."""
    games, costs, found = {kind: [] for kind in kinds}, dict.fromkeys(kinds, 0.0), []
    for seed in seeds:
        for kind in kinds:
            start = time.process_time()
            games[kind].append(play_out(ts.Record.start(4, seed=seed, pack=pack), [kind(seed)] * 4))
            costs[kind] += (time.process_time() - start) / len(seeds) / 4
    for kind, records in games.items():
        scores = [statistics.mean(each.total for each in ts.standings(record.state)) for record in records]
        cost = f"{costs[kind] * 1000:.0f} ms a seat"
        print(f"{kind.__name__}: {with_interval(scores)} VP in {len(seeds)} games, {cost}")
        print(f"  {habits(records)}", flush=True)
        found.append((statistics.mean(scores), costs[kind]))
    return found


def scores(options):
    seeds = range(options.seed, options.seed + options.games // 2)
    (random, _), (greedy, _) = mean_scores([RandomBot, GreedyBot], seeds, options.pack)
    few = seeds[: max(len(seeds) // 5, 2)]
    (_, search), (_, expert) = mean_scores([SearchBot, ExpertBot], few, options.pack)
    print(f"ExpertBot takes {expert / search:.1f} times the CPU time of SearchBot")
    yield "GreedyBot scores twice as much as RandomBot", greedy >= 2 * random
    yield "GreedyBot scores 45 on the standard pack", greedy >= 45 or options.pack is not None
    yield "ExpertBot takes at most 10 times the CPU time of SearchBot", expert <= 10 * search


def matches(options):
    for bots, least in (([SearchBot, GreedyBot], 0.7), ([ExpertBot, SearchBot], 0.65)):
        summary = simulate(bots, options.games, seed=options.seed, pack=options.pack)
        print(summary, flush=True)
        yield f"{bots[0].__name__} wins {least:.0%} of its match", summary.bots[0].win_rate.value >= least


def projection(options):
    errors, costs = {number: [] for number in BASELINE}, []
    for seed in range(options.seed, options.seed + options.games // 2):
        record = play_out(ts.Record.start(4, seed=seed, pack=options.pack), [GreedyBot(seed)] * 4)
        for number, found in errors.items():
            if state := next((state for state in record.states() if state.round == number), None):
                start = time.process_time()
                guesses = project(ts.view(state, None))
                costs.append(time.process_time() - start)
                found += [guess - ts.standing(record.state, seat).total for seat, guess in enumerate(guesses)]
    for number, found in errors.items():
        if found:
            bias, error = statistics.mean(found), statistics.mean(each**2 for each in found) ** 0.5
            print(f"project, as round {number} opens: bias {bias:+.1f}, root mean square error {error:.1f}")
            yield f"project beats the baseline in round {number}", abs(bias) < 3 and error < BASELINE[number]
    if costs:
        print(f"project takes {statistics.mean(costs) * 1000:.1f} ms, and at most {max(costs) * 1000:.1f} ms")


def main():
    parts = {part.__name__: part for part in (scores, projection, matches)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="of each match; the other parts use fewer")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first one")
    parser.add_argument("--pack", type=ts.load_pack, default=None)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    if options.games < 4:
        parser.error("an interval takes 4 games or more")
    if missed := [target for name in options.only for target, met in parts[name](options) if not met]:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
