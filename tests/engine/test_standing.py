"""Standing changes: what each allows or forbids, whom it affects, and when it ends."""

import pytest

import twinscribe as ts
from tests.helpers import Table, held, variant, with_abilities

# For each permit: a sheet, a move on it, and the rule that refuses the move without the permit.
PERMITS = {
    "wormholes": ("navigation", "explore far material", "navigation.wormhole"),
    "distant-systems": ("navigation", "explore edge material", "navigation.explore"),
    "unexplored-systems": ("navigation", "claim-system port influence", "navigation.claim"),
    "locked-planets": ("expansion", "develop brine A1 material", "expansion.unlock"),
    "distant-cells": ("industry", "claim A1 influence", "industry.claim"),
    "locked-units": ("warfare", "build dreadnought material", "warfare.locked"),
    "anomalies": ("warfare", "draw infantry F2", "warfare.blocked"),
    "distant-nodes": ("warfare", "draw infantry A5", "warfare.anchor"),
}


def _ready_for(permit, **setup):
    sheet, move, _ = PERMITS[permit]
    table = Table.on(sheet, **setup).free("explore", "explore gate free").place("infantry", "F1")
    return table.grant(ts.FreeUnit("infantry")) if move.startswith("draw") else table


@pytest.mark.parametrize("permit", ts.Permit)
def test_effect_limits_give_way_to_a_card_that_says_so(permit):
    _, move, rule = PERMITS[permit]
    others = [ts.Allow(other) for other in ts.Permit if other is not permit and other != "distant-systems"]
    _ready_for(permit).grant(*others).refuses(move, rule)
    _ready_for(permit).grant(ts.Allow(permit), seat=1).refuses(move, rule)
    _ready_for(permit, pack=with_abilities(f"{{ on = 'always', effects.allow = '{permit}' }}")).do(move)


@pytest.mark.parametrize("permit", ts.Permit)
def test_effect_by_hand_makes_a_mark_against_the_usual_rule(permit):
    table = _ready_for(permit).grant(ts.Allow(permit, until="round")).do(PERMITS[permit][1])
    if table.ada.owed:
        table.do(min(table.legal()))
    assert table.reveal("black-1").ada.changes == ()
    assert ts.from_json(ts.to_json(table.state), ts.GameState, pack=table.state.pack) == table.state


def test_effect_limits_hold_for_spots_that_are_taken():
    table = Table.on("industry").grant(*map(ts.Allow, ts.Permit)).do("claim A1 influence")
    table.refuses("claim A1 influence", "industry.exclusive").place("infantry", "A5")
    assert "infantry A5" not in table.grant(ts.FreeUnit("infantry")).legal("draw")


def test_gravity_drive_is_an_ordinary_standing_change():
    card = "sheet = 'navigation'\ncost = 2\nspecialty = 'propulsion'\n"
    always = "{ on = 'always', effects.allow = 'wormholes' }"
    short = variant(f"[technology.gravity-drive]\n{card}wormholes = true")
    long = variant(f"[technology.gravity-drive]\n{card}abilities = {always}")
    assert short.digest == long.digest
    table = Table.on("navigation", pack=long).do("research gravity-drive", "research gravity-drive")
    assert [(each.change, each.source.id) for each in table.ada.changes] == [
        (ts.Allow("wormholes"), "gravity-drive")
    ]


@pytest.mark.parametrize(
    ("until", "gone_after"),
    [("round", "council-2"), ("council", "council-2"), ("war", "war-2"), ("stage", "mixed-3")],
)
def test_effect_standing_lasts_as_long_as_it_says(until, gone_after):
    table = (
        Table.before("mixed-2").reveal("mixed-2").grant(ts.Allow("anomalies", until), ts.Allow("wormholes"))
    )
    events = ["council-2", "supplies-2", "war-2", "thought-2", "production-2", "mixed-3"]
    assert next(each for each in events if len(table.reveal(each).end_round().ada.changes) == 1) == gone_after
    assert [fact.change.change.until for fact in table.told(ts.ChangeEnded)] == [until]
    assert [each.change for each in table.end_game().ada.changes] == [ts.Allow("wormholes")]


def test_effect_standing_counts_once_but_strength_adds_up():
    table = Table.before("war-2").grant(*[ts.Allow("wormholes"), ts.Strength(2)] * 2)
    assert [each.change for each in table.ada.changes] == [ts.Allow("wormholes"), ts.Strength(4)]
    assert [each.change for each in table.grant(ts.Strength(-4)).ada.changes] == [ts.Allow("wormholes")]


def test_effect_standing_bans_a_vote_but_not_an_abstention():
    table = Table.before("council-2").grant(ts.Forbid("voting")).council()
    assert (table.legal(), "vote pass 1" in table.legal(seat=1)) == ({"abstain"}, True)
    table.refuses("vote pass 1", "effect.standing").do("abstain")


def test_effect_standing_bans_trading():
    table = Table.on("industry").gain("trade-good").grant(ts.Forbid("trading"))
    table.refuses("trade material", "effect.standing")


def test_effect_standing_bans_a_paid_mark_but_not_a_granted_one():
    table = Table.on("industry").grant(ts.Forbid("destroy-cell"))
    table.refuses("destroy C2 material", "effect.standing").do("claim B1 influence")
    assert ts.measure(table.free("destroy-cell", "destroy C2 free").ada, "cells-destroyed") == 1


