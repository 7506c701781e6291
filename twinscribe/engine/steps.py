"""Steps, in which players act at the same time (round.steps), and events that every player resolves."""

from collections.abc import Callable
from typing import Final

from twinscribe import facts
from twinscribe.base.sources import SourceKind
from twinscribe.base.vocabulary import MAX_PLAYERS, Step
from twinscribe.content.abilities import Trigger
from twinscribe.engine.cards import abilities, choices, standing
from twinscribe.engine.drafts import GameDraft, PlayerDraft
from twinscribe.state.board import Phase
from twinscribe.state.player import Player

_EVERYONE: Final = [tuple(range(count)) for count in range(MAX_PLAYERS + 1)]


def open_step(game: GameDraft, step: Step, then: Phase, seats: tuple[int, ...] | None = None) -> None:
    """Wait for some seats, or for everyone. `then` runs once the step has closed."""
    board = game.edit_board()
    board.step, board.phase = step, then
    game.to_act = seats or _EVERYONE[len(game.players)]
    if game.log is not None:
        game.announce(facts.StepOpened, step, game.to_act)


def may_compare_players(game: GameDraft) -> bool:
    """Whether a card may look at other players. Only then is a snapshot of them needed (effect.compare)."""
    return game.board.pack.compares_players or game.seed is None  # A table may grant any ability.


def for_everyone(game: GameDraft, *parts: Callable[[GameDraft, PlayerDraft], None] | Trigger) -> None:
    """Play an event for every player. Each of its parts is a function to call, or a trigger to fire.

    If a card might compare players, everyone gets a part before anyone gets the next, so that one player's
    income is not weighed against another's lack of it (effect.compare). Otherwise the result is the same
    player by player, which keeps each one's facts together.
    """
    players = game.edit_all()
    compared = game.board.pack.compares_players or (game.seed is None and any(map(_has_grant, players)))
    for batch in [(part,) for part in parts] if compared else (parts,):
        if compared:
            game.show_players()
        for player in players:
            for part in batch:
                if type(part) is not Trigger:
                    part(game, player)  # type: ignore[operator]
                elif part in player.abilities:
                    abilities.fire(game, player, part)


def _has_grant(player: Player) -> bool:
    return any(each.source.kind is SourceKind.TABLE for each in player.lasting)


def lapse_choices(game: GameDraft) -> None:
    """Drop the choices that have no legal option, so that no step waits for them."""
    while True:
        for player in game.players:
            if player.owed:
                choices.carry_on(game, game.edit(player.seat))
        if not update_varying(game):  # A change that has just ended may close another choice.
            return


def update_varying(game: GameDraft) -> bool:
    """Between steps, read every varying change against everyone as they are now. True if any changed."""
    for player in game.players:
        if player.varying is not None:
            game.show_players()
            changed = [standing.update_varying(game, each) for each in game.players]
            return any(changed)
    return False


def finish(game: GameDraft, player: Player) -> None:
    """Stop waiting for a player. The reducer closes the step when nobody is left."""
    seats = [*game.to_act]
    seats.remove(player.seat)
    game.to_act = tuple(seats)
    if game.log is not None:
        game.tell(facts.PlayerFinished, player, game.board.step)
