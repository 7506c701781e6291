"""`twinscribe demo` and `twinscribe replay`: tell a game in the terminal, or write a page of it."""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.table import Table

import twinscribe as ts
from twinscribe.base.messages import Message, joined, listed, say, say_as
from twinscribe.base.words import counted
from twinscribe.bots import GreedyBot, play_out
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_option,
    chosen_pack,
    console,
    printable,
    require_room_for_page,
    table_of_names,
    write_text,
)
from twinscribe.saves.text import MAX_BYTES
from twinscribe.text.people import person

Saved = TypeVar("Saved", ts.GameState, ts.Record)


def register_demo(commands: Commands) -> None:
    parser = commands.add_parser("demo", help="play a whole game between bots, and tell it")
    parser.add_argument(
        "--players", type=int, metavar="N", help="1 to 8 (default: 3, or one for each of --factions)"
    )
    parser.add_argument("--seed", type=int, help="the same seed gives the same game (default: a new one)")
    parser.add_argument(
        "--difficulty", choices=list(map(str, ts.Difficulty)), default="normal", help="of the AI"
    )
    parser.add_argument("--sheets", choices=["unique", "shared"], default="unique", help="the sides to play")
    parser.add_argument("--factions", nargs="+", metavar="ID", help="one for each seat, in place of the pick")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the game's record, for replay")
    parser.add_argument("--verbose", action="store_true", help="tell every move, not just the story")
    add_language_option(parser)
    add_page_options(parser)
    add_pack_option(parser)
    parser.set_defaults(run=demo)


def demo(options: argparse.Namespace) -> None:
    require_apart(options.html, options.save)
    if options.html:
        require_room_for_page(options.html, force=options.force)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    pack = chosen_pack(options)
    players = len(options.factions or range(3)) if options.players is None else options.players
    record = ts.Record.start(
        players,
        seed=seed,
        pack=pack,
        sheets=options.sheets,
        factions=options.factions,
        difficulty=options.difficulty,
    )
    record = play_out(record, [GreedyBot(seed)] * players)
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
    write_text(path, text, private=True)  # A record holds the seed, and with it every secret.


def register_replay(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="tell a saved game, or write a page that steps through it")
    parser.add_argument("record", type=Path, metavar="RECORD", help="a saved record, as from demo --save")
    add_language_option(parser)
    add_page_options(parser)
    add_pack_option(parser)
    parser.set_defaults(run=replay)


def add_page_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--html", type=Path, metavar="FILE", help="write one page that steps through the game"
    )
    parser.add_argument("--force", action="store_true", help="replace a file that holds something else")


def replay(options: argparse.Namespace) -> None:
    require_apart(options.html, options.record)
    record, language = read_record(options.record, chosen_pack(options)), options.language
    out, earlier = console(), record.earlier()
    if earlier and not options.html:
        tell(out, every_move(earlier), language, record.state.pack)
    if record.replays_from:
        gap = ts.describe(where_history_ends(record, earlier), language=language)
        console(stderr=bool(options.html)).print(gap, soft_wrap=True)
    if options.html:
        require_room_for_page(options.html, force=options.force)
        write_page(options.html, record, language)
        return
    tell(out, every_move(record), language, record.state.pack)
    if not record.state.is_over:
        heading = say("The game is not over. The score in round {round}:", round=record.state.round)
        out.print(f"\n{ts.describe(heading, language=language)}")
    out.print(score_table(ts.view(record.state, None), language))


def where_history_ends(record: ts.Record, earlier: ts.Record | None) -> Message:
    return say(
        "The history replays up to action {played} of {saved}, in round {round}, "
        "and does not lead to the saved position. The game goes on from the saved position.",
        played=len(earlier.actions) if earlier else 0,
        saved=record.replays_from,
        round=earlier.state.round if earlier else 0,
    )


def read_state(path: Path, pack: ts.Pack) -> ts.GameState:
    """A saved state, or the last state of a saved record."""
    try:
        return _read_save(path, ts.GameState, pack)
    except ts.DecodeError as error:
        if not str(error).startswith(f"{path}: $.kind"):
            raise
    return read_record(path, pack).state


def read_record(path: Path, pack: ts.Pack) -> ts.Record:
    return _read_save(path, ts.Record, pack)


def _read_save(path: Path, kind: type[Saved], pack: ts.Pack) -> Saved:
    with path.open("rb") as file:
        text = file.read(MAX_BYTES + 1)  # Enough for the decoder to refuse a file that is too large.
    try:
        return ts.from_json(text, kind, pack=pack)
    except ts.DecodeError as error:
        hint = ". Name its pack with --pack" if str(error).startswith("$.pack.id") else ""
        raise ts.DecodeError(f"{path}: {error}{hint}") from None


