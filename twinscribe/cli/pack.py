"""`twinscribe pack`: start a pack, check it and measure its balance. `pages` draws it."""

import argparse
import re
import shlex
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

import twinscribe as ts
from twinscribe.base.messages import listed
from twinscribe.base.words import counted
from twinscribe.cli import pages
from twinscribe.cli.common import (
    Commands,
    add_pack_path,
    console,
    named_pack,
    plain_pack_warnings,
    print_mistakes,
    printable,
    write_text,
)
from twinscribe.cli.simulate import BOT_HELP, add_run_options
from twinscribe.content.arguments import parts_of
from twinscribe.engine.supplies import lacks
from twinscribe.packs.files import STANDARD_FOLDER
from twinscribe.packs.values import MAX_ID

_STARTER = Path(STANDARD_FOLDER).with_name("starter")
_LONGEST_TRIAL = 20_000  # Actions. A solo game of the standard pack takes a few hundred.


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "pack", help="start, check, draw, print or balance a pack of sheets and cards"
    )
    tools = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    starting = tools.add_parser("new", help="write a small pack that plays, with four sides to type over")
    starting.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")
    starting.set_defaults(run=new)

    exporting = tools.add_parser("export", help="write the standard pack's files, to copy from")
    exporting.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty folder")
    exporting.set_defaults(run=export)

    checking = tools.add_parser("check", help="list every mistake in a pack")
    add_pack_path(checking)
    checking.set_defaults(run=check)

    pages.register(tools)
    _register_balance(tools)


def _say(text: str) -> None:
    console().print(printable(text), soft_wrap=True)


def new(options: argparse.Namespace) -> None:
    folder: Path = options.folder
    letters = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode()
    name = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:MAX_ID].rstrip("-")
    _copy(_STARTER, folder, "my-box" if name in ("", "standard") else name)
    _say(f"Wrote a pack to {folder}, with a file for each sheet. Type your own sides over the examples.")
    _say(f"To see them as you type: twinscribe pack show {shlex.quote(str(folder))} --watch")


def export(options: argparse.Namespace) -> None:
    _copy(Path(STANDARD_FOLDER), folder := options.folder)
    _say(f"Wrote the standard pack to {folder}. Before you change it, give it an id of its own in pack.toml.")


def _copy(source: Path, folder: Path, name: str = "my-box") -> None:
    if folder.exists() and not folder.is_dir():
        raise FileExistsError(f"{folder} is a file: name a new or empty folder")
    if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty: name a new or empty folder")
    # pack.toml goes last, so that a copy that is cut short is not taken for a pack.
    for file in sorted(source.glob("*.toml"), key=lambda file: file.name == "pack.toml"):
        text = file.read_text(encoding="utf-8")
        write_text(folder / file.name, text.replace('id = "my-box"', f'id = "{name}"'))


def check(options: argparse.Namespace) -> int:
    try:
        with plain_pack_warnings() as warned:
            pack = named_pack(options)
    except ts.PackError as error:
        print_mistakes(error.problems)
        return 1
    lapses = _lapses(pack)
    for lapse in lapses:
        print(printable(f"Warning: {lapse}"), file=sys.stderr)
    warnings = len(warned) + len(lapses)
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
    verdict = f"loads, with {counted(warnings, 'warning')}" if warnings else "has no mistakes"
    _say(f"{pack.name} ({pack.id}) {verdict}. A game has {counted(len(pack.deck), 'round')}.")
    if pack is ts.standard_pack():
        _say("This is the pack that comes with twinscribe. To check your own, give its folder or its file.")
    _say(f"It has {listed(counted(len(deck), kind) for kind, deck in decks.items())}.")
    for line in _games(pack):
        _say(line)
    _say(f"Digest: {pack.digest}")
    if by_hand := [card.id for card in pack.cards if card.by_hand]:
        _say(f"Played by hand, on manual chance: {listed(by_hand)}.")
    for note in _notes(pack):
        _say(f"Note: {note}")
    return 0


