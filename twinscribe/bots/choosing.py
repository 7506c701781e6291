"""How a bot chooses. Marks are searched. A sheet, a ballot and a faction show their worth only later."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice
from statistics import fmean
from typing import Any, Final, NamedTuple, TypeVar

import attrs

import twinscribe as ts
from twinscribe.bots.base import number
from twinscribe.bots.judgement import Judge, ability_worth
from twinscribe.bots.search import Actions, Line, Search, held_open, hold_open
from twinscribe.bots.weights import fitted

T = TypeVar("T")

_BREADTH: Final = 4
_TRUST: Final = 2.0  # How many rolls the judgement before the roll counts for.
_GAP: Final = 1.25  # In VP: how far off that judgement may be, between one sheet and another.
_FACTION: Final = 9.0  # About what `ability_worth` makes of an ordinary faction.
_ALWAYS: Final = ts.AtMost(ts.Measure.MECATOL_CLAIMED, 1)  # Nobody claims it twice.


class Effort(NamedTuple):
    """How hard a bot thinks.

    Attributes:
        positions: The budget for the search of a step. The card step has less to spend, and gets a sixth.
        rolls: The most rolls to rehearse for a choice of sheet.
        rehearsed: The budget for the search of each step in a rehearsal.
    """

    positions: int = 0
    rolls: int = 0
    rehearsed: int = 0

    @property
    def breadth(self) -> int:
        """How many of the moves that it knows a search tries again."""
        return _BREADTH + self.positions // 2000

    def finish(self, state: ts.GameState, seat: int, judge: Judge) -> Line:
        """The best way to finish the step, in a state that is held open."""
        search = Search(state, seat, judge, breadth=self.breadth)
        return search.best(search.start, self.positions // 6 if state.step == "card" else self.positions)


def best_turn(view: ts.View, judge: Judge, seed: int, effort: Effort) -> Actions:
    """The actions with which a bot would finish its step."""
    actions, seat = view.legal_actions, view.legal_actions[0].seat
    if isinstance(actions[0], ts.ChooseFaction):
        worths = faction_worths(view, judge)
        return (ts.ChooseFaction(seat, max(worths, key=worths.__getitem__)),)
    if isinstance(actions[0], ts.Vote):
        stakes = Stakes(held_open(view), seat, judge)
        return (
            max((each for each in actions if isinstance(each, ts.Vote)), key=lambda v: sum(stakes.terms(v))),
        )
    if isinstance(actions[0], ts.ChooseSheet) and effort.rolls:
        sheets = [each.sheet for each in actions if isinstance(each, ts.ChooseSheet)]
        rehearsal = Rehearsal(view, seat, judge, seed, effort.rehearsed)
        return (ts.ChooseSheet(seat, rehearsal.best_sheet(sheets, effort.rolls)),)
    return effort.finish(held_open(view), seat, judge).actions


def planned_turn(view: ts.View, seed: int, effort: Effort) -> Actions:
    """`best_turn`, without searching again for each action of a step.

    A bot keeps no state, so it plans from the step's opening, which every view of the step shows. It follows
    that plan while its player is on it. The result is the same whether or not the plan was remembered.
    """
    me = view.me
    if view.step in ("card", "dice", "choices"):
        state = held_open(view)
        opening = attrs.evolve(state, players=ts.view(state, None).players)
        if view.step != "choices" or opening.players[me.seat].owed:
            players, actions = _plan_from(opening, me.seat, effort)
            if me in players and (rest := actions[players.index(me) :])[0] in view.legal_actions:
                return rest
    return best_turn(view, Judge(view, me.seat), seed, effort)


@lru_cache(maxsize=32)
def _plan_from(state: ts.GameState, seat: int, effort: Effort) -> tuple[list[ts.Player], Actions]:
    """The best line, and the player before each of its actions."""
    actions, players = effort.finish(state, seat, Judge(state, seat)).actions, []
    for action in actions:
        players.append(state.players[seat])
        state = ts.reduce(state, action)
    return players, actions


class Rehearsal:
    """Plays the round on each sheet, with the same imagined rolls. The other players pass."""

    def __init__(self, view: ts.View, seat: int, judge: Judge, seed: int, budget: int) -> None:
        """`budget` is for the search of one step."""
        self._seat, self._judge, self._effort = seat, judge, Effort(budget)
        self._seed = number(seed, seat, view.step_number)
        self._start = ts.sample_state(view, self._seed, chance="manual")

    def best_sheet(self, sheets: Sequence[ts.SheetKind], rolls: int) -> ts.SheetKind:
        """Try more rolls on the sheets that are close, and drop those that fall behind."""
        judge, seat, gap = self._judge, self._seat, _GAP * self._judge.prices.scale
        if any(card.id not in fitted().terms["ids"] for card in self._start.players[seat].cards):
            gap *= 25  # The judgement cannot tell which sheet a card that it does not know favours.
        guesses = {kind: judge.value(self._choose(kind).players[seat], "sheet") for kind in sheets}
        if len(close := [kind for kind in sheets if guesses[kind] > max(guesses.values()) - 2 * gap]) == 1:
            return close[0]
        states = {kind: self.before_roll(kind) for kind in close}
        totals = {kind: _TRUST * judge.value(state.players[seat], "card") for kind, state in states.items()}
        for tried, roll in enumerate(islice(self.rolls(), rolls)):
            behind = max(totals.values()) - gap * (_TRUST * (_TRUST + tried)) ** 0.5
            if len(totals := {kind: total for kind, total in totals.items() if total > behind}) == 1:
                break
            for kind in totals:
                totals[kind] += judge.value(self.after_roll(states[kind], roll), "dice")
        return max(totals, key=totals.__getitem__)

    def before_roll(self, sheet: ts.SheetKind) -> ts.GameState:
        """The state in which the card has been spent on a sheet, and the dice are due."""
        state = self._others_pass(self._choose(sheet))
        while self._seat in state.to_act:
            for action in self._effort.finish(hold_open(state), self._seat, self._judge).actions:
                state = ts.reduce(state, action)
            state = self._others_pass(state)
        return state

    def after_roll(self, state: ts.GameState, roll: Sequence[ts.RollDie]) -> ts.Player:
        """The player at the end of the round, from a state that `before_roll` gave."""
        for die in roll:
            state = ts.reduce(state, die)
        return self._effort.finish(hold_open(state), self._seat, self._judge).end.state.players[self._seat]

    def rolls(self) -> Iterator[list[ts.RollDie]]:
        """Endless rolls. Every face shows once before any comes again, so that a few make a fair sample."""
        faces = self._start.pack.dice
        black, focus = self._shuffled(faces.black, "black"), self._shuffled(faces.focus, "focus")
        while True:
            yield [ts.RollDie("black", next(black)) for _ in range(3)] + [
                ts.RollDie(resource, next(focus)) for resource in ts.Resource
            ]

    def _choose(self, sheet: ts.SheetKind) -> ts.GameState:
        return ts.reduce(self._start, ts.ChooseSheet(self._seat, sheet))

    def _others_pass(self, state: ts.GameState) -> ts.GameState:
        """Go on until this seat is to act or a die is due."""
        while self._seat not in state.to_act:
            if state.to_act:
                state = ts.reduce(state, ts.default_action(state, state.to_act[0]))
            elif state.next_draw and state.next_draw.kind == "relic":
                relics = ts.chance_outcomes(state)
                state = ts.reduce(state, relics[self._seed % len(relics)][0])
            else:
                break
        return state

    def _shuffled(self, faces: Sequence[T], purpose: str) -> Iterator[T]:
        for deal in count():
            for _, place in sorted((number(self._seed, purpose, deal, n), n) for n in range(len(faces))):
                yield faces[place]


class Stakes:
    """What the agenda means to one player, in VP against abstaining."""

    def __init__(self, state: ts.GameState, seat: int, judge: Judge) -> None:
        """`state` is held open."""
        agenda, me = state.agenda, state.players[seat]
        assert agenda is not None

        def worth(effects: Sequence[ts.Effect]) -> float:
            after = state
            for effect in effects:
                if not ts.check(after, ts.Grant(seat, effect)):
                    after = ts.reduce(after, ts.Grant(seat, effect))
            return judge.value(after.players[seat], "ballot")

        self._worths = {
            (outcome, voted): worth(_after_vote(agenda.effects(outcome), outcome, voted))
            for outcome in ts.Outcome
            for voted in (None, *ts.Outcome)
        }
        spent = worth([]) - worth([ts.Lose("vote", min(me.votes, 20))]) if me.votes else 0.0
        self._vote = max(spent / min(me.votes or 1, 20), 0.01)  # At the least, votes break a tie for first.
        # Each rival may cast any number of their votes either way. The AI casts all of its own, and a bonus.
        casts = [range(min(each.votes, 30) + 1) for each in state.players if each is not me]
        casts += [range(state.ai.votes, state.ai.votes + 3)] if state.ai else []
        self._margins = Counter({0: 1})
        for cast in casts:
            before, self._margins = self._margins, Counter()
            for margin, ways in before.items():
                for votes in cast:
                    self._margins[margin + votes] += ways
                    self._margins[margin - votes] += ways
        self._abstaining = self._outcome(ts.Vote(seat, None, 0))

    def terms(self, ballot: ts.Vote) -> tuple[float, float]:
        """What a ballot gains by the outcome that it backs, and by the votes that it spends."""
        return self._outcome(ballot) - self._abstaining, -self._vote * ballot.votes

    def _outcome(self, ballot: ts.Vote) -> float:
        own = ballot.votes if ballot.outcome == "pass" else -ballot.votes
        wins = sum(
            [ways * ((margin + own > 0) + (margin + own >= 0)) for margin, ways in self._margins.items()]
        )
        passes = wins / (2 * self._margins.total())
        if_passed, if_rejected = (self._worths[outcome, ballot.outcome] for outcome in ts.Outcome)
        return passes * if_passed + (1 - passes) * if_rejected


def _after_vote(part: Any, outcome: ts.Outcome, voted: ts.Outcome | None) -> Any:
    """Effects with their questions about this vote answered, since no ballot has been revealed yet.

    It looks through every field, so it needs no list of the effects and conditions that hold others.
    """
    if isinstance(part, ts.Voted):
        return _ALWAYS if part.outcome is voted else ts.Not(_ALWAYS)
    if isinstance(part, ts.WonVote):
        return _ALWAYS if outcome is voted else ts.Not(_ALWAYS)
    if isinstance(part, tuple):
        return tuple(_after_vote(each, outcome, voted) for each in part)
    if not isinstance(part, ts.Condition | ts.Effect):
        return part
    fields = attrs.asdict(part, recurse=False)
    return attrs.evolve(part, **{name: _after_vote(value, outcome, voted) for name, value in fields.items()})


def faction_worths(view: ts.View, judge: Judge) -> dict[str, float]:
    """What each faction in the hand adds to the final score, against the average of the hand."""
    guesses = {
        faction: judge.prices.scale
        * sum(ability_worth(view.pack, a, judge.ahead.rounds) for a in faction.abilities)
        for faction in view.hand
        if faction.id not in fitted().factions
    }
    # A guess is rough, so only half of its lead over an ordinary faction is believed.
    worths = {
        each.id: (guesses[each] - _FACTION) / 2 if each in guesses else fitted().factions[each.id]
        for each in view.hand
    }
    average = fmean(worths.values())
    return {name: worth - average for name, worth in worths.items()}
