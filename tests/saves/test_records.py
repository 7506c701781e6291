"""A record that was saved under other rules. Editing its actions stands in for correcting a rule."""

import json
import pickle

import pytest

import twinscribe as ts
from tests.helpers import TINY
from tests.saves.samples import data_of, mid_step, played


def opened(data) -> ts.Record:
    return ts.from_json(json.dumps(data), ts.Record, pack=TINY)


@pytest.fixture
def record():
    return mid_step(played(4, key=2))


@pytest.fixture(params=["stops", "ends elsewhere"])
def salvaged(request, record):
    data = data_of(record)
    if request.param == "stops":
        data["actions"][20] = {"type": "choose-faction", "seat": 0, "faction": "plain-1"}
    else:
        del data["actions"][-1]
    return opened(data)


def test_it_opens_at_its_last_state(record, salvaged):
    assert salvaged.states() == (record.state,)
    assert salvaged.actions[:20] == record.actions[:20]
    assert salvaged.replays_from == len(salvaged.actions)
    assert salvaged.facts(0) == ()
    assert not any(map(salvaged.can_undo, range(4)))


def test_it_is_played_and_saved_with_nothing_lost(record, salvaged):
    whole, later = played(4, key=2), salvaged
    for action in whole.actions[len(record.actions) :]:
        later = later.play(action)
    for copy in (opened(data_of(later)), pickle.loads(pickle.dumps(later))):
        assert copy == later
        assert copy.actions[: salvaged.replays_from] == salvaged.actions
        assert copy.states() == whole.states()[len(record.actions) :]
        assert copy.facts(0)[5:] == later.facts(0, since=5) != ()


def test_its_new_actions_can_be_undone(salvaged):
    seat = salvaged.state.to_act[0]
    assert salvaged.play(ts.legal_actions(salvaged.state, seat)[0]).undo(seat) == salvaged


def test_its_early_history_branches_as_far_as_it_still_replays(record, salvaged):
    assert salvaged.branch(20) == record.branch(20)


def test_a_source_that_was_reworded_costs_no_history():
    record = played(4, key=2)
    data = data_of(record)
    data["state"]["players"][0]["awards"][0]["source"]["name"] = "an older wording"
    assert opened(data).states() == record.states()


@pytest.mark.parametrize(
    ("key", "new"), [("seed", "3"), ("seed", None), ("speaker", 0), ("players", ["A", "B", "C", "D"])]
)
def test_the_state_of_another_game_is_refused(record, key, new):
    data = data_of(record)
    data["setup"][key] = new
    with pytest.raises(ts.DecodeError, match=rf"^\$\.state: .* does not fit \$\.setup\.{key}"):
        opened(data)


def test_an_impossible_setup_action_or_place_is_refused(record):
    data = data_of(record)
    for change, message in (
        ({"setup": data["setup"] | {"speaker": 9}}, r"\$\.setup: The Speaker must be a seat"),
        ({"actions": [{"type": "done", "seat": 4}]}, r"\$\.actions\[0\]\.seat: There is no seat 4"),
        ({"resumed": {"after": -1, "state": data["state"]}}, r"\$\.resumed\.after: Expected 0 to"),
    ):
        with pytest.raises(ts.DecodeError, match=message):
            opened(data | change)
