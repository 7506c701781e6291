"""A game in a file."""

import os
from pathlib import Path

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
        data, target = ts.to_json(record).encode(), Path(os.path.realpath(self.path))
        scratch = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            if self._read() not in (self._held, None):
                raise SaveError(f"Another program has changed {self.path}. Start again to play on from it.")
            try:
                with scratch.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                scratch.replace(target)
            finally:
                scratch.unlink(missing_ok=True)
        except OSError as error:
            raise SaveError(f"Cannot save to {self.path}: {error.strerror or error}") from None
        self._held = data

    def _read(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self.path.is_file():
            raise OSError("it is not a file")
        return self.path.read_bytes()