def _games(pack: ts.Pack) -> Iterator[str]:
    """Which games can be dealt so far, and what the next larger one lacks."""
    if not lacks(pack, pack.max_players, unique=True, picking=True, seeded=True):
        yield f"It can deal every game for up to {counted(pack.max_players, 'player')}."
        return
    yield "The games that it can deal so far:"
    has_unique = any(not side.shared for side in pack.sides)
    for unique, picking in product((False, True)[: 1 + has_unique], (True, False)):
        short = partial(lacks, pack, unique=unique, picking=picking)
        most, manual = (
            sum(not short(players, seeded=seeded) for players in range(1, pack.max_players + 1))
            for seeded in (True, False)
        )
        line = f"  {'unique' if unique else 'shared'} sides, {'dealt' if picking else 'named'} factions: "
        line += f"up to {counted(most, 'player')}" if most else "none"
        line += f" ({manual} on manual chance)" if manual > most else ""
        if most < pack.max_players:
            line += f". A game for {most + 1} needs {listed(short(most + 1, seeded=True))}"
        yield f"{line}."


def _lapses(pack: ts.Pack) -> list[str]:
    """Play whole games with each faction, and warn of each card that goes past a limit of the game."""
    found: dict[str, str] = {}
    for faction in () if lacks(pack, 1, unique=False, picking=False, seeded=False) else pack.factions:
        # A card often runs away only if the player keeps taking the same option, so try each in its own game.
        parts = parts_of((faction, *pack.house_rules))
        widest = max(
            (len(each.options) for each in parts if isinstance(each, ts.Choose | ts.Pick)), default=1
        )
        for option in range(widest):
            for number, fact in _first_lapses(pack, faction, option):
                when = f"in round {number}" if number else "at setup"
                found.setdefault(
                    fact.source.id,
                    f"{fact.source.name} went past a limit {when} of a trial game, so some of its effects "
                    f"lapsed. Give its abilities a limit, or lower their counts ({fact.rule})",
                )
            if any(rule.id in found for rule in pack.house_rules):
                return list(found.values())  # Every other game would stop at the same card.
    return list(found.values())


def _first_lapses(pack: ts.Pack, faction: ts.Faction, option: int) -> list[tuple[int, ts.EffectsLapsed]]:
    """The round and the facts of the first action that reaches a limit, in a solo game that hoards."""
    random = Random(f"{faction.id} {option}")
    # Manual chance also deals the cards that are played by hand.
    state = ts.new_game(1, pack=pack, sheets="shared", factions=[faction.id], chance="manual")
    for asset in ("vote", "trade-good"):  # A head start, which a card that doubles them needs to run away.
        state = ts.reduce(state, ts.Grant(0, ts.Gain(asset)))
    for _ in range(_LONGEST_TRIAL):
        if state.is_over:
            break
        actions: Sequence[ts.Action] = ts.legal_actions(state, 0) or [a for a, _ in ts.chance_outcomes(state)]
        if isinstance(actions[0], ts.ChooseOption | ts.ChooseAsset):
            actions = [actions[option % len(actions)]]
        avoided = ts.Done | ts.Decline | ts.Vote | ts.SpendTradeGood
        eager = [action for action in actions if not isinstance(action, avoided)]
        after = ts.transition(state, random.choice(eager) if eager else ts.default_action(state, 0))
        state = after.state
        if lapsed := [(state.round, fact) for fact in after.facts if isinstance(fact, ts.EffectsLapsed)]:
            return lapsed
    return []


def _notes(pack: ts.Pack) -> Iterator[str]:
    """What is allowed, but may not be what the author meant."""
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


def _register_balance(commands: Commands) -> None:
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
    parser.add_argument(
        "--read", type=Path, metavar="FOLDER", help="print the report of any run's folder, without playing"
    )
    parser.add_argument("--no-plots", action="store_true", help="skip the plots")
    parser.set_defaults(run=balance)


def balance(options: argparse.Namespace) -> int:
    from twinscribe.cli.balance import Run, read  # Imported here, so that other commands start quickly.

    if options.read:
        read(options.read, named_pack(options))
        return 0
    return Run(options).complete()
