"""`simulate`: many games between bots. Import the public names from `twinscribe.bots`."""

from __future__ import annotations

import json
import os
import shlex
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from operator import sub
from pathlib import Path
from typing import Any, Final

from attrs import frozen
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

import twinscribe as ts
from twinscribe.bots.simulation.formats import Settings, format_for
from twinscribe.bots.simulation.journal import Journal, fingerprint
from twinscribe.bots.simulation.playing import (
    BotError,
    BotSource,
    Entrant,
    Match,
    accepts,
    derived_seed,
    entrants,
    rotated,
)
from twinscribe.bots.simulation.results import (
    BotSummary,
    Estimate,
    GameResult,
    SeatResult,
    Summary,
    Tally,
    mean,
    seat_results,
)
from twinscribe.bots.simulation.workers import at_least_one, results, seconds_or_none, whole, worker_count

__all__ = ["BotError", "BotSummary", "Estimate", "GameResult", "SeatResult", "Summary", "compare", "simulate"]


_NOT_OPTIONS: Final = ("players", "seed", "pack", "chance")  # Of `Record.setup`, what a run does not keep.


@frozen
class _Run:
    """Everything but the pack that decides how a numbered game goes."""

    entrants: tuple[Entrant, ...]
    seed: int
    setup: Mapping[str, Any]  # For `new_game`, with cards as ids.
    start: str | None  # As JSON, which leaves out the pack: workers are sent that only once.
    rotate: bool
    collect: Callable[[ts.Record], object] | None
    time_limit: float | None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.entrants)

    def seed_of(self, game: int) -> int:
        return derived_seed("game", self.seed, game)

    def __call__(self, pack: ts.Pack, game: int) -> GameResult:
        seated, seed = rotated(self.entrants, game if self.rotate else 0), self.seed_of(game)
        start = None if self.start is None else ts.from_json(self.start, ts.GameState, pack=pack)
        match = Match(seated, seed, start, pack=pack, **self.setup).play(self.time_limit)
        extra = None if self.collect is None else _collected(self.collect, match.record(), game)
        return GameResult(game, seed, seat_results(match.state, [each.name for each in seated]), extra)

    def journal(self, pack: ts.Pack, path: Path) -> Journal[GameResult]:
        more: dict[str, Any] = {**self.setup, "start": self.start}
        sheets, difficulty = more.pop("sheets"), more.pop("difficulty")
        # An option that is not used adds nothing, so that rows from before it existed still resume.
        used = [repr(option) for option in more.items() if option[1] is not None]
        run = fingerprint(*self.names, self.seed, sheets, difficulty, self.rotate, pack.digest, *used)
        form = format_for(path, Settings(self.names, self.rotate, self.seed_of, self.collect is not None))
        return Journal(path, form, run, self.seed_of, f"twinscribe simulate --read {shlex.quote(str(path))}")


