"""The bots' scores and cost, and SearchBot against GreedyBot: `python -m tests.benchmarks.bots`."""

import argparse
import statistics
import sys
import time

import twinscribe as ts
from twinscribe.bots import GreedyBot, RandomBot, SearchBot

FIRST_SEED = 1_000_000  # The bots were tuned on seeds under 20,000.


def play(bots, seed, pack):
    """The standings by seat."""
    state = ts.new_game(len(bots), seed=seed, pack=pack)
    while not state.is_over:
        seat = state.to_act[0]
        state = ts.reduce(state, bots[seat].choose(ts.view(state, seat)))
    return sorted(ts.standings(state), key=lambda standing: standing.seat)


def with_interval(samples):
    return f"{statistics.mean(samples):.1f} ± {1.96 * statistics.stdev(samples) / len(samples) ** 0.5:.1f}"


def mean_score(kind, seeds, pack):
    """Print and return the mean score of four-player games with this bot in every seat."""
    start = time.process_time()
    means = [statistics.mean(each.total for each in play([kind(seed)] * 4, seed, pack)) for seed in seeds]
    cost = (time.process_time() - start) / len(seeds) / 4 * 1000
    print(
        f"{kind.__name__}: {with_interval(means)} VP in {len(seeds)} games, {cost:.0f} ms a seat", flush=True
    )
    return statistics.mean(means)


def win_rate(seeds, pack):
    """Print and return SearchBot's share of two-player games. Each seed is played from both seats."""
    wins, leads = 0, []
    for seed in seeds:
        lead = 0
        for seat in (0, 1):
            bots = [GreedyBot(seed)] * 2
            bots[seat] = SearchBot(seed)
            table = play(bots, seed, pack)
            wins += table[seat].rank < table[1 - seat].rank  # A shared place is no win.
            lead += table[seat].total - table[1 - seat].total
        leads.append(lead / 2)
    print(f"SearchBot beats GreedyBot in {wins} of {2 * len(seeds)} games, by {with_interval(leads)} VP")
    return wins / len(seeds) / 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="of the match; the means use fewer")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first one")
    parser.add_argument("--pack", type=ts.load_pack, default=None)
    options = parser.parse_args()
    if options.games < 4:
        parser.error("an interval takes 4 games or more")
    seeds = range(options.seed, options.seed + options.games // 2)
    random = mean_score(RandomBot, seeds, options.pack)
    greedy = mean_score(GreedyBot, seeds, options.pack)
    mean_score(SearchBot, seeds[: max(len(seeds) // 5, 2)], options.pack)
    targets = {
        "GreedyBot scores twice as much as RandomBot": greedy >= 2 * random,
        "GreedyBot scores 45 on the standard pack": greedy >= 45 or options.pack is not None,
        "SearchBot wins 70% of the match": win_rate(seeds, options.pack) >= 0.7,
    }
    if missed := [target for target, met in targets.items() if not met]:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
