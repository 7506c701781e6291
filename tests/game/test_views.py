"""A view holds all that its seat may know and nothing else, and `sample_state` goes back."""

import gc
from itertools import islice
from random import Random
from types import FunctionType, ModuleType

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import TINY, Table, variant
from tests.properties.packs import on_any_pack
from tests.properties.twins import SECRETS, SEEDS, onlookers
from twinscribe import display, svg, testing
from twinscribe.testing.steering import play

PUBLIC = (
    "to_act is_over round step step_number event events_left revealed dice agenda councils objectives "
    "ai speaker pack next_draw"
)


def shown(record, seat, attempts):
    """Everything that a frontend can give a seat."""
    view = ts.view(record.state, seat)
    sheets = [(p.seat, kind) for p in view.players for kind in ts.SheetKind]
    return {
        "view": (view, hash(view)),
        "reprs": [
            repr(each) for each in (record.state, view, view.players, [p.sheets for p in view.players])
        ],
        "standings": ts.standings(view),
        "refusals": [ts.check(record.state, action) for action in attempts],
        "json": ts.to_json(view),
        "pictures": [svg.table(view), view._repr_svg_(), *(svg.sheet(view, *each) for each in sheets)],
        "facts": record.facts(seat),
        "display": [display.view(view), display.facts(record.facts(seat))],
        "sample": ts.sample_state(view, 0),
    }


