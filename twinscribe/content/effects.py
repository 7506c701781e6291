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
    positive,
    several,
    within,
)
from twinscribe.errors import BadValue
from twinscribe.phrases import noun
from twinscribe.text import Described
from twinscribe.vocabulary import Asset, Mark, Resource, SheetKind, Unit, asset_or_resource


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
class Gain(Described):
    """Claim an asset `count` times, or add a resource to the pool."""

    _key: ClassVar[str] = "gain"
    asset: Asset | Resource = field(converter=_gainable)
    count: int = field(default=1, converter=positive)


@frozen
class Lose(Described):
    """Lose kept assets, down to none."""

    _key: ClassVar[str] = "lose"
    asset: Asset = field(converter=_kept)
    count: int = field(default=1, converter=positive)


@frozen
class Score(Described):
    """Score VP on a sheet, or lose them if `points` is negative."""

    _key: ClassVar[str] = "score"
    sheet: SheetKind = field(converter=as_sheet)
    points: int = field(default=1, converter=_points)


@frozen
class Pick(Described):
    """Choose one of several assets or resources and gain it, `count` times over."""

    _key: ClassVar[str] = "pick"
    options: tuple[Asset | Resource, ...] = field(converter=_options)
    count: int = field(default=1, converter=positive)


@frozen
class FreeMark(Described):
    """Make `count` marks without paying, whichever sheet is active. Each may be declined."""

    _key: ClassVar[str] = "free-mark"
    mark: Mark = field(converter=_mark)
    count: int = field(default=1, converter=positive)


@frozen
class FreeUnit(Described):
    """Draw `count` units without building them. Each may be declined."""

    _key: ClassVar[str] = "free-unit"
    unit: Unit = field(converter=as_unit)
    count: int = field(default=1, converter=positive)


@frozen
class When(Described):
    """Apply `then` if the condition holds, and `otherwise` if it does not."""

    _key: ClassVar[str] = "if"
    condition: Condition = field(converter=as_condition)
    then: "tuple[Effect, ...]" = field(converter=as_effects)
    otherwise: "tuple[Effect, ...]" = field(default=(), converter=as_effects)


@frozen
class ForEach(Described):
    """Apply the effects once for each `per` of a measure, rounded down."""

    _key: ClassVar[str] = "for-each"
    measure: Measure = field(converter=as_measure)
    effects: "tuple[Effect, ...]" = field(converter=as_effects)
    per: int = field(default=1, converter=positive)


Effect: TypeAlias = Gain | Lose | Score | Pick | FreeMark | FreeUnit | When | ForEach
"""Anything that a card can do to a player."""
