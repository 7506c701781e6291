"""Serve a twinscribe table to browsers."""

import argparse
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import twinscribe as ts

# The bots' processes run this file outside its package, so it cannot use relative imports.
from examples.web_table.store import Store

try:
    import uvicorn
    import websockets  # noqa: F401  Without it, uvicorn would start but refuse the live updates.

    from examples.web_table.app import make_app
except ModuleNotFoundError as missing:
    sys.exit(f'The web table needs {missing.name}. In the checkout, run: pip install ".[web]"')


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.web_table", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: localhost)")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port (default: 8000)")
    parser.add_argument(
        "--db", type=Path, default="web_table.sqlite3", help="where games are kept (default: %(default)s)"
    )
    parser.add_argument("--pack", type=Path, help="a pack's folder or file (default: the standard pack)")
    options = parser.parse_args()
    try:
        pack = ts.load_pack(options.pack) if options.pack else ts.standard_pack()
    except ts.PackError as error:
        sys.exit(str(error))
    is_ipv6 = ":" in options.host
    try:
        family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error}")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    try:
        store = Store(options.db, pack)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Cannot keep games in {options.db}: {error}")
    # Paths hold the seats' tokens, so requests are not logged.
    config = uvicorn.Config(
        make_app(store), log_level="warning", access_log=False, ws_max_size=1024, timeout_graceful_shutdown=5
    )
    server = uvicorn.Server(config)
    _stop_on_signals(server)
    host = f"[{options.host}]" if is_ipv6 else options.host
    print(f"The table is at http://{host}:{listener.getsockname()[1]}/ (Ctrl-C stops it)", flush=True)
    with closing(store):
        server.run([listener])


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Make Ctrl-C, `kill` and closing the terminal all return from `server.run`, so that the store is closed.

    uvicorn raises a signal again after it has shut down. With Python's default handler, that ends the process
    while the latest games are still only in SQLite's -wal file.
    """

    def stop(*_: object) -> None:
        server.should_exit = True

    for each in signal.Signals:  # Windows has no SIGHUP, and nohup asks that it be ignored.
        if each.name in ("SIGINT", "SIGTERM", "SIGHUP") and signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, stop)


if __name__ == "__main__":
    main()
