"""What strength is worth in each of the wars to come."""

from math import exp
from typing import NamedTuple

import twinscribe as ts
from twinscribe.bots.valuation.prices import Prices


class Front(NamedTuple):
    """One side of one war.

    Attributes:
        lead: The strength that is there now, less what it is likely to face.
        doubt: How far off that may be.
        penalty: The worth of losing.
        swing: How much more winning is worth.
    """

    lead: float
    doubt: float
    penalty: float
    swing: float

    def worth(self, nodes: int = 0) -> float:
        """What the side is likely to bring, with so many more nodes."""
        return self.penalty + self.swing / (1 + exp(min(-(self.lead + nodes) / self.doubt, 50.0)))


def front_of(layout: ts.WarfareLayout, node: ts.Node) -> int:
    """A number for the half section that a node is in: 0 and 1 are the first war's left and right."""
    return node[1] // layout.section_height * 2 + (node[0] >= layout.width // 2)


def strengths(player: ts.Player) -> list[int]:
    """A player's strength on every side of every war, numbered as by `front_of`."""
    sheet = player.warfare
    rows, middle = sheet.layout.section_height, sheet.layout.width // 2
    counts = [player.bonus_strength] * (2 * sheet.layout.height // rows)
    for unit in sheet.units:
        for column, row in unit.nodes:
            counts[row // rows * 2 + (column >= middle)] += 1
    coming = 2 * len(sheet.wars)
    for each in player.changes:
        if isinstance(more := each.change, ts.Strength):
            for front in range(coming, len(counts))[: None if more.until == "game" else 2]:
                counts[front] += more.count * (more.side in (None, "right" if front % 2 else "left"))
    return counts


def fronts(prices: Prices) -> dict[int, Front]:
    """The sides of the wars to come, numbered as by `front_of`."""
    if not prices.opposition:
        prices.opposition.update(_undefended(prices))
    own = strengths(prices.me)
    return {number: Front(own[number] + lead, *rest) for number, (lead, *rest) in prices.opposition.items()}


def _undefended(prices: Prices) -> dict[int, Front]:
    """The fronts as they would be with no strength of the player's on them yet."""
    table, me, waits, style = prices.table, prices.me, prices.ahead.wars, prices.style
    fought, found = len(me.warfare.wars), {}
    this_round = float(me.active_sheet is not None or table.step == "sheet")
    for side, seat in enumerate(table.neighbours(me.seat)):
        rival = table.players[seat] if seat < len(table.players) else None
        theirs = strengths(rival) if rival else []
        before = 0.0
        for war, (wait, stakes) in enumerate(
            zip(waits, me.warfare.layout.wars[fought:], strict=False), fought
        ):
            if rival:
                building = this_round and war == fought
                if building and rival.active_sheet:
                    building = 3.0 * (rival.active_sheet == "warfare")
                rounds = wait - before + building
                faced, doubt = theirs[war * 2 + 1 - side] + style.growth * rounds, style.doubt + 0.3 * rounds
            else:
                faced, doubt = _ai_strength(prices, wait), 0.35 + 0.1 * wait
            printed = stakes.right if side else stakes.left
            penalty = prices.icon(printed.penalty) + prices.bonus["sides-lost"]
            swing = prices.icon(printed.reward) + prices.bonus["sides-won"] - penalty
            # What the player will add later is not known either.
            lead = 0.3 * style.growth * (wait - before) - faced
            found[war * 2 + side] = Front(lead, doubt + 0.1 * wait, penalty, swing)
            before = wait
    return found


def _ai_strength(prices: Prices, wait: float) -> int:
    ai = prices.table.ai
    assert ai is not None
    rolls = wait + (prices.table.step in ("sheet", "card"))
    boxes = round(rolls * prices.tariff.economy.focus)
    tracks = (ai.tracks.material, ai.tracks.influence, ai.tracks.research)
    return sum(
        [b.strength for track, at in zip(tracks, ai.progress, strict=True) for b in track[: at + boxes]]
    )
