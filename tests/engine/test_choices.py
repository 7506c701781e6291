"""Choices between whole effects, optional costs, limits, and several abilities on one card."""

import pytest

import twinscribe as ts
from tests.helpers import Table, held, with_abilities

EITHER = ts.Choose([[ts.Gain("vote", 2), ts.Score("industry")], ts.FreeUnit("pds"), []])
TOLL = ts.Pay(ts.Cost("trade-good", 2), ts.Gain("planet"), ts.Score("navigation", -3))


def test_effect_choose_offers_each_option_and_nothing_else():
    table = Table.on("industry").refuses("option 1", "effect.choose").grant(EITHER)
    assert table.legal() == {"option 1", "option 2", "option 3"}
    table.refuses("option 4", "effect.choose").refuses("option 0", "effect.choose")
    table.refuses("done", "round.choices").refuses("decline", "effect.free-icon")
    assert (table.do("option 1").ada.votes, table.vp(), table.ada.owed) == (2, {"industry": 1}, ())
    assert table.told(ts.OptionChosen)[0].effects == EITHER.options[0]


def test_effect_choose_an_option_that_owes_more():
    table = Table.before("blue-1").grant(EITHER).do("option 2", "draw pds A1 B1")
    assert (ts.measure(table.ada, "pds"), table.ada.votes) == (1, 0)


@pytest.mark.parametrize(
    ("goods", "moves", "assets", "points"),
    [
        (3, ["pay"], {"trade-good": 1, "planet": 1}, 0),
        (3, ["decline"], {"trade-good": 3}, -3),
        (1, [], {"trade-good": 1}, -3),
    ],
)
def test_effect_choose_to_pay_or_lose_vp(goods, moves, assets, points):
    table = Table.on("industry").gain("trade-good", goods).grant(TOLL).do(*moves)
    assert (held(table.ada.assets), table.vp().get("navigation", 0), table.ada.owed) == (assets, points, ())
    table.refuses("pay", "effect.choose")


def test_effect_choose_reads_a_cost_when_its_turn_comes():
    table = Table.on("industry").gain("trade-good", 3).grant(TOLL, TOLL).do("pay")
    assert (table.ada.owed, table.vp()["navigation"]) == ((), -3)


def test_effect_choose_counts_an_optional_cost_only_when_it_is_paid():
    pack = with_abilities("{ on = 'destroy-cell', limit = 'round', cost = 'tg', effects.gain = 'vote' }")
    table = Table.on("industry", pack=pack).gain("trade-good", 2).gain("material")
    table.do("destroy C2 material", "decline", "destroy B1 material", "pay", "destroy A2 material")
    assert (held(table.ada.assets), table.ada.owed) == ({"trade-good": 1, "vote": 1}, ())


def test_an_optional_cost_at_a_council_comes_before_the_ballots():
    pack = with_abilities("{ on = 'council', cost = 'tg', effects = { gain = 'vote', count = 3 } }")
    table = Table.before("council-2", pack=pack).gain("trade-good").reveal("council-2")
    assert table.do("pay", ts.DrawAgenda("alms"), "vote pass 4").ada.trade_goods == 0


def test_effect_use_each_of_a_cards_abilities_by_itself():
    pack = with_abilities(
        "{ on = 'use', limit = 'round', effects.gain = 'vote' }",
        "{ on = 'use', limit = 'round', effects.gain = 'planet' }",
    )
    table = Table.on("industry", pack=pack)
    assert table.legal("use") == {"plain-1", "plain-1 2"}
    table.do("use plain-1 2").refuses("use plain-1 2", "effect.use").refuses("use plain-1 3", "effect.use")
    assert held(table.do("use plain-1").ada.assets) == {"vote": 1, "planet": 1}


@pytest.mark.parametrize(
    ("limit", "uses"),
    [
        ("limit = 'game', times = 2", [2, 0, 0, 0]),
        ("limit = 'stage'", [1, 0, 1, 0]),
        ("limit = 'round', times = 3", [3, 3, 3, 3]),
    ],
)
def test_effect_use_within_its_limit(limit, uses):
    table = Table.before("blue-1", pack=with_abilities(f"{{ on = 'use', {limit}, effects.gain = 'vote' }}"))
    counted = []
    for event in ("blue-1", "blue-2", "mixed-2", "supplies-2"):
        before = table.strategy("industry", event).ada.votes
        while table.legal("use"):
            table.do("use plain-1")
        counted.append(table.ada.votes - before)
    assert counted == uses


@pytest.mark.parametrize("owing", [(0,), (0, 1)])
def test_a_grant_that_makes_the_last_choice_lapse_ends_that_players_step(owing):
    pay = "abilities = { on = 'production', effects = { pay = 'planet', else.gain = 'war-sun' } }"
    table = Table.before("production-2", pack=with_abilities(more=f"[house-rule.toll]\n{pay}"))
    for seat in owing:
        table.gain("planet", seat=seat)
    assert table.reveal("production-2").state.to_act == owing
    assert table.grant(ts.Lose("planet")).state.to_act == owing[1:]
    assert (table.ada.assets["war-sun"], table.state.step) == (1, "choices" if owing[1:] else "table")
