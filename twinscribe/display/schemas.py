"""The JSON Schema of the display data, worked out from its `TypedDict`s and their docstrings."""

import inspect
import re
from types import NoneType, UnionType
from typing import Any, Final, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from twinscribe.display import shapes

_SIMPLE: Final = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def schema() -> dict[str, Any]:
    """The JSON Schema of everything that this module returns.

    Returns:
        One schema, of draft 2020-12. Its `$defs` have `Pack`, `View`, `Fact` and their parts, with a
        description of each key. It allows other keys, since later releases may add some.

    Examples:
        >>> from twinscribe import display
        >>> display.schema()["$defs"]["Fact"]["required"]
        ['text', 'importance', 'kind', 'seat']
    """
    defs: dict[str, Any] = {}
    results = [_schema_of(kind, defs) for kind in (shapes.Pack, shapes.View, list[shapes.Fact])]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Display",
        "description": "A pack, a view or a list of facts, from twinscribe.display.",
        "anyOf": results,
        "$defs": defs,
    }


def _schema_of(kind: Any, defs: dict[str, Any]) -> dict[str, Any]:
    origin, arguments = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        if kind.__name__ not in defs:
            defs[kind.__name__] = _object(kind, defs)
        return {"$ref": f"#/$defs/{kind.__name__}"}
    if origin is Literal:
        return {"type": "string", "enum": list(arguments)}
    if origin in (Union, UnionType):
        return {"anyOf": [_schema_of(member, defs) for member in arguments]}
    if origin is list:
        return {"type": "array", "items": _schema_of(arguments[0], defs)}
    if origin is dict:
        return {
            "type": "object",
            "additionalProperties": arguments[1] is Any or _schema_of(arguments[1], defs),
        }
    return {"type": _SIMPLE[kind]}


def _object(kind: Any, defs: dict[str, Any]) -> dict[str, Any]:
    # A TypedDict does not keep its bases, but they are the shapes whose keys it includes.
    shown = [each for each in vars(shapes).values() if is_typeddict(each)]
    bases = [each for each in shown if each.__annotations__.items() <= kind.__annotations__.items()]
    meanings = {key: text for each in (*bases, kind) for key, text in _attributes(each).items()}
    properties = {
        key: _schema_of(member, defs) | {"description": meanings.get(key, "")}
        for key, member in get_type_hints(kind).items()
    }
    summary = (kind.__doc__ or "").partition("\n")[0]
    return {"type": "object", "description": summary, "properties": properties, "required": list(properties)}


def _attributes(kind: type) -> dict[str, str]:
    """What a docstring's `Attributes` say of each key."""
    entries = re.findall(r"^    (\w+): (.*(?:\n {8}.*)*)", inspect.cleandoc(kind.__doc__ or ""), re.MULTILINE)
    return {key: " ".join(text.split()) for key, text in entries}
