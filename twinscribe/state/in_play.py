"""The abilities and standing changes that a player has in play, and what they have used and claimed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, TypeAlias

from attrs import frozen

from twinscribe.base.copying import fills_defaults, pickled_as_call
from twinscribe.base.showing import Described
from twinscribe.base.sources import Source, SourceKind
from twinscribe.base.vocabulary import Asset, Resource, SheetKind
from twinscribe.content.abilities import Ability, Trigger
from twinscribe.content.cards import AbilityCard, HouseRule, Technology
from twinscribe.content.changes import Allow, Change, GainAbility, Permit
from twinscribe.content.effects import Reroll


@fills_defaults
@frozen
class InForce(Described):
    """A change to the rules that is in force for a player.

    Attributes:
        change: What it changes, and until when.
        source: The card that it comes from.
        place: The number of an ability that it gives. The card's own abilities come first, from 0.
        varies: Whether it depends on a condition or a count, and so may end at any moment.
    """

    change: Change
    source: Source
    place: int = 0
    varies: bool = False


@frozen
class OwnDice:
    """What a player's cards have done to this round's dice, besides turning black ones.

    Attributes:
        focus: What the three focus dice show to this player. Empty if they show what was rolled.
        had: The focus dice of the sheets that were active earlier in the dice step (effect.switch).
        aside: The dice that are to be rolled again when the step closes (effect.reroll).
        rerolled: Whether the dice step has just opened again for this player.
    """

    focus: tuple[int, ...] = ()
    had: frozenset[Resource] = frozenset()
    aside: tuple[Reroll, ...] = ()
    rerolled: bool = False


AS_ROLLED: Final = OwnDice()


@pickled_as_call
@frozen(order=True)
class Use:
    """The last round in which an ability with a limit worked, and how often it has within that limit."""

    card: str
    ability: int  # Its place on the card.
    round: int
    times: int = 1


@frozen
class Claim:
    """How much of an asset a player has claimed from one sheet, or from no sheet."""

    asset: Asset
    sheet: SheetKind | None
    count: int


@frozen
class HeldAbility:
    """An ability in play, with the card that it comes from and its place on that card, from 0."""

    source: Source
    place: int
    ability: Ability


ByTrigger: TypeAlias = Mapping[Trigger, tuple[HeldAbility, ...]]


def source_of(card: AbilityCard) -> Source:
    kind = SourceKind.HOUSE_RULE if isinstance(card, HouseRule) else SourceKind(type(card).__name__.lower())
    return Source(kind, card.id, card.name)


def by_trigger(cards: tuple[AbilityCard, ...], lasting: tuple[InForce, ...]) -> ByTrigger:
    """Each trigger's abilities, in the order that they resolve (effect.order)."""
    if len(cards) == 1 and not lasting:
        return _abilities_of(cards[0])
    abilities: dict[Trigger, tuple[HeldAbility, ...]] = {}
    for card in cards:
        for trigger, held in _abilities_of(card).items():
            abilities[trigger] = abilities.get(trigger, ()) + held
    for each in lasting:
        if isinstance(each.change, GainAbility):
            ability = each.change.ability
            gained = HeldAbility(each.source, each.place, ability.as_played())
            abilities[ability.trigger] = (*abilities.get(ability.trigger, ()), gained)
    return abilities


def standing_changes(abilities: ByTrigger) -> tuple[InForce, ...]:
    """The changes that cards make for as long as they are held, whatever else happens."""
    if "always" not in abilities:
        return ()
    return tuple(
        InForce(effect, held.source)
        for held in abilities[Trigger.ALWAYS]
        if not held.ability.varies
        for effect in held.ability.effects
        if isinstance(effect, Change)
    )


@lru_cache(maxsize=256)
def _abilities_of(card: AbilityCard) -> ByTrigger:
    abilities = card.abilities
    if isinstance(card, Technology) and card.wormholes:
        abilities += (Ability(Trigger.ALWAYS, Allow(Permit.WORMHOLES)),)
    held = [HeldAbility(source_of(card), place, each.as_played()) for place, each in enumerate(abilities)]
    return {
        each.ability.trigger: tuple(h for h in held if h.ability.trigger is each.ability.trigger)
        for each in held
    }
