"""What each part of an observation holds. Trained policies depend on their order and their meaning."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Final, NamedTuple

import twinscribe as ts
from twinscribe.rl import cards
from twinscribe.rl.sections import Part

# Tuples, because iterating an enum class is slow.
KINDS: Final = tuple(ts.SheetKind)
_RESOURCES: Final = tuple(ts.Resource)
_STEPS: Final = tuple(ts.Step)
_OUTCOMES: Final = tuple(ts.Outcome)
_DIFFICULTIES: Final = tuple(ts.Difficulty)
_CHOICES: Final = [*(("mark", mark) for mark in ts.Mark), *(("unit", unit) for unit in ts.Unit), ("asset",)]
_WAR_SIDES: Final = list(product(range(4), ts.Side))
_LAYOUTS: Final = " ".join(f"me.{kind}.layout" for kind in KINDS)
_UPGRADES: Final = " ".join(f"me.{kind}.upgrades" for kind in KINDS)  # Research, technologies and dice.
_CHANGES: Final = f"me.lasting me.faction me.relics {_UPGRADES}"

# The measures of version 0.1, in groups that depend on the same things.
_MEASURES: Final = {
    "me.navigation": "systems-explored systems-claimed wormholes-explored",
    "me.mecatol_line me.relics": "mecatol-claimed relics",
    "me.expansion": "planets-unlocked planets-completed icons-developed lines-completed docks-built",
    "me.expansion.population": "population",
    "me.industry": "cells-destroyed cells-claimed sections-claimed commodities columns-completed councilors",
    "me.warfare.units": "units unit-kinds infantry pds cruisers dreadnoughts war-suns nodes-covered",
    f"me.warfare.wars me.bonus_strength {_CHANGES}": "sides-won sides-lost strength",
    _UPGRADES: "technologies focus-dice",
    "me.assets": "trade-goods votes",
}


class Seat(NamedTuple):
    """One player as a view shows them. `view` is new at every move, so no part lists it as read."""

    view: ts.View
    me: ts.Player
    to_act: bool
    is_speaker: bool
    hand: tuple[ts.Faction, ...]
    objectives: tuple[ts.Objective, ...]


def seats(view: ts.View) -> list[Seat]:
    to_act, speaker, hand, objectives = view.to_act, view.speaker, view.hand, view.objectives
    return [Seat(view, me, me.seat in to_act, me.seat == speaker, hand, objectives) for me in view.players]


def _tenths(counts: Iterable[int]) -> list[float]:
    return [count / 10 for count in counts]


def _flags(
    deck: Sequence[ts.Card | ts.Layout],
) -> Callable[[Iterable[ts.Card | ts.Layout | None]], list[float]]:
    """A function from some cards of a deck to a flag for each card of it."""
    places = {card.id: place for place, card in enumerate(deck)}

    def flags(chosen: Iterable[ts.Card | ts.Layout | None]) -> list[float]:
        found = [0.0] * len(deck)
        for card in chosen:
            if card:
                found[places[card.id]] = 1.0
        return found

    return flags


def table_parts(pack: ts.Pack, *, has_ai: bool) -> Iterator[Part[ts.View]]:
    """What lies on the table for all to see."""
    events, agendas, objectives = map(_flags, (pack.events, pack.agendas, pack.objectives))

    def decided(outcome: ts.Outcome, view: ts.View) -> list[float]:
        return agendas(council.agenda for council in view.councils if council.outcome is outcome)

    yield Part("step", "step", lambda v: [v.step is step for step in _STEPS])
    yield Part("round", "round", lambda v: _one_of(len(pack.deck) + 1, v.round))
    yield Part("event", "event", lambda v: events([v.event]))
    yield Part("revealed", "revealed", lambda v: events(v.revealed))
    yield Part("card", "event", lambda v: _tenths(map(getattr(v.event, "resources", ()).count, _RESOURCES)))
    yield Part(
        "black-dice", "dice", lambda v: _tenths(v.dice.black.count(r) if v.dice else 0 for r in _RESOURCES)
    )
    yield Part("focus-dice", "dice", lambda v: _tenths(v.dice.focus(r) if v.dice else 0 for r in _RESOURCES))
    yield Part("agenda", "agenda", lambda v: agendas([v.agenda]))
    for outcome in _OUTCOMES:
        yield Part(f"councils.{outcome}", "councils", partial(decided, outcome))
    yield Part("objectives", "objectives", lambda v: objectives(v.objectives))
    yield Part("mecatol", "players ai", _lines_taken)
    if has_ai:
        yield Part("ai.difficulty", "ai", lambda v: [_ai(v).tracks.difficulty is d for d in _DIFFICULTIES])
        yield Part("ai.tracks", "ai", lambda v: _tenths([*_ai(v).progress, _ai(v).strength, _ai(v).votes]))
        yield Part("ai.objectives", "ai objectives", lambda v: _met(v, _ai(v).objectives))


def private_parts(pack: ts.Pack) -> Iterator[Part[Seat]]:
    """What an observation shows of its own seat alone, sheets aside."""
    factions = _flags(pack.factions)
    yield Part("hand", "hand", lambda s: factions(s.hand))
    yield Part("owed.first", "me.owed", lambda s: _tenths_of_owed(s.me.owed[:1], each=10))
    yield Part("owed.all", "me.owed", lambda s: _tenths_of_owed(s.me.owed, each=1))
    yield Part("ballot", "me.ballot", lambda s: _ballot(s.me.ballot))
    # Only packs with such cards have these parts, so those of version 0.1 keep their observations.
    if cards.most_options(pack) or cards.asks_for_payments(pack):
        yield Part("owed.effects", "me.owed", lambda s: _owed_effects(s.me.owed))
        yield Part("owed.card", "me.owed", partial(_owed_card, [card.id for card in pack.cards]))
    if most := cards.most_options(pack):
        yield Part("owed.options", "me.owed", partial(_owed_options, most, cards.options(pack)))


def player_parts(pack: ts.Pack) -> Iterator[Part[Seat]]:
    """What an observation shows of every player."""
    factions, sides, relics, technologies = map(
        _flags, (pack.factions, pack.sides, pack.relics, pack.technologies)
    )
    yield Part("to-act", "to_act", lambda s: [s.to_act])
    yield Part("speaker", "is_speaker", lambda s: [s.is_speaker])
    yield Part("faction", "me.faction", lambda s: factions([s.me.faction]))
    yield Part("layouts", _LAYOUTS, lambda s: sides(sheet.layout for sheet in s.me.sheets))
    yield Part("active-sheet", "me.active_sheet", lambda s: [s.me.active_sheet is kind for kind in KINDS])
    yield Part("pool", "me.pool", lambda s: _counts(s.me.pool))
    yield Part("assets", "me.assets", lambda s: _counts(s.me.assets))
    yield Part("relics", "me.relics", lambda s: relics(s.me.relics))
    yield Part("relics-due", "me.relics_due", lambda s: _tenths([s.me.relics_due]))
    yield Part("technologies", f"{_LAYOUTS} {_UPGRADES}", lambda s: technologies(s.me.technologies))
    yield Part("research", f"{_LAYOUTS} {_UPGRADES}", lambda s: _research(pack, s.me))
    yield Part("focus", _UPGRADES, lambda s: [r in sheet.focus for sheet in s.me.sheets for r in _RESOURCES])
    yield Part("chart", "me.industry.chart", lambda s: _chart(s.me.industry.chart))
    yield Part("income", "me.industry.chart me.industry.layout", lambda s: _income(s.me.industry))
    yield Part("strength", f"me.warfare me.bonus_strength {_CHANGES}", lambda s: _strength(s.me))
    yield Part("nodes", "me.warfare.units me.warfare.layout", lambda s: _nodes(s.me.warfare))
    yield Part("wars", "me.warfare.wars", lambda s: _wars(s.me.warfare.wars))
    for reads, names in _MEASURES.items():
        yield Part("measures", reads, partial(_measures, [*map(ts.Measure, names.split())]))
    yield Part("objectives", "me.objectives objectives", lambda s: _met(s.view, s.me.objectives))
    yield Part("score", "me.awards me.trade_goods", lambda s: _score(s.view, s.me))
    if changes := cards.changes(pack):
        yield Part("changes", _CHANGES, partial(_in_force, changes))
    if cards.uses(pack, ts.TurnDie):
        yield Part(
            "turned-dice", "me.turned_dice", lambda s: _tenths(map(s.me.turned_dice.count, _RESOURCES))
        )


@lru_cache(maxsize=1024)
def _counts(held: ts.Pool | ts.Assets) -> Sequence[float]:
    return _tenths(held.values())


def _measures(measures: Sequence[ts.Measure], seat: Seat) -> list[float]:
    return [ts.measure(seat.me, measure) / 10 for measure in measures]


def _one_of(size: int, place: int) -> list[float]:
    return [number == place for number in range(size)]


def _ai(view: ts.View) -> ts.Ai:
    assert view.ai is not None
    return view.ai


def _lines_taken(view: ts.View) -> list[float]:
    taken = [claimant.mecatol_line for claimant in (*view.players, view.ai) if claimant]
    return [line in taken for line in range(len(view.pack.mecatol))]


def _met(view: ts.View, ids: Sequence[str]) -> list[float]:
    met = {objective.sheet for objective in view.objectives if objective.id in ids}
    return [kind in met for kind in KINDS]


def _tenths_of_owed(owed: Sequence[ts.Choice], *, each: int) -> list[float]:
    kinds = [_kind_of(choice) for choice in owed]
    return [kinds.count(kind) * each / 10 for kind in _CHOICES]


def _kind_of(choice: ts.Choice) -> tuple[str, ...]:
    if isinstance(choice, ts.OwedMark):
        return "mark", choice.mark
    if isinstance(choice, ts.OwedUnit):
        return "unit", choice.unit
    return ("asset",) if isinstance(choice, ts.OwedAsset) else ()


def _owed_effects(owed: Sequence[ts.Choice]) -> list[float]:
    """Whether the first choice is between options, or is a cost. Then how many of each there are."""
    kinds, found = (ts.OwedOption, ts.OwedPayment), list(map(type, owed))
    return [*(found[:1] == [kind] for kind in kinds), *_tenths(map(found.count, kinds))]


def _owed_card(ids: Sequence[str], seat: Seat) -> list[float]:
    first = seat.me.owed[0].source.id if seat.me.owed else None
    return [id == first for id in ids]


def _owed_options(most: int, known: Sequence[cards.Option], seat: Seat) -> list[float]:
    """For each number that `ChooseOption` can take, a flag for the option that has that number now."""
    offered = seat.me.owed[0].options if seat.me.owed and isinstance(seat.me.owed[0], ts.OwedOption) else ()
    return [place < len(offered) and offered[place] == option for place in range(most) for option in known]


def _in_force(known: Sequence[ts.Change], seat: Seat) -> list[float]:
    held = [each.change for each in seat.me.changes]
    return [change in held for change in known]


def _ballot(ballot: ts.Ballot | None) -> list[float]:
    return _tenths(ballot.votes if ballot and ballot.outcome is outcome else 0 for outcome in _OUTCOMES)


def _research(pack: ts.Pack, player: ts.Player) -> list[float]:
    crossed = {t.id: sheet.researched(t.id) for sheet in player.sheets for t in sheet.layout.technologies}
    return [crossed.get(technology.id, 0) / 10 for technology in pack.technologies]


def _chart(chart: ts.Chart) -> list[float]:
    return _tenths([chart.red, chart.green, chart.blue, chart.councilors])


def _income(sheet: ts.IndustrySheet) -> list[float]:
    return _tenths([sheet.vote_icons, sheet.trade_good_icons])


def _strength(player: ts.Player) -> list[float]:
    return _tenths([player.strength(ts.Side.LEFT), player.strength(ts.Side.RIGHT)])


def _nodes(sheet: ts.WarfareSheet) -> list[float]:
    """The covered nodes in each half of each section."""
    counts, height, middle = [0] * len(_WAR_SIDES), sheet.layout.section_height, sheet.layout.width // 2
    for unit in sheet.units:
        for column, row in unit.nodes:
            counts[2 * (row // height) + (column >= middle)] += 1
    return _tenths(counts)


def _wars(wars: Sequence[ts.War]) -> list[float]:
    outcomes = [wars[war].side(side).outcome if war < len(wars) else None for war, side in _WAR_SIDES]
    return [(outcome == "won") - (outcome == "lost") for outcome in outcomes]


def _score(view: ts.View, player: ts.Player) -> list[float]:
    return _tenths(ts.standing(view, player.seat).subtotals.values())
