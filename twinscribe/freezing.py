"""A quicker way to build the frozen objects that nearly every action makes.

attrs fills a frozen class through one `object.__setattr__` call for each field, which costs more than most
rules do. A writable twin with the same slots takes plain assignments, and then becomes the frozen class.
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


def maker(kind: type[T]) -> type[T]:
    """A function that does what `kind(...)` does, given every field by position, but skips converters."""
    twin = type(kind.__name__, (Writable, kind), {"__slots__": ()})
    names = _fields(kind)
    body = [*(f"made.{name} = {name}" for name in names), "made.__class__ = frozen_kind"]
    return _function(", ".join(names), body, twin=twin, frozen_kind=kind)  # type: ignore[no-any-return]


def copier(kind: type[T], twin: type[W]) -> Callable[[T], W]:
    """A function that copies a frozen object into its writable twin."""
    body = [f"made.{name} = original.{name}" for name in _fields(kind)]
    return _function("original", body, twin=twin)  # type: ignore[no-any-return]


def _fields(kind: type) -> list[str]:
    return [field.name for field in attrs.fields(kind)]


def _function(parameters: str, body: list[str], **names: type) -> Any:
    """Written out field by field, as attrs writes `__init__`: a loop over the names would be slower still."""
    scope: dict[str, Any] = {"new": object.__new__, **names}
    exec("\n ".join([f"def make({parameters}):", "made = new(twin)", *body, "return made"]), scope)
    return scope["make"]
