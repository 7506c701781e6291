"""What each type looks like in JSON. The reader, the writer and the schemas all take it from here."""

import re
import sys
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, NewType, Union, get_args, get_origin, get_type_hints

import attrs
from attrs import frozen

Count = NewType("Count", int)
"""Something held, which the engine may have to list or loop over."""

Name = NewType("Name", str)
"""A player's name."""

Seed = NewType("Seed", str)
"""A seed in decimal, since JavaScript would round it as a number."""

SEED_PATTERN: Final = "^-?[0-9]{1,309}$"
LIMITS: Final[dict[object, int]] = {int: 2**53 - 1, Count: 100_000}


@frozen
class Options:
    """The members of a union, an enum or a literal, sorted by how JSON tells them apart.

    Attributes:
        words: The strings that it takes, each with its value.
        tagged: Its classes by their `"type"`, if it has several.
        other: Its one other member, if any.
    """

    nullable: bool
    words: dict[str, Any]
    tagged: dict[str, type]
    other: Any


@cache
def has_options(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType, Literal) or _is_enum(kind)


@cache
def options(kind: Any) -> Options:
    members = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    words: dict[str, Any] = {}
    rest = []
    for member in members:
        if _is_enum(member) or get_origin(member) is Literal:
            words |= {str(word): word for word in get_args(member) or member}
        elif member is not NoneType:
            rest.append(member)
    tagged = {tag(member): member for member in rest} if len(rest) > 1 else {}
    return Options(NoneType in members, words, tagged, rest[0] if len(rest) == 1 else None)


def _is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Enum)


@cache
def tag(kind: Any) -> str:
    """`DestroyCell` is `destroy-cell`. Only public classes are tagged, and their names never change."""
    return re.sub("(?<=.)([A-Z])", r"-\1", kind.__name__).lower()


@cache
def keys(kind: Any) -> dict[str, Any]:
    """The keys of a class's object, with their types. A field that equality ignores is not saved."""
    # A class may name a public class that its own module cannot import without a cycle.
    hints = get_type_hints(kind, localns=vars(sys.modules["twinscribe"]) | vars(sys.modules[kind.__module__]))
    return {field.name: hints[field.name] for field in attrs.fields(kind) if field.init and field.eq}


@cache
def is_list(kind: Any) -> bool:
    return get_origin(kind) in (tuple, frozenset)


@cache
def is_table(kind: Any) -> bool:
    return get_origin(kind) is dict


@cache
def items(kind: Any) -> tuple[Any, int | None]:
    """The type of a list's items, and how many there must be."""
    members = get_args(kind)
    return members[0], None if get_origin(kind) is frozenset or members[-1] is ... else len(members)
