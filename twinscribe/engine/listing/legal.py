"""Listing what a seat may do, from the same masks that check it."""

from typing import Final

from twinscribe.actions import PlayerAction
from twinscribe.actions.player import ChooseFaction, ChooseSheet, Decline, Done
from twinscribe.base.counts import Pool, pool_of
from twinscribe.base.vocabulary import MAX_PLAYERS, POOL_STEPS, SHEET_KINDS
from twinscribe.engine.cards import choices, standing
from twinscribe.engine.events import council
from twinscribe.engine.listing.menus import menu_of, on_offer
from twinscribe.engine.listing.offers import Actions, made
from twinscribe.engine.moves import any_sheet
from twinscribe.engine.refusals import not_waited_for
from twinscribe.sheets.blank import Sheet
from twinscribe.state.game import GameState, known_seat, require_state
from twinscribe.state.player import SHEET_OF, Player

_SHEETS: Final = [tuple(ChooseSheet(seat, kind) for kind in SHEET_KINDS) for seat in range(MAX_PLAYERS)]
_CARD, _DICE = POOL_STEPS
_DONE: Final[list[Actions]] = [(Done(seat),) for seat in range(MAX_PLAYERS)]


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
    if type(state) is not GameState or type(seat) is not int or seat not in state.to_act:
        seat = known_seat(seat, len(require_state(state).players))
        if seat not in state.to_act:
            return ()
    player = state.players[seat]
    if player.owed:
        return choices.ways_to_settle(player)
    if player.modifiers:
        actions = _usual_actions(state, player, pool_of(standing.payable_with(player)))
        return tuple([action for action in actions if not standing.forbidding(player, action)])
    return _usual_actions(state, player, player.pool)


def default_action(state: GameState, seat: int) -> PlayerAction:
    """The legal action that does least, such as to play for someone who has run out of time.

    Args:
        state: The game now.
        seat: A seat that the game is waiting for.

    Returns:
        `Done`, `Decline` or an abstention if the seat has one, and otherwise its first legal action.

    Raises:
        IllegalAction: If the game is not waiting for the seat.
        UnknownName: If the game has no such seat.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada"], seed=1)
        >>> while state.step != "card":
        ...     state = ts.reduce(state, ts.default_action(state, 0))
        >>> ts.default_action(state, 0)
        Done(seat=0)
    """
    actions = legal_actions(state, seat)
    if not actions:
        raise not_waited_for(state, seat)
    return actions[-1] if isinstance(actions[-1], Done | Decline) else actions[0]


def _usual_actions(state: GameState, player: Player, pool: Pool) -> Actions:
    """The open step's actions. `pool` is what the player can pay for marks with."""
    if (step := state.board.step) is not _CARD and step is not _DICE:
        if step == "sheet":
            return _SHEETS[player.seat]
        if step == "ballot":
            return council.ways_to_vote(player.seat, player.votes)
        return tuple([made(ChooseFaction, player.seat, faction.id) for faction in state.hands[player.seat]])
    # strategy.active-sheet: resources and assets go to the active sheet only.
    sheet: Sheet = SHEET_OF[player.active_sheet](player)
    menu = sheet.layout._menus.get(player.seat) or menu_of(sheet.layout, player.seat)
    if (offers := menu.for_pools[pool.held_mask]) is None:  # The first pool with these resources.
        offers = menu.for_pools[pool.held_mask] = menu.paid_with(pool.held)
    for asset in player.assets.held:
        offers += menu.for_assets[asset]
    actions = on_offer(sheet, offers) if offers else ()
    if "use" in player.abilities:
        actions += any_sheet.ways_to_use(state, player)
    return actions + _DONE[player.seat]
