"""The table: the round, the players, and what lies between them."""

from typing import Final

import twinscribe as ts
from twinscribe.phrases import capital, counted, roman
from twinscribe.svg import ai, marks, players
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.cards import event_face
from twinscribe.svg.sheets import require_view
from twinscribe.svg.theme import NIGHT

_LEFT: Final = MARGIN + 10
_RIGHT: Final = WIDTH - MARGIN - 10
_STEPS: Final = {
    "draft": "Choosing factions",
    "sheet": "Choosing sheets",
    "card": "Spending the card",
    "dice": "Spending the dice",
    "ballot": "Voting",
    "choices": "Settling choices",
    "table": "Waiting for the table",
    "over": "Game over",
}


def table(view: ts.View) -> str:
    """The round, its event and dice, the players, objectives, councils, the Mecatol Rex sheet and the AI."""
    canvas = Canvas(f"table {require_view(view).seat}", NIGHT, "table")
    _head(canvas, view)
    if view.event:
        _event(canvas, view.event, view.dice)
    if view.agenda and all(council.agenda != view.agenda for council in view.councils):
        _entry(canvas, "vote", f"Agenda: {view.agenda.name}", view.agenda.text)
    canvas.heading("Players")
    standings = ts.standings(view)
    for standing in standings if view.is_over else sorted(standings, key=lambda each: each.seat):
        players.row(canvas, view, standing)
    if view.objectives:
        canvas.heading("Objectives")
    for objective in view.objectives:
        _objective(canvas, view, objective)
    if view.councils:
        canvas.heading("Councils")
    for council in view.councils:
        _council(canvas, view, council)
    canvas.heading("Mecatol Rex")
    _mecatol(canvas, view)
    if view.ai:
        ai.draw(canvas, view.ai, view.solo_target)
    canvas.y -= 6
    return canvas.finish(headline(view), class_="twinscribe-table")


def headline(view: ts.View) -> str:
    """Round 4 of 23: spending the dice."""
    return f"{_round(view)}: {_STEPS[view.step].lower()}"


def _round(view: ts.View) -> str:
    return f"Round {view.round} of {len(view.pack.deck)}" if view.round else "Setup"


def _name(view: ts.View, seat: int) -> str:
    return view.players[seat].name if seat < len(view.players) else "the AI"


def _head(canvas: Canvas, view: ts.View) -> None:
    """The round, over a pip for each card of the deck, stage by stage."""
    deck, theme = view.pack.deck, canvas.theme
    canvas.text(_round(view).upper(), MARGIN + 2, 26, 21, canvas.accent, bold=True)
    canvas.text(_STEPS[view.step], WIDTH - MARGIN - 2, 26, 16, anchor="end")
    pitch = (INNER - 6 * (deck[-1][0] - deck[0][0])) / len(deck)
    revealed = view.revealed
    for place, (stage, _) in enumerate(deck):
        x, now = MARGIN + place * pitch + 6 * (stage - deck[0][0]), place == view.round - 1
        fill = theme.cell if place >= view.round else canvas.accent if now else theme.line
        canvas.box(x + pitch * 0.05, 46, pitch * 0.9, 20, fill, rx=4)
        if place < view.round and not isinstance(event := revealed[place], ts.StrategyEvent):
            canvas.icon(event_face(event)[1], x + pitch / 2, 56, min(15, pitch * 0.8))
        if place == 0 or deck[place - 1][0] != stage:
            canvas.text(roman(stage), x + 2, 76, 12, theme.muted)
    canvas.y = 90


def _event(canvas: Canvas, event: ts.Event, dice: ts.Dice | None) -> None:
    if not isinstance(event, ts.StrategyEvent):
        _entry(canvas, event_face(event)[1], event.name, event.text)
        return
    with canvas.group(event.text, class_="event"), canvas.panel():
        canvas.text(event.name, _LEFT, canvas.y + 24, 17, bold=True, room=270)
        pitch = min(34, 160 / max(1, len(event.resources)))
        for place, resource in enumerate(reversed(event.resources)):
            canvas.icon(resource, _RIGHT - (place + 0.5) * pitch, canvas.y + 24, pitch * 0.88)
        canvas.y += 48
        _dice(canvas, dice)


