"""The picture of the table: the round, the players and the cards that they share."""

from typing import Final

import twinscribe as ts
from twinscribe import display
from twinscribe.base.messages import capital, listed, name_of, say_as
from twinscribe.base.rulebook import rule_topic
from twinscribe.base.words import counted, roman
from twinscribe.display import box, captions, shapes
from twinscribe.display.lettering import size_to_fit, width_of
from twinscribe.display.wording import Wording, wording
from twinscribe.svg import ai, marks, players
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.theme import BLACK_DIE, NIGHT

_LEFT: Final = MARGIN + 10
_RIGHT: Final = WIDTH - MARGIN - 10


def table(view: ts.View, *, language: str = "en") -> str:
    """The round, its event and dice, the players, objectives, councils, Mecatol Rex, AI and house rules.

    Args:
        view: What is known.
        language: One of `twinscribe.languages()`.

    Returns:
        The picture as SVG text, in ASCII.

    Raises:
        UnknownName: If there is no such language.
    """
    return table_after(view, None, language)


def table_after(view: ts.View, subject: object, language: str) -> str:
    """The table. A replay gives a `subject`, to title it with the step or event that has just ended."""
    shown = display.view(view, language=language)
    words = wording(language, view.pack)
    canvas = Canvas(f"table {view.seat}", NIGHT, "table", words=words)

    def card(name: str) -> shapes.Card:
        return box.card(view.pack.card(name), words)

    if subject:
        shown |= {"title": words(captions.title(view, subject)), "result": None, "to_act": []}
        for player in shown["players"]:
            player |= {"status": "", "is_winner": False}
    _head(canvas, view, words(subject) if subject else words.label(view.step))
    if shown["result"]:
        _entry(canvas, "objective", shown["result"], "")
    if shown["event"]:
        _event(canvas, card(shown["event"]), shown["dice"])
    if shown["agenda"] and all(council["agenda"] != shown["agenda"] for council in shown["councils"]):
        agenda = card(shown["agenda"])
        name = words(captions.labelled(captions.CARD_KINDS["agenda"], agenda["name"]))
        _entry(canvas, "vote", name, agenda["text"])
    canvas.heading("players")
    for player in sorted(shown["players"], key=lambda each: each["rank"] if view.is_over else 0):
        players.row(canvas, shown, player, view.players[player["seat"]])
    if shown["objectives"]:
        canvas.heading("objectives")
    for objective in shown["objectives"]:
        _objective(canvas, card(objective["card"]), objective)
    if shown["councils"]:
        canvas.heading("councils")
    for council in shown["councils"]:
        with canvas.group(class_="council"):
            agenda = card(council["agenda"])
            _entry(canvas, "vote", agenda["name"], agenda["text"], council["text"])
    canvas.heading("mecatol")
    _mecatol(canvas, shown["mecatol"])
    if view.ai:
        ai.draw(canvas, view.ai.tracks, shown["ai"], view.solo_target)
    if rules := house_rules(view.pack, words, with_ai=view.ai is not None):
        canvas.heading("house-rules")
    for rule in rules:
        house_rule(canvas, *rule)
    canvas.y -= 6
    return canvas.finish(shown["title"], class_="twinscribe-table")


def house_rules(pack: ts.Pack, words: Wording, *, with_ai: bool) -> list[tuple[str, str]]:
    """The name and text of each card that every player has, and of each rule that the pack has switched."""
    switched = [rule for rule in box.switched_rules(pack) if with_ai or not rule.id.startswith("ai.")]
    return [
        *((words(name_of(card)), words(card)) for card in pack.house_rules),
        *((words(rule_topic(rule)), words(rule)) for rule in switched),
    ]


def house_rule(canvas: Canvas, name: str, text: str) -> None:
    with canvas.group(class_="house-rule"):
        _entry(canvas, "house-rule", name, text)


def _head(canvas: Canvas, view: ts.View, step: str) -> None:
    """Draw the round's title, and under it a progress bar with one dot for each event of the game."""
    deck, theme = view.pack.deck, canvas.theme
    name = canvas.words(captions.round_name(view)).upper()
    canvas.text(name, MARGIN + 2, 26, 21, canvas.accent, bold=True)
    size = size_to_fit(step, INNER - 12 - width_of(name, 21, bold=True), 16)
    canvas.text(step, WIDTH - MARGIN - 2, 26, size, anchor="end")
    pitch = (INNER - 6 * (deck[-1][0] - deck[0][0])) / len(deck)
    revealed = view.revealed
    for place, (stage, _) in enumerate(deck):
        x, now = MARGIN + place * pitch + 6 * (stage - deck[0][0]), place == view.round - 1
        fill = theme.cell if place >= view.round else canvas.accent if now else theme.line
        canvas.box(x + pitch * 0.05, 46, pitch * 0.9, 20, fill, rx=4)
        if place < view.round and not isinstance(event := revealed[place], ts.StrategyEvent):
            canvas.icon(box.icon_of(event), x + pitch / 2, 56, min(15, pitch * 0.8))
        if place == 0 or deck[place - 1][0] != stage:
            canvas.text(roman(stage), x + 2, 77, 13, theme.muted)
    canvas.y = 90


