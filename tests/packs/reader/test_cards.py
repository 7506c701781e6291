"""Each word of the vocabulary reads as the data that it names."""

import pytest

from tests.packs.writing import SMALL, extended
from twinscribe.content import conditions as c
from twinscribe.content import effects as e
from twinscribe.content.effects import Cost
from twinscribe.packs.loading import load_pack

VOTE = e.Gain("vote")


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ('{ gain = "Trade Goods", count = 2 }', e.Gain("trade-good", 2)),
        ('{ lose = "v" }', e.Lose("vote")),
        ('{ score = "industry", points = -2 }', e.Score("industry", -2)),
        ('{ pick = "str pl", count = 2 }', e.Pick(["planet", "strength"], 2)),
        ('{ free_mark = "claim_cell", count = 3 }', e.FreeMark("claim-cell", 3)),
        ('{ free-unit = "war sun" }', e.FreeUnit("war-sun")),
        ('{ for-each = "units", per = 2, effects = { gain = "v" } }', e.ForEach("units", VOTE, 2)),
        (
            '{ if = { spending = true }, then = { gain = "R" }, else = { gain = "v" } }',
            e.When(c.Spending(), e.Gain("research"), VOTE),
        ),
    ],
)
def test_effects(tmp_path, text, effect):
    assert extended(tmp_path, f"[agenda.x]\nstage = 2\nreject = {text}").card("x").on_reject == (effect,)


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ('{ at-least = "relics" }', c.AtLeast("relics", 1)),
        ('{ at-most = "relics" }', c.AtMost("relics", 0)),
        ('{ at-most = "relics", count = 2 }', c.AtMost("relics", 2)),
        ('{ most = "votes" }', c.Most("votes")),
        ('{ fewest = "votes" }', c.Fewest("votes")),
        ('{ voted = "abstain" }', c.Voted(None)),
        ('{ voted = "reject" }', c.Voted("reject")),
        ('{ active = "warfare" }', c.Active("warfare")),
        ('{ rolled = "I", count = 2 }', c.Rolled("influence", 2)),
        ('{ all-of = [{ spending = true }, { most = "pds" }] }', c.AllOf([c.Spending(), c.Most("pds")])),
        ('{ any-of = [{ spending = true }, { most = "pds" }] }', c.AnyOf([c.Spending(), c.Most("pds")])),
    ],
)
def test_conditions(tmp_path, text, condition):
    pack = extended(tmp_path, f"[agenda.x]\nstage = 2\npass = {{ if = {text}, then = {{ gain = 'v' }} }}")
    assert pack.card("x").on_pass == (e.When(condition, VOTE),)


@pytest.mark.parametrize(
    "text",
    ['"MM 3tg"', '"3 tg, 2M"', '["tg", "2 trade goods", "material", "M"]', '"3 trade goods, 2 material"'],
)
def test_a_cost_names_each_asset_once_however_it_is_written(tmp_path, text):
    pack = extended(tmp_path, f"[relic.x]\nabilities = {{ on = 'use', cost = {text}, effects.gain = 'pop' }}")
    assert pack.card("x").abilities[0].cost == (Cost("material", 2), Cost("trade-good", 3))


def test_a_resource_may_be_gained_under_a_condition_that_ensures_a_pool(tmp_path):
    condition = "{ all-of = [{ spending = true }, { active = 'industry' }] }"
    pack = extended(
        tmp_path, f"[relic.x]\nabilities = {{ on = 'explore', if = {condition}, effects.gain = 'M' }}"
    )
    assert pack.card("x").abilities[0].effects == (e.Gain("material"),)


def test_any_card_may_be_played_by_hand_with_no_data(tmp_path):
    text = """
        faction.a.by-hand = "Two   lines\\nbecome one."
        agenda.b = { stage = 2, by-hand = "Swap seats." }
        objective.c = { sheet = "warfare", first = 3, later = 1, by-hand = "Draw a ring." }
    """
    pack = extended(tmp_path, text)
    assert pack.card("a").text == "By hand: Two lines become one."
    assert pack.card("b").text == "By hand: Swap seats."
    assert pack.card("c").condition is None


def test_names_and_colours_have_defaults():
    pack = load_pack(SMALL)
    assert (pack.name, pack.card("road-tax").name) == ("Pocket Frontier", "Road Tax")
    assert (pack.card("embassy").name, pack.card("embassy").colour) == ("Strategy", "black")
    assert (pack.card("skirmish").name, pack.card("skirmish").colour) == ("War", "blue")
