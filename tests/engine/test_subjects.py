"""Triggers that know their spot, dice, neighbours, unlocks and losses."""

import pytest

import twinscribe as ts
from tests.helpers import Table, held, with_abilities


def test_effect_subject_waits_for_a_spot_that_shows_an_asset():
    pack = with_abilities("{ on = 'claim-system', asset = 'planet', effects.gain = 'vote' }")
    table = Table.on("navigation", pack=pack).do("explore gate material", "explore port material")
    assert table.do("claim-system gate influence").ada.votes == 0
    assert table.do("claim-system port influence").ada.votes == 1


def test_effect_subject_gives_what_a_destroyed_cell_shows():
    table = Table.on("industry", pack=with_abilities("{ on = 'destroy-cell', effects.gain-shown = true }"))
    assert (table.do("destroy C2 material").vp(), held(table.ada.assets)) == ({}, {})
    assert table.do("destroy B1 material").vp() == {"industry": 2}


def test_effect_subject_gives_nothing_where_there_is_no_spot():
    table = Table.on("industry")
    before = table.ada
    assert table.grant(ts.GainShown()).ada == before


def test_effect_subject_gives_a_claimed_line_once_more():
    pack = with_abilities("{ on = 'complete-line', effects.gain-shown = true }")
    table = Table.on("expansion", pack=pack).gain("planet").do("unlock-planet brine")
    assert table.do("develop brine A1 material").vp() == {"expansion": 6}


def _rolled(*abilities):
    return Table.on("industry", pack=with_abilities(*abilities)).roll("MMI")


def test_effect_dice_turns_a_die_for_one_player():
    table = _rolled().grant(ts.TurnDie("research", "material"))
    assert held(table.ada.pool) == {"material": 1, "influence": 1, "research": 1}
    assert held(table.bo.pool) == {"material": 2, "influence": 1}
    assert table.state.dice.black == ("material", "material", "influence")
    assert [ts.holds(table.state, seat, ts.Rolled("research")) for seat in (0, 1)] == [True, False]
    assert not ts.holds(table.strategy("industry").roll("MMI").state, 0, ts.Rolled("research"))


def test_effect_dice_offers_the_dice_that_are_not_spent():
    table = _rolled().do("claim B1 influence").grant(ts.TurnDie())
    turns = [(ts.TurnDie(face, "material"),) for face in ("influence", "research")]
    assert table.ada.owed[0].options == (*turns, ())
    assert held(table.do("option 2").ada.pool) == {"material": 1, "research": 1}
    assert held(table.grant(ts.TurnDie("material", "influence")).ada.pool) == {"material": 1, "research": 1}


def test_effect_dice_is_not_wasted_before_the_roll():
    pack = with_abilities("{ on = 'use', limit = 'game', effects.turn-die = 'research' }")
    table = Table.on("industry", pack=pack).refuses("use plain-1", "effect.dice")
    assert table.roll("MMM").do("use plain-1", "option 1").ada.pool["research"] == 1


def test_an_effect_for_each_die_that_shows_a_face():
    table = _rolled(
        "{ on = 'dice-step', effects = { for-each.showing = 'material', effects.gain = 'vote' } }"
    )
    assert table.ada.votes == 2
    assert [ts.measure(table.ada, ts.Showing(icons), game=table.state) for icons in (1, 2)] == [3, 0]


@pytest.mark.parametrize(
    ("votes", "more", "fewer"),
    [
        ((2, 1, 1, 9), {"left", "either"}, {"right", "either"}),
        ((2, 1, 9, 1), {"left", "right", "either", "both"}, set()),
        ((2, 2, 9, 1), {"right", "either"}, set()),
        ((2, 3), set(), {"left", "right", "either", "both"}),
        ((2,), set(), set()),
    ],
)
def test_effect_neighbours(votes, more, fewer):
    table = Table.before("blue-1", len(votes))
    for seat, count in enumerate(votes):
        table.gain("vote", count, seat=seat)
    state = table.reveal("blue-1").state
    for kind, expected in ((ts.More, more), (ts.Fewer, fewer)):
        for game in (state, ts.view(state, 0)):
            assert {than for than in ts.Neighbours if ts.holds(game, 0, kind("votes", than))} == expected


