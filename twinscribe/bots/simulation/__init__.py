"""Many games between bots. Import these names from `twinscribe.bots`."""

from twinscribe.bots.simulation.intervals import Estimate
from twinscribe.bots.simulation.playing import BotError
from twinscribe.bots.simulation.results import BotSummary, GameResult, SeatResult, Summary
from twinscribe.bots.simulation.running import simulate

__all__ = ["BotError", "BotSummary", "Estimate", "GameResult", "SeatResult", "Summary", "simulate"]
