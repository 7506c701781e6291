from collections import Counter

import twinscribe as ts
from tests.helpers import Table
from twinscribe.bots import RandomBot


def test_every_action_is_about_as_likely_as_the_next():
    view = ts.view(Table.on("industry").state, 0)
    picks = Counter(RandomBot(seed).choose(view) for seed in range(100 * len(view.legal_actions)))
    assert set(picks) == set(view.legal_actions)
    assert 60 < min(picks.values()) <= max(picks.values()) < 140


def test_seats_that_share_a_bot_do_not_copy_each_other():
    state = Table.on("industry", 8).state
    assert len({RandomBot(1).choose(ts.view(state, seat)).code for seat in range(8)}) > 3
