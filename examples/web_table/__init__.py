"""A table in the browser for one to eight people or bots: `python -m examples.web_table`.

Read `store` (games on disk), `host` (moves and bots), `screen` (what a seat is shown), then `app` (routes).
"""
