"""Bots, which see only a `View` and play any pack."""

from typing import TYPE_CHECKING

from twinscribe.bots.advising import Advice, Plan, plan
from twinscribe.bots.base import Bot
from twinscribe.bots.judgement import project
from twinscribe.bots.players import ExpertBot, GreedyBot, RandomBot, SearchBot
from twinscribe.bots.playing_out import play_out
from twinscribe.bots.reasons import Reason
from twinscribe.bots.reviewing import Mistake, review

if TYPE_CHECKING:
    from twinscribe.bots.simulation import (
        BotError,
        BotSummary,
        Estimate,
        GameResult,
        SeatResult,
        Summary,
        compare,
        simulate,
    )
else:

    def __getattr__(name: str) -> object:
        """Simulation loads on first use, so that a program with one bot starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from twinscribe.bots import simulation

        return getattr(simulation, name)


__all__ = [
    "Advice",
    "Bot",
    "BotError",
    "BotSummary",
    "Estimate",
    "ExpertBot",
    "GameResult",
    "GreedyBot",
    "Mistake",
    "Plan",
    "RandomBot",
    "Reason",
    "SearchBot",
    "SeatResult",
    "Summary",
    "compare",
    "plan",
    "play_out",
    "project",
    "review",
    "simulate",
]
