"""The PettingZoo environment in which all agents move at once."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

import twinscribe as ts
from twinscribe.rl.encoding import MAX_BALLOT
from twinscribe.rl.environment import Environment
from twinscribe.rl.sections import Vector

ByAgent: TypeAlias = dict[str, Any]


class ParallelEnvironment(ParallelEnv):  # type: ignore[misc]
    """A game as a PettingZoo parallel environment: in one step, each agent that is to act makes one move.

    An agent that has finished the game's step waits for the others. Its mask is then all zeros, its info has
    `"to_act": False`, and its action is ignored.

    Args:
        players: From one to eight.
        pack: `None` is the standard pack.
        sheets: As for `new_game`.
        difficulty: As for `new_game`.
        reward: `"win"` or `"score"`, as for `Environment`.
        max_ballot: The most votes that one ballot can cast.
        render_mode: `"ansi"` makes `render` return the table as text. `"human"` prints it every round.

    Attributes:
        agents: The names of those still playing: all of them from `reset` until the game is over.
        encoding: How views and actions become numbers.
        state_space: The space of what `state` returns.

    Raises:
        SetupError: If the game cannot be set up as asked.
    """

    metadata = {**Environment.metadata, "is_parallelizable": True}  # noqa: RUF012

    def __init__(
        self,
        players: int = 3,
        pack: ts.Pack | None = None,
        *,
        sheets: str = "unique",
        difficulty: ts.Difficulty | str = "normal",
        reward: str = "win",
        max_ballot: int = MAX_BALLOT,
        render_mode: str | None = None,
    ) -> None:
        self._turns = turns = Environment(
            players,
            pack,
            sheets=sheets,
            difficulty=difficulty,
            reward=reward,
            max_ballot=max_ballot,
            render_mode=render_mode,
        )
        self.encoding, self.render_mode = turns.encoding, render_mode
        self.possible_agents = turns.possible_agents
        self.action_spaces, self.observation_spaces = turns.action_spaces, turns.observation_spaces
        self.state_space = turns.state_space
        self.agents: list[str] = []

    @property
    def game(self) -> ts.GameState:
        """The whole state, secrets included. A policy should see only its observation or `view`."""
        return self._turns.game

    def view(self, agent: str) -> ts.View:
        """What an agent may know.

        Args:
            agent: Its name.

        Returns:
            Its seat's view of `game`.

        Raises:
            UnknownName: If there is no such agent.
            SetupError: Before the first `reset`.
        """
        return self._turns.view(agent)

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """What an agent can play.

        Args:
            agent: Its name.

        Returns:
            One index for each action that the pack allows.

        Raises:
            UnknownName: If there is no such agent.
        """
        return self._turns.action_space(agent)

    def observation_space(self, agent: str) -> spaces.Dict:
        """What an agent is shown.

        Args:
            agent: Its name.

        Returns:
            A vector under `observation`, and a flag for each action under `action_mask`.

        Raises:
            UnknownName: If there is no such agent.
        """
        return self._turns.observation_space(agent)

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
        self._turns.reset(seed, options)
        self.agents = list(self.possible_agents)
        return self._observations(), self._infos()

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
        turns = self._turns
        if self.game.is_over or not self.agents:
            raise ts.BadValue("The game is over: call reset() for another")
        for agent in actions:
            turns._seat(agent)  # Refuses a name that is no agent's.
        moves = []
        for agent in (self.possible_agents[seat] for seat in self.game.to_act):
            if (index := actions.get(agent)) is None:
                raise ts.BadValue(f"{agent} must act: only an agent that is waiting may be left out")
            moves.append(turns.action_at(index, agent))
        turns._play(moves)
        if self.game.is_over:
            self.agents = []
        outcome = dict(turns.rewards), dict(turns.terminations), dict(turns.truncations)
        return self._observations(), *outcome, self._infos()

    def state(self) -> Vector:
        """The whole game as numbers, for a centralised critic.

        Returns:
            A vector in `state_space`, whose parts are named by `encoding.state_parts`.
        """
        return self._turns.state()

    def render(self) -> str | None:
        """Show the round and the scores, as a spectator sees them.

        Returns:
            The text, with the render mode `"ansi"`. With `"human"` it is printed instead.
        """
        return self._turns.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _observations(self) -> ByAgent:
        return {agent: self._turns.observe(agent) for agent in self.possible_agents}

    def _infos(self) -> ByAgent:
        seats = enumerate(self.possible_agents)
        return {
            agent: {**self._turns.infos[agent], "to_act": seat in self.game.to_act} for seat, agent in seats
        }


parallel_env = ParallelEnvironment
"""PettingZoo's usual name for what makes a parallel environment. It takes the arguments of `env`."""
