"""A file with a line for each finished game, in order, from which a run resumes."""

import os
import re
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO, Final, Generic, Protocol, Self, TextIO, TypeVar

import attrs
from filelock import FileLock, Timeout

import twinscribe as ts
from twinscribe.base.files import errors_naming, make_folder_for, replacing
from twinscribe.bots.simulation.playing import is_from_first_release

LONGEST_LINE: Final = 1 << 24

# Two bots that differ only in how they break ties play most games alike, so one game is too few to tell.
_MOST_REPLAYED: Final = 24
_FEWEST_REPLAYED: Final = 2
_REPLAY_SECONDS: Final = 10


class Numbered(attrs.AttrsInstance, Protocol):
    @property
    def game(self) -> int: ...

    @property
    def seed(self) -> int: ...


Row = TypeVar("Row", bound=Numbered)


class OtherSettings(Exception):
    """A sound file of another run. The argument says what differs."""


class BadLine(ValueError):
    """A line that no run could have written. The argument says what is wrong with it."""


class Format(Protocol[Row]):
    """How games are written as lines. Reading raises `OtherSettings`, or `ValueError` with the cause."""

    header: str
    """The first line of a new file, or nothing."""

    def read_header(self, lines: Iterator[str]) -> None:
        """Take the lines that come before the games."""

    def read(self, line: str) -> tuple[str, Row] | None:
        """A line's `run` and its game, or `None` for an empty row."""

    def line(self, run: str, row: Row) -> str: ...

    def mended(self, line: str) -> str:
        """A line with what a spreadsheet has rounded put back."""


