"""What a player's whole position is worth, for comparing the ends of SearchBot's playouts."""

from collections.abc import Iterable, Mapping
from typing import Final

import twinscribe as ts
from twinscribe.bots.valuation import sheets
from twinscribe.bots.valuation.pace import BURST, PACE
from twinscribe.bots.valuation.prices import Prices, open_objectives, reachable
from twinscribe.bots.valuation.tariff import COMMODITIES, FOCUS, SPECIALTIES, icon_worth
from twinscribe.bots.valuation.wars import fronts

# What each term counts for at the start of a game and at its end. They are smoothed from a least-squares
# fit to the VP that GreedyBot went on to score: `python -m tests.benchmarks.bot_weights`.
_WEIGHTS: Final = {
    "certain": (1.0, 1.0),
    "trade goods": (1.65, 1.45),
    "votes": (0.5, 0.7),
    "planets": (2.3, 0.9),
    "specialties": (0.8, 0.45),
    "focus assets": (0.9, 0.6),
    "unit assets": (0.35, 0.1),
    "cards": (0.55, 0.7),
    "income": (1.6, 1.3),
    "chart rows": (1.3, 0.4),
    "chart columns": (1.25, 0.9),
    "population": (0.95, 0.65),
    "objectives": (0.25, 0.35),
    "coming war": (0.65, 0.95),
    "later wars": (0.35, 0.8),
    "navigation": (0.33, 0.32),
    "expansion": (0.22, 0.5),
    "industry": (0.23, 0.33),
    "warfare": (0.33, 0.1),
    "navigation dice": (0.9, 0.8),
    "expansion dice": (0.9, 1.6),
    "industry dice": (0.1, -0.4),
    "warfare dice": (0.35, 0.35),
    "dice in use": (0.35, 0.5),
}


