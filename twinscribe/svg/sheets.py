"""A whole sheet: its head, its own part, and its foot."""

from collections.abc import Iterable
from functools import lru_cache

from attrs import frozen

import twinscribe as ts
from twinscribe.errors import unknown
from twinscribe.phrases import capital
from twinscribe.svg import expansion, industry, marks, navigation, upgrades, warfare
from twinscribe.svg.canvas import INNER, MARGIN, WIDTH
from twinscribe.svg.page import Page
from twinscribe.svg.spots import spot_key
from twinscribe.svg.text import shorten
from twinscribe.svg.theme import DARK, NIGHT, PAPER


@frozen
class Owner:
    """All that a sheet shows of its player. Only the active sheet has a `pool`."""

    seat: int
    name: str
    points: int | None
    pool: ts.Pool | None
    strengths: tuple[int, ...]


def owner_of(player: ts.Player, kind: ts.SheetKind, points: int | None = None) -> Owner:
    pool = player.pool if player.active_sheet is kind else None
    return Owner(player.seat, player.name, points, pool, tuple(map(player.strength, ts.Side)))


def require_view(view: ts.View) -> ts.View:
    if not isinstance(view, ts.View):
        hint = ": view(state, seat) makes one, without its secrets" if isinstance(view, ts.GameState) else ""
        raise TypeError(f"Expected a View, not {type(view).__name__}{hint}")
    return view


def sheet(view: ts.View, seat: int, kind: ts.SheetKind | str, *, highlight: Iterable[ts.Spot] = ()) -> str:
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
    player = require_view(view).player(seat)
    kind = ts.SheetKind(kind)
    actions = view.legal_actions if player.seat == view.seat else ()
    legal = [spot for action in actions if ts.sheet_of(view, action) is kind for spot in action.spots]
    lit = [highlight] if isinstance(highlight, str) else highlight
    points = next(each.subtotals[kind] for each in ts.standings(view) if each.seat == player.seat)
    keys = (frozenset(map(spot_key, spots)) for spots in (legal, lit))
    return played(player.sheet(kind), owner_of(player, kind, points), *keys)


def layout(layout: ts.Layout, *, paper: bool = True) -> str:
    """A blank side: on white to print, or with `paper=False` on the night sky of the other pictures."""
    if not isinstance(layout, ts.Layout):
        raise TypeError(f"Expected a layout, such as pack.layout(id), not {type(layout).__name__}")
    page = Page(layout, PAPER if paper else NIGHT)
    _head(page, layout.name + (" (shared side)" if layout.shared else ""), INNER - 60)
    if layout.description:
        page.y = page.paragraph(layout.description, MARGIN + 2, page.y, INNER - 4, 14) + 2
    _body(page, ts.blank_sheet(layout), ())
    return _finish(page, layout.name)


@lru_cache(maxsize=64)  # Most moves change one sheet of one player.
def played(
    marked: ts.Sheet,
    owner: Owner | None = None,
    legal: frozenset[str] = frozenset(),
    highlight: frozenset[str] = frozenset(),
) -> str:
    """A sheet in play, with as much as is known of whose it is."""
    page = Page(marked.layout, NIGHT, owner.seat if owner else None, legal, highlight)
    name = f"{shorten(owner.name, 150, 15)} · {marked.layout.name}" if owner else marked.layout.name
    pool = owner.pool if owner else None
    _head(page, name, INNER - 110 - _pool_width(pool))
    if owner and owner.points is not None:
        with page.group(f"{owner.points} VP on this sheet"):
            marks.points(page, owner.points, WIDTH - MARGIN - 22, 32, 40)
    if pool is not None:
        _pool(page, pool)
    _body(page, marked, owner.strengths if owner else ())
    if missing := sorted(highlight.difference(page.spots)):
        raise ts.UnknownName(unknown(f"{capital(marked.kind)} spot", missing[0], page.spots))
    return _finish(page, f"{owner.name}, {marked.layout.name}" if owner else name, active=pool is not None)


def _head(page: Page, name: str, room: float) -> None:
    page.icon(page.kind, MARGIN + 21, 32, 38)
    page.text(page.kind.upper(), MARGIN + 50, 22, 21, page.accent, bold=True)
    page.text(name, MARGIN + 50, 45, 15, room=room)
    page.stroke(f"M{MARGIN} 61H{WIDTH - MARGIN}", page.accent, 1.5, opacity=0.6)
    page.y = 66


def _pool_width(pool: ts.Pool | None) -> float:
    return sum(marks.tally_width(str(count)) for count in pool.values() if count) if pool else 0


def _pool(page: Page, pool: ts.Pool) -> None:
    right = WIDTH - MARGIN - 52
    page.box(right - 68, 11, 68, 19, page.accent, rx=9.5)
    page.text("ACTIVE", right - 34, 20.5, 13, DARK, anchor="middle", bold=True)
    x = right + 8 - _pool_width(pool)
    for resource, count in pool.items():
        if count:
            with page.group(f"{count} {resource} to spend"):
                marks.tally(page, resource, str(count), x, 45)
            x += marks.tally_width(str(count))


def _body(page: Page, marked: ts.Sheet, strengths: tuple[int, ...]) -> None:
    match marked:
        case ts.NavigationSheet():
            navigation.draw(page, marked)
        case ts.ExpansionSheet():
            expansion.draw(page, marked)
        case ts.IndustrySheet():
            industry.draw(page, marked)
        case ts.WarfareSheet():
            warfare.draw(page, marked, strengths)
    upgrades.draw(page, marked)


def _finish(page: Page, name: str, *, active: bool = False) -> str:
    return page.finish(
        f"{capital(page.kind)}: {name}",
        edge=4 if active else 1.5,
        class_=f"twinscribe-sheet {page.kind}" + " active" * active,
        data_seat=page.seat,
        data_sheet=page.kind,
    )