def _dice(canvas: Canvas, dice: ts.Dice | None) -> None:
    """Three black dice and three focus dice, blank until they are rolled."""
    faces: list[list[ts.Resource]] = [[] for _ in range(6)]
    if dice:
        faces = [*([face] for face in dice.black), *([face] * dice.focus(face) for face in ts.Resource)]
    with canvas.group(capital(str(dice)) if dice else "The dice are not rolled yet", class_="dice"):
        for place, shown in enumerate(faces):
            x, y, focus = _LEFT + 30 + place * 68 + (36 if place >= 3 else 0), canvas.y + 28, place >= 3
            fill = "none" if not dice else "#f4f6ff" if focus else "#02030a"
            canvas.box(x - 28, y - 28, 56, 56, fill, rx=12, stroke=canvas.theme.line, stroke_width=2)
            if not dice:
                canvas.text("?", x, y, 22, canvas.theme.line, anchor="middle", bold=True)
            elif len(shown) > 2:
                canvas.icon(shown[0], x, y, 36)
                marks.tag(canvas, str(len(shown)), x + 15, y + 15, 16)
            else:
                for offset, face in zip((-11, 11) if len(shown) == 2 else (0,), shown, strict=False):
                    canvas.icon(face, x + offset, y + offset, 27 if offset else 36)
        for words, x in (("Black dice", _LEFT + 98), ("Focus dice", _LEFT + 338)):
            canvas.text(words, x, canvas.y + 69, 13, canvas.theme.muted, anchor="middle")
    canvas.y += 82


def _entry(canvas: Canvas, word: str, name: str, text: str, note: str = "", *, spare: float = 0) -> None:
    """A panel with an icon, a name, a text and a note, which leaves `spare` room on the right."""
    x, room = _LEFT + 36, INNER - 56 - spare
    with canvas.panel():
        canvas.icon(word, _LEFT + 13, canvas.y + 24, 27)
        y = canvas.paragraph(name, x, canvas.y + 7, room, 16, bold=True)
        y = canvas.paragraph(text, x, y, room, 14, canvas.theme.muted)
        canvas.y = max(canvas.y + 48, canvas.paragraph(note, x, y, room, 14, canvas.accent, bold=True) + 7)


def _objective(canvas: Canvas, view: ts.View, objective: ts.Objective) -> None:
    rivals: list[ts.Player | ts.Ai] = [*view.players, *([view.ai] if view.ai else [])]
    met = ", ".join(_name(view, rival.seat) for rival in rivals if objective.id in rival.objectives)
    text = f"{capital(str(objective.condition))}." if objective.condition else objective.by_hand
    y = canvas.y + 24
    with canvas.group(objective.text, class_="objective"):
        _entry(canvas, objective.sheet, objective.name, text, met and f"Met by {met}", spare=66)
        with canvas.group(opacity=marks.FADED if met else None):
            marks.points(canvas, objective.first, _RIGHT - 45, y, 30)
        marks.points(canvas, objective.later, _RIGHT - 12, y, 23)


def _council(canvas: Canvas, view: ts.View, council: ts.Council) -> None:
    cast = {
        outcome: [(_name(view, each.seat), each.votes) for each in council.ballots if each.outcome is outcome]
        for outcome in ts.Outcome
    }
    totals = " to ".join(str(sum(votes for _, votes in ballots)) for ballots in cast.values())
    result = "Passed" if council.outcome == "pass" else "Rejected"
    sides = [
        f"{word}: {', '.join(f'{name} ({votes})' for name, votes in ballots)}."
        for word, ballots in zip(("For", "Against"), cast.values(), strict=True)
        if ballots
    ]
    with canvas.group(class_="council"):
        _entry(
            canvas,
            "vote",
            council.agenda.name,
            council.agenda.text,
            " ".join([f"{result}, {totals}.", *sides]),
        )


def _mecatol(canvas: Canvas, view: ts.View) -> None:
    with canvas.group(class_="mecatol"), canvas.panel():
        canvas.icon("mecatol", _LEFT + 15, canvas.y + 21, 30)
        canvas.y += 5
        for line in view.mecatol:
            y, x = canvas.y + 16, _LEFT + 128
            with canvas.group(f"{line.points} VP and {counted(line.votes, 'vote')}"):
                marks.points(canvas, line.points, _LEFT + 54, y, 25)
                marks.tally(canvas, "vote", str(line.votes), _LEFT + 75, y)
            names = ", ".join(_name(view, seat) for seat in line.seats)
            canvas.y = max(y + 16, canvas.paragraph(names, x, y - 10, _RIGHT - x, 15, bold=True) + 6)
            canvas.stroke(f"M{x} {canvas.y - 4:.0f}H{_RIGHT}", canvas.theme.line, 1)
        canvas.y += 6
