"""A Navigation side: systems joined by lanes."""

from functools import cached_property
from typing import ClassVar

from attrs import frozen

from twinscribe.base.bits import Index, pick, spreader
from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import Resource, SheetKind, Spot
from twinscribe.content.layouts.base import Accepts, BaseLayout, Icon, look_up


@frozen
class System:
    """A system on the Navigation map.

    Attributes:
        id: Its id on the sheet.
        x: How far to the right it is drawn.
        y: How far down it is drawn.
        asset: What claiming it gives, if anything.
        wormhole: The wormhole that it shows, if any. Systems that show the same one can be joined.
    """

    id: str
    x: float
    y: float
    asset: Icon | None = None
    wormhole: str | None = None

    @property
    def name(self) -> str:
        """Its id as a proper name."""
        return titled(self.id)


@frozen(cache_hash=True, repr=False)
class NavigationLayout(BaseLayout):
    """A side of the Navigation sheet: a map of systems.

    Attributes:
        kind: Always `navigation`.
        systems: Every system, in reading order.
        lanes: The pairs of system ids that a lane joins.
        home: The id of the system that starts explored.
        mecatol: The id of Mecatol Rex.
        explore_cost: The resources of which any one explores a system.
        claim_cost: The resources of which any one claims a system.
    """

    kind: ClassVar[SheetKind] = SheetKind.NAVIGATION
    # navigation.explore, navigation.claim
    explore_cost: ClassVar[Accepts] = (Resource.MATERIAL, Resource.RESEARCH)
    claim_cost: ClassVar[Accepts] = (Resource.INFLUENCE,)

    systems: tuple[System, ...]
    lanes: tuple[tuple[str, str], ...]
    home: str
    mecatol: str

    def system(self, system: str) -> System:
        """Look up a system.

        Args:
            system: Its id.

        Returns:
            The system.

        Raises:
            UnknownName: If this side has no such system.
        """
        return look_up(self.lookups.systems, "system", system)

    def neighbours(self, system: str) -> tuple[str, ...]:
        """The systems that are one lane from a system.

        Args:
            system: Its id.

        Returns:
            Their ids, in the layout's order.

        Raises:
            UnknownName: If this side has no such system.
        """
        return tuple(pick(self.lookups.index.spots, look_up(self.lookups.lanes, "system", system)))

    def wormhole_links(self, system: str) -> tuple[str, ...]:
        """The other systems that show the same wormhole as a system.

        Args:
            system: Its id.

        Returns:
            Their ids, in the layout's order.

        Raises:
            UnknownName: If this side has no such system.
        """
        return tuple(pick(self.lookups.index.spots, look_up(self.lookups.links, "system", system)))

    def asset_at(self, spot: Spot) -> Icon | None:
        """What claiming a system gives.

        Args:
            spot: The system's id.

        Returns:
            Its asset, or `None`.

        Raises:
            UnknownName: If this side has no such system.
        """
        return look_up(self.lookups.systems, "system", spot).asset

    def position(self, spot: Spot) -> tuple[float, float]:
        """Where to draw a system.

        Args:
            spot: The system's id.

        Returns:
            Its `(x, y)`, with x to the right and y down.

        Raises:
            UnknownName: If this side has no such system.
        """
        system = look_up(self.lookups.systems, "system", spot)
        return system.x, system.y

    @cached_property
    def lookups(self) -> "NavigationLookups":
        return NavigationLookups(self)


class NavigationLookups:
    """One bit for each system."""

    def __init__(self, layout: NavigationLayout) -> None:
        self.systems = {system.id: system for system in layout.systems}
        self.index = Index(self.systems)
        bit = self.bit = self.index.bit
        self.home = bit.get(layout.home, 0)  # `pack show` also draws a map that lacks it.
        self.lanes = dict.fromkeys(bit, 0)
        for one, other in layout.lanes:
            self.lanes[one] |= bit[other]
            self.lanes[other] |= bit[one]
        showing: dict[str | None, int] = {}
        for system in layout.systems:
            if system.wormhole:
                showing[system.wormhole] = showing.get(system.wormhole, 0) | bit[system.id]
        self.links = {s.id: showing.get(s.wormhole, 0) & ~bit[s.id] for s in layout.systems}
        self.wormholes = sum(showing.values())
        self.by_lane = spreader(list(self.lanes.values()))
        self.by_wormhole = spreader(list(self.links.values()))
