"""Upgrades, and writing the lowest format. Each test pretends that some of format 1 came only later."""

import json
from collections import Counter

import attrs
import pytest
from jsonschema import Draft202012Validator

import twinscribe as ts
from tests.helpers import TINY
from tests.saves.samples import played
from twinscribe.saves import formats, shapes, upgrades, writing


@pytest.fixture
def pretend(monkeypatch):
    """Move keys, words and classes out of format 1, and so into the next format."""
    caches = (writing._writer, formats.newest, formats.keys_added)

    def are_new(*entries):
        for entry in entries:
            monkeypatch.delitem(formats._FIRST if isinstance(entry, tuple) else formats._CLASSES, entry)
        for cache in caches:
            cache.cache_clear()

    yield are_new
    monkeypatch.undo()
    are_new()


def written(value, kind):
    """The data of a value, which must come back and fit the schema."""
    data = ts.to_data(value)
    assert ts.from_data(data, kind, pack=TINY) == value
    Draft202012Validator(ts.json_schema(kind)).validate(data)
    return data


def test_a_new_field_is_written_only_when_it_is_not_at_its_default(pretend):
    pretend(("gain", "count"))
    once, twice = (ts.Grant(0, ts.When(ts.Spending(), [ts.Gain("vote", count)])) for count in (1, 2))
    old, new = written(once, ts.Action), written(twice, ts.Action)
    assert (old["format"], old["effect"]["then"]) == (1, [{"type": "gain", "asset": "vote"}])
    assert (new["format"], new["effect"]["then"][0]["count"]) == (formats.NEXT, 2)
    del new["effect"]["then"][0]["count"]
    with pytest.raises(ts.DecodeError, match=r'\$\.effect\.then\[0\]: The key "count" is missing'):
        ts.from_data(new, ts.Action)


def test_an_action_without_a_header_is_read_with_or_without_a_new_key(pretend):
    pretend(("research", "pay"))
    entry = {"type": "research", "seat": 0, "technology": "sarween"}
    assert ts.from_data(entry, ts.PlayerAction) == ts.Research(0, "sarween")
    assert ts.from_data(entry | {"pay": None}, ts.PlayerAction) == ts.Research(0, "sarween", None)


def test_a_new_field_is_filled_in_at_any_depth_of_a_game(pretend):
    record = played(2, "manual").branch(1)
    pretend(("draw", "die"))
    data = written(record, ts.Record)
    assert data["format"] == 1
    assert {key for draw in data["state"]["draws_due"] for key in draw} == {"kind", "seat", "sheet"}


@pytest.mark.parametrize("entry", [("sheet-kind-words", "industry"), "choose-sheet"], ids=["word", "class"])
def test_a_new_word_or_class_raises_the_format_only_of_the_saves_that_hold_it(pretend, entry):
    pretend(entry)
    assert written(ts.ChooseSheet(0, "industry"), ts.Action)["format"] == formats.NEXT
    assert written(ts.Done(0), ts.Action)["format"] == 1
    assert written(played(1), ts.Record)["format"] == formats.NEXT


def test_a_new_field_without_a_default_is_named(pretend):
    pretend(("done", "seat"))
    with pytest.raises(TypeError, match=r"Done\.seat is new, so it needs a default"):
        ts.to_json(ts.Done(0))


def test_an_upgrade_runs_before_reading_and_only_on_older_saves(pretend, monkeypatch):
    def rename(data, kind):
        return {"seat" if key == "chair" else key: value for key, value in data.items()}

    pretend("decline")
    monkeypatch.setitem(upgrades.UPGRADES, formats.NEXT, rename)
    old = {"format": 1, "kind": "action", "type": "done", "chair": 2}
    assert ts.from_json(json.dumps(old), ts.Action) == ts.Done(2)
    with pytest.raises(ts.DecodeError, match="no key 'chair'"):
        ts.from_data(old | {"format": formats.NEXT}, ts.Action)


def test_every_saved_class_has_its_own_name_and_a_default_for_each_later_key():
    classes = [kind for kind in formats.saved_types() if attrs.has(kind)]
    assert [tag for tag, count in Counter(map(shapes.tag, classes)).items() if count > 1] == []
    for kind in classes:
        for number in range(2, formats.NEXT + 1):
            for key in formats.keys_added(kind, number):
                member = shapes.keys(kind)[key]
                assert writing.structure(writing.write_default(kind, key), member) == shapes.default(
                    kind, key
                )


def test_nothing_that_a_finished_format_lists_is_gone():
    kept = set()
    for kind in formats.saved_types():
        if attrs.has(kind):
            kept |= {(shapes.tag(kind), key) for key in shapes.keys(kind)}
        elif shapes.has_options(kind):
            kept |= {(formats._word_list(word), text) for text, word in shapes.options(kind).words.items()}
    assert formats._FIRST.keys() - kept == set()
