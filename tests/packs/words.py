"""Every word that a pack can use, and the words that one pack does use."""

from enum import Enum
from itertools import product
from typing import get_args

import attrs

import twinscribe as ts
from twinscribe.content.changes import Ban, Permit, Until
from twinscribe.content.conditions import Neighbours
from twinscribe.content.measures import Quantity
from twinscribe.content.switches import Switches

KINDS = [
    *(kind for union in (ts.Effect, ts.Condition, Quantity, ts.Event) for kind in get_args(union)),
    *(ts.Ability, ts.HouseRule, ts.Technology, ts.Agenda, ts.Icon, ts.PlanetCell, ts.Dock, ts.UnitCopy),
]
WORDS = (ts.Trigger, ts.Limit, ts.Measure, ts.Mark, Permit, Until, Ban, Neighbours)


def every_word():
    """Each kind, each of its optional keys, each word of a closed set, and each value of each switch."""
    for kind in filter(attrs.has, KINDS):
        yield kind
        optional = [field.name for field in attrs.fields(kind) if field.default is not attrs.NOTHING]
        yield from ((kind, name) for name in optional if name != "by_hand")
    for kind in WORDS:
        yield from product([kind], kind)
    for field in attrs.fields(Switches):
        yield from product([field.name], get_args(field.type) or (True, False))


def words_in(value):
    if isinstance(value, Enum):
        yield type(value), value
    elif isinstance(value, Switches):
        yield from attrs.asdict(value).items()
    elif isinstance(value, tuple):
        for item in value:
            yield from words_in(item)
    elif attrs.has(kind := type(value)):
        yield kind
        for field in attrs.fields(kind):
            if getattr(value, field.name) != field.default:
                yield kind, field.name
            yield from words_in(getattr(value, field.name))
