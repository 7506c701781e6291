"""The web table over HTTP, against its real process."""

import json
import shutil
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

import twinscribe as ts
from examples.web_table import store as storing
from examples.web_table.follower import Follower
from examples.web_table.scene import scene
from examples.web_table.store import Receipt, Store
from tests.examples.web_server import (
    COMMAND,
    PATIENCE,
    ROOT,
    SMALL_PACK,
    Client,
    Server,
    new_id,
    saved_record,
    stored,
)
from tests.helpers import NAMES, TINY, TINY_PATH
from twinscribe.bots import RandomBot

SEED = 987654321987654321


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web") / "games.sqlite3", TINY_PATH) as server:
        yield server


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.sqlite3"


def received(scenes, wanted=lambda scene: True):
    return next(filter(wanted, scenes))


def at_once(calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [answer.status_code for answer in pool.map(lambda call: call[0].post("play", call[1]), calls)]


def test_each_person_and_the_spectators_get_a_link_of_their_own(server):
    ada, cy, spectators = server.new_game("Ada", ("Bo", "random"), "Cy")
    assert [client.scene()["seat"] for client in (ada, cy, spectators)] == [0, 2, None]
    tokens = {client.path.split("/")[-1] for client in (ada, cy, spectators)}
    assert len(tokens) == 3
    assert min(map(len, tokens)) >= 32
    page = server.http.get(ada.path)
    assert (page.headers["referrer-policy"], page.headers["cache-control"]) == ("no-referrer", "no-store")
    for answer in (
        page,
        server.http.get("/"),
        ada.get("ask/scene"),
        ada.get("ask/sheets", player=2),
        spectators.get("ask/scene"),
    ):
        assert answer.status_code == 200
        assert not any(token in answer.text for token in tokens)


@pytest.mark.slow
def test_the_options_reach_the_game(db):
    with Server(db, TINY_PATH) as server:
        server.new_game("Ada", difficulty="hard", sheets="shared")
    state = saved_record(db, TINY).state
    assert state.ai.tracks.difficulty == "hard"
    assert all(sheet.layout.shared for sheet in state.players[0].sheets)


def test_a_link_acts_for_its_own_seat_alone(server):
    ada, bo, spectators = server.new_game("Ada", "Bo")
    request, before = bo.request(), bo.scene()
    assert ada.post("play", request).status_code == 400
    assert spectators.post("play", request).status_code == 403
    assert spectators.undo().status_code == 403
    assert ada.send(ts.Grant(0, ts.Gain("vote", 9)), before["step_number"]).status_code == 400
    assert bo.scene() == before
    bo.play()
    assert ada.undo().json()["rule"]["id"] == "round.undo"
    assert bo.scene()["can_undo"]


def test_a_wrong_token_opens_nothing(server):
    stranger = Client(server, server.new_game("Ada")[0].path[:-1])
    answers = [stranger.get("ask/scene"), stranger.get("ask/sheets", player=0), stranger.post("play", {})]
    assert [answer.status_code for answer in answers] == [404] * 3
    with stranger.live() as stream, pytest.raises(ConnectionClosed, match="4404"):
        next(stream)


def test_nothing_shown_in_a_whole_game_depends_on_another_seats_secret():
    def shown(record, seat):
        return scene(record, Follower(seat))

    record, compared = ts.Record.start(2, seed=SEED, pack=ts.load_pack(SMALL_PACK)), set()
    while not (state := record.state).is_over:
        seat = state.to_act[0]
        moves = [a for a in ts.legal_actions(state, seat) if not isinstance(a, ts.Done)]
        if len(state.to_act) == 2 and len(moves) > 1:
            one, two = record.play(moves[0]), record.play(moves[-1])
            if one.state.to_act == two.state.to_act:
                assert shown(one, 0) != shown(two, 0)
                assert [shown(one, 1), shown(one, None)] == [shown(two, 1), shown(two, None)]
                compared.add(state.step)
        record = record.play(moves[0] if moves else RandomBot(1).choose(ts.view(state, seat)))
    assert compared >= {"draft", "sheet", "card", "dice", "ballot"}
    assert str(SEED) not in json.dumps(shown(record, 0))


@pytest.mark.slow
def test_hands_and_hidden_marks_reach_no_other_link(db):
    record = ts.Record.start(["Ada", "Bo"], seed=SEED, pack=TINY)
    paths = stored(db, record)
    with Server(db, TINY_PATH) as server:
        ada, bo, spectators = (Client(server, path) for path in paths)
        ada.play()
        routes = "ask/scene", "ask/sheets", "ask/hint", "ask/review"
        texts = [client.get(route, player=0).text for client in (bo, spectators) for route in routes]
        for faction in ts.view(record.state, 0).hand:
            assert faction.id in ada.get("ask/scene").text
            assert not any(faction.name in text or faction.id in text for text in texts)
        assert not any(str(SEED) in text for text in texts)
        bo.play()
        while not any(offer["spots"] for offer in ada.scene()["actions"]):
            next(client for client in (ada, bo) if client.is_to_act()).play()
        with bo.live() as stream:
            before, sheets = received(stream), bo.get("ask/sheets", player=0).json()
            ada.play()
            assert ada.get("ask/sheets", player=0).json() != sheets
            assert bo.get("ask/sheets", player=0).json() == sheets
            bo.play()
            assert received(stream) == bo.scene() != before  # Ada's mark sent Bo no message at all.


def test_a_refusal_gives_its_rule(server):
    ada, _ = server.new_game("Ada")
    before = ada.scene()
    cell = TINY.layouts("industry")[0].cells[0]
    for answer, status in [
        (ada.send(ts.Done(0), before["step_number"]), 409),
        (ada.get("ask/why", sheet="industry", spot=cell), 200),
    ]:
        assert answer.status_code == status
        assert answer.json()["rule"] == {"id": "round.turn", "text": ts.RULES["round.turn"].text}
        assert answer.json()["error"].endswith("(round.turn)")
    assert ada.scene() == before


def test_undo_keeps_the_later_moves_of_others(server):
    ada, bo, _, _ = server.new_game("Ada", "Bo", "Cy")
    ada.play()
    bo.play()
    assert ada.undo().status_code == 204
    assert (len(ada.scene()["actions"]), bo.scene()["to_act"]) == (3, [0, 2])


def test_moves_at_the_same_moment_all_count_and_reach_every_stream(server):
    *seats, spectators = server.new_game(*"ABCDEFGH")
    step = spectators.scene()["step_number"]
    with ExitStack() as stack:
        streams = [stack.enter_context(client.live()) for client in (seats[0], seats[7], spectators)]
        assert at_once([(client, client.request()) for client in seats]) == [204] * 8
        for stream in streams:
            received(stream, lambda scene: scene["step_number"] > step)


@pytest.mark.slow
def test_a_repeated_request_counts_once_and_survives_a_kill(db):
    with Server(db, TINY_PATH) as server:
        ada, _, _ = server.new_game("Ada", "Bo")
        first = ada.request()
        assert at_once([(ada, first)] * 6) == [204] * 6
        undo = {"id": new_id(), "step": first["step"]}
        assert ada.post("undo", undo).status_code == 204
        second = ada.request(1)
        assert ada.post("play", second).status_code == 204
        server.restart()
        for route, body in [("undo", undo), ("play", first), ("play", second)]:
            assert ada.post(route, body).status_code == 204
        assert "different request" in ada.post("play", second | {"id": first["id"]}).json()["error"]
    assert [action.faction for action in saved_record(db, TINY).actions] == [second["action"]["faction"]]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_server_leaves_every_game_in_the_database_file_itself(db, tmp_path, name):
    with Server(db, TINY_PATH) as server:
        ada, _, _ = server.new_game("Ada", "Bo")
        ada.play()
        with ada.live() as scenes:
            next(scenes)
            server.process.send_signal(signal.Signals[name])
            assert server.process.wait(PATIENCE) == 0
    assert list(tmp_path.glob("games.sqlite3*")) == [db]
    assert len(saved_record(shutil.copy(db, tmp_path / "copy.db"), TINY).actions) == 1


def test_a_new_database_is_private_and_an_old_one_keeps_its_mode(db, usual_umask):
    def modes_in_play():
        with closing(Store(db, TINY)) as store:
            store.add(ts.Record.start(1, pack=TINY), [None], Receipt("", new_id(), ""))
            return [path.stat().st_mode & 0o777 for path in db.parent.iterdir()]

    assert modes_in_play() == [0o600] * 2  # The database and its -wal file.
    db.chmod(0o640)
    assert modes_in_play() == [0o640] * 2


def test_a_repeated_start_makes_one_game(server):
    body = {"id": new_id(), "players": [{"name": "Ada"}]}
    assert server.http.post("/games", json=body).json() == server.http.post("/games", json=body).json()
    assert server.http.post("/games", json=body | {"sheets": "shared"}).status_code == 409


def test_a_stale_click_is_not_played_in_a_later_step(server):
    ada, _ = server.new_game("Ada")
    while ada.scene()["step"] != "card":
        ada.play(-1)
    stale = ada.request(-1)
    while ada.scene()["step"] != "dice":
        ada.play(-1)
    ada.play()
    while ada.scene()["players"][0]["owed"]:  # The mark may have left her owing a choice.
        ada.play()
    before = ada.scene()
    assert before["can_undo"]
    assert stale["action"] == before["actions"][-1]["action"]  # Done would be legal now, too.
    for answer in (ada.post("play", stale), ada.post("undo", {"id": new_id(), "step": stale["step"]})):
        assert (answer.status_code, answer.json()["rule"]["id"]) == (409, "round.steps")
    assert ada.scene() == before


@pytest.mark.slow
def test_bots_resume_a_game_that_the_last_server_left(db):
    pack = ts.load_pack(SMALL_PACK)
    [path] = stored(db, ts.Record.start(3, seed=1, pack=pack), ["greedy", "random", "search"])
    with Server(db, SMALL_PACK) as server, Client(server, path).live() as stream:
        final = received(stream, lambda scene: scene["is_over"])
    standings = ts.standings(saved_record(db, pack).state)
    assert {p["name"]: p["total"] for p in final["players"]} == {s.name: s.total for s in standings}


@pytest.mark.slow
@pytest.mark.parametrize("bots", [0, 1, 7])
def test_a_person_plays_a_whole_game_alone_or_with_bots(server, bots):
    ada, _ = server.new_game("Ada", *((name, "greedy") for name in NAMES[1 : 1 + bots]))
    step = -1
    with ada.live() as stream:
        while not (now := received(stream, lambda s: s["is_over"] or 0 in s["to_act"]))["is_over"]:
            if now == ada.scene():
                step = now["step_number"]
                ada.play(-1)
    assert step > 20
    assert [each["name"] for each in now["players"]] == list(NAMES[: 1 + bots])
    assert now["players"][0]["total"] == min(
        each["total"] for each in now["players"]
    )  # She only ever passed.


def test_a_game_that_left_the_cache_opens_with_every_move_and_undo(db, monkeypatch):
    monkeypatch.setattr(storing, "MOST_CACHED", 1)
    record = ts.Record.start(2, seed=1, pack=TINY)
    with closing(Store(db, TINY)) as store:
        game, other = (store.add(record, [None] * 2, Receipt("", new_id(), "")) for _ in range(2))
        for turn in range(60):
            seat = record.state.to_act[0]
            is_undo = turn % 4 == 3 and record.can_undo(seat)
            record = record.undo(seat) if is_undo else record.play(ts.legal_actions(record.state, seat)[0])
            store.save(game, record)
            store.record(other)
            assert store.record(game) == record
            assert store.record(game) is not record
    with closing(sqlite3.connect(db)) as connection:  # A server that was stopped leaves only whole records.
        [text] = connection.execute("SELECT record FROM games WHERE id = ?", (game,)).fetchone()
    assert ts.from_json(text, ts.Record, pack=TINY) == record


def test_a_loose_move_that_the_rules_now_refuse_does_not_lock_the_game(db):
    record = ts.Record.start(2, seed=1, pack=TINY)
    stored(db, record)
    pick = ts.default_action(record.state, 0)
    with closing(sqlite3.connect(db)) as connection, connection:
        rows = [(ts.to_json(action),) for action in (pick, ts.Done(1))]
        connection.executemany("INSERT INTO moves (game, action) VALUES (1, ?)", rows)
    assert saved_record(db, TINY) == record.play(pick)


def test_a_refusal_comes_in_the_language_asked_for(server):
    ada, _ = server.new_game("Ada")
    body = {"id": new_id(), "step": ada.scene()["step_number"], "action": ts.to_data(ts.Done(0))}
    for asked, language in [("fr", "fr"), ("xx", "en")]:
        rule = ada.post(f"play?language={asked}", body).json()["rule"]
        assert rule["text"] == ts.describe(ts.RULES["round.turn"], language=language)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"players": []}, "not 0"),
        ({"players": [{"name": str(number)} for number in range(9)]}, "not 9"),
        ({"players": 3}, "'players' must be a list"),
        ({"players": ["Ada"]}, "A player must be a JSON object"),
        ({"players": [{"name": 7}]}, "'name' must be a string"),
        ({"players": [{"name": "x" * 101}]}, "100"),
        ({"players": [{"name": "\ud800"}]}, "name"),
        ({"players": [{"name": "Ada", "bot": ["greedy"]}]}, "'bot' must be"),
        ({"difficulty": "\ud800"}, "no difficulty"),
        ({"sheets": "odd"}, "odd"),
        ({"level": 7}, "from 0 to 6"),
        ({"seed": 1}, "cannot have 'seed'"),
        ({"id": "1"}, "'id' must be 16 to 64"),
    ],
)
def test_a_bad_setup_is_explained(server, change, words):
    body = json.dumps({"id": new_id(), "players": [{"name": "Ada"}]} | change)
    answer = server.http.post("/games", content=body, headers={"content-type": "application/json"})
    assert answer.status_code == 400
    assert words in answer.json()["error"]


