"""Advice for people: what each way to finish a step is worth, and the best one."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import islice
from math import isnan
from numbers import Real
from statistics import fmean
from typing import Final

from attrs import evolve, frozen

import twinscribe as ts
from twinscribe.base.copying import fills_defaults
from twinscribe.base.messages import message_for, say
from twinscribe.base.words import counted
from twinscribe.bots.base import acting_player, as_budget
from twinscribe.bots.choosing import Effort, Rehearsal, Stakes, faction_worths
from twinscribe.bots.judgement import Judge, ability_worth, stage_of
from twinscribe.bots.reasons import Reason, reasons_for, weightiest_first
from twinscribe.bots.search import Actions, Position, Search, held_open

_ROLLS: Final = 6  # The fewest by which a sheet is valued. Each face of a die then shows once.
_SEARCHED: Final = ("card", "dice", "choices")
IN_VP: Final = ("draft", "sheet", "card", "dice", "choices")
"""The steps whose values are borne out by games that are played to the end. docs/bots.md has the figures."""


@fills_defaults
@frozen(repr=False)
class Advice:
    """What a bot thinks of one legal action.

    Attributes:
        action: The action.
        value: What `turn` adds to the expected final score, against passing. For a faction, it is against
            the average of the hand.
        reasons: What makes up the value, the weightiest first. There is always one.
        turn: The action, and then the best way that the bot found to finish the step.
        in_vp: Whether the value has been checked to be in VP. If not, show only the order of the actions.
    """

    action: ts.PlayerAction
    value: float
    reasons: tuple[Reason, ...]
    turn: tuple[ts.PlayerAction, ...] = ()
    in_vp: bool = False

    def __repr__(self) -> str:
        return f"<Advice {self.action}: {self.value:+.1f}{' VP' * self.in_vp}>"


class Adviser:
    """Values the turns that one view allows."""

    def __init__(self, view: ts.View, seed: int, effort: Effort) -> None:
        self._view, self._me, self._seed, self._effort = view, view.me, seed, effort
        self.judge = Judge(view, view.me.seat)

    def rank(self, turn: Actions) -> tuple[Advice, ...]:
        """Advice on every legal action. That which starts the bot's own `turn` comes first."""
        turns = {action: turn if action == turn[0] else (action,) for action in self._view.legal_actions}
        if self._view.step in _SEARCHED:
            lines = {action: self._finish(start) for action, start in turns.items()}
            best, end = max(lines.values(), key=lambda line: line[1].value)
            for place, action in enumerate(best):
                # The best turn can often be made in another order, and is then worth the same.
                if action in lines and lines[action][1].value < end.value:
                    other = (action, *best[:place], *best[place + 1 :])
                    lines[action] = (other, end) if self._follow(other) is end else lines[action]
            turns = {action: actions for action, (actions, _) in lines.items()}
        first = self.advice(turns.pop(turn[0]))
        return first, *sorted(map(self.advice, turns.values()), key=lambda advice: -advice.value)

    def advice(self, turn: Actions) -> Advice:
        """Advice on a turn. If it stops short of the step's end, the bot finishes it."""
        match action := turn[0]:
            case ts.ChooseFaction():
                value, reasons = self._faction(action.faction)
            case ts.ChooseSheet():
                value, reasons = self._sheet(action.sheet)
            case ts.Vote():
                value, reasons = self._ballot(action)
            case _:
                turn, end = self._finish(turn)
                value, reasons = end.value - self._passing.value, self.reasons(end)
        return Advice(action, value, reasons, turn, self._view.step in IN_VP)

    def reasons(self, end: Position) -> tuple[Reason, ...]:
        before, after = (each.state.players[self._me.seat] for each in (self._passing, end))
        return reasons_for(self.judge, stage_of(self._view), before, [after])

    @cached_property
    def _search(self) -> Search:
        return Search(held_open(self._view), self._me.seat, self.judge, breadth=self._effort.breadth)

    @cached_property
    def _passing(self) -> Position:
        """The end of the step for a seat that declines what it may, and spends nothing."""
        state = self._search.start.state
        while self._me.seat in state.to_act:
            state = ts.reduce(state, ts.default_action(state, self._me.seat))
        return self._search.position(state)

    def _follow(self, actions: Sequence[ts.PlayerAction]) -> Position | None:
        state = self._search.start.state
        try:
            for action in actions:
                state = ts.reduce(state, action)
        except ts.IllegalAction:
            return None
        return self._search.position(state)

    def _finish(self, start: Actions) -> tuple[Actions, Position]:
        position = self._follow(start)
        assert position is not None
        line = self._search.best(
            position, self._effort.positions // max(len(self._view.legal_actions) // 3, 2)
        )
        return (*start, *line.actions), line.end

    def _faction(self, name: str) -> tuple[float, tuple[Reason, ...]]:
        view, judge = self._view, self.judge
        reasons = weightiest_first(
            Reason(ability_worth(view.pack, each, judge.ahead.rounds) * judge.prices.scale, message_for(each))
            for faction in view.hand
            if faction.id == name
            for each in faction.abilities
        )
        return faction_worths(view, judge)[name], reasons

    def _sheet(self, sheet: ts.SheetKind) -> tuple[float, tuple[Reason, ...]]:
        judge, effort = self.judge, self._effort
        rehearsal = Rehearsal(self._view, self._me.seat, judge, self._seed, effort.rehearsed)
        state = rehearsal.before_roll(sheet)
        ends = [
            rehearsal.after_roll(state, roll) for roll in islice(rehearsal.rolls(), max(effort.rolls, _ROLLS))
        ]
        gain = fmean(judge.value(end, "dice") for end in ends) - judge.value(self._me, "dice")
        return gain, reasons_for(judge, "dice", self._me, ends)

    @cached_property
    def _stakes(self) -> Stakes:
        return Stakes(held_open(self._view), self._me.seat, self.judge)

    def _ballot(self, ballot: ts.Vote) -> tuple[float, tuple[Reason, ...]]:
        if not ballot.votes:
            return 0.0, (Reason(0.0, say("Spends no votes.")),)
        gain, cost = self._stakes.terms(ballot)
        good, bad = (
            say("Backs the outcome that is better for you."),
            say("Backs the outcome that is worse for you."),
        )
        spends = Reason(cost, say("Spends {spent}.", spent=counted(ballot.votes, "vote")))
        return gain + cost, weightiest_first([Reason(gain, good if gain > 0 else bad), spends])


