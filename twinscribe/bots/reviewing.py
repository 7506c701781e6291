"""Where a seat lost most, as a bot sees it."""

from collections.abc import Iterator
from typing import Final

from attrs import frozen

import twinscribe as ts
from twinscribe.base.vocabulary import whole_number
from twinscribe.bots.advising import Advice
from twinscribe.bots.players import ExpertBot, GreedyBot, SearchBot, ThinkingBot

_SLIGHT: Final = 0.25  # In VP. A bot cannot tell moves apart more finely than this.


@frozen
class Mistake:
    """A turn for which a bot sees a better one. Both are given from the first action on which they differ.

    Attributes:
        index: That action's place in `record.actions`. `record.branch(index)` is the game just before it.
        round: The round in which it was made, or 0 in setup.
        played: The bot's advice on what was played. Its `turn` has the rest of the player's step.
        better: Its advice on what it would have played.
    """

    index: int
    round: int
    played: Advice
    better: Advice

    @property
    def cost(self) -> float:
        """What the bot expects the turn to have cost. It is in VP if `better.in_vp`."""
        return self.better.value - self.played.value


def review(
    record: ts.Record, seat: int, *, bot: GreedyBot | SearchBot | ExpertBot | None = None, count: int = 5
) -> tuple[Mistake, ...]:
    """The turns that cost a seat most, each with a better one.

    Each is judged on the seat's view at the time, so a later roll or card neither excuses nor spoils it.

    Args:
        record: A game, finished or not. If it no longer replays to its end, what still does is judged.
        seat: Whose decisions to judge.
        bot: The judge. It is `ExpertBot()` by default, and `GreedyBot()` is much quicker.
        count: The most mistakes to give.

    Returns:
        The mistakes, the costliest first. There are none if the seat played as well as the bot.

    Raises:
        UnknownName: If the game has no such seat.
        BadValue: If `count` is negative.
    """
    if not isinstance(record, ts.Record):
        raise TypeError(f"Expected a Record, which keeps a game's moves, not {type(record).__name__}")
    if not isinstance(judge := ExpertBot() if bot is None else bot, ThinkingBot):
        raise TypeError(f"Expected a GreedyBot, a SearchBot or an ExpertBot, not {bot!r:.80}")
    if (count := whole_number(count)) < 0:
        raise ts.BadValue(f"`count` counts decisions, so it cannot be {count}")
    seat = record.state.player(seat).seat
    histories = filter(None, (record.earlier(), record))
    found = [each for part in histories for each in _differences(part, seat, judge) if each.cost >= _SLIGHT]
    return tuple(sorted(found, key=lambda mistake: -mistake.cost)[:count])


def _differences(record: ts.Record, seat: int, bot: ThinkingBot) -> Iterator[Mistake]:
    """Every turn that the bot would have played otherwise, from the first action on which they differ."""
    states, actions = record.states(), record.actions[record.replays_from :]
    turns: dict[object, list[tuple[int, ts.PlayerAction]]] = {}
    by_the_table = 0  # A grant in mid-step changes what is possible, so a new turn starts there.
    for place, action in enumerate(actions):
        if not isinstance(action, ts.PlayerAction):
            by_the_table += 1
        elif action.seat == seat:
            turns.setdefault((states[place].step_number, by_the_table), []).append((place, action))
    for turn in turns.values():
        for made, (place, action) in enumerate(turn):
            view = ts.view(states[place], seat)
            if (better := bot._turn(view))[0] != action:
                adviser, played = bot._adviser(view), tuple(each for _, each in turn[made:])
                yield Mistake(
                    record.replays_from + place, view.round, adviser.advice(played), adviser.advice(better)
                )
                break
