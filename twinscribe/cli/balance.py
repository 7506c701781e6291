"""`twinscribe pack balance`: how fair a pack is, by simulation."""

import argparse
from pathlib import Path

from twinscribe.cli.batches import BOT_HELP, add_run_options
from twinscribe.cli.common import Commands, add_pack_path


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "balance",
        help="measure a pack's balance with bots",
        description="Play bot games, and check scores, factions, layouts, objectives and solo wins against "
        "their bands. Finished games are kept: the same command resumes, and a higher --games adds to them.",
    )
    add_pack_path(parser)
    parser.add_argument("--bot", default="greedy", help=f"{BOT_HELP} (default: greedy)")
    parser.add_argument(
        "--games",
        type=int,
        default=800,
        metavar="N",
        help="four-player games; one-sheet and solo games add about a third to the time (default: 800)",
    )
    add_run_options(parser)
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FOLDER",
        help="for the games, balance.md and the plots (default: a name made from the settings)",
    )
    parser.add_argument("--minutes", type=float, metavar="M", help="stop after this long, and report")
    parser.add_argument("--no-play", action="store_true", help="only report the games so far, even mid-run")
    parser.add_argument("--no-plots", action="store_true", help="skip the plots")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from twinscribe.cli.balancing import Run  # Imported here, so that other commands start without it.

    return Run(options).complete()
