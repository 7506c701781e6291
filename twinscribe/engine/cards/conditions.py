"""Counting a measure, and reading a condition."""

from collections.abc import Callable, Iterable
from operator import attrgetter, countOf, gt, lt
from typing import Final, assert_never

from twinscribe.content.conditions import (
    Active,
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Condition,
    Fewest,
    Measure,
    Most,
    Rolled,
    Spending,
    Voted,
    as_condition,
)
from twinscribe.state.game import Situation
from twinscribe.state.player import Player
from twinscribe.vocabulary import POOL_STEPS, Unit

_UNIT: Final = attrgetter("unit")


def _full(masks: Iterable[int], marks: int) -> int:
    full = 0
    for mask in masks if marks else ():
        full += mask & marks == mask
    return full


def _drawn(unit: Unit) -> Callable[[Player], int]:
    return lambda p: countOf(map(_UNIT, p.warfare.units), unit)


def _sides(compare: Callable[[int, int], bool]) -> Callable[[Player], int]:
    def count(player: Player) -> int:
        sides = 0
        for war in player.warfare.wars:
            sides += compare(war.left.strength, war.left.opposing_strength)
            sides += compare(war.right.strength, war.right.opposing_strength)
        return sides

    return count


_COUNT: Final[dict[str, Callable[[Player], int]]] = {
    Measure.SYSTEMS_EXPLORED: lambda p: len(p.navigation.routes),
    Measure.SYSTEMS_CLAIMED: lambda p: p.navigation._claimed.bit_count(),
    Measure.WORMHOLES_EXPLORED: lambda p: (
        p.navigation._explored & p.navigation.layout._tables.wormholes
    ).bit_count(),
    Measure.MECATOL_CLAIMED: lambda p: int(p.mecatol_line is not None),
    Measure.RELICS: lambda p: len(p.relics),
    Measure.PLANETS_UNLOCKED: lambda p: p.expansion._unlocked.bit_count(),
    Measure.PLANETS_COMPLETED: lambda p: _full(p.expansion.layout._tables.planet_masks, p.expansion._crossed),
    Measure.ICONS_DEVELOPED: lambda p: p.expansion._crossed.bit_count(),
    Measure.LINES_COMPLETED: lambda p: _full(p.expansion.layout._tables.lines.values(), p.expansion._crossed),
    Measure.DOCKS_BUILT: lambda p: _full(p.expansion.layout._tables.costs.masks, p.expansion._paid),
    Measure.POPULATION: lambda p: p.expansion.population,
    Measure.CELLS_DESTROYED: lambda p: p.industry._destroyed.bit_count() - 1,
    Measure.CELLS_CLAIMED: lambda p: p.industry._claimed.bit_count(),
    Measure.SECTIONS_CLAIMED: lambda p: len(p.industry.sections),
    Measure.COMMODITIES: lambda p: p.industry.chart.red + p.industry.chart.green + p.industry.chart.blue,
    Measure.COLUMNS_COMPLETED: lambda p: p.industry.chart.columns,
    Measure.COUNCILORS: lambda p: p.industry.chart.councilors,
    Measure.UNITS: lambda p: len(p.warfare.units),
    Measure.UNIT_KINDS: lambda p: len({*map(_UNIT, p.warfare.units)}),
    Measure.INFANTRY: _drawn(Unit.INFANTRY),
    Measure.PDS: _drawn(Unit.PDS),
    Measure.CRUISERS: _drawn(Unit.CRUISER),
    Measure.DREADNOUGHTS: _drawn(Unit.DREADNOUGHT),
    Measure.WAR_SUNS: _drawn(Unit.WAR_SUN),
    Measure.NODES_COVERED: lambda p: p.warfare._occupied.bit_count(),
    Measure.SIDES_WON: _sides(gt),
    Measure.SIDES_LOST: _sides(lt),
    Measure.STRENGTH: lambda p: p.bonus_strength,
    Measure.TECHNOLOGIES: lambda p: sum([len(sheet._upgrades.technologies) for sheet in p.sheets]),
    Measure.FOCUS_DICE: lambda p: sum([len(sheet._upgrades.focus) for sheet in p.sheets]),
    Measure.TRADE_GOODS: lambda p: p.trade_goods,
    Measure.VOTES: lambda p: p.votes,
}


def measure(player: Player, what: Measure | str) -> int:
    """Count something that a player has, as objectives and other cards count it.

    Args:
        player: Such as `state.players[0]`.
        what: A `Measure`, or its word.

    Returns:
        How many the player has.

    Raises:
        UnknownName: If there is no such measure.

    Examples:
        >>> import twinscribe as ts
        >>> state = ts.reduce(ts.new_game(2, chance="manual"), ts.Grant(0, ts.Gain("vote", 2)))
        >>> ts.measure(state.players[0], "votes")
        2
    """
    if not isinstance(player, Player):
        raise TypeError(f"Expected a Player, such as state.players[0], not {type(player).__name__}")
    return (_COUNT.get(what) or _COUNT[Measure(what)])(player)


def has_pool(state: Situation, seat: int) -> bool:
    return state._board.step in POOL_STEPS and seat in state.to_act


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
    match condition:
        case AtLeast():
            return _COUNT[condition.measure](player) >= condition.count
        case AtMost():
            return _COUNT[condition.measure](player) <= condition.count
        case AllOf():
            for each in condition.conditions:  # noqa: SIM110  Objectives ask in every round, and all() is slower.
                if not is_met(state, player, each):
                    return False
            return True
        case AnyOf():
            return any(is_met(state, player, each) for each in condition.conditions)
        case Active():
            return player.active_sheet is condition.sheet
        case Spending():
            return has_pool(state, player.seat)
        case Rolled():
            dice = state._board.dice
            return dice is not None and dice.black.count(condition.resource) >= condition.count
        case Voted():
            return any(b.seat == player.seat and b.outcome is condition.outcome for b in state._board.ballots)
        case Most():
            return _COUNT[condition.measure](player) >= max([1, *_rivals(state, player, condition.measure)])
        case Fewest():
            own = _COUNT[condition.measure](player)
            return all(own <= rival for rival in _rivals(state, player, condition.measure))
        case _:
            assert_never(condition)


def _rivals(state: Situation, player: Player, what: Measure) -> list[int]:
    """The other players' counts, as the player can see them (effect.compare, round.visibility)."""
    seen = state._opened if state.to_act else state.players
    return [_COUNT[what](other) for other in seen if other.seat != player.seat]
