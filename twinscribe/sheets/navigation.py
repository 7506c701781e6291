"""The Navigation sheet: explore systems along lanes, and claim them."""

from collections.abc import Callable
from typing import ClassVar

from attrs import field, frozen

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
        beside_explored: The systems one lane from an explored one. Each new route adds to it, which is much
            quicker than working it out for every listing.
    """

    kind: ClassVar[SheetKind] = SheetKind.NAVIGATION

    layout: NavigationLayout
    upgrades: Upgrades
    explored_mask: int
    claimed_mask: int
    routes: tuple[tuple[str, str], ...]
    beside_explored: int = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "beside_explored", self.layout.lookups.by_lane(self.explored_mask))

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
        return _sheet(
            self.layout, upgrades, self.explored_mask, self.claimed_mask, self.routes, self.beside_explored
        )

    def __repr__(self) -> str:
        marks = f"{self.explored_mask.bit_count()} explored, {self.claimed_mask.bit_count()} claimed"
        return f"<NavigationSheet {self.layout.id}: {marks}>"


_sheet: Callable[..., NavigationSheet] = quick_constructor(NavigationSheet)  # Every mark makes a new sheet.


def blank(layout: NavigationLayout) -> NavigationSheet:
    home = layout.lookups.home
    return _sheet(layout, NO_UPGRADES, home, 0, (), layout.lookups.by_lane(home))


def explorable(sheet: NavigationSheet) -> int:
    """Unexplored systems one lane from an explored one (navigation.explore, navigation.wormhole)."""
    reached, permits = sheet.beside_explored, sheet.upgrades.permits
    if "distant-systems" in permits:
        reached = sheet.layout.lookups.index.all
    elif "wormholes" in permits:
        reached |= sheet.layout.lookups.by_wormhole(sheet.explored_mask & sheet.layout.lookups.wormholes)
    return reached & ~sheet.explored_mask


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
    explored, beside = sheet.explored_mask | bit, sheet.beside_explored | lookups.lanes[system]
    return _sheet(sheet.layout, sheet.upgrades, explored, sheet.claimed_mask, (*sheet.routes, route), beside)


def claim(sheet: NavigationSheet, system: str) -> NavigationSheet:
    bit = sheet.layout.lookups.bit.get(system, 0)
    if not bit & claimable(sheet):
        raise _why_not_claim(sheet, system)
    claimed = sheet.claimed_mask | bit
    return _sheet(
        sheet.layout, sheet.upgrades, sheet.explored_mask, claimed, sheet.routes, sheet.beside_explored
    )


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
