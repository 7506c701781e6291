"""The API reference says that each function raises `TypeError` for an argument of the wrong type."""

import inspect

import pytest

import twinscribe as ts
from tests.helpers import TINY, TINY_PATH
from twinscribe import bots, display, svg

RECORD = ts.Record.start(2, seed=1, pack=TINY, sheets="shared", factions=["plain-1", "plain-2"])
ACTION = ts.default_action(RECORD.state, 0)
VIEW = ts.view(RECORD.state, 0)

# A good value for each argument that has no default: by its name, or by its function and its name.
GOOD = {
    **dict.fromkeys(["state", "game", "state_or_view", "value"], RECORD.state),
    **dict.fromkeys(["action", "thing"], ACTION),
    **dict.fromkeys(["seat", "column", "row", "seed", "count"], 0),
    **dict.fromkeys(["kind", "sheet"], "industry"),
    "first": {},
    "second": {},
    **dict.fromkeys(["spot", "name"], "A1"),
    "before": "throne",
    "bots": [bots.RandomBot(), bots.RandomBot()],
    "simulate.bots": [bots.RandomBot],
    "card": TINY.cards[0],
    "condition": ts.AtLeast("votes", 1),
    "data": ts.to_data(ACTION),
    "facts": (),
    "layout": TINY.sides[0],
    "pack": TINY,
    "path": TINY_PATH,
    "picture": svg.icon("vote"),
    "player": VIEW.me,
    "players": 1,
    "prefix": "other-",
    "record": RECORD,
    "text": "done",
    "view": VIEW,
    "what": "votes",
    "word": "vote",
    "from_data.kind": ts.Action,
    "from_json.kind": ts.Action,
    "from_json.text": ts.to_json(ACTION),
    "parse_pack.text": "format = 1\nid = 'mine'\nextends = 'standard'",
}
# The exceptions that docs/api/index.md names.
INSTEAD = {"data": ts.DecodeError, **dict.fromkeys(["sheets", "difficulty", "chance"], ts.SetupError)}
FUNCTIONS = [getattr(module, name) for module in (ts, display, svg, bots) for name in module.__all__]
FUNCTIONS += [getattr(RECORD.play(ACTION), name) for name in vars(ts.Record) if not name.startswith("_")]


@pytest.mark.parametrize(
    "function", [*filter(inspect.isroutine, FUNCTIONS)], ids=lambda each: each.__qualname__
)
def test_an_argument_of_the_wrong_type_raises_type_error(function):
    parameters = inspect.signature(function).parameters.values()
    named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    needed = [each.name for each in named if each.default is each.empty]
    good = {name: GOOD.get(f"{function.__name__}.{name}", GOOD[name]) for name in needed}
    good |= {"games": 1, "workers": 1} if function in (bots.simulate, bots.compare) else {}
    others = {}  # Flags are left out, since any value is true or false.
    for name in (each.name for each in named if "bool" not in str(each.annotation).partition("[")[0]):
        try:
            others[name] = type(function(**good | {name: object()}))
        except TypeError:
            pass
        except Exception as error:
            others[name] = error
    assert {name: each for name, each in others.items() if type(each) is not INSTEAD.get(name)} == {}
