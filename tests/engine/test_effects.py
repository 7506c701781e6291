"""Each effect does what its text says, and the rules that all effects obey."""

from typing import get_args

import pytest

import twinscribe as ts
from tests.helpers import NAMES, TINY, Table, held, variant
from twinscribe.content.changes import BANNABLE
from twinscribe.content.measures import Quantity
from twinscribe.engine.cards.abilities import RESOLVERS

# For each mark: its text, a way to make it, and the measure that it raises by one.
MARKS = {
    "explore": ("explore a system", "explore vega free", "systems-explored"),
    "claim-system": ("claim a system", "claim-system gate free", "systems-claimed"),
    "unlock-planet": ("unlock a planet", "unlock-planet cinder", "planets-unlocked"),
    "develop": ("cross a planet icon", "develop alder B1 free", "icons-developed"),
    "pay-dock": ("cross a space dock icon", "dock beacon free", "docks-built"),
    "destroy-cell": ("destroy a cell", "destroy C2 free", "cells-destroyed"),
    "claim-cell": ("claim a cell", "claim C2 free", "cells-claimed"),
    "pay-unit": ("cross an icon of a unit's cost", "build pds free; draw pds A1 B1", "pds"),
    "research": ("cross a technology's research icon", "research smelters free", "technologies"),
}
# For each effect: its text, the moves that settle it, and the assets and VP of a player who had 5 votes.
EFFECTS = [
    (ts.Gain("planet", 2), "gain 2 planets", [], {"planet": 2, "vote": 5}, {}),
    (ts.Lose("vote", 2), "lose 2 votes", [], {"vote": 3}, {}),
    (ts.Lose("vote", 9), "lose 9 votes", [], {}, {}),
    (ts.Score("warfare", 4), "score 4 VP on Warfare", [], {"vote": 5}, {"warfare": 4}),
    (ts.Score("industry", -2), "lose 2 VP on Industry", [], {"vote": 5}, {"industry": -2}),
    (
        ts.Pick(["planet", "population"], 2),
        "gain your choice of 1 planet or 1 population (2 times)",
        ["take population", "take planet"],
        {"planet": 1, "vote": 5},
        {"expansion": 1},
    ),
    (
        ts.FreeMark("claim-cell", 2),
        "claim 2 cells for free",
        ["claim B1 free", "claim C3 free"],
        {"trade-good": 1, "vote": 5},
        {"industry": 2},
    ),
    (
        ts.FreeUnit("pds", 2),
        "draw 2 PDS for free",
        ["draw pds A1 A2", "draw pds E1 F1"],
        {"planet": 1, "vote": 5},
        {"warfare": 2},
    ),
    (
        ts.When(ts.AtLeast("votes", 6), ts.Gain("planet"), [ts.Lose("vote"), ts.Gain("war-sun")]),
        "if you have at least 6 votes, gain 1 planet; otherwise, lose 1 vote and gain 1 war sun",
        [],
        {"war-sun": 1, "vote": 4},
        {},
    ),
    (
        ts.ForEach("votes", [ts.Score("navigation", 3), ts.Gain("planet", 3), ts.Lose("vote", 2)], per=2),
        "for every 2 votes, score 3 VP on Navigation, gain 3 planets and lose 2 votes",
        [],
        {"planet": 6, "vote": 1},
        {"navigation": 6},
    ),
    (
        ts.ForEach("votes", ts.When(ts.AtMost("relics"), ts.ForEach("votes", ts.Gain("planet"), per=2))),
        "for each vote, (if you have no relics, (for every 2 votes, gain 1 planet))",
        [],
        {"planet": 10, "vote": 5},
        {},
    ),
    (ts.ForEach("relics", ts.Gain("planet")), "for each relic, gain 1 planet", [], {"vote": 5}, {}),
]


@pytest.mark.parametrize(("effect", "text", "moves", "assets", "points"), EFFECTS)
def test_an_effect_does_what_it_says(effect, text, moves, assets, points):
    table = Table.on("navigation").gain("vote", 5).grant(effect).do(*moves)
    assert (str(effect), held(table.ada.assets), table.vp(), table.ada.owed) == (text, assets, points, ())
    assert (held(table.bo.assets), table.vp(1)) == ({}, {})


def test_every_effect_has_a_resolver():
    assert set(get_args(ts.Effect)) - set(RESOLVERS) == set()


