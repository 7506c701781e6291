"""`twinscribe simulate`: many games between bots. Other commands also use its `bot_named`."""

import argparse
import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import twinscribe as ts
from twinscribe.cli.common import (
    Commands,
    add_pack_option,
    chosen_pack,
    console,
    note,
    printable,
    table_of_names,
    write_text,
)
from twinscribe.cli.games import read_state

if TYPE_CHECKING:
    from twinscribe.bots import Summary
    from twinscribe.bots.simulation.journal import RowsFile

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
        "--read", type=Path, metavar="FILE", help="summarise the rows of any earlier run, without playing"
    )
    parser.add_argument(
        "--collect",
        metavar="MODULE:FUNCTION",
        help="a function of each game's record, whose JSON data is kept in the rows of --out",
    )
    parser.add_argument("--sheets", choices=["unique", "shared"], default="unique")
    parser.add_argument("--difficulty", choices=list(map(str, ts.Difficulty)), default="normal")
    parser.add_argument("--factions", nargs="+", metavar="ID", help="one for each seat, in place of the pick")
    parser.add_argument(
        "--layouts",
        nargs="+",
        type=lambda sides: sides.replace(",", " ").split(),
        metavar="ID,ID,ID,ID",
        help="four sides for each seat, in place of the deal",
    )
    parser.add_argument("--objectives", nargs="+", metavar="ID", help="in place of the draw")
    parser.add_argument("--agendas", nargs="+", metavar="ID", help="in place of the draw")
    parser.add_argument("--speaker", type=int, default=0, metavar="SEAT")
    parser.add_argument("--target", type=int, metavar="VP", help="the score that a solo player needs")
    parser.add_argument(
        "--start", type=Path, metavar="FILE", help="a saved state or record that every game goes on from"
    )
    parser.add_argument("--no-rotate", action="store_true", help="keep every bot in its seat")
    add_pack_option(parser)
    parser.set_defaults(run=run, default_bots=parser.get_default("bots"))


def run(options: argparse.Namespace) -> int:
    # Imported here, so that other commands start without them.
    from twinscribe.bots import simulate
    from twinscribe.bots.simulation.playing import numbered
    from twinscribe.bots.simulation.results import Tally

    if options.read:
        if options.out:
            raise ts.SetupError("--read writes nothing: leave out --out, or use --out alone to resume")
        _read(options.read, chosen_pack(options))
        return 0
    pack = chosen_pack(options)
    start = read_state(options.start, pack) if options.start else None
    seats = options.players or len(start.players if start else options.bots)
    if seats < len(options.bots) and options.bots is not options.default_bots:
        cause = f"--players is {seats}" if options.players else f"{options.start} has {seats} players"
        raise ts.SetupError(f"There are {len(options.bots)} bots, but {cause}")
    asked = list(islice(cycle(options.bots), seats))
    bots = dict(zip(numbered(asked), map(bot_named, asked), strict=True))
    tally, collect = Tally(bots), _collector(options)
    try:
        folder = options.out.parent if options.out else Path()
        with reporting_bots(folder):
            simulate(
                bots,
                options.games,
                seed=options.seed,
                pack=pack,
                sheets=options.sheets,
                difficulty=options.difficulty,
                factions=options.factions,
                layouts=options.layouts,
                speaker=options.speaker,
                objectives=options.objectives,
                agendas=options.agendas,
                target=options.target,
                start=start,
                rotate=not options.no_rotate,
                workers=options.workers,
                out=options.out,
                on_game=tally.add,
                collect=collect,
                time_limit=options.time_limit,
            )
    except KeyboardInterrupt:
        advice = "Run the same command to resume." if options.out else "With --out, a run can be resumed."
        print(f"Stopped after {tally.games} of {options.games} games. {advice}", file=sys.stderr)
    if tally.games:
        _show(tally.summary(), f", seed {options.seed}")
    return 0 if tally.games == options.games else 130


def _read(path: Path, pack: ts.Pack) -> None:
    from twinscribe.bots.simulation.formats import format_for
    from twinscribe.bots.simulation.journal import RowsFile
    from twinscribe.bots.simulation.results import Tally

    if path.is_dir():
        from twinscribe.cli.balance import read

        read(path, pack)
        return
    file, tally, last = RowsFile(path, format_for(path, None)), Tally(), 0
    for result in file.games():
        tally.add(result)
        last = max(last, result.game)
    _show(tally.summary(), "")
    note_gaps(file, tally.games, last)


def note_gaps(file: "RowsFile[Any]", games: int, last: int) -> None:
    """Say so if a summary covers less than the whole run. `last` is the highest game number that was read."""
    if games <= last:
        note(f"{file.path} lacks {last + 1 - games} of the games 0 to {last}.")
    if file.unfinished.strip():
        note(f"The last line of {file.path} is not a whole game, and was left out.")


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


def _show(summary: "Summary", source: str) -> None:
    table = table_of_names([], "Bot", [bot.name for bot in summary.bots], ["Wins", "Win rate", "Mean score"])
    table.collapse_padding = False
    for bot in summary.bots:
        table.add_row(printable(bot.name), str(bot.wins), f"{bot.win_rate:.1%}", f"{bot.score:.1f}")
    out = console()
    out.print(table)
    out.print(f"{summary.games} game{'s' * (summary.games != 1)}{source}. 95% intervals in brackets.")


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
    """The short name of a built-in bot, such as greedy for GreedyBot. Any other name stays as it is."""
    short = name.lower().removesuffix("bot")
    return short if short in _BOTS else name


def bot_named(name: str) -> Any:
    """A built-in bot by its short name, or the user's own as `module:name`."""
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
            write_text(path, text, private=True)
        except OSError as problem:
            raise ts.TwinscribeError(f"{error}. Its record could not be saved: {problem}") from None
        raise ts.TwinscribeError(f"{error}. The game so far is saved in {path}") from None
    except (ts.TwinscribeError, KeyboardInterrupt) as error:
        _print_notes(error)
        raise


def _print_notes(error: BaseException) -> None:
    """An error's notes hold the traceback of the user's own code."""
    for each in getattr(error, "__notes__", ()):
        note(each)
