"""What the facts say about the final score."""

from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough
from tests.saves.samples import NEW_FACTIONS, expansion_game


def told_points(facts):
    told = Counter()
    for fact in facts:
        if isinstance(fact, ts.AssetClaimed) and fact.asset == "vp":
            told[fact.seat, fact.sheet] += fact.count
    return told


def scored_points(state):
    return Counter(
        {(each.seat, sheet): vp for each in ts.standings(state) for sheet, vp in each.subtotals.items()}
    )


@settings(max_examples=12, deadline=None)
@given(st.integers(1, 4), st.integers(0, 10**6), st.sampled_from([TINY, ts.standard_pack()]))
def test_a_seats_told_vp_add_up_to_its_total(players, seed, pack):
    record = ts.Record.start(players, seed=seed, pack=pack, sheets="shared")
    moves = [after for _, _, after in playthrough(record.state, seed)]
    facts = [*record.facts(None), *(fact for after in moves for fact in after.facts)]
    assert told_points(facts) == scored_points(moves[-1].state)


@pytest.mark.parametrize("factions", NEW_FACTIONS, ids="+".join)
def test_told_vp_add_up_on_the_expansion_pack(factions):
    record = expansion_game(factions)
    assert told_points(record.facts(None)) == scored_points(record.state)


def test_told_vp_add_up_when_population_is_lost():
    table = Table.before("blue-1").gain("population", 2).grant(ts.Lose("population")).end_game()
    assert told_points(table.facts) == scored_points(table.state)


def test_the_vp_for_unspent_trade_goods_are_told_before_the_winner():
    table = Table.before("blue-1").gain("trade-good", 40).end_game()
    told = next(fact for fact in table.told(ts.AssetClaimed) if fact.source.kind == "trade-goods")
    points = table.ada.trade_goods // 2
    assert str(told) == f"Ada scores {points} VP on Industry from unspent trade goods."
    assert isinstance(table.facts[-1], ts.GameEnded)
    assert told_points(table.facts) == scored_points(table.state)


def test_a_win_on_the_tie_break_says_so():
    table = Table.before("blue-1").grant(ts.Score("industry", 2), ts.Gain("vote", 5), seat=2).end_game()
    first, second, _ = ts.standings(table.state)
    assert (first.name, first.total) == ("Cy", second.total)
    ending = f"Cy wins with {first.total} VP, on the tie-break of {first.votes} votes to {second.votes}."
    assert str(table.facts[-1]) == f"The game ends: {ending}"


@pytest.mark.parametrize("kind", get_args(ts.Fact), ids=lambda kind: kind.__name__)
def test_every_fact_has_an_importance(kind):
    assert kind.importance in ("headline", "normal", "detail")
