"""What an agenda's outcomes are worth to each player, and so how to vote."""

from collections.abc import Iterable
from math import exp

import twinscribe as ts
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.tariff import mean


def best_ballot(prices: Prices, ballots: Iterable[ts.Vote]) -> ts.Vote:
    """The ballot that gains most on the other players, less the worth of the votes that it spends."""
    table, me, agenda = prices.table, prices.me, prices.table.agenda
    assert agenda is not None
    rivals = [player for player in table.players if player.seat != me.seat]

    def worth(player: ts.Player, outcome: ts.Outcome, voted: ts.Outcome | None) -> float:
        return _worth(prices, player, agenda.effects(outcome), voted)

    stances = (None, *ts.Outcome)
    theirs = {outcome: mean(worth(p, outcome, outcome) for p in rivals) for outcome in ts.Outcome}
    lead = {(o, voted): worth(me, o, voted) - 0.6 * theirs[o] for o in ts.Outcome for voted in stances}
    doubt = 1 + 0.35 * (sum(player.votes for player in rivals) + (table.ai.votes if table.ai else 0))
    kept = 0.6 * prices.tariff.assets["vote"] + prices.bonus["votes"]

    def expected(ballot: ts.Vote) -> float:
        margin = ballot.votes if ballot.outcome == "pass" else -ballot.votes
        passes = 1 / (1 + exp(min(-margin / doubt, 50.0)))
        on_pass, on_reject = (lead[outcome, ballot.outcome] for outcome in ts.Outcome)
        return passes * on_pass + (1 - passes) * on_reject - kept * ballot.votes

    return max(ballots, key=expected)


def _worth(
    prices: Prices, player: ts.Player, effects: Iterable[ts.Effect], voted: ts.Outcome | None
) -> float:
    assets, total = prices.assets if player is prices.me else prices.tariff.assets, 0.0
    for effect in effects:
        match effect:
            case ts.When():
                branch = effect.then if _holds(prices, player, effect.condition, voted) else effect.otherwise
                total += _worth(prices, player, branch, voted)
            case ts.ForEach():
                times = ts.measure(player, effect.measure) // effect.per
                total += times * _worth(prices, player, effect.effects, voted)
            case ts.Lose():
                total -= min(effect.count, player.assets[effect.asset]) * assets[effect.asset]
            case _:
                total += prices.tariff.effect(effect, assets)
    return total


def _holds(prices: Prices, player: ts.Player, condition: ts.Condition, voted: ts.Outcome | None) -> bool:
    """Whether a condition would hold when the council is counted, if the player voted that way."""
    match condition:
        case ts.AtLeast():
            return ts.measure(player, condition.measure) >= condition.count
        case ts.AtMost():
            return ts.measure(player, condition.measure) <= condition.count
        case ts.Most() | ts.Fewest():
            counts = [ts.measure(each, condition.measure) for each in prices.table.players]
            return counts[player.seat] == (max(1, *counts) if isinstance(condition, ts.Most) else min(counts))
        case ts.Voted():
            return condition.outcome is voted
        case ts.AllOf() | ts.AnyOf():
            parts = [_holds(prices, player, part, voted) for part in condition.conditions]
            return all(parts) if isinstance(condition, ts.AllOf) else any(parts)
        case _:
            return False  # A council has no active sheet, pool or dice.
