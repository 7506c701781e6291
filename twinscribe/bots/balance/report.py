"""The balance report: each measure, its band, whether the games fall inside it, and all that as text."""

import math
import re
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from attrs import frozen

import twinscribe as ts
from twinscribe.bots.balance.games import Game, Seat, player_count
from twinscribe.bots.simulation.results import Estimate, rate, ratio

_SOLO_WINS: Final = {"easy": 85, "normal": 50, "hard": 20}  # In percent.
_SOLO_MARGIN: Final = 10

LEGEND: Final = 'Brackets hold 95% intervals. "Close" means that one reaches over an end of its band.'


@frozen
class Band:
    """Where a figure should lie, both ends included."""

    low: float
    high: float
    words: str

    def holds(self, value: float) -> bool:
        return self.low <= round(value, 12) <= self.high


_MEAN: Final = Band(60, 100, "60 to 100")
_NEAR_MEAN: Final = Band(-0.06, 0.06, "within 6%")
_SHARE: Final = Band(0.15, 0.35, "15% to 35%")
_ONE_SHEET: Final = Band(-math.inf, 0.75, "at most 75%")
_OBJECTIVE: Final = Band(0.25, 0.95, "25% to 95%")
_SOMEONE: Final = Band(1e-12, math.inf, "above 0%")


@frozen
class Figure:
    """One thing measured over `games` games. With none, it has no estimate."""

    name: str
    games: int
    estimate: Estimate | None
    band: Band
    note: str = ""

    @property
    def verdict(self) -> str:
        if self.estimate is None:
            return "no data"
        return "met" if self.band.holds(self.estimate.value) else "missed"

    @property
    def is_close(self) -> bool:
        """Whether the interval reaches over an end of the band, so that more games could turn the verdict."""
        if self.estimate is None or (self.band is _SOMEONE and self.verdict == "met"):
            return False
        return any(self.estimate.low < end < self.estimate.high for end in (self.band.low, self.band.high))


@frozen
class Measure:
    """A row of the report, with its figures. `spec` formats them."""

    id: str
    title: str
    spec: str
    figures: tuple[Figure, ...]

    @property
    def verdict(self) -> str:
        verdicts = {figure.verdict for figure in self.figures}
        return next((verdict for verdict in ("missed", "no data") if verdict in verdicts), "met")


def measures(pack: ts.Pack, games: Sequence[Game]) -> list[Measure]:
    ordinary = [game for game in games if game.is_ordinary]
    mean = ratio([_scores(game.seats) for game in ordinary])
    rows = [
        ("score", "Mean score", ".1f", [Figure("every seat", len(ordinary), mean, _MEAN)]),
        ("factions", "Factions, against the mean", "+.1%", _factions(pack, ordinary, mean)),
        ("layouts", "Layouts, against the mean", "+.1%", _layouts(pack, ordinary, mean)),
        ("sheets", "Sheets' shares of the points", ".1%", _shares(ordinary)),
        ("one-sheet", "One-sheet bots, of the mean", ".0%", _one_sheet(games, mean)),
        ("objectives", "Objectives met by someone", ".0%", _objectives(pack, ordinary)),
        ("solo", "Solo wins", ".0%", _solo(pack, games)),
        ("technologies", "Seats that unlock a technology", ".1%", _technologies(pack, ordinary)),
        ("units", "Seats that build a unit", ".1%", _units(pack, ordinary)),
        ("agendas", "Seats that vote for an outcome", ".1%", _agendas(pack, ordinary)),
    ]
    every = [Measure(id, title, spec, tuple(figures)) for id, title, spec, figures in rows]
    return [measure for measure in every if measure.figures]


def _scores(seats: Sequence[Seat]) -> tuple[int, int]:
    return sum(seat.total for seat in seats), len(seats)


def _against(
    mean: Estimate | None, name: str, games: Sequence[Sequence[Seat]], band: Band, *, less: int = 0
) -> Figure:
    """Some seats' mean score divided by the overall mean. That mean's own error is small, and is ignored."""
    pairs = [_scores(seats) for seats in games if seats]
    own = ratio(pairs)
    if own is None or mean is None or mean.value <= 0:
        return Figure(name, len(pairs), None, band)
    part = Estimate(*(value / mean.value - less for value in (own.value, own.low, own.high)))
    return Figure(name, len(pairs), part, band, f"scores {own.value:.1f}")


