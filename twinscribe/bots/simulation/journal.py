"""The rows file of a run: a line for each finished game, from which the run can resume."""

import hashlib
import os
import re
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, Final, Generic, Protocol, Self, TextIO, TypeVar

import attrs
from filelock import FileLock, Timeout

import twinscribe as ts
from twinscribe.base.decoding import decode
from twinscribe.base.files import errors_naming, make_folder_for, replacing

LONGEST_LINE: Final = 1 << 24
_SAMPLE_BYTES: Final = 1 << 16  # Every row names every bot, so the start of a file shows its encoding.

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
    """The file is undamaged, but belongs to another run. The argument says what differs."""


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
        """The line, with a seed that a spreadsheet has rounded written out in full again."""


def fingerprint(*settings: int | str) -> str:
    """Tells one run's settings from another's. The letter keeps a spreadsheet from reading a number."""
    return "r" + hashlib.sha256(repr(settings).encode()).hexdigest()[:16]


class RowsFile(Generic[Row]):
    """Reads the games in a rows file, whatever settings and release wrote it.

    Attributes:
        run: The fingerprint that the rows carry, once one has been read.
        unfinished: A last line that has no line end, because a kill cut it short or an editor saved it so.
    """

    def __init__(self, path: Path, form: Format[Row]) -> None:
        self.path, self._target, self._form = path, Path(os.path.realpath(path)), form
        self.run = self.unfinished = ""
        self._line_number, self._line_end, self._encoding = 0, "\n", "utf-8"

    def games(self) -> Iterator[Row]:
        """Every game, in the file's order. Afterwards, `unfinished` holds a last line that was left out."""
        seen: set[int] = set()
        try:
            for line in self._lines():
                if row := self._new_game(line, seen):
                    yield row
        except ts.DecodeError:
            raise
        except ValueError as error:
            raise ts.DecodeError(f"{self.path}, line {self._line_number}: {error}") from None
        try:
            last = (
                self._new_game(self.unfinished, seen) if self._line_number or not self._form.header else None
            )
        except ValueError:
            last = None
        if last:
            self.unfinished = ""
            yield last
        if not seen:
            raise ts.DecodeError(f"{self.path} holds no games")

    def _new_game(self, line: str, seen: set[int]) -> Row | None:
        if (found := self._form.read(line)) is None:
            return None
        run, row = found
        self.run = self.run or run
        if run != self.run:
            raise ValueError(f"its run is {run:.40}, and the rows above it are of the run {self.run:.40}")
        if row.game in seen:
            raise ValueError(f"game {row.game} is in the file twice")
        seen.add(row.game)
        return row

    def _lines(self) -> Iterator[str]:
        """The finished lines after the header."""
        self._line_number, self.unfinished = 0, ""
        with errors_naming(self.path):
            self._encoding = self._detected_encoding()
            with _opened(self._target, self._encoding) as file:
                lines = self._finished_lines(file)
                if (first := next(lines, None)) is not None:
                    lines = chain([first], lines)
                    self._form.read_header(lines)
                    yield from lines

    def _detected_encoding(self) -> str:
        with self._target.open("rb") as file:
            start = file.read(_SAMPLE_BYTES)
        # The sample must not end inside a character: it stops at a line end, on an even number of bytes.
        lines = start[: max(start.rfind(b"\n"), start.rfind(b"\r")) + 1]
        try:
            encoding = decode(lines + b" " * (len(lines) % 2)).encoding if lines else "utf-8"
        except UnicodeError as error:
            raise ts.DecodeError(f"{self.path}: {error}") from None
        return "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding

    def _finished_lines(self, file: TextIO) -> Iterator[str]:
        while line := file.readline(LONGEST_LINE):
            line = line.removeprefix("\N{BYTE ORDER MARK}")
            text = line.rstrip("\r\n")
            if text == line and len(line) < LONGEST_LINE - 1:
                self.unfinished = line
                return
            self._line_number, self._line_end = self._line_number + 1, line[len(text) :]
            if text == line:
                raise ValueError(f"it is over {LONGEST_LINE >> 20} MB long")
            yield text


