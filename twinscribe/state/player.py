"""One player: their sheets, what they hold, and the choices that they owe."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Final, Literal, TypeAlias, overload

from attrs import field, frozen

from twinscribe.content.abilities import Ability, Trigger
from twinscribe.content.cards import AbilityCard, Faction, Relic, Technology
from twinscribe.copying import pickled_as_call
from twinscribe.counts import EMPTY_POOL, NO_ASSETS, Assets, Pool
from twinscribe.sheets.blank import Sheet
from twinscribe.sheets.expansion import ExpansionSheet
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.sheets.warfare import WarfareSheet, nodes_covered
from twinscribe.sources import Award, Source, SourceKind
from twinscribe.text import Described
from twinscribe.vocabulary import Asset, Mark, Outcome, Resource, SheetKind, Side, Unit


@frozen
class OwedMark(Described):
    """A granted mark, to make for free or to decline."""

    mark: Mark
    source: Source


@frozen
class OwedUnit(Described):
    """A unit to draw. One that was `granted`, and not paid for, may be declined."""

    unit: Unit
    granted: bool
    source: Source


@frozen
class OwedAsset(Described):
    """A choice of one asset or resource."""

    options: tuple[Asset | Resource, ...]
    source: Source


Choice: TypeAlias = OwedMark | OwedUnit | OwedAsset
"""Something that a player must settle before anything else. `str(choice)` says what to do."""


@pickled_as_call
@frozen
class Ballot:
    """The votes that a seat cast. With none, the outcome is `None`."""

    seat: int
    outcome: Outcome | None
    votes: int


@pickled_as_call
@frozen(order=True)
class Use:
    """The last round in which an ability with a limit worked. `ability` is its place on the card."""

    card: str
    ability: int
    round: int


@frozen
class Held:
    """An ability in play."""

    source: Source
    place: int
    ability: Ability


@pickled_as_call
@frozen(repr=False, weakref_slot=False)
class Player:
    """One player, at one moment.

    Attributes:
        faction: `None` until it is picked.
        active_sheet: The sheet chosen for this Strategy round, until the round ends.
        relics_due: Relics that are claimed, and will be drawn when the step closes.
        owed: The choices to settle, oldest first.
        bonus_strength: Strength that adds to both sides in every war.
        awards: The VP claimed so far, each with its source. Unspent trade goods are not among them.
        objectives: The ids of the objectives met.
        mecatol_line: The player's line on the Mecatol Rex sheet, from 0, if any.
        ballot: The ballot cast, until all of them are revealed.

    Examples:
        >>> import twinscribe as ts
        >>> ada = ts.new_game(["Ada", "Bo"]).players[0]
        >>> ada.name, ada.pool["material"], ada.strength("left")
        ('Ada', 0, 0)
        >>> ada.navigation.explored == {ada.navigation.layout.home}
        True
    """

    seat: int
    name: str
    navigation: NavigationSheet
    expansion: ExpansionSheet
    industry: IndustrySheet
    warfare: WarfareSheet
    faction: Faction | None = None
    active_sheet: SheetKind | None = None
    pool: Pool = EMPTY_POOL
    assets: Assets = NO_ASSETS
    relics: tuple[Relic, ...] = ()
    relics_due: int = 0
    owed: tuple[Choice, ...] = ()
    bonus_strength: int = 0
    awards: tuple[Award, ...] = ()
    objectives: tuple[str, ...] = ()
    mecatol_line: int | None = None
    ballot: Ballot | None = None
    _uses: tuple[Use, ...] = ()
    _abilities: Mapping[Trigger, tuple[Held, ...]] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_abilities", by_trigger(self.cards))

    @property
    def votes(self) -> int:
        """The votes held."""
        return self.assets["vote"]

    @property
    def trade_goods(self) -> int:
        """The trade goods held."""
        return self.assets["trade-good"]

    @property
    def sheets(self) -> tuple[NavigationSheet, ExpansionSheet, IndustrySheet, WarfareSheet]:
        """All four sheets."""
        return self.navigation, self.expansion, self.industry, self.warfare

    @property
    def technologies(self) -> tuple[Technology, ...]:
        """The technologies unlocked on any sheet."""
        return tuple(
            technology
            for sheet in self.sheets
            if (unlocked := sheet._upgrades.technologies)
            for technology in sheet.layout.technologies
            if technology.id in unlocked
        )

    @property
    def cards(self) -> tuple[AbilityCard, ...]:
        """The faction, technologies and relics, in the order that their abilities resolve (effect.order)."""
        return (*((self.faction,) if self.faction else ()), *self.technologies, *self.relics)

    @overload
    def sheet(self, kind: Literal[SheetKind.NAVIGATION, "navigation"]) -> NavigationSheet: ...
    @overload
    def sheet(self, kind: Literal[SheetKind.EXPANSION, "expansion"]) -> ExpansionSheet: ...
    @overload
    def sheet(self, kind: Literal[SheetKind.INDUSTRY, "industry"]) -> IndustrySheet: ...
    @overload
    def sheet(self, kind: Literal[SheetKind.WARFARE, "warfare"]) -> WarfareSheet: ...
    @overload
    def sheet(self, kind: SheetKind | str) -> Sheet: ...
    def sheet(self, kind: SheetKind | str) -> Sheet:
        """One of the four sheets."""
        sheet: Sheet = getattr(self, SheetKind(kind))
        return sheet

    def strength(self, side: Side | str) -> int:
        """One side's strength in the coming war, as things stand (war.strength, asset.strength)."""
        return nodes_covered(self.warfare)[Side(side) is Side.RIGHT] + self.bonus_strength

    def __hash__(self) -> int:
        return hash((_HASHED(self), len(self.awards), len(self.owed), len(self.relics)))

    def __repr__(self) -> str:
        faction = f", {self.faction.id}" if self.faction else ""
        return f"<Player {self.name!r}: seat {self.seat}{faction}>"

    def _repr_svg_(self) -> str:
        from twinscribe.svg.notebook import draw

        return draw(self)


