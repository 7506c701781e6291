"""The cards. Each one's text is worked out from its data, so the two cannot disagree."""

from __future__ import annotations

from typing import TypeAlias

from attrs import field, frozen

from twinscribe.base.copying import fills_defaults
from twinscribe.base.showing import english
from twinscribe.base.vocabulary import Asset, Colour, Outcome, OutcomeLike, Resource, SheetKind
from twinscribe.content.abilities import Ability
from twinscribe.content.arguments import as_asset, as_sheet
from twinscribe.content.conditions import Condition
from twinscribe.content.effects import Effect


@frozen(cache_hash=True, repr=False)
class Card:
    """What every card has.

    Attributes:
        id: Its key in the pack, which actions and facts use.
        name: Its printed name.
        by_hand: Text that the vocabulary cannot express, which the table plays with `Grant`.
    """

    id: str
    name: str
    by_hand: str = field(default="", kw_only=True)

    @property
    def text(self) -> str:
        """What the card does, in words."""
        return english(self)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


@frozen(cache_hash=True, repr=False)
class Faction(Card):
    """The card that a player picks at setup, with abilities that are theirs for the whole game.

    Attributes:
        abilities: What it does, from the top of the card.
    """

    abilities: tuple[Ability, ...] = ()


@frozen(cache_hash=True, repr=False)
class HouseRule(Card):
    """A card that every player has from the start (setup.house-rules).

    Attributes:
        abilities: What it does for each player.
    """

    abilities: tuple[Ability, ...] = ()


@frozen(cache_hash=True, repr=False)
class Relic(Card):
    """A card that is drawn for a relic asset. It gives VP on Navigation, and may have abilities.

    Attributes:
        points: The VP that it gives when it is drawn.
        abilities: What it does, from the top of the card.
    """

    points: int = 0
    abilities: tuple[Ability, ...] = ()


@fills_defaults
@frozen(cache_hash=True, repr=False)
class Technology(Card):
    """One of a sheet's two technologies.

    Attributes:
        sheet: The sheet that prints it.
        cost: How many icons it has. They are research icons, unless `icons` says otherwise.
        specialty: The specialty that unlocks it at once.
        abilities: What it does once it is unlocked.
        wormholes: Whether it allows wormholes, as Gravity Drive does. This stands for an `always` ability
            with `Allow("wormholes")`, which is then not among `abilities`.
        icons: The same as `accepts`, or empty if every icon takes research alone.
    """

    sheet: SheetKind = field(converter=as_sheet)
    cost: int
    specialty: Asset = field(converter=as_asset)
    abilities: tuple[Ability, ...] = ()
    wormholes: bool = False
    icons: tuple[tuple[Resource, ...], ...] = field(default=(), kw_only=True)

    @property
    def accepts(self) -> tuple[tuple[Resource, ...], ...]:
        """For each icon of the cost, the resources that can pay for it."""
        return self.icons or ((Resource.RESEARCH,),) * self.cost


@fills_defaults
@frozen(cache_hash=True, repr=False)
class Agenda(Card):
    """What a council votes on. Every player resolves the outcome that wins.

    Attributes:
        stage: The stage whose council may draw it.
        on_pass: What passing it does to each player.
        on_reject: What rejecting it does to each player.
        ai: The AI's outcome, in a pack that sets `ai-council = "agenda"`. With none, a die picks it.
    """

    stage: int
    on_pass: tuple[Effect, ...] = ()
    on_reject: tuple[Effect, ...] = ()
    ai: Outcome | None = field(default=None, kw_only=True)

    def effects(self, outcome: OutcomeLike) -> tuple[Effect, ...]:
        """What an outcome does to each player.

        Args:
            outcome: `"pass"` or `"reject"`.

        Returns:
            `on_pass` or `on_reject`.

        Raises:
            UnknownName: If there is no such outcome.
        """
        return self.on_pass if Outcome(outcome) is Outcome.PASS else self.on_reject


@frozen(cache_hash=True, repr=False)
class Objective(Card):
    """A goal on one sheet. It gives more VP to whoever meets it first.

    Attributes:
        sheet: The sheet that its VP count on.
        first: The VP for those who meet it first.
        later: The VP for anyone later.
        condition: What it takes. `None` only on a card that is played by hand.
    """

    sheet: SheetKind = field(converter=as_sheet)
    first: int
    later: int
    condition: Condition | None = None


@frozen(cache_hash=True, repr=False)
class EventCard(Card):
    """What every event has.

    Attributes:
        stage: Its stage of the deck, from 1 to 5.
        colour: The colour of its back.
    """

    stage: int
    colour: Colour


@frozen(cache_hash=True, repr=False)
class StrategyEvent(EventCard):
    """Everyone picks a sheet, and spends these resources and then the dice on it.

    Attributes:
        resources: What every player may spend in the card step.
    """

    resources: tuple[Resource, ...]


@frozen(cache_hash=True, repr=False)
class WarEvent(EventCard):
    """Everyone fights both neighbours.

    Attributes:
        final: Whether it ends the game.
    """

    final: bool = False


@frozen(cache_hash=True, repr=False)
class ProductionEvent(EventCard):
    """Everyone gains trade goods."""


@frozen(cache_hash=True, repr=False)
class CouncilEvent(EventCard):
    """Everyone gains votes, and votes on an agenda."""


@frozen(cache_hash=True, repr=False)
class SpecialEvent(EventCard):
    """An event with effects of its own, or with none.

    Attributes:
        effects: What it does to each player.
    """

    effects: tuple[Effect, ...] = ()


Event: TypeAlias = StrategyEvent | WarEvent | ProductionEvent | CouncilEvent | SpecialEvent
"""A card of the event deck."""

AbilityCard: TypeAlias = HouseRule | Faction | Relic | Technology
