"""Finds abilities that could keep a step going for ever, and gives them a limit (effect.repeats).

Within one action, an ability never triggers itself. But a player can also go round a loop one action at a
time: one card turns a material into an influence, and another turns it back. So each ability is treated as
a trade, which takes some things and gives others. Play could be endless if some mix of trades gives back all
that it takes, and finding such a mix is a small linear programme. A loop that loses something each time
stops by itself, and is left as it is.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import gcd
from typing import Final, NamedTuple, TypeAlias, TypeVar, assert_never

from attrs import evolve

from twinscribe.base.vocabulary import RESOURCES, Asset
from twinscribe.content.abilities import REPEATABLE, Ability, Trigger
from twinscribe.content.arguments import MAX_COUNT, parts_of
from twinscribe.content.cards import AbilityCard, Faction, HouseRule, Relic, Technology
from twinscribe.content.changes import Allow, Discount, Forbid, GainAbility, SpendAs, Strength
from twinscribe.content.effects import (
    Call,
    Choose,
    Effect,
    ForEach,
    FreeDie,
    FreeMark,
    FreeTechnology,
    FreeUnit,
    FreeUnlock,
    Gain,
    GainShown,
    Lose,
    Pay,
    Pick,
    Reroll,
    Score,
    SwitchSheet,
    TurnDie,
    TurnFocusDie,
    When,
)
from twinscribe.packs.gathering import Gathered

C = TypeVar("C", Faction, HouseRule, Relic, Technology)

MAX_TANGLE: Final = 64  # With more abilities that feed one another, all get the limit: solving would be slow.

Thing: TypeAlias = str | tuple[str, ...]
"""An asset or resource, the firing of a trigger ("on vote"), or a choice between some (a tuple)."""
Place: TypeAlias = tuple[str, int]
"""A card's id, and the place of one of its abilities."""

_BUYING: Final = "on buying"


class _Trade(NamedTuple):
    takes: Counter[Thing]
    gives: Counter[Thing]
    card: AbilityCard | None = None
    place: int = 0

    @property
    def ability(self) -> Ability:
        assert self.card is not None
        return self.card.abilities[self.place]


def endless_abilities(cards: Iterable[AbilityCard], gathered: Gathered) -> set[Place]:
    """The abilities that need a limit. One that pays for its own use is a mistake, and is reported."""
    trades = _tangle([trade for card in cards for trade in _trades(card)])
    for trade in trades:
        if trade.card and _pays_for_itself(trade.ability):
            gathered.newest([trade.card.id]).fail(
                f"{trade.card.id} (on use) could pay for itself for ever: add a limit"
            )
    if len(trades) > MAX_TANGLE:
        return _places(filter(_takes_actions, trades))
    endless: list[_Trade] = []
    # A player holds one faction, and might hold every other card.
    for faction in dict.fromkeys([None, *(t.card for t in trades if isinstance(t.card, Faction))]):
        held = [t for t in trades if t.card is faction or not isinstance(t.card, Faction)]
        while circle := _circle(held := _tangle([trade for trade in held if trade not in endless])):
            # A circle of triggers alone stops by itself, but multiplies whatever goes through it.
            if not (found := list(filter(_takes_actions, circle)) or list(filter(_takes_actions, held))):
                break
            endless += found
    return _places(endless)


def with_limits(card: C, endless: set[Place]) -> C:
    abilities = tuple(
        each.with_repeats_limited() if (card.id, place) in endless else each
        for place, each in enumerate(card.abilities)
    )
    return evolve(card, abilities=abilities) if endless else card


def _places(trades: Iterable[_Trade]) -> set[Place]:
    return {(trade.card.id, trade.place) for trade in trades if trade.card}


def _takes_actions(trade: _Trade) -> bool:
    """Whether a loop through this ability would go on over several actions."""
    picks = any(isinstance(part, Pick) for part in parts_of(trade.ability))
    return picks or trade.ability.trigger in (Trigger.USE, Trigger.SPEND_TRADE_GOOD)


def _pays_for_itself(ability: Ability) -> bool:
    certain = _most_given(effect for effect in ability.effects if isinstance(effect, Gain))
    return ability.trigger is Trigger.USE and all(certain[cost.asset] >= cost.count for cost in ability.cost)


def _trades(card: AbilityCard) -> Iterator[_Trade]:
    for place, ability in enumerate(card.abilities):
        if ability.trigger in REPEATABLE and not ability.limit:
            yield _Trade(_taken(ability), _most_given(ability.effects), card, place)


def _taken(ability: Ability) -> Counter[Thing]:
    if ability.trigger is Trigger.USE:
        return Counter({cost.asset: cost.count for cost in ability.cost})
    if ability.trigger is Trigger.SPEND_TRADE_GOOD:
        return Counter([_BUYING])
    return Counter([f"on {ability.asset or Asset.FACTION_ICON}"])


