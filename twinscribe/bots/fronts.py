"""What the units on a war grid are worth: in the wars to come, and as a way to the asset nodes.

A front is one side of one war. A set of nodes is an integer, with a bit for each node.
"""

from math import exp
from typing import Final, NamedTuple

import twinscribe as ts
from twinscribe.bots.weights import Horizon, Prices

_GROWTH: Final = 0.9  # The nodes that a neighbour adds to one front for each Strategy round, on average.
_BURST: Final = 2.5  # The nodes that a neighbour adds to it who is known to be on Warfare.
_NODES: Final = 12  # About what one round on Warfare covers.
_REACH: Final = 6  # How far off an asset node is still worth going for.


class _Front(NamedTuple):
    """Its nodes and stakes, and the strength that it may face: if the war is next, and if it is not."""

    nodes: int
    reward: float
    penalty: float
    soon: float
    soon_doubt: float
    later: float
    later_doubt: float

    def worth(self, lead: float, doubt: float) -> float:
        won, lost = logistic((lead - 0.5) / doubt), logistic((-lead - 0.5) / doubt)
        return won * self.reward + lost * self.penalty


def logistic(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 50.0)))


class Fronts:
    """One seat's wars to come, against its neighbours as they are now."""

    TERMS: Final = (
        "at once",
        "next",
        "later",
        "weaker",
        "stronger",
        "weaker later",
        "stronger later",
        "bonus",
    )

    def __init__(self, game: ts.View | ts.GameState, me: ts.Player, ahead: Horizon, prices: Prices) -> None:
        layout, fought = me.warfare.layout, len(me.warfare.wars)
        self._war_next, self._fronts = ahead.war_next, []
        self._stride = layout.width + 1  # An empty column keeps a shift from wrapping to the next row.
        self._units: dict[tuple[ts.Node, ...], int] = {}
        line = me.warfare.deployment_line
        self._first_row = self._mask([(column, line) for column in range(layout.width)])
        self._open = self._rows(line, layout.height, 0, layout.width) & ~self._mask([*layout.anomalies])
        self._prizes = [(self._mask([node]), prices.icon(icon)) for node, icon in layout.assets]
        self._prizes = [(bit, worth) for bit, worth in self._prizes if worth > 0 and bit & self._open]
        rows, half, before = layout.section_height, layout.width // 2, 0.0
        for war, wait in zip(range(fought, len(layout.wars)), ahead.wars, strict=False):
            for side, seat in enumerate(game.neighbours(me.seat)):
                stakes = layout.wars[war].right if side else layout.wars[war].left
                nodes = self._rows(war * rows, (war + 1) * rows, side * half, (side + 1) * half)
                if seat < len(game.players):
                    faced = _rival(game, game.players[seat], war, 1 - side, wait - before)
                else:
                    faced = _ai(game, wait, prices)
                self._fronts.append(
                    _Front(nodes, prices.icon(stakes.reward), prices.icon(stakes.penalty), *faced)
                )
            before = wait

    def _mask(self, nodes: list[ts.Node] | tuple[ts.Node, ...]) -> int:
        return sum([1 << row * self._stride + column for column, row in nodes])

    def _rows(self, bottom: int, top: int, left: int, right: int) -> int:
        return sum([(1 << right) - (1 << left) << row * self._stride for row in range(bottom, top)])

    def terms(self, me: ts.Player) -> tuple[tuple[float, ...], float, float]:
        """The `TERMS` of the wars, the worth of the asset nodes nearby, and that of one more node."""
        if not self._fronts:
            return (0.0,) * len(self.TERMS), 0.0, 0.0
        covered, known = 0, self._units
        for unit in me.warfare.units:
            covered |= known.get(unit.nodes) or known.setdefault(unit.nodes, self._mask(unit.nodes))
        reach = self._reach(covered)
        # What more nodes could win: the worth for each node, and how many nodes it takes.
        offers: list[tuple[float, float]] = []
        near = 0.0
        for bit, worth in self._prizes:
            if bit & reach[-1]:
                away = 1
                while not bit & reach[away - 1]:
                    away += 1
                near += worth * 0.7**away
                offers.append((worth / (away + 1), away + 1))
        terms, leads, bonus = [0.0, 0.0, 0.0], [], _bonus(me)
        for place, front in enumerate(self._fronts):
            strength = (covered & front.nodes).bit_count() + bonus[place % 2 + 2 * (place > 1)]
            lead = strength - front.later
            worth = front.worth(lead, front.later_doubt)
            if place < 2:
                soon = front.worth(strength - front.soon, front.soon_doubt)
                terms[0] += self._war_next * soon
                terms[1] += (1 - self._war_next) * worth
                worth += self._war_next * (soon - worth)
            else:
                terms[2] += worth
            if place < 4:
                leads.append(max(-2.0, min(lead / 3, 2.0)))
                climb = [nodes & front.nodes for nodes in reach].count(0)
                nodes = max(1 + front.later_doubt - lead, 1) + climb
                offers.append((0.8 * (front.reward - worth) / nodes, nodes))
        first, second, third, fourth = [*leads, 0.0, 0.0, 0.0, 0.0][:4]
        terms += [
            *sorted((first, second)),
            *sorted((third, fourth)),
            me.bonus_strength * len(self._fronts) / 2,
        ]
        left, total = float(_NODES), 0.0
        for rate, count in sorted(offers, reverse=True):
            total += rate * min(count, left)
            if (left := left - count) <= 0:
                break
        return tuple(terms), near, total / _NODES

    def _reach(self, covered: int) -> list[int]:
        """The free nodes that 1, 2, 3... more nodes could cover."""
        free, stride, reach = self._open & ~covered, self._stride, []
        nodes = covered
        for _ in range(_REACH):
            nodes |= (nodes << 1 | nodes >> 1 | nodes << stride | nodes >> stride | self._first_row) & free
            reach.append(nodes & free)
        return reach


