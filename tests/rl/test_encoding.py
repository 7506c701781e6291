import copy
import random
from itertools import islice
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings

import twinscribe as ts
from tests.bots.simulation.players import SMALL
from tests.helpers import TINY, playthrough
from tests.packs.strategies import UNSHRUNK, overlays, random_packs
from tests.packs.writing import extended

np = pytest.importorskip("numpy", reason="needs the extra `rl`")
pytest.importorskip("pettingzoo", reason="needs the extra `rl`")

from tests.rl import pinned  # noqa: E402
from twinscribe.rl import Encoding  # noqa: E402
from twinscribe.rl.actions import _FIRST_VERBS, ActionTable  # noqa: E402

PACKS = [ts.standard_pack(), TINY, SMALL]


def rich_views(pack, key):
    """The views of a two-player game in which seat 0 is given plenty, so that it reaches rare actions."""
    state = ts.new_game(2, pack=pack, chance="manual")
    gifts = [ts.Gain(asset) for asset in ts.Asset if asset.is_kept or asset == "relic"]
    gifts += [*map(ts.FreeMark, ts.Mark), *map(ts.FreeUnit, ts.Unit), ts.Pick(["vote", "planet"])]
    for number in range(9):
        for state, _, _ in playthrough(state, (key, number)):  # noqa: B020
            if state.to_act:
                yield ts.view(state, state.to_act[0])
            if state.round > number and state.step == "sheet":
                break
        else:
            return
        for gift in gifts[number % 2 :: 2]:
            state = ts.reduce(state, ts.Grant(0, gift))


@pytest.mark.slow
def test_the_mask_is_the_legal_actions_both_ways():
    seen = set()
    for pack in PACKS:
        encoding = Encoding(2, pack)
        for view in (view for key in range(2) for view in rich_views(pack, key)):
            indices = np.flatnonzero(encoding.mask(view))
            actions = [encoding.action(view, index) for index in indices]
            assert sorted(actions, key=str) == sorted(view.legal_actions, key=str)
            assert [encoding.index(view, action) for action in actions[::7]] == list(indices[::7])
            seen.update(map(type, actions))
    assert {kind.verb for kind in seen} >= set(_FIRST_VERBS)


