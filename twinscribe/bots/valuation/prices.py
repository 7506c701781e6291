"""What assets and marks are worth to one player, given their sheets, cards and objectives."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final, Self, TypeAlias

from attrs import evolve

import twinscribe as ts
from twinscribe.bots.valuation.horizon import horizon
from twinscribe.bots.valuation.pace import BURST, PACE, counted_by, tracked
from twinscribe.bots.valuation.style import Style
from twinscribe.bots.valuation.tariff import COMMODITIES, FOCUS, SPECIALTIES, Card, Tariff, icon_worth, tariff

Table: TypeAlias = ts.View | ts.GameState
"""A view, or a state that was sampled from one."""

Gap: TypeAlias = tuple[str, int]
"""How much is missing of a measure or an asset."""

NEVER: Final = 999  # A gap that no game closes.
_ANY: Final = ts.Measure.VOTES  # Stands in where such a gap is of no one measure.

# The assets that make a measure grow.
_GROWN_BY: Final[dict[str, tuple[str, ...]]] = {
    **{asset: (asset,) for asset in ts.Asset if asset != "vp"},
    ts.Measure.RELICS: ("relic",),
    ts.Measure.PLANETS_UNLOCKED: ("planet",),
    ts.Measure.COMMODITIES: COMMODITIES,
    ts.Measure.COUNCILORS: ("councilor",),
    ts.Measure.FOCUS_DICE: tuple(FOCUS.values()),
    ts.Measure.TRADE_GOODS: ("trade-good",),
    ts.Measure.VOTES: ("vote",),
    ts.Measure.DREADNOUGHTS: ("dreadnought",),
    ts.Measure.WAR_SUNS: ("war-sun",),
}


class Prices:
    """One player's prices at one moment.

    Attributes:
        assets: The worth of one more of each asset or resource.
        bonus: What objectives and abilities add for one more of each measure.
        opposition: Where `wars` keeps what it has worked out about the neighbours.
    """

    style = Style()

    def __init__(self, table: Table, me: ts.Player) -> None:
        self.table, self.me, self.pack = table, me, table.pack
        self.ahead = horizon(self.pack, table.revealed)
        self.tariff = tariff(self.pack, self.ahead)
        assets, bonus = _with_cards(self.tariff, me.cards, me.lasting)
        self.assets, self.bonus = dict(assets), defaultdict(float, bonus)
        self.opposition: dict[int, tuple[float, float, float, float]] = {}
        self._price_objectives()
        self._price_assets()
        for measure, extra in self.bonus.items():
            for asset in _GROWN_BY.get(measure, ()):
                self.assets[asset] += extra

    def carried_to(self, table: Table, me: ts.Player) -> Self:
        """The same prices for a later moment of the same round."""
        later = object.__new__(type(self))
        later.__dict__.update(self.__dict__, table=table, me=me)
        return later

    def icon(self, icon: ts.Icon | None) -> float:
        return icon_worth(self.assets, icon)

    def technology(self, technology: ts.Technology) -> float:
        worth = self.tariff.technologies[technology.id] + self.bonus["technologies"]
        return worth + technology.wormholes * 2 * self.tariff.resource * self.tariff.left

    def faction(self, faction: ts.Faction) -> float:
        return self.tariff.card(faction)

    def section(self, section: ts.Section) -> float:
        layout = self.me.industry.layout
        worth = sum(self.icon(layout.asset_at(cell)) + self.bonus["cells-claimed"] for cell in section.cells)
        return worth + self.bonus["sections-claimed"]

    def uses(self, specialty: str) -> list[tuple[float, ts.SheetKind, str]]:
        """What a specialty could unlock or claim, best first, each with its sheet and its id."""
        uses = [
            (self.technology(technology), sheet.kind, technology.id)
            for sheet in self.me.sheets
            for technology in sheet.layout.technologies
            if technology.specialty == specialty and technology.id not in sheet.technologies
        ]
        industry = self.me.industry
        for section in industry.layout.sections:
            if section.specialty == specialty and section.id not in industry.sections:
                uses.append((self.section(section), industry.kind, section.id))
        return sorted(uses, reverse=True)

    def _price_objectives(self) -> None:
        for points, gaps, _ in open_objectives(self.table, self.me):
            for measure, gap in gaps:
                share = points / len(gaps) * reachable(measure, gap, self.ahead.rounds + 1)
                self.bonus[measure] += share / max(gap, 0.6 * BURST * PACE[measure])

    def _price_assets(self) -> None:
        self._price_tracks()
        self._price_kept_assets()

    def _price_tracks(self) -> None:
        me, assets = self.me, self.assets
        values = me.expansion.layout.population[me.expansion.population :]
        if values:
            later = values[min(2, len(values) - 1)]
            assets["population"] += values[0] + (later - values[0]) * self.tariff.left
        chart = me.industry.chart
        for row, worth in _next_boxes(self.tariff, self.pack, me.industry.layout.id, chart):
            assets[row] += worth
        if extra := self.bonus.get("columns-completed"):
            for row, share in zip(COMMODITIES, _column_shares(chart), strict=True):
                assets[row] += extra * share

    def _price_kept_assets(self) -> None:
        me, assets, held = self.me, self.assets, self.me.assets
        for specialty, worth in _section_worths(self.tariff, self.pack, me.industry.layout.id):
            if not me.industry.sections:
                assets[specialty] = max(assets[specialty], 0.6 * worth * self.tariff.usable)
        if held:
            for asset in (*SPECIALTIES, ts.Asset.PLANET):
                assets[asset] *= 0.6 ** held[asset]
        for unit in ("dreadnought", "war-sun"):
            if held[unit] or unit in me.warfare.unlocked:
                assets[unit] = 0.0


def open_objectives(table: Table, me: ts.Player) -> Iterator[tuple[float, list[Gap], ts.Condition]]:
    """For each objective still to meet, its likely VP, what is missing, and its condition."""
    for objective in table.objectives:
        if objective.condition and objective.id not in me.objectives:
            rivals: list[ts.Player | ts.Ai | None] = [*table.players, table.ai]
            taken = any(rival and objective.id in rival.objectives for rival in rivals)
            points = objective.later if taken else objective.first
            yield points, gaps_to(table, me, objective.condition), objective.condition


def gaps_to(table: Table, me: ts.Player, condition: ts.Condition) -> list[Gap]:
    """How much more of each measure a condition needs. One that growth cannot meet is met now or never."""
    match condition:
        case ts.AtLeast() | ts.Most() if name := tracked(condition.measure):
            gap = _target(table, me, condition) - ts.measure(me, condition.measure, game=table)
            return [(name, gap)] if gap > 0 else []
        case ts.AllOf():
            return [gap for part in condition.conditions for gap in gaps_to(table, me, part)]
        case ts.AnyOf():
            ways = (gaps_to(table, me, part) for part in condition.conditions)
            return min(ways, key=lambda gaps: sum(gap / PACE[measure] for measure, gap in gaps))
        case ts.Active() | ts.Spending() | ts.Rolled():
            return []  # It changes from round to round, so it steers no move.
        case _:
            name = tracked(getattr(condition, "measure", _ANY)) or _ANY
            return [] if holds_for(table, me, condition) else [(name, NEVER)]


def _target(table: Table, me: ts.Player, condition: ts.AtLeast | ts.Most) -> int:
    if isinstance(condition, ts.AtLeast):
        return condition.count
    return max(
        [1, *(ts.measure(p, condition.measure, game=table) for p in table.players if p.seat != me.seat)]
    )


def holds_for(table: Table, me: ts.Player, condition: ts.Condition) -> bool:
    """Whether a condition would hold, were the seat's player to become `me`."""
    if table.players[me.seat] is not me:
        table = evolve(table, players=tuple(me if each.seat == me.seat else each for each in table.players))
    return ts.holds(table, me.seat, condition)


