"""Bots, which see only a `View` and play any pack."""

from twinscribe.bots.base import Bot
from twinscribe.bots.random_bot import RandomBot

__all__ = [
    "Bot",
    "RandomBot",
]
