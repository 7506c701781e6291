"""A game in a file."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

import twinscribe as ts


class SaveError(Exception):
    """A file that cannot be opened or written. It has been left as it was."""


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._held: bytes | None = None

    def load(self, pack: ts.Pack, *, seeded: bool) -> ts.Record | None:
        """The saved game, or `None` if there is no file yet."""
        try:
            self._held = self._read()
            record = None if self._held is None else ts.from_json(self._held, ts.Record, pack=pack)
        except (OSError, ts.DecodeError) as error:
            advice = "The file is unchanged. Check --pack, or name another file with --save."
            raise SaveError(f"Cannot open {self.path}: {error}\n{advice}") from None
        if record and (record.seed is not None) != seeded:
            program = "companion" if seeded else "terminal_game"
            raise SaveError(f"{self.path} holds a game for python -m examples.{program}. It is unchanged.")
        return record

    def save(self, record: ts.Record) -> None:
        """Replace the file in one move, so that it always holds a whole game."""
        data = ts.to_json(record).encode()
        try:
            if self._read() not in (self._held, None):
                raise SaveError(f"Another program has changed {self.path}. Start again to play on from it.")
            _replace(Path(os.path.realpath(self.path)), data)
        except OSError as error:
            raise SaveError(f"Cannot save to {self.path}: {error.strerror or error}") from None
        self._held = data

    def _read(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self.path.is_file():
            raise OSError("it is not a file")
        return self.path.read_bytes()


def _replace(path: Path, data: bytes) -> None:
    """A save holds every hand and the seed, so a new one is private. An old one keeps its mode."""
    descriptor, scratch = mkstemp(dir=path.parent, prefix=".", suffix=".tmp")  # Its mode is 600.
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        with suppress(OSError):  # The save is new, or its file system has no modes.
            shutil.copymode(path, scratch)
        os.replace(scratch, path)
    finally:
        Path(scratch).unlink(missing_ok=True)
