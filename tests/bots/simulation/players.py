"""Users' bots, in a module that worker processes can import."""

import os
import random
import re
import time
from pathlib import Path

import twinscribe as ts

ROOT = Path(__file__).parents[3]
SMALL_PATH = ROOT / "examples" / "small_pack"
SMALL = ts.load_pack(SMALL_PATH)


class Dicer:
    """Keeps a generator, so any state that leaked between games would change them."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.choice(view.legal_actions)


class First:
    def choose(self, view):
        return view.legal_actions[0]


class Awkward(Exception):
    """Pickle cannot rebuild it."""

    def __init__(self, what, why):
        super().__init__(f"{what} {why}")


class Faulty(First):
    """Goes wrong in the card step of round 2."""

    def __init__(self, fault="raise"):
        self.fault = fault

    def choose(self, view):
        if (view.round, view.step) != (2, "card"):
            return super().choose(view)
        match self.fault:
            case "illegal":
                return ts.Vote(view.seat, "pass", 1)
            case "other-seat":
                return ts.Done(view.to_act[-1])
            case "table":
                return ts.Grant(view.seat, ts.Gain("vote"))
            case "nothing":
                return None
            case "exit":
                raise SystemExit(3)
            case "loop":
                Path(os.environ.get("HANGING", os.devnull)).write_text("now")
                while True:
                    pass
            case "sleep":
                time.sleep(600)
            case "compiled":
                re.fullmatch("(a+)+", "a" * 99 + "b")  # It never lets another thread run.
            case "die":
                os._exit(3)
        raise Awkward("no", "idea")


def raiser():
    return Faulty()


def looper():
    return Faulty("loop")


def moves(record):
    return {
        "moves": len(record.actions),
        "last": (record.actions[-1].code, 'a;"b",\né'),
        "in": os.getpid() > 0,
    }


def process(record):
    return os.getpid()


def failing(record):
    raise Awkward("no", "data")


def unlucky(seed):
    """Fails in about one game in eight."""
    return Faulty() if seed % 8 == 0 else First()


def raising_once(at_seed, seed):
    """Raises in one game, and hangs in every other."""
    return Faulty("raise" if seed == at_seed else "sleep")
