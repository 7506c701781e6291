"""The save format.

`text` turns JSON into plain data, `converter` turns that into the typed `documents`, and `players`, `games`
and `records` turn those into the game's own classes. `kinds` puts the steps together.
"""
