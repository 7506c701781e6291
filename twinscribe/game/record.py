"""A game's history: replay, branches, undo, and what each seat has been told."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Final, Unpack

import attrs
from attrs import evolve, frozen

from twinscribe.actions import Action, PlayerAction
from twinscribe.actions.table import (
    DealFaction,
    DealLayout,
    DrawAgenda,
    DrawObjective,
    DrawRelic,
    Grant,
    RevealEvent,
    RollDie,
)
from twinscribe.base import reasons
from twinscribe.base.copying import Immutable
from twinscribe.base.errors import BadValue, IllegalAction, PackError, UndoError
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import whole_number
from twinscribe.content.effects import Call, FreeTechnology
from twinscribe.content.pack import Pack
from twinscribe.engine.cards.bounds import TALLIES, Tally
from twinscribe.engine.cards.choices import in_the_old_order
from twinscribe.engine.chance import chance_outcomes
from twinscribe.engine.reducer import NOBODY, Transition, held_open, reduce, transition
from twinscribe.engine.setup import Options, Setup, Start, checked, checked_start, go_on, start
from twinscribe.facts import (
    AgendaRevealed,
    DieRolled,
    EventRevealed,
    Fact,
    FactionDealt,
    LayoutDealt,
    ObjectiveDrawn,
    RelicDrawn,
)
from twinscribe.game.news import Moment, News, facts_since, is_in_step, news_since
from twinscribe.sheets.base import Upgrades
from twinscribe.state.game import GameState, known_seat
from twinscribe.text.people import who

MAX_REPLAY_WORK: Final = 250_000
"""The most work that a saved record may take to replay. A fact or an effect is 1, and an action is 5 more."""


@frozen(repr=False, eq=False)
class Record(Immutable):
    """An immutable history of one game, secrets included. Make one with `start` or `from_state`.

    Two records are equal if they have the same setup, actions and last state.

    Attributes:
        actions: Everything that was played, in order. A seeded game's draws and rolls are not actions.

    Examples:
        >>> import twinscribe as ts
        >>> record = ts.Record.start(["Ada", "Bo"])
        >>> while not record.state.is_over:
        ...     record = record.play(ts.default_action(record.state, record.state.to_act[0]))
        >>> isinstance(record.facts(None)[-1], ts.GameEnded)
        True
    """

    _setup: Setup | Start
    actions: tuple[Action, ...]
    _moments: tuple[Moment, ...]  # The first state, then one for each action that replays.

    @staticmethod
    def start(players: int | Sequence[str], **options: Unpack[Options]) -> Record:
        """Start a game, and keep its history.

        A game between people takes no `seed`: a player could work out a small one, and with it every secret.

        Args:
            players: A count from one to eight, or the players' names by seat.
            **options: The keyword arguments of `new_game`.

        Returns:
            A record with no actions, at the game's first decision.

        Raises:
            SetupError: If the game cannot be set up as asked.

        Examples:
            >>> import twinscribe as ts
            >>> ts.Record.start(["Ada", "Bo"])
            <Record of 0 actions: 2-player game, round 0, draft, waiting for [0, 1]>
        """
        return _started(checked(players, **options))

    @staticmethod
    def from_state(state: GameState, *, seed: int | None = None) -> Record:
        """Play on from any state, such as a `position`, and keep the history from there.

        Args:
            state: Where to start. Nothing before it can be undone, reviewed or replayed.
            seed: What the engine draws and rolls from, from now on. It makes any draws that are due at once.
                With `None` the game keeps its chance: manual, or its own seed.

        Returns:
            A record with no actions.

        Raises:
            SetupError: If a seeded game would have to draw cards that are played by hand.

        Examples:
            >>> import twinscribe as ts
            >>> ts.Record.from_state(ts.position(3, before="supplies-3"), seed=1)
            <Record of 0 actions: 3-player game, round 10, sheet, waiting for [0, 1, 2]>
        """
        return _started(checked_start(state, seed))

    @property
    def state(self) -> GameState:
        """The game as it stands."""
        return self._moments[-1].state

    @property
    def seed(self) -> int | None:
        """The game's seed, or `None` with manual chance."""
        return self._setup.seed

    @property
    def setup(self) -> dict[str, Any] | None:
        """The arguments that start the same game again: `Record.start(**record.setup)`. The seed is in it.

        It is `None` for a record that `from_state` made. `branch(0)` goes back to the start of any record.
        """
        return self._setup.arguments() if isinstance(self._setup, Setup) else None

    @property
    def replays_from(self) -> int:
        """How many actions come before the first of `states()`.

        It is 0 unless a rule or a `call` function has changed since the record was saved, so that its
        actions no longer lead to its saved state. The record then starts at that state, and `earlier`
        gives what still replays of the time before.
        """
        return len(self.actions) - len(self._moments) + 1

    def earlier(self) -> Record | None:
        """Replay the actions before `replays_from`, as far as today's rules allow them.

        Returns:
            A record from setup up to the first action that fails, or up to `replays_from` if none does.
                `None` if `replays_from` is 0, or if setup itself fails.
        """
        if self.replays_from:
            with suppress(PackError):
                return _as_far_as_it_replays(_started(self._setup), self.actions[: self.replays_from])
        return None

    def play(self, *actions: Action, seat: int | None = None, step: int | None = None) -> Record:
        """Play one action or a whole turn: all of it, or none. This record does not change.

        The actions must all fall in the open step, so a refusal gives away nothing of what follows it.
        With manual chance, the table's draws and rolls up to the next step can be played together too.

        Args:
            *actions: The actions of any seats or, with manual chance, of the table.
            seat: Who sent them. Pass it for moves that were sent to you, so that nobody can move for another
                seat or the table, or learn from a refusal what another seat holds.
            step: The `step_number` of the view that they were chosen from. Pass it for a move that was sent
                to you, so that one which comes late, or again, is not played in a later step.

        Returns:
            A new record, with those actions added.

        Raises:
            IllegalAction: With the most specific rule that an action breaks. The rule is `round.steps` if
                `step` is not the open step, or if an action comes after the one that closes it.
            BadValue: If `seat` is given, and an action is not a move of that seat.

        Examples:
            >>> import twinscribe as ts
            >>> record = ts.Record.start(["Ada", "Bo"])
            >>> picks = [ts.default_action(record.state, seat) for seat in (0, 1)]
            >>> record.play(*picks, step=0).state.step_number
            1
        """
        if seat is not None:
            _require_moves_of(known_seat(seat, len(self.state.players)), actions)
        self._require_step(step)
        if len(actions) > 1:
            _require_one_step(self.state, actions)
        return _extended(self, actions)

    def _require_step(self, step: int | None) -> None:
        if step is not None and whole_number(step, "the step's number") != self.state.step_number:
            raise IllegalAction("round.steps", reasons.step_not_open(step, self.state.step_number))

    def states(self) -> tuple[GameState, ...]:
        """Every state of the game so far.

        Returns:
            The first state, and then the state after each action.
        """
        return tuple(moment.state for moment in self._moments)

    def transitions(self) -> tuple[Transition, ...]:
        """Every state of the game so far, with what happened on the way to it.

        Returns:
            Each of `states()` with all the facts that led to it, secrets included. The first is setup.
        """
        return tuple(Transition(moment.state, moment.facts) for moment in self._moments)

    def branch(self, count: int) -> Record:
        """Go back to an earlier point, to look at it or to play on from it.

        Args:
            count: How many of the actions to keep, from 0.

        Returns:
            The record as it was after those actions.

        Raises:
            BadValue: If the record has no such place.
            IllegalAction: If `count` is below `replays_from`, and today's rules refuse an action before it.
        """
        if not 0 <= (count := whole_number(count)) <= len(self.actions):
            raise BadValue(f"This record branches after 0 to {len(self.actions)} actions, not {count}")
        if count < self.replays_from:
            return _extended(_started(self._setup), self.actions[:count])
        return Record(self._setup, self.actions[:count], self._moments[: count - self.replays_from + 1])

    def can_undo(self, seat: int) -> bool:
        """Whether a seat has an action that it may take back (round.undo).

        Args:
            seat: Who is asking.

        Returns:
            True if `undo(seat)` would work. The answer depends on nothing that is secret from the seat.

        Raises:
            UnknownName: If the game has no such seat.
        """
        return self._undoable(seat) is not None

    def undo(self, seat: int, *, step: int | None = None) -> Record:
        """Take back a seat's last action of the open step (round.undo).

        Args:
            seat: Whose action to take back.
            step: The `step_number` that the seat was looking at, as for `play`.

        Returns:
            The record without that action. What the others have played since then stays.

        Raises:
            UndoError: If the seat has nothing that it may take back.
            IllegalAction: If `step` is not the open step (round.steps).
            UnknownName: If the game has no such seat.

        Examples:
            >>> import twinscribe as ts
            >>> start = ts.Record.start(["Ada", "Bo"])
            >>> start.play(ts.default_action(start.state, 0)).undo(0) == start
            True
        """
        self._require_step(step)
        if (place := self._undoable(seat)) is None:
            raise UndoError(reasons.nothing_to_undo(who(self.state, seat)))
        return _extended(self.branch(place), self.actions[place + 1 :])

    def facts(self, seat: int | None, since: int = 0) -> tuple[Fact, ...]:
        """The facts that a seat may know by now, setup's included (round.visibility).

        A seat learns its own facts at once, and who has finished. What the others did in a step comes when
        the step closes, seat by seat from the Speaker leftwards. The facts only ever grow at their end,
        until someone undoes an action. To follow a game in which that can happen, use `news`.

        Args:
            seat: Who is asking. `None` is a spectator.
            since: How many of them the seat already has, and does not need again.

        Returns:
            The facts, oldest first.

        Raises:
            BadValue: If `since` is negative, or the game has no such seat.

        Examples:
            >>> import twinscribe as ts
            >>> print(ts.Record.start(["Ada", "Bo", "Cy"]).facts(0)[0])
            Ada, Bo and Cy sit down, with Ada as Speaker.
        """
        seat = None if seat is None else known_seat(seat, len(self.state.players))
        if (since := whole_number(since)) < 0:
            raise BadValue(f"`since` counts facts, so it cannot be {since}")
        return facts_since(self._moments, seat, since)

    def news(self, seat: int | None, cursor: str | None = None) -> News:
        """What a seat has not been told yet, and what it was told that no longer holds.

        Unlike a count of facts, a cursor notices an undo or a branch, so a follower never misses a fact.
        The record keeps nothing about its followers, so a cursor also works after a save and a reload.

        Args:
            seat: Who is asking. `None` is a spectator.
            cursor: The `cursor` of the last news that this seat got. `None` asks for every fact.

        Returns:
            The facts to add, how many earlier ones to drop first, and the cursor for the next call.

        Raises:
            BadValue: If the string is no cursor, or the game has no such seat.

        Examples:
            >>> import twinscribe as ts
            >>> record = ts.Record.start(["Ada", "Bo", "Cy"])
            >>> record = record.play(ts.default_action(record.state, 0))
            >>> cursor = record.news(1).cursor
            >>> record = record.undo(0).play(ts.default_action(record.state, 2))
            >>> news = record.news(1, cursor)
            >>> news.withdrawn, [str(fact) for fact in news.facts]
            (1, ['Cy has finished the draft step.'])
        """
        seat = None if seat is None else known_seat(seat, len(self.state.players))
        return news_since(self._moments, seat, cursor)

    def _undoable(self, seat: int) -> int | None:
        """The index of the seat's last action in the open step, unless it is a grant. Otherwise `None`."""
        seat, place = known_seat(seat, len(self.state.players)), len(self._moments) - 1
        while is_in_step(self._moments, place):
            place -= 1
            action = self.actions[self.replays_from + place]
            if getattr(action, "seat", None) == seat:
                return None if isinstance(action, Grant) else self.replays_from + place
        return None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record):
            return NotImplemented
        return (self.actions, self._setup, self.state) == (other.actions, other._setup, other.state)

    def __hash__(self) -> int:
        return hash((len(self.actions), self.state))

    def __reduce__(self) -> tuple[Any, ...]:
        return replayed, (self._setup, self.actions, self._resumed(), self.state)

    def _resumed(self) -> tuple[int, GameState] | None:
        """The saved state at which the history starts, and how many actions precede it. None if at setup."""
        first, setup = self._moments[0], self._setup
        is_start = isinstance(setup, Start) and evolve(first.state, seed=None) == setup.state
        # A saved state has no facts, and setup always has some.
        return (
            None if first.facts or (is_start and not self.replays_from) else (self.replays_from, first.state)
        )

    def __repr__(self) -> str:
        return f"<Record of {len(self.actions)} actions: {self.state.summary()}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))  # Or Hypothesis would print every field, and the whole pack.

    def _repr_svg_(self) -> str:
        return self.state._repr_svg_()


