"""Industry as projects: the claim of each cell within reach, and the cells to destroy on the way."""

from functools import lru_cache
from typing import Final

import twinscribe as ts
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Goal, Marks, Project, Prospects

_REACH: Final = 3  # How many destroyed cells ahead to look.


class _Grid:
    def __init__(self, pack: ts.Pack, layout: str) -> None:
        side = next(side for side in pack.layouts("industry") if side.id == layout)
        marks = self.marks = Marks(side)
        self.destroy = {cell: marks.add(ts.DestroyCell, cell, side.destroy_cost) for cell in side.cells}
        self.claim = {cell: marks.add(ts.ClaimCell, cell, side.claim_cost) for cell in side.cells}
        self.destroys, self.claims = sum(self.destroy.values()), sum(self.claim.values())
        self.around = {cell: side.neighbours(cell) for cell in side.cells}
        self.icons = {cell.id: cell.asset for cell in side.grid if cell.asset}
        self.goals = {cell.id: Goal("cell", cell.id, cell.asset) for cell in side.grid}


_grid = lru_cache(maxsize=64)(_Grid)


def prospects(prices: Prices) -> Prospects:
    sheet = prices.me.industry
    grid, destroyed, claimed = _grid(prices.pack, sheet.layout.id), sheet.destroyed, sheet.claimed
    around, destroy, claim, marked = grid.around, grid.destroy, grid.claim, destroyed | claimed
    worths = dict.fromkeys(around, 0.0) | {cell: prices.icon(icon) for cell, icon in grid.icons.items()}
    open_cells = sorted({cell for other in destroyed for cell in around[other]} - marked)
    edge = sorted({cell for other in claimed for cell in around[other]}.union(open_cells) - marked)
    projects: list[Project] = [(worths[cell], claim[cell], grid.goals[cell]) for cell in open_cells]
    found = Prospects(
        grid.marks, projects, sum([destroy[cell] for cell in edge] + [claim[c] for c in open_cells])
    )

    # Each further cell is reached through the neighbour that opens most and spoils least.
    spare, seen = prices.style.spare * prices.tariff.resource, {*marked, *open_cells}
    toll = prices.style.toll
    found.tolls = {destroy[cell]: toll * max(worths[cell] - spare, 0.1 * worths[cell]) for cell in edge}
    routes = {cell: destroy[cell] for cell in edge}
    for _ in range(_REACH):
        opens = {c: sum([worths[o] for o in around[c] if o not in seen]) - 2 * worths[c] for c in edge}
        edge = []
        for cell in sorted(opens, key=opens.__getitem__, reverse=True):
            for other in around[cell]:
                if other not in seen:
                    seen.add(other)
                    if other not in routes:
                        routes[other] = routes[cell] | destroy[other]
                        edge.append(other)
                    if worths[other] > spare:
                        marks = routes[cell] | claim[other]
                        projects.append((worths[other] - 0.3 * spare, marks, grid.goals[other]))
    found.reward_each(prices.bonus, ts.Measure.CELLS_DESTROYED, grid.destroys)
    found.reward_each(prices.bonus, ts.Measure.CELLS_CLAIMED, grid.claims)
    return found
