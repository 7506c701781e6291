"""What it costs to pickle, copy and hash a game, and to turn a view into JSON or a picture."""

import copy
import json
import pickle
import random
import statistics
import time
from functools import cache, partial

import twinscribe as ts
from tests.benchmarks import players
from tests.benchmarks.timing import by_turns, ratio, seconds_each


@cache
def late_game():
    """A record of four GreedyBots, in the dice step of the last Strategy round."""
    from twinscribe.bots import GreedyBot

    record, bot = ts.Record.start(4, seed=1), GreedyBot(1)
    while not record.state.is_over:
        record = record.play(bot.choose(ts.view(record.state, record.state.to_act[0])))
    states = record.states()
    return record.branch(
        max(count for count, each in enumerate(states) if len(each.to_act) == 4 and each.dice)
    )


def walk(rng):
    """The time of a step in a few random games, and their states."""
    start = time.process_time()
    states = [state for _ in range(10) for state in players.twinscribe_game(rng)]
    return (time.process_time() - start) / len(states), states


def hash_in_a_walk(rng):
    """The time to hash each state of a game once, in order, as a search with a table of positions does."""
    _, states = walk(rng)
    start = time.process_time()
    for state in states:
        hash(state)
    return (time.process_time() - start) / len(states)


def copies(turns):
    record, rng = late_game(), random.Random(4)
    state = record.state
    for _ in range(20):  # Until the tables that games share are built, a step is slower than it will be.
        walk(rng)
    times = by_turns(
        {
            "step": lambda: walk(rng)[0],
            "pickle": partial(seconds_each, lambda: pickle.loads(pickle.dumps(state))),
            "hash": partial(hash_in_a_walk, rng),
        },
        turns,
    )
    print(f"a pickled state near the end of a game: {len(pickle.dumps(state)) / 1000:.1f} kB")
    print(f"pickle and unpickle, against a step: {ratio(times['pickle'], times['step'])}")
    print(f"unpickling reuses the standard pack: {pickle.loads(pickle.dumps(state)).pack is state.pack}")
    same = all(copy.deepcopy(each) is each for each in (state, ts.view(state, 0), record, state.pack))
    print(f"deepcopy of a state, a view, a record and a pack gives the same object: {same}")
    print(f"hash in a walk through a game, against a step: {ratio(times['hash'], times['step'])}")


def frontends(turns):
    import chess.svg

    from twinscribe import display, svg
    from twinscribe.svg.stencil import stencil_of

    def first_picture():
        stencil_of.cache_clear()
        svg.sheet(view, 0, "industry")

    view, board = ts.view(late_game().state, 0), chess.Board()
    data = ts.to_data(view)
    calls = {
        "json.dumps": partial(json.dumps, data),
        "to_json(view)": partial(ts.to_json, view),
        "display.view": partial(display.view, view),
        "chess.svg.board": partial(chess.svg.board, board),
        **{f"svg.sheet of {kind}": partial(svg.sheet, view, 0, kind) for kind in ts.SheetKind},
        "svg.sheet of a side that is new to the process": first_picture,
    }
    times = by_turns({name: partial(seconds_each, call) for name, call in calls.items()}, turns)
    peers = {"to_json(view)": "json.dumps", "display.view": "to_json(view)"}
    peers |= {name: "chess.svg.board" for name in calls if name.startswith("svg.")}
    for name, peer in peers.items():
        took = statistics.median(times[name]) * 1000
        print(f"{name}, against {peer}: {ratio(times[name], times[peer])}, {took:.2f} ms")
