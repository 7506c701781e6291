"""A record that starts part of the way through a game."""

import json
import pickle
from itertools import islice

import pytest

import twinscribe as ts
from tests.helpers import TINY, playthrough
from tests.saves.samples import sealed
from twinscribe import bots, svg
from twinscribe.cli import main

STATES = [state for state, _, _ in playthrough(ts.new_game(2, pack=TINY, chance="manual"), "from-state")]
ONE_OF_EACH_KIND = {(state.step, state.next_draw and state.next_draw.kind): state for state in STATES}
LATE = ts.position(2, before="supplies-5", sheets="shared", marks={0: "explore dew, claim-system dew"})


def played_on(record, count=None):
    for _, action, _ in islice(playthrough(record.state, "on"), count):
        record = record.play(action)
    return record


@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("state", ONE_OF_EACH_KIND.values(), ids=map(str, ONE_OF_EACH_KIND))
def test_a_record_from_any_state_plays_on_and_is_saved_and_pickled_with_its_history(state, seed):
    first = ts.Record.from_state(state, seed=seed)
    ts.check_invariants(first.state)
    assert (first.setup, first.seed, first.actions) == (None, seed, ())
    record = played_on(first, 25)
    assert ts.to_data(record)["resumed"] is None
    for opened in (
        ts.from_json(ts.to_json(record), ts.Record, pack=TINY),
        pickle.loads(pickle.dumps(record)),
    ):
        assert (opened, opened.replays_from, opened.branch(0)) == (record, 0, first)
        assert opened.facts(0) == record.facts(0)


def test_with_no_seed_the_game_keeps_its_chance():
    seeded = ts.new_game(2, seed=3)
    assert ts.Record.from_state(seeded).state == seeded
    assert ts.Record.from_state(LATE).state == LATE
    assert ts.Record.from_state(seeded, seed=4).state.seed == 4


def test_a_seed_makes_the_draws_that_are_due_and_tells_them():
    record = ts.Record.from_state(LATE, seed=1)
    assert record.state.round == LATE.round + 1
    assert isinstance(record.facts(None)[0], ts.EventRevealed)


def test_undo_goes_back_to_the_start_and_no_further():
    state = ts.new_game(3, seed=1)
    first = ts.Record.from_state(ts.reduce(state, ts.default_action(state, 0)))
    assert not first.can_undo(0)
    assert first.play(ts.default_action(first.state, 1)).undo(1) == first


@pytest.mark.parametrize("seed", [None, 7])
def test_it_is_reviewed_and_replayed(seed, tmp_path, capsys):
    record = played_on(ts.Record.from_state(LATE, seed=seed))
    assert {each.round for each in bots.review(record, 0, bot=bots.GreedyBot())} == {22}
    assert "Round 22" in svg.replay_page(record)
    (tmp_path / "game.json").write_text(ts.to_json(record))
    assert main(["replay", str(tmp_path / "game.json")]) == 0
    assert "A Throne for the Taking" in capsys.readouterr().out


def test_a_record_that_no_longer_replays_from_its_start_opens_at_its_saved_state():
    record = played_on(ts.Record.from_state(LATE, seed=1), 6)
    data = ts.to_data(record)
    del data["actions"][0]
    opened = ts.from_data(sealed(data), ts.Record)
    assert (opened.state, opened.replays_from, opened.setup) == (record.state, 5, None)
    assert opened.earlier().branch(0) == record.branch(0)
    assert ts.from_json(ts.to_json(opened), ts.Record) == opened


def test_a_save_needs_one_beginning_that_fits_its_state():
    data = json.loads(ts.to_json(ts.Record.from_state(LATE, seed=1)))
    with pytest.raises(ts.DecodeError, match="either a setup or a start"):
        ts.from_data(sealed(data | {"start": None}), ts.Record)
    with pytest.raises(ts.DecodeError, match=r"does not fit \$\.start"):
        ts.from_data(sealed(data | {"start": data["start"] | {"seed": "2"}}), ts.Record)


def test_a_view_is_no_state_to_start_from():
    with pytest.raises(TypeError, match="sample_state"):
        ts.Record.from_state(ts.view(LATE, 0), seed=1)
