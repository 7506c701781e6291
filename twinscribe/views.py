"""What one seat may know, and the way back to a whole state."""

from collections.abc import Iterator
from itertools import count

from attrs import frozen

from twinscribe.actions import Action, PlayerAction
from twinscribe.actions import player as act
from twinscribe.content.cards import Faction
from twinscribe.engine.chance import hashed
from twinscribe.engine.events.faction_draft import HAND_SIZE
from twinscribe.engine.listing.legal import legal_actions
from twinscribe.engine.reducer import reduce
from twinscribe.engine.rounds import play_on
from twinscribe.engine.setup import checked_seed, require_playable_cards
from twinscribe.engine.working import working_copy
from twinscribe.errors import SetupError, unknown
from twinscribe.state.board import Phase
from twinscribe.state.game import GameState, Situation, known_seat, require_state
from twinscribe.state.player import Player
from twinscribe.vocabulary import SheetKind, Step


@frozen(repr=False, weakref_slot=False)
class View(Situation):
    """All that a seat needs to draw the table and to act, and nothing secret.

    It reads like a `GameState`, but shows the other players as they were when the open step began.

    Attributes:
        seat: Whose view it is. `None` is a spectator.
        hand: The factions dealt to the seat, until the draft closes.
        legal_actions: What the seat may do now.
    """

    seat: int | None
    hand: tuple[Faction, ...]
    legal_actions: tuple[PlayerAction, ...]
    _opened: tuple[Player, ...]  # Everyone, this seat included, as the step opened.

    def __repr__(self) -> str:
        return f"<View of {'a spectator' if self.seat is None else f'seat {self.seat}'}: {self._summary()}>"


def view(state: GameState, seat: int | None) -> View:
    """What a seat may know (round.visibility). Seat `None` is a spectator.

    Raises:
        UnknownName: If the game has no such seat.
    """
    opened = require_state(state)._opened
    if seat is None:
        return View(opened, state.to_act, state._board, None, (), (), opened)
    seat = known_seat(seat, len(opened))
    players = (*opened[:seat], state.players[seat], *opened[seat + 1 :])
    hand = state._hands[seat] if state._hands else ()
    return View(players, state.to_act, state._board, seat, hand, legal_actions(state, seat), opened)


def require_view(view: View) -> View:
    if not isinstance(view, View):
        hint = ": view(state, seat) makes one" if isinstance(view, GameState) else ""
        raise TypeError(f"Expected a View, not {type(view).__name__}{hint}")
    return view


def sheet_of(game: View | GameState, action: PlayerAction) -> SheetKind | None:
    """The sheet that holds an action's spots, or `None` if it has no spot."""
    match action:
        case act.Explore() | act.ClaimSystem():
            return SheetKind.NAVIGATION
        case act.UnlockPlanet() | act.Develop() | act.PayDock():
            return SheetKind.EXPANSION
        case act.DestroyCell() | act.ClaimCell() | act.ClaimSection():
            return SheetKind.INDUSTRY
        case act.UnlockUnit() | act.PayUnit() | act.DrawUnit():
            return SheetKind.WARFARE
        case act.Research() | act.SpendSpecialty():
            return next((each.sheet for each in game.pack.technologies if each.id == action.technology), None)
        case act.SpendFocus():
            return game.players[known_seat(action.seat, len(game.players))].active_sheet
    if not isinstance(action, Action):
        raise TypeError(f"Expected an action, not {action!r:.80}")
    return None


def sample_state(view: View, seed: int, *, chance: str = "seeded") -> GameState:
    """A whole state that fits a view, for search.

    Other hands are dealt at random, and whoever has finished the open step has made random moves in it.
    The state's own seed is hashed from `seed`, so a bot that is seeded like the game does not see its dice.
    If the view waits for the table, a seeded sample has already made the draws that were due.

    Raises:
        SetupError: If a seeded sample would need cards that are played by hand.
    """
    require_view(view)
    if chance not in ("seeded", "manual"):
        raise SetupError(unknown("chance option", chance, ("seeded", "manual")))
    seed = checked_seed(seed)
    if chance == "seeded":
        to_deal = any(draw.kind == "faction" for draw in view._board.draws)
        require_playable_cards(view.pack, (), len(view.players) if to_deal else 0)
    numbers = (hashed(seed, "sample-secrets", index) for index in count())
    finished = [p.seat for p in view.players if p.seat != view.seat and _has_finished(view, p)]
    own_seed = hashed(seed, "sample-seed", 0) if chance == "seeded" else None
    to_act = tuple(sorted((*view.to_act, *finished)))
    state = GameState(view.players, to_act, view._board, view._opened, _hands(view, numbers), own_seed)
    for seat in finished:
        while actions := legal_actions(state, seat):
            state = reduce(state, actions[next(numbers) % len(actions)])
    if own_seed is not None and view.step is Step.TABLE:
        game = working_copy(state, None)
        play_on(game)
        return game.seal()
    return state


def _has_finished(view: View, player: Player) -> bool:
    was_waited_for = bool(player.owed) if view.step is Step.CHOICES else bool(view.to_act)
    return was_waited_for and player.seat not in view.to_act


def _hands(view: View, numbers: Iterator[int]) -> tuple[tuple[Faction, ...], ...]:
    board = view._board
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