def _bonus(player: ts.Player) -> list[int]:
    """The strength that is not on the grid: left and right in the next war, and then in later ones."""
    bonus = [player.bonus_strength] * 4
    for each in player.changes:
        if isinstance(more := each.change, ts.Strength):
            for place in range(4 if more.until == "game" else 2):
                bonus[place] += more.count * (more.side in (None, "right" if place % 2 else "left"))
    return bonus


def _rival(
    game: ts.View | ts.GameState, rival: ts.Player, war: int, side: int, rounds: float
) -> tuple[float, float, float, float]:
    layout, is_next = rival.warfare.layout, war == len(rival.warfare.wars)
    strength: float = _bonus(rival)[side + 2 * (not is_next)] + sum(
        row // layout.section_height == war and (column >= layout.width // 2) == side
        for unit in rival.warfare.units
        for column, row in unit.nodes
    )
    doubt = 0.15
    if is_next and game.step == "sheet":
        strength, doubt = strength + 1.5 * _GROWTH, 1.0
    elif is_next and rival.active_sheet == "warfare":
        strength, doubt = strength + _BURST * (1.3 if game.step == "card" else 1.0), 1.2
    return (
        strength,
        doubt,
        strength + _GROWTH * (rounds + 0.3),
        doubt + 0.6 + 0.25 * rounds + (not is_next) / 2,
    )


def _ai(game: ts.View | ts.GameState, rounds: float, prices: Prices) -> tuple[float, float, float, float]:
    ai, to_roll = game.ai, game.step in ("sheet", "card")
    assert ai is not None
    tracks = list(
        zip((ai.tracks.material, ai.tracks.influence, ai.tracks.research), ai.progress, strict=True)
    )

    def strength(rolls: float) -> float:
        boxes, part = divmod(rolls * prices.focus, 1)
        return sum(
            box.strength * (part if place == reached + boxes else 1)
            for track, reached in tracks
            for place, box in enumerate(track[: reached + int(boxes) + 1])
        )

    return strength(to_roll), 0.15 + 0.15 * to_roll, strength(to_roll + rounds + 0.3), 0.5 + 0.1 * rounds
