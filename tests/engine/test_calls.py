"""The `call` effect: what a function sees, what it may return, and what happens when it fails."""

import pickle
import tempfile
from itertools import repeat
from pathlib import Path

import pytest

import twinscribe as ts
from tests.helpers import TINY_PATH, Table, playthrough

TEXT = """format = 1
id = "calling"
extends = "standard"
[house-rule.salvage]
abilities = { on = "destroy-cell", effects = { call = "salvage" } }
"""


def _table(function, text=TEXT):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pack.toml")
        path.write_text(text.replace('"standard"', f"'{TINY_PATH}'"), encoding="utf-8")
        pack = ts.load_pack(path, functions={"salvage": function})
    factions = ["plain-1", "plain-2", "plain-3"]
    return Table(ts.position(3, before="blue-1", pack=pack, sheets="shared", factions=factions))


def a_vote_for_each_cell(firing):
    return [ts.Gain("vote", ts.measure(firing.view.players[firing.view.seat], "cells-destroyed"))]


def test_effect_call_applies_what_comes_back_as_the_cards_own():
    table = _table(a_vote_for_each_cell).strategy("industry", "blue-1")
    assert table.do("destroy C2 material", "destroy B1 material").ada.votes == 1 + 2
    assert {fact.source.id for fact in table.told(ts.AssetClaimed)} == {"salvage"}


def test_effect_call_shows_the_function_only_what_the_seat_sees():
    seen = []
    table = _table(lambda firing: seen.append(firing) or []).strategy("industry", "blue-1")
    opened = table.bo
    table.do("destroy B1 material", "done", seat=1).do("destroy C2 material")
    firing = seen[-1]
    assert (firing.card, firing.trigger, firing.spot) == (
        table.state.pack.card("salvage"),
        "destroy-cell",
        "C2",
    )
    assert (firing.view.seat, firing.view.legal_actions, firing.view.to_act) == (0, (), (0,))
    assert firing.view.players[:2] == (table.ada, opened)
    table.do("destroy B1 material")
    assert ts.measure(firing.view.players[0], "cells-destroyed") == 1


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda firing: 1 / 0, "raised ZeroDivisionError"),
        (lambda firing: None, "returned None"),
        (lambda firing: "vote", "returned 'vote'"),
        (lambda firing: [ts.Gain("vote"), 3], "returned 3"),
        (lambda firing: ts.Choose([ts.Lose("councilor"), []]), "only the table can"),
        (lambda firing: repeat(ts.Gain("vote")), "more than 1,000 effects"),
        (lambda firing: ts.Call("salvage"), "keeps calling"),
        (lambda firing: ts.Call("other"), "'other'"),
        (lambda firing: ts.FreeTechnology("nope"), "'nope'"),
    ],
)
def test_effect_call_that_fails_names_the_card_and_changes_nothing(function, cause):
    table = _table(function).strategy("industry", "blue-1")
    saved = ts.to_json(table.state)
    with pytest.raises(ts.PackError, match=f"^Salvage.*{cause}"):
        ts.reduce(table.state, ts.DestroyCell(0, "C2", "material"))
    assert ts.to_json(table.state) == saved
    table.do("claim B1 influence")


def test_effect_call_at_the_end_can_only_score():
    text = TEXT.replace("destroy-cell", "game-end")
    assert _table(lambda firing: ts.Score("industry", 2), text).end_game().vp()["industry"] >= 2
    with pytest.raises(ts.PackError, match="can only score"):
        _table(lambda firing: ts.Gain("vote"), text).end_game()


@pytest.mark.parametrize("functions", [None, {"salvge": print}])
def test_a_missing_function_is_a_mistake_with_its_line(functions):
    with pytest.raises(ts.PackError, match=r":5: .*function 'salvage'"):
        ts.parse_pack(TEXT, functions=functions)


def test_a_game_with_calls_replays_saves_and_pickles():
    pack = ts.parse_pack(TEXT, functions={"salvage": a_vote_for_each_cell})
    record = ts.Record.start(3, seed=4, pack=pack)
    for _, action, _ in playthrough(record.state, "calls"):
        record = record.play(action)
    assert any(isinstance(fact, ts.AbilityUsed) and fact.source.id == "salvage" for fact in record.facts(0))
    assert ts.from_json(ts.to_json(record), ts.Record, pack=pack).state == record.state
    assert pickle.loads(pickle.dumps(record.state)) == record.state


def test_a_function_gets_a_whole_view_between_steps():
    seen = []
    table = _table(lambda firing: seen.append(firing.view) or [], TEXT.replace("destroy-cell", "production"))
    table.reveal("production-2")
    view = seen[0]
    assert (view.step, view.next_draw, view.dice_to_roll) == ("table", None, ())
    assert type(view.board) is type(table.state.board)