def _factions(pack: ts.Pack, ordinary: Sequence[Game], mean: Estimate | None) -> Iterator[Figure]:
    for faction in pack.factions:
        if not faction.by_hand:
            seats = [[seat for seat in game.seats if seat.faction == faction.id] for game in ordinary]
            yield _against(mean, faction.id, seats, _NEAR_MEAN, less=1)


def _layouts(pack: ts.Pack, ordinary: Sequence[Game], mean: Estimate | None) -> Iterator[Figure]:
    for kind in ts.SheetKind:
        sides = pack.layouts(kind)
        for side in sides if len(sides) > 1 else ():  # A sheet's only side is the mean.
            seats = [[seat for seat in game.seats if side.id in seat.layouts] for game in ordinary]
            yield _against(mean, f"{kind}: {side.id}", seats, _NEAR_MEAN, less=1)


def _shares(ordinary: Sequence[Game]) -> Iterator[Figure]:
    for place, kind in enumerate(ts.SheetKind):
        pairs = [(sum(seat.subtotals[place] for seat in g.seats), _scores(g.seats)[0]) for g in ordinary]
        yield Figure(kind.value, len(pairs), ratio(pairs), _SHARE)


def _one_sheet(games: Sequence[Game], mean: Estimate | None) -> Iterator[Figure]:
    for kind in ts.SheetKind:
        seats = [game.seats[:1] for game in games if game.only_sheet is kind]
        yield _against(mean, kind.value, seats, _ONE_SHEET)


def _how_often(name: str, happened: Sequence[bool], band: Band, note: str = "") -> Figure:
    return Figure(name, len(happened), rate(sum(happened), len(happened)) if happened else None, band, note)


def _objectives(pack: ts.Pack, ordinary: Sequence[Game]) -> Iterator[Figure]:
    for objective in pack.objectives:
        if not objective.by_hand:
            having = [game for game in ordinary if objective.id in game.objectives]
            met = [any(objective.id in seat.objectives for seat in game.seats) for game in having]
            yield _how_often(objective.id, met, _OBJECTIVE)


def _solo(pack: ts.Pack, games: Sequence[Game]) -> Iterator[Figure]:
    for tracks in pack.ai:
        aim = _SOLO_WINS[tracks.difficulty]
        low, high = aim - _SOLO_MARGIN, aim + _SOLO_MARGIN
        seats = [game.seats[0] for game in games if game.difficulty is tracks.difficulty]
        note = f"target {tracks.target}"
        if len(seats) > 1:
            percentiles = statistics.quantiles((seat.total for seat in seats), n=100, method="inclusive")
            note += f"; {aim}% reach {percentiles[99 - aim]:.0f}"
        band = Band(low / 100, high / 100, f"{low}% to {high}%")
        yield _how_often(tracks.difficulty.value, [seat.won for seat in seats], band, note)


def _share_of_seats(name: str, games: Sequence[Sequence[bool]], note: str = "") -> Figure:
    pairs = [(sum(seats), len(seats)) for seats in games]
    share = ratio(pairs)
    if share and share.value in (0, 1):  # With no scatter to go by, each game counts as one try.
        share = rate(round(share.value) * len(pairs), len(pairs))
    elif share:
        share = Estimate(share.value, max(share.low, 0), min(share.high, 1))
    return Figure(name, len(pairs), share, _SOMEONE, note)


def _use(name: str, ordinary: Sequence[Game], used: Callable[[Seat], Sequence[str]]) -> Figure:
    return _share_of_seats(name, [[name in used(seat) for seat in game.seats] for game in ordinary])


def _technologies(pack: ts.Pack, ordinary: Sequence[Game]) -> Iterator[Figure]:
    printed = {technology.id for side in pack.sides for technology in side.technologies}
    for technology in pack.technologies:
        if technology.id in printed and not technology.by_hand:
            yield _use(technology.id, ordinary, lambda seat: seat.technologies)