class Journal(RowsFile[Row]):
    """A rows file to play into. Enter `writing`, read `checked_rows` to their end, and then `add` new games.

    Args:
        run: The fingerprint of the run's settings.
        seed_of: The seed of each game, by its number.
        reader: The command that summarises the file without playing. A refusal to resume names it.
    """

    def __init__(
        self, path: Path, form: Format[Row], run: str, seed_of: Callable[[int], int], reader: str
    ) -> None:
        super().__init__(path, form)
        self.run, self._seed_of, self._reader = run, seed_of, reader
        self._file: BinaryIO | None = None
        self._has_rounded_seeds = False

    @contextmanager
    def writing(self) -> Iterator[Self]:
        """Keep every other run, in this process or another, from adding to the file."""
        if self._target.exists() and not self._target.is_file():
            raise ts.SetupError(f"{self.path} is not a file that games can be kept in")
        # We never delete the lock file: one run could then lock the old file, and another a new one.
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
            stack.callback(self._close)
            yield self

    def rows(self, most: int) -> Iterator[Row]:
        """This run's first games, `most` at most. An unfinished last line is left out."""
        lines = self._lines()
        for game in range(most):
            with self._explaining(game):
                row = next(filter(None, (self._game(line, game) for line in lines)), None)
                if row is None and not game and self._line_number and not self._form.header:
                    raise ValueError("it has only empty lines")
            if row is None:
                return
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
        if not self._line_number and self._form.header:
            text = self._form.header + self._line_end + text
        cut = self.unfinished.encode(errors="surrogateescape")
        if not text.encode().startswith(cut.rstrip(b"\0 ")):  # A power cut can leave zeros.
            # It is not the start of our line, so an editor has saved the file without its last line end.
            self._line_number, cut = self._line_number + 1, b""
            with self._explaining(row.game):
                found = self._game(self.unfinished, row.game)
            if found and found != row:
                raise self._other_settings(_difference(found, row))
            text = self._line_end + ("" if found else text)
        if self._has_rounded_seeds or self._encoding != "utf-8":
            with (
                replacing(self._target) as scratch,
                _opened(self._target, self._encoding) as old,
                _opened(scratch, "utf-8", "w") as new,
            ):
                new.writelines(map(self._form.mended, islice(old, self._line_number)))
        else:
            os.truncate(self._target, self._target.stat().st_size - len(cut))
        return text

    def _game(self, line: str, game: int) -> Row | None:
        """The game on a line, which must be this run's game of that number."""
        if (found := self._form.read(line)) is None:
            return None
        run, row = found
        if game == 0 and re.fullmatch("r[0-9a-f]{12}", run):
            self.run = run  # Version 0.1 hashed the bots' code into this, so it cannot be worked out again.
        if run != self.run:
            raise ValueError(f"its run is {run:.40}, and this one is {self.run}")
        if row.game != game:
            raise BadLine(f"it is game {row.game}. If the rows were sorted, sort them by game again")
        if row.seed != (seed := self._seed_of(game)):
            raise ValueError(f"its seed is {row.seed}, and that game's is {seed}")
        self._has_rounded_seeds |= self._form.mended(line) != line
        return row

    @contextmanager
    def _explaining(self, game: int) -> Iterator[None]:
        """Turn what is wrong with the line that was read last into a message."""
        try:
            yield
        except ts.DecodeError:
            raise
        except (OtherSettings, ValueError) as error:
            # If the very first game does not fit, the settings are more likely at fault than the file.
            is_first = game == 0 and (self.unfinished or not isinstance(error, BadLine))
            if is_first or isinstance(error, OtherSettings):
                raise self._other_settings(str(error)) from None
            raise ts.DecodeError(
                f"{self.path}, line {self._line_number}: this is not game {game} of this run, since {error}. "
                "Mend that line, or delete it and those after it to resume from there"
            ) from None

    def _other_settings(self, cause: str) -> ts.DecodeError:
        return ts.DecodeError(
            f"{self.path} was not written with these settings: {cause}. It is left as it is. Use the same "
            f"bots, seed, pack and options, or write somewhere else. To summarise it, run: {self._reader}"
        )

    def _close(self) -> None:
        if self._file:
            with errors_naming(self.path):
                self._file.close()


def _opened(path: Path, encoding: str, mode: str = "r") -> TextIO:
    """Line ends and stray bytes pass through unchanged, so that a rewrite loses nothing."""
    return path.open(mode, encoding=encoding, errors="surrogateescape", newline="")  # type: ignore[return-value]


def _difference(kept: Numbered, again: Numbered) -> str:
    before, now = attrs.asdict(kept), attrs.asdict(again)
    if [name for name in now if before[name] != now[name]] == ["extra"]:
        return f"`collect` now gives other data for game {again.game} (seed {again.seed})"
    return (
        f"game {again.game} (seed {again.seed}) comes out differently when it is played again, so a bot, "
        "the pack or the rules have changed, or a bot has randomness that does not come from its seed"
    )
