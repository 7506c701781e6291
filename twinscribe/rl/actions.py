"""A number for every action that a pack allows. Spots go by position, so layouts share their numbers.

The table is derived from the actions' classes: each field's name or type says which values it can hold.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Any, Final, TypeAlias, get_args

import attrs

import twinscribe as ts
from twinscribe.rl.arguments import Arguments, Place

Kind: TypeAlias = type[ts.PlayerAction]
Move: TypeAlias = tuple[Kind, tuple[Any, ...]]  # An action's class and its fields, without the seat.
Slot: TypeAlias = tuple[Kind, Place]  # An action's class, and what stands for its fields on every layout.

# Trained policies depend on this order. Any other kind of action comes after these.
_FIRST_VERBS: Final = (
    *(
        "faction",
        "sheet",
        "done",
        "vote",
        "trade",
        "focus",
        "research",
        "specialty",
        "use",
        "take",
        "decline",
    ),
    *("explore", "claim-system", "unlock-planet", "develop", "dock", "destroy", "claim", "section"),
    *("unlock-unit", "build", "draw"),
)


class ActionTable:
    """Moves by index and indices by move: for each layout's id, and under `None` for those of no sheet."""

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
                table = self._indices[getattr(player, kind.on_sheet).layout.id if kind.on_sheet else None]
                fields = self._fields[kind]
            yield table.get((kind, fields(action)[2:]))


@lru_cache(maxsize=8192)  # Making an action costs as much as playing it.
def _made(seat: int, move: Move) -> ts.PlayerAction:
    kind, values = move
    return kind(seat, *values)


def _field_reader(kind: Kind) -> "attrgetter[tuple[Any, ...]]":
    """Reads the seat twice and then the other fields, since `attrgetter` gives a tuple only for several."""
    return attrgetter("seat", *(field.name for field in attrs.fields(kind)))


def _sortable(place: Place) -> list[tuple[int, str]]:
    return [(part, "") if isinstance(part, int) else (0, part or "") for part in place]
