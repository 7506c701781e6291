"""`twinscribe demo`: a whole game between bots."""

import argparse
import random
from pathlib import Path

import twinscribe as ts
from twinscribe.base.messages import say
from twinscribe.bots import GreedyBot, play_out
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_option,
    chosen_pack,
    console,
    write_text,
)
from twinscribe.cli.replay import add_page_options, require_apart, require_room_for_page, write_page
from twinscribe.cli.telling import every_move, score_table, story, tell


def register(commands: Commands) -> None:
    parser = commands.add_parser("demo", help="play a whole game between bots, and tell it")
    parser.add_argument("--players", type=int, default=3, metavar="N", help="1 to 8 (default: 3)")
    parser.add_argument("--seed", type=int, help="the same seed gives the same game (default: a new one)")
    parser.add_argument(
        "--difficulty", choices=list(map(str, ts.Difficulty)), default="normal", help="of the AI"
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the game's record, for replay")
    parser.add_argument("--verbose", action="store_true", help="tell every move, not just the story")
    add_language_option(parser)
    add_page_options(parser)
    add_pack_option(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    require_apart(options.html, options.save)
    if options.html:
        require_room_for_page(options.html, force=options.force)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    pack = chosen_pack(options)
    record = ts.Record.start(options.players, seed=seed, pack=pack, difficulty=options.difficulty)
    record = play_out(record, [GreedyBot(seed)] * options.players)
    # The files come first, so that they are there even if the reader of the story stops early.
    if options.save:
        _save(options.save, ts.to_json(record), force=options.force)
    if options.html:
        write_page(options.html, record, options.language)
    out = console()
    tell(out, every_move(record) if options.verbose else story(record), options.language, pack)
    out.print(score_table(record.state, options.language))
    out.print(ts.describe(say("Seed {seed}.", seed=seed), language=options.language))


def _save(path: Path, text: str, *, force: bool) -> None:
    if not force and path.is_file() and path.read_text("utf-8", errors="replace") not in ("", text):
        raise FileExistsError(f"{path} exists and holds something else: add --force to replace it")
    write_text(path, text)
