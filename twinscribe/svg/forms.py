"""Places to write in with a pen: what a player holds and scores, and the Mecatol Rex sheet."""

from collections.abc import Iterator, Sequence
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import capital, joined, say, say_as
from twinscribe.base.vocabulary import COMMODITIES, KEPT_ASSETS
from twinscribe.base.words import counted, plural, roman
from twinscribe.display.box import ai_tracks
from twinscribe.display.lettering import size_to_fit, width_of
from twinscribe.display.wording import Wording
from twinscribe.svg import ai, board, marks
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH, Canvas
from twinscribe.svg.markup import path
from twinscribe.svg.theme import PAPER

_RIGHT: Final = WIDTH - MARGIN
_FULL: Final = 600  # A sheet that grew much higher than this would be shrunk to fit its page.
# What is written on each sheet, beside its score. The other kept assets are on the player's score sheet.
_COUNTED_ON: Final = {
    ts.SheetKind.NAVIGATION: (ts.Asset.RELIC,),
    ts.SheetKind.EXPANSION: (),
    ts.SheetKind.INDUSTRY: (ts.Asset.TRADE_GOOD, ts.Asset.VOTE),
    ts.SheetKind.WARFARE: (ts.Asset.STRENGTH,),
}


def line_to_write_on(canvas: Canvas, caption: object, x: float, y: float, right: float) -> None:
    label = canvas.words(caption)
    canvas.text(label, x, y, 14, canvas.theme.muted)
    start = x + width_of(label, 14) + 6 * bool(label)
    canvas.stroke(path([(start, y + 9), (right, y + 9)]), canvas.theme.line, 1, class_="blank")


def _field(canvas: Canvas, icon: str, label: str, x: float, width: float, height: float = 42) -> None:
    """A box to write in, at the canvas's `y`, with its icon and label in a corner."""
    canvas.box(x, canvas.y, width, height, canvas.theme.cell, stroke=canvas.theme.line, class_="blank")
    canvas.icon(icon, x + 13, canvas.y + 12, 17)
    canvas.text(label, x + 25, canvas.y + 12, size_to_fit(label, width - 29, 13), canvas.theme.muted)


def _fields(canvas: Canvas, fields: Sequence[tuple[str, str]], height: float = 42) -> None:
    """Boxes side by side, each given as its icon and its label."""
    width = (INNER - 6 * (len(fields) - 1)) / len(fields)
    for place, (icon, label) in enumerate(fields):
        _field(canvas, icon, label, MARGIN + place * (width + 6), width, height)
    canvas.y += height + 6


def _note(canvas: Canvas, text: object) -> None:
    canvas.y = (
        canvas.paragraph(canvas.words(text), MARGIN + 2, canvas.y, INNER - 4, 13, canvas.theme.muted) + 4
    )


def _name_commodities(canvas: Canvas) -> None:
    """Cards call the commodities by their colours, which a black and white print does not show."""
    width = INNER / len(COMMODITIES)
    for place, commodity in enumerate(COMMODITIES):
        x, name = MARGIN + place * width, canvas.words(capital(commodity))
        canvas.icon(commodity, x + 13, canvas.y + 8, 19)
        canvas.text(name, x + 27, canvas.y + 8, size_to_fit(name, width - 31, 13))
    canvas.y += 25


def sheet_foot(canvas: Canvas, kind: ts.SheetKind) -> None:
    words = canvas.words
    canvas.y += 8
    if kind is ts.SheetKind.INDUSTRY:
        _name_commodities(canvas)
    if counted := _COUNTED_ON[kind]:
        _fields(canvas, [(asset, words(capital(plural(asset)))) for asset in counted], 48)
    other, objective = words(say_as("heading", "Other VP")), words(say_as("kind of card", "Objective"))
    _fields(canvas, [("vp", other), ("objective", objective), (kind, words.label("subtotal"))])
    canvas.y -= 6


def _form(name: str, icon: str, title: str, words: Wording) -> Canvas:
    """Start a form, with its icon and title at the top."""
    canvas = Canvas(name, PAPER, "table", words=words)
    canvas.icon(icon, MARGIN + 21, 30, 36)
    canvas.text(title.upper(), MARGIN + 50, 30, 21, canvas.accent, bold=True)
    canvas.stroke(f"M{MARGIN} 55H{_RIGHT}", canvas.accent, 1.5, opacity=0.6)
    canvas.y = 62
    return canvas


