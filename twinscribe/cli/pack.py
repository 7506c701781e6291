"""`twinscribe pack`: start a pack, check it and draw it."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import twinscribe as ts
from twinscribe.base.phrases import counted, listed
from twinscribe.cli import balance, pack_page
from twinscribe.cli.common import Commands, add_pack_path, console, named_pack, printable, write_text
from twinscribe.cli.pack_warnings import plain_pack_warnings


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "pack", help="start, check, draw, print or balance a pack of sheets and cards"
    )
    tools = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    exporting = tools.add_parser("export", help="write the standard pack's files, to start from")
    exporting.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")
    exporting.set_defaults(run=export)

    checking = tools.add_parser("check", help="list every mistake in a pack")
    add_pack_path(checking)
    checking.set_defaults(run=check)

    pack_page.register(tools)
    balance.register(tools)


def _say(text: str) -> None:
    console().print(printable(text), soft_wrap=True)


def export(options: argparse.Namespace) -> None:
    from twinscribe.packs.files import STANDARD_FOLDER

    folder: Path = options.folder
    if folder.exists() and not folder.is_dir():
        raise FileExistsError(f"{folder} is a file: name a new or empty folder")
    if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty: name a new or empty folder")
    standard = Path(STANDARD_FOLDER)
    # pack.toml goes last, so that an export that is cut short is not taken for a pack.
    for file in sorted(standard.rglob("*.toml"), key=lambda file: file.name == "pack.toml"):
        write_text(folder / file.relative_to(standard), file.read_text(encoding="utf-8"))
    _say(f"Wrote the standard pack to {folder}. Before you change it, give it an id of its own in pack.toml.")


def check(options: argparse.Namespace) -> int:
    try:
        with plain_pack_warnings() as warned:
            pack = named_pack(options)
        _start_with_each_faction(pack)
    except ts.PackError as error:
        # Each line starts with its file and line, which editors and terminals can jump to.
        print(*error.problems, f"{counted(len(error.problems), 'mistake')}.", sep="\n", file=sys.stderr)
        return 1
    decks = {
        "side": pack.sides,
        "technology": pack.technologies,
        "faction": pack.factions,
        "relic": pack.relics,
        "agenda": pack.agendas,
        "objective": pack.objectives,
        "event": pack.events,
        **({"house rule": pack.house_rules} if pack.house_rules else {}),
    }
    table = f"{counted(len(pack.deck), 'round')} for up to {counted(pack.max_players, 'player')}"
    verdict = f"loads, with {counted(len(warned), 'warning')}" if warned else "has no mistakes"
    _say(f"{pack.name} ({pack.id}) {verdict}. It plays {table}.")
    if pack is ts.standard_pack():
        _say("This is the pack that comes with twinscribe. To check your own, give its folder or its file.")
    _say(f"It has {listed(counted(len(deck), kind) for kind, deck in decks.items())}.")
    _say(f"Digest: {pack.digest}")
    if by_hand := [card.id for card in pack.cards if card.by_hand]:
        _say(f"Played by hand, on manual chance: {listed(by_hand)}.")
    for note in _notes(pack):
        _say(f"Note: {note}")
    return 0


def _start_with_each_faction(pack: ts.Pack) -> None:
    """Raise a `PackError` for each faction whose setup does more work than a game allows."""
    problems: list[str] = []
    for faction in pack.factions:
        try:
            # Manual chance also takes the cards that are played by hand. Setup follows the deal.
            state = ts.new_game(1, pack=pack, sheets="shared", factions=[faction.id], chance="manual")
            while state.round == 0 and state.next_draw:
                state = ts.reduce(state, ts.chance_outcomes(state)[0][0])
        except ts.PackError as error:
            problems += error.problems
    if problems:
        raise ts.PackError(*dict.fromkeys(problems))


def _notes(pack: ts.Pack) -> Iterator[str]:
    """What is allowed, but may not be what the author meant."""
    try:
        ts.new_game(pack.max_players, pack=pack, seed=0)
    except ts.SetupError as error:
        yield f"a seeded game at a full table cannot start. {error}"
    if pack.id == "standard" and pack != ts.standard_pack():
        yield "this differs from the standard pack, so give it an id of its own."
    printed = {technology.id for side in pack.sides for technology in side.technologies}
    if unused := [technology.id for technology in pack.technologies if technology.id not in printed]:
        yield f"no side has {listed(unused, 'or')}. A side names its two with `technologies`."
    councils = {event.stage for event in pack.events if isinstance(event, ts.CouncilEvent)}
    for agenda in pack.agendas:
        if agenda.stage not in councils:
            yield f"{agenda.id} is never drawn, since stage {agenda.stage} has no Council."
    for stage, colour in dict.fromkeys(pack.deck):
        pile = [event for event in pack.events if (event.stage, event.colour) == (stage, colour)]
        at_risk = [event.id for event in pile if not isinstance(event, ts.StrategyEvent)]
        if at_risk and len(pile) > (rounds := pack.deck.count((stage, colour))):
            spare = f"stage {stage} has {len(pile)} {colour} events for {counted(rounds, 'round')}"
            yield f"{spare}, so a game may leave out {listed(at_risk, 'or')}."
