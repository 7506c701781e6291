"""Each measure counts what its text says, and each condition holds when its text says."""

from functools import cache
from typing import get_args

import pytest

import twinscribe as ts
from tests.helpers import Table

# What Ada has after `_busy`, in the words of an at-least condition.
COUNTS = {
    "systems-explored": "7 explored systems beyond home",
    "systems-claimed": "4 claimed systems",
    "wormholes-explored": "2 explored wormhole systems",
    "mecatol-claimed": "1 claim on Mecatol Rex",
    "relics": "2 relics",
    "planets-unlocked": "3 unlocked planets",
    "planets-completed": "1 fully developed planet",
    "icons-developed": "5 crossed planet icons",
    "lines-completed": "2 completed planet lines",
    "docks-built": "1 space dock",
    "population": "3 population",
    "cells-destroyed": "2 destroyed cells beyond the start",
    "cells-claimed": "3 claimed cells",
    "sections-claimed": "1 claimed isolated section",
    "commodities": "7 commodities",
    "columns-completed": "2 full columns of commodities",
    "councilors": "1 councilor",
    "units": "8 drawn units",
    "unit-kinds": "5 kinds of drawn unit",
    "infantry": "3 drawn infantry",
    "pds": "2 drawn PDS",
    "cruisers": "1 drawn cruiser",
    "dreadnoughts": "1 drawn dreadnought",
    "war-suns": "1 drawn war sun",
    "nodes-covered": "20 covered nodes",
    "asset-nodes-covered": "1 covered asset node",
    "sides-won": "2 war sides won",
    "sides-lost": "1 war side lost",
    "strength": "4 bonus strength",
    "technologies": "2 technologies",
    "focus-dice": "3 unlocked focus dice",
    "trade-goods": "6 trade goods",
    "votes": "9 votes",
    "sides-tied": "1 war side tied",
    "wars-won": "0 wars won on both sides",
    "wars-lost": "0 wars lost on both sides",
}
UNITS = {
    "infantry": ("A1", "B1", "C1"),
    "pds": ("D1 E1", "B2 C2"),
    "cruiser": ("A3 B3 B4",),
    "dreadnought": ("C4 D4 E4 E5",),
    "war-sun": ("D6 E6 F6 D7 E7 F7",),
}


@cache
def _busy():
    table = Table.on("industry").gain("biotic-specialty").gain("material-focus", 2).gain("research-focus")
    table.do("destroy C2 material", "destroy B1 material", "claim C1 influence", "section vault")
    table.do("research smelters", "research ledgers", "focus material", "focus research")
    systems = ("gate", "vega", "mecatol-rex", "ruin", "port", "tomb", "mine")
    table.free("explore", *(f"explore {system} free" for system in systems))
    table.free("claim-system", *(f"claim-system {s} free" for s in ("gate", "mecatol-rex", "ruin", "tomb")))
    table.free("unlock-planet", *(f"unlock-planet {planet}" for planet in ("alder", "brine", "cinder")))
    icons = ("brine A1", "alder A2", "alder B2", "cinder A1", "cinder A2")
    table.free("develop", *(f"develop {icon} free" for icon in icons))
    table.free("pay-dock", "dock beacon free", "dock anvil free")
    table.gain("red-commodity", 3).gain("green-commodity", 2).gain("blue-commodity", 2).gain("population", 2)
    for unit, places in UNITS.items():
        for nodes in places:
            table.place(unit, nodes)
    table.strategy("warfare").do("focus material", "research drills")
    # Ada's first war is 5 and 2 against 3 and 3, and her second 4 and 2 against 3 and 2.
    table.gain("strength", 3, seat=1).place("cruiser", "A1 B1 B2", seat=2).reveal("war-2").end_round()
    table.place("pds", "A3 B3", seat=2).reveal("war-3").end_round()
    table.grant(ts.Lose("vote", 99), ts.Lose("trade-good", 99))
    return table.gain("strength", 4).gain("vote", 9).gain("trade-good", 6).state


def _holds(state, condition, seat=0):
    grant = ts.Grant(seat, ts.When(condition, ts.Score("industry")))
    return ts.reduce(state, grant).players[seat].awards != state.players[seat].awards


