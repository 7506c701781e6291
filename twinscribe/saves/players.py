"""A player and their sheets, to documents and back. The engine keeps bitmasks, and a save lists ids."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from attrs import evolve

from twinscribe.base.bits import lowest, union
from twinscribe.base.counts import Assets, Pool
from twinscribe.base.vocabulary import KEPT_ASSETS, RESOURCES, Resource
from twinscribe.content.cards import Card, Technology
from twinscribe.content.layouts.base import BaseLayout, CostLookup
from twinscribe.content.pack import Pack
from twinscribe.saves import documents as doc
from twinscribe.saves.documents import same_fields
from twinscribe.saves.text import Fault, at, each_known, known
from twinscribe.sheets.base import BaseSheet, Upgrades
from twinscribe.sheets.expansion import ExpansionSheet
from twinscribe.sheets.industry import IndustrySheet
from twinscribe.sheets.navigation import NavigationSheet
from twinscribe.sheets.warfare import WarfareSheet
from twinscribe.state.in_play import Use
from twinscribe.state.player import Player

Printed = TypeVar("Printed", bound=Card | BaseLayout)
Saved = TypeVar("Saved", bound=doc.Sheet)


def by_id(printed: Iterable[Printed]) -> dict[str, Printed]:
    return {each.id: each for each in printed}


def ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)


def write_player(player: Player) -> doc.Player:
    navigation, industry = player.navigation, player.industry
    fields = same_fields(
        player,
        doc.Player,
        faction=player.faction.id if player.faction else None,
        pool={resource: count for resource, count in player.pool.items() if count},
        assets={asset: count for asset, count in player.assets.items() if count},
        relics=ids(player.relics),
        abilities_used=tuple(doc.Use(**same_fields(use, doc.Use)) for use in player.uses),
        changes_ended=player.ended,
        claims=player.claims,
        navigation=_write_sheet(
            doc.Navigation, navigation, navigation.explored, navigation.claimed, navigation.routes
        ),
        expansion=_write_expansion(player.expansion),
        industry=_write_sheet(doc.Industry, industry, industry.destroyed, industry.claimed, industry.chart),
        warfare=_write_warfare(player.warfare),
    )
    return doc.Player(**fields)


def read_player(saved: doc.Player, pack: Pack) -> Player:
    with at("navigation"):
        navigation = _read_navigation(saved.navigation, pack)
    with at("expansion"):
        expansion = _read_expansion(saved.expansion, pack)
    with at("industry"):
        industry = _read_industry(saved.industry, pack)
    with at("warfare"):
        warfare = _read_warfare(saved.warfare, pack)
    each_known(dict.fromkeys(KEPT_ASSETS), "kept asset", saved.assets, "assets")
    each_known(by_id(pack.objectives), "objective", saved.objectives, "objectives")
    each_known(
        {**pack.cards_by_id, "table": None},
        "card",
        (use.card for use in saved.abilities_used),
        "abilities_used",
    )
    faction = saved.faction
    fields = same_fields(
        saved,
        Player,
        navigation=navigation,
        expansion=expansion,
        industry=industry,
        warfare=warfare,
        faction=None if faction is None else known(by_id(pack.factions), "faction", faction, "faction"),
        pool=Pool(tuple(saved.pool.get(resource, 0) for resource in RESOURCES)),
        assets=Assets(tuple(saved.assets.get(asset, 0) for asset in KEPT_ASSETS)),
        relics=each_known(by_id(pack.relics), "relic", saved.relics, "relics"),
        uses=tuple(sorted(Use(**same_fields(use, Use)) for use in saved.abilities_used)),
        house_rules=pack.house_rules,
        ended=saved.changes_ended,
        claims=saved.claims,
    )
    return Player(**fields)


def _write_sheet(kind: type[Saved], sheet: BaseSheet, *own: Any) -> Saved:
    """Make a sheet's document from the fields that all sheets have, and those of its `own`."""
    crossed = {each: sheet.researched_icons(each) for each in ids(sheet.layout.technologies)}
    researched = {each: sum(icons) for each, icons in crossed.items() if any(icons)}
    scattered = {each: icons for each, icons in crossed.items() if not all(icons[: sum(icons)])}
    return kind(
        sheet.layout.id,
        researched,
        sheet.technologies,
        sheet.focus,
        *own,
        researched_icons=scattered,
        movable_payments=sheet.upgrades.movable,
    )


def _read_sheet(saved: doc.Sheet, sides: Sequence[Any]) -> tuple[Any, Upgrades]:
    layout = known(by_id(sides), f"{sides[0].kind} layout", saved.layout, "layout")
    printed = by_id(layout.technologies)
    each_known(printed, "technology", saved.researched, "researched")
    each_known(printed, "technology", saved.researched_icons, "researched_icons")
    each_known(printed, "technology", sorted(saved.technologies), "technologies")
    crossed = tuple(_read_research(saved, technology) for technology in layout.technologies)
    return layout, Upgrades(crossed, saved.technologies, saved.focus, movable=saved.movable_payments)


