import copy
import gzip
import importlib
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

import twinscribe as ts
from tests.bots.simulation.players import ROOT, SMALL

checks = pytest.importorskip("pettingzoo.test", reason="needs the extra `rl`")

from twinscribe.rl import env, parallel_env  # noqa: E402

# PettingZoo warns of these for any masked environment that is not on a list of its own.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be"),
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("players", "pack"), [(1, None), (3, None), (8, None), (2, SMALL)])
def test_it_passes_pettingzoos_own_checks(players, pack):
    checks.api_test(env(players=players, pack=pack, reward="score" if pack else "win"), num_cycles=1000)
    checks.seed_test(lambda: env(players=players, pack=pack), num_cycles=50)


def episode(game, seed):
    """Each agent's rewards added up, and its last info."""
    chooser, earned, infos = random.Random(seed), Counter(), {}
    game.reset(seed=seed)
    for agent in game.agent_iter():
        _, reward, terminated, _, infos[agent] = game.last(observe=False)
        earned[agent] += reward
        game.step(None if terminated else game.index_of(chooser.choice(game.view().legal_actions)))
    return earned, infos


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("reward", ["win", "score"])
def test_rewards_add_up_to_the_result(players, reward):
    game = env(players, SMALL, reward=reward)
    earned, infos = episode(game, 1)
    for place in ts.standings(game.game):
        assert earned[place.name] == (place.total if reward == "score" else 1 if place.is_winner else -1)
        assert infos[place.name] == {"total": place.total, "rank": place.rank, "won": place.is_winner}
    with pytest.raises(ts.BadValue, match="The game is over"):
        game.step(None)


def test_a_seed_gives_the_engines_game_and_the_games_after_it():
    one, other = env(2, SMALL), env(2, SMALL)
    one.reset(seed=5)
    other.reset(seed=5)
    first = one.game
    assert first == ts.new_game(one.possible_agents, seed=5, pack=SMALL)
    one.reset()
    other.reset()
    assert one.game == other.game != first


def test_a_wrong_index_is_explained_and_changes_nothing():
    game = env(2, SMALL)
    with pytest.raises(ts.SetupError, match="reset"):
        game.step(0)
    game.reset(seed=0)
    before = game.game
    for index, error, words in [
        (game.index_of(ts.Done(0)), ts.IllegalAction, r"\(round\.turn\)"),
        (-1, ts.BadValue, "no action -1"),
        (game.action_space("player_0").n, ts.BadValue, "the indices are 0 to"),
        (1.0, TypeError, "whole number"),
        (True, TypeError, "whole number"),
        (None, ts.BadValue, "player_0 must act"),
    ]:
        with pytest.raises(error, match=words):
            game.step(index)
    assert (game.game, game.agent_selection) == (before, "player_0")
    with pytest.raises(ts.UnknownName, match="no agent 'player_2'"):
        game.observe("player_2")


@pytest.mark.parametrize(
    "options",
    [{"players": 9}, {"reward": "fun"}, {"render_mode": "3d"}, {"max_ballot": 0}, {"sheets": "both"}],
)
def test_wrong_options_are_refused_at_once(options):
    with pytest.raises(ts.SetupError):
        env(**options)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_by_itself(clone):
    game = env(2, SMALL)
    game.reset(seed=0)
    twin = clone(game)
    twin.step(twin.observe("player_0")["action_mask"].argmax())
    assert (game.agent_selection, twin.agent_selection) == ("player_0", "player_1")


def test_it_renders_the_table(capsys):
    game = env(2, SMALL, render_mode="ansi")
    episode(game, 0)
    assert f": {ts.standings(game.game)[0].total} VP (navigation" in game.render()
    episode(env(2, SMALL, render_mode="human"), 0)
    assert capsys.readouterr().out.endswith(game.render() + "\n\n")


