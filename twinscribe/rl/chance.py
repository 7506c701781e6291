"""A number for every draw and roll that a pack allows. Who a card goes to is left out: the game knows."""

from collections.abc import Iterator

import attrs

import twinscribe as ts


class ChanceTable:
    """The table's actions by index, and their indices."""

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
