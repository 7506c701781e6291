"""Cards, and single icons."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.errors import unknown
from twinscribe.display import box, shapes
from twinscribe.display.lettering import LEADING, flow, size_to_fit, wrap, wrap_to_fit
from twinscribe.display.spots import MEANINGS
from twinscribe.display.wording import wording
from twinscribe.svg import marks
from twinscribe.svg.canvas import MARGIN, Canvas
from twinscribe.svg.icons import ICONS
from twinscribe.svg.theme import NIGHT, PAPER

_WIDTH: Final = 300
_LEAST_HEIGHT: Final = 188
_PAPER_HEIGHT: Final = 260  # Every card has this size, so that printed cards cannot be recognised face down.
_PAD: Final = 16
_ROOM: Final = _WIDTH - 2 * _PAD
_BETWEEN: Final = 0.45  # The gap after a paragraph, in font sizes.


def card(card: ts.Card, *, paper: bool = False, language: str = "en", pack: ts.Pack | None = None) -> str:
    """One card.

    Args:
        card: A faction, relic, technology, agenda, objective, event or house rule.
        paper: Whether it is on white, to print. All such cards are the same size.
        language: One of `twinscribe.languages()`.
        pack: The card's pack, if it gives its own names in that language.

    Returns:
        The picture as SVG text, in ASCII.

    Raises:
        UnknownName: If there is no such language.
    """
    words = wording(language, pack)
    shown = box.card(card, words)
    accent = shown["sheet"] or ("navigation" if shown["kind"] == "relic" else "table")
    canvas = Canvas(f"card {card.id} {paper}", PAPER if paper else NIGHT, accent, _WIDTH, words)
    _head(canvas, shown)
    if shown["resources"]:
        _row(canvas, [[resource] for resource in shown["resources"]])
    elif shown["specialty"]:
        _row(canvas, [*shown["costs"], [], [shown["specialty"]]])
    size = _text_size(shown["paragraphs"], _PAPER_HEIGHT - 8 - canvas.y) if paper else 15
    for paragraph in shown["paragraphs"]:
        canvas.y = canvas.paragraph(paragraph, _PAD, canvas.y, _ROOM, size) + size * _BETWEEN
    canvas.y = _PAPER_HEIGHT - MARGIN if paper else max(canvas.y - 4, _LEAST_HEIGHT)
    title = f"{shown['name']}. {shown['text']}"
    return canvas.finish(title, class_="twinscribe-card", data_card=card.id, role="img")


def _head(canvas: Canvas, card: shapes.Card) -> None:
    caption, room = card["caption"].upper(), _ROOM - (76 if card["points"] else 42)
    canvas.icon(card["icon"], _PAD + 16, 33, 32)
    canvas.text(caption, _PAD + 42, 20, size_to_fit(caption, room, 12, bold=True), canvas.accent, bold=True)
    _, size = wrap_to_fit(card["name"], room, 50, 19, bold=True)
    canvas.y = max(54, canvas.paragraph(card["name"], _PAD + 42, 28, room, size, bold=True)) + 6
    if card["points"]:
        marks.points(canvas, card["points"][0], _WIDTH - _PAD - 14, 35, 30)
    canvas.stroke(f"M{_PAD} {canvas.y:.0f}H{_WIDTH - _PAD}", canvas.accent, 1.5, opacity=0.6)
    canvas.y += 10


def _row(canvas: Canvas, costs: Sequence[Sequence[str]]) -> None:
    """Large icons, in two rows at most. An empty entry is the word "or"."""
    pitch, row = min(32, _ROOM / (len(costs) // 2 + 1)), 0
    for any_of, (x, row) in zip(costs, flow([pitch] * len(costs), _ROOM + 0.01), strict=True):
        place = _PAD + x + pitch / 2, canvas.y + 16 + row * pitch
        if any_of:
            marks.cost(canvas, any_of, *place, pitch * 0.88, crossed=False)
        else:
            canvas.text(canvas.words.label("or"), *place, pitch * 0.47, canvas.theme.muted, anchor="middle")
    canvas.y += 40 + row * pitch


def _text_size(paragraphs: Sequence[str], height: float) -> float:
    """The largest font size, up to the usual one, at which the text fits a height."""
    size = 16.0
    while sum(len(wrap(text, _ROOM, size)) * LEADING + _BETWEEN for text in paragraphs) * size > height:
        size *= 0.95
    return size


def icon(word: str, *, language: str = "en") -> str:
    """One icon, 28 pixels square, that shows on a light or a dark page.

    Args:
        word: One of `ICON_WORDS`: any resource, asset, unit or sheet, and a few more such as `wormhole`.
        language: One of `twinscribe.languages()`, for the icon's title.

    Returns:
        The picture as SVG text, in ASCII.

    Raises:
        UnknownName: If there is no such icon or language.
    """
    if not isinstance(word, str):
        raise TypeError(f"Expected the name of an icon, not {word!r}")
    name = "-".join(word.lower().replace("_", " ").split())
    if name not in ICONS:
        raise ts.UnknownName(unknown("icon", word, ICONS))
    canvas = Canvas(f"icon {name}", NIGHT, "table", 28, wording(language, None))
    canvas.icon(name, 14, 14, 25)
    return canvas.document(canvas.words(MEANINGS[name].name), 28, class_="twinscribe-icon", role="img")
