"""Setting up a test or a puzzle part of the way through a game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import Unpack

from twinscribe.actions.arguments import as_id
from twinscribe.actions.table import RevealEvent
from twinscribe.base.errors import SetupError, unknown
from twinscribe.content.cards import Event, WarEvent
from twinscribe.engine.chance import chance_outcomes, hashed
from twinscribe.engine.listing import default_action
from twinscribe.engine.reducer import reduce
from twinscribe.engine.setup import Options, checked, start
from twinscribe.state.game import GameState


def position(players: int | Sequence[str], *, before: Event | str, **setup: Unpack[Options]) -> GameState:
    """Skip ahead to an event, to set up a test or a puzzle.

    Everyone passes until that event may be revealed next. Then `Grant` can give the players what they need.

    Args:
        players: A count from one to eight, or the players' names by seat.
        before: The event to stop at, or its id.
        **setup: The keyword arguments of `new_game`. A `seed` picks the draws and rolls on the way. Without
            one, each is the first that the pack lists.

    Returns:
        A game with manual chance that is waiting for the table to reveal an event.

    Raises:
        SetupError: If the game cannot be set up as asked, or can never reveal that event.

    Examples:
        >>> import twinscribe as ts
        >>> war = next(each for each in ts.standard_pack().events if isinstance(each, ts.WarEvent))
        >>> state = ts.position(3, before=war)
        >>> state = ts.reduce(state, ts.Grant(0, ts.Gain("strength", 5)))
        >>> ts.reduce(state, ts.RevealEvent(war)).players[0].warfare.wars[0].left.outcome
        'won'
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
