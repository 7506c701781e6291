"""What a card can count, and what it can ask about a player."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias, final

from attrs import field, frozen

from twinscribe.errors import BadValue
from twinscribe.text import Described
from twinscribe.vocabulary import Asset, Outcome, Resource, SheetKind, Word, whole_number

MAX_COUNT = 999


class Measure(Word):
    """Something about a player that can be counted."""

    SYSTEMS_EXPLORED = "systems-explored"
    SYSTEMS_CLAIMED = "systems-claimed"
    WORMHOLES_EXPLORED = "wormholes-explored"
    MECATOL_CLAIMED = "mecatol-claimed"
    RELICS = "relics"
    PLANETS_UNLOCKED = "planets-unlocked"
    PLANETS_COMPLETED = "planets-completed"
    ICONS_DEVELOPED = "icons-developed"
    LINES_COMPLETED = "lines-completed"
    DOCKS_BUILT = "docks-built"
    POPULATION = "population"
    CELLS_DESTROYED = "cells-destroyed"
    CELLS_CLAIMED = "cells-claimed"
    SECTIONS_CLAIMED = "sections-claimed"
    COMMODITIES = "commodities"
    COLUMNS_COMPLETED = "columns-completed"
    COUNCILORS = "councilors"
    UNITS = "units"
    UNIT_KINDS = "unit-kinds"
    INFANTRY = "infantry"
    PDS = "pds"
    CRUISERS = "cruisers"
    DREADNOUGHTS = "dreadnoughts"
    WAR_SUNS = "war-suns"
    NODES_COVERED = "nodes-covered"
    SIDES_WON = "sides-won"
    SIDES_LOST = "sides-lost"
    STRENGTH = "strength"
    TECHNOLOGIES = "technologies"
    FOCUS_DICE = "focus-dice"
    TRADE_GOODS = "trade-goods"
    VOTES = "votes"


def within(low: int, value: int) -> int:
    number = whole_number(value)
    if not low <= number <= MAX_COUNT:
        raise BadValue(f"Expected a number from {low} to {MAX_COUNT}, not {number}")
    return number


def positive(value: int) -> int:
    return within(1, value)


def _not_negative(value: int) -> int:
    return within(0, value)


def several(values: object) -> Iterable[Any]:
    """One value stands for a list of one."""
    return values if isinstance(values, Iterable) and not isinstance(values, str) else (values,)


def as_measure(name: str) -> Measure:
    return Measure(name)


def as_sheet(name: str) -> SheetKind:
    return SheetKind(name)


def as_asset(name: str) -> Asset:
    return Asset(name)


def as_resource(name: str) -> Resource:
    return Resource(name)


def as_outcome(name: str | None) -> Outcome | None:
    return None if name is None else Outcome(name)


def as_condition(value: "Condition") -> "Condition":
    if not isinstance(value, Condition):
        raise TypeError(f"Expected a condition, such as AtLeast('votes', 2), not {value!r}")
    return value


def _conditions(values: "Iterable[Condition]") -> "tuple[Condition, ...]":
    conditions = tuple(map(as_condition, several(values)))
    if not conditions:
        raise BadValue("Expected at least one condition")
    return conditions


@final
@frozen
class AtLeast(Described):
    """The player has `count` or more of a measure."""

    _key: ClassVar[str] = "at-least"
    measure: Measure = field(converter=as_measure)
    count: int = field(default=1, converter=positive)


@frozen
class AtMost(Described):
    """The player has `count` or fewer of a measure."""

    _key: ClassVar[str] = "at-most"
    measure: Measure = field(converter=as_measure)
    count: int = field(default=0, converter=_not_negative)


@frozen
class Most(Described):
    """The player has some of a measure, and no player has more. For agendas only."""

    _key: ClassVar[str] = "most"
    measure: Measure = field(converter=as_measure)


@frozen
class Fewest(Described):
    """No player has less of a measure. For agendas only."""

    _key: ClassVar[str] = "fewest"
    measure: Measure = field(converter=as_measure)


@frozen
class Voted(Described):
    """The player voted for this outcome in this round's council, or abstained if `None`. For agendas only."""

    _key: ClassVar[str] = "voted"
    outcome: Outcome | None = field(converter=as_outcome)


@frozen
class Active(Described):
    """This is the player's active sheet."""

    _key: ClassVar[str] = "active"
    sheet: SheetKind = field(converter=as_sheet)


@frozen
class Spending(Described):
    """It is the card or dice step, so the player has a pool."""

    _key: ClassVar[str] = "spending"


@frozen
class Rolled(Described):
    """At least `count` black dice of this round's Strategy roll show the resource."""

    _key: ClassVar[str] = "rolled"
    resource: Resource = field(converter=as_resource)
    count: int = field(default=1, converter=positive)


@final
@frozen
class AllOf(Described):
    """Every one of the conditions holds."""

    _key: ClassVar[str] = "all-of"
    conditions: "tuple[Condition, ...]" = field(converter=_conditions)


@final
@frozen
class AnyOf(Described):
    """At least one of the conditions holds."""

    _key: ClassVar[str] = "any-of"
    conditions: "tuple[Condition, ...]" = field(converter=_conditions)


Condition: TypeAlias = AtLeast | AtMost | Most | Fewest | Voted | Active | Spending | Rolled | AllOf | AnyOf
"""Anything that a card can ask about a player."""
