"""`twinscribe pack`: start a pack, check it, draw it, print it and measure its balance."""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

import twinscribe as ts
from twinscribe.base.errors import unknown
from twinscribe.base.messages import listed, say
from twinscribe.base.words import counted
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_path,
    console,
    named_pack,
    plain_pack_warnings,
    printable,
    require_room_for_page,
    write_text,
)
from twinscribe.cli.simulate import BOT_HELP, add_run_options
from twinscribe.content.arguments import parts_of

_LONGEST_TRIAL = 20_000  # Actions. A solo game of the standard pack takes a few hundred.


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

    _register_pages(tools)
    _register_balance(tools)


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
    except ts.PackError as error:
        # Each line starts with its file and line, which editors and terminals can jump to.
        print(*error.problems, f"{counted(len(error.problems), 'mistake')}.", sep="\n", file=sys.stderr)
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
    table = f"{counted(len(pack.deck), 'round')} for up to {counted(pack.max_players, 'player')}"
    verdict = f"loads, with {counted(warnings, 'warning')}" if warnings else "has no mistakes"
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


def _lapses(pack: ts.Pack) -> list[str]:
    """Play whole games with each faction, and warn of each card that goes past a limit of the game."""
    found: dict[str, str] = {}
    for faction in pack.factions:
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


def _register_pages(tools: Commands) -> None:
    showing = tools.add_parser("show", help="draw every sheet and card on one page, to compare and to print")
    _add_page_options(showing, "the pack's id + .html")
    showing.add_argument(
        "--only", nargs="+", metavar="ID", help="draw just these sheets and cards, and the table's sheets"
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


def show(options: argparse.Namespace) -> None:
    from twinscribe.svg.printing import pack_page  # Only here, so that other commands start quickly.

    pack = named_pack(options)
    only = _ids(options.only, "sheet or card", [each.id for each in (*pack.sides, *pack.cards)])
    _write(options, f"{pack.id}.html", pack_page(pack, frozenset(only), options.language))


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
        _say(ts.describe(hint, language=options.language))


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
