"""Limits on what cards may do, so that no pack hangs a game or outgrows a save (effect.work, asset.cap).

Real cards stay far below all of them. What is past a limit lapses, with an `EffectsLapsed` fact, and the
game goes on.
"""

from collections.abc import Iterable
from contextvars import ContextVar
from itertools import groupby
from typing import Final

from twinscribe import facts
from twinscribe.base.sources import Source
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.conditions import AllOf, AnyOf, Condition, Not
from twinscribe.engine.drafts import GameDraft
from twinscribe.state.choices import Choice, OwedOption, OwedPayment, Waiting
from twinscribe.state.player import Player

MAX_WORK: Final = 100_000  # Abilities, effects and instant assets in one action. Real cards need a few dozen.
MAX_DEPTH: Final = 80  # Effects set off inside one another. Many more would overflow Python's stack.
MAX_HELD: Final = 100_000
MAX_OWED: Final = 4_000
MAX_OWED_WITH_EFFECTS: Final = 200  # Options, payments and what waits hold effects, so they are larger.
MAX_AWARDS: Final = 500
MAX_LASTING: Final = 200
# In characters. A save of 20 MB holds eight players twice: as they are, and as the step opened.
ROOM_FOR_OWED: Final = 600_000
ROOM_FOR_LASTING: Final = 100_000
_FEW: Final = 8
_HOLD_EFFECTS: Final = (OwedOption, OwedPayment, Waiting)


class Tally:
    """What one player's cards have used of the limits in this action.

    Each player has their own, so that what lapses never depends on who moved first (round.independent).
    """

    work: int = 0
    depth: int = 0
    set_aside: tuple[Choice | Waiting, ...] = ()  # What `abilities.in_front` hides. It still takes room.
    lapsed: frozenset[tuple[Source, str]] = frozenset()


TALLIES: Final[ContextVar[list[Tally] | None]] = ContextVar("TALLIES", default=None)
"""A record sets a list here while it plays an action, to learn how much work the action was."""


def tally(game: GameDraft, player: Player) -> Tally:
    if game.work is None:  # Most actions fire no card.
        game.work = {}
    found: Tally | None = game.work.get(player.seat)
    if found is None:
        found = game.work[player.seat] = Tally()
        if (tallies := TALLIES.get()) is not None:
            tallies.append(found)
    return found


def lapse(game: GameDraft, player: Player, source: Source, rule: str = "effect.work") -> None:
    """Tell that a card has reached a limit, once in an action."""
    if (source, rule) not in (used := tally(game, player)).lapsed:
        used.lapsed |= {(source, rule)}
        game.tell(facts.EffectsLapsed, player, source, rule)


def may_work(game: GameDraft, player: Player, source: Source, amount: int = 1) -> bool:
    """Count some work that a card is about to do. False if it is past the limit, and so lapses."""
    used = tally(game, player)
    used.work += amount
    if used.work <= MAX_WORK and used.depth <= MAX_DEPTH:
        return True
    lapse(game, player, source)
    return False


def capped(game: GameDraft, player: Player, source: Source, count: int) -> int:
    """As much of a count as one effect may give or take (effect.cap)."""
    if -MAX_COUNT <= count <= MAX_COUNT:
        return count
    lapse(game, player, source, "effect.cap")
    return MAX_COUNT if count > 0 else -MAX_COUNT


def work_to_read(player: Player, condition: Condition | None = None) -> int:
    """The work of reading a condition, or one measure: 1 for each, unless there is very much to count."""
    if isinstance(condition, AllOf | AnyOf):
        return sum([work_to_read(player, each) for each in condition.conditions])
    if isinstance(condition, Not):
        return work_to_read(player, condition.condition)
    lines = player.expansion.layout.lookups.lines
    return 1 + (len(player.awards) + len(player.uses) + len(player.warfare.units) + len(lines)) // 100


def work_to_refresh(player: Player) -> int:
    """Each new card or standing change makes `refresh` go through all of them."""
    cards = len(player.house_rules) + len(player.relics) + _FEW  # The faction and technologies are few.
    return cards + len(player.lasting) + len(player.modifiers)


def room_for(game: GameDraft, player: Player, new: Choice | Waiting, count: int, source: Source) -> int:
    """How many copies of a choice, or of something that waits, a player has room for. The rest lapse."""
    queued = (*player.owed, *player.waiting, *tally(game, player).set_aside)
    if len(queued) + count <= _FEW and not isinstance(new, _HOLD_EFFECTS):
        return count  # The usual case, which needs no weighing.
    tally(game, player).work += len(queued) // 20
    room = min(
        MAX_OWED - len(queued), (ROOM_FOR_OWED - size(game, player, queued)) // size(game, player, [new])
    )
    if isinstance(new, _HOLD_EFFECTS):
        room = min(room, MAX_OWED_WITH_EFFECTS - sum(isinstance(each, _HOLD_EFFECTS) for each in queued))
    if room < count:
        lapse(game, player, source)
    return max(0, min(room, count))


def size(game: GameDraft, player: Player, values: Iterable[object]) -> int:
    """About how many characters some values take in a save. Finding that out counts as work."""
    # An effect with a count owes one choice many times over, so each run of equal values is weighed once.
    runs = [(len(ascii(value)), len(list(copies))) for value, copies in groupby(values)]
    tally(game, player).work += sum(each for each, _ in runs) // 500
    return sum(each * copies for each, copies in runs)
