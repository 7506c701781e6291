"""Whether a condition holds. The engine, the bots and users' programs all ask here."""

from operator import gt, lt
from typing import assert_never

from twinscribe.base.vocabulary import POOL_STEPS
from twinscribe.content.conditions import (
    Active,
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Condition,
    Fewer,
    Fewest,
    More,
    Most,
    Neighbours,
    Not,
    Rolled,
    Spending,
    Voted,
    WonVote,
    as_condition,
)
from twinscribe.content.measures import Measure, Quantity
from twinscribe.engine.cards.measures import COUNT, black_dice, count
from twinscribe.state.game import Situation, beside
from twinscribe.state.player import Player


def has_pool(state: Situation, seat: int) -> bool:
    return state.board.step in POOL_STEPS and seat in state.to_act


def holds(game: Situation, seat: int, condition: Condition) -> bool:
    """Whether a card's condition holds for a seat now, exactly as the engine reads it.

    Args:
        game: A `GameState` or a `View`.
        seat: The seat that the condition asks about.
        condition: Such as `objective.condition`, or `AtLeast("votes", 2)`.

    Returns:
        `True` if it holds.

    Raises:
        UnknownName: If the game has no such seat.
    """
    if not isinstance(game, Situation):
        raise TypeError(f"Expected a GameState or a View, not {type(game).__name__}")
    return is_met(game, game.player(seat), as_condition(condition))


def is_met(state: Situation, player: Player, condition: Condition) -> bool:
    """Objectives ask for a few plain counts in every round, so those are answered here with no more calls."""
    for part in condition.conditions if type(condition) is AllOf else (condition,):
        if type(part) is AtLeast and type(part.measure) is Measure:
            if COUNT[part.measure](player) < part.count:
                return False
        elif not _answer(state, player, part):
            return False
    return True


def _answer(state: Situation, player: Player, condition: Condition) -> bool:
    board = state.board
    match condition:
        case AllOf():
            return is_met(state, player, condition)
        case AnyOf():
            return any(is_met(state, player, each) for each in condition.conditions)
        case Not():
            return not is_met(state, player, condition.condition)
        case AtLeast():
            return count(state, player, condition.measure) >= condition.count
        case AtMost():
            return count(state, player, condition.measure) <= condition.count
        case Active():
            return player.active_sheet is condition.sheet
        case Spending():
            return has_pool(state, player.seat)
        case Rolled():
            return black_dice(state, player).count(condition.resource) >= condition.count
        case Voted():
            ballots = board.ballots or (
                board.councils[-1].ballots if condition.latest and board.councils else ()
            )
            return any(b.seat == player.seat and b.outcome is condition.outcome for b in ballots)
        case WonVote():
            return any(last.ballots[player.seat].outcome is last.outcome for last in board.councils[-1:])
        case Most():
            own, rivals = _counts(state, player, condition.measure)
            return own >= max([1, *rivals.values()])
        case Fewest():
            own, rivals = _counts(state, player, condition.measure)
            return all(own <= rival for rival in rivals.values())
        case More() | Fewer():
            return _beats_neighbours(state, player, condition)
        case _:
            assert_never(condition)


def _counts(state: Situation, player: Player, what: Quantity) -> tuple[int, dict[int, int]]:
    """The player's count, and by seat the others' as the player can see them (effect.compare)."""
    others = (other for other in state.opened if other.seat != player.seat)
    return count(state, player, what), {other.seat: count(state, other, what) for other in others}


def _beats_neighbours(state: Situation, player: Player, condition: More | Fewer) -> bool:
    """The AI is passed over, so a solo player has no neighbour to beat (effect.neighbours)."""
    own, rivals = _counts(state, player, condition.measure)
    beats = gt if isinstance(condition, More) else lt
    left, right = (
        seat in rivals and beats(own, rivals[seat]) for seat in beside(player.seat, len(state.players))
    )
    results = {Neighbours.LEFT: left, Neighbours.RIGHT: right, Neighbours.EITHER: left or right}
    return bool(results.get(condition.than, left and right))
