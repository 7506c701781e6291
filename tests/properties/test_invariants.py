"""What is true of every game. Hypothesis plays games on the standard pack, and looks for one where it is not.

When a property fails, Hypothesis shrinks the game: to fewer players, an earlier round and a smaller seed.
"""

from functools import reduce
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import twinscribe as ts
from twinscribe import testing

# The four sheets


@given(testing.states())
def test_a_cell_is_never_both_destroyed_and_claimed(state):
    for player in state.players:
        assert not player.industry.destroyed & player.industry.claimed


@given(testing.states())
def test_a_claimed_cell_touches_a_destroyed_one_unless_it_is_isolated(state):
    for sheet in (player.industry for player in state.players):
        for cell in sheet.claimed.difference(sheet.layout.isolated):
            assert sheet.destroyed.intersection(sheet.layout.neighbours(cell))


@given(testing.states())
def test_routes_lead_from_home_to_every_claimed_system(state):
    for sheet in (player.navigation for player in state.players):
        reached = {sheet.layout.home}
        for start, end in sheet.routes:
            assert start in reached
            reached.add(end)
        assert sheet.claimed <= reached


@given(testing.states())
def test_only_an_unlocked_planet_is_developed(state):
    for sheet in (player.expansion for player in state.players):
        assert {planet for planet, _ in sheet.crossed} <= sheet.unlocked


@given(testing.states())
def test_a_unit_never_covers_another_unit_or_an_anomaly(state):
    for sheet in (player.warfare for player in state.players):
        nodes = [node for unit in sheet.units for node in unit.nodes]
        assert len(nodes) == len(set(nodes))
        assert set(nodes).isdisjoint(sheet.layout.anomalies)


# The four events


@given(testing.states(step="dice"))
def test_resources_are_spent_only_on_the_active_sheet(state):
    for player in state.players:
        paid = [action for action in ts.legal_actions(state, player.seat) if getattr(action, "pay", None)]
        assert {ts.sheet_of(state, action) for action in paid} <= {player.active_sheet}


@given(testing.states(players=4))
def test_what_one_side_of_a_war_wins_the_facing_side_loses(state):
    opposite = {"won": "lost", "tied": "tied", "lost": "won"}
    for player in state.players:
        on_the_left = state.players[state.neighbours(player.seat)[0]]
        for ours, theirs in zip(player.warfare.wars, on_the_left.warfare.wars, strict=True):
            assert theirs.right.outcome == opposite[ours.left.outcome]


@given(testing.records(players=2, chance="manual"))
def test_production_pays_a_trade_good_for_each_unlocked_icon(record):
    for before, after in pairwise(record.transitions()):
        if after.state.round > before.state.round and isinstance(after.state.event, ts.ProductionEvent):
            claims = [
                f for f in after.facts if isinstance(f, ts.AssetClaimed) and f.source.id == "production"
            ]
            for player in before.state.players:
                assert (
                    sum(f.count for f in claims if f.seat == player.seat) == player.industry.trade_good_icons
                )


@given(testing.states())
def test_a_council_takes_the_outcome_with_more_votes(state):
    for council in state.councils:
        votes = {side: sum(b.votes for b in council.ballots if b.outcome is side) for side in ts.Outcome}
        assert votes[council.outcome] == max(votes.values())


@given(testing.states(step="ballot"), st.integers(1, 3))
def test_nobody_casts_more_votes_than_they_hold(state, too_many):
    seat = state.to_act[0]
    assume(not state.players[seat].owed)  # A choice that is owed comes before the ballot.
    with pytest.raises(ts.IllegalAction, match=r"council\.ballot"):
        ts.reduce(state, ts.Vote(seat, "pass", state.players[seat].votes + too_many))


# Secrecy


@given(testing.states(players=3, step="dice"), st.data())
def test_nobody_sees_another_players_move_until_the_step_closes(state, data):
    action = data.draw(testing.actions(state))
    after = ts.reduce(state, action)
    assume(after.step_number == state.step_number)
    for seat in {0, 1, 2, None} - {action.seat}:
        assert ts.view(after, seat).players[action.seat] == ts.view(state, seat).players[action.seat]


@given(testing.states(players=3, step="draft"))
def test_a_view_never_names_a_faction_in_another_players_hand(state):
    for seat in (0, 1, 2):
        hand = [f'"{faction.id}"' for faction in ts.view(state, seat).hand]
        for other in {0, 1, 2, None} - {seat}:
            assert not any(faction in ts.to_json(ts.view(state, other)) for faction in hand)


# Order


def whole_turn(state, seat, data):
    while seat in state.to_act:
        yield (action := data.draw(st.sampled_from(ts.legal_actions(state, seat))))
        state = ts.reduce(state, action)


@given(testing.states(players=3, step="dice"), st.data())
def test_it_makes_no_difference_which_of_two_players_goes_first(state, data):
    assume(len(state.to_act) > 1)
    one, other = ([*whole_turn(state, seat, data)] for seat in state.to_act[:2])
    assert reduce(ts.reduce, one + other, state) == reduce(ts.reduce, other + one, state)


@given(testing.records(players=2, chance="seeded", step="dice"))
def test_a_seed_gives_the_same_events_and_dice_whatever_is_played(record):
    played, passed = record.state, record.states()[0]
    while (passed.round, passed.step) != (played.round, played.step):
        passed = ts.reduce(passed, ts.default_action(passed, passed.to_act[0]))
    assert (passed.revealed, passed.dice) == (played.revealed, played.dice)


# Saves


@given(testing.states())
def test_a_saved_state_opens_as_it_was(state):
    assert ts.from_json(ts.to_json(state), ts.GameState) == state


@given(testing.records(players=2))
def test_a_saved_record_opens_with_its_whole_history(record):
    opened = ts.from_json(ts.to_json(record), ts.Record)
    assert (opened.actions, opened.states(), opened.facts(0)) == (
        record.actions,
        record.states(),
        record.facts(0),
    )
