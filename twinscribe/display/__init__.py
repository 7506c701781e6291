"""Everything needed to draw the game, as plain data that `json.dumps` takes.

Send a client `pack(...)` once, and then `view(...)` and `facts(...)` after each move. It needs no rule and no
English of its own. This data is only for showing: it is never read back, and later releases may add keys.
"""

from twinscribe.display.box import pack
from twinscribe.display.game import facts, view
from twinscribe.display.schemas import schema
from twinscribe.display.shapes import Fact, Pack, View
from twinscribe.display.text import sheet_text

__all__ = ["Fact", "Pack", "View", "facts", "pack", "schema", "sheet_text", "view"]
