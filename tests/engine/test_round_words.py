"""Cards that change a Strategy round: its dice, its active sheet and its costs."""

import pickle
from itertools import permutations

import pytest

import twinscribe as ts
from tests.helpers import Table, held, with_abilities
from twinscribe import testing

REROLL = with_abilities(
    more="[house-rule.luck]\nabilities = { on = 'use', limit = 'round', effects.reroll = 'any' }"
)


def _rolled(black="MMI", focus=(1, 1, 1), **setup):
    return Table.on("industry", **setup).roll(black, focus)


def _comes_back(state):
    saved = ts.from_json(ts.to_json(state), ts.GameState, pack=state.pack)
    return saved == state == pickle.loads(pickle.dumps(state))


def test_effect_reroll_waits_for_the_step_to_close_and_keeps_the_pool():
    table = _rolled().grant(ts.Reroll("black", "material"))
    assert held(table.ada.pool) == {"material": 1, "influence": 1}
    table.refuses(ts.RollDie("black", "research"), "round.chance").close()
    assert (table.state.next_draw.seat, table.state.dice_to_roll, _comes_back(table.state)) == (
        0,
        ("black",),
        True,
    )
    table.black("R")
    assert (table.state.step, table.state.to_act, _comes_back(table.state)) == ("dice", (0,), True)
    assert held(table.ada.pool) == {"material": 1, "influence": 1, "research": 1}
    assert [ts.holds(table.state, seat, ts.Rolled("research")) for seat in (0, 1)] == [True, False]
    assert ts.view(ts.sample_state(ts.view(table.state, 1), 1, chance="manual"), 1) == ts.view(table.state, 1)
    assert (table.do("done").state.next_draw.kind, held(table.ada.pool)) == ("event", {})


def test_a_die_is_set_aside_once_and_only_while_it_is_unspent():
    table = _rolled("MII").gain("material").grant(ts.Reroll("black", "material"))
    assert table.grant(ts.Reroll()).ada.owed[0].options == ((ts.Reroll("black", "influence"),), ())
    assert table.do("option 2").grant(ts.TurnDie("research", "material")).ada.turned_dice == ()


def test_a_focus_die_that_is_rolled_again_gives_its_new_face():
    table = _rolled().grant(ts.FreeDie("research"), ts.Reroll("focus", "research")).close()
    assert table.do(ts.RollDie("research", 2)).ada.pool["research"] == 2
    assert [ts.measure(p, ts.Showing(2), game=table.state) for p in (table.ada, table.bo)] == [1, 0]


def test_the_dice_step_opens_again_without_its_abilities():
    table = _rolled(pack=with_abilities("{ on = 'dice-step', effects.gain = 'planet' }"))
    assert table.grant(ts.Reroll("black", "material")).close().black("M").ada.assets["planet"] == 1


def _seeded_dice_step(seed):
    record = ts.Record.start(
        3, seed=seed, pack=REROLL, sheets="shared", factions=["plain-1", "plain-2", "plain-3"]
    )
    while record.state.step != "dice":
        record = record.play(ts.default_action(record.state, record.state.to_act[0]))
    return record


def _finish(record, seat, *, reroll):
    for code in ("use luck", "option 1", "done")[0 if reroll else 2 :]:
        record = record.play(ts.parse_action(code, seat))
    return record


def test_a_seeded_roll_depends_on_neither_the_order_of_play_nor_the_others_dice():
    faces = set()
    for seed in range(6):
        start, pools = _seeded_dice_step(seed), set()
        for order in permutations(range(3)):
            record = start
            for seat in order:
                record = _finish(record, seat, reroll=seat == 1 or order[0] == seat)
            pools.add(record.state.players[1].turned_dice)
        assert len(pools) == 1
        faces |= {
            fact.face for fact in record.facts(1, len(start.facts(1))) if isinstance(fact, ts.DieRolled)
        }
    assert len(faces) > 1


