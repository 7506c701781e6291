"""Warfare, on a grid of A to F by 1 to 8. Its first two sections:

4  #   .   .   | .   fac .
3  .   .   dn  | v   .   .
2  pl  .   .   | .   tg  #
1  .   .   .   | .   .   2vp
"""

import pytest

import twinscribe as ts
from tests.helpers import Table, held, variant


def _owing(unit, table=None):
    return (table or Table.on("warfare")).grant(ts.FreeUnit(unit))


def _drawings(table):
    return [action.nodes for action in ts.legal_actions(table.state, 0) if isinstance(action, ts.DrawUnit)]


def _shapes(table):
    """The owed unit's legal drawings, moved against both axes."""
    corners = [(nodes, *map(min, zip(*nodes, strict=True))) for nodes in _drawings(table)]
    return {frozenset((x - left, y - bottom) for x, y in nodes) for nodes, left, bottom in corners}


def _shape(text):
    rows = reversed(text.split("/"))
    return frozenset((x, y) for y, row in enumerate(rows) for x, node in enumerate(row) if node == "#")


def test_warfare_build():
    table = Table.on("warfare").refuses("draw cruiser A1 B1 B2", "warfare.build", "no cruiser to draw")
    table.do("build cruiser material")
    assert (table.ada.owed, table.ada.trade_goods) == ((), 0)
    table.do("build cruiser influence")
    assert table.ada.trade_goods == 1
    table.refuses("done", "round.choices", "draw a cruiser").do("draw cruiser A1 B1 B2")
    assert table.ada.warfare.units == (ts.DrawnUnit(ts.Unit.CRUISER, ((0, 0), (1, 0), (1, 1))),)
    assert table.ada.warfare.occupied == {(0, 0), (1, 0), (1, 1)}
    assert held(table.ada.pool) == {"material": 1, "influence": 1, "research": 2}


def test_warfare_build_claims_the_asset_of_that_copy():
    table = Table.on("warfare").do("build infantry influence", "draw infantry A1")
    assert table.vp() == {}
    assert table.do("build infantry influence").vp() == {"warfare": 1}


def test_warfare_payment():
    table = Table.on("warfare")
    assert table.legal("build") == {
        "infantry influence",
        "pds material",
        "cruiser material",
        "cruiser influence",
    }
    table.refuses("build pds research", "warfare.payment", "The next PDS has no research icon")
    table.do("build pds material", "draw pds A1 B1", "build pds research", "draw pds C1 D1")
    table.refuses("build pds research", "warfare.payment", "Every PDS is already built")
    assert table.ada.warfare.built("pds") == 2


def test_warfare_payment_goes_on_over_rounds():
    table = Table.on("warfare").do("build cruiser material")
    table.refuses("build cruiser material", "warfare.payment")
    assert table.ada.warfare.paid("cruiser") == ((True, False), (False, False))
    table.strategy("warfare").do("build cruiser influence", "draw cruiser A1 B1 B2", "build cruiser material")
    assert table.ada.warfare.paid("cruiser") == ((True, True), (True, False))
    assert (table.ada.warfare.built("cruiser"), table.ada.owed) == (1, ())


@pytest.mark.parametrize(("unit", "other"), [("dreadnought", "war-sun"), ("war-sun", "dreadnought")])
def test_warfare_locked(unit, other):
    table = Table.on("warfare").gain(other)
    table.refuses(f"unlock-unit {unit}", "warfare.locked", "to spend")
    table.gain(unit).refuses(f"build {unit} material", "warfare.locked", "is locked")
    table.refuses("unlock-unit cruiser", "warfare.locked", "not cruisers")
    table.do(f"unlock-unit {unit}").refuses(f"build {other} material", "warfare.locked")
    assert (table.ada.warfare.unlocked, held(table.ada.assets)) == ({unit}, {other: 1})
    assert table.do(f"unlock-unit {other}", f"build {unit} material").ada.warfare.paid(unit)[0][0]


def test_warfare_unlock():
    table = Table.on("warfare").gain("dreadnought").do("unlock-unit dreadnought")
    table.do("build dreadnought material", "draw dreadnought A1 B1 C1 C2")
    table.do("build dreadnought research", "draw dreadnought D1 D2 D3 E1")
    assert table.ada.warfare.built("dreadnought") == 2


def test_warfare_granted_unit_needs_no_unlocking_and_uses_no_copy():
    table = Table.on("warfare").place("dreadnought", "A1 B1 C1 C2")
    sheet = table.ada.warfare
    assert [unit.granted for unit in sheet.units] == [True]
    assert (sheet.built("dreadnought"), sheet.is_locked("dreadnought"), table.vp()) == (0, True, {})


def test_warfare_granted_unit_may_be_declined_and_a_paid_one_may_not():
    table = _owing("pds").do("decline")
    assert (table.ada.warfare.units, table.ada.owed) == ((), ())
    table.do("build pds material").refuses("decline", "warfare.granted", "must be drawn")


def test_warfare_grid():
    table = Table.on("warfare")
    assert table.ada.warfare.deployment_line == 0
    assert _drawings(_owing("infantry", table)) == [((column, 0),) for column in range(6)]
    assert len(table.ada.warfare.layout.wars) == 4


