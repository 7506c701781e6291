"""What can happen to a player away from the sheets: picks, assets, choices, wars and ballots."""

from attrs import frozen

from twinscribe.content.abilities import Trigger
from twinscribe.facts.base import BaseFact
from twinscribe.phrases import counted, tallied, titled
from twinscribe.sheets.warfare import WarSide
from twinscribe.sources import Source
from twinscribe.state.player import Choice, OwedUnit
from twinscribe.vocabulary import RESOURCES, Asset, Outcome, Resource, SheetKind, Side, Step, WarOutcome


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

    def __str__(self) -> str:
        return f"{self.name} gets the {titled(self.sheet)} sheet {self.title}."


@frozen
class FactionDealt(PlayerFact):
    """A faction joined a hand. Only that seat ever learns this."""

    importance = "detail"
    faction: str
    title: str

    def __str__(self) -> str:
        return f"{self.name} is dealt {self.title}."


@frozen
class FactionChosen(PlayerFact):
    """A player kept a faction."""

    importance = "headline"
    faction: str
    title: str

    def __str__(self) -> str:
        return f"{self.name} plays {self.title}."


@frozen
class SheetChosen(PlayerFact):
    """A player chose the active sheet."""

    sheet: SheetKind

    def __str__(self) -> str:
        return f"{self.name} chooses {titled(self.sheet)}."


@frozen
class PlayerFinished(PlayerFact):
    """A player finished the open step. Everyone learns this at once."""

    importance = "detail"
    step: Step

    def __str__(self) -> str:
        return f"{self.name} has finished the {self.step} step."


@frozen
class ResourcesGained(PlayerFact):
    """Resources joined the pool."""

    resources: tuple[Resource, ...]
    source: Source

    def __str__(self) -> str:
        return f"{self.name} gains {tallied(sorted(self.resources, key=RESOURCES.index))} from {self.source}."


@frozen
class ResourcesLost(PlayerFact):
    """Resources were left in the pool at the end of a step."""

    resources: tuple[Resource, ...]

    def __str__(self) -> str:
        return f"{self.name} leaves {tallied(self.resources)} unspent."


@frozen
class AssetClaimed(PlayerFact):
    """A player claimed an asset. VP name the `sheet` that they count on, and may be negative."""

    asset: Asset
    count: int
    source: Source
    sheet: SheetKind | None = None

    def __str__(self) -> str:
        if self.sheet is None:
            return f"{self.name} gains {counted(self.count, self.asset)} from {self.source}."
        verb = "loses" if self.count < 0 else "scores"
        return f"{self.name} {verb} {abs(self.count)} VP on {titled(self.sheet)} from {self.source}."


@frozen
class AssetSpent(PlayerFact):
    """A player spent kept assets, or resources on an ability. A mark's own fact tells what paid for it."""

    asset: Asset | Resource
    count: int

    def __str__(self) -> str:
        return f"{self.name} spends {counted(self.count, self.asset)}."


@frozen
class AssetLost(PlayerFact):
    """A penalty or an effect took kept assets."""

    asset: Asset
    count: int
    source: Source

    def __str__(self) -> str:
        return f"{self.name} loses {counted(self.count, self.asset)} to {self.source}."


@frozen
class AssetWasted(PlayerFact):
    """An asset gave nothing, because its track was full or its deck empty."""

    asset: Asset
    count: int

    def __str__(self) -> str:
        cause = "the deck is empty" if self.asset is Asset.RELIC else "the track is full"
        return f"{self.name} gets nothing for {counted(self.count, self.asset)}: {cause}."


@frozen
class RelicDrawn(PlayerFact):
    """A player drew a relic."""

    importance = "headline"
    relic: str
    title: str

    def __str__(self) -> str:
        return f"{self.name} draws the relic {self.title}."


@frozen
class AbilityUsed(PlayerFact):
    """An ability fired, or a player chose to use it. Its effects are the facts that follow."""

    source: Source
    trigger: Trigger

    def __str__(self) -> str:
        return f"{self.name} {'uses' if self.trigger is Trigger.USE else 'triggers'} {self.source}."


@frozen
class ChoiceOwed(PlayerFact):
    """A player has a new choice to settle."""

    importance = "detail"
    choice: Choice

    def __str__(self) -> str:
        if isinstance(self.choice, OwedUnit) and not self.choice.granted:
            return f"{self.name} must {self.choice}."
        return f"{self.name} gets to {self.choice}, from {self.choice.source}."


@frozen
class ChoiceDeclined(PlayerFact):
    """A player turned down a granted mark or unit."""

    choice: Choice

    def __str__(self) -> str:
        return f"{self.name} declines to {self.choice}."


@frozen
class ChoiceLapsed(PlayerFact):
    """A choice had no legal option."""

    choice: Choice

    def __str__(self) -> str:
        return f"{self.name} has no way to {self.choice}."


@frozen
class DeploymentLineMoved(PlayerFact):
    """A war moved a player's deployment line. `row` is the lowest open row now, from 0."""

    row: int

    def __str__(self) -> str:
        return f"{self.name} moves the deployment line up past row {self.row}."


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

    def __str__(self) -> str:
        verb = {"won": "beats", "lost": "loses to", "tied": "ties with"}[self.outcome]
        score = f"{self.result.strength} to {self.result.opposing_strength}"
        return f"{self.name} {verb} {self.opponent_name} on the {self.side} in war {self.war}, {score}."


@frozen
class BallotCast(PlayerFact):
    """A player cast a ballot."""

    outcome: Outcome | None
    votes: int

    def __str__(self) -> str:
        if self.outcome is None:
            return f"{self.name} abstains."
        return f"{self.name} casts {counted(self.votes, 'vote')} to {self.outcome}."


@frozen
class ObjectiveMet(PlayerFact):
    """A player met an objective, among the `first` or later."""

    importance = "headline"
    objective: str
    title: str
    first: bool

    def __str__(self) -> str:
        return f"{self.name} meets the objective {self.title}{' first' if self.first else ''}."
