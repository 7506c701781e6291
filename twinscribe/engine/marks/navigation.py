"""Moves on the Navigation sheet."""

from twinscribe import facts
from twinscribe.actions.player import ClaimSystem, Explore
from twinscribe.content.abilities import Trigger
from twinscribe.engine import effects
from twinscribe.engine.menus import Actions, marks
from twinscribe.engine.payment import Pays, charge
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.sheets import navigation
from twinscribe.sheets.navigation import CLAIM_COST, EXPLORE_COST
from twinscribe.sources import Source, SourceKind, printed
from twinscribe.state.player import Player
from twinscribe.vocabulary import Asset, SheetKind

_MECATOL = Source(SourceKind.MECATOL, "mecatol", "the Mecatol Rex sheet")


def ways_to_explore(player: Player, pays: Pays) -> Actions:
    return marks(Explore, player.seat, player.navigation, navigation.explorable, EXPLORE_COST, pays)


def explore(game: Game, player: PlayerDraft, action: Explore) -> None:
    sheet = player.navigation = navigation.explore(player.navigation, action.system)
    charge(player, action.pay, EXPLORE_COST, "navigation.explore")
    game.tell(facts.SystemExplored, player, action.system, sheet.routes[-1][0], action.pay)
    effects.fire(game, player, Trigger.EXPLORE)


def ways_to_claim(player: Player, pays: Pays) -> Actions:
    return marks(ClaimSystem, player.seat, player.navigation, navigation.claimable, CLAIM_COST, pays)


def claim(game: Game, player: PlayerDraft, action: ClaimSystem) -> None:
    sheet = player.navigation = navigation.claim(player.navigation, action.system)
    charge(player, action.pay, CLAIM_COST, "navigation.claim")
    game.tell(facts.SystemClaimed, player, action.system, action.pay)
    system = sheet.layout._tables.systems[action.system]
    if system.id == sheet.layout.mecatol:
        _take_mecatol_line(game, player)
    if system.asset:
        effects.claim(game, player, system.asset, sheet.kind, printed(SourceKind.SYSTEM, system.id))
    effects.fire(game, player, Trigger.CLAIM_SYSTEM)


def _take_mecatol_line(game: Game, player: PlayerDraft) -> None:
    """This round's claimants all take the same line (navigation.mecatol, navigation.mecatol-tie)."""
    place = player.mecatol_line = game._board.mecatol_line
    line = game.pack.mecatol[place]
    game.tell(facts.MecatolClaimed, player, place)
    effects.gain(game, player, Asset.VOTE, line.votes, _MECATOL)
    effects.score(game, player, SheetKind.NAVIGATION, line.points, _MECATOL)
