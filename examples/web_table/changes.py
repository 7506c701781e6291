"""The difference between two JSON values, which keeps updates small. static/changes.js applies it."""

from typing import Any


def changes(old: Any, new: Any) -> dict[str, Any]:
    """How to make `new` from `old`. The answer has one of four forms.

    - `{"is": value}` replaces it.
    - `{"keys": {key: changes}}` changes some values of an object.
    - `{"keep": count, "add": items}` cuts a list and extends it.
    - `{"lines": parts}` rebuilds a text from new lines and from `[start, end]` runs of its old lines.
    """
    match old, new:
        case dict(), dict() if old.keys() == new.keys():
            return {"keys": {key: changes(old[key], new[key]) for key in new if old[key] != new[key]}}
        case list(), list():
            pairs = enumerate(zip(old, new, strict=False))
            kept = next((place for place, (was, now) in pairs if was != now), min(len(old), len(new)))
            return {"keep": kept, "add": new[kept:]}
        case str(), str() if "\n" in new:
            return {"lines": _lines(old.split("\n"), new.split("\n"))}
    return {"is": new}


def _lines(old: list[str], new: list[str]) -> list[str | list[int]]:
    """Match lines in one pass. difflib would take longer than all the rest of a move."""
    places = {line: place for place, line in enumerate(old)}
    parts: list[str | list[int]] = []
    for line in new:
        run = parts[-1] if parts else ""
        if isinstance(run, list) and old[run[1] : run[1] + 1] == [line]:
            run[1] += 1
        elif line in places:
            parts.append([places[line], places[line] + 1])
        else:
            parts.append(line)
    return parts
