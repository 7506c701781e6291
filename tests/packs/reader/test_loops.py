"""Abilities that could go on for ever get a limit, and those that stop by themselves do not."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.packs.writing import extended, extension, the_mistake
from twinscribe.packs.loops import lossless_mix

ICON = "{ on = 'faction-icon', effects.gain = 'pl' }"


def gain(asset, count=1):
    return f"{{ gain = '{asset}', count = {count} }}"


def on(asset, *effects, more=""):
    return f"{{ on = 'gain', asset = '{asset}', {more} effects = [{', '.join(effects)}] }}"


def use(cost, *effects):
    return f"{{ on = 'use', cost = '{cost}', effects = [{', '.join(effects)}] }}"


def buying(*effects):
    return f"{{ on = 'spend-trade-good', effects = [{', '.join(effects)}] }}"


def relics(*abilities):
    cards = [f"relic.r{number}.abilities = {ability}" for number, ability in enumerate(abilities)]
    return "\n".join(["remove = ['orators']", f"faction.plain.abilities = {ICON}", *cards])


ENDLESS = {
    "through a pick": [on("v", "{ pick = ['v', 'pl'] }")],
    "an even swap": [use("M", gain("R")), use("R", gain("M"))],
    "buying back the cost": [use("M", gain("tg"))],
    "a refund": [buying(gain("tg"))],
    "a bonus that evens it": [use("RR", gain("tg")), buying(gain("R"))],
    "two bonuses together": [use("RRR", gain("tg")), buying(gain("R")), buying(gain("R"))],
    "a trigger that refunds": [use("2v", gain("dn")), on("dn", gain("v", 2))],
    "a mixed cost": [use("M R", gain("tg", 2))],
    "for each": [use("5v", f"{{ for-each = 'units', effects = {gain('v')} }}")],
}
FINITE = {
    "itself": [on("v", gain("v"))],
    "each other": [on("v", gain("tg")), on("tg", gain("v"))],
    "under an else": [on("v", f"{{ if.at-least = 'pds', then = {gain('pl')}, else = {gain('v')} }}")],
    "faction icons": ["{ on = 'faction-icon', effects.gain = 'fac' }"],
    "a limit": [on("v", gain("tg")), on("tg", gain("v"), more="limit = 'round',")],
    "a swap at a loss": [use("RRR", gain("M", 2)), use("M", gain("R"))],
    "one way": [use("v", gain("tg", 3))],
    "a cost that runs dry": [use("M v", gain("M", 5))],
    "one of a pick": [use("M R", "{ pick = ['M', 'R'] }")],
    "one branch": [use("2v", f"{{ if.at-least = 'pds', then = {gain('v')}, else = {gain('v')} }}")],
    "a bonus that falls short": [use("RRR", gain("tg")), buying(gain("R"))],
    "marks run out": ["{ on = 'explore', effects.free-mark = 'explore' }"],
}


def _limited(pack):
    """The cards that have been given the limit of effect.repeats."""
    cards = (*pack.factions, *pack.relics)
    return [card.id for card in cards if any(ability.times == 20 for ability in card.abilities)]


@pytest.mark.parametrize("abilities", ENDLESS.values(), ids=ENDLESS)
def test_endless(tmp_path, abilities):
    assert "r0" in _limited(extended(tmp_path, relics(*abilities)))


@pytest.mark.parametrize("abilities", FINITE.values(), ids=FINITE)
def test_finite(tmp_path, abilities):
    assert _limited(extended(tmp_path, relics(*abilities))) == []


def test_an_ability_that_pays_for_itself_is_a_mistake(tmp_path):
    assert "for ever: add a limit" in the_mistake(extension(tmp_path, relics(use("v", gain("v", 2)))))


def test_nobody_holds_two_factions(tmp_path):
    first = f"faction.a.abilities = [{ICON}, {use('dn', gain('sun'))}]\n"
    back = use("sun", gain("dn"))
    assert _limited(extended(tmp_path, f"{first}faction.b.abilities = [{ICON}, {back}]")) == []
    assert _limited(extended(tmp_path, f"{first}relic.b.abilities = {back}")) == ["a", "b"]


def test_separate_circles_each_get_the_limit(tmp_path):
    swaps = (use("dn", gain("sun")), use("sun", gain("dn")), use("M", gain("R")), use("R", gain("M")))
    assert _limited(extended(tmp_path, relics(*swaps))) == ["r0", "r1", "r2", "r3"]


def test_a_huge_tangle_gets_the_limit_unsolved(tmp_path):
    assert len(_limited(extended(tmp_path, relics(*[use("2v", gain("v"))] * 65)))) >= 65


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers(-2, 2), min_size=3, max_size=3), min_size=1, max_size=4))
def test_the_solver_agrees_with_trying_every_small_mix(losses):
    # A corner of the solutions is made of 2 by 2 determinants, so no amount needs to pass 8.
    mixes = [mix for mix in product(range(9), repeat=3) if any(mix)]
    lossless = [m for m in mixes if all(a * m[0] + b * m[1] + c * m[2] <= 0 for a, b, c in losses)]
    supports = [[column for column, amount in enumerate(mix) if amount] for mix in lossless]
    assert lossless_mix(losses) in (supports or [[]])
