"""An unmarked sheet for any layout."""

from collections.abc import Callable
from typing import Any, Final

from twinscribe.content.pack import Layout
from twinscribe.sheets import expansion, industry, navigation, warfare
from twinscribe.vocabulary import SheetKind

_BLANK: Final[dict[SheetKind, Callable[[Any], Any]]] = {
    SheetKind.NAVIGATION: navigation.blank,
    SheetKind.EXPANSION: expansion.blank,
    SheetKind.INDUSTRY: industry.blank,
    SheetKind.WARFARE: warfare.blank,
}


def blank(layout: Layout) -> Any:
    """The sheet of the layout's own kind."""
    return _BLANK[layout.kind](layout)
