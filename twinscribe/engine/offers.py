"""The marks that a sheet offers, as ready-made actions.

Making an action object costs more than the rule that allows it. So every action that a seat could ever play
on a layout is made once, and kept in a row: a tuple with one action for each spot. A rule in `sheets/`
gives the legal spots as a bitmask, and listing only picks the actions whose bits are set:

    row     destroy A1, destroy A2, destroy A3, destroy A4
    mask        0           1           1           0
    legal               destroy A2, destroy A3

The same rule checks an action when it is played, so what is listed and what is accepted cannot differ.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from typing import Any, Final, TypeAlias, assert_never

from attrs import define, frozen

from twinscribe.actions import PlayerAction
from twinscribe.actions import player as act
from twinscribe.base.bits import BITS, highest, pick, union
from twinscribe.base.counts import Assets, Pool
from twinscribe.base.vocabulary import FOCUS, KEPT_ASSETS, RESOURCES, UNLOCKED_BY, Asset, Node, Resource, Unit
from twinscribe.content.layouts.base import CostLookup
from twinscribe.content.layouts.expansion import ExpansionLayout
from twinscribe.content.layouts.industry import IndustryLayout
from twinscribe.content.layouts.navigation import NavigationLayout
from twinscribe.content.layouts.warfare import WarfareLayout
from twinscribe.content.pack import Layout
from twinscribe.sheets import base, expansion, industry, navigation, warfare
from twinscribe.sheets.blank import Sheet

Actions: TypeAlias = tuple[PlayerAction, ...]
_Kind: TypeAlias = Callable[..., PlayerAction]  # An action's class.
_Rule: TypeAlias = Callable[[Any], int]  # From a sheet to a mask.
_Pays: TypeAlias = tuple[Resource | None, ...]  # The kinds of resource that a player has, or `_FREE`.

_FREE: Final[_Pays] = (None,)


@frozen
class _Offer:
    """One kind of action on one layout, with one way to pay.

    Attributes:
        rule: Gives the spots where the action is legal on a sheet.
        row: The action at every spot.
        only: The spots that this way to pay is good for. -1 has every bit set.
    """

    rule: _Rule
    row: Actions
    only: int = -1


def paid_actions(sheet: Sheet, seat: int, pool: Pool, assets: Assets) -> list[PlayerAction]:
    """What a seat can do on a sheet with the kinds of resource and of kept asset that it has."""
    menu = sheet.layout.menus[seat] or _new_menu(sheet.layout, seat)
    if (offers := menu.by_pool[pool.kinds]) is None:
        offers = menu.by_pool[pool.kinds] = tuple(_resource_offers(sheet.layout, seat, pool.held))[::-1]
    for asset in assets.held:
        offers = menu.by_asset[asset] + offers
    # This is `pick` for each offer, written out because no other loop of the engine runs as often.
    # The highest bit is the quickest to find, so the offers and their bits are both taken in reverse.
    actions = []
    for offer in offers:
        rule = offer.rule
        spots = rule(sheet) & offer.only
        while spots:
            top = spots.bit_length() - 1
            actions.append(offer.row[top])
            spots -= BITS[top] if top < 256 else 1 << top
    actions.reverse()
    return actions


def free_marks(sheet: Sheet, seat: int, kind: type[PlayerAction]) -> list[PlayerAction]:
    """A free mark obeys the same rule as a paid one (effect.marks, effect.limits)."""
    return [action for row, spots in _free_spots(sheet, seat, kind) for action in pick(row, spots)]


def has_free_mark(sheet: Sheet, seat: int, kind: type[PlayerAction]) -> bool:
    return bool(_free_spots(sheet, seat, kind))


def _free_spots(sheet: Sheet, seat: int, kind: type[PlayerAction]) -> list[tuple[Actions, int]]:
    menu = sheet.layout.menus[seat] or _new_menu(sheet.layout, seat)
    menu.free = menu.free or tuple(_resource_offers(sheet.layout, seat, _FREE))
    return [
        (offer.row, spots)
        for offer in menu.free
        if offer.row and type(offer.row[0]) is kind and (spots := offer.rule(sheet) & offer.only)
    ]


@lru_cache(maxsize=8192)
def made(kind: _Kind, *fields: object) -> PlayerAction:
    """The action `kind(*fields)`, made once and then shared."""
    return kind(*fields)


@define
class _Menu:
    """One layout's offers to one seat. `None` stands for those that have not been needed yet.

    Attributes:
        by_asset: What each kept asset pays for. They are stored in reverse, for `paid_actions`.
        by_pool: What each set of resources pays for, also in reverse. The index is `Pool.kinds`.
        free: What a granted mark may be.
    """

    by_asset: dict[Asset, tuple[_Offer, ...]]
    by_pool: list[tuple[_Offer, ...] | None]
    free: tuple[_Offer, ...] | None = None


def _new_menu(layout: Layout, seat: int) -> _Menu:
    """The layout holds its menus, so that they are freed with it."""
    menu = _Menu(dict.fromkeys(KEPT_ASSETS, ()), [None] * 2 ** len(RESOURCES))
    for asset, offer in _asset_offers(layout, seat):
        menu.by_asset[asset] = (offer, *menu.by_asset[asset])
    menu.by_pool[0] = ()  # An empty pool pays for nothing.
    layout.menus[seat] = menu  # This comes last, so that another thread never sees half a menu.
    return menu


def _resource_offers(layout: Layout, seat: int, pays: _Pays) -> Iterator[_Offer]:
    """What resources pay for: the sheet's own marks, and then its technologies."""
    marks, payments = partial(_mark_offers, seat, pays), partial(_payments, seat, pays)
    match layout:
        case NavigationLayout():
            systems = layout.lookups.index.spots
            yield from marks(act.Explore, systems, navigation.explorable, layout.explore_cost)
            yield from marks(act.ClaimSystem, systems, navigation.claimable, layout.claim_cost)
        case ExpansionLayout():
            yield from _developments(seat, pays, layout)
            yield from payments(act.PayDock, layout.lookups.docks, expansion.unpaid, layout.lookups.costs)
            if pays == _FREE:
                yield _planets(layout, seat)
        case IndustryLayout():
            yield from marks(act.DestroyCell, layout.cells, industry.destroyable, layout.destroy_cost)
            yield from marks(act.ClaimCell, layout.cells, industry.claimable, layout.claim_cost)
        case WarfareLayout():
            copies = [track.unit for track in layout.units for _ in track.copies]
            yield from payments(act.PayUnit, copies, warfare.payable, layout.lookups.costs)
        case _:
            assert_never(layout)
    technologies = tuple(technology.id for technology in layout.technologies)
    if any(technology.icons for technology in layout.technologies):  # A cost that is not all research.
        yield from payments(act.Research, technologies, base.unresearched, layout.technology_costs)
    else:
        yield from marks(act.Research, technologies, base.researchable, (Resource.RESEARCH,))


