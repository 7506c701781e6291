"""Playing ahead from a view, within a budget of steps."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

import twinscribe as ts
from twinscribe.bots import spending
from twinscribe.bots.base import number
from twinscribe.bots.valuation.position import Appraiser
from twinscribe.bots.valuation.prices import Prices, Table

T = TypeVar("T")


class OutOfSteps(Exception):
    """The budget is spent."""


class Playouts:
    """One seat's moves in a sampled state, played as GreedyBot would and then appraised.

    Nothing that another player does within a round changes this seat's marks, so the others just pass.
    Only the seat's own actions count as steps, and so the size of the table does not weaken the search.
    """

    def __init__(self, seed: int, prices: Prices, view: ts.View, steps: int) -> None:
        self._seat, self._prices, self._view, self._steps = prices.me.seat, prices, view, steps
        self._seed = number(seed, self._seat, view.step_number)
        self._start = ts.sample_state(view, self._seed, chance="manual")
        self._appraiser = Appraiser(prices)
        self._known: dict[tuple[object, ...], float] = {}

    def after_move(self, action: ts.PlayerAction, withheld: ts.PlayerAction | None = None) -> float:
        """The worth of making a move and then the rest of this step's, except one that is `withheld`."""
        state, trail = self._start, []
        me = state.players[self._seat]
        while not isinstance(action, ts.Done):
            state = self._step(state, action)
            me = state.players[self._seat]
            # The same marks in another order lead to the same end.
            marks = (
                me.navigation.explored,
                me.navigation.claimed,
                me.navigation.technologies,
                *me.sheets[1:],
            )
            trail.append((marks, me.pool, me.assets, me.owed, len(me.awards), me.navigation.focus, withheld))
            if trail[-1] in self._known:
                worth = self._known[trail[-1]]
                break
            action = self.next_move(state, self._view, withheld)
        else:
            worth = self._appraiser.worth(me, dice_to_come=self._view.step == "card")
        self._known.update(dict.fromkeys(trail, worth))
        return worth

    def before_roll(self, sheet: ts.SheetKind) -> ts.GameState:
        """The state in which the card has been spent on a sheet, and the dice are due."""
        state = self._others(self._step(self._start, ts.ChooseSheet(self._seat, sheet)))
        while self._seat in state.to_act:
            state = self._others(self._step(state, self.next_move(state, state)))
        return state

    def after_roll(self, state: ts.GameState, roll: Sequence[ts.RollDie]) -> float:
        """The worth of spending a roll, from a state that `before_roll` gave."""
        for die in roll:
            state = ts.reduce(state, die)
        table = state
        while not isinstance(action := self.next_move(state, table), ts.Done):
            state = self._step(state, action)
        return self._appraiser.worth(state.players[self._seat])

    def rolls(self) -> Iterator[list[ts.RollDie]]:
        """Endless rolls that show every face once before any comes again, so that a few make a fair sample."""
        faces = self._view.pack.dice
        black, focus = self._dealt(faces.black, "black"), self._dealt(faces.focus, "focus")
        while True:
            yield [ts.RollDie("black", next(black)) for _ in range(3)] + [
                ts.RollDie(resource, next(focus)) for resource in ts.Resource
            ]

    def next_move(
        self, state: ts.GameState, table: Table, withheld: ts.PlayerAction | None = None
    ) -> ts.PlayerAction:
        actions = ts.legal_actions(state, self._seat)
        if withheld:
            actions = tuple([action for action in actions if action != withheld])
        if plain := spending.obvious(table, actions):
            return plain
        prices = self._prices.carried_to(table, state.players[self._seat])
        return spending.settle(prices, actions) if prices.me.owed else spending.spend(prices, actions)

    def _step(self, state: ts.GameState, action: ts.PlayerAction) -> ts.GameState:
        if self._steps <= 0:
            raise OutOfSteps
        self._steps -= 1
        return ts.reduce(state, action)

    def _others(self, state: ts.GameState) -> ts.GameState:
        """Let the others pass and the table draw relics, until this seat is to act or a die is due."""
        while self._seat not in state.to_act:
            if state.to_act:
                state = ts.reduce(state, ts.default_action(state, state.to_act[0]))
            elif state.next_draw and state.next_draw.kind == "relic":
                relics = ts.chance_outcomes(state)
                state = ts.reduce(state, relics[self._seed % len(relics)][0])
            else:
                break
        return state

    def _dealt(self, faces: Sequence[T], purpose: str) -> Iterator[T]:
        for deal in count():
            for _, place in sorted((number(self._seed, purpose, deal, n), n) for n in range(len(faces))):
                yield faces[place]
