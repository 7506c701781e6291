"""`twinscribe pack show` and `pack print`: the pages of a pack's sheets and cards."""

import argparse
import os
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NoReturn

import twinscribe as ts
from twinscribe.base.errors import unknown
from twinscribe.base.messages import say
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_path,
    console,
    named_pack,
    named_path,
    note,
    print_mistakes,
    printable,
    require_room_for_page,
    write_text,
)
from twinscribe.packs.files import find
from twinscribe.packs.loading import Proof, proofread

_PAUSE = 0.25  # Seconds between two looks at the files.


def register(tools: Commands) -> None:
    showing = tools.add_parser("show", help="draw every sheet and card on one page, to compare and to print")
    _add_page_options(showing, "the pack's id + .html")
    showing.add_argument(
        "--only", nargs="+", metavar="ID", help="draw just these sheets and cards, and the table's sheets"
    )
    showing.add_argument(
        "--watch",
        action="store_true",
        help="draw it again whenever a file is saved: the open page reloads itself",
    )
    showing.set_defaults(run=show)

    printing = tools.add_parser(
        "print", help="write the player aid and one player's sheets to print, and with --cards the cards"
    )
    _add_page_options(printing, "the pack's id + -set-N.html")
    printing.add_argument(
        "--set",
        type=int,
        default=1,
        metavar="N",
        help="which set, as pack show numbers them (default: 1, the shared sides)",
    )
    printing.add_argument("--sides", nargs="+", metavar="ID", help="these sides in place of the set's own")
    printing.add_argument(
        "--ai", choices=list(map(str, ts.Difficulty)), help="add the AI's tracks, for one or two players"
    )
    printing.add_argument(
        "--cards", action="store_true", help="add the cards, of which a table needs one copy"
    )
    printing.set_defaults(run=print_set)


def _add_page_options(parser: argparse.ArgumentParser, default: str) -> None:
    add_pack_path(parser)
    add_language_option(parser)
    parser.add_argument("--html", type=Path, metavar="FILE", help=f"the page (default: {default})")
    parser.add_argument("--force", action="store_true", help="replace a file that holds something else")


def show(options: argparse.Namespace) -> int:
    """The status is 1 if what was asked for has a slip."""
    path = named_path(options)
    if options.watch:
        _watch(path, options)
    proof = proofread(path)
    page, only = _page(proof, options)
    _write(options, _file_name(proof), page)
    return int(any(not only or slip.subject in only for slip in proof.slips))


def _page(proof: Proof, options: argparse.Namespace) -> tuple[str, frozenset[str]]:
    """The page, and the ids that `--only` names. This also prints the slips."""
    from twinscribe.svg.printing import pack_page  # Only here, so that other commands start quickly.

    if proof.slips:
        print_mistakes(proof.slips)
    known = [each.id for each in (*proof.pack.sides, *proof.pack.cards)]
    known += [slip.subject for slip in proof.slips if slip.subject]
    only = frozenset(_ids(options.only, "sheet or card", known))
    return pack_page(proof.pack, proof.slips, only, options.language), only


def _file_name(proof: Proof) -> str:
    """The pack's id names the page, unless the id is one of the slips."""
    return f"{'pack' if any(slip.is_under('id') for slip in proof.slips) else proof.pack.id or 'pack'}.html"


def _watch(path: str, options: argparse.Namespace) -> NoReturn:
    from twinscribe.svg.printing import STAMP_ENDING, mistakes_page, reloading

    find(path)  # A wrong path is refused now. Any other mistake may be mended while this watches.
    paths, target, seen = [path], options.html, None
    stamp: Path | None = None
    try:
        while True:
            # Taken before the files are read, so that a save in the meantime is not missed.
            if (files := _saved(paths)) == seen:
                time.sleep(_PAUSE)
                continue
            seen, name = files, "pack.html"
            try:
                proof = proofread(path)
                paths, name = proof.paths, _file_name(proof)
                seen = _saved(paths) | files
                page, _ = _page(proof, options)
                if stamp and not proof.slips:
                    note("No mistakes.")
            except (ts.PackError, ts.UnknownName) as error:
                print_mistakes(mistakes := getattr(error, "problems", [str(error)]))
                page = mistakes_page(path, mistakes, options.language)
            page, script = reloading(page)
            if stamp is None:
                _write(options, name, page)
                target = target or Path(name)
                stamp = target.with_name(target.name + STAMP_ENDING)
                note("Watching the pack's files. Stop with Ctrl+C.")
            else:
                write_text(target, page)
            write_text(stamp, script)
    finally:
        if stamp:
            stamp.unlink(missing_ok=True)


def _saved(packs: Iterable[str]) -> dict[str, tuple[int, int]]:
    """When each file of some packs was last saved, and its size."""
    files = {}
    for pack in packs:
        with suppress(ts.PackError, OSError):  # Some editors save by removing a file, and writing it anew.
            for file in chain(*find(pack)):
                status = os.stat(file)
                files[file] = status.st_mtime_ns, status.st_size
    return files


def print_set(options: argparse.Namespace) -> None:
    from twinscribe.reference.aid import aid
    from twinscribe.svg.printing import player_page, sets_of

    pack = named_pack(options)
    sets = sets_of(pack)
    if not 1 <= options.set <= len(sets):
        raise ts.BadValue(f"There is no set {options.set}: this pack has sets 1 to {len(sets)}")
    chosen = [pack.layout(name) for name in _ids(options.sides, "side", [side.id for side in pack.sides])]
    if len({side.kind for side in chosen}) < len(chosen):
        raise ts.BadValue("A set has one side of each sheet, and --sides names two of the same sheet")
    # A sheet that has fewer sides than the others keeps that of the first set.
    sides = {side.kind: side for side in (*sets[0], *sets[options.set - 1], *chosen)}
    ai = pack.ai_tracks(options.ai) if options.ai else None
    front = aid(pack, options.language)  # First, so that its two sides can share a page.
    page = player_page(pack, list(sides.values()), ai, options.language, with_cards=options.cards, aid=front)
    _write(options, f"{pack.id}-set-{options.set}.html", page)
    no_cards = say("It has no cards: add --cards to print them too. A table needs one copy.")
    no_ai = say("For one or two players, add --ai normal for the AI's tracks.")
    for hint in [no_cards] * (not options.cards) + [no_ai] * (not ai):
        console().print(ts.describe(hint, language=options.language), soft_wrap=True)


def _ids(typed: Iterable[str] | None, what: str, known: Sequence[str]) -> list[str]:
    """Ids as they are typed: in any letter case, and with or without their table, as in `relic.x`."""
    names = list(dict.fromkeys(name.lower().rpartition(".")[2] for name in typed or ()))
    for name in names:
        if name not in known:
            raise ts.UnknownName(unknown(what, name, known))
    return names


def _write(options: argparse.Namespace, default: str, page: str) -> None:
    path = options.html or Path(default)
    require_room_for_page(path, force=options.force)
    write_text(path, page)
    wrote = say("Wrote {path}. Open it in a browser to look at it or to print it.", path=printable(str(path)))
    console().print(ts.describe(wrote, language=options.language), soft_wrap=True)