def replayed(
    setup: Setup | Start,
    actions: tuple[Action, ...],
    resumed: tuple[int, GameState] | None = None,
    last: GameState | None = None,
    *,
    bounded: bool = False,
) -> Record:
    """Open a saved or pickled record, with the longest history that leads to its `last` state.

    That history starts at setup, or at the state where the record was `resumed` before, or else at `last`.
    If `bounded`, a replay past `MAX_REPLAY_WORK` raises `BadValue`.

    Users' pickles call this function. Those from before 0.3.0 give no `last`.
    """
    reached = None
    for first in _starting_points(setup, actions, resumed):
        record = _as_far_as_it_replays(first, actions[len(first.actions) :], bounded=bounded)
        if len(record.actions) == len(actions) and last is not None and _same_play(record.state, last):
            return record
        reached = record
    if last is None:
        if reached is None or len(reached.actions) == len(actions):
            return reached or _started(setup)  # With no starting point, this raises setup's error.
        last = _oldest_first(reached._moments[0].state, actions[reached.replays_from :])
    if last is None:
        assert reached is not None
        last, count = reached.state, len(reached.actions)
        cause = f"Only {count} of this record's {len(actions)} actions still replay, so its game stops there"
        warnings.warn(
            f"{cause}. To keep the rest, save it as JSON with the release that pickled it", stacklevel=2
        )
    return _resumed_at(setup, actions, last)


