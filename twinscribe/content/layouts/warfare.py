"""A Warfare side: the units on offer, the war grid and what each war is worth."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import ClassVar, Final

from attrs import field, frozen

from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import UnknownName
from twinscribe.base.vocabulary import (
    UNLOCKED_BY,
    Node,
    Resource,
    SheetKind,
    Side,
    SideLike,
    Spot,
    Unit,
    UnitLike,
)
from twinscribe.content.arguments import as_unit
from twinscribe.content.layouts.base import Accepts, BaseLayout, CostLookup, Icon, look_up, with_alternatives

SECTIONS: Final = 4  # warfare.grid


def at_origin(nodes: Iterable[Node]) -> tuple[Node, ...]:
    """A shape moved to the origin, with its nodes sorted, so that equal shapes compare equal."""
    shape = list(nodes)
    left, bottom = min(column for column, _ in shape), min(row for _, row in shape)
    return tuple(sorted((column - left, row - bottom) for column, row in shape))


def from_first(nodes: tuple[Node, ...]) -> list[Node]:
    """Each node's offset from the first. A shape has the same offsets wherever it is drawn."""
    left, low = nodes[0]
    return [(column - left, row - low) for column, row in nodes]


@lru_cache(maxsize=256)
def _orientations(shape: tuple[Node, ...], mirrors: bool) -> tuple[tuple[Node, ...], ...]:
    found = []
    for turned in (shape, tuple((-column, row) for column, row in shape)) if mirrors else (shape,):
        for _ in range(4):
            found.append(at_origin(turned))
            turned = tuple((row, -column) for column, row in turned)
    return tuple(dict.fromkeys(found))


@fills_defaults
@frozen
class UnitCopy:
    """One copy of a unit.

    Attributes:
        cost: A resource for each icon. Where an icon accepts several, this is the first: `accepts` has all.
        asset: What building it claims, if anything.
        alternatives: For each icon, the other resources that may cross it. It is empty if no icon has any.
    """

    cost: tuple[Resource, ...]
    asset: Icon | None = None
    alternatives: tuple[Accepts, ...] = ()

    @property
    def accepts(self) -> tuple[Accepts, ...]:
        """For each icon of the cost, the resources that can pay for it."""
        return with_alternatives(self.cost, self.alternatives)


@fills_defaults
@frozen
class UnitTrack:
    """A kind of unit on a sheet.

    Attributes:
        unit: Which kind.
        shape: The nodes that it covers, as it is printed.
        copies: Its copies, in the order that they are built.
        mirrors: Whether it may be drawn as its mirror image. A pack's `mirror-units` sets this.
    """

    unit: Unit = field(converter=as_unit)
    shape: tuple[Node, ...]
    copies: tuple[UnitCopy, ...]
    mirrors: bool = field(default=True, kw_only=True)

    @property
    def orientations(self) -> tuple[tuple[Node, ...], ...]:
        """The different quarter turns of the shape, and then any of its mirror image (warfare.mirror)."""
        return _orientations(self.shape, self.mirrors)


@frozen
class Stakes:
    """What one side of a war is fought for.

    Attributes:
        reward: What the stronger claims.
        penalty: What the weaker claims. It is 0 VP where the sheet prints none.
    """

    reward: Icon
    penalty: Icon


@frozen
class WarStakes:
    """What is printed beside one section of the grid.

    Attributes:
        left: The stakes against the neighbour on the left.
        right: The stakes against the neighbour on the right.
    """

    left: Stakes
    right: Stakes

    def side(self, side: SideLike) -> Stakes:
        """The stakes of one side.

        Args:
            side: `left` or `right`.

        Returns:
            Its reward and its penalty.

        Raises:
            UnknownName: If `side` is neither.
        """
        return self.left if Side(side) is Side.LEFT else self.right


