"""The ids in a picture, and the names of what can be clicked."""

from __future__ import annotations

import re

import twinscribe as ts
from twinscribe.base.vocabulary import spot_key, whole_number


def spot_name(key: str) -> str:
    """A spot's `data-spot` as the end of a CSS name."""
    return re.sub("[^A-Za-z0-9,-]", lambda odd: f"__{ord(odd[0]):x}_", key).replace(",", "_")


def spot_id(seat: int, kind: ts.SheetKindLike, spot: ts.Spot) -> str:
    """The id of a spot's element in `sheet(view, seat, kind)`. It is the same all game, and a CSS name.

    Args:
        seat: Whose sheet it is.
        kind: Which of the four sheets.
        spot: The spot, or its `data-spot`.

    Returns:
        An id such as `s0-industry-C4`, `s1-expansion-alder_B2` or `s2-warfare-3_0`.

    Raises:
        UnknownName: If there is no such kind of sheet.
    """
    return f"s{whole_number(seat)}-{ts.SheetKind(kind)}-{spot_name(spot_key(spot))}"


def spot_ids(view: ts.View, action: ts.PlayerAction) -> tuple[str, ...]:
    """The ids of the elements that an action touches.

    Args:
        view: The view that offers the action.
        action: One of its legal actions.

    Returns:
        The `spot_id` of each of its spots: none for `Done`, and one for each node of a unit.

    Raises:
        TypeError: If it is not given a view and an action.
    """
    kind = ts.sheet_of(view, action)
    return tuple(spot_id(action.seat, kind, spot) for spot in action.spots) if kind else ()


def prefixed(picture: str, prefix: str) -> str:
    """A picture whose ids all start with `prefix`, so that it can be inline beside another of the same thing.

    Args:
        picture: Any picture of this module.
        prefix: What to put before each id.

    Returns:
        The same picture, in which a spot's id is `prefix + spot_id(...)`. Its `data-spot` stays as it is.

    Raises:
        BadValue: Unless the prefix is a letter and then letters, digits, hyphens or underscores.
    """
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_-]*", prefix):
        raise ts.BadValue(f"A prefix is a letter and then letters, digits, - or _, not {prefix!r:.80}")
    # Quotes in names and texts are escaped, so these can only be attributes.
    return re.sub(r' id="| href="#|="url\(#', lambda start: start[0] + prefix, picture)
