"""The VP that are printed on what a player has marked must be among their awards."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from twinscribe.base.sources import SourceKind
from twinscribe.base.vocabulary import CHART_ROWS, Asset, Side, grid_name
from twinscribe.content.layouts.base import Icon
from twinscribe.engine.cards.bounds import MAX_AWARDS
from twinscribe.game.invariants.sheets import Fault
from twinscribe.state.game import GameState
from twinscribe.state.player import Player

_Earned: TypeAlias = tuple[SourceKind, str, Icon | None]
"""The kind and the id of a source, and what it prints."""


def faults(state: GameState) -> Iterator[Fault]:
    # A player can have more than their marks show: a grant can erase a box of the chart, but not its VP.
    for player in (*state.players, *state.opened):
        due = Counter(
            (kind, spot, part.count)
            for kind, spot, icon in _earned(state, player)
            for part in (icon.parts if icon else ())
            if part.asset is Asset.VP and part.count
        )
        missing = due - Counter((each.source.kind, each.source.id, each.points) for each in player.awards)
        # In a very long list, the engine adds up the awards of one source.
        added_up = player.awards if len(player.awards) >= MAX_AWARDS else ()
        for kind, spot, points in sorted(missing):
            if not any((each.source.kind, each.source.id) == (kind, spot) for each in added_up):
                yield "printed-vp", f"{player.name} lacks the {points} VP of the {kind} {spot}"


def _earned(state: GameState, player: Player) -> Iterator[_Earned]:
    navigation, expansion, industry, warfare = player.sheets
    for system in navigation.claimed:
        yield SourceKind.SYSTEM, system, navigation.layout.asset_at(system)
    if player.mecatol_line is not None:
        yield SourceKind.MECATOL, "mecatol", Icon(Asset.VP, state.pack.mecatol[player.mecatol_line].points)
    for relic in player.relics:
        yield SourceKind.RELIC, relic.id, Icon(Asset.VP, relic.points)

    for line in expansion.lines:
        yield SourceKind.LINE, "/".join(line), expansion.layout.asset_at(line)
    for dock in expansion.docks:
        yield SourceKind.DOCK, dock, expansion.layout.asset_at(dock)
    for points in expansion.layout.population[: expansion.population]:
        yield SourceKind.POPULATION, "population", Icon(Asset.VP, points)

    for cell in industry.claimed:
        yield SourceKind.CELL, cell, industry.layout.asset_at(cell)
    for row in CHART_ROWS:
        for icon in industry.layout.chart.row(row)[: industry.chart[row]]:
            yield SourceKind.CHART, row, icon

    for node in warfare.occupied:
        yield SourceKind.NODE, grid_name(*node), warfare.layout.asset_at(node)
    for track in warfare.layout.units:
        for copy in track.copies[: warfare.built(track.unit)]:
            yield SourceKind.UNIT, track.unit, copy.asset
    for number, (war, printed) in enumerate(zip(warfare.wars, warfare.layout.wars, strict=False), 1):
        for side in Side:
            stakes = printed.side(side)
            prize = {"won": stakes.reward, "lost": stakes.penalty}.get(war.side(side).outcome)
            yield SourceKind.WAR, f"{number}/{side}", prize
