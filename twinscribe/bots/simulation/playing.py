"""One game between bots, and the report when a bot fails."""

import traceback
from collections.abc import Sequence
from typing import Any, Self

import twinscribe as ts
from twinscribe.bots.base import Bot
from twinscribe.bots.simulation.entrants import Entrant, is_bot
from twinscribe.bots.simulation.hashing import derived_seed


class BotError(ts.TwinscribeError):
    """A bot raised an exception, or chose something that its seat may not do.

    Attributes:
        bot: The bot's name.
        seat: Its seat in that game.
        seed: The game's seed.
        bot_seed: The seed that the bot was made with.
        record: The game up to the failure. `view(record.state, seat)` is what the bot was shown.
        traceback: Where the bot raised, as text. Empty if it did not.
    """

    def __init__(
        self, bot: str, seat: int, seed: int, record: ts.Record, problem: str, traceback: str = ""
    ) -> None:
        super().__init__(f"{bot} in seat {seat} {problem} (seed {seed}, round {record.state.round})")
        self.bot, self.seat, self.seed, self.record = bot, seat, seed, record
        self.bot_seed = _bot_seed(seed, seat)
        self.traceback = traceback
        self._problem = problem
        if traceback:
            self.add_note(traceback)

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        # Text stands in for the bot's own exception, which might not survive the way back from a worker.
        return type(self), (self.bot, self.seat, self.seed, self.record, self._problem, self.traceback)


class _Foul(Exception):
    """What a bot did wrong, as the middle of a sentence."""


def play(seated: Sequence[Entrant], seed: int, **setup: Any) -> ts.GameState:
    """The last state of a game. `setup` is for `new_game`."""
    names = [each.name for each in seated]
    state = ts.new_game(names, seed=seed, **setup)
    actions: list[ts.PlayerAction] = []
    bots: list[Bot] = []
    seat = 0
    try:
        for seat, each in enumerate(seated):
            bots.append(_made(each, _bot_seed(seed, seat)))
        while not state.is_over:
            seat = state.to_act[0]
            action = _chosen(bots[seat], ts.view(state, seat))
            try:
                state = ts.reduce(state, action)
            except ts.IllegalAction as refusal:
                raise _Foul(f"played the illegal action {action.code!r}: {refusal}") from None
            actions.append(action)
    except _Foul as foul:
        # A record costs more than a state, so only a failed game gets one.
        record = ts.Record.start(names, seed=seed, **setup)
        for action in actions:
            record = record.play(action)
        raise BotError(names[seat], seat, seed, record, str(foul), _where(foul.__cause__)) from None
    return state


def _bot_seed(seed: int, seat: int) -> int:
    return derived_seed("bot", seed, seat)


def _made(entrant: Entrant, seed: int) -> Bot:
    try:
        bot: object = entrant.make(seed)
    except (Exception, SystemExit) as error:
        raise _Foul(f"could not be made: {_told(error)}") from error
    if not is_bot(bot):
        raise _Foul(f"is {bot!r:.80}, which has no choose(view)")
    return bot


def _chosen(bot: Bot, view: ts.View) -> ts.PlayerAction:
    try:
        action: object = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise _Foul(f"raised {_told(error)}") from error
    if not isinstance(action, ts.PlayerAction):
        raise _Foul(f"returned {action!r:.80}, which is not a player's action")
    if action.seat != view.seat:
        raise _Foul(f"played {action.code!r} for seat {action.seat}")
    return action


def _where(error: BaseException | None) -> str:
    """The bot's own frames, without the one here that called it."""
    if error is None or error.__traceback__ is None:
        return ""
    return "".join(traceback.format_tb(error.__traceback__.tb_next)).rstrip()


def _told(error: BaseException) -> str:
    return f"{type(error).__name__}: {error!s:.300}".removesuffix(": ")
