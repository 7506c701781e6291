"""Setting up a test or a puzzle part of the way through a game."""

from collections.abc import Sequence
from itertools import count
from typing import Unpack

from twinscribe.actions.arguments import as_id
from twinscribe.actions.table import RevealEvent
from twinscribe.content.cards import Event, WarEvent
from twinscribe.engine.chance import chance_outcomes, hashed
from twinscribe.engine.listing.legal import default_action
from twinscribe.engine.reducer import reduce
from twinscribe.engine.setup import Options, checked, start
from twinscribe.errors import SetupError, unknown
from twinscribe.state.game import GameState


def position(players: int | Sequence[str], *, before: Event | str, **setup: Unpack[Options]) -> GameState:
    """A manual game in which everyone has passed until the event `before` may be revealed next.

    It takes the keyword arguments of `new_game`. With no `seed`, every draw and roll so far was the
    first that the pack lists. Follow it with `Grant` to give the players what the puzzle needs.

    Raises:
        SetupError: If the game cannot be set up as asked, or can never reveal that event.
    """
    if setup.setdefault("chance", "manual") != "manual":
        raise SetupError("A position always has manual chance")
    state, seed = start(checked(players, **setup), None), setup.get("seed")
    events = {event.id: event for event in state.pack.events}
    if as_id(before) not in events:
        raise SetupError(unknown("event", as_id(before), events))
    wanted = RevealEvent(before)
    endings = [RevealEvent(event) for event in events.values() if isinstance(event, WarEvent) and event.final]
    draws = count()
    while not state.is_over:
        if state.to_act:
            state = reduce(state, default_action(state, state.to_act[0]))
            continue
        actions = [action for action, _ in chance_outcomes(state)]
        if wanted in actions:
            return state
        actions = [action for action in actions if action not in endings] or actions
        state = reduce(
            state, actions[0 if seed is None else hashed(seed, "position", next(draws)) % len(actions)]
        )
    raise SetupError(f"The deck never offers {wanted.event}")
