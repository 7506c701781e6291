"""One game between bots: a fresh bot for each seat, its seed, and the report when a bot fails."""

import copy
import hashlib
import inspect
import time
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any, Self, TypeAlias, TypeGuard, TypeVar

from attrs import frozen

import twinscribe as ts
from twinscribe.bots import play_out
from twinscribe.bots.base import Bot
from twinscribe.bots.simulation import watching

BotSource: TypeAlias = Bot | Callable[[int], Bot] | Callable[[], Bot]


Seated = TypeVar("Seated")


def derived_seed(*parts: int | str) -> int:
    """A seed that is the same in every process. JavaScript and spreadsheets can hold its 48 bits exactly."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:6])


def rotated(bots: tuple[Seated, ...], seats: int) -> tuple[Seated, ...]:
    """The seating after the bots have moved on by that many seats."""
    return bots[seats % len(bots) :] + bots[: seats % len(bots)]


def is_bot(value: object) -> TypeGuard[Bot]:
    return not isinstance(value, type) and callable(getattr(value, "choose", None))


@frozen
class Entrant:
    """A bot's name, and how to make one from a seed."""

    name: str
    make: Callable[[int], Bot]


def entrants(bots: Iterable[BotSource] | Mapping[str, BotSource]) -> tuple[Entrant, ...]:
    if isinstance(bots, Mapping):
        return tuple(entrant(name, source) for name, source in bots.items())
    if isinstance(bots, str | set | frozenset) or not isinstance(bots, Iterable):
        raise TypeError(f"Expected a list of bots, one for each seat, or a dict by name, not {bots!r:.80}")
    sources = list(bots)
    return tuple(map(entrant, numbered(map(_name, sources)), sources))


def entrant(name: str, source: BotSource) -> Entrant:
    if is_bot(source):
        return Entrant(name, partial(_copied, source))
    if not callable(source):
        raise TypeError(
            f"Expected an object with choose(view), or a class or function that makes one, not {source!r:.80}"
        )
    if accepts(source, 0):
        return Entrant(name, source)  # type: ignore[arg-type]
    if accepts(source):
        return Entrant(name, partial(_unseeded, source))  # type: ignore[arg-type]
    raise TypeError(f"{name} must take a seed, or nothing: give its other arguments with functools.partial")


def accepts(function: Callable[..., object], *arguments: object, **keywords: object) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except TypeError:
        return False
    except ValueError:  # Compiled code may have no signature. Calling it will tell.
        pass
    return True


def numbered(names: Iterable[str]) -> list[str]:
    """Names made different: greedy, greedy 2, greedy 3."""
    taken: list[str] = []
    for name in names:
        tries = (name if number == 1 else f"{name} {number}" for number in count(1))
        taken.append(next(each for each in tries if each not in taken))
    return taken


def _name(source: Any) -> str:
    if isinstance(source, partial):
        return _name(source.func)
    return str(getattr(source, "__name__", type(source).__name__)).strip("<>")


def _copied(bot: Bot, seed: int) -> Bot:
    return copy.deepcopy(bot)


def _unseeded(make: Callable[[], Bot], seed: int) -> Bot:
    return make()


class BotError(ts.TwinscribeError):
    """A bot raised an exception, chose something that its seat may not do, or ran past the time limit.

    Args:
        bot: The bot's name.
        seat: Its seat in that game.
        seed: The game's seed.
        record: The game up to the failure.
        problem: What the bot did, as the middle of a sentence, such as "raised ValueError".
        traceback: Where the bot was, as text.

    Attributes:
        bot: The bot's name.
        seat: Its seat in that game.
        seed: The game's seed.
        bot_seed: The seed that the bot was made with.
        record: The game up to the failure. `view(record.state, seat)` is what the bot was shown.
        traceback: Where the bot raised or ran out of time, as text. Empty if it did neither.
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
        # The bot's own exception may not be picklable, so a worker sends it back as text.
        return type(self), (self.bot, self.seat, self.seed, self.record, self._problem, self.traceback)


class _Foul(Exception):
    """What a bot did wrong, as the middle of a sentence."""


class Match:
    """One game between bots. `setup` is for `new_game`, unless the game goes on from `start`.

    It stands between `play_out` and the bots, to time each decision and to name the bot that fails.
    """

    def __init__(
        self, seated: Sequence[Entrant], seed: int, start: ts.GameState | None = None, **setup: Any
    ) -> None:
        self._seated, self._seed = seated, seed
        self._names = [each.name for each in seated]
        self._actions: list[ts.PlayerAction] = []
        self._first = (
            ts.Record.from_state(start, seed=seed)
            if start
            else ts.Record.start(self._names, seed=seed, **setup)
        )
        self.state = self._first.state
        self._bots: list[Bot] = []
        self._wait_for(0, self.state.round)

    def play(self, time_limit: float | None = None) -> Self:
        """Play to the end. `time_limit` is the most seconds that a bot may take over one decision."""
        try:
            if time_limit is None:
                self._play()
            else:
                watching.run_within(time_limit, self._play, lambda: self._turn)
        except watching.Overdue as late:
            problem = f"did not answer within {time_limit:g} s"
            raise self._error(late.turn, problem, _bots_frames(late.stack)) from None
        except _Foul as foul:
            stack = traceback.extract_tb(foul.__cause__.__traceback__) if foul.__cause__ else []
            raise self._error(self._turn, str(foul), _bots_frames(stack)) from None
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(self._turn.waiting())
            raise
        finally:
            watching.show(None)
        return self

    def record(self, actions: int | None = None) -> ts.Record:
        """The game up to that many actions. A record costs more than a state, so it is made on demand."""
        record = self._first
        for action in self._actions[:actions]:
            record = record.play(action)
        return record

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """Ask the bot whose view this is."""
        assert view.seat is not None
        self._wait_for(view.seat, view.round)
        self._actions.append(action := _chosen(self._bots[view.seat], view))
        return action

    def _play(self) -> None:
        for seat, each in enumerate(self._seated):
            self._wait_for(seat, self.state.round)
            self._bots.append(_made(each, _bot_seed(self._seed, seat)))
        try:
            self.state = play_out(self.state, [self] * len(self._bots))
        except ts.IllegalAction as refusal:
            raise _Foul(f"played the illegal action {self._actions[-1].code!r}: {refusal}") from None

    def _wait_for(self, seat: int, round: int) -> None:
        name, played = self._names[seat], len(self._actions)
        self._turn = watching.Turn(name, seat, self._seed, round, played, time.monotonic())
        watching.show(self._turn)

    def _error(self, turn: watching.Turn, problem: str, where: str) -> BotError:
        return BotError(turn.bot, turn.seat, self._seed, self.record(turn.actions), problem, where)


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


def _bots_frames(stack: Sequence[traceback.FrameSummary]) -> str:
    """A stack as text, without our own frames that led to the bot."""
    start = max((place + 1 for place, frame in enumerate(stack) if frame.filename == __file__), default=0)
    return "".join(traceback.format_list(stack[start:])).rstrip()


def _told(error: BaseException) -> str:
    return f"{type(error).__name__}: {error!s:.300}".removesuffix(": ")
