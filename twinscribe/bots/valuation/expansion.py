"""Expansion as projects: the lines of the unlocked planets, and the docks."""

from collections.abc import Iterable
from functools import lru_cache

import twinscribe as ts
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Goal, Marks, Project, Prospects, unpaid


class _Worlds:
    def __init__(self, pack: ts.Pack, layout: str) -> None:
        side = next(side for side in pack.layouts("expansion") if side.id == layout)
        marks = self.marks = Marks(side)
        self.bit = {
            (planet.id, cell.id): marks.add(ts.Develop, (planet.id, cell.id), cell.accepts)
            for planet in side.planets
            for cell in planet.cells
        }
        self.icons = {p.id: sum(self.bit[p.id, cell.id] for cell in p.cells) for p in side.planets}
        self.lines = {
            p.id: [(_goal(p, line), sum(self.bit[p.id, cell] for cell in line.cells)) for line in p.lines]
            for p in side.planets
        }
        self.goals = {planet.id: Goal("planet", planet.name) for planet in side.planets}
        self.docks = [
            (d.id, Goal("dock", d.name, d.asset), [marks.add(ts.PayDock, d.id, icon) for icon in d.accepts])
            for d in side.docks
        ]


def _goal(planet: ts.Planet, line: ts.Line) -> Goal:
    return Goal("row" if line.id.startswith("row") else "column", planet.name, line.asset)


_worlds = lru_cache(maxsize=64)(_Worlds)


def prospects(prices: Prices, *, unlocking: int = 0) -> Prospects:
    """The projects of the sheet as it is, or as it will be after unlocking the best few planets."""
    sheet = prices.me.expansion
    worlds, unlocked = _worlds(prices.pack, sheet.layout.id), sheet.unlocked
    planets = [planet for planet in worlds.icons if planet in unlocked]
    if "locked-planets" in sheet.permits:
        planets = list(worlds.icons)
    elif unlocking:
        planets += best_planets(prices, (p for p in worlds.icons if p not in unlocked))[:unlocking]
    uncrossed = ~sum([worlds.bit[spot] for spot in sheet.crossed])
    projects = [project for planet in planets for project in _lines(prices, worlds, planet, uncrossed)]
    icons = ready = sum([worlds.icons[planet] for planet in planets]) & uncrossed
    for dock, goal, bits in worlds.docks:
        if marks := unpaid(bits, sheet.paid(dock)):
            projects.append((prices.icon(goal.prize) + prices.bonus["docks-built"], marks, goal))
            ready |= marks
    found = Prospects(worlds.marks, projects, ready)
    found.reward_each(prices.bonus, ts.Measure.ICONS_DEVELOPED, icons)
    return found


def _lines(prices: Prices, worlds: _Worlds, planet: str, uncrossed: int) -> list[Project]:
    bonus = prices.bonus["lines-completed"]
    projects = [
        (prices.icon(goal.prize) + bonus, marks & uncrossed, goal)
        for goal, marks in worlds.lines[planet]
        if marks & uncrossed
    ]
    if (bonus := prices.bonus["planets-completed"]) and (marks := worlds.icons[planet] & uncrossed):
        projects.append((bonus, marks, worlds.goals[planet]))
    return projects


def planet_projects(prices: Prices, planet: str) -> list[Project]:
    """The projects that a locked planet would open."""
    return _lines(prices, _worlds(prices.pack, prices.me.expansion.layout.id), planet, -1)


def planet_rate(prices: Prices, planet: str) -> float:
    """What a locked planet gives for each icon, and half as much again for its quickest line."""
    worlds = _worlds(prices.pack, prices.me.expansion.layout.id)
    lines = planet_projects(prices, planet)
    quickest = max((worth / marks.bit_count() for worth, marks, _ in lines), default=0.0)
    return sum(worth for worth, _, _ in lines) / max(worlds.icons[planet].bit_count(), 1) + 0.5 * quickest


def best_planets(prices: Prices, locked: Iterable[str]) -> list[str]:
    """Some locked planets, those that give most for each icon first."""
    return sorted(locked, key=lambda planet: planet_rate(prices, planet), reverse=True)


def dock_saving(prices: Prices, dock: str) -> float:
    """What it is worth to build a dock with a planet, and not with resources."""
    sheet = prices.me.expansion
    worth = prices.icon(sheet.layout.asset_at(dock)) + prices.bonus["docks-built"]
    return min(worth, 1.3 * prices.tariff.resource * sheet.paid(dock).count(False))


def unlocking_worth(prices: Prices) -> float:
    """What one more planet is worth, which is more while the sheet is short of icons to cross."""
    sheet, rates = prices.me.expansion, prices.tariff
    unlocked = sheet.unlocked
    icons = sum(len(p.cells) for p in sheet.layout.planets if p.id in unlocked) - len(sheet.crossed)
    wanted = sum(prices.me.pool.values()) + 3 + rates.rounds
    need = max(1 - icons / wanted, 0.1)
    return prices.style.unlocking * rates.resource * need + prices.bonus["planets-unlocked"]


def spend_planet(prices: Prices, actions: list[ts.UnlockPlanet | ts.PayDock]) -> ts.PlayerAction:
    """Unlock the best planet or build the best dock, whichever is worth more."""
    planets = {action.planet: action for action in actions if isinstance(action, ts.UnlockPlanet)}
    docks = [action for action in actions if isinstance(action, ts.PayDock)]
    dock = max(docks, key=lambda action: dock_saving(prices, action.dock), default=None)
    if dock and (not planets or dock_saving(prices, dock.dock) > unlocking_worth(prices)):
        return dock
    return planets[best_planets(prices, planets)[0]]
