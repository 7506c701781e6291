"""What all four sheets share: technologies, focus dice, and costs paid icon by icon."""

from typing import ClassVar, Final

from attrs import frozen

from twinscribe.bits import lowest
from twinscribe.content.cards import Technology
from twinscribe.content.layouts.base import BaseLayout, look_up
from twinscribe.copying import pickled_as_call
from twinscribe.errors import IllegalAction
from twinscribe.text import reasons
from twinscribe.vocabulary import RESOURCES, Resource, SheetKind


@pickled_as_call
@frozen
class Upgrades:
    """A sheet's technologies and focus dice. `research` counts the crossed icons of each technology."""

    research: tuple[int, ...] = (0, 0)
    technologies: frozenset[str] = frozenset()
    focus: frozenset[Resource] = frozenset()


NO_UPGRADES: Final = Upgrades()


@frozen(repr=False)
class BaseSheet:
    """What every sheet has."""

    kind: ClassVar[SheetKind]

    layout: BaseLayout
    _upgrades: Upgrades = NO_UPGRADES

    @property
    def technologies(self) -> frozenset[str]:
        """The ids of the technologies that are unlocked."""
        return self._upgrades.technologies

    @property
    def focus(self) -> frozenset[Resource]:
        """The resources whose focus dice are unlocked on this sheet."""
        return self._upgrades.focus

    def researched(self, technology: str) -> int:
        """How many of a technology's research icons are crossed."""
        ids = (each.id for each in self.layout.technologies)
        return look_up(dict(zip(ids, self._upgrades.research, strict=True)), "technology", technology)

    def _repr_svg_(self) -> str:
        from twinscribe.svg.notebook import draw

        return draw(self)


def researchable(sheet: BaseSheet) -> int:
    """A bit for each of the two technologies that is still locked (technology.unlock)."""
    if unlocked := sheet._upgrades.technologies:
        first, second = sheet.layout.technologies
        return (first.id not in unlocked) | (second.id not in unlocked) << 1
    return 0b11


def locked_dice(sheet: BaseSheet) -> int:
    """A bit for each resource whose focus die is still locked here (strategy.focus)."""
    dice = sheet._upgrades.focus
    return ("material" not in dice) | ("influence" not in dice) << 1 | ("research" not in dice) << 2


def research(sheet: BaseSheet, technology: Technology) -> Upgrades:
    """Cross one research icon. The last one unlocks the technology (technology.unlock)."""
    _require_locked(sheet, technology)
    before, place = sheet._upgrades, _place(sheet, technology)
    crossed = list(before.research)
    crossed[place] += 1
    unlocked = (
        before.technologies | {technology.id} if crossed[place] == technology.cost else before.technologies
    )
    return Upgrades(tuple(crossed), unlocked, before.focus)


def unlock_technology(sheet: BaseSheet, technology: Technology) -> Upgrades:
    _require_locked(sheet, technology)
    before = sheet._upgrades
    return Upgrades(before.research, before.technologies | {technology.id}, before.focus)


def _place(sheet: BaseSheet, technology: Technology) -> int:
    return 0 if technology.id == sheet.layout.technologies[0].id else 1


def _require_locked(sheet: BaseSheet, technology: Technology) -> None:
    if not researchable(sheet) >> _place(sheet, technology) & 1:
        raise IllegalAction("strategy.once", reasons.technology_already_unlocked(technology.name))


def unlock_focus(sheet: BaseSheet, resource: Resource) -> Upgrades:
    """Each sheet unlocks its own dice (strategy.focus)."""
    before = sheet._upgrades
    if not locked_dice(sheet) >> RESOURCES.index(resource) & 1:
        raise IllegalAction("strategy.once", reasons.die_already_unlocked(resource))
    return Upgrades(before.research, before.technologies, before.focus | {resource})


def crossed_icons(cost: int, paid: int) -> tuple[bool, ...]:
    """For each icon of one cost, whether it is crossed."""
    first = lowest(cost).bit_length() - 1
    return tuple(bool(paid >> place & 1) for place in range(first, cost.bit_length()))