def test_no_preview_or_undo_foretells_a_roll():
    start = _finish(_finish(_seeded_dice_step(1), 1, reroll=False), 2, reroll=False)
    asked = start.play(ts.parse_action("use luck", 0)).play(ts.parse_action("option 1", 0))
    told = (*asked.facts(0, len(start.facts(0))), *ts.preview(ts.view(asked.state, 0), ts.Done(0)).facts)
    assert not [fact for fact in told if isinstance(fact, ts.DieRolled | ts.ResourcesGained)]
    rolled = asked.play(ts.Done(0))
    assert (rolled.state.to_act, sum(rolled.state.players[0].pool.values())) == ((0,), 3)
    with pytest.raises(ts.UndoError):
        rolled.undo(0)


def test_effect_dice_turns_a_focus_die_that_the_player_has():
    table = _rolled(focus=(1, 2, 1)).grant(ts.TurnFocusDie())
    assert table.ada.owed == ()
    table.grant(ts.FreeDie("research"), ts.FreeDie("influence"), ts.TurnFocusDie())
    assert table.ada.owed[0].options == ((ts.TurnFocusDie("research"),), ())
    assert held(table.do("option 1").ada.pool) == {"material": 2, "influence": 3, "research": 2}
    table.grant(ts.TurnFocusDie("influence", 1), ts.TurnFocusDie("research", 5))
    assert held(table.ada.pool) == {"material": 2, "influence": 2, "research": 2}


def test_effect_switch_keeps_the_pool_and_is_secret_until_the_step_closes():
    table = Table.on("warfare").grant(ts.Forbid("expansion"), ts.SwitchSheet())
    assert table.ada.owed[0].options == ((ts.SwitchSheet("navigation"),), (ts.SwitchSheet("industry"),), ())
    table.do("option 2", "claim B1 influence")
    assert (ts.view(table.state, 1).players[0].active_sheet, _comes_back(table.state)) == ("warfare", True)
    assert table.roll().ada.active_sheet == "industry"


def test_no_focus_die_gives_twice_across_a_switch():
    table = Table.on("industry").grant(ts.FreeDie("research", "industry"), ts.FreeDie("influence", "warfare"))
    table.roll("MMM", (1, 2, 2)).grant(ts.SwitchSheet("warfare"), ts.FreeDie("research", "warfare"))
    assert held(table.grant(ts.SwitchSheet("industry")).ada.pool) == {
        "material": 3,
        "influence": 2,
        "research": 2,
    }


def test_an_ability_is_not_wasted_on_a_switch_to_the_active_sheet():
    pack = with_abilities("{ on = 'use', limit = 'game', effects.switch-sheet = 'industry' }")
    Table.on("industry", pack=pack).refuses("use plain-1", "effect.switch")


def _payments_until(table, kind, fact, **fields):
    """How many resources it takes until a fact is told."""
    for resource in ts.Resource:
        table.gain(resource, 9)
    paid = 0
    while not table.told(fact):
        options = [each for each in ts.legal_actions(table.state, 0) if isinstance(each, kind)]
        action = next(each for each in options if all(getattr(each, k) == v for k, v in fields.items()))
        testing.check_transition(table.state, action)
        table.do(action)
        paid += 1
    return paid


@pytest.mark.parametrize(
    ("sheet", "what", "kind", "fact", "fields"),
    [
        ("warfare", "pay-unit", ts.PayUnit, ts.ChoiceOwed, {"unit": "cruiser"}),
        ("warfare", "cruiser", ts.PayUnit, ts.ChoiceOwed, {"unit": "cruiser"}),
        ("expansion", "pay-dock", ts.PayDock, ts.DockBuilt, {}),
        ("navigation", "research", ts.Research, ts.TechnologyUnlocked, {"technology": "gravity-drive"}),
    ],
)
def test_effect_discount(sheet, what, kind, fact, fields):
    full, other, less, least = (
        _payments_until(Table.on(sheet).grant(*discounts), kind, fact, **fields)
        for discounts in ([], [ts.Discount("pds")], [ts.Discount(what)], [ts.Discount(what, 99)])
    )
    assert (other, less, least) == (full, full - 1, 1)


