"""The expansion pack and the cards that extend it use the words that a pack can, and they play."""

from random import Random

import pytest

import twinscribe as ts
from tests.packs.words import every_word, words_in
from tests.packs.writing import ROOT
from twinscribe import testing
from twinscribe.testing.steering import play

PACK = ts.load_pack(ROOT / "examples" / "expansion_pack")
OWN_SIDES = ["toll-roads", "free-ports", "scrapyard", "privateers-march"]


def test_it_uses_every_word():
    needs_a_program = {ts.Call, (ts.Call, "text")}
    # These counts work like the others. Every switch is set, but takes only one of its values.
    measures = ("icons-developed", "infantry", "cruisers", "dreadnoughts", "trade-goods")
    other_rulings = {*words_in(ts.standard_pack().switches), ("council_tie", "pass")}
    unused = set(every_word()) - set(words_in(ts.load_pack(ROOT / "examples" / "more_cards.toml")))
    assert unused == needs_a_program | other_rulings | {(ts.Measure, name) for name in measures}


def test_its_own_sides_play():
    state = ts.new_game(1, pack=PACK, seed=0, layouts=[OWN_SIDES])
    for action, _ in play(state, Random(0)):
        state = testing.check_transition(state, action)
    assert state.is_over
    assert ts.from_json(ts.to_json(state), ts.GameState, pack=PACK) == state


@pytest.mark.slow
def test_the_cards_that_extend_it_play():
    pack = ts.load_pack(ROOT / "examples" / "more_cards.toml")
    state = ts.new_game(2, pack=pack, seed=0)
    for action, _ in play(state, Random(0)):
        state = testing.check_transition(state, action)
    assert state.is_over
    assert ts.from_json(ts.to_json(state), ts.GameState, pack=pack) == state
