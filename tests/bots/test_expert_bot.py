import numpy as np
import pytest

import twinscribe as ts
from tests.benchmarks.expert import value
from tests.helpers import TINY, playthrough
from tests.packs.writing import SMALL
from twinscribe.bots import ExpertBot, GreedyBot, play_out
from twinscribe.bots.fitted.features import Survey
from twinscribe.bots.fitted.odds import chance
from twinscribe.bots.fitted.value import Judge
from twinscribe.bots.fitted.weights import fitted
from twinscribe.bots.valuation.prices import NEVER


def lead(bot, pack, seeds):
    """Its mean lead over GreedyBot, in two-player games."""
    ends = [play_out(ts.new_game(2, seed=seed, pack=pack), [bot, GreedyBot()]) for seed in seeds]
    return np.mean([ts.standing(end, 0).total - ts.standing(end, 1).total for end in ends])


@pytest.mark.slow
def test_it_far_outscores_greedy_bot():
    assert lead(ExpertBot(budget=50), None, range(6)) > 10


@pytest.mark.slow
def test_it_outscores_greedy_bot_on_a_pack_that_it_was_not_fitted_to():
    assert lead(ExpertBot(), ts.load_pack(SMALL), range(16)) > 0


@pytest.mark.parametrize("budget", [0, 7, 30])
def test_it_tries_no_more_actions_than_its_budget(budget, monkeypatch):
    states = [state for state, _, _ in playthrough(ts.new_game(2, seed=1, pack=TINY), "expert")]
    reduce, tried, spent = ts.reduce, [], []
    monkeypatch.setattr(ts, "reduce", lambda state, action: tried.append(action) or reduce(state, action))
    for state in states:
        tried.clear()
        ExpertBot(2, budget=budget).choose(ts.view(state, seat := state.to_act[0]))
        spent.append(sum(isinstance(action, ts.PlayerAction) and action.seat == seat for action in tried))
    assert budget / 2 <= max(spent) <= budget


def test_a_budget_is_a_whole_number_of_steps():
    with pytest.raises(ts.BadValue, match="0 steps or more, not -1"):
        ExpertBot(1, budget=-1)


def test_the_weights_are_those_of_todays_features():
    state = ts.new_game(1, seed=1)
    names = list(Survey(state, state.players[0], fitted()).features(state.players[0]))
    assert list(fitted().linear) == names
    assert {len(unit) for _, unit in fitted().hidden} == {len(names)}


@pytest.mark.parametrize("measure", ts.Measure)
def test_a_wider_gap_makes_an_objective_less_likely(measure):
    wider = NEVER if measure == "mecatol-claimed" else 2  # Nobody claims it twice.
    assert 1 > chance(fitted(), [(measure, 1)], 6) > chance(fitted(), [(measure, wider)], 6)


def test_the_bot_judges_as_the_model_that_the_script_fits():
    careers, states = value.play(fitted(), seed=6, budget=0)  # A solo game, so no rival is counted.
    rng = np.random.default_rng(0)
    model = value.Model(careers, rng)
    model.fit(careers, rng)
    certain, wide, standardised = model.inputs(careers)
    predicted = certain + wide @ model.linear + model.network(standardised)
    judge = Judge(states[4], states[4].players[0], model.into(fitted(), careers))
    assert judge.worth(states[4].players[0]) == pytest.approx(predicted[9], abs=0.2)
