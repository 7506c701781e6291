"""Playing ahead from a view, within a budget of steps."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

import twinscribe as ts
from twinscribe.bots import settling, spending
from twinscribe.bots.base import number
from twinscribe.bots.valuation.position import Appraiser
from twinscribe.bots.valuation.prices import Prices, Table

T = TypeVar("T")


class OutOfSteps(Exception):
    """The budget is spent."""


class Ending(NamedTuple):
    """How a playout ended: what the position is worth, the moves that led to it, and the player."""

    worth: float
    line: list[ts.PlayerAction]
    player: ts.Player


def can_wait(action: ts.PlayerAction) -> bool:
    """Whether an action spends something that could do more in another round."""
    return isinstance(action, ts.SpendFocus | ts.SpendSpecialty | ts.ClaimSection | ts.UseAbility)


def without_early_focus(table: Table, actions: Sequence[ts.PlayerAction]) -> Sequence[ts.PlayerAction]:
    """A focus die pays the same if it is unlocked after the roll, so that choice can wait."""
    return [each for each in actions if type(each) is not ts.SpendFocus] if table.step == "card" else actions


class Playouts:
    """One seat's moves in a sampled state, played as GreedyBot would and then appraised.

    Nothing that another player does within a round changes this seat's marks, so the others just pass.
    Only the seat's own actions count as steps, and so the size of the table does not weaken the search.
    """

    def __init__(self, seed: int, prices: Prices, view: ts.View, steps: int, appraiser: Appraiser) -> None:
        self._seat, self._prices, self._view, self._steps = prices.me.seat, prices, view, steps
        self._seed = number(seed, self._seat, view.step_number)
        self._start = ts.sample_state(view, self._seed, chance="manual")
        self._appraiser = appraiser

    def after_move(self, action: ts.PlayerAction, withheld: Sequence[ts.PlayerAction] = ()) -> Ending:
        """How the step ends after a move, if the rest of it does without the actions that are `withheld`."""
        state = self._start
        line: list[ts.PlayerAction] = []
        while not isinstance(action, ts.Done):
            state = self._step(state, action)
            line.append(action)
            action = self._next_move(state, self._view, withheld)
        me = state.players[self._seat]
        return Ending(self._appraiser.worth(me, dice_to_come=self._view.step == "card"), line, me)

    def before_roll(self, sheet: ts.SheetKind) -> ts.GameState:
        """The state in which the card has been spent on a sheet, and the dice are due."""
        state = self._others(self._step(self._start, ts.ChooseSheet(self._seat, sheet)))
        while self._seat in state.to_act:
            state = self._others(self._step(state, self._next_move(state, state)))
        return state

    def after_roll(self, state: ts.GameState, roll: Sequence[ts.RollDie]) -> Ending:
        """How the round ends after a roll, from a state that `before_roll` gave."""
        for die in roll:
            state = ts.reduce(state, die)
        table = state
        line: list[ts.PlayerAction] = []
        while not isinstance(action := self._next_move(state, table), ts.Done):
            state = self._step(state, action)
            line.append(action)
        me = state.players[self._seat]
        return Ending(self._appraiser.worth(me), line, me)

    def rolls(self) -> Iterator[list[ts.RollDie]]:
        """Endless rolls. Every face shows once before any comes again, so a few make a fair sample."""
        faces = self._view.pack.dice
        black, focus = self._dealt(faces.black, "black"), self._dealt(faces.focus, "focus")
        while True:
            yield [ts.RollDie("black", next(black)) for _ in range(3)] + [
                ts.RollDie(resource, next(focus)) for resource in ts.Resource
            ]

    def _next_move(
        self, state: ts.GameState, table: Table, withheld: Sequence[ts.PlayerAction] = ()
    ) -> ts.PlayerAction:
        actions = without_early_focus(table, ts.legal_actions(state, self._seat))
        if withheld:
            actions = [action for action in actions if action not in withheld]
        if plain := spending.obvious(table, actions):
            return plain
        prices = self._prices.carried_to(table, state.players[self._seat])
        return settling.settle(prices, actions) if prices.me.owed else spending.spend(prices, actions)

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
