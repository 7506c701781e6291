"""The Expansion sheet: unlock and develop planets, build docks, grow the population."""

from typing import ClassVar, Literal

from attrs import frozen

from twinscribe.base import reasons
from twinscribe.base.copying import pickled_as_call
from twinscribe.base.errors import IllegalAction
from twinscribe.base.freezing import quick_constructor
from twinscribe.base.vocabulary import Asset, Resource, SheetKind
from twinscribe.content.layouts.base import look_up
from twinscribe.content.layouts.expansion import ExpansionLayout, Line
from twinscribe.sheets.base import NO_UPGRADES, BaseSheet, Upgrades, cross_icon, crossed_icons


@pickled_as_call
@frozen(repr=False)
class ExpansionSheet(BaseSheet):
    """A player's planets, docks and population.

    Attributes:
        population: How many values of the population track are circled.

    Internal:
        unlocked_mask: `unlocked`, as a bit for each planet.
        crossed_mask: `crossed`, as a bit for each icon of each planet.
        paid_mask: The crossed icons of the docks' costs, as a bit for each.
    """

    kind: ClassVar[SheetKind] = SheetKind.EXPANSION

    layout: ExpansionLayout
    upgrades: Upgrades
    unlocked_mask: int
    crossed_mask: int
    paid_mask: int
    population: int

    @property
    def unlocked(self) -> frozenset[str]:
        """The ids of the unlocked planets."""
        return self.layout.lookups.planets.named(self.unlocked_mask)

    @property
    def crossed(self) -> frozenset[tuple[str, str]]:
        """Each crossed icon as `(planet, cell)`."""
        return self.layout.lookups.index.named(self.crossed_mask)

    @property
    def lines(self) -> frozenset[tuple[str, str]]:
        """Each row or column whose asset is claimed, as `(planet, line)`."""
        return frozenset(
            line for line, mask in self.layout.lookups.lines.items() if not mask & ~self.crossed_mask
        )

    @property
    def docks(self) -> frozenset[str]:
        """The ids of the space docks that are built."""
        return frozenset(
            dock for dock, cost in self.layout.lookups.docks.items() if not cost & ~self.paid_mask
        )

    def paid(self, dock: str) -> tuple[bool, ...]:
        """How far a dock is paid for.

        Args:
            dock: The dock's id.

        Returns:
            For each icon of its cost, whether it is crossed.

        Raises:
            UnknownName: If the sheet has no such dock.
        """
        return crossed_icons(look_up(self.layout.lookups.docks, "dock", dock), self.paid_mask)

    def with_upgrades(self, upgrades: Upgrades) -> "ExpansionSheet":
        return _sheet(
            self.layout, upgrades, self.unlocked_mask, self.crossed_mask, self.paid_mask, self.population
        )

    def __repr__(self) -> str:
        marks = f"{self.unlocked_mask.bit_count()} unlocked, {self.crossed_mask.bit_count()} crossed"
        return f"<ExpansionSheet {self.layout.id}: {marks}>"


_sheet = quick_constructor(ExpansionSheet)  # Every mark makes a new sheet.


def blank(layout: ExpansionLayout) -> ExpansionSheet:
    return _sheet(layout, NO_UPGRADES, 0, 0, 0, 0)


def unlockable(sheet: ExpansionSheet) -> int:
    """Any locked planet (expansion.unlock)."""
    return sheet.layout.lookups.planets.all & ~sheet.unlocked_mask


def developable(sheet: ExpansionSheet) -> int:
    """Uncrossed icons on unlocked planets (expansion.develop)."""
    lookups = sheet.layout.lookups
    planets = lookups.planets.all if "locked-planets" in sheet.upgrades.permits else sheet.unlocked_mask
    return lookups.icons_on(planets) & ~sheet.crossed_mask


def matching(layout: ExpansionLayout, pay: Resource | None) -> int:
    """The planet icons that a resource can cross. A granted mark can cross any (expansion.develop)."""
    return -1 if pay is None else layout.lookups.showing[pay]


def unpaid(sheet: ExpansionSheet, dock: str | None = None) -> int:
    """The uncrossed icons of one dock, or of all. Docks are open from the start (expansion.dock-payment)."""
    return ~sheet.paid_mask if dock is None else ~sheet.paid_mask & sheet.layout.lookups.docks.get(dock, 0)


