"""For each invariant of a single state, broken states that `check_invariants` rejects by name."""

from functools import cache
from itertools import count, pairwise
from random import Random

import pytest
from attrs import evolve

import twinscribe as ts
from tests.helpers import TINY
from twinscribe.state.board import Phase
from twinscribe.testing.steering import play

ACROSS_STATES = {"marks-stay", "any-interleaving", "no-leaks"}  # See tests/testing/test_checks.py.
TABLE = ts.Source(ts.SourceKind.TABLE, "table", "the table")


@cache
def reached(step, *, players=3, chance="seeded", wars=0, councils=0):
    """The first state of a game in a step, after so many wars and councils."""
    for seed in count():
        start = ts.new_game(players, pack=TINY, seed=seed, chance=chance)
        for state in (start, *(state for _, state in play(start, Random(seed)))):
            if (
                state.step == step
                and len(state.players[0].warfare.wars) >= wars
                and len(state.councils) >= councils
            ):
                return state
    raise AssertionError


CARD, DRAFT, BALLOT, OVER = map(reached, ("card", "draft", "ballot", "over"))
AFTER_WAR = reached("sheet", wars=1)
WAITING = reached("table", chance="manual")
SOLO = reached("dice", players=1)
ADA = CARD.players[0]
MAP, _, CELLS, GRID = (sheet.layout for sheet in ADA.sheets)


def player(state=CARD, seat=0, **changes):
    players = list(state.players)
    players[seat] = evolve(players[seat], **changes)
    return evolve(state, players=tuple(players))


def sheet(kind, state=CARD, **changes):
    return player(state, **{kind: evolve(state.players[0].sheet(kind), **changes)})


def board(state=CARD, **changes):
    return evolve(state, board=evolve(state.board, **changes))


def bits(layout, *spots):
    return layout.lookups.index.mask(spots)


def cells(*, destroyed=(), claimed=()):
    return sheet(
        "industry", destroyed_mask=bits(CELLS, CELLS.start, *destroyed), claimed_mask=bits(CELLS, *claimed)
    )


def routes(*drawn):
    return sheet("navigation", routes=drawn, explored_mask=bits(MAP, MAP.home, *(end for _, end in drawn)))


def units(*drawn, state=CARD, granted=True):
    drawn = tuple(ts.DrawnUnit(ts.Unit(unit), tuple(nodes), granted) for unit, nodes in drawn)
    on_grid = [node for each in drawn for node in each.nodes if min(node) >= 0]
    return sheet("warfare", state, units=drawn, occupied_mask=GRID.lookups.mask(on_grid))


def war(state=AFTER_WAR, **left):
    fought, *later = state.players[0].warfare.wars
    return sheet("warfare", state, wars=(evolve(fought, left=evolve(fought.left, **left)), *later))


def upgrades(**changes):
    return sheet("industry", upgrades=evolve(ADA.industry.upgrades, **changes))


def way_to(goal):
    ways = [(MAP.home,)]
    for way in ways:
        if goal(way[-1]):
            return list(pairwise(way))
        ways += [(*way, system) for system in MAP.neighbours(way[-1]) if system not in way]
    raise AssertionError


def through_a_wormhole():
    way = way_to(MAP.wormhole_links)
    return routes(*way, (way[-1][1], MAP.wormhole_links(way[-1][1])[0]))


def drawn_behind_the_line():
    taken = AFTER_WAR.players[0].warfare
    node = next((x, 0) for x in range(GRID.width) if (x, 0) not in taken.occupied | GRID.anomalies)
    return units(*((u.unit, u.nodes) for u in taken.units), ("infantry", [node]), state=AFTER_WAR)


NEAR = CELLS.neighbours(CELLS.start)[0]
FAR = next(c for c in CELLS.cells if c not in {CELLS.start, *CELLS.neighbours(CELLS.start), *CELLS.isolated})
SECTION = max((section.cells for section in CELLS.sections), key=len)
NEXT_DOOR = MAP.neighbours(MAP.home)[0]
FREE = next((x, 0) for x in range(GRID.width) if (x, 0) not in GRID.anomalies)
TECHNOLOGY = CELLS.technologies[0]
COSTS = GRID.lookups.copies

