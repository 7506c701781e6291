"""The game in OpenSpiel, and its information set MCTS against a random player. It needs the extra `spiel`.

python -m examples.open_spiel_game --simulations 20

Importing this module registers the game: `pyspiel.load_game("python_twinscribe", {"players": 3})`.
"""

import argparse
import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import twinscribe as ts
from twinscribe import rl

GAME_TYPE = pyspiel.GameType(
    short_name="python_twinscribe",
    long_name="Twilight Inscription (twinscribe)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,  # A win can be shared.
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=8,
    min_num_players=1,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 2, "pack": "standard"},
)


@cache
def _pack(path: str) -> ts.Pack:
    return ts.standard_pack() if path == "standard" else ts.load_pack(path)


class Game(pyspiel.Game):  # type: ignore[misc]
    """The parameters are `players`, and `pack`, which is "standard" or a path."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = {**GAME_TYPE.parameter_specification, **(params or {})}
        self.pack = _pack(params["pack"])
        self.encoding = rl.Encoding(params["players"], self.pack)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=self.encoding.table_action_count,
            num_players=params["players"],
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=self.encoding.longest_game or 2**31 - 1,  # With no bound, the most that fits.
        )
        super().__init__(GAME_TYPE, info, params)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        return Observer(self.encoding, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle restores only the C++ half of a game."""
        return Game, (self.get_parameters(),)


class Recall(NamedTuple):
    """All that one seat has seen and done, in order.

    Hashing a view takes far longer than a move, and random playouts never ask for the result. So moves are
    only noted in `pending`, and `hashed` folds them into the digest when it is needed.
    """

    digest: str = ""
    last_view: str = ""
    pending: tuple[
        tuple[int | None, ts.GameState], ...
    ] = ()  # The seat's own action, if any, and its result.

    def hashed(self, seat: int | None) -> "Recall":
        digest, last_view = self.digest, self.last_view
        for action, table in self.pending:
            view = ts.key(ts.view(table, seat))
            if action is not None or view != last_view:
                digest, last_view = hashlib.sha256(f"{digest} {action} {view}".encode()).hexdigest(), view
        return Recall(digest, last_view)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class State(pyspiel.State):  # type: ignore[misc]
    """A game with manual chance. Players act at the same time, so here the lowest seat goes first.

    OpenSpiel clones a state by copying its attributes, which for a `GameState` costs nothing.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.table = ts.new_game(game.num_players(), pack=game.pack, chance="manual")
        self.start_recalling()

    def start_recalling(self) -> None:
        """Let each seat, and a spectator under `None`, remember nothing but the game as it is now."""
        seats = [None, *range(len(self.table.players))]
        self.recall = dict.fromkeys(seats, Recall(pending=((None, self.table),)))

    @property
    def encoding(self) -> rl.Encoding:
        encoding: rl.Encoding = self.get_game().encoding
        return encoding

    def current_player(self) -> int:
        if self.table.to_act:
            return self.table.to_act[0]
        return int(pyspiel.PlayerId.TERMINAL if self.table.is_over else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return self.table.is_over

    def returns(self) -> list[float]:
        """1 for each winner and -1 for the others."""
        if not self.table.is_over:
            return [0.0] * len(self.table.players)
        return [1.0 if ts.standing(self.table, each.seat).is_winner else -1.0 for each in self.table.players]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = ts.chance_outcomes(self.table)
        return sorted((self.encoding.table_index(action), float(chance)) for action, chance in outcomes)

    def _legal_actions(self, player: int) -> list[int]:
        return [int(index) for index in self.encoding.mask(ts.view(self.table, player)).nonzero()[0]]

    def _apply_action(self, index: int) -> None:
        mover, before = self.current_player(), self.table
        self.table = after = ts.reduce(before, self._action(mover, index))
        # The other seats see nothing of a move unless it ends the mover's part in the step.
        is_hidden = mover >= 0 and (before.step_number, before.to_act) == (after.step_number, after.to_act)
        for seat in [mover] if is_hidden else list(self.recall):
            recall, seen = self.recall[seat], (index if seat == mover else None, after)
            self.recall[seat] = recall._replace(pending=(*recall.pending, seen))

    def _action_to_string(self, player: int, index: int) -> str:
        action = self._action(player, index)
        assert not isinstance(action, ts.Grant)  # It has neither an index nor a code.
        return action.code

    def _action(self, player: int, index: int) -> ts.Action:
        if player == pyspiel.PlayerId.CHANCE:
            return self.encoding.table_action(self.table, index)
        return self.encoding.action(ts.view(self.table, player), index)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that the player cannot tell from this one, with the others' secrets made up."""
        sample = State(self.get_game())
        sample.table = ts.sample_state(ts.view(self.table, player), int(sampler() * 2**53), chance="manual")
        sample.start_recalling()
        sample.recall[player] = self.recalled(player)
        return sample

    def recalled(self, seat: int | None) -> Recall:
        self.recall[seat] = self.recall[seat].hashed(seat)
        return self.recall[seat]

    def __str__(self) -> str:
        return f"{self.table!r} {ts.key(self.table)}"


class Observer:
    """What a seat or a spectator sees now or, with perfect recall, has ever seen.

    Only a seat's present view has a tensor. The others are strings.
    """

    def __init__(self, encoding: rl.Encoding, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observer sees the public information, and at most one player's secrets")
        self._encoding, self._recalls = encoding, kind.perfect_recall
        self._is_public = kind.private_info == pyspiel.PrivateInfoType.NONE
        has_tensor = not (self._recalls or self._is_public)
        self.tensor = np.zeros(encoding.observation_size, np.float32) if has_tensor else None
        self.dict = {"observation": self.tensor} if has_tensor else {}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observation(ts.view(state.table, player))

    def string_from(self, state: State, player: int) -> str:
        seat = None if self._is_public else player
        return state.recalled(seat).digest if self._recalls else ts.key(ts.view(state.table, seat))


pyspiel.register_game(GAME_TYPE, Game)


def play(game: Game, simulations: int, seed: int) -> ts.GameState:
    """One game, with IS-MCTS in seat 0 and random players in the others."""
    random = np.random.RandomState(seed)
    evaluator = mcts.RandomRolloutEvaluator(n_rollouts=1, random_state=random)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=2.0, max_simulations=simulations, random_state=random)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, random.uniform))
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choice(outcomes, p=chances))
        elif state.current_player() == 0:
            state.apply_action(bot.step(state))
        else:
            state.apply_action(random.choice(state.legal_actions()))
    return state.table


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play OpenSpiel's IS-MCTS against random players.")
    parser.add_argument(
        "--players", type=int, default=2, choices=range(1, 9), metavar="N", help="(default: 2)"
    )
    parser.add_argument("--pack", default="standard", metavar="PATH")
    parser.add_argument("--simulations", type=int, default=10, help="for each move, 2 or more (default: 10)")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.simulations < 2:
        parser.error("IS-MCTS needs 2 or more simulations")
    try:
        game = pyspiel.load_game(GAME_TYPE.short_name, {"players": options.players, "pack": options.pack})
    except ts.TwinscribeError as error:
        parser.error(str(error))
    for place in ts.standings(play(game, options.simulations, options.seed)):
        print(f"{place.rank}. {'Random' if place.seat else 'IS-MCTS'} in seat {place.seat}: {place.total} VP")


if __name__ == "__main__":
    main()
