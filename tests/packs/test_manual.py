"""The pages on writing a pack miss no word, and their examples load."""

import re
from typing import get_args

import pytest

from tests.packs.writing import ROOT, write
from twinscribe.base.vocabulary import Mark
from twinscribe.cli import main
from twinscribe.content.abilities import Limit, Trigger
from twinscribe.content.changes import Change, Permit, Until
from twinscribe.content.conditions import Condition
from twinscribe.content.effects import Effect
from twinscribe.content.measures import Measure, Quantity
from twinscribe.packs import values
from twinscribe.packs.icons import SHORT_NAMES
from twinscribe.packs.loading import load_pack, parse_pack
from twinscribe.packs.values import SWITCHES

PACKS, EFFECTS = (
    (ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("pack-format.md", "effects.md")
)
WORDS = (ROOT / "docs" / "card-words.md").read_text(encoding="utf-8")
GUIDE = (ROOT / "docs" / "packs.md").read_text(encoding="utf-8")


def rows(heading, page=WORDS + EFFECTS):
    """The cells of the table under a heading."""
    table = re.search(rf"(?m)^\| {heading} \|.*\n\|-.*\n((?:\|.*\n)+)", page)[1]
    return [row.split(" | ") for row in table.splitlines()]


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("trigger", Trigger),
        ("effect", [kind.key for kind in get_args(Effect) if kind not in get_args(Change)]),
        ("change", [kind.key for kind in get_args(Change)]),
        ("until", Until),
        ("permit", Permit),
        ("with a subject", [kind.key for kind in get_args(Quantity) if kind is not Measure]),
        ("mark", Mark),
        ("condition", [kind.key for kind in get_args(Condition)]),
        ("measure", Measure),
    ],
)
def test_each_table_lists_exactly_the_vocabulary(heading, words):
    assert sorted(word for row in rows(heading) for word in re.findall("`(.*?)`", row[0])) == sorted(words)


def test_every_icon_and_limit_is_listed():
    assert [short for short, asset in SHORT_NAMES.items() if f"`{short}` | `{asset}`" not in PACKS] == []
    assert all(f"`{limit}`" in WORDS for limit in Limit)


def test_the_examples_make_a_pack_and_every_key_is_described(tmp_path, monkeypatch):
    keys, start = set(), values.TomlTable.__init__

    def noting(table, value, allowed):
        keys.update(allowed)
        start(table, value, allowed)

    monkeypatch.setattr(values.TomlTable, "__init__", noting)
    blocks = re.findall("```toml\n(.*?)```", PACKS + EFFECTS, re.DOTALL)
    pack = load_pack(
        write(tmp_path, {f"{number or 'pack'}.toml": text for number, text in enumerate(blocks)})
    )
    assert [side.id for side in pack.sides] == ["near-stars", "two-moons", "workshop", "border"]
    assert {"free-trade-goods", "penalty", "by-hand"} < keys
    assert [key for key in keys if not re.search(rf"[`.[]{key}[`.\]]|\b{key} +=", PACKS + WORDS)] == []


def examples(heading):
    return [row[1].strip("`| ") for row in rows(heading)]


def loaded(ability):
    text = f"format = 1\nid = 'x'\nextends = 'standard'\nhouse-rule.x.abilities = {ability}"
    return parse_pack(text, functions={"salvage": print}).card("x").abilities[0]


@pytest.mark.slow
def test_the_example_of_each_word_loads_as_a_kind_of_its_own():
    def effect(text):
        return loaded(f"{{ on = 'explore', if.spending = true, effects = {text} }}").effects[0]

    def condition(text):
        return effect(f"{{ if = {text}, then.gain = 'vote' }}").condition

    measures = [condition(f"{{ most = {text} }}").measure for text in examples("with a subject")]
    assert {type(effect(text)) for text in examples("effect") + examples("change")} == set(get_args(Effect))
    assert {type(condition(text)) for text in examples("condition")} == set(get_args(Condition))
    assert {Measure, *map(type, measures)} == set(get_args(Quantity))


@pytest.mark.parametrize("recipe", examples("the card says"))
def test_a_recipe_loads(recipe):
    assert loaded(recipe).effects


def test_the_guides_sides_fit_the_new_pack(tmp_path):
    main(["pack", "new", str(tmp_path)])
    blocks = re.findall("```toml\n(.*?)```", GUIDE, re.DOTALL)
    pack = load_pack(write(tmp_path, {f"more-{number}.toml": text for number, text in enumerate(blocks)}))
    assert len(pack.layout("far-reach").lanes) == 8
    assert pack.layout("second-shift").chart.green == pack.layout("my-industry").chart.green


def test_five_lines_make_a_pack_of_house_rules():
    pack = parse_pack(re.findall(r"(?s)```text\n(format = 1\n.*?)```", GUIDE)[0])
    assert (pack.switches.council_tie, [rule.id for rule in pack.house_rules]) == ("reject", ["seed-money"])


def test_each_switch_is_listed_with_its_default_first():
    listed = [
        re.findall("(?:^|, )`([a-z-]+)`", f"{key[2:]}, {usual}, {others.split(':')[0]}")
        for key, usual, others in rows("switch", PACKS)
    ]
    kinds = {key: get_args(field.type) or ("true", "false") for key, field in SWITCHES.items()}
    assert listed == [[key, *values] for key, values in kinds.items()]
