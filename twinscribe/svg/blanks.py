"""Blank sides. On paper they have room to write all that a screen would work out."""

import twinscribe as ts
from twinscribe.display.layouts.plan import HEAD
from twinscribe.display.marks import marks_on
from twinscribe.display.wording import Wording, wording
from twinscribe.svg import forms
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.sheets import head
from twinscribe.svg.stencil import Stencil, stencil_of
from twinscribe.svg.theme import NIGHT, PAPER
from twinscribe.text.captions import table as captions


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


def spread(side: ts.Layout, words: Wording) -> str:
    """A side on paper in two columns, to fill a page that lies on its side."""
    stencil = stencil_of(side, words, PAPER, is_played=False)
    canvas, measure = stencil.canvas(2 * WIDTH), stencil.canvas()
    _head(canvas, stencil)
    _foot(measure, stencil)
    parts = list(stencil.parts.values())
    end = parts[-1]["bottom"] + measure.y
    # The second column starts at the part that leaves the columns most nearly equal.
    cut = min((part["top"] for part in parts[1:]), key=lambda top: max(top - HEAD, end - top))
    for part in parts:
        with canvas.group(transform=f"translate({WIDTH} {HEAD - cut})" if part["top"] >= cut else None):
            _draw_part(canvas, stencil, part["id"])
    with canvas.group(transform=f"translate({WIDTH} {HEAD - cut + parts[-1]['bottom']})"):
        canvas.lines += measure.lines
        canvas.icons |= measure.icons
    canvas.y = max(cut, HEAD + end - cut)
    return _finish(canvas, stencil)


def _draw_part(canvas: Canvas, stencil: Stencil, part: str) -> None:
    blank = marks_on(ts.blank_sheet(stencil.side))
    if stencil.theme is PAPER:
        blank["notes"] = {}  # They change, so they are the player's to write.
    stencil.draw(canvas, part, blank)


def _head(canvas: Canvas, stencil: Stencil) -> None:
    name = stencil.layout["name"]
    subtitle = canvas.words(captions.shared_side(name)) if stencil.side.shared else name
    if stencil.theme is not PAPER:
        head(canvas, stencil.side.kind, subtitle, INNER - 60)
        return
    head(canvas, stencil.side.kind, subtitle, canvas.width - 2 * MARGIN - 60)
    forms.line_to_write_on(canvas, canvas.words.label("name"), canvas.width * 0.53, 22, canvas.width - MARGIN)


def _foot(canvas: Canvas, stencil: Stencil) -> None:
    """On paper, the places to write in. Then the side's description."""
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
