"""Write what users can store, as the installed release writes it: `python -m tests.released.write FOLDER`.

Run it once for each release, into a folder that is named after the release's commit. The files stand for
users' own, so they are never written again.
"""

import gzip
import json
import pickle
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import twinscribe as ts
from tests.examples.web_server import Server
from tests.released.games import SMALL_PACK, played
from twinscribe.bots import GreedyBot, RandomBot, simulate

SIMULATE = ["simulate", "--bots", "greedy", "random", "--seed", "5", "--workers", "1"]
BALANCE = ["pack", "balance", "--bot", "random", "--seed", "5", "--workers", "1", "--no-plots"]


def values(pack):
    """One of each kind of value, from the middle of a game, by name."""
    record = played(pack, seed=11, rounds=len(pack.deck) // 2)
    state = record.state
    return {"state": state, "view": ts.view(state, 0), "record": record}


def small_values():
    record = played(ts.standard_pack(), seed=12)
    return {
        "actions": record.actions,
        "facts": record.facts(None),
        "standings": ts.standings(record.state),
        "refusal": ts.check(record.state, ts.Done(0)),
        "error": ts.IllegalAction("round.over", "The game is over"),
        "rule": ts.RULES["council.tie"],
        "summary": simulate([GreedyBot, RandomBot], 2, seed=5, workers=1, progress=False),
        "bots": (GreedyBot(1), RandomBot(1)),
    }


def write_pickles(folder):
    for name, pack in (("standard", ts.standard_pack()), ("small", ts.load_pack(SMALL_PACK))):
        for kind, value in values(pack).items():
            (folder / f"{name}-{kind}.pickle.gz").write_bytes(gzip.compress(pickle.dumps(value), mtime=0))
            (folder / f"{name}-{kind}.json.gz").write_bytes(
                gzip.compress(ts.to_json(value).encode(), mtime=0)
            )
    (folder / "others.pickle.gz").write_bytes(gzip.compress(pickle.dumps(small_values()), mtime=0))


def write_web_table(folder):
    """Two people, 60 moves into a game."""
    with tempfile.TemporaryDirectory() as scratch:
        db = Path(scratch) / "table.db"
        with Server(db) as server:
            clients = server.new_game("Ada", "Zoë")
            for _ in range(60):
                next(client for client in clients if client.screen()["actions"]).play()
        with closing(sqlite3.connect(db)) as connection:
            connection.execute("VACUUM INTO ?", (str(folder / "web-table.db"),))
    (folder / "web-table-links.json").write_text(json.dumps([client.path for client in clients]) + "\n")


def write_runs(folder):
    """Half-finished runs: the tests ask for twice as many games."""
    for arguments in (
        [*SIMULATE, "--games", "3", "--out", "rows.csv"],
        [*SIMULATE, "--games", "3", "--out", "rows.jsonl"],
        [*BALANCE, "--games", "4", "--out", "balance"],
    ):
        subprocess.run([sys.executable, "-m", "twinscribe", *arguments], cwd=folder, check=False)


if __name__ == "__main__":
    target = Path(sys.argv[1]).absolute()
    target.mkdir()
    write_pickles(target)
    write_web_table(target)
    write_runs(target)
