"""`twinscribe pack show` and `twinscribe pack print`: pages of a pack's sheets and cards."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

import twinscribe as ts
from twinscribe.base.errors import unknown
from twinscribe.base.messages import say
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_path,
    console,
    named_pack,
    printable,
    write_text,
)
from twinscribe.cli.replay import require_room_for_page


def register(tools: Commands) -> None:
    showing = tools.add_parser("show", help="draw every sheet and card on one page, to compare and to print")
    _add_page_options(showing, "the pack's id + .html")
    showing.add_argument(
        "--only", nargs="+", metavar="ID", help="draw just these sheets and cards, and the table's sheets"
    )
    showing.set_defaults(run=show)

    printing = tools.add_parser(
        "print", help="write one player's set of sheets, to print and play with a pen"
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


def show(options: argparse.Namespace) -> None:
    from twinscribe.svg.printing import pack_page  # Only here, so that other commands start quickly.

    pack = named_pack(options)
    only = _ids(options.only, "sheet or card", [each.id for each in (*pack.sides, *pack.cards)])
    _write(options, f"{pack.id}.html", pack_page(pack, frozenset(only), options.language))


def print_set(options: argparse.Namespace) -> None:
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
    page = player_page(pack, list(sides.values()), ai, options.language, with_cards=options.cards)
    _write(options, f"{pack.id}-set-{options.set}.html", page)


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
