"""Navigation, on this map. Gate, Far and Tomb show the same wormhole.

vega - rex  - ruin   far
|      |             |
gate - home - port   edge
       |      |
       mine - tomb
"""

import twinscribe as ts
from tests.helpers import Table, held


def test_navigation_explore():
    table = Table.on("navigation")
    assert table.ada.navigation.explored == {"home"}
    near = ("mecatol-rex", "gate", "port", "mine")
    assert table.legal("explore") == {f"{to} {pay}" for to in near for pay in ("material", "research")}
    table.refuses("explore vega material", "navigation.explore", "No lane joins Vega to an explored system")
    table.refuses("explore gate influence", "navigation.explore", "material or research, not influence")
    table.refuses("explore home material", "navigation.explore", "Home is already explored")
    table.refuses("explore vegas material", "navigation.explore", "did you mean 'vega'")
    table.do("explore gate material", "explore vega research")
    assert table.ada.navigation.explored == {"home", "gate", "vega"}
    assert held(table.ada.pool) == {"material": 1, "influence": 2, "research": 1}
    assert table.vp() == {}
    table.refuses("explore gate material", "navigation.explore", "already explored")


def test_navigation_route_starts_from_the_first_explored_neighbour():
    table = Table.on("navigation")
    table.do("explore gate material", "explore mecatol-rex material", "explore vega research")
    assert table.ada.navigation.layout.neighbours("vega") == ("mecatol-rex", "gate")
    assert table.ada.navigation.routes == (("home", "gate"), ("home", "mecatol-rex"), ("mecatol-rex", "vega"))


def test_navigation_route_takes_a_lane_before_a_wormhole():
    table = Table.on("navigation").do("research gravity-drive", "research gravity-drive")
    table.do("explore gate material", "explore mine material").free("explore", "explore tomb free")
    assert table.ada.navigation.routes[-1] == ("mine", "tomb")


def test_navigation_route_never_claims_home():
    Table.on("navigation").refuses("claim-system home influence", "navigation.route", "home system")


def test_navigation_wormhole():
    table = Table.on("navigation").do("explore gate material")
    assert table.ada.navigation.layout.wormhole_links("gate") == ("far", "tomb")
    table.refuses("explore far material", "navigation.wormhole", "needs Gravity Drive")
    table.do("research gravity-drive").refuses("explore far material", "navigation.wormhole")
    table.do("research gravity-drive").refuses("explore edge material", "navigation.explore")
    table.do("explore far material")
    assert table.ada.navigation.routes[-1] == ("gate", "far")


def test_navigation_wormhole_route_starts_from_the_explored_end():
    table = Table.on("navigation").do("research gravity-drive", "research gravity-drive")
    table.free("explore", "explore mine free", "explore tomb free", "explore far free")
    assert table.ada.navigation.routes[-1] == ("tomb", "far")


def test_an_unknown_system_never_stands_for_the_first_one():
    table = Table.on("navigation").do("explore gate material")
    table.refuses("explore nowhere material", "navigation.explore", "no system 'nowhere'")
    table.do("explore vega material").refuses(
        "claim-system nowhere influence", "navigation.claim", "no system"
    )


def test_navigation_wormhole_needs_an_explored_end():
    table = Table.on("navigation").do("research gravity-drive", "research gravity-drive")
    table.refuses("explore far material", "navigation.explore")


def test_navigation_wormhole_opens_to_no_other_technology():
    table = Table.on("navigation").do("research charts", "explore gate free")
    table.refuses("explore far material", "navigation.wormhole")


def test_navigation_claim():
    table = Table.on("navigation")
    table.refuses("claim-system port influence", "navigation.claim", "Port is not explored yet")
    table.refuses("claim-system nowhere influence", "navigation.claim", "no system 'nowhere'")
    table.do("explore port material", "explore gate material")
    assert table.legal("claim-system") == {"port influence", "gate influence"}
    table.refuses("claim-system port research", "navigation.claim", "costs influence, not research")
    table.do("claim-system port influence")
    table.refuses("claim-system port influence", "navigation.claim", "Port is already claimed")
    table.do("claim-system gate influence")
    assert table.ada.navigation.claimed == {"port", "gate"}
    assert held(table.ada.assets) == {"planet": 1}
    assert held(table.ada.pool) == {"research": 2}
    assert table.ada.mecatol_line is None


def _take_mecatol(table, seat):
    table.free("explore", "explore mecatol-rex free", seat=seat)
    return table.free("claim-system", "claim-system mecatol-rex free", seat=seat)


def test_navigation_mecatol():
    table = Table.on("navigation").do("explore mecatol-rex material")
    assert table.ada.votes == 0
    table.do("claim-system mecatol-rex influence")
    assert (table.ada.votes, table.vp()) == (4, {"navigation": 8})
    _take_mecatol(table.end_round().strategy("navigation").end_round().strategy("navigation"), 1)
    assert (table.bo.votes, table.vp(1)) == (2, {"navigation": 5})
    assert table.state.mecatol == (
        ts.MecatolPlace(8, 4, (0,)),
        ts.MecatolPlace(5, 2, (1,)),
        ts.MecatolPlace(2, 1, ()),
    )


def test_navigation_mecatol_tie_shares_a_line_across_both_steps():
    table = _take_mecatol(Table.on("navigation"), 2)
    _take_mecatol(table.roll(), 0)
    _take_mecatol(table.strategy("navigation"), 1)
    assert [line.seats for line in table.state.mecatol] == [(0, 2), (1,), ()]
    assert [table.vp(seat)["navigation"] for seat in range(3)] == [8, 5, 8]


def test_navigation_mecatol_tie_lets_the_last_line_serve_everyone():
    table = Table.before("blue-1", 4)
    for seat in range(4):
        _take_mecatol(table.strategy("navigation"), seat)
    assert [line.seats for line in table.state.mecatol] == [(0,), (1,), (2, 3)]
    assert (table.vp(3), table.state.players[3].votes) == ({"navigation": 2}, 1)


def _claim_a_relic():
    table = Table.on("navigation").do("explore mine material", "explore tomb material")
    return table.do("claim-system tomb influence")


def test_navigation_relic():
    table = _claim_a_relic().close().do(ts.DrawRelic(0, "bell"))
    assert [relic.id for relic in table.ada.relics] == ["bell"]
    assert (table.vp(), table.ada.votes) == ({"navigation": 2}, 2)
    assert table.state.next_draw.kind == "die"


def test_navigation_relic_scores_on_navigation_from_any_sheet():
    table = Table.on("warfare").gain("relic").close().do(ts.DrawRelic(0, "amber"))
    assert table.vp() == {"navigation": 3}


def test_navigation_relic_timing():
    table = _claim_a_relic().do("done").do("done", seat=1)
    assert table.ada.relics == ()
    table.refuses(ts.DrawRelic(0, "amber"), "round.chance")
    table.do("done", seat=2)
    assert table.state.next_draw == ts.Draw(ts.DrawKind.RELIC, seat=0)
