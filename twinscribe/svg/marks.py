"""Printed assets and costs, and the marks that a player puts on them."""

from collections.abc import Sequence
from typing import Final

from twinscribe.display.lettering import width_of
from twinscribe.svg.canvas import Canvas
from twinscribe.svg.theme import DARK

FADED: Final = 0.38
# Where the icons of a cost that takes either of two, or any of three, stand around its centre.
_CHOICES: Final = {2: ((-0.22, -0.2), (0.22, 0.2)), 3: ((0, -0.26), (-0.26, 0.2), (0.26, 0.2))}

_SMALLEST_COUNT = 10.5  # Any smaller cannot be read on a phone.


def signed(count: int) -> str:
    return str(count).replace("-", "\N{MINUS SIGN}")


def points(canvas: Canvas, count: int, x: float, y: float, size: float) -> None:
    """A shield with a number of VP. For negative VP, the shield is upside down."""
    words = signed(count)
    canvas.icon("points" if count >= 0 else "loss", x, y, size)
    letters = size * min(0.66, 1.3 / len(words))
    canvas.text(
        words, x, y + size * (-0.02 if count >= 0 else 0.06), letters, DARK, anchor="middle", bold=True
    )


def asset(
    canvas: Canvas, word: str, count: int, x: float, y: float, size: float, *, low: bool = False
) -> None:
    """An icon, with its count unless that is one. In a `low` place, the count is beside it, not under it."""
    letters = max(size * 0.5, _SMALLEST_COUNT)
    if word == "vp":
        points(canvas, count, x, y, size)
    elif count == 1:
        canvas.icon(word, x, y, size)
    elif low:
        canvas.icon(word, x - size * 0.35, y, size)
        tag(canvas, signed(count), x + size * 0.45, y, letters)
    else:
        canvas.icon(word, x, y, size)
        tag(canvas, signed(count), x + size * 0.36, y + size * 0.34, letters)


def tag(canvas: Canvas, words: str, x: float, y: float, size: float, fill: str = "#fff") -> None:
    """A few dark letters on a light pill."""
    width, height = max(width_of(words, size, bold=True) + size * 0.4, size * 1.15), size * 1.15
    canvas.box(x - width / 2, y - height / 2, width, height, fill, rx=height / 2, stroke=DARK, class_="tag")
    canvas.text(words, x, y, size, DARK, anchor="middle", bold=True)


def ring(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """The ring and tick that mark something as claimed."""
    canvas.disc(x, y, radius, "none", stroke=canvas.theme.ink, stroke_width=radius / 8)
    canvas.icon("tick", x + radius * 0.74, y - radius * 0.74, radius * 0.72)


def cost(canvas: Canvas, any_of: Sequence[str], x: float, y: float, size: float, *, crossed: bool) -> None:
    """An icon to pay, crossed once it is paid. One that takes any of several shows them all on a disc."""
    opacity = FADED if crossed else None
    if len(any_of) == 1:
        canvas.icon(any_of[0], x, y, size, opacity=opacity)
    else:
        canvas.disc(x, y, size * 0.53, canvas.theme.cell, stroke=canvas.theme.muted, opacity=opacity)
        for word, (right, down) in zip(any_of, _CHOICES[len(any_of)], strict=True):
            canvas.icon(
                word, x + right * size, y + down * size, size * 1.3 / len(any_of) ** 0.8, opacity=opacity
            )
    if crossed:
        canvas.icon("cross", x, y, size)


def lock(canvas: Canvas, x: float, y: float, size: float, *, unlocked: bool) -> None:
    """A padlock that becomes a tick. Paper has a ring to tick instead."""
    if unlocked or canvas.theme.starry:
        canvas.icon("tick" if unlocked else "lock", x, y, size)
    else:
        canvas.disc(
            x, y, size / 2, canvas.theme.cell, stroke=canvas.theme.ink, stroke_width=1.5, class_="ring"
        )


def tally(canvas: Canvas, word: str, count: str, x: float, y: float) -> None:
    """Draw an icon and its count, starting at `x`. `tally_width` gives the room that it takes."""
    canvas.icon(word, x + 11, y, 22)
    canvas.text(count, x + 25, y, 16, bold=True)


def tally_width(count: str) -> float:
    return 34 + width_of(count, 16, bold=True)
