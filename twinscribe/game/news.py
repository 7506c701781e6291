"""What one seat has been told of a game's history, and how to follow that across an undo."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import islice
from typing import Final

from attrs import field, frozen

from twinscribe.base.errors import BadValue
from twinscribe.facts import Fact, FactionDealt, PlayerFinished, StepClosed
from twinscribe.state.game import GameState

_CURSOR: Final = re.compile(r"([0-9]{1,9})\.([0-9a-f]{16})\.([0-9]{1,9})\.([0-9a-f]{16})")
_NO_FACTS: Final = "0" * 16


@frozen
class News:
    """What `Record.news` gives: how to bring a seat's list of facts up to date.

    A follower that keeps a list does `told[news.start :] = news.facts`.

    Attributes:
        facts: The facts to add, oldest first.
        start: The place of the first of them among all the seat's facts, from 0.
        withdrawn: How many facts to drop from the end of those given earlier. It is 0 unless an undo or a
            branch changed them. Any of them that still hold come again in `facts`.
        cursor: A short string to pass to the next call. It holds nothing that the seat may not know.
    """

    facts: tuple[Fact, ...]
    start: int
    withdrawn: int
    cursor: str


@frozen(repr=False)
class Moment:
    """A state and the facts that led to it. The running totals save going through the whole history."""

    state: GameState
    facts: tuple[Fact, ...]
    logged: int  # How many facts there have been, these included.
    dealt: tuple[int, ...]  # The seat of each FactionDealt so far.
    work: int = 0  # What it took to get here, in the units of `record.MAX_REPLAY_WORK`.
    digests: dict[int | None, str] = field(factory=dict, eq=False)  # A cache of `_digest`, by seat.

    def known_to(self, seat: int | None) -> int:
        """How many facts a seat knows by now. In mid-step it knows fewer, so ask only between steps."""
        return self.logged - sum(each != seat for each in self.dealt)


def facts_since(moments: Sequence[Moment], seat: int | None, since: int) -> tuple[Fact, ...]:
    """A seat's facts, without the first `since`."""
    place = _last_settled(moments, seat, since)
    return tuple(_told(moments, seat, place + 1))[since - _known(moments, seat, place) :]


def news_since(moments: Sequence[Moment], seat: int | None, cursor: str | None) -> News:
    """What has changed in a seat's facts since a cursor was made.

    A cursor is two counts of facts, each with a digest of those facts: all that the follower was given, and
    those from before the open step, which no undo can touch. The longest run that still matches is kept.
    """
    marks = _read_cursor(cursor)
    given = marks[-1][0]
    start = next((count for count, digest in reversed(marks) if _digest(moments, seat, count) == digest), 0)
    facts = facts_since(moments, seat, start)
    total = start + len(facts)
    settled = _known(moments, seat, _last_settled(moments, seat, total))
    cursor = ".".join(f"{count}.{_digest(moments, seat, count)}" for count in (settled, total))
    return News(facts, start, given - start, cursor)


def is_in_step(moments: Sequence[Moment], place: int) -> bool:
    """Whether a moment's action was played in a step, and left that step open."""
    before, after = moments[place - 1].state, moments[place].state
    return place > 0 and bool(before.to_act) and before.step_number == after.step_number


def _read_cursor(cursor: str | None) -> tuple[tuple[int, str], tuple[int, str]]:
    if cursor is None:
        return (0, _NO_FACTS), (0, _NO_FACTS)
    if not isinstance(cursor, str):
        raise TypeError(f"Expected the cursor of earlier news, or None, not {cursor!r:.80}")
    if not (parts := _CURSOR.fullmatch(cursor)) or int(parts[1]) > int(parts[3]):
        raise BadValue(f"{cursor!r:.80} is not a cursor: pass `news.cursor` as it is, or None to start")
    return (int(parts[1]), parts[2]), (int(parts[3]), parts[4])


def _last_settled(moments: Sequence[Moment], seat: int | None, most: int) -> int:
    """The last moment outside a step at which a seat knew at most so many facts, or -1."""
    place = len(moments) - 1
    while place >= 0 and (is_in_step(moments, place) or moments[place].known_to(seat) > most):
        place -= 1
    return place


def _known(moments: Sequence[Moment], seat: int | None, place: int) -> int:
    return moments[place].known_to(seat) if place >= 0 else 0


def _digest(moments: Sequence[Moment], seat: int | None, count: int) -> str:
    """A hash of a seat's first `count` facts. It starts from the latest cached hash, not from setup."""
    place = settled = _last_settled(moments, seat, count)
    while place >= 0 and seat not in moments[place].digests:
        place -= 1
    digest = moments[place].digests[seat] if place >= 0 else _NO_FACTS
    for fact in islice(_told(moments, seat, place + 1), count - _known(moments, seat, place)):
        digest = blake2b(f"{digest}{fact!a}".encode(), digest_size=8).hexdigest()
    if settled >= 0 and moments[settled].known_to(seat) == count:
        moments[settled].digests[seat] = digest
    return digest


def _told(moments: Sequence[Moment], seat: int | None, first: int) -> Iterator[Fact]:
    """The facts that a seat may know, from the moment `first` on (round.visibility)."""
    speaker, seats = moments[-1].state.speaker, len(moments[-1].state.players)
    held: list[Fact] = []
    for place in range(first, len(moments)):
        is_open = place > 0 and bool(moments[place - 1].state.to_act)
        for fact in moments[place].facts:
            if isinstance(fact, StepClosed):
                yield from sorted(held, key=lambda each: ((each.seat or 0) - speaker) % seats)
                held, is_open = [], False
            if fact.seat in (seat, None) or isinstance(fact, PlayerFinished):
                yield fact
            elif is_open:
                held.append(fact)
            elif not isinstance(fact, FactionDealt):  # setup.faction-secrecy
                yield fact
