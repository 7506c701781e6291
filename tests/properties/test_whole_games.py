"""Properties of a game from its setup to its score."""

import pytest
from hypothesis import given, settings

import twinscribe as ts
from tests.helpers import TINY, Table
from tests.properties.packs import on_any_pack
from tests.properties.replays import by_hand
from twinscribe import testing

FEW = settings(max_examples=settings.default.max_examples // 5)


@pytest.mark.slow
@FEW
@given(on_any_pack(testing.records, step="over"))
def test_every_action_of_a_game_passes_its_checks(record):
    state = record.states()[0]
    for action in record.actions:
        state = testing.check_transition(state, action)
    assert state == record.state
    points = [fact for t in record.transitions() for fact in t.facts if getattr(fact, "asset", "") == "vp"]
    for standing in ts.standings(state):
        assert standing.total == sum(fact.count for fact in points if fact.seat == standing.seat)
        assert standing.total == sum(standing.subtotals.values())


@pytest.mark.slow
@given(on_any_pack(testing.records, chance="seeded"))
def test_seeded_and_manual_chance_play_the_same_game(record):
    for state, manual in zip(record.states(), by_hand(record), strict=True):
        assert manual.state.players == state.players
        assert ts.view(manual.state, None) == ts.view(state, None)
    assert manual.facts(0) == record.facts(0)


@pytest.mark.parametrize("effect", [ts.FreeMark("explore"), ts.Gain("relic")], ids=str)
def test_a_grant_in_the_draft_may_wait_until_it_closes(effect):
    table = Table(ts.new_game(2, pack=TINY, chance="manual"))
    while not table.state.to_act:
        table.do(table.outcomes[0])
    table.do(ts.default_action(table.state, 0)).grant(effect).do(ts.default_action(table.state, 1))
    assert table.ada.owed or table.ada.relics_due
