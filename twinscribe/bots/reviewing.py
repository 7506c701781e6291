"""Where a seat lost most, as a bot sees it."""

from collections.abc import Iterator, Sequence
from typing import Final

from attrs import frozen

import twinscribe as ts
from twinscribe.base.vocabulary import whole_number
from twinscribe.bots.advice.ranking import Adviser
from twinscribe.bots.advice.values import Advice
from twinscribe.bots.expert_bot import ExpertBot
from twinscribe.bots.greedy_bot import GreedyBot
from twinscribe.bots.search_bot import SearchBot

_SLIGHT: Final = 0.25  # In VP. A bot cannot tell moves apart more finely than this.


@frozen
class Mistake:
    """A decision for which a bot sees a better move.

    Attributes:
        index: Its place in `record.actions`. `record.branch(index)` is the game just before it.
        round: The round in which it was made, or 0 in setup.
        played: The bot's advice on the move that was made.
        better: Its advice on the move that it would have made.
    """

    index: int
    round: int
    played: Advice
    better: Advice

    @property
    def cost(self) -> float:
        """The VP that the bot expects the move to have cost."""
        return self.better.value - self.played.value


def review(
    record: ts.Record, seat: int, *, bot: GreedyBot | SearchBot | ExpertBot | None = None, count: int = 5
) -> tuple[Mistake, ...]:
    """The decisions that cost a seat most, each with the better move.

    Each is judged on the seat's view at the time, so a later roll or card neither excuses nor spoils it.

    Args:
        record: A game, finished or not. If it no longer replays to its end, what still does is judged.
        seat: Whose decisions to judge.
        bot: The judge. It is `ExpertBot()` by default, and `GreedyBot()` is much quicker.
        count: The most decisions to give.

    Returns:
        The mistakes, the costliest first. There are none if the seat played as well as the bot.

    Raises:
        UnknownName: If the game has no such seat.
        BadValue: If `count` is negative.
    """
    if not isinstance(record, ts.Record):
        raise TypeError(f"Expected a Record, which keeps a game's moves, not {type(record).__name__}")
    if not isinstance(judge := ExpertBot() if bot is None else bot, Adviser):
        raise TypeError(f"Expected a GreedyBot, a SearchBot or an ExpertBot, not {bot!r:.80}")
    if (count := whole_number(count)) < 0:
        raise ts.BadValue(f"`count` counts decisions, so it cannot be {count}")
    seat = record.state.player(seat).seat
    histories = filter(None, (record.earlier(), record))
    found = [each for part in histories for each in _differences(part, seat, judge) if each.cost >= _SLIGHT]
    return tuple(sorted(found, key=lambda mistake: -mistake.cost)[:count])


def _differences(record: ts.Record, seat: int, bot: Adviser) -> Iterator[Mistake]:
    """Every decision in which the bot would have made another move."""
    states = record.states()
    for place, action in enumerate(record.actions[record.replays_from :]):
        if isinstance(action, ts.PlayerAction) and action.seat == seat:
            view = ts.view(states[place], seat)
            # A move that is legal but not listed, such as a mark against the usual rule, has no valuation.
            if action in view.legal_actions and (choice := bot.choose(view)) != action:
                better, played = bot._advise(view, choice, [action], _step_end(states, place, seat))
                yield Mistake(record.replays_from + place, view.round, played, better)


def _step_end(states: Sequence[ts.GameState], place: int, seat: int) -> ts.Player:
    """The seat's player just before it finished the step. Nothing that was secret has changed it by then."""
    step = states[place].step_number
    while (
        place + 1 < len(states) and states[place + 1].step_number == step and seat in states[place + 1].to_act
    ):
        place += 1
    return states[place].players[seat]
