"""The War event. In the first war the left gives a planet or -2 trade goods, and the right 2 VP or -1."""

import pytest

import twinscribe as ts
from tests.helpers import TINY_PATH, Table, held, variant


def _sides(table, war=0):
    wars = [player.warfare.wars[war] for player in table.state.players]
    return [(each.left.outcome, each.right.outcome) for each in wars]


def test_war_advance():
    table = Table.before("war-2")
    for event, line in (("war-2", 2), ("war-3", 4), ("war-4", 6), ("throne", 8)):
        assert [player.warfare.deployment_line for player in table.reveal(event).state.players] == [line] * 3
    assert (table.ada.strength("left"), table.ada.strength("right")) == (0, 0)


def test_war_strength():
    table = Table.before("war-2").place("dreadnought", "B1 C1 D1 B2").gain("strength", 2)
    assert (table.ada.strength("left"), table.ada.strength("right")) == (3 + 2, 1 + 2)
    assert table.reveal("war-2").ada.warfare.wars == (ts.War(ts.WarSide(3, 5, 0), ts.WarSide(1, 3, 0)),)


def test_war_section():
    table = Table.before("war-2").place("dreadnought", "B1 B2 B3 A3").place("dreadnought", "B4 B5 B6 C4")
    table.place("infantry", "B7").place("infantry", "C5").place("infantry", "A5").end_game()
    assert [(war.left.nodes, war.right.nodes) for war in table.ada.warfare.wars] == [
        (2, 0),
        (4, 0),
        (4, 0),
        (1, 0),
    ]


def test_war_compare():
    table = Table.before("war-2", 4)
    for seat, nodes in enumerate(("", "D1", "A1", "A1 B1 D1 E1 D2")):
        for node in nodes.split():
            table.place("infantry", node, seat=seat)
    wars = [player.warfare.wars[0] for player in table.reveal("war-2").state.players]
    assert [(war.left.strength, war.right.strength) for war in wars] == [(0, 0), (0, 1), (1, 0), (2, 3)]
    faced = [(war.left.opposing_strength, war.right.opposing_strength) for war in wars]
    assert faced == [(1, 2), (0, 0), (3, 0), (0, 1)]
    assert _sides(table) == [("lost", "lost"), ("tied", "won"), ("lost", "tied"), ("won", "won")]


def test_war_result():
    table = Table.before("war-2").gain("strength")
    for seat in range(3):
        table.gain("trade-good", 2, seat=seat)
    assert _sides(table.reveal("war-2")) == [("won", "won"), ("tied", "lost"), ("lost", "tied")]
    assert [(held(p.assets), [award.points for award in p.awards]) for p in table.state.players] == [
        ({"trade-good": 2, "planet": 1}, [2]),
        ({"trade-good": 2}, [-1]),
        ({}, []),
    ]


def test_war_result_is_what_that_wars_section_prints():
    table = Table.before("war-4").gain("strength").reveal("war-4")
    assert [table.vp(seat)["warfare"] for seat in range(3)] == [4 + 4, -3, -3]


def test_war_at_once():
    """Ada's first win gives her strength, which must not help her other side, or count against Bo and Cy."""
    table = Table.before("war-2", faction="on-win-side").place("infantry", "A1").reveal("war-2")
    assert table.ada.bonus_strength == 1
    assert _sides(table) == [("won", "tied"), ("tied", "lost"), ("tied", "tied")]


@pytest.mark.parametrize(("penalty", "goods"), [(".", 0), ("+1tg", 2)])
def test_war_result_may_cost_nothing_or_console(penalty, goods):
    side = (TINY_PATH / "sheets.toml").read_text().partition("[warfare.front]")[2].partition("wars = ")[0]
    wars = f"{{ reward = '2vp', penalty = '{penalty}' }}," * 4
    table = Table.before("war-2", pack=variant(f"[warfare.front]{side}wars = [{wars}]"))
    table.gain("strength", seat=1).gain("strength", seat=2).reveal("war-2")
    assert (_sides(table)[0], table.ada.awards, table.ada.trade_goods) == (("lost", "lost"), (), goods)