def _event(canvas: Canvas, event: shapes.Card, dice: shapes.Dice | None) -> None:
    if event["kind"] != "strategy":
        _entry(canvas, event["icon"], event["name"], event["text"])
        return
    with canvas.group(event["text"], class_="event"), canvas.panel():
        canvas.text(event["name"], _LEFT, canvas.y + 24, 17, bold=True, room=270)
        pitch = min(34, 160 / max(1, len(event["resources"])))
        for place, resource in enumerate(reversed(event["resources"])):
            canvas.icon(resource, _RIGHT - (place + 0.5) * pitch, canvas.y + 24, pitch * 0.88)
        canvas.y += 48
        _dice(canvas, dice)


def _dice(canvas: Canvas, dice: shapes.Dice | None) -> None:
    """Three black dice and three focus dice, blank until they are rolled."""
    words = canvas.words
    faces: list[list[str]] = [[] for _ in range(6)]
    if dice:
        faces = [*([face] for face in dice["black"]), *([face] * n for face, n in dice["focus"].items())]
    with canvas.group(words(capital(dice["text"])) if dice else words.label("not-rolled"), class_="dice"):
        for place, shown in enumerate(faces):
            x, y, focus = _LEFT + 30 + place * 68 + (36 if place >= 3 else 0), canvas.y + 28, place >= 3
            fill = "none" if not dice else "#f4f6ff" if focus else BLACK_DIE
            canvas.box(x - 28, y - 28, 56, 56, fill, rx=12, stroke=canvas.theme.line, stroke_width=2)
            if not dice:
                canvas.text("?", x, y, 22, canvas.theme.line, anchor="middle", bold=True)
            elif len(shown) > 2:
                marks.asset(canvas, shown[0], len(shown), x, y, 36)
            else:
                for offset, face in zip((-11, 11) if len(shown) == 2 else (0,), shown, strict=False):
                    canvas.icon(face, x + offset, y + offset, 27 if offset else 36)
        for label, x in (("black-dice", _LEFT + 98), ("focus-dice", _LEFT + 338)):
            canvas.text(words.label(label), x, canvas.y + 69, 14, canvas.theme.muted, anchor="middle")
    canvas.y += 82


def _entry(canvas: Canvas, word: str, name: str, text: str, note: str = "", *, spare: float = 0) -> None:
    """A panel with an icon, a name, a text and a note, which leaves `spare` room on the right."""
    x, room = _LEFT + 36, INNER - 56 - spare
    with canvas.panel():
        canvas.icon(word, _LEFT + 13, canvas.y + 24, 27)
        y = canvas.paragraph(name, x, canvas.y + 7, room, 16, bold=True)
        y = canvas.paragraph(text, x, y, room, 14, canvas.theme.muted)
        canvas.y = max(canvas.y + 48, canvas.paragraph(note, x, y, room, 14, canvas.accent, bold=True) + 7)


def _objective(canvas: Canvas, card: shapes.Card, objective: shapes.Objective) -> None:
    y, (first, later) = canvas.y + 24, card["points"]
    with canvas.group(class_="objective"):
        _entry(canvas, card["sheet"] or card["icon"], card["name"], card["text"], objective["text"], spare=66)
        with canvas.group(opacity=marks.FADED if objective["seats"] else None):
            marks.points(canvas, first, _RIGHT - 45, y, 30)
        marks.points(canvas, later, _RIGHT - 12, y, 23)


def _mecatol(canvas: Canvas, lines: list[shapes.MecatolLine]) -> None:
    with canvas.group(class_="mecatol"), canvas.panel():
        canvas.icon("mecatol", _LEFT + 15, canvas.y + 21, 30)
        canvas.y += 5
        for line in lines:
            y, x = canvas.y + 16, _LEFT + 128
            with canvas.group(listed([counted(line["points"], "vp"), counted(line["votes"], "vote")])):
                marks.points(canvas, line["points"], _LEFT + 54, y, 25)
                marks.tally(canvas, "vote", str(line["votes"]), _LEFT + 75, y)
            names = ", ".join(line["names"])
            shown = names or canvas.words(say_as("a line of Mecatol Rex", "Not claimed"))
            canvas.y = max(y + 16, canvas.paragraph(shown, x, y - 10, _RIGHT - x, 15, bold=bool(names)) + 6)
            canvas.stroke(f"M{x} {canvas.y - 4:.0f}H{_RIGHT}", canvas.theme.line, 1)
        canvas.y += 6