def _oldest_first(state: GameState, actions: tuple[Action, ...]) -> GameState | None:
    """The state after some actions as releases before 0.3.0 played them, or `None` if one is refused."""
    try:
        for action in actions:
            state = in_the_old_order(state, action, transition(state, action).state)
    except (IllegalAction, PackError):
        return None
    return state


def _starting_points(
    setup: Setup | Start, actions: tuple[Action, ...], resumed: tuple[int, GameState] | None
) -> Iterator[Record]:
    with suppress(PackError):  # A card's function can fail during setup.
        yield _started(setup)
    if resumed:
        count, state = resumed
        yield _resumed_at(setup, actions[:count], state)


def _started(setup: Setup | Start) -> Record:
    log: list[Fact] = []
    state = go_on(setup, log) if isinstance(setup, Start) else start(setup, log)
    return Record(setup, (), (Moment(state, tuple(log), len(log), _dealt(log)),))


def _resumed_at(setup: Setup | Start, actions: tuple[Action, ...], state: GameState) -> Record:
    return Record(setup, actions, (Moment(state, (), 0, ()),))


def _as_far_as_it_replays(record: Record, actions: tuple[Action, ...], *, bounded: bool = False) -> Record:
    moments = list(record._moments)
    with suppress(IllegalAction, PackError):
        for action in actions:
            moments.append(_next(moments[-1], action))
            if bounded:
                _require_within_bound(moments[-1])
    return Record(
        record._setup, record.actions + actions[: len(moments) - len(record._moments)], tuple(moments)
    )


