"""Drafts: the writable copies of a state, a player and the board that the rules edit during one action.

States are frozen, but a rule reads best as plain assignments, such as `player.pool = ...`, and making a new
frozen object for each assignment is slow. So an action copies only the parts that it touches into drafts.

A draft's class is a subclass of the frozen one, with the same slots, that allows assignment. At the end,
`seal` sets each draft's `__class__` back, which freezes it without a second copy. If a rule refuses the
action halfway, the drafts are dropped. Either way, the state that the caller holds never changes.
"""

from collections.abc import Callable
from typing import Any, Final, TypeAlias, TypeVar, TypeVarTuple

from twinscribe.actions.player import BasePlayerAction
from twinscribe.base.counts import Assets, Pool
from twinscribe.base.freezing import Writable, copier
from twinscribe.base.sources import Award
from twinscribe.base.vocabulary import Resource, SheetKind, Step
from twinscribe.content.cards import Agenda, Event, Faction, HouseRule, Objective, Relic
from twinscribe.content.pack import Pack
from twinscribe.facts import Fact
from twinscribe.sheets.expansion import ExpansionSheet
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.sheets.warfare import WarfareSheet
from twinscribe.state.board import Ai, Board, Council, Dice, Draw, Phase
from twinscribe.state.choices import Choice, Waiting
from twinscribe.state.game import GameState
from twinscribe.state.in_play import Claim, InForce, OwnDice, Use
from twinscribe.state.player import Ballot, Player
from twinscribe.text.people import seat_names

Fields = TypeVarTuple("Fields")
A = TypeVar("A", bound=BasePlayerAction)
_new = object.__new__


class PlayerDraft(Writable, Player):
    """A writable `Player`. The fields are declared again so that type checkers allow assigning to them."""

    __slots__ = ()
    seat: int
    name: str
    navigation: NavigationSheet
    expansion: ExpansionSheet
    industry: IndustrySheet
    warfare: WarfareSheet
    faction: Faction | None
    active_sheet: SheetKind | None
    pool: Pool
    assets: Assets
    relics: tuple[Relic, ...]
    relics_due: int
    owed: tuple[Choice, ...]
    waiting: tuple[Waiting, ...]
    bonus_strength: int
    awards: tuple[Award, ...]
    objectives: tuple[str, ...]
    mecatol_line: int | None
    ballot: Ballot | None
    uses: tuple[Use, ...]
    house_rules: tuple[HouseRule, ...]
    lasting: tuple[InForce, ...]
    modifiers: tuple[InForce, ...]
    turned_dice: tuple[Resource, ...]
    varying: tuple[InForce, ...] | None
    own_dice: OwnDice
    ended: frozenset[str]
    claims: tuple[Claim, ...] | None


draft_player = copier(Player, PlayerDraft)


class BoardDraft(Writable, Board):
    """A writable `Board`."""

    __slots__ = ()
    pack: Pack
    speaker: int
    ai: Ai | None
    step: Step
    phase: Phase
    draws: tuple[Draw, ...]
    step_number: int
    revealed: tuple[str, ...]
    event: Event | None
    faces: tuple[Resource | int, ...]
    dice: Dice | None
    agenda: Agenda | None
    ballots: tuple[Ballot, ...]
    councils: tuple[Council, ...]
    objectives: tuple[Objective, ...]
    mecatol_line: int


_draft_board = copier(Board, BoardDraft)


class GameDraft(Writable, GameState):
    """A `GameState` in the middle of an action, and the log of its facts if anyone wants them."""

    __slots__ = ()
    players: list[Player]  # type: ignore[assignment]
    to_act: tuple[int, ...]
    board: Board
    opened: tuple[Player, ...]
    hands: tuple[tuple[Faction, ...], ...]
    seed: int | None
    stacked: tuple[Objective | Agenda, ...]
    log: list[Fact] | None
    work: dict[int, Any] | None  # By seat, the `Tally` of what cards have done in this action (effect.work).

    def edit(self, seat: int) -> PlayerDraft:
        """A player to assign to. The first call in an action makes the copy."""
        player = self.players[seat]
        if type(player) is not PlayerDraft:
            player = self.players[seat] = draft_player(player)
        return player

    def edit_all(self) -> list[PlayerDraft]:
        """Every player to assign to, from the Speaker leftwards (round.independent)."""
        players: list[Any] = self.players
        for each in players:
            if type(each) is not PlayerDraft:
                players[each.seat] = draft_player(each)
        speaker = self.board.speaker
        return players[speaker:] + players[:speaker] if speaker else players[:]

    def edit_board(self) -> BoardDraft:
        """The board to assign to."""
        board = self.board
        if type(board) is not BoardDraft:
            board = self.board = _draft_board(board)
        return board

    def frozen_copy(self, player: Player) -> Player:
        """The player as they are now, safe from later edits."""
        if type(player) is not PlayerDraft:
            return player
        copy: Player = draft_player(player)
        copy.__class__ = Player
        return copy

    def frozen_board(self) -> Board:
        copy: Board = _draft_board(self.board)
        copy.__class__ = Board
        return copy

    def show_players(self) -> None:
        """From here on, a card that looks at the other players sees them as they are now (effect.compare)."""
        self.opened = tuple(map(self.frozen_copy, self.players))

    def tell(self, fact: Callable[[int, str, *Fields], Fact], player: Player, *fields: *Fields) -> None:
        """Log a fact about a player. It is built only if there is a log, so `reduce` does not pay for it."""
        if self.log is not None:
            self.log.append(fact(player.seat, seat_names(self)[player.seat], *fields))

    def announce(self, fact: Callable[[*Fields], Fact], *fields: *Fields) -> None:
        """Log a fact about the game as a whole."""
        if self.log is not None:
            self.log.append(fact(*fields))

    def seal(self, only: Player | None = None) -> GameState:
        """Freeze all drafts into the next state. Passing the `only` one that was edited saves a search."""
        if only is not None:
            only.__class__ = Player
        else:
            for player in self.players:
                if type(player) is PlayerDraft:
                    player.__class__ = Player  # type: ignore[assignment]
            if type(self.board) is BoardDraft:
                self.board.__class__ = Board  # type: ignore[assignment]
        self.players = tuple(self.players)  # type: ignore[assignment]
        self.log = self.work = None  # A state that is kept should not keep these alive.
        self.__class__ = GameState  # type: ignore[assignment]
        return self


def draft_game(state: GameState, log: list[Fact] | None) -> GameDraft:
    """Start an action. The players and the board stay shared with `state` until they are edited."""
    game: GameDraft = _new(GameDraft)
    game.players = [*state.players]
    game.to_act = state.to_act
    game.board = state.board
    game.opened = state.opened
    game.hands = state.hands
    game.seed = state.seed
    game.stacked = state.stacked
    game.log = log
    game.work = None
    return game


Rule: TypeAlias = Callable[[GameDraft, PlayerDraft, A], None]

MOVES: Final[dict[type, tuple[Rule[Any], tuple[Step, ...], SheetKind | None]]] = {}
"""For each kind of action: its rule, the steps that it belongs to, and the sheet that must be active."""


def plays(kind: type[A]) -> Callable[[Rule[A]], Rule[A]]:
    """Register a function as the rule that `reduce` calls for one kind of action."""

    def register(rule: Rule[A]) -> Rule[A]:
        only_settles_choices = Step.CHOICES in kind.steps  # Such an action needs no active sheet.
        MOVES[kind] = rule, kind.steps, None if only_settles_choices else kind.on_sheet
        return rule

    return register
