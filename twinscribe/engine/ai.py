"""The AI of a game for one or two players: it fills tracks from the dice, and reaches goals."""

from attrs import evolve

from twinscribe import facts
from twinscribe.base.vocabulary import RESOURCES, Goal
from twinscribe.engine.working import GameDraft
from twinscribe.state.board import Ai


def advance(game: GameDraft, focus: tuple[int, ...]) -> None:
    """Every track advances by what its focus die shows, up to its end (ai.tracks)."""
    if (ai := game.board.ai) is None:
        return
    moves = zip(RESOURCES, ai.progress, focus, strict=True)
    progress = tuple(
        min(reached + shown, len(ai.tracks.track(resource))) for resource, reached, shown in moves
    )
    if progress != ai.progress:
        ai = game.edit_board().ai = Ai(ai.seat, ai.tracks, progress, ai.objectives, ai.mecatol_line)
        if game.log is not None:
            game.announce(facts.AiAdvanced, progress, ai.strength, ai.votes)


def achieve_goals(game: GameDraft) -> None:
    """It achieves a goal at the end of the round, exactly as a player would (ai.goal)."""
    if (ai := game.board.ai) is None:
        return
    board = game.edit_board()
    for goal in ai.goals:
        if goal is Goal.MECATOL:
            if ai.mecatol_line is not None:
                continue
            ai = evolve(ai, mecatol_line=board.mecatol_line)
        else:
            objective = next(each.id for each in board.objectives if each.sheet.value == goal)
            if objective in ai.objectives:
                continue
            ai = evolve(ai, objectives=(*ai.objectives, objective))
        game.announce(facts.AiAchieved, goal)
    board.ai = ai
