"""What a player can do. One action is one mark."""

from typing import ClassVar, Final, TypeAlias, get_args

import attrs
from attrs import field, frozen

from twinscribe.actions.arguments import DockPayment, as_cell, as_dock_pay, as_id, as_nodes, as_pay
from twinscribe.content.arguments import as_outcome, as_resource, as_sheet, as_unit
from twinscribe.copying import fills_defaults
from twinscribe.text import describe
from twinscribe.vocabulary import (
    FOCUS,
    POOL_STEPS,
    Asset,
    Mark,
    Node,
    Outcome,
    Resource,
    SheetKind,
    Spot,
    Step,
    Unit,
    asset_or_resource,
    grid_name,
    whole_number,
)

_ANY_STEP: Final = tuple(Step)  # For the actions that only ever settle a choice.


@frozen
class BasePlayerAction:
    """What every player action has."""

    # The facts of each kind of action. The reducer, the refusals, the bots and the rest derive from these.
    _verb: ClassVar[str]  # The first word of its code.
    _steps: ClassVar[tuple[Step, ...]] = POOL_STEPS  # When it may be played, if no choice is owed.
    _sheet: ClassVar[SheetKind | None] = None  # The sheet that it marks, if that is always the same one.
    _mark: ClassVar[Mark | None] = None  # The granted mark that it can settle.
    _spends_asset: ClassVar[bool] = False  # Whether a kept asset pays for it.

    seat: int = field(converter=whole_number)

    @property
    def label(self) -> str:
        """A few words for a button."""
        return describe(self)

    @property
    def spot(self) -> Spot | None:
        """The place on a sheet that it touches, if any."""
        return None

    @property
    def spots(self) -> tuple[Spot, ...]:
        """Every place that it touches: all the nodes of a unit, or else its one spot, if any."""
        return () if self.spot is None else (self.spot,)

    @property
    def code(self) -> str:
        """A short text that `parse_action` reads back, such as `destroy C4 material`."""
        words = attrs.astuple(self, recurse=False)[1:]
        return " ".join([self._verb, *("free" if word is None else str(word) for word in words)])

    def __str__(self) -> str:
        return self.code


@frozen
class ChooseFaction(BasePlayerAction):
    """Keep one faction of the hand."""

    _verb = "faction"
    _steps = (Step.DRAFT,)
    faction: str = field(converter=as_id)


@frozen
class ChooseSheet(BasePlayerAction):
    """Make a sheet active for this round."""

    _verb = "sheet"
    _steps = (Step.SHEET,)
    sheet: SheetKind = field(converter=as_sheet)


@frozen
class Done(BasePlayerAction):
    """Finish the card or dice step. What is left in the pool is lost."""

    _verb = "done"


@frozen
class Vote(BasePlayerAction):
    """Cast a ballot. With no votes, the outcome becomes `None`."""

    _verb = "vote"
    _steps = (Step.BALLOT,)
    outcome: Outcome | None = field(converter=as_outcome)
    votes: int = field(converter=whole_number)

    def __attrs_post_init__(self) -> None:
        if self.votes == 0:
            object.__setattr__(self, "outcome", None)

    @property
    def code(self) -> str:
        return f"vote {self.outcome or 'none'} {self.votes}" if self.votes else "abstain"


@frozen
class SpendTradeGood(BasePlayerAction):
    """Buy a resource for the pool."""

    _verb = "trade"
    _spends_asset = True
    resource: Resource = field(converter=as_resource)


@frozen
class SpendFocus(BasePlayerAction):
    """Unlock a resource's focus die on the active sheet."""

    _verb = "focus"
    _spends_asset = True
    resource: Resource = field(converter=as_resource)

    @property
    def spot(self) -> str:
        return FOCUS[self.resource].value


@frozen
class Research(BasePlayerAction):
    """Cross one research icon of a technology."""

    _verb = "research"
    _mark = Mark.RESEARCH
    technology: str = field(converter=as_id)
    pay: Resource | None = field(default=Resource.RESEARCH, converter=as_pay)

    @property
    def spot(self) -> str:
        return self.technology


@frozen
class SpendSpecialty(BasePlayerAction):
    """Unlock a technology with the specialty printed on it."""

    _verb = "specialty"
    _spends_asset = True
    technology: str = field(converter=as_id)

    @property
    def spot(self) -> str:
        return self.technology


@fills_defaults
@frozen
class UseAbility(BasePlayerAction):
    """Use an ability that a card offers.

    Attributes:
        card: The id of the faction, relic, technology or other card that offers it.
        ability: Which of the card's usable abilities, from 1 at the top.

    Raises:
        IllegalAction: From `reduce`, if the player has no such ability, it has reached its limit, its
            condition does not hold or its cost cannot be paid.
    """

    _verb = "use"
    card: str = field(converter=as_id)
    ability: int = field(default=1, converter=whole_number)

    @property
    def code(self) -> str:
        return f"use {self.card}" if self.ability == 1 else f"use {self.card} {self.ability}"


@frozen
class ChooseAsset(BasePlayerAction):
    """Take one of the assets or resources that an effect offers."""

    _verb = "take"
    _steps = _ANY_STEP
    asset: Asset | Resource = field(converter=asset_or_resource)


@frozen
class Decline(BasePlayerAction):
    """Turn down a granted mark or unit, or a cost."""

    _verb = "decline"
    _steps = _ANY_STEP


