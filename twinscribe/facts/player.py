"""What can happen to a player away from the sheets: picks, assets, choices, wars and ballots."""

from __future__ import annotations

from typing import TypeAlias

from attrs import frozen

from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import Asset, Outcome, Resource, SheetKind, Side, Step, WarOutcome
from twinscribe.content.abilities import Trigger
from twinscribe.content.effects import DieKind, Effect
from twinscribe.facts.base import BaseFact
from twinscribe.sheets.warfare import WarSide
from twinscribe.state.choices import Choice
from twinscribe.state.in_play import InForce


@frozen
class PlayerFact(BaseFact):
    """A fact about one player.

    Attributes:
        seat: The player's seat.
        name: The player's name as `shown_names` gives it in English.
    """

    seat: int
    name: str


@frozen
class LayoutDealt(PlayerFact):
    """A player got one side of a sheet.

    Attributes:
        sheet: The sheet that it is a side of.
        layout: The side's id.
        title: Its printed name.
    """

    sheet: SheetKind
    layout: str
    title: str


@frozen
class FactionDealt(PlayerFact):
    """A faction joined a hand. Only that seat ever learns this.

    Attributes:
        faction: The faction's id.
        title: Its printed name.
    """

    importance = "detail"
    faction: str
    title: str


@frozen
class FactionChosen(PlayerFact):
    """A player kept a faction.

    Attributes:
        faction: The faction's id.
        title: Its printed name.
    """

    importance = "headline"
    faction: str
    title: str


@frozen
class SheetChosen(PlayerFact):
    """A player chose the active sheet.

    Attributes:
        sheet: The sheet that is active for this round.
    """

    sheet: SheetKind


@frozen
class PlayerFinished(PlayerFact):
    """A player finished the open step. Everyone learns this at once.

    Attributes:
        step: The step.
    """

    importance = "detail"
    step: Step


@frozen
class ResourcesGained(PlayerFact):
    """Resources joined the pool.

    Attributes:
        resources: One entry for each resource.
        source: Where they came from.
    """

    resources: tuple[Resource, ...]
    source: Source


@frozen
class ResourcesLost(PlayerFact):
    """Resources were left in the pool at the end of a step.

    Attributes:
        resources: One entry for each resource.
    """

    resources: tuple[Resource, ...]


@frozen
class AssetClaimed(PlayerFact):
    """A player claimed an asset. Over a whole game, the VP in these facts add up to the player's total.

    Attributes:
        asset: The asset.
        count: How many. Only VP can be negative.
        source: Where it came from.
        sheet: The sheet that VP count on, or `None` for another asset.
    """

    asset: Asset
    count: int
    source: Source
    sheet: SheetKind | None = None


@frozen
class AssetSpent(PlayerFact):
    """A player spent kept assets, or resources on an ability. A mark's own fact tells what paid for it.

    Attributes:
        asset: What was spent.
        count: How many.
    """

    asset: Asset | Resource
    count: int


@frozen
class AssetLost(PlayerFact):
    """A penalty or an effect took kept assets.

    Attributes:
        asset: What was lost.
        count: How many.
        source: What took them.
    """

    asset: Asset | Resource
    count: int
    source: Source


@frozen
class AssetWasted(PlayerFact):
    """An asset gave nothing, because its track was full or its deck empty.

    Attributes:
        asset: The asset.
        count: How many gave nothing.
    """

    asset: Asset
    count: int


@frozen
class RelicDrawn(PlayerFact):
    """A player drew a relic.

    Attributes:
        relic: The relic's id.
        title: Its printed name.
    """

    importance = "headline"
    relic: str
    title: str


@frozen
class AbilityUsed(PlayerFact):
    """An ability fired, or a player chose to use it. Its effects are the facts that follow.

    Attributes:
        source: The card that has the ability.
        trigger: What set it off.
    """

    source: Source
    trigger: Trigger


@frozen
class ChoiceOwed(PlayerFact):
    """A player has a new choice to settle.

    Attributes:
        choice: The choice.
    """

    importance = "detail"
    choice: Choice


