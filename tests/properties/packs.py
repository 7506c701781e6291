"""The packs that the properties are tried on."""

from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import TINY
from tests.packs.writing import SMALL

PACKS = {"standard": ts.standard_pack(), "tiny": TINY, "small": ts.load_pack(SMALL)}


def on_any_pack(strategy, players=None, **options):
    """One of `twinscribe.testing`'s strategies, on each pack that seats so many."""
    fitting = [pack for pack in PACKS.values() if pack.max_players >= (players or 1)]
    return st.one_of([strategy(pack=pack, players=players, **options) for pack in fitting])
