import copy
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

import twinscribe as ts
from tests.bots.simulation.players import SMALL

checks = pytest.importorskip("pettingzoo.test", reason="needs the extra `rl`")

from twinscribe.rl import env  # noqa: E402

# PettingZoo warns of these for any masked environment that is not on a list of its own.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be"),
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
]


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
