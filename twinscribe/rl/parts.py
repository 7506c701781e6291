"""What each part of an observation holds. Trained policies depend on their order and their meaning."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Any, Final, Generic, NamedTuple, TypeVar

import twinscribe as ts
from twinscribe.rl import cards, sheets
from twinscribe.rl.sheets import Vector

Source = TypeVar("Source")

# Tuples, because iterating an enum class is slow.
_KINDS: Final = tuple(ts.SheetKind)
_RESOURCES: Final = tuple(ts.Resource)
_STEPS: Final = tuple(ts.Step)
_OUTCOMES: Final = tuple(ts.Outcome)
_DIFFICULTIES: Final = tuple(ts.Difficulty)
_CHOICES: Final = [*(("mark", mark) for mark in ts.Mark), *(("unit", unit) for unit in ts.Unit), ("asset",)]
_WAR_SIDES: Final = list(product(range(4), ts.Side))
# The measures that version 0.1 had. Adding one would change the size of every observation.
_MEASURE_NAMES: Final = """
    systems-explored systems-claimed wormholes-explored mecatol-claimed relics
    planets-unlocked planets-completed icons-developed lines-completed docks-built population
    cells-destroyed cells-claimed sections-claimed commodities columns-completed councilors
    units unit-kinds infantry pds cruisers dreadnoughts war-suns nodes-covered sides-won sides-lost strength
    technologies focus-dice trade-goods votes
