"""The pages on writing a pack miss no word, and their examples load."""

import re
from typing import get_args

import pytest

from tests.packs.writing import ROOT, extended, write
from twinscribe.content.abilities import Limit, Trigger
from twinscribe.content.conditions import Condition
from twinscribe.content.effects import Effect
from twinscribe.content.measures import Measure
from twinscribe.packs import values
from twinscribe.packs.icons import SHORT_NAMES
from twinscribe.packs.loading import load_pack
from twinscribe.vocabulary import Mark

PACKS, EFFECTS = ((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("packs.md", "effects.md"))


def rows(heading):
    """The cells of the table under a heading of the effects page."""
    table = re.search(rf"(?m)^\| {heading} \|.*\n\|-.*\n((?:\|.*\n)+)", EFFECTS)[1]
    return [row.split(" | ") for row in table.splitlines()]


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("trigger", Trigger),
        ("effect", [kind._key for kind in get_args(Effect)]),
        ("mark", Mark),
        ("condition", [kind._key for kind in get_args(Condition)]),
        ("measure", Measure),
    ],
)
def test_each_table_lists_exactly_the_vocabulary(heading, words):
    assert [word for row in rows(heading) for word in re.findall("`(.*?)`", row[0])] == list(words)


def test_every_icon_and_limit_is_listed():
    assert [short for short, asset in SHORT_NAMES.items() if f"`{short}` | `{asset}`" not in PACKS] == []
    assert all(f"`{limit}`" in EFFECTS for limit in Limit)


def test_the_examples_make_a_pack_and_every_key_is_described(tmp_path, monkeypatch):
    keys, start = set(), values.Table.__init__

    def noting(table, value, allowed):
        keys.update(allowed)
        start(table, value, allowed)

    monkeypatch.setattr(values.Table, "__init__", noting)
    blocks = re.findall("```toml\n(.*?)```", PACKS + EFFECTS, re.DOTALL)
    pack = load_pack(
        write(tmp_path, {f"{number or 'pack'}.toml": text for number, text in enumerate(blocks)})
    )
    assert [side.id for side in pack.sides] == ["near-stars", "two-moons", "workshop", "border"]
    assert {"free-trade-goods", "penalty", "by-hand"} < keys
    assert [key for key in keys if not re.search(rf"[`.[]{key}[`.\]]|\b{key} +=", PACKS + EFFECTS)] == []


def test_the_example_of_each_effect_and_condition_loads_as_a_kind_of_its_own(tmp_path):
    effects = [row[1].strip("`") for row in rows("effect")]
    tests = [f"{{ if = {row[1].strip('`')}, then.gain = 'vote' }}" for row in rows("condition")]
    text = f"[agenda.x]\nstage = 2\npass = [{', '.join(effects)}]\nreject = [{', '.join(tests)}]"
    agenda = extended(tmp_path, text).card("x")
    assert {type(effect) for effect in agenda.on_pass} == set(get_args(Effect))
    assert {type(effect.condition) for effect in agenda.on_reject} == set(get_args(Condition))


def test_the_quickest_start_is_a_whole_pack(tmp_path):
    text = re.search(r"(?s)```text\n(format = 1\n.*?)```", PACKS)[1]
    sides = load_pack(write(tmp_path, {"pack.toml": text})).layouts("navigation")
    assert [side.id for side in sides] == ["my-stars"]
