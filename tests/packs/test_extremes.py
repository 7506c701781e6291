"""Packs at the limits of the reader: each is refused by name, or plays and can be saved."""

import pytest

import twinscribe as ts
from tests.packs.writing import edited, extended, extension, the_mistake

SCORE = "{ score = 'industry' }"
LONGEST_NAME = "🚀" * 60  # Twelve bytes each in a save.


def times(count, item):
    return f"[{', '.join([item] * count)}]"


def gain(asset, count=1):
    return f"{{ gain = '{asset}', count = {count} }}"


def at_setup(effects):
    return f"{{ on = 'setup', effects = {effects} }}"


def on_vote(effects, more=""):
    return f"{{ on = 'gain', asset = 'vote', {more} effects = {effects} }}"


def house_rules(*abilities, name="Too Much"):
    return "".join(
        f"house-rule.h{number} = {{ name = '{name}', abilities = {each} }}\n"
        for number, each in enumerate(abilities)
    )


def started(pack, players=1):
    return ts.new_game(players, pack=pack, seed=0, factions=[each.id for each in pack.factions[:players]])


MANY_VOTES = at_setup(gain("vote", 999))
ANY_OF_16 = "{ any-of = " + times(16, "{ at-least = 'units' }") + " }"
ANY_OF_256 = f"{{ any-of = {times(16, ANY_OF_16)} }}"
WIDE_CHOICE = f"{{ choose = {times(8, times(16, SCORE))} }}"
PICKS = "{ pick = ['vote', 'planet'], count = 999 }"

TOO_MUCH = {
    "long conditions": house_rules(MANY_VOTES, on_vote(SCORE, f"if = {ANY_OF_256},")),
    "long conditions in an effect": house_rules(
        MANY_VOTES, on_vote(f"{{ if = {ANY_OF_256}, then = {SCORE} }}")
    ),
    "changes among many cards": house_rules(
        MANY_VOTES, on_vote(times(2, "{ allow = 'anomalies' }")), *[at_setup(SCORE)] * 60
    ),
    "every order of many abilities": house_rules(at_setup(gain("v")), *[on_vote(gain("v"))] * 12),
    "a long chain": house_rules(at_setup(gain("v")), *[times(8, on_vote(gain("v")))] * 60),
    "large choices": house_rules(
        at_setup(f"[{gain('v', 150)}, {{ for-each = 'votes', effects = {WIDE_CHOICE} }}]")
    ),
    "large abilities": house_rules(
        *[at_setup(f"{{ ability = {{ on = 'war', effects = {WIDE_CHOICE} }} }}")] * 30
    ),
    "choices with long names": house_rules(at_setup(times(4, PICKS)), name=LONGEST_NAME),
}


@pytest.mark.parametrize("text", TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_for_one_action_lapses_and_the_game_can_be_saved(tmp_path, text):
    pack = extended(tmp_path, text)
    record = ts.Record.start(1, pack=pack, seed=0, factions=[pack.factions[0].id])
    lapsed = {fact.source.kind for fact in record.facts(0) if isinstance(fact, ts.EffectsLapsed)}
    assert lapsed == {"house-rule"}
    assert ts.from_json(ts.to_json(record.state), ts.GameState, pack=pack) == record.state


def test_a_player_at_every_limit_fits_a_sixteenth_of_a_save(tmp_path):
    """A save holds up to eight players, twice each."""
    cards = (MANY_VOTES, on_vote(SCORE), at_setup(PICKS.replace("999", "800")))
    state = started(extended(tmp_path, house_rules(*cards, name=LONGEST_NAME)))
    text = ts.to_json(ts.view(state, 0))
    assert ts.standing(state, 0).total >= 999
    assert 1_000_000 < len(text) < 20_000_000 / 16
    assert ts.from_json(ts.to_json(state), ts.GameState, pack=state.pack) == state


def test_too_many_house_rules(tmp_path):
    assert len(extended(tmp_path, house_rules(*[at_setup(SCORE)] * 64)).house_rules) == 64
    text = house_rules(*[at_setup(SCORE)] * 65)
    assert "at most 64 house rules, not 65" in the_mistake(extension(tmp_path, text))


def test_too_many_icons_on_planets(tmp_path):
    grid = "\n".join(["M" * 64] * 64)
    planets = "".join(f"planets.p{number} = '''{grid}'''\n" for number in range(4))
    problem = the_mistake(edited(tmp_path, ("planets.pebble", f"{planets}planets.pebble")))
    assert "at most 16,384 icons, not 16,397" in problem
