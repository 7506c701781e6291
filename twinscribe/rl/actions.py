"""An index for every action that a pack allows, and another series for its draws and rolls.

The indices are derived from the action classes: a field's name or type says which values it can hold. Spots
are numbered by position, so one index means the same place on every layout.
"""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from itertools import product
from operator import attrgetter
from types import NoneType
from typing import Any, Final, TypeAlias, get_args

import attrs
from attrs import frozen

import twinscribe as ts
from twinscribe.rl import cards

Place: TypeAlias = tuple[int | str | None, ...]
"""A position that means the same on every layout, such as a cell's row and column."""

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
        """An action that only some cards ask for has no index in other packs, whose indices must not move."""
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


Kind: TypeAlias = type[ts.PlayerAction]
Move: TypeAlias = tuple[Kind, tuple[Any, ...]]  # An action's class and its fields, without the seat.
Slot: TypeAlias = tuple[Kind, Place]  # An action's class, and the position of its spot.

# Trained policies depend on this order. Any other kind of action comes after these.
_FIRST_VERBS: Final = """
    faction sheet done vote trade focus research specialty use take decline
    explore claim-system unlock-planet develop dock destroy claim section unlock-unit build draw
""".split()  # noqa: SIM905


class ActionTable:
    """Maps moves to indices and back. Each layout has a map, and so do the moves that mark no sheet."""

    def __init__(
        self, pack: ts.Pack, max_ballot: int, kinds: Iterable[Kind] = get_args(ts.PlayerAction)
    ) -> None:
        order = {verb: place for place, verb in enumerate(_FIRST_VERBS)}
        kinds = sorted(kinds, key=lambda kind: order.get(kind.verb, len(order)))
        found: dict[str | None, dict[Slot, Move]] = {None: {}} | {side.id: {} for side in pack.sides}
        for kind in kinds:
            for side in pack.layouts(kind.on_sheet) if kind.on_sheet else [None]:
                for place, values in Arguments(kind, pack, side, max_ballot).every():
                    found[side.id if side else None][kind, place] = kind, values
        slots = {slot for moves in found.values() for slot in moves}
        ordered = sorted(slots, key=lambda slot: (kinds.index(slot[0]), _sortable(slot[1])))
        index = {slot: number for number, slot in enumerate(ordered)}
        self.size = len(slots)
        self._moves = {id: {index[slot]: move for slot, move in each.items()} for id, each in found.items()}
        self._indices = {id: {move: i for i, move in each.items()} for id, each in self._moves.items()}
        self._fields = {kind: _field_reader(kind) for kind in kinds}

    def action(self, player: ts.Player, index: int) -> ts.PlayerAction | None:
        """The player's action at an index, or `None` if their sheets have no such spot."""
        for id in (None, *(sheet.layout.id for sheet in player.sheets)):
            if move := self._moves[id].get(index):
                return _made(player.seat, move)  # type: ignore[arg-type]  # A class is hashable.
        return None

    def indices(self, player: ts.Player, actions: Iterable[ts.PlayerAction]) -> Iterator[int | None]:
        """The index of each of the player's actions, or `None` for one that has none."""
        kind = None
        for action in actions:
            if type(action) is not kind:  # Legal actions come in runs of one kind.
                kind = type(action)
                indices = self._indices[getattr(player, kind.on_sheet).layout.id if kind.on_sheet else None]
                fields = self._fields[kind]
            yield indices.get((kind, fields(action)[2:]))


@lru_cache(maxsize=8192)  # Making an action costs as much as playing it.
def _made(seat: int, move: Move) -> ts.PlayerAction:
    kind, values = move
    return kind(seat, *values)


def _field_reader(kind: Kind) -> "attrgetter[tuple[Any, ...]]":
    """Reads the seat twice and then the other fields, since `attrgetter` gives a tuple only for several."""
    return attrgetter("seat", *(field.name for field in attrs.fields(kind)))


def _sortable(place: Place) -> list[tuple[int, str]]:
    return [(part, "") if isinstance(part, int) else (0, part or "") for part in place]


class ChanceTable:
    """Maps draws and rolls to indices and back. The seat that a card goes to is not part of its index."""

    def __init__(self, pack: ts.Pack) -> None:
        self.actions = tuple(dict.fromkeys(_for_seat_zero(pack)))
        self._indices = {action: index for index, action in enumerate(self.actions)}

    def index(self, action: ts.TableAction) -> int | None:
        return self._indices.get(for_seat(action, 0))


def for_seat(action: ts.TableAction, seat: int) -> ts.TableAction:
    """The same action, for another seat if it is for one."""
    return attrs.evolve(action, seat=seat) if hasattr(action, "seat") else action  # type: ignore


def _for_seat_zero(pack: ts.Pack) -> Iterator[ts.TableAction]:
    for die in ts.Die:
        faces = pack.dice.black if die is ts.Die.BLACK else pack.dice.focus
        yield from (ts.RollDie(die, face) for face in faces)
    yield from map(ts.RevealEvent, pack.events)
    yield from map(ts.DrawAgenda, pack.agendas)
    yield from map(ts.DrawObjective, pack.objectives)
    yield from (ts.DrawRelic(0, relic) for relic in pack.relics)
    yield from (ts.DealFaction(0, faction) for faction in pack.factions)
    yield from (ts.DealLayout(0, side) for side in pack.sides)
