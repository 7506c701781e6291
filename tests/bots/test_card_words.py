"""Every word that a card can use has a value, and the choices that cards offer are made sensibly."""

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, variant
from tests.packs.writing import ROOT
from twinscribe.bots import ExpertBot, GreedyBot, RandomBot, SearchBot, plan, play_out, project, review
from twinscribe.bots.judgement import ability_worth

ADVISERS = [GreedyBot(3), SearchBot(3, budget=40), ExpertBot(3, budget=50)]
every_adviser = pytest.mark.parametrize("bot", ADVISERS, ids=lambda bot: type(bot).__name__)
OUTER_REACH = ts.load_pack(ROOT / "examples" / "expansion_pack")
VOTE, PRIZE, FINE = ts.Gain("vote"), ts.Score("industry", 9), ts.Score("industry", -9)

GOOD = [
    VOTE,
    PRIZE,
    ts.Pick(["vote", "planet"]),
    ts.FreeMark("explore"),
    ts.FreeUnit("infantry"),
    ts.FreeTechnology("gravity-drive"),
    ts.FreeUnlock("war-sun"),
    ts.FreeDie("material"),
    ts.Choose([FINE, VOTE]),
    ts.Pay(ts.Cost("vote"), PRIZE),
    ts.When(ts.Not(ts.Spending()), VOTE),
    ts.ForEach(ts.Showing("research"), VOTE),
    ts.ForEach(ts.Unlocked("technologies", "warfare"), VOTE),
    ts.Allow("anomalies"),
    ts.SpendAs("material", "research"),
    ts.Discount("pay-dock"),
    ts.FreeTechnology(),
    ts.Strength(1, until="war"),
    ts.GainAbility(ts.Ability("after-council", VOTE)),
]
BAD = [FINE, ts.Lose("strength"), ts.Forbid("voting"), ts.Strength(-1), ts.Pay(ts.Cost("planet"), (), FINE)]


def at_the_start(effect):
    return ability_worth(OUTER_REACH, ts.Ability("setup", effect), 12)


def choice(bot, table):
    return bot.choose(ts.view(table.state, 0)).code


@pytest.mark.parametrize("effect", [*GOOD, *BAD, ts.GainShown(), ts.TurnDie(), ts.Call("mine")], ids=str)
def test_a_good_effect_is_worth_something_and_a_bad_one_less_than_nothing(effect):
    assert at_the_start(effect) < 0 if effect in BAD else at_the_start(effect) > 0


def test_a_change_is_worth_more_the_longer_it_lasts():
    worths = [at_the_start(ts.Allow("anomalies", until)) for until in ("round", "stage", "game")]
    assert worths[0] < worths[1] < worths[2]


@every_adviser
def test_it_takes_the_best_option(bot):
    table = Table.on("industry").grant(ts.Choose([VOTE, ts.When(ts.Active("warfare"), PRIZE, FINE), PRIZE]))
    best = bot.rank(ts.view(table.state, 0))[0]
    assert best.action.code == "option 3"
    assert "VP: the table" in str(best.reasons[0])


@every_adviser
@pytest.mark.parametrize(
    ("then", "otherwise", "code"), [(PRIZE, (), "pay"), ((), FINE, "pay"), (VOTE, (), "decline")]
)
def test_it_pays_a_cost_only_if_that_is_worth_it(bot, then, otherwise, code):
    table = (
        Table.on("industry").gain("trade-good", 3).grant(ts.Pay(ts.Cost("trade-good", 3), then, otherwise))
    )
    assert choice(bot, table) == code


def test_the_reasons_for_a_payment_add_up_to_its_value():
    table = Table.on("industry").gain("vote").grant(ts.Pay(ts.Cost("vote"), ts.Gain("planet"), FINE))
    pay = GreedyBot().rank(ts.view(table.state, 0))[0]
    assert str(pay.reasons[0]) == "Avoids losing 9 VP."
    assert pay.value == pytest.approx(sum(reason.value for reason in pay.reasons), abs=0.2)


@every_adviser
def test_it_turns_a_die_to_the_face_that_it_needs(bot):
    pack = variant(
        "navigation.sky = { shared = true, map = 'far:9vp - home - o - o - o - o - rex' }\n"
        "house-rule.luck.abilities = [{ on = 'use', limit = 'game', effects = { turn-die = 'any' } }]"
    )
    table = Table.before("supplies-5", pack=pack).reveal("supplies-5").strategy("navigation")
    table.do("explore far material").roll("MMM")
    while 0 in table.state.to_act:
        table.do(choice(bot, table))
    assert "far" in table.ada.navigation.claimed


