"""GreedyBot and SearchBot play as they did in 82c3703, which wrote these digests.

`tests/released` pins more games. These add SearchBot with rivals, a full table, and `only_sheet`.
"""

import pytest

import twinscribe as ts
from tests.released.games import SMALL_PACK, digest
from twinscribe.bots import GreedyBot, SearchBot


@pytest.mark.parametrize(
    ("bot", "players", "pack", "expected"),
    [
        (SearchBot(0), 3, ts.load_pack(SMALL_PACK), "1254df4a137fddf4"),
        (SearchBot(7), 2, None, "0e4c7359325a6f65"),
        (GreedyBot(100), 8, None, "831f1a206fe84a32"),
        (GreedyBot(0, only_sheet="navigation"), 1, None, "2fd1ef146b513f1d"),
        (GreedyBot(1, only_sheet="expansion"), 1, None, "336879de8380ef63"),
        (GreedyBot(2, only_sheet="industry"), 1, None, "eecf42b7af48f7f5"),
        (GreedyBot(3, only_sheet="warfare"), 1, None, "00a1114bf954a4d2"),
    ],
)
def test_it_makes_the_same_moves(bot, players, pack, expected):
    assert digest(ts.new_game(players, seed=bot.seed, pack=pack), bot.choose) == expected
