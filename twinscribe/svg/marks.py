"""Printed assets and costs, and the marks that a player puts on them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

import twinscribe as ts
from twinscribe.svg.canvas import Canvas
from twinscribe.svg.text import width_of
from twinscribe.svg.theme import DARK

FADED: Final = 0.38


def signed(count: int) -> str:
    return str(count).replace("-", "\N{MINUS SIGN}")


def points(canvas: Canvas, count: int, x: float, y: float, size: float) -> None:
    """A shield with a number of VP. A loss stands on its head."""
    words = signed(count)
    canvas.icon("points" if count >= 0 else "loss", x, y, size)
    letters = size * min(0.66, 1.3 / len(words))
    canvas.text(
        words, x, y + size * (-0.02 if count >= 0 else 0.06), letters, DARK, anchor="middle", bold=True
    )


def asset(canvas: Canvas, icon: ts.Icon, x: float, y: float, size: float) -> None:
    """An asset, with its count unless that is one."""
    if icon.asset == "vp":
        points(canvas, icon.count, x, y, size)
        return
    canvas.icon(icon.asset, x, y, size)
    if icon.count != 1:
        tag(canvas, signed(icon.count), x + size * 0.36, y + size * 0.34, size * 0.44)


def tag(canvas: Canvas, words: str, x: float, y: float, size: float, fill: str = "#fff") -> None:
    """A few dark letters on a light pill."""
    width, height = max(width_of(words, size, bold=True) + size * 0.5, size * 1.25), size * 1.25
    canvas.box(x - width / 2, y - height / 2, width, height, fill, rx=height / 2, stroke=DARK)
    canvas.text(words, x, y, size, DARK, anchor="middle", bold=True)


def ring(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """The ring and tick that mark something as claimed."""
    canvas.disc(x, y, radius, "none", stroke=canvas.theme.ink, stroke_width=max(2, radius / 8))
    canvas.icon("tick", x + radius * 0.74, y - radius * 0.74, max(12, radius * 0.68))


def prize(canvas: Canvas, icon: ts.Icon, x: float, y: float, size: float, *, claimed: bool) -> None:
    """An asset, ringed once it is claimed."""
    if claimed:
        canvas.disc(x, y, size * 0.68, canvas.accent, opacity=0.35)
    asset(canvas, icon, x, y, size)
    if claimed:
        ring(canvas, x, y, size * 0.68)


def cost(canvas: Canvas, word: str, x: float, y: float, size: float, *, crossed: bool) -> None:
    """An icon to pay, crossed once it is paid."""
    canvas.icon(word, x, y, size, opacity=FADED if crossed else None)
    if crossed:
        canvas.icon("cross", x, y, size)


def flow(widths: Iterable[float], room: float, gap: float = 0) -> Iterator[tuple[float, int]]:
    """For things set side by side and wrapped like words, each one's left edge and its row."""
    x, row = 0.0, 0
    for width in widths:
        if x and x + width > room:
            x, row = 0, row + 1
        yield x, row
        x += width + gap


def caption(canvas: Canvas, parts: Sequence[str], x: float, y: float, size: float = 14) -> float:
    """A line of words and icons, an icon being `:word`. Returns where it ends."""
    for part in parts:
        if part.startswith(":"):
            canvas.icon(part[1:], x + size * 0.72, y, size * 1.4)
            x += size * 1.44 + 4
        else:
            canvas.text(part, x, y, size, canvas.theme.muted)
            x += width_of(part, size) + 4
    return x


def either(resources: Iterable[str]) -> list[str]:
    """The parts of a caption for a choice of resources."""
    return [part for resource in resources for part in ("or", f":{resource}")][1:]


def tally(canvas: Canvas, word: str, count: str, x: float, y: float) -> None:
    """An icon and how many, `tally_width` across from `x`."""
    canvas.icon(word, x + 11, y, 22)
    canvas.text(count, x + 25, y, 16, bold=True)


def tally_width(count: str) -> float:
    return 34 + width_of(count, 16, bold=True)
