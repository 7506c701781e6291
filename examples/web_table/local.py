"""The table with no server. static/worker.js runs this under Pyodide, and static/local.js calls it."""

import json
from collections.abc import Mapping

import twinscribe as ts

from .bot_seats import Seating, bots_to_act, next_moves
from .follower import Follower
from .problems import Json, Problem, explained, own_seat, require_step
from .questions import QUESTIONS, Asking, read_action
from .scene import scene


class LocalTable:
    """One game at one screen. The screen shows one person's seat at a time."""

    record: ts.Record
    seating: Seating
    follower: Follower

    def __init__(self, pack: ts.Pack, language: str) -> None:
        self.pack, self.language = pack, language

    def answer(self, method: str, arguments: str) -> str:
        """Call one of the methods below. Its arguments and its answer are JSON."""
        try:
            return json.dumps(getattr(self, method)(**json.loads(arguments)))
        except (Problem, ts.TwinscribeError) as error:
            return json.dumps(explained(error, self.pack, self.language)[0])

    def start(self, names: list[str], sheets: ts.SheetsMode, difficulty: ts.DifficultyLike) -> Json:
        """The save of a new game."""
        record = ts.Record.start(names, pack=self.pack, sheets=sheets, difficulty=difficulty)
        return self.inspect(ts.to_json(record))

    def inspect(self, save: str) -> Json:
        """Check a save, and tell who plays in it."""
        state = self._read(save).state
        return {"save": save, "names": ts.shown_names(state, language=self.language)[: len(state.players)]}

    def open(self, save: str, seating: Seating) -> None:
        self.record, self.seating = self._read(save), seating
        people = self._people()
        self.sit(people[0] if len(people) == 1 else None)

    def sit(self, seat: int | None) -> None:
        """Show the game from a seat."""
        self.follower = Follower(seat, self.language)

    def scene(self) -> Json:
        """The seat's scene. When it is another person's turn, the screen hides all secrets until they sit."""
        state, people = self.record.state, self._people()
        waiting = [seat for seat in people if seat in state.to_act]
        if waiting and self.follower.seat not in (*waiting, None):
            self.sit(None)
        takers = people if state.is_over else waiting[:1] if self.follower.seat is None else []
        return scene(self.record, self.follower) | {
            "handover": [seat for seat in takers if seat != self.follower.seat],
            "are_bots_to_act": bool(bots_to_act(state, self.seating)),
        }

    def ask(self, question: str, details: Mapping[str, str]) -> Json | None:
        return QUESTIONS[question](Asking(self.record, self.follower.seat, self.language, details))

    def play(self, step: int, action: Json) -> Json:
        require_step(self.record, step)
        return self._keep(self.record.play(read_action(json.dumps(action))))

    def undo(self, step: int) -> Json:
        require_step(self.record, step)
        return self._keep(self.record.undo(own_seat(self.follower.seat)))

    def play_bots(self) -> Json:
        record = self.record
        for move in next_moves(record.state, self.seating, record.seed or 0):
            record = record.play(move)
        return self._keep(record)

    def _people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.seating) if bot is None]

    def _keep(self, record: ts.Record) -> Json:
        self.record = record
        return {"save": ts.to_json(record)}

    def _read(self, save: str) -> ts.Record:
        try:
            record = ts.from_json(save, ts.Record, pack=self.pack)
        except ts.DecodeError as error:
            raise Problem(400, "save", str(error)) from None
        if record.seed is None:
            raise Problem(400, "manual", "This game's cards and dice come from a real table")
        return record
