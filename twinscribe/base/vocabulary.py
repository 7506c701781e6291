"""The game's words. Each is a string, and its string works wherever it does.

Beside each enum that callers pass is an alias such as `ResourceLike`, which lists its strings again. Type
checkers cannot work those out from the enum, and with them they catch a misspelt word.
"""

import re
from enum import StrEnum
from typing import Final, Literal, Self, TypeAlias

from twinscribe.base.errors import UnknownName, unknown

MAX_PLAYERS: Final = 8


class Word(StrEnum):
    """A closed set of lower-case words, read in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        what = re.sub("(?<=.)([A-Z])", r" \1", cls.__name__).lower()
        if not isinstance(value, str):
            raise TypeError(f"Expected the {what} as a string, not {value!r}")
        spelling = re.sub("[ _]", "-", value.strip().lower())
        for word in cls:
            if word == spelling:
                return word
        raise UnknownName(unknown(what, value, cls))

    def __repr__(self) -> str:
        return repr(self.value)


class SheetKind(Word):
    """One of a player's four sheets."""

    NAVIGATION = "navigation"
    EXPANSION = "expansion"
    INDUSTRY = "industry"
    WARFARE = "warfare"


SheetKindLike: TypeAlias = SheetKind | Literal["navigation", "expansion", "industry", "warfare"]
"""A `SheetKind`, or its string."""


class Resource(Word):
    """What cards and dice give, and marks cost."""

    MATERIAL = "material"
    INFLUENCE = "influence"
    RESEARCH = "research"


ResourceLike: TypeAlias = Resource | Literal["material", "influence", "research"]
"""A `Resource`, or its string."""


class Asset(Word):
    """An icon that a player claims. A kept asset is held until spent; the others resolve at once."""

    PLANET = "planet"
    BIOTIC_SPECIALTY = "biotic-specialty"
    CYBERNETIC_SPECIALTY = "cybernetic-specialty"
    PROPULSION_SPECIALTY = "propulsion-specialty"
    WARFARE_SPECIALTY = "warfare-specialty"
    MATERIAL_FOCUS = "material-focus"
    INFLUENCE_FOCUS = "influence-focus"
    RESEARCH_FOCUS = "research-focus"
    DREADNOUGHT = "dreadnought"
    WAR_SUN = "war-sun"
    TRADE_GOOD = "trade-good"
    VOTE = "vote"

    VP = "vp"
    POPULATION = "population"
    RED_COMMODITY = "red-commodity"
    GREEN_COMMODITY = "green-commodity"
    BLUE_COMMODITY = "blue-commodity"
    COUNCILOR = "councilor"
    RELIC = "relic"
    FACTION_ICON = "faction-icon"
    STRENGTH = "strength"

    @property
    def is_kept(self) -> bool:
        """Whether it is held until spent."""
        return self in KEPT_ASSETS


AssetLike: TypeAlias = Asset | Literal[
    "planet", "biotic-specialty", "cybernetic-specialty", "propulsion-specialty", "warfare-specialty",
    "material-focus", "influence-focus", "research-focus", "dreadnought", "war-sun", "trade-good", "vote",
    "vp", "population", "red-commodity", "green-commodity", "blue-commodity", "councilor", "relic",
    "faction-icon", "strength",
]  # fmt: skip
"""An `Asset`, or its string."""


class Unit(Word):
    """What is built on the Warfare sheet."""

    INFANTRY = "infantry"
    PDS = "pds"
    CRUISER = "cruiser"
    DREADNOUGHT = "dreadnought"
    WAR_SUN = "war-sun"


UnitLike: TypeAlias = Unit | Literal["infantry", "pds", "cruiser", "dreadnought", "war-sun"]
"""A `Unit`, or its string."""


class Mark(Word):
    """A kind of mark that an effect can grant."""

    EXPLORE = "explore"
    CLAIM_SYSTEM = "claim-system"
    UNLOCK_PLANET = "unlock-planet"
    DEVELOP = "develop"
    PAY_DOCK = "pay-dock"
    DESTROY_CELL = "destroy-cell"
    CLAIM_CELL = "claim-cell"
    PAY_UNIT = "pay-unit"
    RESEARCH = "research"


MarkLike: TypeAlias = Mark | Literal[
    "explore", "claim-system", "unlock-planet", "develop", "pay-dock", "destroy-cell", "claim-cell",
    "pay-unit", "research",
]  # fmt: skip
"""A `Mark`, or its string."""


class Side(Word):
    """A half of the war grid, and the neighbour that it faces."""

    LEFT = "left"
    RIGHT = "right"


SideLike: TypeAlias = Side | Literal["left", "right"]
"""A `Side`, or its string."""


