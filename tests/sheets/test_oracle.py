"""The bitmask code agrees with the set-based statement of the rules, on every layout of every pack."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twinscribe as ts
from tests.properties import packs
from tests.properties.packs import on_any_pack
from tests.sheets import oracle
from tests.sheets.mixed import MIXED
from twinscribe import testing

PACKS = packs.PACKS | {"mixed": MIXED}
PAYS = (*ts.Resource, None)
# Each sheet's marks, and the action that makes each.
MARKS = {
    "navigation": {"explore": ts.Explore, "claim-system": ts.ClaimSystem},
    "expansion": {"unlock-planet": ts.UnlockPlanet, "develop": ts.Develop, "pay-dock": ts.PayDock},
    "industry": {"destroy-cell": ts.DestroyCell, "claim-cell": ts.ClaimCell},
    "warfare": {"pay-unit": ts.PayUnit},
}
SPENT_ON = {"navigation": [], "expansion": ["planet"], "industry": [], "warfare": ["dreadnought", "war-sun"]}


def gifts(layout):
    """What takes a sheet further than a game would, in turn."""
    marks = [ts.FreeMark(mark, 2) for mark in (*MARKS[layout.kind], "research")]
    units = [ts.FreeUnit(unit) for unit in ts.Unit if layout.kind == "warfare"]
    specialties = [each.specialty for each in (*layout.technologies, *getattr(layout, "sections", ()))]
    assets = [*SPENT_ON[layout.kind], *specialties, "research-focus", "trade-good"]
    return [*map(ts.Gain, assets), *marks, *units, *(ts.Gain(resource, 2) for resource in ts.Resource)]


def attempts(player, kind):
    """Every mark that could be tried on a sheet, right or wrong."""
    layout = player.sheet(kind).layout
    yield from (ts.Research(0, each, pay) for each, pay in product(layout.technologies, ts.Resource))
    match kind:
        case "navigation":
            spots = [system.id for system in layout.systems]
        case "industry":
            spots = [cell.id for cell in layout.grid]
            yield from (ts.ClaimSection(0, section.id) for section in layout.sections)
        case "warfare":
            spots = list(ts.Unit)
            yield from (ts.UnlockUnit(0, unit) for unit in ts.Unit)
            if player.owed and isinstance(owed := player.owed[0], ts.OwedUnit):
                yield from (ts.DrawUnit(0, owed.unit, n) for n in oracle.on_the_grid(layout, owed.unit))
        case "expansion":
            yield from (ts.PayDock(0, d.id, pay) for d, pay in product(layout.docks, (*PAYS, "planet")))
            for planet in layout.planets:
                yield ts.UnlockPlanet(0, planet.id)
                yield from (ts.Develop(0, planet.id, c.id, pay) for c, pay in product(planet.cells, PAYS))
            return
    yield from (make(0, spot, pay) for make, spot, pay in product(MARKS[kind].values(), spots, PAYS))


def assert_agrees(state, seat):
    expected = oracle.legal(state.players[seat])
    assert {a for a in ts.legal_actions(state, seat) if not isinstance(a, ts.UseAbility)} == expected
    return expected


def solo_game(pack, layout):
    sides = [layout if kind is layout.kind else pack.layouts(kind)[0] for kind in ts.SheetKind]
    return ts.new_game(1, pack=pack, layouts=[sides], chance="manual")


def granted(state, effect):
    """The state after a grant. A choice lapses only if the oracle too finds no option."""
    after = ts.transition(state, ts.Grant(0, effect))
    for fact in after.facts:
        if isinstance(fact, ts.ChoiceLapsed):
            assert not oracle.options(after.state.players[0], fact.choice)
    return after.state


def kinds_of_mark(state):
    return {(type(action), bool(state.players[0].owed)) for action in assert_agrees(state, 0)}


@pytest.mark.parametrize(
    ("pack", "layout"), [(name, side.id) for name, pack in PACKS.items() for side in pack.sides]
)
@settings(max_examples=settings.default.max_examples // 10)
@given(seed=st.integers(0, 2**32))
def test_a_game_spent_on_one_layout(pack, layout, seed):
    random, side = Random(f"{layout}/{seed}"), PACKS[pack].layout(layout)
    state, to_give = solo_game(PACKS[pack], side), gifts(side) * 2
    unseen = set(product(MARKS[side.kind].values(), (False, True)))
    while not state.is_over:
        player = state.players[0]
        if not state.to_act:
            state = ts.reduce(state, random.choice(ts.chance_outcomes(state))[0])
        elif not player.owed and state.step not in ("card", "dice"):
            action = ts.ChooseSheet(0, side.kind) if state.step == "sheet" else ts.default_action(state, 0)
            state = ts.reduce(state, action)
        else:
            unseen -= kinds_of_mark(state)
            if unseen and not player.owed:  # Look aside at each gift, before a small sheet is full.
                unseen.difference_update(*(kinds_of_mark(granted(state, gift)) for gift in gifts(side)))
            if random.random() < 0.02:
                tried = set(attempts(player, side.kind))
                assert {a for a in tried if ts.check(state, a) is None} == tried & oracle.legal(player)
            *marks, last = ts.legal_actions(state, 0)
            if to_give and not player.owed and random.random() < 0.3:
                state = granted(state, to_give.pop(0))
            else:
                state = ts.reduce(state, random.choice(marks) if marks else last)
    assert not unseen, "Each mark of the sheet was compared, paid and granted"


@given(st.one_of([on_any_pack(testing.states, step=step) for step in ("card", "dice")]))
def test_any_seat_of_any_game(state):
    for seat in state.to_act:
        assert_agrees(state, seat)
