"""The PettingZoo environments: one in which agents take turns, and one in which they move at once."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv  # type: ignore[import-untyped]

import twinscribe as ts
from twinscribe.rl.encoding import MAX_BALLOT, Encoding
from twinscribe.rl.observations import LIMIT
from twinscribe.rl.sheets import Vector

ByAgent: TypeAlias = dict[str, Any]

_RENDER_MODES = ("ansi", "human")
_NO_GAME = "There is no game yet: call reset() first"


class BaseEnvironment:
    """What the environments share: the game, the agents' spaces, their observations and their rewards.

    Attributes:
        agents: The names of the agents that are still playing.
        encoding: How views and actions become numbers.
    """

    _shown: tuple[ts.GameState, ts.View] | None = None  # `observe` and `step` need the same view.

    def __init__(
        self,
        players: int = 3,
        pack: ts.Pack | None = None,
        *,
        sheets: ts.SheetsMode = "unique",
        difficulty: ts.DifficultyLike = "normal",
        reward: str = "win",
        max_ballot: int = MAX_BALLOT,
        render_mode: str | None = None,
    ) -> None:
        if reward not in ("win", "score"):
            raise ts.SetupError(f"There is no reward {reward!r}: use win or score")
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ts.SetupError(f"There is no render mode {render_mode!r}: use ansi or human")
        self.encoding = Encoding(players, pack, max_ballot=max_ballot)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._setup: dict[str, Any] = {"pack": pack, "sheets": sheets, "difficulty": difficulty}
        ts.new_game(players, **self._setup)  # A wrong option is reported now, and not at the first reset.
        self._reward = reward
        self.agents: list[str] = []
        self._seeds: random.Random | None = None  # Until a seed is given, so that copies draw their own.
        self._game: ts.GameState | None = None
        self.action_spaces = {
            agent: spaces.Discrete(self.encoding.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    @cached_property
    def state_space(self) -> spaces.Box:
        """The space of what `state` returns."""
        return spaces.Box(-LIMIT, LIMIT, (self.encoding.state_size,), np.float32)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_turns" in state:  # The parallel environment of version 0.2 kept its game in another object.
            state = {**vars(state["_turns"]), "agents": state["agents"]}
        self.__dict__.update(state)
        if self._game is None:
            self._seeds = None  # Version 0.1 pickled a generator even if no seed had been given.

    def _observation_space(self) -> spaces.Dict:
        observation = spaces.Box(-LIMIT, LIMIT, (self.encoding.observation_size,), np.float32)
        mask = spaces.Box(0, 1, (self.encoding.action_count,), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})

    @property
    def game(self) -> ts.GameState:
        """The whole state, secrets included. A policy should see only `observe` or `view`."""
        if self._game is None:
            raise ts.SetupError(_NO_GAME)
        return self._game

    def view(self, agent: str | None = None) -> ts.View:
        """What an agent may know.

        Args:
            agent: Its name. `None` is the agent whose turn it is.

        Returns:
            Its seat's view of `game`.

        Raises:
            UnknownName: If there is no such agent.
        """
        game, seat = self.game, self._seat(self.agent_selection if agent is None else agent)
        if self._shown is None or self._shown[0] is not game or self._shown[1].seat != seat:
            self._shown = game, ts.view(game, seat)
        return self._shown[1]

    def action_at(self, index: int | np.integer, agent: str | None = None) -> ts.PlayerAction:
        """The action that an index stands for, legal or not.

        Args:
            index: A number of the action space.
            agent: Who would play it. `None` is the agent whose turn it is.

        Returns:
            That agent's action.

        Raises:
            BadValue: If the index is no action on the agent's sheets.
        """
        return self.encoding.action(self.view(agent), index)

    def index_of(self, action: ts.PlayerAction) -> int:
        """The index of an action, on the sheets of its seat.

        Args:
            action: Any seat's action, legal or not.

        Returns:
            What to pass to `step` for it.

        Raises:
            BadValue: If it is a ballot over `max_ballot`, or impossible on that seat's sheets.
        """
        return self.encoding.index(ts.view(self.game, getattr(action, "seat", 0)), action)

    # `Discrete` takes no type argument in Gymnasium 1.0.
    def action_space(self, agent: str) -> spaces.Discrete:
        """What an agent can pass to `step`.

        Args:
            agent: Its name.

        Returns:
            One index for each action that the pack allows.

        Raises:
            UnknownName: If there is no such agent.
        """
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def observation_space(self, agent: str) -> spaces.Dict:
        """What `observe` gives an agent.

        Args:
            agent: Its name.

        Returns:
            A vector under `observation`, and a flag for each action under `action_mask`.

        Raises:
            UnknownName: If there is no such agent.
        """
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def _start(self, seed: int | None) -> None:
        own_seed = (self._seeds or random.SystemRandom()).getrandbits(128) if seed is None else seed
        self._game = ts.new_game(self.possible_agents, seed=own_seed, **self._setup)
        if seed is not None:
            self._seeds = random.Random(str(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection: str = self.agents[self._game.to_act[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._earned = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        """An agent's view as numbers.

        Args:
            agent: Its name.

        Returns:
            A vector under `observation`, and the mask of its legal actions under `action_mask`.

        Raises:
            UnknownName: If there is no such agent.
            SetupError: Before the first `reset`.
        """
        view = self.view(agent)
        return {"observation": self.encoding.observation(view), "action_mask": self.encoding.mask(view)}

    def state(self) -> Vector:
        """The whole game as numbers, for a centralised critic. A policy should see only `observe`.

        Returns:
            A vector in `state_space`, whose parts are named by `encoding.state_parts`.
        """
        return self.encoding.state(self.game)

    def _require_agents(self) -> None:
        if self._game is None:
            raise ts.SetupError(_NO_GAME)
        if not self.agents:
            raise ts.BadValue("The game is over: call reset() for another")

    def _has_ended(self, agent: str) -> bool:
        return self.terminations[agent] or self.truncations[agent]

    def _play(self, actions: Sequence[ts.PlayerAction]) -> None:
        """Play all of these or none. Then play for agents that have left, pay rewards and say who is next."""
        before = self.game
        game = self._played_for_leavers(reduce(ts.reduce, actions, before))
        self._game = game
        for action in actions:
            self._cumulative_rewards[self.possible_agents[action.seat]] = 0.0
        if game is not before and (game.is_over or self._reward == "score"):
            self._pay(game)
        if self.agents:
            ended = next(filter(self._has_ended, self.agents), None)
            self.agent_selection = ended or self.possible_agents[game.to_act[0]]
        if self.render_mode == "human" and (game.round, game.is_over) != (before.round, before.is_over):
            self.render()

    def _played_for_leavers(self, game: ts.GameState) -> ts.GameState:
        if len(self.agents) < len(self.possible_agents) and not all(map(self._has_ended, self.agents)):
            while seats := [seat for seat in game.to_act if self.possible_agents[seat] not in self.agents]:
                game = ts.reduce(game, ts.default_action(game, seats[0]))
        return game

    def _pay(self, game: ts.GameState) -> None:
        for place in ts.standings(game):
            if (agent := self.possible_agents[place.seat]) not in self.agents:
                continue
            earned = place.total if self._reward == "score" else 1 if place.is_winner else -1
            self.rewards[agent], self._earned[agent] = float(earned - self._earned[agent]), earned
            self._cumulative_rewards[agent] += self.rewards[agent]
            if game.is_over:
                self.terminations[agent] = True
                self.infos[agent] = _result(place, is_over=True)

    def render(self) -> str | None:
        """Show the round and the scores, as a spectator sees them.

        Returns:
            The text, with the render mode `"ansi"`. With `"human"` it is printed instead.
        """
        if self.render_mode is None:
            return None
        text = _described(ts.view(self.game, None))
        if self.render_mode == "human":
            print(text, end="\n\n")
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise ts.UnknownName(f"There is no agent {agent!r}: use one of {', '.join(self.possible_agents)}")
        return self.possible_agents.index(agent)


def _result(place: ts.Standing, *, is_over: bool) -> dict[str, Any]:
    return {"total": place.total, "rank": place.rank, "won": is_over and place.is_winner}


def _described(view: ts.View) -> str:
    event = f", {view.event.name}" if view.event else ""
    lines = [f"Round {view.round}{event}: {'the game is over' if view.is_over else f'{view.step} step'}"]
    if view.dice:
        lines.append(f"Dice: {view.dice}")
    for place in ts.standings(view):
        faction = view.players[place.seat].faction
        subtotals = ", ".join(f"{kind} {points}" for kind, points in place.subtotals.items())
        lines.append(
            f"{place.rank}. {place.name}{f' as {faction}' if faction else ''}: {place.total} VP ({subtotals})"
        )
    return "\n".join(lines)


class Environment(BaseEnvironment, AECEnv):  # type: ignore[misc]
    """A game as a PettingZoo AEC environment, with agents `player_0`, `player_1` and so on by seat.

    Args:
        players: From one to eight.
        pack: `None` is the standard pack.
        sheets: As for `new_game`.
        difficulty: As for `new_game`.
        reward: `"win"` gives 1 to each winner and -1 to the rest when the game ends. `"score"` gives every
            change in an agent's VP, so that its rewards add up to its total.
        max_ballot: The most votes that one ballot can cast.
        render_mode: `"ansi"` makes `render` return the table as text. `"human"` prints it every round.

    Raises:
        SetupError: If the game cannot be set up as asked.
    """

    metadata = {"name": "twinscribe_v0", "render_modes": list(_RENDER_MODES), "is_parallelizable": False}  # noqa: RUF012

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a new game.

        Args:
            seed: As for `new_game`. It also fixes the games of later resets without one. If no seed has
                ever been given, each game is a fresh random one, in copies of the environment too.
            options: Not used.

        Raises:
            TypeError: If the seed is not a whole number.
        """
        self._start(seed)

    def step(self, action: int | np.integer | None) -> None:
        """Play for the agent whose turn it is.

        Args:
            action: An index. An agent that is terminated or truncated passes `None`, and leaves. If others
                play on, its seat plays `default_action` from then on.

        Raises:
            IllegalAction: If the rules refuse the action. Nothing changes.
            BadValue: If the index is no action on the agent's sheets. Nothing changes.
        """
        self._require_agents()
        agent = self.agent_selection
        if self._has_ended(agent):
            self._was_dead_step(action)
            self._play([])
        elif action is None:
            raise ts.BadValue(f"{agent} must act: None is only for an agent that is terminated or truncated")
        else:
            self._play([self.action_at(action)])