def test_every_card_word_is_exported():
    kinds = [kind for union in (ts.Effect, ts.Condition, Quantity) for kind in get_args(union)]
    assert [kind.__name__ for kind in kinds if kind.__name__ not in ts.__all__] == []


@pytest.mark.parametrize("measure", ts.Measure)
def test_every_measure_is_counted_and_has_its_words(measure):
    assert ts.measure(Table.before("blue-1").ada, measure) == 0
    assert str(ts.AtLeast(measure, 2)).startswith("you have at least 2 ")


@pytest.mark.parametrize("word", [*ts.Permit, *BANNABLE.values(), *ts.Until, *ts.Trigger])
def test_every_permit_ban_duration_and_trigger_has_a_text_of_its_own(word):
    def text(each):
        if isinstance(each, ts.Trigger):
            return str(ts.Ability(each, ts.Allow("anomalies")))
        if isinstance(each, ts.Until):
            return str(ts.Allow("anomalies", each))
        return str(ts.Allow(each) if isinstance(each, ts.Permit) else ts.Forbid(each))

    assert text(word) not in [text(other) for other in type(word) if other is not word]


def test_every_mark_is_tried_here():
    assert set(MARKS) == set(ts.Mark)


@pytest.mark.parametrize(
    "effect", [ts.FreeMark("explore", 2), ts.FreeUnit("pds", 2), ts.Pick(["vote", "planet"], 2)]
)
def test_for_each_repeats_choices_too(effect):
    assert len(Table.on("industry").gain("vote", 3).grant(ts.ForEach("votes", effect)).ada.owed) == 6


@pytest.mark.parametrize("mark", MARKS)
def test_effect_marks(mark):
    text, moves, measure = MARKS[mark]
    table = Table.on("navigation" if mark == "pay-unit" else "warfare")
    table.free("explore", "explore gate free").free("unlock-planet", "unlock-planet alder")
    before = table.ada
    table.grant(ts.FreeMark(mark)).do(*moves.split(";"))
    assert str(ts.FreeMark(mark)) == f"{text} for free"
    assert ts.measure(table.ada, measure) == ts.measure(before, measure) + 1
    assert (table.ada.pool, table.ada.assets, table.ada.owed) == (before.pool, before.assets, ())


def test_effect_marks_are_free_only_when_granted():
    table = Table.on("industry")
    table.refuses("destroy C2 free", "effect.marks", "must be paid for")
    table.refuses("research ledgers free", "effect.marks")


def test_effect_marks_keep_a_planet_asset():
    table = Table.on("expansion").gain("planet").free("unlock-planet", "unlock-planet alder")
    assert held(table.ada.assets) == {"planet": 1}
    table.grant(ts.FreeMark("pay-dock")).refuses("dock anvil planet", "round.choices")


@pytest.mark.parametrize(
    ("mark", "code", "rule"),
    [
        ("explore", "explore ruin free", "navigation.explore"),
        ("explore", "explore far free", "navigation.wormhole"),
        ("claim-system", "claim-system port free", "navigation.claim"),
        ("develop", "develop brine A1 free", "expansion.unlock"),
        ("destroy-cell", "destroy E1 free", "industry.section"),
        ("claim-cell", "claim A1 free", "industry.claim"),
        ("pay-unit", "build war-sun free", "warfare.locked"),
        ("research", "research smelters free", "strategy.once"),
    ],
)
def test_effect_limits(mark, code, rule):
    table = Table.on("industry").do("research smelters")
    table.free("explore", "explore gate free").free("unlock-planet", "unlock-planet alder")
    table.grant(ts.FreeMark(mark)).refuses(code, rule)


def test_effect_free_icon():
    table = Table.on("expansion").do("dock anvil material")
    table.free("pay-dock", "dock anvil free").free("pay-unit", "build cruiser free")
    assert table.ada.expansion.paid("anvil") == (True, True, False)
    assert table.ada.warfare.paid("cruiser")[0] == (True, False)
    table.grant(ts.Pick(["vote", "planet"])).refuses("decline", "effect.free-icon", "Ada must take")