def _asset_offers(layout: Layout, seat: int) -> Iterator[tuple[Asset, _Offer]]:
    """What each kept asset pays for: on this kind of sheet, and then on any."""
    match layout:
        case ExpansionLayout():  # expansion.unlock, expansion.dock
            yield Asset.PLANET, _planets(layout, seat)
            docks = tuple(act.PayDock(seat, dock.id, Asset.PLANET) for dock in layout.docks)
            yield Asset.PLANET, _Offer(expansion.unbuilt, docks)
        case IndustryLayout():  # industry.isolated
            for each in layout.sections:
                yield each.specialty, _one(act.ClaimSection(seat, each.id), industry.section_cells, each.id)
        case WarfareLayout():  # warfare.locked
            for unit, asset in UNLOCKED_BY.items():
                if unit in layout.lookups.tracks:
                    yield asset, _one(act.UnlockUnit(seat, unit), warfare.locked, unit)
    specialties = tuple(made(act.SpendSpecialty, seat, each.id) for each in layout.technologies)
    for place, technology in enumerate(layout.technologies):
        yield technology.specialty, _Offer(base.researchable, specialties, only=1 << place)
    yield from _offers_on_any_sheet(seat)


@cache  # One entry for each seat.
def _offers_on_any_sheet(seat: int) -> list[tuple[Asset, _Offer]]:
    dice = tuple(made(act.SpendFocus, seat, resource) for resource in RESOURCES)
    purchases = tuple(made(act.SpendTradeGood, seat, resource) for resource in RESOURCES)
    return [
        *((FOCUS[each], _Offer(base.locked_dice, dice, 1 << place)) for place, each in enumerate(RESOURCES)),
        (Asset.TRADE_GOOD, _Offer(lambda sheet: 0b111, purchases)),  # Any of the three, at any time.
    ]


def _one(action: PlayerAction, is_open: Callable[[Any, Any], object], spot: str) -> _Offer:
    """A single action, for as long as its section or unit is open."""
    return _Offer(lambda sheet: 1 if is_open(sheet, spot) else 0, (action,))


def _planets(layout: ExpansionLayout, seat: int) -> _Offer:
    return _Offer(expansion.unlockable, tuple(made(act.UnlockPlanet, seat, p.id) for p in layout.planets))


