"""Files as a release wrote them. If one fails, mend the codec: users hold files like it."""

import json
from functools import cache

import pytest

import twinscribe as ts
from tests.saves.samples import assert_holds, data_of, finish
from tests.saves.write_fixtures import FIXTURES, saved_words

FORMATS = sorted(int(folder.name.removeprefix("format-")) for folder in FIXTURES.iterdir())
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
    assert_holds(kept(data_of(value)), kept(saved))
    state = ts.sample_state(value, 1) if isinstance(value, ts.View) else getattr(value, "state", value)
    assert state.is_over == path.stem.endswith("finished")
    assert finish(state).is_over


def test_every_type_and_word_of_a_released_format_is_still_read():
    released = {word for path in files("*", "words.txt") for word in path.read_text().split()}
    assert {"destroy-cell", "war-sun", "ai-ballot"} < released
    assert released - saved_words() == set()


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize(
    ("name", "kind"), [("actions", ts.Action), ("facts", ts.Fact)], ids=["actions", "facts"]
)
def test_every_action_and_fact_opens_as_it_was(name, kind, number):
    [path] = files(number, f"{name}.jsonl")
    lines = path.read_bytes().splitlines()
    assert len(lines) >= (50 if number == 1 else 1)
    for line in lines:
        assert_holds(data_of(ts.from_json(line, kind)), json.loads(line))