def reachable(measure: str, gap: int, rounds: float) -> float:
    """The chance of closing a gap in so many rounds."""
    needed = (gap - 0.5) / (BURST * PACE[measure])
    return max(0.0, 1 - (needed / (rounds + 0.01)) ** 1.5) if needed > 0 else 1.0


def abilities_of(cards: Iterable[Card], lasting: Iterable[ts.InForce]) -> list[tuple[str, ts.Ability]]:
    """The abilities that are printed and then those that were gained, each with the id of its card."""
    gained = [
        (each.source.id, each.change.ability) for each in lasting if isinstance(each.change, ts.GainAbility)
    ]
    return [(card.id, ability) for card in cards for ability in card.abilities] + gained


@lru_cache(maxsize=512)
def _with_cards(
    rates: Tariff, cards: tuple[Card, ...], lasting: tuple[ts.InForce, ...]
) -> tuple[Mapping[str, float], Mapping[str, float]]:
    """The tariff and the bonuses that some cards make of it. A track's own worth is left to be added."""
    assets = rates.assets | dict.fromkeys((*COMMODITIES, "councilor", "population", "faction-icon"), 0.0)
    bonus: dict[str, float] = defaultdict(float)
    for _, ability in abilities_of(cards, lasting):
        worth = 0.0 if ability.limit in ("game", "stage") else rates.firing(ability)
        if measure := counted_by(ability):
            bonus[measure] += worth / (max(BURST * PACE[measure], 1.0) if ability.limit else 1.0)
        elif ability.trigger == "faction-icon":
            assets["faction-icon"] += worth
        elif ability.asset:
            assets[ability.asset] += worth
        elif ability.trigger == "game-end":
            for effect in ability.effects:
                if isinstance(effect, ts.ForEach) and (name := tracked(effect.measure)):
                    bonus[name] += rates.effects(effect.effects) / effect.per
    return assets, bonus


