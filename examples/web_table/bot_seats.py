"""The bots that can take a seat."""

import time
from collections.abc import Callable, Mapping, Sequence

import twinscribe as ts
from twinscribe import bots

BOTS: Mapping[str, Callable[[int], bots.Bot]] = {
    "greedy": bots.GreedyBot,
    "random": bots.RandomBot,
    "search": bots.SearchBot,
    "expert": bots.ExpertBot,
}
SECONDS = 0.1  # Bots pause this often, so that hints and other games need not wait long.

Seating = Sequence[str | None]  # The kind of bot in each seat, or None for a person.


def bots_to_act(state: ts.GameState, seating: Seating) -> dict[int, str]:
    """The kind of bot in each seat that the game is waiting for."""
    return {seat: kind for seat in state.to_act if (kind := seating[seat])}


def next_moves(state: ts.GameState, seating: Seating, seed: int) -> list[ts.PlayerAction]:
    """The bots' next moves in the open step: as many as they find in about `SECONDS`."""
    moves, step, deadline = [], state.step_number, time.monotonic() + SECONDS
    while state.step_number == step and (waiting := bots_to_act(state, seating)):
        seat = min(waiting)
        moves.append(BOTS[waiting[seat]](seed).choose(ts.view(state, seat)))
        if time.monotonic() > deadline:
            break
        state = ts.reduce(state, moves[-1])
    return moves