@pytest.mark.slow
@pytest.mark.parametrize("secret", SECRETS)
@settings(max_examples=settings.default.max_examples // 5)
@given(data=st.data())
def test_two_games_that_differ_only_in_a_secret_look_the_same(secret, data):
    twins = data.draw(SECRETS[secret])
    state, seat, attempts = twins.one.state, twins.seat, []
    if seat is not None:
        tried = data.draw(st.lists(testing.illegal_actions(state), min_size=8, max_size=8))
        attempts = [evolve(action, seat=seat) for action in tried if isinstance(action, ts.PlayerAction)]
        attempts += [ts.ChooseFaction(seat, faction) for faction in state.pack.factions]
        attempts += [ts.Done(seat), ts.Vote(seat, "pass", 1), *ts.legal_actions(state, seat)[:20]]
    assert twins.one != twins.other
    one, other = shown(twins.one, seat, attempts), shown(twins.other, seat, attempts)
    assert [what for what in one if one[what] != other[what]] == []


def reachable(root):
    """Every object that a root refers to, however privately. What is printed in the box is not opened."""
    found, queue = {id(root): root}, [root]
    for each in queue:
        if not isinstance(each, type | ModuleType | FunctionType | ts.Pack | ts.Layout | ts.Card):
            new = [part for part in gc.get_referents(each) if id(part) not in found]
            found.update((id(part), part) for part in new)
            queue += new
    return list(found.values())


def secrets_in(root, record, seat):
    state = record.state
    opening = next(s for s in record.states() if (s.step_number, s.step) == (state.step_number, state.step))
    seen = (opening if state.to_act else state).players
    players = [*seen, *([] if seat is None else [state.players[seat]])]
    dealt = {fact.faction for fact in record.facts(seat) if isinstance(fact, ts.FactionDealt)}
    known = {*dealt, *(player.faction.id for player in players if player.faction)}
    known |= {state.agenda and state.agenda.id, *(council.agenda.id for council in state.councils)}
    known |= {event.id for event in state.revealed}
    return [
        each
        for each in reachable(root)
        if isinstance(each, ts.GameState | ts.Record)
        or (isinstance(each, ts.Player) and each not in players)
        or (isinstance(each, ts.Faction | ts.Agenda | ts.Event) and each.id not in known)
        or (
            isinstance(each, ts.Ballot)
            and state.step == "ballot"
            and each.seat != seat
            and is_new(each, state)
        )
        or (type(each) is int and each == record.seed and each.bit_length() > 32)
        or (type(each) is str and each in ("seeded", "manual"))
    ]


def is_new(ballot, state):
    return not any(ballot is old for council in state.councils for old in council.ballots)


@given(on_any_pack(testing.records), st.data())
def test_nothing_secret_is_reachable_from_a_view(record, data):
    seat = data.draw(onlookers(record.state))
    assert secrets_in(ts.view(record.state, seat), record, seat) == []


def test_the_same_search_finds_the_secrets_in_a_state():
    record = ts.Record.start(3, seed=2**100 + 7)
    record = record.play(ts.default_action(record.state, 1))
    found = secrets_in(record.state, record, 0)
    assert {type(each) for each in found} == {ts.GameState, ts.Player, ts.Faction, int}
    assert secrets_in(ts.view(record.state, 0), record, 0) == []


@given(on_any_pack(testing.states))
def test_a_view_holds_all_that_its_seat_needs(state):
    for seat in (None, *range(len(state.players))):
        view = ts.view(state, seat)
        assert [name for name in PUBLIC.split() if getattr(view, name) != getattr(state, name)] == []
        if seat is None:
            assert (view.legal_actions, view.hand) == ((), ())
        else:
            assert view.players[seat] == state.players[seat]
            assert view.legal_actions == ts.legal_actions(state, seat)
            assert view.neighbours(seat) == state.neighbours(seat)
        if not state.to_act:
            assert (view.players, view.mecatol) == (state.players, state.mecatol)


def test_a_mark_shows_once_its_step_has_closed():
    table = Table.on("navigation")
    table.do(next(a for a in ts.legal_actions(table.state, 0) if isinstance(a, ts.Explore)), "done")
    routes = [len(ts.view(table.state, seat).players[0].navigation.routes) for seat in (0, 1, None)]
    assert routes == [1, 0, 0]
    assert ts.view(table.state, 1).to_act == (1, 2)
    assert ts.view(table.close().state, 1).players[0] == table.ada


def test_a_hand_is_the_factions_on_offer_until_the_draft_closes():
    table = Table(ts.new_game(2, pack=TINY, seed=1))
    view = ts.view(table.state, 1)
    assert [faction.id for faction in view.hand] == [action.faction for action in view.legal_actions]
    assert ts.view(table.close().state, 1).hand == ()


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_from_a_seat_that_the_game_lacks(seat):
    with pytest.raises(ts.UnknownName, match=f"no seat {seat}"):
        ts.view(ts.new_game(2, seed=1), seat)


@pytest.mark.slow
@settings(max_examples=settings.default.max_examples * 2)
@given(on_any_pack(testing.states), SEEDS, st.data())
def test_a_sample_is_a_valid_state_that_fits_the_view(state, seed, data):
    view = ts.view(state, data.draw(onlookers(state)))
    for chance in ("seeded", "manual"):
        sample = ts.sample_state(view, seed, chance=chance)
        ts.check_invariants(sample)
        assert sample == ts.sample_state(view, seed, chance=chance)
        if chance == "manual" or view.step != "table":  # A seeded table has already drawn.
            assert ts.view(sample, view.seat) == view
        for _, later in islice(play(sample, Random(seed)), 10):
            ts.check_invariants(later)


def test_samples_differ_by_seed_in_every_secret():
    draft = ts.view(ts.new_game(3, seed=1), 0)
    assert len({ts.view(ts.sample_state(draft, seed), 1).hand for seed in range(10)}) > 5
    card = ts.view(Table.on("industry").do("done", seat=1).state, 0)
    assert len({ts.sample_state(card, seed).players[1] for seed in range(10)}) > 5
    assert len({luck(ts.sample_state(card, seed)) for seed in range(10)}) == 10


def luck(state):
    """The events and the rolls of the rest of a game."""
    rounds = {}
    while not state.is_over:
        state = ts.reduce(state, ts.default_action(state, state.to_act[0]))
        if state.step == "dice":
            rounds[state.round] = state.event, state.dice
    return tuple(rounds.values())


def test_a_bot_that_is_seeded_like_the_game_does_not_see_its_dice():
    rolls = same = 0
    for seed in range(20):
        state = ts.new_game(1, seed=seed)
        real, guessed = luck(state), luck(ts.sample_state(ts.view(state, 0), seed))
        assert real == luck(state)
        rolls += len(real)
        same += sum(one[1] == other[1] for one, other in zip(real, guessed, strict=False))
    assert same < rolls / 20  # By chance, about one roll in a hundred is the same.


def test_a_sample_needs_a_view_and_a_known_chance_mode():
    state = ts.new_game(2, seed=1)
    with pytest.raises(TypeError, match="Expected a View, not GameState"):
        ts.sample_state(state, 1)
    with pytest.raises(ts.SetupError, match="did you mean 'manual'"):
        ts.sample_state(ts.view(state, 0), 1, chance="manuel")


@pytest.mark.parametrize("kind", ts.SheetKind)
def test_sheet_of_names_the_sheet_that_holds_an_actions_spots(kind):
    state = Table.on(kind).state
    marks = [action for action in ts.legal_actions(state, 0) if action.spots]
    assert {ts.sheet_of(state, action) for action in (*marks, ts.SpendFocus(0, "material"))} == {kind}
    assert ts.sheet_of(ts.view(state, 0), ts.DrawUnit(0, "infantry", [(2, 3)])) == "warfare"
    assert ts.sheet_of(state, ts.Done(0)) is None


def test_grid_name_is_what_a_code_calls_a_node():
    assert [ts.grid_name(2, 3), ts.grid_name(26, 0)] == ["C4", "AA1"]
    assert ts.parse_action(f"draw infantry {ts.grid_name(26, 0)}", 0).nodes == ((26, 0),)


def test_a_seeded_sample_is_refused_if_only_cards_played_by_hand_are_left():
    pack = variant('[agenda]\nbounty = { stage = 3, by-hand = "x" }\nmuster = { stage = 3, by-hand = "y" }')
    view = ts.view(ts.position(3, before="council-3", pack=pack), 0)
    with pytest.raises(ts.SetupError, match=r"To go on with a seed, .* needs an agenda for stage 3"):
        ts.sample_state(view, 1)
    assert ts.view(ts.sample_state(view, 1, chance="manual"), 0) == view
