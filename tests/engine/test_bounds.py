"""No pack that loads can hang a game, and every game that can be played can be saved."""

import pytest

import twinscribe as ts
from tests.helpers import Table, held, with_abilities

BOOM = """
format = 1
id = "x"
extends = "standard"
[faction.boom]
abilities = [
  { on = "faction-icon", effects = { gain = "vote" } },
  { on = "setup", effects = { gain = "vote", count = 999 } },
  { on = "gain", asset = "vote", effects = { gain = "planet", count = 999 } },
  { on = "gain", asset = "planet", effects = { gain = "strength", count = 999 } },
]
"""


def _on_gain(asset, effect, more=""):
    return f"{{ on = 'gain', asset = '{asset}', {more} effects = {effect} }}"


def _comes_back(state):
    return ts.from_json(ts.to_json(state), ts.GameState, pack=state.pack) == state


def test_effect_chain_gains_one_more_and_stops():
    table = Table.before("blue-1", pack=with_abilities(_on_gain("tg", "{ gain = 'tg' }")))
    assert table.gain("trade-good", 3).ada.trade_goods == 6


def test_effect_chain_through_another_ability():
    pack = with_abilities(_on_gain("tg", "{ gain = 'vote' }"), _on_gain("vote", "{ gain = 'tg' }"))
    table = Table.before("blue-1", pack=pack).gain("trade-good")
    assert held(table.ada.assets) == {"trade-good": 2, "vote": 1}


@pytest.mark.parametrize(
    ("effect", "move"),
    [("{ pick = ['vote', 'planet'] }", "take vote"), ("{ choose = [{ gain = 'vote' }, []] }", "option 1")],
)
def test_effect_chain_goes_on_through_a_choice_and_a_save(effect, move):
    table = Table.before("blue-1", pack=with_abilities(_on_gain("vote", effect))).gain("vote")
    assert _comes_back(table.state)
    assert (table.do(move).ada.votes, table.ada.owed) == (2, ())


def test_effect_repeats_lets_two_cards_swap_back_and_forth_twenty_times():
    pack = with_abilities(
        "{ on = 'use', cost = 'M', effects.gain = 'I' }", "{ on = 'use', cost = 'I', effects.gain = 'M' }"
    )
    table = Table.on("industry", pack=pack).do(*["use plain-1", "use plain-1 2"] * 20)
    table.refuses("use plain-1", "effect.use", "20 times").strategy("industry").do("use plain-1")
    assert "20 times" in str(pack.card("plain-1").abilities[0])


@pytest.mark.parametrize("dropped", ["no line", "strength"])
def test_effect_work_is_refused_with_the_name_of_the_card(dropped):
    pack = ts.parse_pack("\n".join(line for line in BOOM.splitlines() if dropped not in line))
    with pytest.raises(ts.PackError, match=r"Boom sets off more than 100,000 effects.*effect\.work"):
        ts.new_game(1, seed=1, pack=pack, factions=["boom"])


def test_effect_work_bounds_the_choices_that_are_owed():
    table = Table.before("blue-1").grant(*[ts.Pick(["vote", "planet"], 999)] * 4)
    assert _comes_back(table.state)
    with pytest.raises(ts.PackError, match="more than 4,000 choices"):
        table.grant(ts.Pick(["vote", "planet"], 999))


def test_asset_cap():
    table = Table.before("blue-1").grant(*[ts.Gain("planet", 999)] * 101)
    assert (table.ada.assets["planet"], _comes_back(table.state)) == (100_000, True)
    assert table.told(ts.AssetWasted)[0].count == 999 * 101 - 100_000


def test_the_deepest_card_that_loads_can_be_saved():
    def nested(depth):
        ability = "on = 'war', if.at-least.held = 'vote', effects.gain = 'vote'"
        for _ in range(depth - 1):
            ability = f"on = 'war', effects.ability = {{ {ability} }}"
        return with_abilities(f"{{ on = 'setup', effects.ability = {{ {ability} }} }}")

    assert _comes_back(Table.before("blue-1", pack=nested(4)).state)
    with pytest.raises(ts.PackError, match="nest at most"):
        nested(5)


def test_a_grant_is_refused_unless_it_can_be_saved():
    table, deep = Table.before("blue-1"), ts.When(ts.Voted("pass", latest=1), ts.Gain("vote"))
    for _ in range(8):
        deep = ts.Choose([deep, []])
    table.refuses(ts.Grant(0, ts.Choose([deep, []])), "effect.by-hand", "nest at most")
    table.refuses(ts.Grant(0, ts.FreeTechnology("gravity-drive", "a\x1b")), "effect.by-hand", "control")
    with pytest.raises(TypeError, match="some text"):
        ts.FreeTechnology("gravity-drive", 3)
    assert _comes_back(table.grant(deep).state)