def test_bad_requests_are_explained_and_change_nothing(server):
    ada, _ = server.new_game("Ada")
    good, before = ada.request(), ada.scene()

    def sent(content, kind="application/json"):
        return server.http.post(f"{ada.path}/play", content=content, headers={"content-type": kind})

    for answer, status, words in [
        (sent(json.dumps(good), "text/plain"), 415, "application/json"),
        (sent(b"{"), 400, "not JSON"),
        (sent(b"\xff\xfe\xfd"), 400, "not JSON"),
        (sent(b"[" * 10_000), 400, "JSON"),
        (sent(b"9" * 10_000), 400, "not JSON"),
        (sent(b"[]"), 400, "must be a JSON object"),
        (sent(b" " * 20_000), 413, "at most"),
        (sent(iter([b" " * 5_000] * 4)), 413, "at most"),
        (sent(json.dumps(good | {"step": True})), 400, "'step' must be a whole number"),
        (sent(json.dumps(good | {"action": "done"})), 400, "'action' must be an object"),
        (sent(json.dumps(good | {"action": good["action"] | {"seat": 0.0}})), 400, "$.seat"),
        (sent(json.dumps(good | {"action": good["action"] | {"\ud800": 1}})), 400, "no player's action"),
        (ada.get("ask/why", sheet="industry"), 400, "'spot'"),
        (ada.get("ask/why", sheet="deck", spot="A1"), 400, "deck"),
        (ada.get("ask/why", sheet="industry", spot="ZZ99"), 400, "no Industry spot"),
        (ada.get("ask/sheets", player=1), 404, "The players are 0"),
        (ada.get("ask/seed"), 404, "The questions are"),
        (ada.get("ask/sheets"), 400, "'player'"),
        (ada.get("ask/preview", action="{"), 400, "no player's action"),
        (ada.get("ask/preview", action=ts.to_json(ts.Done(0))), 409, "round.turn"),
        (ada.get("ask/preview", action=ts.to_json(ts.Done(1))), 400, "seat 1"),
        (ada.get("ask/scene", step=99), 404, "The steps are"),
        (ada.get("ask/review", player=0), 409, "once it is over"),
        (ada.get("play"), 405, "Method Not Allowed"),
    ]:
        assert (answer.status_code, words in answer.json()["error"]) == (status, True), answer.text
    assert ada.scene() == before


