"""What all four sheets have at their foot: focus dice and technologies."""

from typing import Final

import twinscribe as ts
from twinscribe.phrases import capital, noun
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, LEADING, MARGIN
from twinscribe.svg.page import Page, rectangle
from twinscribe.svg.text import wrap

_GAP: Final = 8
_TEXT: Final = 14
_STEP: Final = 24


def draw(page: Page, sheet: ts.Sheet) -> None:
    page.heading("Focus dice and technologies")
    _focus(page, sheet)
    technologies = sheet.layout.technologies
    width = (INNER - _GAP) / 2
    for first in range(0, len(technologies), 2):
        pair = technologies[first : first + 2]
        height = max(_height(technology, width) for technology in pair)
        for place, technology in enumerate(pair):
            _technology(page, sheet, technology, MARGIN + place * (width + _GAP), width, height)
        page.y += height + _GAP
    page.y -= _GAP


def _focus(page: Page, sheet: ts.Sheet) -> None:
    width, y = (INNER - 2 * _GAP) / 3, page.y
    for place, resource in enumerate(ts.Resource):
        x, unlocked, word = MARGIN + place * (width + _GAP), resource in sheet.focus, f"{resource}-focus"
        state = "unlocked" if unlocked else "locked"
        with page.spot(word, f"{capital(resource)} focus die", rectangle(x, y, width, 46), state):
            _plate(page, x, width, 46, unlocked)
            page.icon(word, x + 23, y + 23, 30, opacity=0.6 if page.theme.starry and not unlocked else None)
            page.text(capital(resource), x + 44, y + 23, 15, None if unlocked else page.theme.muted)
            page.lock(x + width - 17, y + 23, unlocked=unlocked)
    page.y += 46 + _GAP


def _plate(page: Page, x: float, width: float, height: float, unlocked: bool) -> None:
    fill, edge = (page.theme.cell, page.accent) if unlocked else (page.theme.panel, None)
    page.box(x, page.y, width, height, fill, stroke=edge, stroke_width=2.5 if unlocked else None)


def _cost_places(technology: ts.Technology, width: float) -> list[tuple[float, int]]:
    """Each research icon, and then the specialty."""
    return list(marks.flow([*[_STEP] * technology.cost, 50], width - 16))


def _height(technology: ts.Technology, width: float) -> float:
    name, text = wrap(technology.name, width - 44, 16, bold=True), wrap(technology.text, width - 18, _TEXT)
    rows = _cost_places(technology, width)[-1][1] + 1
    return 22 + (len(name) * 16 + len(text) * _TEXT) * LEADING + rows * 28


def _technology(
    page: Page, sheet: ts.Sheet, technology: ts.Technology, x: float, width: float, height: float
) -> None:
    unlocked, crossed = technology.id in sheet.technologies, sheet.researched(technology.id)
    title = f"{technology.name}: {crossed} of {technology.cost} research, or 1 {noun(technology.specialty)}"
    with page.spot(
        technology.id, title, rectangle(x, page.y, width, height), "unlocked" if unlocked else "locked"
    ):
        _plate(page, x, width, height, unlocked)
        page.lock(x + width - 17, page.y + 18, unlocked=unlocked)
        y = page.paragraph(technology.name, x + 9, page.y + 8, width - 44, 16, bold=True) + 16
        *icons, (left, last) = _cost_places(technology, width)
        for place, (along, row) in enumerate(icons):
            marks.cost(page, "research", x + 20 + along, y + row * 28, 22, crossed=place < crossed)
        y += last * 28
        page.text("or", x + left + 13, y, 14, page.theme.muted)
        marks.cost(
            page, technology.specialty, x + left + 44, y, 24, crossed=unlocked and crossed < technology.cost
        )
        page.paragraph(
            technology.text, x + 9, y + 17, width - 18, _TEXT, None if unlocked else page.theme.muted
        )
