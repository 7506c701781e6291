"""Where an asset, a choice or a VP came from."""

from functools import lru_cache
from typing import Final

from attrs import frozen

from twinscribe.base.copying import pickled_as_call
from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import SheetKind, Word
from twinscribe.base.words import noun, one


class SourceKind(Word):
    """The kinds of thing that give something to a player."""

    SYSTEM = "system"
    MECATOL = "mecatol"
    LINE = "line"
    DOCK = "dock"
    POPULATION = "population"
    CELL = "cell"
    CHART = "chart"
    UNIT = "unit"
    NODE = "node"
    WAR = "war"
    EVENT = "event"
    DICE = "dice"
    TRADE_GOODS = "trade-goods"
    FACTION = "faction"
    RELIC = "relic"
    TECHNOLOGY = "technology"
    AGENDA = "agenda"
    OBJECTIVE = "objective"
    TABLE = "table"
    HOUSE_RULE = "house-rule"


@pickled_as_call
@frozen
class Source:
    """The spot or the card that something came from.

    Attributes:
        kind: What sort of spot or card it is.
        id: Its id.
        name: Its name, as an English sentence would give it.
    """

    kind: SourceKind
    id: str
    name: str

    def __str__(self) -> str:
        return self.name


TABLE: Final = Source(SourceKind.TABLE, "table", "the table")
"""The source of what is granted by hand, or stated in a position."""


@lru_cache(maxsize=2048)
def printed(kind: SourceKind, spot: str) -> Source:
    """The source for a spot on a sheet. A line's id is `planet/line`, and a war's is `number/side`."""
    first, _, second = spot.partition("/")
    match kind:
        case SourceKind.CELL | SourceKind.NODE:
            name = f"{kind} {spot}"
        case SourceKind.LINE:
            name = f"{noun(second)} of {titled(first)}"
        case SourceKind.WAR:
            name = f"the {second} side of war {first}"
        case SourceKind.CHART:
            name = f"the {noun(spot)} row"
        case SourceKind.UNIT:
            name = f"building {one(spot)}"
        case _:
            name = titled(spot)
    return Source(kind, str(spot), name)


@pickled_as_call
@frozen
class Award:
    """Some VP that a player has.

    Attributes:
        sheet: The sheet that they count on.
        points: How many. They may be negative.
        source: Where they came from.
    """

    sheet: SheetKind
    points: int
    source: Source
