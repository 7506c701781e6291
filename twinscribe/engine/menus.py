"""Action objects, made once and shared, because making one costs more than the rule that allows it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from twinscribe.actions import PlayerAction
from twinscribe.actions.player import DrawUnit
from twinscribe.bits import picker
from twinscribe.content.layouts.base import BaseLayout
from twinscribe.content.layouts.expansion import ExpansionLayout
from twinscribe.content.layouts.industry import IndustryLayout
from twinscribe.content.layouts.navigation import NavigationLayout
from twinscribe.content.layouts.warfare import WarfareLayout
from twinscribe.engine.payment import Pays
from twinscribe.freezing import maker
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.vocabulary import Node, Resource, Unit

Actions: TypeAlias = tuple[PlayerAction, ...]
Kind: TypeAlias = Callable[..., PlayerAction]
S = TypeVar("S", NavigationSheet, IndustrySheet)

_draw_unit = maker(DrawUnit)


@lru_cache(maxsize=4096)
def made(kind: Kind, *fields: object) -> PlayerAction:
    return kind(*fields)


def marks(
    kind: Kind, seat: int, sheet: S, allowed: Callable[[S], int], accepted: tuple[Resource, ...], pays: Pays
) -> Actions:
    """A mark on each spot that a rule allows, for each way to pay that the mark accepts (strategy.pay)."""
    actions: Actions = ()
    chosen = None
    for pay in pays:
        if pay in accepted or pay is None:
            chosen = chosen or picker(allowed(sheet))
            actions += chosen(menu(kind, seat, sheet.layout, pay))
    return actions


def menu(
    kind: Kind, seat: int, layout: NavigationLayout | ExpansionLayout | IndustryLayout, pay: Resource | None
) -> Actions:
    """One kind of mark on every spot of a layout, in the order of their bits."""
    actions: Actions | None = layout._menus.get((kind, seat, pay))
    if actions is None:
        make = _maker(kind)
        spots = [spot if isinstance(spot, tuple) else (spot,) for spot in layout._tables.index.spots]
        actions = layout._menus[kind, seat, pay] = tuple([make(seat, *spot, pay) for spot in spots])
    return actions


_maker: Callable[[Any], Kind] = lru_cache(maxsize=8)(maker)


def payments(
    kind: Kind, seat: int, layout: BaseLayout, costs: Mapping[Any, int], icons: int, pay: str | None
) -> Actions:
    """A payment towards each printed cost that has one of these icons."""
    offers = layout._menus.get((kind, seat, pay))
    if offers is None:
        offers = layout._menus[kind, seat, pay] = [
            (cost, (kind(seat, name, pay),)) for name, cost in costs.items()
        ]
    actions: Actions = ()
    for cost, offer in offers:
        if cost & icons:
            actions += offer
    return actions


class Drawings:
    """One orientation of a unit at each corner of a grid, made from the bottom up as far as play reaches."""

    __slots__ = ("_actions", "_seat", "_shape", "_stride", "_unit")

    def __init__(self, seat: int, unit: Unit, shape: tuple[Node, ...], stride: int) -> None:
        self._seat, self._unit, self._shape, self._stride = seat, unit, shape, stride
        self._actions: Actions = ()

    def at(self, corners: int) -> Actions:
        actions = self._actions
        if corners >> len(actions):
            more = range(len(actions), corners.bit_length())
            actions += tuple(
                [
                    _draw_unit(self._seat, self._unit, _moved(self._shape, *divmod(place, self._stride)))
                    for place in more
                ]
            )
            self._actions = actions
        return picker(corners)(actions)


@lru_cache(maxsize=8192)
def _moved(shape: tuple[Node, ...], row: int, column: int) -> tuple[Node, ...]:
    return tuple([(column + x, row + y) for x, y in shape])


@lru_cache(maxsize=512)
def _drawings(seat: int, unit: Unit, shapes: tuple[tuple[Node, ...], ...], stride: int) -> list[Drawings]:
    return [Drawings(seat, unit, shape, stride) for shape in shapes]


def drawings(seat: int, layout: WarfareLayout, unit: Unit) -> list[Drawings]:
    """Each orientation of a unit. Layouts of one width share them."""
    found: list[Drawings] | None = layout._menus.get((DrawUnit, seat, unit))
    if found is None:
        tables = layout._tables
        found = layout._menus[DrawUnit, seat, unit] = _drawings(
            seat, unit, tables.shapes.get(unit, ()), tables.stride
        )
    return found
