"""An Industry side: the grid, its isolated sections and the chart."""

from __future__ import annotations

from functools import cached_property
from typing import ClassVar, Final

from attrs import field, frozen

from twinscribe.base.bits import Index, pick, spreader
from twinscribe.base.vocabulary import CHART_ROWS, Asset, AssetLike, Resource, SheetKind, Spot, grid_name
from twinscribe.content.arguments import as_asset
from twinscribe.content.layouts.base import BaseLayout, Icon, look_up

ROW_OF: Final = {asset: place for place, asset in enumerate(CHART_ROWS)}


@frozen
class Cell:
    """A cell of the Industry grid.

    Attributes:
        column: Its column, from 0 at the left.
        row: Its row, from 0 at the top.
        asset: What claiming it gives, if anything.
    """

    column: int
    row: int
    asset: Icon | None = None

    @property
    def id(self) -> str:
        """Its name, such as C4."""
        return grid_name(self.column, self.row)


@frozen
class Section:
    """An isolated section: cells that touch no others, and are claimed together.

    Attributes:
        id: Its id on the sheet.
        specialty: The specialty that is spent to claim it.
        cells: The ids of its cells.
    """

    id: str
    specialty: Asset = field(converter=as_asset)
    cells: tuple[str, ...]


@frozen
class ChartLayout:
    """The chart. A row has one entry for each box: the asset that crossing it claims, if any.

    Attributes:
        red: The row of red commodities.
        green: The row of green commodities.
        blue: The row of blue commodities.
        councilors: The row of councilors.
        votes: The vote icons that each box of the councilor row unlocks.
        trade_goods: The trade good icons that each full column of commodities unlocks.
        free_votes: Vote icons that are unlocked from the start.
        free_trade_goods: Trade good icons that are unlocked from the start.
    """

    red: tuple[Icon | None, ...]
    green: tuple[Icon | None, ...]
    blue: tuple[Icon | None, ...]
    councilors: tuple[Icon | None, ...]
    votes: tuple[int, ...]
    trade_goods: tuple[int, ...]
    free_votes: int = 0
    free_trade_goods: int = 0

    def row(self, asset: AssetLike) -> tuple[Icon | None, ...]:
        """The row that a commodity or a councilor fills.

        Args:
            asset: A commodity, or `councilor`.

        Returns:
            For each box from the left, the asset that crossing it claims, or `None`.

        Raises:
            UnknownName: If the chart has no row for that asset.
        """
        return (self.red, self.green, self.blue, self.councilors)[look_up(ROW_OF, "chart row", asset)]


@frozen(cache_hash=True, repr=False)
class IndustryLayout(BaseLayout):
    """A side of the Industry sheet: a grid of cells and a chart.

    Attributes:
        kind: Always `industry`.
        grid: Every cell, those of isolated sections included.
        start: The id of the cell that starts destroyed.
        sections: Its isolated sections.
        chart: Its chart.
        square: Whether cells are squares. Hexagons have rows 2, 4, 6... shifted right by half a cell.
        destroy_cost: The resources of which any one destroys a cell.
        claim_cost: The resources of which any one claims a cell.
    """

    kind: ClassVar[SheetKind] = SheetKind.INDUSTRY

    grid: tuple[Cell, ...]
    start: str
    sections: tuple[Section, ...]
    chart: ChartLayout
    square: bool = False
    destroy_cost: tuple[Resource, ...] = (Resource.MATERIAL,)
    claim_cost: tuple[Resource, ...] = (Resource.INFLUENCE, Resource.RESEARCH)

    @property
    def cells(self) -> tuple[str, ...]:
        """The id of every cell."""
        return self.lookups.index.spots

    @property
    def isolated(self) -> frozenset[str]:
        """The ids of the cells in isolated sections."""
        return self.lookups.index.named(self.lookups.isolated)

    def neighbours(self, cell: str) -> tuple[str, ...]:
        """The cells that touch a cell.

        Args:
            cell: Its id, such as `C4`.

        Returns:
            Their ids, in reading order.

        Raises:
            UnknownName: If this side has no such cell.
        """
        return tuple(pick(self.cells, look_up(self.lookups.neighbours, "cell", cell)))

    def asset_at(self, spot: Spot) -> Icon | None:
        """What claiming a cell gives.

        Args:
            spot: The id of a cell or of a section.

        Returns:
            The cell's asset, or `None`. A section's assets are on its cells.

        Raises:
            UnknownName: If this side has no such spot.
        """
        return None if spot in self.lookups.sections else look_up(self.lookups.cells, "cell", spot).asset

    def position(self, spot: Spot) -> tuple[float, float]:
        """Where to draw a cell's centre.

        Args:
            spot: The cell's id.

        Returns:
            Its `(x, y)`, with x to the right, y down and neighbours 1 apart.

        Raises:
            UnknownName: If this side has no such cell.
        """
        cell = look_up(self.lookups.cells, "cell", spot)
        if self.square:
            return cell.column, cell.row
        return cell.column + cell.row % 2 / 2, cell.row * 3**0.5 / 2

    @cached_property
    def lookups(self) -> IndustryLookups:
        return IndustryLookups(self)


def touching(column: int, row: int, *, square: bool) -> list[tuple[int, int]]:
    """The places next to a cell (industry.start)."""
    places = [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]
    if not square:
        slant = column + 1 if row % 2 else column - 1
        places += [(slant, row - 1), (slant, row + 1)]
    return places


class IndustryLookups:
    """One bit for each cell."""

    def __init__(self, layout: IndustryLayout) -> None:
        self.cells = {cell.id: cell for cell in layout.grid}
        self.index = Index(self.cells)
        self.bit = self.index.bit
        at = {(cell.column, cell.row): self.bit[name] for name, cell in self.cells.items()}
        self.neighbours = {
            name: sum(at.get(place, 0) for place in touching(cell.column, cell.row, square=layout.square))
            for name, cell in self.cells.items()
        }
        self.around = spreader(list(self.neighbours.values()))
        self.start = self.bit.get(layout.start, 0)  # `pack show` also draws a grid that lacks it.
        self.sections = {section.id: self.index.mask(section.cells) for section in layout.sections}
        self.isolated = sum(self.sections.values())
