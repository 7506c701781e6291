import pytest

import twinscribe as ts
from tests.helpers import TINY, variant
from twinscribe.bots import ExpertBot, GreedyBot, RandomBot, play_out, review

QUICK = ExpertBot(budget=50)


@pytest.fixture(scope="module")
def record():
    return play_out(ts.Record.start(2, seed=1, pack=TINY), [RandomBot(1), QUICK])


@pytest.mark.slow
def test_it_gives_the_costliest_decisions_each_with_the_better_move(record):
    mistakes = review(record, 0, bot=QUICK, count=4)
    assert len(mistakes) == 4
    assert [each.cost for each in mistakes] == sorted((each.cost for each in mistakes), reverse=True)
    for mistake in mistakes:
        view = ts.view(record.branch(mistake.index).state, 0)
        assert (mistake.played.action, mistake.round) == (record.actions[mistake.index], view.round)
        assert mistake.better == QUICK.rank(view)[0]
        assert mistake.cost == mistake.better.value - mistake.played.value > 0


def test_a_bot_finds_no_fault_with_its_own_game(record):
    assert review(record, 1, bot=QUICK) == ()


@pytest.mark.slow
def test_it_finds_the_one_blunder():
    pack = variant("navigation.sky = { shared = true, map = 'far:40vp - home - o - o - o - rex' }")

    class Forgetful:
        def choose(self, view):
            action = ExpertBot().choose(view)
            return ts.Done(0) if action.code == "claim-system far influence" else action

    record = play_out(ts.Record.start(1, seed=1, pack=pack, sheets="shared"), [Forgetful()])
    worst = review(record, 0)[0]
    assert (worst.played.action, worst.better.action.code) == (ts.Done(0), "claim-system far influence")


@pytest.mark.slow
def test_what_came_later_does_not_change_a_judgement(record):
    cut = next(place for place, state in enumerate(record.states()) if state.round == 3)
    other = play_out(record.branch(cut), [GreedyBot(), RandomBot(5)])
    early = [
        [each for each in review(game, 0, bot=QUICK, count=999) if each.index < cut]
        for game in (record, other)
    ]
    assert early[0] == early[1] == list(review(record.branch(cut), 0, bot=QUICK, count=999)) != []


def test_wrong_arguments_are_named(record):
    with pytest.raises(ts.UnknownName, match="no seat 2"):
        review(record, 2)
    with pytest.raises(TypeError, match="Expected a Record"):
        review(record.state, 0)
    with pytest.raises(TypeError, match="or an ExpertBot, not RandomBot"):
        review(record, 0, bot=RandomBot())
    with pytest.raises(ts.BadValue, match="cannot be -1"):
        review(record, 0, count=-1)
