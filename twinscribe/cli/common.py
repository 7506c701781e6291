"""What the commands share: options, the terminal, and writing files."""

import argparse
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table

import twinscribe as ts
from twinscribe.base.catalogues import language_code
from twinscribe.base.files import errors_naming, replacing
from twinscribe.base.words import counted
from twinscribe.packs.files import STANDARD_FOLDER, is_meant_as_pack

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction

_OUR_PAGE = b'<meta name="generator" content="twinscribe">'


def add_pack_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack", type=Path, metavar="PATH", help="a pack's folder or file (default: the standard pack)"
    )


def add_language_option(parser: argparse.ArgumentParser) -> None:
    """Add `--language`. Its value is parsed into one of the codes of `languages()`."""
    known = ", ".join(ts.languages())
    parser.add_argument(
        "--language", type=_language, default="en", metavar="CODE", help=f"{known} (default: en)"
    )


def _language(tag: str) -> str:
    try:
        return language_code(tag)
    except ts.UnknownName as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def chosen_pack(options: argparse.Namespace) -> ts.Pack:
    return _loaded(_path_of(options.pack))


def _path_of(path: Path | None) -> str:
    return STANDARD_FOLDER if path is None or (str(path) == "standard" and not path.exists()) else str(path)


def _loaded(path: str) -> ts.Pack:
    return ts.standard_pack() if path == STANDARD_FOLDER else ts.load_pack(path)


def add_pack_path(parser: argparse.ArgumentParser) -> None:
    """Let a `pack` command take its pack as PATH or with `--pack`. `named_pack` loads it."""
    same = "the same as --pack; without either, this folder if it is a pack"
    parser.add_argument("path", nargs="?", type=Path, metavar="PATH", help=same)
    add_pack_option(parser)


def named_path(options: argparse.Namespace) -> str:
    if options.path and options.pack:
        raise ts.BadValue("Name the pack once: as PATH, or with --pack")
    return _path_of(options.path or options.pack or (Path() if is_meant_as_pack(".") else None))


def named_pack(options: argparse.Namespace) -> ts.Pack:
    return _loaded(named_path(options))


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # For `main` to handle. Left to itself, rich exits with status 1.


def console(*, stderr: bool = False) -> Console:
    """A console that shows names and card texts as they are, never as markup."""
    return _Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def note(text: str) -> None:
    """Print a remark to standard error, apart from the command's result."""
    console(stderr=True).print(printable(text), soft_wrap=True)


def print_mistakes(mistakes: Sequence[object]) -> None:
    """Each line starts with its file and line, which editors and terminals can jump to."""
    print(*mistakes, f"{counted(len(mistakes), 'mistake')}.", sep="\n", file=sys.stderr)


def table_of_names(before: Sequence[str], heading: str, names: Iterable[str], after: Iterable[str]) -> Table:
    """A table whose column of names stays readable on a narrow terminal, where rich would drop it."""
    widest = max(map(cell_len, [heading, *names]))
    table = Table(*before, box=None, pad_edge=False, collapse_padding=True)
    table.add_column(heading, overflow="fold", width=min(widest, console().width // 3))
    for each in after:
        table.add_column(each, justify="right")
    return table


def printable(text: str) -> str:
    """Text from a file, with control characters spelled out so that they cannot drive the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda match: repr(match[0])[1:-1], text)


def write_text(path: Path, text: str, *, private: bool = False) -> None:
    """Replace a file in one move, so that a failure leaves the old one whole and names `path`."""
    if path.exists() and not path.is_file():  # A pipe or a device is written to, and a folder is an error.
        with errors_naming(path):
            path.write_text(text, encoding="utf-8")
    else:
        with replacing(path, private=private) as scratch:
            scratch.write_text(text, encoding="utf-8")


def require_room_for_page(path: Path, *, force: bool) -> None:
    """Refuse to overwrite a file, unless it is a page that we wrote and can write again."""
    if force or not path.is_file():
        return
    with path.open("rb") as file:
        start = file.read(200)
    if start and _OUR_PAGE not in start:
        raise FileExistsError(f"{path} is not a page that twinscribe wrote: add --force to replace it")


@contextmanager
def plain_pack_warnings() -> Iterator[list[str]]:
    """Print each `PackWarning` once to standard error, and collect them. Others are shown as usual."""
    printed: list[str] = []
    show_as_usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
        if not issubclass(category, ts.PackWarning):
            show_as_usual(message, category, *where, **more)
        elif str(message) not in printed:
            printed.append(str(message))
            print(f"twinscribe: warning: {message}", file=sys.stderr)

    with warnings.catch_warnings():
        warnings.simplefilter("always", ts.PackWarning)
        warnings.showwarning = show
        yield printed
