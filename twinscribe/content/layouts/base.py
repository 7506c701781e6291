"""What the four kinds of layout share."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from attrs import field, frozen

from twinscribe.content.cards import Technology
from twinscribe.content.conditions import as_asset
from twinscribe.errors import UnknownName, unknown
from twinscribe.phrases import counted
from twinscribe.vocabulary import RESOURCES, Asset, Resource, SheetKind

K = TypeVar("K")
V = TypeVar("V")


@frozen
class Icon:
    """An asset as a sheet prints it. A negative count loses VP or kept assets."""

    asset: Asset = field(converter=as_asset)
    count: int = 1

    def __str__(self) -> str:
        return counted(self.count, self.asset)


@frozen(cache_hash=True, repr=False)
class BaseLayout:
    """One printed side of a sheet.

    Attributes:
        shared: Whether this is the side that is the same for everyone.
        description: A line on how it plays.
    """

    kind: ClassVar[SheetKind]

    id: str
    name: str
    technologies: tuple[Technology, ...]
    shared: bool = field(default=False, kw_only=True)
    description: str = field(default="", kw_only=True)

    @cached_property
    def _menus(self) -> dict[int, Any]:
        """The engine's action objects by seat, kept here so that they go when the layout does."""
        return {}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


def look_up(table: Mapping[K, V], what: str, key: object) -> V:
    try:
        return table[key]  # type: ignore[index]
    except KeyError:
        raise UnknownName(unknown(what, key, map(str, table))) from None


class CostTable:
    """One bit for each icon of some printed costs, such as a sheet's docks."""

    def __init__(self, costs: list[tuple[Resource, ...]]) -> None:
        self.icons = [resource for cost in costs for resource in cost]
        self.showing: dict[str | None, int] = {
            r: sum(1 << i for i, icon in enumerate(self.icons) if icon is r) for r in RESOURCES
        }
        self.masks: list[int] = []
        start = 0
        for cost in costs:
            self.masks.append(((1 << len(cost)) - 1) << start)
            start += len(cost)
