"""JSON Schemas, worked out from the same types as the reader and the writer."""

from typing import Any, get_args, get_origin

from twinscribe.engine.setup import MAX_NAME
from twinscribe.saves import shapes

Schema = dict[str, Any]


def document(title: str, kind: Any, header: dict[str, Schema]) -> Schema:
    """The schema of a whole save: the keys of `header`, beside those of a class or of one of a union's."""
    defs: dict[str, Schema] = {}
    if shapes.has_options(kind):
        members = shapes.options(kind).tagged.values()
        body: Schema = {"oneOf": [_object(member, defs, header | _tag(member)) for member in members]}
    else:
        body = _object(kind, defs, header)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **body, "$defs": defs}


def inline(kind: type) -> Schema:
    """The schema of a class that refers to no other."""
    return _object(kind, {}, {})


def _tag(kind: type) -> dict[str, Schema]:
    return {"type": {"const": shapes.tag(kind)}}


def _object(kind: type, defs: dict[str, Schema], leading: dict[str, Schema]) -> Schema:
    properties = leading | {key: _schema(member, defs) for key, member in shapes.keys(kind).items()}
    return {
        "description": (kind.__doc__ or "").partition("\n")[0],
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _reference(kind: type, defs: dict[str, Schema], leading: dict[str, Schema]) -> Schema:
    if (name := shapes.tag(kind)) not in defs:
        defs[name] = {}  # Effects nest, so the name is taken before its keys are described.
        defs[name] = _object(kind, defs, leading)
    return {"$ref": f"#/$defs/{name}"}


def _schema(kind: Any, defs: dict[str, Schema]) -> Schema:
    if kind is bool:
        return {"type": "boolean"}
    if limit := shapes.LIMITS.get(kind):
        return {"type": "integer", "minimum": -limit if kind is int else 0, "maximum": limit}
    if kind is str:
        return {"type": "string"}
    if kind is shapes.Name:
        return {"type": "string", "minLength": 1, "maxLength": MAX_NAME}
    if kind is shapes.Seed:
        return {"type": "string", "pattern": shapes.SEED_PATTERN}
    if shapes.is_list(kind):
        return _list(kind, defs)
    if shapes.is_table(kind):
        names, values = (_schema(member, defs) for member in get_args(kind))
        return {"type": "object", "propertyNames": names, "additionalProperties": values}
    if shapes.has_options(kind):
        return _options(shapes.options(kind), defs)
    return _reference(kind, defs, {})


def _list(kind: Any, defs: dict[str, Schema]) -> Schema:
    member, length = shapes.items(kind)
    schema: Schema = {"type": "array", "items": _schema(member, defs)}
    if length is not None:
        schema |= {"minItems": length, "maxItems": length}
    if get_origin(kind) is frozenset:
        schema["uniqueItems"] = True
    return schema


def _options(options: shapes.Options, defs: dict[str, Schema]) -> Schema:
    members = [_reference(member, defs, _tag(member)) for member in options.tagged.values()]
    if options.words:
        members.append({"enum": list(options.words)})
    if options.other is not None:
        members.append(_schema(options.other, defs))
    if options.nullable:
        members.append({"type": "null"})
    return members[0] if len(members) == 1 else {"anyOf": members}
