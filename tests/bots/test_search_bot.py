import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough, variant
from tests.packs.writing import SMALL
from twinscribe.bots import ExpertBot, GreedyBot, SearchBot, simulate


def views(players):
    for state, _, _ in playthrough(ts.new_game(players, seed=1, pack=TINY), "search"):
        if 0 in state.to_act:
            yield ts.view(state, 0)


def test_with_no_budget_it_plays_as_greedy_bot():
    assert all(SearchBot(2, budget=0).choose(view) == GreedyBot(2).choose(view) for view in views(1))


def test_it_finds_what_only_playing_the_round_shows():
    pack = variant("""[faction.hermits]
abilities = [
  { on = "dice-step", if = { active = "expansion" }, effects = { score = "expansion", points = 40 } },
  { on = "faction-icon", effects = { gain = "vote" } },
]""")
    view = ts.view(Table.before("blue-1", pack=pack, faction="hermits").reveal("blue-1").state, 0)
    assert GreedyBot(1).choose(view).sheet != "expansion"
    assert ExpertBot(1).choose(view).sheet == "expansion"


@pytest.mark.slow
def test_it_outscores_greedy_bot_on_a_pack_that_it_was_not_tuned_on():
    search, greedy = simulate(
        [SearchBot, GreedyBot], 20, pack=ts.load_pack(SMALL), workers=1, progress=False
    ).bots
    assert search.score.value > greedy.score.value


def test_a_budget_is_a_whole_number_of_steps():
    with pytest.raises(ts.BadValue, match="0 steps or more, not -1"):
        SearchBot(1, budget=-1)
    with pytest.raises(TypeError, match="budget is a whole number"):
        SearchBot(1, budget=0.5)
