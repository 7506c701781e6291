"""Whatever is typed, loading gives a pack that can be used or a `PackError`, and nothing else."""

import contextlib
import json
import re
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.packs.writing import FILES
from twinscribe.base.errors import PackError
from twinscribe.packs.loading import load_pack

WHOLE = "\n".join(FILES.values())
GRIDS = re.findall("'''(.*?)'''", WHOLE, re.DOTALL)
TOKENS = [*"-|/\\+x.o#>:@MIR2\n\n", "---", "home", "rex", "start", "2vp", "-1v", "pl", "a:o", "o@w", "²", "İ"]
tokens = st.one_of(st.sampled_from(TOKENS), st.text(st.characters(codec="utf-8"), max_size=3))
values = st.recursive(
    st.one_of(
        st.booleans(),
        st.integers(-2, 70),
        st.just(0.5),
        tokens,
        st.sampled_from(sorted(set(re.findall('"(.*?)"', WHOLE)))),
    ),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(sorted(set(re.findall(r"([\w-]+) =", WHOLE)))), inner, max_size=3)
    ),
    max_leaves=4,
)
fuzzing = settings(max_examples=3 * settings().max_examples, suppress_health_check=list(HealthCheck))


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def load(folder, data):
    (folder / "pack.toml").write_bytes(data)
    with contextlib.suppress(PackError):
        return load_pack(folder)


def assert_usable(pack):
    if pack is not None:
        assert len(pack.digest) == 64
        assert all(side.lookups and len(side.technologies) == 2 for side in pack.sides)
        assert all(isinstance(card.text, str) for card in pack.cards_by_id.values())


@fuzzing
@given(st.sampled_from(GRIDS), st.lists(st.tuples(st.integers(0, 99), tokens), min_size=1, max_size=3))
def test_a_grid_with_slips(tmp_path, grid, slips):
    parts = re.split(r"(\s+)", grid)
    for place, token in slips:
        parts[place % len(parts)] = token
    assert_usable(load(tmp_path, WHOLE.replace(grid, "".join(parts)).encode()))


@fuzzing
@given(st.sampled_from(GRIDS), st.lists(st.lists(tokens, max_size=4), max_size=5))
def test_a_grid_of_anything(tmp_path, grid, rows):
    assert_usable(load(tmp_path, WHOLE.replace(grid, "\n".join(map(" ".join, rows))).encode()))


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@pytest.mark.slow
@fuzzing
@given(st.data(), st.none() | values)
def test_any_value_in_any_place(tmp_path, data, value):
    pack = tomllib.loads(WHOLE)
    places = list(slots(pack))
    parent, key = places[data.draw(st.integers(0, len(places) - 1))]
    if value is None:
        del parent[key]
    else:
        parent[key] = value
    assert_usable(load(tmp_path, "\n".join(f"{key} = {toml(item)}" for key, item in pack.items()).encode()))


@fuzzing
@given(st.integers(0, len(WHOLE)), st.integers(0, 40), st.binary(max_size=4))
def test_damaged_bytes(tmp_path, place, lost, added):
    data = WHOLE.encode()
    assert_usable(load(tmp_path, data[:place] + added + data[place + lost :]))
