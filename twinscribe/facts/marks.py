"""The marks that a player makes. `pay` is what a mark cost, or `None` if it was granted."""

from attrs import frozen

from twinscribe.facts.player import PlayerFact
from twinscribe.phrases import counted, listed, noun, one, plural, titled
from twinscribe.vocabulary import Asset, Node, Resource, SheetKind, Unit, grid_name


def _paid(pay: str | None) -> str:
    return "for free" if pay is None else f"for {counted(1, pay)}"


@frozen
class FocusUnlocked(PlayerFact):
    """A focus die was unlocked on one sheet."""

    sheet: SheetKind
    resource: Resource

    def __str__(self) -> str:
        return f"{self.name} unlocks the {self.resource} die on {titled(self.sheet)}."


@frozen
class TechnologyResearched(PlayerFact):
    """A research icon was crossed."""

    technology: str
    title: str
    pay: Resource | None

    def __str__(self) -> str:
        return f"{self.name} researches {self.title} {_paid(self.pay)}."


@frozen
class TechnologyUnlocked(PlayerFact):
    """A technology was unlocked."""

    importance = "headline"
    technology: str
    title: str

    def __str__(self) -> str:
        return f"{self.name} unlocks {self.title}."


@frozen
class SystemExplored(PlayerFact):
    """A route was drawn from `start` to `system`."""

    system: str
    start: str
    pay: Resource | None

    def __str__(self) -> str:
        return f"{self.name} explores {titled(self.system)} from {titled(self.start)} {_paid(self.pay)}."


@frozen
class SystemClaimed(PlayerFact):
    """A system was claimed."""

    system: str
    pay: Resource | None

    def __str__(self) -> str:
        return f"{self.name} claims {titled(self.system)} {_paid(self.pay)}."


@frozen
class MecatolClaimed(PlayerFact):
    """A player took a line of the Mecatol Rex sheet, counted from 0."""

    importance = "headline"
    line: int

    def __str__(self) -> str:
        return f"{self.name} takes line {self.line + 1} of the Mecatol Rex sheet."


@frozen
class PlanetUnlocked(PlayerFact):
    """A planet was unlocked."""

    planet: str

    def __str__(self) -> str:
        return f"{self.name} unlocks {titled(self.planet)}."


@frozen
class PlanetDeveloped(PlayerFact):
    """An icon on a planet was crossed."""

    planet: str
    cell: str
    pay: Resource | None

    def __str__(self) -> str:
        return f"{self.name} develops {self.cell} on {titled(self.planet)} {_paid(self.pay)}."


@frozen
class DockPaid(PlayerFact):
    """An icon of a space dock was crossed."""

    dock: str
    pay: Resource | None

    def __str__(self) -> str:
        return f"{self.name} crosses an icon of {titled(self.dock)} {_paid(self.pay)}."


@frozen
class DockBuilt(PlayerFact):
    """A space dock was built."""

    dock: str

    def __str__(self) -> str:
        return f"{self.name} builds {titled(self.dock)}."


@frozen
class CellDestroyed(PlayerFact):
    """A cell was destroyed."""

    cell: str
    pay: Resource | None

    def __str__(self) -> str:
        return f"{self.name} destroys {self.cell} {_paid(self.pay)}."


@frozen
class CellClaimed(PlayerFact):
    """A cell was claimed."""

    cell: str
    pay: Resource | None

    def __str__(self) -> str:
        return f"{self.name} claims {self.cell} {_paid(self.pay)}."


@frozen
class SectionClaimed(PlayerFact):
    """An isolated section was claimed."""

    section: str

    def __str__(self) -> str:
        return f"{self.name} claims the isolated section {titled(self.section)}."


@frozen
class BoxCrossed(PlayerFact):
    """A box of the chart was crossed, counted from 1, and unlocked these vote and trade good icons."""

    row: Asset
    box: int
    vote_icons: int
    trade_good_icons: int

    def __str__(self) -> str:
        icons = ((self.vote_icons, "vote icon"), (self.trade_good_icons, "trade good icon"))
        unlocked = [counted(count, icon) for count, icon in icons if count]
        unlocks = f", which unlocks {listed(unlocked)}" if unlocked else ""
        return f"{self.name} crosses box {self.box} of the {noun(self.row)} row{unlocks}."


@frozen
class UnitUnlocked(PlayerFact):
    """Dreadnoughts or war suns were unlocked."""

    unit: Unit

    def __str__(self) -> str:
        return f"{self.name} unlocks {plural(self.unit)}."


@frozen
class UnitPaid(PlayerFact):
    """An icon of a unit's cost was crossed. The unit is `built` if it was the last."""

    unit: Unit
    pay: Resource | None
    built: bool

    def __str__(self) -> str:
        return f"{self.name} {'builds' if self.built else 'works on'} {one(self.unit)} {_paid(self.pay)}."


@frozen
class UnitDrawn(PlayerFact):
    """A unit was drawn on the war grid."""

    unit: Unit
    nodes: tuple[Node, ...]

    def __str__(self) -> str:
        return f"{self.name} draws {one(self.unit)} on {listed(grid_name(*node) for node in self.nodes)}."
