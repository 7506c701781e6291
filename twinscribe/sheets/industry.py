"""The Industry sheet: destroy cells to reach others, claim them, and fill the chart."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar, Final

from attrs import astuple, evolve, field, frozen

from twinscribe.base import reasons
from twinscribe.base.copying import pickled_as_call
from twinscribe.base.errors import IllegalAction
from twinscribe.base.freezing import quick_constructor
from twinscribe.base.vocabulary import Asset, AssetLike, SheetKind
from twinscribe.content.layouts.base import look_up
from twinscribe.content.layouts.industry import ROW_OF, IndustryLayout
from twinscribe.sheets.base import NO_UPGRADES, BaseSheet, Upgrades


@pickled_as_call
@frozen
class Chart:
    """How many boxes of each row are crossed, from the left. `chart["red-commodity"]` is `chart.red`.

    Attributes:
        red: The boxes crossed by red commodities.
        green: The boxes crossed by green commodities.
        blue: The boxes crossed by blue commodities.
        councilors: The vote boxes crossed by councilors.
    """

    red: int = 0
    green: int = 0
    blue: int = 0
    councilors: int = 0

    @property
    def columns(self) -> int:
        """How many columns of commodities are full."""
        return min(self.red, self.green, self.blue)

    def __getitem__(self, asset: AssetLike) -> int:
        return (self.red, self.green, self.blue, self.councilors)[look_up(ROW_OF, "chart row", asset)]


_EMPTY_CHART: Final = Chart()


@pickled_as_call
@frozen(repr=False)
class IndustrySheet(BaseSheet):
    """A player's destroyed and claimed cells, and their chart.

    Attributes:
        chart: How far each row of the chart is crossed.

    Internal:
        destroyed_mask: `destroyed`, as a bit for each cell.
        claimed_mask: `claimed`, as a bit for each cell.
        beside_destroyed: The cells next to a destroyed one. Each new mark adds to it, which is much quicker
            than working it out for every listing.
        beside_marked: The cells next to a destroyed or claimed one.
    """

    kind: ClassVar[SheetKind] = SheetKind.INDUSTRY

    layout: IndustryLayout
    upgrades: Upgrades
    destroyed_mask: int
    claimed_mask: int
    chart: Chart
    beside_destroyed: int = field(init=False, eq=False)
    beside_marked: int = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        around = self.layout.lookups.around
        object.__setattr__(self, "beside_destroyed", around(self.destroyed_mask))
        object.__setattr__(self, "beside_marked", around(self.destroyed_mask | self.claimed_mask))

    @property
    def destroyed(self) -> frozenset[str]:
        """The ids of the destroyed cells, the starting cell included."""
        return self.layout.lookups.index.named(self.destroyed_mask)

    @property
    def claimed(self) -> frozenset[str]:
        """The ids of the claimed cells, those of isolated sections included."""
        return self.layout.lookups.index.named(self.claimed_mask)

    @property
    def sections(self) -> frozenset[str]:
        """The ids of the isolated sections that are claimed."""
        return frozenset(
            name for name, cells in self.layout.lookups.sections.items() if cells & self.claimed_mask
        )

    @property
    def vote_icons(self) -> int:
        """The unlocked vote icons: the votes that each Council gives (industry.councilor)."""
        printed = self.layout.chart
        return printed.free_votes + sum(printed.votes[: self.chart.councilors])

    @property
    def trade_good_icons(self) -> int:
        """The unlocked trade good icons: the trade goods that each Production gives (industry.column)."""
        printed = self.layout.chart
        return printed.free_trade_goods + sum(printed.trade_goods[: self.chart.columns])

    def with_upgrades(self, upgrades: Upgrades) -> IndustrySheet:
        return _with(self, upgrades, self.chart)

    def __repr__(self) -> str:
        marks = f"{self.destroyed_mask.bit_count()} destroyed, {self.claimed_mask.bit_count()} claimed"
        return f"<IndustrySheet {self.layout.id}: {marks}>"


_sheet: Callable[..., IndustrySheet] = quick_constructor(IndustrySheet)  # Every mark makes a new sheet.


def _with(sheet: IndustrySheet, upgrades: Upgrades, chart: Chart) -> IndustrySheet:
    destroyed, claimed = sheet.destroyed_mask, sheet.claimed_mask
    return _sheet(
        sheet.layout, upgrades, destroyed, claimed, chart, sheet.beside_destroyed, sheet.beside_marked
    )


def blank(layout: IndustryLayout) -> IndustrySheet:
    start = layout.lookups.start
    around = layout.lookups.around(start)
    return _sheet(layout, NO_UPGRADES, start, 0, _EMPTY_CHART, around, around)


def destroyable(sheet: IndustrySheet) -> int:
    """Unmarked cells next to a destroyed or claimed one (industry.destroy, industry.exclusive)."""
    marked = sheet.destroyed_mask | sheet.claimed_mask
    if "distant-cells" in sheet.upgrades.permits:
        return sheet.layout.lookups.index.all & ~(marked | sheet.layout.lookups.isolated)
    return sheet.beside_marked & ~marked


def claimable(sheet: IndustrySheet) -> int:
    """Unmarked cells next to a destroyed one (industry.claim, industry.exclusive)."""
    if "distant-cells" in sheet.upgrades.permits:
        return destroyable(sheet)
    return sheet.beside_destroyed & ~(sheet.destroyed_mask | sheet.claimed_mask)


def section_cells(sheet: IndustrySheet, section: str) -> int:
    """What a specialty would claim: the whole section, once (industry.section)."""
    return sheet.layout.lookups.sections.get(section, 0) & ~sheet.claimed_mask


def destroy(sheet: IndustrySheet, cell: str) -> IndustrySheet:
    lookups = sheet.layout.lookups
    if not (bit := lookups.bit.get(cell, 0) & destroyable(sheet)):
        raise _why_not(sheet, cell, claiming=False)
    destroyed, around = sheet.destroyed_mask | bit, lookups.neighbours[cell]
    by_destroyed, by_marked = sheet.beside_destroyed | around, sheet.beside_marked | around
    return _sheet(
        sheet.layout, sheet.upgrades, destroyed, sheet.claimed_mask, sheet.chart, by_destroyed, by_marked
    )


def claim(sheet: IndustrySheet, cell: str) -> IndustrySheet:
    lookups = sheet.layout.lookups
    if not (bit := lookups.bit.get(cell, 0) & claimable(sheet)):
        raise _why_not(sheet, cell, claiming=True)
    destroyed, claimed = sheet.destroyed_mask, sheet.claimed_mask | bit
    by_destroyed, by_marked = sheet.beside_destroyed, sheet.beside_marked | lookups.neighbours[cell]
    return _sheet(sheet.layout, sheet.upgrades, destroyed, claimed, sheet.chart, by_destroyed, by_marked)


def claim_section(sheet: IndustrySheet, section: str) -> IndustrySheet:
    sections = sheet.layout.lookups.sections
    if section not in sections:
        raise IllegalAction("industry.isolated", reasons.unknown("isolated section", section, sections))
    if not (cells := section_cells(sheet, section)):
        raise IllegalAction("industry.section", reasons.section_already_claimed(section))
    return evolve(sheet, claimed_mask=sheet.claimed_mask | cells)


def cross_box(sheet: IndustrySheet, asset: Asset) -> IndustrySheet | None:
    """Cross a row's leftmost free box, or `None` if it is full (industry.commodity, asset.overflow)."""
    chart = sheet.chart
    crossed = [chart.red, chart.green, chart.blue, chart.councilors]
    if crossed[ROW_OF[asset]] == len(sheet.layout.chart.row(asset)):
        return None
    crossed[ROW_OF[asset]] += 1
    return _with(sheet, sheet.upgrades, Chart(*crossed))


def erase_boxes(sheet: IndustrySheet, asset: Asset, count: int) -> IndustrySheet:
    """Take back the last crossed boxes of a row (effect.loss)."""
    crossed = list(astuple(sheet.chart))
    crossed[ROW_OF[asset]] -= count
    return evolve(sheet, chart=Chart(*crossed))


def _why_not(sheet: IndustrySheet, cell: str, *, claiming: bool) -> IllegalAction:
    rule = "industry.claim" if claiming else "industry.destroy"
    if cell not in sheet.layout.lookups.bit:
        return IllegalAction(rule, reasons.no_such_cell(cell))
    if cell in sheet.destroyed:
        return IllegalAction("industry.exclusive", reasons.cell_already_destroyed(cell))
    if cell in sheet.claimed:
        return IllegalAction("industry.exclusive", reasons.cell_already_claimed(cell))
    if cell in sheet.layout.isolated and claiming:
        return IllegalAction("industry.isolated", reasons.takes_a_specialty(cell))
    if cell in sheet.layout.isolated:
        return IllegalAction("industry.section", reasons.never_destroyed(cell))
    return IllegalAction(
        rule, reasons.touches_no_destroyed_cell(cell) if claiming else reasons.touches_no_mark(cell)
    )
