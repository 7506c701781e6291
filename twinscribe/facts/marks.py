"""The marks that a player makes. `pay` is what a mark cost, or `None` if it was granted."""

from attrs import frozen

from twinscribe.facts.player import PlayerFact
from twinscribe.vocabulary import Asset, Node, Resource, SheetKind, Unit


@frozen
class FocusUnlocked(PlayerFact):
    """A focus die was unlocked on one sheet."""

    sheet: SheetKind
    resource: Resource


@frozen
class TechnologyResearched(PlayerFact):
    """A research icon was crossed."""

    technology: str
    title: str
    pay: Resource | None


@frozen
class TechnologyUnlocked(PlayerFact):
    """A technology was unlocked."""

    importance = "headline"
    technology: str
    title: str


@frozen
class SystemExplored(PlayerFact):
    """A route was drawn from `start` to `system`."""

    system: str
    start: str
    pay: Resource | None


@frozen
class SystemClaimed(PlayerFact):
    """A system was claimed."""

    system: str
    pay: Resource | None


@frozen
class MecatolClaimed(PlayerFact):
    """A player took a line of the Mecatol Rex sheet, counted from 0."""

    importance = "headline"
    line: int


@frozen
class PlanetUnlocked(PlayerFact):
    """A planet was unlocked."""

    planet: str


@frozen
class PlanetDeveloped(PlayerFact):
    """An icon on a planet was crossed."""

    planet: str
    cell: str
    pay: Resource | None


@frozen
class DockPaid(PlayerFact):
    """An icon of a space dock was crossed."""

    dock: str
    pay: Resource | None


@frozen
class DockBuilt(PlayerFact):
    """A space dock was built."""

    dock: str


@frozen
class CellDestroyed(PlayerFact):
    """A cell was destroyed."""

    cell: str
    pay: Resource | None


@frozen
class CellClaimed(PlayerFact):
    """A cell was claimed."""

    cell: str
    pay: Resource | None


@frozen
class SectionClaimed(PlayerFact):
    """An isolated section was claimed."""

    section: str


@frozen
class BoxCrossed(PlayerFact):
    """A box of the chart was crossed, counted from 1, and unlocked these vote and trade good icons."""

    row: Asset
    box: int
    vote_icons: int
    trade_good_icons: int


@frozen
class UnitUnlocked(PlayerFact):
    """Dreadnoughts or war suns were unlocked."""

    unit: Unit


@frozen
class UnitPaid(PlayerFact):
    """An icon of a unit's cost was crossed. The unit is `built` if it was the last."""

    unit: Unit
    pay: Resource | None
    built: bool


@frozen
class UnitDrawn(PlayerFact):
    """A unit was drawn on the war grid."""

    unit: Unit
    nodes: tuple[Node, ...]
