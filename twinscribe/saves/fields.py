"""Fields that a document and the engine's class both have under one name, and that need no converting."""

from functools import cache
from typing import Any

import attrs


def same_fields(source: Any, target: type, **converted: Any) -> dict[str, Any]:
    """The keyword arguments for a `target`: those given, and `source`'s other fields of the same names."""
    for name in _shared_names(source.__class__, target):
        if name not in converted:
            converted[name] = getattr(source, name)
    return converted


@cache
def _shared_names(source: type, target: type) -> tuple[str, ...]:
    return tuple(name for name in attrs.fields_dict(target) if name in attrs.fields_dict(source))
