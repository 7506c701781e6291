"""A user's program. `test_package.py` checks it with mypy and pyright against the wheel, and runs it."""

# pyright: reportUnnecessaryTypeIgnoreComment=true

from fractions import Fraction
from typing import assert_never, assert_type

import twinscribe as ts
from twinscribe import svg
from twinscribe.bots import Bot, GreedyBot


class FirstBot:
    def choose(self, view: ts.View) -> ts.PlayerAction:
        return view.legal_actions[0]


def describe(action: ts.TableAction) -> str:
    match action:
        case ts.RevealEvent(event):
            return event
        case ts.RollDie(die, face):
            return f"{die} {face}"
        case (
            ts.DealLayout()
            | ts.DealFaction()
            | ts.DrawObjective()
            | ts.DrawAgenda()
            | ts.DrawRelic()
            | ts.Grant()
        ):
            return type(action).__name__
        case _:
            assert_never(action)


bots: list[Bot] = [FirstBot(), GreedyBot(1)]
record = ts.Record.start(["Ada", "Bo"], seed=1, sheets="shared")
while not record.state.is_over:
    seat = record.state.to_act[0]
    record = record.play(bots[seat].choose(ts.view(record.state, seat)))

state = assert_type(ts.from_json(ts.to_json(record.state), ts.GameState), ts.GameState)
sent = ts.to_json(record.actions[0])
assert_type(ts.from_json(sent, ts.PlayerAction), ts.PlayerAction)
assert_type(ts.from_json(sent, ts.Action), ts.Action)
assert_type(ts.from_json(ts.to_json(ts.RollDie("black", "material")), ts.TableAction), ts.TableAction)
assert_type(ts.from_data(ts.to_data(record.facts(0)[0]), ts.Fact), ts.Fact)
assert_type(ts.from_data(ts.to_data(record.actions[0]), ts.PlayerAction), ts.PlayerAction)
assert_type(ts.from_data(ts.to_data(ts.view(state, 0)), ts.View), ts.View)
assert_type(ts.from_json(ts.to_json(record), ts.Record).news(0).facts, tuple[ts.Fact, ...])
player = state.players[0]
assert_type(player.sheet("industry").claimed, frozenset[str])
assert_type(player.pool["material"] + player.assets[ts.Asset.PLANET] + player.strength("left"), int)
assert_type(state.pack.layouts("warfare")[0].anomalies, frozenset[tuple[int, int]])
assert_type(ts.standings(ts.view(state, None))[0].subtotals["navigation"], int)
assert_type(ts.check(state, ts.DestroyCell(0, "C4", "material")), ts.Refusal | None)
assert_type(ts.DrawUnit(0, "pds", [(0, 0), (1, 0)]).unit, ts.Unit)
assert_type(svg.sheet(ts.view(state, 0), 0, "industry"), str)
for fact in record.facts(0):
    if isinstance(fact, ts.WarResolved):
        assert_type(fact.outcome, ts.WarOutcome)

puzzle = ts.position(3, before=state.pack.events[0], sheets="shared")
puzzle = ts.reduce(puzzle, ts.Grant(0, ts.When(ts.AtMost("votes"), ts.Gain("vote", 2))))
for outcome, chance in ts.chance_outcomes(puzzle):
    print(describe(outcome), assert_type(chance, Fraction))
print(record.facts(None)[-1])
assert_type(ts.view(state, 0).me, ts.Player)


def slips(game: ts.Situation, view: ts.View) -> None:
    """Each line is a mistake. Both checkers fail on an `ignore` that they do not need."""
    ts.reduce(puzzle, "done")  # type: ignore[arg-type]
    ts.ChooseSheet(0, "industyr")  # type: ignore[arg-type]
    ts.DestroyCell(0, "C4", "materal")  # type: ignore[arg-type]
    ts.new_game(2, sheets="shard")  # type: ignore[arg-type]
    ts.Record.start(2, chance="manuel")  # type: ignore[arg-type]
    ts.Gain("veto")  # type: ignore[arg-type]
    ts.AtMost("vots")  # type: ignore[arg-type]
    ts.Strength(1, until="wars")  # type: ignore[arg-type]
    view.me.pool["materal"]  # type: ignore[index]
    view.me.assets["material"]  # type: ignore[index]
    game.players[0].strength("up")  # type: ignore[arg-type]
