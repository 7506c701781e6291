"""What the web table's page is given, without a browser."""

import json
import re

import pytest

import twinscribe as ts
from examples.web_table.app import STATIC
from examples.web_table.changes import changes
from examples.web_table.follower import Follower
from examples.web_table.local import LocalTable
from examples.web_table.scene import scene
from tests.examples.web_page import at_step, game, next_action
from tests.examples.web_server import SMALL_PACK, applied

SMALL = ts.load_pack(SMALL_PACK)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "seed"), [(1, 1), pytest.param(8, 2, marks=pytest.mark.slow)])
def test_a_mark_sends_at_most_30_kb_and_the_changes_add_up_to_a_fresh_scene(players, seed):
    record, follower, shown, sizes = ts.Record.start(players, seed=seed), Follower(0, "fr"), None, []
    while not record.state.is_over:
        action = next_action(
            record.state, record.state.to_act[-1]
        )  # Seat 0 is last, and so closes each step.
        if action.seat:
            record = record.play(action)
            continue
        shown = applied(shown, changes(shown, scene(record, follower)))
        record = record.play(action)
        change = changes(shown, scene(record, follower))
        shown = applied(shown, change)
        if isinstance(action, ts.Done):
            assert shown == scene(record, Follower(0, "fr"))
        if action.spots:
            sizes.append(len(json.dumps(change, ensure_ascii=False, separators=",:").encode()))
    assert len(sizes) > 60
    assert max(sizes) <= 30_000


def test_the_outlook_of_each_sheet_is_what_choosing_it_offers():
    record = ts.Record.start(1, seed=5)
    while not (state := record.state).is_over:
        for kind, count in scene(record, Follower(0))["outlook"].items() if state.step == "sheet" else ():
            actions = ts.legal_actions(ts.reduce(state, ts.ChooseSheet(0, kind)), 0)
            assert count == len({spot for action in actions for spot in action.spots})
        record = record.play(next_action(state, 0))


def test_a_lost_solo_game_offers_the_same_target_again():
    record = ts.Record.start(1, seed=1, target=36)
    while not record.state.is_over:
        record = record.play(ts.default_action(record.state, 0))
    assert scene(record, Follower(0))["next_level"] == {"level": 1, "target": 36}


def test_every_language_has_the_same_words_and_placeholders():
    def placeholders(path):
        words = json.loads(path.read_bytes())
        return {key: set(re.findall(r"\{(\w+)\}", str(sentence))) for key, sentence in words.items()}

    english = placeholders(STATIC / "words" / "en.json")
    assert [placeholders(STATIC / "words" / f"{code}.json") for code in ts.languages()] == [english] * 2
    code = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.*"))
    assert set(re.findall(r'(?:say\(|data-words=|data-label=)"([^"]+)"', code)) <= english.keys()


def call(table, method, **arguments):
    return json.loads(table.answer(method, json.dumps(arguments)))


def test_one_screen_hides_each_seat_until_its_person_takes_it():
    table = LocalTable(SMALL, "en")
    seating, options = [None, "random", None], {"sheets": "shared", "difficulty": "easy"}
    save = call(table, "start", names=["Ada", "Bo", "Cy"], seating=seating, **options)["save"]
    call(table, "open", save=save, seating=seating)
    while not (shown := call(table, "scene"))["is_over"]:
        if shown["handover"]:
            assert (shown["seat"], shown["hand"], shown["actions"]) == (None, [], [])
            call(table, "sit", seat=shown["handover"][0])
        elif shown["pass_to"] is not None:
            call(table, "sit", seat=None)
        elif shown["seat"] in shown["to_act"]:
            assert "save" in call(
                table, "play", step=shown["step_number"], action=shown["actions"][-1]["action"]
            )
        else:
            assert (shown["to_act"], shown["are_bots_to_act"]) == ([1], True)
            call(table, "play_bots")
    assert {shown["seat"], *shown["handover"]} == {0, 2}  # Each can see their own review.


def test_bots_play_on_from_a_position_and_are_played_back_from_there():
    start = at_step(game("Ada", "Bo", pack=SMALL), "dice").state
    table = LocalTable(SMALL, "en")
    call(table, "open", save=ts.to_json(ts.Record.from_state(start)), seating=["random", "greedy"])
    while call(table, "scene")["step_number"] == start.step_number:
        call(table, "play_bots")
    assert call(table, "ask", question="scene", details={"step": "0"})["step_number"] == start.step_number


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        ("", "save"),
        (ts.to_json(ts.new_game(1, pack=SMALL)), "save"),
        (ts.to_json(ts.Record.start(1)), "save"),
        (ts.to_json(ts.Record.start(1, pack=SMALL, chance="manual")), "manual"),
    ],
    ids=["empty", "state", "other pack", "manual"],
)
def test_a_save_that_cannot_be_played_is_explained(save, cause):
    assert call(LocalTable(SMALL, "en"), "inspect", save=save)["cause"] == cause
