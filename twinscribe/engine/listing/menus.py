"""Each layout's offers to one seat, by what the player could pay with, worked out on first use."""

from collections.abc import Iterable
from types import ModuleType
from typing import Final

from twinscribe.base.bits import picker
from twinscribe.base.vocabulary import KEPT_ASSETS, RESOURCES, Asset, SheetKind
from twinscribe.content.pack import Layout
from twinscribe.engine.listing.offers import FREE, Actions, Offer, Pays
from twinscribe.engine.moves import any_sheet, expansion, industry, navigation, warfare
from twinscribe.sheets.blank import Sheet

_MOVES: Final[dict[SheetKind, ModuleType]] = {
    SheetKind.NAVIGATION: navigation,
    SheetKind.EXPANSION: expansion,
    SheetKind.INDUSTRY: industry,
    SheetKind.WARFARE: warfare,
}


class Menu:
    """The marks on offer, by the resources or the asset that could pay for them."""

    __slots__ = ("_granted", "_layout", "_seat", "for_assets", "for_pools")

    def __init__(self, layout: Layout, seat: int) -> None:
        self._layout, self._seat = layout, seat
        self.for_pools: list[tuple[Offer, ...] | None] = [None] * 2 ** len(RESOURCES)
        self.for_assets: dict[Asset, tuple[Offer, ...]] = dict.fromkeys(KEPT_ASSETS, ())
        for moves in (_MOVES[layout.kind], any_sheet):
            for asset, offer in moves.asset_offers(layout, seat):
                self.for_assets[asset] += (offer,)
        self._granted: dict[type, tuple[Offer, ...]] = {}

    def paid_with(self, pays: Pays) -> tuple[Offer, ...]:
        asked = (self._layout, self._seat, pays)
        return (*_MOVES[self._layout.kind].offers(*asked), *any_sheet.offers(*asked)) if pays else ()

    def granted(self, kind: type) -> tuple[Offer, ...]:
        """A granted mark is the paid mark for free, so it obeys its sheet (effect.marks, effect.limits)."""
        if not self._granted:
            granted: dict[type, tuple[Offer, ...]] = {}
            for offer in self.paid_with(FREE):
                _, (menu,), _ = offer
                if menu:
                    granted[type(menu[0])] = (*granted.get(type(menu[0]), ()), offer)
            self._granted = granted  # Whole or not at all, for another thread that is listing.
        return self._granted.get(kind, ())


def menu_of(layout: Layout, seat: int) -> Menu:
    menu: Menu | None = layout._menus.get(seat)
    if menu is None:
        menu = layout._menus[seat] = Menu(layout, seat)
    return menu


def on_offer(sheet: Sheet, offers: Iterable[Offer]) -> Actions:
    actions: Actions = ()
    for rule, menus, suits in offers:
        if spots := (rule(sheet) if suits is None else rule(sheet) & suits):
            chosen = picker(spots)
            for menu in menus:
                actions += chosen(menu)
    return actions
