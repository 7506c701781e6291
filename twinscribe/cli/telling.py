"""Telling a game in the terminal: every move, or only its story."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.table import Table

import twinscribe as ts
from twinscribe.base.messages import Message, joined, listed, say, say_as
from twinscribe.base.people import person
from twinscribe.base.words import counted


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
    table = Table("#", player, box=None, pad_edge=False, collapse_padding=True)
    for heading in numbered:
        table.add_column(heading, justify="right", no_wrap=True)
    names = ts.shown_names(game, language=language)
    for standing in ts.standings(game):
        numbers = (*standing.subtotals.values(), standing.total, standing.votes)
        style = "bold" if standing.is_winner else None
        table.add_row(str(standing.rank), names[standing.seat], *map(str, numbers), style=style)
    return table
