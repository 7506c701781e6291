"""The choices that a player can owe (round.choices), and what waits for them (effect.wait)."""

from __future__ import annotations

from typing import TypeAlias

from attrs import frozen

from twinscribe.base.copying import fills_defaults
from twinscribe.base.showing import Described
from twinscribe.base.sources import Source
from twinscribe.base.vocabulary import Asset, Mark, Resource, Unit
from twinscribe.content.abilities import Trigger
from twinscribe.content.effects import Cost, Effect
from twinscribe.state.in_play import HeldAbility

Chain: TypeAlias = tuple[str, ...]
"""The abilities that led to an effect, in order. That effect cannot trigger any of them (effect.chain)."""


@frozen
class Occasion:
    """What made an ability fire. Effects that apply later, after a choice, still need to know.

    Attributes:
        trigger: The trigger, or `None` for an agenda, an event or the table.
        spot: The parts of the spot that was just marked, if any: `("C4",)`, or a planet and its line.
        chain: The abilities that led here, each as `card/place`.
    """

    trigger: Trigger | None = None
    spot: tuple[str, ...] = ()
    chain: tuple[str, ...] = ()


@frozen
class OwedMark(Described):
    """A granted mark, to make for free or to decline.

    Attributes:
        mark: The kind of mark.
        source: What granted it.
    """

    mark: Mark
    source: Source


@frozen
class OwedUnit(Described):
    """A unit to draw.

    Attributes:
        unit: The kind of unit.
        granted: Whether an effect gave it. If so it may be declined, and if it was paid for it may not.
        source: Where it came from.
    """

    unit: Unit
    granted: bool
    source: Source


@fills_defaults
@frozen
class OwedAsset(Described):
    """A choice of one asset or resource. Settle it with `ChooseAsset`.

    Attributes:
        options: What there is to choose from.
        source: What offers the choice.
        chain: The abilities that the asset will not fire again, if the pack's cards could form a loop.
    """

    options: tuple[Asset | Resource, ...]
    source: Source
    chain: tuple[str, ...] = ()


@frozen
class OwedOption(Described):
    """A choice between whole effects. Settle it with `ChooseOption`.

    Attributes:
        options: The effects of each option.
        source: What offers the choice.
        occasion: What made it fire.
    """

    options: tuple[tuple[Effect, ...], ...]
    source: Source
    occasion: Occasion


@frozen
class OwedPayment(Described):
    """A cost that the player may pay with `PayCost`, or turn down with `Decline`.

    Attributes:
        cost: What to pay.
        then: What applies if they pay.
        otherwise: What applies if they do not, or cannot.
        source: What offers the choice.
        occasion: What made it fire.
        ability: If this is the cost of an ability with a limit, its place on the card. It counts towards
            the limit only if it is paid.
    """

    cost: tuple[Cost, ...]
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...]
    source: Source
    occasion: Occasion
    ability: int | None = None


Choice: TypeAlias = OwedMark | OwedUnit | OwedAsset | OwedOption | OwedPayment
"""Something that a player must settle before anything else. `str(choice)` says what to do."""


@frozen
class WaitingEffects:
    """The rest of a card's effects, which apply once the choices before them are settled.

    Attributes:
        effects: What is left to apply.
        source: The card that they come from.
        occasion: What made it fire.
        times: How many times over they apply.
        after: How many of the player's owed choices come first.
    """

    effects: tuple[Effect, ...]
    source: Source
    occasion: Occasion
    times: int = 1
    after: int = 1


@frozen
class WaitingAbilities:
    """Abilities that have been triggered, and fire once the choices before them are settled.

    Attributes:
        abilities: Those that have not had their turn, in order.
        occasion: What triggered them.
        times: How many times they were triggered.
        after: How many of the player's owed choices come first.
    """

    abilities: tuple[HeldAbility, ...]
    occasion: Occasion
    times: int = 1
    after: int = 1


Waiting: TypeAlias = WaitingEffects | WaitingAbilities
"""Something that cards will do once a choice is settled."""