def _mark_offers(
    seat: int, pays: _Pays, kind: _Kind, spots: tuple[str, ...], rule: _Rule, cost: _Pays
) -> Iterator[_Offer]:
    """A mark that costs the same on every spot: a row for each resource that it accepts (strategy.pay)."""
    return (_mark_offer(kind, seat, spots, rule, pay) for pay in pays if pay is None or pay in cost)


@lru_cache(maxsize=1024)  # All pools that hold this resource share the offer.
def _mark_offer(kind: _Kind, seat: int, spots: tuple[str, ...], rule: _Rule, pay: Resource | None) -> _Offer:
    return _Offer(rule, tuple([kind(seat, spot, pay) for spot in spots]))


def _developments(seat: int, pays: _Pays, layout: ExpansionLayout) -> Iterator[_Offer]:
    """A planet's icon shows the resource that crosses it (expansion.develop)."""
    icons = layout.lookups.cells.items()
    if pays == _FREE or any(icon.alternatives for _, icon in icons):
        for pay in pays:
            row = tuple(made(act.Develop, seat, *spot, pay) for spot, _ in icons)
            yield _Offer(expansion.developable, row, only=expansion.matching(layout, pay))
    else:  # Each icon takes one resource, so a single row serves all three.
        row = tuple(made(act.Develop, seat, *spot, icon.resource) for spot, icon in icons)
        affordable = union(expansion.matching(layout, pay) for pay in pays)
        yield _Offer(expansion.developable, row, only=affordable)


def _payments(
    seat: int, pays: _Pays, kind: _Kind, names: Iterable[str], unpaid: _Rule, costs: CostLookup
) -> Iterator[_Offer]:
    """Payments towards docks, units or technologies, whose costs are crossed one icon at a time.

    Here a bit is one icon of a cost. An action names the cost and not the icon, so of the unpaid icons that a
    resource could cross, only one may be picked, or the same action would be listed twice.
    """
    owners = [name for name, cost in zip(names, costs.masks, strict=True) for _ in range(cost.bit_count())]
    if pays == _FREE or any(len(icon) > 1 for icon in costs.icons):
        for pay in pays:
            row = tuple(made(kind, seat, name, pay) for name in owners)
            yield _Offer(partial(_next_icons, unpaid, costs, pay), row)
    else:
        # Each icon takes one resource, and a cost's icons of one resource are crossed in order. So it is
        # enough to test the last icon of each resource: if that one is crossed, all of them are.
        last = union(highest(cost & costs.showing[pay]) for cost in costs.masks for pay in pays)
        row = tuple(made(kind, seat, name, pay) for name, (pay,) in zip(owners, costs.icons, strict=True))
        yield _Offer(unpaid, row, only=last)


def _next_icons(unpaid: _Rule, costs: CostLookup, pay: Resource | None, sheet: Sheet) -> int:
    """The icon of each cost that a payment would cross (expansion.dock-payment, effect.free-icon)."""
    left = unpaid(sheet)
    return union(base.cross_icon(sheet.upgrades, costs, left & cost, pay)[0] for cost in costs.masks)


def ways_to_draw(sheet: warfare.WarfareSheet, seat: int, unit: Unit) -> list[PlayerAction]:
    """Every place for a unit. Each orientation has a row, in which a bit is its bottom left corner."""
    lookups = sheet.layout.lookups
    actions: list[PlayerAction] = []
    for shape, corners in zip(lookups.shapes.get(unit, ()), warfare.placements(sheet, unit), strict=True):
        if corners:
            # Rows are long, and early rounds use only the bottom of the grid, so they are made 32 at a time.
            parts = corners.bit_length() // _PART + 1
            actions += pick(_drawings(seat, unit, shape, lookups.stride, parts), corners)
    return actions


_PART: Final = 32


@lru_cache(maxsize=4096)
def _drawings(seat: int, unit: Unit, shape: tuple[Node, ...], stride: int, parts: int) -> Actions:
    """The first parts of one orientation's row. Layouts of the same width share them."""
    before = _drawings(seat, unit, shape, stride, parts - 1) if parts > 1 else ()
    corners = [divmod(place, stride) for place in range(len(before), parts * _PART)]
    return before + tuple([_drawing(seat, unit, _moved(shape, *corner)) for corner in corners])


def _drawing(seat: int, unit: Unit, nodes: tuple[Node, ...]) -> act.DrawUnit:
    """This skips the constructor, whose checks would slow down the first hundreds of games."""
    action = object.__new__(act.DrawUnit)
    object.__setattr__(action, "seat", seat)
    object.__setattr__(action, "unit", unit)
    object.__setattr__(action, "nodes", nodes)
    return action


@lru_cache(maxsize=16384)
def _moved(shape: tuple[Node, ...], row: int, column: int) -> tuple[Node, ...]:
    return tuple([(column + x, row + y) for x, y in shape])
