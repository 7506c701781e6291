"""Prints a pack's warnings as plain lines, without the source line that Python would add."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import twinscribe as ts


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
