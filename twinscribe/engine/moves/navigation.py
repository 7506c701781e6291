"""Moves on the Navigation sheet."""

from twinscribe import facts
from twinscribe.actions.player import ClaimSystem, Explore
from twinscribe.base.sources import SourceKind, printed
from twinscribe.content.abilities import Trigger
from twinscribe.engine import scoring
from twinscribe.engine.cards import abilities, assets
from twinscribe.engine.drafts import GameDraft, PlayerDraft, plays
from twinscribe.engine.payment import charge
from twinscribe.sheets import navigation


@plays(Explore)
def explore(game: GameDraft, player: PlayerDraft, action: Explore) -> None:
    sheet = player.navigation = navigation.explore(player.navigation, action.system)
    charge(game, player, action.pay, sheet.layout.explore_cost, "navigation.explore")
    game.tell(facts.SystemExplored, player, action.system, sheet.routes[-1][0], action.pay)
    abilities.fire(game, player, Trigger.EXPLORE, (action.system,))


@plays(ClaimSystem)
def claim(game: GameDraft, player: PlayerDraft, action: ClaimSystem) -> None:
    sheet = player.navigation = navigation.claim(player.navigation, action.system)
    charge(game, player, action.pay, sheet.layout.claim_cost, "navigation.claim")
    game.tell(facts.SystemClaimed, player, action.system, action.pay)
    system = sheet.layout._tables.systems[action.system]
    if system.id == sheet.layout.mecatol:
        scoring.claim_mecatol(game, player)
    if system.asset:
        assets.claim(game, player, system.asset, sheet.kind, printed(SourceKind.SYSTEM, system.id))
    abilities.fire(game, player, Trigger.CLAIM_SYSTEM, (action.system,))