def test_effect_unlock_of_the_players_choice():
    table = Table.on("industry").grant(
        ts.When(ts.Spending(), [ts.FreeTechnology(), ts.ForEach("technologies", ts.Gain("vote"))])
    )
    assert (len(table.legal("option")), table.legal("decline"), _comes_back(table.state)) == (8, set(), True)
    first, second = table.ada.navigation.layout.technologies
    assert (table.do("option 2").ada.technologies, table.ada.votes) == ((second,), 1)
    table.grant(ts.FreeTechnology(sheet="navigation"), ts.FreeTechnology(sheet="navigation"))
    assert (table.do("decline").ada.technologies, table.ada.owed) == ((first, second), ())


@pytest.mark.parametrize(
    ("written", "effects"),
    [
        ("gain = 'MM'", [ts.Gain("material", 2)]),
        ("gain = 'm i m'", [ts.Gain("material", 2), ts.Gain("influence")]),
        ("gain = 'R, 2 trade goods'", [ts.Gain("research"), ts.Gain("trade-good", 2)]),
        ("gain = '2tg+pop'", [ts.Gain("trade-good", 2), ts.Gain("population")]),
        ("lose = ['tg', '3v']", [ts.Lose("trade-good"), ts.Lose("vote", 3)]),
    ],
)
def test_gain_and_lose_are_written_as_a_cost_is(written, effects):
    pack = with_abilities(f"{{ on = 'card-step', effects = {{ {written} }} }}")
    assert list(pack.card("plain-1").abilities[0].effects) == effects


def test_rolls_that_could_pay_for_themselves_get_a_limit():
    pack = with_abilities("{ on = 'use', cost = 'M', effects.reroll = 'focus' }")
    assert str(pack.card("plain-1").abilities[0]) == (
        "Up to 20 times per round, in the dice step, "
        "you may spend 1 material to set aside a focus die to be rolled again."
    )


def test_discounts_add_up_however_they_are_repeated():
    table, less = Table.on("industry").gain("vote", 3), ts.Discount("research")
    for repeated in (less, [less, ts.Gain("planet")]):
        after = Table(table.state).grant(ts.ForEach("votes", repeated))
        assert [each.change for each in after.ada.changes] == [ts.Discount("research", 3)]


def test_one_card_may_give_a_discount_and_take_strength():
    less, weaker = ts.Discount("research"), ts.Strength(-1)
    table = Table.on("industry").grant(less).grant(weaker).grant(less)
    assert [each.change for each in table.ada.changes] == [weaker, ts.Discount("research", 2)]


def test_a_discount_that_each_war_gives_until_the_next_does_not_grow():
    less = ts.Discount("research", until="war")
    table = Table.before("blue-1").grant(ts.GainAbility(ts.Ability("war", less))).end_game()
    assert (len(table.ada.warfare.wars) > 1, table.ada.lasting[-1].change) == (True, less)


def test_each_player_has_a_roll_of_their_own():
    table = _rolled().grant(ts.Reroll("black", "material")).grant(ts.Reroll("black", "influence"), seat=2)
    assert table.close().state.dice_to_roll == ("black",)
    assert (table.black("R").state.next_draw.seat, table.black("M").state.to_act) == (2, (0, 2))
    assert (held(table.ada.pool), held(table.cy.pool)) == (
        {"material": 1, "influence": 1, "research": 1},
        {"material": 3},
    )


@pytest.mark.parametrize("kind", [ts.TurnDie, ts.TurnFocusDie, ts.Reroll, ts.SwitchSheet])
def test_a_change_that_may_be_left_out_says_so(kind):
    assert () in _rolled().grant(ts.FreeDie("research"), kind()).ada.owed[0].options
    assert str(ts.Ability("dice-step", kind())).endswith(" if you wish.")
    assert "wish" not in str(ts.Ability("use", kind(), limit="round"))
