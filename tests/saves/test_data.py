"""`to_data`, `from_data` and `key`, and actions without a header."""

import copy
import json
from functools import reduce

import pytest
from jsonschema import Draft202012Validator

import twinscribe as ts
from tests.helpers import TINY
from tests.saves.samples import every_action, every_fact, mid_step, played
from tests.saves.test_round_trips import python


def test_data_is_what_the_json_holds_and_comes_back_unchanged():
    record = mid_step(played(4, key=2))
    values = [(record, ts.Record), (record.state, ts.GameState), (ts.view(record.state, 0), ts.View)]
    values += [(action, ts.Action) for action in every_action()] + [(fact, ts.Fact) for fact in every_fact()]
    for value, kind in values:
        data = ts.to_data(value)
        assert repr(data) == repr(json.loads(ts.to_json(value)))
        assert is_plain(data)
        before = copy.deepcopy(data)
        assert ts.from_data(data, kind, pack=TINY) == value
        assert data == before


def is_plain(data):
    if type(data) is dict:
        return all(map(is_plain, [*data, *data.values()]))
    return all(map(is_plain, data)) if type(data) is list else type(data) in (str, int, bool, type(None))


def test_an_entry_of_a_views_legal_actions_is_sent_back_as_it_is():
    schema, seen = Draft202012Validator(ts.json_schema(ts.PlayerAction)), set()
    for state in played(2, "manual").states():
        view = ts.view(state, state.to_act[0] if state.to_act else None)
        if not (new := {type(action) for action in view.legal_actions} - seen):
            continue
        seen |= new
        for entry, action in zip(ts.to_data(view)["legal_actions"], view.legal_actions, strict=True):
            assert (
                ts.from_data(entry, ts.PlayerAction) == action == ts.from_json(json.dumps(entry), ts.Action)
            )
            schema.validate(entry)
    assert len(seen) > 15


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"type": "done", "seat": 0, "kind": "action"}, 'The key "format" is missing'),
        ({"type": "done", "seat": True}, "$.seat: Expected a whole number, not true"),
        ({"type": "done", "seat": {0}}, "Expected plain data"),
        ({"type": "done", "seat": 10**5000}, "Expected plain data"),
        ({"type": "reveal-event", "event": "blue-1"}, "is not a player's action"),
        ('{"type": "done", "seat": 0}', "$: Expected an object"),
        (None, "$: Expected an object, not null"),
        (reduce(lambda inner, _: [inner], range(100_000), []), "the limit is 64 levels"),
    ],
    ids=range(8),
)
def test_data_that_is_no_action(data, message):
    with pytest.raises(ts.DecodeError) as caught:
        ts.from_data(data, ts.PlayerAction)
    assert message in str(caught.value)


def test_keys_are_equal_exactly_when_values_are():
    states = played(3, "manual", 1).states()[200:260]
    values = [*states, *(ts.view(state, seat) for state in states for seat in (0, None))]
    keys = {(value, ts.key(value)) for value in values}
    assert len(keys) == len(set(values)) == len({key for _, key in keys}) < len(values)
    with pytest.raises(TypeError, match="a GameState or a View"):
        ts.key(played(1))


@pytest.mark.slow
def test_a_key_is_the_same_in_another_process():
    code = "import twinscribe as ts, tests.saves.samples as s; print(ts.key(s.played(1).state))"
    assert python(code, PYTHONHASHSEED="1").decode().strip() == ts.key(played(1).state)
