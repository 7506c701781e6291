"""What a card can ask about a player. `key` is a condition's word in a pack."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar, Literal, TypeAlias

from attrs import field, frozen

from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import BadValue
from twinscribe.base.showing import Described
from twinscribe.base.vocabulary import Outcome, Resource, SheetKind, Word
from twinscribe.content.arguments import (
    NOT_IN_PACKS,
    as_outcome,
    as_resource,
    as_sheet,
    not_negative,
    positive,
    several,
)
from twinscribe.content.measures import Measure, Quantity, as_quantity  # noqa: F401  Pickles name Measure here.


class Neighbours(Word):
    """Which neighbours a player is compared with."""

    LEFT = "left"
    RIGHT = "right"
    EITHER = "either"
    BOTH = "both"


NeighboursLike: TypeAlias = Neighbours | Literal["left", "right", "either", "both"]
"""A `Neighbours`, or its string."""


def as_neighbours(name: NeighboursLike) -> Neighbours:
    return Neighbours(name)


def as_condition(value: Condition) -> Condition:
    if not isinstance(value, Condition):
        raise TypeError(f"Expected a condition, such as AtLeast('votes', 2), not {value!r}")
    return value


def as_conditions(values: Iterable[Condition]) -> tuple[Condition, ...]:
    conditions = tuple(map(as_condition, several(values)))
    if not conditions:
        raise BadValue("Expected at least one condition")
    return conditions


@frozen
class AtLeast(Described):
    """The player has `count` or more of a measure.

    Attributes:
        measure: What to count.
        count: The fewest that will do.
    """

    key: ClassVar[str] = "at-least"
    measure: Quantity = field(converter=as_quantity)
    count: int = field(default=1, converter=positive)


@frozen
class AtMost(Described):
    """The player has `count` or fewer of a measure.

    Attributes:
        measure: What to count.
        count: The most that will do.
    """

    key: ClassVar[str] = "at-most"
    measure: Quantity = field(converter=as_quantity)
    count: int = field(default=0, converter=not_negative)


@frozen
class Most(Described):
    """The player has some of a measure, and no other player has more (effect.compare).

    Attributes:
        measure: What to count.
    """

    key: ClassVar[str] = "most"
    measure: Quantity = field(converter=as_quantity)


@frozen
class Fewest(Described):
    """No other player has less of a measure (effect.compare).

    Attributes:
        measure: What to count.
    """

    key: ClassVar[str] = "fewest"
    measure: Quantity = field(converter=as_quantity)


@frozen
class More(Described):
    """The player has more of a measure than a neighbour (effect.neighbours).

    Attributes:
        measure: What to count.
        than: The neighbour on the left, the one on the right, either of them or both.
    """

    key: ClassVar[str] = "more"
    measure: Quantity = field(converter=as_quantity)
    than: Neighbours = field(default=Neighbours.BOTH, converter=as_neighbours)


@frozen
class Fewer(Described):
    """The player has less of a measure than a neighbour (effect.neighbours).

    Attributes:
        measure: What to count.
        than: The neighbour on the left, the one on the right, either of them or both.
    """

    key: ClassVar[str] = "fewer"
    measure: Quantity = field(converter=as_quantity)
    than: Neighbours = field(default=Neighbours.BOTH, converter=as_neighbours)


@fills_defaults
@frozen
class Voted(Described):
    """The player voted this way in this round's council.

    Attributes:
        outcome: The outcome voted for, or `None` for a player who abstained.
        latest: Whether an earlier council counts too, until the next one's ballots are revealed.
            It does on every card but an agenda.
    """

    key: ClassVar[str] = "voted"
    outcome: Outcome | None = field(converter=as_outcome)
    latest: bool = field(default=False, converter=bool, metadata=NOT_IN_PACKS)


@frozen
class WonVote(Described):
    """The player cast votes for the outcome that won the latest council."""

    key: ClassVar[str] = "won-vote"


@frozen
class Active(Described):
    """This is the player's active sheet.

    Attributes:
        sheet: The sheet.
    """

    key: ClassVar[str] = "active"
    sheet: SheetKind = field(converter=as_sheet)


@frozen
class Spending(Described):
    """It is the card or dice step, so the player has a pool."""

    key: ClassVar[str] = "spending"


@frozen
class Rolled(Described):
    """Some black dice of this round's Strategy roll show a resource, with any that the player has turned.

    Attributes:
        resource: The face.
        count: The fewest dice that must show it.
    """

    key: ClassVar[str] = "rolled"
    resource: Resource = field(converter=as_resource)
    count: int = field(default=1, converter=positive, metadata={"most": 3})


@frozen
class AllOf(Described):
    """Every one of the conditions holds.

    Attributes:
        conditions: One or more conditions.
    """

    key: ClassVar[str] = "all-of"
    conditions: tuple[Condition, ...] = field(converter=as_conditions)


@frozen
class AnyOf(Described):
    """At least one of the conditions holds.

    Attributes:
        conditions: One or more conditions.
    """

    key: ClassVar[str] = "any-of"
    conditions: tuple[Condition, ...] = field(converter=as_conditions)


@frozen
class Not(Described):
    """A condition does not hold.

    Attributes:
        condition: The condition.
    """

    key: ClassVar[str] = "not"
    condition: Condition = field(converter=as_condition)


Condition: TypeAlias = (
    AtLeast
    | AtMost
    | Most
    | Fewest
    | More
    | Fewer
    | Voted
    | WonVote
    | Active
    | Spending
    | Rolled
    | AllOf
    | AnyOf
    | Not
)
"""Anything that a card can ask about a player."""
