"""Damaged records, and those that were saved under other rules. Sealing an edit stands in for that."""

import json
import pickle
from unittest.mock import Mock

import pytest
from jsonschema import Draft202012Validator

import twinscribe as ts
from tests.helpers import TINY
from tests.saves.samples import data_of, mid_step, played, sealed
from twinscribe import bots, svg
from twinscribe.cli import main
from twinscribe.game import record as records
from twinscribe.game.record import MAX_REPLAY_WORK, replayed


def opened(data) -> ts.Record:
    return ts.from_json(json.dumps(sealed(data)), ts.Record, pack=TINY)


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


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["actions"].pop(20),
        lambda data: data["actions"].reverse(),
        lambda data: data["state"]["players"][0]["assets"].update(vote=77),
        lambda data: data["setup"].update(difficulty="hard"),
        lambda data: data.update(checksum="0" * 32),
    ],
)
def test_a_damaged_record_is_refused(record, damage):
    data = data_of(record)
    damage(data)
    with pytest.raises(ts.DecodeError, match=r"^\$\.checksum: The record is damaged"):
        ts.from_data(data, ts.Record, pack=TINY)


def test_a_program_may_keep_its_own_data_in_a_record(record):
    data = data_of(record) | {"extra": {"bots": [None, "greedy"], "zoom": 1.5}}
    assert ts.from_data(data, ts.Record, pack=TINY).states() == record.states()
    Draft202012Validator(ts.json_schema(ts.Record)).validate(data)


def test_a_record_cannot_do_without_its_checksum(record):
    data = data_of(record)
    del data["checksum"]
    with pytest.raises(ts.DecodeError, match='The key "checksum" is missing'):
        ts.from_data(data, ts.Record, pack=TINY)


def test_its_earlier_history_is_what_still_replays(record, salvaged):
    count = 20 if len(salvaged.actions) == len(record.actions) else len(salvaged.actions)
    assert salvaged.earlier() == record.branch(count)
    assert salvaged.earlier().facts(0) == record.branch(count).facts(0)
    assert record.earlier() is None


def test_a_pickle_without_its_last_state_keeps_its_actions_and_says_where_it_stops(record):
    actions = (*record.actions[:20], ts.ChooseFaction(0, "plain-1"), *record.actions[21:])
    with pytest.warns(UserWarning, match=f"Only 20 of this record's {len(actions)} actions still replay"):
        stopped = replayed(record._setup, actions, None)
    assert (stopped.actions, stopped.earlier()) == (actions, record.branch(20))
    assert stopped.state == record.branch(20).state


TITHE = """
format = 1
id = "tithe"
extends = "standard"

[house-rule.tithe]
abilities = [{ on = "%s", effects = { call = "tithe", text = "pay a tithe" } }]
"""
RULE = {}


def tithe(firing):
    return RULE["now"]()


@pytest.mark.parametrize("trigger", ["setup", "production"])
@pytest.mark.parametrize(
    "changed", [lambda: 1 / 0, lambda: [ts.Score("industry", 3)]], ids=["fails", "differs"]
)
def test_it_keeps_its_actions_and_result_when_a_cards_function_has_changed(trigger, changed):
    pack, RULE["now"] = ts.parse_pack(TITHE % trigger, functions={"tithe": tithe}), list
    start = ts.Record.start(1, seed=1, pack=pack, factions=[pack.factions[0]])
    whole = bots.play_out(start, [bots.RandomBot(1)])
    text, pickled, RULE["now"] = ts.to_json(whole), pickle.dumps(whole), changed
    for found in (ts.from_json(text, ts.Record, pack=pack), pickle.loads(pickled)):
        assert (found, found.replays_from) == (whole, len(whole.actions))
        if earlier := found.earlier():
            assert earlier.actions == whole.actions[: len(earlier.actions)] != ()
        else:
            assert trigger == "setup"


@pytest.fixture(scope="module")
def stopped():
    """A finished game on the standard pack, whose 31st action no longer replays."""
    whole = bots.play_out(ts.Record.start(1, seed=1), [bots.RandomBot(1)])
    data = data_of(whole)
    data["actions"][30] = data["actions"][0]
    return whole, ts.from_data(sealed(data), ts.Record)


@pytest.mark.slow
def test_a_review_judges_what_still_replays(stopped):
    whole, found = stopped
    mistakes = bots.review(found, 0, bot=bots.GreedyBot())
    assert mistakes == bots.review(whole.branch(30), 0, bot=bots.GreedyBot()) != ()


def test_a_replay_page_shows_what_still_replays_and_then_the_saved_state(stopped):
    whole, found = stopped
    frames = [svg.replay_page(each).count('"scores":') for each in (found, whole.branch(30))]
    assert frames[0] == frames[1] + 1


@pytest.mark.parametrize(
    ("command", "told"), [(["replay"], "sit down"), (["review", "--bot", "greedy"], "Better")]
)
def test_the_commands_say_where_the_history_ends(stopped, command, told, tmp_path, capsys):
    whole, found = stopped
    (tmp_path / "game.json").write_text(ts.to_json(found))
    assert main([*command, str(tmp_path / "game.json")]) == 0
    out = capsys.readouterr().out
    assert f"up to action 30 of {len(whole.actions)}, in round {whole.branch(30).state.round}," in out
    assert told in out
    assert str(ts.standings(whole.state)[0].total) in out


LARGE_GRANTS = {
    "many facts": ts.ForEach("votes", [ts.Gain("faction-icon", 9)]),
    "no facts": ts.When(ts.AllOf([ts.AnyOf([ts.AtLeast("relics", 99)] * 16)] * 16), ts.Gain("vote")),
}


@pytest.mark.parametrize("name", LARGE_GRANTS)
def test_a_record_of_large_grants_is_refused_long_before_its_end(name, monkeypatch):
    record = mid_step(played(2, "manual"))
    seat = record.state.to_act[0]
    record = record.play(ts.Grant(seat, ts.Gain("vote", 999)))
    data, grant = data_of(record), ts.Grant(seat, LARGE_GRANTS[name])
    assert ts.check(record.state, grant) is None
    data["actions"] += [{key: data_of(grant)[key] for key in ("type", "seat", "effect")}] * 300
    monkeypatch.setattr(records, "MAX_REPLAY_WORK", MAX_REPLAY_WORK // 10)
    monkeypatch.setattr(records, "transition", spy := Mock(wraps=ts.transition))
    with pytest.raises(ts.DecodeError, match=r"^\$\.actions: The record takes too much work to replay"):
        opened(data)
    assert spy.call_count < len(record.actions) + 150


def test_a_record_that_could_not_be_opened_is_not_written(record, monkeypatch):
    monkeypatch.setattr(records, "MAX_REPLAY_WORK", 100)
    with pytest.raises(ts.BadValue, match="too much work"):
        ts.to_json(record)


def test_the_bound_is_far_above_a_game_of_eight():
    whole = bots.play_out(ts.Record.start(8, seed=1), [bots.RandomBot(1)] * 8)
    assert 0 < 10 * whole._moments[-1].work < MAX_REPLAY_WORK
