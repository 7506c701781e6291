"""Effects that change a rule for one player, and stay in force (effect.standing)."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final, Literal, TypeAlias

from attrs import field, frozen

from twinscribe.base.errors import BadValue, UnknownName, unknown
from twinscribe.base.showing import Described
from twinscribe.base.vocabulary import (
    Mark,
    MarkLike,
    Resource,
    SheetKind,
    SheetKindLike,
    Side,
    SideLike,
    Unit,
    UnitLike,
    Word,
)
from twinscribe.content.arguments import as_resource, as_sheet_or_none, not_zero, positive

if TYPE_CHECKING:
    from twinscribe.content.abilities import Ability


class Until(Word):
    """When a standing change ends: with this round or stage, after the next event of a kind, or never."""

    ROUND = "round"
    STAGE = "stage"
    WAR = "war"
    COUNCIL = "council"
    GAME = "game"
    STRATEGY = "strategy"


UntilLike: TypeAlias = Until | Literal["round", "stage", "war", "council", "game", "strategy"]
"""An `Until`, or its string."""


class Permit(Word):
    """Marks that the rules refuse, and that a card can allow (effect.limits)."""

    WORMHOLES = "wormholes"
    DISTANT_SYSTEMS = "distant-systems"
    UNEXPLORED_SYSTEMS = "unexplored-systems"
    LOCKED_PLANETS = "locked-planets"
    DISTANT_CELLS = "distant-cells"
    LOCKED_UNITS = "locked-units"
    ANOMALIES = "anomalies"
    DISTANT_NODES = "distant-nodes"


PermitLike: TypeAlias = Permit | Literal[
    "wormholes", "distant-systems", "unexplored-systems", "locked-planets", "distant-cells", "locked-units",
    "anomalies", "distant-nodes",
]  # fmt: skip
"""A `Permit`, or its string."""


PERMITTED_ON: Final = {
    SheetKind.NAVIGATION: frozenset({Permit.WORMHOLES, Permit.DISTANT_SYSTEMS, Permit.UNEXPLORED_SYSTEMS}),
    SheetKind.EXPANSION: frozenset({Permit.LOCKED_PLANETS}),
    SheetKind.INDUSTRY: frozenset({Permit.DISTANT_CELLS}),
    SheetKind.WARFARE: frozenset({Permit.LOCKED_UNITS, Permit.ANOMALIES, Permit.DISTANT_NODES}),
}


class Ban(Word):
    """What a card can forbid, besides a kind of mark or a sheet."""

    VOTING = "voting"
    TRADING = "trading"


BanLike: TypeAlias = Ban | Literal["voting", "trading"]
"""A `Ban`, or its string."""


BANNABLE: dict[str, Ban | Mark | SheetKind] = {
    str(word): word for kind in (Ban, Mark, SheetKind) for word in kind
}


DISCOUNTABLE: dict[str, Mark | Unit] = {
    str(word): word for word in (Mark.PAY_UNIT, Mark.PAY_DOCK, Mark.RESEARCH, *Unit)
}


def as_until(name: UntilLike) -> Until:
    return Until(name)


def as_permit(name: PermitLike) -> Permit:
    return Permit(name)


def as_bannable(name: BanLike | MarkLike | SheetKindLike) -> Ban | Mark | SheetKind:
    if name not in BANNABLE:
        raise UnknownName(unknown("thing to forbid", name, BANNABLE))
    return BANNABLE[name]


def as_discountable(name: MarkLike | UnitLike) -> Mark | Unit:
    if name not in DISCOUNTABLE:
        raise UnknownName(unknown("cost to discount", name, DISCOUNTABLE))
    return DISCOUNTABLE[name]


def as_side(name: SideLike | None) -> Side | None:
    return None if name is None else Side(name)


def as_lasting_ability(ability: Ability) -> Ability:
    from twinscribe.content.abilities import Ability  # An ability holds effects, so it imports this module.

    if not isinstance(ability, Ability):
        raise TypeError(f"Expected an Ability, not {ability!r:.80}")
    if ability.varies and not ability.is_standing:
        raise BadValue("An ability on 'always' holds only changes, with no end, limit or cost of their own")
    if ability.trigger in ("setup", "acquire", "always") and not ability.varies:
        raise BadValue(f"An ability that is gained has no {ability.trigger!r}: give its effects directly")
    return ability.with_repeats_limited()


@frozen
class Allow(Described):
    """Allow marks that a rule refuses.

    Attributes:
        permit: The marks to allow.
        until: When it ends.
    """

    key: ClassVar[str] = "allow"
    permit: Permit = field(converter=as_permit)
    until: Until = field(default=Until.GAME, converter=as_until)


@frozen
class Forbid(Described):
    """Forbid casting votes, buying resources, paying for a kind of mark, or choosing a sheet.

    Attributes:
        what: `"voting"`, `"trading"`, a `Mark` or a `SheetKind`.
        until: When it ends.
    """

    key: ClassVar[str] = "forbid"
    what: Ban | Mark | SheetKind = field(converter=as_bannable)
    until: Until = field(default=Until.GAME, converter=as_until)


@frozen
class SpendAs(Described):
    """Let one resource pay for marks as another, when the pool has none of the other.

    Attributes:
        resource: What leaves the pool.
        other: What it counts as.
        sheet: The sheet that must be active, or any if `None`.
        until: When it ends.
    """

    key: ClassVar[str] = "spend"
    resource: Resource = field(converter=as_resource)
    other: Resource = field(converter=as_resource, metadata={"key": "as"})
    sheet: SheetKind | None = field(default=None, converter=as_sheet_or_none)
    until: Until = field(default=Until.GAME, converter=as_until)

    def __attrs_post_init__(self) -> None:
        if self.resource is self.other:
            raise BadValue("The two resources must differ")


@frozen
class Strength(Described):
    """Add to the player's strength in wars, or take from it.

    Attributes:
        count: How much. A negative count is a penalty.
        side: The side that it counts on, or both if `None`.
        until: When it ends.
    """

    key: ClassVar[str] = "strength"
    count: int = field(converter=not_zero)
    side: Side | None = field(default=None, converter=as_side)
    until: Until = field(default=Until.GAME, converter=as_until)


@frozen
class Discount(Described):
    """Let the player leave the last icons of a cost unpaid (effect.discount).

    Attributes:
        what: `"pay-unit"`, `"pay-dock"` or `"research"` for every unit, dock or technology, or one `Unit`.
        count: How many icons.
        until: When it ends.
    """

    key: ClassVar[str] = "discount"
    what: Mark | Unit = field(converter=as_discountable)
    count: int = field(default=1, converter=positive)
    until: Until = field(default=Until.GAME, converter=as_until)


@frozen
class GainAbility(Described):
    """Give the player an ability, as an agenda's outcome that stays in force does.

    Attributes:
        ability: The ability. One that could repeat without end gets a limit (effect.repeats).
        until: When it ends.
    """

    key: ClassVar[str] = "ability"
    ability: Ability = field(converter=as_lasting_ability)
    until: Until = field(default=Until.GAME, converter=as_until)


Change: TypeAlias = Allow | Forbid | SpendAs | Strength | Discount | GainAbility
"""An effect that stays in force."""
