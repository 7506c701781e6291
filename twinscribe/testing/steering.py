"""Weighted random play. If all actions were equally likely, players would pass early and mark little."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Final, TypeVar

import twinscribe as ts

T = TypeVar("T")

GAINABLE: Final = (*(asset for asset in ts.Asset if asset is not ts.Asset.VP), *ts.Resource)
_GIFTS: Final[tuple[ts.Effect, ...]] = (
    *(ts.Gain(asset, count) for asset in GAINABLE for count in (1, 2)),
    *(ts.FreeMark(mark, count) for mark in ts.Mark for count in (1, 2, 4)),
    *(ts.FreeUnit(unit) for unit in ts.Unit),
    # More of these, since they trigger cards' abilities and the sheets print few of them.
    *(ts.Gain(ts.Asset.RELIC), ts.Gain(ts.Asset.FACTION_ICON)) * 4,
)
_EAGER: Final = 30.0


def play(state: ts.GameState, random: Random) -> Iterator[tuple[ts.Action, ts.GameState]]:
    """Each action to the end of the game, with the state that it gives. Seats act in any order."""
    plans = [_Plan(random) for _ in state.players]
    # Only manual chance waits for the table, and only there can the table grant anything.
    generosity = random.choice((0, 0.02, 0.1, 0.2)) if state.next_draw else 0
    while not state.is_over:
        action: ts.Action | None = _gift(state, random) if random.random() < generosity else None
        if action is None and state.to_act:
            action = plans[seat := random.choice(state.to_act)].choose(state, seat)
        elif action is None:
            action = _weighted(random, [(each, float(odds)) for each, odds in ts.chance_outcomes(state)])
        state = ts.reduce(state, action)
        yield action, state


def _gift(state: ts.GameState, random: Random) -> ts.Grant | None:
    seat = random.randrange(len(state.players))
    grant = ts.Grant(seat, random.choice(_GIFTS))
    # Gifts that came faster than they are settled would keep a step open for ever.
    idle = not any(player.owed for player in state.players)
    return grant if idle and ts.check(state, grant) is None else None


def _weighted(random: Random, options: Sequence[tuple[T, float]]) -> T:
    return random.choices([option for option, _ in options], [weight for _, weight in options])[0]


class _Plan:
    """One seat's preferences. They last the whole game, so that it gets far on some sheets."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._sheets = {kind: random.choice((1, 1, 4, 40)) for kind in ts.SheetKind}
        self._passing = random.choice((0.01, 0.01, 0.01, 1))
        self._trading = random.choice((0.001, 1, 1))
        self._seeks_wormhole = random.random() < 0.5
        self._varies_units = random.random() < 0.5

    def choose(self, state: ts.GameState, seat: int) -> ts.PlayerAction:
        legal, player = ts.legal_actions(state, seat), state.players[seat]
        if len(legal) == 1 or isinstance(legal[0], ts.DrawUnit):
            return self._random.choice(legal)
        return _weighted(self._random, [(action, self._appeal(player, action)) for action in legal])

    def _appeal(self, player: ts.Player, action: ts.PlayerAction) -> float:
        """The action's weight in the random choice."""
        match action:
            case ts.DestroyCell():
                return 1
            case ts.ClaimCell():
                return _worth(player.industry.layout.asset_at(action.cell))
            case ts.Develop():
                return _line_appeal(player.expansion.layout, action.planet, action.cell)
            case ts.Explore():
                return self._route_appeal(player.navigation, action.system)
            case ts.ClaimSystem():
                layout = player.navigation.layout
                return (
                    _EAGER**2 if action.system == layout.mecatol else _worth(layout.asset_at(action.system))
                )
            case ts.PayUnit() if self._varies_units:
                return _EAGER / (1 + player.warfare.built(action.unit)) ** 4
            case ts.PayUnit():
                return len(player.warfare.layout.track(action.unit).shape) ** 2
            case ts.Done() | ts.Decline():
                return self._passing
            case ts.SpendTradeGood():
                return self._trading
            case ts.ChooseSheet():
                return self._sheets[action.sheet] + _EAGER * _has_asset_for(player, action.sheet)
            case ts.ClaimSection() | ts.UnlockUnit() | ts.UseAbility():
                return _EAGER
            case _:
                return 3

    def _route_appeal(self, sheet: ts.NavigationSheet, system: str) -> float:
        if sheet.explored.isdisjoint(sheet.layout.neighbours(system)):
            return _EAGER**2  # Through a wormhole.
        on_the_way = system in _way(sheet.layout, wormhole=self._seeks_wormhole)
        return _EAGER if on_the_way else 1


def _worth(icon: ts.Icon | None) -> float:
    """The weight of claiming an icon: high if it can unlock something or trigger a card."""
    if icon is None:
        return 0.3
    opens = any(
        each.asset.is_kept or each.asset in (ts.Asset.RELIC, ts.Asset.FACTION_ICON) for each in icon.parts
    )
    return _EAGER if opens else 2


def _has_asset_for(player: ts.Player, kind: ts.SheetKind) -> bool:
    assets = player.assets
    match kind:
        case ts.SheetKind.EXPANSION:
            return assets[ts.Asset.PLANET] > 0
        case ts.SheetKind.INDUSTRY:
            sheet = player.industry
            return any(assets[s.specialty] and s.id not in sheet.sections for s in sheet.layout.sections)
        case ts.SheetKind.WARFARE:
            return any(
                (assets[ts.Asset(unit)] or unit in player.warfare.unlocked) and not player.warfare.built(unit)
                for unit in (ts.Unit.DREADNOUGHT, ts.Unit.WAR_SUN)
            )
        case _:
            drives = (each for each in player.navigation.layout.technologies if each.wormholes)
            return not player.navigation.uses_wormholes and any(assets[each.specialty] for each in drives)


@lru_cache(maxsize=4096)
def _line_appeal(layout: ts.ExpansionLayout, planet: str, cell: str) -> float:
    """Earlier icons weigh more, so that a planet is crossed in order and its rows get finished."""
    return _EAGER / (1 + [each.id for each in layout.planet(planet).cells].index(cell))


@lru_cache(maxsize=64)
def _way(layout: ts.NavigationLayout, *, wormhole: bool) -> frozenset[str]:
    """The systems on a shortest way from home to the nearest wormhole, or to Mecatol Rex."""
    ways: list[tuple[str, ...]] = [(layout.home,)]
    seen = {layout.home}
    for way in ways:
        here = way[-1]
        if layout.wormhole_links(here) if wormhole else here == layout.mecatol:
            return frozenset(way)
        ahead = [system for system in layout.neighbours(here) if system not in seen]
        seen.update(ahead)
        ways += [(*way, system) for system in ahead]
    return frozenset()
