"""The Warfare sheet: pay for units, and draw them above the deployment line."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from attrs import evolve, field, frozen

from twinscribe.base import reasons
from twinscribe.base.copying import pickled_as_call
from twinscribe.base.errors import IllegalAction
from twinscribe.base.freezing import quick_constructor
from twinscribe.base.vocabulary import (
    UNLOCKED_BY,
    Node,
    Resource,
    SheetKind,
    Side,
    SideLike,
    Unit,
    UnitLike,
    WarOutcome,
    grid_name,
)
from twinscribe.content.layouts.warfare import SECTIONS, UnitCopy, WarfareLayout, from_first
from twinscribe.sheets.base import NO_UPGRADES, BaseSheet, Upgrades, cross_icon, crossed_icons

_EVERY_UNIT = frozenset(Unit)


@pickled_as_call
@frozen
class DrawnUnit:
    """A unit on the war grid.

    Attributes:
        unit: The kind of unit.
        nodes: The nodes that it covers, as `(column, row)`.
        granted: Whether an effect gave it. If not, it was paid for.
    """

    unit: Unit
    nodes: tuple[Node, ...]
    granted: bool = False


@pickled_as_call
@frozen
class WarSide:
    """One side of a war, for one player.

    Attributes:
        nodes: The nodes that their units covered there.
        strength: That, with their bonuses.
        opposing_strength: The strength that it faced.
    """

    nodes: int
    strength: int
    opposing_strength: int

    @property
    def outcome(self) -> WarOutcome:
        """The stronger wins (war.result)."""
        if self.strength == self.opposing_strength:
            return WarOutcome.TIED
        return WarOutcome.WON if self.strength > self.opposing_strength else WarOutcome.LOST


@pickled_as_call
@frozen
class War:
    """How one war went for a player.

    Attributes:
        left: The fight with the left neighbour.
        right: The fight with the right neighbour.
    """

    left: WarSide
    right: WarSide

    def side(self, side: SideLike) -> WarSide:
        """One of the two sides.

        Args:
            side: `"left"` or `"right"`.

        Returns:
            How that side went.

        Raises:
            UnknownName: If there is no such side.
        """
        return self.left if Side(side) is Side.LEFT else self.right


@pickled_as_call
@frozen(repr=False)
class WarfareSheet(BaseSheet):
    """A player's units and wars.

    Attributes:
        unlocked: The dreadnought and the war sun, once their assets have been spent.
        units: The units on the grid, in the order that they were drawn.
        wars: The wars that have been fought.

    Internal:
        paid_mask: The crossed icons of the units' costs, as a bit for each.
        occupied_mask: `occupied`, as a bit for each node.
        next_icons: The uncrossed icons of each unlocked unit's next copy. Each payment updates it, which is
            much quicker than working it out for every listing.
    """

    kind: ClassVar[SheetKind] = SheetKind.WARFARE

    layout: WarfareLayout
    upgrades: Upgrades
    unlocked: frozenset[Unit]
    paid_mask: int
    units: tuple[DrawnUnit, ...]
    occupied_mask: int
    wars: tuple[War, ...]
    next_icons: int = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "next_icons", self.layout.lookups.next_copies(self.paid_mask, self.unlocked))

    @property
    def occupied(self) -> frozenset[Node]:
        """Every node that a unit covers."""
        return frozenset(self.layout.lookups.nodes(self.occupied_mask))

    @property
    def deployment_line(self) -> int:
        """The lowest open row."""
        return len(self.wars) * self.layout.lookups.section_height

    def paid(self, unit: UnitLike) -> tuple[tuple[bool, ...], ...]:
        """How far a kind of unit is paid for.

        Args:
            unit: The kind of unit.

        Returns:
            For each copy, and each icon of its cost, whether it is crossed.

        Raises:
            UnknownName: If there is no such unit.
        """
        copies = self.layout.lookups.copies[self.layout.track(unit).unit]
        return tuple(crossed_icons(cost, self.paid_mask) for cost in copies)

    def built(self, unit: UnitLike) -> int:
        """Count the copies of a unit that are built.

        Args:
            unit: The kind of unit.

        Returns:
            How many are paid for in full. Granted units use no copy.

        Raises:
            UnknownName: If there is no such unit.
        """
        copies = self.layout.lookups.copies[self.layout.track(unit).unit]
        return sum(not cost & ~self.paid_mask for cost in copies)

    def is_locked(self, unit: UnitLike) -> bool:
        """Ask whether a unit is locked (warfare.locked).

        Args:
            unit: The kind of unit.

        Returns:
            Whether it still needs its asset before it can be paid for.

        Raises:
            UnknownName: If there is no such unit.
        """
        return locked(self, Unit(unit))

    def with_upgrades(self, upgrades: Upgrades) -> "WarfareSheet":
        return _with(self, upgrades, self.paid_mask, self.next_icons)

    def __repr__(self) -> str:
        return f"<WarfareSheet {self.layout.id}: {len(self.units)} units, {len(self.wars)} wars>"


_sheet: Callable[..., WarfareSheet] = quick_constructor(WarfareSheet)  # Every mark makes a new sheet.


def _with(sheet: WarfareSheet, upgrades: Upgrades, paid: int, next_icons: int) -> WarfareSheet:
    units, occupied = sheet.units, sheet.occupied_mask
    return _sheet(sheet.layout, upgrades, sheet.unlocked, paid, units, occupied, sheet.wars, next_icons)


def _with_grid(
    sheet: WarfareSheet, units: tuple[DrawnUnit, ...], occupied: int, wars: tuple[War, ...]
) -> WarfareSheet:
    unlocked, paid = sheet.unlocked, sheet.paid_mask
    return _sheet(sheet.layout, sheet.upgrades, unlocked, paid, units, occupied, wars, sheet.next_icons)


def blank(layout: WarfareLayout) -> WarfareSheet:
    return _sheet(layout, NO_UPGRADES, frozenset(), 0, (), 0, (), layout.lookups.next_copies(0, frozenset()))


def locked(sheet: WarfareSheet, unit: Unit) -> bool:
    return unit in UNLOCKED_BY and unit not in sheet.unlocked


def payable(sheet: WarfareSheet) -> int:
    """The uncrossed icons of each unlocked unit's next copy (warfare.payment, warfare.locked)."""
    if "locked-units" in sheet.upgrades.permits:
        return sheet.layout.lookups.next_copies(sheet.paid_mask, _EVERY_UNIT)
    return sheet.next_icons


