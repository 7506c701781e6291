"""No pack that loads can hang a game, and every game that can be played can be saved."""

import pytest

import twinscribe as ts
from tests.helpers import Table, held, variant, with_abilities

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
def test_effect_work_lapses_with_the_name_of_the_card(dropped):
    pack = ts.parse_pack("\n".join(line for line in BOOM.splitlines() if dropped not in line))
    record = ts.Record.start(1, seed=1, pack=pack, factions=["boom"])
    told = [str(fact) for fact in record.facts(0) if isinstance(fact, ts.EffectsLapsed)]
    assert told == ["Player 1 reaches a limit of the game with Boom, and the rest lapses (effect.work)."]
    assert record.state.to_act == (0,)


def test_effect_work_bounds_the_choices_that_are_owed():
    table = Table.before("blue-1").grant(*[ts.Pick(["vote", "planet"], 999)] * 4)
    assert table.told(ts.EffectsLapsed) == []
    table.grant(ts.Pick(["vote", "planet"], 999))
    assert (len(table.ada.owed), len(table.told(ts.EffectsLapsed)), _comes_back(table.state)) == (
        4_000,
        1,
        True,
    )


def test_effect_work_bounds_the_standing_changes():
    gifts = [ts.GainAbility(ts.Ability("war", ts.Gain("vote", count))) for count in range(1, 202)]
    table = Table.before("blue-1").grant(ts.When(ts.AtMost("votes"), gifts[:100]), *gifts[100:101])
    table.grant(ts.When(ts.AtMost("votes"), gifts[101:]))
    assert (len(table.ada.lasting), len(table.told(ts.EffectsLapsed))) == (200, 1)


def test_effect_work_bounds_a_chain_that_would_overflow_the_stack():
    again = "{ on = 'gain', asset = 'vote', limit = 'game', effects.gain = 'vote' }"
    rules = "\n".join(f"house-rule.r{n}.abilities = [{', '.join([again] * 8)}]" for n in range(30))
    table = Table.before("blue-1", pack=variant(rules)).gain("vote")
    assert (table.ada.votes > 80, bool(table.told(ts.EffectsLapsed))) == (True, True)


def test_effect_work_leaves_every_listed_action_playable():
    grow = "{ on = 'card-step', effects = { for-each = 'votes', effects.choose = [{ gain = 'v' }, []] } }"
    table = Table.before("blue-1", pack=with_abilities(grow)).gain("vote", 300).strategy("industry")
    assert (len(table.ada.owed), len(table.told(ts.EffectsLapsed))) == (200, 1)
    assert table.do(*["option 1"] * 200).ada.votes == 500
    assert table.end_game().state.is_over


def test_effect_cap_is_told():
    table = Table.before("blue-1").gain("vote", 2).grant(ts.ForEach("votes", ts.Gain("planet", 999)))
    assert (table.ada.assets["planet"], table.told(ts.EffectsLapsed)[0].rule) == (999, "effect.cap")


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
