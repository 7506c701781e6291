"""The Strategy event: sheets, the card, the dice, and focus."""

import pytest

import twinscribe as ts
from tests.helpers import Table, held, variant

MARKS = {
    "navigation": ("explore gate material", "claim-system gate influence", "research charts"),
    "expansion": ("unlock-planet alder", "develop alder A1 material", "dock anvil planet"),
    "industry": ("destroy C2 material", "claim C2 influence", "section vault"),
    "warfare": ("unlock-unit war-sun", "build pds material", "specialty drills"),
}


def test_strategy_choose_sheet():
    table = Table.before("blue-1").reveal("blue-1")
    assert table.legal() == {f"sheet {kind}" for kind in MARKS}
    table.refuses("destroy C2 material", "strategy.choose-sheet", "Ada must choose a sheet first")
    table.do("sheet industry").do("sheet warfare", seat=1).do("sheet industry", seat=2)
    table.refuses("sheet warfare", "strategy.choose-sheet", "for the whole round")
    table.roll().refuses("sheet warfare", "strategy.choose-sheet")
    assert [player.active_sheet for player in table.state.players] == ["industry", "warfare", "industry"]
    assert table.strategy("expansion").ada.active_sheet == "expansion"


@pytest.mark.parametrize("active", MARKS)
def test_strategy_active_sheet(active):
    table = Table.on(active)
    for asset in ("planet", "biotic-specialty", "warfare-specialty", "war-sun"):
        table.gain(asset)
    for sheet, codes in MARKS.items():
        for code in codes if sheet != active else ():
            table.refuses(code, "strategy.active-sheet", sheet.title())
    table.do(MARKS[active][0])


def test_strategy_card():
    table = Table.before("blue-2").strategy("industry", "blue-2")
    assert [held(player.pool) for player in table.state.players] == [{"influence": 2}] * 3
    assert table.strategy("industry").state.event.id == "black-1"
    assert held(table.ada.pool) == {"material": 1, "influence": 1, "research": 1}


def test_strategy_roll():
    table = Table.on("industry").close()
    asked = []
    while draw := table.state.next_draw:
        assert table.state.dice is None
        asked.append(draw.die)
        table.do(table.outcomes[-1])
    assert asked == ["black", "black", "black", "material", "influence", "research"]
    assert table.state.dice == ts.Dice((ts.Resource.RESEARCH,) * 3, 2, 2, 2)
    assert [held(player.pool) for player in table.state.players] == [{"research": 3}] * 3
    assert table.reveal("black-1").state.dice is None


@pytest.mark.parametrize(("focus", "pool"), [("material", (4, 1, 0)), ("influence", (2, 2, 0))])
def test_strategy_dice(focus, pool):
    table = Table.on("industry").gain(f"{focus}-focus").gain("research-focus").do(f"focus {focus}")
    table.roll("MIM", (2, 1, 2))
    assert tuple(table.ada.pool.values()) == pool
    assert held(table.bo.pool) == {"material": 2, "influence": 1}


def test_strategy_pay():
    table = Table.on("industry").do("destroy C2 material", "destroy C3 material")
    table.refuses("destroy B1 material", "strategy.pay", "Ada has no material in the pool")
    assert (held(table.ada.pool), table.bo.pool["material"]) == ({"influence": 2, "research": 2}, 2)


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("navigation", "explore gate material"),
        ("navigation", "research charts"),
        ("expansion", "dock anvil material"),
        ("expansion", "develop alder A1 material"),
        ("industry", "claim C2 research"),
        ("warfare", "build pds material"),
    ],
)
def test_strategy_pay_on_every_sheet(sheet, code):
    table = Table.before("blue-2").strategy(sheet, "blue-2").free("unlock-planet", "unlock-planet alder")
    table.refuses(code, "strategy.pay", "in the pool")


def test_strategy_pool():
    table = Table.before("blue-1")
    for effect in (ts.Gain("material"), ts.Pick(["vote", "research"])):
        table.refuses(ts.Grant(0, effect), "strategy.pool", "only while in the card or dice step")
    table.reveal("blue-1").refuses(ts.Grant(0, ts.Gain("material")), "strategy.pool")
    assert table.close().gain("material").ada.pool["material"] == 3
    table.do("done").refuses(ts.Grant(0, ts.Gain("material")), "strategy.pool")


def test_strategy_pool_binds_a_pack():
    with pytest.raises(ts.PackError, match="pool"):
        variant('[relic.well]\nabilities = { on = "production", effects = { gain = "material" } }')


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("unlock-planet brine", "unlock-planet brine"),
        ("develop alder A1 material", "develop alder A1 material"),
        ("dock beacon research", "dock beacon research"),
        ("dock anvil planet", "dock anvil material"),
        ("dock beacon research", "dock beacon planet"),
        ("research ferries", "research ferries"),
        ("research ferries", "specialty ferries"),
        ("specialty ferries", "research ferries"),
        ("focus research", "focus research"),
    ],
)
def test_strategy_once(first, again):
    table = Table.on("expansion").gain("planet", 3).gain("propulsion-specialty").gain("research-focus", 2)
    table.do("unlock-planet alder", first).refuses(again, "strategy.once", "already")


def test_strategy_once_for_a_unit():
    table = Table.on("warfare").gain("war-sun", 2).do("unlock-unit war-sun")
    table.refuses("unlock-unit war-sun", "strategy.once", "The war sun is already unlocked")


def test_strategy_leftovers():
    table = Table.on("industry").gain("research-focus").do("focus research", "claim C2 research", "done")
    assert held(table.ada.pool) == {}
    table.roll("III", (1, 1, 2))
    assert held(table.ada.pool) == {"influence": 3, "research": 2}
    table.do("claim B1 research", "claim C1 influence", "claim C3 research", "done")
    assert held(table.ada.pool) == {}


def test_strategy_focus():
    table = Table.on("industry").gain("material-focus")
    assert table.legal("focus") == {"material"}
    table.refuses("focus research", "strategy.focus", "no research focus to spend").do("focus material")
    assert [sheet.focus for sheet in table.ada.sheets] == [set(), set(), {"material"}, set()]
    assert held(table.ada.assets) == {}
    assert table.strategy("warfare").roll("III").ada.pool["material"] == 0
    assert table.strategy("industry").roll("III").ada.pool["material"] == 1
    table.gain("research-focus").do("focus research")
    assert table.ada.industry.focus == {"material", "research"}


def test_strategy_focus_timing():
    table = Table.on("industry").gain("material-focus").gain("influence-focus").gain("research-focus")
    assert table.do("focus material").ada.pool["material"] == 2
    table.roll("MMM", (1, 2, 1)).do("focus influence", "focus research")
    assert held(table.ada.pool) == {"material": 4, "influence": 2, "research": 1}


def test_strategy_focus_timing_never_uses_the_last_rounds_dice():
    table = Table.on("industry").gain("material-focus").strategy("industry").do("focus material")
    assert table.ada.pool["material"] == 1
