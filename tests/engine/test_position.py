"""A position from what is on the players' papers."""

import pickle
import random
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import EXPANSION, MORE_CARDS, TINY, playthrough, variant, with_abilities
from twinscribe.engine.cards.abilities import times_used
from twinscribe.engine.position import marking

STANDARD = ts.standard_pack()
PACKS = {"standard": STANDARD, "tiny": TINY, "expansion": EXPANSION, "more cards": MORE_CARDS}
PACKS["other rulings"] = variant("[rules]\nmecatol-tie = 'speaker-first'\ntie-break = 'votes-claimed'")
PRINTED = {
    "system",
    "mecatol",
    "line",
    "dock",
    "population",
    "cell",
    "chart",
    "unit",
    "node",
    "war",
    "objective",
}


def paper_of(player, state):
    """All that a player could read off their own sheets and cards."""
    navigation, expansion, industry, warfare = player.sheets
    marks = [f"faction {player.faction.id}", *(f"side {sheet.layout.id}" for sheet in player.sheets)]
    marks += [f"explore {end} from {start}" for start, end in navigation.routes]
    marks += [f"claim-system {system}" for system in navigation.claimed]
    marks += [f"relic {relic.id}" for relic in player.relics]
    marks += [] if player.mecatol_line is None else [f"mecatol {player.mecatol_line + 1}"]
    marks += [f"unlock-planet {planet}" for planet in expansion.unlocked]
    marks += [f"develop {planet} {cell}" for planet, cell in expansion.crossed]
    for dock in expansion.layout.docks:
        marks += crossed(f"dock {dock.id}", dock.accepts, expansion.paid(dock.id))
    marks += [f"destroy {cell}" for cell in industry.destroyed - {industry.layout.start}]
    marks += [f"claim {cell}" for cell in industry.claimed - set(industry.layout.isolated)]
    marks += [f"section {section}" for section in industry.sections]
    marks += [
        f"{row} {industry.chart[row]}" for row in ("red-commodity", "green-commodity", "blue-commodity")
    ]
    marks += [f"councilor {industry.chart.councilors}", f"population {expansion.population}"]
    marks += [f"strength {player.bonus_strength}", *(f"unlock-unit {unit}" for unit in warfare.unlocked)]
    for track in warfare.layout.units:
        for copy, paid in zip(track.copies, warfare.paid(track.unit), strict=True):
            marks += crossed(f"build {track.unit}", copy.accepts, paid)
        bought = sum(each.unit == track.unit and not each.granted for each in warfare.units)
        marks += [f"draw {track.unit} nowhere"] * (warfare.built(track.unit) - bought)
    marks += [ts.DrawUnit(0, each.unit, each.nodes).code + " free" * each.granted for each in warfare.units]
    for number, war in enumerate(warfare.wars, 1):
        marks.append(f"war {number} {war.left.outcome} {war.right.outcome}")
    for sheet in player.sheets:
        marks += [f"focus {resource} {sheet.kind}" for resource in sheet.focus]
        marks += [f"technology {technology}" for technology in sheet.technologies]
        for each in sheet.layout.technologies:
            marks += crossed(f"research {each.id}", each.accepts, sheet.researched_icons(each.id))
    for award in player.awards:
        if award.source.kind == "objective":
            value = "first" if award.points == state.pack.card(award.source.id).first else "later"
            marks.append(f"objective {award.source.id} {value}")
        elif award.source.kind not in PRINTED:
            marks.append(f"score {award.sheet} {award.points}")
    # A relic's own VP follow from its name.
    for relic in filter(lambda each: each.points, player.relics):
        marks.remove(f"score navigation {relic.points}")
    abilities = [held for each in player.abilities.values() for held in each]
    for card in player.cards:
        own = [held for held in abilities if held.source.id == card.id and held.place < len(card.abilities)]
        chosen = [held for held in own if held.ability.trigger == "use"]
        limited = sorted((h for h in own if h.ability.limit and h not in chosen), key=lambda h: h.place)
        for number, held in enumerate(chosen + limited, 1):
            marks += [f"use {card.id} {number}"] * times_used(state, player, held)
    return marks


