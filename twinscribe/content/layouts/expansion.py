"""An Expansion side: planets, space docks and the population track."""

from functools import cached_property
from typing import ClassVar

from attrs import field, frozen

from twinscribe.base.bits import Index, spreader
from twinscribe.base.copying import fills_defaults
from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import RESOURCES, Resource, SheetKind, Spot, column_name, grid_name
from twinscribe.content.arguments import as_resource
from twinscribe.content.layouts.base import Accepts, BaseLayout, CostLookup, Icon, look_up, with_alternatives


@fills_defaults
@frozen
class PlanetCell:
    """A resource icon on a planet.

    Attributes:
        column: Its column, from 0 at the left.
        row: Its row, from 0 at the top.
        resource: The resource that crosses it. If several may, this is the first: `accepts` has all.
        alternatives: The other resources that may cross it.
    """

    column: int
    row: int
    resource: Resource = field(converter=as_resource)
    alternatives: tuple[Resource, ...] = ()

    @property
    def accepts(self) -> Accepts:
        """The resources that can pay for it."""
        return (self.resource, *self.alternatives)

    @property
    def id(self) -> str:
        """Its name on the planet, such as B2."""
        return grid_name(self.column, self.row)


@frozen
class Line:
    """A row or column of a planet that ends in an asset.

    Attributes:
        id: Its name on the planet, such as `row-1` or `column-B`.
        cells: The ids of its icons.
        asset: What crossing them all claims.
    """

    id: str
    cells: tuple[str, ...]
    asset: Icon


@frozen
class Planet:
    """A grid of resource icons, with assets at the ends of its rows and columns.

    Attributes:
        id: Its id on the sheet.
        cells: Its icons, in reading order.
        row_assets: For each row from the top, its asset or `None`.
        column_assets: For each column from the left, its asset or `None`.
    """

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


@fills_defaults
@frozen
class Dock:
    """A space dock.

    Attributes:
        id: Its id on the sheet.
        cost: A resource for each icon. Where an icon accepts several, this is the first: `accepts` has all.
        asset: What building it claims.
        alternatives: For each icon, the other resources that may cross it. It is empty if no icon has any.
    """

    id: str
    cost: tuple[Resource, ...]
    asset: Icon
    alternatives: tuple[Accepts, ...] = ()

    @property
    def accepts(self) -> tuple[Accepts, ...]:
        """For each icon of the cost, the resources that can pay for it."""
        return with_alternatives(self.cost, self.alternatives)

    @property
    def name(self) -> str:
        """Its id as a proper name."""
        return titled(self.id)


@frozen(cache_hash=True, repr=False)
class ExpansionLayout(BaseLayout):
    """A side of the Expansion sheet.

    Attributes:
        kind: Always `expansion`.
        planets: Its planets.
        docks: Its space docks.
        population: The VP values of the population track, in order.
    """

    kind: ClassVar[SheetKind] = SheetKind.EXPANSION

    planets: tuple[Planet, ...]
    docks: tuple[Dock, ...]
    population: tuple[int, ...]

    def planet(self, planet: str) -> Planet:
        """Look up a planet.

        Args:
            planet: Its id.

        Returns:
            The planet.

        Raises:
            UnknownName: If this side has no such planet.
        """
        return look_up({each.id: each for each in self.planets}, "planet", planet)

    def asset_at(self, spot: Spot) -> Icon | None:
        """What a spot gives.

        Args:
            spot: A dock, a planet, a `(planet, line)` or a `(planet, cell)`.

        Returns:
            The asset of a dock or a line. A planet or a cell gives nothing itself, so `None`.

        Raises:
            UnknownName: If this side has no such spot.
        """
        return look_up(self.lookups.assets, "spot", spot)

    def position(self, spot: Spot) -> tuple[float, float]:
        """Where to draw an icon on its planet.

        Args:
            spot: A `(planet, cell)`.

        Returns:
            Its `(x, y)`, with x to the right and y down.

        Raises:
            UnknownName: If this side has no such icon.
        """
        cell = look_up(self.lookups.cells, "planet icon", spot)
        return cell.column, cell.row

    @cached_property
    def lookups(self) -> "ExpansionLookups":
        return ExpansionLookups(self)


class ExpansionLookups:
    """One bit for each planet, for each planet icon and for each dock icon."""

    def __init__(self, layout: ExpansionLayout) -> None:
        self.planets = Index(planet.id for planet in layout.planets)
        self.cells = {(planet.id, cell.id): cell for planet in layout.planets for cell in planet.cells}
        index = self.index = Index(self.cells)
        self.showing = {r: index.mask(s for s, c in self.cells.items() if r in c.accepts) for r in RESOURCES}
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
        self.costs = CostLookup([dock.accepts for dock in layout.docks])
        self.docks = {dock.id: mask for dock, mask in zip(layout.docks, self.costs.masks, strict=True)}
        self.assets.update((dock.id, dock.asset) for dock in layout.docks)
