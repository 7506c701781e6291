"""Moves on the Navigation sheet."""

from collections.abc import Iterator

from twinscribe import facts
from twinscribe.actions.player import ClaimSystem, Explore
from twinscribe.content.abilities import Trigger
from twinscribe.content.layouts.navigation import NavigationLayout
from twinscribe.engine.cards import effects
from twinscribe.engine.dispatch import plays
from twinscribe.engine.listing.offers import Offer, Pays, marks
from twinscribe.engine.moves.payment import charge
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.sheets import navigation
from twinscribe.sources import Source, SourceKind, printed
from twinscribe.vocabulary import Asset, SheetKind

_MECATOL = Source(SourceKind.MECATOL, "mecatol", "the Mecatol Rex sheet")


def offers(layout: NavigationLayout, seat: int, pays: Pays) -> Iterator[Offer]:
    systems = layout._tables.index.spots
    yield from marks(Explore, seat, systems, navigation.explorable, layout.explore_cost, pays)
    yield from marks(ClaimSystem, seat, systems, navigation.claimable, layout.claim_cost, pays)


def asset_offers(layout: NavigationLayout, seat: int) -> Iterator[tuple[Asset, Offer]]:
    """No asset is spent on the map itself."""
    return iter(())


@plays(Explore)
def explore(game: Game, player: PlayerDraft, action: Explore) -> None:
    sheet = player.navigation = navigation.explore(player.navigation, action.system)
    charge(game, player, action.pay, sheet.layout.explore_cost, "navigation.explore")
    game.tell(facts.SystemExplored, player, action.system, sheet.routes[-1][0], action.pay)
    effects.fire(game, player, Trigger.EXPLORE)


@plays(ClaimSystem)
def claim(game: Game, player: PlayerDraft, action: ClaimSystem) -> None:
    sheet = player.navigation = navigation.claim(player.navigation, action.system)
    charge(game, player, action.pay, sheet.layout.claim_cost, "navigation.claim")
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
