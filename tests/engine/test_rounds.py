"""The order of play in every round."""

from itertools import permutations

import twinscribe as ts
from tests.helpers import TINY, Table, held


def test_round_reveal():
    table = Table.before("blue-2")
    assert (table.state.round, table.state.event, table.state.events_left) == (0, None, 17)
    table.reveal("blue-2")
    assert (table.state.round, table.state.events_left, table.state.to_act) == (1, 16, (0, 1, 2))
    assert table.end_round().state.event is TINY.card("blue-2")


def test_round_turn():
    table = Table.before("blue-1").refuses("done", "round.turn", "Ada must wait for the table to reveal")
    table.reveal("blue-1").refuses("done", "round.turn", "Ada is to choose a sheet")
    table.do("sheet industry").refuses("sheet warfare", "round.turn", "is not waiting for Ada")
    assert table.legal() == set()
    table.close().refuses("abstain", "round.turn", "not an action of the card step")
    table.refuses("faction plain-1", "round.turn")
    table.council().refuses("done", "round.turn", "cast a ballot")
    table.refuses("sheet industry", "round.turn").refuses("destroy C2 material", "round.turn")


def test_round_steps():
    table = Table(ts.new_game(3, pack=TINY, seed=1, factions=["plain-1", "plain-2", "plain-3"]))
    steps = [(table.state.step, table.state.step_number)]
    steps += [(table.close().state.step, table.state.step_number) for _ in range(3)]
    assert steps == [("sheet", 0), ("card", 1), ("dice", 2), ("sheet", 3)]


def test_round_steps_wait_for_done_which_is_final():
    table = Table.before("blue-2").strategy("industry", "blue-2")
    table.do("claim C2 influence", "claim B1 influence")
    assert (table.state.to_act, table.legal()) == ((0, 1, 2), {"done"})
    table.do("done", seat=1).refuses("claim C2 influence", "round.turn", seat=1)
    assert (table.state.step, table.state.to_act) == ("card", (0, 2))


def test_round_steps_of_war_and_production_wait_only_for_choices():
    for event in ("war-2", "production-2"):
        table = Table.before(event)
        closed = table.state.step_number
        assert (table.reveal(event).state.next_draw.kind, table.state.step_number) == ("event", closed)
    table = Table.before("production-2", faction="on-production").reveal("production-2")
    assert (table.state.step, table.state.to_act) == ("choices", (0,))
    table.refuses("decline", "round.turn", "The choices step is not waiting for Bo", seat=1)


def test_round_independent():
    moves = ("explore mecatol-rex material", "claim-system mecatol-rex influence", "done")
    ends = set()
    for order in permutations(range(3)):
        table = Table.on("navigation")
        for seat in order:
            table.do(*moves, seat=seat)
        ends.add(table.state)
    assert len(ends) == 1
    assert [table.vp(seat) for seat in range(3)] == [{"navigation": 8}] * 3


def test_round_independent_draws_go_from_the_speaker_leftwards():
    table = Table.on("navigation", speaker=1)
    for seat in (2, 0, 1, 2):
        table.gain("relic", seat=seat)
    table.close()
    table.do(*map(ts.DrawRelic, (1, 2, 2, 0), ("amber", "bell", "drum", "compass")))
    assert [len(player.relics) for player in table.state.players] == [1, 1, 2]
    table.reveal("production-2")
    assert [fact.seat for fact in table.told(ts.AssetClaimed)[-3:]] == [1, 2, 0]


def test_round_visibility():
    table = Table.on("industry")
    opened = table.ada
    table.do("claim C3 influence", "done")
    for seat in (1, None):
        seen = ts.view(table.state, seat)
        assert (seen.players[0], seen.to_act) == (opened, (1, 2))
    assert ts.view(table.state, 0).players[0].industry.claimed == {"C3"}
    seen = ts.view(table.close().state, 1).players[0]
    assert (seen.industry.claimed, seen.trade_goods) == ({"C3"}, 1)


def test_round_choices_come_first_and_oldest_first():
    table = Table.on("industry").grant(ts.FreeMark("explore"), ts.Pick(["planet", "vote"]))
    assert [str(choice) for choice in table.ada.owed] == [
        "explore a system for free",
        "take 1 planet or 1 vote",
    ]
    for code in ("done", "destroy C2 material", "destroy C2 free", "take vote", "explore gate material"):
        table.refuses(code, "round.choices", "to settle first: explore a system")
    table.do("explore gate free")
    assert table.legal() == {"take planet", "take vote"}
    table.refuses("take strength", "round.choices", "may only take 1 planet or 1 vote")
    table.do("take vote").refuses("take vote", "round.choices", "no asset to choose")
    assert held(table.ada.assets) == {"vote": 1}


