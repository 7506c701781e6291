"""Finds abilities that could trigger or pay for each other for ever.

Whatever a sheet or the deck brings about happens a limited number of times. What is left is gaining
an asset, buying with a trade good and using an ability. Each of those is a trade that takes some
things and gives others, and play is endless if some mix of trades gives back all that it takes.
"""

from collections import Counter
from collections.abc import Iterable
from math import gcd
from typing import Final, NamedTuple, TypeAlias

from twinscribe.content.abilities import Ability, Trigger
from twinscribe.content.cards import AbilityCard, Faction
from twinscribe.content.conditions import MAX_COUNT
from twinscribe.content.effects import Effect, ForEach, Gain, Pick, When
from twinscribe.content.pack import Pack
from twinscribe.packs.gathering import Draft
from twinscribe.phrases import listed
from twinscribe.vocabulary import RESOURCES, Asset

MAX_TANGLE: Final = 64

Thing: TypeAlias = str | tuple[str, ...]
"""An asset or resource, the firing of a trigger ("on vote"), or a choice between some (a tuple)."""

_BUYING: Final = "on buying"


class _Trade(NamedTuple):
    takes: Counter[Thing]
    gives: Counter[Thing]
    card: AbilityCard | None = None
    trigger: Trigger | None = None


def check_loops(pack: Pack, draft: Draft) -> None:
    cards: tuple[AbilityCard, ...] = (*pack.factions, *pack.relics, *pack.technologies)
    trades = _tangle([trade for card in cards for each in card.abilities if (trade := _trade(card, each))])
    if len(trades) > MAX_TANGLE:
        cause = f"{len(trades)} abilities without a limit feed one another, and the most is {MAX_TANGLE}"
        draft.newest([trade.card.id for trade in trades if trade.card]).fail(f"{cause}: give some a limit")
        return
    # A player holds one faction, and might hold every relic and technology.
    for faction in dict.fromkeys([None, *(t.card for t in trades if isinstance(t.card, Faction))]):
        while circle := _endless([t for t in trades if t.card is faction or not isinstance(t.card, Faction)]):
            ids = [trade.card.id for trade in circle if trade.card]
            names = listed(f"{t.card.id} (on {t.trigger})" for t in circle if t.card)
            how = "itself" if len(circle) == 1 else "each other"
            draft.newest(ids).fail(f"{names} could trigger or pay for {how} for ever: add a limit")
            trades = [trade for trade in trades if not any(trade is part for part in circle)]


def _trade(card: AbilityCard, ability: Ability) -> _Trade | None:
    takes: Counter[Thing]
    match ability.trigger:
        case _ if ability.limit:
            return None
        case Trigger.USE:
            takes = Counter({cost.asset: cost.count for cost in ability.cost})
        case Trigger.GAIN:
            takes = Counter([f"on {ability.asset}"])
        case Trigger.FACTION_ICON:
            takes = Counter([f"on {Asset.FACTION_ICON}"])
        case Trigger.SPEND_TRADE_GOOD:
            takes = Counter([_BUYING])
        case _:
            return None
    return _Trade(takes, _most_given(ability.effects), card, ability.trigger)


def _most_given(effects: Iterable[Effect]) -> Counter[Thing]:
    gives: Counter[Thing] = Counter()
    for effect in effects:
        match effect:
            case Gain(asset, count):
                gives.update({asset: count, f"on {asset}": count})
            case Pick(options, count):
                gives[options] += count
            case When(_, then, otherwise):
                gives += _most_given(then) | _most_given(otherwise)
            case ForEach(_, each, _):
                gives.update({thing: count * MAX_COUNT for thing, count in _most_given(each).items()})
    return gives


def _with_the_rules(trades: list[_Trade]) -> list[_Trade]:
    """The trades, and those that the rules add: buying a resource, and settling each choice."""
    trades = [*trades, _Trade(Counter([Asset.TRADE_GOOD]), Counter([RESOURCES, _BUYING]))]
    choices = dict.fromkeys(thing for trade in trades for thing in trade.gives if isinstance(thing, tuple))
    return trades + [
        _Trade(Counter([choice]), Counter([option, f"on {option}"]))
        for choice in choices
        for option in choice
    ]


def _pruned(trades: list[_Trade]) -> list[_Trade]:
    """Without the trades that run dry, and those that feed no other."""
    while True:
        given = {thing for trade in trades for thing in trade.gives}
        taken = {thing for trade in trades for thing in trade.takes}
        kept = [t for t in trades if given.issuperset(t.takes) and not taken.isdisjoint(t.gives)]
        if len(kept) == len(trades):
            return kept
        trades = kept


def _tangle(trades: list[_Trade]) -> list[_Trade]:
    return [trade for trade in _pruned(_with_the_rules(trades)) if trade.card]


def _endless(trades: list[_Trade]) -> list[_Trade]:
    """Abilities that keep each other going, if there are any."""
    moves: dict[object, list[_Trade]] = {}
    for number, trade in enumerate(_pruned(_with_the_rules(trades))):
        fires = trade.trigger not in (None, Trigger.USE)  # All that wait for one trigger fire together.
        moves.setdefault(tuple(trade.takes) if fires else number, []).append(trade)
    groups = list(moves.values())
    things = dict.fromkeys(thing for group in groups for thing in group[0].takes)
    losses = [[g[0].takes[thing] - sum(t.gives[thing] for t in g) for g in groups] for thing in things]
    return _tangle([trade for column in lossless_mix(losses) for trade in groups[column] if trade.card])


def lossless_mix(losses: list[list[int]]) -> list[int]:
    """The columns of a mix, in amounts above zero, whose total in every row is zero or less. Empty if none.

    This is the simplex method with Bland's rule, in whole numbers. It maximises the amount of all
    columns together, up to 1.
    """
    width, height = len(losses[0]) if losses else 0, len(losses) + 1
    rows = [
        [*row, *(int(slack == number) for slack in range(height)), int(number == height - 1)]
        for number, row in enumerate([*losses, [1] * width])
    ]
    goal = [-1] * width + [0] * (height + 1)
    basis = list(range(width, width + height))
    while not goal[-1] and (column := next((c for c, gain in enumerate(goal) if gain < 0), None)) is not None:
        # Until the goal moves, only the last row has a right side above zero, so it leaves last.
        leaving = min(
            (r for r in range(height) if rows[r][column] > 0), key=lambda r: (rows[r][-1], basis[r])
        )
        basis[leaving], pivot = column, rows[leaving]
        for row in (*rows, goal):
            if row is not pivot and (factor := row[column]):
                row[:] = [own * pivot[column] - other * factor for own, other in zip(row, pivot, strict=True)]
                if (common := gcd(*row)) > 1:
                    row[:] = [number // common for number in row]
    return sorted(column for row, column in zip(rows, basis, strict=True) if column < width and row[-1])
