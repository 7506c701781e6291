"""Moves on the Expansion sheet."""

from typing import Final

from twinscribe import facts
from twinscribe.actions.player import Develop, DockPayment, PayDock, UnlockPlanet
from twinscribe.bits import pick, picker
from twinscribe.content.abilities import Trigger
from twinscribe.engine import effects
from twinscribe.engine.menus import Actions, made, menu, payments
from twinscribe.engine.payment import Pays, charge, spend
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.sheets import expansion
from twinscribe.sources import SourceKind, printed
from twinscribe.state.player import Player
from twinscribe.vocabulary import Asset

_PLANET: Final = Asset.PLANET


def ways_to_spend_assets(player: Player) -> Actions:
    """A planet asset unlocks a planet or builds a dock."""
    if _PLANET not in player.assets._held:
        return ()
    return ways_to_unlock(player) + ways_to_pay_dock(player, (_PLANET,))


def ways_to_unlock(player: Player, pays: Pays = ()) -> Actions:
    sheet = player.expansion
    planets = pick(sheet.layout._tables.planets.spots, expansion.unlockable(sheet))
    return tuple([made(UnlockPlanet, player.seat, planet) for planet in planets])


def unlock(game: Game, player: PlayerDraft, action: UnlockPlanet) -> None:
    player.expansion = expansion.unlock(player.expansion, action.planet)
    if player.owed:
        charge(player, None)
    else:
        spend(game, player, _PLANET, "expansion.unlock")
    game.tell(facts.PlanetUnlocked, player, action.planet)
    effects.fire(game, player, Trigger.UNLOCK_PLANET)


def ways_to_develop(player: Player, pays: Pays) -> Actions:
    sheet = player.expansion
    actions: Actions = ()
    for pay in pays:
        if icons := expansion.developable(sheet, pay):
            actions += picker(icons)(menu(Develop, player.seat, sheet.layout, pay))
    return actions


def develop(game: Game, player: PlayerDraft, action: Develop) -> None:
    spot = planet, cell = action.planet, action.cell
    sheet = player.expansion = expansion.develop(player.expansion, spot, action.pay)
    charge(player, action.pay)
    game.tell(facts.PlanetDeveloped, player, planet, cell, action.pay)
    for line in expansion.full_lines(sheet, spot):
        effects.claim(game, player, line.asset, sheet.kind, printed(SourceKind.LINE, f"{planet}/{line.id}"))
        effects.fire(game, player, Trigger.COMPLETE_LINE)


def ways_to_pay_dock(player: Player, pays: tuple[DockPayment, ...]) -> Actions:
    sheet, layout = player.expansion, player.expansion.layout
    actions: Actions = ()
    for pay in pays:
        actions += payments(
            PayDock, player.seat, layout, layout._tables.docks, expansion.dock_icons(sheet, pay), pay
        )
    return actions


def pay_dock(game: Game, player: PlayerDraft, action: PayDock) -> None:
    dock, pay = action.dock, action.pay
    sheet = player.expansion = expansion.pay_dock(player.expansion, dock, pay)
    if isinstance(pay, Asset):
        spend(game, player, pay, "expansion.dock")
    else:
        charge(player, pay)
        game.tell(facts.DockPaid, player, dock, pay)
    if expansion.is_built(sheet, dock):
        game.tell(facts.DockBuilt, player, dock)
        if icon := sheet.layout.asset_at(dock):
            effects.claim(game, player, icon, sheet.kind, printed(SourceKind.DOCK, dock))
        effects.fire(game, player, Trigger.BUILD_DOCK)
