"""Writable twins of frozen classes, for the engine's working copy.

A twin is a subclass with the same slots that allows assignment. Setting its `__class__` back freezes it.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs

T = TypeVar("T")
W = TypeVar("W")


class Writable:
    """List this first among the bases of a frozen class's twin."""

    __slots__ = ()
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__


def copier(kind: type[T], twin: type[W]) -> Callable[[T], W]:
    """A function that copies a frozen object into its writable twin.

    Every action makes such a copy, so the function is written out field by field, as attrs writes `__init__`.
    """
    copies = [f"made.{field.name} = original.{field.name}" for field in attrs.fields(kind)]  # type: ignore[arg-type]
    scope: dict[str, Any] = {"new": object.__new__, "twin": twin}
    exec("\n ".join(["def copy(original):", "made = new(twin)", *copies, "return made"]), scope)
    return scope["copy"]  # type: ignore[no-any-return]
