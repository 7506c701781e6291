"""The games that a release stores, played through public names only."""

from pathlib import Path

import twinscribe as ts
from twinscribe.bots import GreedyBot

SMALL_PACK = Path(__file__).parents[2] / "examples" / "small_pack"


def played(pack, seed, rounds=None):
    """Two greedy players, to the end or until one of them has marked a sheet in a round's dice step."""
    record, bot = ts.Record.start(["Ada", "Zoë"], seed=seed, pack=pack), GreedyBot(seed)
    while not (state := record.state).is_over:
        if rounds and state.round >= rounds and state.step == "dice" and record.can_undo(0):
            break
        record = record.play(bot.choose(ts.view(state, state.to_act[0])))
    return record
