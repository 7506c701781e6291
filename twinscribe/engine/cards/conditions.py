"""Reading a player for a card: whether a condition holds, and how much of a measure they have."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter, countOf, eq, gt, lt
from typing import Final, TypeAlias, assert_never

from twinscribe.base.errors import BadValue
from twinscribe.base.vocabulary import (
    CHART_ROWS,
    POOL_STEPS,
    RESOURCES,
    Asset,
    Resource,
    SheetKind,
    Unit,
    WarOutcome,
)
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
from twinscribe.content.measures import (
    Claimed,
    Held,
    Measure,
    MeasureLike,
    Quantity,
    Showing,
    Unlocked,
    as_quantity,
)
from twinscribe.state.game import Situation, beside, require_situation
from twinscribe.state.player import Player


def has_pool(state: Situation, seat: int) -> bool:
    """Whether a seat is still spending in the card or dice step."""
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
    require_situation(game)
    return is_met(game, game.player(seat), as_condition(condition))


def is_met(state: Situation, player: Player, condition: Condition) -> bool:
    """Whether a condition holds for a player."""
    board = state.board
    match condition:
        case AtLeast():
            return count(state, player, condition.measure) >= condition.count
        case AllOf():
            return all(is_met(state, player, each) for each in condition.conditions)
        case AnyOf():
            return any(is_met(state, player, each) for each in condition.conditions)
        case Not():
            return not is_met(state, player, condition.condition)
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


Hurdle: TypeAlias = tuple[Callable[[Player], int], int]


def hurdles(condition: Condition) -> list[Hurdle]:
    """Plain counts, each with its least value. A player who reaches none cannot meet the condition."""
    match condition:
        case AtLeast(measure=Measure() as what):
            return [(COUNT[what], condition.count)]
        case AllOf(conditions=[first, *_]):
            return hurdles(first)
        case AnyOf():
            return [hurdle for each in condition.conditions for hurdle in hurdles(each)]
    return [(lambda player: 0, 0)]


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


_UNIT: Final = attrgetter("unit")


def _full(masks: Iterable[int], marks: int) -> int:
    """How many of the masks have all their bits marked."""
    full = 0
    for mask in masks if marks else ():
        full += mask & marks == mask
    return full


def _sections_claimed(player: Player) -> int:
    sheet = player.industry
    return len(sheet.sections) if sheet.claimed_mask & sheet.layout.lookups.isolated else 0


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


def _wars(outcome: WarOutcome) -> Callable[[Player], int]:
    return lambda p: sum([war.left.outcome is war.right.outcome is outcome for war in p.warfare.wars])


def has_claimed_mecatol(player: Player) -> bool:
    sheet = player.navigation
    return bool(sheet.claimed_mask & sheet.layout.lookups.bit[sheet.layout.mecatol])


COUNT: Final[dict[object, Callable[[Player], int]]] = {
    Measure.SYSTEMS_EXPLORED: lambda p: len(p.navigation.routes),
    Measure.SYSTEMS_CLAIMED: lambda p: p.navigation.claimed_mask.bit_count(),
    Measure.WORMHOLES_EXPLORED: lambda p: (
        p.navigation.explored_mask & p.navigation.layout.lookups.wormholes
    ).bit_count(),
    Measure.MECATOL_CLAIMED: lambda p: int(has_claimed_mecatol(p)),
    Measure.RELICS: lambda p: len(p.relics),
    Measure.PLANETS_UNLOCKED: lambda p: p.expansion.unlocked_mask.bit_count(),
    Measure.PLANETS_COMPLETED: lambda p: _full(
        p.expansion.layout.lookups.planet_masks, p.expansion.crossed_mask
    ),
    Measure.ICONS_DEVELOPED: lambda p: p.expansion.crossed_mask.bit_count(),
    Measure.LINES_COMPLETED: lambda p: _full(
        p.expansion.layout.lookups.lines.values(), p.expansion.crossed_mask
    ),
    Measure.DOCKS_BUILT: lambda p: _full(p.expansion.layout.lookups.costs.masks, p.expansion.paid_mask),
    Measure.POPULATION: lambda p: p.expansion.population,
    Measure.CELLS_DESTROYED: lambda p: p.industry.destroyed_mask.bit_count() - 1,
    Measure.CELLS_CLAIMED: lambda p: p.industry.claimed_mask.bit_count(),
    Measure.SECTIONS_CLAIMED: _sections_claimed,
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
    Measure.NODES_COVERED: lambda p: p.warfare.occupied_mask.bit_count(),
    Measure.ASSET_NODES_COVERED: lambda p: (
        p.warfare.occupied_mask & p.warfare.layout.lookups.asset_nodes
    ).bit_count(),
    Measure.SIDES_WON: _sides(gt),
    Measure.SIDES_LOST: _sides(lt),
    Measure.STRENGTH: lambda p: p.bonus_strength,
    Measure.TECHNOLOGIES: lambda p: sum([len(sheet.upgrades.technologies) for sheet in p.sheets]),
    Measure.FOCUS_DICE: lambda p: sum([len(sheet.upgrades.focus) for sheet in p.sheets]),
    Measure.TRADE_GOODS: lambda p: p.trade_goods,
    Measure.VOTES: lambda p: p.votes,
    Measure.SIDES_TIED: _sides(eq),
    Measure.WARS_WON: _wars(WarOutcome.WON),
    Measure.WARS_LOST: _wars(WarOutcome.LOST),
}


def measure(player: Player, what: Quantity | MeasureLike, *, game: Situation | None = None) -> int:
    """How much of a measure a player has, as objectives and other cards count it.

    Args:
        player: Such as `state.players[0]`.
        what: A `Measure` or its name, or a measure with a subject, such as `Held("planet")`.
        game: The state or view that the player is in. Only `Showing` needs it, for the dice.

    Returns:
        The count.

    Raises:
        UnknownName: If there is no such measure.
        BadValue: For `Showing` with no game, or for `Claimed` in a game whose pack never asks for it.

    Examples:
        >>> import twinscribe as ts
        >>> player = ts.new_game(2, seed=1).players[0]
        >>> ts.measure(player, "systems-explored"), ts.measure(player, ts.Held("planet"))
        (0, 0)
    """
    if not isinstance(player, Player):
        raise TypeError(f"Expected a Player, such as state.players[0], not {type(player).__name__}")
    return count(None if game is None else require_situation(game), player, as_quantity(what))


def count(game: Situation | None, player: Player, what: Quantity) -> int:
    match what:
        case Measure():
            return COUNT[what](player)
        case Held(Asset.VP):
            return _scored(player, None)
        case Held():
            return holding(player, what.asset)
        case Claimed(Asset.VP):
            return _scored(player, what.sheet)
        case Claimed():
            if player.claims is None:
                raise BadValue(
                    "No card of this pack asks what has been claimed, so its games keep no count of that"
                )
            return sum(
                c.count for c in player.claims if c.asset is what.asset and what.sheet in (None, c.sheet)
            )
        case Unlocked():
            sheet = player.sheet(what.sheet)
            return len(sheet.technologies if what.measure is Measure.TECHNOLOGIES else sheet.focus)
        case Showing():
            if game is None:
                raise BadValue("Dice belong to the game: pass the state or view as `game=`")
            return [*black_dice(game, player), *focus_dice(game, player)].count(what.face)
        case _:
            assert_never(what)


def holding(player: Player, asset: Asset | Resource) -> int:
    """How much of a resource, or of an asset that is held or is marked on a track, a player has now."""
    counts = player.pool if type(asset) is Resource else player.assets
    if (place := counts.places.get(asset)) is not None:
        return counts.counts[place]
    if asset in CHART_ROWS:
        return player.industry.chart[Asset(asset)]
    if asset is Asset.RELIC:
        return len(player.relics) + player.relics_due
    return player.bonus_strength if asset is Asset.STRENGTH else player.expansion.population


def black_dice(game: Situation, player: Player) -> tuple[Resource, ...]:
    """This round's black dice as a player has them (effect.dice), or none before the roll."""
    return player.turned_dice or (dice.black if (dice := game.board.dice) else ())


def focus_dice(game: Situation, player: Player) -> tuple[int, ...]:
    """What each focus die shows to a player, in the order of the resources, or nothing before the roll."""
    return player.own_dice.focus or (tuple(map(dice.focus, RESOURCES)) if (dice := game.board.dice) else ())


def _scored(player: Player, sheet: SheetKind | None) -> int:
    return sum(award.points for award in player.awards if sheet in (None, award.sheet))
