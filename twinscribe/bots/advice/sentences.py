"""The words for what a valuation counts: its projects, and the terms of a position."""

from collections.abc import Sequence
from typing import Final, assert_never

import twinscribe as ts
from twinscribe.base.messages import Message, listed, named, say, say_count
from twinscribe.base.words import counted, one
from twinscribe.bots.valuation.projects import Goal
from twinscribe.text.effects import orders

_COUNTED: Final = (ts.Asset.VP, ts.Asset.POPULATION, ts.Asset.STRENGTH)  # Nobody says "a population".

# For each term of `Appraiser.terms`, what it means when the rest of the round makes it grow.
GROWTH: Final = {
    "objectives": say("Leads closer to an objective."),
    "coming war": say("Leads to better odds in the next war."),
    "later wars": say("Leads to better odds in a later war."),
    "trade goods": say("Leads to more trade goods."),
    "votes": say("Leads to more votes."),
    "planets": say("Leads to a planet to spend."),
    "specialties": say("Leads to a specialty to spend."),
    "focus assets": say("Leads to a focus asset to spend."),
    "unit assets": say("Leads to a dreadnought or a war sun."),
    "cards": say("Leads to a new ability."),
    "income": say("Leads to more trade goods at each Production."),
    "chart rows": say("Leads closer to an asset on the chart."),
    "chart columns": say("Leads closer to a full column of the chart."),
    "population": say("Leads further up the population track."),
}


def prize(*icons: ts.Icon) -> Message:
    """A planet, 2 VP, or 1 VP and a planet."""
    return listed(
        one(icon.asset) if icon.count == 1 and icon.asset not in _COUNTED else counted(icon.count, icon.asset)
        for spot in icons
        for icon in spot.parts
    )


def giving(thing: Message, icon: ts.Icon | None) -> Message:
    return say("{thing}, which gives {prize}", thing=thing, prize=prize(icon)) if icon else thing


def finishes(goal: Goal) -> Message:
    """For the move that makes a project's last mark."""
    match goal.kind:
        case "system" | "cell":
            return say("Claims {goal}.", goal=_aim(goal))
        case "wormhole":
            return say("Explores {goal}.", goal=_aim(goal))
        case "row" | "column" | "planet":
            return say("Finishes {goal}.", goal=_aim(goal))
        case "dock" | "unit":
            return say("Builds {goal}.", goal=_aim(goal))
        case "technology":
            return say("Unlocks {goal}.", goal=_aim(goal))
        case "measure":
            return say("Counts for an objective or a card.")
        case _:
            assert_never(goal.kind)


def advances(goal: Goal, marks: int) -> Message:
    """For a move that leaves a project so many marks short."""
    if not marks or goal.kind == "measure":
        return finishes(goal)
    return say_count(
        "Works towards {goal} ({count} more mark).",
        "Works towards {goal} ({count} more marks).",
        marks,
        goal=_aim(goal),
    )


def offers(goal: Goal, marks: int) -> Message:
    """For a sheet with a project of so many marks."""
    return say_count(
        "Offers {goal} ({count} mark).", "Offers {goal} ({count} marks).", marks, goal=_aim(goal)
    )


def _aim(goal: Goal) -> Message:
    name = named(goal.name)
    match goal.kind:
        case "row":
            name = say("a row of {planet}", planet=name)
        case "column":
            name = say("a column of {planet}", planet=name)
        case "wormhole":
            name = say("the wormhole at {system}", system=name)
        case "dock":
            name = say("the dock {dock}", dock=name)
        case "cell":
            name = say("cell {cell}", cell=goal.name)
        case "unit":
            name = one(goal.name)
    return giving(name, goal.prize)


def applies(effects: Sequence[ts.Effect]) -> Message:
    """For an option, or for a cost that is paid or turned down."""
    return say("Has this effect: {effects}.", effects=orders(effects)) if effects else say("Has no effect.")


def avoids(effects: Sequence[ts.Effect]) -> Message:
    """For paying a cost, when turning it down has effects."""
    return say("Avoids this effect: {effects}.", effects=orders(effects))


def strengthens(front: int, nodes: int) -> Message:
    """For so many nodes on a front, numbered as by `front_of`."""
    if front % 2:
        return say("Adds {nodes} strength on the right in war {war}.", nodes=nodes, war=front // 2 + 1)
    return say("Adds {nodes} strength on the left in war {war}.", nodes=nodes, war=front // 2 + 1)