def score_sheet(pack: ts.Pack, words: Wording) -> str:
    """One player's name, faction, kept assets, notes, subtotals and total."""
    title = words(say_as("heading", "Score sheet"))
    canvas = _form("score sheet", "vp", title, words)
    for label in ("name", "faction"):
        line_to_write_on(canvas, words.label(label), MARGIN + 2, canvas.y + 20, _RIGHT)
        canvas.y += 38
    canvas.heading("assets", say_as("heading", "Kept assets"))
    _note(canvas, say("Draw a ring for each one that you claim, and cross it out when you spend it."))
    elsewhere = {asset for assets in _COUNTED_ON.values() for asset in assets}
    kept = [(asset.value, words(capital(asset))) for asset in KEPT_ASSETS if asset not in elsewhere]
    for first in range(0, len(kept), 2):
        _fields(canvas, kept[first : first + 2], 46)
    canvas.heading("changes", say_as("heading", "Abilities used, and changes in force"))
    for _ in range(2):
        line_to_write_on(canvas, "", MARGIN + 2, canvas.y + 8, _RIGHT)
        canvas.y += 26
    canvas.heading("scores")
    _fields(canvas, [(kind, words.label(kind)) for kind in ts.SheetKind], 54)
    _fields(canvas, [("vp", words.label("total"))], 48)
    rule = say("A subtotal is the VP claimed on that sheet, its objective, and the VP that cards put there.")
    if rate := pack.trade_goods_per_vp:
        goods = say("Industry also scores 1 VP for every {goods} unspent.", goods=counted(rate, "trade-good"))
        _note(canvas, joined([rule, goods]))
    else:
        _note(canvas, rule)
    return canvas.finish(title, class_="twinscribe-scores")


def mecatol_sheet(pack: ts.Pack, words: Wording) -> str:
    """The table's sheet: who claimed Mecatol Rex, what each council decided, and who met each objective."""
    title = words.label("mecatol")
    canvas = _form("mecatol sheet", "mecatol", title, words)
    for line in pack.mecatol:
        y = canvas.y + 18
        marks.points(canvas, line.points, MARGIN + 16, y, 27)
        marks.tally(canvas, "vote", str(line.votes), MARGIN + 38, y)
        line_to_write_on(canvas, say_as("heading", "Names"), MARGIN + 92, y + 2, _RIGHT)
        canvas.y += 36
    if stages := sorted(event.stage for event in pack.events if isinstance(event, ts.CouncilEvent)):
        canvas.heading("councils")
    passed, rejected = say_as("of an agenda", "Passed"), say_as("of an agenda", "Rejected")
    for stage in stages:
        y = canvas.y + 15
        line_to_write_on(canvas, say("Agenda {stage}", stage=roman(stage)), MARGIN + 2, y, 278)
        for outcome, x in ((passed, 296), (rejected, 384)):
            marks.lock(canvas, x, y, 19, unlocked=False)
            canvas.text(words(outcome), x + 14, y, 14, room=68)
        canvas.y += 36
    canvas.heading("objectives")
    for kind in ts.SheetKind:
        canvas.icon(kind, MARGIN + 14, canvas.y + 15, 24)
        line_to_write_on(canvas, say_as("heading", "Met first by"), MARGIN + 34, canvas.y + 15, _RIGHT)
        canvas.y += 34
    canvas.heading("dice", say_as("heading", "Dice and rounds"))
    faces = say(
        "The faces of each black die, from 1 up: {black}. The faces of each focus die: {focus}.",
        black=joined(pack.dice.black, ", "),
        focus=joined(pack.dice.focus, ", "),
    )
    _note(canvas, faces)
    _note(canvas, say("The rounds in each stage: {rounds}.", rounds=joined(pack.stages, ", ")))
    return canvas.finish(title, class_="twinscribe-mecatol")


def house_rule_sheets(pack: ts.Pack, words: Wording, *, with_ai: bool) -> Iterator[str]:
    """What a pack plays differently from the usual game, on as many sheets as that takes."""
    rules, title = board.house_rules(pack, words, with_ai=with_ai), words.label("house-rules")
    while rules:
        canvas = _form(f"house rules {len(rules)}", "house-rule", title, words)
        while rules and canvas.y < _FULL:
            board.house_rule(canvas, *rules.pop(0))
        yield canvas.finish(title, class_="twinscribe-house-rules")


def ai_sheet(tracks: ts.AiTracks, words: Wording) -> str:
    """The AI's tracks at one difficulty, with boxes to cross."""
    canvas = Canvas(f"ai {tracks.difficulty}", PAPER, "table", words=words)
    ai.draw(canvas, tracks, None, tracks.target)
    return canvas.finish(ai_tracks(tracks, words)["name"], class_="twinscribe-ai")