def crossed(code, cost, paid):
    if all(paid):
        return [code] * len(paid)
    marks, passed_over = [], set()
    for accepted, is_paid in zip(cost, paid, strict=True):
        if is_paid:  # Name a resource that would not have crossed an earlier icon.
            marks.append(f"{code} {min(accepted, key=lambda each: each in passed_over)}")
        else:
            passed_over.update(accepted)
    return marks


def table_of(state):
    past = state.revealed[:-1] if state.players[0].active_sheet else state.revealed
    notes = [f"round {len(past) + 1}", *(f"reveal {event.id}" for event in past)]
    notes += [f"council {each.agenda.id} {each.outcome}" for each in state.councils]
    if ai := state.ai:
        line = "" if ai.mecatol_line is None else f" mecatol {ai.mecatol_line + 1}"
        notes.append("ai {} {} {}".format(*ai.progress) + line)
    return notes


@cache
def between_rounds(pack, players, key, round):
    """A random game as that round is about to begin, and the event that comes."""
    for state, action, _ in playthrough(ts.new_game(players, pack=pack, chance="manual"), key):
        if isinstance(action, ts.RevealEvent):
            found = state, action.event
            if state.round + 1 == round:
                break
    return found


def entered(state, event, order, *more):
    marks = {p.seat: paper_of(p, state) + [each.change for each in p.lasting] for p in state.players}
    for player in state.players:
        marks[player.seat] += [f"sheet {player.active_sheet}"] if player.active_sheet else []
        order.shuffle(marks[player.seat])
    held = {p.seat: " ".join(f"{n} {asset}" for asset, n in p.assets.items() if n) for p in state.players}
    return ts.position(
        len(marks),
        before=event,
        pack=state.pack,
        objectives=state.objectives,
        marks=marks,
        assets=held,
        table=[*table_of(state), *more],
    )


def showing(state):
    """What the papers show. They do not show in what order the marks were made."""
    players = [
        {
            "routes": set(p.navigation.routes),
            "systems": p.navigation.claimed,
            "planets": (p.expansion.unlocked, p.expansion.crossed, p.expansion.population),
            "docks": [p.expansion.paid(dock.id) for dock in p.expansion.layout.docks],
            "cells": (p.industry.destroyed, p.industry.claimed, p.industry.chart),
            "units": set(p.warfare.units),
            "paid": [p.warfare.paid(track.unit) for track in p.warfare.layout.units],
            "wars": [(war.left.outcome, war.right.outcome) for war in p.warfare.wars],
            "icons": [s.researched_icons(each.id) for s in p.sheets for each in s.layout.technologies],
            "upgrades": [(sheet.technologies, sheet.focus) for sheet in p.sheets],
            "held": (p.assets, set(p.relics), set(p.objectives), p.bonus_strength, p.warfare.unlocked),
            "score": ts.standing(state, p.seat).subtotals,
        }
        for p in state.players
    ]
    ai = state.ai and (state.ai.progress, set(state.ai.objectives))
    councils = [(each.agenda, each.outcome) for each in state.councils]
    return players, ai, councils, set(state.revealed), state.mecatol


def next_legal_marks(state, event, kind):
    """Everyone passes until the next card step, on that sheet, and each seat lists its marks."""
    state = ts.reduce(state, ts.RevealEvent(event))
    while state.step != "card" and not state.is_over:
        if not state.to_act:
            action = ts.chance_outcomes(state)[0][0]
        elif ts.check(state, action := ts.ChooseSheet(state.to_act[0], kind)):
            action = ts.default_action(state, state.to_act[0])
        state = ts.reduce(state, action)
    return legal_marks(state)


def legal_marks(state):
    return {action for seat in state.to_act for action in ts.legal_actions(state, seat) if action.mark}


