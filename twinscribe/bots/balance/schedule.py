"""Which games a balance run plays. However early it stops, they are spread evenly."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, cycle
from typing import Final

from attrs import frozen

import twinscribe as ts
from twinscribe.bots.simulation.hashing import derived_seed

_PLAYERS: Final = 4
_TABLES_PER_ONE_SHEET_GAME: Final = 6
_SOLO_GAMES: Final = (1, 1, 1, 0)  # After each table game in turn.


@frozen
class Deal:
    """One game to play: a table game, unless it has a `difficulty` (solo) or seat 0 has an `only_sheet`."""

    game: int
    seed: int
    factions: tuple[str, ...]
    layouts: tuple[tuple[str, ...], ...]
    only_sheet: ts.SheetKind | None
    difficulty: ts.Difficulty | None


def table_size(pack: ts.Pack) -> int:
    return min(_PLAYERS, pack.max_players)


def game_seed(seed: int, game: int) -> int:
    return derived_seed("balance", seed, game)


def schedule(pack: ts.Pack, seed: int, tables: int) -> Iterator[Deal]:
    """`tables` table games with the others between them. A longer run starts with the same games."""
    dealers: dict[str | None, _Dealer] = {}
    for game, (sheet, difficulty) in zip(count(), _kinds(pack, tables), strict=False):
        if (kind := sheet or difficulty) not in dealers:
            dealers[kind] = _Dealer(pack)
        own_seed = game_seed(seed, game)
        factions, layouts = dealers[kind].deal(1 if difficulty else table_size(pack), own_seed)
        yield Deal(game, own_seed, factions, layouts, sheet, difficulty)


def length(pack: ts.Pack, tables: int) -> int:
    return sum(1 for _ in _kinds(pack, tables))


def _kinds(pack: ts.Pack, tables: int) -> Iterator[tuple[ts.SheetKind | None, ts.Difficulty | None]]:
    sheets, difficulties = cycle(ts.SheetKind), cycle(tracks.difficulty for tracks in pack.ai)
    for table, solos in zip(range(tables), cycle(_SOLO_GAMES), strict=False):
        yield None, None
        if table % _TABLES_PER_ONE_SHEET_GAME == 0:
            yield next(sheets), None
        for _ in range(solos):
            yield None, next(difficulties)


class _Dealer:
    """Deals whatever has been played least, so that counts stay within one of each other."""

    def __init__(self, pack: ts.Pack) -> None:
        self._pack = pack
        self._dealt: Counter[tuple[str, str]] = Counter()

    def deal(self, seats: int, seed: int) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
        playable = [faction.id for faction in self._pack.factions if not faction.by_hand]
        if len(playable) < seats:
            raise ts.SetupError(f"Balancing needs {seats} factions that are not played by hand")
        sheets = []
        for kind in ts.SheetKind:
            sides = [side.id for side in self._pack.layouts(kind)]
            sides += sides[:1] * (seats - len(sides))  # Only the shared side may be in two places.
            sheets.append(self._least_played(kind, sides, seats, seed))
        return self._least_played("faction", playable, seats, seed), tuple(zip(*sheets, strict=True))

    def _least_played(self, deck: str, ids: Iterable[str], seats: int, seed: int) -> tuple[str, ...]:
        chosen = sorted(ids, key=lambda id: (self._dealt[deck, id], derived_seed(seed, deck, id)))[:seats]
        self._dealt.update((deck, id) for id in chosen)
        return tuple(sorted(chosen, key=lambda id: derived_seed(seed, "seat", deck, id)))
