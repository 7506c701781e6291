"""What a player can do. One action is one mark."""

from typing import ClassVar, Final, TypeAlias, get_args

import attrs
from attrs import field, frozen

from twinscribe.actions.arguments import (
    DockPayment,
    as_asset_or_resource,
    as_cell,
    as_dock_pay,
    as_id,
    as_nodes,
    as_pay,
)
from twinscribe.base.copying import fills_defaults
from twinscribe.base.showing import english
from twinscribe.base.vocabulary import (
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
    grid_name,
    whole_number,
)
from twinscribe.content.arguments import as_outcome, as_resource, as_sheet, as_unit

_ANY_STEP: Final = tuple(Step)  # For the actions that only ever settle a choice.


@frozen
class BasePlayerAction:
    """What every player action has.

    Attributes:
        seat: The player who acts, from 0.
        verb: The first word of its `code`. Like the four below, it is the same for all actions of a class.
        steps: The steps in which it may be played, if no choice is owed.
        on_sheet: The sheet that it marks, if that is always the same one. `sheet_of` answers for any action.
        mark: The kind of free mark that it can settle, if any.
        spends_asset: Whether a kept asset pays for it.

    Raises:
        IllegalAction: From `reduce`, for any action: if the game is not waiting for this seat or this kind of
            action (round.turn), or a choice must be settled first (round.choices).
        UnknownName: When it is made, if a word is not one of the game's, such as a resource or a unit.
        TypeError: When it is made, if an argument has the wrong type.
    """

    verb: ClassVar[str]
    steps: ClassVar[tuple[Step, ...]] = POOL_STEPS
    on_sheet: ClassVar[SheetKind | None] = None
    mark: ClassVar[Mark | None] = None
    spends_asset: ClassVar[bool] = False

    seat: int = field(converter=whole_number)

    @property
    def label(self) -> str:
        """A few words for a button."""
        return english(self)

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
        return " ".join([self.verb, *("free" if word is None else str(word) for word in words)])

    def __str__(self) -> str:
        return self.code


@frozen
class ChooseFaction(BasePlayerAction):
    """Keep one of the factions that were dealt to the seat.

    Attributes:
        faction: The id of a faction in `view.hand`. The card itself is accepted too.

    Raises:
        IllegalAction: From `reduce`, if it is not in the seat's hand (setup.factions).
    """

    verb = "faction"
    steps = (Step.DRAFT,)
    faction: str = field(converter=as_id)


@frozen
class ChooseSheet(BasePlayerAction):
    """Make a sheet active for this round.

    Attributes:
        sheet: The sheet to spend on.

    Raises:
        IllegalAction: From `reduce`, if a card forbids that sheet (effect.standing).
    """

    verb = "sheet"
    steps = (Step.SHEET,)
    sheet: SheetKind = field(converter=as_sheet)


@frozen
class Done(BasePlayerAction):
    """Finish the card or dice step. What is left in the pool is lost."""

    verb = "done"


@frozen
class Vote(BasePlayerAction):
    """Cast a ballot. With no votes, the outcome becomes `None`.

    Attributes:
        outcome: What the votes are for, or `None` to abstain.
        votes: How many to cast, from 0 to all that the player holds.

    Raises:
        IllegalAction: From `reduce`, if the player has too few votes or names no outcome for them
            (council.ballot).
    """

    verb = "vote"
    steps = (Step.BALLOT,)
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
    """Buy a resource for the pool.

    Attributes:
        resource: The resource that one trade good buys.

    Raises:
        IllegalAction: From `reduce`, if the player has no trade good.
    """

    verb = "trade"
    spends_asset = True
    resource: Resource = field(converter=as_resource)


@frozen
class SpendFocus(BasePlayerAction):
    """Unlock a resource's focus die on the active sheet.

    Attributes:
        resource: The resource whose focus asset is spent, and whose die is unlocked.

    Raises:
        IllegalAction: From `reduce`, if the player has no such asset, or the die is already unlocked there.
    """

    verb = "focus"
    spends_asset = True
    resource: Resource = field(converter=as_resource)

    @property
    def spot(self) -> str:
        return FOCUS[self.resource].value


