"""Objectives and the score. Every objective is worth 6 VP to the first, and 3 later."""

import pytest

import twinscribe as ts
from tests.helpers import Table, variant


def _ranks(table):
    return [(each.seat, each.rank, each.is_winner) for each in ts.standings(table.state)]


def test_objective_value():
    table = Table.with_objective("senator").strategy("industry").gain("vote", 3, seat=1).gain("vote", 2)
    assert [table.end_round().vp(seat) for seat in range(3)] == [{}, {"navigation": 6}, {}]
    table.strategy("industry").gain("vote").end_round()
    assert [table.vp(seat) for seat in range(3)] == [{"navigation": 3}, {"navigation": 6}, {}]


def test_objective_timing_is_the_end_of_the_round():
    table = Table.with_objective("trader").strategy("industry").gain("trade-good", 2, seat=2)
    table.gain("trade-good", 2, seat=1).roll().gain("trade-good", 2).do("trade material", seat=1)
    assert table.cy.objectives == ()
    table.end_round()
    assert [player.objectives for player in table.state.players] == [("trader",), (), ("trader",)]
    assert table.vp(0) == table.vp(2) == {"industry": 6 + 1}


def test_objective_timing_scores_once_and_for_good():
    table = Table.with_objective("senator").gain("vote", 3).strategy("industry").strategy("industry")
    assert table.end_round().vp() == {"navigation": 6}
    assert table.grant(ts.Lose("vote", 3)).strategy("industry").end_round().vp() == {"navigation": 6}


@pytest.mark.parametrize("other", ["by-hand = 'Sing.'", "if = { at-most = 'relics' }"])
def test_objective_timing_looks_past_one_that_nobody_newly_meets(other):
    song = f"song = {{ sheet = 'navigation', first = 2, later = 1, {other} }}"
    voter = "all-planets = { sheet = 'expansion', first = 2, later = 1, if = { at-least = 'votes' } }"
    table = Table.with_objective("song", pack=variant(f"[objective]\n{song}\n{voter}")).strategy("industry")
    assert [each.id for each in table.state.objectives[:2]] == ["song", "all-planets"]
    assert "all-planets" in table.end_round().gain("vote").strategy("industry").end_round().ada.objectives


def test_objective_timing_includes_the_last_round():
    table = Table.with_objective("martyr").reveal("mixed-5").gain("strength", seat=1).end_game()
    assert (table.ada.objectives, table.vp()["warfare"]) == (("martyr",), -4 + 6)


def test_score_sheet():
    table = Table.with_objective("magnate").strategy("industry")
    table.do("claim B1 influence", "claim C2 influence").grant(ts.Score("warfare", -3)).end_round()
    standing = table.standing()
    assert standing.subtotals == {"navigation": 0, "expansion": 0, "industry": 2 + 6, "warfare": -3}
    assert (standing.total, standing.name) == (5, "Ada")
    assert [(award.source.kind, award.source.id, award.points) for award in standing.awards] == [
        ("cell", "B1", 2),
        ("table", "table", -3),
        ("objective", "magnate", 6),
    ]


def test_score_source():
    table = Table.on("industry").free("explore", "explore gate free", "explore vega free")
    table.free("claim-system", "claim-system vega free").place("infantry", "F1")
    table.grant(ts.Score("expansion", 5))
    assert table.vp() == {"navigation": 2, "warfare": 2, "expansion": 5}
    with pytest.raises(ts.BadValue, match="names the sheet"):
        ts.Gain("vp")


def test_score_game_end():
    table = Table.before("throne", faction="on-game-end").gain("vote", 3)  # Two councils gave two more.
    assert "expansion" not in table.vp()
    assert table.reveal("throne").vp()["expansion"] == 5 // 2 * 3


def test_score_game_end_follows_the_objectives():
    table = Table.with_objective("martyr", factions=["on-game-end", "plain-2", "plain-3"])
    table.reveal("mixed-5").gain("strength", seat=1).end_game()
    assert [award.source.id for award in table.ada.awards[-2:]] == ["martyr", "on-game-end"]


def test_score_trade_goods():
    table = Table.on("warfare")
    assert [table.gain("trade-good").vp().get("industry", 0) for _ in range(4)] == [0, 1, 1, 2]
    assert table.do("trade material").vp() == {"industry": 1}


@pytest.mark.parametrize(("rate", "points"), [(3, {"industry": 2}), (0, {})])
def test_score_trade_goods_at_the_packs_rate(rate, points):
    table = Table.before("blue-1", pack=variant(f"trade-goods-per-vp = {rate}"))
    assert table.gain("trade-good", 8).vp() == points


def test_score_winner():
    table = Table.before("blue-1").grant(ts.Score("industry", 3), ts.Gain("vote", 9))
    table.grant(ts.Score("warfare", 2), ts.Score("expansion", 2), seat=1)
    table.grant(ts.Score("navigation", 4), ts.Gain("vote"), seat=2)
    assert _ranks(table) == [(2, 1, True), (1, 2, False), (0, 3, False)]
    assert [each.votes for each in ts.standings(table.state)] == [1, 0, 9]


def test_score_shared():
    table = Table.before("council-2").gain("vote", 2)
    assert _ranks(table) == [(0, 1, True), (1, 2, False), (2, 2, False)]
    table.council().vote("pass 3")
    assert _ranks(table) == [(1, 1, True), (2, 1, True), (0, 3, False)]


def test_standings_of_a_view_leave_out_the_open_step():
    table = Table.on("industry").do("claim B1 influence")
    assert [ts.standings(ts.view(table.state, seat))[0].total for seat in (0, 1)] == [2, 0]