def require_apart(page: Path | None, record: Path | None) -> None:
    if page and record and page.resolve() == record.resolve():
        raise ts.BadValue(f"{page} cannot hold both the record and the page")


def write_page(path: Path, record: ts.Record, language: str) -> None:
    from twinscribe import svg  # Only this needs the pictures, so other commands start quickly.

    write_text(path, svg.replay_page(record, language=language))
    wrote = say("Wrote {path}.", path=printable(str(path)))
    console(stderr=True).print(ts.describe(wrote, language=language), soft_wrap=True)


def tell(out: Console, lines: Iterable[ts.Fact | Message], language: str, pack: ts.Pack) -> None:
    """Print facts round by round."""
    for line in lines:
        words = ts.describe(line, language=language, pack=pack)
        if isinstance(line, ts.EventRevealed | ts.GameEnded):
            out.print(f"\n{words}", style="bold", soft_wrap=True)
        elif isinstance(line, ts.GameStarted):
            out.print(words, style="bold", soft_wrap=True)
        else:
            out.print(f"  {words}", soft_wrap=True)
        if isinstance(line, ts.EventRevealed) and isinstance(card := pack.card(line.event), ts.SpecialEvent):
            # Its name alone does not say what happens.
            out.print(f"  {ts.describe(card, language=language, pack=pack)}", soft_wrap=True)


def every_move(record: ts.Record) -> Iterator[ts.Fact]:
    """All that a spectator learns, without the bookkeeping."""
    return (fact for fact in record.facts(None) if fact.importance != "detail")


def story(record: ts.Record) -> Iterator[ts.Fact | Message]:
    """A whole game's headlines, with each player's sheet, what Production gave and the score after wars."""
    names = [person(name) for name in ts.shown_names(record.state)[: len(record.state.players)]]
    totals: Counter[int] = Counter()
    for facts in _rounds(record.facts(None)):
        points = _points(facts)
        totals.update(points)
        for fact in facts:
            if fact.importance == "headline":
                yield fact
            elif isinstance(fact, ts.SheetChosen):
                yield _round_of(fact, points[fact.seat])
        if goods := [fact for fact in facts if _is_production(fact)]:
            yield joined(goods)
        is_war = any(isinstance(fact, ts.WarResolved) for fact in facts)
        if is_war and not isinstance(facts[-1], ts.GameEnded):
            scores = (
                say("{name} has {points}", name=name, points=counted(totals[seat], ts.Asset.VP))
                for seat, name in enumerate(names)
            )
            yield say("So far, {scores}.", scores=listed(scores))


def _rounds(facts: Iterable[ts.Fact]) -> list[list[ts.Fact]]:
    """The facts of setup, and then those of each round."""
    rounds: list[list[ts.Fact]] = [[]]
    for fact in facts:
        if isinstance(fact, ts.EventRevealed):
            rounds.append([])
        rounds[-1].append(fact)
    return rounds


def _points(facts: Iterable[ts.Fact]) -> Counter[int]:
    """The VP that the facts give each seat."""
    points: Counter[int] = Counter()
    for fact in facts:
        if isinstance(fact, ts.AssetClaimed) and fact.asset is ts.Asset.VP:
            points[fact.seat] += fact.count
    return points


def _is_production(fact: ts.Fact) -> bool:
    return isinstance(fact, ts.AssetClaimed) and (fact.source.kind, fact.source.id) == ("event", "production")


def _round_of(choice: ts.SheetChosen, points: int) -> ts.Fact | Message:
    if points <= 0:
        return choice
    name, scored = person(choice.name), counted(points, ts.Asset.VP)
    return say("{name} chooses {sheet}, and scores {points}.", name=name, sheet=choice.sheet, points=scored)


def score_table(game: ts.GameState | ts.View, language: str = "en") -> Table:
    """Each player's rank, subtotals, total and votes."""
    headings = (
        say_as("heading", "Player"),
        *ts.SheetKind,
        say_as("heading", "Total"),
        say_as("heading", "Votes"),
    )
    player, *numbered = (ts.describe(heading, language=language) for heading in headings)
    names = ts.shown_names(game, language=language)[: len(game.players)]
    table = table_of_names(["#"], player, names, numbered)
    for standing in ts.standings(game):
        numbers = (*standing.subtotals.values(), standing.total, standing.votes)
        style = "bold" if standing.is_winner else None
        table.add_row(str(standing.rank), names[standing.seat], *map(str, numbers), style=style)
    return table
