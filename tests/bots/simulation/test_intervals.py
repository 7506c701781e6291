import math
import random
from collections import Counter

import pytest

from twinscribe.bots.simulation.results import _t, mean, rate, ratio


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"), [(0, 10, 0, 0.2775), (81, 263, 0.2553, 0.3662), (10, 10, 0.7225, 1)]
)
def test_rates_have_wilsons_interval(hits, tries, low, high):
    found = rate(hits, tries)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (5, 2.571), (6, 2.447), (30, 2.042), (1000, 1.962)])
def test_students_t_matches_the_tables(freedom, t):
    assert _t(freedom) == pytest.approx(t, abs=1e-3)


def test_one_game_bounds_nothing():
    found = mean(Counter([7]))
    assert (found.low, found.high, f"{found:.1f}") == (-math.inf, math.inf, "7.0")
    assert ratio([]) is None


def test_intervals_hold_the_truth_95_times_in_100_when_seats_share_their_luck():
    chance = random.Random(0)

    def game():
        luck, seats = chance.gauss(0, 10), chance.randint(1, 4)
        return sum(50 + luck + chance.gauss(0, 3) for _ in range(seats)), seats

    found = [ratio([game() for _ in range(40)]) for _ in range(500)]
    assert 460 <= sum(each.low <= 50 <= each.high for each in found) <= 490
