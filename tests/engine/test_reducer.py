"""The reducer and its companions, as a caller meets them."""

import random

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough

STATE = Table.on("industry").state


def test_a_random_game_in_five_lines():
    choose = random.Random(1).choice
    state = ts.new_game(["Ada", "Bo", "Cy"], seed=7)
    while not state.is_over:
        seat = state.to_act[0]
        state = ts.reduce(state, choose(ts.legal_actions(state, seat)))
    best = ts.standings(state)[0]
    assert (state.round, best.rank, best.total) == (23, 1, sum(best.subtotals.values()))


def test_a_war_handed_to_the_reducer():
    war = next(e for e in ts.standard_pack().events if isinstance(e, ts.WarEvent) and e.stage == 2)
    state = ts.position(3, before=war)
    state = ts.reduce(state, ts.Grant(0, ts.Gain("strength", 5)))
    state = ts.reduce(state, ts.RevealEvent(war))
    assert state.players[0].warfare.wars[0].left.outcome == "won"


@pytest.mark.parametrize("event", TINY.events, ids=lambda event: event.id)
def test_position_reaches_any_event_without_a_mark(event):
    state = ts.position(1, before=event, pack=TINY, seed=len(event.id), factions=["plain-1"])
    assert ts.reduce(state, ts.RevealEvent(event)).event is event
    assert (state.players[0].navigation.routes, state.players[0].warfare.units) == ((), ())


def test_position_varies_only_with_its_seed():
    first, same, other, again = (
        ts.position(3, before="war-2", pack=TINY, seed=s) for s in (None, None, 1, 1)
    )
    assert first == same != other == again


def test_default_action_does_least():
    table = Table.before("blue-1").reveal("blue-1")
    assert ts.default_action(table.state, 1) == ts.ChooseSheet(1, "navigation")
    assert ts.default_action(table.close().state, 1) == ts.Done(1)
    assert ts.default_action(table.grant(ts.FreeUnit("pds")).state, 0) == ts.Decline(0)
    table.do("decline").grant(ts.Pick(["vote", "planet"]))
    assert ts.default_action(table.state, 0) == ts.ChooseAsset(0, "vote")
    assert ts.default_action(table.council().state, 2) == ts.Vote(2, None, 0)
    with pytest.raises(ts.IllegalAction, match="not waiting for Ada"):
        ts.default_action(table.do("abstain").state, 0)


def test_reduce_transition_and_check_agree():
    for state, action, after in playthrough(ts.new_game(2, pack=TINY, chance="manual"), "agree"):
        assert (ts.reduce(state, action), ts.check(state, action)) == (after.state, None)
        assert after.facts


def test_a_refusal_reads_as_its_message():
    refusal = ts.check(STATE, ts.ClaimCell(0, "c4", "influence"))
    assert (refusal.rule, str(refusal)) == ("industry.claim", "C4 touches no destroyed cell (industry.claim)")


def _new(players=3, **setup):
    return ts.new_game(players, **{"pack": TINY} | setup)