# What tells players apart in nearly every case. These are all quick to hash, and search hashes every state.
_HASHED: Final = attrgetter(
    *("seat", "faction", "active_sheet", "pool._counts", "assets._counts", "bonus_strength", "ballot"),
    *("navigation._explored", "navigation._claimed", "industry._destroyed", "industry._claimed"),
    *("expansion._unlocked", "expansion._crossed", "expansion._paid", "warfare._paid", "warfare._occupied"),
    *(f"{kind}.{part}" for kind in SheetKind for part in ("layout.id", "_upgrades.crossed")),
)

SHEET_OF: Final[dict[SheetKind | None, Callable[[Player], Sheet]]] = {
    kind: attrgetter(kind.value) for kind in SheetKind
}
"""`SHEET_OF[player.active_sheet](player)` is the active sheet."""


def source_of(card: AbilityCard) -> Source:
    return Source(SourceKind(type(card).__name__.lower()), card.id, card.name)


def by_trigger(cards: tuple[AbilityCard, ...]) -> Mapping[Trigger, tuple[Held, ...]]:
    if len(cards) == 1:
        return _abilities_of(cards[0])
    abilities: dict[Trigger, tuple[Held, ...]] = {}
    for card in cards:
        for trigger, held in _abilities_of(card).items():
            abilities[trigger] = abilities.get(trigger, ()) + held
    return abilities


@lru_cache(maxsize=256)
def _abilities_of(card: AbilityCard) -> Mapping[Trigger, tuple[Held, ...]]:
    held = [Held(source_of(card), place, ability) for place, ability in enumerate(card.abilities)]
    return {
        each.ability.trigger: tuple(h for h in held if h.ability.trigger is each.ability.trigger)
        for each in held
    }
