"""Any of the four sheets: its projects, its technologies, and what a round on it would bring."""

from collections.abc import Callable
from typing import Final

import twinscribe as ts
from twinscribe.bots.valuation import expansion, industry, navigation, warfare
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Prospects
from twinscribe.bots.valuation.tariff import FOCUS, RESOURCES, SPECIALTIES

_PROSPECTS: Final[dict[str, Callable[[Prices], Prospects]]] = {
    ts.SheetKind.NAVIGATION: navigation.prospects,
    ts.SheetKind.EXPANSION: expansion.prospects,
    ts.SheetKind.INDUSTRY: industry.prospects,
    ts.SheetKind.WARFARE: warfare.prospects,
}


def prospects(prices: Prices, kind: ts.SheetKind, *, with_assets: bool = False) -> Prospects:
    """A sheet's projects, technologies included. `with_assets` counts on the planets that are held."""
    if with_assets and kind == "expansion":
        found = expansion.prospects(prices, unlocking=prices.me.assets["planet"])
    else:
        found = _PROSPECTS[kind](prices)
    sheet: ts.Sheet = getattr(prices.me, kind)
    for technology in sheet.layout.technologies:
        if technology.id not in sheet.technologies:
            marks = sum(found.marks.research[technology.id][sheet.researched(technology.id) :])
            found.projects.append((prices.technology(technology), marks))
            found.ready |= marks
    return found


def dice_supply(prices: Prices, kind: ts.SheetKind) -> list[float]:
    """What a roll gives on a sheet, on average, once the focus assets that are held are spent there."""
    me, scale = prices.me, prices.tariff.economy
    focus = getattr(me, kind).focus
    return [
        black + scale.focus * (resource in focus or me.assets[FOCUS[resource]] > 0)
        for resource, black in zip(RESOURCES, scale.black, strict=True)
    ]


def patience(prices: Prices) -> float:
    """What a project counts for if it cannot be finished in this round."""
    return 0.7 * prices.tariff.usable


def round_worth(prices: Prices, kind: ts.SheetKind, card: tuple[ts.Resource, ...]) -> float:
    """What a Strategy round on a sheet is likely to bring."""
    supply = [dice + card.count(r) for r, dice in zip(RESOURCES, dice_supply(prices, kind), strict=True)]
    worth = prospects(prices, kind, with_assets=True).harvest(supply, patience(prices))
    for specialty in SPECIALTIES:
        if prices.me.assets[specialty]:
            best = max((use for use, sheet, _ in prices.uses(specialty) if sheet is kind), default=0.0)
            worth += best * (1 - 0.5 * prices.tariff.usable)
    return worth