def test_round_independent_holds_for_a_card_that_compares():
    pack = with_abilities("{ on = 'destroy-cell', if.more = 'cells-destroyed', effects.gain = 'vote' }")
    ada, bo = ts.parse_action("destroy C2 material", 0), ts.parse_action("destroy C2 material", 1)
    first, second = (Table.on("industry", pack=pack).do(*order) for order in ((ada, bo), (bo, ada)))
    assert (first.state, first.ada.votes) == (second.state, 1)


def test_effect_compare_between_steps_ignores_the_order_of_seats():
    rule = "[house-rule.envy]\nabilities = { on = 'production', if.fewest = 'votes', effects.gain = 'vote' }"
    table = Table.before("production-2", pack=with_abilities(more=rule))
    for seat in range(3):
        table.grant(ts.Lose("vote", 9), seat=seat)
    assert [player.votes for player in table.reveal("production-2").state.players] == [1, 1, 1]


@pytest.mark.parametrize(
    ("trigger", "held"),
    [
        ("council", "vote"),
        ("production", "trade-good"),
        ("card-step", "material"),
        ("dice-step", "material"),
    ],
)
@pytest.mark.parametrize("by_table", [False, True])
def test_effect_compare_sees_what_the_event_gives_to_everyone(trigger, held, by_table):
    ability = f"{{ on = '{trigger}', if.more.held = '{held}', effects.gain = 'war-sun' }}"
    pack = with_abilities(ability)
    table = Table.before("blue-1", pack=with_abilities() if by_table else pack)
    if by_table:
        table.grant(ts.GainAbility(pack.card("plain-1").abilities[0]))
    for seat in range(3):
        table.grant(*(ts.Gain(f"{colour}-commodity", 9) for colour in ("red", "green", "blue")), seat=seat)
    assert table.ada.industry.trade_good_icons
    table.strategy("industry", "blue-1").roll().reveal("council-2").reveal("production-2")
    assert [fact for fact in table.told(ts.AbilityUsed) if fact.trigger == trigger] == []


def test_effect_compare_sees_everyones_prizes_after_a_war():
    pack = with_abilities(
        "{ on = 'war', if = { fewer.held = 'vp', than = 'left' }, effects.gain = 'war-sun' }"
    )
    table = Table.before("war-2", pack=pack).gain("strength", 2).gain("strength", seat=2)
    plain = Table(table.state).reveal("war-2")
    ada, bo = (ts.measure(player, ts.Held("vp")) for player in (plain.ada, plain.bo))
    assert bo < 0  # So a Bo with no penalty yet would be ahead.
    table.grant(ts.Score("industry", bo - ada))
    assert table.reveal("war-2").ada.assets["war-sun"] == 0


def test_round_end_checks_objectives_before_any_of_them_scores():
    rich = "{ sheet = 'warfare', first = 6, later = 3, if = { at-least.held = 'vp', count = 6 } }"
    pack = with_abilities(more=f"[objective]\na-rich = {rich}")
    factions = ["plain-1", "plain-2", "plain-3"]
    table = Table(ts.new_game(3, pack=pack, sheets="shared", factions=factions, chance="manual"))
    table.do(ts.DrawObjective("senator"))
    table.do(table.outcomes[0]).do(table.outcomes[0]).do(ts.DrawObjective("a-rich")).gain("vote", 3)
    assert table.reveal("blue-1").end_round().ada.objectives == ("senator",)
    assert table.reveal("black-1").end_round().ada.objectives == ("senator", "a-rich")


