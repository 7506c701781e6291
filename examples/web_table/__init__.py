"""A table in the browser for one to eight people or bots, with a server or without one.

    python -m examples.web_table                serves it
    python -m examples.web_table.build FOLDER   writes it as static files

Both use the page in static/. It draws the data that `scene` makes, and asks `questions` for the rest.
The server is `app` (routes), `host` (moves and bots), `store` (the database) and `streams` (live updates).
With no server, `local` runs in the browser and does their work.
"""
