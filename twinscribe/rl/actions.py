"""A number for every action that a pack allows. Spots go by position, so layouts share their numbers."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, Final, TypeAlias, get_args

import attrs

import twinscribe as ts

Move: TypeAlias = tuple[Any, ...]  # An action's class and its fields, without the seat.
Slot: TypeAlias = tuple[Any, ...]  # An action's class and what stands for its fields on every layout.

_PAYS: Final = (*ts.Resource, None)
_ORDER: Final = {kind: place for place, kind in enumerate(get_args(ts.PlayerAction))}
_FIELDS: Final = {kind: [field.name for field in attrs.fields(kind)[1:]] for kind in _ORDER}


class ActionTable:
    """Moves by index and indices by move: for each layout's id, and under `None` for those of any layout."""

    def __init__(self, pack: ts.Pack, max_ballot: int) -> None:
        found: dict[str | None, dict[Slot, Move]] = {None: {move: move for move in _common(pack, max_ballot)}}
        found |= {side.id: dict(_marks(side)) for side in pack.sides}
        slots = sorted({slot for moves in found.values() for slot in moves}, key=_sort_key)
        index = {slot: place for place, slot in enumerate(slots)}
        self.size = len(slots)
        self._moves = {id: {index[slot]: move for slot, move in each.items()} for id, each in found.items()}
        self._indices = {id: {move: i for i, move in each.items()} for id, each in self._moves.items()}

    def action(self, player: ts.Player, index: int) -> ts.PlayerAction | None:
        for id in _tables_of(player):
            if move := self._moves[id].get(index):
                action: ts.PlayerAction = move[0](player.seat, *move[1:])
                return action
        return None

    def indices(self, player: ts.Player, actions: Iterable[ts.PlayerAction]) -> Iterator[int | None]:
        tables = [self._indices[id] for id in _tables_of(player)]
        for action in actions:
            move = (type(action), *[getattr(action, name) for name in _FIELDS[type(action)]])
            yield next((table[move] for table in tables if move in table), None)


def _tables_of(player: ts.Player) -> list[str | None]:
    return [None, *(sheet.layout.id for sheet in player.sheets)]


def _sort_key(slot: Slot) -> list[tuple[int, str]]:
    kind, *parts = slot
    return [(_ORDER[kind], ""), *((part, "") if isinstance(part, int) else (0, part or "") for part in parts)]


def _common(pack: ts.Pack, max_ballot: int) -> Iterator[Move]:
    cards: list[ts.Faction | ts.Technology | ts.Relic] = [*pack.factions, *pack.technologies, *pack.relics]
    usable = [card.id for card in cards if any(each.trigger == "use" for each in card.abilities)]
    technologies = [technology.id for technology in pack.technologies]
    fields: dict[type, tuple[Iterable[object], ...]] = {
        ts.ChooseFaction: ([faction.id for faction in pack.factions],),
        ts.ChooseSheet: (ts.SheetKind,),
        ts.Done: (),
        ts.Vote: (ts.Outcome, range(1, max_ballot + 1)),
        ts.SpendTradeGood: (ts.Resource,),
        ts.SpendFocus: (ts.Resource,),
        ts.Research: (technologies, (ts.Resource.RESEARCH, None)),
        ts.SpendSpecialty: (technologies,),
        ts.UseAbility: (usable,),
        ts.ChooseAsset: ([*ts.Resource, *(asset for asset in ts.Asset if asset != "vp")],),
        ts.Decline: (),
        ts.UnlockUnit: ((ts.Unit.DREADNOUGHT, ts.Unit.WAR_SUN),),
        ts.PayUnit: (ts.Unit, _PAYS),
    }
    yield ts.Vote, None, 0
    for kind, values in fields.items():
        yield from product([kind], *values)


def _marks(side: ts.Layout) -> Iterator[tuple[Slot, Move]]:
    match side:
        case ts.NavigationLayout():
            systems = [system.id for system in side.systems]
            yield from _by_place(ts.Explore, systems, ("material", "research", None))
            yield from _by_place(ts.ClaimSystem, systems, ("influence", None))
        case ts.ExpansionLayout():
            yield from _by_place(ts.UnlockPlanet, [planet.id for planet in side.planets])
            yield from _by_place(ts.PayDock, [dock.id for dock in side.docks], (*_PAYS, ts.Asset.PLANET))
            for place, planet in enumerate(side.planets):
                for icon, is_free in product(planet.cells, (False, True)):
                    move = ts.Develop, planet.id, icon.id, None if is_free else icon.resource
                    yield (ts.Develop, place, icon.row, icon.column, is_free), move
        case ts.IndustryLayout():
            yield from _by_place(ts.ClaimSection, [section.id for section in side.sections])
            for kind, costs in ((ts.DestroyCell, side.destroy_cost), (ts.ClaimCell, side.claim_cost)):
                for cell, pay in product(side.grid, (*costs, None)):
                    yield (kind, cell.row, cell.column, pay), (kind, cell.id, pay)
        case ts.WarfareLayout():
            yield from _drawings(side)


def _by_place(kind: type, spots: list[str], *pays: Iterable[str | None]) -> Iterator[tuple[Slot, Move]]:
    for (place, spot), pay in product(enumerate(spots), product(*pays)):
        yield (kind, place, *pay), (kind, spot, *pay)


def _drawings(side: ts.WarfareLayout) -> Iterator[tuple[Slot, Move]]:
    """Each orientation of each unit, by the bottom left corner of its outline."""
    for track in side.units:
        for turn, shape in enumerate(track.orientations):
            width, height = max(x for x, _ in shape), max(y for _, y in shape)
            for row, column in product(range(side.height - height), range(side.width - width)):
                nodes = tuple(sorted([(column + x, row + y) for x, y in shape]))
                yield (ts.DrawUnit, track.unit, turn, row, column), (ts.DrawUnit, track.unit, nodes)
