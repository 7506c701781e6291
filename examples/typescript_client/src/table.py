"""The Python half of the client: one game, with JSON text in and out."""

import json

import twinscribe as ts
from twinscribe import display


class Table:
    def __init__(self, options: str) -> None:
        chosen = json.loads(options)
        self.language: str = chosen["language"]
        self.record = ts.Record.start(chosen["players"], seed=chosen.get("seed"))

    def pack(self) -> str:
        return json.dumps(display.pack(ts.view(self.record.state, None), language=self.language))

    def view(self, seat: int | None = None) -> str:
        return json.dumps(display.view(ts.view(self.record.state, seat), language=self.language))

    def facts(self, since: int) -> str:
        return json.dumps(display.facts(self.record.facts(None, since), language=self.language))

    def play(self, action: str, step: int) -> None:
        self.record = self.record.play(ts.from_json(action, ts.PlayerAction), step=step)
