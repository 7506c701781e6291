"""What a host needs: whole turns, seats for people and bots, and the same game again."""

import json
import pickle
import random

import pytest

import twinscribe as ts
from tests.display.games import GAMES, views
from tests.helpers import TINY
from twinscribe import bots, display, svg
from twinscribe.game.record import draw_by_draw

PACK = ts.standard_pack()
CHOSEN = {"objectives": {"warfare": "combined-arms"}, "agendas": {3: "lane-tolls"}}


def at(step, players=1, **options):
    record = ts.Record.start(players, **{"seed": 1, "sheets": "shared"} | options)
    while record.state.step != step:
        record = record.play(ts.default_action(record.state, record.state.to_act[0]))
    return record


def refused(attempt, *arguments, **options):
    with pytest.raises(ts.IllegalAction) as caught:
        attempt(*arguments, **options)
    return caught.value


def owing(effect):
    return ts.view(ts.reduce(ts.position(1, before="war-2", sheets="shared"), ts.Grant(0, effect)), 0)


# Whole turns


def test_a_turn_is_played_as_its_actions_one_by_one():
    record = at("card")
    mark = ts.legal_actions(record.state, 0)[0]
    assert record.play(mark, ts.Done(0), step=record.state.step_number) == record.play(mark).play(ts.Done(0))
    assert record.play() == record


def test_a_turn_that_runs_past_its_step_gets_one_refusal_whatever_follows():
    record = at("card")
    legal_next = ts.legal_actions(record.play(ts.Done(0)).state, 0)
    later = [*legal_next, ts.Explore(0, "nowhere", "research"), ts.ChooseSheet(0, "industry")]
    refusals = {refused(record.play, ts.Done(0), action).message for action in later}
    assert refusals == {"The step ends with “Done”, so no more can be played with it (round.steps)"}


def test_a_late_or_repeated_message_is_refused():
    record = at("card", 2)
    step = record.state.step_number
    once = record.play(ts.Done(0), step=step)
    assert refused(once.play, ts.Done(0), step=step).rule == "round.turn"
    closed = once.play(ts.Done(1), step=step).play(ts.Done(0))
    assert refused(closed.play, ts.Done(1), step=step).rule == "round.steps"
    assert refused(closed.play, ts.Done(1), step=step + 2).rule == "round.steps"
    assert refused(closed.undo, 0, step=step).rule == "round.steps"
    assert closed.undo(0, step=step + 1).state.to_act == (0, 1)


def test_a_sender_cannot_move_for_another_seat_or_learn_its_hand_from_the_refusal():
    record = at("draft", 2)
    own = ts.default_action(record.state, 0)
    assert record.play(own, seat=0) == record.play(own)
    for other in (*(ts.ChooseFaction(1, card.id) for card in PACK.factions), ts.Grant(0, ts.Gain("vote"))):
        with pytest.raises(ts.BadValue, match="Seat 0 can only play its own moves"):
            record.play(own, other, seat=0)


SECRETIVE = """
format = 1
id = "secretive"
extends = "standard"
house-rule.all-at-once.abilities = [
  { on = "use", limit = "stage", effects = { gain = "relic" } },
  { on = "use", limit = "stage", effects = { reroll = "any" } },
  { on = "before-war", effects = [{ free-unit = "infantry" }, { gain = "relic" }] },
  { on = "always", if = { fewest = "units" }, effects = { allow = "anomalies" } },
]
"""


@pytest.mark.slow
def test_no_preview_refusal_or_undo_depends_on_a_secret_with_relics_rerolls_and_choices_before_a_war():
    def answer(record, *turn):
        try:
            record.play(*turn)
        except ts.IllegalAction as refusal:
            return refusal.message

    record, chooser = ts.Record.start(3, seed=1, pack=ts.parse_pack(SECRETIVE)), random.Random(1)
    while not (state := record.state).is_over:
        seat = chooser.choice(state.to_act)
        view = ts.view(state, seat)
        action = chooser.choice([a for a in view.legal_actions if a != ts.Done(seat)] or view.legal_actions)
        turn = action, chooser.choice(view.legal_actions)
        other_secrets = ts.Record.from_state(ts.sample_state(view, seed=len(record.actions)))
        assert answer(record, *turn) == answer(other_secrets, *turn)
        after = record.play(action)
        if after.state.step_number == state.step_number:
            assert ts.preview(view, action).view == ts.view(after.state, seat)
            assert after.undo(seat) == record
            assert ts.view(after.state, None).players == ts.view(state, None).players
        else:
            assert not any(map(after.can_undo, range(3)))
        record = after
    assert {ts.RelicDrawn, ts.DieSetAside} <= set(map(type, record.facts(None)))
    assert any(each.step == "choices" and isinstance(each.event, ts.WarEvent) for each in record.states())


def test_a_seat_that_does_not_exist_learns_nothing_from_a_turn():
    assert refused(at("card", 2).play, ts.Done(-1), ts.Done(-1)).rule == "setup.seats"


