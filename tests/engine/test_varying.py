"""What happens before a war, and changes that hold under a condition, for a count or for a time."""

from itertools import permutations

import pytest
from attrs import evolve

import twinscribe as ts
from tests.helpers import Table, with_abilities

PER_PLANET = "{ on = 'always', effects = { for-each.held = 'planet', effects.strength = 1 } }"


def _at_war(*abilities, more=""):
    pack = with_abilities(*abilities, more=more)
    war = next(event.id for event in pack.events if isinstance(event, ts.WarEvent))
    return Table.before(war, pack=pack), war


def _strengths(player):
    return [(war.left.strength, war.right.strength) for war in player.warfare.wars]


def test_war_before_settles_its_choices_before_strengths_are_fixed():
    table, war = _at_war(
        "{ on = 'before-war', effects = [{ free-unit = 'infantry' }, { strength = 2, until = 'war' }] }"
    )
    state = table.reveal(war).state
    assert (state.step, state.to_act, table.ada.warfare.wars) == ("choices", (0,), ())
    assert ts.from_json(ts.to_json(state), ts.GameState, pack=state.pack) == state
    table.do(ts.legal_actions(state, 0)[0])
    assert (_strengths(table.ada), table.ada.lasting) == ([(3, 2)], ())


def test_a_relic_that_is_gained_before_a_war_is_drawn_before_it():
    per_relic = "{ on = 'always', effects = { for-each = 'relics', effects.strength = 1 } }"
    table, war = _at_war("{ on = 'before-war', effects.gain = 'relic' }", per_relic)
    assert table.reveal(war).state.next_draw.kind == "relic"
    assert _strengths(table.end_round().ada) == [(1, 1)]


def test_choices_before_a_war_are_secret_and_may_come_in_any_order():
    rule = """[house-rule.bid]
    abilities = [
      { on = 'before-war', effects.pick = ['planet', 'vote'] },
      { on = 'always', if.most.held = 'planet', effects.strength = 3 },
    ]"""
    table, war = _at_war(more=rule)
    start, ends = table.reveal(war).state, set()
    assert ts.view(Table(start).do("take planet").state, 1).players == start.players
    for order in permutations(range(3)):
        table = Table(start)
        for seat in order:
            table.do("take vote" if seat else "take planet", seat=seat)
        ends.add(table.state)
    assert [[_strengths(player) for player in end.players] for end in ends] == [
        [[(3, 3)], [(0, 0)], [(0, 0)]]
    ]


def test_effect_while_counts_as_things_stand():
    table, war = _at_war(PER_PLANET)
    assert table.gain("planet", 3).ada.strength("left") == 3
    assert "+3 strength on each side as things stand" in str(table.ada.changes[0])
    assert _strengths(table.grant(ts.Lose("planet")).reveal(war).ada) == [(2, 2)]
    assert table.grant(ts.Lose("planet", 9)).ada.changes == ()


def test_a_position_has_the_changes_that_its_papers_give():
    state = ts.position(
        1, before="war-2", pack=with_abilities(PER_PLANET), factions=["plain-1"], assets={0: "2planet"}
    )
    ts.check_invariants(state)
    assert state.players[0].strength("left") == 2


def test_a_permit_ends_with_its_condition_and_its_marks_stay():
    pack = with_abilities(
        "{ on = 'always', if.at-most = 'cells-destroyed', effects.allow = 'distant-cells' }"
    )
    table, usual = Table.on("industry", pack=pack), Table.on("industry").legal("destroy")
    far = max(table.legal("destroy") - usual)
    table.grant(ts.FreeMark("destroy-cell", 2)).do(f"destroy {far.split()[0]} free")
    assert (table.ada.industry.permits, len(table.ada.industry.destroyed)) == (frozenset(), 2)


def test_a_gained_change_can_vary_and_still_end():
    ability = ts.Ability("always", ts.Forbid("trading"), ts.AtLeast("votes"))
    table = Table.on("industry").gain("trade-good").grant(ts.GainAbility(ability, "round"))
    purchase = ts.SpendTradeGood(0, "material")
    assert purchase in ts.legal_actions(table.state, 0)
    table.gain("vote").refuses(purchase, "effect.standing")
    assert table.end_round().strategy("industry").ada.changes == ()


def test_a_state_whose_varying_changes_are_wrong_is_refused():
    state = Table.on("industry", pack=with_abilities(PER_PLANET)).gain("planet").state
    wrong = evolve(state, players=(evolve(state.players[0], varying=()), *state.players[1:]))
    with pytest.raises(ts.BrokenInvariant, match="changes in force"):
        ts.check_invariants(wrong)


def test_effect_standing_through_the_next_strategy_round():
    table = Table.on("industry").grant(ts.Allow("distant-cells", "strategy"))
    assert table.end_round().strategy("industry").roll().ada.industry.permits == {"distant-cells"}
    table.end_round()
    assert table.do(table.outcomes[0]).ada.industry.permits == frozenset()


def test_a_change_that_is_given_again_for_the_next_strategy_round_counts_once():
    gift = ts.GainAbility(ts.Ability("dice-step", ts.Gain("war-sun")), "strategy")
    table = Table.before("blue-1").grant(gift).strategy("industry").grant(gift).roll()
    assert table.ada.assets["war-sun"] == 1
    assert table.end_round().strategy("industry").roll().ada.assets["war-sun"] == 2
    assert table.end_round().strategy("industry").roll().ada.assets["war-sun"] == 2


def test_asset_nodes_covered():
    table = Table.on("warfare").grant(ts.Allow("distant-nodes"))
    nodes = table.ada.warfare.layout.lookups.assets
    for wanted, count in ((False, 0), (True, 1)):
        table.grant(ts.FreeUnit("infantry"))
        table.do(next(a for a in ts.legal_actions(table.state, 0) if (a.nodes[0] in nodes) is wanted))
        assert ts.measure(table.ada, "asset-nodes-covered") == count


@pytest.mark.parametrize(
    ("ability", "english", "french"),
    [
        (
            ts.Ability("always", ts.ForEach("relics", ts.Strength(1))),
            "For each relic, you have +1 strength on each side.",
            "Pour chaque relique, vous avez +1",
        ),
        (
            ts.Ability("always", ts.Discount("cruiser"), ts.AtLeast("relics")),
            "While you have at least 1 relic, you pay 1 icon fewer (but at least 1) for a cruiser.",
            "vous payez 1 icône de moins (mais au moins 1) pour un Croiseur.",
        ),
        (
            ts.Ability("before-war", ts.FreeTechnology()),
            "Before each war, unlock a technology of your choice.",
            "débloquez une technologie de votre choix.",
        ),
    ],
)
def test_the_text_says_when_and_how_much(ability, english, french):
    assert (str(ability), french in ts.describe(ability, language="fr")) == (english, True)
