"""Any of the four sheets: its projects, its technologies, and what a round on it would bring."""

from collections.abc import Callable
from typing import Final

import twinscribe as ts
from twinscribe.bots.valuation import expansion, industry, navigation, warfare
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Goal, Prospects, unpaid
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
            marks = unpaid(found.marks.research[technology.id], sheet.researched_icons(technology.id))
            found.projects.append((prices.technology(technology), marks, Goal("technology", technology.name)))
            found.ready |= marks
    if (banned := banned_marks(prices.me)) and not prices.me.owed:  # A ban does not stop a granted mark.
        mask = found.marks.making(banned)
        found.projects = [project for project in found.projects if not project[1] & mask]
    return found


def banned_marks(me: ts.Player) -> tuple[ts.Mark, ...]:
    """The kinds of mark that a card forbids the player to pay for."""
    bans = [each.change.what for each in me.changes if isinstance(each.change, ts.Forbid)]
    return tuple([ban for ban in bans if isinstance(ban, ts.Mark)])


def dice_supply(prices: Prices, kind: ts.SheetKind) -> list[float]:
    """What a roll gives on a sheet, on average, once the focus assets that are held are spent there."""
    me, scale = prices.me, prices.tariff.economy
    focus = getattr(me, kind).focus
    return [
        black + scale.focus * (resource in focus or me.assets[FOCUS[resource]] > 0)
        for resource, black in zip(RESOURCES, scale.black, strict=True)
    ]


def round_supply(prices: Prices, kind: ts.SheetKind, card: tuple[ts.Resource, ...]) -> list[float]:
    """What a card and a roll give on a sheet, on average."""
    return [dice + card.count(r) for r, dice in zip(RESOURCES, dice_supply(prices, kind), strict=True)]


def patience(prices: Prices) -> float:
    """What a project counts for if it cannot be finished in this round."""
    return prices.style.patience * prices.tariff.usable


def round_worth(prices: Prices, kind: ts.SheetKind, card: tuple[ts.Resource, ...]) -> float:
    """What a Strategy round on a sheet is likely to bring."""
    worth = prospects(prices, kind, with_assets=True).harvest(
        round_supply(prices, kind, card), patience(prices)
    )
    for specialty in SPECIALTIES:
        if prices.me.assets[specialty]:
            best = max((use for use, sheet, _ in prices.uses(specialty) if sheet is kind), default=0.0)
            worth += best * (1 - 0.5 * prices.tariff.usable)
    return worth
