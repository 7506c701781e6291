"""The Council event. Alms gives everyone a trade good if it passes, and costs a VP if not."""

import pytest

import twinscribe as ts
from tests.helpers import Table


def _council(agenda="alms"):
    """The ballot step, with 4, 3 and 1 votes held."""
    return Table.before("council-2").gain("vote", 3).gain("vote", 2, seat=1).council(agenda)


def _each(table, name):
    return [getattr(player, name) for player in table.state.players]


def test_council_income():
    table = Table.before("council-2").gain("councilor", 2).gain("councilor", seat=1).gain("vote", seat=2)
    table.council("loyalty")
    assert _each(table, "votes") == [1 + 2 + 3, 1 + 2, 1 + 1]
    assert (table.state.agenda.id, table.state.step) == ("loyalty", "ballot")


def test_council_ballot():
    table = _council()
    assert table.legal(seat=2) == {"abstain", "vote pass 1", "vote reject 1"}
    assert table.legal("vote") == {f"{side} {n}" for side in ("pass", "reject") for n in (1, 2, 3, 4)}
    table.refuses("vote pass 5", "council.ballot", "Ada holds 4 votes and cannot cast 5")
    table.refuses("vote pass -1", "council.ballot").refuses(ts.Vote(0, None, 2), "council.ballot")
    table.do("vote reject 4").refuses("vote pass 1", "round.turn")


def test_council_ballot_is_secret_until_all_are_cast():
    tables = [_council().do(code) for code in ("vote pass 4", "vote reject 1", "abstain")]
    assert len({ts.view(table.state, 1) for table in tables}) == 1
    table = tables[0].do("vote reject 2", seat=1).do("abstain", seat=2)
    assert ts.view(table.state, 1).councils[0].ballots == (
        ts.Ballot(0, ts.Outcome.PASS, 4),
        ts.Ballot(1, ts.Outcome.REJECT, 2),
        ts.Ballot(2, None, 0),
    )


def test_council_abstain():
    table = _council("loyalty").grant(ts.Lose("vote"), seat=2)
    assert table.legal(seat=2) == {"abstain"}
    table.do("vote pass 1").do(ts.Vote(1, "pass", 0))
    assert table.state.to_act == (2,)
    table.do("abstain", seat=2)
    assert [table.vp(seat) for seat in range(3)] == [{"expansion": 2}, {"expansion": -1}, {"expansion": -1}]


def test_council_outcome():
    table = _council().vote("pass 3", "reject 1", "reject 1")
    assert [(each.agenda.id, each.outcome) for each in table.state.councils] == [("alms", "pass")]
    assert (_each(table, "trade_goods"), table.vp()) == ([1, 1, 1], {})
    table = _council().vote("pass 2", "reject 2", "reject 1")
    assert table.state.councils[0].outcome == "reject"
    assert [table.vp(seat) for seat in range(3)] == [{"industry": -1}] * 3
    table.council("muster").vote("pass 1")
    assert [each.outcome for each in table.state.councils] == ["reject", "pass"]


@pytest.mark.parametrize(("outcome", "goods"), [("pass", [1, 2, 2]), ("reject", [3, 4, 4])])
def test_council_at_once(outcome, goods):
    """Ada's loss must not make Bo the richest, nor Bo's gain make Ada one of the poorest."""
    table = _council("levelling").gain("trade-good", 3).gain("trade-good", 2, seat=1)
    table.gain("trade-good", 2, seat=2).vote(f"{outcome} 1")
    assert _each(table, "trade_goods") == goods


@pytest.mark.parametrize("ballots", [(), ("pass 2", "reject 1", "reject 1")])
@pytest.mark.parametrize(("face", "outcome"), [("M", "pass"), ("I", "reject"), ("R", "reject")])
def test_council_tie(ballots, face, outcome):
    table = _council().vote(*ballots)
    assert (table.state.councils, table.state.next_draw.die) == ((), "black")
    assert table.black(face).state.councils[0].outcome == outcome
    assert (table.state.next_draw.kind, table.state.dice) == ("event", None)


def test_council_spend():
    assert _each(_council().vote("pass 3", "reject 1"), "votes") == [1, 2, 1]


def test_council_spend_stops_at_what_the_table_left():
    table = _council().do("vote pass 4").grant(ts.Lose("vote", 3)).close()
    assert (table.ada.votes, table.state.councils[0].ballots[0].votes) == (0, 4)