"""
_MEASURES: Final = tuple(map(ts.Measure, _MEASURE_NAMES.split()))
_DICE: Final = (ts.DieKind.BLACK, ts.DieKind.FOCUS)


class Part(NamedTuple, Generic[Source]):
    """A named stretch of an observation.

    `read` picks the part's input from a view or a player, and `numbers` is given that input and nothing
    else. So the numbers cannot depend on anything that was not read, and can be reused until it changes.
    """

    name: str
    read: Callable[[Source], Any]
    numbers: Callable[[Any], Sequence[float] | Vector]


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


def public_parts(pack: ts.Pack, *, has_ai: bool) -> Iterator[Part[ts.View]]:
    """The round, the cards, the dice and the AI, which every seat sees."""
    events, agendas, objectives = map(_flags, (pack.events, pack.agendas, pack.objectives))

    def decided(outcome: ts.Outcome, councils: Sequence[ts.Council]) -> list[float]:
        return agendas(council.agenda for council in councils if council.outcome is outcome)

    yield Part("step", lambda v: v.step, partial(_one_of, _STEPS))
    yield Part("round", lambda v: v.round, partial(_one_of, range(len(pack.deck) + 1)))
    yield Part("event", lambda v: (v.event,), events)
    yield Part("revealed", lambda v: v.revealed, events)
    yield Part("card", lambda v: getattr(v.event, "resources", ()), _resources)
    yield Part("black-dice", lambda v: v.dice.black if v.dice else (), _resources)
    yield Part("focus-dice", lambda v: v.dice, lambda d: _tenths(d.focus(r) if d else 0 for r in _RESOURCES))
    yield Part("agenda", lambda v: (v.agenda,), agendas)
    for outcome in _OUTCOMES:
        yield Part(f"councils.{outcome}", lambda v: v.councils, partial(decided, outcome))
    yield Part("objectives", lambda v: v.objectives, objectives)
    yield Part("mecatol", _lines_taken, lambda taken: [line in taken for line in range(len(pack.mecatol))])
    if has_ai:
        yield Part("ai.difficulty", lambda v: v.ai, lambda ai: _one_of(_DIFFICULTIES, ai.tracks.difficulty))
        yield Part("ai.tracks", lambda v: v.ai, lambda ai: _tenths([*ai.progress, ai.strength, ai.votes]))
        yield Part("ai.objectives", lambda v: v.ai, lambda ai: _met(pack, ai.objectives))


def private_parts(pack: ts.Pack) -> Iterator[Part[ts.View]]:
    """What an observation shows of its own seat alone."""
    yield Part("hand", lambda v: v.hand, _flags(pack.factions))
    yield Part("owed.first", lambda v: v.me.owed[:1], partial(_tenths_of_owed, each=10))
    yield Part("owed.all", lambda v: v.me.owed, partial(_tenths_of_owed, each=1))
    yield Part("ballot", lambda v: v.me.ballot, _ballot)
    # Only packs with such cards have these parts, so policies that were trained on other packs still fit.
    if cards.most_options(pack) or cards.asks_for_payments(pack):
        yield Part("owed.effects", lambda v: v.me.owed, _owed_effects)
        yield Part("owed.card", lambda v: v.me.owed, partial(_owed_card, [card.id for card in pack.cards]))
    if most := cards.most_options(pack):
        yield Part("owed.options", lambda v: v.me.owed, partial(_owed_options, most, cards.options(pack)))
    for kind in _KINDS:
        yield from _sheet_parts(kind, pack.layouts(kind))


def _sheet_parts(kind: ts.SheetKind, sides: Sequence[ts.Layout]) -> Iterator[Part[ts.View]]:
    yield Part(f"{kind}.marks", lambda v: getattr(v.me, kind), sheets.Marks(sides))
    yield Part(f"{kind}.printed", lambda v: getattr(v.me, kind).layout.id, sheets.printed(sides).__getitem__)


def player_parts(pack: ts.Pack) -> Iterator[Part[ts.Player]]:
    """What an observation shows of every player."""
    yield Part("faction", lambda p: (p.faction,), _flags(pack.factions))
    yield Part("layouts", lambda p: tuple([sheet.layout for sheet in p.sheets]), _flags(pack.sides))
    yield Part("active-sheet", lambda p: p.active_sheet, partial(_one_of, _KINDS))
    yield Part("pool", lambda p: p.pool, _counts)
    yield Part("assets", lambda p: p.assets, _counts)
    yield Part("relics", lambda p: p.relics, _flags(pack.relics))
    yield Part("relics-due", lambda p: (p.relics_due,), _tenths)
    yield Part("technologies", lambda p: p.technologies, _flags(pack.technologies))
    yield Part("research", lambda p: p.sheets, partial(_research, pack))
    yield Part("focus", lambda p: tuple([sheet.focus for sheet in p.sheets]), _focus)
    yield Part("chart", lambda p: p.industry.chart, _chart)
    yield Part(
        "income", lambda p: p.industry, lambda sheet: _tenths([sheet.vote_icons, sheet.trade_good_icons])
    )
    yield Part("strength", lambda p: (p.strength(ts.Side.LEFT), p.strength(ts.Side.RIGHT)), _tenths)
    yield Part("nodes", lambda p: p.warfare, _nodes)
    yield Part("wars", lambda p: p.warfare.wars, _wars)
    yield Part("measures", lambda p: p, lambda player: [ts.measure(player, each) / 10 for each in _MEASURES])
    yield Part("objectives", lambda p: p.objectives, partial(_met, pack))
    yield Part("score", lambda p: (p.awards, p.trade_goods), lambda held: _subtotals(pack, *held))
    if changes := cards.changes(pack):
        yield Part("changes", lambda p: p.changes, partial(_in_force, changes))
    if cards.uses(pack, ts.TurnDie):
        yield Part("turned-dice", lambda p: p.turned_dice, _resources)
    if cards.changes_own_dice(pack):
        yield Part("own-dice", _own_dice, _tenths)


def _own_dice(player: ts.Player) -> tuple[int, ...]:
    own = player.own_dice
    aside = [own.aside.count(ts.Reroll(kind, each)) for kind in _DICE for each in _RESOURCES]
    had = [each in own.had for each in _RESOURCES]
    return (*map(player.turned_dice.count, _RESOURCES), *(own.focus or (0, 0, 0)), *aside, *had)


@lru_cache(maxsize=1024)
def _counts(held: ts.Pool | ts.Assets) -> Sequence[float]:
    return _tenths(held.values())


def _one_of(options: Iterable[object], chosen: object) -> list[float]:
    return [option == chosen for option in options]


def _resources(shown: Sequence[ts.Resource]) -> list[float]:
    return _tenths(map(shown.count, _RESOURCES))


def _focus(by_sheet: Iterable[frozenset[ts.Resource]]) -> list[float]:
    return [resource in dice for dice in by_sheet for resource in _RESOURCES]


def _lines_taken(view: ts.View) -> tuple[int | None, ...]:
    return tuple([claimant.mecatol_line for claimant in (*view.players, view.ai) if claimant])


def _met(pack: ts.Pack, ids: Sequence[str]) -> list[float]:
    met = {objective.sheet for objective in pack.objectives if objective.id in ids}
    return [kind in met for kind in _KINDS]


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


def _owed_card(ids: Sequence[str], owed: Sequence[ts.Choice]) -> list[float]:
    first = owed[0].source.id if owed else None
    return [id == first for id in ids]


def _owed_options(most: int, known: Sequence[cards.Option], owed: Sequence[ts.Choice]) -> list[float]:
    """For each number that `ChooseOption` can take, a flag for the option that has that number now."""
    offered = owed[0].options if owed and isinstance(owed[0], ts.OwedOption) else ()
    return [place < len(offered) and offered[place] == option for place in range(most) for option in known]


def _in_force(known: Sequence[ts.Change], changes: Iterable[ts.InForce]) -> list[float]:
    held = [each.change for each in changes]
    return [_discount(each, held) if isinstance(each, ts.Discount) else each in held for each in known]


def _discount(printed: ts.Discount, held: Iterable[ts.Change]) -> float:
    """Discounts add up, so one that is in force may have a count that no card prints."""
    alike = (each for each in held if isinstance(each, ts.Discount) and each.what is printed.what)
    return sum(each.count for each in alike if each.until is printed.until) / 10


def _ballot(ballot: ts.Ballot | None) -> list[float]:
    return _tenths(ballot.votes if ballot and ballot.outcome is outcome else 0 for outcome in _OUTCOMES)


def _research(pack: ts.Pack, own: Iterable[ts.Sheet]) -> list[float]:
    crossed = {t.id: sheet.researched(t.id) for sheet in own for t in sheet.layout.technologies}
    return [crossed.get(technology.id, 0) / 10 for technology in pack.technologies]


def _chart(chart: ts.Chart) -> list[float]:
    return _tenths([chart.red, chart.green, chart.blue, chart.councilors])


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


def _subtotals(pack: ts.Pack, awards: Iterable[ts.Award], trade_goods: int) -> list[float]:
    """As in `standings`, which needs a whole view and so could not be reused between moves."""
    points = dict.fromkeys(_KINDS, 0)
    for award in awards:
        points[award.sheet] += award.points
    if pack.trade_goods_per_vp:
        points[ts.SheetKind.INDUSTRY] += trade_goods // pack.trade_goods_per_vp  # score.trade-goods
    return _tenths(points.values())
