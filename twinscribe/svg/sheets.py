"""A whole sheet: its head, its own part, and its foot."""

from collections.abc import Iterable

import twinscribe as ts
from twinscribe.errors import unknown
from twinscribe.phrases import capital
from twinscribe.sheets.blank import blank
from twinscribe.state.game import known_seat
from twinscribe.svg import expansion, industry, marks, navigation, upgrades, warfare
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH
from twinscribe.svg.page import Page
from twinscribe.svg.spots import sheet_of
from twinscribe.svg.theme import DARK, NIGHT, PAPER
from twinscribe.vocabulary import Spot


def require_view(view: ts.View) -> ts.View:
    if not isinstance(view, ts.View):
        hint = ": view(state, seat) makes one, without its secrets" if isinstance(view, ts.GameState) else ""
        raise TypeError(f"Expected a View, not {type(view).__name__}{hint}")
    return view


def sheet(view: ts.View, seat: int, kind: ts.SheetKind | str, *, highlight: Iterable[Spot] = ()) -> str:
    """One of a player's sheets with its marks, as the view's seat may see it.

    On the viewer's own sheets, the spots of their legal actions have a dashed outline and the class `legal`.

    Args:
        view: What is known.
        seat: Whose sheet to draw.
        kind: Which of the four.
        highlight: Spots of this sheet to give a solid glow and the class `highlight`, such as `action.spots`.

    Raises:
        UnknownName: If there is no such seat, sheet or spot.
    """
    player = require_view(view).players[known_seat(seat, len(view.players))]
    kind = ts.SheetKind(kind)
    actions = view.legal_actions if player.seat == view.seat else ()
    legal = {spot for action in actions if sheet_of(view, action) is kind for spot in action.spots}
    lit = [highlight] if isinstance(highlight, str) else highlight
    page = Page(player.sheet(kind).layout, NIGHT, player.seat, legal, lit)
    points = next(each.subtotals[kind] for each in ts.standings(view) if each.seat == player.seat)
    picture = played(page, player.sheet(kind), player, points)
    if missing := sorted(page.highlight.difference(page.spots)):
        raise ts.UnknownName(unknown(f"{capital(kind)} spot", missing[0], page.spots))
    return picture


def layout(layout: ts.Layout, *, paper: bool = True) -> str:
    """A blank side: on white to print, or with `paper=False` on the night sky of the other pictures."""
    if not isinstance(layout, ts.Layout):
        raise TypeError(f"Expected a layout, such as pack.layout(id), not {type(layout).__name__}")
    page = Page(layout, PAPER if paper else NIGHT)
    _head(page, layout.name + (" (shared side)" if layout.shared else ""), INNER - 60)
    if layout.description:
        page.y = page.paragraph(layout.description, MARGIN + 2, page.y, INNER - 4, 14) + 2
    return _finish(page, blank(layout), None, f"{capital(layout.kind)}: {layout.name}")


def played(page: Page, marked: ts.Sheet, player: ts.Player | None = None, points: int | None = None) -> str:
    """A sheet in play, with as much as is known of whose it is."""
    name = f"{player.name} · {marked.layout.name}" if player else marked.layout.name
    active = player is not None and player.active_sheet is marked.kind
    _head(page, name, 222 if active else INNER - 110)
    if points is not None:
        with page.group(f"{points} VP on this sheet"):
            marks.points(page, points, WIDTH - MARGIN - 22, 32, 40)
    if player and active:
        _pool(page, player)
    return _finish(page, marked, player, f"{capital(marked.kind)}: {name}", active=active)


def _head(page: Page, name: str, room: float) -> None:
    page.icon(page.kind, MARGIN + 21, 32, 38)
    page.text(page.kind.upper(), MARGIN + 50, 22, 21, page.accent, bold=True)
    page.text(name, MARGIN + 50, 45, 15, room=room)
    page.stroke(f"M{MARGIN} 61H{WIDTH - MARGIN}", page.accent, 1.5, opacity=0.6)
    page.y = 66


def _pool(page: Page, player: ts.Player) -> None:
    right = WIDTH - MARGIN - 52
    page.box(right - 68, 11, 68, 19, page.accent, rx=9.5)
    page.text("ACTIVE", right - 34, 20.5, 13, DARK, anchor="middle", bold=True)
    counts = [(resource, str(count)) for resource, count in player.pool.items() if count]
    x = right + 8 - sum(marks.tally_width(count) for _, count in counts)
    for resource, count in counts:
        with page.group(f"{count} {resource} to spend"):
            marks.tally(page, resource, count, x, 45)
        x += marks.tally_width(count)


def _finish(
    page: Page, marked: ts.Sheet, player: ts.Player | None, title: str, *, active: bool = False
) -> str:
    match marked:
        case ts.NavigationSheet():
            navigation.draw(page, marked)
        case ts.ExpansionSheet():
            expansion.draw(page, marked)
        case ts.IndustrySheet():
            industry.draw(page, marked)
        case ts.WarfareSheet():
            warfare.draw(page, marked, [player.strength(side) for side in ts.Side] if player else ())
    upgrades.draw(page, marked)
    classes = f"twinscribe-sheet {marked.kind}" + " active" * active
    return page.finish(
        title, edge=4 if active else 1.5, class_=classes, data_seat=page.seat, data_sheet=marked.kind
    )
