"""The AI. Its normal tracks are:

material   str  .  2str     .      .           .  warfare
influence  .    v  .        v+str  .           .  expansion
research   .    .  mecatol  .      navigation  .  industry
"""

import pytest

import twinscribe as ts
from tests.helpers import Table, variant


def _rounds(table, *rolls):
    for focus in rolls:
        table.strategy("navigation").roll("MMI", focus)
    return table


def test_ai_seat():
    solo, pair = (Table.before("blue-1", players).state for players in (1, 2))
    assert (solo.ai.seat, solo.neighbours(0)) == (1, (1, 1))
    assert (pair.ai.seat, pair.neighbours(0), pair.neighbours(1)) == (2, (1, 2), (2, 0))
    table = Table(pair).reveal("blue-1").refuses("sheet industry", "setup.seats", seat=2)
    assert table.state.to_act == (0, 1)
    assert [standing.seat for standing in ts.standings(table.end_game().state)] == [0, 1]


def test_ai_seat_gets_nothing_from_agendas_wars_or_mecatol():
    table = Table.before("council-2", 1)
    ai = table.state.ai
    assert (ai.mecatol_line, ai.votes) == (0, 1 + 1)
    assert table.council("loyalty").vote().black("IM").state.ai == ai
    ai = table.reveal("supplies-3").end_round().state.ai
    assert table.reveal("war-3").state.ai == ai


def test_ai_tracks():
    table = Table.on("industry", 1).close().black("RRR")
    assert table.state.ai.progress == (0, 0, 0)
    table.do(ts.RollDie("material", 1), ts.RollDie("influence", 2), ts.RollDie("research", 1))
    ai = table.state.ai
    assert (table.state.step, ai.progress, ai.strength, ai.votes) == ("dice", (1, 2, 1), 1, 1)
    ai = _rounds(table, (2, 2, 1)).state.ai
    assert (ai.progress, ai.reached("influence"), ai.strength, ai.votes) == ((3, 4, 2), 4, 4, 2)
    assert _rounds(table, *[(2, 2, 2)] * 3).state.ai.progress == (7, 7, 7)


@pytest.mark.parametrize(("difficulty", "gains"), [("easy", (0, 0)), ("normal", (1, 0)), ("hard", (4, 4))])
def test_ai_tracks_differ_by_difficulty(difficulty, gains):
    ai = Table.on("industry", 2, difficulty=difficulty).roll().state.ai
    assert (ai.strength, ai.votes) == gains


def test_ai_goal_of_an_objective():
    table = _rounds(Table.with_objective("senator", 2), (1, 1, 2), (1, 1, 2), (1, 1, 1))
    assert (table.state.ai.goals, table.state.ai.objectives) == (("mecatol", "navigation"), ())
    table.gain("vote", 3).end_round()
    assert table.state.ai.objectives == ("senator",)
    table.gain("vote", 3, seat=1).strategy("industry").end_round()
    assert (table.vp(0), table.vp(1)) == ({"navigation": 6}, {"navigation": 3})
    assert table.state.ai.objectives == ("senator",)


def test_ai_goal_makes_a_lone_player_late():
    table = _rounds(Table.with_objective("senator", 1), (1, 1, 2), (1, 1, 2), (1, 1, 1)).end_round()
    assert table.gain("vote", 3).strategy("industry").end_round().vp() == {"navigation": 3}


def test_ai_goal_of_mecatol_rex():
    claim = ("explore mecatol-rex material", "claim-system mecatol-rex influence")
    table = _rounds(Table.before("blue-1", 2), (1, 1, 2), (1, 1, 1))
    assert table.state.mecatol[0].seats == ()
    _rounds(table.do(*claim), (1, 1, 1)).do(*claim, seat=1).end_round()
    assert [line.seats for line in table.state.mecatol] == [(0, 2), (1,), ()]


def test_ai_goal_takes_a_line_of_its_own():
    claim = ("explore mecatol-rex material", "claim-system mecatol-rex influence")
    table = _rounds(Table.before("blue-1", 2), (1, 1, 2)).do(*claim)
    _rounds(table, (1, 1, 1), (1, 1, 1)).do(*claim, seat=1)
    assert [line.seats for line in table.state.mecatol] == [(0,), (2,), (1,)]


def test_ai_goal_after_earlier_ones_is_still_reached():
    tracks = "material = 'mecatol navigation warfare'\ninfluence = '.'\nresearch = '.'"
    table = Table.before("blue-1", 2, pack=variant(f"[ai.normal]\ntarget = 9\n{tracks}"))
    state = _rounds(table, (2, 1, 1), (1, 1, 1)).end_round().state
    assert state.ai.objectives == (state.objectives[0].id, state.objectives[3].id)


def test_ai_war():
    table = Table.before("war-2", 2).gain("strength", 5).gain("strength", 3, seat=1).reveal("war-2")
    assert table.state.ai.strength == 1 + 2 + 1
    assert table.ada.warfare.wars == (ts.War(ts.WarSide(0, 5, 3), ts.WarSide(0, 5, 4)),)
    assert table.bo.warfare.wars == (ts.War(ts.WarSide(0, 3, 4), ts.WarSide(0, 3, 5)),)


@pytest.mark.parametrize(
    ("faces", "side", "votes", "outcome"),
    [
        ("MM", "pass", 2, "pass"),
        ("IM", "reject", 2, "pass"),
        ("RR", "reject", 4, "reject"),
        ("IIM", "reject", 3, "pass"),
        ("IIR", "reject", 3, "reject"),
    ],
)
def test_ai_council(faces, side, votes, outcome):
    table = Table.before("council-2", 1).gain("vote", 2).council().vote("pass 3").black(faces)
    (council,) = table.state.councils
    assert (council.ballots[1], council.outcome) == (ts.Ballot(1, side, votes), outcome)
    assert table.state.ai.votes == 2


def test_ai_council_with_no_votes():
    table = Table.before("council-2", 1, difficulty="easy").council().vote("reject 1").black("MM")
    assert table.state.councils[0].ballots[1] == ts.Ballot(1, None, 0)


@pytest.mark.parametrize(("difficulty", "target"), [("easy", 5), ("normal", 20), ("hard", 40)])
def test_ai_solo(difficulty, target):
    table = Table.before("blue-1", 1, difficulty=difficulty).grant(ts.Score("industry", target - 1))
    assert table.state.solo_target == target
    assert (table.standing().rank, table.standing().is_winner) == (1, False)
    assert table.grant(ts.Score("industry")).standing().is_winner


def test_ai_solo_target_does_not_bind_two_players():
    assert Table.before("blue-1", 2).state.solo_target is None
    assert Table.before("blue-1", 2).grant(ts.Score("industry")).standing().is_winner