def _read_research(saved: doc.Sheet, technology: Technology) -> int:
    name, cost = technology.id, technology.cost
    count = saved.researched.get(name, 0)
    if not 0 <= count <= cost:
        raise Fault(f"{technology.name} has {count} of {cost} icons crossed", "researched", name)
    if name not in saved.researched_icons:
        return (1 << count) - 1
    icons = saved.researched_icons[name]
    if (len(icons), sum(icons)) != (cost, count) or not technology.icons:
        raise Fault(
            f"These cannot be the {count} crossed icons of {technology.name}", "researched_icons", name
        )
    return sum(is_crossed << place for place, is_crossed in enumerate(icons))


def _mask(bits: Mapping[str, int], what: str, names: frozenset[str], *path: str) -> int:
    return union(each_known(bits, what, sorted(names), *path))


def _write_icons(costs: CostLookup, cost: int, paid: int) -> tuple[Resource, ...]:
    """List resources that, paid in this order, would cross exactly the paid icons of one cost."""
    resources, crossed = [], 0
    while icon := lowest(cost & paid & ~crossed):
        accepts = costs.icons[icon.bit_length() - 1]
        reaching = (each for each in accepts if lowest(cost & costs.showing[each] & ~crossed) == icon)
        resources.append(next(reaching, accepts[0]))
        crossed |= icon
    return tuple(resources)


def _read_icons(costs: CostLookup, cost: int, resources: Iterable[Resource], *path: str | int) -> int:
    """Find a cost's crossed icons by paying the resources again. Each crosses the first that accepts it."""
    crossed = 0
    for resource in resources:
        if not (icon := lowest(cost & costs.showing[resource] & ~crossed)):
            raise Fault(f"More {resource} icons are crossed than are printed", *path)
        crossed |= icon
    return crossed


def _read_navigation(saved: doc.Navigation, pack: Pack) -> NavigationSheet:
    layout, upgrades = _read_sheet(saved, pack.layouts("navigation"))
    bits = layout.lookups.index.bit
    for place, route in enumerate(saved.routes):
        each_known(bits, "system", route, "routes", place)
    explored = _mask(bits, "system", saved.explored, "explored")
    claimed = _mask(bits, "system", saved.claimed, "claimed")
    return NavigationSheet(layout, upgrades, explored, claimed, saved.routes)


def _write_expansion(sheet: ExpansionSheet) -> doc.Expansion:
    lookups, spots = sheet.layout.lookups, sheet.crossed
    crossed = {
        planet: cells
        for planet in lookups.planets.spots
        if (cells := frozenset(cell for on, cell in spots if on == planet))
    }
    paid = {
        dock: icons
        for dock, cost in lookups.docks.items()
        if (icons := _write_icons(lookups.costs, cost, sheet.paid_mask))
    }
    return _write_sheet(doc.Expansion, sheet, sheet.unlocked, crossed, paid, sheet.population)


def _read_expansion(saved: doc.Expansion, pack: Pack) -> ExpansionSheet:
    layout, upgrades = _read_sheet(saved, pack.layouts("expansion"))
    lookups, crossed, paid = layout.lookups, 0, 0
    unlocked = _mask(lookups.planets.bit, "planet", saved.unlocked, "unlocked")
    for planet, cells in saved.crossed.items():
        known(lookups.planets.bit, "planet", planet, "crossed")
        bits = {cell: bit for (on, cell), bit in lookups.index.bit.items() if on == planet}
        crossed |= _mask(bits, "icon", cells, "crossed", planet)
    for dock, icons in saved.paid.items():
        paid |= _read_icons(lookups.costs, known(lookups.docks, "dock", dock, "paid"), icons, "paid", dock)
    return ExpansionSheet(layout, upgrades, unlocked, crossed, paid, saved.population)


def _read_industry(saved: doc.Industry, pack: Pack) -> IndustrySheet:
    layout, upgrades = _read_sheet(saved, pack.layouts("industry"))
    bits = layout.lookups.index.bit
    destroyed = _mask(bits, "cell", saved.destroyed, "destroyed")
    return IndustrySheet(
        layout, upgrades, destroyed, _mask(bits, "cell", saved.claimed, "claimed"), saved.chart
    )


def _write_warfare(sheet: WarfareSheet) -> doc.Warfare:
    lookups = sheet.layout.lookups
    paid = {
        unit: started
        for unit, copies in lookups.copies.items()
        if (
            started := tuple(
                _write_icons(lookups.costs, c, sheet.paid_mask) for c in copies if c & sheet.paid_mask
            )
        )
    }
    return _write_sheet(doc.Warfare, sheet, sheet.unlocked, paid, sheet.units, sheet.wars)


def _read_warfare(saved: doc.Warfare, pack: Pack) -> WarfareSheet:
    layout, upgrades = _read_sheet(saved, pack.layouts("warfare"))
    lookups, paid, occupied = layout.lookups, 0, 0
    for unit, started in saved.paid.items():
        if len(started) > len(copies := known(lookups.copies, "unit", unit, "paid")):
            raise Fault(f"{len(started)} copies are paid for, and the sheet has {len(copies)}", "paid", unit)
        for place, icons in enumerate(started):
            paid |= _read_icons(lookups.costs, copies[place], icons, "paid", unit, place)
    for place, drawn in enumerate(saved.units):
        with at("units", place, "nodes"):
            occupied |= lookups.mask(map(layout.node_at, drawn.nodes))
    units = tuple(evolve(drawn, nodes=tuple(sorted(drawn.nodes))) for drawn in saved.units)
    return WarfareSheet(layout, upgrades, saved.unlocked, paid, units, occupied, saved.wars)
