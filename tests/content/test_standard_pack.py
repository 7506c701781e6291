"""The standard pack: its sizes and counts, that its parts differ, and that it never changes."""

from collections import Counter
from itertools import combinations, product

import attrs
import pytest

import twinscribe as ts

PACK = ts.standard_pack()
DECKS = ("technologies", "factions", "relics", "agendas", "objectives")


def each(items):
    return pytest.mark.parametrize("item", items, ids=lambda item: item.id)


def icons(side):
    """Every asset that a side prints."""
    match side:
        case ts.NavigationLayout():
            found = [system.asset for system in side.systems]
        case ts.ExpansionLayout():
            found = [line.asset for planet in side.planets for line in planet.lines]
            found += [dock.asset for dock in side.docks]
        case ts.IndustryLayout():
            found = [cell.asset for cell in side.grid]
            found += [*side.chart.red, *side.chart.green, *side.chart.blue, *side.chart.councilors]
        case ts.WarfareLayout():
            found = [icon for _, icon in side.assets]
            found += [copy.asset for track in side.units for copy in track.copies]
            found += [stakes.reward for war in side.wars for stakes in (war.left, war.right)]
    return Counter(icon.asset for icon in found if icon)


def outline(side):
    """A side's shape, in terms that no mirror, turn or reshuffle of its icons can change."""
    match side:
        case ts.NavigationLayout():
            return sorted(len(side.neighbours(system.id)) for system in side.systems)
        case ts.ExpansionLayout():
            return sorted(sorted(len(line.cells) for line in planet.lines) for planet in side.planets)
        case ts.IndustryLayout():
            return sorted(len(side.neighbours(cell)) for cell in side.cells)
        case ts.WarfareLayout():
            return sorted(Counter(row for _, row in side.anomalies).values())


def parts(value):
    """A value and everything inside it."""
    yield value
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    if isinstance(value, tuple):
        for item in value:
            yield from parts(item)


def rules_of(card):
    """What a card does, without its name or any of its numbers."""
    return [
        type(part) if attrs.has(type(part)) else part
        for part in parts(card)
        if not isinstance(part, tuple | int) and part not in (card.id, card.name)
    ]


def test_the_pack_is_never_edited():
    # Saves name this digest. A rebalanced pack gets a new id, and this one stays.
    assert PACK.id == "standard"
    assert PACK.digest == "25ce699cf66dc88d9ae9ede9bfc68019687e1e8714917b94a62ed560838f98dc"


def test_the_decks_are_complete():
    assert [len(getattr(PACK, deck)) for deck in DECKS] == [8, 24, 16, 12, 12]
    assert Counter(agenda.stage for agenda in PACK.agendas) == {2: 4, 3: 4, 4: 4}
    assert Counter(objective.sheet for objective in PACK.objectives) == dict.fromkeys(ts.SheetKind, 3)
    assert [technology.id for technology in PACK.technologies if technology.wormholes] == ["gravity-drive"]


def test_the_event_deck_is_that_of_the_rules():
    def face(event):
        if isinstance(event, ts.StrategyEvent):
            return "".join(resource[0] for resource in event.resources).upper()
        return type(event).__name__.removesuffix("Event")

    piles = {}
    for event in PACK.events:
        piles.setdefault((event.stage, event.colour), []).append(face(event))
    assert PACK.stages == (3, 6, 6, 6, 2)
    assert {pile: sorted(faces) for pile, faces in piles.items()} == {
        (1, "blue"): ["II", "MMM"],
        (1, "black"): ["MIR"],
        **{(stage, "blue"): ["Council", "Production", "War"] for stage in (2, 3, 4)},
        **{(stage, "black"): ["II", "MMM", "R"] for stage in (2, 3, 4)},
        (5, "blue"): ["War"],
        (5, "black"): ["II", "MMM"],
    }


@pytest.mark.parametrize("deck", DECKS)
def test_cards_differ_in_more_than_their_numbers(deck):
    for one, other in combinations(getattr(PACK, deck), 2):
        assert rules_of(one) != rules_of(other), (one.id, other.id)


