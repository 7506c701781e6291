"""`twinscribe simulate`: many games between bots, and how each did."""

import argparse
import sys
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.table import Table

import twinscribe as ts
from twinscribe.cli.batches import (
    BOT_HELP,
    add_run_options,
    bot_named,
    imported,
    progress_bar,
    reporting_bots,
)
from twinscribe.cli.common import Commands, add_pack_option, chosen_pack, console

if TYPE_CHECKING:
    from twinscribe.bots import GameResult, Summary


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
    from twinscribe.bots.simulation.entrants import numbered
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
    from twinscribe.bots.simulation.entrants import accepts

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