def _units(pack: ts.Pack, ordinary: Sequence[Game]) -> Iterator[Figure]:
    printed = {track.unit for side in pack.layouts("warfare") for track in side.units if track.copies}
    return (_use(unit.value, ordinary, lambda seat: seat.units) for unit in ts.Unit if unit in printed)


def _agendas(pack: ts.Pack, ordinary: Sequence[Game]) -> Iterator[Figure]:
    stages = {event.stage for event in pack.events if isinstance(event, ts.CouncilEvent)}
    for agenda in pack.agendas:
        councils = [council for game in ordinary for council in game.councils if council.agenda == agenda.id]
        for outcome in ts.Outcome if agenda.stage in stages and not agenda.by_hand else ():
            voted = [[ballot is outcome for ballot in council.ballots] for council in councils]
            wins = sum(council.outcome is outcome for council in councils)
            note = f"wins {wins / len(councils):.0%}" if councils else ""
            yield _share_of_seats(f"{agenda.id}: {outcome}", voted, note)


class Grid(NamedTuple):
    """A table of plain text."""

    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


def method(pack: ts.Pack, games: Sequence[Game]) -> str:
    ordinary = sum(game.is_ordinary for game in games)
    solo = sum(game.difficulty is not None for game in games)
    return (
        f"Games: {ordinary} with {player_count(pack)} players, {len(games) - ordinary - solo} more "
        f"with one seat held to one sheet, and {solo} solo. Factions and layouts are dealt evenly."
    )


def overview(measures: Iterable[Measure]) -> Grid:
    rows = []
    for measure in measures:
        bands = dict.fromkeys(figure.band.words for figure in measure.figures)
        met = sum(figure.verdict == "met" for figure in measure.figures)
        count = f" ({met} of {len(measure.figures)} in band)" if 0 < met < len(measure.figures) else ""
        rows.append(
            (measure.title, ", ".join(bands), _found(measure, len(bands) > 1), measure.verdict + count)
        )
    return Grid(("Measure", "Band", "Found", "Verdict"), [*rows])


def _found(measure: Measure, in_full: bool) -> str:
    spec, estimates = measure.spec, [figure.estimate for figure in measure.figures if figure.estimate]
    if len(measure.figures) == 1 and estimates:
        return format(estimates[0], spec)
    if in_full:
        return ", ".join(
            format(each.estimate.value, spec) if each.estimate else "?" for each in measure.figures
        )
    values = [estimate.value for estimate in estimates]
    return f"{min(values):{spec}} to {max(values):{spec}}" if values else ""


def details(measure: Measure) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            figure.name,
            str(figure.games),
            format(figure.estimate, measure.spec) if figure.estimate else "",
            _verdict(figure),
            figure.note,
        )
        for figure in measure.figures
    ]
    width = 5 if any(figure.note for figure in measure.figures) else 4
    return Grid(("Name", "Games", "Found", "Verdict", "Note")[:width], [row[:width] for row in rows])


def _verdict(figure: Figure) -> str:
    return figure.verdict + (", close" if figure.is_close else "")


def markdown(pack: ts.Pack, how: str, measures: Sequence[Measure], *, plots: bool) -> str:
    parts = [f"# Balance of {_text(pack.name)}", _text(how), _table(overview(measures)), LEGEND]
    for measure in measures:
        parts += [f"## {measure.title}", _table(details(measure))]
        if plots:
            parts.append(f"![{measure.title}]({measure.id}.svg)")
    return "\n\n".join(parts) + "\n"


def _table(grid: Grid) -> str:
    rows = [grid.headings, ("---",) * len(grid.headings), *grid.rows]
    return "\n".join(f"| {' | '.join(map(_text, row))} |" for row in rows)


def _text(text: str) -> str:
    """A pack's words stay words, and never become markup."""
    return re.sub(r"[\\`*_{}\[\]<>|#&~$]", lambda match: f"&#{ord(match[0])};", " ".join(text.split()))
