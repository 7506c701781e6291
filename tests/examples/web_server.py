"""The web table as its own process, and a client for one of its links."""

import json
import re
import secrets
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

import twinscribe as ts
from examples.web_table.store import Receipt, Store

ROOT = Path(__file__).parents[2]
SMALL_PACK = ROOT / "examples" / "small_pack"
COMMAND = [sys.executable, "-m", "examples.web_table"]
PATIENCE = 120  # Seconds. Only a failing test waits this long.


def new_id():
    return secrets.token_hex(16)


def stored(db, record, bots=None):
    """Put a game with a known seed in a database, and give the paths of its links."""
    with closing(Store(db, record.state.pack)) as store:
        game = store.add(record, bots or [None] * len(record.state.players), Receipt("", new_id(), ""))
        return [f"/seat/{link.token}" for link in store.links(game)]


def saved_record(db, pack):
    """The first game of a database that no server has open."""
    with closing(Store(db, pack)) as store:
        return store.record(1)


class Server:
    def __init__(self, db, pack=None):
        self.db, self.pack, self.port = db, pack, 0
        self.log = db.with_suffix(".log")

    def start(self):
        options = ["--db", self.db, "--port", str(self.port), *(["--pack", self.pack] if self.pack else [])]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*COMMAND, *options], cwd=ROOT, stdout=subprocess.PIPE, stderr=log, text=True
            )
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[1], int(found[2])
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        return self

    def kill(self):
        """SIGKILL: the server gets no chance to tidy up."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.http.close()

    def restart(self):
        self.kill()
        self.start()

    def restart_with(self, records):
        """Restart with more games. Gives the address of each one's first seat."""
        self.kill()
        paths = [stored(self.db, record)[0] for record in records]
        self.start()
        return [self.url + path for path in paths]

    def new_game(self, *players, **options):
        """A client for each link. A player is a name, or a name and a kind of bot."""
        seats = [{"name": p} if isinstance(p, str) else {"name": p[0], "bot": p[1]} for p in players]
        answer = self.http.post("/games", json={"id": new_id(), "players": seats, **options})
        assert answer.status_code == 201, answer.text
        return [Client(self, link["path"]) for link in answer.json()["links"]]

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        assert self.log.read_text() == ""  # No traceback, and no token.


class Client:
    def __init__(self, server, path):
        self.server, self.path = server, path

    def get(self, route, **query):
        return self.server.http.get(f"{self.path}/{route}", params=query)

    def post(self, route, body):
        return self.server.http.post(f"{self.path}/{route}", json=body)

    def scene(self):
        return self.get("ask/scene").raise_for_status().json()

    def request(self, offer=0):
        """The body that would play one of the scene's offers."""
        scene = self.scene()
        offers = scene["actions"] or [scene["drawing"]]
        return {"id": new_id(), "step": scene["step_number"], "action": offers[offer]["action"]}

    def play(self, offer=0):
        self.post("play", self.request(offer)).raise_for_status()

    def send(self, action, step):
        body = f'{{"id": "{new_id()}", "step": {step}, "action": {ts.to_json(action)}}}'
        headers = {"content-type": "application/json"}
        return self.server.http.post(f"{self.path}/play", content=body, headers=headers)

    def undo(self):
        return self.post("undo", {"id": new_id(), "step": self.scene()["step_number"]})

    def is_to_act(self):
        scene = self.scene()
        return scene["seat"] in scene["to_act"]

    @contextmanager
    def live(self):
        """The scenes that the link's WebSocket brings, one for each message."""
        address = f"ws://127.0.0.1:{self.server.port}{self.path}/changes"
        with connect(address, proxy=None, max_size=None, open_timeout=PATIENCE) as socket:
            yield _scenes(socket)


def _scenes(socket):
    scene = None
    while True:
        if change := json.loads(socket.recv(PATIENCE)):  # A heartbeat is empty.
            yield (scene := applied(scene, change))


def applied(old, change):
    """What static/changes.js does."""
    match change:
        case {"keys": keys}:
            return old | {key: applied(old[key], each) for key, each in keys.items()}
        case {"keep": count, "add": items}:
            return old[:count] + items
        case {"lines": parts}:
            lines = old.split("\n")
            return "\n".join(
                "\n".join(lines[slice(*part)]) if isinstance(part, list) else part for part in parts
            )
    return change["is"]
