"""The bot that knows nothing."""

from __future__ import annotations

from attrs import field, frozen

import twinscribe as ts
from twinscribe.bots.base import acting_player, as_seed, number


@frozen
class RandomBot:
    """Picks any legal action, each as likely as the next. The same seed and view give the same pick.

    Attributes:
        seed: Decides its picks.

    Raises:
        TypeError: If the seed is not a whole number.
    """

    seed: int = field(default=0, converter=as_seed)

    def choose(self, view: ts.View) -> ts.PlayerAction:
        """The bot's move.

        Args:
            view: The view of a seat that the game is waiting for.

        Returns:
            One of `view.legal_actions`.

        Raises:
            BadValue: If the view has no legal action.
        """
        me, actions = acting_player(view), view.legal_actions
        # Every move within a step spends, gains or settles something, so no two share a number.
        progress = (*me.pool.values(), *me.assets.values(), len(me.owed), len(actions))
        return actions[number(self.seed, me.seat, view.step_number, progress) % len(actions)]