@pytest.mark.slow
def test_a_name_stays_text(server):
    name = "<img src=x>'); DROP TABLE games; --"
    shown = server.new_game(name)[0].scene()
    assert shown["players"][0]["name"] == name
    assert all("&lt;img" in picture and "<img" not in picture for picture in shown["pictures"].values())


@pytest.mark.slow
def test_a_game_of_another_pack_is_explained_and_kept(db):
    record = ts.Record.start(1, pack=TINY)
    path = stored(db, record)[0]
    with Server(db, SMALL_PACK) as server:
        answer = Client(server, path).get("ask/scene")
        assert (answer.status_code, "--pack" in answer.text) == (409, True)
    assert saved_record(db, TINY) == record


@pytest.mark.slow
def test_a_start_that_cannot_work_says_why(server, tmp_path):
    notes, foreign = tmp_path / "notes.txt", tmp_path / "foreign.db"
    notes.write_text("These are not games.")
    with closing(sqlite3.connect(foreign)) as connection:
        connection.execute("CREATE TABLE games (title)")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, words in [
            (["--port", str(taken.getsockname()[1])], "Cannot listen"),
            (["--db", server.db], "database is locked"),
            (["--db", notes], "not a database"),
            (["--db", tmp_path / "nowhere" / "games.db"], "No such file"),
            (["--db", foreign], "another program's"),
            (["--pack", tmp_path / "nowhere"], "nowhere"),
        ]:
            command = [*COMMAND, "--port", "0", "--pack", TINY_PATH, "--db", tmp_path / "new.db", *options]
            run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
            assert (run.returncode, words in run.stderr, "Traceback" in run.stderr) == (1, True, False)
    assert notes.read_text() == "These are not games."
