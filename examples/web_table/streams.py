"""Keeping a page up to date over a WebSocket. Each connection starts whole, so it needs no catching up."""

import asyncio
from collections.abc import AsyncGenerator, Coroutine
from contextlib import aclosing

from starlette.websockets import WebSocket, WebSocketDisconnect

from .changes import changes
from .follower import Follower, Show
from .host import Host
from .problems import Json
from .scene import scene
from .screen import screen
from .store import Link

BEAT_SECONDS = 10  # With hundreds of open pages, more would add to the cost of a move.


async def send_changes(socket: WebSocket, host: Host, link: Link, language: str) -> None:
    """Send the seat's scene, and then what changes in it. An empty message is a sign of life."""

    async def send() -> None:
        sent = None
        async with aclosing(_versions(host, link, scene, Follower(link.seat, language))) as versions:
            async for latest in versions:
                await socket.send_json(changes(sent, latest))
                sent = latest

    async def beat() -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await socket.send_json({})

    await _until_goodbye(socket, send(), beat())


async def send_screens(socket: WebSocket, host: Host, link: Link) -> None:
    """Send the seat's whole screen, now and whenever it changes."""

    async def send() -> None:
        async with aclosing(_versions(host, link, screen, Follower(link.seat))) as versions:
            async for latest in versions:
                await socket.send_json(latest)

    await _until_goodbye(socket, send())


async def _versions(host: Host, link: Link, show: Show, follower: Follower) -> AsyncGenerator[Json, None]:
    last = None
    with host.watching(link.game) as changed:
        while True:
            changed.clear()
            latest = show(host.store.record(link.game), follower)
            if latest != last:  # Even an empty message would tell that someone has made a hidden move.
                yield (last := latest)
            await changed.wait()


async def _until_goodbye(socket: WebSocket, *senders: Coroutine[None, None, None]) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(sender) for sender in senders]
            await socket.receive()  # The browser sends nothing, so this is its goodbye.
            for task in tasks:
                task.cancel()
    except* WebSocketDisconnect:
        pass
