"""Quick ways to make frozen objects, for the few that every action makes.

A frozen attrs class sets each field through `object.__setattr__`, which is slow. A subclass with the same
slots can allow plain assignment, and setting the object's `__class__` back then freezes it. The functions
here are generated with one line for each field, as attrs generates `__init__`: a loop would be slow too.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

Fields = ParamSpec("Fields")
T = TypeVar("T")
D = TypeVar("D")


class Writable:
    """Allows assignment again. It must come before the frozen class among the bases."""

    __slots__ = ()
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__


def copier(kind: type[T], draft: type[D]) -> Callable[[T], D]:
    """A function that copies a frozen object into its writable subclass."""
    return _maker(draft, "original", [f"made.{name} = original.{name}" for name in _names(kind)])  # type: ignore[no-any-return]


def quick_constructor(kind: Callable[Fields, T]) -> Callable[Fields, T]:
    """A function that does what calling the class does. Give it every field. It runs no converter."""
    writable = type("Writable", (Writable, kind), {"__slots__": ()})  # type: ignore[arg-type]
    lines = [*(f"made.{name} = {name}" for name in _names(kind)), "made.__class__ = kind"]
    return _maker(writable, ", ".join(_names(kind)), lines, kind=kind)  # type: ignore[no-any-return]


def _names(kind: Any) -> list[str]:
    return [field.name for field in attrs.fields(kind)]


def _maker(writable: type, parameters: str, lines: list[str], **scope: Any) -> Any:
    scope |= {"new": object.__new__, "writable": writable}
    exec("\n ".join([f"def make({parameters}):", "made = new(writable)", *lines, "return made"]), scope)
    return scope["make"]
