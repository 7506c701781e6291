"""How a value shows itself: `str(value)`, `action.label`, `card.text` and a notebook's `_repr_svg_`.

Values are defined below the code that describes and draws them, so they cannot import it. This module does so
for them, when it is called. It is the only module that may import from a higher layer.
"""

from typing import Any


def english(value: object) -> str:
    """The English words for a value. `twinscribe.text` says where each sentence is written."""
    from twinscribe.text import describe

    return describe(value)


def picture(value: object) -> str:
    """A state, view, player or sheet as SVG."""
    from twinscribe.svg.notebook import draw

    return draw(value)


def text_picture(sheet: Any) -> str:
    """A sheet as lines of text."""
    from twinscribe.display.text import plain_sheet

    return plain_sheet(sheet)


class Described:
    """A base for values whose `str` is their English words."""

    __slots__ = ()

    def __str__(self) -> str:
        return english(self)
