"""From a state to what one seat may know, and back to a whole state."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from twinscribe.actions import Action, PlayerAction
from twinscribe.actions import player as act
from twinscribe.base.errors import SetupError, unknown
from twinscribe.base.vocabulary import SheetKind, Step
from twinscribe.content.cards import Faction
from twinscribe.engine.chance import hashed
from twinscribe.engine.drafts import draft_game
from twinscribe.engine.events.factions import HAND_SIZE
from twinscribe.engine.listing import legal_actions
from twinscribe.engine.reducer import reduce
from twinscribe.engine.rounds import play_on
from twinscribe.engine.setup import ChanceMode, checked_seed, require_playable_cards
from twinscribe.state.board import Phase
from twinscribe.state.game import GameState, known_seat, require_state
from twinscribe.state.player import Player
from twinscribe.state.view import View as View  # Released pickles look for the class here.
from twinscribe.state.view import require_view


def view(state: GameState, seat: int | None) -> View:
    """What one seat may know (round.visibility). Give this to a player or a bot, and never the state.

    Args:
        state: The whole game.
        seat: Who is looking. `None` is a spectator.

    Returns:
        The seat's own player as it is, the others as they were when the step opened, and the seat's hand and
            legal actions. It holds no seed and no other hand.

    Raises:
        UnknownName: If the game has no such seat.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada", "Bo"])
        >>> state = ts.reduce(state, ts.default_action(state, 1))  # Bo picks a faction.
        >>> ts.view(state, 1).players[1].faction is None
        False
        >>> ts.view(state, 0).players[1].faction is None  # Ada learns it when the step closes.
        True
    """
    opened = require_state(state).opened
    if seat is None:
        return View(opened, state.to_act, state.board, None, (), (), opened)
    seat = known_seat(seat, len(opened))
    players = (*opened[:seat], state.players[seat], *opened[seat + 1 :])
    hand = state.hands[seat] if state.hands else ()
    return View(players, state.to_act, state.board, seat, hand, legal_actions(state, seat), opened)


def sheet_of(game: View | GameState, action: PlayerAction) -> SheetKind | None:
    """The sheet that an action marks, and that therefore holds its `spots`.

    Args:
        game: A state or a view, for the actions whose sheet depends on the pack or on the active sheet.
        action: A player's action. It need not be legal.

    Returns:
        The kind of sheet, or `None` if the action has no spot.

    Raises:
        TypeError: If `action` is not an action.

    Examples:
        >>> import twinscribe as ts
        >>> ts.sheet_of(ts.new_game(1), ts.DestroyCell(0, "C4", "material"))
        'industry'
    """
    if not isinstance(action, Action):
        raise TypeError(f"Expected an action, not {action!r:.80}")
    match action:
        case act.Research() | act.SpendSpecialty():
            return next((each.sheet for each in game.pack.technologies if each.id == action.technology), None)
        case act.SpendFocus():
            return game.player(action.seat).active_sheet
    return action.on_sheet if isinstance(action, PlayerAction) else None


def sample_state(view: View, seed: int, *, chance: ChanceMode = "seeded") -> GameState:
    """Make up a whole state that fits a view, so that a bot can search ahead without seeing a secret.

    The other hands are dealt at random, and whoever has finished the open step has made random moves in it.
    If the view waits for the table, a seeded sample has already made the draws that were due.

    Args:
        view: What a seat knows.
        seed: Decides what is made up. The state's own seed is a hash of it, so a bot that has the same seed
            as the game still does not see the game's dice.
        chance: `"seeded"` or `"manual"`, as in `new_game`.

    Returns:
        A state that can be played to the end.

    Raises:
        SetupError: If a seeded sample would need cards that are played by hand.

    Examples:
        >>> import twinscribe as ts
        >>> view = ts.view(ts.new_game(3), 0)
        >>> ts.view(ts.sample_state(view, seed=1), 0) == view
        True
    """
    require_view(view)
    if chance not in ("seeded", "manual"):
        raise SetupError(unknown("chance option", chance, ("seeded", "manual")))
    seed = checked_seed(seed)
    if chance == "seeded":
        to_deal = any(draw.kind == "faction" for draw in view.board.draws)
        require_playable_cards(view.pack, (), len(view.players) if to_deal else 0)
    numbers = (hashed(seed, "sample-secrets", index) for index in count())
    finished = [p.seat for p in view.players if p.seat != view.seat and _has_finished(view, p)]
    own_seed = hashed(seed, "sample-seed", 0) if chance == "seeded" else None
    to_act = tuple(sorted((*view.to_act, *finished)))
    state = GameState(view.players, to_act, view.board, view.opened, _hands(view, numbers), own_seed)
    for seat in finished:
        while actions := legal_actions(state, seat):
            state = reduce(state, actions[next(numbers) % len(actions)])
    if own_seed is not None and view.step is Step.TABLE:
        game = draft_game(state, None)
        play_on(game)
        return game.seal()
    return state


def _has_finished(view: View, player: Player) -> bool:
    """Whether a player has finished the open step, and so has made moves that the view hides."""
    was_waited_for = bool(player.owed) if view.step is Step.CHOICES else bool(view.to_act)
    return was_waited_for and player.seat not in view.to_act


def _hands(view: View, numbers: Iterator[int]) -> tuple[tuple[Faction, ...], ...]:
    board = view.board
    if board.phase is not Phase.DRAFT and board.step is not Step.DRAFT:
        return ()
    # Cards that are played by hand go last, since a seeded game never deals them.
    deck = [faction for faction in view.pack.factions if faction not in view.hand]
    deck.sort(key=lambda faction: (not faction.by_hand, next(numbers)))
    to_come = [draw.seat for draw in board.draws if draw.kind == "faction"]
    return tuple(
        view.hand if seat == view.seat else tuple(deck.pop() for _ in range(HAND_SIZE - to_come.count(seat)))
        for seat in range(len(view.players))
    )
