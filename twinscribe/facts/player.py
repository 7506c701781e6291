"""What can happen to a player away from the sheets: picks, assets, choices, wars and ballots."""

from attrs import frozen

from twinscribe.content.abilities import Trigger
from twinscribe.facts.base import BaseFact
from twinscribe.sheets.warfare import WarSide
from twinscribe.sources import Source
from twinscribe.state.player import Choice
from twinscribe.vocabulary import Asset, Outcome, Resource, SheetKind, Side, Step, WarOutcome


@frozen
class PlayerFact(BaseFact):
    """A fact about one player: their seat and their name."""

    seat: int
    name: str


@frozen
class LayoutDealt(PlayerFact):
    """A player got one side of a sheet."""

    sheet: SheetKind
    layout: str
    title: str


@frozen
class FactionDealt(PlayerFact):
    """A faction joined a hand. Only that seat ever learns this."""

    importance = "detail"
    faction: str
    title: str


@frozen
class FactionChosen(PlayerFact):
    """A player kept a faction."""

    importance = "headline"
    faction: str
    title: str


@frozen
class SheetChosen(PlayerFact):
    """A player chose the active sheet."""

    sheet: SheetKind


@frozen
class PlayerFinished(PlayerFact):
    """A player finished the open step. Everyone learns this at once."""

    importance = "detail"
    step: Step


@frozen
class ResourcesGained(PlayerFact):
    """Resources joined the pool."""

    resources: tuple[Resource, ...]
    source: Source


@frozen
class ResourcesLost(PlayerFact):
    """Resources were left in the pool at the end of a step."""

    resources: tuple[Resource, ...]


@frozen
class AssetClaimed(PlayerFact):
    """A player claimed an asset. VP name the `sheet` that they count on, and may be negative."""

    asset: Asset
    count: int
    source: Source
    sheet: SheetKind | None = None


@frozen
class AssetSpent(PlayerFact):
    """A player spent kept assets, or resources on an ability. A mark's own fact tells what paid for it."""

    asset: Asset | Resource
    count: int


@frozen
class AssetLost(PlayerFact):
    """A penalty or an effect took kept assets."""

    asset: Asset
    count: int
    source: Source


@frozen
class AssetWasted(PlayerFact):
    """An asset gave nothing, because its track was full or its deck empty."""

    asset: Asset
    count: int


@frozen
class RelicDrawn(PlayerFact):
    """A player drew a relic."""

    importance = "headline"
    relic: str
    title: str


@frozen
class AbilityUsed(PlayerFact):
    """An ability fired, or a player chose to use it. Its effects are the facts that follow."""

    source: Source
    trigger: Trigger


@frozen
class ChoiceOwed(PlayerFact):
    """A player has a new choice to settle."""

    importance = "detail"
    choice: Choice


@frozen
class ChoiceDeclined(PlayerFact):
    """A player turned down a granted mark or unit."""

    choice: Choice


@frozen
class ChoiceLapsed(PlayerFact):
    """A choice had no legal option."""

    choice: Choice


@frozen
class DeploymentLineMoved(PlayerFact):
    """A war moved a player's deployment line. `row` is the lowest open row now, from 0."""

    row: int


@frozen
class WarResolved(PlayerFact):
    """One side of a player's war was decided. Wars count from 1; `opponent` is the seat faced."""

    importance = "headline"
    war: int
    side: Side
    result: WarSide
    opponent: int
    opponent_name: str

    @property
    def outcome(self) -> WarOutcome:
        """Whether the side won, lost or tied."""
        return self.result.outcome


@frozen
class BallotCast(PlayerFact):
    """A player cast a ballot."""

    outcome: Outcome | None
    votes: int


@frozen
class ObjectiveMet(PlayerFact):
    """A player met an objective, among the `first` or later."""

    importance = "headline"
    objective: str
    title: str
    first: bool
