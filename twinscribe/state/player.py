"""One player: their sheets, what they hold, and the choices that they owe."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Final, Literal, overload

from attrs import evolve, field, frozen

from twinscribe.base.copying import pickled_as_call
from twinscribe.base.counts import EMPTY_POOL, NO_ASSETS, Assets, Pool
from twinscribe.base.showing import picture
from twinscribe.base.sources import Award
from twinscribe.base.vocabulary import Outcome, Resource, SheetKind, SheetKindLike, Side, SideLike
from twinscribe.content.abilities import Trigger
from twinscribe.content.cards import AbilityCard, Faction, HouseRule, Relic, Technology
from twinscribe.content.changes import PERMITTED_ON, Allow, GainAbility, Strength
from twinscribe.sheets.blank import Sheet
from twinscribe.sheets.expansion import ExpansionSheet
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.sheets.warfare import WarfareSheet, nodes_covered
from twinscribe.state.choices import Choice, OwedAsset, OwedMark, OwedUnit, Waiting  # noqa: F401  Pickles name them here.
from twinscribe.state.in_play import (
    AS_ROLLED,
    ByTrigger,
    Claim,
    InForce,
    OwnDice,
    Use,
    by_trigger,
    standing_changes,
)


@pickled_as_call
@frozen
class Ballot:
    """How a seat voted.

    Attributes:
        seat: Who cast it.
        outcome: What the votes were for, or `None` if there were none.
        votes: How many were cast.
    """

    seat: int
    outcome: Outcome | None
    votes: int


@pickled_as_call
@frozen(repr=False, weakref_slot=False)
class Player:
    """One player, at one moment.

    Attributes:
        seat: Their seat, from 0.
        name: Their name.
        navigation: Their Navigation sheet.
        expansion: Their Expansion sheet.
        industry: Their Industry sheet.
        warfare: Their Warfare sheet.
        faction: `None` until it is picked.
        active_sheet: The sheet chosen for this Strategy round, until the round ends.
        pool: The resources that they may still spend in this step.
        assets: The kept assets that they hold.
        relics: Their relics, in the order that they were drawn.
        relics_due: Relics that are claimed, and will be drawn when the step closes.
        owed: The choices to settle, in order.
        bonus_strength: Strength that adds to both sides in every war.
        awards: The VP claimed so far, each with its source. Unspent trade goods are not among them.
        objectives: The ids of the objectives met.
        mecatol_line: The player's line on the Mecatol Rex sheet, from 0, if any.
        ballot: The ballot cast, until all of them are revealed.
        house_rules: The pack's house rules, which every player has.
        lasting: The changes to the rules that effects have made, and that are still in force.
        turned_dice: This round's black dice as this player has turned them. Empty if they have turned none.

    Internal:
        uses: How often each ability with a limit has been used.
        ended: The permits, and `"strength"`, of changes that have ended or that vary. They explain old marks.
        waiting: What their cards will do once owed choices are settled, in order (effect.wait).
        varying: The changes that hold as things stand, or `None` if no card's vary (effect.while).
        own_dice: What else their cards have done to this round's dice.
        claims: How many of each asset were ever claimed, or `None` if no card of the pack asks.
        abilities: The abilities of the player's cards, by trigger. `refresh` works them out.
        modifiers: The changes in force other than permits and abilities. `refresh` works them out.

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
    uses: tuple[Use, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    lasting: tuple[InForce, ...] = ()
    turned_dice: tuple[Resource, ...] = ()
    ended: frozenset[str] = frozenset()
    claims: tuple[Claim, ...] | None = None
    waiting: tuple[Waiting, ...] = ()
    varying: tuple[InForce, ...] | None = None
    own_dice: OwnDice = AS_ROLLED
    abilities: ByTrigger = field(init=False, eq=False)
    modifiers: tuple[InForce, ...] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        refresh(self)

    @property
    def changes(self) -> tuple[InForce, ...]:
        """Every change to the rules that is in force: those of the player's cards, then `lasting`."""
        return standing_changes(self.abilities) + (self.varying or ()) + self.lasting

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
        found = []
        for sheet in self.sheets:
            if unlocked := sheet.upgrades.technologies:
                found += [each for each in sheet.layout.technologies if each.id in unlocked]
        return tuple(found)

    @property
    def cards(self) -> tuple[AbilityCard, ...]:
        """House rules, faction, technologies and relics, in the order that they resolve (effect.order)."""
        return (
            *self.house_rules,
            *((self.faction,) if self.faction else ()),
            *self.technologies,
            *self.relics,
        )

    @overload
    def sheet(self, kind: Literal[SheetKind.NAVIGATION, "navigation"]) -> NavigationSheet: ...
    @overload
    def sheet(self, kind: Literal[SheetKind.EXPANSION, "expansion"]) -> ExpansionSheet: ...
    @overload
    def sheet(self, kind: Literal[SheetKind.INDUSTRY, "industry"]) -> IndustrySheet: ...
    @overload
    def sheet(self, kind: Literal[SheetKind.WARFARE, "warfare"]) -> WarfareSheet: ...
    @overload
    def sheet(self, kind: SheetKindLike) -> Sheet: ...
    def sheet(self, kind: SheetKindLike) -> Sheet:
        """One of the four sheets.

        Args:
            kind: Which sheet.

        Returns:
            That sheet, with its marks.

        Raises:
            UnknownName: If there is no such sheet.
        """
        sheet: Sheet = getattr(self, SheetKind(kind))
        return sheet

    def strength(self, side: SideLike) -> int:
        """One side's strength in the coming war, as things stand (war.strength, asset.strength).

        Args:
            side: `"left"` or `"right"`.

        Returns:
            The nodes covered there, plus bonuses. It is never below zero.

        Raises:
            UnknownName: If there is no such side.
        """
        return strengths(self)[Side(side) is Side.RIGHT]

    def __hash__(self) -> int:
        return hash((_HASHED(self), len(self.awards), len(self.owed), len(self.relics)))

    def __repr__(self) -> str:
        faction = f", {self.faction.id}" if self.faction else ""
        return f"<Player {self.name!r}: seat {self.seat}{faction}>"

    def _repr_svg_(self) -> str:
        return picture(self)


# A search hashes every state, so only these fields are hashed. They are quick, and nearly always enough.
_HASHED: Final = attrgetter(
    *(
        "seat",
        "faction",
        "active_sheet",
        "pool.counts",
        "assets.counts",
        "bonus_strength",
        "ballot",
        "uses",
    ),
    *(
        "navigation.explored_mask",
        "navigation.claimed_mask",
        "industry.destroyed_mask",
        "industry.claimed_mask",
    ),
    *(
        "expansion.unlocked_mask",
        "expansion.crossed_mask",
        "expansion.paid_mask",
        "warfare.paid_mask",
        "warfare.occupied_mask",
    ),
    *(f"{kind}.{part}" for kind in SheetKind for part in ("layout.id", "upgrades.crossed")),
)

SHEET_OF: Final[dict[SheetKind | None, Callable[[Player], Sheet]]] = {
    kind: attrgetter(kind.value) for kind in SheetKind
}
"""`SHEET_OF[player.active_sheet](player)` is the active sheet."""


def strengths(player: Player) -> tuple[int, int]:
    """The left and the right side's strength in the coming war (war.strength, asset.strength)."""
    left, right = nodes_covered(player.warfare)
    for each in player.modifiers:
        if isinstance(each.change, Strength):
            left += 0 if each.change.side is Side.RIGHT else each.change.count
            right += 0 if each.change.side is Side.LEFT else each.change.count
    return max(left + player.bonus_strength, 0), max(right + player.bonus_strength, 0)


def refresh(player: Player) -> None:
    """Work out again what follows from a player's cards: their abilities, and the changes in force."""
    abilities = by_trigger(player.cards, player.lasting)
    # Which of those that vary are in force depends on the whole game, so the engine works that out.
    varies = "always" in abilities and any(held.ability.varies for held in abilities[Trigger.ALWAYS])
    varying = (player.varying or ()) if varies else None
    changes = standing_changes(abilities) + (varying or ()) + player.lasting
    permits = {each.change.permit for each in changes if isinstance(each.change, Allow)}
    assign = object.__setattr__  # This also runs while a frozen player is being made.
    assign(player, "abilities", abilities)
    assign(player, "varying", varying)
    assign(
        player,
        "modifiers",
        tuple([each for each in changes if not isinstance(each.change, Allow | GainAbility)]),
    )
    for sheet in player.sheets:
        had = sheet.upgrades.permits
        if (permits or had) and had != (own := PERMITTED_ON[sheet.kind] & permits):
            assign(player, sheet.kind.value, sheet.with_upgrades(evolve(sheet.upgrades, permits=own)))
