import json
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from tests.display.games import GAMES, game, views
from tests.sheets.mixed import MIXED
from twinscribe import display


@cache
def validator(name):
    """Stricter than the schema, which allows for the keys of later releases: it allows no other key."""
    defs = display.schema()["$defs"]
    closed = {kind: shape | {"additionalProperties": False} for kind, shape in defs.items()}
    return Draft202012Validator({"$defs": closed, "$ref": f"#/$defs/{name}"})


def assert_valid(data, name):
    assert json.loads(json.dumps(data, allow_nan=False)) == data
    validator(name).validate(data)


def test_it_is_one_schema_that_describes_every_key():
    schema = display.schema()
    Draft202012Validator.check_schema(schema)
    assert {"Pack", "View", "Fact"} <= set(schema["$defs"])
    for name, shape in schema["$defs"].items():
        assert shape["description"], name
        assert [key for key, member in shape["properties"].items() if not member["description"]] == [], name


def test_the_schema_refuses_other_data():
    whole, shown = Draft202012Validator(display.schema()), display.view(views("solo")[-1])
    assert whole.is_valid(shown | {"a_later_key": 1})
    assert not whole.is_valid(shown | {"round": "1"})
    assert not whole.is_valid([{"text": "It rains."}])


def test_a_pack_fits():
    assert_valid(display.pack(MIXED, language="fr"), "Pack")


@pytest.mark.parametrize("name", GAMES)
def test_views_and_facts_fit(name):
    for view in views(name)[::3] + views(name)[-1:]:
        assert_valid(display.view(view), "View")
    for fact in {fact["kind"]: fact for fact in display.facts(game(name).facts(0))}.values():
        assert_valid(fact, "Fact")


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Pack", "layouts cards"),
        ("Layout", "width height spots"),
        ("Spot", "id x y"),
        ("Card", "name text"),
        ("View", "round actions players"),
        ("Offer", "action label sheet spots"),
        ("Player", "name total sheets"),
        ("Sheet", "layout marks"),
        ("Fact", "text importance"),
    ],
)
def test_the_keys_that_clients_rely_on_stay(name, keys):
    assert set(keys.split()) <= set(display.schema()["$defs"][name]["required"])
