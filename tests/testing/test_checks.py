"""`check_transition` fails when it should: each test gives it an engine with one fault."""

import subprocess
import sys

import pytest
from attrs import evolve

import twinscribe as ts
from tests.helpers import Table
from twinscribe import testing

REAL = ts.transition


def first(state, kind, seat=0):
    return next(action for action in ts.legal_actions(state, seat) if isinstance(action, kind))


def with_ada(state, **changes):
    return evolve(state, players=(evolve(state.players[0], **changes), *state.players[1:]))


@pytest.fixture
def table():
    table = Table.on("navigation")
    return table.do(first(table.state, ts.Explore))


@pytest.fixture
def engine(monkeypatch):
    """Replace the reducer with one that changes each result: `fault(state before, state after, facts)`."""

    def install(fault):
        def transition(state, action):
            result = REAL(state, action)
            return ts.Transition(*fault(state, result.state, result.facts))

        monkeypatch.setattr(ts, "transition", transition)
        monkeypatch.setattr(ts, "reduce", lambda state, action: transition(state, action).state)

    return install


def erases_a_route(before, after, facts):
    return with_ada(after, navigation=before.opened[0].navigation), facts


def shows_a_mark(before, after, facts):
    return evolve(after, opened=after.players), facts


def rewards_the_first_to_finish(before, after, facts):
    if len(after.to_act) == 2 and after.players[0].pool:
        return with_ada(after, bonus_strength=1), facts
    return after, facts


def spends_before_it_gains(before, after, facts):
    source = ts.Source(ts.SourceKind.TABLE, "table", "the table")
    loan = ts.AssetSpent(0, "Ada", ts.Asset.PLANET, 9), ts.AssetClaimed(0, "Ada", ts.Asset.PLANET, 9, source)
    return after, (*loan, *facts)


def breaks_a_state(before, after, facts):
    return evolve(after, to_act=()), facts


@pytest.mark.parametrize(
    ("fault", "name"),
    [
        (erases_a_route, "marks-stay"),
        (shows_a_mark, "no-leaks"),
        (rewards_the_first_to_finish, "any-interleaving"),
        (spends_before_it_gains, "nothing-negative"),
        (breaks_a_state, "always-waiting"),
    ],
)
def test_an_invariant_that_an_action_breaks_is_named(table, engine, fault, name):
    action = ts.Done(0) if fault is rewards_the_first_to_finish else first(table.state, ts.Explore)
    testing.check_transition(table.state, action)
    engine(fault)
    with pytest.raises(ts.BrokenInvariant) as caught:
        testing.check_transition(table.state, action)
    assert caught.value.invariant == name


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (
            lambda before, after, facts: (with_ada(after, pool=before.players[0].pool), facts),
            "facts add up to",
        ),
        (lambda before, after, facts: (with_ada(after, bonus_strength=1), facts), "has 1 of strength"),
        (lambda before, after, facts: (after, ()), "No fact tells"),
        (lambda before, after, facts: (after, (ts.RoundEnded(1),)), "leave out route"),
        (
            lambda before, after, facts: (after, (*facts, ts.CellClaimed(0, "Ada", "A1", None))),
            "make up claimed",
        ),
    ],
)
def test_a_change_that_the_facts_do_not_tell_is_caught(table, engine, fault, words):
    engine(fault)
    with pytest.raises(AssertionError, match=words):
        testing.check_transition(table.state, first(table.state, ts.Explore))


def test_a_full_line_must_claim_its_asset(engine):
    table = Table.on("expansion")
    planet = table.ada.expansion.layout.planets[0]
    *others, last = (f"develop {planet.id} {cell} free" for cell in planet.lines[0].cells)
    table.free("unlock-planet", f"unlock-planet {planet.id}").grant(ts.FreeMark("develop", len(others) + 1))
    engine(
        lambda before, after, facts: (after, tuple(f for f in facts if not isinstance(f, ts.AssetClaimed)))
    )
    with pytest.raises(ts.BrokenInvariant, match="unlocked-planets"):
        testing.check_transition(table.do(*others).state, ts.parse_action(last, 0))


@pytest.mark.parametrize(
    ("name", "stand_in", "action", "words"),
    [
        ("legal_actions", lambda state, seat: (), ts.Done(0), "accepted but not listed"),
        ("legal_actions", lambda state, seat: (ts.Decline(0),), ts.Decline(0), "listed but refused"),
        ("check", lambda state, action: None, ts.Decline(0), "disagree"),
        ("reduce", lambda state, action: state, ts.Done(0), "disagree"),
        ("reduce", lambda state, action: state, ts.Decline(0), "Only some of"),
        ("RULES", {}, ts.Decline(0), "cites no rule"),
    ],
)
def test_functions_that_disagree_are_caught(table, monkeypatch, name, stand_in, action, words):
    monkeypatch.setattr(ts, name, stand_in)
    with pytest.raises(AssertionError, match=words):
        testing.check_transition(table.state, action)


def test_a_change_to_the_earlier_state_is_caught(table, monkeypatch):
    monkeypatch.setattr(ts, "check", lambda state, action: object.__setattr__(state, "to_act", (0, 1)))
    with pytest.raises(AssertionError, match="changed the state that it was tried on"):
        testing.check_transition(table.state, ts.Done(0))


def test_a_refused_action_gives_the_same_state(table):
    assert testing.check_transition(table.state, ts.Decline(0)) is table.state


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 9}, "1 to 8 players"),
        ({"chance": "dice"}, "no chance option"),
        ({"step": "lunch"}, "no step"),
        ({"step": "table", "chance": "seeded"}, "never waits for the table"),
    ],
)
def test_a_wrong_argument_to_a_strategy_is_named_at_once(options, words):
    with pytest.raises(ts.TwinscribeError, match=words):
        testing.states(**options)


def test_without_hypothesis_the_error_names_the_extra():
    program = "import sys; sys.modules['hypothesis'] = None; import twinscribe.testing"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert "needs Hypothesis: install twinscribe's `testing` extra" in result.stderr
