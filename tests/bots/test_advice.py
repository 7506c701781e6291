"""`rank`: every action, in order, with reasons that are true."""

import pickle
import re
from functools import cache

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough, variant
from twinscribe.bots import ExpertBot, GreedyBot, SearchBot, plan, play_out

ADVISERS = [GreedyBot(3), SearchBot(3, budget=40), ExpertBot(3, budget=50)]
every_adviser = pytest.mark.parametrize("bot", ADVISERS, ids=lambda bot: type(bot).__name__)


@cache
def standard_views():
    record = play_out(ts.Record.start(2, seed=3), [GreedyBot()] * 2)
    return [ts.view(state, state.to_act[0]) for state in record.states()[:-1]]


@pytest.mark.slow
@pytest.mark.parametrize(
    "bot", [*ADVISERS, GreedyBot(only_sheet="expansion"), SearchBot(0, 0), ExpertBot(0, 0)]
)
def test_it_ranks_every_action_with_its_own_choice_first(bot):
    steps = set()
    for state, _, _ in playthrough(ts.new_game(1, seed=2, pack=TINY), "ranked"):
        view = ts.view(state, 0)
        ranking = bot.rank(view)
        assert ranking[0].action == bot.choose(view)
        assert sorted(each.action.code for each in ranking) == sorted(map(str, view.legal_actions))
        values = [each.value for each in ranking[1:]]
        assert values == sorted(values, reverse=True)
        assert all(re.fullmatch(r"[A-Z].*\.", str(reason)) for each in ranking for reason in each.reasons)
        assert all(each.reasons for each in ranking)
        for each in ranking:
            assert each.turn[0] == each.action
            assert not ts.preview(view, *each.turn).view.legal_actions
        steps.add(view.step)
    assert steps >= {"draft", "sheet", "card", "dice", "ballot"}


@pytest.mark.slow
def test_every_reason_has_its_french():
    for view in standard_views()[::7]:
        for advice in ADVISERS[1].rank(view) if len(view.legal_actions) < 8 else GreedyBot().rank(view)[:4]:
            for reason in advice.reasons:
                assert ts.describe(reason) == str(reason) != ts.describe(reason, language="fr")


@every_adviser
def test_advice_is_a_plain_value(bot):
    view = ts.view(Table.on("industry").state, 0)
    ranking = bot.rank(view)
    assert pickle.loads(pickle.dumps(ranking)) == ranking == bot.rank(view)
    assert len(set(ranking)) == len(ranking)
    with pytest.raises(ts.BadValue, match="spectator"):
        bot.rank(ts.view(Table.on("industry").state, None))


@pytest.mark.slow
def test_what_a_reason_says_that_a_turn_does_is_what_it_does():
    seen = set()
    for view in [each for each in standard_views() if each.step in ("card", "dice")][::9]:
        best = GreedyBot().rank(view)[0]
        before, after = view.me, ts.preview(view, *best.turn).player
        for text in map(str, best.reasons):
            if found := re.match(r"Scores (\d+) VP", text):
                assert int(found[1]) == sum(each.points for each in after.awards[len(before.awards) :])
            elif found := re.match(r"Gains (\d+) planet", text):
                assert int(found[1]) == after.assets["planet"] - before.assets["planet"]
            elif found := re.match(r"Makes your strength (\d+) on the left and (\d+)", text):
                assert (int(found[1]), int(found[2])) == (after.strength("left"), after.strength("right"))
            elif found := re.match(r"Unlocks (.*)\.", text):
                assert all(each.name in found[1] for each in {*after.technologies} - {*before.technologies})
            seen.add(found and text.split()[0])
    assert seen >= {"Scores", "Gains", "Makes", "Unlocks"}


@every_adviser
def test_a_turn_is_valued_against_passing_and_its_reasons_add_up(bot):
    pack = variant("navigation.sky = { shared = true, map = 'far:90vp - home - o - o - o - o - rex' }")
    table = Table.before("blue-1", pack=pack).strategy("navigation", "blue-1").roll("MII")
    ranking = {each.action.code: each for each in bot.rank(ts.view(table.state, 0))}
    best = ranking["explore far material"]
    assert ranking["done"].value == 0
    assert 20 < best.value < 120
    assert str(best.reasons[0]).startswith("Scores 9")
    assert best.value == pytest.approx(sum(each.value for each in best.reasons), abs=0.2)


@pytest.mark.slow
def test_an_action_that_beats_the_bots_own_choice_keeps_its_higher_value():
    rankings = (GreedyBot().rank(view) for view in standard_views() if view.step == "dice")
    assert any(others and others[0].value > choice.value + 0.1 for choice, *others in rankings)


def test_a_choice_between_steps_is_valued_in_vp():
    """Played out, this free exploration is worth a few VP. The released bot put it at 20.7."""
    state = ts.new_game(1, seed=59)
    state = ts.reduce(state, ts.ChooseFaction(0, "seedship-exodus"))
    assert state.step == "choices"
    values = [each.value for each in ExpertBot().rank(ts.view(state, 0))]
    assert 0 == min(values) < max(values) < 5.8


def test_ballots_are_put_in_order_and_given_no_vp():
    prize = "{ score = 'industry', points = 9 }"
    pack = variant(f"agenda.alms = {{ stage = {TINY.card('alms').stage}, pass = [], reject = {prize} }}")
    view = ts.view(Table.before("blue-1", pack=pack).gain("vote", 2).council().state, 0)
    ranking = GreedyBot().rank(view)
    assert ranking[0].action.outcome == "reject"
    assert not any(each.in_vp for each in ranking)
    assert "\nBacks the outcome that is better for you." in str(plan(view))