def parts_to_save(record: Record) -> tuple[Setup | Start, tuple[int, GameState] | None]:
    """What a save needs besides the actions and the last state. A record too long to replay is refused."""
    _require_within_bound(record._moments[-1])
    return record._setup, record._resumed()


def _require_within_bound(moment: Moment) -> None:
    if moment.work > MAX_REPLAY_WORK:
        raise BadValue(f"The record takes too much work to replay: the limit is {MAX_REPLAY_WORK:,} units")


# Saves from before 0.3.0 also lack `movable`, which their replay works out.
_WORDING: Final = {Source: "name", Call: "text", FreeTechnology: "title", Upgrades: "movable"}


def _same_play(one: Any, other: Any) -> bool:
    """Whether two states are equal apart from names and texts, which a release or a pack may reword."""
    if one == other:
        return True
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(_same_play, one, other))
    if (kind := type(one)) is not type(other) or not attrs.has(kind):
        return False
    names = [field.name for field in attrs.fields(kind) if field.eq and field.name != _WORDING.get(kind)]
    return all(_same_play(getattr(one, name), getattr(other, name)) for name in names)


def draw_by_draw(record: Record) -> Record:
    """The same game with manual chance, so that it has a state before each card and die.

    A seeded game runs straight through a War or a Production, and has no state to show for it.
    """
    if record.seed is None:
        return record
    first, *later = record._moments
    pack, setup = _as_seeded(record.state), evolve(record._setup, seed=None)
    setup = (
        evolve(setup, state=_manual(setup.state, pack))
        if isinstance(setup, Start)
        else evolve(setup, pack=pack)
    )
    if record.replays_from:
        start = Record(setup, (), (evolve(first, state=_manual(first.state, pack)),))
    else:
        start = _started(setup)
    moments, actions = list(start._moments), []
    for played, moment in zip((None, *record.actions[record.replays_from :]), (first, *later), strict=True):
        for action in filter(None, (played, *map(_draw_behind, moment.facts))):
            # The table is not asked for a side or a card that was chosen at setup.
            if action is played or action in dict(chance_outcomes(moments[-1].state)):
                actions.append(action)
                moments.append(_next(moments[-1], action))
    return Record(setup, tuple(actions), tuple(moments))


