"""Small changes to a save's data. Most are well typed, so that they get past the converter."""

import json
from functools import cache

import twinscribe as ts

JUNK = (None, True, 0, -1, 1.5, 10**6, 10**30, float("nan"), "", "x", "\ud800", [], [[]], {}, {"type": "x"})
_ENUMS = (ts.Step, ts.SheetKind, ts.Resource, ts.Asset, ts.Unit, ts.Mark, ts.Outcome, ts.Die, ts.DrawKind)


def places(data, path=()):
    """Every `(path, value)` below the top."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*path, key), value
            yield from places(value, (*path, key))


def role(path) -> tuple:
    """What a place is for: its last two keys, without the places in lists."""
    return tuple(key for key in path if isinstance(key, str))[-2:], isinstance(path[-1], int)


@cache
def lookalikes(*texts: str) -> dict[tuple, list]:
    """For each role, the values that it has in some of the saves."""
    found = {}
    for text in texts:
        for path, value in places(json.loads(text)):
            found.setdefault(role(path), {})[json.dumps(value)] = value
    return {key: list(values.values()) for key, values in found.items()}


def mutate(data, choose, others) -> None:
    """Change one place. `choose` picks from a list, and `others` is what `lookalikes` gives."""
    by_role = {}
    for path, value in places(data):
        by_role.setdefault(role(path), []).append((path, value))
    path, value = choose(choose(list(by_role.values())))
    parent = data
    for key in path[:-1]:
        parent = parent[key]
    how = choose(["swap", "swap", "swap", "near", "near", "drop", "junk"])
    if how == "drop":
        del parent[path[-1]]
    else:
        options = {"swap": others.get(role(path)), "near": _near(value), "junk": JUNK}[how]
        parent[path[-1]] = json.loads(json.dumps(choose(options or JUNK)))


def _near(value) -> list:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1, value + 9, 0]
    if isinstance(value, list):
        return [[], value[::-1], value + value[-1:], value[:-1]]
    return [word.value for words in _ENUMS if value in list(words) for word in words]
