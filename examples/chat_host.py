"""Host a game by messages such as `ada: c4, claim c5, done`, read from standard input."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import twinscribe as ts
from twinscribe import bots, display

HELP = "Send moves with commas between them, or one of: moves, show, show SHEET, undo, leave, back."


def read_turn(view: ts.View, text: str) -> list[ts.PlayerAction]:
    """The actions that a message means. Each is looked up in the view that those before it lead to."""
    turn: list[ts.PlayerAction] = []
    for words in map(str.strip, text.split(",")):
        staged = ts.preview(view, *turn).view
        found = ts.find_actions(staged, words)
        with suppress(ts.BadValue):  # A whole code is played even if illegal, to be told the rule.
            found = found or (ts.parse_action(words, view.me.seat),)
        if len(found) != 1:
            moves = ", ".join(action.code for action in (found or staged.legal_actions)[:12]) or "none"
            raise ts.BadValue(f"{words[:40]!r} fits {len(found)} moves. Some at that point: {moves}.")
        turn += found
    return turn


def prompt(view: ts.View) -> Iterator[str]:
    shown = display.view(view)
    yield from (f"{offer['label']}: {offer['text']}" for offer in shown["actions"] if offer["text"])
    if view.step == "ballot" and view.agenda:
        yield view.agenda.text
    if held := [
        f"{count} {word}" for word, count in (*view.me.pool.items(), *view.me.assets.items()) if count
    ]:
        yield f"You hold {', '.join(held)}."
    yield f"#{view.step_number} {shown['title']}. {shown['result'] or shown['prompt']}"


class Host:
    def __init__(self, path: Path, people: list[str], robots: list[str], pack: ts.Pack) -> None:
        self.path, self.seats = path, []
        if path.exists():
            self.record = ts.from_json(saved := path.read_bytes(), ts.Record, pack=pack)
            self.seats = json.loads(saved).get("extra", {}).get("chat", [])
        else:
            self.record = ts.Record.start(people + robots, pack=pack)
        for player in self.record.state.players[len(self.seats) :]:
            is_bot = player.seat >= len(people) and player.name in robots
            self.seats.append({"bot": is_bot, "cursor": None, "last": None})
        self.names = ts.shown_names(self.record.state)[: len(self.seats)]

    def receive(self, line: str) -> Iterator[tuple[str, str]]:
        """The answers to one message, each with the name of the only person who may read it."""
        sender, _, text = line.casefold().rpartition(":")
        name, step = re.findall(r"^(.*?) ?(?:#(\d{1,9}))?$", sender.strip())[0]
        seat = next((seat for seat, each in enumerate(self.names) if each.casefold() == name), None)
        if seat is None:
            yield "all", f"Start a message with your name and a colon, such as '{self.names[0]}: help'."
            return
        try:
            yield self.names[seat], self.obey(seat, int(step) if step else None, text.strip())
        except ts.TwinscribeError as error:
            yield self.names[seat], f"Nothing was played. {error}"
        yield from self.carry_on()

    def obey(self, seat: int, step: int | None, text: str) -> str:
        view, mine = ts.view(self.record.state, seat), self.seats[seat]
        match text.split():
            case [] | ["help"]:
                return "\n".join([HELP, *prompt(view)])
            case ["moves"]:
                return "\n".join(action.code for action in view.legal_actions) or "You have no move."
            case ["show", *kind]:
                sheet = ts.SheetKind(kind[0]) if kind else ts.sheet_to_mark(view)
                return display.sheet_text(view, seat, sheet or "navigation")
            case ["leave" | "back" as word]:
                mine["bot"] = word == "leave"
                return "A bot plays for you until you send: back" if mine["bot"] else "Welcome back."
            case ["undo"]:
                self.record, mine["last"] = self.record.undo(seat, step=step), None
                while self.record.can_undo(seat):
                    self.record = self.record.undo(seat)
                return "You are back at the start of this step."
        if mine["last"] == [step, text]:
            number = "" if step == view.step_number else f" #{view.step_number}"
            return f"That was played. To play it once more, start with '{self.names[seat]}{number}:'."
        turn = read_turn(view, text)
        self.record, mine["last"] = self.record.play(*turn, step=step), [step, text]
        return "Played: " + ", ".join(action.code for action in turn)

    def carry_on(self) -> list[tuple[str, str]]:
        """Let the bots move, gather each person's news, and save."""
        self.record = bots.play_out(self.record, [bots.GreedyBot() if s["bot"] else None for s in self.seats])
        answers = []
        for seat, mine in enumerate(self.seats):
            news = self.record.news(seat, mine["cursor"])
            if not mine["bot"] and (news.facts or news.withdrawn):
                mine["cursor"] = news.cursor
                story = [str(fact) for fact in news.facts if fact.importance != "detail"]
                answers.append(
                    (self.names[seat], "\n".join([*story, *prompt(ts.view(self.record.state, seat))]))
                )
        with TemporaryDirectory(dir=self.path.parent) as folder:  # A crash must not leave half a save.
            (new := Path(folder, "game")).touch(0o600)  # It holds every secret.
            new.write_text(json.dumps(json.loads(ts.to_json(self.record)) | {"extra": {"chat": self.seats}}))
            new.replace(self.path)
        return answers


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
            send(list(host.receive(line)))  # The game is saved before anyone is answered.
    except (OSError, ts.TwinscribeError) as error:
        sys.exit(f"Cannot host the game in {options.save}: {error}")


def send(answers: list[tuple[str, str]]) -> None:
    for name, text in answers:
        print(*(f"[to {name}] {line}" for line in text.splitlines()), sep="\n", flush=True)


if __name__ == "__main__":
    main()
