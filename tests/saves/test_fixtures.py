"""Files as a release wrote them. If one fails, mend the codec: users hold files like it."""

import json
from functools import cache

import pytest

import twinscribe as ts
from tests.saves.samples import data_of, finish
from tests.saves.write_fixtures import FIXTURES
from twinscribe.saves import formats, shapes

FORMATS = range(1, formats.LAST_FINISHED + 1)
KINDS = {"record": ts.Record, "state": ts.GameState, "view": ts.View}


def files(number, pattern):
    return sorted(FIXTURES.glob(f"format-{number}/{pattern}"))


@cache
def pack_of(folder):
    return ts.load_pack(folder / "pack") if (folder / "pack").exists() else None


def kept(data: dict) -> dict:
    """What no release may change. It may correct a replay, or list the legal actions in another order."""
    return data | {"resumed": None, "legal_actions": sorted(data.get("legal_actions", ()), key=repr)}


@pytest.mark.parametrize("path", files("*", "*.json"), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_game_opens_as_it_was_and_plays_to_the_end(path):
    saved = json.loads(path.read_bytes())
    assert path.parent.name == f"format-{saved['format']}"
    value = ts.from_json(path.read_bytes(), KINDS[saved["kind"]], pack=pack_of(path.parent))
    assert kept(data_of(value)) == kept(saved)
    state = ts.sample_state(value, 1) if isinstance(value, ts.View) else getattr(value, "state", value)
    assert state.is_over == path.stem.endswith("finished")
    assert finish(state).is_over


@pytest.mark.parametrize("number", FORMATS)
def test_every_kind_of_game_and_every_tagged_class_has_a_fixture(number):
    assert {json.loads(path.read_bytes())["kind"] for path in files(number, "*.json")} == KINDS.keys()
    text = "".join(path.read_text(encoding="ascii") for path in files(number, "*.json*")).replace(" ", "")
    unions = filter(shapes.has_options, formats.saved_types())
    tagged = {tag: kind for union in unions for tag, kind in shapes.options(union).tagged.items()}
    added = [tag for tag, kind in tagged.items() if formats.of_class(kind) == number]
    assert [tag for tag in added if f'"type":"{tag}"' not in text] == []


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize(
    ("name", "kind"), [("actions", ts.Action), ("facts", ts.Fact)], ids=["actions", "facts"]
)
def test_every_action_and_fact_opens_as_it_was(name, kind, number):
    [path] = files(number, f"{name}.jsonl")
    lines = path.read_bytes().splitlines()
    assert len(lines) >= (50 if number == 1 else 1)
    for line in lines:
        assert data_of(ts.from_json(line, kind)) == json.loads(line)
