"""`twinscribe review`: the decisions that cost most in a saved game."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import twinscribe as ts
from twinscribe import bots
from twinscribe.base.messages import Message, message_for, say
from twinscribe.base.words import counted
from twinscribe.cli.common import (
    Commands,
    add_language_option,
    add_pack_option,
    chosen_pack,
    console,
    printable,
)
from twinscribe.cli.games import read_record, where_history_ends
from twinscribe.cli.simulate import bot_named, short_name
from twinscribe.text.people import who


def register(commands: Commands) -> None:
    parser = commands.add_parser("review", help="show the decisions that cost most in a saved game")
    parser.add_argument("record", type=Path, metavar="RECORD", help="a saved record, as from demo --save")
    parser.add_argument("--seat", metavar="SEAT", help="a seat from 0, or a player's name (default: all)")
    parser.add_argument(
        "--count", type=int, default=5, metavar="N", help="decisions for each seat (default: 5)"
    )
    parser.add_argument(
        "--bot",
        type=short_name,
        choices=("greedy", "search", "expert"),
        default="expert",
        help="the judge (default: expert)",
    )
    add_language_option(parser)
    add_pack_option(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    if options.count < 1:
        raise ts.BadValue(f"--count is 1 or more, not {options.count}")
    pack, bot, out = chosen_pack(options), bot_named(options.bot)(), console()
    record = read_record(options.record, pack)
    seats = range(len(record.state.players)) if options.seat is None else [_seat(record.state, options.seat)]

    def show(message: Message, indent: int = 0, style: str | None = None) -> None:
        words = printable(ts.describe(message, language=options.language, pack=pack))
        out.print("  " * indent + words, style=style, soft_wrap=True)

    if record.replays_from:
        show(where_history_ends(record, record.earlier()))
    for place, seat in enumerate(seats):
        if place:
            out.print()
        show(_heading(record.state, seat), style="bold")
        mistakes = bots.review(record, seat, bot=bot, count=options.count)
        if not mistakes:
            show(say("The bot sees no better move."), 1)
        for mistake in mistakes:
            for indent, message in _told(mistake):
                show(message, indent)


def _seat(state: ts.GameState, typed: str) -> int:
    """The seat with that number or, failing that, that name."""
    for names in (
        [str(player.seat) for player in state.players],
        ts.shown_names(state)[: len(state.players)],
    ):
        for seat, name in enumerate(names):
            if name.casefold() == typed.strip().casefold():
                return seat
    seats = ", ".join(f"{player.seat} ({ts.shown_names(state)[player.seat]})" for player in state.players)
    raise ts.UnknownName(f"There is no seat {typed[:60]!r}: the seats are {seats}")


def _heading(state: ts.GameState, seat: int) -> Message:
    name, points = who(state, seat), counted(ts.standing(state, seat).total, "vp")
    if state.is_over:
        return say("{name} scored {points}.", name=name, points=points)
    return say("{name} has {points} so far.", name=name, points=points)


def _told(mistake: bots.Mistake) -> Iterator[tuple[int, Message]]:
    """The lines for one mistake, each with how far it is indented."""
    played, better = mistake.played, mistake.better
    whole, tenths = divmod(round(mistake.cost * 10), 10)
    cost = say("{whole}.{tenths} VP", whole=whole, tenths=tenths)
    if not better.in_vp:
        yield 1, say("Round {round}:", round=mistake.round) if mistake.round else say("Setup:")
    elif mistake.round:
        yield 1, say("Round {round}, about {cost} lost:", round=mistake.round, cost=cost)
    else:
        yield 1, say("Setup, about {cost} lost:", cost=cost)
    for heading, advice, other in ((say("Played:"), played, better), (say("Better:"), better, played)):
        yield 2, heading
        for place, action in enumerate(advice.turn, 1):
            yield 3, say("Move {place}: {move}", place=place, move=action)
        yield from ((3, reason) for reason in _own_reasons(advice, other))


def _own_reasons(advice: bots.Advice, other: bots.Advice) -> list[Message]:
    """What sets one turn apart from the other, if anything does."""
    shared = {str(reason) for reason in other.reasons}
    own = [reason for reason in advice.reasons if str(reason) not in shared] or advice.reasons[:1]
    return [message_for(reason) for reason in own[:3]]
