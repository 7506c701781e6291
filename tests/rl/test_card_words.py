"""Packs whose cards offer options, costs, several abilities and standing changes."""

import copy

import pytest

import twinscribe as ts
from tests.helpers import TINY, playthrough, variant

np = pytest.importorskip("numpy", reason="needs the extra `rl`")
pytest.importorskip("pettingzoo", reason="needs the extra `rl`")

from tests.rl.pinned import ROOT  # noqa: E402
from twinscribe.rl import Encoding, env  # noqa: E402

EXPANSION = ts.load_pack(ROOT / "examples" / "expansion_pack")
BUSY = variant("""
[house-rule.busy]
abilities = [
  { on = "use", limit = "round", effects = { turn-die = "any" } },
  { on = "use", limit = "stage", effects = { strength = 2, until = "round" } },
  { on = "card-step", effects = { choose = [{ gain = "vote" }, { gain = "trade-good" }] } },
  { on = "dice-step", cost = "M", effects = { forbid = "trading", until = "round" } },
  { on = "war", effects = { ability = { on = "use", limit = "game", effects = { gain = "vote" } } } },
]
""")


def generous(firing):
    usable = ts.Ability("use", ts.Gain("vote"), limit="round")
    options = [ts.Score("industry", points) for points in range(1, 9)]
    return [ts.Choose(options), ts.Pay(ts.Cost("material"), ts.Gain("vote")), ts.GainAbility(usable)]


CALLING = ts.parse_pack(
    "format = 1\nid = 'calling'\nextends = 'standard'\n"
    "[house-rule.gift]\nabilities = [{ on = 'dice-step', effects = { call = 'generous' } }]",
    functions={"generous": generous},
)


def views(pack, players=2, seed=0, **setup):
    for state, action, _ in playthrough(ts.new_game(players, seed=seed, pack=pack, **setup), seed):
        yield ts.view(state, action.seat)


@pytest.mark.parametrize(
    ("pack", "codes"),
    [
        (BUSY, {"option 2", "pay", "use busy", "use busy 2", "use busy 3"}),
        (CALLING, {"option 8", "pay", "use gift"}),
        (EXPANSION, {"option 1", "use second-thoughts"}),
    ],
    ids=lambda value: getattr(value, "id", "codes"),
)
def test_every_legal_action_has_an_index_and_no_part_goes_stale(pack, codes):
    encoding, seen = Encoding(2, pack), set()
    for number, view in enumerate(views(pack)):
        actions = [encoding.action(view, index) for index in np.flatnonzero(encoding.mask(view))]
        assert sorted(actions, key=str) == sorted(view.legal_actions, key=str)
        seen.update(map(str, actions))
        found = encoding.observation(view)
        if pack is BUSY or number % 10 == 0:
            assert np.array_equal(found, copy.copy(encoding).observation(view))
    assert seen >= codes


def test_an_observation_shows_the_choice_the_changes_and_the_turned_dice():
    encoding, seen = Encoding(2, BUSY), set()
    meanings = {}
    for view in views(BUSY):
        vector, me = encoding.observation(view), view.players[view.seat]
        parts = {name.removeprefix("players.0."): vector[place] for name, place in encoding.parts.items()}
        first = me.owed[0] if me.owed else None
        assert list(parts["owed.effects"][:2]) == [type(first) is k for k in (ts.OwedOption, ts.OwedPayment)]
        if isinstance(first, ts.OwedOption):
            assert BUSY.cards[parts["owed.card"].argmax()].id == first.source.id
            assert parts["owed.options"].sum() == len(first.options)
            assert meanings.setdefault(parts["owed.options"].tobytes(), first.options) == first.options
        assert list(parts["turned-dice"] * 10) == pytest.approx([*map(me.turned_dice.count, ts.Resource)])
        assert parts["changes"].sum() >= len(me.lasting)
        assert parts["strength"][0] * 10 == pytest.approx(me.strength("left"))
        seen.update(name for name in ("owed.options", "turned-dice", "changes") if parts[name].any())
    assert len(seen) == 3


def test_an_action_that_only_a_grant_offers_is_named():
    state = ts.position(2, before=TINY.events[0], pack=TINY)
    state = ts.reduce(state, ts.Grant(0, ts.Choose([ts.Gain("vote"), ts.Gain("planet")])))
    with pytest.raises(ts.BadValue, match="'option 1' has no index"):
        Encoding(2, TINY).mask(ts.view(state, 0))


def test_the_environment_plays_the_expansion_pack_to_its_end():
    game = env(3, EXPANSION)
    game.reset(seed=1)
    for agent in game.agent_iter():
        observation, _, terminated, _, _ = game.last()
        assert game.observation_space(agent).contains(observation)
        game.step(None if terminated else observation["action_mask"].argmax())
    assert game.game.is_over
