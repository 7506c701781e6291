"""The errors that a page is sent."""

from collections.abc import Mapping
from typing import Any

import twinscribe as ts

Json = dict[str, Any]
Shown = Mapping[str, Any]  # A part of what `display` gives.


class Problem(Exception):
    """A refusal that comes from the web table, not from a rule. The page translates it by its `cause`."""

    def __init__(self, status: int, cause: str, message: str) -> None:
        super().__init__(status, cause, message)
        self.status, self.cause, self.message = status, cause, message


def own_seat(seat: int | None) -> int:
    if seat is None:
        raise Problem(403, "watching", "This link is for watching, and plays no seat")
    return seat


def refused(refusal: ts.Refusal | ts.IllegalAction | ts.UndoError, pack: ts.Pack, language: str) -> Json:
    """Why the rules refuse something, with the rule."""
    rule = pack.rules["round.undo" if isinstance(refusal, ts.UndoError) else refusal.rule]
    text = ts.describe(rule, language=language, pack=pack)
    return {
        "error": ts.describe(refusal, language=language, pack=pack),
        "rule": {"id": rule.id, "text": text},
    }


def explained(error: Problem | ts.TwinscribeError, pack: ts.Pack, language: str) -> tuple[Json, int]:
    """The answer to a request that failed, and its HTTP status."""
    match error:
        case Problem():
            return {"error": error.message, "cause": error.cause}, error.status
        case ts.IllegalAction() | ts.UndoError():
            return refused(error, pack, language), 409
        case ts.DecodeError():  # Its details could quote the save, which is secret.
            message = "This game cannot be opened. Was the server started with the game's own --pack?"
            return {"error": message, "cause": "pack"}, 409
        case ts.SetupError():
            return {"error": str(error), "cause": "setup"}, 400
    return {"error": str(error)}, 400
