"""Moves on the Warfare sheet."""

from twinscribe import facts
from twinscribe.actions import PlayerAction
from twinscribe.actions.player import DrawUnit, PayUnit, UnlockUnit
from twinscribe.content.abilities import Trigger
from twinscribe.engine import effects
from twinscribe.engine.menus import drawings, made
from twinscribe.engine.payment import Pays, charge, spend
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.errors import IllegalAction
from twinscribe.phrases import noun, one
from twinscribe.sheets import warfare
from twinscribe.sources import Source, SourceKind
from twinscribe.state.player import OwedUnit, Player
from twinscribe.vocabulary import UNLOCKED_BY, Unit, grid_name

_BUILDING = {unit: Source(SourceKind.UNIT, unit.value, f"building {one(unit)}") for unit in Unit}


def ways_to_spend_assets(player: Player) -> list[PlayerAction]:
    """A dreadnought or war sun asset unlocks its unit (warfare.locked)."""
    sheet = player.warfare
    return [
        made(UnlockUnit, player.seat, unit)
        for unit, asset in UNLOCKED_BY.items()
        if asset in player.assets._held and sheet.is_locked(unit) and unit in sheet.layout._tables.tracks
    ]


def unlock(game: Game, player: PlayerDraft, action: UnlockUnit) -> None:
    player.warfare = warfare.unlock(player.warfare, action.unit)
    spend(game, player, UNLOCKED_BY[action.unit], "warfare.locked")
    game.tell(facts.UnitUnlocked, player, action.unit)


def ways_to_pay(player: Player, pays: Pays) -> list[PlayerAction]:
    sheet, actions = player.warfare, []
    for resource in pays:
        icons = warfare.payable(sheet, resource)
        for unit, printed in sheet.layout._tables.unit_icons.items():
            if icons & printed:
                actions.append(made(PayUnit, player.seat, unit, resource))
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
            effects.claim(game, player, icon, sheet.kind, _BUILDING[unit])
        effects.owe(game, player, OwedUnit(unit, False, _BUILDING[unit]))
        effects.fire(game, player, Trigger.BUILD_UNIT, unit)


def ways_to_draw(player: Player, unit: Unit) -> list[PlayerAction]:
    tables = player.warfare.layout._tables
    orientations = drawings(player.seat, unit, tables.shapes.get(unit, ()), tables.stride)
    actions: list[PlayerAction] = []
    for orientation, corners in zip(orientations, warfare.placements(player.warfare, unit), strict=True):
        actions += orientation.at(corners)
    return actions


def draw(game: Game, player: PlayerDraft, action: DrawUnit) -> None:
    """Covered asset nodes are claimed, bottom up and then from the left (warfare.asset, asset.order)."""
    owed = player.owed[0] if player.owed else None
    if not isinstance(owed, OwedUnit) or owed.unit is not action.unit:
        raise IllegalAction("warfare.build", f"{player.name} has no {noun(action.unit)} to draw now")
    before = player.warfare
    sheet = player.warfare = warfare.draw(before, warfare.DrawnUnit(owed.unit, action.nodes, owed.granted))
    player.owed = player.owed[1:]
    game.tell(facts.UnitDrawn, player, action.unit, action.nodes)
    tables = sheet.layout._tables
    for node in tables.nodes(sheet._occupied & ~before._occupied & tables.asset_nodes):
        name = grid_name(*node)
        effects.claim(
            game, player, tables.assets[node], sheet.kind, Source(SourceKind.NODE, name, f"node {name}")
        )
