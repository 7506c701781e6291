"""Games that between them show everything that a pack can hold."""

from functools import cache
from pathlib import Path

import twinscribe as ts
from tests.helpers import NAMES, TINY, playthrough
from tests.sheets.mixed import MIXED

EXPANSION_PATH = Path(__file__).parents[2] / "examples" / "expansion_pack"
EXPANSION = ts.load_pack(EXPANSION_PATH)
_SETUPS = {
    "solo": (1, TINY, None),
    "mixed icons": (3, MIXED, None),
    "expansion": (3, EXPANSION, ["omen-readers", "rift-walkers", "twin-courts"]),
    "expansion with the AI": (2, EXPANSION, ["salvage-guild", "terrace-keepers"]),
}
GAMES = tuple(_SETUPS)


@cache
def game(name):
    players, pack, factions = _SETUPS[name]
    record = ts.Record.start(NAMES[:players], seed=1, pack=pack, factions=factions)
    for _, action, _ in playthrough(record.state, 1):
        record = record.play(action)
    return record


@cache
def views(name):
    """The view before the first move of each kind in a game, some more along the way, and the last."""
    record, kinds, found = game(name), set(), []
    for count, (state, action) in enumerate(zip(record.states(), record.actions, strict=False)):
        if type(action) not in kinds or not count % 60:
            found.append(ts.view(state, action.seat))
        kinds.add(type(action))
    return (*found, ts.view(record.state, None))
