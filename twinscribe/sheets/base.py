"""What all four sheets share: technologies, focus dice, and costs paid icon by icon."""

from functools import lru_cache
from typing import Any, ClassVar, Final

from attrs import evolve, frozen

from twinscribe.base import reasons
from twinscribe.base.bits import lowest, pick, union
from twinscribe.base.copying import pickled_as_call
from twinscribe.base.errors import IllegalAction
from twinscribe.base.freezing import quick_constructor
from twinscribe.base.showing import picture, text_picture
from twinscribe.base.vocabulary import RESOURCES, Resource, SheetKind
from twinscribe.content.cards import Technology
from twinscribe.content.changes import Permit
from twinscribe.content.layouts.base import BaseLayout, CostLookup, look_up


@frozen(order=True)
class Payment:
    """The resource that crossed an icon of an unfinished cost. `icon` is its bit in the `CostLookup`."""

    for_technology: bool
    icon: int
    resource: Resource


@pickled_as_call
@frozen(getstate_setstate=False)
class Upgrades:
    """A sheet's technologies and focus dice. `crossed` has a bitmask of each technology's crossed icons."""

    crossed: tuple[int, ...] = (0, 0)
    technologies: frozenset[str] = frozenset()
    focus: frozenset[Resource] = frozenset()
    # What the player's cards allow here. `refresh` keeps it up to date.
    permits: frozenset[Permit] = frozenset()
    # The payments that `cross_icon` may still move. Nearly every cost has no need of them.
    movable: tuple[Payment, ...] = ()

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Open a pickle of the first release, which counted the crossed icons."""
        crossed = tuple((1 << count) - 1 for count in state["research"])
        self.__init__(crossed, state["technologies"], state["focus"])  # type: ignore[misc]


NO_UPGRADES: Final = Upgrades()
_upgrades = quick_constructor(Upgrades)


@frozen(repr=False)
class BaseSheet:
    """What every sheet has. `print(sheet)` draws it as text.

    Attributes:
        kind: Which of the four sheets it is.
        layout: The side that is printed on it.

    Internal:
        upgrades: Its technologies, focus dice and permits.
        with_upgrades: A copy of the sheet with other upgrades.
    """

    kind: ClassVar[SheetKind]

    layout: BaseLayout
    upgrades: Upgrades = NO_UPGRADES

    @property
    def technologies(self) -> frozenset[str]:
        """The ids of the technologies that are unlocked."""
        return self.upgrades.technologies

    @property
    def focus(self) -> frozenset[Resource]:
        """The resources whose focus dice are unlocked on this sheet."""
        return self.upgrades.focus

    @property
    def permits(self) -> frozenset[Permit]:
        """The marks that the player's cards allow on this sheet against the usual rule (effect.limits)."""
        return self.upgrades.permits

    def researched(self, technology: str) -> int:
        """How many of a technology's icons are crossed.

        Args:
            technology: The id of one of this sheet's two technologies.

        Returns:
            The count, which stops growing once the technology is unlocked.

        Raises:
            UnknownName: If the sheet has no such technology.
        """
        return self.upgrades.crossed[
            look_up(self.layout.technology_places, "technology", technology)
        ].bit_count()

    def researched_icons(self, technology: str) -> tuple[bool, ...]:
        """Which of a technology's icons are crossed.

        Args:
            technology: The id of one of this sheet's two technologies.

        Returns:
            For each icon of `Technology.accepts`, whether it is crossed.

        Raises:
            UnknownName: If the sheet has no such technology.
        """
        place = look_up(self.layout.technology_places, "technology", technology)
        return crossed_icons((1 << self.layout.technologies[place].cost) - 1, self.upgrades.crossed[place])

    def __str__(self) -> str:
        return text_picture(self)

    def _repr_svg_(self) -> str:
        return picture(self)


# Each rule of where a mark may go is a function from a sheet to a bitmask, here and in each sheet's module.
# Listing picks actions by that mask, and playing one tests its bit. Why a spot is not in the mask is worked
# out only for a refusal, by the `_why_...` functions.


def researchable(sheet: BaseSheet) -> int:
    """A bit for each of the two technologies that is still locked (technology.unlock)."""
    if unlocked := sheet.upgrades.technologies:
        first, second = sheet.layout.technologies
        return (first.id not in unlocked) | (second.id not in unlocked) << 1
    return 0b11


def locked_dice(sheet: BaseSheet) -> int:
    """A bit for each resource whose focus die is still locked here (strategy.focus)."""
    dice = sheet.upgrades.focus
    return ("material" not in dice) | ("influence" not in dice) << 1 | ("research" not in dice) << 2