def _industry(pack: ts.Pack, layout: str) -> ts.IndustryLayout:
    return next(side for side in pack.layouts("industry") if side.id == layout)


@lru_cache(maxsize=512)
def _section_worths(rates: Tariff, pack: ts.Pack, layout: str) -> list[tuple[str, float]]:
    side = _industry(pack, layout)
    return [
        (each.specialty, sum(icon_worth(rates.assets, side.asset_at(cell)) for cell in each.cells))
        for each in side.sections
    ]


def _column_shares(chart: ts.Chart) -> list[float]:
    """How much of a full column one more commodity of each colour is."""
    leads = [crossed - chart.columns for crossed in (chart.red, chart.green, chart.blue)]
    return [0.25 * 0.6**lead if lead else 0.25 + 0.4 / leads.count(0) ** 2 for lead in leads]


@lru_cache(maxsize=4096)
def _next_boxes(rates: Tariff, pack: ts.Pack, layout: str, chart: ts.Chart) -> list[tuple[str, float]]:
    """The worth of the next box in each row of the chart."""
    printed = _industry(pack, layout).chart
    patience = 0.55 + 0.4 * rates.usable
    goods = sum(printed.trade_goods[chart.columns : chart.columns + 1])
    column = goods * rates.productions * rates.assets["trade-good"]
    votes = sum(printed.votes[chart.councilors : chart.councilors + 1])
    extras = [column * share for share in _column_shares(chart)] + [
        votes * rates.councils * rates.assets["vote"]
    ]
    rows: list[tuple[str, float]] = []
    for row, extra in zip((*COMMODITIES, ts.Asset.COUNCILOR), extras, strict=True):
        boxes = [icon_worth(rates.assets, icon) for icon in printed.row(row)[chart[row] :]]
        rows.append((row, _per_box(boxes, patience) + extra if boxes else 0.0))
    return rows


def _per_box(boxes: Sequence[float], patience: float) -> float:
    """The best average over the next few boxes, which counts for less the more of them it takes."""
    return max(sum(boxes[:count]) / count * patience ** (count - 1) for count in range(1, len(boxes) + 1))