@pytest.mark.parametrize("measure", ts.Measure)
def test_a_measure_counts_what_it_says(measure):
    count = int(COUNTS[measure].split()[0])
    assert ts.measure(_busy().players[0], measure) == count
    wording = f"at most {COUNTS[measure]}" if count else COUNTS[measure].replace("0", "no")
    assert str(ts.AtMost(measure, count)) == f"you have {wording}"
    assert ts.measure(Table.before("blue-1").ada, measure.value) == 0


@pytest.mark.parametrize("unit", UNITS)
def test_a_unit_counts_for_its_own_kind_alone(unit):
    nodes = {"cruiser": "A1 B1 B2", "dreadnought": "A1 B1 C1 C2", "war-sun": "B1 C1 D1 B2 C2 D2"}
    ada = Table.before("blue-1").place(unit, nodes.get(unit, UNITS[unit][0])).ada
    kinds = ("infantry", "pds", "cruisers", "dreadnoughts", "war-suns")
    assert [ts.measure(ada, kind) for kind in kinds] == [each == unit for each in UNITS]
    assert ts.measure(ada, "unit-kinds") == 1


YES, NO = ts.AtLeast("votes"), ts.AtLeast("relics")
# In the dice step on Industry, after a roll of influence, influence and material. Ada alone holds 3 votes.
CONDITIONS = [
    (ts.AtLeast("votes", 3), "you have at least 3 votes", True),
    (ts.AtLeast("votes", 4), "you have at least 4 votes", False),
    (ts.AtMost("votes", 3), "you have at most 3 votes", True),
    (ts.AtMost("votes", 2), "you have at most 2 votes", False),
    (ts.AtMost("relics"), "you have no relics", True),
    (ts.Most("votes"), "you have the most votes (at least 1, ties count)", True),
    (ts.Most("relics"), "you have the most relics (at least 1, ties count)", False),
    (ts.Fewest("votes"), "you have the fewest votes (ties count)", False),
    (ts.Fewest("relics"), "you have the fewest relics (ties count)", True),
    (ts.Voted(None), "you abstained", False),
    (ts.Voted("pass"), "you voted to pass", False),
    (ts.Active("industry"), "Industry is active", True),
    (ts.Active("warfare"), "Warfare is active", False),
    (ts.Spending(), "it is the card or dice step", True),
    (ts.Rolled("influence", 2), "at least 2 black dice show influence", True),
    (ts.Rolled("influence"), "a black die shows influence", True),
    (ts.Rolled("material", 2), "at least 2 black dice show material", False),
    (ts.Rolled("research"), "a black die shows research", False),
    (ts.AllOf([YES, ts.Spending()]), "you have at least 1 vote and it is the card or dice step", True),
    (ts.AllOf([YES, NO]), "you have at least 1 vote and 1 relic", False),
    (ts.AnyOf([NO, YES]), "you have at least 1 relic or 1 vote", True),
    (ts.Not(NO), "you have no relics", True),
    (ts.Not(ts.Active("industry")), "Industry is not active", False),
    (ts.More("votes", "left"), "you have more votes than the player on your left", True),
    (ts.Fewer("votes"), "you have fewer votes than each of your neighbours", False),
    (ts.WonVote(), "you voted for the winning outcome at the latest Council", False),
    (ts.AnyOf([NO]), "you have at least 1 relic", False),
]


@pytest.mark.parametrize(("condition", "text", "expected"), CONDITIONS)
def test_a_condition_holds_when_it_says(condition, text, expected):
    state = Table.on("industry").gain("vote", 3).roll("IIM", (2, 2, 2)).state
    assert (str(condition), _holds(state, condition)) == (text, expected)


def test_every_condition_is_covered():
    assert {type(condition) for condition, _, _ in CONDITIONS} == set(get_args(ts.Condition))


def test_the_conditions_of_a_strategy_round_end_with_it():
    table = Table.on("industry").roll().do("done")
    assert [_holds(table.state, ts.Spending(), seat) for seat in (0, 1)] == [False, True]
    state = table.council().state
    assert not any(
        _holds(state, each) for each in (ts.Spending(), ts.Active("industry"), ts.Rolled("material"))
    )


def test_voted_is_about_the_players_own_ballot_of_this_round():
    table = Table.before("council-2").gain("vote").council().vote("pass 2", "reject 1")
    ballots = [ts.Voted("pass"), ts.Voted("reject"), ts.Voted(None)]
    for seat in range(3):
        assert [each for each in ballots if _holds(table.state, each, seat)] == [ballots[seat]]
    assert not _holds(table.strategy("industry").state, ballots[0])
