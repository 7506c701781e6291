"""Bots, which see only a `View` and play any pack."""

from typing import TYPE_CHECKING

from twinscribe.bots.base import Bot
from twinscribe.bots.greedy_bot import GreedyBot
from twinscribe.bots.random_bot import RandomBot
from twinscribe.bots.search_bot import SearchBot

if TYPE_CHECKING:
    from twinscribe.bots.simulation import (
        BotError,
        BotSummary,
        Estimate,
        GameResult,
        SeatResult,
        Summary,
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
    "Bot",
    "BotError",
    "BotSummary",
    "Estimate",
    "GameResult",
    "GreedyBot",
    "RandomBot",
    "SearchBot",
    "SeatResult",
    "Summary",
    "simulate",
]
