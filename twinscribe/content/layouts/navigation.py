"""A Navigation side: systems joined by lanes."""

from functools import cached_property
from typing import ClassVar

from attrs import frozen

from twinscribe.bits import Index, pick, spreader
from twinscribe.content.layouts.base import BaseLayout, Icon, look_up
from twinscribe.phrases import titled
from twinscribe.vocabulary import Resource, SheetKind, Spot


@frozen
class System:
    """A system, drawn at `x` to the right and `y` down. Those with the same `wormhole` can be joined."""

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
    """A map of systems.

    Attributes:
        lanes: Pairs of system ids.
        home: The id of the system that starts explored.
        mecatol: The id of Mecatol Rex.
        explore_cost: The resources of which any one explores a system.
        claim_cost: The resources of which any one claims a system.
    """

    kind: ClassVar[SheetKind] = SheetKind.NAVIGATION
    explore_cost: ClassVar[tuple[Resource, ...]] = (
        Resource.MATERIAL,
        Resource.RESEARCH,
    )  # navigation.explore
    claim_cost: ClassVar[tuple[Resource, ...]] = (Resource.INFLUENCE,)  # navigation.claim

    systems: tuple[System, ...]
    lanes: tuple[tuple[str, str], ...]
    home: str
    mecatol: str

    def system(self, system: str) -> System:
        """The system with this id."""
        return look_up(self._tables.systems, "system", system)

    def neighbours(self, system: str) -> tuple[str, ...]:
        """The systems one lane away, in the layout's order."""
        return tuple(pick(self._tables.index.spots, look_up(self._tables.lanes, "system", system)))

    def wormhole_links(self, system: str) -> tuple[str, ...]:
        """The other systems that show the same wormhole."""
        return tuple(pick(self._tables.index.spots, look_up(self._tables.links, "system", system)))

    def asset_at(self, spot: Spot) -> Icon | None:
        """What claiming a system gives."""
        return look_up(self._tables.systems, "system", spot).asset

    def position(self, spot: Spot) -> tuple[float, float]:
        """Where to draw a system: x to the right, y down."""
        system = look_up(self._tables.systems, "system", spot)
        return system.x, system.y

    @cached_property
    def _tables(self) -> "NavigationTables":
        return NavigationTables(self)


class NavigationTables:
    """One bit for each system."""

    def __init__(self, layout: NavigationLayout) -> None:
        self.systems = {system.id: system for system in layout.systems}
        self.index = Index(self.systems)
        bit = self.bit = self.index.bit
        self.home = bit[layout.home]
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
        self.drives = frozenset(technology.id for technology in layout.technologies if technology.wormholes)
        self.by_lane = spreader(list(self.lanes.values()))
        self.by_lane_or_wormhole = spreader([self.lanes[system] | self.links[system] for system in bit])
