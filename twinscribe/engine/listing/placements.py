"""The `DrawUnit` actions of a grid, made once and shared."""

from functools import lru_cache

from twinscribe.actions.player import DrawUnit
from twinscribe.base.bits import picker
from twinscribe.base.vocabulary import Node, Unit
from twinscribe.engine.listing.offers import Actions


class Drawings:
    """One orientation of a unit at each corner of a grid, made from the bottom up as far as play reaches."""

    __slots__ = ("_actions", "_seat", "_shape", "_stride", "_unit")

    def __init__(self, seat: int, unit: Unit, shape: tuple[Node, ...], stride: int) -> None:
        self._seat, self._unit, self._shape, self._stride = seat, unit, shape, stride
        self._actions: Actions = ()

    def at(self, corners: int) -> Actions:
        if not corners:
            return ()
        actions = self._actions
        if corners >> len(actions):
            more = range(len(actions), corners.bit_length())
            actions = self._actions = actions + tuple(map(self._drawing, more))
        return picker(corners)(actions)

    def _drawing(self, place: int) -> DrawUnit:
        """This skips the constructor, whose checks would slow down the first hundreds of games."""
        action = object.__new__(DrawUnit)
        object.__setattr__(action, "seat", self._seat)
        object.__setattr__(action, "unit", self._unit)
        object.__setattr__(action, "nodes", _moved(self._shape, *divmod(place, self._stride)))
        return action


@lru_cache(maxsize=16384)
def _moved(shape: tuple[Node, ...], row: int, column: int) -> tuple[Node, ...]:
    return tuple([(column + x, row + y) for x, y in shape])


@lru_cache(maxsize=512)
def drawings(seat: int, unit: Unit, shapes: tuple[tuple[Node, ...], ...], stride: int) -> list[Drawings]:
    """Each orientation of a unit. Layouts of one width share them."""
    return [Drawings(seat, unit, shape, stride) for shape in shapes]
