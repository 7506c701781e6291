"""Industry, on this grid. E1 and E2 are the vault, which takes a biotic specialty.

A1 red     B1 2vp    C1 cou         E1 3vp
     A2 blue   B2 start  C2              E2 planet
A3 green   B3 fac    C3 tg
     A4 dn     B4 sun    C4 bio
"""

import twinscribe as ts
from tests.helpers import Table, held, variant

AROUND_START = {"B1", "C1", "A2", "C2", "B3", "C3"}
SQUARES = """
[industry.works]
shared = true
square = true
destroy-cost = "I R"
claim-cost = "M"
grid = '''
o  o      o
o  start  o
o  o      o
'''
chart = { red = ".", green = ".", blue = ".", trade-goods = [1], votes = [1] }
"""


def _cells(table, verb):
    return {code.split()[0] for code in table.legal(verb)}


def test_industry_exclusive():
    table = Table.on("industry").do("destroy C2 material", "claim C1 influence")
    for cell, marked in (("B2", "destroyed"), ("C2", "destroyed"), ("C1", "claimed")):
        table.refuses(f"destroy {cell} material", "industry.exclusive", f"{cell} is already {marked}")
        table.refuses(f"claim {cell} research", "industry.exclusive", f"{cell} is already {marked}")


def test_industry_destroy():
    table = Table.on("industry")
    table.refuses("destroy A1 material", "industry.destroy", "A1 touches no destroyed or claimed cell")
    table.refuses("destroy D1 material", "industry.destroy", "no cell 'D1'")
    table.do("destroy C3 material", "destroy C4 material")
    assert table.ada.industry.destroyed == {"B2", "C3", "C4"}
    assert (held(table.ada.assets), table.ada.industry.claimed) == ({}, set())


def test_industry_destroy_next_to_a_claimed_cell():
    table = Table.on("industry").do("claim B1 influence", "destroy A1 material")
    assert table.ada.industry.destroyed == {"B2", "A1"}
    assert table.ada.industry.chart.red == 0


def test_industry_claim():
    table = Table.on("industry").do("claim C3 influence")
    assert (table.ada.industry.claimed, table.ada.trade_goods) == ({"C3"}, 1)
    table.refuses("claim C4 research", "industry.claim", "C4 touches no destroyed cell (industry.claim)")
    table.refuses("claim Z9 research", "industry.claim", "no cell 'Z9'")
    table.do("destroy B3 material", "claim B4 research")
    assert held(table.ada.assets) == {"trade-good": 1, "war-sun": 1}


def test_industry_cost():
    table = Table.on("industry")
    assert table.legal("destroy") == {f"{cell} material" for cell in AROUND_START}
    assert table.legal("claim") == {f"{c} {pay}" for c in AROUND_START for pay in ("influence", "research")}
    table.refuses("destroy C2 influence", "industry.cost", "costs material, not influence")
    table.refuses("claim C2 material", "industry.cost", "costs influence or research, not material")
    table.do("destroy C2 material", "claim B1 influence", "claim C1 research")
    assert held(table.ada.pool) == {"material": 1, "influence": 1, "research": 1}


def test_industry_cost_as_a_layout_prints_it():
    table = Table.on("industry", pack=variant(SQUARES))
    table.refuses("destroy A2 material", "industry.cost").refuses("claim A2 influence", "industry.cost")
    table.do("destroy A2 research", "claim A1 material")
    assert held(table.ada.pool) == {"material": 1, "influence": 2, "research": 1}


def test_industry_start():
    table = Table.on("industry")
    sheet = table.ada.industry
    assert (sheet.destroyed, sheet.claimed) == ({"B2"}, set())
    assert _cells(table, "destroy") == set(sheet.layout.neighbours("B2")) == AROUND_START
    assert set(sheet.layout.neighbours("B3")) == {"A2", "B2", "A3", "C3", "A4", "B4"}


def test_industry_start_on_squares_where_diagonals_do_not_touch():
    table = Table.on("industry", pack=variant(SQUARES))
    assert _cells(table, "destroy") == _cells(table, "claim") == {"B1", "A2", "C2", "B3"}


def test_industry_isolated():
    table = Table.on("industry").gain("cybernetic-specialty")
    assert table.ada.industry.layout.isolated == {"E1", "E2"}
    table.refuses("claim E1 influence", "industry.isolated", "takes a specialty")
    table.refuses("section vault", "industry.isolated", "no biotic specialty")
    table.gain("biotic-specialty").refuses("section cellar", "industry.isolated", "no isolated section")
    table.do("claim C2 influence", "section vault")
    assert table.vp() == {"industry": 3}
    assert held(table.ada.assets) == {"planet": 1, "cybernetic-specialty": 1}
    assert table.ada.industry.claimed == {"C2", "E1", "E2"}


def test_industry_section():
    table = Table.on("industry").gain("biotic-specialty", 2)
    table.refuses("destroy E1 material", "industry.section", "never destroyed")
    table.do("section vault").refuses("section vault", "industry.section", "Vault is already claimed")
    assert (table.ada.industry.claimed, table.ada.industry.sections) == ({"E1", "E2"}, {"vault"})
    assert _cells(table, "destroy") == _cells(table, "claim") == AROUND_START


def test_industry_commodity():
    table = Table.on("navigation").do("explore mine material", "claim-system mine influence")
    assert table.ada.industry.chart == ts.Chart(red=1)
    table.gain("blue-commodity", 2)
    assert table.ada.industry.chart == ts.Chart(red=1, blue=2)
    assert table.gain("green-commodity").ada.industry.chart == ts.Chart(red=1, green=1, blue=2)


def test_industry_councilor():
    table = Table.on("warfare")
    assert [table.ada.industry.vote_icons] + [
        table.gain("councilor").ada.industry.vote_icons for _ in range(2)
    ] == [1, 1 + 2, 1 + 2 + 3]
    assert (table.ada.industry.chart, table.ada.votes) == (ts.Chart(councilors=2), 0)


def test_industry_row():
    table = Table.on("warfare")
    assert [table.gain("red-commodity").vp() for _ in range(3)] == [{}, {"industry": 2}, {"industry": 2}]
    assert table.gain("green-commodity", 2).ada.expansion.population == 1
    assert table.gain("councilor", 2).vp() == {"industry": 3, "expansion": 1}


def test_industry_column():
    for last in ("red", "green", "blue"):
        table = Table.on("industry")
        for colour in sorted({"red", "green", "blue"} - {last}):
            table.gain(f"{colour}-commodity", 2)
        assert table.ada.industry.trade_good_icons == 1
        assert table.gain(f"{last}-commodity").ada.industry.trade_good_icons == 1 + 1
        assert table.gain(f"{last}-commodity").ada.industry.trade_good_icons == 1 + 1 + 2
        assert table.ada.trade_goods == 0


def test_an_unknown_cell_never_stands_for_the_first_one():
    table = Table.on("industry").do("destroy A2 material")
    assert {"A1 material", "A1 influence"} <= table.legal("destroy") | table.legal("claim")
    table.refuses("destroy Z9 material", "industry.destroy", "no cell 'Z9'")
    table.refuses("claim Z9 influence", "industry.claim", "no cell 'Z9'")