def test_the_table_plays_a_whole_roll_but_nothing_of_the_step_after_it():
    manual = draw_by_draw(at("dice"))
    before, rolls = manual.branch(len(manual.actions) - 6), manual.actions[-6:]
    assert before.play(*rolls) == manual
    assert refused(before.play, *rolls, ts.Done(0)).rule == "round.steps"


def test_check_and_default_action_answer_only_for_the_seat_of_a_view():
    state = at("card", 2).state
    view = ts.view(state, 0)
    assert ts.default_action(view, 0) == ts.Done(0)
    assert refused(ts.default_action, ts.preview(view, ts.Done(0)).view, 0).rule == "round.turn"
    assert (
        svg.check_click(view, 0, "industry", "C4") == svg.check_click(state, 0, "industry", "C4") is not None
    )
    for ask in (
        lambda: ts.default_action(view, 1),
        lambda: ts.check(view, ts.Done(1)),
        lambda: svg.check_click(view, 1, "industry", "C4"),
    ):
        with pytest.raises(ts.BadValue, match="needs that seat's view"):
            ask()


def test_a_staged_turn_that_would_close_the_step_asks_for_nothing_more():
    staged = ts.preview(ts.view(at("card").state, 0), ts.Done(0)).view
    assert (display.view(staged)["prompt"], staged.legal_actions) == ("That finishes the step.", ())


# Seats


def test_bots_play_until_only_people_are_to_act():
    seats = [bots.RandomBot(), None, bots.RandomBot()]
    record = ts.Record.start(3, seed=1, pack=TINY)
    while not (record := bots.play_out(record, seats)).state.is_over:
        assert record.state.to_act == (1,)
        record = record.play(ts.default_action(record.state, 1))
    manual = ts.new_game(3, chance="manual")
    assert bots.play_out(manual, seats) == manual


def test_bots_stop_when_asked_to():
    state = bots.play_out(
        ts.new_game(2, seed=1), [bots.RandomBot()] * 2, until=lambda now: now.step_number == 3
    )
    assert (state.step_number, state.players) == (3, state.opened)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "speaker": 2},
        {"players": ["Ada"], "difficulty": "hard", "target": 40, "sheets": "shared", **CHOSEN},
        {"players": 1, "chance": "manual", "factions": [PACK.factions[0]], **CHOSEN},
        {"players": 1, "layouts": [[PACK.layouts(kind)[1] for kind in ts.SheetKind]]},
    ],
)
def test_a_setup_starts_the_same_game_again_also_after_a_save(options):
    record = ts.Record.start(**options)
    for opened in (record, ts.from_json(ts.to_json(record), ts.Record), pickle.loads(pickle.dumps(record))):
        assert ts.Record.start(**opened.setup) == record.branch(0) == opened
    assert ts.new_game(**record.setup) == record.state


def test_chosen_cards_take_the_place_of_their_draws_and_change_no_other():
    plain = at("over", 2)
    objective = next(card for card in PACK.objectives if card not in plain.state.objectives)
    agenda = next(card for card in PACK.agendas if card not in [each.agenda for each in plain.state.councils])
    chosen = at("over", 2, objectives=[objective], agendas=[agenda])

    def dealt(record):
        kinds = (ts.ObjectiveDrawn, ts.AgendaRevealed, ts.EventRevealed, ts.DieRolled, ts.FactionDealt)
        return [fact for each in record.transitions() for fact in each.facts if isinstance(fact, kinds)]

    changed = [new for old, new in zip(dealt(plain), dealt(chosen), strict=True) if old != new]
    assert [changed[0].objective, changed[1].agenda, *changed[2:]] == [objective.id, agenda.id]


def test_the_table_is_not_asked_for_a_chosen_card():
    seeded = at("over", 1, **CHOSEN)
    manual = draw_by_draw(seeded)
    assert (manual.state.objectives, manual.state.councils) == (
        seeded.state.objectives,
        seeded.state.councils,
    )
    assert sum(isinstance(action, ts.DrawObjective | ts.DrawAgenda) for action in manual.actions) == 3 + 2


def test_a_chosen_agenda_is_secret_until_its_council_and_survives_a_save():
    state = at("card", agendas=["lane-tolls"]).state
    assert ts.view(state, 0) == ts.view(at("card").state, 0)
    assert ts.from_json(ts.to_json(state), ts.GameState) == state != at("card").state


def test_ai_solo_a_chosen_target_decides_the_game():
    total = ts.standing(at("over").state, 0).total
    for target in (max(total, 0), max(total, 0) + 1):
        end = ts.from_json(ts.to_json(at("over", target=target).state), ts.GameState)
        assert (end.solo_target, ts.standing(end, 0).is_winner) == (target, total >= target)
    assert ts.standing(bots.play_out(ts.new_game(1, seed=1, target=1), [bots.RandomBot()]), 0).is_winner


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"objectives": ["combined-arm"]}, "combined-arms"),
        ({"objectives": {"industry": "combined-arms"}}, "is warfare, not 'industry'"),
        ({"agendas": {2: "lane-tolls"}}, "is 3, not 2"),
        ({"agendas": ["common-levy", "patrons-of-learning"]}, "of the same stage"),
        ({"target": -1}, "0 to 999 VP"),
        ({"players": 2, "target": 50}, "Only a solo game"),
    ],
)
def test_a_choice_that_cannot_be_dealt_is_refused_with_its_cause(options, message):
    with pytest.raises(ts.SetupError, match=message):
        ts.new_game(**{"players": 1} | options)