@frozen(repr=False)
class Plan:
    """The best way that was found to finish a step. `print` shows it with its reasons.

    Attributes:
        actions: The actions, in order. The last one finishes the seat's step.
        value: The goal's number at the end of the step. Without a goal, it is the final score to expect.
        exact: Whether every position was seen, so that no other way does better.
        reasons: What the turn adds to the expected final score against passing, the weightiest first.
        in_vp: Whether the reasons' values have been checked to be in VP, as for `Advice`.
    """

    actions: tuple[ts.PlayerAction, ...]
    value: float
    exact: bool
    reasons: tuple[Reason, ...]
    in_vp: bool

    def __repr__(self) -> str:
        codes = "; ".join(map(str, self.actions))
        return f"<Plan {codes}: {self.value:.1f}, {'exact' if self.exact else 'not exact'}>"

    def __str__(self) -> str:
        moves = [f"{place}. {action.label}" for place, action in enumerate(self.actions, 1)]
        reasons = [f"{each.value:+5.1f}  {each}" if self.in_vp else str(each) for each in self.reasons]
        return "\n".join(moves + reasons)


def plan(view: ts.View, *, goal: Callable[[ts.View], float] | None = None, budget: int = 30_000) -> Plan:
    """The best way for a seat to finish the open step.

    Args:
        view: The view of a seat that the game is waiting for.
        goal: The number to maximise, read from the seat's view at the end of its step. It is also called
            on the views along the way, to steer the search. Without it, the goal is the expected final score,
            which also decides between ways that reach a goal equally well. Orders that make the same marks
            are one position, so it must not read a route's start, or the order of routes, units or awards.
        budget: About how many positions to look at. If the step has no more than that, the plan is exact.
            If it has more, a second search of another kind looks at up to half as many.

    Returns:
        The actions, their value and their reasons.

    Raises:
        BadValue: If the view has no legal action, the budget is negative, or the goal gives NaN.
        TypeError: If the goal is not a function that gives a number.

    Examples:
        >>> import twinscribe as ts
        >>> from twinscribe.bots import plan
        >>> state = ts.new_game(1, seed=1, sheets="shared")
        >>> while state.step != "card":
        ...     state = ts.reduce(state, ts.default_action(state, 0))
        >>> best = plan(ts.view(state, 0), goal=lambda view: len(view.me.navigation.explored))
        >>> best.value, best.exact, best.actions[-1].code
        (4, True, 'done')
    """
    seat, budget = acting_player(view).seat, as_budget(budget)
    if goal is not None and not callable(goal):
        raise TypeError(f"A goal is a function from a view to a number, not {goal!r:.80}")
    effort = Effort(budget // 2, min(budget // 1000, 12), min(budget // 100, 200))
    adviser = Adviser(view, 0, effort)
    read = None if goal is None else partial(_read, goal, view)
    search = Search(held_open(view), seat, adviser.judge, goal=read)
    if view.step not in _SEARCHED and not (read and view.me.owed):
        # A faction, a sheet or a ballot shows its worth only later, so the search cannot tell the best.
        goals = {each: search.after(search.start, each).goal for each in view.legal_actions}
        most = max(goals.values())
        best = max((adviser.advice((each,)) for each in goals if goals[each] == most), key=lambda a: a.value)
        value = most if read else adviser.judge.value(view.me, "dice") + best.value
        return Plan(best.turn, value, read is not None, best.reasons, best.in_vp)
    lines = [search.best(search.start, budget)]
    if read and not lines[0].exact:
        # The expected score sees a prize some moves ahead, which a goal cannot. But it may also lead away.
        lines.append(search.best(search.start, budget // 2, goal_first=True))
    elif not lines[0].exact:  # The bots' narrower search goes further with its budget.
        lines.append(effort.finish(held_open(view), seat, adviser.judge))
    actions, end, exact = max(lines, key=lambda line: (line.end.goal, line.end.value))
    advice = adviser.advice(actions)
    return Plan(actions, end.goal if read else end.value, exact, advice.reasons, advice.in_vp)


def _read(goal: Callable[[ts.View], float], start: ts.View, state: ts.GameState) -> float:
    """A goal's number in a searched state, whose view waits for the real seats again."""
    view = ts.view(state, start.me.seat)
    number = goal(evolve(view, to_act=tuple(seat for seat in start.to_act if seat in view.to_act)))
    if not isinstance(number, Real):
        raise TypeError(f"A goal gives a number, not {number!r:.80}")
    if isnan(number):
        raise ts.BadValue("The goal gave NaN, which is neither better nor worse than any number")
    return number
