"""Fitting text into its place, without a font to measure it."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

LEADING: Final = 1.28  # From one line to the next, in font sizes.
_BREAKS: Final = re.compile(r"[^\S\xa0\u202f]+")  # Not the no-break spaces, as in French before a colon.
# Letter widths in ems, a little over Arial's, so that a wider fallback font still has room.
_WIDTHS: Final = {
    letter: width
    for letters, width in (
        ("ijl'|", 0.26),
        (" \xa0\u202f\u2019.,:;!ftI/()[]", 0.31),
        ("r-", 0.36),
        ("cksvxyzJ", 0.52),
        ("abdeghnopqu0123456789L", 0.57),
        ("ABCDEFHKNPRSTUVXYZw&", 0.72),
        ("GOQ", 0.8),
        ("mM", 0.86),
    )
    for letter in letters
}


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """About how wide a line is drawn."""
    # `sum` rounds differently from Python 3.12 on, and a picture should not.
    return math.fsum(map(_ems, text)) * size * (1.08 if bold else 1)


@lru_cache(maxsize=1024)
def _ems(letter: str) -> float:
    base = unicodedata.normalize("NFD", letter)[0]
    if base in _WIDTHS:
        return _WIDTHS[base]
    if unicodedata.combining(base):
        return 0
    return 1.1 if base in "W@%" or unicodedata.east_asian_width(base) in "WF" else 0.75


def _head(text: str, width: float, size: float, bold: bool) -> str:
    """The longest start of `text` that fits, and at least one letter."""
    if width_of(text, size, bold=bold) <= width:
        return text
    for length, letter in enumerate(text):
        width -= width_of(letter, size, bold=bold)
        if width < 0:
            return text[: max(length, 1)]
    return text


def shorten(text: str, width: float, size: float, *, bold: bool = False) -> str:
    """`text`, cut off with an ellipsis if it is too wide."""
    if _head(text, width, size, bold) == text:
        return text
    return _head(text, width - size, size, bold).rstrip() + "…"


def wrap(text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
    """`text` as lines. A word that is wider than a line is broken."""
    lines: list[str] = []
    for word in filter(None, _BREAKS.split(text)):
        if lines and width_of(joined := f"{lines[-1]} {word}", size, bold=bold) <= width:
            lines[-1] = joined
            continue
        while word:
            lines.append(_head(word, width, size, bold))
            word = word[len(lines[-1]) :]
    return lines


def size_to_fit(text: str, width: float, size: float, *, bold: bool = False) -> float:
    """The font size, `size` at most, at which a line fits a width."""
    return min(size, width / (width_of(text, 1, bold=bold) or 1))


def wrap_to_fit(
    text: str, width: float, height: float, size: float, *, bold: bool = False
) -> tuple[list[str], float]:
    """`text` as lines, and the font size, `size` at most, at which they fit a box."""
    while len(lines := wrap(text, width, size, bold=bold)) * size * LEADING > height + 0.01 and size > 1:
        size *= 0.95
    return lines, size


def flow(widths: Iterable[float], room: float, gap: float = 0) -> Iterator[tuple[float, int]]:
    """For things set side by side and wrapped like words, each one's left edge and its row."""
    x, row = 0.0, 0
    for width in widths:
        if x and x + width > room:
            x, row = 0, row + 1
        yield x, row
        x += width + gap