def test_round_choices_name_the_unit():
    table = Table.on("warfare").grant(ts.FreeUnit("pds"), ts.FreeUnit("infantry"))
    table.refuses("draw infantry A1", "round.choices", "draw a PDS")


def test_round_choices_may_be_declined_one_at_a_time():
    table = Table.on("industry").refuses("decline", "round.choices", "owes no choice")
    table.grant(ts.FreeMark("explore", 2)).do("decline", "explore gate free")
    assert (table.ada.owed, table.ada.navigation.explored) == ((), {"home", "gate"})


def test_round_choices_lapse_with_no_legal_option():
    table = Table.on("industry").grant(ts.FreeMark("claim-system", 2))
    assert table.ada.owed == ()
    table.grant(ts.FreeMark("explore"), ts.FreeMark("claim-system", 2))
    table.do("explore gate free", "claim-system gate free")
    assert (table.ada.owed, len(table.told(ts.ChoiceLapsed))) == ((), 3)


def test_round_choices_get_a_step_after_an_event():
    table = Table.before("council-3").council("muster").vote("pass 1")
    assert (table.state.step, table.state.to_act) == ("choices", (0, 1, 2))
    assert table.do("decline").state.to_act == (0, 1, 2)
    assert table.do("decline").state.to_act == (1, 2)
    assert table.close().state.next_draw.kind == "event"


def test_round_choices_that_all_lapse_get_no_step():
    table = Table.before("throne", faction="on-lose-side").place("infantry", "D7", seat=1)
    closed = table.state.step_number
    table.reveal("throne")  # Ada loses a side, and the grid has no room left for her dreadnought.
    assert (table.state.is_over, table.state.step_number) == (True, closed)
    assert len(table.told(ts.ChoiceLapsed)) == 1


def test_round_chance():
    table = Table.on("industry")
    table.refuses(ts.RollDie("black", "material"), "round.chance", "wait until the card step closes")
    table.close()
    for action in (ts.RollDie("material", 1), ts.RevealEvent("black-1")):
        table.refuses(action, "round.chance", "The table is to roll a black die")
    table.refuses(ts.RollDie("black", 1), "round.chance", "shows material, influence or research, not 1")
    table.black("MMM").refuses(ts.RollDie("research", 1), "round.chance", "roll the material die")
    for face in (3, "material"):
        table.refuses(ts.RollDie("material", face), "round.chance", f"die shows 1 or 2, not {face}")


def test_round_chance_says_what_was_offered():
    table = Table.on("industry").close()
    for action, words in (
        (ts.RollDie("material", 2), "2 on the material die"),
        (ts.RevealEvent("war-2"), "the event 'war-2'"),
        (ts.DrawAgenda("alms"), "the agenda 'alms'"),
        (ts.DrawObjective("docker"), "the objective 'docker'"),
        (ts.DrawRelic(1, "bell"), "the relic 'bell' to seat 1"),
        (ts.DealFaction(2, "plain-8"), "the faction 'plain-8' to seat 2"),
        (ts.DealLayout(0, "sky-1"), "the layout 'sky-1' to seat 0"),
    ):
        table.refuses(action, "round.chance", f"cannot give {words} (")


def test_round_chance_is_not_the_callers_in_a_seeded_game():
    table = Table(ts.new_game(3, pack=TINY, seed=1))
    table.refuses(ts.RevealEvent("blue-1"), "round.chance", "rolls by itself")


def test_round_end_settles_relics_and_choices_before_objectives():
    table = Table.with_objective("claimant").strategy("navigation").roll("MMI")
    table.do("explore mine material", "explore tomb material", "claim-system tomb influence")
    table.free("explore", "explore mecatol-rex free", "explore ruin free")
    table.close().do(ts.DrawRelic(0, "compass"), "claim-system ruin free")
    assert table.ada.objectives == ()
    table.do(ts.DrawRelic(0, "amber"))
    assert (table.ada.objectives, table.state.round) == (("claimant",), 1)
    assert table.vp() == {"navigation": 1 + 3 + 6}


def test_round_end_leaves_no_sheet_active():
    assert [player.active_sheet for player in Table.on("industry").end_round().state.players] == [None] * 3


def test_round_over():
    table = Table.before("throne").gain("strength").reveal("throne")
    assert not table.state.is_over  # The left side's reward is a relic.
    table.do(ts.DrawRelic(0, "ewer"))
    assert (table.state.is_over, table.state.step, table.state.to_act) == (True, "over", ())
    assert (table.legal(), table.outcomes) == (set(), [])
    for action in (ts.Done(0), ts.RevealEvent("throne"), ts.Grant(0, ts.Gain("vote"))):
        table.refuses(action, "round.over", "The game is over")
