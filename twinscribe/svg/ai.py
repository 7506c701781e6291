"""The AI's tracks."""

from typing import Final

import twinscribe as ts
from twinscribe.phrases import counted
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, Canvas

_PITCH: Final = 34
_LEFT: Final = MARGIN + 42


def draw(canvas: Canvas, ai: ts.Ai, target: int | None) -> None:
    canvas.heading(f"The AI ({ai.tracks.difficulty})")
    with canvas.group(class_="ai"), canvas.panel():
        y = canvas.y + 21
        canvas.icon("ai", MARGIN + 22, y, 26)
        parts = [":strength", f"{ai.strength} strength", ":vote", counted(ai.votes, "vote")]
        goal = [] if target is None else [":objective", f"{target} VP to win"]
        marks.caption(canvas, [*parts, *goal], _LEFT + 4, y, 15)
        canvas.y += 42
        for resource in ts.Resource:
            boxes, row = ai.tracks.track(resource), 0
            canvas.icon(resource, MARGIN + 22, canvas.y + 15, 24)
            for place, (x, row) in enumerate(marks.flow([_PITCH] * len(boxes), INNER - 46)):
                reached = place < ai.reached(resource)
                _box(canvas, boxes[place], _LEFT + x + 15, canvas.y + row * _PITCH + 15, reached=reached)
            canvas.y += (row + 1) * _PITCH + 8


def _box(canvas: Canvas, box: ts.AiBox, x: float, y: float, *, reached: bool) -> None:
    gains = [(word, count) for word, count in (("strength", box.strength), ("vote", box.votes)) if count]
    words = [counted(count, word) for word, count in gains] + [f"goal: {box.goal}"] * bool(box.goal)
    shown = [*gains, *([(box.goal, 1)] if box.goal else [])]
    with canvas.group(", ".join(words), class_="box reached" if reached else "box"):
        fill = canvas.accent if reached else canvas.theme.cell
        canvas.box(x - 15, y - 15, 30, 30, fill, rx=6, fill_opacity=0.45 if reached else None)
        for place, (word, count) in enumerate(shown):
            offset, size = (place - (len(shown) - 1) / 2) * 9, 22 if len(shown) == 1 else 15
            canvas.icon(word, x + offset, y + offset, size)
            if count != 1:
                marks.tag(canvas, str(count), x + offset + size / 3, y + offset + size / 3, 10)
        if reached and shown:
            canvas.icon("tick", x + 11, y - 11, 12)
        elif reached:
            canvas.icon("tick", x, y, 12)
