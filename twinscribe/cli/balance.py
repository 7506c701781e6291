"""`twinscribe pack balance`: play a pack's games into a folder, and report on them."""

import argparse
import math
import shlex
import time
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Final

from rich.table import Table

import twinscribe as ts
from twinscribe.bots.balance import report
from twinscribe.bots.balance.games import Deal, Game, checked, game_seed, length, play_deal, schedule
from twinscribe.bots.balance.report import Measure, measures
from twinscribe.bots.simulation import progress_bar
from twinscribe.bots.simulation.formats import JsonLines
from twinscribe.bots.simulation.journal import Journal, RowsFile, fingerprint
from twinscribe.bots.simulation.playing import entrant
from twinscribe.bots.simulation.workers import at_least_one, results, seconds_or_none, worker_count
from twinscribe.cli.common import console, named_pack, note, printable, write_text
from twinscribe.cli.simulate import bot_named, note_gaps, reporting_bots, short_name

_REPORT_SECONDS: Final = 60
_GAMES: Final = "games.jsonl"
_LINES: Final = JsonLines(Game, checked)


def read(folder: Path, pack: ts.Pack) -> None:
    """Print the report of any release's folder. Nothing is played, and nothing is written."""
    file = RowsFile(folder if folder.is_file() else folder / _GAMES, _LINES)
    games = list(file.games())
    known = {each.id for each in (*pack.factions, *pack.sides)}
    played = {id for game in games for seat in game.seats for id in (seat.faction, *seat.layouts)}
    if missing := sorted(played - known):
        raise ts.SetupError(
            f"The games in {folder} are not of the pack {pack.id}, which has no {missing[0]:.60}. "
            "Name their pack with --pack"
        )
    _show(measures(pack, games), f"Read from {file.path}. {report.method(pack, games)}")
    note_gaps(file, len(games), max(game.game for game in games))


class Run:
    """One run of the command: its settings, its folder and its games so far."""

    def __init__(self, options: argparse.Namespace) -> None:
        if options.minutes is not None and not options.minutes > 0:
            raise ts.SetupError(f"Expected --minutes above 0, not {options.minutes}")
        self.options = options
        self.workers = worker_count(options.workers)
        self.pack = named_pack(options)
        self.planned = length(self.pack, at_least_one("game", options.games))
        self.bot = entrant(options.bot, bot_named(options.bot))
        self.time_limit = seconds_or_none(options.time_limit)
        self.run = fingerprint("balance", short_name(options.bot), options.seed, self.pack.digest)
        self.folder: Path = options.out or Path(f"balance-{self.pack.id}-{self.run}")
        named = options.path or options.pack
        reader = shlex.join(
            ["twinscribe", "pack", "balance", *([str(named)] if named else []), "--read", str(self.folder)]
        )
        self.journal = Journal(
            self.folder / _GAMES, _LINES, self.run, partial(game_seed, options.seed), reader
        )
        self.games: list[Game] = []

    def complete(self) -> int:
        """Play what is left, report, and give the exit status."""
        status = 0
        try:
            with reporting_bots(self.folder):
                if self.options.no_play:
                    self._read()
                else:
                    self._play()
        except KeyboardInterrupt:
            status = 130
        self._report()
        return status

    def _played(self, numbers: Sequence[int]) -> Generator[Game, None, None]:
        """The games with these numbers, in that order."""
        deals = schedule(self.pack, self.options.seed, self.options.games)
        if isinstance(numbers, range):  # A long run is dealt as it goes.
            jobs: Iterable[Deal] = islice(deals, numbers.start, numbers.stop)
        else:
            wanted = {deal.game: deal for deal in islice(deals, min(numbers), max(numbers) + 1)}
            jobs = [wanted[number] for number in numbers]
        play = partial(play_deal, self.bot, time_limit=self.time_limit)
        return results(play, self.pack, jobs, None, self.workers, self.time_limit)

    def _read(self) -> None:
        if not self.journal.path.is_file():
            raise ts.SetupError(f"There are no games to report: {self.journal.path} does not exist")
        self.games = list(self.journal.rows(self.planned))

    def _play(self) -> None:
        names = ["balance.md", *(f"{measure.id}.svg" for measure in measures(self.pack, []))]
        taken = [name for name in names if (self.folder / name).exists()]
        if taken and not self.journal.path.exists():
            raise ts.SetupError(f"{self.folder / taken[0]} would be overwritten: choose another --out")
        with self.journal.writing():
            self.games = list(self.journal.checked_rows(self.planned, self._played))
            note(f"{len(self.games)} of {self.planned} games are in {self.journal.path}")
            left = range(len(self.games), self.planned)
            reported = time.monotonic()
            deadline = reported + 60 * (self.options.minutes or math.inf)
            with progress_bar(len(left)) as advance, closing(self._played(left)) as played:
                for game in played:
                    self.journal.add(game)
                    self.games.append(game)
                    advance()
                    if time.monotonic() > deadline:
                        break
                    if time.monotonic() - reported > _REPORT_SECONDS:
                        reported = time.monotonic()
                        self._report_so_far()

    def _report_so_far(self) -> None:
        measured = measures(self.pack, self.games)
        self._write(measured, plots=False)
        missed = ", ".join(measure.id for measure in measured if measure.verdict == "missed") or "none"
        mean = measured[0].figures[0].estimate
        note(f"{len(self.games)} of {self.planned} games. Mean score {mean:.1f}. Missed so far: {missed}")

    def _report(self) -> None:
        if not self.games:
            note("There is no game to report yet.")
            return
        measured = measures(self.pack, self.games)
        if self.options.no_play and self.journal.run != self.run:
            # Only playing could tell which bot played a run of version 0.1, so its report is left as it is.
            _show(measured, report.method(self.pack, self.games))
            return
        plots = not self.options.no_plots and find_spec("matplotlib") is not None
        self._write(measured, plots=plots)
        _show(measured, self._method())
        note(f"The report is in {self.folder / 'balance.md'}")
        if len(self.games) < self.planned and not self.options.no_play:
            note("Run the same command to resume.")
        if not plots and not self.options.no_plots:
            note("There are no plots, since matplotlib is missing: install twinscribe's extra `plots`.")

    def _write(self, measured: list[Measure], *, plots: bool) -> None:
        write_text(
            self.folder / "balance.md", report.markdown(self.pack, self._method(), measured, plots=plots)
        )
        if plots:
            from twinscribe.bots.balance.plots import plot

            for measure in measured:
                write_text(self.folder / f"{measure.id}.svg", plot(measure, self.games))

    def _method(self) -> str:
        played, how = len(self.games), report.method(self.pack, self.games)
        so_far = f"Partial: {played} of {self.planned} games. " if played < self.planned else ""
        pack = f"Pack {self.pack.id} (digest {self.pack.digest[:12]})"
        return f"{so_far}{pack}, bot {self.bot.name}, seed {self.options.seed}. {how}"


def _show(measured: list[Measure], method: str) -> None:
    out = console()
    if not out.is_terminal:
        out.width = 140  # In a file or a pipe, a row stays on one line.
    for measure in measured[1:]:
        out.print(measure.title, style="bold")
        out.print(_table(report.details(measure)), "")
    out.print(_table(report.overview(measured)), "")
    out.print(printable(f"{method} {report.LEGEND}"))


def _table(grid: report.Grid) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in grid.headings:
        table.add_column(heading, overflow="fold")
    for row in grid.rows:
        table.add_row(
            *map(printable, row), style="red" if any(c.startswith("missed") for c in row[1:]) else None
        )
    return table
