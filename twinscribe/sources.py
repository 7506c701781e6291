"""Where an asset, a choice or a VP came from."""

from attrs import frozen

from twinscribe.vocabulary import SheetKind, Word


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


@frozen
class Source:
    """A spot or a card: its id, and its `name` as a sentence would give it."""

    kind: SourceKind
    id: str
    name: str

    def __str__(self) -> str:
        return self.name


@frozen
class Award:
    """VP that count on a sheet, and where they came from. They may be negative."""

    sheet: SheetKind
    points: int
    source: Source
