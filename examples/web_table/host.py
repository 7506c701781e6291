"""Running games: people's moves, bots' moves, and waking whoever is watching.

All of it runs on one event loop, with no `await` between reading a record and saving the next one.
That is why moves sent at the same moment all count.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from starlette.exceptions import HTTPException

import twinscribe as ts
from twinscribe.bots import Bot, GreedyBot, RandomBot, SearchBot

from .store import Link, Receipt, Store

BOTS: Mapping[str, Callable[[int], Bot]] = {"greedy": GreedyBot, "random": RandomBot, "search": SearchBot}


class Host:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._watchers: dict[asyncio.Event, int] = {}
        self._thinking: dict[int, asyncio.Task[None]] = {}

    def open(self, token: str) -> Link:
        """The link with a token. Opening a game sets its bots going, so they resume after a restart."""
        if (link := self.store.link(token)) is None:
            raise HTTPException(404, "There is no seat at this link")
        self.store.record(link.game)  # A game that cannot be opened fails here, and not in the bots' task.
        self._wake_bots(link.game)
        return link

    def start(self, record: ts.Record, bots: list[str | None], receipt: Receipt) -> int:
        game = self._repeated(receipt) or self.store.add(record, bots, receipt)
        self._wake_bots(game)
        return game

    def change(self, game: int, step: int, receipt: Receipt, edit: Callable[[ts.Record], ts.Record]) -> None:
        """Play or undo, once, and only in the step that the sender was looking at."""
        if self._repeated(receipt):
            return
        record = self.store.record(game)
        if step != record.state.step_number:
            raise HTTPException(409, "That was meant for another step of the game, so it was not played")
        self._save(game, edit(record), receipt)
        self._wake_bots(game)

    @contextmanager
    def watching(self, game: int) -> Iterator[asyncio.Event]:
        """An event that is set whenever the game changes."""
        changed = asyncio.Event()
        self._watchers[changed] = game
        try:
            yield changed
        finally:
            del self._watchers[changed]

    def _repeated(self, receipt: Receipt) -> int | None:
        """The game in which this request has already counted, if it has."""
        digest, game = self.store.earlier(receipt) or (receipt.digest, None)
        if digest != receipt.digest:
            raise HTTPException(409, "This request's id was already used for a different request")
        return game

    def _save(self, game: int, record: ts.Record, receipt: Receipt | None = None) -> None:
        self.store.save(game, record, receipt)
        for changed, watched in self._watchers.items():
            if watched == game:
                changed.set()

    def _wake_bots(self, game: int) -> None:
        if game not in self._thinking:
            self._thinking[game] = asyncio.create_task(self._play_bots(game))

    async def _play_bots(self, game: int) -> None:
        try:
            seed = self.store.record(game).seed or 0
            bots = {seat: BOTS[kind](seed) for seat, kind in enumerate(self.store.bots(game)) if kind}
            while bots.keys() & (state := self.store.record(game).state).to_act:
                actions = await asyncio.to_thread(_finish_step, state, bots)
                # People may have moved meanwhile, but that cannot spoil a bot's moves (round.independent).
                record = self.store.record(game)
                for action in actions:
                    record = record.play(action)
                self._save(game, record)
        except Exception:
            logging.exception("The bots of game %d have stopped until its next request", game)
        finally:
            del self._thinking[game]


def _finish_step(state: ts.GameState, bots: Mapping[int, Bot]) -> list[ts.PlayerAction]:
    """Everything that the bots do in the open step."""
    actions, step = [], state.step_number
    for seat, bot in bots.items():
        while seat in state.to_act and state.step_number == step:
            actions.append(bot.choose(ts.view(state, seat)))
            state = ts.reduce(state, actions[-1])
    return actions
