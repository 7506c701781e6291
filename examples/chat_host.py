"""Host a game by messages such as `ada: c4, claim c5, done`, read from standard input."""

import argparse
import json
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

import twinscribe as ts
from twinscribe import bots, display

HELP = "Send moves with commas between them, or one of: help, show, show SHEET, leave, back."


def read_turn(view: ts.View, text: str) -> list[ts.PlayerAction]:
    turn: list[ts.PlayerAction] = []
    for words in text.split(","):
        staged = ts.preview(view, *turn).view  # Each move depends on those before it.
        found = ts.find_actions(staged, words)
        if len(found) != 1:
            moves = ", ".join(action.code for action in (found or staged.legal_actions)[:12]) or "none"
            raise ts.BadValue(f"Your move {len(turn) + 1} fits {len(found)} legal moves. Try: {moves}.")
        turn += found
    return turn


def prompt(view: ts.View) -> list[str]:
    shown = display.view(view)
    lines = [f"{offer['label']}: {offer['text']}" for offer in shown["actions"] if offer["text"]]
    if view.step == "ballot" and view.agenda:
        lines.append(view.agenda.text)
    held = [f"{count} {word}" for word, count in (*view.me.pool.items(), *view.me.assets.items()) if count]
    lines.append(f"You hold {', '.join(held) or 'nothing'}.")
    return [*lines, f"#{view.step_number} {shown['title']}. {shown['result'] or shown['prompt']}"]


class Host:
    def __init__(self, path: Path, people: list[str], robots: list[str], pack: ts.Pack) -> None:
        if path.exists():
            self.record = ts.from_json(path.read_bytes(), ts.Record, pack=pack)
            seats = json.loads(path.read_bytes()).get("extra", {}).get("chat")
        else:
            self.record = ts.Record.start(people + robots, pack=pack)
            seats = [{"bot": False} for _ in people] + [{"bot": True} for _ in robots]
        self.path, self.seats = path, seats or [{"bot": False} for _ in self.record.state.players]
        self.names = ts.shown_names(self.record.state)[: len(self.seats)]

    def receive(self, line: str) -> list[tuple[str, str]]:
        """The answer to one message, with the name of the only person who may read it."""
        sender, _, text = line.casefold().rpartition(":")
        for seat, name in enumerate(self.names):
            if sender.strip() == name.casefold():
                try:
                    return [(name, self.obey(seat, text.strip()))]
                except ts.TwinscribeError as error:
                    return [(name, f"Nothing was played. {error}")]
        return [("all", f"Start a message with your name and a colon, such as '{self.names[0]}: help'.")]

    def obey(self, seat: int, text: str) -> str:
        view, mine = ts.view(self.record.state, seat), self.seats[seat]
        match text.split():
            case [] | ["help"]:
                return "\n".join([HELP, *(action.code for action in view.legal_actions), *prompt(view)])
            case ["show", *kind]:
                sheet = ts.SheetKind(kind[0]) if kind else ts.sheet_to_mark(view)
                return display.sheet_text(view, seat, sheet or "navigation")
            case ["leave" | "back" as word]:
                mine["bot"] = word == "leave"
                return "A bot plays for you until you send: back" if mine["bot"] else "Welcome back."
        if text == mine.get("last"):
            return "That was played. To play it once more, add a full stop."
        moves, _, step = text.partition("#")
        if step and step.strip(" .") != str(view.step_number):
            return f"Nothing was played. The open step is #{view.step_number}."
        turn = read_turn(view, moves)
        self.record, mine["last"] = self.record.play(*turn), text
        return "Played: " + ", ".join(action.code for action in turn)

    def carry_on(self) -> list[tuple[str, str]]:
        """Let the bots move, gather each person's news, and save."""
        self.record = bots.play_out(self.record, [bots.GreedyBot() if s["bot"] else None for s in self.seats])
        answers = []
        for seat, mine in enumerate(self.seats):
            news = self.record.news(seat, mine.get("cursor"))
            if news.facts and not mine["bot"]:
                mine["cursor"] = news.cursor
                lines = [str(fact) for fact in news.facts if fact.importance != "detail"]
                lines += prompt(ts.view(self.record.state, seat))
                answers.append((self.names[seat], "\n".join(lines)))
        with NamedTemporaryFile("w", dir=self.path.parent, delete=False) as new:  # Only we can read it.
            json.dump(ts.to_data(self.record) | {"extra": {"chat": self.seats}}, new)
        Path(new.name).replace(self.path)  # A crash cannot leave half a save.
        return answers


def send(answers: list[tuple[str, str]]) -> None:
    for name, text in answers:
        for line in text.splitlines():
            print(f"[to {name}] {line}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.chat_host", description=__doc__)
    parser.add_argument("people", nargs="*", default=["Ada"], help="their names, for a new game")
    parser.add_argument("--bots", nargs="+", default=[], metavar="NAME", help="the bots' names")
    parser.add_argument("--save", type=Path, default="chat_host.json", help="resumed if it is there")
    parser.add_argument("--pack", type=Path, help="a pack's folder or file")
    options = parser.parse_args()
    try:
        pack = ts.load_pack(options.pack) if options.pack else ts.standard_pack()
        host = Host(options.save, options.people, options.bots, pack)
        send(host.carry_on())
        for line in filter(str.strip, sys.stdin):
            send(host.receive(line) + host.carry_on())  # The game is saved before anyone is answered.
    except (OSError, ts.TwinscribeError) as error:
        sys.exit(f"Cannot host the game in {options.save}: {error}")


if __name__ == "__main__":
    main()