class WarOutcome(Word):
    """How one side of a war ended."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"


class Outcome(Word):
    """What a council can decide."""

    PASS = "pass"
    REJECT = "reject"


OutcomeLike: TypeAlias = Outcome | Literal["pass", "reject"]
"""An `Outcome`, or its string."""


class Step(Word):
    """What the game is waiting for."""

    DRAFT = "draft"
    SHEET = "sheet"
    CARD = "card"
    DICE = "dice"
    BALLOT = "ballot"
    CHOICES = "choices"
    TABLE = "table"
    OVER = "over"


StepLike: TypeAlias = Step | Literal["draft", "sheet", "card", "dice", "ballot", "choices", "table", "over"]
"""A `Step`, or its string."""


class Die(Word):
    """A black die, or the focus die of a resource."""

    BLACK = "black"
    MATERIAL = "material"
    INFLUENCE = "influence"
    RESEARCH = "research"


DieLike: TypeAlias = Die | Literal["black", "material", "influence", "research"]
"""A `Die`, or its string."""


class Colour(Word):
    """The back of an event card."""

    BLUE = "blue"
    BLACK = "black"


class Difficulty(Word):
    """Which tracks the AI uses."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


DifficultyLike: TypeAlias = Difficulty | Literal["easy", "normal", "hard"]
"""A `Difficulty`, or its string."""


class Goal(Word):
    """What a box on an AI track can name: a sheet's objective, or Mecatol Rex."""

    NAVIGATION = "navigation"
    EXPANSION = "expansion"
    INDUSTRY = "industry"
    WARFARE = "warfare"
    MECATOL = "mecatol"


Node: TypeAlias = tuple[int, int]
"""A node of the war grid as `(column, row)`, from 0 at the bottom left."""

Spot: TypeAlias = str | tuple[str, str] | Node
"""A place on a sheet: an id, a `(planet, cell)` pair or a node."""

# Tuples, because iterating an enum class is slow.
SHEET_KINDS: Final = tuple(SheetKind)
POOL_STEPS: Final = (Step.CARD, Step.DICE)  # strategy.pool
RESOURCES: Final = tuple(Resource)
KEPT_ASSETS: Final = tuple(Asset)[: tuple(Asset).index(Asset.VP)]
SPECIALTIES: Final = tuple(asset for asset in Asset if asset.endswith("-specialty"))
COMMODITIES: Final = (Asset.RED_COMMODITY, Asset.GREEN_COMMODITY, Asset.BLUE_COMMODITY)
CHART_ROWS: Final = (*COMMODITIES, Asset.COUNCILOR)
FOCUS: Final = {resource: Asset(f"{resource}-focus") for resource in Resource}
UNLOCKED_BY: Final = {Unit.DREADNOUGHT: Asset.DREADNOUGHT, Unit.WAR_SUN: Asset.WAR_SUN}

_GOODS: Final[dict[str, Asset | Resource]] = {**{a: a for a in Asset}, **{r: r for r in Resource}}


def asset_or_resource(name: str) -> Asset | Resource:
    """The asset or resource of that name."""
    if not isinstance(name, str):
        raise TypeError(f"Expected the name of an asset or a resource, not {name!r}")
    try:
        return _GOODS[re.sub("[ _]", "-", name.strip().lower())]
    except KeyError:
        raise UnknownName(unknown("asset or resource", name, _GOODS)) from None


def whole_number(value: int, purpose: str = "") -> int:
    """`value` as a plain int. NumPy's integers pass; floats and booleans do not."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"Expected a whole number{purpose and f' for {purpose}'}, not {value!r:.80}")
    return value.__index__()


def column_name(column: int) -> str:
    """A, B, ... Z, AA, AB: a grid column as spreadsheets name it."""
    before, letter = divmod(column, 26)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("A") + letter)


def spot_key(spot: Spot) -> str:
    """A spot as its id: `C4`, `alder,B2` or `2,3`."""
    if isinstance(spot, str):
        return str(spot)
    if not isinstance(spot, tuple | list) or len(spot) != 2:
        raise TypeError(
            f"Expected a spot: an id, a (planet, cell) pair or a (column, row) node, not {spot!r}"
        )
    return ",".join(part if isinstance(part, str) else str(whole_number(part)) for part in spot)


def grid_name(column: int, row: int) -> str:
    """Name a cell or a node.

    Args:
        column: From 0 at the left.
        row: From 0.

    Returns:
        Its name: `(2, 3)` is `"C4"`.
    """
    return f"{column_name(column)}{row + 1}" if column >= 0 and row >= 0 else f"({column},{row})"


def grid_place(name: str) -> Node:
    """The column and row of a cell or a node. It undoes `grid_name`.

    Args:
        name: Its name, in any letter case.

    Returns:
        Its column and row, from 0: `"C4"` is `(2, 3)`.

    Raises:
        UnknownName: If the name is not a column and a row.
    """
    if not isinstance(name, str):
        raise TypeError(f"Expected a name, such as 'C4', not {name!r:.80}")
    match = re.fullmatch("([A-Z]{1,2})([1-9][0-9]{0,2})", name.upper())
    if match is None:
        raise UnknownName(f"{name[:60]!r} is not a column and a row, such as C4")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1
