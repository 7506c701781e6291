"""Moves on the Warfare sheet."""

from twinscribe import facts
from twinscribe.actions.player import DrawUnit, PayUnit, UnlockUnit
from twinscribe.content.abilities import Trigger
from twinscribe.engine import effects
from twinscribe.engine.menus import Actions, drawings, made, payments
from twinscribe.engine.payment import Pays, charge, spend
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.errors import IllegalAction
from twinscribe.freezing import maker
from twinscribe.phrases import noun
from twinscribe.sheets import warfare
from twinscribe.sources import SourceKind, printed
from twinscribe.state.player import OwedUnit, Player
from twinscribe.vocabulary import UNLOCKED_BY, Unit, grid_name

_drawn = maker(warfare.DrawnUnit)
_TO_DRAW = {unit: OwedUnit(unit, False, printed(SourceKind.UNIT, unit)) for unit in Unit}


def ways_to_spend_assets(player: Player) -> Actions:
    """A dreadnought or war sun asset unlocks its unit (warfare.locked)."""
    sheet, held = player.warfare, player.assets._held
    actions: Actions = ()
    for unit, asset in UNLOCKED_BY.items():
        if asset in held and sheet.is_locked(unit) and unit in sheet.layout._tables.tracks:
            actions += (made(UnlockUnit, player.seat, unit),)
    return actions


def unlock(game: Game, player: PlayerDraft, action: UnlockUnit) -> None:
    player.warfare = warfare.unlock(player.warfare, action.unit)
    spend(game, player, UNLOCKED_BY[action.unit], "warfare.locked")
    game.tell(facts.UnitUnlocked, player, action.unit)


def ways_to_pay(player: Player, pays: Pays) -> Actions:
    sheet, layout = player.warfare, player.warfare.layout
    actions: Actions = ()
    for resource in pays:
        icons = warfare.payable(sheet, resource)
        actions += payments(PayUnit, player.seat, layout, layout._tables.unit_icons, icons, resource)
    return actions


def pay(game: Game, player: PlayerDraft, action: PayUnit) -> None:
    """The last icon claims the copy's asset, and the unit must then be drawn (warfare.build)."""
    unit = action.unit
    sheet, built = warfare.pay(player.warfare, unit, action.pay)
    player.warfare = sheet
    charge(player, action.pay)
    game.tell(facts.UnitPaid, player, unit, action.pay, built)
    if built:
        if icon := sheet.layout.track(unit).copies[sheet.built(unit) - 1].asset:
            effects.claim(game, player, icon, sheet.kind, _TO_DRAW[unit].source)
        effects.owe(game, player, _TO_DRAW[unit])
        effects.fire(game, player, Trigger.BUILD_UNIT, unit)


def ways_to_draw(player: Player, unit: Unit) -> Actions:
    orientations = drawings(player.seat, player.warfare.layout, unit)
    actions: Actions = ()
    for orientation, corners in zip(orientations, warfare.placements(player.warfare, unit), strict=True):
        actions += orientation.at(corners)
    return actions


def draw(game: Game, player: PlayerDraft, action: DrawUnit) -> None:
    """Covered asset nodes are claimed, bottom up and then from the left (warfare.asset, asset.order)."""
    owed = player.owed[0] if player.owed else None
    if not isinstance(owed, OwedUnit) or owed.unit is not action.unit:
        raise IllegalAction("warfare.build", f"{player.name} has no {noun(action.unit)} to draw now")
    before = player.warfare
    sheet = player.warfare = warfare.draw(before, _drawn(owed.unit, action.nodes, owed.granted))
    player.owed = player.owed[1:]
    game.tell(facts.UnitDrawn, player, action.unit, action.nodes)
    tables = sheet.layout._tables
    if covered := sheet._occupied & ~before._occupied & tables.asset_nodes:
        for node in tables.nodes(covered):
            source = printed(SourceKind.NODE, grid_name(*node))
            effects.claim(game, player, tables.assets[node], sheet.kind, source)
