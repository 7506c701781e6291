"""Warfare as projects: the next copies of each unit. And where on the grid a unit does most."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

import twinscribe as ts
from twinscribe.bots.valuation.pace import UNIT_MEASURES
from twinscribe.bots.valuation.prices import Prices
from twinscribe.bots.valuation.projects import Goal, Marks, Prospects, unpaid
from twinscribe.bots.valuation.wars import front_of, fronts

_NODES: Final = 10  # About what one round on the sheet covers.
_COPIES: Final = 3  # How many copies of a unit to look ahead.


class _Yard:
    def __init__(self, pack: ts.Pack, layout: str) -> None:
        side = next(side for side in pack.layouts("warfare") if side.id == layout)
        marks = self.marks = Marks(side)
        self.bits = {
            track.unit: [
                [marks.add(ts.PayUnit, track.unit, i) for i in copy.accepts] for copy in track.copies
            ]
            for track in side.units
        }
        nodes = [(column, row) for column in range(side.width) for row in range(side.height)]
        self.assets = side.assets
        self.front = {node: front_of(side, node) for node in nodes}


_yard = lru_cache(maxsize=64)(_Yard)


def prospects(prices: Prices) -> Prospects:
    me, bonus = prices.me, prices.bonus
    sheet = me.warfare
    yard, node = _yard(prices.pack, sheet.layout.id), _node_worth(prices) + bonus["nodes-covered"]
    drawn, projects, ready = {unit.unit for unit in sheet.units}, [], 0
    for track in sheet.layout.units:
        unit = track.unit
        if sheet.is_locked(unit) and not me.assets[ts.Asset(unit)] and "locked-units" not in sheet.permits:
            continue
        worth = node * len(track.shape) + bonus["units"] + bonus[UNIT_MEASURES[unit]]
        first, marks, built = 0.0 if unit in drawn else bonus["unit-kinds"], 0, sheet.built(unit)
        for copy in range(built, min(built + _COPIES, len(track.copies))):
            bits = yard.bits[unit][copy]
            if marks:
                marks |= sum(bits)
            else:
                marks = unpaid(bits, sheet.paid(unit)[copy])
                ready |= marks
            prize = track.copies[copy].asset
            projects.append((worth + first + prices.icon(prize), marks, Goal("unit", unit, prize)))
            first = 0.0
    return Prospects(yard.marks, projects, ready)


def _node_worth(prices: Prices) -> float:
    """What a node brings on average, when a round's worth of them go where they do most."""
    sheet = prices.me.warfare
    fought, offers = len(sheet.wars), []
    tops, prizes = _reach(_yard(prices.pack, sheet.layout.id), sheet.units, sheet.deployment_line)
    for number, front in fronts(prices).items():
        if (ahead := number // 2 - fought) < 2:
            # A later war is only reached through the section below it.
            climb = ahead * max(number // 2 * sheet.layout.section_height - tops[number % 2], 0)
            nodes = max(round(1.5 * front.doubt - front.lead), 1)
            offers.append(((front.worth(nodes) - front.worth()) / (nodes + climb), nodes + climb))
    offers += [(prices.icon(icon) / (distance + 1), distance + 1) for _, icon, distance in prizes]
    left, total = _NODES, 0.0
    for rate, nodes in sorted(offers, reverse=True):
        total += rate * min(nodes, left)
        if (left := left - nodes) <= 0:
            break
    return prices.style.node * total / _NODES


@lru_cache(maxsize=256)
def _reach(
    yard: _Yard, units: tuple[ts.DrawnUnit, ...], line: int
) -> tuple[list[int], list[tuple[ts.Node, ts.Icon, int]]]:
    """The first row above each half's units, and each open asset node with the nodes that it takes."""
    covered = [node for unit in units for node in unit.nodes if node[1] >= line]
    tops = [max([line, *[n[1] + 1 for n in covered if yard.front[n] % 2 == side]]) for side in (0, 1)]
    prizes = [
        ((x, y), icon, min([y - line + 1, *[abs(x - column) + abs(y - row) for column, row in covered]]))
        for (x, y), icon in yard.assets
        if y >= line and (x, y) not in covered
    ]
    return tops, prizes


class Drawings:
    """What each way to draw one unit is worth: in the wars, in assets, and in assets brought nearer.

    Attributes:
        front: The front that each node is in, numbered as by `front_of`.
        strength: For each front still to come, the worth of 0, 1, 2... more nodes on it.
        prizes: The worth of each asset node that is still open.
        nearer: What covering each node is worth as a step towards one of those.
    """

    def __init__(self, prices: Prices, actions: Sequence[ts.DrawUnit]) -> None:
        sheet, style = prices.me.warfare, prices.style
        yard, size, fought = _yard(prices.pack, sheet.layout.id), len(actions[0].nodes), len(sheet.wars)
        self.front = yard.front
        self.strength = {
            number: [
                (side.worth(nodes) - side.worth()) * style.later_war ** (number // 2 - fought)
                for nodes in range(size + 1)
            ]
            for number, side in fronts(prices).items()
        }
        _, reach = _reach(yard, sheet.units, sheet.deployment_line)
        prizes = [(node, prices.icon(icon), distance) for node, icon, distance in reach]
        self.prizes = {node: worth for node, worth, _ in prizes}
        near = [prize for prize in prizes if prize[1] > 0 and prize[2] <= size + 3]
        patience = style.approach * prices.tariff.usable + 0.1
        self.nearer: dict[ts.Node, float] = {}
        for x, y in {node for action in actions for node in action.nodes}:
            steps = [
                worth * (patience**away - patience**distance)
                for (column, row), worth, distance in near
                if 0 < (away := abs(x - column) + abs(y - row)) < distance
            ]
            self.nearer[x, y] = max(steps, default=0.0) + 0.02 * y * prices.tariff.resource

    def worth(self, action: ts.DrawUnit) -> float:
        front, strength, prizes, nearer = self.front, self.strength, self.prizes, self.nearer
        sides = [front[node] for node in action.nodes]
        worth = sum([strength[side][sides.count(side)] for side in dict.fromkeys(sides) if side in strength])
        worth += sum([prizes[node] for node in action.nodes if node in prizes])
        return worth + max([nearer[node] for node in action.nodes])
