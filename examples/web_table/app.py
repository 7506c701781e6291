"""The routes. A seat comes from the token in the path, and never from what the request says."""

import asyncio
import json
import sqlite3
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

import twinscribe as ts
from twinscribe import svg

from .host import BOTS, Host
from .reading import checked_object, field, read_json, receipt
from .screen import Json, player_area, screen
from .store import Link, Store

STATIC = Path(__file__).with_name("static")
HEADERS = {
    "Referrer-Policy": "no-referrer",  # The address is the key to a seat.
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
NO_SUCH_GAME = 4404  # The WebSocket close code after which the browser stops trying.


def make_app(store: Store) -> ASGIApp:
    routes = [
        Route("/", start_page),
        Route("/games", new_game, methods=["POST"]),
        Route("/seat/{token}", seat_page),
        Route("/seat/{token}/screen", whole_screen),
        Route("/seat/{token}/players/{player}", other_player),
        Route("/seat/{token}/why", why_not),
        Route("/seat/{token}/play", play, methods=["POST"]),
        Route("/seat/{token}/undo", undo, methods=["POST"]),
        WebSocketRoute("/seat/{token}/live", live),
        Route("/icons/{word}.svg", icon),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    app = Starlette(
        routes=routes,
        exception_handlers=dict.fromkeys((HTTPException, ts.TwinscribeError, sqlite3.Error), on_error),
    )
    app.state.host = Host(store)

    async def with_headers(scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, add_headers)

    return with_headers


async def start_page(request: Request) -> Response:
    return FileResponse(STATIC / "start.html")


async def seat_page(request: Request) -> Response:
    """The page is the same for every link. It shows the reason itself if the link is no good."""
    known = _host(request).store.link(request.path_params["token"])
    return FileResponse(STATIC / "seat.html", 200 if known else 404)


async def icon(request: Request) -> Response:
    return Response(svg.icon(request.path_params["word"]), media_type="image/svg+xml")


async def new_game(request: Request) -> Response:
    """Start a game. This answer is the only one that ever holds a link."""
    host, body = _host(request), await read_json(request, "players", "difficulty", "sheets")
    players = [checked_object(each, "A player", "name", "bot") for each in field(body, "players", list)]
    names, bots = [field(each, "name", str) for each in players], [each.get("bot") for each in players]
    if any(bot not in (None, *BOTS) for bot in bots):
        raise HTTPException(400, f"'bot' must be null or one of {', '.join(BOTS)}")
    difficulty, sheets = field(body, "difficulty", str, "normal"), field(body, "sheets", str, "unique")
    record = ts.Record.start(names, pack=host.store.pack, difficulty=difficulty, sheets=sheets)
    game = host.start(record, bots, receipt("", body))
    links = [
        {"seat": seat, "name": None if seat is None else names[seat], "path": f"/seat/{token}"}
        for token, _, seat in host.store.links(game)
    ]
    return JSONResponse({"links": links}, 201)


async def whole_screen(request: Request) -> Response:
    link, record = _opened(request)
    return JSONResponse(screen(record, link.seat))


async def other_player(request: Request) -> Response:
    link, record = _opened(request)
    seats = [str(player.seat) for player in record.state.players]
    if (player := request.path_params["player"]) not in seats:
        raise HTTPException(404, f"The players are {', '.join(seats)}")
    return JSONResponse(player_area(ts.view(record.state, link.seat), int(player)))


async def why_not(request: Request) -> Response:
    """Why nothing can be done at a spot, or `null` if something can."""
    link, record = _opened(request)
    sheet, spot = (field(dict(request.query_params), key, str) for key in ("sheet", "spot"))
    refusal = svg.check_click(record.state, _own_seat(link), sheet, spot)
    return JSONResponse(refusal and _refused(refusal.rule, refusal.message))


async def play(request: Request) -> Response:
    link, _ = _opened(request)
    seat, body = _own_seat(link), await read_json(request, "step", "action")
    try:
        action = ts.from_json(json.dumps(field(body, "action", dict)), ts.PlayerAction)
    except ts.DecodeError as error:
        raise HTTPException(400, f"That is no player's action: {error}") from None
    if action.seat != seat:
        raise HTTPException(403, f"This link plays seat {seat}, and no other")
    step = field(body, "step", int)
    _host(request).change(link.game, step, receipt(link.token, body), lambda record: record.play(action))
    return Response(status_code=204)


async def undo(request: Request) -> Response:
    link, _ = _opened(request)
    seat, body = _own_seat(link), await read_json(request, "step")
    step = field(body, "step", int)
    _host(request).change(link.game, step, receipt(link.token, body), lambda record: record.undo(seat))
    return Response(status_code=204)


async def live(socket: WebSocket) -> None:
    """Send the seat's whole screen, now and whenever it changes. Reconnecting needs no catching up."""
    await socket.accept()
    try:
        link, _ = _opened(socket)
    except (HTTPException, ts.DecodeError):
        await socket.close(NO_SUCH_GAME)
        return
    async with asyncio.TaskGroup() as tasks:
        sending = tasks.create_task(_send_screens(socket, link))
        await socket.receive()  # The browser sends nothing, so this is its goodbye.
        sending.cancel()


async def _send_screens(socket: WebSocket, link: Link) -> None:
    host, sent = _host(socket), None
    with host.watching(link.game) as changed, suppress(WebSocketDisconnect):
        while True:
            changed.clear()
            latest = screen(host.store.record(link.game), link.seat)
            if latest != sent:  # Even an empty message would tell that someone has made a hidden move.
                await socket.send_json(sent := latest)
            await changed.wait()


async def on_error(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return JSONResponse({"error": error.detail}, error.status_code, error.headers)
        case ts.IllegalAction():
            return JSONResponse(_refused(error.rule, error.message), 409)
        case ts.UndoError():
            return JSONResponse(_refused("round.undo", str(error)), 409)
        case ts.DecodeError():  # Its details could quote the save, which is secret.
            message = "This game cannot be opened. Was the server started with the game's own --pack?"
            return JSONResponse({"error": message}, 409)
        case sqlite3.Error():
            return JSONResponse({"error": f"The database failed, so nothing was played: {error}"}, 503)
    return JSONResponse({"error": str(error)}, 400)


def _refused(rule: str, message: str) -> Json:
    return {"error": message, "rule": {"id": rule, "text": ts.RULES[rule].text}}


def _host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


def _opened(connection: HTTPConnection) -> tuple[Link, ts.Record]:
    link = _host(connection).open(connection.path_params["token"])
    return link, _host(connection).store.record(link.game)


def _own_seat(link: Link) -> int:
    if link.seat is None:
        raise HTTPException(403, "This link is for watching, and plays no seat")
    return link.seat