def unbuilt(sheet: ExpansionSheet) -> int:
    """A bit for each dock that has an uncrossed icon (expansion.dock)."""
    docks, bit = 0, 1
    for cost in sheet.layout.lookups.costs.masks:
        if cost & sheet.paid_mask != cost:
            docks |= bit
        bit <<= 1
    return docks


def full_lines(sheet: ExpansionSheet, spot: tuple[str, str]) -> list[Line]:
    """The full lines through an icon, its row before its column (expansion.line, asset.order)."""
    crossed = sheet.crossed_mask
    return [line for mask, line in sheet.layout.lookups.lines_through[spot] if mask & crossed == mask]


def is_complete(sheet: ExpansionSheet, planet: str) -> bool:
    """Whether every icon of a planet is crossed."""
    lookups = sheet.layout.lookups
    return not lookups.planet_masks[lookups.planets.spots.index(planet)] & ~sheet.crossed_mask


def unlock(sheet: ExpansionSheet, planet: str) -> ExpansionSheet:
    bits = sheet.layout.lookups.planets.bit
    if planet not in bits:
        raise IllegalAction("expansion.unlock", reasons.unknown("planet", planet, bits))
    if not bits[planet] & unlockable(sheet):
        raise IllegalAction("strategy.once", reasons.planet_already_unlocked(planet))
    unlocked = sheet.unlocked_mask | bits[planet]
    return _sheet(
        sheet.layout, sheet.upgrades, unlocked, sheet.crossed_mask, sheet.paid_mask, sheet.population
    )


def develop(sheet: ExpansionSheet, spot: tuple[str, str], pay: Resource | None) -> ExpansionSheet:
    bit = sheet.layout.lookups.index.bit.get(spot, 0)
    if not bit & developable(sheet) & matching(sheet.layout, pay):
        raise _why_not_develop(sheet, spot, pay)
    crossed = sheet.crossed_mask | bit
    return _sheet(
        sheet.layout, sheet.upgrades, sheet.unlocked_mask, crossed, sheet.paid_mask, sheet.population
    )


def pay_dock(
    sheet: ExpansionSheet, dock: str, pay: Resource | Literal[Asset.PLANET] | None
) -> ExpansionSheet:
    """Cross one icon, or with a planet asset all that are left (expansion.dock-payment)."""
    icons, upgrades = unpaid(sheet, dock), sheet.upgrades
    if not isinstance(pay, Asset):
        icons, upgrades = cross_icon(upgrades, sheet.layout.lookups.costs, icons, pay)
    if not icons:
        raise _why_not_pay(sheet, dock, pay)
    paid = sheet.paid_mask | icons
    return _sheet(sheet.layout, upgrades, sheet.unlocked_mask, sheet.crossed_mask, paid, sheet.population)


def grow(sheet: ExpansionSheet) -> ExpansionSheet | None:
    """Circle the next population value, or `None` if the track is full (asset.population, asset.overflow)."""
    if sheet.population == len(sheet.layout.population):
        return None
    grown = sheet.population + 1
    return _sheet(
        sheet.layout, sheet.upgrades, sheet.unlocked_mask, sheet.crossed_mask, sheet.paid_mask, grown
    )


def _why_not_develop(sheet: ExpansionSheet, spot: tuple[str, str], pay: Resource | None) -> IllegalAction:
    lookups, (planet, cell) = sheet.layout.lookups, spot
    if planet not in lookups.planets.bit:
        return IllegalAction("expansion.develop", reasons.unknown("planet", planet, lookups.planets.bit))
    if spot not in lookups.cells:
        return IllegalAction("expansion.develop", reasons.no_icon_at(planet, cell))
    if planet not in sheet.unlocked and "locked-planets" not in sheet.permits:
        return IllegalAction("expansion.unlock", reasons.planet_locked(planet))
    if spot in sheet.crossed:
        return IllegalAction("strategy.once", reasons.already_crossed(planet, cell))
    shown = lookups.cells[spot].accepts
    return IllegalAction("expansion.develop", reasons.other_icon(planet, cell, shown, pay))


def _why_not_pay(sheet: ExpansionSheet, dock: str, pay: str | None) -> IllegalAction:
    if dock not in sheet.layout.lookups.docks:
        return IllegalAction("expansion.dock", reasons.unknown("dock", dock, sheet.layout.lookups.docks))
    if not unpaid(sheet, dock):
        return IllegalAction("strategy.once", reasons.dock_already_built(dock))
    return IllegalAction("expansion.dock", reasons.no_dock_icon(dock, pay))
