"""What a card can do to a player. `str(effect)` is its printed text."""

from collections.abc import Iterable
from typing import ClassVar, TypeAlias

from attrs import field, frozen

from twinscribe.content.conditions import (
    MAX_COUNT,
    Condition,
    Measure,
    as_condition,
    as_measure,
    as_sheet,
    measured,
    positive,
    several,
    within,
)
from twinscribe.errors import BadValue
from twinscribe.phrases import counted, listed, noun, one, titled
from twinscribe.vocabulary import Asset, Mark, Resource, SheetKind, Unit, asset_or_resource

# One, and many.
_MARKS = {
    Mark.EXPLORE: ("explore a system", "explore {} systems"),
    Mark.CLAIM_SYSTEM: ("claim a system", "claim {} systems"),
    Mark.UNLOCK_PLANET: ("unlock a planet", "unlock {} planets"),
    Mark.DEVELOP: ("cross a planet icon", "cross {} planet icons"),
    Mark.PAY_DOCK: ("cross a space dock icon", "cross {} space dock icons"),
    Mark.DESTROY_CELL: ("destroy a cell", "destroy {} cells"),
    Mark.CLAIM_CELL: ("claim a cell", "claim {} cells"),
    Mark.PAY_UNIT: ("cross an icon of a unit's cost", "cross {} icons of unit costs"),
    Mark.RESEARCH: ("cross a technology's research icon", "cross {} research icons of technologies"),
}


def marking(mark: Mark, count: int = 1) -> str:
    return _MARKS[mark][count != 1].format(count)


def as_unit(name: str) -> Unit:
    return Unit(name)


def _mark(name: str) -> Mark:
    return Mark(name)


def _gainable(name: str) -> Asset | Resource:
    asset = asset_or_resource(name)
    if asset is Asset.VP:
        raise BadValue("An effect that gives VP names the sheet: use Score(sheet, points) (score.source)")
    return asset


def _kept(name: str) -> Asset:
    asset = Asset(name)
    if not asset.is_kept:
        raise BadValue(f"Only a kept asset can be lost, and {noun(asset)} is not one")
    return asset


def _options(names: Iterable[str]) -> tuple[Asset | Resource, ...]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TypeError(f"Expected several assets to pick from, not {names!r}")
    options = tuple(map(_gainable, names))
    if len(options) < 2 or len(set(options)) < len(options):
        raise BadValue("Expected two or more different assets to pick from")
    return options


def _points(value: int) -> int:
    if within(-MAX_COUNT, value) == 0:
        raise BadValue("Expected a number of VP other than 0")
    return int(value)


def as_effect(value: "Effect") -> "Effect":
    if not isinstance(value, Effect):
        raise TypeError(f"Expected an effect, such as Gain('vote'), not {value!r}")
    return value


def as_effects(values: "Effect | Iterable[Effect]") -> "tuple[Effect, ...]":
    return tuple(map(as_effect, several(values)))


@frozen
class Gain:
    """Claim an asset `count` times, or add a resource to the pool."""

    _key: ClassVar[str] = "gain"
    asset: Asset | Resource = field(converter=_gainable)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        return f"gain {counted(self.count, self.asset)}"


@frozen
class Lose:
    """Lose kept assets, down to none."""

    _key: ClassVar[str] = "lose"
    asset: Asset = field(converter=_kept)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        return f"lose {counted(self.count, self.asset)}"


@frozen
class Score:
    """Score VP on a sheet, or lose them if `points` is negative."""

    _key: ClassVar[str] = "score"
    sheet: SheetKind = field(converter=as_sheet)
    points: int = field(default=1, converter=_points)

    def __str__(self) -> str:
        return f"{'score' if self.points > 0 else 'lose'} {abs(self.points)} VP on {titled(self.sheet)}"


@frozen
class Pick:
    """Choose one of several assets or resources and gain it, `count` times over."""

    _key: ClassVar[str] = "pick"
    options: tuple[Asset | Resource, ...] = field(converter=_options)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        options = listed((counted(1, option) for option in self.options), "or")
        return f"gain your choice of {options}" + (f" ({self.count} times)" if self.count > 1 else "")


@frozen
class FreeMark:
    """Make `count` marks without paying, whichever sheet is active. Each may be declined."""

    _key: ClassVar[str] = "free-mark"
    mark: Mark = field(converter=_mark)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        return f"{marking(self.mark, self.count)} for free"


@frozen
class FreeUnit:
    """Draw `count` units without building them. Each may be declined."""

    _key: ClassVar[str] = "free-unit"
    unit: Unit = field(converter=as_unit)
    count: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        return f"draw {one(self.unit) if self.count == 1 else counted(self.count, self.unit)} for free"


@frozen
class When:
    """Apply `then` if the condition holds, and `otherwise` if it does not."""

    _key: ClassVar[str] = "if"
    condition: Condition = field(converter=as_condition)
    then: "tuple[Effect, ...]" = field(converter=as_effects)
    otherwise: "tuple[Effect, ...]" = field(default=(), converter=as_effects)

    def __str__(self) -> str:
        otherwise = f"; otherwise {_nested(self.otherwise)}" if self.otherwise else ""
        return f"if {self.condition}, {_nested(self.then)}{otherwise}"


@frozen
class ForEach:
    """Apply the effects once for each `per` of a measure, rounded down."""

    _key: ClassVar[str] = "for-each"
    measure: Measure = field(converter=as_measure)
    effects: "tuple[Effect, ...]" = field(converter=as_effects)
    per: int = field(default=1, converter=positive)

    def __str__(self) -> str:
        each = "each" if self.per == 1 else f"every {self.per}"
        return f"for {each} {measured(self.measure, self.per)}, {_nested(self.effects)}"


Effect: TypeAlias = Gain | Lose | Score | Pick | FreeMark | FreeUnit | When | ForEach
"""Anything that a card can do to a player."""


def in_words(effects: tuple[Effect, ...]) -> str:
    """Effects as one clause. A full stop shows where the reach of an "if" or a "for each" ends."""
    if not any(isinstance(effect, When | ForEach) for effect in effects):
        return listed(map(str, effects)) if effects else "nothing happens"
    return ". Then ".join(map(str, effects))


def _nested(effects: tuple[Effect, ...]) -> str:
    if not effects:
        return "nothing happens"
    return listed(f"({each})" if isinstance(each, When | ForEach) else str(each) for each in effects)
