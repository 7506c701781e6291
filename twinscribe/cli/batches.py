"""What the commands that play many games share."""

import argparse
import importlib
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from operator import attrgetter
from pathlib import Path
from typing import Any, Final

import twinscribe as ts
from twinscribe.cli.common import console, printable, write_text

_BOTS: Final = {"random": "RandomBot", "greedy": "GreedyBot", "search": "SearchBot", "expert": "ExpertBot"}
BOT_HELP: Final = f"{', '.join(_BOTS)}, or module:Class for your own"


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
    from twinscribe.bots.simulation.entrants import entrant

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
