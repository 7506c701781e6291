"""What follows a choice waits for it, so a card does what its text says."""

import pickle
from typing import get_args

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import MORE_CARDS, Table, chosen, held, variant, with_abilities
from twinscribe.content.arguments import parts_of

ON_WAR_SUN = "on = 'gain', asset = 'war-sun'"
PRICED = ["cost = 'dn', effects.gain = '3v'", "effects = { pay = 'dn', then.gain = '3v' }"]


def _at_card_step(effects):
    return Table.on("industry", pack=with_abilities(f"{{ on = 'card-step', effects = {effects} }}"))


def _with_two_dreadnoughts(ability):
    return Table.on("industry", pack=with_abilities(f"{{ {ability} }}")).gain("dreadnought", 2)


def test_effect_wait_counts_the_free_mark_and_goes_on_after_a_save():
    table = _at_card_step(
        "[{ free-mark = 'destroy-cell' }, { for-each = 'cells-destroyed', effects.gain = 'v' }]"
    )
    saved = ts.from_json(ts.to_json(table.state), ts.GameState, pack=table.state.pack)
    for state in (table.state, saved, pickle.loads(pickle.dumps(table.state))):
        assert (state == table.state, Table(state).do("destroy C2 free").ada.votes) == (True, 1)


def test_patient_gardeners_score_the_planet_that_their_free_mark_completes():
    table = Table(ts.position(1, before="supplies-2", factions=["patient-gardeners"], sheets="shared"))
    table.grant(ts.FreeMark("unlock-planet")).do(ts.legal_actions(table.state, 0)[0])
    while not ts.measure(table.ada, "planets-completed"):
        assert not [award for award in table.ada.awards if award.source.id == "patient-gardeners"]
        table.gain("faction-icon")
        while table.ada.owed:
            table.do(ts.legal_actions(table.state, 0)[0])
    assert {award.points for award in table.ada.awards if award.source.id == "patient-gardeners"} == {2}


def test_a_cost_cannot_be_paid_with_what_the_card_gives_later():
    table = _at_card_step("[{ pay = 'war-sun', then.gain = '3v' }, { gain = 'war-sun' }]")
    assert (held(table.ada.assets), table.ada.owed) == ({"war-sun": 1}, ())


def test_each_pass_of_a_for_each_waits_for_the_one_before():
    body = [ts.Pay(ts.Cost("war-sun"), ts.Gain("planet")), ts.Gain("war-sun")]
    table = Table.on("industry").gain("vote", 2).grant(ts.ForEach("votes", body)).do("pay")
    assert (held(table.ada.assets), table.ada.owed) == ({"vote": 2, "planet": 1, "war-sun": 1}, ())


def test_each_pass_of_a_for_each_counts_again():
    double = ts.ForEach("votes", ts.Gain("vote"))
    table = Table.on("industry").gain("vote").gain("planet", 3)
    assert table.grant(ts.ForEach(ts.Held("planet"), double)).ada.votes == 8


def test_each_pass_of_a_for_each_calls_the_function_again():
    table = Table.on("industry", pack=PACK).gain("planet", 3)
    assert table.grant(ts.ForEach(ts.Held("planet"), ts.Call("top-up"))).ada.votes == 2


def test_a_second_turn_of_a_die_offers_the_dice_as_the_first_left_them():
    table = Table.on("industry").roll("MII").gain("planet", 2)
    table.grant(ts.ForEach(ts.Held("planet"), ts.TurnDie("research"))).do("option 1")
    assert table.ada.owed[0].options == ((ts.TurnDie("research", "influence"),), ())


def test_an_abilitys_condition_is_read_after_the_choice_before_it():
    table = _with_two_dreadnoughts(f"{ON_WAR_SUN}, if = {{ at-most = 'votes', count = 2 }}, {PRICED[0]}")
    assert (table.gain("war-sun", 2).do("pay").ada.votes, table.ada.owed) == (3, ())


