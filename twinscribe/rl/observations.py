"""Views as vectors, in named parts."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

import numpy as np

import twinscribe as ts
from twinscribe.rl import parts, sheets
from twinscribe.rl.parts import Seat
from twinscribe.rl.sections import LIMIT, Section, Vector, Written, places

_MOST_REMEMBERED: Final = 512

Memory = dict[Any, Written]
"""What each section held when it was last written. It only saves work: any memory gives the same vector."""


class Observer:
    """Writes the views of one pack and one number of players."""

    def __init__(self, pack: ts.Pack, players: int) -> None:
        view = ts.view(ts.new_game(players, pack=pack, chance="manual"), 0)
        seat = parts.seats(view)[0]
        self._table = Section(parts.table_parts(pack, has_ai=view.ai is not None), view)
        self._own = Section([*parts.private_parts(pack), *sheets.sheet_parts(pack)], seat)
        self._player = Section(parts.player_parts(pack), seat)

        seen = [each for away in range(players) for each in _named(f"players.{away}", self._player)]
        self.parts = dict(places([*self._table.sizes.items(), *self._own.sizes.items(), *seen]))
        whole = [
            each
            for number in range(players)
            for section in (self._own, self._player)
            for each in _named(f"players.{number}", section)
        ]
        self.state_parts = dict(places([*self._table.sizes.items(), *whole]))
        table, own, player = (section.sizes.total() for section in (self._table, self._own, self._player))
        self.size, self.state_size = table + own + players * player, table + players * (own + player)

    def observe(self, view: ts.View, seat: int, memory: Memory) -> Vector:
        """The table, the seat's own sheets, and every player from that seat leftwards."""
        seats = parts.seats(view)
        vectors = [_write(self._table, view, memory, "table"), _write(self._own, seats[seat], memory, seat)]
        return _joined(vectors + [self._shown(each, memory) for each in seats[seat:] + seats[:seat]])

    def state(self, game: ts.GameState, memory: Memory) -> Vector:
        """The table, and all that each seat sees of itself."""
        vectors = [_write(self._table, ts.view(game, None), memory, "table").copy()]
        vectors[0][self.parts["mecatol"]] = [bool(line.seats) for line in game.mecatol]  # Hidden claims too.
        for seat in range(len(game.players)):
            me = parts.seats(ts.view(game, seat))[seat]
            vectors += [_write(self._own, me, memory, seat), self._shown(me, memory)]
        return _joined(vectors)

    def _shown(self, seat: Seat, memory: Memory) -> Vector:
        """A player's section. The others see them as the step opened, so earlier ones are remembered too."""
        if len(memory) > _MOST_REMEMBERED:
            memory.clear()
        same, latest = ("player", id(seat.me)), ("latest", seat.me.seat)
        if before := memory.get(same):
            written = memory[same] = self._player.write(seat, before)
        else:
            written = memory[same] = memory[latest] = self._player.write(seat, memory.get(latest))
        return written.vector


def _write(section: Section[Any], source: object, memory: Memory, key: object) -> Vector:
    written = memory[key] = section.write(source, memory.get(key))
    return written.vector


def _joined(vectors: Sequence[Vector]) -> Vector:
    vector = np.concatenate(vectors)
    return vector.clip(-LIMIT, LIMIT, out=vector)


def _named(prefix: str, section: Section[Seat]) -> Iterator[tuple[str, int]]:
    return ((f"{prefix}.{name}", size) for name, size in section.sizes.items())
