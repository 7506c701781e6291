"""How much of the game is still to come."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

import twinscribe as ts


class Horizon(NamedTuple):
    """The events to expect after this round's.

    Attributes:
        rounds: How many are Strategy events.
        wars: For each war, how many Strategy events come before it.
    """

    rounds: float
    wars: tuple[float, ...]
    councils: float
    productions: float


@lru_cache(maxsize=256)
def horizon(pack: ts.Pack, revealed: tuple[ts.Event, ...]) -> Horizon:
    seen = {event.id for event in revealed}
    piles: dict[tuple[int, ts.Colour], list[ts.Event]] = {}
    for event in pack.events:
        if event.id not in seen:
            piles.setdefault((event.stage, event.colour), []).append(event)
    expected: dict[type, float] = defaultdict(float)
    waits: dict[str, list[float]] = {}
    for slot in pack.deck[len(revealed) :]:
        pile = piles.get(slot, [])
        for event in pile:
            if isinstance(event, ts.WarEvent):
                waits.setdefault(event.id, []).append(expected[ts.StrategyEvent])
        for kind, count in Counter(map(type, pile)).items():
            expected[kind] += count / len(pile)
    wars = tuple(sorted(sum(times) / len(times) for times in waits.values()))
    return Horizon(expected[ts.StrategyEvent], wars, expected[ts.CouncilEvent], expected[ts.ProductionEvent])