@pytest.mark.slow
@settings(max_examples=25, deadline=None)
@given(
    st.sampled_from(list(PACKS)),
    st.integers(1, 4),
    st.integers(),
    st.integers(1, 23),
    st.integers(),
)
def test_any_games_marks_in_any_order_give_its_sheets_scores_and_legal_marks(
    name, players, key, round, order
):
    pack = PACKS[name]
    played, event = between_rounds(pack, players, key, round)
    state = entered(played, event, random.Random(order))
    assert showing(state) == showing(played)
    for kind in ts.SheetKind:
        assert next_legal_marks(state, event, kind) == next_legal_marks(played, event, kind)
    assert state == entered(played, event, random.Random(0))
    ts.check_invariants(state)
    assert ts.from_json(ts.to_json(state), ts.GameState, pack=pack) == state
    *_, (_, _, last) = playthrough(state, key)
    assert last.state.is_over
    ts.check_invariants(last.state)


@pytest.mark.slow
@settings(max_examples=25, deadline=None)
@given(st.sampled_from(list(PACKS)), st.integers(1, 4), st.integers(), st.integers(1, 22))
def test_any_games_marks_with_a_roll_give_its_dice_step(name, players, key, round):
    rolled = False
    for state, _, after in playthrough(ts.new_game(players, pack=PACKS[name], chance="manual"), key):
        if len(state.dice_to_roll) == 6 and state.dice is None and state.players[0].active_sheet:
            unrolled, rolled = state, False
        if after.state.step == "dice" and not rolled:
            played, rolled = after.state, True
            if played.round >= round:
                break
    faces = [face[0] for face in played.dice.black] + [str(played.dice.focus(each)) for each in ts.Resource]
    state = entered(unrolled, played.event, random.Random(key), f"roll {' '.join(faces)}")
    ts.check_invariants(state)
    assert showing(state) == showing(played)
    assert [p.pool for p in state.players] == [p.pool for p in played.players]
    assert legal_marks(state) == legal_marks(played)


def at(marks="", *, before="supplies-3", players=3, **more):
    marks = marks if isinstance(marks, dict) else {0: marks}
    state = ts.position(players, before=before, sheets="shared", marks=marks, **more)
    ts.check_invariants(state)
    return state


def ada(marks="", **more):
    return at(marks, **more).players[0]


TO_MECATOL = "explore dew zephyr nimbus corona nadir halcyon mecatol-rex, claim-system mecatol-rex"


def test_scores_charts_and_tracks_follow_from_the_marks():
    player = ada("claim-system thaw twinkle, explore twinkle comet afterglow thaw, unlock-planet alder")
    assert [(award.source.id, award.points) for award in player.awards] == [("thaw", 2)]
    assert player.industry.chart.green == 1
    player = ada("develop alder A1 B1 C1, unlock-planet alder")
    assert (player.expansion.population, sum(award.points for award in player.awards)) == (1, 1)


def test_a_seat_has_what_its_marks_gave_and_did_not_spend_unless_its_assets_are_stated():
    marks = "explore afterglow comet, claim-system afterglow comet, unlock-planet alder"
    assert ada(marks).assets.held == ("planet",)
    assert ada(marks).assets["planet"] == 1
    assert {k: n for k, n in ada(marks, assets={0: "2tg 3v"}).assets.items() if n} == {
        "trade-good": 2,
        "vote": 3,
    }
    assert not ada(marks, assets={0: ""}).assets


def test_cards_do_not_fire_but_work_from_then_on():
    state = at(
        "faction brass-synod, relic hungry-crown first-gavel, technology slip-torpedoes", before="council-3"
    )
    player = state.players[0]
    assert (player.votes, player.bonus_strength, player.owed) == (0, 0, ())
    assert ts.standing(state, 0).total == 9
    assert ts.reduce(state, ts.RevealEvent("council-3")).players[0].votes == 1 + 3


def test_a_total_on_a_track_adds_what_cards_gave():
    player = ada("population 3, green 3, strength 2, score warfare -2")
    assert (player.expansion.population, player.industry.chart.green, player.bonus_strength) == (3, 3, 2)
    assert ada("green 3").expansion.population == 1


