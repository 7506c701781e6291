"""The script of each rule's example.

A script works out from the pack what should happen, and has the table check that against the engine.
It never assumes a layout or a card: where the pack lacks what it needs, it raises `NoExample`.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

from twinscribe.reference.staging import Table

Script: TypeAlias = Callable[[Table], None]

SCRIPTS: Final[dict[str, Script]] = {}


def example(rule: str) -> Callable[[Script], Script]:
    return lambda script: SCRIPTS.setdefault(rule, script)
