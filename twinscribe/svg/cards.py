"""Cards, and single icons."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.errors import unknown
from twinscribe.phrases import capital, noun, roman
from twinscribe.svg import marks
from twinscribe.svg.canvas import Canvas
from twinscribe.svg.icons import ICONS
from twinscribe.svg.theme import NIGHT, PAPER

_WIDTH: Final = 300
_LEAST_HEIGHT: Final = 188
_PAD: Final = 16


def event_face(event: ts.Event) -> tuple[str, str]:
    """An event's kind, and the icon that stands for it."""
    match event:
        case ts.StrategyEvent():
            return "Strategy", "strategy"
        case ts.WarEvent():
            return "War", "strength"
        case ts.ProductionEvent():
            return "Production", "trade-good"
        case ts.CouncilEvent():
            return "Council", "councilor"


def _face(card: ts.Card) -> tuple[str, str, str]:
    """A card's kind, its icon and its accent."""
    match card:
        case ts.Faction():
            return "Faction", "faction-icon", "table"
        case ts.Relic():
            return "Relic", "relic", "navigation"
        case ts.Technology():
            return f"{card.sheet} technology", "technology", card.sheet
        case ts.Objective():
            return f"{card.sheet} objective", "objective", card.sheet
        case ts.Agenda():
            return f"Agenda · stage {roman(card.stage)}", "vote", "table"
        case ts.StrategyEvent() | ts.WarEvent() | ts.ProductionEvent() | ts.CouncilEvent():
            kind, word = event_face(card)
            return f"{kind} · stage {roman(card.stage)} · {card.colour}", word, "table"
    raise TypeError(f"Expected a card, such as pack.card(id), not {type(card).__name__}")


def paragraphs_of(card: ts.Card) -> list[str]:
    """The card's text, with each ability or outcome on its own."""
    starts = [str(ability) for ability in getattr(card, "abilities", ())] + ["Reject: ", "By hand: "]
    paragraphs, rest = [], card.text
    for start in starts:
        if (place := rest.find(f" {start}")) > 0:
            paragraphs.append(rest[:place])
            rest = rest[place + 1 :]
    return [*paragraphs, rest]


def _row(canvas: Canvas, words: Sequence[str]) -> None:
    """Large icons, and any small words between them."""
    row = 0
    for word, (x, row) in zip(words, marks.flow([32] * len(words), _WIDTH - 2 * _PAD), strict=True):
        place = _PAD + 15 + x, canvas.y + 16 + row * 32
        if word in ICONS:
            canvas.icon(word, *place, 28)
        else:
            canvas.text(word, *place, 15, canvas.theme.muted, anchor="middle")
    canvas.y += 40 + row * 32


def card(card: ts.Card, *, paper: bool = False) -> str:
    """A faction, relic, technology, agenda, objective or event. With `paper`, it is on white to print."""
    kind, word, accent = _face(card)
    canvas = Canvas(f"card {card.id} {paper}", PAPER if paper else NIGHT, accent, _WIDTH)
    value = (
        card.points if isinstance(card, ts.Relic) else card.first if isinstance(card, ts.Objective) else None
    )
    canvas.icon(word, _PAD + 16, 33, 32)
    canvas.text(kind.upper(), _PAD + 42, 20, 11.5, canvas.accent, bold=True)
    room = _WIDTH - 2 * _PAD - (42 if value is None else 76)
    canvas.y = max(54, canvas.paragraph(card.name, _PAD + 42, 28, room, 19, bold=True)) + 6
    if value is not None:
        marks.points(canvas, value, _WIDTH - _PAD - 14, 35, 30)
    canvas.stroke(f"M{_PAD} {canvas.y:.0f}H{_WIDTH - _PAD}", canvas.accent, 1.5, opacity=0.6)
    canvas.y += 10
    if isinstance(card, ts.StrategyEvent):
        _row(canvas, card.resources)
    elif isinstance(card, ts.Technology):
        _row(canvas, [*["research"] * card.cost, "or", card.specialty])
    for paragraph in paragraphs_of(card):
        canvas.y = canvas.paragraph(paragraph, _PAD, canvas.y, _WIDTH - 2 * _PAD, 15) + 7
    canvas.y = max(canvas.y - 4, _LEAST_HEIGHT)
    return canvas.finish(f"{card.name}. {card.text}", class_="twinscribe-card", data_card=card.id, role="img")


def icon(word: str) -> str:
    """One icon, 28 pixels square, that shows on a light or a dark page.

    Args:
        word: One of `ICON_WORDS`: any resource, asset, unit or sheet, and a few more such as `wormhole`.

    Raises:
        UnknownName: If there is no such icon.
    """
    if not isinstance(word, str):
        raise TypeError(f"Expected the name of an icon, not {word!r}")
    name = "-".join(word.lower().replace("_", " ").split())
    if name not in ICONS:
        raise ts.UnknownName(unknown("icon", word, ICONS))
    canvas = Canvas(f"icon {name}", NIGHT, "table", 28)
    canvas.icon(name, 14, 14, 25)
    return canvas.document(capital(noun(name)), 28, class_="twinscribe-icon", role="img")
