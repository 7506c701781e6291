"""Train an agent with MaskablePPO, and play it against RandomBot. It needs the extra `rl` and sb3-contrib.

python examples/maskable_ppo.py --steps 60000
"""

import argparse
import time

import torch
from sb3_contrib import MaskablePPO

import twinscribe as ts
from twinscribe import rl
from twinscribe.bots import RandomBot, simulate


class TrainedBot:
    """Plays the action that the model rates highest."""

    def __init__(self, model: MaskablePPO, encoding: rl.Encoding) -> None:
        self.model, self.encoding = model, encoding

    def choose(self, view: ts.View) -> ts.PlayerAction:
        observation, mask = self.encoding.observation(view), self.encoding.mask(view)
        index, _ = self.model.predict(observation, action_masks=mask, deterministic=True)
        return self.encoding.action(view, int(index))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train MaskablePPO, and play it against RandomBot.")
    parser.add_argument("--steps", type=int, default=60_000, help="moves to train on (default: 60000)")
    parser.add_argument("--games", type=int, default=100, help="games to test on (default: 100)")
    options = parser.parse_args()
    torch.set_num_threads(1)  # The network is too small to gain from more.

    # A reward for every VP teaches far sooner than one for the win, which comes after about 150 moves.
    env = rl.gym_env(opponents=[RandomBot], reward="score")
    model = MaskablePPO(
        "MlpPolicy", env, learning_rate=1e-3, n_steps=1024, batch_size=256, n_epochs=4, seed=0
    )
    start = time.process_time()
    model.learn(options.steps)
    print(f"Trained for {time.process_time() - start:.0f} s of CPU time.")

    def trained() -> TrainedBot:
        return TrainedBot(model, env.encoding)

    print(simulate([trained, RandomBot], options.games, workers=1))


if __name__ == "__main__":
    main()
