"""What users stored with a release opens whole. If a test fails, mend the code: users hold such files."""

import gzip
import io
import json
import pickle
import shutil
from pathlib import Path

import pytest

import twinscribe as ts
from tests.examples.web_server import Client, Server
from tests.released.games import SMALL_PACK, played
from tests.saves.samples import assert_holds
from twinscribe.bots import GreedyBot, RandomBot
from twinscribe.cli import main

KINDS = {"state": ts.GameState, "view": ts.View, "record": ts.Record}
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/names.txt"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def stored_as(name):
    """Run a test on this file of each release that has it."""
    paths = [folder / name for folder in RELEASES if (folder / name).exists()]
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.parent.name)


def unzipped(path):
    return gzip.decompress(path.read_bytes())


def play_to_the_end(value):
    state = ts.sample_state(value, 1) if isinstance(value, ts.View) else getattr(value, "state", value)
    while not state.is_over:
        state = ts.reduce(state, ts.legal_actions(state, state.to_act[0])[0])
    ts.check_invariants(state)


def test_every_class_and_function_that_a_pickle_can_name_is_found(release):
    """If one has moved, add its old module to `MOVED` in `twinscribe/base/moved.py`."""
    missing = []
    for line in (release / "names.txt").read_text().split():
        try:
            pickle.Unpickler(io.BytesIO()).find_class(*line.split(":"))
        except (ImportError, AttributeError):
            missing.append(line)
    assert missing == []


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["standard", "small"])
def test_a_pickled_game_equals_its_save_and_plays_to_the_end(release, name, kind):
    pack = ts.standard_pack() if name == "standard" else ts.load_pack(SMALL_PACK)
    value = pickle.loads(unzipped(release / f"{name}-{kind}.pickle.gz"))
    text = unzipped(release / f"{name}-{kind}.json.gz")
    saved = ts.from_json(text, KINDS[kind], pack=pack)
    assert (value, hash(value)) == (saved, hash(saved))
    assert_holds(ts.to_data(value), json.loads(text))
    assert pickle.loads(pickle.dumps(value)) == value
    play_to_the_end(value)


@pytest.mark.slow
@stored_as("choices.json.gz")
def test_a_game_that_was_stopped_at_any_kind_of_choice_goes_on(path):
    pack, games = ts.load_pack(path.with_name("choices.toml")), json.loads(unzipped(path))
    pickled = pickle.loads(unzipped(path.with_name("choices.pickle.gz")))
    assert len(games) == 8
    for name, saves in games.items():
        opened = {kind: ts.from_data(data, KINDS[kind], pack=pack) for kind, data in saves.items()}
        assert opened["state"] == pickled[name]["state"]
        assert opened["view"] == pickled[name]["view"] == ts.view(opened["state"], opened["view"].seat)
        assert opened["record"].actions == pickled[name]["record"].actions
        assert ts.standings(opened["record"].state) == ts.standings(opened["state"])
        if name != "finished":
            assert type(opened["state"].players[opened["view"].seat].owed[0]).__name__ == name.split()[0]
        for value in (opened["state"], opened["record"], pickled[name]["record"]):
            play_to_the_end(value)
    finished = pickled["finished"]  # Its choices were settled in an order that today's rules refuse.
    assert ts.standings(finished["record"].state) == ts.standings(finished["state"])
    assert "Vieille Clé" in ts.describe(ts.UseAbility(0, "old-key"), language="fr", pack=opened["state"].pack)


@stored_as("gardeners.json.gz")
def test_a_game_that_a_corrected_card_would_score_otherwise_keeps_its_result(path):
    games, pickled = json.loads(unzipped(path)), pickle.loads(unzipped(path.with_name("gardeners.pickle.gz")))
    for name, saves in games.items():
        record = ts.from_data(saves["record"], ts.Record)
        assert record.state == ts.from_data(saves["state"], ts.GameState) == pickled[name]["state"]
        assert record.actions == pickled[name]["record"].actions
        play_to_the_end(record)
    if path.parent.name == "476ddf7":  # Its Patient Gardeners scored before their free mark was made.
        assert record.replays_from == len(record.earlier().actions) == len(record.actions)
        assert ts.standings(record.earlier().state)[0].total > ts.standings(record.state)[0].total


