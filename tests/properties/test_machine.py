"""Legal and illegal play from anywhere in a game, with every promise checked after each action."""

import pickle
from itertools import islice
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import twinscribe as ts
from tests.packs.strategies import UNSHRUNK, random_packs
from tests.properties.packs import on_any_pack
from twinscribe import testing
from twinscribe.testing.steering import play

SEEDS = st.integers(0, 2**32)


def reading(state):
    """What would differ if a state were changed in place, its derived tables included."""
    return hash(state), [ts.legal_actions(state, seat) for seat in state.to_act], ts.standings(state)


class Game(RuleBasedStateMachine):
    def __init__(self, starts):
        super().__init__()
        self.starts = starts
        self.history = []

    @property
    def state(self):
        return self.history[-1][0]

    def attempt(self, action):
        after = testing.check_transition(self.state, action)
        accepted = after is not self.state
        if accepted:
            self.history.append((after, reading(after)))
        return accepted

    @initialize(data=st.data())
    def sit_down(self, data):
        state = data.draw(self.starts)
        ts.check_invariants(state)
        self.history.append((state, reading(state)))

    @precondition(lambda self: not self.state.is_over)
    @rule(data=st.data())
    def legal(self, data):
        assert self.attempt(data.draw(testing.actions(self.state)))

    @rule(data=st.data())
    def illegal(self, data):
        assert not self.attempt(data.draw(testing.illegal_actions(self.state)))

    @rule(data=st.data())
    def grant(self, data):
        self.attempt(data.draw(testing.grants(self.state)))

    @precondition(lambda self: not self.state.is_over)
    @rule(seed=SEEDS, count=st.integers(1, 12))
    def play_on(self, seed, count):
        for action, _ in islice(play(self.state, Random(seed)), count):
            assert self.attempt(action)

    @precondition(lambda self: len(self.state.to_act) > 1)
    @rule(seed=SEEDS)
    def finish_the_step_in_two_orders(self, seed):
        random, state, queues = Random(seed), self.state, {seat: [] for seat in self.state.to_act}
        for action, closed in play(state, random):
            queues[action.seat].append(action)
            if closed.step_number > state.step_number:
                break
        turns = [seat for seat, queue in queues.items() for _ in queue]
        random.shuffle(turns)
        for seat in turns:
            state = ts.reduce(state, queues[seat].pop(0))
        assert state == closed
        assert hash(state) == hash(closed)

    @rule(data=st.data())
    def go_back(self, data):
        """Search plays on from old states, which share their parts with the later ones."""
        self.history.append(data.draw(st.sampled_from(self.history[-4:])))

    @invariant()
    def someone_can_act_until_the_end(self):
        state, odds = self.state, [odds for _, odds in ts.chance_outcomes(self.state)]
        assert [state.is_over, bool(state.to_act), bool(odds)].count(True) == 1
        assert not odds or sum(odds) == 1
        for player in state.players:
            legal = ts.legal_actions(state, player.seat)
            assert bool(legal) == (player.seat in state.to_act)
            assert len(set(legal)) == len(legal)
            if legal:
                assert ts.default_action(state, player.seat) in legal
                assert ts.parse_action(legal[0].code, player.seat) == legal[0]

    def teardown(self):
        for state, as_it_was in self.history:
            assert reading(state) == as_it_was
        if self.history:
            state, as_it_was = self.history[-1]
            assert reading(pickle.loads(pickle.dumps(state))) == as_it_was
            assert reading(ts.from_json(ts.to_json(state), ts.GameState, pack=state.pack)) == as_it_was
            seen = ts.view(state, 0)
            assert ts.from_json(ts.to_json(seen), ts.View, pack=state.pack) == seen


@pytest.mark.parametrize("chance", ["seeded", "manual"])
def test_every_promise_holds_after_each_action(chance):
    starts = st.integers(1, 8).flatmap(lambda players: on_any_pack(testing.states, players, chance=chance))
    run_state_machine_as_test(lambda: Game(starts), settings=settings(stateful_step_count=30))


@pytest.mark.slow
@pytest.mark.parametrize("players", range(1, 9))
def test_every_promise_holds_with_each_number_of_players(players):
    starts = on_any_pack(testing.states, players)
    share = settings(max_examples=max(10, settings.default.max_examples // 5), stateful_step_count=30)
    run_state_machine_as_test(lambda: Game(starts), settings=share)


@pytest.mark.slow
def test_every_promise_holds_on_random_packs():
    starts = random_packs().flatmap(lambda pack: testing.states(pack=pack))
    run_state_machine_as_test(lambda: Game(starts), settings=settings(UNSHRUNK, stateful_step_count=30))
