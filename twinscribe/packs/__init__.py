"""Reads TOML into a `Pack`. The engine trusts a pack, so every rule about content is enforced here.

A reader never stops at a mistake. It reports it, carries on with a stand-in value, and the
`PackError` at the end lists them all.

A pack goes through four steps, which `loading` runs:

1. `files` finds its files and parses them into `values`, which remember their lines.
2. `gathering` collects the entries by id, with those of the packs that it extends. `likeness` fills in
   what a side takes from another.
3. `assembly` reads each entry, with `cards` and a module for each sheet, and builds the `Pack`.
4. `checks` makes sure that a game on it can be played to its end.
"""
