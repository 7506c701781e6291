"""How quickly a player gets things done, which is how a bot guesses what a card will be worth."""

import math
from typing import Final

import twinscribe as ts

_M = ts.Measure

# How much of a measure, an asset or a resource comes in a Strategy round, on average over a game.
PACE: Final[dict[str, float]] = {
    **dict.fromkeys(ts.Asset, 0.15),
    **dict.fromkeys(ts.Resource, 0.15),
    ts.Asset.VP: 5.0,
    ts.Asset.TRADE_GOOD: 0.5,
    ts.Asset.VOTE: 0.8,
    _M.SYSTEMS_EXPLORED: 0.9,
    _M.SYSTEMS_CLAIMED: 0.5,
    _M.WORMHOLES_EXPLORED: 0.1,
    _M.MECATOL_CLAIMED: 0.05,
    _M.RELICS: 0.05,
    _M.PLANETS_UNLOCKED: 0.2,
    _M.PLANETS_COMPLETED: 0.08,
    _M.ICONS_DEVELOPED: 1.2,
    _M.LINES_COMPLETED: 0.6,
    _M.DOCKS_BUILT: 0.12,
    _M.POPULATION: 0.25,
    _M.CELLS_DESTROYED: 0.8,
    _M.CELLS_CLAIMED: 0.8,
    _M.SECTIONS_CLAIMED: 0.05,
    _M.COMMODITIES: 0.5,
    _M.COLUMNS_COMPLETED: 0.12,
    _M.COUNCILORS: 0.12,
    _M.UNITS: 0.7,
    _M.UNIT_KINDS: 0.25,
    _M.INFANTRY: 0.25,
    _M.PDS: 0.2,
    _M.CRUISERS: 0.2,
    _M.DREADNOUGHTS: 0.05,
    _M.WAR_SUNS: 0.03,
    _M.NODES_COVERED: 1.6,
    _M.ASSET_NODES_COVERED: 0.2,
    _M.SIDES_WON: 0.27,
    _M.SIDES_LOST: 0.27,
    _M.STRENGTH: 0.08,
    _M.TECHNOLOGIES: 0.15,
    _M.FOCUS_DICE: 0.25,
    _M.TRADE_GOODS: 0.2,
    _M.VOTES: 0.3,
    _M.SIDES_TIED: 0.04,
    _M.WARS_WON: 0.07,
    _M.WARS_LOST: 0.07,
}

UNIT_MEASURES: Final = {
    ts.Unit.INFANTRY: _M.INFANTRY,
    ts.Unit.PDS: _M.PDS,
    ts.Unit.CRUISER: _M.CRUISERS,
    ts.Unit.DREADNOUGHT: _M.DREADNOUGHTS,
    ts.Unit.WAR_SUN: _M.WAR_SUNS,
}

_TRIGGER_MEASURES: Final = {
    ts.Trigger.EXPLORE: _M.SYSTEMS_EXPLORED,
    ts.Trigger.CLAIM_SYSTEM: _M.SYSTEMS_CLAIMED,
    ts.Trigger.UNLOCK_PLANET: _M.PLANETS_UNLOCKED,
    ts.Trigger.COMPLETE_LINE: _M.LINES_COMPLETED,
    ts.Trigger.BUILD_DOCK: _M.DOCKS_BUILT,
    ts.Trigger.DESTROY_CELL: _M.CELLS_DESTROYED,
    ts.Trigger.CLAIM_CELL: _M.CELLS_CLAIMED,
    ts.Trigger.BUILD_UNIT: _M.UNITS,
    ts.Trigger.UNLOCK_TECHNOLOGY: _M.TECHNOLOGIES,
    ts.Trigger.WIN_SIDE: _M.SIDES_WON,
    ts.Trigger.LOSE_SIDE: _M.SIDES_LOST,
    ts.Trigger.TIE_SIDE: _M.SIDES_TIED,
    ts.Trigger.DEVELOP: _M.ICONS_DEVELOPED,
    ts.Trigger.COMPLETE_PLANET: _M.PLANETS_COMPLETED,
}

BURST: Final = 3.5
"""How much faster a measure grows in a round that is spent on its sheet."""


def tracked(quantity: ts.Quantity) -> str | None:
    """The measure or asset that makes a quantity grow, or `None` if no move does, as for the dice."""
    if isinstance(quantity, ts.Measure):
        return quantity
    return getattr(quantity, "asset", None) or getattr(quantity, "measure", None)


def counted_by(ability: ts.Ability) -> ts.Measure | None:
    """The measure that grows whenever an ability's trigger fires, if there is one."""
    if ability.asset:
        return None
    return UNIT_MEASURES[ability.unit] if ability.unit else _TRIGGER_MEASURES.get(ability.trigger)


def likelihood(condition: ts.Condition | None) -> float:
    """A guess at how often a condition holds, for nobody in particular."""
    match condition:
        case None:
            return 1.0
        case ts.Spending():
            return 0.8
        case ts.Active() | ts.Most() | ts.Fewest():
            return 0.35
        case ts.Rolled():
            return math.pow(0.65, condition.count**1.5)
        case ts.AllOf():
            return min(map(likelihood, condition.conditions)) * 0.8
        case ts.AnyOf():
            return max(map(likelihood, condition.conditions))
        case ts.Not():
            return 1 - likelihood(condition.condition)
        case _:
            return 0.5
