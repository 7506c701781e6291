"""A pickle names the standard pack and its parts, in place of holding them. Other packs are stored whole.

Users' pickles call `standard_part`, so it keeps its name and its module.
"""

import copyreg
from functools import cache
from typing import Any, get_args

from twinscribe.content.cards import AbilityCard, Agenda, Event, Objective
from twinscribe.content.pack import Layout, Pack
from twinscribe.content.table import AiTracks
from twinscribe.packs.loading import standard_pack


def standard_part(name: str) -> Any:
    """The standard pack itself, or its card, layout or AI tracks of that name."""
    return _parts()[name]


@cache
def _parts() -> dict[str, Any]:
    pack = standard_pack()
    return {_name(part): part for part in (pack, *pack.cards, *pack.sides, *pack.ai)}


def _name(part: Any) -> str:
    return f"ai {part.difficulty}" if isinstance(part, AiTracks) else str(part.id)


def _reduce(part: Any) -> Any:
    standard = _parts().get(name := _name(part))
    if standard is part or standard == part:
        return standard_part, (name,)
    return object.__reduce_ex__(part, 2)


for _kind in (Pack, AiTracks, Agenda, Objective, *get_args(AbilityCard | Event | Layout)):
    copyreg.pickle(_kind, _reduce)
