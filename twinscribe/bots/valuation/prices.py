"""What assets and marks are worth to one player, given their sheets, cards and objectives."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

import twinscribe as ts
from twinscribe.bots.valuation.horizon import horizon
from twinscribe.bots.valuation.pace import BURST, PACE, counted_by
from twinscribe.bots.valuation.tariff import COMMODITIES, FOCUS, SPECIALTIES, Tariff, tariff

Table: TypeAlias = ts.View | ts.GameState
"""A view, or a state that was sampled from one."""

_NEVER: Final = 999  # A gap that no game closes.

# The assets that make a measure grow.
_GROWN_BY: Final[dict[str, tuple[str, ...]]] = {
    ts.Measure.RELICS: ("relic",),
    ts.Measure.PLANETS_UNLOCKED: ("planet",),
    ts.Measure.POPULATION: ("population",),
    ts.Measure.COMMODITIES: COMMODITIES,
    ts.Measure.COUNCILORS: ("councilor",),
    ts.Measure.STRENGTH: ("strength",),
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

    def __init__(self, table: Table, me: ts.Player) -> None:
        self.table, self.me, self.pack = table, me, table.pack
        self.ahead = horizon(self.pack, table.revealed)
        self.tariff = tariff(self.pack, self.ahead)
        assets, bonus = _with_cards(self.tariff, me.cards)
        self.assets, self.bonus = dict(assets), defaultdict(float, bonus)
        self.opposition: dict[int, tuple[float, float, float, float]] = {}
        self._price_objectives()
        self._price_tracks()
        self._price_kept_assets()
        for measure, extra in self.bonus.items():
            for asset in _GROWN_BY.get(measure, ()):
                self.assets[asset] += extra

    def carried_to(self, table: Table, me: ts.Player) -> "Prices":
        """The same prices for a later moment of the same round."""
        later = object.__new__(Prices)
        later.__dict__.update(self.__dict__, table=table, me=me)
        return later

    def icon(self, icon: ts.Icon | None) -> float:
        return self.assets[icon.asset] * icon.count if icon else 0.0

    def technology(self, technology: ts.Technology) -> float:
        worth = self.tariff.technologies[technology.id] + self.bonus["technologies"]
        return worth + technology.wormholes * 2 * self.tariff.resource * self.tariff.left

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
        for points, gaps in open_objectives(self.table, self.me):
            for measure, gap in gaps:
                share = points / len(gaps) * reachable(measure, gap, self.ahead.rounds + 1)
                self.bonus[measure] += share / max(gap, 0.6 * BURST * PACE[measure])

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
            for asset in (*SPECIALTIES, "planet"):
                assets[asset] *= 0.6 ** held[asset]
        for unit in ("dreadnought", "war-sun"):
            if held[unit] or unit in me.warfare.unlocked:
                assets[unit] = 0.0


def open_objectives(table: Table, me: ts.Player) -> Iterator[tuple[float, list[tuple[ts.Measure, int]]]]:
    """For each objective still to meet, its likely VP and how much is missing of each measure."""
    for objective in table.objectives:
        if objective.condition and objective.id not in me.objectives:
            rivals: list[ts.Player | ts.Ai | None] = [*table.players, table.ai]
            taken = any(rival and objective.id in rival.objectives for rival in rivals)
            yield objective.later if taken else objective.first, _gaps(table, me, objective.condition)


def _gaps(table: Table, me: ts.Player, condition: ts.Condition) -> list[tuple[ts.Measure, int]]:
    match condition:
        case ts.AtLeast():
            target = condition.count
        case ts.Most():
            target = max([1, *(ts.measure(p, condition.measure) for p in table.players if p.seat != me.seat)])
        case ts.AtMost() if ts.measure(me, condition.measure) > condition.count:
            return [(condition.measure, _NEVER)]
        case ts.AllOf():
            return [gap for part in condition.conditions for gap in _gaps(table, me, part)]
        case ts.AnyOf():
            ways = (_gaps(table, me, part) for part in condition.conditions)
            return min(ways, key=lambda gaps: sum(gap / PACE[measure] for measure, gap in gaps))
        case _:
            return []
    gap = target - ts.measure(me, condition.measure)
    return [(condition.measure, gap)] if gap > 0 else []


def reachable(measure: str, gap: int, rounds: float) -> float:
    """The chance of closing a gap in so many rounds."""
    needed = (gap - 0.5) / (BURST * PACE[measure])
    return max(0.0, 1 - (needed / (rounds + 0.01)) ** 1.5) if needed > 0 else 1.0


@lru_cache(maxsize=512)
def _with_cards(
    rates: Tariff, cards: tuple[ts.Faction | ts.Relic | ts.Technology, ...]
) -> tuple[Mapping[str, float], Mapping[str, float]]:
    """The tariff and the bonuses that some cards make of it. A track's own worth is left to be added."""
    assets = rates.assets | dict.fromkeys((*COMMODITIES, "councilor", "population", "faction-icon"), 0.0)
    bonus: dict[str, float] = defaultdict(float)
    for ability in (ability for card in cards for ability in card.abilities):
        worth = 0.0 if ability.limit == "game" else rates.firing(ability)
        if measure := counted_by(ability):
            bonus[measure] += worth / (max(BURST * PACE[measure], 1.0) if ability.limit else 1.0)
        elif ability.trigger == "faction-icon":
            assets["faction-icon"] += worth
        elif ability.asset:
            assets[ability.asset] += worth
        elif ability.trigger == "game-end":
            for effect in ability.effects:
                if isinstance(effect, ts.ForEach):
                    bonus[effect.measure] += rates.effects(effect.effects) / effect.per
    return assets, bonus


def _industry(pack: ts.Pack, layout: str) -> ts.IndustryLayout:
    return next(side for side in pack.layouts("industry") if side.id == layout)


@lru_cache(maxsize=512)
def _section_worths(rates: Tariff, pack: ts.Pack, layout: str) -> list[tuple[str, float]]:
    side = _industry(pack, layout)
    return [
        (each.specialty, sum(rates.assets[i.asset] * i.count for i in map(side.asset_at, each.cells) if i))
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
    rows = []
    for row, extra in zip((*COMMODITIES, "councilor"), extras, strict=True):
        boxes = [rates.assets[i.asset] * i.count if i else 0.0 for i in printed.row(row)[chart[row] :]]
        rows.append((row, _per_box(boxes, patience) + extra if boxes else 0.0))
    return rows


def _per_box(boxes: Sequence[float], patience: float) -> float:
    """The best average over the next few boxes, which counts for less the more of them it takes."""
    return max(sum(boxes[:count]) / count * patience ** (count - 1) for count in range(1, len(boxes) + 1))
