"""The Navigation sheet: explore systems along lanes, and claim them."""

from typing import ClassVar

from attrs import frozen

from twinscribe.base import reasons
from twinscribe.base.bits import lowest
from twinscribe.base.copying import pickled_as_call
from twinscribe.base.errors import IllegalAction
from twinscribe.base.freezing import quick_constructor
from twinscribe.base.vocabulary import SheetKind
from twinscribe.content.layouts.navigation import NavigationLayout
from twinscribe.sheets.base import NO_UPGRADES, BaseSheet, Upgrades


@pickled_as_call
@frozen(repr=False)
class NavigationSheet(BaseSheet):
    """A player's routes and claimed systems.

    Attributes:
        routes: Each route as `(from, to)`, in the order that they were drawn.

    Internal:
        explored_mask: `explored`, as a bit for each system.
        claimed_mask: `claimed`, as a bit for each system.
    """

    kind: ClassVar[SheetKind] = SheetKind.NAVIGATION

    layout: NavigationLayout
    upgrades: Upgrades
    explored_mask: int
    claimed_mask: int
    routes: tuple[tuple[str, str], ...]

    @property
    def explored(self) -> frozenset[str]:
        """The ids of the explored systems, home included."""
        return self.layout.lookups.index.named(self.explored_mask)

    @property
    def claimed(self) -> frozenset[str]:
        """The ids of the claimed systems."""
        return self.layout.lookups.index.named(self.claimed_mask)

    @property
    def uses_wormholes(self) -> bool:
        """Whether wormholes count as lanes, as they do with Gravity Drive."""
        unlocked = (each for each in self.layout.technologies if each.id in self.technologies)
        return "wormholes" in self.permits or any(each.wormholes for each in unlocked)

    def with_upgrades(self, upgrades: Upgrades) -> "NavigationSheet":
        return _sheet(self.layout, upgrades, self.explored_mask, self.claimed_mask, self.routes)

    def __repr__(self) -> str:
        marks = f"{self.explored_mask.bit_count()} explored, {self.claimed_mask.bit_count()} claimed"
        return f"<NavigationSheet {self.layout.id}: {marks}>"


_sheet = quick_constructor(NavigationSheet)  # Every mark makes a new sheet.


def blank(layout: NavigationLayout) -> NavigationSheet:
    return _sheet(layout, NO_UPGRADES, layout.lookups.home, 0, ())


def explorable(sheet: NavigationSheet) -> int:
    """Unexplored systems one lane from an explored one (navigation.explore, navigation.wormhole)."""
    lookups, permits = sheet.layout.lookups, sheet.upgrades.permits
    if "distant-systems" in permits:
        return lookups.index.all & ~sheet.explored_mask
    around = lookups.by_lane_or_wormhole if "wormholes" in permits else lookups.by_lane
    return around(sheet.explored_mask) & ~sheet.explored_mask


def claimable(sheet: NavigationSheet) -> int:
    """Explored systems that are neither claimed nor home (navigation.claim, navigation.route)."""
    lookups = sheet.layout.lookups
    reached = lookups.index.all if "unexplored-systems" in sheet.upgrades.permits else sheet.explored_mask
    return reached & ~(sheet.claimed_mask | lookups.home)


def explore(sheet: NavigationSheet, system: str) -> NavigationSheet:
    lookups = sheet.layout.lookups
    bit = lookups.bit.get(system, 0)
    if not bit & explorable(sheet):
        raise _why_not_explore(sheet, system)
    # navigation.route: a route starts at the first explored neighbour by a lane, or else by a wormhole.
    # A system that a card let the player reach from afar has neither, and is joined to home.
    starts = (
        lookups.lanes[system] & sheet.explored_mask
        or lookups.links[system] & sheet.explored_mask
        or lookups.home
    )
    route = (lookups.index.spots[lowest(starts).bit_length() - 1], system)
    explored = sheet.explored_mask | bit
    return _sheet(sheet.layout, sheet.upgrades, explored, sheet.claimed_mask, (*sheet.routes, route))


def claim(sheet: NavigationSheet, system: str) -> NavigationSheet:
    bit = sheet.layout.lookups.bit.get(system, 0)
    if not bit & claimable(sheet):
        raise _why_not_claim(sheet, system)
    return _sheet(sheet.layout, sheet.upgrades, sheet.explored_mask, sheet.claimed_mask | bit, sheet.routes)


def _why_not_explore(sheet: NavigationSheet, system: str) -> IllegalAction:
    lookups = sheet.layout.lookups
    if system not in lookups.bit:
        return IllegalAction("navigation.explore", reasons.unknown("system", system, lookups.bit))
    if system in sheet.explored:
        return IllegalAction("navigation.explore", reasons.already_explored(system))
    if lookups.links[system] & sheet.explored_mask:
        keys = [card for card in sheet.layout.technologies if card.wormholes]
        return IllegalAction("navigation.wormhole", reasons.wormhole_closed(system, keys))
    return IllegalAction("navigation.explore", reasons.no_lane(system))


def _why_not_claim(sheet: NavigationSheet, system: str) -> IllegalAction:
    lookups = sheet.layout.lookups
    if system not in lookups.bit:
        return IllegalAction("navigation.claim", reasons.unknown("system", system, lookups.bit))
    if system == sheet.layout.home:
        return IllegalAction("navigation.route", reasons.home_system())
    if system in sheet.claimed:
        return IllegalAction("navigation.claim", reasons.system_already_claimed(system))
    return IllegalAction("navigation.claim", reasons.not_explored(system))
