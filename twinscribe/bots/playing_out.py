"""Letting bots finish a game."""

from collections.abc import Sequence
from typing import overload

import twinscribe as ts
from twinscribe.bots.base import Bot


@overload
def play_out(state: ts.GameState, bots: Sequence[Bot]) -> ts.GameState: ...
@overload
def play_out(state: ts.Record, bots: Sequence[Bot]) -> ts.Record: ...
def play_out(state: ts.GameState | ts.Record, bots: Sequence[Bot]) -> ts.GameState | ts.Record:
    """Play a game to its end, with one bot for each seat.

    Args:
        state: A seeded game at any point. It may be a `Record`, which keeps the moves.
        bots: The bots, by seat. One object may have several seats.

    Returns:
        The finished state, or the finished record.

    Raises:
        BadValue: If the bots are not one for each seat, if a bot moves for another seat, or if the game
            has manual chance and comes to a draw or a roll.
        IllegalAction: If a bot's move is illegal.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe.bots import GreedyBot, RandomBot, play_out
        >>> end = play_out(ts.new_game(["Random", "Greedy"], seed=1), [RandomBot(), GreedyBot()])
        >>> ts.standings(end)[0].name
        'Greedy'
    """
    if not isinstance(state, ts.GameState | ts.Record):
        hint = ": sample_state(view, seed) makes one" if isinstance(state, ts.View) else ""
        raise TypeError(f"Expected a GameState or a Record, not {type(state).__name__}{hint}")
    if not isinstance(bots, Sequence) or not all(_is_bot(bot) for bot in bots):
        raise TypeError(f"Expected a list of bots, such as [GreedyBot(), RandomBot()], not {bots!r:.80}")
    if len(bots) != (seats := len((state.state if isinstance(state, ts.Record) else state).players)):
        raise ts.BadValue(f"Expected one bot for each seat, which makes {seats}, not {len(bots)}")
    if isinstance(state, ts.Record):
        while not state.state.is_over:
            state = state.play(_next_move(state.state, bots))
        return state
    while not state.is_over:
        state = ts.reduce(state, _next_move(state, bots))
    return state


def _next_move(state: ts.GameState, bots: Sequence[Bot]) -> ts.PlayerAction:
    if not state.to_act:
        raise ts.BadValue(
            "The game has manual chance, and bots do not draw or roll: "
            "sample_state(view, seed) makes a seeded game from it"
        )
    seat = state.to_act[0]
    action = bots[seat].choose(ts.view(state, seat))
    if not isinstance(action, ts.PlayerAction) or action.seat != seat:
        raise ts.BadValue(f"The bot in seat {seat} chose {action!r:.80}, which is no move of that seat")
    return action


def _is_bot(bot: object) -> bool:
    return hasattr(bot, "choose") and not isinstance(bot, type)
