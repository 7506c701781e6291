"""Writing users' files: nothing is lost on a failure, and the error names the path that the user gave."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Make any `OSError` name `path`. Otherwise it may name a scratch file or, on a full disk, no file."""
    try:
        yield
    except OSError as error:
        if error.errno is None:
            raise
        raise OSError(error.errno, error.strerror, str(path)) from None


def make_folder_for(path: Path) -> None:
    """Make the folders that lead to a file."""
    with suppress(FileExistsError):  # A file is in the way. The write will say "Not a directory".
        path.parent.mkdir(parents=True, exist_ok=True)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """An empty scratch file to write, which then takes the place of `path` in one move.

    A file that exists keeps its mode. A new one can be read only by its owner if it is `private`.
    """
    with errors_naming(path):
        target = Path(os.path.realpath(path))
        make_folder_for(target)
        scratch = target.with_name(f".twinscribe-{token_hex(6)}.tmp")
        try:
            # The old file may be private, so others must not read its replacement while it is written.
            scratch.touch(0o600 if private or target.exists() else 0o666, exist_ok=False)
            yield scratch
            with suppress(OSError):  # The file is new, or its file system has no modes.
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            with suppress(OSError):
                scratch.unlink()
