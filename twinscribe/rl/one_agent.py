"""The Gymnasium environment, in which one agent plays and bots take the other seats."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import twinscribe as ts
from twinscribe.bots import Bot
from twinscribe.bots.simulation.playing import BotSource, entrants
from twinscribe.rl.encoding import MAX_BALLOT
from twinscribe.rl.environment import Environment
from twinscribe.rl.sheets import Vector


class GymEnvironment(gymnasium.Env[Vector, int | np.integer]):
    """A game as a Gymnasium environment for one agent. A step is one move of the agent.

    Args:
        opponents: A bot for each other seat, from the agent leftwards, given as for `simulate`. With none,
            the agent plays solo.
        pack: `None` is the standard pack.
        seat: The agent's seat. `None` draws one for each game.
        sheets: As for `new_game`.
        difficulty: As for `new_game`.
        reward: `"win"` or `"score"`, as for `Environment`.
        max_ballot: The most votes that one ballot can cast.
        render_mode: `"ansi"` makes `render` return the scores as text. `"human"` prints them every round.

    Attributes:
        encoding: How views and actions become numbers.

    Raises:
        SetupError: If the game cannot be set up as asked.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponents: Iterable[BotSource] = (),
        pack: ts.Pack | None = None,
        *,
        seat: int | None = None,
        sheets: ts.SheetsMode = "unique",
        difficulty: ts.DifficultyLike = "normal",
        reward: str = "win",
        max_ballot: int = MAX_BALLOT,
        render_mode: str | None = None,
    ) -> None:
        self._opponents = entrants(opponents)
        self._turns = Environment(
            len(self._opponents) + 1,
            pack,
            sheets=sheets,
            difficulty=difficulty,
            reward=reward,
            max_ballot=max_ballot,
            render_mode=render_mode,
        )
        agents = self._turns.possible_agents
        if seat is not None and seat not in range(len(agents)):
            raise ts.SetupError(f"There is no seat {seat!r:.40}: the seats are 0 to {len(agents) - 1}")
        self._fixed_seat, self._agent = seat, agents[seat or 0]
        self._bots: dict[str, Bot] = {}
        self._paid = 0
        self.encoding, self.render_mode = self._turns.encoding, render_mode
        self.action_space = self._turns.action_space(self._agent)
        self.observation_space = self._turns.observation_space(self._agent)["observation"]

    @property
    def game(self) -> ts.GameState:
        """The whole state, secrets included. A policy should see only its observation or `view`."""
        return self._turns.game

    def view(self) -> ts.View:
        """What the agent may know.

        Returns:
            Its seat's view of `game`.
        """
        return self._turns.view(self._agent)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which indices the agent may play now. MaskablePPO looks for a method of this name.

        Returns:
            A new vector with `True` at each legal index.
        """
        return self.encoding.mask(self.view()).astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        """Start a new game with fresh bots, and let them play until the agent is to act.

        Args:
            seed: As for `Environment.reset`. It also fixes the agent's seat and the bots' seeds.
            options: Not used.

        Returns:
            The observation, and an info with the agent's `seat`.
        """
        super().reset(seed=seed)
        self._turns.reset(seed)
        agents = self._turns.possible_agents
        seat = int(self.np_random.integers(len(agents))) if self._fixed_seat is None else self._fixed_seat
        self._agent, *others = agents[seat:] + agents[:seat]
        self._bots = {
            agent: opponent.make(int(self.np_random.integers(2**48)))
            for agent, opponent in zip(others, self._opponents, strict=True)
        }
        self._paid = 0
        self._let_bots_play()
        return self.encoding.observation(self.view()), {"seat": seat}

    def step(self, action: int | np.integer) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        """Play the agent's move, and then the bots' moves until the agent is to act again.

        Gymnasium expects every index to be playable, so a masked one plays `default_action` in its place.

        Args:
            action: An index of the action space.

        Returns:
            The observation, the reward, whether the game is over, `False` for truncation, and an info. Its
                `illegal` says whether the index was masked. The last one adds `total`, `rank` and `won`.

        Raises:
            BadValue: If the index is outside the action space, or the game is over. Nothing changes.
        """
        turns, view = self._turns, self.view()
        if self.game.is_over:
            raise ts.BadValue("The game is over: call reset() for another")
        if not self.action_space.contains(action):
            last = self.encoding.action_count - 1
            raise ts.BadValue(f"There is no action {action!r:.40}: the indices are 0 to {last}")
        is_legal = bool(self.encoding.mask(view)[action])
        turns._play([turns.action_at(action) if is_legal else ts.default_action(self.game, view.me.seat)])
        self._let_bots_play()
        earned = turns._earned[self._agent]
        reward, self._paid = float(earned - self._paid), earned
        info = {"illegal": not is_legal, **turns.infos[self._agent]}
        return self.encoding.observation(self.view()), reward, self.game.is_over, False, info

    def render(self) -> Any:
        """Show the round and the scores, as a spectator sees them.

        Returns:
            The text, with the render mode `"ansi"`. With `"human"` it is printed instead.
        """
        return self._turns.render()

    def _let_bots_play(self) -> None:
        while not self.game.is_over and (bot := self._bots.get(self._turns.agent_selection)) is not None:
            view = self._turns.view()
            action = bot.choose(view)
            if not isinstance(action, ts.PlayerAction) or action.seat != view.seat:
                raise ts.BadValue(f"The bot in seat {view.seat} chose {action!r:.80}, which is not its move")
            self._turns._play([action])


gym_env = GymEnvironment
"""Makes a Gymnasium environment: `gym_env(opponents=[GreedyBot, RandomBot])`."""
