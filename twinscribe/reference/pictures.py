"""What an example can show: part of a sheet or of the table, a card, or a diagram."""

from typing import Final, TypeAlias

from attrs import frozen

import twinscribe as ts
from twinscribe.svg.canvas import INNER, MARGIN, Canvas
from twinscribe.svg.theme import NIGHT

_PITCH: Final = 52


@frozen
class Picture:
    """A seat's sheet, or the table if there is no `sheet`. It is that seat's view unless `viewer` is set.

    Attributes:
        parts: The parts to show, by the `data-part` of their headings, with "" for the top one. Without
            any, those that are marked or that change are shown.
        spots: Places to outline, beside those of the example's moves.
    """

    sheet: str | None = None
    seat: int = 0
    viewer: int | None = None
    parts: tuple[str, ...] = ()
    spots: tuple[ts.Spot, ...] = ()


@frozen
class Row:
    """A line of a diagram: some icons, drawn as black dice if they are `faces`, and what they mean."""

    icons: tuple[str, ...]
    words: object
    faces: bool = False
    outlined: bool = False


@frozen(init=False)
class Diagram:
    """What no sheet shows, such as a die that has been rolled or the order of some steps."""

    rows: tuple[Row, ...]

    def __init__(self, *rows: Row) -> None:
        self.__attrs_init__(rows)


Shown: TypeAlias = Picture | Diagram | ts.Card


def draw_diagram(diagram: Diagram, lines: list[str]) -> str:
    """A diagram as SVG, with each row's words in the reader's language."""
    canvas = Canvas(f"diagram {lines}", NIGHT, "table")
    canvas.y = MARGIN
    start = MARGIN + 18 + _PITCH * max(len(row.icons) for row in diagram.rows)
    for row, words in zip(diagram.rows, lines, strict=True):
        top = canvas.y
        with canvas.panel(stroke=NIGHT.legal if row.outlined else None, stroke_width=3):
            for place, icon in enumerate(row.icons):
                x = MARGIN + 34 + place * _PITCH
                if row.faces:
                    canvas.box(
                        x - 23,
                        top + 8,
                        46,
                        46,
                        "#02030a",
                        rx=10,
                        stroke=NIGHT.muted,
                        stroke_width=2,
                        class_="die",
                    )
                canvas.icon(icon, x, top + 31, 32)
            bottom = canvas.paragraph(
                words, start, top + 19, MARGIN + INNER - start - 8, 19, bold=row.outlined
            )
            canvas.y = max(top + 62, bottom + 14)
    canvas.y -= 6
    return canvas.finish(" ".join(lines))
