"""Digests of every index and of many observations. It also runs on version 0.1, to compare."""

import hashlib
import random
from contextlib import suppress
from pathlib import Path

import twinscribe as ts
from twinscribe.rl import Encoding

ROOT = Path(__file__).parents[2]
GIFTS = [
    *map(ts.Gain, ["trade-good", "vote", "planet", "relic", "strength", "population"]),
    *(ts.Gain(asset) for asset in ts.Asset if asset.is_kept),
    *map(ts.FreeMark, ["explore", "develop", "destroy-cell", "research", "pay-unit"]),
    *map(ts.FreeUnit, ["infantry", "war-sun"]),
    ts.Pick(["vote", "planet"]),
]


def pack_named(name):
    folders = {"tiny": ROOT / "tests" / "packs" / "tiny", "small": ROOT / "examples" / "small_pack"}
    return ts.standard_pack() if name == "standard" else ts.load_pack(folders[name])


def states(pack, players, seed):
    """A game with manual chance in which the seats take turns at random, and are given plenty."""
    chooser, state = random.Random(seed), ts.new_game(players, pack=pack, chance="manual")
    while not state.is_over:
        if not state.to_act:
            action = chooser.choice(ts.chance_outcomes(state))[0]
        elif state.step == "dice" and chooser.random() < 0.15:
            action = ts.Grant(chooser.choice(state.to_act), chooser.choice(GIFTS))
        else:
            actions = ts.legal_actions(state, chooser.choice(state.to_act))
            action = chooser.choice(actions[:-1] or actions)
        state = ts.reduce(state, action)
        yield state


def digest(pack, players, seed=0, without=()):
    """`without` numbers the states to leave out."""
    encoding, found = Encoding(players, pack), hashlib.sha256()
    found.update(repr((encoding.action_count, dict(encoding.parts))).encode())
    for number, state in enumerate(states(pack, players, seed)):
        if number in without:
            continue
        view = ts.view(state, state.to_act[0] if state.to_act and number % 3 else number % players)
        found.update(encoding.observation(view).astype("<f4").tobytes() + encoding.mask(view).tobytes())
    for index in range(encoding.action_count):
        with suppress(ts.BadValue):
            found.update(f"{index} {encoding.action(view, index).code}".encode())
    return found.hexdigest()[:16]
