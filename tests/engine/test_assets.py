"""Kept and instant assets, and technologies."""

import pytest

import twinscribe as ts
from tests.helpers import Table, held


def _claimed(table):
    return [fact.asset for fact in table.told(ts.AssetClaimed) if fact.seat == 0]


def test_asset_spend():
    table = Table.on("navigation").do("explore port material", "claim-system port influence")
    table.strategy("expansion").do("unlock-planet alder")
    table.refuses("unlock-planet brine", "expansion.unlock").refuses("dock anvil planet", "expansion.dock")
    assert held(table.ada.assets) == {}


@pytest.mark.parametrize(
    ("asset", "code"),
    [
        ("trade-good", "trade material"),
        ("material-focus", "focus material"),
        ("biotic-specialty", "specialty charts"),
        ("biotic-specialty", "section vault"),
        ("planet", "unlock-planet alder"),
        ("planet", "dock anvil planet"),
        ("war-sun", "unlock-unit war-sun"),
    ],
)
def test_asset_timing(asset, code):
    table = Table.before("mixed-2").gain(asset).reveal("mixed-2").refuses(code, "asset.timing")
    table.council().refuses(code, "asset.timing", "card or dice step")


def test_asset_timing_allows_the_step_that_gave_it():
    table = Table.on("expansion").roll("MMI")
    table.do("dock anvil material", "dock anvil material", "dock anvil influence", "focus material")
    assert table.ada.expansion.focus == {"material"}


@pytest.mark.parametrize("resource", ts.Resource)
def test_asset_trade_good(resource):
    table = Table.on("warfare").refuses(f"trade {resource}", "asset.trade-good", "no trade good")
    table.gain("trade-good", 2).do(f"trade {resource}")
    assert (table.ada.pool[resource], sum(table.ada.pool.values()), table.ada.trade_goods) == (3, 7, 1)


def test_asset_population():
    table = Table.on("warfare")
    assert [table.gain("population").vp()["expansion"] for _ in range(3)] == [1, 1 + 2, 1 + 2 + 4]
    assert table.ada.expansion.population == 3


def test_asset_faction():
    table = Table.on("industry").do("claim B3 influence")
    assert (table.ada.votes, table.bo.votes) == (3, 0)
    table.place("dreadnought", "D1 D2 D3 E3").place("infantry", "E4")
    assert table.ada.votes == 3 + 1 + 3  # D3 shows a vote.


def test_asset_faction_icon_is_once_on_each_standard_sheet():
    for side in ts.standard_pack().sides:
        match side:
            case ts.NavigationLayout():
                icons = [system.asset for system in side.systems]
            case ts.ExpansionLayout():
                icons = [each.asset for each in (*side.docks, *(n for p in side.planets for n in p.lines))]
            case ts.IndustryLayout():
                icons = [cell.asset for cell in side.grid]
                icons += side.chart.red + side.chart.green + side.chart.blue + side.chart.councilors
            case ts.WarfareLayout():
                icons = [icon for _, icon in side.assets] + [c.asset for u in side.units for c in u.copies]
        assert icons.count(ts.Icon(ts.Asset.FACTION_ICON)) == 1, side.id


def test_asset_strength():
    table = Table.before("war-2").gain("strength", 2).gain("strength", 2, seat=1).gain("strength", 2, seat=2)
    assert (table.ada.strength("left"), table.ada.strength("right")) == (2, 2)
    wars = table.end_game().ada.warfare.wars
    assert wars == (ts.War(ts.WarSide(0, 2, 2), ts.WarSide(0, 2, 2)),) * 4


def test_asset_overflow_of_a_track():
    table = Table.on("warfare").gain("population", 5).gain("red-commodity", 4).gain("councilor", 3)
    assert (table.ada.expansion.population, table.ada.industry.chart) == (3, ts.Chart(3, 0, 0, 2))
    assert table.vp() == {"expansion": 7, "industry": 2 + 1}
    wasted = [(fact.asset, fact.count) for fact in table.told(ts.AssetWasted)]
    assert wasted == [("population", 2), ("red-commodity", 1), ("councilor", 1)]


def test_asset_overflow_of_the_relic_deck():
    table = Table.on("warfare").gain("relic", 6).gain("relic", seat=1).end_round()
    assert (len(table.ada.relics), table.bo.relics) == (5, ())
    assert [(fact.seat, fact.count) for fact in table.told(ts.AssetWasted)] == [(0, 1), (1, 1)]


def test_asset_order_is_row_then_column_each_in_full():
    table = Table.on("expansion").free("unlock-planet", "unlock-planet alder")
    table.do("develop alder B1 influence", "develop alder A2 research", "develop alder A1 material")
    assert _claimed(table) == ["population", "vp", "trade-good"]


def test_asset_order_is_left_then_right():
    assert _claimed(Table.before("war-2").gain("strength").reveal("war-2")) == ["strength", "planet", "vp"]


def test_asset_order_is_nodes_from_the_bottom_and_then_the_left():
    table = Table.on("warfare").place("cruiser", "E2 E1 F1").place("cruiser", "D2 D3 C3")
    assert _claimed(table) == ["vp", "trade-good", "dreadnought", "vote"]


@pytest.mark.parametrize(("goods", "left"), [(0, 0), (1, 0), (3, 1)])
def test_asset_order_stops_a_loss_at_zero(goods, left):
    table = Table.before("war-2").gain("strength", seat=1)
    for _ in range(goods):
        table.gain("trade-good")
    assert table.reveal("war-2").ada.trade_goods == left
    assert sum(fact.count for fact in table.told(ts.AssetLost)) == goods - left


def test_technology_unlock_by_research_over_rounds():
    table = Table.on("industry")
    assert table.legal("research") == {"ledgers research", "smelters research"}
    table.refuses("research ledgers material", "technology.unlock", "costs research, not material")
    table.refuses("research ledger", "technology.unlock", "did you mean 'ledgers'")
    sheet = table.do("research ledgers", "research ledgers").ada.industry
    assert (sheet.researched("ledgers"), sheet.researched("smelters"), sheet.technologies) == (2, 0, set())
    table.strategy("industry").do("research ledgers")
    assert (table.ada.industry.technologies, table.ada.pool["research"]) == ({"ledgers"}, 0)


def test_technology_unlock_by_specialty():
    table = Table.on("warfare").gain("biotic-specialty").do("research shields")
    table.refuses("specialty shields", "technology.unlock", "no cybernetic specialty")
    table.gain("cybernetic-specialty").do("specialty shields", "research drills")
    assert (table.ada.warfare.technologies, table.ada.bonus_strength) == ({"shields", "drills"}, 1)
    assert held(table.ada.assets) == {"biotic-specialty": 1}


def test_technology_unlock_keeps_the_other_upgrades():
    table = Table.on("warfare").gain("material-focus").gain("cybernetic-specialty").gain("research-focus")
    table.do("focus material", "research drills", "research shields", "specialty shields", "focus research")
    sheet = table.ada.warfare
    assert (sheet.technologies, sheet.focus) == ({"drills", "shields"}, {"material", "research"})
    assert sheet.researched("shields") == 1


def test_technology_unlock_works_whichever_sheet_is_active():
    table = Table.on("industry").do("research smelters").strategy("navigation").do("use smelters")
    assert held(table.ada.pool) == {"material": 2, "research": 1}
