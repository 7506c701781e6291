"""What an agenda's outcomes are worth to each player, and so how to vote."""

from math import exp
from typing import Any, Final

import attrs

import twinscribe as ts
from twinscribe.bots.valuation.effects import worth_now
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.tariff import mean

_TRUE: Final = ts.AtMost(ts.Measure.MECATOL_CLAIMED, 1)  # Nobody claims it twice.


class Stakes:
    """What the agenda's outcomes mean to one player.

    Attributes:
        lead: How much each outcome gains on the other players, for each way that the player may have voted.
        kept: What a vote is worth if it is not cast.
    """

    def __init__(self, prices: Prices) -> None:
        table, me, agenda = prices.table, prices.me, prices.table.agenda
        assert agenda is not None
        rivals = [player for player in table.players if player.seat != me.seat]

        def worth(player: ts.Player, outcome: ts.Outcome, voted: ts.Outcome | None) -> float:
            return worth_now(prices, player, _after_vote(agenda.effects(outcome), outcome, voted))

        stances = (None, *ts.Outcome)
        theirs = {outcome: mean(worth(p, outcome, outcome) for p in rivals) for outcome in ts.Outcome}
        self.lead = {
            (o, voted): worth(me, o, voted) - 0.6 * theirs[o] for o in ts.Outcome for voted in stances
        }
        self.kept = 0.6 * prices.tariff.assets["vote"] + prices.bonus["votes"]
        self._doubt = 1 + 0.35 * (
            sum(player.votes for player in rivals) + (table.ai.votes if table.ai else 0)
        )

    def worth(self, ballot: ts.Vote) -> float:
        """What a ballot is likely to gain on the other players, less the worth of its votes."""
        margin = ballot.votes if ballot.outcome == "pass" else -ballot.votes
        passes = 1 / (1 + exp(min(-margin / self._doubt, 50.0)))
        on_pass, on_reject = (self.lead[outcome, ballot.outcome] for outcome in ts.Outcome)
        return passes * on_pass + (1 - passes) * on_reject - self.kept * ballot.votes


def _after_vote(part: Any, outcome: ts.Outcome, voted: ts.Outcome | None) -> Any:
    """Effects with their questions about this vote answered, since no ballot is on the table yet.

    It looks through every field, so it needs no list of the effects and conditions that hold others.
    """
    if isinstance(part, ts.Voted):
        return _TRUE if part.outcome is voted else ts.Not(_TRUE)
    if isinstance(part, ts.WonVote):
        return _TRUE if outcome is voted else ts.Not(_TRUE)
    if isinstance(part, tuple):
        return tuple(_after_vote(each, outcome, voted) for each in part)
    if not isinstance(part, ts.Condition | ts.Effect):
        return part
    fields = attrs.asdict(part, recurse=False)
    return attrs.evolve(part, **{name: _after_vote(value, outcome, voted) for name, value in fields.items()})