@frozen
class Explore(BasePlayerAction):
    """Draw a route to a system."""

    _verb = "explore"
    _sheet = SheetKind.NAVIGATION
    _mark = Mark.EXPLORE
    system: str = field(converter=as_id)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.system


@frozen
class ClaimSystem(BasePlayerAction):
    """Claim an explored system."""

    _verb = "claim-system"
    _sheet = SheetKind.NAVIGATION
    _mark = Mark.CLAIM_SYSTEM
    system: str = field(converter=as_id)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.system


@frozen
class UnlockPlanet(BasePlayerAction):
    """Unlock a planet with a planet asset, or as a granted mark when one is owed."""

    _verb = "unlock-planet"
    _sheet = SheetKind.EXPANSION
    _mark = Mark.UNLOCK_PLANET
    _spends_asset = True
    planet: str = field(converter=as_id)

    @property
    def spot(self) -> str:
        return self.planet


@frozen
class Develop(BasePlayerAction):
    """Cross an icon on an unlocked planet."""

    _verb = "develop"
    _sheet = SheetKind.EXPANSION
    _mark = Mark.DEVELOP
    planet: str = field(converter=as_id)
    cell: str = field(converter=as_cell)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> tuple[str, str]:
        return self.planet, self.cell


@frozen
class PayDock(BasePlayerAction):
    """Cross one icon of a space dock, or all that are left if `pay` is `"planet"`."""

    _verb = "dock"
    _sheet = SheetKind.EXPANSION
    _mark = Mark.PAY_DOCK
    dock: str = field(converter=as_id)
    pay: DockPayment = field(converter=as_dock_pay)

    @property
    def spot(self) -> str:
        return self.dock


@frozen
class DestroyCell(BasePlayerAction):
    """Destroy a cell of the Industry grid."""

    _verb = "destroy"
    _sheet = SheetKind.INDUSTRY
    _mark = Mark.DESTROY_CELL
    cell: str = field(converter=as_cell)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.cell


@frozen
class ClaimCell(BasePlayerAction):
    """Claim a cell of the Industry grid."""

    _verb = "claim"
    _sheet = SheetKind.INDUSTRY
    _mark = Mark.CLAIM_CELL
    cell: str = field(converter=as_cell)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.cell


@frozen
class ClaimSection(BasePlayerAction):
    """Claim an isolated section with the specialty printed on it."""

    _verb = "section"
    _sheet = SheetKind.INDUSTRY
    _spends_asset = True
    section: str = field(converter=as_id)

    @property
    def spot(self) -> str:
        return self.section


@frozen
class UnlockUnit(BasePlayerAction):
    """Unlock dreadnoughts or war suns with the matching asset."""

    _verb = "unlock-unit"
    _sheet = SheetKind.WARFARE
    _spends_asset = True
    unit: Unit = field(converter=as_unit)

    @property
    def spot(self) -> str:
        return self.unit.value


@frozen
class PayUnit(BasePlayerAction):
    """Cross one icon of the cost of a unit's next copy."""

    _verb = "build"
    _sheet = SheetKind.WARFARE
    _mark = Mark.PAY_UNIT
    unit: Unit = field(converter=as_unit)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.unit.value


@frozen
class DrawUnit(BasePlayerAction):
    """Draw an owed unit on the war grid. The nodes may come in any order; its `spot` is the first."""

    _verb = "draw"
    _sheet = SheetKind.WARFARE
    _steps = _ANY_STEP
    unit: Unit = field(converter=as_unit)
    nodes: tuple[Node, ...] = field(converter=as_nodes)

    @property
    def spot(self) -> Node | None:
        return self.nodes[0] if self.nodes else None

    @property
    def spots(self) -> tuple[Node, ...]:
        return self.nodes

    @property
    def code(self) -> str:
        return " ".join([self._verb, self.unit, *(grid_name(*node) for node in self.nodes)])


@frozen
class ChooseOption(BasePlayerAction):
    """Take one of the options of an `OwedOption`.

    Attributes:
        option: Its number, from 1.

    Raises:
        IllegalAction: From `reduce`, if the player's oldest choice has no such option.
    """

    _verb = "option"
    _steps = _ANY_STEP
    option: int = field(converter=whole_number)


@frozen
class PayCost(BasePlayerAction):
    """Pay the cost of an `OwedPayment`. `Decline` turns it down.

    Raises:
        IllegalAction: From `reduce`, if the player's oldest choice is not a cost.
    """

    _verb = "pay"
    _steps = _ANY_STEP


PlayerAction: TypeAlias = (
    ChooseFaction
    | ChooseSheet
    | Done
    | Vote
    | SpendTradeGood
    | SpendFocus
    | Research
    | SpendSpecialty
    | UseAbility
    | ChooseAsset
    | Decline
    | Explore
    | ClaimSystem
    | UnlockPlanet
    | Develop
    | PayDock
    | DestroyCell
    | ClaimCell
    | ClaimSection
    | UnlockUnit
    | PayUnit
    | DrawUnit
    | ChooseOption
    | PayCost
)
"""Anything that a seat can do."""

ACTION_OF_MARK: Final[dict[Mark, type[PlayerAction]]] = {
    kind._mark: kind for kind in get_args(PlayerAction) if kind._mark
}
"""The action that makes each kind of mark."""