@pytest.mark.parametrize("priced", PRICED)
@pytest.mark.parametrize("together", [True, False])
def test_a_declined_offer_comes_again_however_the_cost_is_written(priced, together):
    table = _with_two_dreadnoughts(f"{ON_WAR_SUN}, limit = 'round', {priced}")
    assert str(table.ada.faction.abilities[0]).endswith("you may spend 1 dreadnought to gain 3 votes.")
    if together:
        table.gain("war-sun", 3).do("decline", "pay")
    else:
        table.gain("war-sun").do("decline").gain("war-sun").do("pay").gain("war-sun")
    assert (table.ada.votes, table.ada.owed) == (3, ())


@pytest.mark.parametrize(
    "written",
    ["if.at-least = 'votes', effects.gain = 'tg'", "effects = { if.at-least = 'votes', then.gain = 'tg' }"],
)
def test_a_condition_that_fails_keeps_the_limit_however_it_is_written(written):
    table = _with_two_dreadnoughts(f"{ON_WAR_SUN}, limit = 'round', {written}")
    assert table.gain("war-sun").gain("vote").gain("war-sun", 2).ada.trade_goods == 1


def test_an_agenda_waits_for_its_free_mark():
    effects = "[{ free-mark = 'destroy-cell' }, { for-each = 'cells-destroyed', effects.gain = 'planet' }]"
    pack = variant(f"[agenda.alms]\nstage = 2\npass = {effects}\nreject = {effects}")
    table = Table.before("council-2", pack=pack).council().vote("pass 1").do("destroy C2 free")
    assert table.ada.assets["planet"] == 1


@pytest.mark.parametrize("gain", ["{ gain = 'planet' }", "{ for-each = 'units', effects.gain = 'planet' }"])
def test_an_agenda_repeats_its_effects_in_their_order(gain):
    effects = f"{{ for-each.held = 'war-sun', effects = [{{ lose = 'planet' }}, {gain}] }}"
    pack = variant(f"[agenda.alms]\nstage = 2\npass = {effects}\nreject = {effects}")
    table = Table.before("council-2", pack=pack).gain("war-sun", 3).grant(ts.FreeUnit("infantry"))
    table.do(ts.legal_actions(table.state, 0)[0])
    assert table.council().vote("pass 1").ada.assets["planet"] == 1


def test_cards_that_play_differently_read_differently():
    first, second = ts.AtLeast("relics"), ts.AtLeast("votes")
    more, less = ts.Strength(1), ts.Strength(-1)
    cards = [
        ts.Ability("war", [more, ts.When(second, less)], first),
        ts.Ability("war", [ts.When(first, more), ts.When(second, less)]),
        ts.Ability("always", ts.When(first, ts.When(second, more), less)),
        ts.Ability("always", ts.When(first, ts.When(second, more, less))),
    ]
    for language in ("en", "fr"):
        assert len({ts.describe(card, language=language) for card in cards}) == len(cards)


def test_what_one_free_mark_sets_off_comes_before_the_next():
    once = "{ on = 'destroy-cell', if.at-most = 'votes', effects.pick = ['vote', 'planet'] }"
    table = Table.on("industry", pack=with_abilities(once)).grant(ts.FreeMark("destroy-cell", 2))
    assert (table.do("destroy C2 free", "take vote", "destroy B1 free").ada.votes, table.ada.owed) == (1, ())


def test_strength_for_one_war_ends_after_its_result():
    table = Table.before("blue-1").grant(ts.Strength(2, until="war")).end_game()
    kinds = [type(fact) for fact in table.facts if isinstance(fact, ts.WarResolved | ts.ChangeEnded)]
    assert (kinds.index(ts.ChangeEnded), kinds.count(ts.ChangeEnded)) == (2 * 3, 1)


@pytest.mark.parametrize(
    ("thing", "text"),
    [
        (ts.SpendAs("material", "influence"), "you may spend material as influence to pay for marks for"),
        (ts.AtLeast(ts.Held("dreadnought")), "at least 1 unspent dreadnought asset"),
        (ts.ForEach(ts.Held("planet"), ts.Gain("vote")), "for each unspent planet asset, gain"),
        (ts.Most(ts.Held("war-sun")), "the most unspent war sun assets"),
        (
            ts.Ability("war", [ts.Pay(ts.Cost("vote"), ts.Gain("planet")), ts.Score("warfare")]),
            "you may spend 1 vote to gain 1 planet. Either way, score",
        ),
    ],
)
def test_a_text_says_what_the_card_does(thing, text):
    assert text in str(thing)


