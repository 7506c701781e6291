"""A player's place at the table: their score, what they hold, and whether they have finished."""

from typing import Final

import twinscribe as ts
from twinscribe.phrases import capital, counted
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.text import shorten, width_of

_LEFT: Final = MARGIN + 10
_RIGHT: Final = WIDTH - MARGIN - 10


def row(canvas: Canvas, view: ts.View, standing: ts.Standing) -> None:
    player, theme = view.players[standing.seat], canvas.theme
    own, top = player.seat == view.seat, canvas.y
    status = _status(view, standing)
    with (
        canvas.group(f"{player.name}: {standing.total} VP", class_="player", data_seat=player.seat),
        canvas.panel(stroke=canvas.accent if own else None),
    ):
        name = shorten(player.name, 220, 18, bold=True)
        canvas.text(name, _LEFT, top + 19, 18, bold=True)
        if player.seat == view.speaker:
            with canvas.group("Speaker"):
                canvas.icon("speaker", _LEFT + width_of(name, 18, bold=True) + 16, top + 18, 19)
        faction = player.faction.name if player.faction else "No faction yet"
        canvas.text(faction, _LEFT, top + 41, 14, theme.muted, room=178)
        marks.points(canvas, standing.total, _RIGHT - 19, top + 29, 42)
        if status in ("Finished", "Winner"):
            word = "tick" if status == "Finished" else "objective"
            canvas.icon(word, _RIGHT - 62 - width_of(status, 14, bold=True), top + 17, 16)
        colour = theme.legal if status == "To act" else theme.text
        canvas.text(status, _RIGHT - 50, top + 17, 14, colour, anchor="end", bold=True)
        for place, (kind, points) in enumerate(standing.subtotals.items()):
            x, active = _RIGHT - 246 + place * 50, kind is player.active_sheet
            with canvas.group(f"{capital(kind)}: {points} VP" + ", active" * active):
                if active:
                    canvas.box(
                        x - 3, top + 29, 49, 24, theme.cell, stroke=theme.accents[kind], stroke_width=2
                    )
                canvas.icon(kind, x + 9, top + 41, 18)
                canvas.text(marks.signed(points), x + 22, top + 41, 15)
        canvas.y += 58
        holdings(canvas, player)


def _status(view: ts.View, standing: ts.Standing) -> str:
    if view.is_over:
        return (
            "Winner" if standing.is_winner else f"Place {standing.rank}" if len(view.players) > 1 else "Lost"
        )
    if standing.seat in view.to_act:
        return "To act"
    return "Finished" if view.to_act else ""


def holdings(canvas: Canvas, player: ts.Player) -> None:
    """The pool, kept assets and strength as icons, and then relics and owed choices in words."""
    counts: list[tuple[str, int]] = [*player.pool.items(), *player.assets.items()]
    held = [(word, count) for word, count in (*counts, ("strength", player.bonus_strength)) if count]
    places = list(marks.flow([marks.tally_width(str(count)) for _, count in held], INNER - 14))
    for (word, count), (x, line) in zip(held, places, strict=True):
        with canvas.group(counted(count, word)):
            marks.tally(canvas, word, str(count), _LEFT + x, canvas.y + 11 + line * 27)
    canvas.y += (places[-1][1] * 27 + 29) if places else 0
    if player.relics:
        canvas.icon("relic", _LEFT + 10, canvas.y + 9, 18)
        names = ", ".join(relic.name for relic in player.relics)
        canvas.y = canvas.paragraph(names, _LEFT + 25, canvas.y, INNER - 45, 14) + 6
    if player.owed:
        more = f", and {len(player.owed) - 1} more" if len(player.owed) > 1 else ""
        words = f"To settle: {player.owed[0]}{more}"
        canvas.y = canvas.paragraph(words, _LEFT, canvas.y, INNER - 20, 14, canvas.accent) + 6
