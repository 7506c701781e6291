"""Moves on the Expansion sheet."""

from typing import Final

from twinscribe import facts
from twinscribe.actions.player import Develop, PayDock, UnlockPlanet
from twinscribe.base.sources import SourceKind, printed
from twinscribe.base.vocabulary import Asset
from twinscribe.content.abilities import Trigger
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.payment import charge, spend
from twinscribe.sheets import expansion

_PLANET: Final = Asset.PLANET
_DEVELOP: Final = Trigger.DEVELOP


@plays(UnlockPlanet)
def unlock(game: GameDraft, player: PlayerDraft, action: UnlockPlanet) -> None:
    player.expansion = expansion.unlock(player.expansion, action.planet)
    if player.owed:
        charge(game, player, None)
    else:
        spend(game, player, _PLANET, "expansion.unlock")
    game.tell(facts.PlanetUnlocked, player, action.planet)
    abilities.fire(game, player, Trigger.UNLOCK_PLANET, (action.planet,))


@plays(Develop)
def develop(game: GameDraft, player: PlayerDraft, action: Develop) -> None:
    spot = planet, cell = action.planet, action.cell
    sheet = player.expansion = expansion.develop(player.expansion, spot, action.pay)
    charge(game, player, action.pay)
    game.tell(facts.PlanetDeveloped, player, planet, cell, action.pay)
    lines = expansion.full_lines(sheet, spot)
    for line in lines:
        assets.claim(game, player, line.asset, sheet.kind, printed(SourceKind.LINE, f"{planet}/{line.id}"))
    abilities.fire(game, player, _DEVELOP, (planet, cell))  # effect.order
    for line in lines:
        abilities.fire(game, player, Trigger.COMPLETE_LINE, (planet, line.id))
    if "complete-planet" in player.abilities and expansion.is_complete(sheet, planet):
        abilities.fire(game, player, Trigger.COMPLETE_PLANET, (planet,))


@plays(PayDock)
def pay_dock(game: GameDraft, player: PlayerDraft, action: PayDock) -> None:
    dock, pay = action.dock, action.pay
    sheet = player.expansion = expansion.pay_dock(player.expansion, dock, pay)
    if isinstance(pay, Asset):
        spend(game, player, pay, "expansion.dock")
    else:
        charge(game, player, pay)
        game.tell(facts.DockPaid, player, dock, pay)
    if not expansion.unpaid(sheet, dock):
        game.tell(facts.DockBuilt, player, dock)
        if icon := sheet.layout.asset_at(dock):
            assets.claim(game, player, icon, sheet.kind, printed(SourceKind.DOCK, dock))
        abilities.fire(game, player, Trigger.BUILD_DOCK, (dock,))
