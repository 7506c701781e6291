"""What a seat may do now. The marks on a sheet come from `offers.py`, and the ways to settle a choice from
`cards/choices.py`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from twinscribe.actions import PlayerAction
from twinscribe.actions.player import ChooseFaction, ChooseSheet, Decline, Done
from twinscribe.base.counts import pool_of
from twinscribe.base.vocabulary import MAX_PLAYERS, POOL_STEPS, SHEET_KINDS, Step
from twinscribe.content.cards import Faction
from twinscribe.engine.cards import choices, standing
from twinscribe.engine.events import council
from twinscribe.engine.moves import ways_to_use
from twinscribe.engine.offers import Actions, made, paid_actions
from twinscribe.engine.refusals import not_waited_for
from twinscribe.state.game import GameState, known_seat, require_state
from twinscribe.state.player import SHEET_OF
from twinscribe.state.view import View, require_own

_SHEET_STEP: Final = Step.SHEET  # Looking up an enum's member is slow.
_SHEET_CHOICES: Final = [
    tuple(ChooseSheet(seat, kind) for kind in SHEET_KINDS) for seat in range(MAX_PLAYERS)
]
_DONE: Final = [Done(seat) for seat in range(MAX_PLAYERS)]


def legal_actions(state: GameState, seat: int) -> tuple[PlayerAction, ...]:
    """Everything that a seat may do now.

    Args:
        state: The game now. A view has the same actions as `view.legal_actions`.
        seat: Whose actions to list.

    Returns:
        The actions, without repeats and always in the same order. Empty if the seat is not to act.

    Raises:
        UnknownName: If the game has no such seat.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada"], seed=1)
        >>> while state.step != "sheet":
        ...     state = ts.reduce(state, ts.legal_actions(state, 0)[0])
        >>> [action.code for action in ts.legal_actions(state, 0)]
        ['sheet navigation', 'sheet expansion', 'sheet industry', 'sheet warfare']
    """
    # Nearly every call has a plain state and a seat that is to act. Only the others need checking.
    if type(state) is not GameState or type(seat) is not int or seat not in state.to_act:
        seat = known_seat(seat, len(require_state(state).players))
        if seat not in state.to_act:
            return ()
    player = state.players[seat]
    if player.owed:
        return choices.ways_to_settle(player)
    actions: Sequence[PlayerAction]
    if (step := state.board.step) in POOL_STEPS:
        # A standing change may let one resource pay for another.
        pool = pool_of(standing.payable_with(player)) if player.modifiers else player.pool
        # strategy.active-sheet: resources and assets are spent on the active sheet only.
        actions = paid_actions(SHEET_OF[player.active_sheet](player), seat, pool, player.assets)
        if "use" in player.abilities:
            actions += ways_to_use(state, player)
        actions.append(_DONE[seat])
    elif step is _SHEET_STEP:
        actions = _SHEET_CHOICES[seat]
    elif step is Step.BALLOT:
        actions = council.ways_to_vote(seat, player.votes)
    else:
        actions = _ways_to_pick(seat, state.hands[seat])
    return standing.allowed(player, actions) if player.modifiers else tuple(actions)


def default_action(state: GameState | View, seat: int) -> PlayerAction:
    """The legal action that does least. Use it for a player who has run out of time.

    Args:
        state: The game now, or that seat's view.
        seat: A seat that the game is waiting for.

    Returns:
        `Done`, `Decline` or an abstention if the seat has one, and otherwise its first legal action.

    Raises:
        IllegalAction: If the game is not waiting for the seat.
        BadValue: If the view is another seat's.
        UnknownName: If the game has no such seat.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada"], seed=1)
        >>> while state.step != "card":
        ...     state = ts.reduce(state, ts.default_action(state, 0))
        >>> ts.default_action(state, 0)
        Done(seat=0)
    """
    if isinstance(state, View):
        actions = require_own(state, known_seat(seat, len(state.players))).legal_actions
    else:
        actions = legal_actions(state, seat)
    if not actions:
        raise not_waited_for(state, seat)
    # `Done` and `Decline` are listed last, and an abstention first.
    return actions[-1] if isinstance(actions[-1], Done | Decline) else actions[0]


def _ways_to_pick(seat: int, hand: tuple[Faction, ...]) -> Actions:
    return tuple([made(ChooseFaction, seat, faction.id) for faction in hand])