def test_an_effect_among_the_marks_is_what_a_card_gave():
    state = at(["claim A5", ts.Allow("distant-cells", until="round"), ts.Gain("population")])
    assert (state.players[0].industry.claimed, state.players[0].expansion.population) == ({"A5"}, 1)
    assert not ts.reduce(state, ts.RevealEvent("supplies-3")).players[0].industry.permits


def test_a_drawn_unit_is_paid_for_unless_a_card_gave_it():
    sheet = ada("draw cruiser A1 B1 A2, build cruiser, draw pds D1 E1 free").warfare
    assert (sheet.paid("cruiser")[:2], sheet.built("pds")) == (((True, True), (True, False)), 0)
    assert sheet == ada("build cruiser x3, draw pds D1 E1 free, draw cruiser A1 B1 A2").warfare


def test_a_named_resource_says_which_icon_of_the_unfinished_copy_is_crossed():
    marks = "build cruiser x4, build cruiser influence, draw cruiser A1 B1 A2, draw cruiser D1 E1 D2"
    assert ada(marks).warfare.paid("cruiser")[2] == (False, True)


def test_a_war_that_nobody_reports_is_fought_from_the_sheets():
    war = ada({0: "draw pds A1 B1", 2: "strength 1"}).warfare.wars[0]
    assert (war.left.outcome, war.right.outcome) == ("won", "lost")


def test_one_seats_report_of_a_war_holds_for_its_neighbours():
    state = at("war 1 lost 3:1")
    assert [award.points for award in state.players[0].awards] == [-1, 2]
    assert state.players[1].warfare.wars[0].right.outcome == "won"
    assert state.players[2].warfare.wars[0].left == ts.WarSide(0, 1, 3)


def test_the_ai_had_one_strength_that_fits_both_sides():
    war = ada("draw pds A1 B1, war 1 won lost", players=1, table="ai 9 9 9").warfare.wars[0]
    assert (war.left, war.right) == (ts.WarSide(2, 2, 1), ts.WarSide(0, 0, 1))


def test_a_bonus_may_have_come_after_a_war_that_was_lost():
    war = ada("strength 5, war 1 lost lost", players=1, table="ai 2 2 2").warfare.wars[0]
    assert war.left == ts.WarSide(0, 0, 1)


def test_the_lines_of_mecatol_rex_that_others_have_taken_are_gone():
    assert ada(TO_MECATOL).mecatol_line == 0
    assert ada(TO_MECATOL, table="mecatol 2").mecatol_line == 2
    assert at({0: TO_MECATOL, 1: f"{TO_MECATOL}, mecatol 1"}).mecatol[1].seats == (0,)
    assert ts.reduce(at(table="mecatol 2"), ts.RevealEvent("supplies-3")).board.mecatol_line == 2


def test_an_objective_that_the_marks_meet_is_scored_after_those_who_state_it():
    state = at({0: "councilor 5", 1: "objective inner-circle"})
    assert [p.awards[-1].points for p in state.players[:2]] == [3, 6]


def test_a_relic_that_nobody_names_is_drawn():
    marks = "explore afterglow thaw rime nimbus cirrus meridian aurora, claim-system aurora"
    assert ada(marks).relics == STANDARD.relics[:1]
    assert [relic.id for relic in ada(f"{marks}, relic cold-ember").relics] == ["cold-ember"]


def test_an_ability_that_is_used_up_is_not_offered():
    drill = ts.UseAbility(0, "singing-drill")
    assert drill in ts.legal_actions(at("relic singing-drill, sheet industry"), 0)
    assert drill not in ts.legal_actions(at("relic singing-drill, use singing-drill, sheet industry"), 0)
    assert ada("faction many-eyed, explore afterglow thaw rime, claim-system rime").uses


