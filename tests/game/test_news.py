import pickle
from random import Random

import pytest

import twinscribe as ts
from tests.helpers import TINY
from tests.saves.samples import games, played


def pick(record, seat, which=0):
    return record.play(ts.legal_actions(record.state, seat)[which])


def reloaded(record):
    return ts.from_json(ts.to_json(record), ts.Record, pack=TINY)


@pytest.mark.parametrize("store", [reloaded, lambda record: pickle.loads(pickle.dumps(record))])
def test_a_follower_learns_of_an_undo_that_left_the_count_as_it_was(store):
    record = pick(ts.Record.start(["Ada", "Bo", "Cy"], pack=TINY, seed=1), 0)
    first = record.news(1)
    assert (first.facts, first.start, first.withdrawn) == (record.facts(1), 0, 0)
    news = store(pick(record.undo(0), 2)).news(1, first.cursor)
    assert news.facts == (ts.PlayerFinished(2, "Cy", "draft"),)
    assert (news.start, news.withdrawn) == (len(first.facts) - 1, 1)
    assert store(record).news(1, first.cursor) == ts.News((), len(first.facts), 0, first.cursor)


@pytest.mark.parametrize("game", range(4))
def test_followers_who_look_now_and_then_stay_right_through_undos_and_branches(game):
    dice, record = Random(game), games()[game].branch(0)
    seats = range(len(record.state.players))
    followers = {seat: ([], None) for seat in (*seats, None)}
    withdrawals = 0
    for _ in range(400):
        state, seat = record.state, dice.choice(seats)
        if dice.random() < 0.02 or state.is_over:
            record = record.branch(max(0, len(record.actions) - dice.randrange(12)))
        elif dice.random() < 0.3 and record.can_undo(seat):
            record = record.undo(seat)
        elif state.to_act:
            record = record.play(dice.choice(ts.legal_actions(state, dice.choice(state.to_act))))
        else:
            record = record.play(dice.choice(ts.chance_outcomes(state))[0])
        told, cursor = followers[looking := dice.choice(list(followers))]
        news, truth = record.news(looking, cursor), record.facts(looking)
        assert news.start + news.withdrawn == len(told)
        assert bool(news.withdrawn) == (tuple(told) != truth[: len(told)])
        told[news.start :] = news.facts
        assert tuple(told) == truth
        followers[looking] = told, news.cursor
        withdrawals += bool(news.withdrawn)
    assert withdrawals > 5


def test_a_cursor_tells_nothing_of_a_secret_move_or_of_its_undo():
    start = ts.Record.start(3, pack=TINY, seed=1)
    records = [pick(start, 0, 0), pick(start, 0, 1), pick(pick(start, 0, 1).undo(0), 0, 2)]
    assert len({record.news(1) for record in records}) == 1
    assert len({record.news(0).cursor for record in records}) == 3


def test_the_cursor_of_another_game_starts_again():
    other = played(1).news(0)
    news = played(4, key=2).news(0, other.cursor)
    assert (news.start, news.withdrawn, news.facts) == (0, len(other.facts), played(4, key=2).facts(0))


def test_what_is_no_cursor_is_refused():
    record = played(1)
    for cursor in ("", "12", record.news(0).cursor[:-1]):
        with pytest.raises(ts.BadValue, match="not a cursor"):
            record.news(0, cursor)
    with pytest.raises(TypeError, match="cursor"):
        record.news(0, 12)
    with pytest.raises(ts.UnknownName, match="no seat"):
        record.news(1)
