"""The table with no server. static/worker.js runs this under Pyodide, and static/local.js calls it."""

import json
from collections.abc import Mapping
from typing import Any

import twinscribe as ts

from .bot_seats import BOTS, Seating, are_bots_to_act, next_moves
from .follower import Follower
from .levels import options_at
from .problems import Json, Problem, explained, own_seat
from .questions import QUESTIONS, Asking, read_action
from .scene import scene, summary


class LocalTable:
    """One game at one screen, which shows one person's seat at a time.

    A method that changes the game returns what the browser must store.
    """

    record: ts.Record
    seating: Seating
    follower: Follower  # Its seat is the one on the screen. Between two people, that is `None`.
    holder: int | None  # Who took the screen last, until they pass it on. A reload offers it to them again.

    def __init__(self, pack: ts.Pack, language: str) -> None:
        self.pack, self.language = pack, language

    def answer(self, method: str, arguments: str) -> str:
        """Call one of the methods below. Its arguments and its answer are JSON."""
        try:
            return json.dumps(getattr(self, method)(**json.loads(arguments)))
        except (Problem, ts.TwinscribeError) as error:
            return json.dumps(explained(error, self.pack, self.language)[0])

    def start(self, names: list[str], seating: Seating, level: int | None = None, **options: Any) -> Json:
        if level is not None:
            options |= options_at(self.pack, level)
        return self._stored(ts.Record.start(names, pack=self.pack, **options), seating)

    def inspect(self, save: str, seating: Seating | None = None) -> Json:
        """Check a save. Unless `seating` is given, its seats are those that it stores, or else all people."""
        record = self._read(save)
        return self._stored(record, seating or _stored_seating(save, len(record.state.players)))

    def open(self, save: str, seating: Seating, holder: int | None = None) -> None:
        self.record, self.seating, self.holder = self._read(save), seating, holder
        people = self._people()
        self.follower = Follower(people[0] if len(people) == 1 else None, self.language)

    def reopen(self, save: str) -> None:
        """Take up the game where another tab has left it. The same person stays at the screen."""
        self.record = self._read(save)

    def sit(self, seat: int | None) -> Json:
        """Give the screen to a person, or with `None` clear it for the next one."""
        self.follower, self.holder = Follower(seat, self.language), seat
        return {"holder": seat}

    def scene(self) -> Json:
        """The seat's scene, with who may take the screen (`handover`) or should be given it (`pass_to`)."""
        state, seat, people = self.record.state, self.follower.seat, self._people()
        waiting = [each for each in people if each in state.to_act]
        if state.is_over:
            takers = [each for each in people if each != seat]
        elif seat is not None:
            takers = []
        elif self.holder is not None and (self.holder in waiting or self.record.can_undo(self.holder)):
            takers = [self.holder]
        else:
            takers = (waiting or people)[:1]
        return scene(self.record, self.follower) | {
            "handover": takers,
            "pass_to": waiting[0] if waiting and seat not in (*waiting, None) else None,
            "are_bots_to_act": are_bots_to_act(state, self.seating),
        }

    def ask(self, question: str, details: Mapping[str, str]) -> Json | None:
        asking = Asking(self.record, self.seating, self.follower.seat, self.language, details)
        return QUESTIONS[question](asking)

    def play(self, step: int, action: Json) -> Json:
        seat = own_seat(self.follower.seat)
        return self._keep(self.record.play(read_action(json.dumps(action)), seat=seat, step=step))

    def undo(self, step: int) -> Json:
        return self._keep(self.record.undo(own_seat(self.follower.seat), step=step))

    def play_bots(self) -> Json:
        return self._keep(self.record.play(*next_moves(self.record.state, self.seating)))

    def _people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.seating) if bot is None]

    def _keep(self, record: ts.Record) -> Json:
        self.record = record
        return self._stored(record, self.seating)

    def _stored(self, record: ts.Record, seating: Seating) -> Json:
        """The save is an ordinary record. The library ignores its `extra`, which says who plays each seat."""
        save = json.dumps(ts.to_data(record) | {"extra": {"seating": seating}})
        return {"save": save, "seating": seating, "summary": summary(record.state, self.language)}

    def _read(self, save: str) -> ts.Record:
        try:
            record = ts.from_json(save, ts.Record, pack=self.pack)
        except ts.DecodeError as error:
            raise Problem(400, "save", str(error)) from None
        if record.seed is None:
            raise Problem(400, "manual", "This game's cards and dice come from a real table")
        return record


def _stored_seating(save: str, seats: int) -> Seating:
    match json.loads(save):
        case {"extra": {"seating": [*kinds]}} if len(kinds) == seats:
            return [kind if kind in tuple(BOTS) else None for kind in kinds]
    return [None] * seats
