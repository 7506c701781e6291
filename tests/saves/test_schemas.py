import json

import pytest
from jsonschema import Draft202012Validator

import twinscribe as ts
from tests.saves.samples import data_of, every_action, every_fact, games, mid_step, played


def values(kind) -> list:
    states = [state for game in games() for state in game.states()[::151]]
    return {
        ts.GameState: [*states, mid_step(played(4, key=2), "ballot", 0).state],
        ts.View: [ts.view(state, seat) for state in states[:4] for seat in (0, None)],
        ts.Record: [played(1), played(2, "manual").branch(60)],
        ts.Fact: every_fact(),
    }.get(kind) or [action for action in every_action() if isinstance(action, kind)]


@pytest.mark.parametrize(
    "name", ["GameState", "View", "Record", "Action", "PlayerAction", "TableAction", "Fact"]
)
def test_what_is_written_fits_its_schema(name):
    kind = getattr(ts, name)
    schema = json.loads(json.dumps(ts.json_schema(kind)))
    assert schema == ts.json_schema(kind)
    assert schema["$schema"] == Draft202012Validator.META_SCHEMA["$id"]
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for value in values(kind):
        validator.validate(data_of(value))
    for change in ({"format": 99}, {"kind": "other"}, {"unknown": 1}):
        assert not validator.is_valid(data_of(value) | change)


@pytest.mark.parametrize(
    "change",
    [
        {"name": ""},
        {"seat": "0"},
        {"pool": {"gold": 1}},
        {"assets": {"vote": -1}},
        {"active_sheet": "trade"},
        {"owed": [{"type": "owed-mark"}]},
    ],
)
def test_the_schema_refuses_a_mistyped_player(change):
    data = data_of(played(1).state)
    data["players"][0] |= change
    assert not Draft202012Validator(ts.json_schema(ts.GameState)).is_valid(data)


def test_the_player_action_schema_refuses_the_tables():
    assert not Draft202012Validator(ts.json_schema(ts.PlayerAction)).is_valid(
        data_of(ts.RevealEvent("blue-1"))
    )