def test_warfare_even_halves_and_sections():
    table = Table.on("warfare").place("war-sun", "C1 D1 C2 D2 C3 D3")
    assert table.ada.warfare.layout.section_height == 2
    assert (table.ada.strength("left"), table.ada.strength("right")) == (2, 2)


@pytest.mark.parametrize(("width", "height"), [(5, 4), (4, 6)])
def test_warfare_even_is_required_of_a_pack(width, height):
    grid = (". " * width + "\n") * height
    with pytest.raises(ts.PackError, match=r"warfare\.front\.grid"):
        variant(f"[warfare.front]\nshared = true\ngrid = '''\n{grid}'''")


def test_warfare_shape():
    table = _owing("cruiser")
    assert _shapes(table) == set(map(_shape, ("##/#.", "##/.#", "#./##", ".#/##")))
    for nodes in ("A1 B1 C1", "A1 B1", "A1 B1 B2 A2", "A1 B1 B1", "A1 B1 C2"):
        table.refuses(f"draw cruiser {nodes}", "warfare.shape", "not the shape of a cruiser")
    table.refuses(ts.DrawUnit(0, "cruiser", []), "warfare.shape")


def test_warfare_shape_straddles_halves_and_sections():
    table = Table.on("warfare").place("dreadnought", "C1 D1 D2 D3")
    assert table.ada.warfare.occupied == {(2, 0), (3, 0), (3, 1), (3, 2)}


def test_warfare_mirror():
    turns = ("###/#..", "##/.#/.#", "..#/###", "#./#./##")
    mirrored = ("###/..#", "##/#./#.", "#../###", ".#/.#/##")
    assert _shapes(_owing("dreadnought")) == set(map(_shape, turns + mirrored))


def test_warfare_anchor():
    table = _owing("infantry").refuses("draw infantry C2", "warfare.anchor", "nor next to a unit (")
    _owing("infantry", table.do("draw infantry C1").place("pds", "C2 C3"))
    beside = {"B2", "D2", "B3", "D3", "C4"}
    assert table.legal("draw") == {f"infantry {node}" for node in {"A1", "B1", "D1", "E1", "F1"} | beside}


def test_warfare_anchor_from_above():
    table = Table.on("warfare").place("dreadnought", "B1 B2 B3 C3").place("infantry", "D3")
    assert "infantry D2" in _owing("infantry", table).legal("draw")


def test_warfare_anchor_is_never_another_players_unit():
    table = Table.on("warfare").place("infantry", "C1", seat=1)
    _owing("infantry", table).refuses("draw infantry C2", "warfare.anchor")


def test_warfare_adjacent():
    table = _owing("infantry", Table.on("warfare").place("infantry", "C1"))
    for node in ("B2", "D2"):
        table.refuses(f"draw infantry {node}", "warfare.anchor", "diagonal nodes are not next to each other")
    table.refuses("draw infantry A2", "warfare.anchor", "nor next to a unit (")


def test_warfare_adjacent_never_wraps_round_the_edge():
    table = _owing("infantry", Table.on("warfare").place("infantry", "F1"))
    table.refuses("draw infantry A2", "warfare.anchor")


def test_warfare_blocked():
    table = _owing("pds", Table.on("warfare").place("infantry", "C1"))
    table.refuses("draw pds F1 F2", "warfare.blocked", "F2 is an anomaly")
    table.refuses("draw pds B1 C1", "warfare.blocked", "C1 is already occupied")
    table.refuses("draw pds F1 G1", "warfare.blocked", "G1 is off the grid")
    for nodes in ([(-1, 0), (0, 0)], [(0, -1), (0, 0)], [(1, 7), (1, 8)]):
        table.refuses(ts.DrawUnit(0, "pds", nodes), "warfare.blocked", "off the grid")


def test_warfare_behind_line():
    table = _owing("pds", Table.before("war-2").place("infantry", "B1").reveal("war-2"))
    table.refuses("draw pds B2 B3", "warfare.behind-line", "B2 is below the deployment line")
    table.refuses("draw pds B4 C4", "warfare.anchor")
    assert table.do("draw pds B3 B4").ada.warfare.occupied == {(1, 0), (1, 2), (1, 3)}


def test_warfare_asset():
    table = Table.on("warfare").place("pds", "A1 A2").place("infantry", "F1").place("infantry", "B2")
    assert (held(table.ada.assets), table.vp()) == ({"planet": 1}, {"warfare": 2})


def test_warfare_no_room():
    table = Table.on("warfare").gain("war-sun").do("unlock-unit war-sun")
    table.reveal("war-4").strategy("warfare").place("pds", "B7 B8").place("infantry", "D7")
    before = table.vp().get("warfare", 0)
    table.do("build war-sun material", "build war-sun research")
    assert (table.ada.warfare.built("war-sun"), len(table.ada.warfare.units), table.ada.owed) == (1, 2, ())
    assert table.vp()["warfare"] == before + 3
    assert str(table.facts[-1]) == "Ada has no way to draw a war sun."
