"""The ids in a picture, and the names of what can be clicked."""

import re

import twinscribe as ts
from twinscribe.vocabulary import whole_number


def spot_key(spot: ts.Spot) -> str:
    """A spot as its `data-spot`: `C4`, `alder,B2` or `2,3`."""
    if isinstance(spot, str):
        return str(spot)
    if not isinstance(spot, tuple | list) or len(spot) != 2:
        raise TypeError(
            f"Expected a spot: an id, a (planet, cell) pair or a (column, row) node, not {spot!r}"
        )
    return ",".join(part if isinstance(part, str) else str(whole_number(part)) for part in spot)


def spot_id(seat: int, kind: ts.SheetKind | str, spot: ts.Spot) -> str:
    """The id of a spot's element in `sheet(view, seat, kind)`. It is the same all game, and a CSS name.

    For example `s0-industry-C4`, `s1-expansion-alder_B2` and `s2-warfare-3_0`.
    """
    name = re.sub("[^A-Za-z0-9,-]", lambda odd: f"__{ord(odd[0]):x}_", spot_key(spot))
    return f"s{whole_number(seat)}-{ts.SheetKind(kind)}-{name.replace(',', '_')}"


def spot_ids(view: ts.View, action: ts.PlayerAction) -> tuple[str, ...]:
    """The ids of the elements that an action touches: none for `Done`, and one for each node of a unit."""
    kind = ts.sheet_of(view, action)
    return tuple(spot_id(action.seat, kind, spot) for spot in action.spots) if kind else ()


def prefixed(picture: str, prefix: str) -> str:
    """A picture whose ids all start with `prefix`, so that it can be inline beside another of the same thing.

    A spot's id becomes `prefix + spot_id(...)`. Its `data-spot` stays as it is.

    Raises:
        BadValue: Unless the prefix is a letter and then letters, digits, hyphens or underscores.
    """
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_-]*", prefix):
        raise ts.BadValue(f"A prefix is a letter and then letters, digits, - or _, not {prefix!r:.80}")
    # Quotes in names and texts are escaped, so these can only be attributes.
    return re.sub(r' id="| href="#|="url\(#', lambda start: start[0] + prefix, picture)
