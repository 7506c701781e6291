"""What happened. `str(fact)` is a sentence.

Facts hold ids and plain values, so they need no pack. A `title` is the printed name of the card or side.
"""

from typing import TypeAlias

# Rules write `facts.WarResolved`, whichever module defines it.
from twinscribe.facts.game import *  # noqa: F403
from twinscribe.facts.game import GameFact
from twinscribe.facts.marks import *  # noqa: F403
from twinscribe.facts.marks import MarkFact
from twinscribe.facts.player import *  # noqa: F403
from twinscribe.facts.player import SeatFact

Fact: TypeAlias = MarkFact | SeatFact | GameFact
"""Anything that can happen."""
