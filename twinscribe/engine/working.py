"""The working copy that one action edits.

Rules read best as plain assignments, and copying a frozen class for each of them is slow. So a rule edits
drafts: private, writable copies of just the parts that it touches. `seal` freezes them in place, and a
refusal drops them, so no state that a caller holds ever changes.
"""

from collections.abc import Callable, Mapping
from typing import Concatenate, ParamSpec

from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import Agenda, Event, Faction, Objective, Relic
from twinscribe.content.pack import Pack
from twinscribe.counts import Assets, Pool
from twinscribe.facts import Fact
from twinscribe.freezing import Writable, maker
from twinscribe.sheets.expansion import ExpansionSheet
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.sheets.warfare import WarfareSheet
from twinscribe.sources import Award
from twinscribe.state.board import Ai, Board, Council, Dice, Draw, Phase
from twinscribe.state.game import GameState
from twinscribe.state.player import Ballot, Choice, Held, Player, Use
from twinscribe.vocabulary import Resource, SheetKind, Step

P = ParamSpec("P")
_state = maker(GameState)


class PlayerDraft(Writable, Player):
    __slots__ = ()

    def __init__(self, player: Player) -> None:
        self.seat: int = player.seat
        self.name: str = player.name
        self.navigation: NavigationSheet = player.navigation
        self.expansion: ExpansionSheet = player.expansion
        self.industry: IndustrySheet = player.industry
        self.warfare: WarfareSheet = player.warfare
        self.faction: Faction | None = player.faction
        self.active_sheet: SheetKind | None = player.active_sheet
        self.pool: Pool = player.pool
        self.assets: Assets = player.assets
        self.relics: tuple[Relic, ...] = player.relics
        self.relics_due: int = player.relics_due
        self.owed: tuple[Choice, ...] = player.owed
        self.bonus_strength: int = player.bonus_strength
        self.awards: tuple[Award, ...] = player.awards
        self.objectives: tuple[str, ...] = player.objectives
        self.mecatol_line: int | None = player.mecatol_line
        self.ballot: Ballot | None = player.ballot
        self._uses: tuple[Use, ...] = player._uses
        self._abilities: Mapping[Trigger, tuple[Held, ...]] = player._abilities


class BoardDraft(Writable, Board):
    __slots__ = ()

    def __init__(self, board: Board) -> None:
        self.pack: Pack = board.pack
        self.speaker: int = board.speaker
        self.ai: Ai | None = board.ai
        self.step: Step = board.step
        self.phase: Phase = board.phase
        self.draws: tuple[Draw, ...] = board.draws
        self.step_number: int = board.step_number
        self.revealed: tuple[str, ...] = board.revealed
        self.event: Event | None = board.event
        self.faces: tuple[Resource | int, ...] = board.faces
        self.dice: Dice | None = board.dice
        self.agenda: Agenda | None = board.agenda
        self.ballots: tuple[Ballot, ...] = board.ballots
        self.councils: tuple[Council, ...] = board.councils
        self.objectives: tuple[Objective, ...] = board.objectives
        self.mecatol_line: int = board.mecatol_line


class Game(Writable, GameState):
    """A `GameState` in the middle of an action, and the log of its facts if anyone wants them."""

    __slots__ = ("drafts", "log")

    def __init__(self, state: GameState, log: list[Fact] | None) -> None:
        self.players: list[Player] = list(state.players)  # type: ignore[assignment]
        self.to_act: tuple[int, ...] = state.to_act
        self._board: Board = state._board
        self._opened: tuple[Player, ...] = state._opened
        self._hands: tuple[tuple[Faction, ...], ...] = state._hands
        self._seed: int | None = state._seed
        self.log = log
        self.drafts: list[Player] = []

    def edit(self, seat: int) -> PlayerDraft:
        player = self.players[seat]
        if type(player) is not PlayerDraft:
            player = self.players[seat] = PlayerDraft(player)
            self.drafts.append(player)
        return player

    def edit_all(self) -> list[PlayerDraft]:
        """Every player, from the Speaker leftwards (round.independent)."""
        players = [self.edit(seat) for seat in range(len(self.players))]
        speaker = self._board.speaker
        return players[speaker:] + players[:speaker] if speaker else players

    def edit_board(self) -> BoardDraft:
        board = self._board
        if type(board) is not BoardDraft:
            board = self._board = BoardDraft(board)
        return board

    def tell(
        self,
        fact: Callable[Concatenate[int, str, P], Fact],
        player: Player,
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Log a fact about a player. It is built only if there is a log, so `reduce` does not pay for it."""
        if self.log is not None:
            self.log.append(fact(player.seat, player.name, *args, **kwargs))

    def announce(self, fact: Callable[P, Fact], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Log a fact about the table."""
        if self.log is not None:
            self.log.append(fact(*args, **kwargs))

    def seal(self) -> GameState:
        for player in self.drafts:
            player.__class__ = Player
        board = self._board
        if type(board) is BoardDraft:
            board.__class__ = Board  # type: ignore[assignment]
        return _state(tuple(self.players), self.to_act, board, self._opened, self._hands, self._seed)
