"""The picture of a whole sheet: its title and score, and each part of its layout."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet

import twinscribe as ts
from twinscribe.base.errors import unknown
from twinscribe.base.messages import say, titled
from twinscribe.base.vocabulary import spot_key
from twinscribe.base.words import counted
from twinscribe.display import captions
from twinscribe.display.game import require_view, strengths_of
from twinscribe.display.lettering import shorten
from twinscribe.display.marks import marks_on
from twinscribe.display.wording import Wording, wording
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.stencil import SEAT, stencil_of
from twinscribe.svg.theme import DARK, NIGHT


def sheet(
    view: ts.View,
    seat: int,
    kind: ts.SheetKindLike,
    *,
    highlight: Iterable[ts.Spot] = (),
    language: str = "en",
) -> str:
    """One of a player's sheets with its marks, as the view's seat may see it.

    On the viewer's own sheets, the spots of their legal actions have a dashed outline and the class `legal`.

    Args:
        view: What is known.
        seat: Whose sheet to draw.
        kind: Which of the four.
        highlight: Spots of this sheet to give a solid glow and the class `highlight`, such as `action.spots`.
        language: One of `twinscribe.languages()`.

    Returns:
        The picture as SVG text, in ASCII.

    Raises:
        UnknownName: If there is no such seat, sheet, spot or language.
    """
    player, kind = require_view(view).player(seat), ts.SheetKind(kind)
    actions = view.legal_actions if player.seat == view.seat else ()
    legal = {spot for action in actions if ts.sheet_of(view, action) is kind for spot in action.spots}
    lit = [highlight] if isinstance(highlight, str) else highlight
    return played(
        player.sheet(kind),
        wording(language, view.pack),
        player,
        ts.shown_names(view, language=language)[player.seat],
        ts.standing(view, player.seat).subtotals[kind],
        set(map(spot_key, legal)),
        set(map(spot_key, lit)),
    )


def played(
    marked: ts.Sheet,
    words: Wording,
    owner: ts.Player | None = None,
    name: str = "",
    points: int | None = None,
    legal: AbstractSet[str] = frozenset(),
    lit: AbstractSet[str] = frozenset(),
) -> str:
    """A sheet with its marks, and its owner's name and score if they are given."""
    stencil = stencil_of(marked.layout, words, NIGHT, is_played=owner is not None)
    if missing := sorted(spot for spot in lit if spot not in stencil.spots):
        raise ts.UnknownName(unknown(f"{titled(marked.kind)} spot", missing[0], stencil.spots))
    canvas, side = stencil.canvas(), stencil.layout["name"]
    pool = owner.pool if owner and owner.active_sheet is marked.kind else None
    subtitle = f"{short_name(name, owner.seat, 150, 15)} · {side}" if owner else side
    head(canvas, marked.kind, subtitle, INNER - 110 - _pool_width(pool))
    if points is not None:
        with canvas.group(captions.labelled(words.label("subtotal"), counted(points, "vp"))):
            marks.points(canvas, points, WIDTH - MARGIN - 22, 32, 40)
    if pool is not None:
        _pool(canvas, pool)
    drawn = marks_on(marked, strengths=strengths_of(owner) if owner else ())
    for part in stencil.parts:
        stencil.draw(canvas, part, drawn, legal, lit)
    canvas.y = stencil.layout["height"] - MARGIN
    picture = canvas.finish(
        words(captions.labelled(marked.kind, f"{name}, {side}" if owner else side)),
        edge=1.5 if pool is None else 4,
        zoom=stencil.layout["zoom"],
        class_=f"twinscribe-sheet {marked.kind}" + " active" * (pool is not None),
        data_seat=owner.seat if owner else None,
        data_sheet=marked.kind,
    )
    return picture.replace(SEAT, str(owner.seat)) if owner else picture


def short_name(name: str, seat: int, room: float, size: float, *, bold: bool = False) -> str:
    """A player's name, cut to fit. A cut name gets its seat's number, or it could pass for another."""
    if shorten(name, room, size, bold=bold) == name:
        return name
    return f"{shorten(name, room - size * 1.6, size, bold=bold)} ({seat + 1})"


def head(canvas: Canvas, kind: ts.SheetKind, subtitle: str, room: float) -> None:
    canvas.icon(kind, MARGIN + 21, 32, 38)
    canvas.text(canvas.words.label(kind).upper(), MARGIN + 50, 22, 21, canvas.accent, bold=True)
    canvas.text(subtitle, MARGIN + 50, 45, 15, room=room)
    canvas.stroke(f"M{MARGIN} 61H{canvas.width - MARGIN}", canvas.accent, 1.5, opacity=0.6)


def _pool_width(pool: ts.Pool | None) -> float:
    return sum(marks.tally_width(str(count)) for count in pool.values() if count) if pool else 0


def _pool(canvas: Canvas, pool: ts.Pool) -> None:
    right = WIDTH - MARGIN - 52
    canvas.box(right - 68, 11, 68, 19, canvas.accent, rx=9.5)
    canvas.text(canvas.words.label("active").upper(), right - 34, 20.5, 13, DARK, anchor="middle", bold=True)
    x = right + 8 - _pool_width(pool)
    for resource, count in pool.items():
        if count:
            with canvas.group(say("{resources} to spend", resources=counted(count, resource))):
                marks.tally(canvas, resource, str(count), x, 45)
            x += marks.tally_width(str(count))
