"""Timing by turns, in CPU time, so that the things compared meet the same machine."""

import statistics
import time


def ratio(ours, theirs):
    """The median ratio over the turns, with the lowest and the highest."""
    ratios = sorted(one / other for one, other in zip(ours, theirs, strict=True))
    return f"{statistics.median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"


def seconds_each(call, seconds=0.1):
    """The time of one call, as the mean of as many as fit."""
    calls, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        call()
        calls += 1
    return spent / calls


def by_turns(measures, turns):
    """Each measure's result in each turn. A first turn, which fills the caches, is left out."""
    results = [{name: measure() for name, measure in measures.items()} for _ in range(turns + 1)]
    return {name: [turn[name] for turn in results[1:]] for name in measures}
