"""The whole state of a game, and the base class that it shares with a view."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from attrs import frozen

from twinscribe.base.copying import Immutable, fills_defaults
from twinscribe.base.errors import UnknownName
from twinscribe.base.showing import picture
from twinscribe.base.vocabulary import Die, Step, whole_number
from twinscribe.content.cards import Agenda, Event, Faction, Objective
from twinscribe.content.pack import Pack
from twinscribe.state.board import Ai, Board, Council, Dice, Draw, DrawKind, MecatolPlace
from twinscribe.state.player import Player

_OVER = Step.OVER


class _Workable(Immutable):
    # `GameDraft` uses these during an action. They are here because a draft can only be turned into a
    # `GameState` if both have the same slots.
    __slots__ = ("log", "work")


@frozen(repr=False, weakref_slot=False)
class Situation(_Workable):
    """A `GameState` or a `View`: the base class with all that they share.

    Attributes:
        players: The players, by seat.
        to_act: The seats that the open step is waiting for. Empty while the game waits for the table.

    Internal:
        board: All that is public and belongs to no player.
        opened: The players as they were when the open step began, which is how they see each other
            (round.visibility).
        summary: A few words on the game, for a `repr`.
    """

    players: tuple[Player, ...]
    to_act: tuple[int, ...]
    board: Board

    if TYPE_CHECKING:

        @property
        def opened(self) -> tuple[Player, ...]: ...

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.board.step is _OVER

    @property
    def round(self) -> int:
        """The round's number, from 1. It is 0 during setup."""
        return len(self.board.revealed)

    @property
    def step(self) -> Step:
        """What the game is waiting for."""
        return self.board.step

    @property
    def step_number(self) -> int:
        """How many steps have closed."""
        return self.board.step_number

    @property
    def event(self) -> Event | None:
        """This round's event. It stays until the next is revealed."""
        return self.board.event

    @property
    def events_left(self) -> int:
        """How many events are still in the deck, or 0 once the game is over."""
        return 0 if self.is_over else len(self.pack.deck) - self.round

    @property
    def revealed(self) -> tuple[Event, ...]:
        """The events so far, in order."""
        return _events(self.board.pack, self.board.revealed)

    @property
    def dice(self) -> Dice | None:
        """This round's Strategy roll, once it is complete."""
        return self.board.dice

    @property
    def agenda(self) -> Agenda | None:
        """This round's agenda, once it is revealed."""
        return self.board.agenda

    @property
    def councils(self) -> tuple[Council, ...]:
        """The councils that have been decided."""
        return self.board.councils

    @property
    def objectives(self) -> tuple[Objective, ...]:
        """The objective of each sheet."""
        return self.board.objectives

    @property
    def mecatol(self) -> tuple[MecatolPlace, ...]:
        """The lines of the Mecatol Rex sheet, highest first."""
        claimants: list[Player | Ai] = [*self.players, *([self.ai] if self.ai else [])]
        return tuple(
            MecatolPlace(line.points, line.votes, tuple(c.seat for c in claimants if c.mecatol_line == place))
            for place, line in enumerate(self.pack.mecatol)
        )

    @property
    def ai(self) -> Ai | None:
        """The AI, with one or two players."""
        return self.board.ai

    @property
    def speaker(self) -> int:
        """The Speaker's seat."""
        return self.board.speaker

    @property
    def pack(self) -> Pack:
        """The sheets and cards in use."""
        return self.board.pack

    @property
    def next_draw(self) -> Draw | None:
        """What the game is waiting for the table to draw or roll, if anything."""
        if self.step is not Step.TABLE:
            return None
        return relic_due(self.players, self.speaker) or next(iter(self.board.draws), None)

    @property
    def dice_to_roll(self) -> tuple[Die, ...]:
        """The dice that the table has yet to supply for the current roll, in order. Empty if none is due.

        Dice that cards have set aside are a roll for each player, and `next_draw.seat` says whose.
        """
        if not (draw := self.next_draw) or not draw.die:
            return ()
        return tuple(each.die for each in self.board.draws if each.die and each.seat == draw.seat)

    @property
    def solo_target(self) -> int | None:
        """The score that a solo player needs to win, or `None` with more players (ai.solo)."""
        return self.ai.tracks.target if self.ai and len(self.players) == 1 else None

    def player(self, seat: int) -> Player:
        """Look up a player. Unlike `players[seat]`, it refuses seat -1.

        Args:
            seat: From 0.

        Returns:
            The player in that seat.

        Raises:
            UnknownName: If no player has that seat.
        """
        return self.players[known_seat(seat, len(self.players))]

    def neighbours(self, seat: int) -> tuple[int, int]:
        """Who sits beside a seat (setup.seats, ai.seat).

        Args:
            seat: From 0. The AI's seat is `len(players)`.

        Returns:
            The seats on the left and on the right.

        Raises:
            UnknownName: If there is no such seat.
        """
        ring = len(self.players) + (self.ai is not None)
        return beside(known_seat(seat, ring), ring)

    def summary(self) -> str:
        waiting = f", waiting for {list(self.to_act)}" if self.to_act else ""
        return f"{len(self.players)}-player game, round {self.round}, {self.step}{waiting}"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))  # Or Hypothesis would print every field, and the whole pack.

    def _repr_svg_(self) -> str:
        return picture(self)


