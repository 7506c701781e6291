"""Who takes which line of the Mecatol Rex sheet (navigation.mecatol, navigation.mecatol-tie)."""

from typing import Final

from attrs import evolve

from twinscribe import facts
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Asset, Goal, SheetKind
from twinscribe.engine.cards import assets
from twinscribe.engine.cards.conditions import has_claimed_mecatol
from twinscribe.engine.working import GameDraft, PlayerDraft

_MECATOL: Final = Source(SourceKind.MECATOL, "mecatol", "the Mecatol Rex sheet")


def claim(game: GameDraft, player: PlayerDraft) -> None:
    """This round's claimants share a line at once, unless the pack gives them one each when it ends."""
    if game.pack.switches.mecatol_tie == "share":
        _take_line(game, player)


def open_next_line(game: GameDraft) -> None:
    """Move on to the highest empty line. Once the lines run out, the last one serves everyone."""
    line = game.board.mecatol_line
    for claimant in (*game.players, game.board.ai):
        if claimant and claimant.mecatol_line == line:
            game.edit_board().mecatol_line = min(line + 1, len(game.pack.mecatol) - 1)
            return


def give_a_line_each(game: GameDraft) -> bool:
    """Seat this round's claimants, the AI included, from the Speaker leftwards. True if a player was."""
    ring, seated = len(game.players) + (game.ai is not None), False
    for seat in ((game.speaker + step) % ring for step in range(ring)):
        if (ai := game.ai) and seat == ai.seat:
            if Goal.MECATOL in ai.goals and ai.mecatol_line is None:
                open_next_line(game)
                game.edit_board().ai = evolve(ai, mecatol_line=game.board.mecatol_line)
                game.announce(facts.AiAchieved, Goal.MECATOL)
        elif has_claimed_mecatol(game.players[seat]) and game.players[seat].mecatol_line is None:
            open_next_line(game)
            _take_line(game, game.edit(seat))
            seated = True
    return seated


def _take_line(game: GameDraft, player: PlayerDraft) -> None:
    place = player.mecatol_line = game.board.mecatol_line
    line = game.pack.mecatol[place]
    game.tell(facts.MecatolClaimed, player, place)
    assets.gain(game, player, Asset.VOTE, line.votes, _MECATOL, sheet=SheetKind.NAVIGATION)
    assets.score(game, player, SheetKind.NAVIGATION, line.points, _MECATOL)