def test_effect_use():
    """Once a round, if Industry is active, 1 material and 2 votes buy 2 research."""
    table = Table.on("industry", faction="on-use").gain("vote")
    table.refuses("use on-use", "effect.use", "Ada has only 1 vote to spend, and needs 2")
    table.refuses("use on-use", "effect.use", "Bo has no card 'on-use'", seat=1)
    table.gain("vote").do("use on-use")
    assert (held(table.ada.pool), table.ada.votes) == ({"material": 1, "influence": 2, "research": 4}, 0)
    table.gain("vote", 6).roll().refuses("use on-use", "effect.use", "only once a round")
    table.strategy("warfare").refuses("use on-use", "effect.use", "only if Industry is active")
    table.strategy("industry").refuses("use on-use", "effect.use", "Ada has no material to spend")
    table.roll().do("use on-use").refuses("use on-use", "effect.use", "only once a round")
    table.council().refuses("use on-use", "effect.use", "in the card or dice step")


def test_effect_use_once_a_game_or_without_limit():
    table = Table.before("blue-1").gain("relic").do(ts.DrawRelic(0, "drum")).strategy("industry")
    table.do("research smelters", "use smelters", "use smelters", "use drum", "decline")
    assert held(table.ada.pool) == {"material": 4, "research": 1}
    table.strategy("industry").refuses("use drum", "effect.use", "only once a game")


def test_effect_use_limits_each_ability_by_itself():
    ability = '{ on = "explore", limit = "round", effects = { gain = "vote" } }'
    pack = variant(f"[relic.amber]\nabilities = [{ability}, {ability}]")
    table = Table.before("blue-1", faction="on-explore", pack=pack).gain("relic").do(ts.DrawRelic(0, "amber"))
    table.strategy("navigation").do("explore gate material", "decline", "explore port material")
    assert (table.ada.votes, table.ada.owed) == (2, ())


def test_effect_order():
    ability = 'abilities = { on = "build-dock", effects = { gain = "vote" } }'
    pack = variant(f"[relic.amber]\n{ability}\n[relic.bell]\n{ability}")
    table = Table.before("blue-1", faction="on-build-dock", pack=pack).gain("relic", 2)
    table.do(ts.DrawRelic(0, "bell"), ts.DrawRelic(0, "amber")).strategy("expansion")
    table.gain("biotic-specialty").do("specialty granaries")
    table.facts.clear()
    table.do("dock beacon research")
    while table.ada.owed:
        table.do(ts.default_action(table.state, 0))
    told = table.facts
    sources = [fact.source.id for fact in told if isinstance(fact, ts.AbilityUsed | ts.AssetClaimed)]
    assert list(dict.fromkeys(sources)) == [
        "beacon",
        "on-build-dock",
        "granaries",
        "population",
        "bell",
        "amber",
    ]


def test_effect_order_claims_a_row_and_a_column_before_their_abilities():
    table = Table.on("expansion", faction="on-complete-line").gain("planet").do("unlock-planet alder")
    table.do("develop alder B1 influence", "develop alder A2 research")
    told = ts.transition(table.state, ts.Develop(0, "alder", "A1", "material")).facts
    kinds = [fact.source.kind for fact in told if isinstance(fact, ts.AbilityUsed | ts.AssetClaimed)]
    assert kinds[:4] == ["line", "population", "line", "faction"]


def test_effect_order_goes_on_after_a_score():
    effects = "[{ score = 'industry' }, { gain = 'planet' }]"
    pack = variant(f"[relic.amber]\nabilities = {{ on = 'acquire', effects = {effects} }}")
    table = Table.before("blue-1", pack=pack).gain("relic").do(ts.DrawRelic(0, "amber"))
    assert (table.vp()["industry"], held(table.ada.assets)) == (1, {"planet": 1})


def test_effect_order_reads_a_condition_when_it_is_reached():
    effects = '[{ gain = "vote" }, { if = { at-least = "votes" }, then = { gain = "planet" } }]'
    table = Table.before(
        "blue-1", pack=variant(f"[relic.amber]\nabilities = {{ on = 'acquire', effects = {effects} }}")
    )
    assert held(table.gain("relic").do(ts.DrawRelic(0, "amber")).ada.assets) == {"vote": 1, "planet": 1}


@pytest.mark.parametrize(
    ("goods", "most", "fewest"),
    [((0, 0, 0), [], [0, 1, 2]), ((2, 2, 1), [0, 1], [2]), ((0, 1, 0), [1], [0, 2]), ((1,), [0], [0])],
)
def test_effect_compare(goods, most, fewest):
    table = Table.before("blue-1", len(goods))
    for seat, count in enumerate(goods):
        table.grant(*[ts.Gain("trade-good")] * count, seat=seat)
    for condition, asset, seats in ((ts.Most, "planet", most), (ts.Fewest, "war-sun", fewest)):
        for seat in range(len(goods)):
            table.grant(ts.When(condition("trade-goods"), ts.Gain(asset)), seat=seat)
        assert [player.seat for player in table.state.players if player.assets[asset]] == seats


