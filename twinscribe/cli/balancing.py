"""One run of `twinscribe pack balance`: its folder, its games and its report."""

import argparse
import math
import time
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Final

from rich.table import Table

import twinscribe as ts
from twinscribe.bots.balance import report
from twinscribe.bots.balance.games import Game, play_deal
from twinscribe.bots.balance.measures import Measure, measures
from twinscribe.bots.balance.schedule import length, schedule
from twinscribe.bots.simulation.entrants import entrant
from twinscribe.bots.simulation.formats import JsonLines
from twinscribe.bots.simulation.hashing import fingerprint
from twinscribe.bots.simulation.journal import Journal, opened
from twinscribe.bots.simulation.workers import at_least_one, results, worker_count
from twinscribe.cli.batches import bot_named, progress_bar, reporting_bots
from twinscribe.cli.common import console, named_pack, printable, write_text

_REPORT_SECONDS: Final = 60


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        if options.minutes is not None and not options.minutes > 0:
            raise ts.SetupError(f"Expected --minutes above 0, not {options.minutes}")
        self.options = options
        self.workers = worker_count(options.workers)
        self.pack = named_pack(options)
        self.planned = length(self.pack, at_least_one("game", options.games))
        self.bot = entrant(options.bot, bot_named(options.bot))
        run = fingerprint("balance", self.bot.make, options.seed, self.pack)
        self.format = JsonLines(run, Game)
        self.folder: Path = options.out or Path(f"balance-{self.pack.id}-{run}")
        self.file = self.folder / "games.jsonl"
        self.games: list[Game] = []

    def complete(self) -> int:
        """Play what is left, report, and give the exit status."""
        status = 0
        if self.options.no_play:
            if not self.file.is_file():
                raise ts.SetupError(f"There are no games to report: {self.file} does not exist")
            with self.file.open("rb") as file:
                self.games += islice(Journal(file, self.format).rows(), self.planned)
        else:
            try:
                self._play()
            except KeyboardInterrupt:
                status = 130
        self._report()
        return status

    def _play(self) -> None:
        names = ["balance.md", *(f"{measure.id}.svg" for measure in measures(self.pack, []))]
        if not self.file.exists() and (taken := [name for name in names if (self.folder / name).exists()]):
            raise ts.SetupError(f"{self.folder / taken[0]} would be overwritten: choose another --out")
        with opened(self.file, self.format) as journal:
            self.games += islice(journal.rows(), self.planned)
            self._note(f"{len(self.games)} of {self.planned} games are in {self.file}")
            deals = islice(schedule(self.pack, self.options.seed, self.options.games), len(self.games), None)
            played = results(partial(play_deal, self.bot), self.pack, deals, None, self.workers)
            reported = time.monotonic()
            deadline = reported + 60 * (self.options.minutes or math.inf)
            left = self.planned - len(self.games)
            with reporting_bots(self.folder), progress_bar(left) as advance, closing(played):
                for game in played:
                    journal.add(game)
                    self.games.append(game)
                    advance()
                    if time.monotonic() > deadline:
                        break
                    if time.monotonic() - reported > _REPORT_SECONDS:
                        reported = time.monotonic()
                        self._report_so_far()

    def _report_so_far(self) -> None:
        table = measures(self.pack, self.games)
        self._write(table, plots=False)
        missed = ", ".join(measure.id for measure in table if measure.verdict == "missed") or "none"
        mean = table[0].figures[0].estimate
        self._note(
            f"{len(self.games)} of {self.planned} games. Mean score {mean:.1f}. Missed so far: {missed}"
        )

    def _report(self) -> None:
        if not self.games:
            self._note("No game has finished yet.")
            return
        table, out = measures(self.pack, self.games), console()
        if not out.is_terminal:
            out.width = 140  # In a file or a pipe, a row stays on one line.
        plots = not self.options.no_plots and find_spec("matplotlib") is not None
        self._write(table, plots=plots)
        for measure in table[1:]:
            out.print(measure.title, style="bold")
            out.print(_table(report.details(measure)), "")
        out.print(_table(report.overview(table)), "")
        out.print(printable(f"{self._method()} {report.LEGEND}"))
        self._note(f"The report is in {self.folder / 'balance.md'}")
        if len(self.games) < self.planned and not self.options.no_play:
            self._note("Run the same command to resume.")
        if not plots and not self.options.no_plots:
            self._note("There are no plots, since matplotlib is missing: install twinscribe's extra `plots`.")

    def _write(self, table: list[Measure], *, plots: bool) -> None:
        write_text(self.folder / "balance.md", report.markdown(self.pack, self._method(), table, plots=plots))
        if plots:
            from twinscribe.bots.balance.plots import plot

            for measure in table:
                write_text(self.folder / f"{measure.id}.svg", plot(measure, self.games))

    def _method(self) -> str:
        return report.method(self.pack, self.bot.name, self.options.seed, self.games, self.planned)

    def _note(self, text: str) -> None:
        console(stderr=True).print(printable(text), soft_wrap=True)


def _table(grid: report.Grid) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in grid.headings:
        table.add_column(heading, overflow="fold")
    for row in grid.rows:
        table.add_row(
            *map(printable, row), style="red" if any(c.startswith("missed") for c in row[1:]) else None
        )
    return table
