"""`twinscribe simulate`: many games between bots. `pack balance` and `review` share its way to name a bot."""

import argparse
import importlib
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from rich.table import Table

import twinscribe as ts
from twinscribe.cli.common import Commands, add_pack_option, chosen_pack, console, printable, write_text

if TYPE_CHECKING:
    from twinscribe.bots import GameResult, Summary

_BOTS: Final = {"random": "RandomBot", "greedy": "GreedyBot", "search": "SearchBot", "expert": "ExpertBot"}
BOT_HELP: Final = f"{', '.join(_BOTS)}, or module:Class for your own"


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help="play many games between bots, and compare them")
    parser.add_argument(
        "--bots",
        nargs="+",
        default=["greedy", "random"],
        metavar="BOT",
        help=f"one for each seat: {BOT_HELP} (default: greedy random)",
    )
    parser.add_argument(
        "--players", type=int, choices=range(1, 9), metavar="N", help="repeat the bots to fill N seats"
    )
    parser.add_argument("--games", type=int, default=100, metavar="N", help="(default: 100)")
    add_run_options(parser)
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help="a .csv or .jsonl file with a row for each game, to resume from",
    )
    parser.add_argument(
        "--collect",
        metavar="MODULE:FUNCTION",
        help="a function of each game's record, whose JSON data is kept in the rows of --out",
    )
    parser.add_argument("--sheets", choices=["unique", "shared"], default="unique")
    parser.add_argument("--difficulty", choices=list(map(str, ts.Difficulty)), default="normal")
    parser.add_argument("--no-rotate", action="store_true", help="keep every bot in its seat")
    add_pack_option(parser)
    parser.set_defaults(run=run, default_bots=parser.get_default("bots"))


def run(options: argparse.Namespace) -> int:
    # Imported here, so that other commands start without them.
    from twinscribe.bots import simulate
    from twinscribe.bots.simulation.playing import numbered
    from twinscribe.bots.simulation.results import Tally

    seats = options.players or len(options.bots)
    if seats < len(options.bots) and options.bots is not options.default_bots:
        raise ts.SetupError(f"There are {len(options.bots)} bots, but --players is {seats}")
    asked = list(islice(cycle(options.bots), seats))
    bots = dict(zip(numbered(asked), map(bot_named, asked), strict=True))
    pack, tally = chosen_pack(options), Tally(bots)
    collect = _collector(options)

    def count(result: "GameResult") -> None:
        tally.add(result)
        advance()

    try:
        folder = options.out.parent if options.out else Path()
        with reporting_bots(folder), progress_bar(options.games) as advance:
            simulate(
                bots,
                options.games,
                seed=options.seed,
                pack=pack,
                sheets=options.sheets,
                difficulty=options.difficulty,
                rotate=not options.no_rotate,
                workers=options.workers,
                out=options.out,
                on_game=count,
                progress=False,
                collect=collect,
                time_limit=options.time_limit,
            )
    except KeyboardInterrupt:
        advice = "Run the same command to resume." if options.out else "With --out, a run can be resumed."
        print(f"Stopped after {tally.games} of {options.games} games. {advice}", file=sys.stderr)
    if tally.games:
        _show(tally.summary(), options.seed)
    return 0 if tally.games == options.games else 130


def _collector(options: argparse.Namespace) -> Any:
    from twinscribe.bots.simulation.playing import accepts

    if options.collect is None:
        return None
    if options.out is None:
        raise ts.SetupError("--collect keeps its data in the rows of a file: add --out FILE")
    function = imported("function", options.collect, "module:function")
    if not callable(function) or not accepts(function, None):
        raise ts.SetupError(f"{options.collect} is not a function of one record")
    return function


def _show(summary: "Summary", seed: int) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Win rate", "Mean score"):
        table.add_column(heading, justify="right", no_wrap=True)
    for bot in summary.bots:
        table.add_row(bot.name, str(bot.wins), f"{bot.win_rate:.1%}", f"{bot.score:.1f}")
    out = console()
    out.print(table)
    out.print(f"{summary.games} game{'s' * (summary.games != 1)}, seed {seed}. 95% intervals in brackets.")


def add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same games (default: 0)")
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one for each core)")
    parser.add_argument(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help="stop if a bot takes longer over one decision (default: no limit)",
    )


def short_name(name: str) -> str:
    """One spelling for each bot of ours: GreedyBot is greedy. Any other name stays as it is."""
    short = name.lower().removesuffix("bot")
    return short if short in _BOTS else name


def bot_named(name: str) -> Any:
    """A bot of ours by its short name, or whatever `module:name` names."""
    from twinscribe import bots
    from twinscribe.bots.simulation.playing import entrant

    if ours := _BOTS.get(short_name(name)):
        return getattr(bots, ours)
    source = imported("bot", name, BOT_HELP)
    try:
        entrant(name, source)
    except TypeError as error:
        raise ts.SetupError(f"Cannot use the bot {name}: {error}") from None
    return source


def imported(what: str, name: str, usage: str) -> Any:
    """Whatever `module:name` names. The module may be in the current folder, as for `python -m`."""
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise ts.SetupError(f"There is no {what} {name!r}: use {usage}")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        return attrgetter(attribute)(importlib.import_module(module.removesuffix(".py")))
    except Exception as error:  # Importing runs the user's code, which may raise anything.
        raise ts.SetupError(f"Cannot load the {what} {name}: {type(error).__name__}: {error}") from None


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[], None]]:
    """A bar on standard error if that is a terminal, and a function that counts a game."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    errors = console(stderr=True)
    if not errors.is_interactive:  # Before rich 14.3, even a disabled bar prints a blank line.
        yield lambda: None
        return
    columns = (BarColumn(), MofNCompleteColumn(), "games", TimeElapsedColumn(), TimeRemainingColumn())
    # No thread redraws it: forking workers beside one can deadlock.
    bar = Progress(*columns, console=errors, auto_refresh=False, transient=True, redirect_stdout=False)
    task, drawn = bar.add_task("", total=games), time.monotonic()

    def advance() -> None:
        nonlocal drawn
        bar.advance(task)
        if time.monotonic() - drawn > 0.1:
            bar.refresh()
            drawn = time.monotonic()

    with bar:
        yield advance


@contextmanager
def reporting_bots(folder: Path) -> Iterator[None]:
    """If a bot fails, save the game's record and say where. On Ctrl-C, say which bot was choosing."""
    from twinscribe.bots import BotError

    try:
        yield
    except BotError as error:
        _print_notes(error)
        text = ts.to_json(error.record)
        paths = (folder / f"failed-{error.seed}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
        try:
            path = next(each for each in paths if not each.exists() or each.read_bytes() == text.encode())
            write_text(path, text)
        except OSError as problem:
            raise ts.TwinscribeError(f"{error}. Its record could not be saved: {problem}") from None
        raise ts.TwinscribeError(f"{error}. The game so far is saved in {path}") from None
    except (ts.TwinscribeError, KeyboardInterrupt) as error:
        _print_notes(error)
        raise


def _print_notes(error: BaseException) -> None:
    """Notes say where the user's own code was."""
    for note in getattr(error, "__notes__", ()):
        print(printable(note), file=sys.stderr)
