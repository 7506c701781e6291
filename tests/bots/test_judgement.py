"""The judgement that the bots share, and the script that fits it."""

import argparse

import pytest

import twinscribe as ts
from tests.benchmarks import fitting
from tests.helpers import Table
from twinscribe.bots.choosing import Effort
from twinscribe.bots.judgement import TERMS, Judge
from twinscribe.bots.weights import fitted


def test_the_weights_are_those_of_todays_terms():
    for weights in (fitted().terms, fitted().inputs):
        assert {subject: tuple(weights[subject]) for subject in TERMS} == TERMS


def test_the_bots_judge_as_the_model_that_is_fitted():
    state, model = ts.new_game(2, seed=1), fitting.Model(fitted())
    while state.round < 5:
        state = ts.reduce(state, ts.legal_actions(state, state.to_act[0])[0])
        if state.round:
            judge, me = Judge(state, 0), state.players[0]
            values, _ = model.values(fitting.Rows([fitting.row_of(judge, me, state.step)]))
            assert judge.value(me, state.step) == pytest.approx(values[0], abs=0.1)


def test_a_war_that_cards_come_before_is_still_to_be_fought():
    ability = ts.Ability("before-war", ts.Pick(["vote", "planet"]))
    table = Table.before("war-2").grant(ts.GainAbility(ability)).reveal("war-2")
    ahead = Judge(table.state, 0).ahead
    assert (table.state.step, len(ahead.wars), ahead.war_next) == ("choices", 4, 1)


@pytest.mark.slow
def test_a_fit_comes_closer_to_its_games_and_keeps_a_sure_vp_at_1():
    games = [fitting.play(seed, Effort()) for seed in (0, 2)]
    weights = fitting.fit(games, argparse.Namespace(epochs=30, rate=0.002, prices=True))
    lessons = fitting.Lessons([fitting.Career(**each) for seats, _ in games for each in seats])
    before, after = (
        ((lessons.targets(model) - model.values(lessons.rows)[0]) ** 2).mean()
        for model in map(fitting.Model, (fitted(), weights))
    )
    assert after < before
    assert weights.terms["points"]["sure"] == [1] * 6
    assert weights.prices.keys() == fitted().prices.keys()
