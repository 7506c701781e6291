"""Views and actions as numbers, with or without an environment."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray

import twinscribe as ts
from twinscribe.rl.actions import ActionTable, ChanceTable, for_seat
from twinscribe.rl.length import longest_game
from twinscribe.rl.observations import Memory, Observer, any_game

MAX_BALLOT = 40

# These are read-only, and many environments often run side by side.
_action_table = lru_cache(maxsize=4)(ActionTable)
_chance_table = lru_cache(maxsize=4)(ChanceTable)
_observer = lru_cache(maxsize=8)(Observer)


class Encoding:
    """What an environment shows and takes, worked out from a `View` alone. It turns a policy into a bot.

    Args:
        players: How many play.
        pack: `None` is the standard pack.
        max_ballot: The most votes that one ballot can cast. Larger ballots have no index.

    Raises:
        SetupError: If the pack cannot seat that many players, or `max_ballot` is not from 1 to 999.
    """

    def __init__(self, players: int, pack: ts.Pack | None = None, *, max_ballot: int = MAX_BALLOT) -> None:
        self._players = _whole("number of players", players)
        self._pack = any_game(self._players, pack).pack
        self._max_ballot = _whole("max_ballot", max_ballot)
        if not 1 <= self._max_ballot <= 999:
            raise ts.SetupError(f"Expected a max_ballot from 1 to 999, not {max_ballot}")
        self._table = _action_table(self._pack, self._max_ballot)
        self._observer = _observer(self._pack, self._players)
        self._chance = _chance_table(self._pack)
        self._memory: Memory = {}

    @property
    def action_count(self) -> int:
        """How many indices there are. It depends on the pack and `max_ballot` alone."""
        return self._table.size

    @property
    def table_action_count(self) -> int:
        """How many indices there are for draws and rolls. No draw has more outcomes than this."""
        return len(self._chance.actions)

    @property
    def longest_game(self) -> int | None:
        """No game without a `Grant` has more actions than this, draws and rolls included.

        It is worked out from the pack, and is far above any real game. It is `None` if the pack calls
        functions, or if its cards feed one another so that no bound is found.
        """
        return longest_game(self._pack, self._players)

    @property
    def observation_size(self) -> int:
        """The length of an observation."""
        return self._observer.size

    @property
    def parts(self) -> Mapping[str, slice]:
        """Where each named part lies in an observation."""
        return MappingProxyType(self._observer.parts)

    @property
    def state_size(self) -> int:
        """The length of the vector that `state` gives."""
        return self._observer.state_size

    @property
    def state_parts(self) -> Mapping[str, slice]:
        """Where each named part lies in the vector that `state` gives."""
        return MappingProxyType(self._observer.state_parts)

    def observation(self, view: ts.View) -> NDArray[np.float32]:
        """What a seat knows, as numbers.

        Args:
            view: A seat's view.

        Returns:
            A new vector of `observation_size` numbers.

        Raises:
            BadValue: If the view is a spectator's, or is of another pack or number of players.
        """
        return self._observer.observe(view, self._player(view).seat, self._memory)

    def state(self, game: ts.GameState) -> NDArray[np.float32]:
        """The whole game as numbers, with every seat's hand, sheets and hidden moves, but not the seed.

        Args:
            game: A state.

        Returns:
            A new vector of `state_size` numbers.

        Raises:
            BadValue: If the game is of another pack or number of players.
            TypeError: If `game` is not a state.
        """
        if not isinstance(game, ts.GameState):
            raise TypeError(f"Expected a GameState, not {type(game).__name__}")
        self._require_fitting(game)
        return self._observer.state(game, self._memory)

    def mask(self, view: ts.View) -> NDArray[np.int8]:
        """Which indices a seat may play.

        Args:
            view: A seat's view.

        Returns:
            A new vector with 1 at the index of each legal action, ballots over `max_ballot` aside.

        Raises:
            BadValue: If the view is a spectator's, or is of another pack or number of players. Also if a
                `Grant` has made an action legal that the pack alone never offers.
        """
        mask = np.zeros(self.action_count, np.int8)
        indices = self._table.indices(self._player(view), view.legal_actions)
        for action, index in zip(view.legal_actions, indices, strict=True):
            if index is not None:
                mask[index] = 1
            elif not isinstance(action, ts.Vote):
                raise ts.BadValue(
                    f"{action.code!r} has no index: no card of the pack {self._pack.id} offers it"
                )
        return mask

    def action(self, view: ts.View, index: int | np.integer) -> ts.PlayerAction:
        """The action that an index stands for on the seat's sheets, legal or not.

        Args:
            view: The view of the seat that would play it.
            index: From 0 to `action_count - 1`.

        Returns:
            That seat's action.

        Raises:
            BadValue: If the index is out of range, or is for a spot that the seat's sheets lack.
        """
        player, number = self._player(view), _whole("action's index", index)
        if not 0 <= number < self.action_count:
            raise ts.BadValue(f"There is no action {number}: the indices are 0 to {self.action_count - 1}")
        if (action := self._table.action(player, number)) is None:
            raise ts.BadValue(f"Action {number} is for a spot that seat {player.seat}'s sheets do not have")
        return action

    def index(self, view: ts.View, action: ts.PlayerAction) -> int:
        """The index of one of the seat's actions.

        Args:
            view: The view of the seat that would play it.
            action: One of that seat's actions, legal or not.

        Returns:
            Its index in the mask.

        Raises:
            BadValue: If it is another seat's, a ballot over `max_ballot`, or impossible on these sheets.
            TypeError: If it is not given a view and a player's action.
        """
        player = self._player(view)
        if not isinstance(action, ts.PlayerAction):
            raise TypeError(f"Expected a player's action, not {action!r:.80}")
        if action.seat != player.seat:
            raise ts.BadValue(
                f"{action.code!r} is for seat {action.seat}, and the view is seat {player.seat}'s"
            )
        if isinstance(action, ts.Vote) and action.votes > self._max_ballot:
            raise ts.BadValue(f"{action.code!r} has no index: max_ballot is {self._max_ballot}")
        (index,) = self._table.indices(player, [action])
        if index is None:
            raise ts.BadValue(
                f"{action.code!r} has no index: it is never legal on seat {player.seat}'s sheets"
            )
        return index

    def table_action(self, game: ts.GameState | ts.View, index: int | np.integer) -> ts.TableAction:
        """The draw or roll that an index stands for, legal or not.

        Args:
            game: A game with manual chance. A card goes to the seat that it is waiting to deal to.
            index: From 0 to `table_action_count - 1`. These indices are apart from the players'.

        Returns:
            The table's action.

        Raises:
            BadValue: If the index is out of range, or the game is of another pack or number of players.
            TypeError: If it is not given a state or a view, and a whole number.
        """
        if not isinstance(game, ts.GameState | ts.View):
            raise TypeError(f"Expected a GameState or a View, not {type(game).__name__}")
        self._require_fitting(game)
        number, last = _whole("table action's index", index), self.table_action_count - 1
        if not 0 <= number <= last:
            raise ts.BadValue(f"There is no table action {number}: the indices are 0 to {last}")
        draw = game.next_draw
        return for_seat(self._chance.actions[number], (draw.seat or 0) if draw else 0)

    def table_index(self, action: ts.TableAction) -> int:
        """The index of a draw or a roll.

        Args:
            action: Such as `chance_outcomes` gives. Its seat does not matter.

        Returns:
            A number below `table_action_count`.

        Raises:
            BadValue: If it is a `Grant`, or names a card or a face that the pack does not have.
            TypeError: If `action` is not a table action.
        """
        if not isinstance(action, ts.TableAction):
            raise TypeError(f"Expected a table action, not {action!r:.80}")
        if (index := self._chance.index(action)) is None:
            raise ts.BadValue(
                f"{action!r:.80} has no index: it is no draw or roll of the pack {self._pack.id}"
            )
        return index

    def _player(self, view: ts.View) -> ts.Player:
        if not isinstance(view, ts.View):
            raise TypeError(f"Expected a View, such as view(state, seat) gives, not {type(view).__name__}")
        if view.seat is None:
            raise ts.BadValue("Expected the view of a seat, not of a spectator")
        self._require_fitting(view)
        return view.players[view.seat]

    def _require_fitting(self, game: ts.View | ts.GameState) -> None:
        if (game.pack is not self._pack and game.pack != self._pack) or len(game.players) != self._players:
            raise ts.BadValue(
                f"This encoding is for {self._players}-player games of the pack {self._pack.id}, "
                "and that game is another"
            )

    def __getstate__(self) -> dict[str, Any]:
        """The tables are large and shared, so a copy or a pickle holds only what they are made from."""
        return {"_players": self._players, "_pack": self._pack, "_max_ballot": self._max_ballot}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Encoding.__init__(self, state["_players"], state["_pack"], max_ballot=state["_max_ballot"])


def _whole(what: str, number: int | np.integer) -> int:
    try:
        if not isinstance(number, bool | np.bool_):
            return number.__index__()
    except (AttributeError, TypeError):
        pass
    raise TypeError(f"Expected a whole number as the {what}, not {number!r:.80}")
