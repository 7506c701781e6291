"""An Expansion side: planets, space docks and the population track."""

from functools import cached_property
from typing import ClassVar

from attrs import field, frozen

from twinscribe.bits import Index, spreader
from twinscribe.content.conditions import as_resource
from twinscribe.content.layouts.base import BaseLayout, CostTable, Icon, look_up
from twinscribe.phrases import titled
from twinscribe.vocabulary import RESOURCES, Resource, SheetKind, Spot, column_name, grid_name


@frozen
class PlanetCell:
    """A resource icon on a planet, counted from 0 at the top left."""

    column: int
    row: int
    resource: Resource = field(converter=as_resource)

    @property
    def id(self) -> str:
        """Its name on the planet, such as B2."""
        return grid_name(self.column, self.row)


@frozen
class Line:
    """A row or column of a planet that ends in an asset. Its id is like `row-1` or `column-B`."""

    id: str
    cells: tuple[str, ...]
    asset: Icon


@frozen
class Planet:
    """A grid of icons, with the asset, if any, at the end of each row and of each column."""

    id: str
    cells: tuple[PlanetCell, ...]
    row_assets: tuple[Icon | None, ...]
    column_assets: tuple[Icon | None, ...]

    @property
    def name(self) -> str:
        """Its id as a proper name."""
        return titled(self.id)

    @property
    def lines(self) -> tuple[Line, ...]:
        """The rows and then the columns that end in an asset."""
        rows = (
            Line(f"row-{row + 1}", tuple(c.id for c in self.cells if c.row == row), asset)
            for row, asset in enumerate(self.row_assets)
            if asset
        )
        columns = (
            Line(
                f"column-{column_name(column)}", tuple(c.id for c in self.cells if c.column == column), asset
            )
            for column, asset in enumerate(self.column_assets)
            if asset
        )
        return (*rows, *columns)


@frozen
class Dock:
    """A space dock: its printed cost, and what building it claims."""

    id: str
    cost: tuple[Resource, ...]
    asset: Icon

    @property
    def name(self) -> str:
        """Its id as a proper name."""
        return titled(self.id)


@frozen(cache_hash=True, repr=False)
class ExpansionLayout(BaseLayout):
    """Planets and docks.

    Attributes:
        population: The VP values of the population track, in order.
    """

    kind: ClassVar[SheetKind] = SheetKind.EXPANSION

    planets: tuple[Planet, ...]
    docks: tuple[Dock, ...]
    population: tuple[int, ...]

    def planet(self, planet: str) -> Planet:
        """The planet with this id."""
        return look_up({each.id: each for each in self.planets}, "planet", planet)

    def asset_at(self, spot: Spot) -> Icon | None:
        """What a dock or a `(planet, line)` gives. A planet or a `(planet, cell)` gives nothing itself."""
        return look_up(self._tables.assets, "spot", spot)

    def position(self, spot: Spot) -> tuple[float, float]:
        """Where to draw a `(planet, cell)` on its planet: x to the right, y down."""
        cell = look_up(self._tables.cells, "planet icon", spot)
        return cell.column, cell.row

    @cached_property
    def _tables(self) -> "ExpansionTables":
        return ExpansionTables(self)


class ExpansionTables:
    """One bit for each planet, for each planet icon and for each dock icon."""

    def __init__(self, layout: ExpansionLayout) -> None:
        self.planets = Index(planet.id for planet in layout.planets)
        self.cells = {(planet.id, cell.id): cell for planet in layout.planets for cell in planet.cells}
        index = self.index = Index(self.cells)
        self.showing = {r: index.mask(s for s, c in self.cells.items() if c.resource is r) for r in RESOURCES}
        self.planet_masks = [index.mask((p.id, cell.id) for cell in p.cells) for p in layout.planets]
        self.icons_on = spreader(self.planet_masks)
        self.assets: dict[Spot, Icon | None] = dict.fromkeys([*self.planets.spots, *self.cells])
        self.lines: dict[tuple[str, str], int] = {}
        self.lines_through: dict[tuple[str, str], list[tuple[int, Line]]] = {spot: [] for spot in self.cells}
        for planet in layout.planets:
            for line in planet.lines:
                mask = self.lines[planet.id, line.id] = index.mask((planet.id, c) for c in line.cells)
                self.assets[planet.id, line.id] = line.asset
                for cell in line.cells:
                    self.lines_through[planet.id, cell].append((mask, line))
        self.costs = CostTable([dock.cost for dock in layout.docks])
        self.docks = {dock.id: mask for dock, mask in zip(layout.docks, self.costs.masks, strict=True)}
        self.assets.update((dock.id, dock.asset) for dock in layout.docks)
