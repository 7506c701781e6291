"""House rules, the switches of `[rules]`, and special events."""

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, held, playthrough, variant


def _switched(line, more=""):
    return variant(f"{more}\n[rules]\n{line}")


def test_setup_house_rules():
    pack = variant("[house-rule.alms-box]\nabilities = { on = 'setup', effects.gain = '2tg' }")
    players = Table.before("blue-1", pack=pack).state.players
    assert [(player.trade_goods, player.cards[0].id) for player in players] == [(2, "alms-box")] * 3


def test_a_house_rule_pack_is_five_lines():
    pack = ts.parse_pack('format = 1\nid = "ours"\nextends = "standard"\n[rules]\ncouncil-tie = "pass"')
    changed = {rule for rule in ts.RULES if pack.rules[rule].text != ts.RULES[rule].text}
    assert changed == {"council.tie"}
    assert "passes the agenda" in pack.rules["council.tie"].text


def test_the_first_value_of_each_switch_changes_nothing():
    lines = "council-tie = 'die'\ntie-break = 'votes-held'\nmecatol-tie = 'share'\nmirror-units = true"
    assert _switched(f"{lines}\nai-council = 'die'").digest == variant("").digest


@pytest.mark.parametrize("outcome", ts.Outcome)
@pytest.mark.parametrize("ballots", [(), ("pass 1", "reject 1")])
def test_council_tie_by_house_rule(outcome, ballots):
    table = Table.before("council-2", pack=_switched(f"council-tie = '{outcome}'")).council().vote(*ballots)
    assert (table.state.councils[-1].outcome, table.told(ts.DieRolled)) == (outcome, [])


@pytest.mark.parametrize(("switch", "votes"), [("votes-held", [1, 2, 2]), ("votes-claimed", [5, 2, 2])])
def test_score_tie_break_by_house_rule(switch, votes):
    table = Table.before("council-2", pack=_switched(f"tie-break = '{switch}'")).gain("vote", 3)
    table.council().vote("pass 4").council("bounty").vote().black("I").end_round()
    assert [table.standing(seat).votes for seat in range(3)] == votes
    assert table.standing(0).rank == (1 if switch == "votes-claimed" else 3)
    for rule in ("score.winner", "score.shared"):  # The rulebook says which votes those are.
        text = table.state.pack.rules[rule].text
        assert ("claimed" in text, "still h" in text) == (switch == "votes-claimed", switch == "votes-held")


def _all_claim_mecatol(table, seats):
    for seat in seats:
        table.do("explore mecatol-rex material", "claim-system mecatol-rex influence", seat=seat)
    return table


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0)])
def test_navigation_mecatol_tie_from_the_speaker_leftwards(order):
    table = Table.on("navigation", 4, pack=_switched("mecatol-tie = 'speaker-first'"), speaker=2)
    assert _all_claim_mecatol(table, order).vp(2) == {}
    assert [player.mecatol_line for player in table.end_round().state.players] == [2, 2, 0, 1]
    assert [player.votes for player in table.state.players] == [1, 1, 4, 2]


def test_ai_goal_takes_its_own_line_when_the_speaker_goes_first():
    table = Table.on("navigation", 1, pack=_switched("mecatol-tie = 'speaker-first'"), difficulty="hard")
    _all_claim_mecatol(table, [0]).roll("MMM", (1, 2, 1)).end_round()
    assert (table.ada.mecatol_line, table.state.ai.mecatol_line) == (0, 1)


def test_warfare_mirror_by_house_rule():
    both, turned = (
        Table.before("blue-1", pack=pack).grant(ts.FreeUnit("dreadnought"))
        for pack in (TINY, _switched("mirror-units = false"))
    )
    assert turned.legal() < both.legal()
    shapes = {"dreadnought A1 A2 B1 C1", "dreadnought A1 B1 C1 C2"}
    assert shapes <= both.legal("draw")
    (mirrored,) = shapes - turned.legal("draw")
    turned.refuses(f"draw {mirrored}", "warfare.mirror", "mirror")


@pytest.mark.parametrize(
    ("switch", "agenda", "dice", "outcome"),
    [("agenda", "alms", "M", "reject"), ("agenda", "loyalty", "MM", "pass"), ("die", "alms", "MM", "pass")],
)
def test_ai_council_by_house_rule(switch, agenda, dice, outcome):
    alms = "[agenda.alms]\nstage = 2\nai = 'reject'\npass.gain = 'tg'\nreject.gain = 'vote'"
    table = Table.before("council-2", 1, pack=_switched(f"ai-council = '{switch}'", alms))
    assert table.council(agenda).vote().black(dice).state.councils[-1].outcome == outcome


def test_round_special():
    pack = variant("""
[event.lull]
kind = "special"
stage = 1
colour = "black"
[event.gift]
kind = "special"
stage = 1
effects = [{ gain = "tg" }, { pick = ["v", "pl"] }]
""")
    table = Table.before("gift", pack=pack).reveal("gift").do("take planet").do("take vote", seat=1)
    assert (held(table.ada.assets), table.state.to_act) == ({"trade-good": 1, "planet": 1}, (2,))
    before = table.end_round().state.players
    assert (table.reveal("lull").state.players, table.state.next_draw.kind) == (before, "event")
    assert table.state.round == 2


def test_setup_stage_five_as_printed_is_a_deck_of_25_cards():
    lines = 'format = 1\nid = "box"\nextends = "standard"\nstages = [3, 6, 6, 6, 4]\n'
    pack = ts.parse_pack(f"{lines}[event.lull]\nkind = 'special'\nstage = 5")
    games = [list(playthrough(ts.new_game(1, seed=seed, pack=pack), seed))[-1][2].state for seed in range(6)]
    assert (len(pack.events), {game.round for game in games}) == (25, {23, 25})