def test_effect_compare_never_counts_the_ai():
    table = Table.before("war-2", 1).gain("strength")
    assert table.state.ai.strength > 1
    assert table.grant(ts.When(ts.Most("strength"), ts.Gain("planet"))).ada.assets["planet"] == 1


def test_effect_compare_sees_others_as_the_step_opened():
    table = Table.on("industry").gain("vote").gain("vote", 5, seat=1)
    assert table.grant(ts.When(ts.Most("votes"), ts.Gain("planet"))).ada.assets["planet"] == 1


def test_effect_by_hand():
    table = Table.before("blue-1").gain("vote", 2, seat=1)
    assert [player.votes for player in table.state.players] == [0, 2, 0]
    table.refuses(ts.Grant(3, ts.Gain("vote")), "setup.seats").refuses(
        ts.Grant(-1, ts.Gain("vote")), "setup.seats"
    )
    Table(ts.new_game(3, pack=TINY, seed=1)).refuses(ts.Grant(0, ts.Gain("vote")), "effect.by-hand")


def test_effect_grant_timing_after_the_game():
    table = Table.before("throne").end_game()
    table.refuses(ts.Grant(1, ts.Gain("vote")), "round.over").grant(ts.Score("warfare", 2), seat=1)
    assert (table.state.is_over, table.vp(1)["warfare"]) == (True, 2)
    assert ts.standings(ts.view(table.state, None))[0].seat == 1


def test_effect_grant_timing_of_a_choice():
    table = Table.before("blue-1").grant(ts.FreeMark("explore"))
    assert (table.state.step, table.state.to_act) == ("choices", (0,))
    table.do("decline").strategy("industry").do("done").grant(ts.FreeMark("explore"))
    assert (table.state.to_act, table.legal()) == ((1, 2), set())
    table.close().do("explore gate free").black("I").free("explore", "explore vega free")
    assert table.black("RR").end_round().state.dice.black == ("influence", "research", "research")


def test_effect_grant_timing_before_the_deal():
    table = Table(ts.new_game(NAMES[:3], pack=TINY, chance="manual")).gain("vote")
    for effect in (ts.FreeMark("explore"), ts.Gain("population"), ts.Gain("relic")):
        table.refuses(ts.Grant(0, effect), "effect.grant-timing", "until Ada's sheets are dealt")
    assert table.do(ts.DealLayout(0, "sky-1")).gain("population").vp() == {"expansion": 1}


def test_effect_grant_timing_keeps_hand_played_cards_out_of_seeded_games():
    pack = variant("remove = 'alms'\n[agenda.loyalty]\nstage = 2\nby-hand = 'Shake hands.'")
    games = (Table(ts.new_game(1, pack=pack, seed=seed)).end_game().state for seed in range(5))
    assert {state.councils[0].agenda.id for state in games} == {"levelling"}
    assert ts.DrawAgenda("loyalty") in Table.before("council-2", pack=pack).reveal("council-2").outcomes


@pytest.mark.parametrize(
    ("toml", "setup", "card"),
    [
        ("[faction.plain-1]\nby-hand = 'Sing.'", {"factions": ["plain-1"]}, "faction plain-1 is played"),
        ("remove = 'muster'\n[agenda.bounty]\nstage = 3\nby-hand = 'Sing.'", {}, "an agenda for stage 3"),
    ],
)
def test_effect_by_hand_cards_alone_cannot_fill_a_seeded_game(toml, setup, card):
    with pytest.raises(ts.SetupError, match=f'{card}.*chance="manual"'):
        ts.new_game(1, pack=variant(toml), **setup)
    assert ts.new_game(1, pack=variant(toml), chance="manual", **setup).step == "table"


def test_effect_cap():
    table = Table.before("blue-1").gain("vote", 40)
    table.grant(ts.ForEach("votes", [ts.Gain("planet", 80), ts.Score("industry", -40)]))
    assert table.ada.assets["planet"] == 999
    assert table.ada.awards[-1].points == -999
