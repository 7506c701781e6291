"""The War event: everyone fights both neighbours."""

from typing import Final

from twinscribe import facts
from twinscribe.content.abilities import Trigger
from twinscribe.content.changes import Until
from twinscribe.engine.cards import abilities, assets, standing
from twinscribe.engine.steps import show_players_if_compared
from twinscribe.engine.working import Game, PlayerDraft
from twinscribe.sheets import warfare
from twinscribe.sheets.warfare import War, WarSide
from twinscribe.sources import SourceKind, printed
from twinscribe.state.board import Phase
from twinscribe.state.game import beside
from twinscribe.text import seat_names
from twinscribe.vocabulary import SheetKind, Side

_SIDES: Final = tuple(Side)


def begin(game: Game) -> None:
    game.edit_board().phase = Phase.END_ROUND
    # war.at-once: every strength is fixed, and every line moved, before anything is claimed.
    nodes = [warfare.nodes_covered(player.warfare) for player in game.players]
    strengths = [
        (p.strength(Side.LEFT), p.strength(Side.RIGHT))
        if p._changes
        else (left + p.bonus_strength, right + p.bonus_strength)
        for p, (left, right) in zip(game.players, nodes, strict=True)
    ]
    if game.ai:  # ai.war
        strengths.append((game.ai.strength,) * 2)
    players = game.edit_all()
    for player in players:
        seat = player.seat
        on_left, on_right = beside(seat, len(strengths))
        # war.compare: each side faces the near side of that neighbour.
        left = WarSide(nodes[seat][0], strengths[seat][0], strengths[on_left][1])
        right = WarSide(nodes[seat][1], strengths[seat][1], strengths[on_right][0])
        player.warfare = warfare.advance(player.warfare, War(left, right))
        game.tell(facts.DeploymentLineMoved, player, player.warfare.deployment_line)
    standing.end_changes(game, (Until.WAR,))
    show_players_if_compared(game)
    for player in players:
        _claim_results(game, player)


def _claim_results(game: Game, player: PlayerDraft) -> None:
    """The stronger claims the reward, the weaker the penalty, left first (war.result, asset.order)."""
    number, war = len(player.warfare.wars), player.warfare.wars[-1]
    prizes = player.warfare.layout.wars[number - 1]
    for place, (result, stakes) in enumerate(((war.left, prizes.left), (war.right, prizes.right))):
        side, outcome = _SIDES[place], result.outcome
        if game._log is not None:
            opponent = game.neighbours(player.seat)[place]
            game.tell(facts.WarResolved, player, number, side, result, opponent, seat_names(game)[opponent])
        if outcome != "tied":
            won = outcome == "won"
            source = printed(SourceKind.WAR, f"{number}/{side!s}")
            assets.claim(game, player, stakes.reward if won else stakes.penalty, SheetKind.WARFARE, source)
            abilities.fire(game, player, Trigger.WIN_SIDE if won else Trigger.LOSE_SIDE)
        else:
            abilities.fire(game, player, Trigger.TIE_SIDE)
    abilities.fire(game, player, Trigger.WAR)
