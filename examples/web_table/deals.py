"""Which games the start page offers. A pack may hold only a part of a box."""

from typing import Literal

import twinscribe as ts

MOST_SEATS = 8


def most_seats(pack: ts.Pack) -> dict[str, int]:
    """How many seats the pack can deal, with the shared sides and with unique ones. It may be none."""
    counts = range(1, MOST_SEATS + 1)
    has_unique = any(len(pack.layouts(kind)) > 1 for kind in ts.SheetKind)
    return {
        "shared": sum(_can_deal(pack, count, sheets="shared") for count in counts),
        "unique": sum(_can_deal(pack, count, sheets="unique") for count in counts) if has_unique else 0,
    }


def _can_deal(pack: ts.Pack, players: int, sheets: Literal["shared", "unique"]) -> bool:
    try:
        ts.new_game(players, seed=0, pack=pack, sheets=sheets)
    except ts.SetupError:
        return False
    return True