def test_effect_standing_bans_a_sheet_unless_all_are_banned():
    table = Table.before("blue-1").grant(ts.Forbid("navigation"), ts.Forbid("warfare")).reveal("blue-1")
    assert table.refuses("sheet warfare", "effect.standing").legal("sheet") == {"expansion", "industry"}
    assert ts.default_action(table.state, 0).code == "sheet expansion"
    assert table.grant(ts.Forbid("expansion"), ts.Forbid("industry")).legal("sheet") == set(ts.SheetKind)


def test_effect_standing_spends_one_resource_as_another_when_that_has_run_out():
    table = Table.on("industry").grant(ts.SpendAs("influence", "material", "industry"))
    table.do("destroy C2 material", "destroy B1 material")
    assert held(table.ada.pool) == {"influence": 2, "research": 2}
    assert held(table.do("destroy A2 material").ada.pool) == {"influence": 1, "research": 2}
    table.strategy("warfare", "blue-2").refuses("build pds material", "strategy.pay")


def _strengths(table):
    war = table.ada.warfare.wars[-1]
    return war.left.strength, war.right.strength


def test_asset_strength_for_the_next_war_only():
    table = Table.before("war-2").gain("strength").grant(ts.Strength(2, until="war"))
    assert _strengths(table.reveal("war-2")) == (3, 3)
    assert table.bo.warfare.wars[0].right.opposing_strength == 3
    assert _strengths(table.reveal("war-3")) == (1, 1)


def test_asset_strength_on_one_side_is_never_below_zero():
    table = Table.before("war-2").gain("strength", 2).grant(ts.Strength(-5, "left"))
    assert _strengths(table.reveal("war-2")) == (0, 2)


def test_an_agendas_outcome_can_stay_in_force():
    lasting = "{ ability = { on = 'war', effects.gain = 'planet' } }"
    pack = variant(f"[agenda.alms]\nstage = 2\npass = {lasting}\nreject = []")
    table = Table.before("council-2", pack=pack).council().vote("pass 1").end_game()
    assert [player.assets["planet"] for player in table.state.players] == [4, 4, 4]


def test_a_gained_ability_can_be_used_until_it_ends():
    ability = ts.Ability("use", ts.Gain("vote"), limit="round")
    table = Table.on("industry").grant(ts.GainAbility(ability, until="stage"))
    (code,) = table.legal("use")
    assert table.do(f"use {code}").refuses(f"use {code}", "effect.use").ada.votes == 1
    assert table.strategy("industry").legal("use") == {code}
    assert table.strategy("industry", "mixed-2").legal("use") == set()


def test_a_chosen_factions_permit_holds_on_a_sheet_that_is_dealt_later():
    pack = ts.parse_pack(
        "format = 1\nid = 'x'\nextends = 'standard'\n[faction.drifters]\nabilities = ["
        "{ on = 'always', effects.allow = 'distant-systems' },"
        "{ on = 'faction-icon', effects.gain = 'vote' }]"
    )
    state = ts.new_game(1, seed=1, pack=pack, factions=["drifters"])
    assert state.players[0].navigation.permits == {"distant-systems"}


@pytest.mark.parametrize(("trigger", "planets"), [("win-side", 2), ("war", 1)])
def test_an_ability_that_lasts_until_the_war_works_in_it(trigger, planets):
    plain = Table.before("war-2").gain("strength")
    table = Table(plain.state).grant(ts.GainAbility(ts.Ability(trigger, ts.Gain("planet")), until="war"))
    assert table.reveal("war-2").ada.changes == ()
    assert table.ada.assets["planet"] - plain.reveal("war-2").ada.assets["planet"] == planets


@pytest.mark.parametrize(
    "change", ["strength = 2", "allow = 'anomalies'", "ability = { on = 'war', effects.gain = 'planet' }"]
)
def test_a_change_that_a_war_gives_again_lasts_until_the_next(change):
    pack = with_abilities(f"{{ on = 'war', effects = {{ {change}, until = 'war' }} }}")
    table = Table.before("war-2", pack=pack)
    (first,) = table.reveal("war-2").ada.changes
    assert table.reveal("war-3").ada.changes == (first,)


@pytest.mark.parametrize(
    "ability",
    [
        ts.Ability("game-end", ts.Pick(["vote", "planet"])),
        ts.Ability("game-end", ts.When(ts.AtMost("pds"), ts.Gain("relic"))),
        ts.Ability("game-end", ts.Score("industry"), cost=(ts.Cost("vote"),)),
    ],
)
def test_score_game_end_holds_for_an_ability_that_the_table_grants(ability):
    Table.before("blue-1").refuses(ts.Grant(0, ts.GainAbility(ability)), "effect.by-hand", "can only score")


def test_an_ability_checks_its_cost_and_its_condition():
    vote, cost = ts.Gain("vote"), ts.Cost("planet")
    assert ts.Ability("use", vote, cost=cost) == ts.Ability("use", vote, cost=[cost])
    assert ts.Ability("use", vote, cost=[]).cost == ()
    for wrong in ({"cost": "tg"}, {"condition": "spending"}):
        with pytest.raises(TypeError, match="Expected a co"):
            ts.Ability("use", vote, **wrong)
    with pytest.raises(ts.BadValue, match="once"):
        ts.Ability("use", vote, cost=[cost, cost])


def test_effect_chain_holds_for_an_ability_that_the_table_grants():
    ability = ts.Ability("gain", ts.Pick(["planet", "strength"]), asset="planet")
    table = Table.on("industry").grant(ts.GainAbility(ability)).gain("planet")
    assert table.do(ts.ChooseAsset(0, "planet")).ada.owed == ()
