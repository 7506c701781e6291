"""What is drawn is what is read."""

import pytest

from tests.packs.writing import SMALL, edited, extended
from twinscribe.base.vocabulary import Asset
from twinscribe.content.components import AiBox
from twinscribe.content.layouts.base import Icon
from twinscribe.content.layouts.warfare import Stakes, UnitCopy
from twinscribe.packs.icons import SHORT_NAMES
from twinscribe.packs.loading import load_pack

PACK = load_pack(SMALL)


def navigation(folder, drawing, more=""):
    text = f"[navigation.the-narrows]\nshared = true\n{more}\nmap = '''\n{drawing}'''"
    return extended(folder, text).layouts("navigation")[0]


def test_a_map():
    layout = PACK.layout("the-narrows")
    assert (layout.home, layout.mecatol) == ("home", "mecatol-rex")
    assert layout.neighbours("home") == ("a3", "c3", "e3", "a5", "e5")
    assert layout.neighbours("outpost") == ()
    assert layout.wormhole_links("outpost") == ("a5",)
    assert (layout.asset_at("outpost"), layout.position("outpost")) == (Icon("vp", 4), (6, 0))
    assert layout.asset_at("a5") is None


@pytest.mark.parametrize(
    ("drawing", "lanes"),
    [
        ("home - --- - rex", {"home mecatol-rex"}),
        ("home - o\n| x .\nrex . o", {"home c1", "home mecatol-rex", "home c3", "c1 mecatol-rex"}),
        ("home . .\n. \\ .\n. . rex", {"home mecatol-rex"}),
    ],
)
def test_drawn_lanes(tmp_path, drawing, lanes):
    assert set(map(" ".join, navigation(tmp_path, drawing).lanes)) == lanes


def test_lanes_that_cross_do_not_meet(tmp_path):
    layout = navigation(tmp_path, ". o .\nhome + rex\n. o .", "lanes = 'home B1'")
    assert layout.neighbours("home") == ("b1", "mecatol-rex")
    assert layout.neighbours("b3") == ("b1",)


def test_listed_lanes_equal_drawn_ones(tmp_path):
    drawn = navigation(tmp_path, "sol:home - vega:vp - rex")
    assert drawn.home == "sol"
    for lanes in (
        "'home Vega rex'",
        "['E1 C1', 'sol vega', 'vega sol']",
        "'''\nA1 C1\nvega mecatol-rex\n'''",
    ):
        assert navigation(tmp_path, "sol:home . vega:vp . rex", f"lanes = {lanes}") == drawn


def test_planets_and_docks():
    layout = PACK.layout("twin-worlds")
    castor = layout.planet("castor")
    assert [cell.id + cell.resource[0] for cell in castor.cells] == ["A1m", "B1i", "A2m", "B2m", "A3r"]
    assert castor.row_assets == (Icon("population"), Icon("vp", 2), Icon("faction-icon"))
    assert castor.column_assets == (Icon("vp", 3), Icon("influence-focus"))
    assert layout.planet("pebble").column_assets == (None, None, None)
    assert (layout.docks[0].cost, layout.docks[0].asset) == (("material", "influence"), Icon("planet"))
    assert layout.population == (2, 3, 4)


def test_a_square_grid_and_its_chart():
    layout = PACK.layout("city-blocks")
    assert (layout.start, layout.neighbours("C2")) == ("C2", ("C1", "B2", "D2", "C3"))
    assert (layout.isolated, layout.sections[0].specialty) == ({"F1", "F2"}, "cybernetic-specialty")
    assert (layout.destroy_cost, layout.claim_cost) == (("material", "research"), ("influence",))
    assert layout.chart.green == (None, Icon("population"))
    assert (layout.chart.councilors, layout.chart.votes) == ((None, None), (2, 2))


def test_hexagons_are_the_default(tmp_path):
    layout = load_pack(edited(tmp_path, ("square = true\n", ""))).layout("city-blocks")
    assert layout.neighbours("C2") == ("C1", "D1", "B2", "D2", "C3", "D3")


def test_the_war_grid_counts_from_the_bottom():
    layout = PACK.layout("the-pass")
    assert (layout.width, layout.height) == (6, 8)
    assert layout.anomalies == {(2, 6), (3, 6), (0, 3), (5, 2)}
    assert (layout.asset_at((2, 1)), layout.asset_at((0, 7))) == (Icon("dreadnought"), Icon("vp", 3))
    assert layout.track("dreadnought").shape == ((0, 0), (1, 0), (1, 1), (2, 1))
    assert layout.track("infantry").copies[1:] == (
        UnitCopy(("influence",)),
        UnitCopy(("influence",), Icon("vp")),
    )
    assert layout.wars[0].left == Stakes(Icon("planet"), Icon("trade-good", -1))
    assert layout.wars[1].left == layout.wars[1].right == Stakes(Icon("vp", 3), Icon("vp", -1))


def test_the_table():
    assert PACK.ai_tracks("hard").influence[:3] == (AiBox(votes=1), AiBox(1, 1), AiBox(goal="expansion"))
    assert PACK.ai_tracks("hard").material[3:5] == (AiBox(strength=2), AiBox())
    assert (len(PACK.dice.black), PACK.dice.focus) == (4, (1, 1, 2))
    assert [(line.points, line.votes) for line in PACK.mecatol] == [(5, 2), (3, 1)]


def test_every_asset_has_one_short_name():
    assert sorted(SHORT_NAMES.values()) == sorted(Asset)


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("2vp+tg", [("vp", 2), ("trade-good", 1)]),
        ("2 VP + 2 trade goods", [("vp", 2), ("trade-good", 2)]),
        ("2 vp pop, war sun 3v", [("vp", 2), ("population", 1), ("war-sun", 1), ("vote", 3)]),
        ("-1vp-2tg", [("vp", -1), ("trade-good", -2)]),
        ("-1vp + -2tg", [("vp", -1), ("trade-good", -2)]),
        ("+3 trade goods", [("trade-good", 3)]),
    ],
)
def test_several_icons_on_one_spot(tmp_path, written, parts):
    pack = load_pack(edited(tmp_path, ('"M M I > 3vp"', f'"M M I > {written}"')))
    icon = pack.layout("twin-worlds").asset_at(("pebble", "row-1"))
    assert icon.parts == tuple(Icon(*part) for part in parts)
    assert (icon.asset, icon.count) == parts[0]


def test_icons_that_accept_several_resources(tmp_path):
    edits = ('"M M I > 3vp"', '"R/M I* > 3vp"'), ('"MI > pl"', '"any research/influence 2R > pl"')
    layout = load_pack(edited(tmp_path, *edits)).layout("twin-worlds")
    m, i, r = "material", "influence", "research"
    assert [cell.accepts for cell in layout.planet("pebble").cells] == [(m, r), (i,), (m, i, r)]
    dock = next(dock for dock in layout.docks if dock.alternatives)
    assert (dock.accepts, dock.cost) == (((r,), (r,), (i, r), (m, i, r)), (r, r, i, m))


def test_a_technology_that_costs_more_than_research(tmp_path):
    card = load_pack(edited(tmp_path, ("cost = 1", "cost = ['R', 'M/I', 'M']"))).card("rift-keel")
    assert (card.cost, card.accepts) == (3, (("material",), ("research",), ("material", "influence")))


def test_a_cost_that_is_written_out_is_the_same_pack(tmp_path):
    edits = ("cost = 1", "cost = 'R'"), ('destroy-cost = "M R"', 'destroy-cost = "R/M"')
    assert load_pack(edited(tmp_path, *edits)) == PACK
