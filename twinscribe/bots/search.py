"""The one search: the best way for a seat to finish its step.

It searches positions, not orders of moves: ways that make the same marks meet in one position. Positions
wait in a queue for each depth. A pass goes down through the depths and takes the most promising position
at each, so one pass is greedy play, and n passes are a beam of width n. If the queues run empty, every
position has been seen and the result is exact.
"""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from typing import Final, NamedTuple, TypeAlias

import attrs

import twinscribe as ts
from twinscribe.bots.judgement import BESIDE_THE_SHEETS, Judge, stage_of
from twinscribe.bots.prospects import RESOURCES

Actions: TypeAlias = tuple[ts.PlayerAction, ...]

_NOBODY: Final = 99


def held_open(view: ts.View) -> ts.GameState:
    """A state to search in. Its step waits for a seat that does not exist, so it never closes.

    Nothing that others do in a step changes what a seat may do (round.independent), so they need not move.
    """
    waiting = (*range(len(view.players)), _NOBODY)
    return ts.sample_state(attrs.evolve(view, to_act=waiting), 0, chance="manual")


def hold_open(state: ts.GameState) -> ts.GameState:
    return attrs.evolve(state, to_act=(*state.to_act, _NOBODY))


@attrs.define(eq=False)
class Position:
    """A point in the step. It ranks by `goal`, and then by `value`, the final score that it promises."""

    state: ts.GameState
    finished: bool
    unspent: int
    goal: float
    value: float
    moves: "list[tuple[ts.PlayerAction, Position]] | None" = None


class Line(NamedTuple):
    """Some actions, the position in which they finish the step, and whether no other line is better."""

    actions: Actions
    end: Position
    exact: bool = False


class Search:
    """The positions that one seat can reach in one step. Each is judged once, however often it is searched.

    Attributes:
        start: The position of the state that it was given, which must be held open.
    """

    def __init__(
        self,
        state: ts.GameState,
        seat: int,
        judge: Judge,
        *,
        goal: Callable[[ts.GameState], float] | None = None,
        breadth: int | None = None,
    ) -> None:
        """With a `breadth`, it tries only some moves of each position, so no line is known to be exact."""
        self._seat, self._judge, self._goal, self._step = seat, judge, goal, stage_of(state)
        self._breadth = breadth
        self._gains: dict[ts.PlayerAction, float] = {}  # What each move added when it was last tried.
        self._awards = len(state.players[seat].awards)
        self._positions: dict[object, Position] = {}
        self.start = self.position(state)

    def position(self, state: ts.GameState) -> Position:
        """The position of a state. Routes, units and awards are kept in the order made, which it ignores."""
        me, number, finished = state.players[self._seat], self._judge.number, self._seat not in state.to_act
        awards = sorted([(each.sheet, each.points, each.source.id) for each in me.awards[self._awards :]])
        sheets = number(me.navigation), number(me.expansion), number(me.industry), number(me.warfare)
        key = (finished, sheets, BESIDE_THE_SHEETS(me), *awards)
        if (found := self._positions.get(key)) is None:
            goal = self._goal(state) if self._goal else 0.0
            unspent, value = sum(map(me.pool.__getitem__, RESOURCES)), self._judge.value(me, self._step)
            found = self._positions[key] = Position(state, finished, unspent, goal, value)
        return found

    def after(self, position: Position, action: ts.PlayerAction) -> Position:
        return self.position(ts.reduce(position.state, action))

    def best(self, start: Position, budget: int, *, goal_first: bool = False) -> Line:
        """The best line from a position. No pass begins once more than `budget` positions have been seen.

        A position is as promising as its goal and its value together, unless the goal comes first.
        """
        came_from: dict[Position, tuple[ts.PlayerAction, Position] | None] = {start: None}
        queues: list[list[tuple[float, float, bool, int, Position]]] = [[(0, 0, False, 0, start)]]
        end, unfinished = (start, 0) if start.finished else (None, 1)
        while end is None or (unfinished and len(came_from) <= budget):
            for depth, queue in enumerate(queues):  # A queue that is added on the way is reached too.
                if not queue:
                    continue
                if (position := heappop(queue)[-1]).finished:
                    break
                unfinished -= 1
                if depth + 1 == len(queues):
                    queues.append([])
                moves = self._moves(position)
                # A first mark may look poor, so a pass goes on while the pool can pay for more.
                can_pay = any(not after.finished and after.unspent < position.unspent for _, after in moves)
                for action, after in moves:
                    if after in came_from:
                        continue
                    came_from[after] = action, position
                    if not after.finished:
                        unfinished += 1
                    elif end is None or (after.goal, after.value) > (end.goal, end.value):
                        end = after
                    if not (after.finished and can_pay):
                        first = after.goal if goal_first else 0
                        rank = -first, -after.goal - after.value, not after.finished, len(came_from), after
                        heappush(queues[depth + 1], rank)
        actions, position = [], end
        while move := came_from[position]:
            action, position = move
            actions.append(action)
        return Line(tuple(reversed(actions)), end, exact=not unfinished and self._breadth is None)

    def _moves(self, position: Position) -> list[tuple[ts.PlayerAction, Position]]:
        if position.moves is None:
            position.moves = [(each, self.after(position, each)) for each in self._to_try(position.state)]
            self._gains.update([(each, after.value - position.value) for each, after in position.moves])
        return position.moves

    def _to_try(self, state: ts.GameState) -> Sequence[ts.PlayerAction]:
        """A move is worth about the same from one position to the next. So only the best are tried again."""
        actions, gains = ts.legal_actions(state, self._seat), self._gains
        if self._breadth is None:
            return actions
        due = [each for each in actions if not _can_wait(state, each)]
        if len(due) <= self._breadth:
            return due
        last = [None if type(each) is ts.Done else gains.get(each) for each in due]
        known = sorted([(-gain, place) for place, gain in enumerate(last) if gain is not None])
        poor = {place for _, place in known[self._breadth :]}
        return [each for place, each in enumerate(due) if place not in poor]


def _can_wait(state: ts.GameState, action: ts.PlayerAction) -> bool:
    """Trade goods and focus assets do as much after the roll, and a held resource is spent first."""
    if type(action) is ts.SpendTradeGood:
        return state.step == "card" or state.players[action.seat].pool[action.resource] > 0
    return type(action) is ts.SpendFocus and state.step == "card"
