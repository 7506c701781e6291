"""The loop that both programs run: show the game, read a line, play it and save."""

import argparse
import io
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import twinscribe as ts
from twinscribe import display

from . import panels
from .menu import Actions, Menu
from .saving import SaveError, SaveFile
from .text import Mistake, printable, say
from .words import Words

T = TypeVar("T")

MOST_PREVIEWED = 4

HELP = """\
To move, type one of these. Commas join the moves of a step: c4, claim c5, done
  3                    a number from the menu; 3 r also says how to pay
  destroy C4 material  a move's code
  des c4               enough of a code to tell it from the others
  C1 D1                some nodes for a unit to cover
  (Enter)              the only move that there is
To look:
  show [SHEET] [NAME]  one sheet or all four      look   the screen again
  cards [NAME]         assets and cards           score  the standings
  table                objectives, strengths, AI  log    the last two rounds
  rule WORD            a rule, by word or id
  try MOVES            what they would do, without making them
The game is saved after every move, so quit or Ctrl-C loses nothing."""


class Session(ABC):
    """A game being played at the prompt, by one seat at a time."""

    help = HELP

    def __init__(self, record: ts.Record, file: SaveFile, language: str) -> None:
        self.record, self.file, self.seat = record, file, 0
        self.words = Words(record.states()[0], language)  # An undo may lead to other objectives.
        self.narrowed: Actions = ()  # What the last line could have meant, if that was several actions.

    @abstractmethod
    def known(self) -> panels.Game:
        """The game as whoever is at the keyboard may see it."""

    @abstractmethod
    def facts(self) -> Sequence[ts.Fact]:
        """All that they may know has happened."""

    @abstractmethod
    def news(self) -> Sequence[ts.Fact]:
        """What has happened since this was last asked."""

    @abstractmethod
    def undo(self) -> None:
        """Take something back."""

    def run(self) -> None:
        say(*self.screen())
        while True:
            record, seat, narrowed = before = self.record, self.seat, self.narrowed
            try:
                self.obey(ask(self.prompt(), self.help))
            except (Mistake, ts.TwinscribeError) as error:
                self.record, self.seat, self.narrowed = before
                say(f"! {self.words(error) if isinstance(error, ts.IllegalAction | ts.UndoError) else error}")
            if self.record is not record:
                self.file.save(self.record)
            if self.record is not record or self.seat != seat:
                say(*self.screen())
            if self.narrowed and self.narrowed is not narrowed:
                say(*Menu(self.view(), self.words, self.narrowed).lines(), "Which? (look goes back)")

    def prompt(self) -> str:
        return "> "

    def view(self) -> ts.View:
        return ts.view(self.record.state, self.seat)

    def obey(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        if word == "undo" and not rest:
            self.undo()
            self.narrowed = ()
        elif (lines := self.look_up(word, rest.strip())) is not None:
            say(*lines)
        else:
            self.move(line)

    def move(self, line: str) -> None:
        """Play a line whole. If it could mean several moves, keep those to ask which."""
        turns = self.turns(line)
        self.narrowed = [turn[0] for turn in turns] if len(turns) > 1 else ()
        if not self.narrowed:
            self.play(*turns[0])

    def turns(self, line: str) -> list[Actions]:
        """What a line could mean. Each of its moves is read in the view that those before it lead to."""
        moves, turn = moves_of(line), list[ts.PlayerAction]()
        for move in moves:
            staged = ts.preview(self.view(), *turn).view
            meant = Menu(staged, self.words, () if turn else self.narrowed).read(move)
            if len(meant) > 1:
                if len(moves) > 1:
                    raise say_more(meant)
                return [[action] for action in meant]
            turn += meant
        return [turn]

    def preview(self, text: str) -> Iterator[str]:
        """What some moves would do. If the text could mean several, what each of the first few would."""
        turns = self.turns(text)
        for turn in turns[:MOST_PREVIEWED]:
            result = ts.preview(self.view(), *turn)
            yield f"{', '.join(action.code for action in turn)} would give {result.points:+} VP:"
            yield from panels.story(result.facts, self.words)
        if len(turns) > MOST_PREVIEWED:
            yield f"That could mean {len(turns) - MOST_PREVIEWED} more moves: say more to see them."

    def play(self, *actions: ts.Action) -> None:
        self.record = self.record.play(*actions)

    def look_up(self, word: str, rest: str) -> Iterable[str] | None:
        game = self.known()
        match word:
            case "look":
                self.narrowed = ()
                return self.screen()
            case "try" if self.record.state.to_act:
                return self.preview(rest)
            case "show":
                return self.sheets(rest)
            case "cards":
                return panels.cards(game.players[self.seat_named(rest) if rest else self.seat], self.words)
            case "table" | "objectives":
                return panels.table(game, self.words)
            case "score":
                return panels.score(game, self.words)
            case "rule" | "rules":
                return panels.rules(rest, self.words)
            case "log":
                return panels.story(last_rounds(self.facts(), 2), self.words)
        return None

    def seat_named(self, text: str) -> int:
        return pick(text, {p.seat: [self.words.names[p.seat]] for p in self.record.state.players}, "player")

    def sheets(self, text: str) -> Iterator[str]:
        first, _, rest = text.partition(" ")
        kinds = [kind for kind in ts.SheetKind if first and kind.startswith(first)]
        name = rest if kinds else text
        seat = self.seat_named(name) if name else self.seat
        game = self.known()
        view = game if isinstance(game, ts.View) else ts.view(game, seat)
        for kind in kinds or ts.SheetKind:
            yield from ("", display.sheet_text(view, seat, kind, language=self.words.language))

    def screen(self) -> Iterator[str]:
        """The sheet to mark, then the news, so that what is newest is nearest the prompt."""
        view = self.view()
        if view.legal_actions and (kind := ts.sheet_to_mark(view)):
            yield from self.sheets(kind)
        yield from ("", *panels.story(self.news(), self.words), "")
        if view.is_over:
            yield from panels.score(view, self.words)
            yield "You can still look round, or quit. For a new game, name another file with --save."
        elif view.legal_actions:
            yield from panels.status(self.known(), view.me, self.words)
            yield from _briefing(view, self.words)
            yield from Menu(view, self.words).lines()


def _briefing(view: ts.View, words: Words) -> Iterator[str]:
    """What a player needs for the decision in hand."""
    shown = display.view(view, language=words.language)
    if view.me.owed:
        yield shown["prompt"]
    elif view.step is ts.Step.SHEET:
        yield from panels.overview(view.me)
    elif view.step is ts.Step.BALLOT and view.agenda:
        yield words.card(view.agenda)
    yield from (f"{offer['label']}: {offer['text']}" for offer in shown["actions"] if offer["text"])


def moves_of(line: str) -> list[str]:
    moves = [move for move in re.split("[,;]", line) if move.strip()] or [""]
    if any(move.split()[0].isdecimal() for move in moves[1:]):
        raise Mistake("The menu changes with each move, so only the first of a line can be a number.")
    return moves


def say_more(meant: Actions) -> Mistake:
    return Mistake(f"That could be {meant[0].code} or {meant[1].code}: say more.")


def last_rounds(facts: Sequence[ts.Fact], count: int) -> Sequence[ts.Fact]:
    starts = [0, *(place for place, fact in enumerate(facts) if isinstance(fact, ts.EventRevealed))]
    return facts[starts[-count:][0] :]


def ask(prompt: str, help_text: str) -> str:
    """A typed line. Every prompt answers help, and quitting is the same as the end of input."""
    while True:
        line = " ".join(input(printable(prompt)).split())
        if line.lower() in ("quit", "exit"):
            raise EOFError
        if line.lower().rpartition(":")[2].split()[:1] not in (["help"], ["?"]):
            return line
        say(help_text)


def pick(text: str, options: Mapping[T, Sequence[str]], what: str) -> T:
    """One option, by one of its names, by its number from 1, or by the start of a name."""

    def plain(name: str) -> str:
        return " ".join(name.casefold().replace("-", " ").split())

    wanted = plain(text)
    found = (
        [option for option, names in options.items() if wanted in map(plain, names)]
        or [option for number, option in enumerate(options, 1) if wanted == str(number)]
        or [option for option, names in options.items() if any(plain(n).startswith(wanted) for n in names)]
    )
    if len(found) == 1:
        return found[0]
    names = ", ".join(options[option][0] for option in found or options)
    cause = f"Which {what}?" if found else f"There is no {what} {text[:40]!r} to choose."
    raise Mistake(f"{cause} Type one of: {names}")


def parser_for(program: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"python -m examples.{program}", description=description)
    parser.add_argument(
        "--save",
        type=Path,
        default=f"{program}.json",
        metavar="FILE",
        help="where the game is kept, and resumed from if it is there (default: %(default)s)",
    )
    parser.add_argument(
        "--pack", type=Path, metavar="PATH", help="a pack's folder or file (default: the standard pack)"
    )
    parser.add_argument(
        "--difficulty",
        choices=list(map(str, ts.Difficulty)),
        default="normal",
        help="of the AI, which joins one or two players (default: %(default)s)",
    )
    parser.add_argument(
        "--language",
        choices=ts.languages(),
        default="en",
        help="of the story, cards, rules and refusals; prompts stay English (default: %(default)s)",
    )
    return parser


def launch(
    options: argparse.Namespace,
    start: Callable[[argparse.Namespace, ts.Pack], ts.Record],
    session: Callable[[ts.Record, SaveFile, str], Session],
    *,
    seeded: bool,
) -> None:
    """Resume the saved game or start a new one, and play until the player leaves."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives the prompt editing and history.
    file, record = SaveFile(options.save), None
    try:
        with suppress(KeyboardInterrupt, EOFError):
            pack = ts.load_pack(options.pack) if options.pack else ts.standard_pack()
            if record := file.load(pack, seeded=seeded):
                say(f"Resuming {file.path}, as it was set up. For a new game, name another file with --save.")
            else:
                record = start(options, pack)
                file.save(record)
            say("Type help at any time.")
            session(record, file, options.language).run()
        say("", f"The game is saved in {file.path}." if record else "No game was started.")
    except ts.CannotDeal as error:
        sys.exit(printable(error.for_command(vars(options))))
    except (SaveError, ts.TwinscribeError) as error:
        sys.exit(printable(str(error)))
