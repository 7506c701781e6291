"""What a pack's cards can ask of a player. A function that a card calls may return any effect."""

from functools import lru_cache
from itertools import permutations, product
from typing import Final, TypeAlias

from attrs import evolve

import twinscribe as ts
from twinscribe.content.arguments import parts_of
from twinscribe.content.effects import MAX_OPTIONS

Option: TypeAlias = tuple[ts.Effect, ...]

_USABLE_FROM_CALLS: Final = 8  # Indices kept for the abilities that one card's functions may give.
_TURNS: Final[list[Option]] = [*((ts.TurnDie(*faces),) for faces in permutations(ts.Resource, 2)), ()]


@lru_cache(maxsize=4)
def _parts(pack: ts.Pack) -> tuple[object, ...]:
    return tuple(dict.fromkeys(parts_of(pack.cards)))


def uses(pack: ts.Pack, kind: type) -> bool:
    """Whether an effect of this kind can come up."""
    return any(isinstance(part, kind | ts.Call) for part in _parts(pack))


def changes_own_dice(pack: ts.Pack) -> bool:
    """Whether a printed effect does more to the dice than turn a black one."""
    return any(isinstance(part, ts.TurnFocusDie | ts.Reroll | ts.SwitchSheet) for part in _parts(pack))


def asks_for_payments(pack: ts.Pack) -> bool:
    abilities = [part for part in _parts(pack) if isinstance(part, ts.Ability)]
    return uses(pack, ts.Pay) or any(each.cost and each.trigger is not ts.Trigger.USE for each in abilities)


@lru_cache(maxsize=4)
def most_options(pack: ts.Pack) -> int:
    """The most options that one choice between effects can have, or 0 if there is no such choice."""
    if uses(pack, ts.Call):
        return max(MAX_OPTIONS, len(_TURNS))
    counts = [len(part.options) for part in _parts(pack) if isinstance(part, ts.Choose)]
    if _open_options(pack):
        return MAX_OPTIONS
    return max([len(_TURNS) if uses(pack, ts.TurnDie) else 0, *counts])


def options(pack: ts.Pack) -> list[Option]:
    """Every option that is printed on a card, and those of its effects that leave something to choose."""
    printed = [option for part in _parts(pack) if isinstance(part, ts.Choose) for option in part.options]
    return list(dict.fromkeys(printed + _TURNS * uses(pack, ts.TurnDie) + _open_options(pack)))


def _open_options(pack: ts.Pack) -> list[Option]:
    """The dice, sheets and technologies that printed effects let a player choose from."""
    ways: list[ts.Effect] = []
    for part in _parts(pack):
        match part:
            case ts.TurnFocusDie(None, face):
                ways += [ts.TurnFocusDie(resource, face) for resource in ts.Resource]
            case ts.Reroll():
                ways += [
                    ts.Reroll(*die) for die in product((ts.DieKind.BLACK, ts.DieKind.FOCUS), ts.Resource)
                ]
            case ts.SwitchSheet(None):
                ways += map(ts.SwitchSheet, ts.SheetKind)
            case ts.FreeTechnology(None):
                ways += [ts.FreeTechnology(each.id, each.name) for each in pack.technologies]
    return [*((way,) for way in ways), ()] if ways else []


def changes(pack: ts.Pack) -> list[ts.Change]:
    """Every standing change that is printed on a card, and what it is once its Strategy round has come."""
    printed = [part for part in _parts(pack) if isinstance(part, ts.Change)]
    return printed + [evolve(each, until=ts.Until.ROUND) for each in printed if each.until == "strategy"]


def most_usable(card: ts.Card) -> int:
    """How many abilities to use a card can offer at once, counting those that its effects give."""
    parts = list(parts_of(card))
    printed = sum(isinstance(part, ts.Ability) and part.trigger is ts.Trigger.USE for part in parts)
    return printed + _USABLE_FROM_CALLS * any(isinstance(part, ts.Call) for part in parts)