ADA = STATE.players[0]
MISTAKES = [
    (lambda: _new(2.0), TypeError, "whole number for the players, not 2.0"),
    (lambda: _new(True), TypeError, "whole number for the players, not True"),
    (lambda: _new("Ada"), TypeError, "a list of names"),
    (lambda: _new({"Ada", "Bo"}), TypeError, "a list of names"),
    (lambda: _new(["Ada", 2]), TypeError, "a player's name, not 2"),
    (lambda: _new([" "]), ts.SetupError, "not all blank"),
    (lambda: _new(["A" * 101]), ts.SetupError, "1 to 100 characters"),
    (lambda: _new(["Ada\nBo"]), ts.SetupError, "line breaks"),
    (lambda: _new(seed="7"), TypeError, "whole number for the seed, not '7'"),
    (lambda: _new(speaker="Ada"), TypeError, "for the Speaker's seat"),
    (lambda: ts.RULES["industry.clam"], ts.UnknownName, "did you mean 'industry.claim'"),
    (lambda: ts.INVARIANTS["no-leak"], ts.UnknownName, "did you mean 'no-leaks'"),
    (lambda: ts.Ability("uze", ts.Gain("vote")), ts.UnknownName, "did you mean 'use'"),
    (lambda: ts.Icon("planit"), ts.UnknownName, "did you mean 'planet'"),
    (lambda: ts.When(ts.Spending(), "vote"), TypeError, "an effect.*not 'vote'"),
    (lambda: ts.Pick(3), TypeError, "several assets to pick from, not 3"),
    (lambda: ts.Vote(0, True, 1), TypeError, "the outcome as a string, not True"),
    (lambda: ts.RollDie("material", "2"), TypeError, "whole number for a focus die's face"),
    (lambda: ts.sheet_of(STATE, "done"), TypeError, "an action, not 'done'"),
    (lambda: _new(seed=2**1024), ts.SetupError, "at most 1024 bits"),
    (lambda: _new(pack="tiny"), TypeError, "load_pack"),
    (lambda: _new(sheets="uniq"), ts.SetupError, "did you mean 'unique'"),
    (lambda: _new(chance=None), ts.SetupError, "use one of seeded, manual"),
    (lambda: _new(difficulty="brutal"), ts.SetupError, "use one of easy, normal, hard"),
    (lambda: _new(factions=["plain-1"]), ts.SetupError, "one faction for each of the 3 seats"),
    (lambda: _new(1, factions=["on-wars"]), ts.SetupError, "did you mean 'on-war'"),
    (lambda: _new(2, factions={"plain-1", "plain-2"}), TypeError, "a list with one faction for each seat"),
    (lambda: _new(factions=3), TypeError, "a list with one faction for each seat"),
    (lambda: _new(1, layouts=[TINY.layout("sky")]), ts.SetupError, "Seat 0 needs four layouts"),
    (lambda: _new(1, layouts=[["skies"]]), ts.SetupError, "no layout 'skies'"),
    (lambda: ts.position(3, before="war-9", pack=TINY), ts.SetupError, "no event 'war-9'"),
    (lambda: ts.position(3, before="war-2", chance="seeded"), ts.SetupError, "always has manual chance"),
    (lambda: ts.position(3, before="war-2", sed=1), TypeError, "did you mean 'seed'"),
    (lambda: ts.legal_actions(STATE, -1), ts.UnknownName, "no seat -1: the seats are 0 to 2"),
    (lambda: ts.legal_actions(STATE, 3), ts.UnknownName, "no seat 3"),
    (lambda: ts.legal_actions(STATE, True), TypeError, "whole number"),
    (lambda: ts.legal_actions(STATE, "Ada"), TypeError, "whole number"),
    (lambda: ts.default_action(STATE, -1), ts.UnknownName, "no seat -1"),
    (lambda: ts.view(STATE, -1), ts.UnknownName, "no seat -1"),
    (lambda: STATE.neighbours(3), ts.UnknownName, "no seat 3"),
    (lambda: ts.legal_actions(ts.view(STATE, 0), 0), TypeError, "not View: sample_state"),
    (lambda: ts.reduce(ts.Done(0), STATE), TypeError, "Expected a GameState, not Done"),
    (lambda: ts.reduce(STATE, "done"), TypeError, "parse_action"),
    (lambda: ts.check(STATE, ts.Done), TypeError, "Expected an action"),
    (lambda: ts.chance_outcomes(None), TypeError, "Expected a GameState"),
    (lambda: ts.standings(ADA), TypeError, "a GameState or a View"),
    (lambda: ts.measure(STATE, "votes"), TypeError, "Expected a Player"),
    (lambda: ts.measure(ADA, "vote"), ts.UnknownName, "did you mean 'votes'"),
    (lambda: ADA.pool["gold"], ts.UnknownName, "no resource 'gold'"),
    (lambda: ADA.assets["strength"], ts.UnknownName, "no kept asset 'strength'"),
    (lambda: ADA.sheet("war"), ts.UnknownName, "no sheet kind 'war'"),
    (lambda: ADA.strength("middle"), ts.UnknownName, "left, right"),
    (lambda: ADA.industry.chart["pink"], ts.UnknownName, "no chart row"),
    (lambda: ADA.industry.researched("charts"), ts.UnknownName, "no technology 'charts'"),
    (lambda: ADA.industry.layout.neighbours("Z9"), ts.UnknownName, "no cell 'Z9'"),
    (lambda: ADA.expansion.paid("shed"), ts.UnknownName, "no dock 'shed'"),
    (lambda: ADA.warfare.is_locked("warsun"), ts.UnknownName, "did you mean 'war-sun'"),
]


@pytest.mark.parametrize(("call", "error", "words"), MISTAKES)
def test_a_wrong_argument_gets_a_clear_error(call, error, words):
    with pytest.raises(error, match=words):
        call()
