"""A file with a line for each finished game, in order, from which a run resumes."""

import codecs
import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Final, Generic, Protocol, TypeVar

import twinscribe as ts

Row = TypeVar("Row")

_LONGEST_LINE: Final = 1 << 20


class Format(Protocol[Row]):
    """How one run writes its games."""

    @property
    def header(self) -> str:
        """The first line, if there is one."""

    def opening(self, game: int) -> str:
        """How a game's line starts: with the run's fingerprint, and the game's number."""

    def line(self, row: Row) -> str: ...

    def row(self, line: str) -> Row:
        """Raises `ValueError`, `LookupError` or `TypeError` on a damaged line."""


class Journal(Generic[Row]):
    """Read `rows` to their end, and then `add` the next ones."""

    def __init__(self, file: BinaryIO, form: Format[Row]) -> None:
        self._file, self._form = file, form
        self._end = 0  # Of the last whole line.
        self._adding = False

    def rows(self) -> Iterator[Row]:
        """The games so far. A last line that was cut short is left out."""
        form, file = self._form, self._file
        file.seek(0)
        if file.read(len(codecs.BOM_UTF8)) != codecs.BOM_UTF8:
            file.seek(0)
        game = -1 if form.header else 0
        for number, raw in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
            expected = (form.header if game < 0 else form.opening(game)).encode()
            line = raw.rstrip(b"\r\n\0")  # A power cut can leave zeros.
            is_torn = not raw.endswith(b"\n") and len(raw) < _LONGEST_LINE
            if is_torn and expected.startswith(line):
                return
            if not line.startswith(expected) or (game < 0 and line != expected):
                raise self._refusal(number, game)
            if is_torn:
                return
            if game >= 0:
                try:
                    row = form.row(line.decode())
                except (ValueError, LookupError, TypeError, RecursionError):
                    raise self._damage(number, game) from None
                yield row
            self._end, game = file.tell(), game + 1

    def add(self, row: Row) -> None:
        lines = [self._form.line(row)]
        if not self._adding:
            self._adding = True
            self._file.truncate(self._end)
            if not self._end and self._form.header:
                lines.insert(0, self._form.header)
        self._file.write("".join(f"{line}\n" for line in lines).encode())
        self._file.flush()

    def _refusal(self, number: int, game: int) -> ts.DecodeError:
        if game > 0:
            return self._damage(number, game)
        return ts.DecodeError(
            f"{self._file.name} was not written with these settings (the bots, seed, pack, options and "
            "version of twinscribe). It is left as it is: use the same settings, or write somewhere else"
        )

    def _damage(self, number: int, game: int) -> ts.DecodeError:
        return ts.DecodeError(
            f"{self._file.name}, line {number}: this is not game {game} of this run. "
            "Delete that line and those after it to resume from there"
        )


@contextmanager
def opened(path: Path, form: Format[Row]) -> Iterator[Journal[Row]]:
    """A journal to add to, which no other process may add to meanwhile."""
    if path.exists() and not path.is_file():
        raise ts.SetupError(f"{path} is not a file that games can be kept in")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:  # Any other error is a file system without locks.
                if error.errno in (errno.EACCES, errno.EAGAIN):
                    raise ts.SetupError(f"Another run is writing to {path}") from None
        yield Journal(file, form)
