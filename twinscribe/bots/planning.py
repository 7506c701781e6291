"""How ExpertBot makes one decision."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Final

import twinscribe as ts
from twinscribe.bots import settling, spending
from twinscribe.bots.fitted.prices import TunedPrices
from twinscribe.bots.fitted.value import Judge
from twinscribe.bots.fitted.weights import Weights
from twinscribe.bots.greedy_play import greedy_action, on_offer, sheet_worths
from twinscribe.bots.playouts import OutOfSteps, Playouts, can_wait, without_early_focus
from twinscribe.bots.valuation import sheets

_STEPS_EACH: Final = 50  # The budget that buys one more mark to try, and one more roll.
_GAP: Final = 3.0  # In resources: about how far off the worth of a sheet may be, before any roll.
_TRUST: Final = 2.0  # How many rolls the judgement before the roll counts for.


class Planner:
    """Plays options to the end of the step at tuned prices, and lets a `Judge` say which ends best."""

    def __init__(self, seed: int, view: ts.View, me: ts.Player, budget: int, weights: Weights) -> None:
        self._seed, self._view, self._me, self._budget, self._weights = seed, view, me, budget, weights
        self._width = budget // _STEPS_EACH

    @cached_property
    def prices(self) -> TunedPrices:
        return TunedPrices(self._view, self._me, self._weights)

    @cached_property
    def judge(self) -> Judge:
        return Judge(self._view, self._me, self._weights)

    def choose(self) -> ts.PlayerAction:
        view, actions = self._view, self._view.legal_actions
        if len(actions) == 1:
            return actions[0]
        if view.step == "sheet" and not self._me.owed:
            return ts.ChooseSheet(self._me.seat, self._best_sheet())
        if view.step in ("card", "dice"):
            return self._best_move(without_early_focus(view, actions))
        return greedy_action(self._seed, self.prices, actions)

    def _playouts(self) -> Playouts:
        return Playouts(self._seed, self.prices, self._view, self._budget, self.judge)

    def _best_sheet(self) -> ts.SheetKind:
        """Spend the card on each sheet, and then try the same few rolls on those that are close."""
        playouts, running = self._playouts(), on_offer(self._view.legal_actions)
        try:
            states = {kind: playouts.before_roll(kind) for kind in running}
        except OutOfSteps:
            guesses = sheet_worths(self._seed, self.prices, self._view.legal_actions)
            return max(guesses, key=guesses.__getitem__)
        seat, rolls, weight = self._me.seat, islice(playouts.rolls(), 3 * self._width // 2), _TRUST
        totals = {k: weight * self.judge.worth(states[k].players[seat], dice_to_come=True) for k in running}
        with suppress(OutOfSteps):
            while True:
                running.sort(key=totals.__getitem__, reverse=True)
                behind = _GAP * self.prices.tariff.resource * (_TRUST * weight) ** 0.5
                running = [kind for kind in running if totals[running[0]] - totals[kind] < behind]
                if len(running) == 1 or (roll := next(rolls, None)) is None:
                    break
                totals = {
                    kind: totals[kind] + playouts.after_roll(states[kind], roll).worth for kind in running
                }
                weight += 1
        return running[0]

    def _best_move(self, actions: Sequence[ts.PlayerAction]) -> ts.PlayerAction:
        """Play out the greedy move. Then try keeping what it spends, and then other moves."""
        if (plain := spending.obvious(self._view, actions)) and not can_wait(plain):
            return plain
        best = self._greedy(actions)
        if not self._width and not can_wait(best):
            return best
        playouts = self._playouts()
        kept: list[ts.PlayerAction] = []
        with suppress(OutOfSteps):
            most, line, _ = playouts.after_move(best)
            while can_wait(best):
                kept.append(best)
                actions = [action for action in actions if action != best]
                worth, line, _ = playouts.after_move(instead := self._greedy(actions), kept)
                if worth <= most:
                    return best
                best, most = instead, worth
            for action in self._options(actions, best, line) if self._width else ():
                if (worth := playouts.after_move(action, kept).worth) > most + 1e-9:
                    best, most = action, worth
        return best

    def _greedy(self, actions: Sequence[ts.PlayerAction]) -> ts.PlayerAction:
        return spending.obvious(self._view, actions) or greedy_action(self._seed, self.prices, actions)

    def _options(
        self, actions: Sequence[ts.PlayerAction], first: ts.PlayerAction, line: list[ts.PlayerAction]
    ) -> Iterator[ts.PlayerAction]:
        """What is worth trying besides the greedy move, whose `line` is the rest of its step."""
        prices, me = self.prices, self._me
        if me.owed:
            ranked = settling.ranked_settlements(prices, actions)
            yield from (action for _, action in ranked[1 : 2 + self._width])
            return
        marks, others = spending.sorted_out(actions)
        if first in others and first.spot:  # It spends a planet, which could go elsewhere.
            yield from (action for action in others if action.spot and action != first)
            return
        if marks and me.active_sheet:
            # The order within a line seldom matters, so only marks that it leaves out are tried.
            made = {(type(action), action.spot) for action in line}
            fresh: dict[object, ts.PlayerAction] = {}
            for _, mark in spending.ranked_marks(prices, sheets.prospects(prices, me.active_sheet), marks):
                if (type(mark), mark.spot) not in made:
                    fresh.setdefault((type(mark), mark.spot), mark)
            yield from islice(fresh.values(), self._width)
        if not marks or sum(me.pool.values()) == 1:
            for action in others:
                waits = isinstance(action, ts.SpendTradeGood) and self._view.step == "card"
                if action != first and not waits and not (marks and isinstance(action, ts.Done)):
                    yield action
