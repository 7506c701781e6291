"""Plain functions from the data of one format to the data of the next. They run before a save is read."""

from collections.abc import Callable, Iterator
from typing import Any, Final, TypeAlias, get_args

import attrs

from twinscribe.saves import formats, shapes
from twinscribe.saves.writing import write_default

Data: TypeAlias = dict[str, Any]


def to_format_2(data: Data, kind: Any) -> Data:
    """Format 2 renames nothing and removes nothing, and each of its new keys has a default."""
    return with_defaults(data, kind, 2)


UPGRADES: Final[dict[int, Callable[[Data, Any], Data]]] = {2: to_format_2}
"""The function that leads to each format. It takes a save without its header, and the type that it holds."""


def upgraded(data: Data, kind: Any, saved_in: int) -> Data:
    """The data of a save as the newest format has it. A format with no function only adds defaults."""
    for number in range(saved_in + 1, formats.newest() + 1):
        data = UPGRADES[number](data, kind) if number in UPGRADES else with_defaults(data, kind, number)
    return data


def with_defaults(data: Data, kind: Any, number: int) -> Data:
    """Give every object the keys that format `number` added to its class, each with the field's default."""
    for found, its_class in objects(data, kind):
        for key in formats.keys_added(its_class, number):
            found.setdefault(key, write_default(its_class, key))
    return data


def objects(data: Any, kind: Any) -> Iterator[tuple[Data, type]]:
    """Every object in a save, with its class. What has the wrong shape is left for the reader to refuse."""
    if type(data) not in (dict, list):
        return
    if shapes.has_options(kind):
        options = shapes.options(kind)
        tag = data.get("type") if type(data) is dict else None
        member = options.tagged.get(tag) if type(tag) is str else None
        yield from objects(data, member or options.other)
    elif type(data) is list:
        for item in data if shapes.is_list(kind) else ():
            yield from objects(item, shapes.items(kind)[0])
    elif shapes.is_table(kind):
        for item in data.values():
            yield from objects(item, get_args(kind)[1])
    elif attrs.has(kind):
        yield data, kind
        for key, member in shapes.keys(kind).items():
            yield from objects(data.get(key), member)
