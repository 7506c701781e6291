"""What the four kinds of layout share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, TypeAlias, TypeVar

from attrs import field, frozen

from twinscribe.base.copying import fills_defaults
from twinscribe.base.errors import UnknownName, unknown
from twinscribe.base.showing import Described
from twinscribe.base.vocabulary import MAX_PLAYERS, RESOURCES, Asset, Resource, SheetKind
from twinscribe.content.arguments import as_asset
from twinscribe.content.cards import Technology

K = TypeVar("K")
V = TypeVar("V")
Accepts: TypeAlias = tuple[Resource, ...]
"""One icon of a cost, as the resources that can pay for it."""


@fills_defaults
@frozen
class Icon(Described):
    """The assets that a sheet prints on one spot. Most spots have one. `parts` has them all.

    Attributes:
        asset: The asset, or the first if there are several.
        count: How many of it. A negative count loses VP or kept assets.
        more: The other icons on the same spot.
    """

    asset: Asset = field(converter=as_asset)
    count: int = 1
    more: tuple[Icon, ...] = ()

    @property
    def parts(self) -> tuple[Icon, ...]:
        """Each asset of the spot as an icon of its own, in the order that they are claimed."""
        return (Icon(self.asset, self.count), *self.more) if self.more else (self,)


@frozen(cache_hash=True, repr=False)
class BaseLayout:
    """One printed side of a sheet.

    Attributes:
        kind: Which of the four sheets it is a side of.
        id: Its id in the pack.
        name: Its title.
        technologies: Its two technologies, in the order of their ids.
        shared: Whether this is the side that is the same for everyone.
        description: A line on how it plays.

    Internal:
        lookups: The bitmasks that its rules use. Each kind of side has its own.
        menus: The engine's ready-made actions for it, by seat.
        technology_places: The place of each technology, 0 or 1, by its id.
        technology_costs: The icons of its technologies' costs, as bits.
        node_at: On Warfare, turns a spot's name into its column and row.
    """

    kind: ClassVar[SheetKind]

    id: str
    name: str
    technologies: tuple[Technology, ...]
    shared: bool = field(default=False, kw_only=True)
    description: str = field(default="", kw_only=True)

    @cached_property
    def menus(self) -> list[Any]:
        """The engine's ready-made actions by seat. They are kept here to be freed with the layout."""
        return [None] * MAX_PLAYERS

    @cached_property
    def technology_places(self) -> dict[str, int]:
        return {technology.id: place for place, technology in enumerate(self.technologies)}

    @cached_property
    def technology_costs(self) -> CostLookup:
        return CostLookup([technology.accepts for technology in self.technologies], for_technologies=True)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


def look_up(by_key: Mapping[K, V], what: str, key: object) -> V:
    try:
        return by_key[key]  # type: ignore[index]
    except KeyError:
        raise UnknownName(unknown(what, key, map(str, by_key))) from None


def with_alternatives(cost: tuple[Resource, ...], alternatives: tuple[Accepts, ...]) -> tuple[Accepts, ...]:
    """Each icon of a cost, as all the resources that may cross it."""
    return tuple(
        (first, *others) for first, others in zip(cost, alternatives or [()] * len(cost), strict=True)
    )


class CostLookup:
    """One bit for each icon of some printed costs, such as a sheet's docks.

    Attributes:
        icons: For each icon, the resources that may cross it.
        showing: For each resource, the icons that it may cross.
        masks: For each cost, its icons.
        overlapping: The icons of the costs with two different pairs of resources, such as `M/I M/R`. Only
            there can a payment cross an icon that a later one turns out to need.
        for_technologies: Whether these are a sheet's technologies, or else its docks or units.
    """

    def __init__(self, costs: Sequence[tuple[Accepts, ...]], *, for_technologies: bool = False) -> None:
        self.for_technologies, self.overlapping = for_technologies, 0
        self.icons = [icon for cost in costs for icon in cost]
        self.showing: dict[str | None, int] = {
            r: sum(1 << i for i, icon in enumerate(self.icons) if r in icon) for r in RESOURCES
        }
        self.masks: list[int] = []
        start = 0
        for cost in costs:
            self.masks.append(((1 << len(cost)) - 1) << start)
            if len({frozenset(icon) for icon in cost if len(icon) == 2}) > 1:
                self.overlapping |= self.masks[-1]
            start += len(cost)
