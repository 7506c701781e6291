"""The legal marks of each sheet, stated slowly and plainly with sets.

It reads what a layout prints and what a player has marked. It shares no geometry and no mask with the engine.
A way to pay is a resource, or `None` for a granted mark.
"""

import math
from functools import cache
from itertools import permutations, product

import twinscribe as ts

LOCKED_UNITS = {"dreadnought", "war-sun"}


def among(pays, accepted):
    return {pay for pay in pays if pay is None or pay in accepted}


def uncrossed(cost, crossed):
    """The resources that some icon of a cost still accepts."""
    return {each for icon, done in zip(cost, crossed, strict=True) if not done for each in icon}


# Navigation


def explore(player, pays):
    sheet, layout = player.navigation, player.navigation.layout
    joined = {*layout.lanes, *((b, a) for a, b in layout.lanes)}
    if any(each.wormholes and each.id in sheet.technologies for each in layout.technologies):
        holes = [system for system in layout.systems if system.wormhole]
        joined |= {(a.id, b.id) for a, b in product(holes, holes) if a.wormhole == b.wormhole}
    explored = sheet.explored
    ends = {end for start, end in joined if start in explored and end not in explored}
    return {ts.Explore(player.seat, *mark) for mark in product(ends, among(pays, {"material", "research"}))}


def claim_system(player, pays):
    sheet = player.navigation
    systems = sheet.explored - sheet.claimed - {sheet.layout.home}
    return {ts.ClaimSystem(player.seat, *mark) for mark in product(systems, among(pays, {"influence"}))}


# Expansion


def unlock_planet(player, pays=()):
    planets = {planet.id for planet in player.expansion.layout.planets}
    return {ts.UnlockPlanet(player.seat, planet) for planet in planets - player.expansion.unlocked}


def develop(player, pays):
    sheet, crossed = player.expansion, player.expansion.crossed
    return {
        ts.Develop(player.seat, planet.id, cell.id, pay)
        for planet in sheet.layout.planets
        if planet.id in sheet.unlocked
        for cell in planet.cells
        if (planet.id, cell.id) not in crossed
        for pay in among(pays, cell.accepts)
    }


def still_takes(sheet, dock):
    """The resources that fit on a dock, with those already paid on it in any arrangement."""
    docks, crossed = sheet.layout.docks, sheet.paid(dock.id)
    start = sum(len(each.accepts) for each in docks[: docks.index(dock)])
    paid = {each.icon - start: each.resource for each in sheet.upgrades.movable if not each.for_technology}
    icons = [icon for place, icon in enumerate(dock.accepts) if place in paid or not crossed[place]]
    earlier = [resource for place, resource in paid.items() if place in range(len(crossed))]
    return {
        pay
        for pay in ts.Resource
        for order in permutations(icons, len(earlier) + 1)
        if all(map(tuple.__contains__, order, [*earlier, pay]))
    }


def pay_dock(player, pays):
    return {
        ts.PayDock(player.seat, dock.id, pay)
        for dock in player.expansion.layout.docks
        if (left := still_takes(player.expansion, dock))
        for pay in among(pays, {*left, "planet"})
    }


# Industry


@cache
def touching(layout):
    """Pairs of cells whose centres are one cell apart. Every second row of hexagons is shifted right."""
    shift, row_height = (0, 1) if layout.square else (0.5, math.sin(math.pi / 3))
    centres = {c.id: (c.column + shift * (c.row % 2), c.row * row_height) for c in layout.grid}
    return {
        (a, b) for a, b in product(centres, centres) if math.isclose(math.dist(centres[a], centres[b]), 1)
    }


def free_cells_next_to(sheet, cells):
    isolated = {cell for section in sheet.layout.sections for cell in section.cells}
    beside = {b for a, b in touching(sheet.layout) if a in cells and a not in isolated}
    return beside - sheet.destroyed - sheet.claimed - isolated


def destroy_cell(player, pays):
    sheet = player.industry
    cells = free_cells_next_to(sheet, sheet.destroyed | sheet.claimed)
    return {ts.DestroyCell(player.seat, *m) for m in product(cells, among(pays, sheet.layout.destroy_cost))}


def claim_cell(player, pays):
    sheet = player.industry
    cells = free_cells_next_to(sheet, sheet.destroyed)
    return {ts.ClaimCell(player.seat, *mark) for mark in product(cells, among(pays, sheet.layout.claim_cost))}


def claim_section(player):
    return {
        ts.ClaimSection(player.seat, section.id)
        for section in player.industry.layout.sections
        if player.assets[section.specialty] and not player.industry.claimed & set(section.cells)
    }


# Warfare


