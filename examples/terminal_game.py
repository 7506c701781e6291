"""Play in the terminal, alone against the AI or against bots. The game saves itself, and resumes."""

import argparse
from collections.abc import Callable, Iterator, Sequence

import twinscribe as ts
from twinscribe import bots

from .text_table import panels
from .text_table.saving import SaveFile
from .text_table.session import HELP, Session, last_rounds, launch, parser_for
from .text_table.text import say

YOU = 0
BOTS: dict[str, Callable[[int], bots.Bot]] = {
    "random": bots.RandomBot,
    "greedy": bots.GreedyBot,
    "search": bots.SearchBot,
}


class TerminalGame(Session):
    help = f"{HELP}\nundo takes back your last move, unless it ended a step."

    def __init__(self, record: ts.Record, file: SaveFile, language: str = "en") -> None:
        super().__init__(record, file, language)
        self.cursor: str | None = None
        self.play()
        file.save(self.record)

    def known(self) -> ts.View:
        return self.view()

    def facts(self) -> Sequence[ts.Fact]:
        return self.record.facts(YOU)

    def news(self) -> Sequence[ts.Fact]:
        """Your facts and the table's, and the headlines of the others. The log has the rest."""
        news = self.record.news(YOU, self.cursor)
        facts = news.facts if self.cursor else last_rounds(news.facts, 1)
        self.cursor = news.cursor
        return [fact for fact in facts if fact.seat in (YOU, None) or fact.importance == "headline"]

    def play(self, *actions: ts.Action) -> None:
        self.record = with_bots(self.record.play(*actions))

    def undo(self) -> None:
        self.record = self.record.undo(YOU)
        self.cursor = self.record.news(YOU).cursor
        say("Your last move is taken back.")

    def screen(self) -> Iterator[str]:
        if self.record.state.step is ts.Step.DRAFT:
            yield from ("", "The objectives:", *panels.objectives(self.known(), self.words))
        yield from super().screen()


def with_bots(record: ts.Record) -> ts.Record:
    """Let the bots play. Each is named after its kind, so the record is all that there is to save."""
    kinds = [BOTS.get(player.name.split()[0].lower(), bots.GreedyBot) for player in record.state.players]
    seats = [kind((record.seed or 0) + seat) for seat, kind in enumerate(kinds)]
    return bots.play_out(record, [None, *seats[1:]])


def start(options: argparse.Namespace, pack: ts.Pack) -> ts.Record:
    names = [options.name, *(f"{kind.title()} {seat}" for seat, kind in enumerate(options.bots, 2))]
    return ts.Record.start(
        names,
        seed=options.seed,
        pack=pack,
        sheets=options.sheets,
        factions=options.factions,
        difficulty=options.difficulty,
    )


def main() -> None:
    parser = parser_for("terminal_game", __doc__)
    parser.add_argument(
        "--bots", nargs="+", choices=BOTS, default=[], help="one for each opponent (default: play solo)"
    )
    parser.add_argument("--name", default="Player", help="yours (default: %(default)s)")
    parser.add_argument("--seed", type=int, help="the same seed gives the same cards and dice")
    parser.add_argument("--sheets", choices=["unique", "shared"], default="unique", help="the sides to play")
    parser.add_argument(
        "--factions", nargs="+", metavar="ID", help="yours and then each bot's, in place of the pick"
    )
    launch(parser.parse_args(), start, TerminalGame, seeded=True)


if __name__ == "__main__":
    main()
