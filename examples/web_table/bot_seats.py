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


def are_bots_to_act(state: ts.GameState, seating: Seating) -> bool:
    return any(seating[seat] for seat in state.to_act)


def next_moves(state: ts.GameState, seating: Seating) -> tuple[ts.Action, ...]:
    """The bots' next moves in the open step: as many as they find in about `SECONDS`."""
    seats = [BOTS[kind](state.seed or 0) if kind else None for kind in seating]
    deadline = time.monotonic() + SECONDS

    def must_pause(now: ts.GameState) -> bool:
        return now.step_number != state.step_number or time.monotonic() > deadline

    return bots.play_out(ts.Record.from_state(state), seats, until=must_pause).actions
