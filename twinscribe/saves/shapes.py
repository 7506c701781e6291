"""What each type looks like in JSON. The reader, the writer and the JSON Schemas all follow this."""

import re
import sys
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, NewType, Union, get_args, get_origin, get_type_hints

import attrs
from attrs import frozen

from twinscribe.engine.setup import MAX_NAME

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
def is_dict(kind: Any) -> bool:
    return get_origin(kind) is dict


@cache
def items(kind: Any) -> tuple[Any, int | None]:
    """The type of a list's items, and how many there must be."""
    members = get_args(kind)
    return members[0], None if get_origin(kind) is frozenset or members[-1] is ... else len(members)


Schema = dict[str, Any]


def document(title: str, kind: Any, header: dict[str, Schema]) -> Schema:
    """The JSON Schema of a whole save: the keys of `header`, and those of `kind`, a class or a union."""
    defs: dict[str, Schema] = {}
    if has_options(kind):
        members = options(kind).tagged.values()
        body: Schema = {"oneOf": [_object(member, defs, header | _tag(member)) for member in members]}
    else:
        body = _object(kind, defs, header)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **body, "$defs": defs}


def inline(kind: type) -> Schema:
    """The schema of a class that refers to no other."""
    return _object(kind, {}, {})


def _tag(kind: type) -> dict[str, Schema]:
    return {"type": {"const": tag(kind)}}


def _object(kind: type, defs: dict[str, Schema], leading: dict[str, Schema]) -> Schema:
    properties = leading | {key: _schema(member, defs) for key, member in keys(kind).items()}
    return {
        "description": (kind.__doc__ or "").partition("\n")[0],
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _reference(kind: type, defs: dict[str, Schema], leading: dict[str, Schema]) -> Schema:
    if (name := tag(kind)) not in defs:
        defs[name] = {}  # Effects nest, so the name is taken before its keys are described.
        defs[name] = _object(kind, defs, leading)
    return {"$ref": f"#/$defs/{name}"}


def _schema(kind: Any, defs: dict[str, Schema]) -> Schema:
    if kind is bool:
        return {"type": "boolean"}
    if limit := LIMITS.get(kind):
        return {"type": "integer", "minimum": -limit if kind is int else 0, "maximum": limit}
    if kind is str:
        return {"type": "string"}
    if kind is Name:
        return {"type": "string", "minLength": 1, "maxLength": MAX_NAME}
    if kind is Seed:
        return {"type": "string", "pattern": SEED_PATTERN}
    if is_list(kind):
        return _list(kind, defs)
    if is_dict(kind):
        names, values = (_schema(member, defs) for member in get_args(kind))
        return {"type": "object", "propertyNames": names, "additionalProperties": values}
    if has_options(kind):
        return _options(options(kind), defs)
    return _reference(kind, defs, {})


def _list(kind: Any, defs: dict[str, Schema]) -> Schema:
    member, length = items(kind)
    schema: Schema = {"type": "array", "items": _schema(member, defs)}
    if length is not None:
        schema |= {"minItems": length, "maxItems": length}
    if get_origin(kind) is frozenset:
        schema["uniqueItems"] = True
    return schema


def _options(options: Options, defs: dict[str, Schema]) -> Schema:
    members = [_reference(member, defs, _tag(member)) for member in options.tagged.values()]
    if options.words:
        members.append({"enum": list(options.words)})
    if options.other is not None:
        members.append(_schema(options.other, defs))
    if options.nullable:
        members.append({"type": "null"})
    return members[0] if len(members) == 1 else {"anyOf": members}
