"""What a card can do to a player. `str(effect)` is its printed text, and `key` is its word in a pack."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar, Literal, TypeAlias

from attrs import field, frozen

from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import BadValue
from twinscribe.base.showing import Described
from twinscribe.base.vocabulary import (
    UNLOCKED_BY,
    Asset,
    AssetLike,
    Mark,
    Resource,
    ResourceLike,
    SheetKind,
    Unit,
    UnitLike,
    Word,
    asset_or_resource,
)
from twinscribe.content.arguments import (
    NOT_IN_PACKS,
    as_gainable,
    as_losable,
    as_mark,
    as_name,
    as_options,
    as_resource,
    as_resource_or_none,
    as_sheet,
    as_sheet_or_none,
    as_unit,
    not_zero,
    positive,
    positive_or_none,
    several,
)
from twinscribe.content.changes import Change
from twinscribe.content.conditions import Condition, as_condition
from twinscribe.content.measures import Quantity, as_quantity

MAX_OPTIONS = 8


class DieKind(Word):
    """Which of the six dice a card means."""

    ANY = "any"
    BLACK = "black"
    FOCUS = "focus"


DieKindLike: TypeAlias = DieKind | Literal["any", "black", "focus"]
"""A `DieKind`, or its string."""


def as_die_kind(name: DieKindLike) -> DieKind:
    return DieKind(name)


def as_effect(value: Effect) -> Effect:
    if not isinstance(value, Effect):
        raise TypeError(f"Expected an effect, such as Gain('vote'), not {value!r:.80}")
    return value


def as_effects(values: Effect | Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple(map(as_effect, several(values)))


def as_alternatives(values: Iterable[Effect | Iterable[Effect]]) -> tuple[tuple[Effect, ...], ...]:
    options = tuple(map(as_effects, several(values)))
    if not 2 <= len(options) <= MAX_OPTIONS:
        raise BadValue(f"Expected 2 to {MAX_OPTIONS} options to choose from, not {len(options)}")
    return options


def as_costs(values: Cost | Iterable[Cost]) -> tuple[Cost, ...]:
    costs = tuple(several(values))
    if not all(isinstance(cost, Cost) for cost in costs):
        raise TypeError(f"Expected a cost, such as Cost('trade-good', 2), not {values!r:.80}")
    if not costs or len({cost.asset for cost in costs}) < len(costs):
        raise BadValue("Expected a cost that names each asset or resource once")
    return costs


def as_lockable(name: UnitLike) -> Unit:
    if (unit := Unit(name)) not in UNLOCKED_BY:
        raise BadValue(f"Only a dreadnought or a war sun is locked, not {unit} (warfare.locked)")
    return unit


def as_technology(name: str | None) -> str | None:
    return None if name is None else as_name(name).lower()


def as_prose(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"Expected some text, not {text!r:.80}")
    return text


def _spendable(name: AssetLike | ResourceLike) -> Asset | Resource:
    asset = asset_or_resource(name)
    if isinstance(asset, Asset) and not asset.is_kept:
        raise BadValue(f"Only a resource or a kept asset can be spent, and {asset} is neither")
    return asset


@frozen
class Cost(Described):
    """Resources or kept assets that an ability or a `Pay` spends.

    Attributes:
        asset: A resource or a kept asset.
        count: How many.
    """

    asset: Asset | Resource = field(converter=_spendable)
    count: int = field(default=1, converter=positive)


@frozen
class Gain(Described):
    """Claim an asset, or add a resource to the pool.

    Attributes:
        asset: Any asset but VP, or a resource.
        count: How many.
    """

    key: ClassVar[str] = "gain"
    asset: Asset | Resource = field(converter=as_gainable)
    count: int = field(default=1, converter=positive)


@frozen
class Lose(Described):
    """Lose what the player has of something, down to none (effect.loss).

    Attributes:
        asset: A kept asset, a resource, strength or population. The table can also take back a
            commodity or a councilor.
        count: How many.
    """

    key: ClassVar[str] = "lose"
    asset: Asset | Resource = field(converter=as_losable)
    count: int = field(default=1, converter=positive)


@frozen
class Score(Described):
    """Score VP on a sheet, or lose them.

    Attributes:
        sheet: The sheet that they count on.
        points: How many. A negative number loses them.
    """

    key: ClassVar[str] = "score"
    at_game_end: ClassVar[bool] = True
    sheet: SheetKind = field(converter=as_sheet)
    points: int = field(default=1, converter=not_zero)


@frozen
class Pick(Described):
    """Choose one of several assets or resources, and gain it.

    Attributes:
        options: What there is to choose from.
        count: How many times to choose.
    """

    key: ClassVar[str] = "pick"
    options: tuple[Asset | Resource, ...] = field(converter=as_options)
    count: int = field(default=1, converter=positive)


@frozen
class FreeMark(Described):
    """Make marks without paying, whichever sheet is active. Each may be declined.

    Attributes:
        mark: The kind of mark.
        count: How many.
    """

    key: ClassVar[str] = "free-mark"
    mark: Mark = field(converter=as_mark)
    count: int = field(default=1, converter=positive)


@frozen
class FreeUnit(Described):
    """Draw units without building them. Each may be declined.

    Attributes:
        unit: The kind of unit.
        count: How many.
    """

    key: ClassVar[str] = "free-unit"
    unit: Unit = field(converter=as_unit)
    count: int = field(default=1, converter=positive)


@fills_defaults
@frozen
class FreeTechnology(Described):
    """Unlock a technology, if one of the player's sheets prints it (effect.unlock).

    Attributes:
        technology: Its id, or the player's choice if `None`.
        title: Its printed name, for the card's text. With none, the text uses the id.
        sheet: The sheet that the player must choose from, or any if `None`.
    """

    key: ClassVar[str] = "unlock-technology"
    technology: str | None = field(default=None, converter=as_technology)
    title: str = field(default="", converter=as_prose, metadata=NOT_IN_PACKS)
    sheet: SheetKind | None = field(default=None, converter=as_sheet_or_none)

    def __attrs_post_init__(self) -> None:
        if self.technology and self.sheet:
            raise BadValue("A sheet goes only with a technology of the player's choice")


@frozen
class FreeUnlock(Described):
    """Unlock dreadnoughts or war suns, with no asset (effect.unlock).

    Attributes:
        unit: The unit to unlock.
    """

    key: ClassVar[str] = "unlock-unit"
    unit: Unit = field(converter=as_lockable)


@frozen
class FreeDie(Described):
    """Unlock a focus die, with no asset (effect.unlock).

    Attributes:
        resource: The resource whose die it is.
        sheet: The sheet to unlock it on, or all four if `None`.
    """

    key: ClassVar[str] = "unlock-die"
    resource: Resource = field(converter=as_resource)
    sheet: SheetKind | None = field(default=None, converter=as_sheet_or_none)


@frozen
class GainShown(Described):
    """Claim what is printed on the spot that fired the ability (effect.subject)."""

    key: ClassVar[str] = "gain-shown"


@frozen
class TurnDie(Described):
    """Turn a black die to another face, for the player's own pool (effect.dice).

    Attributes:
        face: The face to turn it to, or the player's choice if `None`.
        showing: The face that it must show now, or the player's choice if `None`.
    """

    key: ClassVar[str] = "turn-die"
    face: Resource | None = field(default=None, converter=as_resource_or_none)
    showing: Resource | None = field(default=None, converter=as_resource_or_none)


@frozen
class TurnFocusDie(Described):
    """Turn a focus die to another face, for the player's own pool (effect.dice).

    Attributes:
        resource: The resource whose die it is, or the player's choice if `None`.
        face: How many icons it is to show, or the most that it can if `None`.
    """

    key: ClassVar[str] = "turn-focus-die"
    resource: Resource | None = field(default=None, converter=as_resource_or_none)
    face: int | None = field(default=None, converter=positive_or_none)


@frozen
class Reroll(Described):
    """Set a die aside, to be rolled again for this player when the step closes (effect.reroll).

    Attributes:
        kind: Whether it must be a black die or a focus die.
        resource: The resource that it must show now, or the player's choice if `None`.
    """

    key: ClassVar[str] = "reroll"
    kind: DieKind = field(default=DieKind.ANY, converter=as_die_kind)
    resource: Resource | None = field(default=None, converter=as_resource_or_none)


@frozen
class SwitchSheet(Described):
    """Make another sheet the active one, for the rest of this round (effect.switch).

    Attributes:
        sheet: The sheet, or the player's choice if `None`.
    """

    key: ClassVar[str] = "switch-sheet"
    sheet: SheetKind | None = field(default=None, converter=as_sheet_or_none)


@frozen
class Choose(Described):
    """Choose one of several options, and apply its effects (effect.choose).

    Attributes:
        options: The effects of each option. An option with none lets the player do nothing.
    """

    key: ClassVar[str] = "choose"
    options: tuple[tuple[Effect, ...], ...] = field(converter=as_alternatives)


@frozen
class Pay(Described):
    """Let the player choose whether to pay a cost (effect.choose).

    Attributes:
        cost: What to pay.
        then: What applies if they pay.
        otherwise: What applies if they do not, or cannot.
    """

    key: ClassVar[str] = "pay"
    cost: tuple[Cost, ...] = field(converter=as_costs)
    then: tuple[Effect, ...] = field(default=(), converter=as_effects)
    otherwise: tuple[Effect, ...] = field(default=(), converter=as_effects, metadata={"key": "else"})


@frozen
class When(Described):
    """Apply some effects if a condition holds, and others if it does not.

    Attributes:
        condition: What to ask.
        then: What applies if it holds.
        otherwise: What applies if it does not.
    """

    key: ClassVar[str] = "if"
    at_game_end: ClassVar[bool] = True
    condition: Condition = field(converter=as_condition)
    then: tuple[Effect, ...] = field(converter=as_effects)
    otherwise: tuple[Effect, ...] = field(default=(), converter=as_effects, metadata={"key": "else"})


@frozen
class ForEach(Described):
    """Apply effects once for each `per` of a measure, rounded down.

    Attributes:
        measure: What to count.
        effects: What applies each time.
        per: How much of the measure it takes.
    """

    key: ClassVar[str] = "for-each"
    at_game_end: ClassVar[bool] = True
    measure: Quantity = field(converter=as_quantity)
    effects: tuple[Effect, ...] = field(converter=as_effects)
    per: int = field(default=1, converter=positive)


@frozen
class Call(Described):
    """Call a function that the program gave to `load_pack`, and apply the effects that it returns.

    Attributes:
        function: Its key in `functions=`.
        text: What it does, for the card's text. With none, the text gives the function's name.
    """

    key: ClassVar[str] = "call"
    at_game_end: ClassVar[bool] = True
    function: str = field(converter=as_name)
    text: str = field(default="", converter=as_prose)


RoundEffect: TypeAlias = TurnDie | TurnFocusDie | Reroll | SwitchSheet
"""An effect that changes a Strategy round's dice or active sheet."""

Effect: TypeAlias = (
    Gain
    | Lose
    | Score
    | Pick
    | FreeMark
    | FreeUnit
    | FreeTechnology
    | FreeUnlock
    | FreeDie
    | GainShown
    | TurnDie
    | TurnFocusDie
    | Reroll
    | SwitchSheet
    | Choose
    | Pay
    | When
    | ForEach
    | Call
    | Change
)
"""Anything that a card can do to a player."""
