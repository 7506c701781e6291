"""States never change: the drafts that an action edits copy everything, and never get out."""

import copy
import pickle
from enum import Enum

import attrs
import pytest

import twinscribe as ts
from tests.helpers import NAMES, TINY, Table, playthrough
from twinscribe.engine.drafts import draft_game

SEED = 918273645546372819


@pytest.fixture(scope="module")
def games():
    """The states of a seeded and of a manual game, each with the action that was played on it."""
    starts = (ts.new_game(NAMES[:3], pack=TINY, seed=SEED), ts.new_game(2, pack=TINY, chance="manual"))
    return [step for start in starts for step in playthrough(start, "working")]


def _assert_frozen(value, seen):
    if id(value) in seen or value is None or isinstance(value, str | int | float | Enum):
        return
    seen[id(value)] = value
    if isinstance(value, tuple | frozenset):
        parts = value
    else:
        kind = type(value)
        assert attrs.has(kind), kind
        assert not hasattr(value, "__dict__"), kind
        with pytest.raises(attrs.exceptions.FrozenError):
            value.seat = None
        parts = [getattr(value, field.name) for field in attrs.fields(kind) if field.eq]
    for part in parts:
        _assert_frozen(part, seen)


def test_states_and_facts_are_frozen_all_the_way_down(games):
    seen = {}
    for _, action, after in games:
        _assert_frozen((action, after), seen)
    _assert_frozen((ts.standings(after.state), ts.view(after.state, 0)), seen)
    assert {ts.GameState, ts.Player, ts.War, ts.Council, ts.Pack} <= set(map(type, seen.values()))


def test_a_draft_copies_every_field(games):
    state = games[len(games) // 3][0]
    game = draft_game(state, None)
    for original, draft in ((state.players[1], game.edit(1)), (state.board, game.edit_board())):
        assert draft is not original
        for field in attrs.fields(type(original)):
            assert getattr(draft, field.name) is getattr(original, field.name), field.name
    assert game.seal() == state


def test_no_action_or_refusal_changes_an_earlier_state(games):
    others = [action for _, action, _ in games[::37]]
    states = [state for state, _, _ in games[::5]]
    before = pickle.loads(pickle.dumps(states))
    refused = 0
    for state in states:
        legal = [action for seat in state.to_act for action in ts.legal_actions(state, seat)[:3]]
        refused += sum(ts.check(state, action) is not None for action in (*legal, *others))
    assert states == before
    assert refused > len(states)


def test_a_refusal_part_of_the_way_through_changes_nothing():
    table = Table.on("industry", faction="on-use")  # Its material is paid before its votes are missed.
    before = copy.deepcopy(table.state)
    table.refuses("use on-use", "effect.use").refuses("destroy C2 research", "industry.cost")
    assert table.state == before


def test_a_pickled_state_is_equal_and_plays_on_alike(games):
    copies = pickle.loads(pickle.dumps([state for state, _, _ in games]))
    for again, (state, action, after) in zip(copies, games, strict=True):
        assert (again, hash(again)) == (state, hash(state))
        assert ts.transition(again, action) == after
    assert len(set(copies)) == len(games)


def test_states_share_what_did_not_change():
    before = Table.on("industry").state
    after = ts.reduce(before, ts.DestroyCell(0, "C2", "material"))
    assert after.players[1] is before.players[1]
    assert after.players[0].warfare is before.players[0].warfare


def test_reprs_are_short_and_keep_secrets(games):
    for state, _, _ in games[:3] + games[::40]:
        player = state.players[0]
        shown = (state, ts.view(state, 1), player, *player.sheets, player.pool, *ts.standings(state))
        assert max(len(repr(each)) for each in shown) < 100
        hands = [card.id for each in state.players for card in ts.view(state, each.seat).hand]
        assert not any(secret in f"{state!r}{ts.view(state, None)!r}" for secret in (str(SEED), *hands))
    assert repr(games[0][0]) == "<GameState: 3-player game, round 0, draft, waiting for [0, 1, 2]>"


@pytest.mark.parametrize("kind", ts.SheetKind)
def test_a_marked_sheet_is_frozen_and_equals_one_made_by_its_class(kind):
    state = ts.new_game(1, seed=1)
    while not state.is_over:
        action = ts.ChooseSheet(0, kind) if state.step == "sheet" else ts.legal_actions(state, 0)[0]
        state = ts.reduce(state, action)
        for sheet in state.players[0].sheets:
            assert type(sheet) in ts.Sheet.__args__
            # Field by field, since `==` leaves out those that follow from the others.
            assert attrs.astuple(sheet, recurse=False) == attrs.astuple(attrs.evolve(sheet), recurse=False)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        state.players[0].industry.claimed_mask = 0
