"""Blank sides. The paper version adds boxes for the totals that a screen would work out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import twinscribe as ts
from twinscribe.base.messages import say
from twinscribe.display import captions
from twinscribe.display.layouts.plan import HEAD
from twinscribe.display.marks import marks_on
from twinscribe.display.wording import Wording, wording
from twinscribe.packs.values import Slip
from twinscribe.svg import forms
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.proofs import Overlay
from twinscribe.svg.sheets import head
from twinscribe.svg.stencil import Stencil, stencil_of
from twinscribe.svg.theme import NIGHT, PAPER

_PAGE_HEIGHT: Final = 632  # With two columns, this gives the shape of a landscape A4 page inside its margins.


def layout(
    layout: ts.Layout, *, paper: bool = True, language: str = "en", pack: ts.Pack | None = None
) -> str:
    """A blank side.

    Args:
        layout: The side, such as `pack.layout(id)`.
        paper: Whether it is on white, with room to write a name, counts and the subtotal. Otherwise it is on
            the night sky of the other pictures.
        language: One of `twinscribe.languages()`.
        pack: The side's pack, if it gives its own names in that language.

    Returns:
        The picture as SVG text, in ASCII.

    Raises:
        UnknownName: If there is no such language.
    """
    if not isinstance(layout, ts.Layout):
        raise TypeError(f"Expected a layout, such as pack.layout(id), not {type(layout).__name__}")
    stencil = stencil_of(layout, wording(language, pack), PAPER if paper else NIGHT, is_played=False)
    canvas = stencil.canvas()
    _head(canvas, stencil)
    for part in stencil.parts:
        _draw_part(canvas, stencil, part)
    canvas.y = stencil.layout["height"] - MARGIN
    _foot(canvas, stencil)
    return _finish(canvas, stencil)


class _Strip(NamedTuple):
    """A horizontal slice of a side, drawn on its own canvas so that it can be moved into a column."""

    canvas: Canvas
    top: float

    @property
    def height(self) -> float:
        return self.canvas.y - self.top


def spread(side: ts.Layout, words: Wording, slips: Mapping[int, Slip] | None = None) -> str:
    """A side for printing, split into two columns that fill a landscape page.

    With `slips`, even none, it is for whoever types it in: they are marked, and rows and columns are named.
    """
    stencil = stencil_of(side, words, PAPER, is_played=False)
    overlay = None if slips is None else Overlay(stencil, slips)
    strips, foot = [], _Strip(stencil.canvas(), 0)
    for part in stencil.parts.values():
        strips.append(_Strip(stencil.canvas(), part["top"]))
        _draw_part(strips[-1].canvas, stencil, part["id"])
        if overlay:
            overlay.draw(strips[-1].canvas, part["id"])
        strips[-1].canvas.y = part["bottom"]
    _foot(foot.canvas, stencil)
    splits = [(strips[:cut], [*strips[cut:], foot]) for cut in range(1, len(strips))]
    splits += [([*strips[:cut], foot], strips[cut:]) for cut in range(1, len(strips))]
    columns = min(splits, key=lambda split: max(map(_height, split)))
    # Each column grows to the page's height, as far as the other leaves it room.
    scales = [(_PAGE_HEIGHT - HEAD) / _height(column) for column in columns]
    scales = [min(scale, max(1, 2 - min(scales))) for scale in scales]
    canvas, gap = stencil.canvas(2 * WIDTH), WIDTH * (2 - sum(scales)) / 3
    _head(canvas, stencil)
    left = gap
    for column, scale in zip(columns, scales, strict=True):
        _stack(canvas, column, left, scale)
        left += WIDTH * scale + gap
    canvas.y = _PAGE_HEIGHT
    return _finish(canvas, stencil)


def _height(column: Sequence[_Strip]) -> float:
    return sum(strip.height for strip in column)


def _stack(canvas: Canvas, column: Sequence[_Strip], left: float, scale: float) -> None:
    y: float = HEAD
    for strip in column:
        with canvas.group(transform=f"translate({left:.1f} {y - strip.top * scale:.1f})scale({scale:.3f})"):
            canvas.lines += strip.canvas.lines
        canvas.icons |= strip.canvas.icons
        y += strip.height * scale


def _draw_part(canvas: Canvas, stencil: Stencil, part: str) -> None:
    blank = marks_on(ts.blank_sheet(stencil.side))
    if stencil.theme is PAPER:
        blank["notes"] = {}  # These numbers change in play, so they are left blank.
    stencil.draw(canvas, part, blank)


def _head(canvas: Canvas, stencil: Stencil) -> None:
    name = stencil.layout["name"]
    subtitle = canvas.words(say("{name} (shared side)", name=name)) if stencil.side.shared else name
    if stencil.theme is not PAPER:
        head(canvas, stencil.side.kind, subtitle, INNER - 60)
        return
    head(canvas, stencil.side.kind, subtitle, canvas.width - 2 * MARGIN - 60)
    forms.line_to_write_on(canvas, canvas.words.label("name"), canvas.width * 0.53, 22, canvas.width - MARGIN)


def _foot(canvas: Canvas, stencil: Stencil) -> None:
    """Draw the bottom of a side: the boxes to write in, if it is for paper, and its description."""
    if stencil.theme is PAPER:
        forms.sheet_foot(canvas, stencil.side.kind)
    if description := stencil.layout["description"]:
        canvas.y = canvas.paragraph(description, MARGIN + 2, canvas.y + 6, INNER - 4, 14, canvas.theme.muted)


def _finish(canvas: Canvas, stencil: Stencil) -> str:
    kind = stencil.side.kind
    title = canvas.words(captions.labelled(kind, stencil.layout["name"]))
    return canvas.finish(
        title, zoom=stencil.layout["zoom"], class_=f"twinscribe-sheet {kind}", data_sheet=kind
    )
