"""What holds for all four bots."""

import os
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import TINY, Table, chosen, playthrough, variant
from tests.packs.strategies import UNSHRUNK, overlays
from tests.packs.writing import ROOT, SMALL, extended
from twinscribe.bots import Bot, ExpertBot, GreedyBot, RandomBot, SearchBot

BOTS = [RandomBot(3), GreedyBot(3), SearchBot(3, budget=40), ExpertBot(3, budget=50)]
every_bot = pytest.mark.parametrize("bot", BOTS, ids=lambda bot: type(bot).__name__)


def play(state, bot):
    """The last state of a game in which the bot has every seat, and its actions."""
    actions = []
    while not state.is_over:
        if state.to_act:
            view = ts.view(state, chosen(state.to_act, len(actions)))
            actions.append(bot.choose(view))
            assert actions[-1] in view.legal_actions
        else:
            actions.append(chosen(ts.chance_outcomes(state), len(actions))[0])
        state = ts.reduce(state, actions[-1])
    return state, actions


@pytest.mark.slow
@every_bot
@pytest.mark.parametrize("chance", ["seeded", "manual"])
@pytest.mark.parametrize(("pack", "players"), [(ts.load_pack(SMALL), 1), (ts.load_pack(SMALL), 3), (TINY, 2)])
def test_it_plays_any_pack_to_the_end(bot, pack, players, chance):
    seed = 1 if chance == "seeded" else None
    state, _ = play(ts.new_game(players, seed=seed, pack=pack, chance=chance), bot)
    assert state.event.final
    ts.check_invariants(state)


@pytest.mark.slow
@every_bot
def test_it_takes_over_a_game_at_any_point(bot):
    steps = set()
    for state, _, _ in playthrough(ts.new_game(8, seed=2, pack=TINY), "taken over"):
        view = ts.view(state, state.to_act[-1])
        if chosen(range(4), state.step_number, len(view.legal_actions)) == 0 or view.step not in steps:
            assert bot.choose(view) in view.legal_actions
            steps.add(view.step)
    assert steps == {"draft", "sheet", "card", "dice", "ballot", "choices"}


@pytest.mark.slow
@settings(UNSHRUNK, max_examples=12)
@given(overlays(), st.integers(1, 3), st.integers(0, 1000), st.sampled_from(BOTS[1:]))
def test_it_plays_a_generated_pack(tmp_path_factory, text, players, seed, bot):
    pack = extended(tmp_path_factory.mktemp("pack"), text)
    assert play(ts.new_game(players, seed=seed, pack=pack), bot)[0].event.final


@every_bot
@pytest.mark.parametrize("mark", ts.Mark)
def test_it_settles_every_kind_of_granted_mark(bot, mark):
    table = Table.on("warfare").free("explore", "explore port free")
    table.free("unlock-planet", "unlock-planet alder")
    view = ts.view(table.grant(ts.FreeMark(mark)).state, 0)
    assert table.ada.owed
    assert bot.choose(view) in view.legal_actions


@every_bot
def test_a_copy_picks_up_where_it_left_off(bot):
    assert isinstance(bot, Bot)
    start = ts.new_game(1, seed=5, pack=ts.load_pack(SMALL))
    _, actions = play(start, bot)
    state = start
    for action in actions:
        saved = ts.from_json(ts.to_json(ts.view(state, 0)), ts.View, pack=start.pack)
        assert pickle.loads(pickle.dumps(bot)).choose(saved) == action
        state = ts.reduce(state, action)


@pytest.mark.slow
def test_play_does_not_depend_on_the_process():
    script = f"""
import twinscribe as ts
from twinscribe.bots import *
bots, state = {BOTS}, ts.new_game(3, seed=4)
while not state.is_over:
    print(action := bots[state.to_act[0]].choose(ts.view(state, state.to_act[0])))
    state = ts.reduce(state, action)
"""
    games = [
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    ]
    assert games[0] == games[1]
    assert games[0].count(b"done") >= 3 * 2


@pytest.mark.parametrize("bot", BOTS[1:], ids=lambda bot: type(bot).__name__)
def test_packs_with_the_same_ids_are_not_confused(bot):
    for prize, maps in (("west", "west:9vp - home - east:vp"), ("east", "west:vp - home - east:9vp")):
        pack = variant(f"navigation.sky = {{ shared = true, map = '{maps} - o - o - o - o - o - o - rex' }}")
        table = Table.before("blue-1", pack=pack).strategy("warfare", "blue-1")
        table.free("explore", "explore west free", "explore east free").grant(ts.FreeMark("claim-system"))
        assert bot.choose(ts.view(table.state, 0)).spot == prize


@every_bot
def test_a_view_with_nothing_to_choose_is_a_clear_error(bot):
    table = Table.on("industry").do("done")
    with pytest.raises(ts.BadValue, match="Seat 0 has no action to choose: the game is not waiting for it"):
        bot.choose(ts.view(table.state, 0))
    with pytest.raises(ts.BadValue, match="spectator"):
        bot.choose(ts.view(table.state, None))
    with pytest.raises(TypeError, match=r"not GameState: view\(state, seat\) makes one"):
        bot.choose(table.state)
    with pytest.raises(ts.BadValue, match="the game is over"):
        bot.choose(ts.view(table.end_game().state, 0))


@pytest.mark.parametrize("kind", [RandomBot, GreedyBot, SearchBot, ExpertBot])
def test_a_seed_is_any_whole_number(kind):
    view = ts.view(Table.before("blue-1").reveal("blue-1").state, 0)
    for seed in (-1, 2**200):
        assert kind(seed).choose(view) in view.legal_actions
    for seed in ("7", 1.5, True, None):
        with pytest.raises(TypeError, match="seed is a whole number"):
            kind(seed)
