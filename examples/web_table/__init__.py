"""A table in the browser for one to eight people or bots, with a server or without one.

    python -m examples.web_table                serves it
    python -m examples.web_table.build FOLDER   writes it as static files

Both show the page in static/, which draws a `scene` and asks `questions`. The server is `store` (games on
disk), `host` (moves and bots), `app` (routes) and `streams`. Without one, `local` runs in the browser.
"""