def _as_seeded(last: GameState) -> Pack:
    """The pack without the relics that a seeded game leaves out, so that the deck runs out as it did."""
    held = {relic for player in last.players for relic in player.relics}
    relics = tuple(relic for relic in last.pack.relics if not relic.by_hand or relic in held)
    return last.pack if relics == last.pack.relics else evolve(last.pack, relics=relics)


def _manual(state: GameState, pack: Pack) -> GameState:
    return evolve(state, seed=None, board=evolve(state.board, pack=pack))


def _draw_behind(fact: Fact) -> Action | None:
    match fact:
        case LayoutDealt():
            return DealLayout(fact.seat, fact.layout)
        case FactionDealt():
            return DealFaction(fact.seat, fact.faction)
        case ObjectiveDrawn():
            return DrawObjective(fact.objective)
        case EventRevealed():
            return RevealEvent(fact.event)
        case AgendaRevealed():
            return DrawAgenda(fact.agenda)
        case RelicDrawn():
            return DrawRelic(fact.seat, fact.relic)
        case DieRolled():
            return RollDie(fact.die, fact.face)
    return None


def _require_moves_of(seat: int, actions: tuple[Action, ...]) -> None:
    for action in actions:
        if not isinstance(action, PlayerAction) or action.seat != seat:
            raise BadValue(f"Seat {seat} can only play its own moves, not {action!r:.80}")


def _require_one_step(state: GameState, actions: tuple[Action, ...]) -> None:
    """Try the actions with the step held open, so that nothing after it is drawn, rolled or resolved."""
    trial = held_open(state)
    for action in actions[:-1]:
        trial = reduce(trial, action)
        if trial.to_act == (NOBODY,) or (trial.to_act and not state.to_act):
            raise IllegalAction("round.steps", reasons.past_the_step(action))


def _extended(record: Record, actions: tuple[Action, ...]) -> Record:
    moments = list(record._moments)
    for action in actions:
        moments.append(_next(moments[-1], action))
    return Record(record._setup, record.actions + actions, tuple(moments))


def _next(last: Moment, action: Action) -> Moment:
    tallies: list[Tally] = []
    token = TALLIES.set(tallies)
    try:
        after = transition(last.state, action)
    finally:
        TALLIES.reset(token)
    # Each state is kept, so a long queue of choices or list of awards costs memory for every action.
    held = sum(len(each.owed) + len(each.waiting) + len(each.awards) for each in after.state.players)
    work = last.work + 5 + len(after.facts) + sum(each.work for each in tallies) + held // 100
    return Moment(
        after.state, after.facts, last.logged + len(after.facts), last.dealt + _dealt(after.facts), work
    )


def _dealt(facts: Iterable[Fact]) -> tuple[int, ...]:
    return tuple([fact.seat for fact in facts if isinstance(fact, FactionDealt)])