# Showing


@pytest.mark.parametrize("language", ts.languages())
def test_a_game_on_the_shared_sides_needs_at_most_350_kb(language):
    view = ts.view(ts.new_game(4, sheets="shared"), 0)
    printed = display.pack(view, language=language)
    assert set(printed["layouts"]) == {sheet.layout.id for sheet in view.me.sheets}
    assert len(json.dumps(printed)) <= 350_000
    for spot in (spot for layout in printed["layouts"].values() for spot in layout["spots"]):
        place = spot["column"], spot["row"]
        if spot["kind"] == "node":
            assert spot["id"] == "{},{}".format(*place)
        elif spot["kind"] in ("cell", "planet-icon"):
            assert place == ts.grid_place(spot["id"].split(",")[-1])
        else:
            assert place == (None, None)


@pytest.mark.parametrize("players", [1, 3])
def test_the_pack_of_a_game_leaves_out_only_what_it_cannot_use(players):
    view = ts.view(ts.new_game(players, sheets="shared", difficulty="hard"), 0)
    printed = display.pack(view)
    left_out = {card.id for card in PACK.cards} - set(printed["cards"])
    assert left_out == {card.id for card in PACK.objectives if card not in view.objectives}
    assert list(printed["ai"]) == (["hard"] if view.ai else [])
    assert ("ai.war" in printed["rules"]) == (players == 1)
    assert "effect.reroll" not in printed["rules"]
    areas = [area for layout in printed["layouts"].values() for area in layout["spots"] + layout["boxes"]]
    assert {each["rule"] for each in (*areas, *printed["icons"].values())} <= {None, *printed["rules"]}


def test_the_pack_of_a_game_keeps_the_objectives_still_to_draw_and_the_rules_of_its_cards():
    pack = ts.parse_pack(SECRETIVE)
    printed = display.pack(ts.view(ts.new_game(3, pack=pack, sheets="shared", chance="manual"), None))
    assert list(printed["cards"]) == [card.id for card in pack.cards]
    assert "effect.reroll" in printed["rules"]


def test_clicked_nodes_narrow_a_unit_down_alike_in_python_and_in_the_display_data():
    view = owing(ts.FreeUnit("pds"))
    shown, fitting = display.view(view), ts.actions_at(view, "warfare", (1, 0), "1,1")
    assert fitting == tuple(a for a in view.legal_actions if {(1, 0), (1, 1)} <= set(a.spots)) != ()
    indexes = set(shown["spots"]["warfare"]["1,0"]) & set(shown["spots"]["warfare"]["1,1"])
    assert tuple(view.legal_actions[index] for index in sorted(indexes)) == fitting
    assert ts.actions_at(view, "industry", (1, 0)) == ()


def test_the_sheet_to_mark_is_that_of_an_owed_mark_and_otherwise_the_active_one():
    view = owing(ts.FreeMark("destroy-cell"))
    assert ts.sheet_to_mark(view) == display.view(view)["sheet_to_mark"] == "industry"
    state = at("card").state
    assert [ts.sheet_to_mark(ts.view(state, seat)) for seat in (0, None)] == ["navigation", None]


def test_the_payment_of_a_mark_is_what_playing_it_spends():
    seen = set()
    for view in (view for name in GAMES for view in views(name)):
        for action, offer in zip(view.legal_actions, display.view(view)["actions"], strict=True):
            if action.spots and (type(action), pay := ts.payment_of(view, action)) not in seen:
                seen.add((type(action), pay))
                assert offer["pay"] == pay
                me, after = view.me, ts.preview(view, action).player
                held = dict(me.pool.items()) | dict(me.assets.items())
                left = dict(after.pool.items()) | dict(after.assets.items())
                assert [word for word in held if left.get(word, 0) < held[word]] == [pay] * bool(pay)
    assert {ts.UnlockPlanet, ts.UnlockUnit, ts.SpendFocus, ts.SpendSpecialty} <= {kind for kind, _ in seen}


def test_the_prompt_names_what_gave_a_free_mark_and_asks_for_no_resource_that_is_gone():
    assert display.view(owing(ts.FreeMark("explore")))["prompt"].endswith(", from the table.")
    state = draw_by_draw(at("card")).state
    while len(legal := ts.legal_actions(state, 0)) > 1:
        state = ts.reduce(state, legal[0])
    assert display.view(ts.view(state, 0))["prompt"].startswith("There is nothing more")
    state = ts.reduce(state, ts.Grant(0, ts.Gain("research-focus")))
    assert display.view(ts.view(state, 0))["prompt"].startswith("You have no resource left")
