"""Pictures of sheets, cards and the table, as SVG text.

A picture needs no style sheet, script or network. It works inline, as an `<img>` and as a file. For it to
shrink on a phone, give it `max-width: 100%; height: auto`.

Everything that an action can touch is a `<g>` with the id from `spot_id`, the class `spot`, a `<title>`, and
a `data-spot` such as `C4`, `alder,B2` or `2,3`. Its last child, of class `hit`, is the area to click.
"""

from twinscribe.svg.blanks import layout
from twinscribe.svg.board import table
from twinscribe.svg.cards import card, icon
from twinscribe.svg.clicks import check_click
from twinscribe.svg.icons import ICON_WORDS
from twinscribe.svg.replay import replay_page
from twinscribe.svg.sheets import sheet
from twinscribe.svg.spots import prefixed, spot_id, spot_ids

__all__ = [
    "ICON_WORDS",
    "card",
    "check_click",
    "icon",
    "layout",
    "prefixed",
    "replay_page",
    "sheet",
    "spot_id",
    "spot_ids",
    "table",
]