def unlock_unit(player):
    return {ts.UnlockUnit(player.seat, u) for u in LOCKED_UNITS - player.warfare.unlocked if player.assets[u]}


def pay_unit(player, pays):
    sheet, actions = player.warfare, set()
    for track in sheet.layout.units:
        copies = map(uncrossed, (copy.accepts for copy in track.copies), sheet.paid(track.unit))
        unbuilt = [left for left in copies if left]
        if unbuilt and track.unit not in LOCKED_UNITS - sheet.unlocked:
            actions |= {ts.PayUnit(player.seat, track.unit, pay) for pay in among(pays, unbuilt[0])}
    return actions


@cache
def on_the_grid(layout, unit):
    """Every set of nodes that has the unit's shape. A node is a complex number, so `* 1j` turns it."""
    grid = {complex(x, y) for x in range(layout.width) for y in range(layout.height)}
    shape = [complex(*node) for track in layout.units if track.unit == unit for node in track.shape]
    shape = [node - shape[0] for node in shape]
    mirrored = [node.conjugate() for node in shape]
    placed = {
        frozenset(at + node * turn for node in nodes)
        for nodes, turn, at in product((shape, mirrored), (1, 1j, -1, -1j), grid)
    }
    return [{(int(node.real), int(node.imag)) for node in nodes} for nodes in placed if nodes <= grid]


def draw_unit(player, unit):
    sheet, layout = player.warfare, player.warfare.layout
    line = len(sheet.wars) * layout.height // 4
    occupied = {node for drawn in sheet.units for node in drawn.nodes}
    behind = {(x, y) for x in range(layout.width) for y in range(line)}
    blocked = occupied | layout.anomalies | behind
    beside = {(x + dx, y + dy) for x, y in occupied for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    anchors = beside | {(x, line) for x in range(layout.width)}
    fitting = [nodes for nodes in on_the_grid(layout, unit) if nodes & anchors and not nodes & blocked]
    return {ts.DrawUnit(player.seat, unit, nodes) for nodes in fitting}


# Any sheet


def locked_technologies(*sheets):
    return [
        each for sheet in sheets for each in sheet.layout.technologies if each.id not in sheet.technologies
    ]


def research_anywhere(player, pays):
    return {ts.Research(player.seat, each.id, None) for each in locked_technologies(*player.sheets)}


def upgrades(player, sheet):
    seat, held = player.seat, player.assets
    locked = locked_technologies(sheet)
    return {
        *(
            ts.Research(seat, each.id, pay)
            for each in locked
            for pay in uncrossed(each.accepts, sheet.researched_icons(each.id))
            if player.pool[pay]
        ),
        *(ts.SpendSpecialty(seat, each.id) for each in locked if held[each.specialty]),
        *(ts.SpendFocus(seat, r) for r in ts.Resource if held[f"{r}-focus"] and r not in sheet.focus),
        *(ts.SpendTradeGood(seat, resource) for resource in ts.Resource if held["trade-good"]),
    }


GRANTED = {
    "explore": explore,
    "claim-system": claim_system,
    "unlock-planet": unlock_planet,
    "develop": develop,
    "pay-dock": pay_dock,
    "destroy-cell": destroy_cell,
    "claim-cell": claim_cell,
    "pay-unit": pay_unit,
    "research": research_anywhere,
}


def options(player, choice):
    """The ways to settle a choice, declining aside."""
    match choice:
        case ts.OwedMark():
            return GRANTED[choice.mark](player, {None})
        case ts.OwedUnit():
            return draw_unit(player, choice.unit)
    return {ts.ChooseAsset(player.seat, option) for option in choice.options}


def legal(player):
    """What a player may do who owes a choice or is in the card or dice step, abilities aside."""
    if player.owed:
        choice = player.owed[0]
        granted = isinstance(choice, ts.OwedMark) or (isinstance(choice, ts.OwedUnit) and choice.granted)
        return options(player, choice) | ({ts.Decline(player.seat)} if granted else set())
    pays = {resource for resource in ts.Resource if player.pool[resource]}
    match player.active_sheet:
        case "navigation":
            marks = explore(player, pays) | claim_system(player, pays)
        case "expansion":
            marks = develop(player, pays) | pay_dock(player, pays)
            if player.assets["planet"]:
                marks |= unlock_planet(player) | pay_dock(player, {"planet"})
        case "industry":
            marks = destroy_cell(player, pays) | claim_cell(player, pays) | claim_section(player)
        case "warfare":
            marks = pay_unit(player, pays) | unlock_unit(player)
    return marks | upgrades(player, player.sheet(player.active_sheet)) | {ts.Done(player.seat)}