@stored_as("analysis.pickle.gz")
def test_pickled_advice_news_and_errors_open_and_speak(path):
    stored = pickle.loads(unzipped(path))
    view = ts.view(stored["transition"].state, 0)
    assert all(bot.choose(view) in view.legal_actions for bot in stored["bots"])
    assert all(bot.rank(view) for bot in stored["bots"][:3])
    assert {advice.action for ranking in stored["advice"] for advice in ranking} <= set(view.legal_actions)
    assert stored["review"][0].cost > 0
    advice = [*(ranking[0] for ranking in stored["advice"]), *(each.better for each in stored["review"])]
    reasons = [reason for each in advice for reason in each.reasons]
    facts = [*stored["news"].facts, *(fact for each in stored["previews"] for fact in each.facts)]
    for values in (reasons, facts, stored["refusals"]):
        assert values
        assert all(str(each) != ts.describe(each, language="fr") for each in values[:3])
        assert all(str(each) and ts.describe(each, language="fr") for each in values)
    refused = stored["errors"][: len(stored["refusals"])]
    assert [error.rule for error in refused] == [refusal.rule for refusal in stored["refusals"]]
    assert all(isinstance(error, ts.TwinscribeError) and str(error) for error in stored["errors"])
    assert stored["errors"][-1].record.state == stored["transition"].state


@stored_as("environments.pickle.gz")
def test_pickled_environments_play_on(path):
    stored = pickle.loads(unzipped(path))
    in_turn, parallel = stored["in turn"], stored["parallel"]
    for _ in in_turn.agent_iter():
        seen, _, is_over, *_ = in_turn.last()
        in_turn.step(None if is_over else seen["action_mask"].argmax())
    while parallel.agents:
        parallel.step({agent: parallel.observe(agent)["action_mask"].argmax() for agent in parallel.agents})
    assert in_turn.game.is_over
    assert parallel.game.is_over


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


@pytest.mark.slow
def test_a_web_table_plays_on_from_its_database(release, tmp_path):
    db = Path(shutil.copy(release / "web-table.db", tmp_path))
    with Server(db) as server:
        clients = [
            Client(server, path) for path in json.loads((release / "web-table-links.json").read_bytes())
        ]
        before = clients[0].scene()["step_number"]
        assert before > 5
        for _ in range(30):
            next(client for client in clients if client.is_to_act()).play()
        assert clients[2].scene()["step_number"] > before


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_rows_file_is_summarised_without_playing(release, name, capsys):
    assert main(["simulate", "--read", str(release / name)]) == 0
    rows = [json.loads(line) for line in (release / "rows.jsonl").read_text().splitlines()]
    *table, footer = capsys.readouterr().out.splitlines()
    for bot, line in zip(["greedy", "random"], table[1:], strict=True):
        seats = [seat for row in rows for seat in row["seats"] if seat["bot"] == bot]
        assert line.split()[:2] == [bot, str(sum(seat["won"] for seat in seats))]
        assert f" {sum(seat['total'] for seat in seats) / len(seats):.1f} (" in line
    assert footer.startswith("3 games.")


@pytest.mark.parametrize("command", [["pack", "balance"], ["simulate"]])
def test_a_balance_folder_gives_the_figures_of_its_report(release, command, tmp_path, capsys):
    folder = Path(shutil.copytree(release / "balance", tmp_path / "balance"))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main([*command, "--read", str(folder)]) == 0
    printed = [line.split() for line in capsys.readouterr().out.splitlines()]
    report = (folder / "balance.md").read_text().splitlines()
    rows = [line.replace("|", " ").split() for line in report if line.startswith("|") and "---" not in line]
    assert len(rows) > 100
    assert [row[:2] for row in rows if row not in printed] == [["every", "seat"]]  # Printed as "Mean score".
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
