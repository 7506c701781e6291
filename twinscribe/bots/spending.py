"""GreedyBot's card and dice steps, and the choices that it is owed."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.bots.valuation import expansion, sheets, warfare
from twinscribe.bots.valuation.prices import Prices, Table
from twinscribe.bots.valuation.projects import Prospects
from twinscribe.bots.valuation.tariff import RESOURCES

Mark = (
    ts.Explore
    | ts.ClaimSystem
    | ts.Develop
    | ts.PayDock
    | ts.DestroyCell
    | ts.ClaimCell
    | ts.PayUnit
    | ts.Research
)

_SHEET_OF: Final[dict[type, ts.SheetKind]] = {
    ts.Explore: ts.SheetKind.NAVIGATION,
    ts.ClaimSystem: ts.SheetKind.NAVIGATION,
    ts.Develop: ts.SheetKind.EXPANSION,
    ts.PayDock: ts.SheetKind.EXPANSION,
    ts.DestroyCell: ts.SheetKind.INDUSTRY,
    ts.ClaimCell: ts.SheetKind.INDUSTRY,
    ts.PayUnit: ts.SheetKind.WARFARE,
}
_ALWAYS: Final = (ts.SpendFocus, ts.UnlockUnit)
_WAITING: Final = (ts.SpendTradeGood, ts.Done)  # Trade goods are best spent once the dice are known.
_OPENING: Final = (ts.Explore, ts.DestroyCell)
_CLAIMING: Final = (ts.ClaimSystem, ts.ClaimCell)


def obvious(table: Table, actions: Sequence[ts.PlayerAction]) -> ts.PlayerAction | None:
    """The action to take, if it needs no thought."""
    for action in actions:
        if type(action) in _ALWAYS:
            return action
    if len(actions) == 1 or (table.step == "card" and all(type(action) in _WAITING for action in actions)):
        return actions[-1]
    return None


def sorted_out(actions: Sequence[ts.PlayerAction]) -> tuple[list[Mark], list[ts.PlayerAction]]:
    """The marks that the pool pays for, and the other actions."""
    marks: list[Mark] = []
    others: list[ts.PlayerAction] = []
    for action in actions:
        if isinstance(action, Mark) and action.pay != "planet":
            marks.append(action)
        else:
            others.append(action)
    return marks, others


def spend(prices: Prices, actions: Sequence[ts.PlayerAction]) -> ts.PlayerAction:
    """Kept assets first, then the pool, then trade goods where they finish something good."""
    marks, others = sorted_out(actions)
    if asset := _asset_to_spend(prices, others, leftovers=not marks):
        return asset
    assert prices.me.active_sheet is not None
    goods = [action for action in others if isinstance(action, ts.SpendTradeGood)]
    if marks or (goods and prices.table.step == "dice"):
        found = sheets.prospects(prices, prices.me.active_sheet)
        if marks:
            gain, mark = ranked_marks(prices, found, marks)[0]
            if gain >= 0:
                return mark
        elif resource := _resource_to_buy(prices, found):
            return next(action for action in goods if action.resource is resource)
    return next(action for action in others if isinstance(action, ts.Done))


def settle(prices: Prices, actions: Sequence[ts.PlayerAction]) -> ts.PlayerAction:
    """The best way to settle the choice that is owed."""
    return ranked_settlements(prices, actions)[0][1]


def ranked_settlements(
    prices: Prices, actions: Sequence[ts.PlayerAction]
) -> list[tuple[float, ts.PlayerAction]]:
    options = [action for action in actions if not isinstance(action, ts.Decline)]
    first, worths = options[0], []
    if isinstance(first, ts.DrawUnit):
        worths = warfare.rank_drawings(prices, [each for each in options if isinstance(each, ts.DrawUnit)])
    elif isinstance(first, ts.ChooseAsset):
        worths = [_asset_worth(prices, each.asset) for each in options if isinstance(each, ts.ChooseAsset)]
    elif isinstance(first, ts.UnlockPlanet):
        order = expansion.best_planets(prices, [str(each.spot) for each in options])
        worths = [1 / (1 + order.index(str(each.spot))) for each in options]
    elif isinstance(first, ts.Research):
        worths = [_research_worth(prices, str(each.spot)) for each in options]
    else:
        kind = _SHEET_OF[type(first)]
        found = sheets.prospects(prices, kind)
        pulls = found.pulls([free + len(prices.me.owed) for free in _supply(prices, kind)], _later(prices))
        worths = [found.gain(pulls, each) for each in options]
    ranked: list[tuple[float, ts.PlayerAction]] = list(zip(worths, options, strict=True))
    ranked += [(0.0, action) for action in actions if isinstance(action, ts.Decline)]
    return sorted(ranked, key=lambda pair: -pair[0])


def ranked_marks(prices: Prices, found: Prospects, marks: Sequence[Mark]) -> list[tuple[float, Mark]]:
    """Paid marks with what each brings, in the order that GreedyBot likes them."""
    assert prices.me.active_sheet is not None
    pulls = found.pulls(_supply(prices, prices.me.active_sheet), _later(prices))
    ranked = sorted([(found.gain(pulls, mark), mark) for mark in marks], key=lambda pair: -pair[0])
    # A claim waits for the marks that could open a better one.
    opening = next((pair for pair in ranked if isinstance(pair[1], _OPENING) and pair[0] >= 0), None)
    if opening and isinstance(ranked[0][1], _CLAIMING):
        rival = next(pair for pair in ranked if not isinstance(pair[1], _CLAIMING))
        ranked.insert(0, ranked.pop(ranked.index(rival)))
    return ranked


def _supply(prices: Prices, kind: ts.SheetKind) -> list[float]:
    """What is left to spend on a sheet in this round."""
    me = prices.me
    if kind is not me.active_sheet:
        return [0.0, 0.0, 0.0]
    dice = sheets.dice_supply(prices, kind) if prices.table.step == "card" else (0.0, 0.0, 0.0)
    goods = min(me.trade_goods, 3) / 3
    return [me.pool[resource] + rolled + goods for resource, rolled in zip(RESOURCES, dice, strict=True)]


def _later(prices: Prices) -> float:
    return max(sheets.patience(prices), 0.3 if prices.table.step == "card" else 0.02)


def _research_worth(prices: Prices, name: str) -> float:
    sheet, technology = next((s, t) for s in prices.me.sheets for t in s.layout.technologies if t.id == name)
    return prices.technology(technology) / max(technology.cost - sheet.researched(name), 1)


def _asset_worth(prices: Prices, asset: ts.Asset | ts.Resource) -> float:
    kind = prices.me.active_sheet
    if isinstance(asset, ts.Asset) or kind is None:
        return prices.assets[asset]
    found, supply = sheets.prospects(prices, kind), _supply(prices, kind)
    more = [held + (resource is asset) for resource, held in zip(RESOURCES, supply, strict=True)]
    return found.harvest(more, _later(prices)) - found.harvest(supply, _later(prices))


def _asset_to_spend(
    prices: Prices, actions: Sequence[ts.PlayerAction], *, leftovers: bool
) -> ts.PlayerAction | None:
    planets: list[ts.UnlockPlanet | ts.PayDock] = []
    for action in actions:
        match action:
            case ts.SpendFocus() | ts.UnlockUnit():
                return action
            case ts.SpendSpecialty() | ts.ClaimSection() if _is_good_use(prices, action):
                return action
            case ts.UseAbility() if _ability_worth(prices, action.card, leftovers=leftovers) > 0:
                return action
            case ts.UnlockPlanet() | ts.PayDock():
                planets.append(action)
    return expansion.spend_planet(prices, planets) if planets else None


def _is_good_use(prices: Prices, action: ts.SpendSpecialty | ts.ClaimSection) -> bool:
    """Whether a specialty does as much here as it would if it were kept for another sheet."""
    me = prices.me
    assert me.active_sheet is not None
    printed: Sequence[ts.Section | ts.Technology] = me.industry.layout.sections
    if isinstance(action, ts.SpendSpecialty):
        printed = me.sheet(me.active_sheet).layout.technologies
    specialty = next(each.specialty for each in printed if each.id == action.spot)
    keeping = 0.7 * prices.tariff.usable
    uses = [
        (worth * (1 if kind is me.active_sheet else keeping), name)
        for worth, kind, name in prices.uses(specialty)
    ]
    return any(
        name == action.spot and worth > 0
        for worth, name in sorted(uses, reverse=True)[: me.assets[specialty]]
    )


def _ability_worth(prices: Prices, card: str, *, leftovers: bool) -> float:
    abilities = next(each for each in prices.me.cards if each.id == card).abilities
    ability = next(each for each in abilities if each.trigger == "use")
    costs = [cost for cost in ability.cost if not (leftovers and isinstance(cost.asset, ts.Resource))]
    paid = sum(prices.assets[cost.asset] * cost.count for cost in costs)
    return prices.tariff.effects(ability.effects, prices.assets) - paid


def _resource_to_buy(prices: Prices, found: Prospects) -> ts.Resource | None:
    """What to buy for the best project that trade goods can finish, if it beats keeping them."""
    rates, goods = prices.tariff, prices.me.trade_goods
    keeping = max(rates.banked, 1.5 * rates.resource * min(rates.rounds / (goods + 1), 1.0))
    best, wanted = keeping + prices.bonus["trade-goods"], 0
    for worth, marks in found.projects:
        if (count := marks.bit_count()) <= goods:
            extra = sum([each * (marks & mask).bit_count() for each, mask in found.each])
            if (rate := (worth + extra) / count) > best:
                best, wanted = rate, marks & found.ready
    return next((r for place, r in enumerate(RESOURCES) if wanted & found.marks.accepting(place)), None)
