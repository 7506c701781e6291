"""The values that each field of an action can hold in a pack, each with its place in the action table."""

from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import product
from types import NoneType
from typing import Any, Final, TypeAlias, get_args

import attrs
from attrs import frozen

import twinscribe as ts
from twinscribe.rl import cards

Place: TypeAlias = tuple[int | str | None, ...]
"""What stands for some values on every layout, such as a cell's row and column."""

Options: TypeAlias = Iterable[tuple[Place, Any]]

_LISTS: Final = {"system": "systems", "planet": "planets", "dock": "docks", "section": "sections"}


@frozen
class Arguments:
    """The arguments of one kind of action, on one layout if it marks a sheet."""

    kind: type[ts.PlayerAction]
    pack: ts.Pack
    side: Any
    max_ballot: int

    def every(self) -> Iterator[tuple[Place, tuple[Any, ...]]]:
        """Each way to fill in the fields after the seat."""
        ways: list[tuple[Place, dict[str, Any]]] = [((), {})] if self._is_offered() else []
        for field in attrs.fields(self.kind)[1:]:
            ways = [
                ((*place, *more), {**chosen, field.name: value})
                for place, chosen in ways
                for more, value in self._options(field, chosen)
            ]
        return ((place, tuple(chosen.values())) for place, chosen in ways)

    def _is_offered(self) -> bool:
        """An action that only some cards ask for gets no index in other packs, so their tables stay put."""
        return self.kind is not ts.PayCost or cards.asks_for_payments(self.pack)

    def _options(self, field: "attrs.Attribute[Any]", chosen: dict[str, Any]) -> Options:
        """What a field can hold, given the fields before it."""
        pack, side = self.pack, self.side
        match field.name:
            case name if name in _LISTS:
                return (((place,), spot.id) for place, spot in enumerate(getattr(side, _LISTS[name])))
            case "cell":
                cells = _with_id(side.planets, chosen["planet"]).cells if "planet" in chosen else side.grid
                return (((cell.row, cell.column), cell.id) for cell in cells)
            case "nodes":
                return _drawings(side, chosen["unit"])
            case "pay" if self.kind is ts.Develop:
                # An icon's own resource has one place on every layout, whichever resource that is.
                cell = _with_id(_with_id(side.planets, chosen["planet"]).cells, chosen["cell"])
                return [((False,), cell.resource), ((True,), None), *_as_they_are(cell.accepts[1:])]
            case "pay" if (resources := self._accepted(chosen)) is not None:
                return _as_they_are([*resources, None])
            case "faction":
                return _as_they_are(faction.id for faction in pack.factions)
            case "technology":
                return _as_they_are(technology.id for technology in pack.technologies)
            case "card":
                return _as_they_are(card.id for card in pack.cards)
            case "ability":
                return _as_they_are(range(1, cards.most_usable(pack.card(chosen["card"])) + 1))
            case "option":
                return _as_they_are(range(1, cards.most_options(pack) + 1))
            case "votes":
                return _as_they_are(range(1, self.max_ballot + 1) if chosen.get("outcome", True) else [0])
            case "unit" if self.kind is ts.UnlockUnit:
                return _as_they_are([ts.Unit.DREADNOUGHT, ts.Unit.WAR_SUN])
            case "asset":
                return _as_they_are(each for each in _members(field.type) if each is not ts.Asset.VP)
        if members := list(_members(field.type)):
            return _as_they_are(members)
        raise TypeError(
            f"Cannot tell which values {self.kind.__name__}.{field.name} takes: add it to {__name__}"
        )

    def _accepted(self, chosen: dict[str, Any]) -> Iterable[ts.Resource] | None:
        """The resources that pay for a mark, where the rules narrow them. This only saves indices."""
        match self.kind.mark:
            case ts.Mark.EXPLORE:
                return ts.Resource.MATERIAL, ts.Resource.RESEARCH
            case ts.Mark.CLAIM_SYSTEM:
                return (ts.Resource.INFLUENCE,)
            case ts.Mark.DESTROY_CELL:
                return tuple(self.side.destroy_cost)
            case ts.Mark.CLAIM_CELL:
                return tuple(self.side.claim_cost)
            case ts.Mark.RESEARCH:
                icons = _with_id(self.pack.technologies, chosen["technology"]).accepts
                return {resource for icon in icons for resource in icon}
        return None


def _as_they_are(values: Iterable[Any]) -> Options:
    return (((value,), value) for value in values)


def _with_id(things: Iterable[Any], id: str) -> Any:
    return next(thing for thing in things if thing.id == id)


def _members(annotation: Any) -> Iterator[Any]:
    """Every value of a type that is made of enums, literals, `bool` and `None`."""
    if annotation is NoneType:
        yield None
    elif annotation is bool:
        yield from (False, True)
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from annotation
    elif isinstance(annotation, str | int):  # Inside a `Literal`.
        yield annotation
    for part in get_args(annotation):
        yield from _members(part)


def _drawings(side: ts.WarfareLayout, unit: ts.Unit) -> Options:
    """Each orientation of a unit, by the bottom left corner of its outline."""
    shapes = next((track.orientations for track in side.units if track.unit is unit), ())
    for turn, shape in enumerate(shapes):
        width, height = max(x for x, _ in shape), max(y for _, y in shape)
        for row, column in product(range(side.height - height), range(side.width - width)):
            yield (turn, row, column), tuple(sorted([(column + x, row + y) for x, y in shape]))
