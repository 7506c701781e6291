"""What users stored with a release opens whole. If a test fails, mend the code: users hold such files."""

import gzip
import json
import pickle
import shutil
from pathlib import Path

import pytest

import twinscribe as ts
from tests.examples.web_server import Client, Server
from tests.released.games import SMALL_PACK, played
from tests.released.write import BALANCE, SIMULATE
from twinscribe.bots import GreedyBot, RandomBot
from twinscribe.cli import main

KINDS = {"state": ts.GameState, "view": ts.View, "record": ts.Record}


@pytest.fixture(params=["82c3703"])
def release(request):
    return Path(__file__).parent / request.param


def unzipped(path):
    return gzip.decompress(path.read_bytes())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["standard", "small"])
def test_a_pickled_game_equals_its_save_and_plays_to_the_end(release, name, kind):
    pack = ts.standard_pack() if name == "standard" else ts.load_pack(SMALL_PACK)
    value = pickle.loads(unzipped(release / f"{name}-{kind}.pickle.gz"))
    text = unzipped(release / f"{name}-{kind}.json.gz")
    saved = ts.from_json(text, KINDS[kind], pack=pack)
    assert (value, hash(value)) == (saved, hash(saved))
    assert json.loads(ts.to_json(value)) == json.loads(text)
    assert pickle.loads(pickle.dumps(value)) == value

    state = ts.sample_state(value, 1) if kind == "view" else getattr(value, "state", value)
    while not state.is_over:
        state = ts.reduce(state, ts.legal_actions(state, state.to_act[0])[0])
    ts.check_invariants(state)


def test_other_pickled_values_open(release):
    stored = pickle.loads(unzipped(release / "others.pickle.gz"))
    record = ts.Record.start(["Ada", "Zoë"], seed=12)
    for action in stored["actions"]:
        record = record.play(action)
    assert stored["standings"] == ts.standings(record.state)
    assert stored["refusal"] == ts.check(record.state, ts.Done(0))
    assert stored["facts"][:500] == record.facts(None)[:500]
    assert all(str(fact).endswith(".") for fact in stored["facts"])
    assert (stored["error"].rule, str(stored["error"])) == ("round.over", "The game is over (round.over)")
    assert stored["rule"].id == "council.tie"
    assert stored["summary"].games == 2
    assert "GreedyBot" in str(stored["summary"])
    view = ts.view(played(ts.standard_pack(), seed=11, rounds=3).state, 0)
    assert [bot.choose(view) for bot in stored["bots"]] == [
        GreedyBot(1).choose(view),
        RandomBot(1).choose(view),
    ]


def test_a_web_table_plays_on_from_its_database(release, tmp_path):
    db = Path(shutil.copy(release / "web-table.db", tmp_path))
    with Server(db) as server:
        clients = [
            Client(server, path) for path in json.loads((release / "web-table-links.json").read_bytes())
        ]
        before = clients[0].screen()["step"]
        assert before > 5
        for _ in range(30):
            next(client for client in clients if client.screen()["actions"]).play()
        assert clients[2].screen()["step"] > before


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_rows_file_resumes(release, name, tmp_path):
    rows = Path(shutil.copy(release / name, tmp_path))
    before = rows.read_bytes()
    assert main([*SIMULATE, "--games", "6", "--out", str(rows)]) == 0
    assert rows.read_bytes().startswith(before)
    assert len(rows.read_bytes().splitlines()) == len(before.splitlines()) + 3


def test_a_balance_folder_resumes(release, tmp_path):
    folder = Path(shutil.copytree(release / "balance", tmp_path / "balance"))
    before = (folder / "games.jsonl").read_bytes()
    assert main([*BALANCE, "--games", "8", "--out", str(folder)]) == 0
    after = (folder / "games.jsonl").read_bytes()
    assert after.startswith(before)
    assert len(after) > len(before)
