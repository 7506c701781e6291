"""Navigation as projects: the shortest route to each system, and its claim."""

from functools import lru_cache

import twinscribe as ts
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Goal, Marks, Prospects


class _Map:
    def __init__(self, pack: ts.Pack, layout: str) -> None:
        side = self.side = next(side for side in pack.layouts("navigation") if side.id == layout)
        marks = self.marks = Marks(side)
        ids = [system.id for system in side.systems]
        self.explore = {
            s: marks.add(ts.Explore, s, [ts.Resource.MATERIAL, ts.Resource.RESEARCH]) for s in ids
        }
        self.claim = {s: marks.add(ts.ClaimSystem, s, [ts.Resource.INFLUENCE]) for s in ids}
        self.explores, self.claims = sum(self.explore.values()), sum(self.claim.values())
        self.wormholes = sum(self.explore[system.id] for system in side.systems if system.wormhole)
        self.icons = {s.id: s.asset for s in side.systems if s.asset and s.id != side.home}
        self.goals = {s.id: Goal("system", s.name, s.asset) for s in side.systems}
        # Of two routes that are equally short, the one through assets is found first.
        self.order = sorted(ids, key=lambda system: system not in self.icons)
        self.lanes = {s: sorted(side.neighbours(s), key=self.order.index) for s in ids}
        self.links = {s: [*self.lanes[s], *side.wormhole_links(s)] for s in ids}


_map = lru_cache(maxsize=64)(_Map)


@lru_cache(maxsize=1024)
def _routes(chart: _Map, explored: frozenset[str], wormholes: bool) -> tuple[dict[str, int], int]:
    """The systems to explore on the way to each, and those that can be explored now."""
    links = chart.links if wormholes else chart.lanes
    queue = [system for system in chart.order if system in explored]
    routes, ready = dict.fromkeys(queue, 0), 0
    for system in queue:
        route = routes[system]
        for other in links[system]:
            if other not in routes:
                routes[other] = route | chart.explore[other]
                queue.append(other)
                if not route:
                    ready |= chart.explore[other]
    return routes, ready


def prospects(prices: Prices) -> Prospects:
    sheet = prices.me.navigation
    chart, claimed = _map(prices.pack, sheet.layout.id), sheet.claimed
    routes, ready = _routes(chart, sheet.explored, sheet.uses_wormholes)
    if "distant-systems" in sheet.permits:
        routes = {system: bit * (system not in sheet.explored) for system, bit in chart.explore.items()}
        ready = sum(routes.values())
    before_claim = routes
    if "unexplored-systems" in sheet.permits:
        before_claim, ready = dict.fromkeys(chart.claim, 0), ready | chart.claims
    projects = [
        (prices.icon(icon), before_claim[system] | chart.claim[system], chart.goals[system])
        for system, icon in chart.icons.items()
        if system not in claimed and system in before_claim
    ]
    if (mecatol := chart.side.mecatol) not in claimed and mecatol in before_claim:
        projects.append(
            (_mecatol(prices), before_claim[mecatol] | chart.claim[mecatol], chart.goals[mecatol])
        )
    if bonus := prices.bonus["wormholes-explored"]:
        projects += [
            (bonus, way, Goal("wormhole", chart.goals[system].name))
            for system, way in routes.items()
            if way & chart.explore[system] & chart.wormholes
        ]
    ready |= sum([chart.claim[system] for system in sheet.explored])
    found = Prospects(chart.marks, projects, ready)
    found.reward_each(prices.bonus, ts.Measure.SYSTEMS_EXPLORED, chart.explores)
    found.reward_each(prices.bonus, ts.Measure.SYSTEMS_CLAIMED, chart.claims)
    return found


def _mecatol(prices: Prices) -> float:
    table, lines = prices.table, prices.pack.mecatol
    rivals: list[ts.Player | ts.Ai | None] = [*table.players, table.ai]
    taken = [rival.mecatol_line for rival in rivals if rival and rival.mecatol_line is not None]
    line = lines[min(max(taken, default=-1) + 1, len(lines) - 1)]
    return line.points + line.votes * prices.assets["vote"] + prices.bonus["mecatol-claimed"]
