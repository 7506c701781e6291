"""Worked examples are played on any pack, and a wrong one is never shown."""

import pytest
from hypothesis import given, settings

import twinscribe as ts
from tests.packs.strategies import UNSHRUNK, overlays
from tests.packs.writing import ROOT, SMALL, edited, extended
from twinscribe.engine.events import council
from twinscribe.reference.examples import SCRIPTS, examples, played
from twinscribe.reference.staging import ADA, NoExample, Scene, WrongExample

# These only count or compare, so no move can break them.
NOTHING_TO_REFUSE = {
    *("effect.order", "effect.cap", "effect.compare", "objective.value", "objective.timing", "ai.goal"),
    *("score.sheet", "score.source", "score.game-end", "score.trade-goods", "score.shared"),
    *("asset.cap", "effect.subject", "effect.dice", "effect.unlock", "effect.loss", "effect.chain"),
    *("effect.work", "effect.wait", "effect.neighbours", "effect.call"),
    *("effect.while", "effect.discount", "effect.reroll", "effect.switch", "war.before"),
}


def lacking(pack):
    return {rule for rule, example in examples(pack).items() if isinstance(example, NoExample)}


@pytest.mark.slow
def test_the_standard_pack_shows_every_rule_and_after_setup_a_refused_move():
    found = examples(ts.standard_pack())
    assert set(found) == set(ts.RULES) == set(SCRIPTS)
    unrefused = {rule for rule, table in found.items() if not table.refusals}
    assert {rule for rule in unrefused if not rule.startswith("setup.")} == NOTHING_TO_REFUSE


def test_a_refusal_is_the_engines_own():
    (refused,) = played("industry.claim", ts.standard_pack()).refusals
    with pytest.raises(ts.IllegalAction) as caught:
        ts.reduce(refused.state, refused.action)
    assert refused.answer.message == str(caught.value)
    assert refused.answer.message.endswith("touches no destroyed cell (industry.claim)")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "lacks"), [(SMALL, {"warfare.unlock"}), (ROOT / "tests/packs/tiny", {"asset.faction"})]
)
def test_another_pack_gets_its_own(path, lacks):
    pack = ts.load_pack(path)
    found = examples(pack)
    assert {rule for rule, example in found.items() if isinstance(example, NoExample)} == lacks
    assert all(found[rule].state.pack.sides == pack.sides for rule in set(found) - lacks)


@pytest.mark.slow
def test_a_pack_for_one_player_lacks_only_what_takes_more(tmp_path):
    lacks = lacking(ts.load_pack(edited(tmp_path, ("max-players = 3", "max-players = 1"))))
    assert {"war.compare", "council.tie", "round.visibility"} <= lacks
    assert not {"industry.claim", "war.strength", "ai.solo"} & lacks


def test_a_pack_of_one_war_lacks_the_rest(tmp_path):
    war = "event.end = { kind = 'war', stage = 1, final = true }"
    lacks = lacking(extended(tmp_path, f"stages = [1]\nremove = ['event.*', 'agenda.*']\n{war}"))
    assert {"industry.claim", "council.tie"} <= lacks
    assert "round.over" not in lacks


@pytest.mark.parametrize(
    ("switch", "rule", "claim"),
    [
        ("council-tie = 'pass'", "council.tie", "a tie means pass"),
        ("council-tie = 'reject'", "council.tie", "a tie means reject"),
        ("tie-break = 'votes-claimed'", "score.shared", "She has claimed more"),
        ("mecatol-tie = 'speaker-first'", "navigation.mecatol", "no line until the round ends"),
        ("mecatol-tie = 'speaker-first'", "navigation.mecatol-tie", "Bo takes line 2"),
        ("mirror-units = false", "warfare.mirror", "one of its 4 orientations"),
        ("ai-council = 'agenda'", "ai.council", "The card names the outcome"),
    ],
)
def test_an_example_follows_the_packs_switch(switch, rule, claim):
    agenda = "agenda.levy = { stage = 2, ai = 'reject', pass.gain = 'vote', reject.gain = 'tg' }"
    table = played(
        rule, ts.parse_pack(f"format = 1\nid = 'x'\nextends = 'standard'\nrules.{switch}\n{agenda}")
    )
    assert claim in " ".join(map(str, table.claims))
    assert claim not in " ".join(map(str, played(rule, ts.standard_pack()).claims))


