"""A mistake in a save, and the way to the place where it is."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from twinscribe.base.errors import TwinscribeError, unknown

T = TypeVar("T")


class Fault(Exception):
    """A cause. Each level that it passes on its way out adds its key to the path."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.cause, self.path = cause, path

    def under(self, *path: str | int) -> "Fault":
        return Fault(self.cause, *path, *self.path)

    def __str__(self) -> str:
        return f"${''.join(map(_step, self.path))}: {self.cause}"


def _step(key: str | int) -> str:
    if isinstance(key, int):
        return f"[{key}]"
    return f".{key}" if key.replace("-", "_").isidentifier() and len(key) <= 60 else f"[{quoted(key)}]"


def quoted(value: object) -> str:
    """A plain value as JSON, cut short and safe to print."""
    text = json.dumps(value[:60] if isinstance(value, str) else value)
    return text if len(text) <= 60 else text[:57] + "..."


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    """Place whatever goes wrong inside, be it a fault or one of the game's own errors."""
    try:
        yield
    except Fault as fault:
        raise fault.under(*path) from None
    except TwinscribeError as error:
        raise Fault(str(error), *path) from None


def known(table: Mapping[str, T], what: str, name: str, *path: str | int) -> T:
    if name not in table:
        raise Fault(unknown(what, name, table), *path)
    return table[name]


def each_known(table: Mapping[str, T], what: str, names: Iterable[str], *path: str | int) -> tuple[T, ...]:
    return tuple(known(table, what, name, *path) for name in names)
