import pickle

import pytest

import twinscribe as ts
from tests.helpers import NAMES, TINY
from tests.saves.samples import games, mid_step, played

SEATS = (0, 1, 2, None)


def play(record, *moves):
    """Moves are `(seat, code)`, or table actions."""
    for move in moves:
        record = record.play(ts.parse_action(move[1], move[0]) if isinstance(move, tuple) else move)
    return record


def until(record, step):
    while record.state.step != step:
        state = record.state
        action = (
            ts.default_action(state, state.to_act[0]) if state.to_act else ts.chance_outcomes(state)[0][0]
        )
        record = record.play(action)
    return record


def at_card_step(**setup):
    factions = ["plain-1", "plain-2", "plain-3"]
    record = until(ts.Record.start(NAMES[:3], pack=TINY, seed=1, factions=factions, **setup), "sheet")
    return play(record, *((seat, "sheet industry") for seat in range(3)))


def mark(record, seat):
    action = ts.legal_actions(record.state, seat)[0]
    assert not isinstance(action, ts.Done)
    return record.play(action)


def test_a_record_starts_as_new_game_does():
    setup = {"seed": 5, "pack": TINY, "speaker": 1, "sheets": "shared"}
    record = ts.Record.start(["Ada", "Bo"], **setup)
    assert record.states() == (ts.new_game(["Ada", "Bo"], **setup),)
    assert (record.actions, record.seed, record.replays_from) == ((), 5, 0)
    assert isinstance(record.facts(None)[0], ts.GameStarted)
    with pytest.raises(ts.SetupError):
        ts.Record.start(9)


def test_a_record_without_a_seed_keeps_the_one_that_it_drew():
    record = ts.Record.start(3, pack=TINY)
    assert record.state == ts.new_game(3, pack=TINY, seed=record.seed)


def test_states_and_transitions_follow_the_actions():
    record = played(2, "manual")
    states = record.states()
    assert record.transitions()[1:] == tuple(map(ts.transition, states[:-1], record.actions))
    assert states[-1] is record.state


def test_an_illegal_action_is_refused():
    with pytest.raises(ts.IllegalAction, match=r"strategy\.choose-sheet"):
        at_card_step().play(ts.ChooseSheet(0, "industry"))


def test_a_branch_plays_on_alone():
    record = played(1)
    branch = record.branch(10)
    assert (branch.actions, branch.state) == (record.actions[:10], record.states()[10])
    assert branch.play(record.actions[10]) == record.branch(11) != branch
    assert record.branch(len(record.actions)) == record
    for count in (-1, len(record.actions) + 1):
        with pytest.raises(ts.BadValue, match="branches after 0 to"):
            record.branch(count)


def test_a_record_is_a_value():
    record = played(4, key=2)
    copy = pickle.loads(pickle.dumps(record))
    assert (copy, hash(copy), copy.facts(1)) == (record, hash(record), record.facts(1))
    assert len(repr(record)) < 80
    assert record._repr_svg_() == record.state._repr_svg_()
    with pytest.raises(AttributeError):
        record.actions = ()


def test_round_undo_keeps_the_later_actions_of_others():
    start = at_card_step()
    undone = mark(mark(mark(start, 0), 1), 2).undo(0)
    assert undone == mark(mark(start, 1), 2)
    assert undone.facts(0) == start.facts(0)
    assert [undone.can_undo(seat) for seat in range(3)] == [False, True, True]


def test_round_undo_takes_back_done_and_then_the_marks():
    start = at_card_step()
    record = play(mark(start, 0), (0, "done"))
    assert record.undo(0) == mark(start, 0)
    assert record.undo(0).undo(0) == start