def open_nodes(sheet: WarfareSheet) -> int:
    """Free nodes above the deployment line (warfare.blocked, warfare.behind-line)."""
    lookups = sheet.layout.lookups
    anomalies = 0 if "anomalies" in sheet.upgrades.permits else lookups.anomalies
    return lookups.above_line[len(sheet.wars)] & ~(sheet.occupied_mask | anomalies)


def anchors(sheet: WarfareSheet) -> int:
    """The first open row, and the nodes beside a unit (warfare.anchor, warfare.adjacent)."""
    if "distant-nodes" in sheet.upgrades.permits:
        return open_nodes(sheet)
    lookups, units = sheet.layout.lookups, sheet.occupied_mask
    # A node's bit is `row * stride + column`, so a shift by 1 moves sideways and one by `stride` up or down.
    # Each row ends with an unused bit, which keeps a sideways shift from wrapping into the next row.
    beside = units << 1 | units >> 1 | units << lookups.stride | units >> lookups.stride
    return beside | lookups.first_row[len(sheet.wars)]


def placements(sheet: WarfareSheet, unit: Unit) -> Iterator[int]:
    """For each orientation, where its bottom left corner may go: every node open, and one an anchor."""
    free, anchored = open_nodes(sheet), anchors(sheet)
    for offsets in sheet.layout.lookups.offsets.get(unit, ()):
        # This tests every corner at once: `free >> offset` has a corner's bit set if the node that lies
        # `offset` further on is open.
        fits, touches = -1, 0
        for offset in offsets:
            fits &= free >> offset
            touches |= anchored >> offset
        yield fits & touches


def nodes_covered(sheet: WarfareSheet) -> tuple[int, int]:
    """The covered nodes in the left and right halves of the coming war's section (war.strength)."""
    if len(sheet.wars) >= SECTIONS:
        return 0, 0
    left, right = sheet.layout.lookups.halves[len(sheet.wars)]
    return (left & sheet.occupied_mask).bit_count(), (right & sheet.occupied_mask).bit_count()


