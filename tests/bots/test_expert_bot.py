import numpy as np
import pytest

import twinscribe as ts
from tests.packs.writing import SMALL
from twinscribe.bots import ExpertBot, GreedyBot, play_out


def lead(bot, pack, seeds):
    """Its mean lead over GreedyBot, in two-player games."""
    ends = [play_out(ts.new_game(2, seed=seed, pack=pack), [bot, GreedyBot()]) for seed in seeds]
    return np.mean([ts.standing(end, 0).total - ts.standing(end, 1).total for end in ends])


@pytest.mark.slow
def test_it_far_outscores_greedy_bot():
    assert lead(ExpertBot(), None, range(6)) > 10


@pytest.mark.slow
def test_it_outscores_greedy_bot_on_a_pack_that_it_was_not_fitted_to():
    assert lead(ExpertBot(), ts.load_pack(SMALL), range(16)) > 0


def test_a_budget_is_a_whole_number_of_steps():
    with pytest.raises(ts.BadValue, match="0 steps or more, not -1"):
        ExpertBot(1, budget=-1)
