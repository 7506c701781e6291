"""What can be done: by a seat, or by the table."""

from typing import TypeAlias

from twinscribe.actions.player import PlayerAction
from twinscribe.actions.table import TableAction

__all__ = ["Action", "PlayerAction", "TableAction"]

Action: TypeAlias = PlayerAction | TableAction
"""Anything that `reduce` takes."""
