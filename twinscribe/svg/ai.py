"""The AI's tracks."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import Message, say
from twinscribe.base.words import counted
from twinscribe.display import shapes
from twinscribe.display.box import ai_tracks
from twinscribe.display.lettering import flow, width_of
from twinscribe.display.spots import MEANINGS
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, Canvas

_PITCH: Final = 34
_LEFT: Final = MARGIN + 42


def draw(canvas: Canvas, printed: ts.AiTracks, ai: shapes.Ai | None, target: int | None) -> None:
    """Draw the AI's tracks, crossed as far as `ai` has reached, with the score that a solo player needs."""
    words = canvas.words
    canvas.heading("ai", say("The AI ({difficulty})", difficulty=printed.difficulty))
    with canvas.group(class_="ai"), canvas.panel():
        x, y = _LEFT + 4.0, canvas.y + 21
        canvas.icon("ai", MARGIN + 22, y, 26)
        totals: dict[str, Message] = {}
        if ai:
            totals = {"strength": counted(ai["strength"], "strength"), "vote": counted(ai["votes"], "vote")}
        if target is not None:
            totals["objective"] = say("{points} VP to win", points=target)
        for icon, text in totals.items():
            canvas.icon(icon, x + 11, y, 21)
            canvas.text(words(text), x + 25, y, 15, canvas.theme.muted)
            x += 33 + width_of(words(text), 15)
        canvas.y += 42
        for resource, boxes in ai_tracks(printed, words)["tracks"].items():
            row = 0
            canvas.icon(resource, MARGIN + 22, canvas.y + 15, 24)
            for place, (x, row) in enumerate(flow([_PITCH] * len(boxes), INNER - 46)):
                is_reached = ai is not None and place < ai["reached"][resource]
                _box(canvas, boxes[place], _LEFT + x + 15, canvas.y + row * _PITCH + 15, reached=is_reached)
            canvas.y += (row + 1) * _PITCH + 8


def _box(canvas: Canvas, gives: Sequence[shapes.Amount], x: float, y: float, *, reached: bool) -> None:
    theme = canvas.theme
    names = [
        counted(each["count"], each["icon"])
        if each["icon"] in ("strength", "vote")
        else say("Goal: {goal}", goal=MEANINGS[each["icon"]].name)
        for each in gives
    ]
    with canvas.group(", ".join(map(canvas.words, names)), class_="box reached" if reached else "box"):
        fill, edge = canvas.accent if reached else theme.cell, None if theme.starry else theme.line
        canvas.box(x - 15, y - 15, 30, 30, fill, rx=6, fill_opacity=0.45 if reached else None, stroke=edge)
        for place, each in enumerate(gives):
            offset, size = (place - (len(gives) - 1) / 2) * 9, 22 if len(gives) == 1 else 16
            marks.asset(canvas, each["icon"], each["count"], x + offset, y + offset, size)
        if reached and gives:
            canvas.icon("tick", x + 11, y - 11, 12)
        elif reached:
            canvas.icon("tick", x, y, 12)