@pytest.mark.parametrize("pack", PACKS, ids=repr)
def test_the_engine_refuses_every_index_that_the_mask_does(pack):
    encoding = Encoding(1, pack)
    states = [state for state, _, _ in playthrough(ts.new_game(1, seed=1, pack=pack), 0)]
    for state in states[:: len(states) // 3]:
        view, allowed = ts.view(state, 0), []
        for index in range(encoding.action_count):
            try:
                allowed.append(ts.check(state, encoding.action(view, index)) is None)
            except ts.BadValue:
                allowed.append(False)
        assert allowed == list(encoding.mask(view))


@pytest.mark.slow
@settings(UNSHRUNK, max_examples=10)
@given(overlays())
def test_a_generated_pack_is_encoded(tmp_path_factory, text):
    pack = extended(tmp_path_factory.mktemp("pack"), text)
    encoding = Encoding(2, pack)
    for view in rich_views(pack, 0):
        actions = {encoding.action(view, index) for index in np.flatnonzero(encoding.mask(view))}
        assert actions == {action for action in view.legal_actions if getattr(action, "votes", 0) <= 40}
    assert encoding.observation(view).any()


def test_layouts_share_an_index_by_position():
    encoding = Encoding(8, TINY)
    state = ts.new_game(8, seed=0, pack=TINY)
    firsts = [ts.Explore(p.seat, p.navigation.layout.systems[1].id, "material") for p in state.players]
    assert len({player.navigation.layout for player in state.players}) == 8
    assert len({encoding.index(ts.view(state, action.seat), action) for action in firsts}) == 1


def test_only_ballots_over_the_cap_are_left_out():
    state = next(
        s for s, _, _ in playthrough(ts.new_game(1, pack=TINY, chance="manual"), 0) if s.step == "ballot"
    )
    view = ts.view(ts.reduce(state, ts.Grant(0, ts.Gain("vote", 9))), 0)
    encoding = Encoding(1, TINY, max_ballot=5)
    offered = {encoding.action(view, index) for index in np.flatnonzero(encoding.mask(view))}
    assert offered == {vote for vote in view.legal_actions if vote.votes <= 5} != set(view.legal_actions)
    with pytest.raises(ts.BadValue, match="max_ballot is 5"):
        encoding.index(view, ts.Vote(0, "pass", 6))


@pytest.mark.parametrize("pack", PACKS, ids=repr)
def test_a_move_shows_to_its_own_seat_and_to_no_other(pack):
    encoding, checked = Encoding(2, pack), 0
    for state, action, step in playthrough(ts.new_game(2, seed=2, pack=pack), 0):
        own, other = (
            [ts.view(s, seat) for s in (state, step.state)] for seat in (action.seat, 1 - action.seat)
        )
        assert not np.array_equal(*map(encoding.observation, own))
        if (state.step_number, state.to_act) == (step.state.step_number, step.state.to_act):
            assert np.array_equal(*map(encoding.observation, other))
            checked += 1
    assert checked > 10


def test_the_parts_say_what_the_view_says():
    encoding = Encoding(3, TINY)
    *_, (_, _, last) = playthrough(ts.new_game(3, seed=4, pack=TINY), 0)
    state = last.state
    vector = encoding.observation(ts.view(state, 1))
    parts = {name: vector[place] for name, place in encoding.parts.items()}
    assert sum(map(len, parts.values())) == len(vector) == encoding.observation_size
    scores = {place.seat: list(place.subtotals.values()) for place in ts.standings(state)}
    for away, seat in enumerate([1, 2, 0]):
        player = state.players[seat]
        assert list(parts[f"players.{away}.score"] * 10) == pytest.approx(scores[seat])
        assert TINY.factions[parts[f"players.{away}.faction"].argmax()] == player.faction
        nodes = [side.nodes for war in player.warfare.wars for side in (war.left, war.right)]
        assert list(parts[f"players.{away}.nodes"][: len(nodes)] * 10) == pytest.approx(nodes)
    me = state.players[1]
    assert parts["navigation.marks"].sum() == len(me.navigation.explored) + len(me.navigation.claimed)
    assert parts["industry.marks"].sum() == len(me.industry.destroyed) + len(me.industry.claimed)


def test_a_view_or_an_action_that_does_not_fit_is_named():
    encoding, state = Encoding(2, TINY), ts.new_game(2, seed=0, pack=TINY)
    for view in (ts.view(ts.new_game(2, pack=SMALL), 0), ts.view(ts.new_game(3, pack=TINY), 0)):
        with pytest.raises(ts.BadValue, match="2-player games of the pack tiny"):
            encoding.observation(view)
    with pytest.raises(ts.BadValue, match="spectator"):
        encoding.mask(ts.view(state, None))
    with pytest.raises(TypeError, match="Expected a View"):
        encoding.observation(state)
    with pytest.raises(ts.BadValue, match="is for seat 1"):
        encoding.index(ts.view(state, 0), ts.Done(1))
    with pytest.raises(ts.BadValue, match="never legal"):
        encoding.index(ts.view(state, 0), ts.DestroyCell(0, "Z99", "material"))


@pytest.mark.parametrize(
    ("pack", "players", "digest"),
    [
        ("standard", 3, "38acb3ff7d1f5da7"),
        ("tiny", 2, "5825324cfb71639c"),
        ("tiny", 8, "eff4c211c08edb90"),
        ("small", 3, "e07625058c4f25bb"),
    ],
)
def test_observations_and_indices_are_those_of_the_first_release(pack, players, digest):
    """The digests are from version 0.1. If one differs, mend the code: users have trained on these."""
    assert pinned.digest(pinned.pack_named(pack), players) == digest


def test_a_solo_game_differs_from_the_first_release_only_while_a_card_waits_for_a_choice():
    """Version 0.1 had already applied the rest of the card there (effect.wait). The digest is its own."""
    states = pinned.states(ts.standard_pack(), 1, seed=0)
    waiting = [number for number, state in enumerate(states) if state.players[0].waiting]
    assert waiting == [118, 270, 313]
    assert pinned.digest(ts.standard_pack(), 1, without=waiting) == "e1a4cf687a844178"


@pytest.mark.slow
@pytest.mark.parametrize("pack", PACKS[1:], ids=repr)
def test_an_observation_does_not_depend_on_those_before_it(pack):
    used = Encoding(2, pack)
    states = [state for seed in range(2) for state in pinned.states(pack, 2, seed)]
    for state in states + random.Random(0).sample(states, 100):
        for view in (ts.view(state, 0), ts.view(state, 1)):
            found = used.observation(view)
            assert np.array_equal(found, copy.copy(used).observation(view))
            found[:] = -1  # It is the caller's own.


@pytest.mark.slow
@settings(UNSHRUNK, max_examples=4)
@given(random_packs())
def test_on_any_pack_an_observation_is_that_of_a_fresh_encoding(pack):
    used = Encoding(2, pack)
    for state, _, _ in islice(playthrough(ts.new_game(2, seed=0, pack=pack), 0), 80):
        for view in (ts.view(state, 0), ts.view(state, 1)):
            found = used.observation(view)
            assert np.array_equal(found, copy.copy(used).observation(view))
            subtotals = list(ts.standing(view, view.seat).subtotals.values())
            assert list(found[used.parts["players.0.score"]] * 10) == pytest.approx(subtotals)


def test_a_claim_of_mecatol_rex_that_has_no_line_yet_shows_to_its_own_seat_alone():
    header = 'format = 1\nid = "a"\nname = "A"\nextends = "standard"\n'
    pack = ts.parse_pack(header + 'rules.mecatol-tie = "speaker-first"')
    start = ts.new_game(2, pack=pack, chance="manual")
    state = next(state for state, _, _ in playthrough(start, 0) if state.step == "card")
    used, mecatol = Encoding(2, pack), state.players[0].navigation.layout.mecatol
    while mecatol not in state.players[0].navigation.explored:
        state = ts.reduce(state, ts.Grant(0, ts.FreeMark("explore")))
        state = ts.reduce(state, ts.legal_actions(state, 0)[0])
    state = ts.reduce(state, ts.Grant(0, ts.FreeMark("claim-system")))
    claimed = ts.reduce(state, ts.ClaimSystem(0, mecatol, None))
    for view in (ts.view(state, 0), ts.view(claimed, 0), ts.view(claimed, 1)):
        assert np.array_equal(used.observation(view), Encoding(2, pack).observation(view))


def test_the_state_holds_what_each_seat_sees_of_itself():
    encoding = Encoding(3, TINY)
    for state in list(pinned.states(TINY, 3, 0))[::5]:
        vector = encoding.state(state)
        assert len(vector) == encoding.state_size
        for seat in range(3):
            seen = encoding.observation(ts.view(state, seat))
            for name, place in encoding.parts.items():
                own = f"players.{seat}.{name.removeprefix('players.0.')}"
                if name != "mecatol" and not name.startswith(("players.1", "players.2")):
                    shared = name in encoding.state_parts and not name.startswith("players")
                    assert np.array_equal(vector[encoding.state_parts[name if shared else own]], seen[place])
        assert list(vector[encoding.state_parts["mecatol"]]) == [bool(line.seats) for line in state.mecatol]


@pytest.mark.parametrize("kind", get_args(ts.PlayerAction), ids=lambda kind: kind.__name__)
def test_a_newer_kind_of_action_leaves_the_standard_packs_indices_alone(kind):
    has_indices = ActionTable(ts.standard_pack(), 1, [kind]).size > 0
    advice = f"Say which packs offer {kind.__name__} in Arguments._is_offered, in twinscribe/rl/actions.py"
    assert has_indices == (kind.verb in _FIRST_VERBS), advice


def test_a_new_kind_of_action_gets_indices_after_the_others():
    @attrs.frozen
    class Polish(ts.Done):
        verb, on_sheet = "polish", ts.SheetKind.NAVIGATION
        system: str
        pay: ts.Resource | None

    old, new = ActionTable(TINY, 40), ActionTable(TINY, 40, [Polish, *get_args(ts.PlayerAction)])
    player = ts.new_game(1, seed=0, pack=TINY).players[0]
    assert all(new.action(player, index) == old.action(player, index) for index in range(old.size))
    actions = [
        Polish(0, system.id, pay) for system in player.navigation.layout.systems for pay in ("research", None)
    ]
    indices = list(new.indices(player, actions))
    assert min(indices) >= old.size
    assert [new.action(player, index) for index in indices] == actions