@pytest.mark.slow
def test_no_story_has_a_cards_text_in_place_of_its_name():
    stories = {rule: str(table.story) for rule, table in examples(ts.standard_pack()).items()}
    assert {rule: story for rule, story in stories.items() if ".," in story or ".." in story} == {}


def test_a_card_that_doubles_trade_goods_does_not_falsify_their_sum(tmp_path):
    doubling = "house-rule.x.abilities = { on = 'gain', asset = 'tg', effects.gain = 'tg' }"
    table = played("score.trade-goods", extended(tmp_path, f"trade-goods-per-vp = 2\n{doubling}"))
    assert str(table.story).startswith("Ada gains 5 trade goods")
    assert list(map(str, table.claims)) == ["At 2 to a VP, rounded down, they are worth 2 VP on Industry."]


def test_the_dearest_trade_goods_still_score(tmp_path):
    table = played("score.trade-goods", extended(tmp_path, "trade-goods-per-vp = 500"))
    assert list(map(str, table.claims)) == ["At 500 to a VP, rounded down, they are worth 1 VP on Industry."]


@pytest.mark.slow
@settings(UNSHRUNK, max_examples=4)
@given(overlays())
def test_no_example_is_wrong_on_a_generated_pack(tmp_path_factory, text):
    lacks = lacking(extended(tmp_path_factory.mktemp("pack"), text))  # A wrong one raises.
    assert not lacks & {"round.reveal", "strategy.roll", "council.tie", "score.winner"}


def test_an_example_that_the_cards_upset_is_played_without_them(tmp_path):
    ability = "[{ on = 'faction-icon', effects.gain = 'v' }, { on = 'explore', effects.gain = 'str' }, "
    ability += "{ on = 'gain', asset = 'v', effects.score = 'industry' }]"
    factions = "\n".join(f"faction.f{number}.abilities = {ability}" for number in range(9))
    pack = extended(tmp_path, f"remove = ['faction.*']\n{factions}")
    assert str(played("score.shared", pack).story).endswith("(The cards' own effects are left out here.)")
    assert "left out" not in str(played("industry.claim", pack).story)


def untrue(t):
    t.show("Ada starts.")
    t.expect("She has won.", t.state.is_over)


def unchecked(t):
    t.show("Ada starts.")
    t.expect("She has won.")


def silent(t):
    t.show("Ada starts.")


def illegal(t):
    t.do(ts.Done(ADA))


def allowed(t):
    t.strategy("industry")
    t.refuse("She finishes.", ts.Done(ADA), "round.turn")


def refused_otherwise(t):
    t.refuse("She finishes.", ts.Done(ADA), "industry.claim")


@pytest.mark.parametrize("script", [untrue, unchecked, silent, illegal, allowed, refused_otherwise])
@pytest.mark.parametrize("pack", [ts.standard_pack(), ts.load_pack(SMALL)], ids=repr)
def test_a_wrong_example_is_an_error_on_any_pack(monkeypatch, pack, script):
    monkeypatch.setitem(SCRIPTS, "industry.claim", script)
    with pytest.raises(WrongExample, match=r"industry\.claim is wrong"):
        played("industry.claim", pack)


def test_an_engine_that_breaks_a_rule_makes_its_example_wrong(monkeypatch):
    assert isinstance(played("council.tie", ts.standard_pack()), Scene)
    monkeypatch.setattr(council, "_by_die", lambda _: ts.Outcome.REJECT)
    with pytest.raises(WrongExample, match="which means pass"):
        played("council.tie", ts.standard_pack())


def test_a_rule_without_an_example_is_an_error(monkeypatch):
    monkeypatch.delitem(SCRIPTS, "round.reveal")
    with pytest.raises(WrongExample, match=r"round\.reveal needs an example"):
        examples(ts.standard_pack())


def test_the_standard_pack_may_lack_none(monkeypatch):
    monkeypatch.setitem(SCRIPTS, "round.reveal", lambda t: t.need(9))
    with pytest.raises(WrongExample, match=r"no example for round\.reveal"):
        examples(ts.standard_pack())