def unlock(sheet: WarfareSheet, unit: Unit) -> WarfareSheet:
    """One asset unlocks every copy (warfare.unlock)."""
    _require_printed(sheet, unit)
    if unit not in UNLOCKED_BY:
        raise IllegalAction("warfare.locked", reasons.never_locked(unit))
    if not sheet.is_locked(unit):
        raise IllegalAction("strategy.once", reasons.unit_already_unlocked(unit))
    return evolve(sheet, unlocked=sheet.unlocked | {unit})


def pay(sheet: WarfareSheet, unit: Unit, resource: Resource | None) -> tuple[WarfareSheet, UnitCopy | None]:
    """Cross one icon. If it was a copy's last, that copy is built (warfare.build)."""
    lookups = sheet.layout.lookups
    left = payable(sheet) & lookups.unit_icons.get(unit, 0)
    icon, upgrades = cross_icon(sheet.upgrades, lookups.costs, left, resource)
    if not icon:
        raise _why_not_pay(sheet, unit, resource)
    paid = sheet.paid_mask | icon
    if icon != left:
        return _with(sheet, upgrades, paid, sheet.next_icons & ~icon), None
    built = lookups.copy_of[icon.bit_length() - 1]
    return _with(sheet, upgrades, paid, lookups.next_copies(paid, sheet.unlocked)), built


def draw(sheet: WarfareSheet, drawn: DrawnUnit) -> WarfareSheet:
    lookups, nodes = sheet.layout.lookups, drawn.nodes
    if not nodes or from_first(nodes) not in lookups.outlines.get(drawn.unit, ()):
        raise _why_other_shape(sheet, drawn)
    mask = 0
    for column, row in nodes:
        if not (0 <= column < lookups.width and 0 <= row < lookups.height):
            raise IllegalAction("warfare.blocked", reasons.off_the_grid(grid_name(column, row)))
        mask |= 1 << row * lookups.stride + column
    if blocked := mask & ~open_nodes(sheet):
        raise _why_blocked(sheet, lookups.nodes(blocked)[0])
    if not mask & anchors(sheet):
        raise _why_adrift(sheet, drawn)
    return _with_grid(sheet, (*sheet.units, drawn), sheet.occupied_mask | mask, sheet.wars)


def advance(sheet: WarfareSheet, war: War) -> WarfareSheet:
    """Record a war: the deployment line moves over the section that counted (war.advance, war.section)."""
    return _with_grid(sheet, sheet.units, sheet.occupied_mask, (*sheet.wars, war))


def _require_printed(sheet: WarfareSheet, unit: Unit) -> None:
    if unit not in sheet.layout.lookups.tracks:
        raise IllegalAction("warfare.payment", reasons.unit_not_printed(unit))


def _why_not_pay(sheet: WarfareSheet, unit: Unit, resource: Resource | None) -> IllegalAction:
    _require_printed(sheet, unit)
    if sheet.is_locked(unit) and "locked-units" not in sheet.permits:
        return IllegalAction("warfare.locked", reasons.unit_locked(unit))
    if sheet.built(unit) == len(sheet.layout.track(unit).copies):
        return IllegalAction("warfare.payment", reasons.all_built(unit))
    return IllegalAction("warfare.payment", reasons.no_unit_icon(unit, resource))


def _why_other_shape(sheet: WarfareSheet, drawn: DrawnUnit) -> IllegalAction:
    mirrored = tuple(sorted((-column, row) for column, row in drawn.nodes))
    if mirrored and from_first(mirrored) in sheet.layout.lookups.outlines.get(drawn.unit, ()):
        return IllegalAction("warfare.mirror", reasons.mirror_image(drawn.unit))
    return IllegalAction("warfare.shape", reasons.other_shape(drawn.unit))


def _why_blocked(sheet: WarfareSheet, node: Node) -> IllegalAction:
    name = grid_name(*node)
    if node[1] < sheet.deployment_line:
        return IllegalAction("warfare.behind-line", reasons.behind_the_line(name))
    reason = reasons.anomaly if node not in sheet.occupied else reasons.occupied
    return IllegalAction("warfare.blocked", reason(name))


def _why_adrift(sheet: WarfareSheet, drawn: DrawnUnit) -> IllegalAction:
    corners = {(column + x, row + y) for column, row in drawn.nodes for x in (-1, 1) for y in (-1, 1)}
    reason = reasons.only_diagonal if corners & sheet.occupied else reasons.adrift
    return IllegalAction("warfare.anchor", reason(drawn.unit))
