"""The results of a game and of a whole run, with 95% confidence intervals."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Final

from attrs import field, frozen

import twinscribe as ts
from twinscribe.base.copying import fills_defaults

_Z: Final = 1.959964
_T: Final = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582)  # Where the series below is too rough.


@frozen
class Estimate:
    """A measured value and its 95% confidence interval. With one game, a mean has infinite bounds.

    Attributes:
        value: What was measured.
        low: The lower end of the interval.
        high: Its upper end.
    """

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        spec = spec or ".3g"
        bounds = f" ({self.low:{spec}} to {self.high:{spec}})" if math.isfinite(self.low) else ""
        return f"{self.value:{spec}}{bounds}"

    def __str__(self) -> str:
        return format(self)


def rate(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which also holds near 0% and 100%."""
    centre = (hits + _Z**2 / 2) / (tries + _Z**2)
    half = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return Estimate(hits / tries, centre - half if hits else 0.0, centre + half if hits < tries else 1.0)


def mean(counts: Counter[int]) -> Estimate:
    """The mean of some scores, given how often each occurred."""
    total = sum(score * count for score, count in counts.items())
    squares = sum(score * score * count for score, count in counts.items())
    games = counts.total()
    return _student(total, games, (games * squares - total**2) / games, games)


def ratio(games: Sequence[tuple[float, float]]) -> Estimate | None:
    """One sum over another, from a pair for each game, or `None` if there is nothing to divide by.

    The seats of a game share its dice, so it is games that count as independent, and not seats.
    """
    above, below = sum(top for top, _ in games), sum(bottom for _, bottom in games)
    if below <= 0:
        return None
    scatter = sum((top - above / below * bottom) ** 2 for top, bottom in games)
    return _student(above, below, scatter, len(games))


def _student(above: float, below: float, scatter: float, count: int) -> Estimate:
    value = above / below
    half = _t(count - 1) * math.sqrt(scatter * count / (count - 1)) / below if count > 1 else math.inf
    return Estimate(value, value - half, value + half)


def _t(freedom: int) -> float:
    """The 97.5% point of Student's t, by the Cornish-Fisher series."""
    if freedom <= len(_T):
        return _T[freedom - 1]
    return _Z + 2.372272 / freedom + 2.822499 / freedom**2 + 2.555850 / freedom**3 + 1.589534 / freedom**4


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
        seed: The seed that `new_game` or `Record.from_state` was given.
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


def seat_results(state: ts.GameState, bots: Sequence[str]) -> tuple[SeatResult, ...]:
    seats = []
    for bot, place in zip(bots, sorted(ts.standings(state), key=lambda place: place.seat), strict=True):
        faction = state.players[place.seat].faction
        assert faction is not None
        subtotals = place.subtotals.values()
        seats.append(SeatResult(bot, faction.id, place.rank, place.is_winner, place.total, *subtotals))
    return tuple(seats)


class Tally:
    """Running totals, so that a run need not keep its games in memory."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.games = 0
        self._scores = defaultdict[str, Counter[int]](Counter, {name: Counter() for name in names})
        self._wins = Counter(dict.fromkeys(self._scores, 0))

    def add(self, result: GameResult) -> None:
        self.games += 1
        for seat in result.seats:
            self._scores[seat.bot][seat.total] += 1
            self._wins[seat.bot] += seat.won

    def summary(self) -> Summary:
        bots = (
            BotSummary(name, wins, rate(wins, self.games), mean(self._scores[name]))
            for name, wins in self._wins.items()
        )
        return Summary(self.games, tuple(bots))
