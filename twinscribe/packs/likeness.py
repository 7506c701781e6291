"""`like = "other-side"`: a side takes what it leaves out from another side of its sheet."""

from collections.abc import Mapping
from typing import Final

from twinscribe.packs.values import MAX_ITEMS, Value, key_spelled, spelled

_NEVER_TAKEN: Final = {"name", "description", "shared", "like"}
_BELONGS_TO: Final = {"lanes": "map", "sections": "grid"}  # These name places, so they go with their drawing.
_LEVELS: Final = {"chart": 1, "units": 2}  # How deep a table is taken key by key. Others are taken whole.


def fill_in(kind: str, own: Mapping[str, Value], inherited: Mapping[str, Value], is_whole: bool) -> None:
    """Complete a pack's `own` sides of one sheet. Unless it `is_whole`, some sides may be unread."""
    waiting = {name: like for name, side in own.items() if (like := _keys(side).get("like"))}
    if len(waiting) > MAX_ITEMS:  # Each is read anew, so a short file could otherwise take very long.
        list(waiting.values())[MAX_ITEMS].fail(f"At most {MAX_ITEMS} sides of one sheet may have `like`")
        for name in list(waiting)[MAX_ITEMS:]:
            own[name].raw, own[name].failed = None, True
            del waiting[name]
    sides = {**inherited, **own}
    # In place of a side that cannot be found, so that its keys are not also reported as missing.
    stand_in = next((side for name, side in sides.items() if name not in waiting), None)

    def complete(name: str, heirs: tuple[str, ...]) -> None:
        like = waiting.pop(name)
        other = spelled(like.string(f"the id of another {kind} side")).removeprefix(f"{kind}.")
        model = inherited.get(name) if other == name else sides.get(other)
        if other in heirs or (other == name and model is None):
            like.fail(f"A side cannot be like itself: {' -> '.join((*heirs, name, other))}")
            model = None
        elif model is None and is_whole and not like.failed:
            like.fail(like.file.problems.unknown(f"{kind} side", other, [s for s in sides if s != name]))
        elif other in waiting:
            complete(other, (*heirs, name))
        if not (model or stand_in):
            own[name].raw, own[name].failed = None, True
            return
        given, offered = _keys(own[name]), _keys(model or stand_in)
        for key in list(offered):
            if key in _NEVER_TAKEN or _BELONGS_TO.get(key) in given:
                del offered[key]
        own[name].raw = _merged(own[name], offered, _LEVELS)

    while waiting:
        complete(next(iter(waiting)), ())


def _keys(table: Value | None) -> dict[str, Value]:
    if table is None or not isinstance(table.raw, dict):
        return {}
    return {key_spelled(key): value for key, value in table.entries("a table")}


def _merged(table: Value, offered: dict[str, Value], levels: Mapping[str, int]) -> dict[str, object]:
    """A table with the keys that it lacks. They are values, so a slip in one is told where it was typed."""
    merged: dict[str, object] = {}
    for written, value in table.entries("a table"):
        inner = _keys(offered.pop(key := key_spelled(written), None))
        if levels.get(key) and isinstance(value.raw, dict):
            value.raw = _merged(value, inner, dict.fromkeys(inner, levels[key] - 1))
        merged[written] = value
    return merged | offered