@frozen
class ChoiceDeclined(PlayerFact):
    """A player turned down a granted mark or unit.

    Attributes:
        choice: The choice.
    """

    choice: Choice


@frozen
class ChoiceLapsed(PlayerFact):
    """A choice had no legal option.

    Attributes:
        choice: The choice.
    """

    choice: Choice


@frozen
class EffectsLapsed(PlayerFact):
    """A card went past a limit of the game, and what was past it did nothing.

    Attributes:
        source: The card.
        rule: The id of the rule that sets the limit.
    """

    source: Source
    rule: str


@frozen
class DeploymentLineMoved(PlayerFact):
    """A war moved a player's deployment line.

    Attributes:
        row: The lowest open row now, from 0.
    """

    row: int


@frozen
class WarResolved(PlayerFact):
    """One side of a player's war was decided.

    Attributes:
        war: The war's number, from 1.
        side: The player's side that fought.
        result: The two strengths.
        opponent: The seat that it faced.
        opponent_name: That seat's shown name.
    """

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
    """A player cast a ballot.

    Attributes:
        outcome: What the votes are for, or `None` with no votes.
        votes: How many were cast.
    """

    outcome: Outcome | None
    votes: int


@frozen
class ObjectiveMet(PlayerFact):
    """A player met an objective.

    Attributes:
        objective: The objective's id.
        title: Its printed name.
        first: Whether nobody met it in an earlier round, so that it scores its higher value.
    """

    importance = "headline"
    objective: str
    title: str
    first: bool


@frozen
class OptionChosen(PlayerFact):
    """A player chose between whole effects. What they do is in the facts that follow.

    Attributes:
        effects: Those of the option that was chosen.
        source: What offered the choice.
    """

    effects: tuple[Effect, ...]
    source: Source


@frozen
class DieTurned(PlayerFact):
    """A player turned a black die, and so swapped one resource of their pool for another.

    Attributes:
        showed: The face that it showed.
        face: The face that it shows now.
        source: What let them turn it.
    """

    showed: Resource
    face: Resource
    source: Source


@frozen
class FocusDieTurned(PlayerFact):
    """A player turned a focus die. The next fact tells what their pool gained or lost.

    Attributes:
        resource: The resource whose die it is.
        showed: How many icons it showed.
        face: How many it shows now.
        source: What let them turn it.
    """

    resource: Resource
    showed: int
    face: int
    source: Source


@frozen
class DieSetAside(PlayerFact):
    """A player set a die aside, to be rolled again when the step closes.

    Attributes:
        die: `"black"` or `"focus"`.
        resource: The resource that it showed.
        source: What let them do so.
    """

    die: DieKind
    resource: Resource
    source: Source


@frozen
class SheetSwitched(PlayerFact):
    """A card changed a player's active sheet in mid-round.

    Attributes:
        sheet: The sheet that is active now.
    """

    sheet: SheetKind


@frozen
class ChangeBegan(PlayerFact):
    """An effect changed a rule for a player.

    Attributes:
        change: The change, and where it comes from.
    """

    change: InForce


@frozen
class ChangeEnded(PlayerFact):
    """A change to a rule ran out.

    Attributes:
        change: The change, and where it came from.
    """

    importance = "detail"
    change: InForce


SeatFact: TypeAlias = (
    LayoutDealt
    | FactionDealt
    | FactionChosen
    | SheetChosen
    | PlayerFinished
    | ResourcesGained
    | ResourcesLost
    | AssetClaimed
    | AssetSpent
    | AssetLost
    | AssetWasted
    | RelicDrawn
    | AbilityUsed
    | ChoiceOwed
    | ChoiceDeclined
    | ChoiceLapsed
    | EffectsLapsed
    | DeploymentLineMoved
    | WarResolved
    | BallotCast
    | ObjectiveMet
    | OptionChosen
    | DieTurned
    | FocusDieTurned
    | DieSetAside
    | SheetSwitched
    | ChangeBegan
    | ChangeEnded
)
"""Anything else that happens to one player."""
