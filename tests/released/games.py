"""Games that every release must play alike, through public names only."""

import hashlib
from pathlib import Path
from random import Random

import twinscribe as ts
from twinscribe.bots import GreedyBot, SearchBot

SMALL_PACK = Path(__file__).parents[2] / "examples" / "small_pack"


def played(pack, seed, rounds=None):
    """Two greedy players, to the end or until one of them has marked a sheet in a round's dice step."""
    record, bot = ts.Record.start(["Ada", "Zoë"], seed=seed, pack=pack), GreedyBot(seed)
    while not (state := record.state).is_over:
        if rounds and state.round >= rounds and state.step == "dice" and record.can_undo(0):
            break
        record = record.play(bot.choose(ts.view(state, state.to_act[0])))
    return record


def digest(state, choose):
    """A hash of every list of legal actions, in order, of every choice and of the final scores."""
    seen = hashlib.sha256()
    while not state.is_over:
        view = ts.view(state, state.to_act[0])
        action = choose(view)
        seen.update(repr([each.code for each in (*view.legal_actions, action)]).encode())
        state = ts.reduce(state, action)
    seen.update(repr([(each.seat, each.total) for each in ts.standings(state)]).encode())
    return seen.hexdigest()[:16]


def at_random(seed):
    dice = Random(seed)
    return lambda view: view.legal_actions[int(dice.random() * len(view.legal_actions))]


def digests():
    found = {}
    for name, pack in (("standard", ts.standard_pack()), ("small", ts.load_pack(SMALL_PACK))):
        found[f"{name} pack"] = pack.digest
        for seed in range(24):
            state = ts.new_game(seed % pack.max_players + 1, seed=seed, pack=pack)
            found[f"{name} random {seed}"] = digest(state, at_random(seed))
        for seed in range(6):
            state = ts.new_game(seed % min(4, pack.max_players) + 1, seed=seed, pack=pack)
            found[f"{name} greedy {seed}"] = digest(state, GreedyBot(seed).choose)
        found[f"{name} search"] = digest(ts.new_game(1, seed=1, pack=pack), SearchBot(1).choose)
    return found
