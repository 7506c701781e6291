"""Text that is safe in markup, and that fits its place without a font to measure it."""

import html
import re
import unicodedata
from typing import Final

# What XML cannot hold, and the controls that would reorder the words around a name.
_UNPRINTABLE: Final = re.compile(
    "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]",
)
# Ems, a little over those of Arial, so that a wider fallback font still has room.
_WIDTHS: Final = {
    letter: width
    for letters, width in (
        ("ijl'|", 0.26),
        (" .,:;!ftI/()[]", 0.31),
        ("r-", 0.36),
        ("cksvxyzJ", 0.52),
        ("abdeghnopqu0123456789L", 0.57),
        ("ABCDEFHKNPRSTUVXYZw&", 0.72),
        ("GOQ", 0.8),
        ("mM", 0.86),
    )
    for letter in letters
}


def escape(text: str) -> str:
    """`text` as the content or attribute of an element, on one line."""
    return html.escape(_UNPRINTABLE.sub(" ", text))


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """About how wide a line is drawn."""
    letters = unicodedata.normalize("NFD", text)
    ems = sum(_WIDTHS.get(letter) or _rare_width(letter) for letter in letters)
    return ems * size * (1.08 if bold else 1)


def _rare_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    return 1.1 if letter in "W@%" or unicodedata.east_asian_width(letter) in "WF" else 0.75


def _head(text: str, width: float, size: float, bold: bool) -> str:
    """The longest start of `text` that fits, and at least one letter."""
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
    for word in text.split():
        if lines and width_of(joined := f"{lines[-1]} {word}", size, bold=bold) <= width:
            lines[-1] = joined
            continue
        while word:
            lines.append(_head(word, width, size, bold))
            word = word[len(lines[-1]) :]
    return lines
