"""Keeps a page up to date over a WebSocket.

A connection begins with the whole scene, so a page that reconnects has nothing to catch up on.
"""

import asyncio

from starlette.websockets import WebSocket, WebSocketDisconnect

from .changes import changes
from .follower import Follower
from .host import Host
from .scene import scene
from .store import Link

HEARTBEAT_SECONDS = 10  # With hundreds of open pages, more frequent ones would slow the moves down.


async def send_changes(socket: WebSocket, host: Host, link: Link, language: str) -> None:
    """Send the seat's scene, and then each change to it, until the page disconnects."""
    try:
        async with asyncio.TaskGroup() as group:
            senders = _send_scenes(socket, host, link, language), _send_heartbeats(socket)
            tasks = [group.create_task(sender) for sender in senders]
            await socket.receive()  # The page sends nothing, so this returns when it disconnects.
            for task in tasks:
                task.cancel()
    except* WebSocketDisconnect:
        pass


async def _send_scenes(socket: WebSocket, host: Host, link: Link, language: str) -> None:
    follower, sent = Follower(link.seat, language), None
    with host.watching(link.game) as changed:
        while True:
            changed.clear()
            latest = scene(host.store.record(link.game), follower)
            if latest != sent:  # Even an empty change would reveal that someone has made a hidden move.
                await socket.send_json(changes(sent, latest))
                sent = latest
            await changed.wait()


async def _send_heartbeats(socket: WebSocket) -> None:
    """An empty message tells the page that its connection still works."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        await socket.send_json({})
