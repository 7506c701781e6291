"""What a sheet offers: a rule's mask, beside a ready-made action for each of its bits.

Making an action costs more than the rule that allows it, so listing only picks from these.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any, TypeAlias

from twinscribe.actions import PlayerAction
from twinscribe.base.bits import lowest, union
from twinscribe.base.vocabulary import Resource
from twinscribe.content.layouts.base import CostTable

Actions: TypeAlias = tuple[PlayerAction, ...]
Kind: TypeAlias = Callable[..., PlayerAction]
Rule: TypeAlias = Callable[[Any], int]
Pays: TypeAlias = tuple[Resource | None, ...]
"""The resources in the pool, or `FREE`."""

FREE: Pays = (None,)

Offer: TypeAlias = tuple[Rule, tuple[Actions, ...], int | None]
"""`(rule, menus, suits)`: each menu has a legal action at each bit of `rule(sheet)`, within any `suits`.

`None` suits every bit, and saves masking a long int.
"""


def offer(rule: Rule, *menus: Actions, suits: int | None = None) -> Offer:
    return rule, menus, suits  # A named tuple is slower to unpack.


@lru_cache(maxsize=8192)
def made(kind: Kind, *fields: object) -> PlayerAction:
    return kind(*fields)


@lru_cache(maxsize=1024)
def _menu(kind: Kind, seat: int, spots: tuple[str, ...], pay: Resource | None) -> Actions:
    return tuple([kind(seat, spot, pay) for spot in spots])


def marks(
    kind: Kind, seat: int, spots: tuple[str, ...], rule: Rule, accepted: Pays, pays: Pays
) -> Iterator[Offer]:
    """A mark on each spot that a rule allows, for each way to pay that the mark accepts (strategy.pay)."""
    if menus := tuple(_menu(kind, seat, spots, pay) for pay in pays if pay is None or pay in accepted):
        yield offer(rule, *menus)


def payments(
    kind: Kind, seat: int, names: Iterable[str], costs: CostTable, unpaid: Rule, pays: Pays
) -> Iterator[Offer]:
    """One payment towards each printed cost, for each resource that it still has an icon for."""
    owners = [name for name, cost in zip(names, costs.masks, strict=True) for _ in range(cost.bit_count())]
    if pays == FREE or any(len(icon) > 1 for icon in costs.icons):
        for pay in pays:
            suited = [cost & costs.showing.get(pay, -1) for cost in costs.masks]
            menu = tuple(made(kind, seat, name, pay) for name in owners)
            yield offer(partial(_next_icons, unpaid, suited), menu)
        return
    # Like icons are crossed in order, so one is left exactly when the last of them is.
    last = union(1 << (cost & costs.showing[pay]).bit_length() >> 1 for cost in costs.masks for pay in pays)
    menu = tuple(made(kind, seat, name, pay) for name, (pay,) in zip(owners, costs.icons, strict=True))
    yield offer(unpaid, menu, suits=last)


def _next_icons(unpaid: Rule, suited: list[int], sheet: object) -> int:
    """The icon of each cost that a payment would cross (expansion.dock-payment, effect.free-icon)."""
    left = unpaid(sheet)
    return union(lowest(left & icons) for icons in suited)


def single(action: PlayerAction, is_open: Callable[[Any, Any], object], what: str) -> Offer:
    """One action, for as long as a rule allows it on one dock, section or unit."""
    return offer(lambda sheet: 1 if is_open(sheet, what) else 0, (action,))
