"""Why a click on a spot does nothing."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

import twinscribe as ts
from twinscribe.base.errors import unknown
from twinscribe.base.messages import Message, say, titled
from twinscribe.base.vocabulary import spot_key
from twinscribe.text.people import who

Marks = Iterator[ts.PlayerAction]


def check_click(
    state: ts.GameState | ts.View, seat: int, kind: ts.SheetKindLike, spot: ts.Spot
) -> ts.Refusal | None:
    """`None` if a legal action touches a spot of the seat's own sheet, or else why none does.

    Use it like `check`, when a player has clicked a spot but has not chosen a mark or a payment.

    Args:
        state: The game, or the seat's view. The answer holds nothing that is secret from the seat.
        seat: Who clicked.
        kind: The sheet, such as the picture's `data-sheet`.
        spot: The spot, or its `data-spot`.

    Returns:
        `None`, or the refusal that the player most likely needs. `describe` translates it.

    Raises:
        UnknownName: If there is no such seat, sheet or spot.
        BadValue: If the view is another seat's.
    """
    view = state if isinstance(state, ts.View) else ts.view(state, seat)
    if seat != view.seat:
        raise ts.BadValue(f"A click of seat {seat} needs that seat's view")
    kind, key = ts.SheetKind(kind), spot_key(spot)
    if ts.actions_at(view, kind, spot):
        return None
    player = view.players[seat]
    if refusal := _never_marked(player, who(view, seat), kind, key):
        return refusal
    tries: dict[str, list[ts.PlayerAction]] = {}
    for action in _marks(player, kind):
        tries.setdefault(spot_key(action.spots[0]), []).append(action)
    if key not in tries:
        raise ts.UnknownName(unknown(f"{titled(kind)} spot", key, tries))
    if isinstance(tries[key][0], ts.SpendFocus) and player.active_sheet not in (kind, None):
        return _refusal("strategy.active-sheet", say("{sheet} is not the active sheet", sheet=kind))
    # The player most likely meant a mark that they can pay for, or the one that they owe.
    affordable_first = sorted(tries[key], key=lambda action: not _can_pay(player, action))
    refusals = [refusal for action in affordable_first if (refusal := ts.check(view, action))]
    return min(refusals, key=lambda refusal: refusal.rule == "round.choices")


def _refusal(rule: str, reason: Message) -> ts.Refusal:
    return ts.Refusal(rule, ts.IllegalAction(rule, reason).message, reason=reason)


def _can_pay(player: ts.Player, action: ts.PlayerAction) -> bool:
    pay = getattr(action, "pay", None)
    return pay is None or player.pool[pay] > 0


def _never_marked(player: ts.Player, name: Message, kind: ts.SheetKind, key: str) -> ts.Refusal | None:
    """Why a spot is never marked by itself, as with the end of a planet's line or a node of the war grid."""
    if kind is ts.SheetKind.EXPANSION:
        planets = player.expansion.layout.planets
        if any(spot_key((planet.id, line.id)) == key for planet in planets for line in planet.lines):
            return _refusal("expansion.line", say("That asset is claimed by crossing every icon of its line"))
    if kind is ts.SheetKind.WARFARE:
        grid = player.warfare.layout
        if any(spot_key((column, row)) == key for column in range(grid.width) for row in range(grid.height)):
            return _node_refusal(player, name, key)
    return None


def _node_refusal(player: ts.Player, name: Message, key: str) -> ts.Refusal:
    if not player.owed or not isinstance(player.owed[0], ts.OwedUnit):
        return _refusal("warfare.build", say("{name} has no unit to draw: pay for one first", name=name))
    column, row = map(int, key.split(","))
    sheet = player.warfare
    if row < sheet.deployment_line:
        return _refusal("warfare.behind-line", say("That node is below the deployment line"))
    anomalies = () if "anomalies" in sheet.permits else sheet.layout.anomalies
    if (column, row) in (*sheet.occupied, *anomalies):
        return _refusal("warfare.blocked", say("That node is an anomaly or is occupied"))
    return _refusal(
        "warfare.anchor", say("The unit cannot cover that node and touch the line or another unit")
    )


def _marks(player: ts.Player, kind: ts.SheetKind) -> Marks:
    """Every action that could mark a spot of this sheet, legal or not, with each way to pay for it."""
    seat, sheet = player.seat, player.sheet(kind)

    def paid(mark: Callable[..., ts.PlayerAction], accepted: Iterable[ts.Resource], *spot: str) -> Marks:
        return (mark(seat, *spot, pay) for pay in ((None,) if player.owed else accepted))

    yield from (ts.SpendFocus(seat, resource) for resource in ts.Resource)
    for technology in sheet.layout.technologies:
        yield from paid(ts.Research, dict.fromkeys(chain(*technology.accepts)), technology.id)
    match sheet:
        case ts.NavigationSheet():
            for system in sheet.layout.systems:
                if system.id in sheet.explored or "unexplored-systems" in sheet.permits:
                    yield from paid(ts.ClaimSystem, sheet.layout.claim_cost, system.id)
                yield from paid(ts.Explore, sheet.layout.explore_cost, system.id)
        case ts.ExpansionSheet():
            for planet in sheet.layout.planets:
                yield ts.UnlockPlanet(seat, planet.id)
                for icon in planet.cells:
                    yield from paid(ts.Develop, icon.accepts, planet.id, icon.id)
            for dock in sheet.layout.docks:
                yield from paid(ts.PayDock, ts.Resource, dock.id)
        case ts.IndustrySheet():
            for cell in sheet.layout.cells:
                yield from paid(ts.DestroyCell, sheet.layout.destroy_cost, cell)
                yield from paid(ts.ClaimCell, sheet.layout.claim_cost, cell)
            yield from (ts.ClaimSection(seat, section.id) for section in sheet.layout.sections)
        case ts.WarfareSheet():
            for track in sheet.layout.units:
                yield from paid(ts.PayUnit, ts.Resource, track.unit)