def test_a_card_remembers_how_its_player_voted():
    pack = with_abilities(
        "{ on = 'after-council', if.won-vote = true, effects.gain = 'planet' }",
        "{ on = 'war', if.voted = 'reject', effects.gain = 'dreadnought' }",
    )
    won = Table.before("council-2", pack=pack).council().vote("pass 1").reveal("war-2")
    lost = Table.before("council-2", pack=pack).council().vote("reject 1", "pass 1", "pass 1").reveal("war-2")
    assert [(each.ada.assets["planet"], each.ada.assets["dreadnought"]) for each in (won, lost)] == [
        (1, 0),
        (0, 1),
    ]


def test_effect_unlock_at_setup():
    effects = "{ unlock-technology = 'shields' }, { unlock-unit = 'war-sun' }, { unlock-die = 'research' }"
    table = Table.on("warfare", pack=with_abilities(f"{{ on = 'setup', effects = [{effects}] }}"))
    assert ([each.id for each in table.ada.technologies], table.ada.bonus_strength) == (["shields"], 1)
    assert [set(sheet.focus) for sheet in table.ada.sheets] == [{"research"}] * 4
    table.do("build war-sun material").refuses("build dreadnought material", "warfare.locked")


@pytest.mark.parametrize(
    "effect", [ts.FreeTechnology("shields"), ts.FreeUnlock("war-sun"), ts.FreeDie("material", "industry")]
)
def test_effect_unlock_gives_nothing_twice(effect):
    table = Table.before("blue-1")
    before, once = table.ada, table.grant(effect).ada
    assert before != once == table.grant(effect).ada


def test_effect_unlock_of_an_unknown_technology_is_refused():
    Table.before("blue-1").refuses(ts.Grant(0, ts.FreeTechnology("shield")), "effect.by-hand", "shields")


@pytest.mark.parametrize("asset", ["strength", "population", "vote", "planet", "red-commodity", "councilor"])
def test_effect_loss_undoes_a_grant(asset):
    table = Table.before("blue-1")
    before = table.ada
    assert ts.measure(table.gain(asset).ada, ts.Held(asset)) == 1
    after = table.grant(ts.Lose(asset, 5)).ada
    assert (after.sheets, after.assets, after.bonus_strength) == (before.sheets, before.assets, 0)
    assert table.vp() == {}


def test_effect_loss_of_population_takes_the_last_values():
    table = Table.before("blue-1").gain("population", 3).grant(ts.Lose("population", 2))
    assert table.vp() == {"expansion": 1}
    assert table.gain("population").vp() == {"expansion": 1 + 2}


def test_measures_with_a_subject():
    pack = with_abilities("{ on = 'war', if.at-least.claimed = 'planet', effects.gain = 'vote' }")
    table = (
        Table.on("navigation", pack=pack).gain("planet", 2).gain("red-commodity", 2).gain("blue-commodity")
    )
    table.do("explore port material", "claim-system port influence", "research charts", "decline")
    table.strategy("expansion").do("unlock-planet alder")
    counts = {
        ts.Held("planet"): 2,
        ts.Claimed("planet"): 3,
        ts.Claimed("planet", "navigation"): 1,
        ts.Claimed("planet", "industry"): 0,
        ts.Held("red-commodity"): 2,
        ts.Held("green-commodity"): 0,
        ts.Held("vp"): 2,
        ts.Claimed("vp", "industry"): 2,
        ts.Unlocked("technologies", "navigation"): 1,
        ts.Unlocked("technologies", "warfare"): 0,
    }
    assert {what: ts.measure(table.ada, what) for what in counts} == counts


def test_a_war_counts_as_won_or_lost_only_on_both_sides():
    table = Table.before("war-2").gain("strength", 2).gain("strength", 1, seat=1).reveal("war-2")
    table.end_round().gain("strength", 1, seat=1).reveal("war-3")
    counts = [
        [ts.measure(p, what) for what in ("wars-won", "wars-lost", "sides-tied")] for p in table.state.players
    ]
    assert counts == [[1, 0, 1], [0, 0, 1], [0, 2, 0]]
