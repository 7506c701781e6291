"""Files as a release wrote them. If one fails, mend the codec: users hold files like it."""

import json

import pytest

import twinscribe as ts
from tests.saves.samples import data_of, finish
from tests.saves.write_fixtures import FIXTURES

FORMAT_1 = FIXTURES / "format-1"
KINDS = {"record": ts.Record, "state": ts.GameState, "view": ts.View}


def kept(data: dict) -> dict:
    """What no release may change. It may correct a replay, or list the legal actions in another order."""
    return data | {"resumed": None, "legal_actions": sorted(data.get("legal_actions", ()), key=repr)}


@pytest.mark.parametrize("path", sorted(FORMAT_1.glob("*.json")), ids=lambda path: path.stem)
def test_a_game_of_format_1_opens_as_it_was_and_plays_to_the_end(path):
    saved = json.loads(path.read_bytes())
    value = ts.from_json(path.read_bytes(), KINDS[saved["kind"]])
    assert kept(data_of(value)) == kept(saved)
    state = ts.sample_state(value, 1) if isinstance(value, ts.View) else getattr(value, "state", value)
    assert state.is_over == path.stem.endswith("finished")
    assert finish(state).is_over


def test_every_kind_of_game_has_a_fixture():
    assert {json.loads(path.read_bytes())["kind"] for path in FORMAT_1.glob("*.json")} == KINDS.keys()


@pytest.mark.parametrize(
    ("name", "kind"), [("actions", ts.Action), ("facts", ts.Fact)], ids=["actions", "facts"]
)
def test_every_action_and_fact_of_format_1_opens_as_it_was(name, kind):
    lines = (FORMAT_1 / f"{name}.jsonl").read_bytes().splitlines()
    assert len(lines) >= 50
    for line in lines:
        assert data_of(ts.from_json(line, kind)) == json.loads(line)
