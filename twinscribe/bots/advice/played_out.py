"""What a searching bot sees in each action: how the step or the round ends after it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import say
from twinscribe.base.words import counted
from twinscribe.bots.advice import sentences
from twinscribe.bots.advice.at_once import weightiest
from twinscribe.bots.advice.values import Advice, Reason
from twinscribe.bots.playouts import Ending, OutOfSteps, Playouts, can_wait
from twinscribe.bots.valuation.position import Appraiser
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.tariff import mean

_ROLLS: Final = 6  # For a choice of sheet. Each face of a die shows once.
_STEPS: Final = 20_000  # Far more than any ranking takes. It ends one on a pack with huge pools.
_SLIGHT: Final = 0.25  # In resources: a smaller gain is not worth a sentence.


class PlayedOut:
    """Values actions against passing, which is to make no more marks in the step, or in the round."""

    def __init__(self, seed: int, view: ts.View, prices: Prices, appraiser: Appraiser) -> None:
        self._view, self._me, self._appraiser = view, prices.me, appraiser
        self._slight = _SLIGHT * prices.tariff.resource
        self._playouts = Playouts(seed, prices, view, _STEPS, appraiser)

    def advice(self, plain: Advice, reached: ts.Player | None = None) -> Advice:
        """Advice that was given at once, corrected by playing on.

        `reached` is how a player really ended the step after that action, which may beat the bot's way.
        """
        try:
            endings = self._endings(plain.action, reached)
        except OutOfSteps:
            return plain
        worth = mean(ending.worth for ending in endings) - self._worth(self._me)
        later = weightiest(self._growth([ending.player for ending in endings]), 2)
        return Advice(plain.action, worth, (*plain.reasons, *later))

    def _endings(self, action: ts.PlayerAction, reached: ts.Player | None) -> list[Ending]:
        """The ways that the step may end, all equally likely."""
        playouts = self._playouts
        if isinstance(action, ts.ChooseSheet):
            state = playouts.before_roll(action.sheet)
            return [playouts.after_roll(state, roll) for roll in islice(playouts.rolls(), _ROLLS)]
        endings = [playouts.after_move(action)]
        if kept := [each for each in self._view.legal_actions if can_wait(each) and each != action]:
            endings.append(playouts.after_move(action, kept))
        if reached:
            endings.append(Ending(self._worth(reached), [], reached))
        return [max(endings, key=lambda ending: ending.worth)]

    def _worth(self, player: ts.Player) -> float:
        return self._appraiser.worth(player, dice_to_come=self._view.step == "card")

    def _growth(self, players: Sequence[ts.Player]) -> list[Reason]:
        """The terms of the position that grow in every one of the endings."""
        appraiser, before = self._appraiser, self._terms
        after, reasons = [appraiser.terms(player) for player in players], []
        for name, sentence in sentences.GROWTH.items():
            gains = [terms[name] - before[name] for terms in after]
            if min(gains) > 0 and (worth := mean(gains) * appraiser.weight(name)) > self._slight:
                reasons.append(Reason(worth, sentence))
        claimed = [sum(award.points for award in each.awards[len(self._me.awards) :]) for each in players]
        if (points := mean(claimed)) >= 0.5:
            about = counted(int(points + 0.5), "vp")
            sure = say("Leads to {points} in this step.", points=about)
            likely = say("Leads to about {points} in this round.", points=about)
            reasons.append(Reason(points, likely if len(players) > 1 else sure))
        return reasons

    @cached_property
    def _terms(self) -> dict[str, float]:
        return self._appraiser.terms(self._me)
