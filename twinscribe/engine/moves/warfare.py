"""Moves on the Warfare sheet."""

from twinscribe import facts
from twinscribe.actions.player import DrawUnit, PayUnit, UnlockUnit
from twinscribe.base import reasons
from twinscribe.base.errors import IllegalAction
from twinscribe.base.sources import SourceKind, printed
from twinscribe.base.vocabulary import UNLOCKED_BY, Unit, grid_name
from twinscribe.content.abilities import Trigger
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.payment import charge
from twinscribe.sheets import warfare
from twinscribe.state.choices import OwedUnit
from twinscribe.text.people import who

_TO_DRAW = {unit: OwedUnit(unit, False, printed(SourceKind.UNIT, unit)) for unit in Unit}


@plays(UnlockUnit)
def unlock(game: GameDraft, player: PlayerDraft, action: UnlockUnit) -> None:
    assets.unlock_unit(game, player, action.unit, UNLOCKED_BY.get(action.unit))


@plays(PayUnit)
def pay(game: GameDraft, player: PlayerDraft, action: PayUnit) -> None:
    """The last icon claims the copy's asset, and the unit must then be drawn (warfare.build)."""
    unit = action.unit
    sheet, built = warfare.pay(player.warfare, unit, action.pay)
    player.warfare = sheet
    charge(game, player, action.pay)
    game.tell(facts.UnitPaid, player, unit, action.pay, built is not None)
    if built:
        if built.asset:
            assets.claim(game, player, built.asset, sheet.kind, _TO_DRAW[unit].source)
        abilities.owe(game, player, _TO_DRAW[unit])
        abilities.fire(game, player, Trigger.BUILD_UNIT, (unit._value_,), subject=unit)


@plays(DrawUnit)
def draw(game: GameDraft, player: PlayerDraft, action: DrawUnit) -> None:
    """Covered asset nodes are claimed, bottom up and then from the left (warfare.asset, asset.order)."""
    owed = player.owed[0] if player.owed else None
    if not isinstance(owed, OwedUnit) or owed.unit is not action.unit:
        raise IllegalAction("warfare.build", reasons.no_unit_to_draw(who(game, player.seat), action.unit))
    before = player.warfare
    sheet = player.warfare = warfare.draw(before, warfare.DrawnUnit(owed.unit, action.nodes, owed.granted))
    player.owed = player.owed[1:]
    game.tell(facts.UnitDrawn, player, action.unit, action.nodes)
    tables = sheet.layout._tables
    if covered := sheet.occupied_mask & ~before.occupied_mask & tables.asset_nodes:
        for node in tables.nodes(covered):
            source = printed(SourceKind.NODE, grid_name(*node))
            assets.claim(game, player, tables.assets[node], sheet.kind, source)
