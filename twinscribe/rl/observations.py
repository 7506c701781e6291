"""A view as one vector, in named parts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

import twinscribe as ts
from twinscribe.rl import sheets

Vector: TypeAlias = NDArray[np.float32]
Part: TypeAlias = tuple[str, Sequence[float] | Vector]

LIMIT: Final = 100.0

# Tuples, because iterating an enum class is slow.
_KINDS: Final = tuple(ts.SheetKind)
_RESOURCES: Final = tuple(ts.Resource)
_MEASURES: Final = tuple(ts.Measure)
_STEPS: Final = tuple(ts.Step)
_OUTCOMES: Final = tuple(ts.Outcome)
_CHOICES: Final = [*(("mark", mark) for mark in ts.Mark), *(("unit", unit) for unit in ts.Unit), ("asset",)]
_WAR_SIDES: Final = list(product(range(4), ts.Side))


class Observer:
    """Writes the views of one pack and one number of players."""

    def __init__(self, pack: ts.Pack, players: int) -> None:
        self._printed: dict[str, Vector] = {}
        self._marks: dict[ts.SheetKind, dict[sheets.Key, int]] = {}
        for kind in _KINDS:
            shown = {side.id: dict(sheets.printed(side)) for side in pack.layouts(kind)}
            keys = sorted({key for counts in shown.values() for key in counts})
            for id, counts in shown.items():
                self._printed[id] = np.array([counts.get(key, 0) for key in keys], np.float32)
            keys = sorted(
                {key for side in pack.layouts(kind) for key, _ in sheets.marks(ts.blank_sheet(side))}
            )
            self._marks[kind] = {key: place for place, key in enumerate(keys)}
        self.parts: dict[str, slice] = {}
        self.size = 0
        for name, values in self._parts(ts.view(ts.new_game(players, pack=pack, chance="manual"), 0), 0):
            self.parts[name] = slice(self.size, self.size + len(values))
            self.size += len(values)

    def observe(self, view: ts.View, seat: int) -> Vector:
        vector = np.empty(self.size, np.float32)
        for name, values in self._parts(view, seat):
            vector[self.parts[name]] = values
        return vector.clip(-LIMIT, LIMIT)

    def _parts(self, view: ts.View, seat: int) -> Iterator[Part]:
        me = view.players[seat]
        yield from _table(view)
        yield from _private(view, me)
        for sheet in me.sheets:
            places = self._marks[sheet.kind]
            marked = np.zeros(len(places), np.float32)
            marked[[places[key] for key, is_made in sheets.marks(sheet) if is_made]] = 1
            yield f"{sheet.kind}.marks", marked
            yield f"{sheet.kind}.printed", self._printed[sheet.layout.id]
        standings = {standing.seat: standing for standing in ts.standings(view)}
        for away, player in enumerate(view.players[seat:] + view.players[:seat]):
            for name, values in _player(view, player, standings[player.seat]):
                yield f"players.{away}.{name}", values


def _tenths(counts: Iterable[int]) -> list[float]:
    return [count / 10 for count in counts]


def _among(cards: Sequence[ts.Card], chosen: Iterable[ts.Card | None]) -> list[float]:
    ids = {card.id for card in chosen if card}
    return [card.id in ids for card in cards]


def _table(view: ts.View) -> Iterator[Part]:
    pack, dice, ai = view.pack, view.dice, view.ai
    yield "step", [view.step is step for step in _STEPS]
    yield "round", [view.round == number for number in range(len(pack.deck) + 1)]
    yield "event", _among(pack.events, [view.event])
    yield "revealed", _among(pack.events, view.revealed)
    card = view.event.resources if isinstance(view.event, ts.StrategyEvent) else ()
    yield "card", _tenths(map(card.count, _RESOURCES))
    yield "black-dice", _tenths(dice.black.count(resource) if dice else 0 for resource in _RESOURCES)
    yield "focus-dice", _tenths(dice.focus(resource) if dice else 0 for resource in _RESOURCES)
    yield "agenda", _among(pack.agendas, [view.agenda])
    for outcome in _OUTCOMES:
        decided = (council.agenda for council in view.councils if council.outcome is outcome)
        yield f"councils.{outcome}", _among(pack.agendas, decided)
    yield "objectives", _among(pack.objectives, view.objectives)
    yield "mecatol", [bool(place.seats) for place in view.mecatol]
    if ai:
        yield "ai.difficulty", [ai.tracks.difficulty is difficulty for difficulty in ts.Difficulty]
        yield "ai.tracks", _tenths([*ai.progress, ai.strength, ai.votes])
        yield "ai.objectives", _met(view, ai.objectives)


def _met(view: ts.View, ids: Sequence[str]) -> list[float]:
    met = {objective.sheet for objective in view.objectives if objective.id in ids}
    return [kind in met for kind in _KINDS]


def _private(view: ts.View, me: ts.Player) -> Iterator[Part]:
    yield "hand", _among(view.pack.factions, view.hand)
    owed = [_kind_of(choice) for choice in me.owed]
    yield "owed.first", [owed[:1] == [kind] for kind in _CHOICES]
    yield "owed.all", _tenths(map(owed.count, _CHOICES))
    yield "ballot", _tenths(me.ballot.votes if me.ballot and me.ballot.outcome is o else 0 for o in _OUTCOMES)


def _kind_of(choice: ts.Choice) -> tuple[str, ...]:
    if isinstance(choice, ts.OwedMark):
        return "mark", choice.mark
    return ("unit", choice.unit) if isinstance(choice, ts.OwedUnit) else ("asset",)


def _player(view: ts.View, player: ts.Player, standing: ts.Standing) -> Iterator[Part]:
    pack, industry, wars = view.pack, player.industry, player.warfare.wars
    yield "to-act", [player.seat in view.to_act]
    yield "speaker", [player.seat == view.speaker]
    yield "faction", _among(pack.factions, [player.faction])
    layouts = {sheet.layout.id for sheet in player.sheets}
    yield "layouts", [side.id in layouts for side in pack.sides]
    yield "active-sheet", [player.active_sheet is kind for kind in _KINDS]
    yield "pool", _tenths(player.pool.values())
    yield "assets", _tenths(player.assets.values())
    yield "relics", _among(pack.relics, player.relics)
    yield "relics-due", _tenths([player.relics_due])
    yield "technologies", _among(pack.technologies, player.technologies)
    crossed = {t.id: sheet.researched(t.id) for sheet in player.sheets for t in sheet.layout.technologies}
    yield "research", _tenths(crossed.get(technology.id, 0) for technology in pack.technologies)
    yield "focus", [resource in sheet.focus for sheet in player.sheets for resource in _RESOURCES]
    chart = industry.chart
    yield "chart", _tenths([chart.red, chart.green, chart.blue, chart.councilors])
    yield "income", _tenths([industry.vote_icons, industry.trade_good_icons])
    yield "strength", _tenths([player.strength("left"), player.strength("right")])
    yield "nodes", _tenths(_nodes(player.warfare))
    outcomes = [wars[war].side(side).outcome if war < len(wars) else None for war, side in _WAR_SIDES]
    yield "wars", [(outcome == "won") - (outcome == "lost") for outcome in outcomes]
    yield "measures", _tenths(ts.measure(player, measure) for measure in _MEASURES)
    yield "objectives", _met(view, player.objectives)
    yield "score", _tenths(standing.subtotals.values())


def _nodes(sheet: ts.WarfareSheet) -> list[int]:
    """The covered nodes in each half of each section."""
    counts, layout = [0] * len(_WAR_SIDES), sheet.layout
    for column, row in sheet.occupied:
        counts[2 * (row // layout.section_height) + (column >= layout.width // 2)] += 1
    return counts