@frozen
class Research(BasePlayerAction):
    """Cross one research icon of a technology.

    Attributes:
        technology: The id of a technology. If the icon is paid for, it must be on the active sheet.
        pay: The resource to spend from the pool. `None` pays nothing, and settles a free mark that a card has
            granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if the technology is already unlocked, or the icon cannot be paid that
            way.
    """

    verb = "research"
    mark = Mark.RESEARCH
    technology: str = field(converter=as_id)
    pay: Resource | None = field(default=Resource.RESEARCH, converter=as_pay)

    @property
    def spot(self) -> str:
        return self.technology


@frozen
class SpendSpecialty(BasePlayerAction):
    """Unlock a technology with the specialty printed on it.

    Attributes:
        technology: The id of a technology on the active sheet.

    Raises:
        IllegalAction: From `reduce`, if the player lacks that specialty, or the technology is already
            unlocked.
    """

    verb = "specialty"
    spends_asset = True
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

    verb = "use"
    card: str = field(converter=as_id)
    ability: int = field(default=1, converter=whole_number)

    @property
    def code(self) -> str:
        return f"use {self.card}" if self.ability == 1 else f"use {self.card} {self.ability}"


@frozen
class ChooseAsset(BasePlayerAction):
    """Take one of the assets or resources that an effect offers.

    Attributes:
        asset: One of the options of the player's first choice, an `OwedAsset`.

    Raises:
        IllegalAction: From `reduce`, if that choice does not offer it.
    """

    verb = "take"
    steps = _ANY_STEP
    asset: Asset | Resource = field(converter=as_asset_or_resource)


@frozen
class Decline(BasePlayerAction):
    """Turn down a granted mark or unit, or a cost.

    Raises:
        IllegalAction: From `reduce`, if nothing is owed, or the first choice may not be declined.
    """

    verb = "decline"
    steps = _ANY_STEP


@frozen
class Explore(BasePlayerAction):
    """Draw a route to a system.

    Attributes:
        system: The id of the unexplored system.
        pay: The resource to spend from the pool. `None` pays nothing, and settles a free mark that a card has
            granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if no lane joins it to an explored system (navigation.explore), or it
            cannot be paid that way.
    """

    verb = "explore"
    on_sheet = SheetKind.NAVIGATION
    mark = Mark.EXPLORE
    system: str = field(converter=as_id)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.system


@frozen
class ClaimSystem(BasePlayerAction):
    """Claim an explored system.

    Attributes:
        system: The system's id.
        pay: The resource to spend from the pool. `None` pays nothing, and settles a free mark that a card has
            granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if it is unexplored or already claimed (navigation.claim), or it cannot
            be paid that way.
    """

    verb = "claim-system"
    on_sheet = SheetKind.NAVIGATION
    mark = Mark.CLAIM_SYSTEM
    system: str = field(converter=as_id)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.system


@frozen
class UnlockPlanet(BasePlayerAction):
    """Unlock a planet with a planet asset, or as a granted mark when one is owed.

    Attributes:
        planet: The planet's id.

    Raises:
        IllegalAction: From `reduce`, if the player has no planet asset, or the planet is already unlocked.
    """

    verb = "unlock-planet"
    on_sheet = SheetKind.EXPANSION
    mark = Mark.UNLOCK_PLANET
    spends_asset = True
    planet: str = field(converter=as_id)

    @property
    def spot(self) -> str:
        return self.planet


@frozen
class Develop(BasePlayerAction):
    """Cross an icon on an unlocked planet.

    Attributes:
        planet: The planet's id.
        cell: The icon's place on the planet, such as `B2`.
        pay: The resource to spend from the pool. `None` pays nothing, and settles a free mark that a card has
            granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if the planet is locked (expansion.unlock), or the icon is crossed or
            takes another resource.
    """

    verb = "develop"
    on_sheet = SheetKind.EXPANSION
    mark = Mark.DEVELOP
    planet: str = field(converter=as_id)
    cell: str = field(converter=as_cell)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> tuple[str, str]:
        return self.planet, self.cell


@frozen
class PayDock(BasePlayerAction):
    """Cross one icon of a space dock, or all that are left if `pay` is `"planet"`.

    Attributes:
        dock: The dock's id.
        pay: The resource to spend from the pool, or `"planet"` for a planet asset. `None` pays nothing, and
            settles a free mark that a card has granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if the dock is already built, or cannot be paid that way.
    """

    verb = "dock"
    on_sheet = SheetKind.EXPANSION
    mark = Mark.PAY_DOCK
    dock: str = field(converter=as_id)
    pay: DockPayment = field(converter=as_dock_pay)

    @property
    def spot(self) -> str:
        return self.dock


