"""What a sheet still has to offer, as a list of projects: a prize, and the marks that it still needs.

Each mark that can be paid for is one bit of an integer. Projects that share marks, such as two systems on
one route, then add up with a bitwise or, and no mark is paid for twice.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

import twinscribe as ts
from twinscribe.bots.weights import Prices

RESOURCES: Final = tuple(ts.Resource)
_CURRENCIES: Final = (*RESOURCES, "planet")

Supply: TypeAlias = Sequence[float]
"""An amount of material, influence, research and planet assets."""

Project: TypeAlias = tuple[float, float, int]
"""Its worth for each mark, which sets its turn; its whole worth; and the marks that it needs."""

_ROUNDS: Final = 4  # How many more rounds on one sheet to look ahead.


class Harvest(NamedTuple):
    """The worth of the projects that a player would finish, best first.

    Attributes:
        now: With the resources of this round.
        near: With a little more than that. A project counts for less the more it lacks.
        sizes: Whatever the resources: those that need one mark, those that need two, and a tenth of all.
        later: In each further round on the sheet.
    """

    now: float
    near: float
    sizes: tuple[float, float, float]
    later: list[float]


class Survey:
    """One printed side at one set of prices. Each kind of sheet has a subclass."""

    def __init__(self, layout: ts.Layout, prices: Prices) -> None:
        self._prices = prices
        self._bits = 0
        self._paid_with: dict[tuple[int, ...], int] = {}  # The marks that accept each set of resources.
        self.marks: dict[object, int] = {}  # The marks of each kind.
        self._technologies = [
            (each.id, prices.technology(each), [self._add("research", icon) for icon in each.accepts])
            for each in layout.technologies
        ]

    def _add(self, mark: str, accepted: Iterable[str]) -> int:
        bit, self._bits = 1 << self._bits, self._bits + 1
        places = tuple(sorted(_CURRENCIES.index(each) for each in accepted))
        self._paid_with[places] = self._paid_with.get(places, 0) | bit
        self.marks[mark] = self.marks.get(mark, 0) | bit
        return bit

    def _projects(self, me: ts.Player, mecatol: float) -> list[Project]:
        raise NotImplementedError

    def projects(self, me: ts.Player, sheet: ts.Sheet, mecatol: float) -> list[Project]:
        """All that is left to do on a player's sheet, best first. `mecatol` is what Mecatol Rex is worth."""
        projects, unlocked = self._projects(me, mecatol), sheet.technologies
        for name, worth, bits in self._technologies:
            if name not in unlocked and worth > 0:
                projects.append(_project(worth, _unpaid(bits, sheet.researched_icons(name))))
        projects.sort(reverse=True)
        return projects

    def costs(self, supply: Supply, income: Supply) -> list[tuple[int, float, float]]:
        """For each kind of cost: its marks, and how many of them `supply` and a round's `income` pay for."""
        return [
            (marks, sum([supply[n] for n in places]), sum([income[n] for n in places]) + 0.1)
            for places, marks in self._paid_with.items()
        ]


def harvest(
    projects: list[Project], costs: list[tuple[int, float, float]], supply: float, paid: int
) -> Harvest:
    """Spend this round's `supply` of resources, and then each later round's, on the best projects first.

    `paid` has the marks that cost a resource, and not a planet asset.
    """
    made, now, near, later = 0, 0.0, 0.0, [0.0] * (_ROUNDS + 1)
    one = two = total = 0.0
    for _, worth, needs in projects:
        total += worth
        if (size := needs.bit_count()) == 1:
            one += worth
        elif size == 2:
            two += worth
    if supply:
        waiting = []
        for project in projects:
            both = made | project[2]
            if (both & paid).bit_count() <= supply:
                for marks, held, _ in costs:
                    if (both & marks).bit_count() > held + 0.25:
                        break
                else:
                    made, now = both, now + project[1]
                    continue
            waiting.append(project)
        projects = waiting
    for _, worth, needs in projects:
        both, rounds = made | needs, 0.0
        for marks, held, income in costs:
            if needs & marks and (wait := ((both & marks).bit_count() - held) / income) > rounds:
                rounds = wait
        if rounds >= _ROUNDS:
            continue
        made = both
        if rounds < 1:
            near += worth * (1 - rounds)
        if rounds <= 0.5:
            later[0] += worth
        else:  # The dice are not known, so a project is shared between the two rounds that may finish it.
            whole = int(rounds - 0.5)
            part = worth * (rounds - 0.5 - whole)
            later[whole] += worth - part
            later[whole + 1] += part
    return Harvest(now, near, (one, two, total / 10), later[:_ROUNDS])


