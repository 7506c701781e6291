"""The PettingZoo environment."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

import twinscribe as ts
from twinscribe.rl.encoding import MAX_BALLOT, Encoding
from twinscribe.rl.observations import LIMIT

_RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]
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

    Attributes:
        encoding: How views and actions become numbers.

    Raises:
        SetupError: If the game cannot be set up as asked.
    """

    metadata = {"name": "twinscribe_v0", "render_modes": list(_RENDER_MODES), "is_parallelizable": False}  # noqa: RUF012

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
        super().__init__()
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
        self._seeds = random.Random()
        self._game: ts.GameState | None = None
        self.action_spaces = {
            agent: spaces.Discrete(self.encoding.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    def _observation_space(self) -> spaces.Dict:
        observation = spaces.Box(-LIMIT, LIMIT, (self.encoding.observation_size,), np.float32)
        mask = spaces.Box(0, 1, (self.encoding.action_count,), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})

    @property
    def game(self) -> ts.GameState:
        """The whole state, secrets included. A policy should see only `observe` or `view`."""
        if self._game is None:
            raise ts.SetupError("There is no game yet: call reset() first")
        return self._game

    def view(self, agent: str | None = None) -> ts.View:
        """What an agent may know. `None` is the agent whose turn it is."""
        return ts.view(self.game, self._seat(self.agent_selection if agent is None else agent))

    def action_at(self, index: int | np.integer, agent: str | None = None) -> ts.PlayerAction:
        """The action that an index stands for, by default for the agent whose turn it is."""
        return self.encoding.action(self.view(agent), index)

    def index_of(self, action: ts.PlayerAction) -> int:
        """The index of an action, on the sheets of its seat. See `Encoding.index`."""
        return self.encoding.index(ts.view(self.game, getattr(action, "seat", 0)), action)

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """One index for each action that the pack allows."""
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def observation_space(self, agent: str) -> spaces.Dict:
        """A vector under `observation`, and a flag for each action under `action_mask`."""
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game that `new_game` gives for a seed. Later resets without one follow from it."""
        own_seed = self._seeds.getrandbits(128) if seed is None else seed
        self._game = ts.new_game(self.possible_agents, seed=own_seed, **self._setup)
        if seed is not None:
            self._seeds.seed(str(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection: str = self.agents[self._game.to_act[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._earned = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        """An agent's view as numbers, with the mask of its legal actions."""
        view = self.view(agent)
        return {"observation": self.encoding.observation(view), "action_mask": self.encoding.mask(view)}

    def step(self, action: int | np.integer | None) -> None:
        """Play an index for the agent whose turn it is, or `None` once the game is over.

        Raises:
            IllegalAction: If the rules refuse the action. Nothing changes.
            BadValue: If the index is no action on the agent's sheets. Nothing changes.
        """
        before = self.game
        if not self.agents:
            raise ts.BadValue("The game is over: call reset() for another")
        if before.is_over:
            self._was_dead_step(action)
            return
        if action is None:
            raise ts.BadValue(f"{self.agent_selection} must act: None is only for a game that is over")
        game = self._game = ts.reduce(before, self.action_at(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        if game.is_over or self._reward == "score":
            self._pay(game)
        self.agent_selection = self.agents[0 if game.is_over else game.to_act[0]]
        if self.render_mode == "human" and (game.round != before.round or game.is_over):
            self.render()

    def _pay(self, game: ts.GameState) -> None:
        for place in ts.standings(game):
            agent = self.possible_agents[place.seat]
            earned = place.total if self._reward == "score" else 1 if place.is_winner else -1
            self.rewards[agent], self._earned[agent] = float(earned - self._earned[agent]), earned
            if game.is_over:
                self.terminations[agent] = True
                self.infos[agent] = {"total": place.total, "rank": place.rank, "won": place.is_winner}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The table as a spectator sees it: returned with `"ansi"`, printed with `"human"`."""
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


env = Environment
"""PettingZoo's usual name for what makes an environment: `env(players=3, pack=None)`."""
