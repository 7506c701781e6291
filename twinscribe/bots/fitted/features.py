"""A position as a list of numbers, from which `value` tells the VP still to come."""

from functools import lru_cache
from typing import Final, NamedTuple

import twinscribe as ts
from twinscribe.bots.fitted.odds import chance
from twinscribe.bots.fitted.prices import ListPrices
from twinscribe.bots.fitted.weights import Weights
from twinscribe.bots.valuation import sheets
from twinscribe.bots.valuation.position import Appraiser
from twinscribe.bots.valuation.prices import Prices, Table, holds_for, open_objectives
from twinscribe.bots.valuation.tariff import FOCUS, RESOURCES, SPECIALTIES, Tariff
from twinscribe.bots.valuation.wars import fronts

_KINDS: Final = tuple(ts.SheetKind)
_FADING: Final = (1.08, 0.92, 0.78, 0.64, 0.5, 0.38)  # A sheet's second round and on, against `Outlook.rest`.
_REMEMBERED: Final = 400  # The most outlooks that are kept for one round.
_PER_SHEET: Final = ("now", "first", "rest", "near", "rounds", "dice used", *(f"{r} die" for r in RESOURCES))
_PER_SHEET_NAMES: Final = {kind: [f"{kind} {name}" for name in _PER_SHEET] for kind in _KINDS}


class Outlook(NamedTuple):
    """What a sheet still has to give, in VP.

    Attributes:
        now: From this round's dice, if they are still to come on it.
        first: From one more round on it.
        rest: From each of the two rounds after that.
        near: All its projects, each counting for less the more marks it needs.
    """

    now: float
    first: float
    rest: float
    near: float


@lru_cache(maxsize=32)
def _outlooks(weights: Weights, rates: Tariff) -> dict[object, Outlook]:
    """Where outlooks are kept between decisions, since most moves leave three sheets as they were."""
    return {}


