"""Puts the parts of an observation together, and reuses those that have not changed."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import is_
from typing import Any, Final, Generic, NamedTuple

import numpy as np

import twinscribe as ts
from twinscribe.rl import parts
from twinscribe.rl.parts import Part, Source
from twinscribe.rl.sheets import Vector

LIMIT: Final = 100.0
_MOST_REMEMBERED: Final = 512


class Written(NamedTuple):
    """A section's numbers, with the source that they are for and what each part read from it."""

    source: object
    inputs: Sequence[Any]
    vector: Vector


Memory = dict[Any, Written]
"""What each section held when it was last written. It only saves work: any memory gives the same vector."""


class _Section(Generic[Source]):
    """The parts that are made from one source, such as a player.

    The engine's values are immutable, and an action keeps those that it does not touch. So a part's numbers
    are still right if its input is the same object as before, or a tuple of the same objects.
    """

    def __init__(self, parts: Iterable[Part[Source]], example: Source) -> None:
        self._parts = list(parts)
        self.sizes = [(part.name, len(part.numbers(part.read(example)))) for part in self._parts]
        self._places = list(_places(self.sizes).values())
        self._blank = Written(
            None, [object()] * len(self._parts), np.zeros(self._places[-1].stop, np.float32)
        )

    def write(self, source: Source, before: Written | None) -> Written:
        """The numbers for `source`. `before` may be for any other source, but a similar one saves most."""
        before = before or self._blank
        if source is before.source:
            return before
        inputs, vector = [part.read(source) for part in self._parts], before.vector.copy()
        for new, old, part, place in zip(inputs, before.inputs, self._parts, self._places, strict=True):
            if new is not old and not _hold_the_same(new, old):
                vector[place] = part.numbers(new)
        return Written(source, inputs, vector)


def _hold_the_same(new: object, old: object) -> bool:
    return type(new) is tuple and type(old) is tuple and len(new) == len(old) and all(map(is_, new, old))


def any_game(players: int, pack: ts.Pack | None) -> ts.GameState:
    """A game that takes as little of a pack as a game can, so that a part of a box can deal it."""
    factions = (
        pack.factions[:players] if isinstance(pack, ts.Pack) and len(pack.factions) >= players else None
    )
    return ts.new_game(players, pack=pack, sheets="shared", factions=factions, chance="manual")


class Observer:
    """Writes the views of one pack and one number of players as vectors."""

    def __init__(self, pack: ts.Pack, players: int) -> None:
        view = ts.view(any_game(players, pack), 0)
        self._public = _Section(parts.public_parts(pack, has_ai=view.ai is not None), view)
        self._private = _Section(parts.private_parts(pack), view)
        self._player = _Section(parts.player_parts(pack), view.players[0])

        public, private = self._public.sizes, self._private.sizes
        player = [("to-act", 1), ("speaker", 1), *self._player.sizes]
        self.parts = _places([*public, *private, *_for_each_seat(players, player)])
        self.state_parts = _places([*public, *_for_each_seat(players, private + player)])
        self.size: int = max(place.stop for place in self.parts.values())
        self.state_size: int = max(place.stop for place in self.state_parts.values())

    def observe(self, view: ts.View, seat: int, memory: Memory) -> Vector:
        """The public cards and dice, the seat's own sheets, and every player from that seat leftwards."""
        vectors = [_write(self._public, view, memory, "public"), _write(self._private, view, memory, seat)]
        for player in view.players[seat:] + view.players[:seat]:
            vectors += self._shown(view, player, memory)
        return _joined(vectors)

    def state(self, game: ts.GameState, memory: Memory) -> Vector:
        """The public cards and dice, and all that each seat sees of itself."""
        vectors = [_write(self._public, ts.view(game, None), memory, "public").copy()]
        vectors[0][self.parts["mecatol"]] = [bool(line.seats) for line in game.mecatol]  # Hidden claims too.
        for seat, player in enumerate(game.players):
            view = ts.view(game, seat)
            vectors += [_write(self._private, view, memory, seat), *self._shown(view, player, memory)]
        return _joined(vectors)

    def _shown(self, view: ts.View, player: ts.Player, memory: Memory) -> tuple[Vector, Vector]:
        """A player's numbers. Others see them as the step opened, so older versions are remembered too."""
        if len(memory) > _MOST_REMEMBERED:
            memory.clear()
        same, latest = ("player", id(player)), ("latest", player.seat)
        if same not in memory:  # An entry keeps its player alive, so no other player can get that id.
            memory[same] = memory[latest] = self._player.write(player, memory.get(latest))
        flags = np.array([player.seat in view.to_act, player.seat == view.speaker], np.float32)
        return flags, memory[same].vector


def _write(section: _Section[ts.View], view: ts.View, memory: Memory, key: object) -> Vector:
    memory[key] = written = section.write(view, memory.get(key))
    return written.vector


def _joined(vectors: Sequence[Vector]) -> Vector:
    vector = np.concatenate(vectors)
    return vector.clip(-LIMIT, LIMIT, out=vector)


def _for_each_seat(players: int, sizes: Sequence[tuple[str, int]]) -> list[tuple[str, int]]:
    return [(f"players.{seat}.{name}", size) for seat in range(players) for name, size in sizes]


def _places(sizes: Sequence[tuple[str, int]]) -> dict[str, slice]:
    """Where each named part lies, if they are laid end to end."""
    ends = accumulate(size for _, size in sizes)
    return {name: slice(end - size, end) for (name, size), end in zip(sizes, ends, strict=True)}