def test_the_round_is_reached_without_a_war_that_nobody_mentioned():
    state = at(table="round 14")
    assert (state.round, len(state.players[0].warfare.wars)) == (13, 1)
    assert at("war 2 won won").round == 11


def test_a_sheet_and_a_roll_go_on_to_the_dice_step():
    state = at("sheet industry, focus research industry, faction patient-gardeners", table="roll MMI 1 1 2")
    assert (state.round, state.step, state.players[0].active_sheet) == (10, "dice", "industry")
    assert state.players[0].pool == {"material": 2, "influence": 1, "research": 2}
    state = at("sheet industry")
    assert (state.step, state.players[0].pool["material"]) == ("card", 3)


def test_marks_read_the_same_however_they_are_typed():
    typed = "\r\n  EXPLORE  Thaw afterglow  # the left arm\r\n\tdestroy e4;claim-system thaw influence,\n"
    listed = ["claim-system thaw", "explore thaw", "explore afterglow material", "destroy E4 free"]
    assert at({"Player 1": typed}) == at(listed)


def test_names_may_be_typed_as_they_are_printed():
    printed = (
        "\ufeffFaction Heirs of the Sunforge, side Open Sky, relic Star Atlas Pilgrim\u2019s Staff\n"
        "technology Gravity Drive, unlock unit War Sun, claim system Mecatol Rex\n"
        "explore Dew Zephyr Nimbus Corona Nadir Halcyon Mecatol Rex"
    )
    ids = "faction sunforge-heirs, relic star-atlas pilgrim-staff, technology gravity-drive"
    assert at(printed) == at(f"{ids}, unlock-unit war-sun, {TO_MECATOL}")


def test_a_card_explains_marks_that_it_allowed_for_a_while():
    pack = variant(
        "[[relic.skeleton-key.abilities]]\n"
        "on = 'use'\nlimit = 'game'\neffects = [{ allow = 'distant-cells', until = 'round' }]"
    )
    with pytest.raises(ts.SetupError, match="touches no"):
        at("destroy C4", pack=pack, before="blue-2")
    sheet = ada("relic skeleton-key, destroy C4", pack=pack, before="blue-2").industry
    assert ("C4" in sheet.destroyed, sheet.permits) == (True, set())


def test_a_discount_crosses_no_icon_but_works_from_then_on():
    pack = with_abilities("{ on = 'always', effects = { discount = 'research', count = 2 } }")
    state = at("faction plain-1, research ledgers, sheet industry", pack=pack, before="thought-2")
    assert state.players[0].industry.researched_icons("ledgers") == (True, False, False)
    state = ts.reduce(state, ts.Research(0, "ledgers", "research"))
    assert "ledgers" in state.players[0].industry.technologies


def test_strength_that_a_card_counts_is_in_a_war_that_nobody_reports():
    relic = MORE_CARDS.relics[0].id
    war = ada(f"relic {relic}", pack=MORE_CARDS).warfare.wars[0]
    assert (war.left.outcome, war.right.outcome) == ("won", "won")


def test_a_change_that_the_card_step_makes_for_the_round_holds_after_the_roll():
    pack = with_abilities("{ on = 'card-step', effects = [{ allow = 'distant-cells', until = 'round' }] }")
    state = at("faction plain-1, sheet industry", pack=pack, before="thought-2", table="roll MMM 1 1 1")
    assert ts.DestroyCell(0, "C4", "material") in ts.legal_actions(state, 0)


def test_a_part_of_a_box_holds_a_position_if_the_papers_name_what_it_cannot_deal():
    pack = variant(
        f"remove = '{' '.join(each.id for each in TINY.factions[3:])} sky-2 sky-3 sky-4 sky-5 sky-6 sky-8'"
    )
    own = TINY.factions[2].id
    with pytest.raises(ts.SetupError, match="more factions"):
        ts.position(3, before="blue-2", pack=pack, marks={})
    state = ts.position(3, before="blue-2", pack=pack, marks={1: f"faction {own}, side sky-7"})
    assert (state.players[1].faction.id, state.players[1].navigation.layout.id) == (own, "sky-7")
    *_, (_, _, last) = playthrough(ts.Record.from_state(state, seed=1).state, "part")
    ts.check_invariants(last.state)


