"""Expansion as projects: the lines of the unlocked planets, and the docks."""

from collections.abc import Iterable
from functools import lru_cache

import twinscribe as ts
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Marks, Project, Prospects, unpaid


class _Worlds:
    def __init__(self, pack: ts.Pack, layout: str) -> None:
        side = next(side for side in pack.layouts("expansion") if side.id == layout)
        marks = self.marks = Marks(side)
        self.bit = {
            (planet.id, cell.id): marks.add(ts.Develop, (planet.id, cell.id), [cell.resource])
            for planet in side.planets
            for cell in planet.cells
        }
        self.icons = {p.id: sum(self.bit[p.id, cell.id] for cell in p.cells) for p in side.planets}
        self.lines = {
            p.id: [(line.asset, sum(self.bit[p.id, cell] for cell in line.cells)) for line in p.lines]
            for p in side.planets
        }
        self.docks = [(d, [marks.add(ts.PayDock, d.id, [icon]) for icon in d.cost]) for d in side.docks]


_worlds = lru_cache(maxsize=64)(_Worlds)


def prospects(prices: Prices, *, unlocking: int = 0) -> Prospects:
    """The projects of the sheet as it is, or as it will be after unlocking the best few planets."""
    sheet = prices.me.expansion
    worlds, unlocked = _worlds(prices.pack, sheet.layout.id), sheet.unlocked
    planets = [planet for planet in worlds.icons if planet in unlocked]
    if unlocking:
        planets += best_planets(prices, (p for p in worlds.icons if p not in unlocked))[:unlocking]
    uncrossed = ~sum([worlds.bit[spot] for spot in sheet.crossed])
    projects = [project for planet in planets for project in _lines(prices, worlds, planet, uncrossed)]
    icons = ready = sum([worlds.icons[planet] for planet in planets]) & uncrossed
    for dock, bits in worlds.docks:
        if marks := unpaid(bits, sheet.paid(dock.id)):
            projects.append((prices.icon(dock.asset) + prices.bonus["docks-built"], marks))
            ready |= marks
    found = Prospects(worlds.marks, projects, ready)
    if bonus := prices.bonus["icons-developed"]:
        found.each.append((bonus, icons))
    return found


def _lines(prices: Prices, worlds: _Worlds, planet: str, uncrossed: int) -> list[Project]:
    assets, bonus = prices.assets, prices.bonus["lines-completed"]
    projects = [
        (assets[icon.asset] * icon.count + bonus, marks & uncrossed)
        for icon, marks in worlds.lines[planet]
        if marks & uncrossed
    ]
    if (bonus := prices.bonus["planets-completed"]) and (marks := worlds.icons[planet] & uncrossed):
        projects.append((bonus, marks))
    return projects


def best_planets(prices: Prices, locked: Iterable[str]) -> list[str]:
    """Some locked planets, those that give most for each icon first."""
    worlds = _worlds(prices.pack, prices.me.expansion.layout.id)

    def worth(planet: str) -> float:
        lines = _lines(prices, worlds, planet, -1)
        quickest = max((worth / marks.bit_count() for worth, marks in lines), default=0.0)
        return sum(worth for worth, _ in lines) / max(worlds.icons[planet].bit_count(), 1) + 0.5 * quickest

    return sorted(locked, key=worth, reverse=True)


def spend_planet(prices: Prices, actions: list[ts.UnlockPlanet | ts.PayDock]) -> ts.PlayerAction:
    """Unlock a planet while the sheet is short of icons to cross, or else build the best dock."""
    sheet, rates = prices.me.expansion, prices.tariff
    planets = {action.planet: action for action in actions if isinstance(action, ts.UnlockPlanet)}

    def saving(action: ts.PayDock) -> float:
        worth = prices.icon(sheet.layout.asset_at(action.dock)) + prices.bonus["docks-built"]
        return min(worth, 1.3 * rates.resource * sheet.paid(action.dock).count(False))

    dock = max((action for action in actions if isinstance(action, ts.PayDock)), key=saving, default=None)
    unlocked = sheet.unlocked
    icons = sum(len(p.cells) for p in sheet.layout.planets if p.id in unlocked) - len(sheet.crossed)
    wanted = sum(prices.me.pool.values()) + 3 + rates.rounds
    unlocking = 5 * rates.resource * max(1 - icons / wanted, 0.1) + prices.bonus["planets-unlocked"]
    if dock and (not planets or saving(dock) > unlocking):
        return dock
    return planets[best_planets(prices, planets)[0]]
