from collections import Counter

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, variant
from tests.packs.writing import SMALL
from twinscribe.bots import GreedyBot, RandomBot, simulate


def choice(table, seat=0):
    return GreedyBot(1).choose(ts.view(table.state, seat))


def finish_step(table):
    number = table.state.step_number
    while table.state.step_number == number and 0 in table.state.to_act:
        table.do(choice(table))
    return table


@pytest.mark.slow
@pytest.mark.parametrize("pack", [ts.standard_pack(), ts.load_pack(SMALL)], ids=["standard", "small"])
def test_it_scores_twice_as_much_as_random_play(pack):
    greedy, random = simulate([GreedyBot, RandomBot], 10, pack=pack, workers=1, progress=False).bots
    assert greedy.score.value >= 2 * max(random.score.value, 1)


@pytest.mark.slow
def test_on_the_standard_pack_it_averages_45_and_uses_every_kind_of_move():
    totals, moves, units = [], Counter(), set()
    for seed in range(3):
        state = ts.new_game(4, seed=seed)
        while not state.is_over:
            action = GreedyBot(seed).choose(ts.view(state, state.to_act[0]))
            moves[type(action)] += 1
            state = ts.reduce(state, action)
        totals += [standing.total for standing in ts.standings(state)]
        units |= {drawn.unit for player in state.players for drawn in player.warfare.units}
    assert sum(totals) / len(totals) >= 45
    assert units == set(ts.Unit)
    assert set(ts.PlayerAction.__args__) - set(moves) <= {ts.Decline, ts.ChooseOption, ts.PayCost}


def test_it_goes_for_mecatol_rex():
    assert finish_step(Table.on("navigation")).ada.mecatol_line == 0


def test_it_takes_the_line_that_one_icon_finishes():
    table = Table.before("supplies-5").strategy("expansion", "supplies-5").gain("planet", 3)
    finish_step(table.roll("MIR"))
    assert ("brine", "row-1") in table.ada.expansion.lines


def test_it_claims_a_prize_and_does_not_destroy_it():
    industry = finish_step(Table.on("industry")).ada.industry
    assert industry.layout.asset_at("B1") == ts.Icon("vp", 2)
    assert "B1" in industry.claimed


def test_it_spends_a_specialty_on_the_section_that_it_opens():
    assert finish_step(Table.on("industry").gain("biotic-specialty")).ada.industry.sections == {"vault"}


@pytest.mark.parametrize(("side", "other", "nodes"), [("left", "right", "A1"), ("right", "left", "D1")])
def test_it_draws_a_unit_where_the_war_is_still_open(side, other, nodes):
    grid = "\n------+------\n".join([". . . | . . .\n. . . | . . ."] * 4)
    pack = variant(f"""[warfare.front]
shared = true
grid = '''{grid}'''
units.infantry = {{ shape = "#", copies = ["I"] }}
units.pds = {{ shape = "##", copies = ["M"] }}
units.cruiser = {{ shape = "###", copies = ["M"] }}
units.dreadnought = {{ shape = "####", copies = ["M"] }}
units.war-sun = {{ shape = "###/###", copies = ["M"] }}
wars = [{'{ reward = "4vp", penalty = "-4vp" },' * 4}]
""")
    table = Table.before("war-2", pack=pack)
    hopeless = table.state.neighbours(0)[other == "right"]
    table.gain("strength", 20, seat=hopeless).strategy("industry").place("infantry", nodes)
    halves = [column // 3 for column, _ in choice(table.grant(ts.FreeUnit("pds"))).nodes]
    assert halves == [side == "right"] * 2


def test_it_declines_a_granted_claim_that_would_cost_vp():
    pack = variant("navigation.sky = { shared = true, map = 'trap:-3vp - home - rex' }")
    table = (
        Table.before("blue-1", pack=pack).strategy("warfare", "blue-1").free("explore", "explore trap free")
    )
    assert choice(table.grant(ts.FreeMark("claim-system"))) == ts.Decline(0)


def test_it_buys_the_resource_that_finishes_a_line():
    table = Table.on("expansion").do("dock beacon research", "research ferries research")
    table.do("unlock-planet brine").gain("trade-good")
    assert ("brine", "row-1") in finish_step(table.roll("III")).ada.expansion.lines


def test_each_seat_votes_for_the_outcome_that_suits_it():
    pack = variant("""[agenda.spoils]
stage = 2
pass = [{ if = { most = "strength" }, then = [{ score = "warfare", points = 6 }] }]
reject = [{ if = { fewest = "strength" }, then = [{ score = "warfare", points = 6 }] }]
""")
    table = Table.before("blue-1", pack=pack).gain("strength").council("spoils")
    assert [choice(table, seat).outcome for seat in range(3)] == ["pass", "reject", "reject"]


def test_it_keeps_its_votes_when_nothing_is_at_stake():
    pack = variant("agenda.idle = { stage = 2, pass = [{ gain = 'vote' }], reject = [{ gain = 'vote' }] }")
    assert choice(Table.before("blue-1", pack=pack).council("idle")) == ts.Vote(0, None, 0)


def test_it_keeps_the_best_faction_of_its_hand():
    pack = variant("""[faction.rich]
abilities = [
  { on = "setup", effects = { gain = "tg", count = 9 } },
  { on = "faction-icon", effects = { gain = "v" } },
]
""")
    table = Table(ts.new_game(1, pack=pack, sheets="shared", chance="manual"))
    hand = ["plain-1", "rich", "plain-2"]
    while not table.state.to_act:
        is_faction = table.state.next_draw.kind == "faction"
        table.do(ts.DealFaction(0, hand.pop()) if is_faction else table.outcomes[0])
    assert choice(table) == ts.ChooseFaction(0, "rich")


@pytest.mark.parametrize("sheet", ts.SheetKind)
def test_only_sheet_is_picked_in_every_round(sheet):
    state, bot, picked = ts.new_game(1, seed=1, pack=TINY), GreedyBot(1, only_sheet=sheet.value), set()
    while not state.is_over:
        state = ts.reduce(state, bot.choose(ts.view(state, 0)))
        picked.add(state.players[0].active_sheet)
    assert picked == {sheet, None}


def test_an_unknown_only_sheet_is_refused_at_once():
    with pytest.raises(ts.UnknownName, match="did you mean 'warfare'"):
        GreedyBot(only_sheet="warfair")


def test_it_keeps_trade_goods_that_would_finish_nothing():
    pack = variant(
        "navigation.sky = { shared = true, map = 'home - o - o - o - o - o - o - o - o - o - o - o - rex' }"
    )
    table = Table.before("supplies-5", pack=pack).strategy("navigation", "supplies-5").roll("III")
    held = table.gain("trade-good", 2 + table.ada.trade_goods % 2).ada.trade_goods
    assert finish_step(table).ada.trade_goods == held