def test_the_core_plays_without_the_extra_and_the_environment_asks_for_it():
    code = """
import sys
sys.modules.update(numpy=None, pettingzoo=None, gymnasium=None)
import twinscribe.bots as bots
print(bots.simulate([bots.RandomBot], 1, workers=1).games)
import twinscribe.rl
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.stdout == "1\n"
    assert "needs numpy: install twinscribe with its extra `rl`" in done.stderr


def first_legal(observation):
    return observation["action_mask"].argmax()


def test_truncated_agents_leave():
    game = env(3, SMALL)
    game.reset(seed=0)
    game.step(first_legal(game.last()[0]))
    before, game.truncations = game.game, dict.fromkeys(game.agents, True)
    left = []
    for agent in game.agent_iter():
        assert game.last()[2:4] == (False, True)
        game.step(None)
        left.append(agent)
    assert (sorted(left), game.agents, game.game) == (game.possible_agents, [], before)


@pytest.mark.parametrize("leaver", ["player_0", "player_2"])
def test_the_others_play_on_after_one_agent_leaves(leaver):
    game, earned = env(3, SMALL, reward="score"), Counter()
    game.reset(seed=0)
    game.truncations[leaver] = True
    for agent in game.agent_iter():
        observation, reward, terminated, truncated, _ = game.last()
        earned[agent] += reward
        game.step(None if terminated or truncated else first_legal(observation))
    assert game.game.is_over
    assert earned == {place.name: place.total * (place.name != leaver) for place in ts.standings(game.game)}


@pytest.mark.parametrize("make", [env, parallel_env])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_copies_play_the_same_games_only_if_a_seed_was_given(make, clone):
    def next_games(game):
        copies = [clone(game) for _ in range(3)]
        for each in copies:
            each.reset()
        return {each.game for each in copies}

    game = make(2, SMALL)
    assert len(next_games(game)) == 3
    game.reset()
    assert len(next_games(game)) == 3
    game.reset(seed=1)
    assert len(next_games(game)) == 1


def test_an_environment_pickled_by_the_first_release_plays_on():
    stored = ROOT / "tests" / "released" / "82c3703" / "small-environment.pickle.gz"
    old, new = pickle.loads(gzip.decompress(stored.read_bytes())), env(2, SMALL)
    new.reset(seed=3)
    for _ in range(20):
        new.step(first_legal(new.last()[0]))
    for game in (old, new):
        game.step(first_legal(game.last()[0]))
    assert old.state_space.contains(old.state())
    assert (old.state() == new.state()).all()
    assert (old.reset(), old.game) == (new.reset(), new.game)


@pytest.mark.parametrize(("players", "pack"), [(1, SMALL), (3, None)])
def test_the_parallel_environment_passes_pettingzoos_own_checks(players, pack):
    checks.parallel_api_test(parallel_env(players, pack), num_cycles=1000)
    # The rest of PettingZoo's state_test plays masked actions.
    state_checks = importlib.import_module("pettingzoo.test.state_test")
    state_checks.test_state_space(env(players, pack))
    state_checks.test_parallel_env(parallel_env(players, pack))


@pytest.mark.parametrize("reward", ["win", "score"])
def test_moving_at_once_gives_the_game_of_moving_in_turn(reward):
    together, in_turn, earned = parallel_env(3, SMALL, reward=reward), env(3, SMALL, reward=reward), Counter()
    observations, infos = together.reset(seed=2)
    while together.agents:
        for seat, (agent, each) in enumerate(observations.items()):
            view, mask = together.view(agent), each["action_mask"]
            assert infos[agent]["to_act"] == bool(view.legal_actions)
            assert infos[agent].keys() == {"to_act", "total", "rank", "won"}
            assert (infos[agent]["total"], infos[agent]["won"]) == (ts.standing(view, seat).total, False)
            allowed = {together.encoding.action(view, index) for index in mask.nonzero()[0]}
            assert allowed == set(view.legal_actions or [ts.Done(seat)])
        assert together.state_space.contains(together.state())
        actions = {agent: first_legal(each) for agent, each in observations.items()}
        observations, rewards, terminations, _, infos = together.step(actions)
        earned.update(rewards)
    in_turn.reset(seed=2)
    for agent in in_turn.agent_iter():
        observation, gained, terminated, _, info = in_turn.last()
        earned[agent] -= gained
        in_turn.step(None if terminated else first_legal(observation))
        assert not terminated or infos[agent] == {**info, "to_act": False}
    assert (together.game, set(earned.values()), set(terminations.values())) == (in_turn.game, {0}, {True})
    with pytest.raises(ts.BadValue, match="The game is over"):
        together.step({})


def test_one_wrong_action_in_a_parallel_step_changes_nothing():
    game = parallel_env(2, SMALL)
    observations, _ = game.reset(seed=0)
    before, good = game.game, {"player_0": first_legal(observations["player_0"])}
    for more, error, words in [
        (
            {"player_1": game.encoding.index(game.view("player_1"), ts.Done(1))},
            ts.IllegalAction,
            "round.turn",
        ),
        ({}, ts.BadValue, "player_1 must act"),
        ({"player_9": 0}, ts.UnknownName, "no agent 'player_9'"),
    ]:
        with pytest.raises(error, match=words):
            game.step(good | more)
        assert game.game is before
