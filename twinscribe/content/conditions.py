"""What a card can count, and what it can ask about a player."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias, final

from attrs import field, frozen

from twinscribe.errors import BadValue
from twinscribe.phrases import listed, titled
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


# One, and many.
_NOUNS = {
    Measure.SYSTEMS_EXPLORED: ("explored system beyond home", "explored systems beyond home"),
    Measure.SYSTEMS_CLAIMED: ("claimed system", "claimed systems"),
    Measure.WORMHOLES_EXPLORED: ("explored wormhole system", "explored wormhole systems"),
    Measure.MECATOL_CLAIMED: ("claim on Mecatol Rex", "claims on Mecatol Rex"),
    Measure.RELICS: ("relic", "relics"),
    Measure.PLANETS_UNLOCKED: ("unlocked planet", "unlocked planets"),
    Measure.PLANETS_COMPLETED: ("fully developed planet", "fully developed planets"),
    Measure.ICONS_DEVELOPED: ("crossed planet icon", "crossed planet icons"),
    Measure.LINES_COMPLETED: ("claimed planet line", "claimed planet lines"),
    Measure.DOCKS_BUILT: ("space dock", "space docks"),
    Measure.POPULATION: ("population", "population"),
    Measure.CELLS_DESTROYED: ("destroyed cell beyond the start", "destroyed cells beyond the start"),
    Measure.CELLS_CLAIMED: ("claimed cell", "claimed cells"),
    Measure.SECTIONS_CLAIMED: ("claimed isolated section", "claimed isolated sections"),
    Measure.COMMODITIES: ("commodity", "commodities"),
    Measure.COLUMNS_COMPLETED: ("full column of commodities", "full columns of commodities"),
    Measure.COUNCILORS: ("councilor", "councilors"),
    Measure.UNITS: ("drawn unit", "drawn units"),
    Measure.UNIT_KINDS: ("kind of drawn unit", "kinds of drawn unit"),
    Measure.INFANTRY: ("drawn infantry", "drawn infantry"),
    Measure.PDS: ("drawn PDS", "drawn PDS"),
    Measure.CRUISERS: ("drawn cruiser", "drawn cruisers"),
    Measure.DREADNOUGHTS: ("drawn dreadnought", "drawn dreadnoughts"),
    Measure.WAR_SUNS: ("drawn war sun", "drawn war suns"),
    Measure.NODES_COVERED: ("covered node", "covered nodes"),
    Measure.SIDES_WON: ("war side won", "war sides won"),
    Measure.SIDES_LOST: ("war side lost", "war sides lost"),
    Measure.STRENGTH: ("bonus strength", "bonus strength"),
    Measure.TECHNOLOGIES: ("technology", "technologies"),
    Measure.FOCUS_DICE: ("unlocked focus die", "unlocked focus dice"),
    Measure.TRADE_GOODS: ("trade good", "trade goods"),
    Measure.VOTES: ("vote", "votes"),
}


def measured(measure: Measure, count: int) -> str:
    """The measure's noun, in the singular for a count of one."""
    return _NOUNS[measure][count != 1]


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
class AtLeast:
    """The player has `count` or more of a measure."""

    _key: ClassVar[str] = "at-least"
    measure: Measure = field(converter=as_measure)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        return f"you have at least {self.count} {measured(self.measure, self.count)}"


@frozen
class AtMost:
    """The player has `count` or fewer of a measure."""

    _key: ClassVar[str] = "at-most"
    measure: Measure = field(converter=as_measure)
    count: int = field(default=0, converter=_not_negative)

    def __str__(self) -> str:
        amount = f"at most {self.count}" if self.count else "no"
        return f"you have {amount} {measured(self.measure, self.count)}"


@frozen
class Most:
    """The player has some of a measure, and no player has more. For agendas only."""

    _key: ClassVar[str] = "most"
    measure: Measure = field(converter=as_measure)

    def __str__(self) -> str:
        return f"you have the most {measured(self.measure, 2)} (at least 1, ties count)"


@frozen
class Fewest:
    """No player has less of a measure. For agendas only."""

    _key: ClassVar[str] = "fewest"
    measure: Measure = field(converter=as_measure)

    def __str__(self) -> str:
        return f"you have the fewest {measured(self.measure, 2)} (ties count)"


@frozen
class Voted:
    """The player voted for this outcome in this round's council, or abstained if `None`. For agendas only."""

    _key: ClassVar[str] = "voted"
    outcome: Outcome | None = field(converter=as_outcome)

    def __str__(self) -> str:
        return "you abstained" if self.outcome is None else f"you voted to {self.outcome}"


@frozen
class Active:
    """This is the player's active sheet."""

    _key: ClassVar[str] = "active"
    sheet: SheetKind = field(converter=as_sheet)

    def __str__(self) -> str:
        return f"{titled(self.sheet)} is active"


@frozen
class Spending:
    """It is the card or dice step, so the player has a pool."""

    _key: ClassVar[str] = "spending"

    def __str__(self) -> str:
        return "it is the card or dice step"


@frozen
class Rolled:
    """At least `count` black dice of this round's Strategy roll show the resource."""

    _key: ClassVar[str] = "rolled"
    resource: Resource = field(converter=as_resource)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        dice = "a black die shows" if self.count == 1 else f"at least {self.count} black dice show"
        return f"{dice} {self.resource}"


@final
@frozen
class AllOf:
    """Every one of the conditions holds."""

    _key: ClassVar[str] = "all-of"
    conditions: "tuple[Condition, ...]" = field(converter=_conditions)

    def __str__(self) -> str:
        return listed(map(_grouped, self.conditions))


@final
@frozen
class AnyOf:
    """At least one of the conditions holds."""

    _key: ClassVar[str] = "any-of"
    conditions: "tuple[Condition, ...]" = field(converter=_conditions)

    def __str__(self) -> str:
        return listed(map(_grouped, self.conditions), "or")


Condition: TypeAlias = AtLeast | AtMost | Most | Fewest | Voted | Active | Spending | Rolled | AllOf | AnyOf
"""Anything that a card can ask about a player."""


def _grouped(condition: Condition) -> str:
    return f"({condition})" if isinstance(condition, AllOf | AnyOf) else str(condition)
