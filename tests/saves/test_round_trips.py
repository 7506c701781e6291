import json
import os
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import EXPANSION, TINY
from tests.saves.samples import (
    NEW_FACTIONS,
    data_of,
    every_action,
    every_fact,
    expansion_game,
    games,
    mid_step,
    played,
)

ROOT = Path(__file__).parents[2]
NAMES = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp", "Cn")), min_size=1).filter(
    str.strip
)


def back(value, kind, pack=TINY):
    text = ts.to_json(value)
    found = ts.from_json(text, kind, pack=pack)
    assert found == value
    assert ts.to_json(found) == text
    return found


def python(code, **environment):
    run = [sys.executable, "-c", code]
    return subprocess.run(run, cwd=ROOT, env=os.environ | environment, capture_output=True, check=True).stdout


@pytest.mark.parametrize("game", range(5))
def test_a_state_and_its_views_come_back_at_every_kind_of_moment(game):
    moments = {
        (state.step, state.board.phase, len(state.to_act), *(bool(p.owed) for p in state.players[:2])): state
        for state in games()[game].states()
    }
    for number, state in enumerate(moments.values()):
        assert hash(back(state, ts.GameState)) == hash(state)
        back(ts.view(state, [None, *range(len(state.players))][number % (len(state.players) + 1)]), ts.View)


@pytest.mark.slow
@given(st.data())
def test_any_moment_of_a_game_comes_back_and_plays_on_alike(data):
    record = data.draw(st.sampled_from(games()))
    count = data.draw(st.integers(0, len(record.actions) - 1))
    state, seat = record.states()[count], data.draw(st.sampled_from(record.state.players)).seat
    found = back(state, ts.GameState)
    assert ts.legal_actions(found, seat) == ts.legal_actions(state, seat)
    assert ts.transition(found, record.actions[count]) == record.transitions()[count + 1]
    back(ts.view(state, seat), ts.View)
    opened = back(record.branch(count), ts.Record)
    assert opened.facts(seat) == record.branch(count).facts(seat)
    assert opened.can_undo(seat) == record.branch(count).can_undo(seat)


@given(
    st.lists(NAMES, min_size=1, max_size=8), st.integers(-(2**1023), 2**1023), st.sampled_from(ts.Difficulty)
)
def test_any_names_and_seed_come_back(names, seed, difficulty):
    record = ts.Record.start(names, seed=seed, pack=TINY, difficulty=difficulty)
    assert back(record, ts.Record).seed == seed
    assert data_of(record)["setup"]["seed"] == str(seed)
    assert ts.to_json(record).isascii()


def test_a_name_may_be_any_kind_of_string():
    record = ts.Record.start([ts.Side.LEFT, "Bo\N{NO-BREAK SPACE}B"], seed=1, pack=TINY)
    assert type(back(record, ts.Record).state.players[0].name) is str


def test_chosen_factions_and_layouts_come_back():
    sides = [[sheet.layout.id for sheet in player.sheets] for player in played(2, "manual").state.players]
    record = ts.Record.start(2, pack=TINY, factions=["plain-2", "plain-1"], layouts=sides, speaker=1)
    assert back(record, ts.Record).replays_from == 0


@pytest.mark.parametrize("folder", [None, "examples/small_pack"])
def test_a_whole_game_comes_back_on_other_packs(folder):
    pack = ts.load_pack(ROOT / folder) if folder else ts.standard_pack()
    assert back(played(2, "manual", pack=pack), ts.Record, pack if folder else None).replays_from == 0


@pytest.mark.slow
@pytest.mark.parametrize("factions", NEW_FACTIONS, ids="+".join)
def test_a_game_on_the_expansion_pack_comes_back(factions):
    record = expansion_game(factions)
    assert back(record, ts.Record, EXPANSION).replays_from == 0
    for state in [each for each in record.states() if any(p.owed or p.turned_dice for p in each.players)][
        ::15
    ]:
        back(state, ts.GameState, EXPANSION)
        back(ts.view(state, 0), ts.View, EXPANSION)


def test_every_action_comes_back():
    assert {type(action) for action in every_action()} == set(get_args(ts.Action))
    for action in every_action():
        back(action, ts.Action)
        back(action, ts.PlayerAction if isinstance(action, ts.PlayerAction) else ts.TableAction)


def test_every_fact_comes_back():
    assert {type(fact) for fact in every_fact()} == set(get_args(ts.Fact))
    for fact in (*every_fact(), *played(2, "manual").facts(0)):
        found = back(fact, ts.Fact)
        assert str(found) == str(fact)


def test_a_save_reads_as_ids():
    state = played(4, key=2).state
    data = data_of(state)
    assert (data["format"], data["pack"]) == (3, {"id": TINY.id, "digest": TINY.play_digest})
    for saved, player in zip(data["players"], state.players, strict=True):
        assert saved["industry"]["destroyed"] == sorted(player.industry.destroyed)
        assert saved["navigation"]["explored"] == sorted(player.navigation.explored)
    assert ts.to_json(ts.DestroyCell(0, "C4", "material")) == (
        '{"format": 3, "kind": "action", '
        '"type": "destroy-cell", "seat": 0, "cell": "C4", "pay": "material"}\n'
    )


def test_a_views_json_holds_no_secret():
    state = ts.new_game(3, seed=123456789, pack=TINY)
    picks = [ts.reduce(state, action) for action in ts.legal_actions(state, 1)]
    (text,) = {ts.to_json(ts.view(picked, 0)) for picked in picks}
    assert "123456789" not in text
    assert not any(f'"{faction.id}"' in text for seat in (1, 2) for faction in ts.view(state, seat).hand)


def test_a_views_json_does_not_tell_the_chance_mode():
    seen = ts.view(mid_step(played(4, key=2)).state, 0)
    samples = [ts.sample_state(seen, 1, chance=chance) for chance in ("seeded", "manual")]
    assert {ts.to_json(ts.view(sample, 0)) for sample in samples} == {ts.to_json(seen)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", None])
def test_a_save_that_an_editor_rewrote_loads_the_same(encoding):
    record = ts.Record.start(['Zoë \\"[{', "諸葛 🎲"], seed=1, pack=TINY)
    text = json.dumps(data_of(record), sort_keys=True, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert (
        ts.from_json(text.encode(encoding) if encoding else "\ufeff" + text, ts.Record, pack=TINY) == record
    )


def test_the_order_of_a_set_does_not_matter():
    state = played(4, key=2).state
    data = data_of(state)
    for player in data["players"]:
        player["industry"]["destroyed"].reverse()
        for unit in player["warfare"]["units"]:
            unit["nodes"].reverse()
    assert data != data_of(state)
    assert ts.from_json(json.dumps(data), ts.GameState, pack=TINY) == state


@pytest.mark.slow
def test_the_text_does_not_depend_on_the_hash_seed():
    code = "import twinscribe as ts; from tests.saves.samples import played; print(ts.to_json(played(1)))"
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


def test_importing_twinscribe_loads_neither_cattrs_nor_the_codec():
    code = (
        "import sys, twinscribe; print([m for m in sys.modules if 'cattr' in m or 'twinscribe.saves.' in m])"
    )
    assert python(code).strip() == b"[]"