def _project(worth: float, marks: int) -> Project:
    return worth / (marks.bit_count() or 1), worth, marks


def _unpaid(bits: Sequence[int], crossed: Sequence[bool]) -> int:
    return sum([bit for bit, paid in zip(bits, crossed, strict=True) if not paid])


class _Navigation(Survey):
    """A project is the shortest route to a system, and its claim."""

    def __init__(self, layout: ts.NavigationLayout, prices: Prices) -> None:
        super().__init__(layout, prices)
        self._mecatol = layout.mecatol
        worths = {each.id: prices.icon(each.asset) for each in layout.systems}
        # Of two routes that are equally short, the one through richer systems is found first.
        self._order = order = sorted(worths, key=lambda system: -worths[system])
        self._explore = {each: self._add("explore", ("material", "research")) for each in order}
        self._prizes = [
            (each, worths[each], self._add("claim-system", ("influence",)))
            for each in order
            if (worths[each] > 0 or each == layout.mecatol) and each != layout.home
        ]
        self._lanes = {each: sorted(layout.neighbours(each), key=order.index) for each in order}
        self._links = {each: [*self._lanes[each], *layout.wormhole_links(each)] for each in order}

    def _projects(self, me: ts.Player, mecatol: float) -> list[Project]:
        sheet, explore = me.navigation, self._explore
        explored, claimed = sheet.explored, sheet.claimed
        links = self._links if "wormholes" in sheet.permits else self._lanes
        queue = [system for system in self._order if system in explored]
        if "distant-systems" in sheet.permits:
            links = {**links, sheet.layout.home: self._order}
        routes = dict.fromkeys(queue, 0)
        for system in queue:
            for other in links[system]:
                if other not in routes:
                    routes[other] = routes[system] | explore[other]
                    queue.append(other)
        if "unexplored-systems" in sheet.permits:
            routes = dict.fromkeys(explore, 0)
        return [
            _project(mecatol if system == self._mecatol else worth, routes[system] | claim)
            for system, worth, claim in self._prizes
            if system in routes and system not in claimed
        ]


class _Expansion(Survey):
    """A project is a dock, or a line of a planet that is unlocked or soon could be."""

    def __init__(self, layout: ts.ExpansionLayout, prices: Prices) -> None:
        super().__init__(layout, prices)
        self._icons = icons = {
            (planet.id, cell.id): self._add("develop", cell.accepts)
            for planet in layout.planets
            for cell in planet.cells
        }
        self._lines = {
            planet.id: [
                (prices.icon(line.asset), sum(icons[planet.id, cell] for cell in line.cells))
                for line in planet.lines
            ]
            for planet in layout.planets
        }
        self._masks = {
            each.id: sum(icons[each.id, cell.id] for cell in each.cells) for each in layout.planets
        }
        self._docks = [
            (dock.id, prices.icon(dock.asset), [self._add("pay-dock", icon) for icon in dock.accepts])
            for dock in layout.docks
        ]
        self._unlock = {planet.id: self._add("unlock-planet", ["planet"]) for planet in layout.planets}
        self._planet = lru_cache(maxsize=256)(self._planet_projects)
        self._richest = sorted(self._lines, key=lambda name: -self._rate(name, 0))

    def _rate(self, planet: str, crossed: int) -> float:
        """What finishing a planet gives for each icon."""
        worths = [worth for worth, marks in self._lines[planet] if marks & ~crossed]
        return sum(worths) / ((self._masks[planet] & ~crossed).bit_count() or 1)

    def _planet_projects(self, planet: str, crossed: int, locked: bool) -> list[Project]:
        """Each icon is in a row and a column, so a poor line is still worth its part of the whole planet."""
        whole, unlock = self._rate(planet, crossed), self._unlock[planet] * locked
        return [
            (max(worth / left.bit_count(), whole) * (0.9 if locked else 1), worth, left | unlock)
            for worth, marks in self._lines[planet]
            if worth > 0 and (left := marks & ~crossed)
        ]

    def _projects(self, me: ts.Player, mecatol: float) -> list[Project]:
        sheet, projects = me.expansion, []
        unlocked, crossed = sheet.unlocked, sum(map(self._icons.__getitem__, sheet.crossed))
        to_unlock = me.assets["planet"] + 2
        for planet in self._richest:
            locked = planet not in unlocked and "locked-planets" not in sheet.permits
            if not locked or (to_unlock := to_unlock - 1) >= 0:
                projects += self._planet(planet, crossed & self._masks[planet], locked)
        for dock, worth, bits in self._docks:
            if worth > 0 and (marks := _unpaid(bits, sheet.paid(dock))):
                projects.append(_project(worth, marks))
        return projects