class Journal(Generic[Row]):
    """The file of one run. Enter `writing`, read `checked_rows` to their end, and then `add` the next ones.

    Args:
        run: The fingerprint of the run's settings.
        seed_of: The seed of each game, by its number.
    """

    def __init__(self, path: Path, form: Format[Row], run: str, seed_of: Callable[[int], int]) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))
        self._form, self.run, self._seed_of = form, run, seed_of
        self._file: BinaryIO | None = None
        # What reading has found so far.
        self._lines_read = 0
        self._line = ""
        self._line_end = "\n"
        self._unfinished = ""  # A last line with no end. A kill may have cut it short.
        self._needs_mending = False

    @contextmanager
    def writing(self) -> Iterator[Self]:
        """Keep every other run, in this process or another, from adding to the file."""
        if self._target.exists() and not self._target.is_file():
            raise ts.SetupError(f"{self.path} is not a file that games can be kept in")
        lock_file = self._target.with_name(f".{self._target.name:.60}.lock")
        with ExitStack() as stack:
            with errors_naming(self.path):
                make_folder_for(self._target)
                self._target.open("ab").close()
                try:
                    stack.enter_context(FileLock(lock_file, timeout=0))
                except Timeout:
                    raise ts.SetupError(f"Another run is writing to {self.path}") from None
                except NotImplementedError:  # A file system without locks.
                    pass
            stack.callback(_remove, lock_file)
            stack.callback(self._close)
            yield self

    def rows(self, most: int) -> Iterator[Row]:
        """The first games in the file, `most` at most. A last line with no end is left out."""
        for _, row in zip(range(most), self._all_rows(), strict=False):
            yield row

    def checked_rows(
        self, most: int, play: Callable[[Sequence[int]], Generator[Row, None, None]]
    ) -> Iterator[Row]:
        """`rows`, once the last of them have been played again by `play` and have come out the same."""
        last = deque(self.rows(most), maxlen=_MOST_REPLAYED)
        last.reverse()
        if last:
            deadline = time.monotonic() + _REPLAY_SECONDS
            with closing(play([row.game for row in last])) as replayed:
                for count, (kept, again) in enumerate(zip(last, replayed, strict=True), 1):
                    if kept != again:
                        raise self._other_settings(_difference(kept, again))
                    if count >= _FEWEST_REPLAYED and time.monotonic() > deadline:
                        break
        return self.rows(most)

    def add(self, row: Row) -> None:
        """Write the next game through to the system, so that a kill cannot lose it."""
        text = self._form.line(self.run, row) + self._line_end
        if len(text) >= LONGEST_LINE:
            raise ts.BadValue(f"The row of game {row.game} is over {LONGEST_LINE >> 20} MB: collect less")
        with errors_naming(self.path):
            if self._file is None:
                text = self._prepare_to_add(row, text)
                self._file = self._target.open("ab")
            self._file.write(text.encode())
            self._file.flush()

    def _prepare_to_add(self, row: Row, text: str) -> str:
        """Put the file in order before its first new game, and give what is left to write of `text`."""
        if not self._lines_read and self._form.header:
            text = self._form.header + self._line_end + text
        cut = self._unfinished.encode(errors="surrogateescape")
        if text.encode().startswith(cut.rstrip(b"\0 ")):  # A power cut can leave zeros.
            os.truncate(self._target, self._target.stat().st_size - len(cut))
        else:
            self._lines_read, self._line = self._lines_read + 1, self._unfinished
            with self._explaining(row.game):
                found = self._read(self._unfinished, row.game)
            if found and found != row:
                raise self._other_settings(_difference(found, row))
            # An editor has saved the file without the end of its last line.
            text = self._line_end + ("" if found else text)
        if self._needs_mending:
            with replacing(self._target) as scratch, _text(self._target) as old, _text(scratch, "w") as new:
                new.writelines(map(self._form.mended, old))
        return text

    def _all_rows(self) -> Iterator[Row]:
        self._lines_read, self._unfinished = 0, ""
        with errors_naming(self.path), _text(self._target) as file:
            lines = self._whole_lines(file)
            with self._explaining(0):
                if (first := next(lines, None)) is None:
                    return
                lines = chain([first], lines)
                self._form.read_header(lines)
            game = 0
            while True:
                with self._explaining(game):
                    row = next(filter(None, (self._read(line, game) for line in lines)), None)
                    if row is None and not game and not self._form.header:
                        raise ValueError("it has only empty lines")
                if row is None:
                    return
                yield row
                game += 1

    def _whole_lines(self, file: TextIO) -> Iterator[str]:
        while line := file.readline(LONGEST_LINE):
            line = line.removeprefix("\N{BYTE ORDER MARK}")
            text = line.rstrip("\r\n")
            if text == line and len(line) < LONGEST_LINE - 1:
                self._unfinished = line
                return
            self._lines_read += 1
            self._line, self._line_end = text, line[len(text) :]
            if text == line:
                raise ValueError(f"it is over {LONGEST_LINE >> 20} MB long")
            yield text

    def _read(self, line: str, game: int) -> Row | None:
        """The game on a line, which must be this run's game of that number."""
        if (found := self._form.read(line)) is None:
            return None
        run, row = found
        if game == 0 and is_from_first_release(run):
            self.run = run
        if run != self.run:
            raise ValueError(f"its run is {run:.40}, and this one is {self.run}")
        if row.game != game:
            raise _OutOfOrder(row.game)
        if row.seed != (seed := self._seed_of(game)):
            raise ValueError(f"its seed is {row.seed}, and that game's is {seed}")
        self._needs_mending |= self._form.mended(line) != line
        return row

    @contextmanager
    def _explaining(self, game: int) -> Iterator[None]:
        """Turn what is wrong with the line that was read last into a message."""
        try:
            yield
        except OtherSettings as error:
            raise self._other_settings(str(error)) from None
        except (ValueError, _OutOfOrder) as error:
            place = f"{self.path}, line {self._lines_read}"
            if re.search("[\0\udc80-\udcff]", self._line):  # Stray bytes, or UTF-16.
                message = f"{place}: this is not UTF-8 text. Save the file as UTF-8 to resume from it"
            elif isinstance(error, _OutOfOrder):
                message = (
                    f"{place}: this is not game {game} of this run, but game {error}. If the rows were "
                    "sorted, sort them by game again. If some are gone, delete this line and those after it"
                )
            elif game == 0 and (self._unfinished or not isinstance(error, BadLine)):
                raise self._other_settings(str(error)) from None
            else:
                message = (
                    f"{place}: this is not game {game} of this run, since {error}. "
                    "Mend that line, or delete it and those after it to resume from there"
                )
            raise ts.DecodeError(message) from None

    def _other_settings(self, cause: str) -> ts.DecodeError:
        return ts.DecodeError(
            f"{self.path} was not written with these settings: {cause}. It is left as it is: "
            "use the same bots, seed, pack and options, or write somewhere else"
        )

    def _close(self) -> None:
        if self._file:
            with errors_naming(self.path):
                self._file.close()


class _OutOfOrder(Exception):
    """A line holds another game than the next. The argument is that game's number."""


def _text(path: Path, mode: str = "r") -> TextIO:
    """Line ends and bytes that are not UTF-8 pass through unchanged."""
    return path.open(mode, encoding="utf-8", errors="surrogateescape", newline="")  # type: ignore[return-value]


def _remove(lock_file: Path) -> None:
    with suppress(OSError):  # On Windows it cannot go while it is held, and filelock removes it.
        lock_file.unlink()


def _difference(kept: Numbered, again: Numbered) -> str:
    before, now = attrs.asdict(kept), attrs.asdict(again)
    if [name for name in now if before[name] != now[name]] == ["extra"]:
        return f"`collect` now gives other data for game {again.game} (seed {again.seed})"
    return (
        f"game {again.game} (seed {again.seed}) comes out differently when it is played again, so a bot, "
        "the pack or the rules have changed, or a bot has randomness that does not come from its seed"
    )
