"""95% confidence intervals."""

import math
from collections.abc import Sequence
from typing import Final

from attrs import define, frozen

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


@define
class Sums:
    """Enough of some whole numbers to give their mean. It is exact, so their order cannot matter."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def mean(self) -> Estimate:
        scatter = (self.count * self.squares - self.total**2) / self.count
        return _student(self.total, self.count, scatter, self.count)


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