class Survey(Appraiser):
    """Describes what one player may have become by the end of this step. The others stay as they are."""

    def __init__(self, table: Table, me: ts.Player, weights: Weights) -> None:
        super().__init__(ListPrices(table, me, weights))
        self._fitted = weights
        self._stakes = [1.0, 1.0]  # The features foretell the player's own score, whatever the rivals lose.
        self._shared = _outlooks(weights, self._rates)
        self._own: dict[object, Outlook] = {}

    def features(self, me: ts.Player, *, dice_to_come: bool = False) -> dict[str, float]:
        """The features by name, always in the same order. The first is the VP that are certain."""
        prices = self._prices.carried_to(self._prices.table, me)
        found = self.terms(me)
        found["certain"] += sum([award.points for award in me.awards])
        outlooks = [self._outlook(prices, kind, dice_to_come and kind is me.active_sheet) for kind in _KINDS]
        plan, shares = _plan(outlooks, self._rates.rounds)
        for sheet, outlook, share in zip(me.sheets, outlooks, shares, strict=True):
            focus, die = sheet.focus, self._die * self._rates.resource
            row = [*outlook, share, len(focus) * share, *[die * (each in focus) for each in RESOURCES]]
            found.update(zip(_PER_SHEET_NAMES[sheet.kind], row, strict=True))
        found["plan"] = plan
        found["best first"] = max([outlook.first for outlook in outlooks])
        found["warfare in time"] = outlooks[-1].first * min(self._wait(), 1.0)
        return found | self._stock(me, dice_to_come) | self._fronts(prices) | self._moment(dice_to_come)

    def _outlook(self, prices: Prices, kind: ts.SheetKind, rolling: bool) -> Outlook:
        me = prices.me
        dice = tuple(sheets.dice_supply(prices, kind)) if rolling else (0.0, 0.0, 0.0)
        extra: tuple[int, ...]  # What an outlook depends on, besides its sheet and the dice.
        if kind == "warfare":  # Its worth depends on the neighbours too, so it is not shared.
            kept, extra = self._own, (me.assets["dreadnought"], me.assets["war-sun"], me.bonus_strength)
        elif kind == "navigation":
            kept, extra = self._shared, tuple([len(place.seats) for place in prices.table.mecatol])
        else:
            kept, extra = self._shared, (me.assets["planet"],) if kind == "expansion" else ()
        key = (getattr(me, kind), dice, extra, sheets.banned_marks(me), bool(me.owed))
        if (outlook := kept.get(key)) is None:
            if len(kept) > _REMEMBERED:
                kept.clear()
            outlook = kept[key] = _look_ahead(prices, kind, dice)
        return outlook

    def _objectives(self, me: ts.Player) -> tuple[float, float]:
        met = open_ones = 0.0
        for points, gaps, condition in open_objectives(self._prices.table, me):
            if gaps:
                open_ones += points * chance(self._fitted, gaps, self._rates.rounds)
            elif holds_for(self._prices.table, me, condition):
                met += points
        return met, open_ones

    def _stock(self, me: ts.Player, dice_to_come: bool) -> dict[str, float]:
        held, rates, worlds = me.assets, self._rates, me.expansion
        focus = [held[asset] * self._die * rates.resource for asset in FOCUS.values()]
        return {
            "goods held": me.trade_goods * rates.usable,
            "goods for the dice": min(me.trade_goods, 4) * dice_to_come,
            "planets held": held["planet"] * rates.usable,
            "planets unlocked": len(worlds.unlocked) * rates.usable,
            "specialties held": sum([held[each] for each in SPECIALTIES]) * rates.usable,
            "material focus held": focus[0],
            "influence focus held": focus[1],
            "focus for the dice": sum(focus) * dice_to_come,
            "strength": me.bonus_strength * rates.wars,
            "Mecatol Rex": float(me.mecatol_line is not None) * rates.usable,
        }

    def _fronts(self, prices: Prices) -> dict[str, float]:
        """The lead on the weaker and the stronger side of the next two wars."""
        leads = [max(-2.0, min(side.lead / 3, 2.0)) for _, side in sorted(fronts(prices).items())] + [0.0] * 4
        return {
            "weaker side": min(leads[:2]),
            "stronger side": max(leads[:2]),
            "next weaker side": min(leads[2:4]),
            "next stronger side": max(leads[2:4]),
        }

    def _moment(self, dice_to_come: bool) -> dict[str, float]:
        rates = self._rates
        return {
            "constant": 1.0,
            "rounds": rates.left * 10,
            "last rounds": rates.usable,
            "dice to come": float(dice_to_come),
            "wars": rates.wars,
            "rounds to the war": min(self._wait(), 4.0),
            "productions": rates.productions,
            "councils": rates.councils,
            "against the AI": rates.wars * (self._prices.table.ai is not None),
        }

    def _wait(self) -> float:
        return next(iter(self._prices.ahead.wars), 0.0)


def _look_ahead(prices: Prices, kind: ts.SheetKind, dice: tuple[float, ...]) -> Outlook:
    rates, scale, focus = prices.tariff, prices.tariff.economy, prices.me.sheet(kind).focus
    if not rates.rounds and not any(dice):
        return Outlook(0.0, 0.0, 0.0, 0.0)
    found, patience = sheets.prospects(prices, kind, with_assets=True), 0.6 * rates.usable
    income = [scale.card[n] + scale.black[n] + scale.focus * (r in focus) for n, r in enumerate(RESOURCES)]

    def harvest(rounds: int) -> float:
        supply = [now + rounds * later for now, later in zip(dice, income, strict=True)]
        return found.harvest(supply, max(patience, 0.3))

    now = harvest(0)
    if not rates.rounds:
        return Outlook(now, 0.0, 0.0, 0.0)
    first = harvest(1)
    rest = (harvest(3) - first) / 2 * min(rates.rounds - 1, 1.0) if rates.rounds > 1 else 0.0
    near = sum([worth * 0.65 ** marks.bit_count() for worth, marks, _ in found.projects if worth > 0])
    return Outlook(now, first - now, rest, near * rates.usable)


def _plan(outlooks: list[Outlook], rounds: float) -> tuple[float, list[float]]:
    """The VP, and each sheet's rounds, if every round that is left goes where it pays most."""
    offers = [(outlook.first, place) for place, outlook in enumerate(outlooks)]
    offers += [(each.rest * fading, place) for place, each in enumerate(outlooks) for fading in _FADING]
    total, shares = 0.0, [0.0] * len(outlooks)
    for worth, place in sorted(offers, reverse=True):
        if (part := min(rounds, 1.0)) <= 0:
            break
        total += part * worth
        shares[place] += part
        rounds -= 1
    return total, shares