env = Environment
"""PettingZoo's usual name for what makes an environment: `env(players=3, pack=None)`."""


class ParallelEnvironment(BaseEnvironment, ParallelEnv):  # type: ignore[misc]
    """A game as a PettingZoo parallel environment: in one step, each agent that is to act makes one move.

    An agent that has finished the game's step waits for the others. Its info then has `"to_act": False`, and
    its action is ignored. Its mask allows only `Done`, because a policy cannot sample from an empty mask.

    It takes the arguments of `Environment`.
    """

    metadata = {**Environment.metadata, "is_parallelizable": True}  # noqa: RUF012

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Start a new game.

        Args:
            seed: As for `Environment.reset`.
            options: Not used.

        Returns:
            The observations and the infos, by agent.

        Raises:
            TypeError: If the seed is not a whole number.
        """
        self._start(seed)
        return self._observations_and_infos()

    def step(
        self, actions: Mapping[str, int | np.integer | None]
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Play one move for each agent that is to act.

        Args:
            actions: An index by agent. Agents that are waiting may be left out.

        Returns:
            The observations, rewards, terminations, truncations and infos, by agent.

        Raises:
            IllegalAction: If the rules refuse one of the actions. Nothing changes.
            BadValue: If an agent that is to act has no index, or one that is no action on its sheets.
                Nothing changes.
        """
        self._require_agents()
        for agent in actions:
            self._seat(agent)  # Refuses a name that is no agent's.
        moves = []
        for agent in (self.possible_agents[seat] for seat in self.game.to_act):
            if (index := actions.get(agent)) is None:
                raise ts.BadValue(f"{agent} must act: only an agent that is waiting may be left out")
            moves.append(self.action_at(index, agent))
        self._play(moves)
        if self.game.is_over:
            self.agents = []
        observations, infos = self._observations_and_infos()
        return observations, dict(self.rewards), dict(self.terminations), dict(self.truncations), infos

    def _observations_and_infos(self) -> tuple[ByAgent, ByAgent]:
        observations, infos = {}, {}
        for seat, agent in enumerate(self.possible_agents):
            observations[agent], view = self.observe(agent), self.view(agent)
            if seat not in view.to_act:
                observations[agent]["action_mask"][self.encoding.index(view, ts.Done(seat))] = 1
            # Every info has the same keys, because TorchRL lays out its tensors by the first one.
            result = _result(ts.standing(view, seat), is_over=view.is_over)
            infos[agent] = {**result, "to_act": seat in view.to_act}
        return observations, infos


parallel_env = ParallelEnvironment
"""PettingZoo's usual name for what makes a parallel environment. It takes the arguments of `env`."""
