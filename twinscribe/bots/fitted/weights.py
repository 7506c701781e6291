"""The fitted numbers, which are kept in `weights.json`."""

import json
from functools import cache, cached_property
from importlib.resources import files
from math import exp

from attrs import frozen

from twinscribe.bots.valuation.style import Style


@frozen(eq=False, slots=False)
class Weights:
    """Everything that is fitted. A name that is missing counts as 0, so any pack can be played.

    Attributes:
        tuning: The logarithm of the factor by which ExpertBot changes a price or a constant of GreedyBot's.
        odds: The logistic model of `odds.chance`.
        linear: What each feature is worth at the end of a game, and how much more at its start.
        cards: What a card or a layout adds to a whole game, by id, beyond what the features show.
        factions: How much more than the average a faction scores, by id.
        hidden: For each hidden unit, its weight in the output and its weight for each feature.
        projection: The linear model of `project`.
    """

    tuning: dict[str, float]
    odds: dict[str, float]
    linear: dict[str, list[float]]
    cards: dict[str, float]
    factions: dict[str, float]
    hidden: list[tuple[float, list[float]]]
    projection: dict[str, list[float]]

    @cached_property
    def style(self) -> Style:
        return Style(*(usual * self.factor(name) for name, usual in Style()._asdict().items()))

    def factor(self, name: str) -> float:
        return exp(self.tuning.get(name, 0.0))


@cache
def fitted() -> Weights:
    return Weights(**json.loads(files(__package__).joinpath("weights.json").read_text("utf-8")))