@frozen(cache_hash=True, repr=False)
class WarfareLayout(BaseLayout):
    """A side of the Warfare sheet. Its nodes are `(column, row)`, from 0 at the bottom left.

    Attributes:
        kind: Always `warfare`.
        width: The columns of the grid.
        height: The rows of the grid.
        anomalies: The nodes that units cannot cover.
        assets: Each asset node with its asset.
        units: The shape and the copies of each kind of unit.
        wars: The stakes of the four wars, from the bottom section up.
    """

    kind: ClassVar[SheetKind] = SheetKind.WARFARE

    width: int
    height: int
    anomalies: frozenset[Node]
    assets: tuple[tuple[Node, Icon], ...]
    units: tuple[UnitTrack, ...]
    wars: tuple[WarStakes, ...]

    @property
    def section_height(self) -> int:
        """The rows in each war's section (warfare.even)."""
        return self.height // SECTIONS

    def track(self, unit: UnitLike) -> UnitTrack:
        """Look up a kind of unit.

        Args:
            unit: The unit, such as `cruiser`.

        Returns:
            Its shape and its copies.

        Raises:
            UnknownName: If there is no such unit.
        """
        return look_up(self.lookups.tracks, "unit", unit)

    def asset_at(self, spot: Spot) -> Icon | None:
        """What covering a node gives.

        Args:
            spot: A node, or a unit.

        Returns:
            The node's asset, or `None`. A unit's assets are on its copies.

        Raises:
            UnknownName: If this side has no such spot.
        """
        if spot in self.lookups.tracks:
            return None
        return self.lookups.assets.get(self.node_at(spot))

    def position(self, spot: Spot) -> tuple[float, float]:
        """Where to draw a node.

        Args:
            spot: The node.

        Returns:
            Its `(x, y)`, with x to the right and y down.

        Raises:
            UnknownName: If the grid has no such node.
        """
        column, row = self.node_at(spot)
        return column, self.height - 1 - row

    def node_at(self, spot: Spot) -> Node:
        match spot:
            case (int(column), int(row)) if 0 <= column < self.width and 0 <= row < self.height:
                return column, row
        raise UnknownName(f"There is no node {spot!r} on a grid of {self.width} by {self.height}")

    @cached_property
    def lookups(self) -> WarfareLookups:
        return WarfareLookups(self)


class WarfareLookups:
    """One bit for each node, row by row from the bottom, and one for each icon of a unit's cost.

    A spare bit ends each row, so that a shape shifted over the edge never lands on the next row.
    """

    def __init__(self, layout: WarfareLayout) -> None:
        self.width, self.height, self.stride = layout.width, layout.height, layout.width + 1
        self.section_height = layout.section_height
        self.anomalies = self.mask(layout.anomalies)
        # By the number of wars fought.
        columns, lines = range(self.width), range(0, self.height + 1, self.section_height)
        self.above_line = [self.block(columns, range(line, self.height)) for line in lines]
        self.first_row = [self.block(columns, range(line, line + 1)) for line in lines]
        self.assets = dict(layout.assets)
        self.asset_nodes = self.mask(self.assets)
        middle, rows = layout.width // 2, layout.section_height
        left, right = (
            self.block(range(middle), range(rows)),
            self.block(range(middle, self.width), range(rows)),
        )
        self.halves = [
            (left << up, right << up) for up in range(0, self.height * self.stride, rows * self.stride)
        ]
        self.tracks = {track.unit: track for track in layout.units}
        self.shapes = {track.unit: track.orientations for track in layout.units}
        self.outlines = {unit: list(map(from_first, shapes)) for unit, shapes in self.shapes.items()}
        self.offsets = {
            unit: [[row * self.stride + column for column, row in shape] for shape in shapes]
            for unit, shapes in self.shapes.items()
        }
        self.costs = CostLookup([copy.accepts for track in layout.units for copy in track.copies])
        masks = iter(self.costs.masks)
        self.copies = {track.unit: [next(masks) for _ in track.copies] for track in layout.units}
        self.copy_of = [copy for track in layout.units for copy in track.copies for _ in copy.cost]
        self.unit_icons = {unit: sum(copies) for unit, copies in self.copies.items()}

    def next_copies(self, paid: int, unlocked: frozenset[Unit]) -> int:
        """The unpaid icons of each unit's first unbuilt copy, locked units aside."""
        icons, unpaid = 0, ~paid
        for unit, copies in self.copies.items():
            if unit in unlocked or unit not in UNLOCKED_BY:
                for cost in copies:
                    if left := cost & unpaid:
                        icons |= left
                        break
        return icons

    def mask(self, nodes: Iterable[Node]) -> int:
        mask = 0
        for column, row in nodes:
            mask |= 1 << row * self.stride + column
        return mask

    def block(self, columns: range, rows: range) -> int:
        row_mask = ((1 << len(columns)) - 1) << columns.start
        return sum(row_mask << row * self.stride for row in rows)

    def nodes(self, mask: int) -> list[Node]:
        """The nodes of a mask, from the bottom up and then from the left."""
        nodes = []
        while mask:
            row, column = divmod((mask & -mask).bit_length() - 1, self.stride)
            nodes.append((column, row))
            mask &= mask - 1
        return nodes
