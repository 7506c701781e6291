"""A side with `like` takes what it leaves out from another side."""

import pytest
from attrs import evolve

from tests.packs.writing import SMALL, extended, extension, line_at, the_mistake
from twinscribe import load_pack

BASE = load_pack(SMALL)


@pytest.mark.parametrize("model", BASE.sides, ids=lambda side: side.id)
def test_it_takes_all_but_the_name_the_description_and_shared(tmp_path, model):
    side = extended(tmp_path, f"[{model.kind}.twin]\nLike = '{model.id.upper()}'").layout("twin")
    assert side == evolve(model, id="twin", name="Twin", description="", shared=False)


def test_a_chart_and_the_units_are_taken_key_by_key(tmp_path):
    pack = extended(
        tmp_path,
        "industry.a = { like = 'city-blocks', chart.RED = 'vp vp' }\n"
        "warfare.b = { like = 'the-pass', units.pds.copies = ['MMM'] }",
    )
    chart, units = BASE.layout("city-blocks").chart, BASE.layout("the-pass").units
    assert pack.layout("a").chart == evolve(chart, red=pack.layout("a").chart.red) != chart
    pds = pack.layout("b").units[1]
    assert pack.layout("b").units == (units[0], evolve(units[1], copies=pds.copies), *units[2:])
    assert [len(copy.cost) for copy in pds.copies] == [3]


def test_sections_and_lanes_stay_with_their_drawing(tmp_path):
    pack = extended(
        tmp_path,
        "industry.a = { like = 'city-blocks', grid = 'start red' }\n"
        "navigation.b = { map = 'home o rex', lanes = 'home b1 rex' }\n"
        "navigation.c = { like = 'b', map = 'home - rex' }",
    )
    assert (pack.layout("a").sections, len(pack.layout("c").lanes)) == ((), 1)


def test_planets_and_docks_are_replaced_whole(tmp_path):
    side = extended(tmp_path, "expansion.a = { like = 'twin-worlds', planets.x = 'M', docks = {} }").layout(
        "a"
    )
    assert ([planet.id for planet in side.planets], side.docks, side.population) == (["x"], (), (2, 3, 4))


def test_a_side_may_be_like_one_that_is_like_another(tmp_path):
    text = "expansion.a.like = 'b'\nexpansion.b = { like = 'twin-worlds', population = [9] }"
    side = extended(tmp_path, text).layout("a")
    assert (side.population, side.planets) == ((9,), BASE.layout("twin-worlds").planets)


@pytest.mark.parametrize("start", ["[expansion.twin-worlds]", "remove = 'expansion.*'\n[expansion.mine]"])
def test_a_side_may_be_like_the_one_that_it_replaces(tmp_path, start):
    pack = extended(tmp_path, f"{start}\nshared = true\nlike = 'twin-worlds'\npopulation = [9]")
    [side] = pack.layouts("expansion")
    assert (side.population, side.docks) == ((9,), BASE.layout("twin-worlds").docks)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("warfare.a.like = 'the-pas'", "did you mean 'the-pass'?", "warfare.a"),
        ("warfare.a.like = 'twin-worlds'", "There is no warfare side 'twin-worlds'", "warfare.a"),
        ("warfare.a.like = 3", "Expected the id of another warfare side", "warfare.a"),
        ("warfare.a.like = 'b'\nwarfare.b.like = 'a'", "like itself: a -> b -> a", "warfare.b"),
        ("navigation.a.like = 'b'\nnavigation.b.map = 'home - rex - vpp'", "no icon 'vpp'", "navigation.b"),
        (
            "".join(f"warfare.x{n}.like = 'the-pass'\n" for n in range(10, 80)),
            "At most 64 sides",
            "warfare.x74",
        ),
    ],
)
def test_a_slip_is_told_once_where_it_was_typed(tmp_path, text, cause, line):
    problem = the_mistake(extension(tmp_path, text))
    assert cause in problem
    assert line_at(problem).startswith(line)
