"""What a card can count: a plain `Measure`, or a measure with a subject, such as `Held("planet")`."""

from __future__ import annotations

from typing import ClassVar, Literal, TypeAlias

from attrs import field, frozen

from twinscribe.base.errors import BadValue
from twinscribe.base.showing import Described
from twinscribe.base.vocabulary import (
    Asset,
    AssetLike,
    Resource,
    ResourceLike,
    SheetKind,
    Word,
    asset_or_resource,
)
from twinscribe.content.arguments import as_asset, as_sheet, as_sheet_or_none, positive


class Measure(Word):
    """Something about a player that can be counted."""

    SYSTEMS_EXPLORED = "systems-explored"
    SYSTEMS_CLAIMED = "systems-claimed"
    WORMHOLES_EXPLORED = "wormholes-explored"
    MECATOL_CLAIMED = "mecatol-claimed"
    RELICS = "relics"
    PLANETS_UNLOCKED = "planets-unlocked"
    PLANETS_COMPLETED = "planets-completed"
    ICONS_DEVELOPED = "icons-developed"
    LINES_COMPLETED = "lines-completed"
    DOCKS_BUILT = "docks-built"
    POPULATION = "population"
    CELLS_DESTROYED = "cells-destroyed"
    CELLS_CLAIMED = "cells-claimed"
    SECTIONS_CLAIMED = "sections-claimed"
    COMMODITIES = "commodities"
    COLUMNS_COMPLETED = "columns-completed"
    COUNCILORS = "councilors"
    UNITS = "units"
    UNIT_KINDS = "unit-kinds"
    INFANTRY = "infantry"
    PDS = "pds"
    CRUISERS = "cruisers"
    DREADNOUGHTS = "dreadnoughts"
    WAR_SUNS = "war-suns"
    NODES_COVERED = "nodes-covered"
    SIDES_WON = "sides-won"
    SIDES_LOST = "sides-lost"
    STRENGTH = "strength"
    TECHNOLOGIES = "technologies"
    FOCUS_DICE = "focus-dice"
    TRADE_GOODS = "trade-goods"
    VOTES = "votes"
    SIDES_TIED = "sides-tied"
    WARS_WON = "wars-won"
    WARS_LOST = "wars-lost"
    ASSET_NODES_COVERED = "asset-nodes-covered"


MeasureLike: TypeAlias = Measure | Literal[
    "systems-explored", "systems-claimed", "wormholes-explored", "mecatol-claimed", "relics",
    "planets-unlocked", "planets-completed", "icons-developed", "lines-completed", "docks-built",
    "population", "cells-destroyed", "cells-claimed", "sections-claimed", "commodities", "columns-completed",
    "councilors", "units", "unit-kinds", "infantry", "pds", "cruisers", "dreadnoughts", "war-suns",
    "nodes-covered", "sides-won", "sides-lost", "strength", "technologies", "focus-dice", "trade-goods",
    "votes", "sides-tied", "wars-won", "wars-lost", "asset-nodes-covered",
]  # fmt: skip
"""A `Measure`, or its string."""


def as_holdable(name: AssetLike | ResourceLike) -> Asset | Resource:
    if (asset := asset_or_resource(name)) is Asset.FACTION_ICON:
        raise BadValue("A faction icon is not held: count those that were claimed")
    return asset


def as_upgrades(name: MeasureLike) -> Measure:
    if (measure := Measure(name)) not in (Measure.TECHNOLOGIES, Measure.FOCUS_DICE):
        raise BadValue(f"A sheet unlocks technologies and focus-dice, not {measure}")
    return measure


def as_face(face: ResourceLike | int) -> Resource | int:
    return Resource(face) if isinstance(face, str) else positive(face)


@frozen
class Held(Described):
    """How much of an asset or resource the player has now.

    Attributes:
        asset: A kept asset or a resource counts what is unspent. A commodity or a councilor counts the
            crossed boxes of its row, and VP count all that have been scored.
    """

    key: ClassVar[str] = "held"
    asset: Asset | Resource = field(converter=as_holdable)


@frozen
class Claimed(Described):
    """How much of an asset the player has ever claimed, whether or not it has been spent since.

    Attributes:
        asset: The asset to count. VP count what has been scored, less what has been lost.
        sheet: Count only what this sheet prints, or from any source if `None`.
    """

    key: ClassVar[str] = "claimed"
    asset: Asset = field(converter=as_asset)
    sheet: SheetKind | None = field(default=None, converter=as_sheet_or_none)


@frozen
class Unlocked(Described):
    """How many technologies or focus dice the player has unlocked on one sheet.

    Attributes:
        measure: `"technologies"` or `"focus-dice"`.
        sheet: The sheet to look at.
    """

    key: ClassVar[str] = "unlocked"
    measure: Measure = field(converter=as_upgrades)
    sheet: SheetKind = field(converter=as_sheet)


@frozen
class Showing(Described):
    """How many dice of this round's Strategy roll show a face, with any that the player has turned.

    Attributes:
        face: A resource counts black dice. A number counts the focus dice that show that many icons.
    """

    key: ClassVar[str] = "showing"
    face: Resource | int = field(converter=as_face)


Quantity: TypeAlias = Measure | Held | Claimed | Unlocked | Showing
"""Anything that a card can count."""


def as_quantity(what: Quantity | MeasureLike) -> Quantity:
    return what if isinstance(what, Quantity) else Measure(what)