@pytest.mark.parametrize("text", ["sing", "sing.", "sing. "])
def test_a_calls_text_gets_one_full_stop(text):
    assert str(ts.Ability("war", ts.Call("song", text))) == "After each war, sing."


ASSETS = st.sampled_from(["vote", "planet", "war-sun"])
MEASURES = st.sampled_from(["votes", "cells-destroyed", "units", ts.Held("planet"), ts.Held("war-sun")])
FEW = st.integers(1, 2)
# One of every kind from the example pack, which has them all. Those that depend on order get variety.
PLAIN = {type(part): st.just(part) for part in parts_of(MORE_CARDS.cards) if isinstance(part, ts.Effect)} | {
    ts.Gain: st.builds(ts.Gain, ASSETS | st.sampled_from(["material", "faction-icon"]), FEW),
    ts.Lose: st.builds(ts.Lose, ASSETS, FEW),
    ts.Pick: st.builds(ts.Pick, st.just(["vote", "war-sun"]), FEW),
    ts.FreeMark: st.builds(ts.FreeMark, st.sampled_from(["destroy-cell", "claim-cell", "pay-unit"]), FEW),
    ts.FreeUnit: st.just(ts.FreeUnit("infantry")),
    ts.FreeTechnology: st.just(ts.FreeTechnology("charts")),
    ts.TurnDie: st.just(ts.TurnDie()),
    ts.Call: st.just(ts.Call("gift")),
    ts.Allow: st.just(ts.Allow("distant-cells")),
    ts.GainAbility: st.just(ts.GainAbility(ts.Ability("destroy-cell", ts.Pick(["vote", "planet"])))),
}
NESTING = {
    ts.Choose: lambda inner: st.builds(ts.Choose, st.tuples(inner, inner)),
    ts.Pay: lambda inner: st.builds(ts.Pay, st.builds(ts.Cost, ASSETS), inner, inner),
    ts.When: lambda inner: st.builds(ts.When, st.builds(ts.AtLeast, MEASURES, FEW), inner, inner),
    ts.ForEach: lambda inner: st.builds(ts.ForEach, MEASURES, inner, st.integers(2, 3)),
}
EFFECTS = st.recursive(
    st.one_of(strategy for kind, strategy in PLAIN.items() if kind not in NESTING),
    lambda effect: st.one_of(nest(st.lists(effect, min_size=1, max_size=2)) for nest in NESTING.values()),
    max_leaves=4,
)


def gift(firing):
    return [ts.Pick(["vote", "planet"]), ts.When(ts.AtLeast("votes", 2), ts.Gain("war-sun"))]


def top_up(firing):
    return [ts.Gain("vote")] if firing.view.me.votes < 2 else []


PACK = evolve(
    with_abilities(
        f"{{ {ON_WAR_SUN}, if.at-most = {{ held = 'planet' }}, cost = 'v', effects.gain = 'planet' }}"
    ),
    functions=(("gift", gift), ("top-up", top_up)),
)


def _settled(state, effects, key):
    """Grant each effect, and settle all that it gives. The same key makes the same choices."""
    moves = []
    for effect in effects:
        state = ts.reduce(state, ts.Grant(0, effect))
        while state.players[0].owed:
            moves.append(chosen(ts.legal_actions(state, 0), key, len(moves)))
            state = ts.reduce(state, moves[-1])
    ts.check_invariants(state)
    return moves, state


def test_the_property_tries_every_kind_of_effect():
    assert set(get_args(ts.Effect)) - {*PLAIN, *NESTING} == set()


@given(st.lists(EFFECTS, min_size=2, max_size=5), st.integers(0, 99))
def test_a_card_gives_the_same_as_its_effects_granted_one_at_a_time(effects, key):
    state = Table.on("industry", pack=PACK).roll("MIR").gain("vote").state
    card = ts.When(ts.Spending(), effects)
    assert _settled(state, [card], key) == _settled(state, effects, key)
