"""The games of a balance run: which are played, and what is kept of each."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, cycle
from typing import Final

from attrs import field, frozen

import twinscribe as ts
from twinscribe.bots.base import Bot
from twinscribe.bots.simulation.journal import BadLine
from twinscribe.bots.simulation.playing import Entrant, Match, derived_seed, numbered

_PLAYERS: Final = 4
_GAMES_PER_ONE_SHEET_GAME: Final = 6
_SOLO_GAMES: Final = (1, 1, 1, 0)  # After each ordinary game in turn.


@frozen
class Deal:
    """One game to play. With a `difficulty` it is solo. With `only_sheet`, seat 0 is held to that sheet."""

    game: int
    seed: int
    factions: tuple[str, ...]
    layouts: tuple[tuple[str, ...], ...]
    only_sheet: ts.SheetKind | None
    difficulty: ts.Difficulty | None


def player_count(pack: ts.Pack) -> int:
    return min(_PLAYERS, pack.max_players)


def game_seed(seed: int, game: int) -> int:
    return derived_seed("balance", seed, game)


def schedule(pack: ts.Pack, seed: int, games: int) -> Iterator[Deal]:
    """That many ordinary games, with the solo and one-sheet games spread evenly between them.

    A longer run starts with the same games, so a run can stop at any point or be extended.
    """
    dealers: dict[str | None, _Dealer] = {}
    for game, (sheet, difficulty) in zip(count(), _kinds(pack, games), strict=False):
        if (kind := sheet or difficulty) not in dealers:
            dealers[kind] = _Dealer(pack)
        own_seed = game_seed(seed, game)
        factions, layouts = dealers[kind].deal(1 if difficulty else player_count(pack), own_seed)
        yield Deal(game, own_seed, factions, layouts, sheet, difficulty)


def length(pack: ts.Pack, games: int) -> int:
    return sum(1 for _ in _kinds(pack, games))


def _kinds(pack: ts.Pack, games: int) -> Iterator[tuple[ts.SheetKind | None, ts.Difficulty | None]]:
    sheets, difficulties = cycle(ts.SheetKind), cycle(tracks.difficulty for tracks in pack.ai)
    for number, solos in zip(range(games), cycle(_SOLO_GAMES), strict=False):
        yield None, None
        if number % _GAMES_PER_ONE_SHEET_GAME == 0:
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


@frozen
class Seat:
    """One seat's result. `subtotals` and `layouts` are by sheet, and `units` are the kinds that it built."""

    faction: str
    layouts: tuple[str, ...]
    subtotals: tuple[int, ...]
    won: bool
    objectives: tuple[str, ...]
    technologies: tuple[str, ...]
    units: tuple[ts.Unit, ...]
    total: int = field()  # Stored so that a damaged subtotal shows. Rows from before 0.3 lack it.

    @total.default
    def _sum(self) -> int:
        return sum(self.subtotals)


@frozen
class Council:
    """A council's outcome, and what each seat voted for."""

    agenda: str
    outcome: ts.Outcome
    ballots: tuple[ts.Outcome | None, ...]


@frozen
class Game:
    game: int
    seed: int
    only_sheet: ts.SheetKind | None
    difficulty: ts.Difficulty | None
    objectives: tuple[str, ...]
    councils: tuple[Council, ...]
    seats: tuple[Seat, ...]

    @property
    def is_ordinary(self) -> bool:
        return self.only_sheet is None and self.difficulty is None


def checked(game: Game) -> Game:
    """The game, unless its row contradicts itself."""
    if not game.seats or (game.difficulty and len(game.seats) > 1):
        raise BadLine(f"it has {len(game.seats)} seats")
    best = max(seat.total for seat in game.seats)
    for number, seat in enumerate(game.seats):
        if not len(seat.subtotals) == len(seat.layouts) == len(ts.SheetKind):
            raise BadLine(f"seat {number} does not have four sheets")
        if seat.total != (added := sum(seat.subtotals)):
            raise BadLine(f"seat {number}'s total is {seat.total}, but its sheets add up to {added}")
        if seat.won and seat.total < best:
            raise BadLine(f"seat {number} won with {seat.total} VP, but another has {best}")
        if not set(seat.objectives) <= set(game.objectives):
            raise BadLine(f"seat {number} met an objective that the game does not have")
    if len(game.seats) > 1 and not any(seat.won for seat in game.seats):
        raise BadLine("nobody won it")
    if any(len(council.ballots) != len(game.seats) for council in game.councils):
        raise BadLine("a council does not have one ballot for each seat")
    return game


def play_deal(bot: Entrant, pack: ts.Pack, deal: Deal, time_limit: float | None = None) -> Game:
    makers = [bot.make] * len(deal.factions)
    if deal.only_sheet:
        makers[0] = partial(_one_sheet_bot, bot.make, deal.only_sheet)
    match = Match(
        list(map(Entrant, numbered([bot.name] * len(makers)), makers)),
        deal.seed,
        pack=pack,
        factions=deal.factions,
        layouts=deal.layouts,
        difficulty=deal.difficulty or "normal",
    )
    state = match.play(time_limit).state
    councils = tuple(
        Council(each.agenda.id, each.outcome, tuple(ballot.outcome for ballot in each.ballots[: len(makers)]))
        for each in state.councils
    )
    places = sorted(ts.standings(state), key=lambda place: place.seat)
    seats = tuple(_seat(deal, state.players[place.seat], place) for place in places)
    objectives = tuple(objective.id for objective in state.objectives)
    return Game(deal.game, deal.seed, deal.only_sheet, deal.difficulty, objectives, councils, seats)


def _seat(deal: Deal, player: ts.Player, place: ts.Standing) -> Seat:
    return Seat(
        deal.factions[player.seat],
        deal.layouts[player.seat],
        tuple(place.subtotals.values()),
        place.is_winner,
        player.objectives,
        tuple(technology.id for technology in player.technologies),
        tuple(track.unit for track in player.warfare.layout.units if player.warfare.built(track.unit)),
    )


@frozen
class _Confined:
    """A bot whose choice of sheet is made for it."""

    bot: Bot
    sheet: ts.SheetKind

    def choose(self, view: ts.View) -> ts.PlayerAction:
        wanted = ts.ChooseSheet(view.legal_actions[0].seat, self.sheet)
        return wanted if wanted in view.legal_actions else self.bot.choose(view)


def _one_sheet_bot(make: Callable[..., Bot], sheet: ts.SheetKind, seed: int) -> Bot:
    """A bot that takes `only_sheet` is told as well, so that it can plan for it."""
    is_told = "only_sheet" in inspect.signature(make).parameters
    return _Confined(make(seed, only_sheet=sheet) if is_told else make(seed), sheet)