@fills_defaults
@frozen(repr=False, weakref_slot=False)
class GameState(Situation):
    """A whole game at one moment, secrets included. Show a seat its `view` instead.

    `new_game` makes the first state, and `reduce` each next one. A state never changes, so it can be kept,
    compared, hashed and pickled.

    Internal:
        hands: The factions dealt to each seat. Empty once everyone has picked one.
        seed: What the engine draws and rolls from, or `None` with manual chance.
        stacked: The objectives and agendas that were chosen at setup and have not been drawn yet.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.new_game(["Ada", "Bo", "Cy"])
        >>> state.round, state.step, state.to_act, state.is_over
        (0, 'draft', (0, 1, 2), False)
    """

    opened: tuple[Player, ...]
    hands: tuple[tuple[Faction, ...], ...]
    seed: int | None
    stacked: tuple[Objective | Agenda, ...] = ()

    def __hash__(self) -> int:
        return hash((self.players, self.to_act, self.board, self.hands, self.seed))

    def __repr__(self) -> str:
        return f"<GameState: {self.summary()}>"


@lru_cache(maxsize=256)  # The same tuple each time, so that a frontend sees at once that nothing is new.
def _events(pack: Pack, ids: tuple[str, ...]) -> tuple[Event, ...]:
    events = {event.id: event for event in pack.events}
    return tuple(events[id] for id in ids)


def beside(seat: int, ring: int) -> tuple[int, int]:
    """The seats on the left and the right, in a ring of that many seats."""
    return (seat + 1) % ring, (seat - 1) % ring


def known_seat(seat: int, seats: int) -> int:
    if not 0 <= (number := whole_number(seat)) < seats:
        raise UnknownName(f"There is no seat {number}: the seats are 0 to {seats - 1}")
    return number


def relic_due(players: Sequence[Player], speaker: int) -> Draw | None:
    """The next relic to draw, from the Speaker leftwards (round.independent)."""
    for player in (*players[speaker:], *players[:speaker]):
        if player.relics_due:
            return Draw(DrawKind.RELIC, player.seat)
    return None


def require_situation(game: Situation) -> Situation:
    if not isinstance(game, Situation):
        raise TypeError(f"Expected a GameState or a View, not {type(game).__name__}")
    return game


def require_state(state: GameState) -> GameState:
    if not isinstance(state, GameState):
        hint = ": sample_state(view, seed) makes one" if isinstance(state, Situation) else ""
        raise TypeError(f"Expected a GameState, not {type(state).__name__}{hint}")
    return state