def _collected(collect: Callable[[ts.Record], object], record: ts.Record, game: int) -> object:
    """What `collect` gives, after a trip through JSON, so that it equals what is read back from a file."""
    where = f"(game {game}, seed {record.seed})"
    try:
        data = collect(record)
    except (Exception, SystemExit) as error:
        # The exception may not be picklable, so a worker sends it back as text.
        failure = ts.TwinscribeError(f"collect raised {type(error).__name__}: {error!s:.300} {where}")
        failure.add_note("".join(traceback.format_tb(error.__traceback__)[1:]).rstrip())
        raise failure from None
    try:
        return json.loads(json.dumps(data, allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise ts.BadValue(f"collect must return JSON data: {error} {where}") from None


def simulate(
    bots: Iterable[BotSource] | Mapping[str, BotSource],
    games: int = 100,
    *,
    seed: int = 0,
    pack: ts.Pack | None = None,
    sheets: ts.SheetsMode = "unique",
    difficulty: ts.DifficultyLike = "normal",
    factions: Sequence[str | ts.Faction] | None = None,
    layouts: Sequence[Sequence[str | ts.Layout]] | None = None,
    speaker: int = 0,
    objectives: Sequence[str | ts.Objective] | Mapping[Any, str | ts.Objective] | None = None,
    agendas: Sequence[str | ts.Agenda] | Mapping[int, str | ts.Agenda] | None = None,
    target: int | None = None,
    start: ts.GameState | None = None,
    rotate: bool = True,
    executor: Executor | None = None,
    workers: int | None = None,
    out: str | os.PathLike[str] | None = None,
    on_game: Callable[[GameResult], object] | None = None,
    progress: bool | None = None,
    collect: Callable[[ts.Record], object] | None = None,
    time_limit: float | None = None,
) -> Summary:
    """Play many games, and give each bot's win rate and mean score with 95% intervals.

    The result does not depend on the executor, the number of workers, or interruptions.

    Args:
        bots: One for each seat, as a list, or as a dict by name. A class or a function is called with a
            seed for every game. An object with `choose(view)` is copied for every game.
        games: How many games to play, those already in `out` included.
        seed: Every game's seed, and every bot's, is hashed from it.
        pack: As for `new_game`.
        sheets: As for `new_game`.
        difficulty: As for `new_game`.
        factions: As for `new_game`. Like the sides, they stay with their seats when the bots move on.
        layouts: As for `new_game`.
        speaker: As for `new_game`.
        objectives: As for `new_game`.
        agendas: As for `new_game`.
        target: As for `new_game`.
        start: A state that each game goes on from, with its own seed, in place of the options above.
        rotate: Whether the bots move one seat on after each game.
        executor: Where to play. It is left running. `None` starts worker processes for this call.
        workers: How many processes to start, or how many of `executor`'s workers to keep busy. `None` is one
            for each core. With 1 and no executor, games are played in this process.
        out: A `.csv` or `.jsonl` file that gets a row for each game. If it holds games already, the
            last ones are played again, and the run resumes after them if they come out the same.
        on_game: Called in this process with every game in order, those read from `out` included.
        progress: Whether to draw a bar on standard error. `None` draws one if that is a terminal.
        collect: Called in the worker with each finished game's `Record`. What it returns must be JSON
            data, and is kept as the game's `extra`, in `out` too.
        time_limit: The most seconds that a bot may take over one decision. `None` waits for ever.

    Returns:
        Each bot's wins, win rate and mean score.

    Raises:
        BotError: If a bot raises, plays what its seat may not, or passes the time limit. The games before
            it stay in `out`.
        TwinscribeError: If `collect` raises or returns what is not JSON data, or a worker dies.
        DecodeError: If `out` holds anything but undamaged games of this run. It is left as it is.
        SetupError: If the games cannot be set up as asked, or another run is writing to `out`.

    Examples:
        >>> from twinscribe.bots import GreedyBot, RandomBot, simulate
        >>> games = []
        >>> summary = simulate(
        ...     [GreedyBot, RandomBot], 2, workers=1, on_game=games.append, collect=lambda r: r.state.round
        ... )
        >>> [(bot.name, bot.wins) for bot in summary.bots]
        [('GreedyBot', 2), ('RandomBot', 0)]
        >>> games[0].extra
        23
    """
    players = entrants(bots)
    names = tuple(each.name for each in players)
    games, workers = at_least_one("game", games), worker_count(workers)
    if executor is not None and not callable(getattr(executor, "shutdown", None)):
        raise TypeError(f"Expected a concurrent.futures.Executor, not {executor!r:.80}")
    if collect is not None and not (callable(collect) and accepts(collect, None)):
        raise TypeError(f"Expected a function of a Record for collect, not {collect!r:.80}")
    own = None if start is None else ts.Record.from_state(start).state.pack
    # A trial setup reports a wrong argument here, and not from inside a worker. It also turns cards into ids.
    # Nothing is dealt for a `start`, so its pack need not hold enough to deal.
    trial = ts.Record.start(
        names, seed=seed, pack=None if own else pack, sheets=sheets, difficulty=difficulty, factions=factions,
        layouts=layouts, speaker=speaker, objectives=objectives, agendas=agendas, target=target,
    )  # fmt: skip
    pack = pack or own or trial.state.pack
    given, usual = trial.setup or {}, ts.Record.start(1, chance="manual").setup or {}
    chosen = {name: given[name] for name in given if given[name] != usual[name] and name not in _NOT_OPTIONS}
    if start is not None:
        _require_start(start, pack, len(names), chosen)
    seed, time_limit = whole("seed", seed), seconds_or_none(time_limit)
    setup = {"sheets": given["sheets"], "difficulty": given["difficulty"], **chosen}
    saved = None if start is None else ts.to_json(start)
    run = _Run(players, seed, setup, saved, bool(rotate), collect, time_limit)
    play = partial(results, run, pack, executor=executor, workers=workers, time_limit=time_limit)
    tally = Tally(names)

    def count(result: GameResult) -> None:
        tally.add(result)
        advance()
        if on_game:
            on_game(result)

    with ExitStack() as stack:
        advance = stack.enter_context(progress_bar(games, progress))
        journal = None if out is None else stack.enter_context(run.journal(pack, Path(out)).writing())
        for result in journal.checked_rows(games, play) if journal else ():
            count(result)
        try:
            for result in stack.enter_context(closing(play(range(tally.games, games)))):
                if journal:
                    journal.add(result)
                count(result)
        except KeyboardInterrupt as interrupt:
            if executor is not None:  # It cannot be asked which bot is choosing.
                game = f"game {tally.games} (seed {run.seed_of(tally.games)})"
                interrupt.add_note(
                    f"Waiting for a batch between {', '.join(names)} that starts at {game}. "
                    "A time_limit names a bot that hangs."
                )
            raise
    return tally.summary()


def _require_start(start: ts.GameState, pack: ts.Pack, seats: int, options: Iterable[str]) -> None:
    state = ts.Record.from_state(start, seed=0).state
    for name in (*options, *["pack"] * (pack != state.pack)):
        raise ts.SetupError(f"`start` is a game that is set up already: leave out `{name}`")
    if seats != len(state.players):
        raise ts.SetupError(
            f"Expected one bot for each seat of `start`, so {len(state.players)}, not {seats}"
        )


def compare(
    bots: Iterable[BotSource] | Mapping[str, BotSource],
    games: int = 100,
    *,
    first: Mapping[str, Any],
    second: Mapping[str, Any],
    seat: int = 0,
    **options: Any,
) -> Estimate:
    """Measure how many more VP a seat scores with one setup than with another.

    Both are played on the same seeds, so each pair of games meets the same cards and dice.

    Args:
        bots: One for each seat, as for `simulate`.
        games: How many pairs of games to play.
        first: Arguments of `simulate` for one run, such as `{"start": state}` or `{"factions": [...]}`.
        second: Those for the other run.
        seat: Whose score to compare.
        **options: The arguments of `simulate` that both runs share, such as `seed`. Not `on_game` or `out`.

    Returns:
        The mean of the first score minus the second, with its 95% interval.

    Raises:
        BadValue: If there is no such seat, or `first` or `second` has a seed of its own.
    """
    bots = bots if isinstance(bots, Sized) else list(bots)
    if not 0 <= whole("seat", seat) < len(bots):
        raise ts.BadValue(f"There is no seat {seat}: the seats are 0 to {len(bots) - 1}")
    if "seed" in {*first, *second} or {"on_game", "out"} & {*options} or "on_game" in {*first, *second}:
        raise ts.BadValue("Give `seed` to compare itself, an `out` to each run, and no `on_game`")
    totals: list[int] = []
    for own in (first, second):
        simulate(bots, games, on_game=lambda row: totals.append(row.seats[seat].total), **{**options, **own})
    return mean(Counter(map(sub, totals[:games], totals[games:])))


@contextmanager
def progress_bar(games: int, is_shown: bool | None = None) -> Iterator[Callable[[], None]]:
    """Draw a bar on standard error, by default if that is a terminal. Gives a function that counts a game."""
    errors = Console(stderr=True, force_terminal=is_shown, force_interactive=is_shown, force_jupyter=False)
    if not (is_shown or errors.is_interactive):  # Before rich 14.3, even a disabled bar prints a blank line.
        yield lambda: None
        return
    columns = (BarColumn(), MofNCompleteColumn(), "games", TimeElapsedColumn(), TimeRemainingColumn())
    # No thread redraws it: forking workers beside one can deadlock.
    bar = Progress(
        *columns, console=errors, auto_refresh=False, transient=not is_shown, redirect_stdout=False
    )
    task, drawn = bar.add_task("", total=games), time.monotonic()

    def advance() -> None:
        nonlocal drawn
        bar.advance(task)
        if time.monotonic() - drawn > 0.1:
            bar.refresh()
            drawn = time.monotonic()

    with bar:
        yield advance
