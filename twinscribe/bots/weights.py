"""The numbers that were fitted by self-play, and how much of a game is left for them to count."""

import json
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from statistics import fmean
from typing import Final, NamedTuple

from attrs import frozen

import twinscribe as ts

KNOTS: Final = (0, 1, 2, 4, 7, 12)
"""A weight or a price is a list, with its value when so many Strategy rounds are left."""


@frozen(eq=False)
class Weights:
    """What `weights.json` holds.

    Attributes:
        terms: The weight of each term in the weighted sum, by subject and then by name. The subject "ids"
            has what each card and layout adds, beyond what the other terms show.
        inputs: Likewise, each term's weight in every hidden unit. The subject "phase" has the biases.
        outputs: For each phase of a round, the weight of every hidden unit, and then a constant.
        prices: What gaining an asset or a technology is worth, on average.
        factions: How much more than the average each faction scores.
        pace: How much each measure grows in a Strategy round, on average.
        odds: The logistic model of the chance of meeting an objective.
        vp_icon: The mean VP of a VP icon, in the pack that all this was fitted on.
    """

    terms: dict[str, dict[str, list[float]]]
    inputs: dict[str, dict[str, list[float]]]
    outputs: dict[str, list[list[float]]]
    prices: dict[str, list[float]]
    factions: dict[str, float]
    pace: dict[str, float]
    odds: dict[str, float]
    vp_icon: float


@cache
def fitted() -> Weights:
    return Weights(**json.loads(files(__package__).joinpath("weights.json").read_text("utf-8")))


def between_knots(values: Sequence[float], rounds: float) -> float:
    """The value with so many rounds left, on the straight line between the two nearest knots."""
    if (place := bisect_right(KNOTS, rounds)) == len(KNOTS):
        return values[-1]
    part = (rounds - KNOTS[place - 1]) / (KNOTS[place] - KNOTS[place - 1])
    return values[place - 1] * (1 - part) + values[place] * part


class Horizon(NamedTuple):
    """The events to expect after this round's.

    Attributes:
        rounds: How many are Strategy events.
        wars: For each war, how many Strategy events come before it.
        war_next: The chance that a war comes before any Strategy event.
    """

    rounds: float
    wars: tuple[float, ...]
    war_next: float
    councils: float
    productions: float


@lru_cache(maxsize=256)
def horizon(pack: ts.Pack, revealed: tuple[ts.Event, ...]) -> Horizon:
    seen = {event.id for event in revealed}
    piles: dict[tuple[int, ts.Colour], list[ts.Event]] = defaultdict(list)
    for event in pack.events:
        if event.id not in seen:
            piles[event.stage, event.colour].append(event)
    expected: dict[type, float] = defaultdict(float)
    waits: dict[str, list[float]] = defaultdict(list)
    for slot in pack.deck[len(revealed) :]:
        for event in piles[slot]:
            if isinstance(event, ts.WarEvent):
                waits[event.id].append(expected[ts.StrategyEvent])
        for kind, count in Counter(map(type, piles[slot])).items():
            expected[kind] += count / len(piles[slot])
    wars = sorted(waits.values(), key=fmean)
    return Horizon(
        rounds=round(expected[ts.StrategyEvent], 2),
        wars=tuple(map(fmean, wars)),
        war_next=fmean(wait < 0.5 for wait in wars[0]) if wars else 0.0,
        councils=expected[ts.CouncilEvent],
        productions=expected[ts.ProductionEvent],
    )


def vp_icon(pack: ts.Pack) -> float:
    """The mean VP of a VP icon on Navigation and Expansion, which tells the scale of a pack's scores."""
    icons = [system.asset for side in pack.layouts("navigation") for system in side.systems]
    icons += [
        line.asset for side in pack.layouts("expansion") for each in side.planets for line in each.lines
    ]
    points = [part.count for icon in icons if icon for part in icon.parts if part.asset == "vp"]
    return fmean([each for each in points if each > 0] or [1])


class Prices:
    """What things are worth to any player, with so many rounds left.

    They are in VP of the pack that was fitted. A pack that prints larger numbers has a larger `scale`.

    Attributes:
        scale: The VP of this pack that one of those is worth.
        assets: The price of each asset, by name.
        black: How much of each resource the three black dice show, on average.
        card: The same for a Strategy card.
        focus: The same for one focus die.
    """

    def __init__(
        self, pack: ts.Pack, rounds: float, weights: Weights, estimate: Callable[[ts.Technology], float]
    ) -> None:
        self.scale = vp_icon(pack) / weights.vp_icon
        self._estimate = estimate
        self.assets = {name: between_knots(each, rounds) for name, each in weights.prices.items()}
        self.assets |= {"vp": 1 / self.scale} | {resource.value: 1.0 for resource in ts.Resource}
        faces = pack.dice.black
        cards = [event.resources for event in pack.events if isinstance(event, ts.StrategyEvent)] or [()]
        self.black = [3 * faces.count(resource) / len(faces) for resource in ts.Resource]
        self.card = [fmean(card.count(resource) for card in cards) for resource in ts.Resource]
        self.focus = fmean(pack.dice.focus)

    def icon(self, icon: ts.Icon | None) -> float:
        return sum([self.assets[part.asset] * part.count for part in icon.parts]) if icon else 0.0

    def technology(self, technology: ts.Technology) -> float:
        return self.assets[technology.id] if technology.id in self.assets else self._estimate(technology)
