"""A house rule that data cannot express, written as a Python function.

python examples/python_rules.py
"""

import twinscribe as ts
from twinscribe import bots

PACK = """
format = 1
id = "underdogs"
extends = "standard"

[[house-rule.foreign-aid.abilities]]
on = "production"
effects = { call = "foreign_aid", text = "gain a trade good for every 5 VP that you trail the leader by" }
"""


def foreign_aid(firing: ts.Firing) -> list[ts.Effect]:
    """A function sees only the player's own view, and must give the same answer for the same view."""
    view = firing.view
    assert view.seat is not None
    behind = ts.standings(view)[0].total - ts.standing(view, view.seat).total
    return [ts.Gain("trade-good", behind // 5)] if behind >= 5 else []


def main() -> None:
    pack = ts.parse_pack(PACK, functions={"foreign_aid": foreign_aid})
    print(pack.card("foreign-aid").text)
    players: list[bots.Bot] = [bots.GreedyBot(1), bots.RandomBot(2)]
    record = ts.Record.start(["Ada", "Bo"], seed=1, pack=pack)
    while not record.state.is_over:
        seat = record.state.to_act[0]
        record = record.play(players[seat].choose(ts.view(record.state, seat)))
    for fact in record.facts(None):
        if isinstance(fact, ts.AssetClaimed) and fact.source.id == "foreign-aid":
            print(fact)


if __name__ == "__main__":
    main()
