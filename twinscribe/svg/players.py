"""A player's place at the table: their score, what they hold, and whether they have finished."""

from collections.abc import Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import name_of
from twinscribe.base.words import counted, tallied
from twinscribe.display import captions, shapes
from twinscribe.display.lettering import flow, width_of
from twinscribe.svg import marks
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.sheets import short_name
from twinscribe.svg.theme import BLACK_DIE

_LEFT: Final = MARGIN + 10
_RIGHT: Final = WIDTH - MARGIN - 10
# These are under the table's house rules, and on the player's sheets.
_PRINTED_ELSEWHERE: Final = (ts.SourceKind.HOUSE_RULE, ts.SourceKind.TECHNOLOGY)


def row(canvas: Canvas, view: shapes.View, shown: shapes.Player, player: ts.Player) -> None:
    theme, words, top, status = canvas.theme, canvas.words, canvas.y, shown["status"]
    title = words(captions.labelled(shown["name"], counted(shown["total"], "vp")))
    with (
        canvas.group(title, class_="player", data_seat=player.seat),
        canvas.panel(stroke=canvas.accent if player.seat == view["seat"] else None),
    ):
        name = short_name(shown["name"], player.seat, 220, 18, bold=True)
        canvas.text(name, _LEFT, top + 19, 18, bold=True)
        if player.seat == view["speaker"]:
            with canvas.group(words.label("speaker")):
                canvas.icon("speaker", _LEFT + width_of(name, 18, bold=True) + 16, top + 18, 19)
        faction = words(name_of(player.faction)) if player.faction else words.label("no-faction")
        canvas.text(faction, _LEFT, top + 41, 14, theme.muted, room=178)
        marks.points(canvas, shown["total"], _RIGHT - 19, top + 29, 42)
        must_act = player.seat in view["to_act"]
        if shown["is_winner"] or (view["to_act"] and not must_act):
            word = "objective" if shown["is_winner"] else "tick"
            canvas.icon(word, _RIGHT - 62 - width_of(status, 14, bold=True), top + 17, 16)
        canvas.text(
            status, _RIGHT - 50, top + 17, 14, theme.legal if must_act else None, anchor="end", bold=True
        )
        for place, (kind, sheet) in enumerate(shown["sheets"].items()):
            x = _RIGHT - 246 + place * 50
            with canvas.group(captions.labelled(words.label(kind), counted(sheet["points"], "vp"))):
                if kind == shown["active_sheet"]:
                    canvas.box(
                        x - 3, top + 29, 49, 24, theme.cell, stroke=theme.accents[kind], stroke_width=2
                    )
                canvas.icon(kind, x + 9, top + 41, 18)
                canvas.text(marks.signed(sheet["points"]), x + 22, top + 41, 15)
        canvas.y += 58
        holdings(canvas, player)


def holdings(canvas: Canvas, player: ts.Player) -> None:
    """The pool, kept assets and strength as icons, and then relics, changes and owed choices in words."""
    words = canvas.words
    counts: list[tuple[str, int]] = [*player.pool.items(), *player.assets.items()]
    held = [(word, count) for word, count in (*counts, ("strength", player.bonus_strength)) if count]
    places = list(flow([marks.tally_width(str(count)) for _, count in held], INNER - 14))
    for (word, count), (x, line) in zip(held, places, strict=True):
        with canvas.group(counted(count, word)):
            marks.tally(canvas, word, str(count), _LEFT + x, canvas.y + 11 + line * 27)
    canvas.y += (places[-1][1] * 27 + 29) if places else 0
    if player.turned_dice:
        _turned_dice(canvas, player.turned_dice)
    if player.relics:
        _line(canvas, "relic", ", ".join(words(name_of(relic)) for relic in player.relics))
    for change in player.changes:
        if change.source.kind not in _PRINTED_ELSEWHERE:
            with canvas.group(class_="change"):
                _line(canvas, "house-rule", words(captions.in_force(change)))
    if player.owed:
        text = words(captions.to_settle(player.owed[0], len(player.owed) - 1))
        canvas.y = canvas.paragraph(text, _LEFT, canvas.y, INNER - 20, 14, canvas.accent) + 6


def _line(canvas: Canvas, icon: str, text: str) -> None:
    canvas.icon(icon, _LEFT + 10, canvas.y + 9, 18)
    canvas.y = canvas.paragraph(text, _LEFT + 25, canvas.y, INNER - 45, 14) + 6


def _turned_dice(canvas: Canvas, faces: Sequence[ts.Resource]) -> None:
    y = canvas.y + 13
    with canvas.group(tallied(faces), class_="turned-dice"):
        for place, face in enumerate(faces):
            canvas.box(_LEFT + place * 30, y - 13, 26, 26, BLACK_DIE, rx=6, stroke=canvas.theme.line)
            canvas.icon(face, _LEFT + place * 30 + 13, y, 18)
        canvas.text(canvas.words.label("turned-dice"), _LEFT + len(faces) * 30 + 4, y, 14, canvas.theme.muted)
    canvas.y += 32
