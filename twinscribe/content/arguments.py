"""The kinds of argument that effects, conditions and measures take. Each function is an attrs converter.

The pack reader knows how to read each of these, so a new word whose fields use them needs no parsing code.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Final

import attrs

from twinscribe.base.errors import BadValue
from twinscribe.base.vocabulary import (
    Asset,
    AssetLike,
    Mark,
    MarkLike,
    Outcome,
    OutcomeLike,
    Resource,
    ResourceLike,
    SheetKind,
    SheetKindLike,
    Unit,
    UnitLike,
    asset_or_resource,
    whole_number,
)

MAX_COUNT: Final = 999
NOT_IN_PACKS: Final = {"key": None}
"""The metadata of a field that the reader fills by itself. Other fields may name their `key` in a pack."""


def within(low: int, value: int) -> int:
    number = whole_number(value)
    if not low <= number <= MAX_COUNT:
        raise BadValue(f"Expected a number from {low} to {MAX_COUNT}, not {number}")
    return number


def positive(value: int) -> int:
    return within(1, value)


def positive_or_none(value: int | None) -> int | None:
    return None if value is None else positive(value)


def not_negative(value: int) -> int:
    return within(0, value)


def not_zero(value: int) -> int:
    if (number := within(-MAX_COUNT, value)) == 0:
        raise BadValue("Expected a number other than 0")
    return number


def several(values: object) -> Iterable[Any]:
    """The values as an iterable. A single value counts as a list of one."""
    return values if isinstance(values, Iterable) and not isinstance(values, str) else (values,)


def as_sheet(name: SheetKindLike) -> SheetKind:
    return SheetKind(name)


def as_sheet_or_none(name: SheetKindLike | None) -> SheetKind | None:
    return None if name is None else SheetKind(name)


def as_asset(name: AssetLike) -> Asset:
    return Asset(name)


def as_resource(name: ResourceLike) -> Resource:
    return Resource(name)


def as_resource_or_none(name: ResourceLike | None) -> Resource | None:
    return None if name is None else Resource(name)


def as_outcome(name: OutcomeLike | None) -> Outcome | None:
    return None if name is None else Outcome(name)


def as_unit(name: UnitLike) -> Unit:
    return Unit(name)


def as_mark(name: MarkLike) -> Mark:
    return Mark(name)


def as_gainable(name: AssetLike | ResourceLike) -> Asset | Resource:
    asset = asset_or_resource(name)
    if asset is Asset.VP:
        raise BadValue("An effect that gives VP names the sheet: use Score(sheet, points) (score.source)")
    return asset


def as_losable(name: AssetLike | ResourceLike) -> Asset | Resource:
    asset = asset_or_resource(name)
    if asset is Asset.VP:
        raise BadValue("To lose VP, score negative points on a sheet (score.source)")
    if asset in (Asset.RELIC, Asset.FACTION_ICON):
        raise BadValue("A relic or a faction icon cannot be lost: take back what it gave")
    return asset


def as_options(names: Iterable[AssetLike | ResourceLike]) -> tuple[Asset | Resource, ...]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise TypeError(f"Expected several assets to pick from, not {names!r}")
    options = tuple(map(as_gainable, names))
    if len(options) < 2 or len(set(options)) < len(options):
        raise BadValue("Expected two or more different assets to pick from")
    return options


def as_name(name: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"Expected a name, not {name!r:.80}")
    if not 1 <= len(name) <= 100 or not name.isprintable():
        raise BadValue(f"Expected a name of 1 to 100 printable characters, not {name!r:.80}")
    return name


def parts_of(value: object) -> Iterator[object]:
    """A card, an ability or an effect, and every ability, effect, condition and measure inside it."""
    if isinstance(value, tuple):
        for item in value:
            yield from parts_of(item)
    elif attrs.has(type(value)):
        yield value
        yield from parts_of(attrs.astuple(value, recurse=False))  # type: ignore[arg-type]
