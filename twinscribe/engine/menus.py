"""Action objects, made once and shared, because making one costs more than the rule that allows it."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from twinscribe.actions import PlayerAction
from twinscribe.actions.player import DrawUnit
from twinscribe.bits import pick
from twinscribe.content.layouts.expansion import ExpansionLayout
from twinscribe.content.layouts.industry import IndustryLayout
from twinscribe.content.layouts.navigation import NavigationLayout
from twinscribe.engine.payment import Pays
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.vocabulary import Node, Resource, Unit

S = TypeVar("S", NavigationSheet, IndustrySheet)


@lru_cache(maxsize=4096)
def made(kind: Callable[..., PlayerAction], *fields: object) -> PlayerAction:
    return kind(*fields)


def marks(
    kind: Callable[..., PlayerAction],
    seat: int,
    sheet: S,
    allowed: Callable[[S], int],
    accepted: tuple[Resource, ...],
    pays: Pays,
) -> list[PlayerAction]:
    """A mark on each spot that a rule allows, for each way to pay that it accepts."""
    actions: list[PlayerAction] = []
    for pay in pays:
        if (pay is None or pay in accepted) and (mask := allowed(sheet)):
            actions += pick(menu(kind, seat, sheet.layout, pay), mask)
    return actions


def menu(
    kind: Callable[..., PlayerAction],
    seat: int,
    layout: NavigationLayout | ExpansionLayout | IndustryLayout,
    pay: Resource | None,
) -> list[PlayerAction]:
    """One kind of mark on every spot of a layout, in the order of their bits."""
    menus = layout._menus
    actions: list[PlayerAction] | None = menus.get((kind, seat, pay))
    if actions is None:
        spots = [spot if isinstance(spot, tuple) else (spot,) for spot in layout._tables.index.spots]
        actions = menus[kind, seat, pay] = [kind(seat, *spot, pay) for spot in spots]
    return actions


class Drawings:
    """One orientation of a unit at each corner of a grid, made as they are asked for."""

    __slots__ = ("_made", "_seat", "_shape", "_stride", "_unit")

    def __init__(self, seat: int, unit: Unit, shape: tuple[Node, ...], stride: int) -> None:
        self._seat, self._unit, self._shape, self._stride = seat, unit, shape, stride
        self._made: dict[int, DrawUnit] = {}

    def at(self, corners: int) -> list[DrawUnit]:
        actions = []
        while corners:
            corner = corners & -corners
            actions.append(self._made.get(corner) or self._make(corner))
            corners ^= corner
        return actions

    def _make(self, corner: int) -> DrawUnit:
        row, column = divmod(corner.bit_length() - 1, self._stride)
        nodes = [(column + x, row + y) for x, y in self._shape]
        action = self._made[corner] = DrawUnit(self._seat, self._unit, nodes)
        return action


@lru_cache(maxsize=512)
def drawings(seat: int, unit: Unit, shapes: tuple[tuple[Node, ...], ...], stride: int) -> list[Drawings]:
    return [Drawings(seat, unit, shape, stride) for shape in shapes]
