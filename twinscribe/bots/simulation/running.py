"""`simulate`: many games between bots."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from pathlib import Path

from attrs import frozen

import twinscribe as ts
from twinscribe.bots.simulation.entrants import BotSource, Entrant, entrants
from twinscribe.bots.simulation.formats import format_for
from twinscribe.bots.simulation.hashing import derived_seed, fingerprint
from twinscribe.bots.simulation.journal import opened
from twinscribe.bots.simulation.playing import play
from twinscribe.bots.simulation.results import GameResult, Summary, Tally, seat_results
from twinscribe.bots.simulation.workers import at_least_one, results, whole, worker_count


@frozen
class _Plan:
    """Everything but the pack that decides how a numbered game goes."""

    entrants: tuple[Entrant, ...]
    seed: int
    sheets: str
    difficulty: str
    rotate: bool

    def __call__(self, pack: ts.Pack, game: int) -> GameResult:
        turn = game % len(self.entrants) if self.rotate else 0
        seated, seed = self.entrants[turn:] + self.entrants[:turn], derived_seed("game", self.seed, game)
        state = play(seated, seed, pack=pack, sheets=self.sheets, difficulty=self.difficulty)
        return GameResult(game, seed, seat_results(state))


def simulate(
    bots: Iterable[BotSource] | Mapping[str, BotSource],
    games: int = 100,
    *,
    seed: int = 0,
    pack: ts.Pack | None = None,
    sheets: str = "unique",
    difficulty: ts.Difficulty | str = "normal",
    rotate: bool = True,
    executor: Executor | None = None,
    workers: int | None = None,
    out: str | os.PathLike[str] | None = None,
    on_game: Callable[[GameResult], object] | None = None,
    progress: bool | None = None,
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
        rotate: Whether the bots move one seat on after each game.
        executor: Where to play. It is left running. `None` starts a pool of processes for this call.
        workers: The size of that pool, or how many of `executor`'s workers to keep busy. `None` is one
            for each core. With 1 and no executor, games are played in this process.
        out: A `.csv` or `.jsonl` file that gets a row for each game. If it holds games of the same run,
            the run resumes after them.
        on_game: Called in this process with every game in order, those read from `out` included.
        progress: Whether to draw a bar on standard error. `None` draws one if that is a terminal.

    Raises:
        BotError: If a bot raises, or plays what its seat may not. The games before it stay in `out`.
        DecodeError: If `out` holds anything but games of this run. It is left as it is.
        SetupError: If the games cannot be set up as asked.
    """
    players = entrants(bots)
    names = tuple(each.name for each in players)
    games, workers = at_least_one("game", games), worker_count(workers)
    if executor is not None and not callable(getattr(executor, "shutdown", None)):
        raise TypeError(f"Expected a concurrent.futures.Executor, not {executor!r:.80}")
    # A trial setup reports a wrong argument here, and not from inside a worker.
    pack = ts.new_game(names, seed=seed, pack=pack, sheets=sheets, difficulty=difficulty).pack
    plan = _Plan(players, whole("seed", seed), sheets.lower(), difficulty.lower(), bool(rotate))
    tally = Tally(names)
    shows_bar = bool(sys.stderr and sys.stderr.isatty()) if progress is None else progress

    def count(result: GameResult) -> None:
        tally.add(result)
        if shows_bar:
            _draw_bar(tally.games, games)
        if on_game:
            on_game(result)

    with ExitStack() as stack:
        if shows_bar:
            stack.callback(print, file=sys.stderr)
        journal = None
        if out is not None:
            path = Path(out)
            journal = stack.enter_context(opened(path, format_for(path, fingerprint(plan, pack), names)))
            for _, result in zip(range(games), journal.rows(), strict=False):
                count(result)
        played = results(plan, pack, range(tally.games, games), executor, workers)
        for result in stack.enter_context(closing(played)):
            if journal:
                journal.add(result)
            count(result)
    return tally.summary()


def _draw_bar(done: int, games: int) -> None:
    if done * 200 // games != (done - 1) * 200 // games:
        print(
            f"\r[{'#' * (done * 30 // games):<30}] {done}/{games} games", end="", file=sys.stderr, flush=True
        )