def unresearched(sheet: BaseSheet) -> int:
    """The uncrossed icons of the technologies that are still locked (technology.unlock)."""
    first, second = sheet.upgrades.crossed
    # The second technology's icons follow the first's in one mask, so its crossed icons are shifted up.
    costs = pick(sheet.layout.technology_costs.masks, researchable(sheet))
    return union(costs) & ~(first | second << sheet.layout.technologies[0].cost)


def cross_icon(
    upgrades: Upgrades, costs: CostLookup, left: int, pay: Resource | None
) -> tuple[int, Upgrades]:
    """The icon that a payment crosses among those `left` of one cost, or 0, and the upgrades after it.

    A cost can be paid in any order (expansion.dock-payment). If a material has crossed the first icon of
    `M/I M/R`, an influence takes that icon, and the material moves to the second.
    """
    if not left & costs.overlapping:
        return lowest(left & costs.showing[pay] if pay else left), upgrades
    cost, kind = next(mask for mask in costs.masks if mask & left), costs.for_technologies
    own = [each for each in upgrades.movable if each.for_technology is kind and cost >> each.icon & 1]
    placed = {1 << each.icon: each.resource for each in own}
    icon = _make_room(costs, left, placed, (pay,)) if pay else lowest(left)
    movable = [each for each in upgrades.movable if each not in own]
    if icon != left:
        movable += [Payment(kind, bit.bit_length() - 1, resource) for bit, resource in placed.items()]
    return icon, evolve(upgrades, movable=tuple(sorted(movable)))


def _make_room(
    costs: CostLookup, left: int, placed: dict[int, Resource], moving: tuple[Resource, ...]
) -> int:
    """Put the last resource of `moving` on an icon in `placed`, and return the icon that is newly crossed.

    This is the search for an augmenting path in a matching of payments to icons.
    """
    suits = costs.showing[moving[-1]]
    if icon := lowest(left & suits):
        placed[icon] = moving[-1]
        return icon
    for taken, other in sorted(placed.items()):
        if (
            taken & suits
            and other not in moving
            and (icon := _make_room(costs, left, placed, (*moving, other)))
        ):
            placed[taken] = moving[-1]
            return icon
    return 0


def research(sheet: BaseSheet, technology: Technology, pay: Resource | None) -> Upgrades:
    """Cross one icon. The last one unlocks the technology (technology.unlock)."""
    costs, place = sheet.layout.technology_costs, _locked_place(sheet, technology)
    shift = sheet.layout.technologies[0].cost if place else 0
    left = costs.masks[place] & ~(sheet.upgrades.crossed[place] << shift)
    icon, after = cross_icon(sheet.upgrades, costs, left, pay)
    if pay and not icon:
        accepted = [each for each in RESOURCES if cross_icon(sheet.upgrades, costs, left, each)[0]]
        raise IllegalAction("technology.unlock", reasons.other_cost(accepted, pay))
    crossed = list(after.crossed)
    crossed[place] |= icon >> shift
    unlocked = after.technologies | {technology.id} if icon == left else after.technologies
    return _upgrades(tuple(crossed), unlocked, after.focus, after.permits, after.movable)


def unlock_technology(sheet: BaseSheet, technology: Technology) -> Upgrades:
    _locked_place(sheet, technology)
    before = sheet.upgrades
    unlocked = before.technologies | {technology.id}
    return _upgrades(before.crossed, unlocked, before.focus, before.permits, before.movable)


def _locked_place(sheet: BaseSheet, technology: Technology) -> int:
    """A technology's place on the sheet, 0 or 1. One that is already unlocked is refused."""
    place = sheet.layout.technology_places[technology.id]
    if not researchable(sheet) >> place & 1:
        raise IllegalAction("strategy.once", reasons.technology_already_unlocked(technology))
    return place


def unlock_focus(sheet: BaseSheet, resource: Resource) -> Upgrades:
    """Each sheet unlocks its own dice (strategy.focus)."""
    before = sheet.upgrades
    if not locked_dice(sheet) >> RESOURCES.index(resource) & 1:
        raise IllegalAction("strategy.once", reasons.die_already_unlocked(resource))
    return _upgrades(
        before.crossed, before.technologies, before.focus | {resource}, before.permits, before.movable
    )


def crossed_icons(cost: int, paid: int) -> tuple[bool, ...]:
    """For each icon of one cost, whether it is crossed."""
    return _flags(cost, paid & cost)


@lru_cache(maxsize=4096)
def _flags(cost: int, paid: int) -> tuple[bool, ...]:
    first = lowest(cost).bit_length() - 1
    return tuple(bool(paid >> place & 1) for place in range(first, cost.bit_length()))
