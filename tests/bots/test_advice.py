"""`rank`: every action, in order, with reasons that are true."""

import pickle
import re
from functools import cache

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough, variant
from twinscribe.bots import ExpertBot, GreedyBot, SearchBot, play_out

ADVISERS = [GreedyBot(3), SearchBot(3, budget=40), ExpertBot(3, budget=50)]
every_adviser = pytest.mark.parametrize("bot", ADVISERS, ids=lambda bot: type(bot).__name__)


def reasons(table, code, bot=ADVISERS[0]):
    advice = next(each for each in bot.rank(ts.view(table.state, 0)) if each.action.code == code)
    return [str(reason) for reason in advice.reasons]


@cache
def standard_views():
    record = play_out(ts.Record.start(2, seed=3), [GreedyBot()] * 2)
    return [ts.view(state, state.to_act[0]) for state in record.states()[:-1]]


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
        values = [each.value for each in ranking]
        assert values == sorted(values, reverse=True)
        assert all(re.fullmatch(r"[A-Z].*\.", str(reason)) for each in ranking for reason in each.reasons)
        assert all(each.reasons for each in ranking)
        steps.add(view.step)
    assert steps >= {"draft", "sheet", "card", "dice", "ballot"}


def test_what_a_reason_says_that_a_move_does_is_what_it_does():
    proofs = {
        "Claims cell": ts.CellClaimed,
        "Claims an isolated": ts.SectionClaimed,
        "Claims ": ts.SystemClaimed,
        "Finishes a": ts.PlanetDeveloped,
        "Builds the dock": ts.DockBuilt,
        "Builds ": ts.UnitPaid,
        "Unlocks a focus": ts.FocusUnlocked,
        "Unlocks ": ts.TechnologyUnlocked,
        "Covers a node": ts.UnitDrawn,
    }
    seen = set()
    for view in standard_views():
        for advice in GreedyBot().rank(view)[:6]:
            for text in map(str, advice.reasons):
                if start := next((start for start in proofs if text.startswith(start)), None):
                    after, before = ts.preview(view, advice.action), view.players[view.seat]
                    fact = next(fact for fact in after.facts if isinstance(fact, proofs[start]))
                    assert getattr(fact, "built", True)
                    if points := re.search(r"gives (\d+) VP", text):
                        assert after.points >= int(points[1])
                    if "gives a planet" in text:
                        assert after.player.assets["planet"] > before.assets["planet"]
                    if start == "Finishes a":
                        assert after.player.expansion.lines > before.expansion.lines
                    seen.add(start)
    assert seen == set(proofs)


def test_every_reason_has_its_french():
    for view in standard_views()[::7]:
        for advice in ADVISERS[1].rank(view) if len(view.legal_actions) < 8 else GreedyBot().rank(view)[:4]:
            for reason in advice.reasons:
                assert ts.describe(reason) == str(reason) != ts.describe(reason, language="fr")


@every_adviser
def test_a_route_is_told_with_the_marks_that_it_still_needs(bot):
    pack = variant(
        "navigation.sky = { shared = true, map = 'far:9vp - near:o - home - o - o - o - o - rex' }"
    )
    table = Table.on("navigation", pack=pack)
    assert "Works towards Far, which gives 9 VP (2 more marks)." in reasons(
        table, "explore near material", bot
    )
    table.do("explore near material", "explore far material")
    assert reasons(table, "claim-system far influence", bot)[0] == "Claims Far, which gives 9 VP."


@pytest.mark.parametrize("bot", ADVISERS[1:], ids=lambda bot: type(bot).__name__)
def test_a_searching_bot_values_a_move_against_passing(bot):
    pack = variant("navigation.sky = { shared = true, map = 'far:90vp - home - o - o - o - o - rex' }")
    table = Table.before("blue-1", pack=pack).strategy("navigation", "blue-1").roll("MII")
    ranking = {each.action.code: each for each in bot.rank(ts.view(table.state, 0))}
    assert ranking["done"].value == 0
    assert 20 < ranking["explore far material"].value < 120
    assert "Leads to 90 VP in this step." in map(str, ranking["explore far material"].reasons)


def test_a_reason_against_a_move_weighs_less_than_nothing():
    ranking = GreedyBot().rank(ts.view(Table.on("industry").state, 0))
    spoils = next(each for each in ranking if each.action.code == "destroy B1 material")
    assert [str(each) for each in spoils.reasons if each.value < 0] == ["Destroys a cell that shows 2 VP."]


@every_adviser
def test_advice_is_a_plain_value(bot):
    view = ts.view(Table.on("industry").state, 0)
    ranking = bot.rank(view)
    assert pickle.loads(pickle.dumps(ranking)) == ranking == bot.rank(view)
    assert len(set(ranking)) == len(ranking)
    with pytest.raises(ts.BadValue, match="spectator"):
        bot.rank(ts.view(Table.on("industry").state, None))
