"""Expansion. Alder is below; Brine is `M > 3vp`; Anvil is `MMI > mf`, and Beacon `R > 2vp`.

M   I   > population
R   M   > 2 VP
tg  faction icon
"""

from tests.helpers import Table, held


def _on_alder():
    return Table.on("expansion").gain("planet").do("unlock-planet alder")


def test_expansion_unlock():
    table = Table.on("expansion")
    assert table.ada.expansion.unlocked == set()
    table.refuses("develop alder A1 material", "expansion.unlock", "Alder is still locked")
    table.refuses("unlock-planet alder", "expansion.unlock", "Ada has no planet to spend")
    table.gain("planet", 2)
    assert table.legal("unlock-planet") == {"alder", "brine", "cinder"}
    table.refuses("unlock-planet elder", "expansion.unlock", "did you mean 'alder'")
    table.do("unlock-planet brine")
    assert (table.ada.expansion.unlocked, held(table.ada.assets)) == ({"brine"}, {"planet": 1})
    assert table.legal("develop") == {"brine A1 material"}
    table.refuses("develop alder A1 material", "expansion.unlock")
    assert table.do("unlock-planet alder").ada.expansion.unlocked == {"alder", "brine"}


def test_expansion_develop():
    table = _on_alder()
    icons = {"A1 material", "B1 influence", "A2 research", "B2 material"}
    assert table.legal("develop") == {f"alder {icon}" for icon in icons}
    table.refuses("develop alder A1 research", "expansion.develop", "shows material, not research")
    table.refuses("develop alder C1 material", "expansion.develop", "Alder has no icon at 'C1'")
    table.refuses("develop pluto A1 material", "expansion.develop", "no planet 'pluto'")
    table.do("develop alder B2 material")
    assert table.ada.expansion.crossed == {("alder", "B2")}
    assert held(table.ada.pool) == {"material": 1, "influence": 2, "research": 2}


def test_expansion_line():
    table = _on_alder().do("develop alder A2 research")
    assert (table.vp(), table.ada.expansion.lines) == ({}, set())
    table.do("develop alder B2 material")
    assert (table.vp(), table.ada.trade_goods) == ({"expansion": 2}, 0)
    table.do("develop alder A1 material")
    assert (table.vp(), table.ada.trade_goods) == ({"expansion": 2}, 1)
    assert table.ada.expansion.lines == {("alder", "row-2"), ("alder", "column-A")}


def test_expansion_line_one_icon_finishes_a_row_and_a_column():
    table = _on_alder().do("develop alder B1 influence", "develop alder A2 research")
    table.do("develop alder A1 material")
    assert (table.ada.expansion.population, table.ada.trade_goods) == (1, 1)


def test_expansion_line_without_an_asset_gives_nothing():
    table = Table.on("expansion").gain("planet").do("unlock-planet cinder")
    table.do("develop cinder A1 material", "develop cinder A2 influence")
    assert (table.vp(), held(table.ada.assets), table.ada.industry.chart.councilors) == ({}, {}, 0)


def test_expansion_dock_for_its_resources():
    table = Table.on("expansion")
    assert table.legal("dock") == {"anvil material", "anvil influence", "beacon research"}
    table.refuses("dock anvil research", "expansion.dock", "Anvil has no research icon left")
    table.refuses("dock shed material", "expansion.dock", "no dock 'shed'")
    table.do("dock anvil material", "dock anvil material")
    assert (table.ada.expansion.docks, held(table.ada.assets)) == (set(), {})
    table.do("dock anvil influence", "dock beacon research")
    assert table.ada.expansion.docks == {"anvil", "beacon"}
    assert (held(table.ada.assets), table.vp()) == ({"material-focus": 1}, {"expansion": 2})
    assert held(table.ada.pool) == {"influence": 1, "research": 1}


def test_expansion_dock_for_a_planet_asset():
    table = Table.on("expansion").refuses("dock anvil planet", "expansion.dock", "no planet to spend")
    table.gain("planet").do("dock anvil planet")
    assert (table.ada.expansion.docks, held(table.ada.assets)) == ({"anvil"}, {"material-focus": 1})
    assert sum(table.ada.pool.values()) == 6


def test_expansion_dock_payment():
    table = Table.on("expansion").do("dock anvil influence")
    assert table.ada.expansion.paid("anvil") == (False, False, True)
    assert table.ada.expansion.paid("beacon") == (False,)
    table.refuses("dock anvil influence", "expansion.dock")
    table.strategy("expansion").do("dock anvil material")
    assert table.ada.expansion.paid("anvil") == (True, False, True)
    table.gain("planet").do("dock anvil planet")
    assert table.ada.expansion.paid("anvil") == (True, True, True)
    assert (table.ada.expansion.unlocked, held(table.ada.assets)) == (set(), {"material-focus": 1})
