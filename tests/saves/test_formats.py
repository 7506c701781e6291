"""The newest format is written, and older ones are upgraded as they are read."""

import json
from collections import Counter
from typing import get_args

import attrs
import pytest

import twinscribe as ts
from tests.saves.samples import data_of, played
from tests.saves.write_fixtures import FIXTURES
from twinscribe.saves import documents, shapes, upgrades


def saved_classes():
    waiting, seen = [documents.Pack, documents.Record, documents.View, ts.Action, ts.Fact], set()
    while waiting:
        if (kind := waiting.pop()) not in seen:
            seen.add(kind)
            waiting += shapes.keys(kind).values() if attrs.has(kind) else get_args(kind)
    return [kind for kind in seen if attrs.has(kind)]


def test_everything_is_written_in_the_newest_format():
    record = played(1)
    values = (record, record.state, ts.view(record.state, 0), ts.Done(0), record.facts(0)[0])
    assert {data_of(value)["format"] for value in values} == {upgrades.FORMAT}


@pytest.mark.parametrize("details", [{"tie_break": (3, 2)}, {"target": 91}])
def test_the_end_of_a_game_keeps_its_details(details):
    plain = ts.GameEnded((0,) * ("tie_break" in details), ("Ada",) * ("tie_break" in details), 50)
    ended = attrs.evolve(plain, **details)
    opened = ts.from_json(ts.to_json(ended), ts.Fact)
    assert (opened, str(opened)) == (ended, str(ended))
    assert opened != plain


def test_only_an_older_format_may_lack_a_key_that_came_later():
    entry = {"type": "use-ability", "seat": 0, "card": "forge"}
    for header in ({}, {"format": 1, "kind": "action"}):
        assert ts.from_data(header | entry, ts.Action) == ts.UseAbility(0, "forge", 1)
    assert ts.from_data(entry | {"ability": 2}, ts.Action) == ts.UseAbility(0, "forge", 2)
    with pytest.raises(ts.DecodeError, match='The key "ability" is missing'):
        ts.from_data({"format": 2, "kind": "action"} | entry, ts.Action)


def test_an_older_save_may_not_lack_a_key_of_its_own_format():
    with pytest.raises(ts.DecodeError, match='The key "pay" is missing'):
        ts.from_data({"type": "destroy-cell", "seat": 0, "cell": "C4"}, ts.Action)


def test_every_saved_class_has_its_own_name_and_every_added_key_has_a_default():
    classes = saved_classes()
    assert [tag for tag, count in Counter(map(shapes.tag, classes)).items() if count > 1] == []
    by_name = {kind.__name__: kind for kind in (*classes, documents.Sheet, documents.Situation)}
    for added in (upgrades.ADDED_IN_2, upgrades.ADDED_IN_3):
        for name, keys in added.items():
            assert all(attrs.fields_dict(by_name[name])[key].default is not attrs.NOTHING for key in keys)


KEYS = """
format = 1
id = "keys"
name = "Keys"
extends = "standard"

[faction.locksmiths]
name = "The Locksmiths"
abilities = [
  { on = "faction-icon", effects = { gain = "vote" } },
  { on = "setup", effects = [{ score = "industry", points = 2 }, { allow = "anomalies" }] },
  { on = "setup", effects = { choose = [{ call = "gift", text = "take a gift" }, { gain = "vote" }] } },
]

[relic.old-key]
points = 2
by-hand = "Open any door."

[names.fr]
old-key = "Vieile Clé"
"""


def keys_pack(old="", new=""):
    assert old in KEYS
    return ts.parse_pack(KEYS.replace(old, new), functions={"gift": lambda firing: []})


@pytest.mark.parametrize(
    "slip",
    [("Vieile", "Vieille"), ("The Lock", "Lock"), ("any door", "a door"), ("a gift", "it"), ("Keys", "K")],
)
def test_a_save_opens_whole_after_its_packs_wording_is_corrected(slip):
    record, corrected = (
        ts.Record.start(1, seed=1, pack=keys_pack(), factions=["locksmiths"]),
        keys_pack(*slip),
    )
    assert corrected != record.state.pack
    for _ in range(4):
        opened = ts.from_json(ts.to_json(record), ts.Record, pack=corrected)
        assert (opened.actions, len(opened.states())) == (record.actions, len(record.states()))
        view = ts.view(record.state, 0)
        assert ts.from_json(ts.to_json(view), ts.View, pack=corrected).legal_actions == view.legal_actions
        record = record.play(view.legal_actions[0])


@pytest.mark.parametrize("change", [("points = 2\nby", "points = 3\nby"), ('by-hand = "Open any door."', "")])
def test_a_save_is_refused_after_a_change_that_affects_play(change):
    text = ts.to_json(ts.new_game(1, seed=1, pack=keys_pack()))
    with pytest.raises(ts.DecodeError, match="another version of the pack"):
        ts.from_json(text, ts.GameState, pack=keys_pack(*change))


def test_an_older_save_opens_by_the_digest_that_it_carries():
    data = json.loads((FIXTURES / "format-1" / "state-manual-finished.json").read_bytes())
    assert data["pack"]["digest"] == ts.standard_pack().digest
    data["pack"]["digest"] = ts.standard_pack().play_digest
    with pytest.raises(ts.DecodeError, match="another version of the pack"):
        ts.from_data(data, ts.GameState)


def test_the_standard_pack_keeps_the_digest_that_saves_carry():
    assert (
        ts.standard_pack().play_digest == "0d06b19f34b1de1a1aa20b79b89d267a621daa2ec64f30bf8ad7c39ab0fd075c"
    )
