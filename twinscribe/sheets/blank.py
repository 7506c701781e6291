"""An unmarked sheet for any layout."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from twinscribe.base.vocabulary import SheetKind
from twinscribe.content.pack import Layout
from twinscribe.sheets import expansion, industry, navigation, warfare

Sheet: TypeAlias = (
    navigation.NavigationSheet | expansion.ExpansionSheet | industry.IndustrySheet | warfare.WarfareSheet
)
"""Any of a player's four sheets."""

_BLANK: Final[dict[SheetKind, Callable[[Any], Sheet]]] = {
    SheetKind.NAVIGATION: navigation.blank,
    SheetKind.EXPANSION: expansion.blank,
    SheetKind.INDUSTRY: industry.blank,
    SheetKind.WARFARE: warfare.blank,
}


def blank_sheet(layout: Layout) -> Sheet:
    """Make a sheet that nobody has played on.

    Args:
        layout: The side to use, such as `pack.layout(id)`.

    Returns:
        A sheet with no marks but those that it starts with.

    Raises:
        TypeError: If `layout` is not a layout.
    """
    if not isinstance(layout, Layout):
        raise TypeError(f"Expected a layout, such as pack.layout(id), not {type(layout).__name__}")
    return _BLANK[layout.kind](layout)