def _most_given(effects: Iterable[Effect]) -> Counter[Thing]:
    """The most that some effects could give to pay for, or trigger, another ability."""
    gives: Counter[Thing] = Counter()
    for effect in effects:
        match effect:
            case Gain(asset, count):
                gives.update({asset: count, f"on {asset}": count})
            case Pick(options, count):
                gives[options] += count
            case TurnDie():
                gives[RESOURCES] += 1
            case TurnFocusDie() | Reroll():  # A focus die may go from its lowest face to its highest.
                gives[RESOURCES] += MAX_COUNT
            case SwitchSheet():
                pass  # Each focus die gives its resources once in a round.
            case When(_, then, otherwise) | Pay(_, then, otherwise):
                gives += _most_given(then) | _most_given(otherwise)
            case Choose(options):
                gives += _most_given(each for option in options for each in option)
            case ForEach(_, each, _):
                gives.update({thing: count * MAX_COUNT for thing, count in _most_given(each).items()})
            case Call():  # It might return anything.
                gives += _most_given(Gain(good, MAX_COUNT) for good in (*RESOURCES, *Asset) if good != "vp")
            case FreeMark() | FreeUnit() | FreeTechnology() | FreeUnlock() | FreeDie() | GainShown():
                pass  # Each needs a spot on a sheet, and those run out.
            case Lose() | Score() | Allow() | Forbid() | SpendAs() | Strength() | Discount() | GainAbility():
                pass  # Nothing to spend. An ability that is gained gets a limit of its own.
            case _:
                assert_never(effect)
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
    """Drop each trade that needs something that no other gives, or gives nothing that another needs."""
    while True:
        given = {thing for trade in trades for thing in trade.gives}
        taken = {thing for trade in trades for thing in trade.takes}
        kept = [t for t in trades if given.issuperset(t.takes) and not taken.isdisjoint(t.gives)]
        if len(kept) == len(trades):
            return kept
        trades = kept


def _tangle(trades: list[_Trade]) -> list[_Trade]:
    """The abilities that might be part of a loop, before their amounts are looked at."""
    return [trade for trade in _pruned(_with_the_rules(trades)) if trade.card]


def _circle(trades: list[_Trade]) -> list[_Trade]:
    """Abilities that keep each other going, if there are any."""
    # The table has a column for each trade, and a row for each thing: how much of it the trade loses.
    moves = _pruned(_with_the_rules(trades))
    waiting = [move for move in moves if move.card and move.ability.trigger is not Trigger.USE]
    spent = dict.fromkeys(thing for move in moves if move not in waiting for thing in move.takes)
    losses = [[move.takes[thing] - move.gives[thing] for move in moves] for thing in spent]
    for ability in waiting:  # It fires at most once for each time that another move brings its trigger about.
        (trigger,) = ability.takes
        losses.append([1 if move is ability else -move.gives[trigger] for move in moves])
    return _tangle([moves[column] for column in lossless_mix(losses) if moves[column].card])


def lossless_mix(losses: list[list[int]]) -> list[int]:
    """The columns of a mix, in amounts above zero, whose total in every row is zero or less. Empty if none.

    This is the simplex method. It maximises the sum of the amounts, up to 1, so a mix exists exactly if that
    sum can rise above 0. It works in whole numbers, since rounding could not tell a loop that breaks even
    from one that just loses, and would let a pack's digest differ between machines.
    """
    width, height = len(losses[0]) if losses else 0, len(losses) + 1
    # Each row is its losses, a slack variable for each row, and its right side: 0, or 1 for the last row.
    rows = [
        [*row, *(int(slack == number) for slack in range(height)), int(number == height - 1)]
        for number, row in enumerate([*losses, [1] * width])
    ]
    goal = [-1] * width + [0] * (height + 1)
    # Bland's rule, which always takes the first column that helps, keeps the pivots from going in a circle.
    basis = list(range(width, width + height))
    while not goal[-1] and (column := next((c for c, gain in enumerate(goal) if gain < 0), None)) is not None:
        # Until the goal moves, only the last row has a right side above zero, so it leaves last.
        leaving = min(
            (r for r in range(height) if rows[r][column] > 0), key=lambda r: (rows[r][-1], basis[r])
        )
        basis[leaving], pivot = column, rows[leaving]
        for row in (*rows, goal):
            if row is not pivot and (factor := row[column]):
                # Clear the column by cross-multiplying, and then cancel so that the numbers stay small.
                row[:] = [own * pivot[column] - other * factor for own, other in zip(row, pivot, strict=True)]
                if (common := gcd(*row)) > 1:
                    row[:] = [number // common for number in row]
    return sorted(column for row, column in zip(rows, basis, strict=True) if column < width and row[-1])
