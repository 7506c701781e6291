"""The web table under load, on loopback: `python -m tests.benchmarks.web_load`.

Two servers run side by side, one with a single open game and one with many. Every seat has its page's stream
open. They take turns to get a move, so the machine's other work weighs on both alike.
"""

import argparse
import asyncio
import statistics
import sys
import time
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

import twinscribe as ts
from examples.web_table.store import Receipt, Store
from tests.examples.web_server import PATIENCE, Server, new_id
from twinscribe.bots import GreedyBot

MOST_RATIO = 1.3
MOST_BYTES = 30_000
SEATS = 2
THINKING_GAMES = 8


class Game:
    """A game that GreedyBot has played in advance, stored at some share of its length."""

    def __init__(self, store, seed, share):
        record = ts.Record.start(SEATS, seed=seed)
        while not record.state.is_over:
            record = record.play(GreedyBot(seed).choose(ts.view(record.state, record.state.to_act[0])))
        self.actions, self.steps = record.actions, [state.step_number for state in record.states()]
        self.played = int(len(self.actions) * share)
        self.id = store.add(record.branch(self.played), [None] * SEATS, Receipt("", new_id(), ""))
        self.paths = [f"/seat/{link.token}" for link in store.links(self.id)][:SEATS]

    @property
    def is_over(self):
        return self.played == len(self.actions)

    async def open(self, server):
        self.server, self.inboxes, self.readers = server, [], []
        for path in self.paths:
            socket = await connect(f"ws://127.0.0.1:{server.port}{path}/changes", proxy=None, max_size=None)
            await socket.recv()
            self.inboxes.append(asyncio.Queue())
            self.readers.append(asyncio.create_task(self._read(socket, self.inboxes[-1])))

    async def _read(self, socket, inbox):
        with suppress(ConnectionClosed):
            async with socket:
                async for message in socket:
                    if message != "{}":
                        inbox.put_nowait(message)

    def close(self):
        for reader in self.readers:
            reader.cancel()

    async def send(self, http):
        action = self.actions[self.played]
        body = {"id": new_id(), "step": self.steps[self.played], "action": ts.to_data(action)}
        (await http.post(f"{self.server.url}{self.paths[action.seat]}/play", json=body)).raise_for_status()
        self.played += 1

    async def move(self, http):
        """The seconds until the mover's page has the result, and the bytes of it if the move is a mark."""
        action = self.actions[self.played]
        await http.get(f"{self.server.url}/icons/vp.svg")  # Let the last move's messages arrive.
        inbox = self.inboxes[action.seat]
        while not inbox.empty():
            inbox.get_nowait()
        start = time.perf_counter()
        await self.send(http)
        message = await asyncio.wait_for(inbox.get(), PATIENCE)
        return time.perf_counter() - start, len(message.encode()) if action.spots else 0


def stored_games(db, seeds, shares):
    with closing(Store(db, ts.standard_pack())) as store:
        return [Game(store, seed, share) for seed, share in zip(seeds, shares, strict=True)]


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def milliseconds(samples):
    times = sorted(seconds * 1000 for seconds, _ in samples)
    slow = times[len(times) * 99 // 100]
    return f"{statistics.mean(times):.1f} ms (median {statistics.median(times):.1f}, 99% {slow:.0f})"


def mean_time(samples):
    return statistics.mean(seconds for seconds, _ in samples)


async def compare(http, quiet, singles, busy, turns):
    """Whole games, one at a time, against as many moves spread over all the open games."""
    one, many, cpu = [], [], [0, 0]
    for single in singles:
        await single.open(quiet)
        before = cpu_seconds(quiet), cpu_seconds(busy)
        while not single.is_over:
            one.append(await single.move(http))
            many.append(await next(turns).move(http))
        cpu = [cpu[0] + cpu_seconds(quiet) - before[0], cpu[1] + cpu_seconds(busy) - before[1]]
        single.close()
    return one, many, cpu


async def beside_bots(http, busy, turns, count):
    """Moves while tables of the slowest bot are playing."""
    players = [{"name": f"Bot {seat}", "bot": "expert"} for seat in range(8)]
    for _ in range(THINKING_GAMES):
        (await http.post(f"{busy.url}/games", json={"id": new_id(), "players": players})).raise_for_status()
    return [await next(turns).move(http) for _ in range(count)]


async def kill_in_play(http, busy, games):
    """Move in every game at once, and kill the server meanwhile. Gives how many moves were acknowledged."""
    before = sum(game.played for game in games)

    async def play(game):
        with suppress(httpx.TransportError):
            while not game.is_over:
                await game.send(http)
                if sum(each.played for each in games) - before >= 2 * len(games):
                    busy.process.kill()

    await asyncio.gather(*map(play, games))
    return sum(game.played for game in games) - before


def count_lost(db, games):
    with closing(Store(db, ts.standard_pack())) as store:
        kept = [store.record(game.id).actions for game in games]
    return sum(
        actions[place : place + 1] != (game.actions[place],)
        for game, actions in zip(games, kept, strict=True)
        for place in range(game.played)
    )


async def measure(folder, count, whole_games):
    singles = stored_games(folder / "one.db", range(whole_games), [0] * whole_games)
    games = stored_games(folder / "many.db", range(count), [place / count for place in range(count)])
    turns = (game for game in cycle(games) if not game.is_over)
    with Server(folder / "one.db") as quiet, Server(folder / "many.db") as busy:
        async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False) as http:
            for game in games:
                await game.open(busy)
            one, many, cpu = await compare(http, quiet, singles, busy, turns)
            thinking = await beside_bots(http, busy, turns, 2 * count)
            acknowledged = await kill_in_play(http, busy, games)
    lost, ratio = count_lost(folder / "many.db", games), mean_time(many) / mean_time(one)
    marks = [size for _, size in one + many + thinking if size]
    print(f"A move, from its request until the page has the result, over {len(one)} moves each:")
    print(f"  with 1 open game: {milliseconds(one)}, {cpu[0] / len(one) * 1000:.1f} ms of the server's CPU")
    print(f"  with {count}: {milliseconds(many)}, {cpu[1] / len(many) * 1000:.1f} ms of the server's CPU")
    print(f"  ratio: {ratio:.2f}, and {cpu[1] / cpu[0]:.2f} in CPU time (at most {MOST_RATIO})")
    print(f"  with {count}, and {THINKING_GAMES} tables of ExpertBot thinking: {milliseconds(thinking)}")
    print(f"A mark sends {statistics.median(marks):.0f} bytes (median), and at most {max(marks)}")
    print(f"Killed in play after {acknowledged} acknowledged moves: {lost} lost")
    return max(ratio, cpu[1] / cpu[0]) <= MOST_RATIO and max(marks) <= MOST_BYTES and not lost


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="how many are open at once")
    parser.add_argument("--whole-games", type=int, default=4, help="how many are played one at a time")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(Path(folder), options.games, options.whole_games)))


if __name__ == "__main__":
    main()
