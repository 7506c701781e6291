"""The marks that a player makes."""

from typing import TypeAlias

from attrs import frozen

from twinscribe.base.vocabulary import Asset, Node, Resource, SheetKind, Unit
from twinscribe.facts.player import PlayerFact


@frozen
class FocusUnlocked(PlayerFact):
    """A focus die was unlocked on one sheet.

    Attributes:
        sheet: The sheet that may now use the die.
        resource: The die's resource.
    """

    sheet: SheetKind
    resource: Resource


@frozen
class TechnologyResearched(PlayerFact):
    """An icon of a technology's cost was crossed.

    Attributes:
        technology: The technology's id.
        title: Its printed name.
        pay: The resource that paid for the mark, or `None` if it was granted.
    """

    technology: str
    title: str
    pay: Resource | None


@frozen
class TechnologyUnlocked(PlayerFact):
    """A technology was unlocked.

    Attributes:
        technology: The technology's id.
        title: Its printed name.
    """

    importance = "headline"
    technology: str
    title: str


@frozen
class SystemExplored(PlayerFact):
    """A route was drawn to a new system.

    Attributes:
        system: The system's id.
        start: The id of the system that the route leaves from.
        pay: The resource that paid for the mark, or `None` if it was granted.
    """

    system: str
    start: str
    pay: Resource | None


@frozen
class SystemClaimed(PlayerFact):
    """A system was claimed.

    Attributes:
        system: The system's id.
        pay: The resource that paid for the mark, or `None` if it was granted.
    """

    system: str
    pay: Resource | None


@frozen
class MecatolClaimed(PlayerFact):
    """A player took a line of the Mecatol Rex sheet.

    Attributes:
        line: The line, from 0 at the top.
    """

    importance = "headline"
    line: int


@frozen
class PlanetUnlocked(PlayerFact):
    """A planet was unlocked.

    Attributes:
        planet: The planet's id.
    """

    planet: str


@frozen
class PlanetDeveloped(PlayerFact):
    """An icon on a planet was crossed.

    Attributes:
        planet: The planet's id.
        cell: The icon's place on the planet, such as `A1`.
        pay: The resource that paid for the mark, or `None` if it was granted.
    """

    planet: str
    cell: str
    pay: Resource | None


@frozen
class DockPaid(PlayerFact):
    """An icon of a space dock was crossed.

    Attributes:
        dock: The space dock's id.
        pay: The resource that paid for the mark, or `None` if it was granted.
    """

    dock: str
    pay: Resource | None


@frozen
class DockBuilt(PlayerFact):
    """A space dock was built.

    Attributes:
        dock: The space dock's id.
    """

    dock: str


@frozen
class CellDestroyed(PlayerFact):
    """A cell was destroyed.

    Attributes:
        cell: The cell's name, such as `C4`.
        pay: The resource that paid for the mark, or `None` if it was granted.
    """

    cell: str
    pay: Resource | None


@frozen
class CellClaimed(PlayerFact):
    """A cell was claimed.

    Attributes:
        cell: The cell's name, such as `C4`.
        pay: The resource that paid for the mark, or `None` if it was granted.
    """

    cell: str
    pay: Resource | None


@frozen
class SectionClaimed(PlayerFact):
    """An isolated section was claimed.

    Attributes:
        section: The section's id.
    """

    section: str


@frozen
class BoxCrossed(PlayerFact):
    """A box of the Industry chart was crossed.

    Attributes:
        row: The asset whose row it is in.
        box: The box, from 1 at the left.
        vote_icons: How many vote icons it unlocked.
        trade_good_icons: How many trade good icons it unlocked.
    """

    row: Asset
    box: int
    vote_icons: int
    trade_good_icons: int


@frozen
class UnitUnlocked(PlayerFact):
    """Dreadnoughts or war suns were unlocked.

    Attributes:
        unit: The kind of unit.
    """

    unit: Unit


@frozen
class UnitPaid(PlayerFact):
    """An icon of a unit's cost was crossed.

    Attributes:
        unit: The kind of unit.
        pay: The resource that paid for the mark, or `None` if it was granted.
        built: Whether that was the last icon, so that the unit is built.
    """

    unit: Unit
    pay: Resource | None
    built: bool


@frozen
class UnitDrawn(PlayerFact):
    """A unit was drawn on the war grid.

    Attributes:
        unit: The kind of unit.
        nodes: The nodes that it covers.
    """

    unit: Unit
    nodes: tuple[Node, ...]


MarkFact: TypeAlias = (
    FocusUnlocked
    | TechnologyResearched
    | TechnologyUnlocked
    | SystemExplored
    | SystemClaimed
    | MecatolClaimed
    | PlanetUnlocked
    | PlanetDeveloped
    | DockPaid
    | DockBuilt
    | CellDestroyed
    | CellClaimed
    | SectionClaimed
    | BoxCrossed
    | UnitUnlocked
    | UnitPaid
    | UnitDrawn
)
"""A mark that a player made on a sheet."""
