"""Plays people's and bots' moves, saves them, and notifies the pages that are watching.

Everything runs on one event loop, with no `await` between reading a record and saving the next one. So two
moves that arrive together cannot overwrite each other. Bots think in other processes, and block no move.
"""

import asyncio
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar, TypeVarTuple

from anyio import to_process

import twinscribe as ts

from .bot_seats import Seating, are_bots_to_act, next_moves
from .problems import Problem
from .store import Link, Receipt, Store

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Host:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._watchers: dict[int, set[asyncio.Event]] = {}
        self._thinking: dict[int, asyncio.Task[None]] = {}

    def open(self, token: str) -> Link:
        """Look up a token's link, and wake its game's bots. That is how they resume after a restart."""
        if (link := self.store.link(token)) is None:
            raise Problem(404, "link", "There is no seat at this link")
        self._wake_bots(link.game)
        return link

    def start(self, record: ts.Record, seating: Seating, receipt: Receipt) -> int:
        game = self._repeated(receipt) or self.store.add(record, seating, receipt)
        self._wake_bots(game)
        return game

    def change(self, game: int, receipt: Receipt, edit: Callable[[ts.Record], ts.Record]) -> None:
        """Play or undo. A repeated request is ignored."""
        if self._repeated(receipt):
            return
        self._save(game, edit(self.store.record(game)), receipt)
        self._wake_bots(game)

    @contextmanager
    def watching(self, game: int) -> Iterator[asyncio.Event]:
        """An event that is set whenever the game changes."""
        changed, watchers = asyncio.Event(), self._watchers.setdefault(game, set())
        watchers.add(changed)
        try:
            yield changed
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._watchers[game]

    def _repeated(self, receipt: Receipt) -> int | None:
        """The game that this request has already changed, or `None` if the request is new."""
        digest, game = self.store.earlier(receipt) or (receipt.digest, None)
        if digest != receipt.digest:
            raise Problem(409, "request", "This request's id was already used for a different request")
        return game

    def _save(self, game: int, record: ts.Record, receipt: Receipt | None = None) -> None:
        self.store.save(game, record, receipt)
        for changed in self._watchers.get(game, ()):
            changed.set()

    def _wake_bots(self, game: int) -> None:
        state, seating = self.store.record(game).state, self.store.bots(game)
        if game not in self._thinking and are_bots_to_act(state, seating):
            self._thinking[game] = asyncio.create_task(self._play_bots(game, seating))

    async def _play_bots(self, game: int, seating: Seating) -> None:
        try:
            while are_bots_to_act(state := self.store.record(game).state, seating):
                moves = await think(next_moves, state, seating)
                # People may have moved meanwhile, but that cannot spoil a bot's moves (round.independent).
                self._save(game, self.store.record(game).play(*moves))
        except Exception:
            logging.exception("The bots of game %d have stopped until its next request", game)
        finally:
            del self._thinking[game]


async def think(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call a slow function in a worker process. There is one for each core, and calls wait their turn."""
    return await to_process.run_sync(_call_at_low_priority, function, *arguments, cancellable=True)


def _call_at_low_priority(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    _lower_priority()
    return function(*arguments)


@cache
def _lower_priority() -> None:
    """Let the server's own process go first when every core is busy."""
    if hasattr(os, "nice"):
        os.nice(5)
