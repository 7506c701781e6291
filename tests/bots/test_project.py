import math
from statistics import mean

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough
from twinscribe.bots import GreedyBot, play_out, project


@pytest.mark.slow
def test_on_fresh_games_it_is_unbiased_and_closer_than_a_simple_baseline():
    errors = {6: [], 12: [], 18: []}
    for seed in range(2_000_000, 2_000_020):
        states = play_out(ts.Record.start(4, seed=seed), [GreedyBot(seed)] * 4).states()
        for round_, found in errors.items():
            scores = project(ts.view(next(state for state in states if state.round == round_), None))
            found += [score - ts.standing(states[-1], seat).total for seat, score in enumerate(scores)]
    for found, baseline in zip(errors.values(), (13.6, 13.0, 9.4), strict=True):
        assert abs(mean(found)) < 3
        assert math.sqrt(mean(error**2 for error in found)) < baseline


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_it_answers_at_every_moment_and_ends_at_the_totals(chance):
    start = ts.new_game(2, pack=TINY, chance=chance, seed=1 if chance == "seeded" else None)
    for state, _, after in playthrough(start, "projected"):
        assert [math.isfinite(score) for score in project(ts.view(state, 1))] == [True, True]
        end = after.state
    assert project(ts.view(end, None)) == (ts.standing(end, 0).total, ts.standing(end, 1).total)


def test_it_sees_only_what_the_view_shows():
    table = Table.on("industry")
    before = project(ts.view(table.state, 1))
    table.do("claim B1 influence")
    assert project(ts.view(table.state, 1)) == before
    assert project(ts.view(table.state, 0))[0] != before[0]


def test_anything_else_is_refused():
    with pytest.raises(TypeError, match="View or a GameState, not Record"):
        project(ts.Record.start(1, seed=1))
