"""The constants of greedy play."""

from typing import NamedTuple


class Style(NamedTuple):
    """How a bot weighs what it cannot count. The defaults are GreedyBot's, and ExpertBot's are fitted.

    Attributes:
        near: What a project still counts for, with each further mark that it needs.
        patience: What a project counts for if it cannot be finished in this round.
        hope: The least that it counts for while the dice are still to come.
        toll: How much of a destroyed cell's worth is lost.
        spare: There are more cells than claims, so a cell worth this many resources is no prize.
        node: What a node of the war grid brings, as a multiple of a cautious estimate.
        growth: The nodes that a player adds to one side, for each Strategy round.
        doubt: How far off a guess at a neighbour's strength may be, if no round is left to add to it.
        later_war: What a war counts for, with each war that comes before it.
        approach: What an asset node counts for, with each node that is still in the way.
        thrift: The most resources that a trade good is worth if it is kept.
        keeping: What a specialty counts for if it is kept for another sheet.
        unlocking: The resources that a planet is worth to a sheet with no icon left to cross.
    """

    near: float = 0.55
    patience: float = 0.7
    hope: float = 0.3
    toll: float = 0.6
    spare: float = 0.6
    node: float = 1.15
    growth: float = 0.7
    doubt: float = 0.5
    later_war: float = 0.8
    approach: float = 0.5
    thrift: float = 1.5
    keeping: float = 0.7
    unlocking: float = 5.0
