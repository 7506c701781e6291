"""What a bot is, and what ours share."""

from __future__ import annotations

from hashlib import blake2b
from operator import index
from typing import Protocol, runtime_checkable

import twinscribe as ts


@runtime_checkable
class Bot(Protocol):
    """Any object that picks one action for a seat."""

    def choose(self, view: ts.View, /) -> ts.PlayerAction:
        """The bot's move.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One of `view.legal_actions`.
        """


def whole(value: int, what: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"A bot's {what} is a whole number, not {value!r:.80}")
    return index(value)


def as_seed(seed: int) -> int:
    return whole(seed, "seed")


def as_budget(budget: int) -> int:
    if (steps := whole(budget, "budget")) < 0:
        raise ts.BadValue(f"A budget is 0 steps or more, not {steps}")
    return steps


def acting_player(view: ts.View) -> ts.Player:
    """The player whose view it is, who must have something to choose."""
    if not isinstance(view, ts.View):
        hint = ": view(state, seat) makes one" if isinstance(view, ts.GameState) else ""
        raise TypeError(f"A bot chooses from a View, not {type(view).__name__}{hint}")
    if view.seat is None:
        raise ts.BadValue("A spectator's view has no action to choose")
    if not view.legal_actions:
        cause = "the game is over" if view.is_over else "the game is not waiting for it"
        raise ts.BadValue(f"Seat {view.seat} has no action to choose: {cause}")
    return view.players[view.seat]


def number(seed: int, *moment: object) -> int:
    """64 bits that depend on the arguments alone, in any process."""
    return int.from_bytes(blake2b(f"{seed:x}/{moment}".encode(), digest_size=8).digest())