def test_round_undo_takes_back_a_pick_and_a_ballot():
    for step in ("draft", "sheet", "ballot"):
        start = until(ts.Record.start(3, pack=TINY, seed=1), step)
        assert start.play(ts.default_action(start.state, 1)).undo(1) == start


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_round_undo_stops_at_a_closed_step_and_a_roll(chance):
    closed = play(at_card_step(chance=chance), (0, "done"), (1, "done"), (2, "done"))
    for record in (closed, until(closed, "dice")):
        assert not any(map(record.can_undo, range(3)))
        with pytest.raises(ts.UndoError, match=r"Cy has no action .* \(round\.undo\)"):
            record.undo(2)


def test_round_undo_stops_at_a_grant_to_that_seat_alone():
    start, grant = at_card_step(chance="manual"), ts.Grant(0, ts.Gain("vote"))
    record = mark(mark(start, 0), 1).play(grant)
    assert not record.can_undo(0)
    assert record.undo(1) == mark(start, 0).play(grant)


@pytest.mark.parametrize("game", range(4))
def test_round_undo_changes_only_that_seat_anywhere_in_a_game(game):
    record, undos = games()[game], 0
    for count in range(0, len(record.actions), 3):
        branch = record.branch(count)
        for seat in filter(branch.can_undo, range(len(record.state.players))):
            undone, undos = branch.undo(seat), undos + 1
            ts.check_invariants(undone.state)
            assert undone.state.step_number == branch.state.step_number
            for other in set(range(len(record.state.players))) - {seat}:
                assert undone.state.players[other] == branch.state.players[other]
                assert undone.can_undo(other) == branch.can_undo(other)
    assert undos > 20


def test_an_unknown_seat_or_place_is_an_error():
    record = at_card_step()
    for ask in (record.can_undo, record.undo, record.facts):
        for seat in (-1, 3):
            with pytest.raises(ts.UnknownName, match="no seat"):
                ask(seat)
    with pytest.raises(ts.BadValue, match="cannot be -1"):
        record.facts(0, since=-1)


def test_a_seat_is_told_its_own_facts_and_who_has_finished_at_once():
    start = at_card_step(chance="manual")
    record = play(mark(start, 0), ts.Grant(0, ts.Gain("vote")), (0, "done"))
    whole = tuple(fact for step in record.transitions()[-3:] for fact in step.facts)
    assert record.facts(0, len(start.facts(0))) == whole
    for seat in (1, None):
        assert record.facts(seat) == (*start.facts(seat), ts.PlayerFinished(0, "Ada", "card"))


def test_the_others_facts_come_at_the_close_from_the_speaker_leftwards():
    start, told = at_card_step(speaker=2), set()
    for order in ((0, 1, 2), (2, 1, 0), (1, 2, 0)):
        record = start
        for seat in order:
            record = mark(record, seat)
        told.add(play(record, (0, "done"), (1, "done"), (2, "done")).facts(None, len(start.facts(None))))
    (facts,) = told
    held = facts[3 : facts.index(ts.StepClosed("card"))]
    assert [fact.seat for fact in held] == sorted((fact.seat for fact in held), key=[2, 0, 1].index)
    assert {fact.seat for fact in held} == {0, 1, 2}


@pytest.mark.parametrize("seat", SEATS)
def test_in_the_end_a_seat_knows_everything_but_the_other_hands(seat):
    record = played(3, "manual", 1)
    whole = [fact for step in record.transitions() for fact in step.facts]
    known = [fact for fact in whole if not isinstance(fact, ts.FactionDealt) or fact.seat == seat]
    assert len(whole) - len(known) == (9 if seat is None else 6)
    assert sorted(record.facts(seat), key=repr) == sorted(known, key=repr)


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("game", [2, 3])
def test_facts_only_grow_at_their_end(game, seat):
    record, told = games()[game], ()
    for count in range(len(record.actions) + 1):
        told += record.branch(count).facts(seat, since=len(told))
        if count % 50 == 0:
            assert told == record.branch(count).facts(seat)
    assert told == record.facts(seat)


def test_since_may_be_any_place():
    record = mid_step(played(3, "manual", 1), round=1)
    told = record.facts(1)
    for since in range(len(told) + 3):
        assert record.facts(1, since) == told[since:]
