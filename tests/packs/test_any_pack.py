"""Nothing in the engine, the bots, the pictures or the saves assumes the standard pack."""

import random
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twinscribe as ts
from tests.packs.strategies import UNSHRUNK, random_packs
from tests.packs.writing import SMALL, extended
from twinscribe import display, svg
from twinscribe.bots import GreedyBot


def play_to_the_end(pack, players, seed):
    """A random game in which nobody passes while there is a mark to make. Seat 1 is a `GreedyBot`."""
    chooser = random.Random(seed)
    state = ts.new_game(players, pack=pack, seed=seed)
    while not state.is_over:
        seat = chooser.choice(state.to_act)
        actions = ts.legal_actions(state, seat)
        action = chooser.choice([a for a in actions if not isinstance(a, ts.Done)] or actions)
        if seat == 1:
            action = GreedyBot(seed).choose(ts.view(state, seat))
        assert ts.parse_action(action.code, seat) == action
        state = ts.reduce(state, action)
        ts.check_invariants(state)
    return state


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_small_pack_plays(players):
    state = play_to_the_end(ts.load_pack(SMALL), players, seed=players)
    assert (state.round, state.event.id, len(state.players[0].warfare.wars)) == (9, "showdown", 2)
    assert max(standing.total for standing in ts.standings(state)) > 0


@pytest.mark.slow
@UNSHRUNK
@given(random_packs(), st.integers(1, 3), st.integers(0, 1000))
def test_a_generated_pack_plays(pack, players, seed):
    state = play_to_the_end(pack, players, seed)
    assert state.event.final
    assert ts.from_json(ts.to_json(state), ts.GameState, pack=pack) == state
    seen = ts.view(state, 0)
    for picture in (svg.table(seen), *(svg.sheet(seen, 0, kind) for kind in ts.SheetKind)):
        assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert display.view(seen)["players"][0]["total"] == ts.standing(state, 0).total
    assert list(display.pack(pack)["cards"]) == [card.id for card in pack.cards]


def test_a_card_by_hand_is_drawn_only_at_a_real_table(tmp_path):
    text = "remove = ['agenda.*']\nagenda.plain.stage = 2\nagenda.odd = { stage = 2, by-hand = 'Sing.' }"
    pack = extended(tmp_path, text)
    assert {play_to_the_end(pack, 1, seed).councils[0].agenda.id for seed in range(6)} == {"plain"}
    state = ts.reduce(ts.position(1, before="town-moot", pack=pack), ts.RevealEvent("town-moot"))
    assert ts.DrawAgenda("odd") in dict(ts.chance_outcomes(state))


@pytest.mark.parametrize(
    "effect",
    [
        "{ ability = { on = 'war', effects.gain = 'vote' } }",
        "{ choose = [{ for-each = { held = 'vote' }, effects.gain = 'planet' }, []] }",
        "{ pay = 'tg', then = { if.at-least = { showing = 2 }, then.gain = 'planet' } }",
    ],
)
def test_effects_that_a_player_keeps_are_saved(tmp_path, effect):
    text = f"house-rule.x.abilities = {{ on = 'setup', effects = [{{ gain = 'tg' }}, {effect}] }}"
    pack = extended(tmp_path, text)
    state = ts.new_game(1, pack=pack, seed=0, factions=["peddlers"])
    assert state.players[0].lasting or state.players[0].owed
    assert ts.from_json(ts.to_json(state), ts.GameState, pack=pack) == state
