"""One player's marks, and where the next may go. Nothing here knows of a game.

Each module holds a sheet class, which reads as sets of names, and that sheet's rules as functions on
bitmasks. A function that marks a sheet returns a new one, or raises `IllegalAction`.
"""