@pytest.mark.parametrize(
    ("marks", "table", "named", "rule"),
    [
        ("claim-system thaw", "", "claim-system thaw", "navigation.claim"),
        ("explore thaw aftergow", "", "explore aftergow", "navigation.explore"),
        ("explore dew dew", "", "explore dew", "navigation.explore"),
        ("explore afterglow, explore thaw from home", "", "explore thaw from home", "navigation.explore"),
        ("explore afterglow comet parhelion", "", "explore parhelion", "navigation.wormhole"),
        ("destroy E4, claim E4", "", "claim E4", "industry.exclusive"),
        ("destroy A8", "", "destroy A8", "industry.destroy"),
        ("develop alder A1", "", "develop alder A1", "expansion.unlock"),
        ("dock anvil x5", "", "dock anvil", "strategy.once"),
        ("research gravity-drive x3", "", "research gravity-drive", "strategy.once"),
        ("technology gravity", "", "technology gravity", "technology.unlock"),
        ("focus material industyr", "", "focus material industyr", "strategy.focus"),
        ("draw war-sun A1 B1 C1", "", "draw war-sun A1 B1 C1", "warfare.locked"),
        ("draw pds A1 C1", "", "draw pds A1 C1", "warfare.shape"),
        ("draw infantry A2", "", "draw infantry A2", "warfare.anchor"),
        ("draw infantry A7", "", "draw infantry A7", "warfare.anchor"),
        ("draw infantry A1, draw pds A1 B1", "", "draw pds A1 B1", "warfare.blocked"),
        ("build infantry", "", "build infantry", "warfare.build"),
        ("build pds influence", "", "build pds influence", "warfare.payment"),
        ({0: "war 1 won won", 1: "war 1 won won"}, "", "war 1 won won", "war.compare"),
        ("war 3 won won", "", "war 3 won won", "setup.events"),
        ("mecatol 1", "", "mecatol 1", "navigation.mecatol"),
        ({0: "relic cold-ember", 1: "relic cold-ember"}, "", "relic cold-ember", "setup.relics"),
        ("objective inner-circle, objective trade-secrets", "", "objective", "setup.objectives"),
        ("population 9", "", "population 9", "asset.overflow"),
        ("green 3, population 0", "", "population 0", "effect.loss"),
        ("use singing-drill", "", "use singing-drill", "effect.use"),
        ("side open-sky, side long-front narrow-straits", "", "side narrow-straits", "setup.sheets"),
        ("", "round 11", "round 11", "setup.events"),
        ("war 2 won won", "round 10", "round 10", "setup.events"),
        ("", "council final-audit pass", "council final-audit pass", "setup.events"),
        ("", "ai 1 1 1", "ai 1 1 1", "setup.mecatol"),
        ("", "roll MMI 1 1 1", "roll", "strategy.choose-sheet"),
        ("sheet industry", "roll MMI 1 1 5", "roll", "round.chance"),
    ],
)
def test_what_cannot_be_is_refused_with_the_mark_and_its_rule(marks, table, named, rule):
    with pytest.raises(ts.SetupError, match=f"'{named}.* is not possible") as raised:
        at(marks, table=table)
    assert isinstance(raised.value, ts.IllegalAction)
    assert raised.value.rule == rule
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"marks": "exlore dew"}, "did you mean 'explore'"),
        ({"marks": "focus material"}, "Write it like 'focus material industry'"),
        ({"marks": "population 1, population 2"}, "disagree"),
        ({"marks": "tg 2"}, "in `assets`"),
        ({"marks": "explore dew from \x1b[2J"}, r"leads to '\\x1b"),
        ({"marks": {3: ""}}, "no seat 3"),
        ({"marks": ["explore dew"] * 5_001}, "at most 5,000"),
        ({"assets": {0: "2 influence"}}, "Resources come from the card"),
        ({"assets": {0: "3 materials"}}, "Resources come from the card"),
        ({"assets": {0: "trade goods 3"}}, "Put each number first"),
        ({"assets": {0: "2 pop"}}, "Write it among the marks"),
        ({"assets": {0: "2 tradegod"}}, "did you mean 'trade-good"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(options, message):
    with pytest.raises(ts.SetupError, match=message):
        at(**options)


def test_a_refusal_is_told_in_french_also_after_pickling():
    with pytest.raises(ts.SetupError) as raised:
        at("claim-system thaw")
    told = ts.describe(pickle.loads(pickle.dumps(raised.value)), language="fr")
    assert told.startswith("Joueur 1\xa0: 'claim-system thaw' est impossible. ")
    assert told.endswith("exploré (navigation.claim)")


def test_a_mark_that_misses_a_side_that_nobody_named_says_to_name_it():
    def refusal(marks):
        with pytest.raises(ts.SetupError) as raised:
            ts.position(3, before="supplies-3", marks={0: marks})
        return str(raised.value)

    assert "Name the real sides with 'side'" in refusal("explore afterglow")
    assert "taken to have open-sky. Name" in refusal("side three-mills, explore turban")
    assert "taken to have long-front. Name" in refusal("side three-mills, draw cruiser D1 E1 E2 F2")
    assert "taken to have" not in refusal("side three-mills, destroy A1")


def test_marks_that_are_cut_off_are_blamed_on_the_slip():
    nautilus = "side nautilus, explore turban oyster cone auger"
    with pytest.raises(ts.SetupError, match=r"'explore oyster' .*\(navigation.wormhole"):
        ts.position(3, before="supplies-3", marks={0: nautilus})
    with pytest.raises(ts.SetupError, match=r"'explore corona' .* missing .* cut off nadir and nimbus \("):
        at("explore dew nimbus corona nadir")


def test_marks_may_be_typed_as_the_pictures_show_them():
    seen = at("explore dew, claim Dew, war 1 4>3 0=0", table="council Patrons of Learning rejected")
    assert seen == at(
        "explore dew, claim-system dew, war 1 4:3 0:0", table="council patrons-of-learning reject"
    )
    assert at({0: "side three-mills, section K7"}) == at({0: "side three-mills, section powder-store"})


def test_an_event_without_its_stage_is_not_guessed():
    with pytest.raises(
        ts.SetupError, match=r"stage to 'insight': use one of insight-2, insight-3, insight-4$"
    ):
        at(before="insight")


def test_importing_the_package_does_not_load_the_code_behind_position():
    program = "import sys, twinscribe; print([each for each in sys.modules if '.position' in each])"
    assert (
        subprocess.check_output([sys.executable, "-c", program]).strip() == b"['twinscribe.engine.position']"
    )


def test_a_full_sheet_is_marked_with_one_try_for_each_mark_whatever_the_order(monkeypatch):
    layout, played, play = STANDARD.layout("old-foundry"), [], marking._play
    cells = set(layout.cells) - set(layout.isolated) - {layout.start}
    monkeypatch.setattr(marking, "_play", lambda *given: played.append(play(*given)))
    assert len(ada([f"destroy {cell}" for cell in sorted(cells)]).industry.destroyed) == len(cells) + 1
    assert len(played) == len(cells)


@given(st.data())
def test_any_marks_give_a_sound_position_or_a_refusal(data):
    played, event = between_rounds(TINY, 2, 1, 23)
    marks = [each for player in played.players for each in paper_of(player, played) if "side" not in each]
    some = st.lists(st.sampled_from(sorted(marks)), max_size=4)
    own = [each for each in paper_of(played.players[0], played) if data.draw(st.integers(0, 60)) < 60]
    try:
        state = ts.position(2, before=event, pack=TINY, marks={0: own + data.draw(some), 1: data.draw(some)})
    except ts.SetupError:
        return
    ts.check_invariants(state)
