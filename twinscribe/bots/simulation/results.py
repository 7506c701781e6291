"""What a game came to, and what many came to."""

from collections.abc import Iterable
from typing import Any

from attrs import field, frozen

import twinscribe as ts
from twinscribe.base.copying import fills_defaults
from twinscribe.bots.simulation.intervals import Estimate, Sums, rate


@frozen
class SeatResult:
    """How one seat finished a game.

    Attributes:
        bot: The bot's name.
        faction: The faction's id.
        rank: Its place, from 1. Seats that are level share a place.
        won: Whether it won, alone or level with others. A solo player wins by reaching the target.
        total: Its final score, in VP.
        navigation: The VP on its Navigation sheet.
        expansion: The VP on its Expansion sheet.
        industry: The VP on its Industry sheet.
        warfare: The VP on its Warfare sheet.
    """

    bot: str
    faction: str
    rank: int
    won: bool
    total: int
    navigation: int
    expansion: int
    industry: int
    warfare: int


@fills_defaults
@frozen
class GameResult:
    """One game of a simulation.

    Attributes:
        game: Its number in the run, from 0.
        seed: The seed that `new_game` was given.
        seats: The results by seat.
        extra: What `collect` returned for this game, as JSON reads it back. `None` without `collect`.
    """

    game: int
    seed: int
    seats: tuple[SeatResult, ...]
    extra: Any = field(default=None, hash=False)


@frozen
class BotSummary:
    """How one bot did over a whole simulation.

    Attributes:
        name: The bot's name.
        wins: The games that it won, shared wins included.
        win_rate: Its wins as a share of the games, from 0 to 1, with Wilson's interval.
        score: Its mean total, with Student's interval.
    """

    name: str
    wins: int
    win_rate: Estimate
    score: Estimate


@frozen
class Summary:
    """What `simulate` found. `print` it for a line on each bot.

    Attributes:
        games: How many games it covers.
        bots: The bots, in the order that they were given.
    """

    games: int
    bots: tuple[BotSummary, ...]

    def __str__(self) -> str:
        return "\n".join(f"{bot.name}: wins {bot.win_rate:.1%}, scores {bot.score:.1f}" for bot in self.bots)


def seat_results(state: ts.GameState) -> tuple[SeatResult, ...]:
    seats = []
    for place in sorted(ts.standings(state), key=lambda place: place.seat):
        faction = state.players[place.seat].faction
        assert faction is not None
        subtotals = place.subtotals.values()
        seats.append(SeatResult(place.name, faction.id, place.rank, place.is_winner, place.total, *subtotals))
    return tuple(seats)


class Tally:
    """Running totals, so that a run holds no game once it is counted."""

    def __init__(self, names: Iterable[str]) -> None:
        self.games = 0
        self._scores = {name: Sums() for name in names}
        self._wins = dict.fromkeys(self._scores, 0)

    def add(self, result: GameResult) -> None:
        self.games += 1
        for seat in result.seats:
            self._scores[seat.bot].add(seat.total)
            self._wins[seat.bot] += seat.won

    def summary(self) -> Summary:
        bots = (
            BotSummary(name, wins, rate(wins, self.games), self._scores[name].mean())
            for name, wins in self._wins.items()
        )
        return Summary(self.games, tuple(bots))
