"""How many actions a game of a pack can take at most.

A player makes a move for one of four reasons: the round asks for it, it marks a spot, it spends a trade good,
or a card asks for it. Rounds and spots are limited, so what is left to bound is how often a player can gain
each asset, and how often each ability can then fire. Every estimate errs upwards: the player holds every card
except the other factions, every condition is true, and every option of a choice is taken.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias, assert_never

import twinscribe as ts
from twinscribe.content.arguments import MAX_COUNT, parts_of
from twinscribe.rl.sheets import mark_count

Tally: TypeAlias = Counter[str]
"""How often a player gains each asset and resource, and under `_MOVES` how many moves that takes."""

_MOVES: Final = "moves"
_MOVES_PER_ROUND: Final = 3  # A sheet and twice `Done`, or one ballot.
_DRAWS_PER_ROUND: Final = 7  # The event, then six dice, or an agenda and up to three dice.
_DRAWS_PER_PLAYER: Final = 7  # Four layouts and three factions.
_BLACK_DICE: Final = 3
_MOST_PASSES: Final = 200
_LONGEST: Final = 2**31 - 1  # What OpenSpiel can hold.

_ONCE: Final = frozenset(map(ts.Trigger, ["setup", "acquire", "always", "game-end"]))
_EACH_ROUND: Final = frozenset(
    map(ts.Trigger, ["card-step", "dice-step", "before-war", "war", "production", "council", "after-council"])
)


class _Firing(NamedTuple):
    """An ability, and the most that one firing of it gives."""

    ability: ts.Ability
    gives: Tally


@lru_cache(maxsize=8)
def longest_game(pack: ts.Pack, players: int) -> int | None:
    """`None` if the pack calls functions, or if its cards feed one another so that no bound is found."""
    if any(isinstance(part, ts.Call) for part in parts_of(pack.cards)):
        return None
    bounds = _Bounds(pack)
    shared = [
        each for card in pack.cards if not isinstance(card, ts.Faction) for each in bounds.firings(card)
    ]
    moves = [bounds.most_moves([*shared, *bounds.firings(faction)]) for faction in pack.factions]
    if None in moves:
        return None
    draws = len(ts.SheetKind) + len(pack.relics) + _DRAWS_PER_ROUND * len(pack.deck)
    longest = draws + players * (_DRAWS_PER_PLAYER + max(filter(None, moves)))
    return longest if longest <= _LONGEST else None


class _Bounds:
    """What one player can do in a game of one pack."""

    def __init__(self, pack: ts.Pack) -> None:
        self._rounds = len(pack.deck)
        self._marks = sum(max(map(mark_count, pack.layouts(kind))) for kind in ts.SheetKind)
        self._best_focus = max(pack.dice.focus)
        self._one_spot: Tally = Counter()
        for icon in _icons(pack.sides):
            self._one_spot |= _claimed(icon.parts)
        self._without_cards = Counter({_MOVES: 1 + _MOVES_PER_ROUND * self._rounds + self._marks})
        self._without_cards += _printed(pack) + _income(pack)

    def firings(self, card: ts.Card) -> Iterator[_Firing]:
        """The card's abilities, those that it can give included. An agenda or an event applies once."""
        if isinstance(card, ts.Agenda | ts.SpecialEvent):
            effects = card.on_pass + card.on_reject if isinstance(card, ts.Agenda) else card.effects
            yield _Firing(ts.Ability(ts.Trigger.SETUP, effects), self._given(effects))
        for part in parts_of(card):
            if isinstance(part, ts.Ability):
                yield _Firing(part, self._given(part.effects))

    def most_moves(self, firings: list[_Firing]) -> int | None:
        """Abilities give what triggers other abilities, so count again until no count grows any more."""
        counts = [0] * len(firings)
        for _ in range(_MOST_PASSES):
            tally = self._without_cards.copy()
            for count, firing in zip(counts, firings, strict=True):
                tally.update(_times(count, firing.gives))
            tally.update(dict.fromkeys([*ts.Resource, _MOVES], tally[ts.Asset.TRADE_GOOD]))  # Purchases.
            chances = [self._chances(each, count, tally) for count, each in zip(counts, firings, strict=True)]
            before, counts = counts, list(map(self._within_limit, firings, chances))
            if counts == before:
                for (ability, _), count, chance in zip(firings, counts, chances, strict=True):
                    # A cost that is turned down takes a move, and does not count towards a limit.
                    tally[_MOVES] += (
                        count if ability.trigger is ts.Trigger.USE else chance * bool(ability.cost)
                    )
                return tally[_MOVES]
        return None

    def _chances(self, firing: _Firing, count: int, tally: Tally) -> int:
        """How often an ability's trigger can come about, given that it has fired `count` times."""
        ability = firing.ability
        match ability.trigger:
            case ts.Trigger.USE:
                return min((tally[cost.asset] // cost.count for cost in ability.cost), default=_LONGEST)
            case ts.Trigger.SPEND_TRADE_GOOD:
                return tally[ts.Asset.TRADE_GOOD]
            case ts.Trigger.GAIN | ts.Trigger.FACTION_ICON:
                asset = ability.asset or ts.Asset.FACTION_ICON
                own = 0 if ability.limit else count * firing.gives[asset]  # effect.chain
                return tally[asset] - own
            case trigger if trigger in _ONCE:
                return 1
            case trigger if trigger in _EACH_ROUND:
                return self._rounds
        return 2 * (self._marks + self._rounds)  # A mark can complete two lines, and a war has two sides.

    def _within_limit(self, firing: _Firing, chances: int) -> int:
        """A limit starts afresh at most twice a round, since an ability can end and be gained again."""
        ability = firing.ability
        return min(chances, ability.times * 2 * (self._rounds + 1)) if ability.limit else chances

    def _given(self, effects: Iterable[ts.Effect]) -> Tally:
        gives: Tally = Counter()
        for effect in effects:
            match effect:
                case ts.Gain(asset, count):
                    gives[asset] += count
                case ts.Pick(options, count):
                    gives.update(dict.fromkeys([*options, _MOVES], count))
                case ts.TurnDie():
                    gives.update([*ts.Resource, _MOVES])
                case ts.TurnFocusDie() | ts.Reroll():
                    gives.update(dict.fromkeys(ts.Resource, self._best_focus))
                    gives[_MOVES] += 3  # The choice of a die, its roll, and one more `Done`.
                case ts.GainShown():
                    gives += self._one_spot
                case ts.Lose(asset, count) if "commodity" in asset or asset is ts.Asset.COUNCILOR:
                    gives += _times(count, self._one_spot)  # Its boxes can be crossed again.
                case ts.When(_, then, otherwise):
                    gives += self._given(then) | self._given(otherwise)
                case ts.Pay(_, then, otherwise):
                    gives += self._given(then + otherwise) + Counter([_MOVES])
                case ts.Choose(options):
                    gives += self._given(sum(options, ())) + Counter([_MOVES])
                case ts.ForEach(_, each, _):
                    gives += _times(MAX_COUNT, self._given(each))  # effect.cap
                case ts.FreeMark(count=count) | ts.FreeUnit(count=count):
                    gives[_MOVES] += count  # Declining takes a move too.
                case ts.FreeTechnology() | ts.FreeUnlock() | ts.FreeDie() | ts.SwitchSheet():
                    gives[_MOVES] += 1
                case ts.Score() | ts.Lose() | ts.Allow() | ts.Forbid() | ts.SpendAs() | ts.Strength():
                    pass
                case ts.Discount():
                    pass
                case ts.GainAbility() | ts.Call():
                    pass  # `firings` finds the ability, and a pack that calls a function has no bound.
                case _:
                    assert_never(effect)
        return gives


def _times(count: int, tally: Tally) -> Tally:
    return Counter({thing: count * each for thing, each in tally.items()})


def _icons(printed: object) -> list[ts.Icon]:
    return [part for part in parts_of(printed) if isinstance(part, ts.Icon)]


def _claimed(icons: Iterable[ts.Icon]) -> Tally:
    return Counter(icon.asset for icon in icons for _ in range(icon.count))


def _printed(pack: ts.Pack) -> Tally:
    """Each icon, on the layouts that show most of it, and the votes of the best line of Mecatol Rex."""
    tally: Tally = Counter({ts.Asset.VOTE: max((line.votes for line in pack.mecatol), default=0)})
    for kind in ts.SheetKind:
        most: Tally = Counter()
        for side in pack.layouts(kind):
            most |= _claimed(_icons(side))
        tally += most
    return tally


def _income(pack: ts.Pack) -> Tally:
    """What the events give, if each round were the best of every kind at once."""
    charts = [side.chart for side in pack.layouts(ts.SheetKind.INDUSTRY)]
    card = max(len(getattr(event, "resources", ())) for event in pack.events)
    each_round: Tally = Counter(dict.fromkeys(ts.Resource, card + _BLACK_DICE + max(pack.dice.focus)))
    each_round[ts.Asset.VOTE] = max(chart.free_votes + sum(chart.votes) for chart in charts)
    each_round[ts.Asset.TRADE_GOOD] = max(chart.free_trade_goods + sum(chart.trade_goods) for chart in charts)
    return _times(len(pack.deck), each_round)
