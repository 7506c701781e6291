"""Stores games in SQLite. Every write is on the disk by the time its method returns.

A game is stored as a saved record, plus one small row for each move since. Saving a whole record is slow,
so that is done only once a round.
"""

import json
import secrets
import sqlite3
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import twinscribe as ts

MOST_CACHED = 1000  # A finished game of four takes about 1 MB.
APPLICATION_ID = 0x7477_696E
SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON; -- On macOS, a plain fsync leaves the data in the drive's cache.
PRAGMA application_id = {APPLICATION_ID};
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, bots TEXT NOT NULL, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS moves (id INTEGER PRIMARY KEY, game INTEGER NOT NULL, action TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS links (token TEXT PRIMARY KEY, game INTEGER NOT NULL, seat INTEGER);
CREATE TABLE IF NOT EXISTS requests (
    sender TEXT, id TEXT, digest TEXT NOT NULL, game INTEGER NOT NULL, PRIMARY KEY (sender, id)
);
CREATE INDEX IF NOT EXISTS moves_by_game ON moves (game);
CREATE INDEX IF NOT EXISTS links_by_game ON links (game);
"""


class Link(NamedTuple):
    """Whoever has the token plays that seat. Seat `None` watches."""

    token: str
    game: int
    seat: int | None


class Receipt(NamedTuple):
    """Tells a repeated request from a new one. The sender is a token, or empty for a new game."""

    sender: str
    id: str
    digest: str


class Store:
    """The games of one database. Opening a record replays it, so the games in use are cached."""

    def __init__(self, path: Path, pack: ts.Pack) -> None:
        self.pack = pack
        self._records: OrderedDict[int, ts.Record] = OrderedDict()
        if not path.exists():
            # It holds every link and seed. SQLite gives its -wal and -shm files the same mode.
            path.touch(mode=0o600)
        self._db = sqlite3.connect(path.absolute(), timeout=1)
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")  # A second server would overwrite our moves.
        is_ours = self._db.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,)
        if not is_ours and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is another program's database")
        self._db.executescript(SCHEMA)

    def close(self) -> None:
        """Fold each game's rows of moves into its record, which opens even after a rule has changed."""
        unfolded = {game for [game] in self._db.execute("SELECT game FROM moves")}
        with self._db:
            for game in unfolded & self._records.keys():
                self._write_whole(game, self._records[game])
        self._db.close()

    def add(self, record: ts.Record, bots: Sequence[str | None], receipt: Receipt) -> int:
        """Store a new game, with a link for each person and one for spectators."""
        people = [seat for seat, bot in enumerate(bots) if bot is None]
        with self._db:
            row = json.dumps(bots), ts.to_json(record)
            game = self._db.execute("INSERT INTO games (bots, record) VALUES (?, ?)", row).lastrowid
            assert game is not None
            links = [Link(secrets.token_urlsafe(24), game, seat) for seat in [*people, None]]
            self._db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
            self._note(receipt, game)
        self._cache(game, record)
        return game

    def save(self, game: int, record: ts.Record, receipt: Receipt | None = None) -> None:
        """Store a game after some moves or an undo, in one transaction with the request's receipt."""
        before = self.record(game)
        known = len(before.actions)
        is_same_round = record.state.round == before.state.round and not record.state.is_over
        with self._db:
            if is_same_round and record.actions[:known] == before.actions:
                rows = [(game, ts.to_json(action)) for action in record.actions[known:]]
                self._db.executemany("INSERT INTO moves (game, action) VALUES (?, ?)", rows)
            else:
                self._write_whole(game, record)
            if receipt:
                self._note(receipt, game)
        self._cache(game, record)

    def record(self, game: int) -> ts.Record:
        if (record := self._records.get(game)) is None:
            record = self._read(game)
        self._cache(game, record)
        return record

    def bots(self, game: int) -> list[str | None]:
        """The kind of bot in each seat, or `None` for a person."""
        [text] = self._db.execute("SELECT bots FROM games WHERE id = ?", (game,)).fetchone()
        return list(json.loads(text))

    def link(self, token: str) -> Link | None:
        row = self._db.execute("SELECT * FROM links WHERE token = ?", (token,)).fetchone()
        return Link(*row) if row else None

    def links(self, game: int) -> list[Link]:
        rows = self._db.execute("SELECT * FROM links WHERE game = ? ORDER BY rowid", (game,))
        return [Link(*row) for row in rows]

    def earlier(self, receipt: Receipt) -> tuple[str, int] | None:
        """The digest and the game of an earlier request with the same sender and id."""
        query = "SELECT digest, game FROM requests WHERE sender = ? AND id = ?"
        row: tuple[str, int] | None = self._db.execute(query, (receipt.sender, receipt.id)).fetchone()
        return row

    def _read(self, game: int) -> ts.Record:
        [text] = self._db.execute("SELECT record FROM games WHERE id = ?", (game,)).fetchone()
        record = ts.from_json(text, ts.Record, pack=self.pack)
        moves = self._db.execute("SELECT action FROM moves WHERE game = ? ORDER BY id", (game,)).fetchall()
        try:
            for [action] in moves:
                record = record.play(ts.from_json(action, ts.PlayerAction))
        except ts.IllegalAction:  # The server crashed, and a rule changed since. Play resumes here.
            with self._db:
                self._write_whole(game, record)
        return record

    def _write_whole(self, game: int, record: ts.Record) -> None:
        self._db.execute("UPDATE games SET record = ? WHERE id = ?", (ts.to_json(record), game))
        self._db.execute("DELETE FROM moves WHERE game = ?", (game,))

    def _note(self, receipt: Receipt, game: int) -> None:
        self._db.execute("INSERT INTO requests VALUES (?, ?, ?, ?)", (*receipt, game))

    def _cache(self, game: int, record: ts.Record) -> None:
        self._records[game] = record
        self._records.move_to_end(game)
        if len(self._records) > MOST_CACHED:
            self._records.popitem(last=False)
