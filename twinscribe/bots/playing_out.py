"""Letting bots play their seats."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import twinscribe as ts
from twinscribe.bots.base import Bot

Game = TypeVar("Game", ts.GameState, ts.Record)


def play_out(
    state: Game, bots: Sequence[Bot | None], *, until: Callable[[ts.GameState], bool] | None = None
) -> Game:
    """Let the bots play until the game is over, or until it waits only for people.

    Each bot is given its own seat's view, and nothing else.

    Args:
        state: A game at any point. It may be a `Record`, which keeps the moves.
        bots: A bot for each seat, or `None` for a person. One object may have several seats.
        until: Is asked about the state after each move, and stops the bots early if it answers true.

    Returns:
        The state or the record after the bots' moves.

    Raises:
        BadValue: If the bots are not one for each seat, if a bot moves for another seat, or if a game of
            bots alone has manual chance and comes to a draw or a roll.
        IllegalAction: If a bot's move is illegal.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe.bots import GreedyBot, RandomBot, play_out
        >>> end = play_out(ts.new_game(["Random", "Greedy"], seed=1), [RandomBot(), GreedyBot()])
        >>> ts.standings(end)[0].name
        'Greedy'
        >>> play_out(ts.Record.start(["Ada", "Bot"]), [None, GreedyBot()]).state.to_act
        (0,)
    """
    if not isinstance(state, ts.GameState | ts.Record):
        hint = ": sample_state(view, seed) makes one" if isinstance(state, ts.View) else ""
        raise TypeError(f"Expected a GameState or a Record, not {type(state).__name__}{hint}")
    if not isinstance(bots, Sequence) or not all(bot is None or _is_bot(bot) for bot in bots):
        raise TypeError(f"Expected a list of bots, such as [GreedyBot(), RandomBot()], not {bots!r:.80}")
    if len(bots) != (seats := len(_now(state).players)):
        raise ts.BadValue(f"Expected one bot for each seat, which makes {seats}, not {len(bots)}")
    while action := _next_move(_now(state), bots):
        state = _after(state, action)
        if until and until(_now(state)):
            break
    return state


def _now(game: ts.GameState | ts.Record) -> ts.GameState:
    return game.state if isinstance(game, ts.Record) else game


def _after(game: Game, action: ts.PlayerAction) -> Game:
    if isinstance(game, ts.Record):
        return game.play(action)  # type: ignore[return-value]  # mypy imagines a state that is also a record.
    return ts.reduce(game, action)


def _next_move(state: ts.GameState, bots: Sequence[Bot | None]) -> ts.PlayerAction | None:
    for seat in state.to_act:
        if (bot := bots[seat]) is not None:
            action = bot.choose(ts.view(state, seat))
            if not isinstance(action, ts.PlayerAction) or action.seat != seat:
                raise ts.BadValue(
                    f"The bot in seat {seat} chose {action!r:.80}, which is no move of that seat"
                )
            return action
    if state.next_draw and None not in bots:
        raise ts.BadValue(
            "The game has manual chance, and bots do not draw or roll: "
            "sample_state(view, seed) makes a seeded game from it"
        )
    return None


def _is_bot(bot: object) -> bool:
    return hasattr(bot, "choose") and not isinstance(bot, type)
