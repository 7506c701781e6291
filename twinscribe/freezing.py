"""A quicker way to build the frozen objects that nearly every action makes.

attrs fills a frozen class through one `object.__setattr__` call for each field, which costs more than most
rules do. A writable twin with the same slots takes plain assignments, and then becomes the frozen class.
"""

from typing import Any, TypeVar

import attrs

T = TypeVar("T")


class Writable:
    """List this first among the bases of a frozen class's twin."""

    __slots__ = ()
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__


def maker(kind: type[T]) -> type[T]:
    """A function that does what `kind(...)` does, given every field by position, in a third of the time."""
    names = [field.name for field in attrs.fields(kind)]  # type: ignore[arg-type]
    lines = [
        f"def make({', '.join(names)}):",
        "made = new(twin)",
        *(f"made.{name} = {name}" for name in names),
    ]
    twin = type(kind.__name__, (Writable, kind), {"__slots__": ()})
    scope: dict[str, Any] = {"new": object.__new__, "twin": twin, "frozen_kind": kind}
    exec("\n ".join([*lines, "made.__class__ = frozen_kind", "return made"]), scope)
    return scope["make"]  # type: ignore[no-any-return]
