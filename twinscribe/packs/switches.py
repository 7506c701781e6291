"""Reads the `[rules]` table."""

from typing import Any, Final, get_args

import attrs

from twinscribe.content.switches import Switches
from twinscribe.packs.values import Value, words

SWITCHES: Final = {field.name.replace("_", "-"): field for field in attrs.fields(Switches)}


def read_switches(settings: dict[str, Value]) -> Switches:
    """`settings` has each switch under `rules.its-key`, if this pack or one that it extends sets it."""
    chosen: dict[str, Any] = {}
    for key, field in SWITCHES.items():
        if value := settings.get(f"rules.{key}"):
            found = value.flag() if field.type is bool else value.word(key, words(get_args(field.type)))
            chosen[field.name] = field.default if value.failed else found
    return Switches(**chosen)
