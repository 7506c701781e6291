import pickle

import pytest

import twinscribe as ts
from tests.bots.simulation.players import SMALL, Dicer, Faulty, First

np = pytest.importorskip("numpy", reason="needs the extra `rl`")
env_checker = pytest.importorskip("gymnasium.utils.env_checker", reason="needs the extra `rl`")

from twinscribe.rl import gym_env  # noqa: E402


def episode(env, seed):
    """The rewards added up, and the last info, of an agent that plays its first legal index."""
    observation, start = env.reset(seed=seed)
    earned, is_over = 0, False
    while not is_over:
        view, mask = env.view(), env.action_masks()
        assert view.seat == start["seat"]
        assert np.array_equal(observation, env.encoding.observation(view))
        assert {env.encoding.action(view, index) for index in np.flatnonzero(mask)} == set(view.legal_actions)
        observation, reward, is_over, truncated, info = env.step(mask.argmax())
        assert (truncated, info["illegal"]) == (False, False)
        earned += reward
    return earned, info


@pytest.mark.filterwarnings("ignore:.*Not able to test alternative render modes")
@pytest.mark.parametrize(("opponents", "pack"), [([], SMALL), ([Dicer, First()], SMALL), ([Dicer], None)])
def test_it_passes_gymnasiums_own_checks(opponents, pack):
    env_checker.check_env(gym_env(opponents=opponents, pack=pack, render_mode="ansi"))


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_rewards_add_up_to_the_score_or_the_win(seat):
    env = gym_env([Dicer, First], SMALL, seat=seat, reward="score")
    earned, info = episode(env, 1)
    place = ts.standing(env.game, seat)
    assert (earned, info["total"], info["rank"]) == (place.total, place.total, place.rank)
    assert episode(gym_env([Dicer, First], SMALL, seat=seat), 1)[0] == (1 if place.is_winner else -1)
    with pytest.raises(ts.BadValue, match="The game is over"):
        env.step(0)


def test_a_seed_fixes_the_seat_and_the_bots_and_the_agent_sits_everywhere():
    env = gym_env([Dicer, Dicer], SMALL)
    copy = pickle.loads(pickle.dumps(env))
    assert (episode(env, 3), env.game) == (episode(copy, 3), copy.game)
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(12)} == {0, 1, 2}


def test_a_masked_index_plays_the_default_action_and_says_so():
    env = gym_env(pack=SMALL)
    env.reset(seed=0)
    expected = ts.reduce(env.game, ts.default_action(env.game, 0))
    assert env.step(env.action_masks().argmin())[-1]["illegal"]
    assert env.game == expected
    for index in (-1, env.action_space.n, 0.5):
        with pytest.raises(ts.BadValue, match="There is no action"):
            env.step(index)
    assert env.game == expected


def test_wrong_arguments_and_a_bot_that_moves_for_the_agent_are_named():
    with pytest.raises(TypeError, match="a list of bots"):
        gym_env(First())
    with pytest.raises(ts.SetupError, match="the seats are 0 to 1"):
        gym_env([First], seat=2)
    with pytest.raises(ts.BadValue, match=r"The bot in seat 0 .* not its move"):
        episode(gym_env([Faulty("other-seat")], SMALL, seat=1), 0)
