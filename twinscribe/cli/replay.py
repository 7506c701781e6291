"""`twinscribe replay`: tell a saved game, or write a page that steps through it."""

import argparse
from pathlib import Path

import twinscribe as ts
from twinscribe.base.messages import Message, say, say_count
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_option,
    chosen_pack,
    console,
    printable,
    write_text,
)
from twinscribe.cli.telling import every_move, score_table, tell
from twinscribe.saves.text import MAX_BYTES

_OUR_PAGE = b'<meta name="generator" content="twinscribe">'


def register(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="tell a saved game, or write a page that steps through it")
    parser.add_argument("record", type=Path, metavar="RECORD", help="a saved record, as from demo --save")
    add_language_option(parser)
    add_page_options(parser)
    add_pack_option(parser)
    parser.set_defaults(run=run)


def add_page_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write one page that steps through the game"
    )
    parser.add_argument("--force", action="store_true", help="replace a file that holds something else")


def run(options: argparse.Namespace) -> None:
    require_apart(options.html, options.record)
    record, language = read_record(options.record, chosen_pack(options)), options.language
    if record.replays_from:
        console(stderr=True).print(ts.describe(skipped_actions(record), language=language), soft_wrap=True)
    if options.html:
        require_room_for_page(options.html, force=options.force)
        write_page(options.html, record, language)
        return
    out = console()
    tell(out, every_move(record), language, record.state.pack)
    if not record.state.is_over:
        heading = say("The game is not over. The score in round {round}:", round=record.state.round)
        out.print(f"\n{ts.describe(heading, language=language)}")
    out.print(score_table(ts.view(record.state, None), language))


def skipped_actions(record: ts.Record) -> Message:
    return say_count(
        "Its first action no longer replays, so it starts after that.",
        "Its first {count} actions no longer replay, so it starts after them.",
        record.replays_from,
    )


def read_record(path: Path, pack: ts.Pack) -> ts.Record:
    with path.open("rb") as file:
        text = file.read(MAX_BYTES + 1)  # Enough for the decoder to refuse a file that is too large.
    try:
        return ts.from_json(text, ts.Record, pack=pack)
    except ts.DecodeError as error:
        hint = ". Name its pack with --pack" if str(error).startswith("$.pack.id") else ""
        raise ts.DecodeError(f"{path}: {error}{hint}") from None


def require_apart(page: Path | None, record: Path | None) -> None:
    if page and record and page.resolve() == record.resolve():
        raise ts.BadValue(f"{page} cannot hold both the record and the page")


def require_room_for_page(path: Path, *, force: bool) -> None:
    """An earlier page can be made again, so it alone is replaced without being asked."""
    if force or not path.is_file():
        return
    with path.open("rb") as file:
        start = file.read(200)
    if start and _OUR_PAGE not in start:
        raise FileExistsError(f"{path} is not a page that twinscribe wrote: add --force to replace it")


def write_page(path: Path, record: ts.Record, language: str) -> None:
    from twinscribe import svg  # Only this needs the pictures, so other commands start quickly.

    write_text(path, svg.replay_page(record, language=language))
    wrote = say("Wrote {path}.", path=printable(str(path)))
    console(stderr=True).print(ts.describe(wrote, language=language), soft_wrap=True)
