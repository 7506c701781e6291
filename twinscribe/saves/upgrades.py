"""Plain functions that turn the data of one format into the data of the next, before it is read."""

from collections.abc import Iterator, Mapping
from typing import Any, Final, TypeAlias, get_args

import attrs

from twinscribe.base.copying import default_of
from twinscribe.saves import shapes
from twinscribe.saves.codec import write

Data: TypeAlias = dict[str, Any]

FORMAT: Final = 3
"""The format that is written. Every earlier one is read too."""

# The keys that a format added, by the name of their class. An older save gets each field's default.
# A new class or a new word needs no entry, since no older save holds it.
ADDED_IN_2: Final = {
    "CouncilResolved": ["by_rule"],
    "OwedAsset": ["chain"],
    "Player": ["lasting", "turned_dice", "changes_ended", "claims"],
    "Sheet": ["researched_icons"],
    "Use": ["times"],
    "UseAbility": ["ability"],
    "Voted": ["latest"],
}
ADDED_IN_3: Final = {
    "Ai": ["target"],
    "FreeTechnology": ["sheet"],
    "GameEnded": ["tie_break", "target"],
    "InForce": ["varies"],
    "Player": ["waiting", "varying", "own_dice"],
    "Record": ["start"],
    "Setup": ["objectives", "agendas", "target"],
    "Sheet": ["movable_payments"],
    "State": ["stacked"],
}


def upgraded(data: Data, kind: Any, saved_in: int) -> Data:
    """A save of this type, without its header, as the newest format has it. The data is changed in place."""
    if saved_in < 2:
        _add_defaults(data, kind, ADDED_IN_2)
    if saved_in < 3:
        _add_defaults(data, kind, ADDED_IN_3)
    return data


def _add_defaults(data: Data, kind: Any, added: Mapping[str, list[str]]) -> None:
    for found, its_class in _objects(data, kind):
        for key in (key for base in its_class.__mro__ for key in added.get(base.__name__, ())):
            default = default_of(attrs.fields_dict(its_class)[key])
            found.setdefault(key, write(default, shapes.keys(its_class)[key]))


def _objects(data: Any, kind: Any) -> Iterator[tuple[Data, type]]:
    """Every object in a save, with its class. What has the wrong shape is left for the reader to refuse."""
    if type(data) not in (dict, list):
        return
    if shapes.has_options(kind):
        options = shapes.options(kind)
        tag = data.get("type") if type(data) is dict else None
        member = options.tagged.get(tag) if type(tag) is str else None
        yield from _objects(data, member or options.other)
    elif type(data) is list:
        for item in data if shapes.is_list(kind) else ():
            yield from _objects(item, shapes.items(kind)[0])
    elif shapes.is_dict(kind):
        for item in data.values():
            yield from _objects(item, get_args(kind)[1])
    elif attrs.has(kind):
        yield data, kind
        for key, member in shapes.keys(kind).items():
            yield from _objects(data.get(key), member)