# For each invariant: some words of the message, and a state that earns them.
BROKEN = {
    "exclusive-cells": {
        f"{NEAR} cannot be both": lambda: cells(destroyed=[NEAR], claimed=[NEAR]),
    },
    "connected-cells": {
        "no destroyed cell touches": lambda: cells(claimed=[FAR]),
        f"nothing connects {FAR}": lambda: cells(destroyed=[FAR]),
        f"nothing connects {SECTION[0]}": lambda: cells(destroyed=SECTION[:1]),
        "only part of the isolated section": lambda: cells(claimed=SECTION[:1]),
        "the starting cell is not destroyed": lambda: sheet("industry", destroyed_mask=0),
        "not on the grid": lambda: sheet("industry", claimed_mask=1 << len(CELLS.cells)),
    },
    "connected-systems": {
        "is not explored": lambda: sheet("navigation", claimed_mask=bits(MAP, NEXT_DOOR)),
        "a claimed system is home": lambda: sheet("navigation", claimed_mask=bits(MAP, MAP.home)),
        "not those that routes join": lambda: sheet(
            "navigation", explored_mask=bits(MAP, MAP.home, NEXT_DOOR)
        ),
        f"from {MAP.home} to {MAP.mecatol}": lambda: routes((MAP.home, MAP.mecatol)),
        f"from {MAP.home} to {NEXT_DOOR}": lambda: routes(*[(MAP.home, NEXT_DOOR)] * 2),
        "no route can be drawn": through_a_wormhole,
        "goes with a claim on Mecatol Rex": lambda: player(mecatol_line=0),
    },
    "unlocked-planets": {
        "crossed on a locked planet": lambda: sheet("expansion", crossed_mask=1, unlocked_mask=0),
    },
    "units-fit": {
        "or another unit": lambda: units(("infantry", [FREE]), ("infantry", [FREE])),
        "covers an anomaly": lambda: units(("infantry", [min(GRID.anomalies)])),
        "leaves the grid": lambda: units(("infantry", [(GRID.width, 0)])),
        "infantry leaves the grid": lambda: units(("infantry", [(-1, 0)])),
        "printed shape": lambda: units(("cruiser", [FREE])),
        "neither a deployment line nor": lambda: units(("infantry", [(FREE[0], GRID.height - 1)])),
        "than were paid for or granted": lambda: units(("infantry", [FREE]), granted=False),
        "drawn than were paid": lambda: player(owed=(ts.OwedUnit(ts.Unit.INFANTRY, False, TABLE),)),
        "not those that units cover": lambda: sheet("warfare", occupied_mask=1),
        "not paid for in order": lambda: sheet("warfare", paid_mask=COSTS["infantry"][1]),
        "while it is locked": lambda: sheet("warfare", paid_mask=COSTS["war-sun"][0]),
    },
    "deployment-line": {
        "moved 0 times in 1 wars": lambda: sheet("warfare", AFTER_WAR, wars=()),
        "section 1 has changed": drawn_behind_the_line,
        "moved 5 times": lambda: sheet("warfare", wars=AFTER_WAR.players[0].warfare.wars * 5),
    },
    "chart-from-left": {
        "has no box 99": lambda: sheet("industry", chart=ts.Chart(red=99)),
        "has no box -1": lambda: sheet("industry", chart=ts.Chart(councilors=-1)),
    },
    "nothing-negative": {
        "material is -": lambda: player(pool=ADA.pool.plus(ts.Resource.MATERIAL, -99)),
        "votes is -": lambda: player(assets=ADA.assets.plus(ts.Asset.VOTE, -99)),
        "relics is -1": lambda: player(relics_due=-1),
        "strength is -1": lambda: player(bonus_strength=-1),
        "the ballot has -1 votes": lambda: player(BALLOT, ballot=ts.Ballot(0, ts.Outcome.PASS, -1)),
    },
    "one-place": {
        f"{ADA.faction.id} is in 2 places": lambda: player(seat=1, faction=ADA.faction),
        f"{TINY.relics[0].id} is in 2 places": lambda: player(relics=TINY.relics[:1] * 2),
        f"{CARD.event.id} is in 2 places": lambda: board(revealed=(CARD.event.id,) * 2),
        f"{MAP.id} is in 2 places": lambda: player(seat=1, navigation=ADA.navigation),
        "is in 3 places": lambda: evolve(DRAFT, hands=DRAFT.hands[:1] * 3),
        "met an objective twice": lambda: player(objectives=(CARD.objectives[0].id,) * 2),
    },
    "printed-vp": {
        "lacks the": lambda: evolve(unscored := player(OVER, awards=()), opened=unscored.players),
    },
    "wars-mirror": {
        "disagree about a war": lambda: war(opposing_strength=99),
        "the AI's neighbours": lambda: war(reached("over", players=1), opposing_strength=99),
        "not its nodes plus one bonus": lambda: war(strength=99),
    },
    "always-waiting": {
        "card step cannot wait for nobody": lambda: evolve(CARD, to_act=()),
        "over step cannot wait for [0]": lambda: evolve(OVER, to_act=(0,)),
        "[0, 7], which are not seats": lambda: evolve(CARD, to_act=(0, 7)),
        "has no option": lambda: player(owed=(ts.OwedMark(ts.Mark.CLAIM_SYSTEM, TABLE),)),
        "a player who owes none": lambda: board(step=ts.Step.CHOICES),
        "still due": lambda: player(OVER, relics_due=1),
        "a seeded game waits for the table": lambda: evolve(WAITING, seed=1),
        "nothing to draw": lambda: board(WAITING, draws=()),
        "an empty deck": lambda: player(WAITING, relics=TINY.relics, relics_due=1),
    },
    "upgrades-paid": {
        "is paid for but locked": lambda: upgrades(crossed=(2**TECHNOLOGY.cost - 1, 0)),
        "has more than its": lambda: upgrades(crossed=(1 << 99, 0)),
        "does not print": lambda: upgrades(technologies=frozenset({"gravity-drive"})),
        "more icons crossed than it prints": lambda: sheet("expansion", paid_mask=1 << 99),
        "has no value 99": lambda: sheet("expansion", population=99),
        "unlocked in a way": lambda: sheet("warfare", unlocked=frozenset({ts.Unit.PDS})),
        "off one of its tracks": lambda: board(SOLO, ai=evolve(SOLO.ai, progress=(999, 0, 0))),
    },
    "order-of-play": {
        "seat 3 as Speaker": lambda: board(speaker=3),
        "not in their seats": lambda: evolve(CARD, players=CARD.players[::-1]),
        "the AI sits": lambda: board(SOLO, ai=None),
        "an order that the deck allows": lambda: board(revealed=(OVER.event.id,)),
        "not the last that was revealed": lambda: board(event=OVER.event),
        "cannot follow the card step": lambda: board(phase=Phase.DICE),
        "there are dice": lambda: board(dice=SOLO.dice),
        "faces that they do not have": lambda: board(SOLO, dice=evolve(SOLO.dice, material=9)),
        "number is negative": lambda: board(step_number=-1),
        "the roll under way": lambda: board(faces=(ts.Resource.MATERIAL,)),
        "other draws": lambda: board(WAITING, draws=WAITING.board.draws[:-1]),
        "one objective for each sheet": lambda: board(objectives=CARD.objectives[1:]),
        "a hand of 3": lambda: evolve(DRAFT, hands=()),
        "once they have picked": lambda: player(faction=None),
        "one decided council": lambda: board(OVER, councils=()),
        "an agenda of this stage": lambda: board(BALLOT, agenda=None),
        "one ballot from each seat": lambda: board(ballots=OVER.councils[0].ballots),
        "has no line 99": lambda: board(mecatol_line=99),
        "see something else": lambda: player(WAITING, bonus_strength=1),
        "the name or the sheets": lambda: player(name="Someone else"),
        "a sheet is active": lambda: player(active_sheet=None),
        "a pool outside": lambda: player(BALLOT, pool=ADA.pool),
        "a ballot from the vote": lambda: player(ballot=ts.Ballot(0, None, 0)),
    },
}


@pytest.mark.parametrize(("name", "words"), [(name, words) for name in BROKEN for words in BROKEN[name]])
def test_a_broken_state_is_rejected_by_name(name, words):
    state = BROKEN[name][words]()
    with pytest.raises(ts.BrokenInvariant) as caught:
        ts.check_invariants(state)
    assert caught.value.invariant == name
    assert str(caught.value).startswith(f"{name}: ")
    assert words in str(caught.value)


def test_no_invariant_lacks_a_broken_state():
    assert {name for name, states in BROKEN.items() if states} == ts.INVARIANTS.keys() - ACROSS_STATES


def test_the_states_are_sound_until_they_are_broken():
    for state in (CARD, DRAFT, BALLOT, OVER, AFTER_WAR, WAITING, SOLO):
        ts.check_invariants(state)
    for state in (cells(destroyed=[NEAR]), routes((MAP.home, NEXT_DOOR)), units(("infantry", [FREE]))):
        ts.check_invariants(state)


def test_a_player_is_checked_as_the_others_see_them_too():
    broken = cells(destroyed=[FAR])
    with pytest.raises(ts.BrokenInvariant, match="connected-cells"):
        ts.check_invariants(evolve(CARD, opened=broken.players))