def test_it_uses_the_ability_of_a_card_that_pays():
    table = Table.on("industry").grant(
        *(ts.GainAbility(ts.Ability("use", each, limit="game")) for each in (FINE, PRIZE))
    )
    assert choice(GreedyBot(), table).endswith(" 2")


@pytest.mark.parametrize("bot", [*ADVISERS, GreedyBot(only_sheet="warfare"), ExpertBot(budget=0)])
def test_it_never_picks_a_forbidden_sheet(bot):
    table = Table.before("blue-1").grant(*map(ts.Forbid, ("warfare", "industry", "navigation")))
    assert choice(bot, table.reveal("blue-1")) == "sheet expansion"
    table = Table.before("blue-1").grant(*map(ts.Forbid, ("warfare", "industry"))).reveal("blue-1")
    assert choice(bot, table) in ("sheet expansion", "sheet navigation")


def test_a_permit_brings_a_far_prize_within_reach_and_a_ban_takes_it_away():
    pack = variant(
        "navigation.sky = { shared = true, map = 'far:9vp - o - o - o - o - o - o - o - home - rex' }"
    )

    def navigation(*changes):
        table = Table.before("supplies-5", pack=pack).grant(*changes).strategy("navigation", "supplies-5")
        return plan(ts.view(table.roll("MII").state, 0), budget=100).value

    assert navigation(ts.Allow("distant-systems")) > navigation() + 5
    assert navigation(ts.Allow("unexplored-systems")) > navigation() + 5
    assert navigation(ts.Allow("distant-systems"), ts.Forbid("claim-system")) <= navigation()


def test_it_votes_for_what_winning_the_vote_brings():
    prize = "{ if = { won-vote = true }, then = { score = 'industry', points = 9 } }"
    pack = variant(
        f"agenda.alms = {{ stage = {TINY.card('alms').stage}, pass = {{ gain = 'vote' }}, reject = {prize} }}"
    )
    table = Table.before("blue-1", pack=pack).gain("vote", 2).council()
    assert choice(GreedyBot(), table).startswith("vote reject")


@pytest.mark.slow
@pytest.mark.parametrize("bot", [RandomBot(3), *ADVISERS], ids=lambda bot: type(bot).__name__)
def test_it_plays_the_expansion_pack(bot):
    new = [each.id for each in OUTER_REACH.factions if each not in ts.standard_pack().factions]
    slow = isinstance(bot, SearchBot | ExpertBot)
    for seed, factions in enumerate([new[3:5]] if slow else [new[:5], new[4:]]):
        start = ts.Record.start(len(factions), seed=seed, pack=OUTER_REACH, factions=factions)
        record = play_out(start, [bot] * len(factions))
        ts.check_invariants(record.state)
        assert ts.ChooseOption in map(type, record.actions)


@pytest.mark.slow
def test_a_game_of_the_expansion_pack_can_be_projected_and_reviewed():
    record = play_out(ts.Record.start(1, seed=1, pack=OUTER_REACH, factions=["twin-courts"]), [RandomBot()])
    assert all(-50 < project(state)[0] < 150 for state in record.states()[::10])
    assert len(review(record, 0, bot=GreedyBot())) == 5


@pytest.mark.parametrize(
    ("effect", "code"), [(ts.Reroll(), "MMM"), (ts.SwitchSheet("industry"), "III")], ids=str
)
def test_it_changes_dice_or_a_sheet_that_are_of_no_use(effect, code):
    pack = variant("navigation.sky = { shared = true, map = 'far:3vp - home - o - o - o - o - o - o - rex' }")
    table = Table.before("supplies-5", pack=pack).grant(
        ts.GainAbility(ts.Ability("use", effect, limit="game"))
    )
    table.strategy("navigation", "supplies-5")
    if code == "MMM":  # Only an influence could claim it.
        table.do("explore far material")
    assert ts.UseAbility in map(type, plan(ts.view(table.roll(code).state, 0), budget=300).actions)


@pytest.mark.slow
def test_it_plays_and_ranks_with_every_card_word():
    pack = ts.load_pack(ROOT / "examples" / "more_cards.toml")
    record = play_out(
        ts.Record.start(["Random", "Expert"], seed=1, pack=pack), [RandomBot(), ExpertBot(budget=100)]
    )
    assert ts.standing(record.state, 1).total > 2 * ts.standing(record.state, 0).total
    for state in [each for each in record.states() if 1 in each.to_act][::25]:
        assert GreedyBot().rank(ts.view(state, 1))[0].reasons
