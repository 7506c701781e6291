"""Strategies for one action in a given state: legal, illegal, or granted by the table."""

from __future__ import annotations

from typing import Any, Final, get_args

import attrs
from hypothesis import strategies as st

import twinscribe as ts
from twinscribe.testing.cards import effects

_KINDS: Final = tuple(kind for kind in get_args(ts.Action) if kind is not ts.Grant)
_UNKNOWN: Final = "no-such-thing"


def actions(state: ts.GameState) -> st.SearchStrategy[ts.Action]:
    """Legal actions of any seat that is to act, or the table's draws and rolls. It gives no `Grant`.

    The strategy is empty once the game is over.

    Args:
        state: The state to act in.

    Returns:
        A Hypothesis strategy for them.
    """
    listed = on_offer(state)
    return st.sampled_from(listed) if listed else st.nothing()


def illegal_actions(state: ts.GameState) -> st.SearchStrategy[ts.Action]:
    """Well-formed actions that are not legal in the state. Many differ from a legal one in a single field.

    Args:
        state: The state to act in.

    Returns:
        A Hypothesis strategy for them.
    """
    listed = on_offer(state)
    legal = frozenset(listed)
    return _attempts(state, listed).filter(lambda action: action not in legal)


def grants(state: ts.GameState) -> st.SearchStrategy[ts.Grant]:
    """Grants of any kind of effect to any seat.

    The engine refuses some: every grant in a seeded game, and resources outside the card and dice steps.

    Args:
        state: The state whose seats they name.

    Returns:
        A Hypothesis strategy for them.
    """
    return st.builds(ts.Grant, st.integers(0, len(state.players) - 1), effects(state.pack))


def on_offer(state: ts.GameState) -> list[ts.Action]:
    """Every action that `legal_actions` or `chance_outcomes` lists."""
    listed: list[ts.Action] = [action for seat in state.to_act for action in ts.legal_actions(state, seat)]
    return listed + [action for action, _ in ts.chance_outcomes(state)]


@st.composite
def _attempts(draw: st.DrawFn, state: ts.GameState, listed: list[ts.Action]) -> ts.Action:
    """A legal action with one field changed, or an action of any kind with random fields."""
    if draw(st.booleans()) and len(listed) > 0:
        action = draw(st.sampled_from(listed))
        player = state.players[getattr(action, "seat", 0)]
        name = draw(st.sampled_from([field.name for field in attrs.fields(type(action))]))
        return attrs.evolve(action, **{name: draw(_values(state, player, type(action), name, action))})
    kind, player = draw(st.sampled_from(_KINDS)), draw(st.sampled_from(state.players))
    names = [field.name for field in attrs.fields(kind)]
    fields = [player.seat if name == "seat" else draw(_values(state, player, kind, name)) for name in names]
    made: ts.Action = kind(*fields)
    return made


def _values(
    state: ts.GameState, player: ts.Player, kind: type, name: str, near: ts.Action | None = None
) -> st.SearchStrategy[Any]:
    """What one field of an action could hold."""
    match name:
        case "seat":
            return st.integers(-1, len(state.players))
        case "votes":
            return st.integers(-1, player.votes + 2)
        case "option" | "ability":
            return st.integers(0, 3)
        case "nodes":
            return _nodes(player.warfare.layout, near)
        case "pay":
            return st.sampled_from((*ts.Resource, None, *([ts.Asset.PLANET] if kind is ts.PayDock else [])))
    if name in _WORDS:
        return st.sampled_from(_WORDS[name])
    return st.sampled_from([*_ids(state.pack, player, kind, name), _UNKNOWN])


_WORDS: Final[dict[str, tuple[object, ...]]] = {
    "sheet": tuple(ts.SheetKind),
    "outcome": (*ts.Outcome, None),
    "resource": tuple(ts.Resource),
    "asset": (*ts.Asset, *ts.Resource),
    "unit": tuple(ts.Unit),
    "die": tuple(ts.Die),
    "face": (*ts.Resource, 0, 1, 2, 3),
}


def _ids(pack: ts.Pack, player: ts.Player, kind: type, name: str) -> list[str]:
    expansion, industry = player.expansion.layout, player.industry.layout
    icons = [cell for planet in expansion.planets for cell in planet.cells]
    things: dict[str, Any] = {
        "system": player.navigation.layout.systems,
        "planet": expansion.planets,
        "dock": expansion.docks,
        "cell": icons if kind is ts.Develop else industry.grid,
        "section": industry.sections,
        "card": (*player.cards, *pack.technologies),
        "technology": pack.technologies,
        "faction": pack.factions,
        "relic": pack.relics,
        "agenda": pack.agendas,
        "objective": pack.objectives,
        "event": pack.events,
        "layout": pack.sides,
    }
    return [thing.id for thing in things[name]]


@st.composite
def _nodes(draw: st.DrawFn, layout: ts.WarfareLayout, near: ts.Action | None) -> list[ts.Node]:
    """A unit's shape anywhere on or just off the grid, sometimes with a node missing or repeated."""
    track = layout.track(near.unit) if isinstance(near, ts.DrawUnit) else draw(st.sampled_from(layout.units))
    column, row = draw(st.integers(-1, layout.width)), draw(st.integers(-1, layout.height))
    nodes = [(column + x, row + y) for x, y in draw(st.sampled_from(track.orientations))]
    return draw(st.sampled_from((nodes, nodes, nodes[1:], nodes + nodes[:1])))
