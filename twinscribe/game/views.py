"""From a state to what one seat may know, and back to a whole state."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import Final

from twinscribe.actions import Action, PlayerAction
from twinscribe.actions import player as act
from twinscribe.base.errors import SetupError, unknown
from twinscribe.base.vocabulary import (
    FOCUS,
    UNLOCKED_BY,
    Asset,
    Resource,
    SheetKind,
    SheetKindLike,
    Spot,
    Step,
    spot_key,
)
from twinscribe.content.cards import Faction
from twinscribe.engine.chance import hashed
from twinscribe.engine.drafts import draft_game
from twinscribe.engine.events.factions import HAND_SIZE
from twinscribe.engine.listing import legal_actions
from twinscribe.engine.reducer import reduce
from twinscribe.engine.rounds import close_step, play_on
from twinscribe.engine.setup import ChanceMode, checked_seed
from twinscribe.engine.supplies import require_enough
from twinscribe.state.board import Phase
from twinscribe.state.game import GameState, known_seat, require_situation, require_state
from twinscribe.state.player import Player
from twinscribe.state.view import View as View  # Released pickles look for the class here.
from twinscribe.state.view import require_view

_NO_STEP: Final = (Step.TABLE, Step.OVER)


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
        TypeError: If it is not given a state or a view, and an action.

    Examples:
        >>> import twinscribe as ts
        >>> ts.sheet_of(ts.new_game(1), ts.DestroyCell(0, "C4", "material"))
        'industry'
    """
    require_situation(game)
    if not isinstance(action, Action):
        raise TypeError(f"Expected an action, not {action!r:.80}")
    match action:
        case act.Research() | act.SpendSpecialty():
            return next((each.sheet for each in game.pack.technologies if each.id == action.technology), None)
        case act.SpendFocus():
            return game.player(action.seat).active_sheet
    return action.on_sheet if isinstance(action, PlayerAction) else None


def payment_of(game: View | GameState, action: PlayerAction) -> Resource | Asset | None:
    """The resource or the kept asset that pays for a mark.

    Args:
        game: A state or a view, for the actions whose cost is printed on a sheet or a card.
        action: One of a seat's legal actions.

    Returns:
        What it spends, or `None` if it is a free mark or no mark.

    Examples:
        >>> import twinscribe as ts
        >>> ts.payment_of(ts.new_game(1), ts.UnlockPlanet(0, "alder"))
        'planet'
    """
    if not isinstance(action, PlayerAction):
        raise TypeError(f"Expected a player's action, not {action!r:.80}")
    player = require_situation(game).player(action.seat)
    match action:
        case act.UnlockPlanet():
            return None if player.owed else Asset.PLANET
        case act.UnlockUnit():
            return UNLOCKED_BY.get(action.unit)
        case act.SpendFocus():
            return FOCUS[action.resource]
        case act.SpendSpecialty():
            return next(
                (card.specialty for card in game.pack.technologies if card.id == action.technology), None
            )
        case act.ClaimSection():
            sections = player.industry.layout.sections
            return next((each.specialty for each in sections if each.id == action.section), None)
    return getattr(action, "pay", None)


def sheet_to_mark(view: View) -> SheetKind | None:
    """The sheet to show a seat. It is the active one, unless an owed mark or unit has to go on another.

    Args:
        view: What the seat knows.

    Returns:
        The kind of sheet, or `None` if the seat has no active sheet and nothing to mark.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.reduce(ts.position(1, before="war-2"), ts.Grant(0, ts.FreeUnit("cruiser")))
        >>> ts.sheet_to_mark(ts.view(state, 0))
        'warfare'
    """
    active = None if require_view(view).seat is None else view.me.active_sheet
    sheets = [sheet for action in view.legal_actions if (sheet := sheet_of(view, action))]
    return sheets[0] if sheets and active not in sheets else active


def actions_at(view: View, sheet: SheetKindLike, *spots: Spot) -> tuple[PlayerAction, ...]:
    """The legal actions that touch every one of the spots that were clicked on a sheet.

    For one spot, these are its marks, each with every way to pay (`payment_of`). For some nodes, they are the
    places where the owed unit covers them all. With no spot, they are all the sheet's marks.

    Args:
        view: What the seat knows.
        sheet: The sheet that was clicked.
        *spots: Each is a spot, or its id in the display data and the pictures.

    Returns:
        The actions, in the order of `view.legal_actions`. `svg.check_click` says why a spot has none.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.reduce(ts.position(1, before="war-2"), ts.Grant(0, ts.FreeUnit("pds")))
        >>> [action.code for action in ts.actions_at(ts.view(state, 0), "warfare", (0, 0), (0, 1))]
        ['draw pds A1 A2 B2', 'draw pds A1 A2 B1']
    """
    kind, clicked = SheetKind(sheet), set(map(spot_key, spots))
    marks = (action for action in require_view(view).legal_actions if sheet_of(view, action) is kind)
    return tuple(action for action in marks if clicked.issubset(map(spot_key, action.spots)))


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
        require_enough(
            view.pack, len(view.players) if to_deal else 0, unique=False, picking=True, seeded=True
        )
    numbers = (hashed(seed, "sample-secrets", index) for index in count())
    finished = [p.seat for p in view.players if p.seat != view.seat and has_finished(view, p)]
    own_seed = hashed(seed, "sample-seed", 0) if chance == "seeded" else None
    to_act = tuple(sorted((*view.to_act, *finished)))
    state = GameState(view.players, to_act, view.board, view.opened, _hands(view, numbers), own_seed)
    for seat in finished:
        while state.step_number == view.step_number and (actions := legal_actions(state, seat)):
            state = reduce(state, actions[next(numbers) % len(actions)])
    if not to_act and view.step not in _NO_STEP:  # A preview of the step's last move leaves it open.
        game = draft_game(state, None)
        close_step(game)
        return game.seal()
    if own_seed is not None and view.step is Step.TABLE:
        game = draft_game(state, None)
        play_on(game)
        return game.seal()
    return state


def has_finished(view: View, player: Player) -> bool:
    """Whether a player has finished the open step, and so has made moves that the view hides."""
    was_waited_for = bool(player.owed) if view.step is Step.CHOICES else view.step not in _NO_STEP
    if view.step is Step.DICE and any(each.own_dice.rerolled for each in view.opened):
        was_waited_for = player.own_dice.rerolled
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
