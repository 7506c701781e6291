"""What OpenSpiel asks of a game: its greatest length, and a number for each draw and roll."""

import pytest
from hypothesis import given, settings

import twinscribe as ts
from tests.bots.simulation.players import SMALL
from tests.helpers import TINY, playthrough, variant
from tests.packs.strategies import UNSHRUNK, overlays
from tests.packs.writing import extended

pytest.importorskip("pettingzoo", reason="needs the extra `rl`")

from tests.rl.test_card_words import BUSY, CALLING, EXPANSION
from twinscribe.rl import Encoding


def longest_found(pack, players):
    """The length of a game in which every seat uses abilities first, and never passes if it can move."""
    state, length = ts.new_game(players, pack=pack, chance="manual"), 0
    while not state.is_over:
        if state.to_act:
            actions = ts.legal_actions(state, state.to_act[0])
            action = next((each for each in actions if isinstance(each, ts.UseAbility)), actions[0])
        else:
            action = ts.chance_outcomes(state)[0][0]
        state, length = ts.reduce(state, action), length + 1
    return length


def with_house_rule(*abilities):
    return variant(f"[house-rule.long]\nabilities = [{', '.join(abilities)}]")


@pytest.mark.slow
@pytest.mark.parametrize("pack", [ts.standard_pack(), SMALL, BUSY, EXPANSION], ids=repr)
def test_no_game_is_longer_than_the_longest(pack):
    assert longest_found(pack, 2) <= Encoding(2, pack).longest_game < 100_000


@pytest.mark.parametrize(
    "abilities",
    [
        ['{ on = "card-step", effects = { pick = ["vote", "planet"], count = 400 } }'],
        ['{ on = "use", limit = "round", times = 200, effects = { score = "industry" } }'],
        [
            '{ on = "setup", effects = { gain = "vote", count = 999 } }',
            '{ on = "gain", asset = "vote", effects = { gain = "vote", count = 2 } }',
            '{ on = "use", cost = "1 vote", effects = { score = "industry" } }',
        ],
        [
            '{ on = "setup", effects = { gain = "trade-good", count = 999 } }',
            '{ on = "spend-trade-good", effects = { choose = [{ gain = "vote" }, { gain = "planet" }] } }',
        ],
    ],
    ids=["picks", "uses", "chain", "purchases"],
)
def test_cards_that_make_a_game_long_are_counted(abilities):
    pack = with_house_rule(*abilities)
    assert 1500 < longest_found(pack, 1) <= Encoding(1, pack).longest_game


@pytest.mark.slow
@settings(UNSHRUNK, max_examples=10)
@given(overlays())
def test_a_generated_pack_keeps_to_its_longest_game(tmp_path_factory, text):
    pack = extended(tmp_path_factory.mktemp("pack"), text)
    if (longest := Encoding(1, pack).longest_game) is not None:
        assert longest_found(pack, 1) <= longest


def test_a_pack_that_calls_functions_has_no_longest_game():
    assert Encoding(2, CALLING).longest_game is None


@pytest.mark.parametrize(("pack", "players"), [(TINY, 1), (TINY, 8), (EXPANSION, 2)], ids=repr)
def test_every_draw_and_roll_has_an_index_of_its_own(pack, players):
    encoding = Encoding(players, pack)
    for state, _, _ in playthrough(ts.new_game(players, pack=pack, chance="manual"), 0):
        for action, _ in ts.chance_outcomes(state):
            assert encoding.table_action(state, encoding.table_index(action)) == action


def test_what_is_no_draw_of_the_pack_is_refused():
    encoding, state = Encoding(1, TINY), ts.new_game(1, pack=TINY, chance="manual")
    for action in (ts.Grant(0, ts.Gain("vote")), ts.DrawAgenda("no-such-card")):
        with pytest.raises(ts.BadValue, match="has no index"):
            encoding.table_index(action)
    with pytest.raises(ts.BadValue, match="There is no table action"):
        encoding.table_action(state, encoding.table_action_count)
