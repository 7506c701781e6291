"""GreedyBot's card and dice steps."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.bots.valuation import expansion, sheets
from twinscribe.bots.valuation.prices import Prices, Table, abilities_of
from twinscribe.bots.valuation.projects import Project, Prospects
from twinscribe.bots.valuation.tariff import RESOURCES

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


def sorted_out(actions: Sequence[ts.PlayerAction]) -> tuple[list[ts.PlayerAction], list[ts.PlayerAction]]:
    """The marks that the pool pays for, and the other actions."""
    marks: list[ts.PlayerAction] = []
    others: list[ts.PlayerAction] = []
    for action in actions:
        if action.mark and not action.spends_asset and getattr(action, "pay", None) != "planet":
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


def ranked_marks(
    prices: Prices, found: Prospects, marks: Sequence[ts.PlayerAction]
) -> list[tuple[float, ts.PlayerAction]]:
    """Paid marks with what each brings, in the order that GreedyBot likes them."""
    assert prices.me.active_sheet is not None
    pulls = pulls_on(prices, found, prices.me.active_sheet)
    ranked = sorted([(found.gain(pulls, mark), mark) for mark in marks], key=lambda pair: -pair[0])
    # A claim waits for the marks that could open a better one.
    opening = next((pair for pair in ranked if isinstance(pair[1], _OPENING) and pair[0] >= 0), None)
    if opening and isinstance(ranked[0][1], _CLAIMING):
        rival = next(pair for pair in ranked if not isinstance(pair[1], _CLAIMING))
        ranked.insert(0, ranked.pop(ranked.index(rival)))
    return ranked


def pulls_on(prices: Prices, found: Prospects, kind: ts.SheetKind) -> list[Project]:
    """What each of a sheet's projects adds to its marks, given the pool and the marks that are owed."""
    supply = [held + len(prices.me.owed) for held in _supply(prices, kind)]
    return found.pulls(supply, _later(prices), prices.style.near)


def _supply(prices: Prices, kind: ts.SheetKind) -> list[float]:
    """What is left to spend on a sheet in this round."""
    me = prices.me
    if kind is not me.active_sheet:
        return [0.0, 0.0, 0.0]
    dice = sheets.dice_supply(prices, kind) if prices.table.step == "card" else (0.0, 0.0, 0.0)
    goods = min(me.trade_goods, 3) / 3
    return [me.pool[resource] + rolled + goods for resource, rolled in zip(RESOURCES, dice, strict=True)]


def _later(prices: Prices) -> float:
    return max(sheets.patience(prices), prices.style.hope if prices.table.step == "card" else 0.02)


def asset_worth(prices: Prices, asset: ts.Asset | ts.Resource) -> float:
    kind = prices.me.active_sheet
    if isinstance(asset, ts.Asset) or kind is None:
        return prices.assets[asset]
    found, supply = sheets.prospects(prices, kind), _supply(prices, kind)
    more = [held + (resource is asset) for resource, held in zip(RESOURCES, supply, strict=True)]
    return found.harvest(more, _later(prices)) - found.harvest(supply, _later(prices))


def turning_worth(prices: Prices, turn: ts.TurnDie) -> float:
    """What the best way to turn a die adds to the rest of the step."""
    me, table = prices.me, prices.table
    if me.active_sheet is None:
        return 0.0
    found, supply = sheets.prospects(prices, me.active_sheet), _supply(prices, me.active_sheet)
    dice = [r for r in RESOURCES if me.pool[r] and ts.measure(me, ts.Showing(r), game=table)]
    worths = [
        found.harvest(
            [held + (r is face) - (r is die) for r, held in zip(RESOURCES, supply, strict=True)],
            _later(prices),
        )
        for die in dice
        for face in RESOURCES
        if face is not die and turn.showing in (None, die) and turn.face in (None, face)
    ]
    return max(worths) - found.harvest(supply, _later(prices)) if worths else 0.0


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
            case ts.UseAbility() if ability_worth(prices, action, leftovers=leftovers) > 0:
                return action
            case ts.UnlockPlanet() | ts.PayDock():
                planets.append(action)
    return expansion.spend_planet(prices, planets) if planets else None


def _is_good_use(prices: Prices, action: ts.SpendSpecialty | ts.ClaimSection) -> bool:
    """Whether a specialty does as much here as it would if it were kept for another sheet."""
    uses, held = _specialty_uses(prices, action)
    return any(name == action.spot and worth > 0 for worth, name in uses[:held])


def kept_specialty(prices: Prices, action: ts.SpendSpecialty | ts.ClaimSection) -> float:
    """The worth of the use that must go without a specialty, if one is spent here."""
    uses, held = _specialty_uses(prices, action)
    others = [worth for worth, name in uses if name != action.spot]
    return max(others[held - 1], 0.0) if held <= len(others) else 0.0


def _specialty_uses(
    prices: Prices, action: ts.SpendSpecialty | ts.ClaimSection
) -> tuple[list[tuple[float, str]], int]:
    """Every use of the specialty that an action spends, best first, and how many of it are held."""
    me = prices.me
    assert me.active_sheet is not None
    printed: Sequence[ts.Section | ts.Technology] = me.industry.layout.sections
    if isinstance(action, ts.SpendSpecialty):
        printed = me.sheet(me.active_sheet).layout.technologies
    specialty = next(each.specialty for each in printed if each.id == action.spot)
    keeping = prices.style.keeping * prices.tariff.usable
    uses = [
        (worth * (1 if kind is me.active_sheet else keeping), name)
        for worth, kind, name in prices.uses(specialty)
    ]
    return sorted(uses, reverse=True), me.assets[specialty]


def ability_used(me: ts.Player, action: ts.UseAbility) -> ts.Ability:
    held = abilities_of(me.cards, me.lasting)
    return [each for card, each in held if card == action.card and each.trigger == "use"][action.ability - 1]


def ability_worth(prices: Prices, action: ts.UseAbility, *, leftovers: bool) -> float:
    """What using an ability gains. With `leftovers` the pool can pay for no mark, so it costs nothing."""
    ability = ability_used(prices.me, action)
    costs = [cost for cost in ability.cost if not (leftovers and isinstance(cost.asset, ts.Resource))]
    rates, assets = prices.tariff, prices.assets
    gains = [
        # A die is turned only for a clear gain, as a later roll may need it more.
        turning_worth(prices, each) - rates.effect(each, assets)
        if isinstance(each, ts.TurnDie)
        else rates.effect(each, assets)
        for each in ability.effects
    ]
    return sum(gains) - rates.cost(costs, assets)


def kept_trade_good(prices: Prices) -> float:
    """What the last trade good is worth if it is not spent now."""
    rates, goods = prices.tariff, prices.me.trade_goods
    spent_later = prices.style.thrift * rates.resource * min(rates.rounds / (goods + 1), 1.0)
    return max(rates.banked, spent_later) + prices.bonus["trade-goods"]


def _resource_to_buy(prices: Prices, found: Prospects) -> ts.Resource | None:
    """What to buy for the best project that trade goods can finish, if it beats keeping them."""
    goods, best, wanted = prices.me.trade_goods, kept_trade_good(prices), 0
    for worth, marks, _ in found.projects:
        if (count := marks.bit_count()) <= goods:
            extra = sum([each * (marks & mask).bit_count() for each, mask, _ in found.each])
            if (rate := (worth + extra) / count) > best:
                best, wanted = rate, marks & found.ready
    return next((r for place, r in enumerate(RESOURCES) if wanted & found.marks.accepting(place)), None)