def test_no_card_is_played_by_hand():
    assert [card.id for deck in DECKS for card in getattr(PACK, deck) if card.by_hand] == []


def test_the_cards_use_every_trigger_that_the_expansion_does_not_bring():
    used = {
        part.trigger for deck in DECKS for part in parts(getattr(PACK, deck)) if isinstance(part, ts.Ability)
    }
    assert set(ts.Trigger) - used == {
        "always",
        "develop",
        "complete-planet",
        "tie-side",
        "after-council",
        "before-war",
    }


@pytest.mark.parametrize("kind", ts.SheetKind)
def test_a_sheet_has_a_shared_side_and_eight_that_differ_in_shape_and_in_assets(kind):
    sides = PACK.layouts(kind)
    assert [side.shared for side in sides] == [True] + [False] * 8
    for one, other in combinations(sides, 2):
        assert outline(one) != outline(other), (one.id, other.id)
        assert icons(one) != icons(other), (one.id, other.id)
        assert one.description != other.description


@each(PACK.sides)
def test_a_side_has_a_description_and_one_faction_icon(item):
    assert item.description
    assert icons(item)[ts.Asset.FACTION_ICON] == 1


@each(PACK.sides)
def test_what_a_side_spends_is_earned_on_other_sheets(item):
    spent = {technology.specialty for technology in item.technologies}
    match item:
        case ts.ExpansionLayout():
            spent.add(ts.Asset.PLANET)
        case ts.IndustryLayout():
            spent.update(section.specialty for section in item.sections)
        case ts.WarfareLayout():
            spent.update((ts.Asset.DREADNOUGHT, ts.Asset.WAR_SUN))
    assert spent.isdisjoint(icons(item))
    # Whichever sides are dealt with it, one of them has each of these.
    others = [PACK.layouts(kind) for kind in ts.SheetKind if kind is not item.kind]
    for deal in product(*([icons(side).keys() for side in sides] for sides in others)):
        assert spent <= set().union(*deal)


@each(PACK.layouts("navigation"))
def test_navigation_is_full_size(item):
    wormholes = Counter(system.wormhole for system in item.systems if system.wormhole)
    assert len(item.systems) >= 35
    assert icons(item)[ts.Asset.RELIC] >= 2
    assert len(wormholes) >= 2
    assert set(wormholes.values()) == {2}


@each(PACK.layouts("expansion"))
def test_expansion_is_full_size(item):
    assert len(item.planets) >= 6
    assert sum(len(planet.cells) for planet in item.planets) >= 50
    assert len(item.docks) >= 3
    assert len(item.population) >= 5


@each(PACK.layouts("industry"))
def test_industry_is_full_size(item):
    assert len(item.cells) >= 60
    assert len(item.sections) >= 2


@each(PACK.layouts("warfare"))
def test_warfare_is_full_size(item):
    assert min(item.width, item.height) >= 12
    assert len({frozenset(track.orientations) for track in item.units}) == 5
    assert item.anomalies
    assert item.assets


@each(PACK.layouts("warfare"))
def test_every_unit_fits_on_the_first_deployment_line(item):
    free = set(product(range(item.width), range(item.height))) - item.anomalies
    for track in item.units:
        assert any(
            all((left + column, row) in free for column, row in shape)
            for shape in track.orientations
            for left in range(item.width)
        ), track.unit


@each(PACK.factions)
def test_no_faction_brings_more_than_three_strength_to_the_first_war_for_nothing(item):
    others = [faction.id for faction in PACK.factions if faction is not item][:2]
    state = ts.new_game(3, seed=1, factions=[item.id, *others])
    while not state.players[0].warfare.wars:
        seat = state.to_act[0]
        free_units = [action for action in ts.legal_actions(state, seat) if isinstance(action, ts.DrawUnit)]
        takes_it = free_units and state.agenda is None  # An agenda's units are not the faction's.
        state = ts.reduce(state, free_units[0] if takes_it else ts.default_action(state, seat))
    war = state.players[0].warfare.wars[0]
    assert max(war.left.strength, war.right.strength) <= 3
