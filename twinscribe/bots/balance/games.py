"""Playing a deal, and what is kept of it."""

import inspect
from collections.abc import Callable
from functools import partial

from attrs import frozen

import twinscribe as ts
from twinscribe.bots.balance.schedule import Deal
from twinscribe.bots.base import Bot
from twinscribe.bots.simulation.entrants import Entrant, numbered
from twinscribe.bots.simulation.playing import Match


@frozen
class Seat:
    """What a seat had and did. Subtotals and layouts are by sheet; `units` are those that it paid for."""

    faction: str
    layouts: tuple[str, ...]
    subtotals: tuple[int, ...]
    won: bool
    objectives: tuple[str, ...]
    technologies: tuple[str, ...]
    units: tuple[ts.Unit, ...]

    @property
    def total(self) -> int:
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
    def is_table(self) -> bool:
        return self.only_sheet is None and self.difficulty is None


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