class Appraiser:
    """Values what one player may have become by the end of this round.

    Prices and the other players stay as they are now, so that two positions differ only by what was done.
    """

    def __init__(self, prices: Prices) -> None:
        self._prices, self._rates = prices, prices.tariff
        rounds, left, scale = self._rates.rounds, self._rates.left, self._rates.economy
        self._weights = {name: end + (start - end) * left for name, (start, end) in _WEIGHTS.items()}
        self._returning: float = 1 - 0.65**rounds  # The chance of another round on any one sheet.
        self._later = [(1.2 + rounds / 6) * sum(pair) for pair in zip(scale.card, scale.black, strict=True)]
        self._die = scale.focus * rounds / 4  # The resources that a focus die will still bring.
        self._sheets: dict[ts.Sheet, float] = {}
        # What one side wins, a neighbour loses, and that matters more the fewer the rivals are.
        seats, beside = len(prices.table.players), prices.table.neighbours(prices.me.seat)
        self._rivalry = [1 / (seats - 1) if seat < seats else 0.0 for seat in beside]
        self._stakes = [1 + rivalry for rivalry in self._rivalry]

    def worth(self, me: ts.Player, *, dice_to_come: bool = False) -> float:
        """The final score that a position promises, less a constant."""
        worth = sum([award.points for award in me.awards]) + self._weighed(self.terms(me))
        pairs: Iterable[tuple[ts.Sheet, ts.Sheet]] = zip(me.sheets, self._prices.me.sheets, strict=True)
        for now, before in pairs:
            if dice_to_come and now.kind is me.active_sheet:
                worth += self._with_dice(me, now.kind)
            elif now is not before:
                worth += self._sheet(me, now) - self._sheet(self._prices.me, before)
        return worth

    def terms(self, me: ts.Player) -> dict[str, float]:
        """The parts of a position's worth that belong to no one sheet's projects, before weighing."""
        met, open_ones = self._objectives(me)
        coming, later = self._wars(me)
        banked = me.trade_goods * self._rates.banked
        if not self._rates.rounds and not self._rates.productions:
            banked = int(banked + 1e-9)  # score.trade-goods rounds down.
        certain = met + banked + me.relics_due * self._prices.assets["relic"]
        terms = {"certain": certain, "objectives": open_ones, "coming war": coming, "later wars": later}
        return terms | self._holdings(me) | self._tracks(me)

    def sheet_terms(self, me: ts.Player, kind: ts.SheetKind) -> dict[str, float]:
        """What a sheet's projects and focus dice leave for later rounds, before weighing."""
        if not self._returning:
            return {}
        found = sheets.prospects(self._prices.carried_to(self._prices.table, me), kind)
        harvest = found.harvest(self._later, sheets.patience(self._prices))
        dice = len(me.sheet(kind).focus) * self._die
        return {
            kind: harvest * self._returning,
            f"{kind} dice": dice * self._rates.resource,
            "dice in use": dice * harvest / sum(self._later),
        }

    def weight(self, term: str) -> float:
        """What one of the `terms` counts for at this point of the game."""
        return self._weights[term]

    def _weighed(self, terms: Mapping[str, float]) -> float:
        return sum([self._weights[name] * term for name, term in terms.items()])

    def _sheet(self, me: ts.Player, sheet: ts.Sheet) -> float:
        if (worth := self._sheets.get(sheet)) is None:
            worth = self._sheets[sheet] = self._weighed(self.sheet_terms(me, sheet.kind))
        return worth

    def _with_dice(self, me: ts.Player, kind: ts.SheetKind) -> float:
        """What the dice will bring on the active sheet, and what they will leave for later rounds."""
        prices = self._prices.carried_to(self._prices.table, me)
        found, dice = sheets.prospects(prices, kind), sheets.dice_supply(prices, kind)
        both = [now + later for now, later in zip(dice, self._later, strict=True)]
        later, patience = self._weights[kind] * self._returning, sheets.patience(prices)
        return (1 - later) * found.harvest(dice, max(patience, 0.3)) + later * found.harvest(both, patience)

    def _holdings(self, me: ts.Player) -> dict[str, float]:
        rates, held, assets = self._rates, me.assets, self._rates.assets
        prices = self._prices.carried_to(self._prices.table, me)
        uses = [use for each in SPECIALTIES if held[each] for use, _, _ in prices.uses(each)[: held[each]]]
        locked = len(me.expansion.layout.planets) - len(me.expansion.unlocked)
        units = [unit for unit in ("dreadnought", "war-sun") if held[unit] or unit in me.warfare.unlocked]
        lasting = [
            each.change for each in me.lasting if not isinstance(each.change, ts.Strength)
        ]  # See `_wars`.
        return {
            "trade goods": min(me.trade_goods, 3 * rates.rounds) * (assets["trade-good"] - rates.banked),
            "votes": (me.votes + me.industry.vote_icons * rates.councils) * assets["vote"],
            "planets": min(held["planet"], locked + 1) ** 0.8 * assets["planet"],
            "specialties": rates.usable * sum([use for use in uses if use > 0]),
            "focus assets": sum([held[focus] for focus in FOCUS.values()]) * self._die * rates.resource,
            "unit assets": sum([assets[unit] for unit in units]),
            "cards": sum(
                [rates.held(card) for card in me.cards] + [rates.effect(each, assets) for each in lasting]
            ),
        }

    def _tracks(self, me: ts.Player) -> dict[str, float]:
        """The chart's income, and what is further along each track, which counts for less with each box."""
        sheet, assets = me.industry, self._rates.assets
        chart, printed = sheet.chart, sheet.layout.chart
        income, near = self._rates.productions * assets["trade-good"], 0.7 * self._returning**0.5
        rows = columns = 0.0
        for row in (*COMMODITIES, "councilor"):
            for away, icon in enumerate(printed.row(row)[chart[row] :], 1):
                if icon:
                    rows += icon_worth(assets, icon) * near**away
        for column, goods in enumerate(printed.trade_goods[chart.columns :], chart.columns + 1):
            away = sum([max(column - crossed, 0) for crossed in (chart.red, chart.green, chart.blue)])
            columns += goods * income * near**away
        values = me.expansion.layout.population[me.expansion.population :]
        return {
            "income": sheet.trade_good_icons * income,
            "chart rows": rows,
            "chart columns": columns,
            "population": sum([value * near**away for away, value in enumerate(values, 1)]),
        }

    def _objectives(self, me: ts.Player) -> tuple[float, float]:
        """The VP of the objectives that this round meets, and the promise of the others."""
        met = open_ones = 0.0
        for points, gaps, _ in open_objectives(self._prices.table, me):
            if not gaps:
                met += points
                continue
            for measure, gap in gaps:
                points *= 0.7 ** (gap / (BURST * PACE[measure])) * reachable(measure, gap, self._rates.rounds)
            open_ones += points
        return met, open_ones

    def _wars(self, me: ts.Player) -> tuple[float, float]:
        """What the coming war is likely to bring, and what the later ones are."""
        worths = [0.0, 0.0]
        for number, side in fronts(self._prices.carried_to(self._prices.table, me)).items():
            worths[number // 2 > len(me.warfare.wars)] += side.worth() * self._stakes[number % 2]
        return worths[0], worths[1]
