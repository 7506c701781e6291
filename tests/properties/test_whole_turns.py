"""A whole turn, played or previewed, gives away no secret and nothing that comes after its step."""

from attrs import evolve
from hypothesis import assume, given
from hypothesis import strategies as st

import twinscribe as ts
from twinscribe import testing
from twinscribe.game.record import _resumed_at

SEEDS = st.integers(0, 2**32)


@st.composite
def turns(draw):
    """A state, a seat, and a turn that may hold an illegal action or run on into the steps that follow."""
    state = draw(testing.states(chance="seeded", players=draw(st.integers(1, 3))))
    assume(state.to_act)
    seat, random = draw(st.sampled_from(state.to_act)), draw(st.randoms(use_true_random=False))
    for other in state.to_act:
        while other != seat and other in state.to_act and random.random() < 0.95:
            state = ts.reduce(state, random.choice(ts.legal_actions(state, other)[-2:]))
    actions, later = [], state
    for _ in range(draw(st.integers(1, 6))):
        legal = ts.legal_actions(later, seat)
        if not legal or random.random() < 0.1:
            actions.append(
                random.choice([ts.Done(seat), ts.Decline(seat), ts.DestroyCell(seat, "C4", "material")])
            )
            break
        actions.append(legal[-1] if random.random() < 0.4 else random.choice(legal))
        later = ts.reduce(later, actions[-1])
    return state, seat, actions


def record_at(state):
    return _resumed_at(ts.Record.start(len(state.players))._setup, (), state)


def refusal(attempt, *arguments):
    try:
        attempt(*arguments)
    except ts.IllegalAction as error:
        return error.rule, error.message
    return None


@given(turns(), SEEDS)
def test_the_refusal_of_a_turn_is_the_same_whatever_the_secrets_and_the_coming_dice(turn, seed):
    state, seat, actions = turn
    twin = ts.sample_state(ts.view(state, seat), seed)  # Another seed, other hands and other hidden moves.
    assert refusal(record_at(state).play, *actions) == refusal(record_at(twin).play, *actions)


@given(turns())
def test_a_turn_is_played_exactly_if_its_preview_is_legal(turn):
    state, seat, actions = turn
    played, seen = (
        refusal(record_at(state).play, *actions),
        refusal(ts.preview, ts.view(state, seat), *actions),
    )
    assert played == seen or (played[0], seen[0]) == ("round.steps", "round.turn")


@given(turns())
def test_a_previewed_view_is_the_real_one_and_never_goes_past_its_step(turn):
    state, seat, actions = turn
    first = view = ts.view(state, seat)
    for count, action in enumerate(actions, 1):
        assert ts.check(view, action) == ts.check(state, action)
        if ts.check(view, action):
            break
        view, state = ts.preview(view, action).view, ts.reduce(state, action)
        assert view == ts.preview(first, *actions[:count]).view
        if state.step_number != first.step_number:
            assert evolve(view, players=first.players) == evolve(first, to_act=(), legal_actions=())
            assert all(view.players[each.seat] == each for each in first.players if each.seat != seat)
            assert ts.from_json(ts.to_json(view), ts.View) == view
            assert ts.sample_state(view, 0).step_number > first.step_number
            break
        assert view == ts.view(state, seat)
