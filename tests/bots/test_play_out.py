import pytest

import twinscribe as ts
from tests.helpers import TINY
from twinscribe.bots import GreedyBot, RandomBot, play_out

BOTS = [RandomBot(1), GreedyBot(2)]
START = ts.new_game(2, seed=1, pack=TINY)


def test_each_bot_plays_its_own_seat_to_the_end():
    record = play_out(ts.Record.start(2, seed=1, pack=TINY), BOTS)
    assert record.state.is_over
    for state, action in zip(record.states(), record.actions, strict=False):
        assert action == BOTS[action.seat].choose(ts.view(state, action.seat))
    assert play_out(START, BOTS) == play_out(record.states()[9], BOTS) == record.state
    assert play_out(record.state, BOTS) is record.state


class Meddler:
    def choose(self, view):
        return ts.Done(1)


@pytest.mark.parametrize(
    ("state", "bots", "error", "words"),
    [
        (START, BOTS[:1], ts.BadValue, "one bot for each seat, which makes 2, not 1"),
        (START, GreedyBot(), TypeError, "a list of bots"),
        (START, [GreedyBot, GreedyBot], TypeError, "a list of bots"),
        (START, [Meddler(), GreedyBot()], ts.BadValue, "no move of that seat"),
        (ts.view(START, 0), BOTS, TypeError, "sample_state"),
        (ts.new_game(2, pack=TINY, chance="manual"), BOTS, ts.BadValue, "manual chance"),
    ],
)
def test_a_mistake_is_named(state, bots, error, words):
    with pytest.raises(error, match=words):
        play_out(state, bots)