class _Industry(Survey):
    """A project is the claim of a cell, and the cells to destroy on the way to it."""

    _REACH: Final = 4  # How many destroyed cells ahead to look.
    _TOLL: Final = 0.5  # How much of a destroyed cell's prize is lost. The player might not have claimed it.

    def __init__(self, layout: ts.IndustryLayout, prices: Prices) -> None:
        super().__init__(layout, prices)
        # Bits rise with worth, so that going through them from the lowest destroys the poorest cells first.
        cells = sorted(layout.cells, key=lambda cell: prices.icon(layout.asset_at(cell)))
        self._bit = bit = {cell: self._add("destroy-cell", layout.destroy_cost) for cell in cells}
        self._claim = {bit[cell]: self._add("claim-cell", layout.claim_cost) for cell in cells}
        self._worth = {bit[cell]: prices.icon(layout.asset_at(cell)) for cell in cells}
        self._around = {bit[cell]: sum(map(bit.__getitem__, layout.neighbours(cell))) for cell in cells}

    def _projects(self, me: ts.Player, mecatol: float) -> list[Project]:
        sheet, around, worths, claims = me.industry, self._around, self._worth, self._claim
        marked = seen = edge = 0
        for cell in sheet.destroyed:
            marked |= self._bit[cell]
            seen |= around[self._bit[cell]]
        for cell in sheet.claimed:
            if bit := self._bit.get(cell):
                marked |= bit
                edge |= around[bit]
        seen |= marked
        projects = [
            (worths[bit], worths[bit], claims[bit]) for bit in _bits(seen & ~marked) if worths[bit] > 0
        ]
        ways = [(bit, bit, worths[bit]) for bit in _bits((edge | seen) & ~marked)]
        for marks in range(2, 2 + self._REACH):
            further = []
            for last, way, lost in ways:
                if opened := around[last] & ~seen:
                    seen |= opened
                    for bit in _bits(opened):
                        further.append((bit, way | bit, lost + worths[bit]))
                        if (worth := worths[bit] - self._TOLL * lost) > 0:
                            projects.append((worth / marks, worth, way | claims[bit]))
            ways = sorted(further)
        return projects


def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(bit := mask & -mask)
        mask ^= bit
    return bits


class _Warfare(Survey):
    """A project is a copy of a unit, at the usual price of a node. `fronts` says what nodes are worth now."""

    def __init__(self, layout: ts.WarfareLayout, prices: Prices) -> None:
        super().__init__(layout, prices)
        self._tracks = {
            track.unit: [
                (
                    prices.icon(copy.asset) + len(track.shape) * NODE,
                    [self._add("pay-unit", icon) for icon in copy.accepts],
                )
                for copy in track.copies
            ]
            for track in layout.units
        }

    def _projects(self, me: ts.Player, mecatol: float) -> list[Project]:
        sheet, projects = me.warfare, []
        for unit, copies in self._tracks.items():
            if (
                sheet.is_locked(unit)
                and not me.assets[ts.Asset(unit.value)]
                and "locked-units" not in sheet.permits
            ):
                continue
            earlier, rate = 0, float("inf")  # Copies are paid for in order.
            for (worth, bits), crossed in zip(copies, sheet.paid(unit), strict=True):
                if not all(crossed):
                    marks = _unpaid(bits, crossed)
                    earlier, rate = earlier | marks, min(0.99 * rate, worth / marks.bit_count())
                    projects.append((rate, worth, earlier))
        return projects


NODE: Final = 0.7
"""The VP that covering one node of the war grid usually brings."""

_SURVEYS: Final[dict[type, Callable[..., Survey]]] = {
    ts.NavigationLayout: _Navigation,
    ts.ExpansionLayout: _Expansion,
    ts.IndustryLayout: _Industry,
    ts.WarfareLayout: _Warfare,
}


@lru_cache(maxsize=512)
def survey(layout: ts.Layout, prices: Prices) -> Survey:
    return _SURVEYS[type(layout)](layout, prices)
