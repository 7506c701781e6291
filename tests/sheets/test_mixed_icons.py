"""Spots with several assets, and cost icons that accept a choice of resources."""

import json
import pickle
import re
from itertools import permutations, product

import pytest

import twinscribe as ts
from tests.helpers import Table, held, variant
from tests.sheets.mixed import MIXED


def on(sheet):
    return Table.on(sheet, pack=MIXED)


def claimed(table, source):
    return [(f.count, f.asset) for f in table.told(ts.AssetClaimed) if (f.seat, f.source.kind) == (0, source)]


def reopened(table):
    assert pickle.loads(pickle.dumps(table.state)) == table.state
    return ts.from_json(ts.to_json(table.state), ts.GameState, pack=MIXED)


def test_asset_order_on_a_system():
    table = on("navigation").do(
        "explore gate material", "explore vega material", "claim-system vega influence"
    )
    assert claimed(table, "system") == [(2, "vp"), (1, "trade-good")]
    assert str(table.ada.navigation.layout.asset_at("vega")) == "2 VP and 1 trade good"


def test_asset_order_on_a_line_with_a_loss():
    table = on("expansion").gain("trade-good", 2).free("unlock-planet", "unlock-planet brine")
    table.do("develop brine A1 research", "develop brine B1 influence")
    assert claimed(table, "line") == [(3, "vp"), (2, "vote")]
    assert table.ada.trade_goods == 1


def test_asset_order_on_a_cell_and_the_box_that_it_crosses():
    table = on("industry").do("destroy A2 material").do(ts.ClaimCell(0, "A1", "influence"))
    assert (table.ada.industry.chart.red, claimed(table, "chart")) == (2, [(2, "vp"), (1, "vote")])


def test_asset_order_on_a_unit_a_node_and_both_stakes():
    table = on("warfare").do(*(ts.PayUnit(0, "infantry", pay) for pay in ("research", "influence")))
    table.do("draw infantry F1")
    assert claimed(table, "unit") == [(1, "vp"), (1, "trade-good")]
    assert claimed(table, "node") == [(2, "vp"), (1, "planet")]
    table.reveal("war-2")
    assert claimed(table, "war") == [(2, "vp"), (1, "vote")]
    table = on("warfare").gain("strength", seat=1).gain("strength", seat=2).reveal("war-2")
    assert claimed(table, "war") == [(-1, "vp"), (1, "planet")]


def test_strategy_pay_an_icon_takes_any_resource_that_it_shows():
    table = on("expansion").free("unlock-planet", "unlock-planet brine")
    either, anything = ("material", "research"), ts.Resource
    assert table.legal("develop") == {
        *(f"brine A1 {r}" for r in either),
        *(f"brine B1 {r}" for r in anything),
    }
    table.refuses(
        "develop brine A1 influence", "expansion.develop", "shows material or research, not influence"
    )


@pytest.mark.parametrize(
    ("pays", "crossed", "left"),
    [
        (["material"], (True, False, False), {"material", "influence", "research"}),
        (["influence"], (False, True, False), {"material", "influence", "research"}),
        (["research"], (False, False, True), {"material", "influence"}),
        (["influence", "influence"], (False, True, True), {"material"}),
    ],
)
def test_expansion_dock_payment_crosses_the_icon_that_accepts_least(pays, crossed, left):
    table = on("expansion").gain("influence").gain("research")
    table.do(*(ts.PayDock(0, "anvil", pay) for pay in pays))
    assert table.ada.expansion.paid("anvil") == crossed
    assert {r for r in ts.Resource if ts.PayDock(0, "anvil", r) in ts.legal_actions(table.state, 0)} == left
    assert reopened(table) == table.state


def test_technology_unlock_with_other_resources_in_any_order():
    table = on("industry").do("research ledgers influence")
    assert table.ada.industry.researched_icons("ledgers") == (False, False, True)
    assert reopened(table) == table.state
    table.refuses(
        "research ledgers influence", "technology.unlock", "costs material or research, not influence"
    )
    table.do("research ledgers research")
    assert (table.ada.industry.researched("ledgers"), table.ada.industry.technologies) == (2, set())
    assert table.do("research ledgers material").ada.industry.technologies == {"ledgers"}
    assert held(table.ada.pool) == dict.fromkeys(ts.Resource, 1)


@pytest.mark.parametrize("cost", ["M/I M/R", "M/I M/R I/R", "M/I I/R *", "M M/I M/R"])
def test_technology_unlock_takes_exactly_the_payments_that_fit_its_icons(cost):
    pack = variant(
        f"technology.ledgers = {{ sheet = 'industry', cost = '{cost}', specialty = 'cybernetic' }}"
    )
    icons, start = (
        pack.card("ledgers").accepts,
        Table.on("industry", pack=pack).grant(*map(ts.Gain, ts.Resource)),
    )
    for pays in product(ts.Resource, repeat=len(icons)):
        state = start.state
        for action in (ts.Research(0, "ledgers", pay) for pay in pays):
            assert (action in ts.legal_actions(state, 0)) == (ts.check(state, action) is None)
            state = state if ts.check(state, action) else ts.reduce(state, action)
        fits = any(all(map(tuple.__contains__, order, pays)) for order in permutations(icons))
        assert ("ledgers" in state.players[0].industry.technologies) == fits, pays


def test_expansion_dock_payment_moves_an_earlier_payment_even_after_a_save():
    table = on("expansion").do("dock beacon influence")  # It costs M/I I/R, and this crosses the first.
    assert Table(reopened(table)).do("dock beacon material").ada.expansion.docks == {"beacon"}
    on("expansion").do("dock beacon material").refuses("dock beacon material", "expansion.dock")
    saved = ts.to_data(table.state)
    saved["players"][0]["expansion"]["movable_payments"][0]["resource"] = "research"
    with pytest.raises(ts.DecodeError, match="an icon that it did not cross"):
        ts.from_data(saved, ts.GameState, pack=MIXED)


def test_effect_free_icon_on_a_technology():
    table = on("industry").do("research ledgers research").grant(ts.FreeMark("research"))
    table.do(ts.Research(0, "ledgers", None))
    assert table.ada.industry.researched_icons("ledgers") == (True, True, False)


def test_a_save_needs_the_newer_format_only_for_icons_out_of_order():
    saves = [
        ts.to_json(on("industry").do(f"research ledgers {pay}").state) for pay in ("material", "research")
    ]
    assert [bool(json.loads(save)["players"][0]["industry"]["researched_icons"]) for save in saves] == [
        False,
        True,
    ]
    with pytest.raises(ts.DecodeError, match="cannot be the 1 crossed icons of Ledgers"):
        ts.from_json(re.sub(r"\[false, ?true,", "[true,true,", saves[1]), ts.GameState, pack=MIXED)