@frozen
class DestroyCell(BasePlayerAction):
    """Destroy a cell of the Industry grid.

    Attributes:
        cell: The cell's id, such as `C4`.
        pay: The resource to spend from the pool. `None` pays nothing, and settles a free mark that a card has
            granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if it is marked already (industry.exclusive), touches no marked cell
            (industry.destroy), or cannot be paid that way.
    """

    verb = "destroy"
    on_sheet = SheetKind.INDUSTRY
    mark = Mark.DESTROY_CELL
    cell: str = field(converter=as_cell)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.cell


@frozen
class ClaimCell(BasePlayerAction):
    """Claim a cell of the Industry grid.

    Attributes:
        cell: The cell's id, such as `C4`.
        pay: The resource to spend from the pool. `None` pays nothing, and settles a free mark that a card has
            granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if it is marked already (industry.exclusive), touches no destroyed cell
            (industry.claim), or cannot be paid that way.
    """

    verb = "claim"
    on_sheet = SheetKind.INDUSTRY
    mark = Mark.CLAIM_CELL
    cell: str = field(converter=as_cell)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.cell


@frozen
class ClaimSection(BasePlayerAction):
    """Claim an isolated section with the specialty printed on it.

    Attributes:
        section: The section's id.

    Raises:
        IllegalAction: From `reduce`, if the player lacks that specialty, or the section is already claimed.
    """

    verb = "section"
    on_sheet = SheetKind.INDUSTRY
    spends_asset = True
    section: str = field(converter=as_id)

    @property
    def spot(self) -> str:
        return self.section


@frozen
class UnlockUnit(BasePlayerAction):
    """Unlock dreadnoughts or war suns with the matching asset.

    Attributes:
        unit: `"dreadnought"` or `"war-sun"`. The kept asset of the same name is spent.

    Raises:
        IllegalAction: From `reduce`, if the player lacks that asset, or the unit is not locked.
    """

    verb = "unlock-unit"
    on_sheet = SheetKind.WARFARE
    spends_asset = True
    unit: Unit = field(converter=as_unit)

    @property
    def spot(self) -> str:
        return self.unit.value


@frozen
class PayUnit(BasePlayerAction):
    """Cross one icon of the cost of a unit's next copy.

    Attributes:
        unit: The kind of unit. Its last icon builds it, and the player then owes a `DrawUnit`.
        pay: The resource to spend from the pool. `None` pays nothing, and settles a free mark that a card has
            granted (effect.marks).

    Raises:
        IllegalAction: From `reduce`, if the unit is locked (warfare.locked), has no copy left
            (warfare.payment), or has no icon left that can be paid that way.
    """

    verb = "build"
    on_sheet = SheetKind.WARFARE
    mark = Mark.PAY_UNIT
    unit: Unit = field(converter=as_unit)
    pay: Resource | None = field(converter=as_pay)

    @property
    def spot(self) -> str:
        return self.unit.value


@frozen
class DrawUnit(BasePlayerAction):
    """Draw an owed unit on the war grid. The nodes may come in any order; its `spot` is the first.

    Attributes:
        unit: The kind of unit that is owed.
        nodes: Every node that it covers, as `(column, row)` from 0 at the bottom left.

    Raises:
        IllegalAction: From `reduce`, if the nodes are not its shape (warfare.shape), are blocked
            (warfare.blocked), or touch neither the line nor a unit (warfare.anchor).
    """

    verb = "draw"
    on_sheet = SheetKind.WARFARE
    steps = _ANY_STEP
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
        return " ".join([self.verb, self.unit, *(grid_name(*node) for node in self.nodes)])


@frozen
class ChooseOption(BasePlayerAction):
    """Take one of the options of an `OwedOption`.

    Attributes:
        option: Its number, from 1.

    Raises:
        IllegalAction: From `reduce`, if the player's first choice has no such option.
    """

    verb = "option"
    steps = _ANY_STEP
    option: int = field(converter=whole_number)


@frozen
class PayCost(BasePlayerAction):
    """Pay the cost of an `OwedPayment`. `Decline` turns it down.

    Raises:
        IllegalAction: From `reduce`, if the player's first choice is not a cost.
    """

    verb = "pay"
    steps = _ANY_STEP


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
    kind.mark: kind for kind in get_args(PlayerAction) if kind.mark
}
"""The action that makes each kind of mark."""
