"""A sheet as a list of projects: some marks to make, and what making all of them is worth."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

import twinscribe as ts
from twinscribe.bots.valuation.tariff import RESOURCES

Supply: TypeAlias = Sequence[float]
"""So much material, influence and research."""


class Goal(NamedTuple):
    """What a project is for, so that advice can name it.

    Attributes:
        name: The printed name of the system, planet, dock, cell or technology, or else the unit or measure.
        prize: The asset that it gives, if any.
    """

    kind: Literal[
        "system", "wormhole", "row", "column", "planet", "dock", "cell", "unit", "technology", "measure"
    ]
    name: str
    prize: ts.Icon | None = None


Project: TypeAlias = tuple[float, int, Goal]
"""What finishing something is worth, a bitmask of the marks that it still needs, and what it is."""


class Marks:
    """A bit for every mark of one layout that costs a resource.

    Attributes:
        of: The bits of each kind of action, by spot.
        costs: The bits that accept each set of resources, which are named by their place in a `Supply`.
    """

    def __init__(self, layout: ts.Layout) -> None:
        self.of: dict[type[ts.PlayerAction], dict[ts.Spot | None, int]] = {}
        self.costs: dict[tuple[int, ...], int] = {}
        self._next = 1
        self.research = {
            each.id: [self.add(ts.Research, each.id, icon) for icon in each.accepts]
            for each in layout.technologies
        }

    def add(self, kind: type[ts.PlayerAction], spot: ts.Spot, accepted: Iterable[ts.Resource]) -> int:
        bit, self._next = self._next, self._next << 1
        spots = self.of.setdefault(kind, {})
        spots[spot] = spots.get(spot, 0) | bit
        places = tuple(sorted(map(RESOURCES.index, accepted)))
        self.costs[places] = self.costs.get(places, 0) | bit
        return bit

    def made_by(self, action: ts.PlayerAction) -> int:
        """The bits of an action's spot, or 0 if no project knows of such an action."""
        spots = self.of.get(type(action))
        return spots[action.spot] if spots else 0

    def making(self, marks: Collection[ts.Mark]) -> int:
        """The bits of some kinds of mark."""
        return sum([sum(spots.values()) for kind, spots in self.of.items() if kind.mark in marks])

    def accepting(self, place: int) -> int:
        return sum(mask for places, mask in self.costs.items() if place in places)


def unpaid(bits: Sequence[int], crossed: Sequence[bool]) -> int:
    return sum([bit for bit, paid in zip(bits, crossed, strict=True) if not paid])


class Prospects:
    """What there is to do on one sheet.

    Attributes:
        ready: The marks that need no other first.
        each: Kinds of mark that are worth something in themselves, each with a mask of all such marks.
        tolls: What single marks spoil, by bit.
    """

    __slots__ = ("each", "marks", "projects", "ready", "tolls")

    def __init__(self, marks: Marks, projects: list[Project], ready: int) -> None:
        self.marks, self.projects, self.ready = marks, projects, ready
        self.each: list[Project] = []
        self.tolls: dict[int, float] = {}

    def reward_each(self, bonus: Mapping[str, float], measure: ts.Measure, marks: int) -> None:
        """Let some marks be worth what objectives and abilities give for the measure that counts them."""
        if worth := bonus[measure]:
            self.each.append((worth, marks, Goal("measure", measure)))

    def pulls(self, supply: Supply, later: float, near: float) -> list[Project]:
        """What each project adds to any of its marks. One beyond the supply counts for `later` as much."""
        costs = [
            (mask, sum([supply[place] for place in places])) for places, mask in self.marks.costs.items()
        ]
        total, pulls = sum(supply), list(self.each)
        for worth, marks, goal in self.projects:
            count, short = marks.bit_count(), 0.0
            for mask, held in costs:
                if (needed := (marks & mask).bit_count()) > held:
                    short += needed - held
            if count - total > short:
                short = count - total
            pulls.append((worth * near ** (count - 1) * later ** min(short, 1.5), marks, goal))
        return pulls

    def gain(self, pulls: list[Project], action: ts.PlayerAction) -> float:
        """How much a mark brings, now and by what it leads to."""
        bits = self.marks.made_by(action)
        gain = -self.tolls.get(bits, 0.0)
        for pull, marks, _ in pulls:
            if marks & bits:
                gain += pull
        return gain

    def harvest(self, supply: Supply, later: float) -> float:
        """What a supply brings when the projects that give most for each mark are done first.

        A project that is only begun counts for `later` times the part that is done.
        """
        left, made, total = list(supply), 0, 0.0
        costs = sorted(self.marks.costs.items(), key=lambda cost: len(cost[0]))
        waiting = [project for project in self.projects if project[0] > 0]
        while waiting and sum(left) > 0.2:
            usable = sum([mask for places, mask in costs if sum([left[place] for place in places]) > 0.1])
            unmade, best, rate = ~made, None, 0.0
            waiting = [project for project in waiting if project[1] & usable or not project[1] & unmade]
            for project in waiting:
                marks = project[1] & unmade
                if (
                    own := project[0] / (marks.bit_count() + 2 * (marks & ~usable).bit_count() + 0.01)
                ) > rate:
                    best, rate = project, own
            if best is None:
                break
            waiting.remove(best)
            marks = best[1] & unmade
            part = _pay(left, marks, costs)
            total += best[0] * part * (later + (1 - later) * part**3)
            total += part * sum([worth * (marks & mask).bit_count() for worth, mask, _ in self.each])
            made |= marks if part > 0.7 else 0
        return total


def _pay(left: list[float], marks: int, costs: list[tuple[tuple[int, ...], int]]) -> float:
    """Take what some marks cost from a supply, and tell what part of them it covered."""
    paid = 0.0
    for places, mask in costs:
        if needed := float((marks & mask).bit_count()):
            for place in places:
                taken = min(needed, left[place])
                left[place] -= taken
                needed -= taken
                paid += taken
    return paid / marks.bit_count() if marks else 1.0
