"""One run of `twinscribe pack balance`: its folder, its games and its report."""

import argparse
import glob
import math
import time
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Final

from rich.table import Table

import twinscribe as ts
from twinscribe.bots import BotError
from twinscribe.bots.balance import report
from twinscribe.bots.balance.games import Deal, Game, game_seed, length, play_deal, schedule
from twinscribe.bots.balance.measures import Measure, measures
from twinscribe.bots.simulation.formats import JsonLines
from twinscribe.bots.simulation.journal import Journal
from twinscribe.bots.simulation.playing import entrant, fingerprint, is_from_first_release
from twinscribe.bots.simulation.workers import at_least_one, results, seconds_or_none, worker_count
from twinscribe.cli.common import console, named_pack, printable, write_text
from twinscribe.cli.simulate import bot_named, progress_bar, reporting_bots, short_name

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
        self.time_limit = seconds_or_none(options.time_limit)
        self.run = fingerprint("balance", short_name(options.bot), options.seed, self.pack.digest)
        self.folder: Path = options.out or self._default_folder()
        self.journal = self._journal_in(self.folder)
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

    def _journal_in(self, folder: Path) -> Journal[Game]:
        return Journal(
            folder / "games.jsonl", JsonLines(Game), self.run, partial(game_seed, self.options.seed)
        )

    def _default_folder(self) -> Path:
        """A name made from the settings, unless version 0.1 has started this run under a name of its own."""
        prefix = f"balance-{self.pack.id}-"
        folder = Path(prefix + self.run)
        if not folder.exists():
            for older in sorted(Path().glob(f"{glob.escape(prefix)}*")):
                if is_from_first_release(older.name.removeprefix(prefix)) and self._is_in(older):
                    return older
        return folder

    def _is_in(self, folder: Path) -> bool:
        """Whether a folder of version 0.1 holds this run: its report says so, or else its games do."""
        with suppress(OSError, ts.DecodeError, BotError):
            if (folder / "balance.md").exists():
                text = (folder / "balance.md").read_text(encoding="utf-8", errors="replace")
                return report.is_about(text, self.pack, self.bot.name, self.options.seed)
            return any(self._journal_in(folder).checked_rows(self.planned, self._played))
        return False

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
        games = list(self.journal.rows(self.planned))
        if is_from_first_release(self.journal.run):  # Only playing can tell which bot it was.
            self.journal.checked_rows(self.planned, self._played)
        self.games = games

    def _play(self) -> None:
        names = ["balance.md", *(f"{measure.id}.svg" for measure in measures(self.pack, []))]
        taken = [name for name in names if (self.folder / name).exists()]
        if taken and not self.journal.path.exists():
            raise ts.SetupError(f"{self.folder / taken[0]} would be overwritten: choose another --out")
        with self.journal.writing():
            self.games = list(self.journal.checked_rows(self.planned, self._played))
            self._note(f"{len(self.games)} of {self.planned} games are in {self.journal.path}")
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
        table = measures(self.pack, self.games)
        self._write(table, plots=False)
        missed = ", ".join(measure.id for measure in table if measure.verdict == "missed") or "none"
        mean = table[0].figures[0].estimate
        self._note(
            f"{len(self.games)} of {self.planned} games. Mean score {mean:.1f}. Missed so far: {missed}"
        )

    def _report(self) -> None:
        if not self.games:
            self._note("There is no game to report yet.")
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
