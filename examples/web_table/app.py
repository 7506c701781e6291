"""The server's routes. The secret token in the path decides the seat, whatever the request's body says."""

import json
import sqlite3
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

import twinscribe as ts
from twinscribe import svg

from .bot_seats import BOTS
from .deals import most_seats
from .host import Host, think
from .levels import options_at
from .problems import Json, Problem, explained, own_seat
from .questions import QUESTIONS, SLOW, Asking, read_action
from .reading import checked_object, field, language, read_json, receipt
from .store import Link, Store
from .streams import send_changes

STATIC = Path(__file__).with_name("static")
HEADERS = {
    "Referrer-Policy": "no-referrer",  # The address holds a seat's token.
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
NO_SUCH_GAME = 4404  # The WebSocket close code after which the browser stops trying.


def make_app(store: Store) -> ASGIApp:
    routes = [
        Route("/", page),
        Route("/deals.json", deals),
        Route("/games", new_game, methods=["POST"]),
        Route("/seat/{token}", page),
        Route("/seat/{token}/play", play, methods=["POST"]),
        Route("/seat/{token}/undo", undo, methods=["POST"]),
        Route("/seat/{token}/ask/{question}", ask),
        WebSocketRoute("/seat/{token}/changes", stream),
        Route("/icons/{word}.svg", icon),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    errors = HTTPException, Problem, ts.TwinscribeError, sqlite3.Error
    app = Starlette(routes=routes, exception_handlers=dict.fromkeys(errors, on_error))
    app.state.host = Host(store)

    async def with_headers(scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await app(scope, receive, add_headers)

    return with_headers


async def page(request: Request) -> Response:
    """Every link gets the same page. If the link is unknown, the page's script tells the visitor."""
    token = request.path_params.get("token")
    is_known = token is None or _host(request).store.link(token)
    return FileResponse(STATIC / "index.html", 200 if is_known else 404)


async def icon(request: Request) -> Response:
    picture = svg.icon(request.path_params["word"])
    return Response(picture, headers={"Cache-Control": "max-age=86400"}, media_type="image/svg+xml")


async def deals(request: Request) -> Response:
    return JSONResponse(most_seats(_host(request).store.pack))


async def new_game(request: Request) -> Response:
    """Start a game, and give its links. No other route ever gives a link."""
    host, body = _host(request), await read_json(request, "players", "difficulty", "sheets", "level")
    players = [checked_object(each, "A player", "name", "bot") for each in field(body, "players", list)]
    names, bots = [field(each, "name", str) for each in players], [each.get("bot") for each in players]
    if any(bot not in (None, *BOTS) for bot in bots):
        raise HTTPException(400, f"'bot' must be null or one of {', '.join(BOTS)}")
    # The engine checks the words of these options.
    options: Json = {key: field(body, key, str) for key in ("difficulty", "sheets") if key in body}
    if "level" in body:
        options |= options_at(host.store.pack, field(body, "level", int))
    record = ts.Record.start(names, pack=host.store.pack, **options)
    game = host.start(record, bots, receipt("", body))
    links = [
        {"seat": seat, "name": None if seat is None else names[seat], "path": f"/seat/{token}"}
        for token, _, seat in host.store.links(game)
    ]
    shown = ts.shown_names(record.state, language=language(request))[: len(names)]
    return JSONResponse({"links": links, "names": shown}, 201)


async def play(request: Request) -> Response:
    link = _link(request)
    seat, body = own_seat(link.seat), await read_json(request, "step", "action")
    action, step = read_action(json.dumps(field(body, "action", dict))), field(body, "step", int)
    sent = receipt(link.token, body)
    _host(request).change(link.game, sent, lambda record: record.play(action, seat=seat, step=step))
    return Response(status_code=204)


async def undo(request: Request) -> Response:
    link = _link(request)
    seat, body = own_seat(link.seat), await read_json(request, "step")
    step = field(body, "step", int)
    _host(request).change(link.game, receipt(link.token, body), lambda record: record.undo(seat, step=step))
    return Response(status_code=204)


async def ask(request: Request) -> Response:
    asking, name = _asking(request), request.path_params["question"]
    if name not in QUESTIONS:
        raise HTTPException(404, f"The questions are {', '.join(QUESTIONS)}")
    return JSONResponse(await think(QUESTIONS[name], asking) if name in SLOW else QUESTIONS[name](asking))


async def stream(socket: WebSocket) -> None:
    await socket.accept()
    try:
        link = _link(socket)
    except (Problem, ts.DecodeError):
        await socket.close(NO_SUCH_GAME)
        return
    await send_changes(socket, _host(socket), link, language(socket))


async def on_error(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return JSONResponse({"error": error.detail}, error.status_code, error.headers)
        case Problem() | ts.TwinscribeError():
            return JSONResponse(*explained(error, _host(request).store.pack, language(request)))
    message = f"The database failed, so nothing was played: {error}"
    return JSONResponse({"error": message, "cause": "database"}, 503)


def _host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


def _link(connection: HTTPConnection) -> Link:
    return _host(connection).open(connection.path_params["token"])


def _asking(request: Request) -> Asking:
    link, store = _link(request), _host(request).store
    record, seating = store.record(link.game), store.bots(link.game)
    return Asking(record, seating, link.seat, language(request), request.query_params)
