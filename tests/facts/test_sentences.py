"""How each kind of fact reads, as legal play gives it."""

from functools import cache
from typing import get_args

import pytest

import twinscribe as ts
from tests.helpers import NAMES, TINY, Table

SENTENCES = """
Ada and the AI sit down, with Ada as Speaker.
Ada, Bo and Cy sit down, with Bo as Speaker.
Ada gets the Navigation sheet Sky.
The Warfare objective is All Kinds.
Ada is dealt On Build Dock.
Ada plays On Build Dock.
Ada has finished the draft step.
The draft step closes.
Round 1, stage I: Strategy.
Round 17, stage V: A Throne for the Taking.
The sheet step opens.
Ada chooses Navigation.
Ada gains 2 material, 2 influence and 2 research from the card.
Ada researches Gravity Drive for 1 research.
Ada unlocks Gravity Drive.
Ada explores Mecatol Rex from Home for 1 material.
Ada claims Mecatol Rex for 1 influence.
Ada takes line 1 of the Mecatol Rex sheet.
Ada gains 4 votes from the Mecatol Rex sheet.
Ada scores 8 VP on Navigation from the Mecatol Rex sheet.
Ada meets the objective Custodian first.
Bo meets the objective Custodian.
Ada spends 1 material focus.
Ada unlocks the material die on Navigation.
Ada leaves 1 material and 1 influence unspent.
A black die shows research.
The influence die shows 2.
The dice show 2 material and 1 research, with focus dice of 1 material, 2 influence and 1 research.
Ada gains 3 material and 1 research from the dice.
Ada draws the relic Drum.
Ada uses Drum.
Ada gets to draw a war sun, from Drum.
Ada declines to draw a war sun.
Ada has no way to cross a planet icon for free.
Ada gets to take 1 planet or 1 vote, from the table.
Ada unlocks Brine.
Ada develops A1 on Brine for free.
Ada scores 3 VP on Expansion from row 1 of Brine.
Ada crosses an icon of Beacon for free.
Ada builds Beacon.
Ada scores 2 VP on Expansion from Beacon.
Ada triggers Plain 1.
Ada destroys C2 for 1 material.
Ada claims C1 for 1 influence.
Ada gains 1 councilor from cell C1.
Ada crosses box 1 of the councilor row, which unlocks 2 vote icons.
Ada scores 1 VP on Industry from the councilor row.
Ada gets nothing for 2 councilors: the track is full.
Ada crosses box 1 of the red commodity row.
Ada crosses box 1 of the blue commodity row, which unlocks 1 trade good icon.
Ada claims the isolated section Vault.
Ada gains 1 research from a trade good.
Ada unlocks war suns.
Ada works on a cruiser for 1 material.
Ada builds a cruiser for 1 influence.
Ada gains 1 trade good from building a cruiser.
Ada must draw a cruiser.
Ada draws a cruiser on A1, A2 and B1.
Ada gains 1 planet from node A2.
Ada moves the deployment line up past row 2.
Ada beats Bo on the left in war 1, 3 to 0.
Bo loses to Ada on the right in war 1, 0 to 3.
Bo ties with Cy on the left in war 1, 0 to 0.
Bo loses 1 VP on Warfare from the right side of war 1.
Ada loses to the AI on the right in war 1, 0 to 4.
Ada loses 2 trade goods to the left side of war 1.
Ada gains 1 trade good from Production.
Ada gains 1 vote from the Council.
The agenda is Alms.
Ada casts 2 votes to reject.
Bo abstains.
Alms is rejected, with 0 for and 2 against.
Bounty passes, with 0 for and 0 against, by the die.
Bo gets nothing for 1 relic: the deck is empty.
The AI reaches material 1, influence 1 and research 1, for 1 strength and 0 votes.
The AI casts 2 votes to pass.
The AI has no votes to cast.
The AI claims Mecatol Rex.
The AI meets the Navigation objective.
Round 1 ends.
Ada gets to choose (1) "Gain 2 votes" or (2) "Do nothing", from the table.
Ada chooses "Gain 2 votes", from the table.
Ada gets to spend 1 vote for "Gain 1 planet", from the table.
Ada declines to spend 1 vote to avoid "Lose 1 VP on Industry".
Ada has no way to spend 9 votes for "Gain 1 planet" instead of "Lose 1 vote".
Ada turns a black die from material to research.
Ada turns the research focus die from 1 to 2.
Ada sets aside a black die that shows material to be rolled again.
Ada switches to Warfare.
Ada reaches a limit of the game with the table, and the rest lapses (effect.cap).
Ada gets +2 strength on the left side in the next war, from the table.
Ada no longer has +2 strength on the left side from the table.
Ada gains the ability "After each war, gain 1 vote" until the end of this stage, from the table.
Ada no longer has the ability "After each war, gain 1 vote".
Ada plays by the rule "You may draw units over anomalies until the end of this round", from the table.
Ada no longer plays by the rule "You may draw units over anomalies".
The game ends: Ada and Cy win with 4 VP.
The game ends: Ada wins with 104 VP.
The game ends: -14 VP is short of the target of 20 VP.
""".strip().splitlines()


def _marks():
    table = Table.with_objective("custodian").strategy("navigation").gain("material-focus")
    table.do("research gravity-drive", "research gravity-drive", "explore mecatol-rex material")
    table.do("claim-system mecatol-rex influence", "focus material").gain("relic").close()
    table.do(ts.DrawRelic(0, "drum")).roll("RMM", (1, 2, 1)).do("use drum", "decline")
    table.grant(ts.FreeMark("develop"), ts.Pick(["planet", "vote"])).do("take vote").gain("faction-icon")
    table.free("unlock-planet", "unlock-planet brine").free("develop", "develop brine A1 free")
    table.free("pay-dock", "dock beacon free").strategy("industry").gain("biotic-specialty")
    table.free("explore", "explore mecatol-rex free", seat=1)
    table.free("claim-system", "claim-system mecatol-rex free", seat=1)
    table.do("destroy C2 material", "claim C1 influence", "section vault").gain("councilor", 3)
    table.gain("red-commodity").gain("green-commodity").gain("blue-commodity")
    table.strategy("warfare").gain("trade-good").gain("war-sun").do("trade research", "unlock-unit war-sun")
    table.roll("MMI").do("build cruiser material", "build cruiser influence", "draw cruiser A1 A2 B1")
    return table.council().vote("reject 2").gain("relic", 3).end_game()


def _choices_and_changes():
    planet, vote = ts.Gain("planet"), ts.Cost("vote")
    table = Table.on("industry").grant(ts.Choose([ts.Gain("vote", 2), []])).do("option 1")
    table.grant(ts.Pay(vote, planet)).do("pay").grant(ts.Pay(vote, [], ts.Score("industry", -1))).do(
        "decline"
    )
    table.grant(ts.Pay(ts.Cost("vote", 9), planet, ts.Lose("vote"))).roll("MMM").grant(ts.TurnDie("research"))
    ability = ts.GainAbility(ts.Ability("war", ts.Gain("vote")), "stage")
    return table.grant(ts.Strength(2, "left", "war"), ability, ts.Allow("anomalies", "round")).end_game()


@cache
def _facts():
    draft = Table.with_objective("all-kinds", 1, factions=None).end_round()
    tables = [
        _marks(),
        _choices_and_changes(),
        Table.on("industry")
        .roll()
        .grant(
            ts.FreeDie("research"),
            ts.TurnFocusDie("research"),
            ts.Reroll("black", "material"),
            ts.SwitchSheet("warfare"),
        ),
        draft,
        Table.before("blue-1").gain("vote", 2).grant(ts.ForEach("votes", ts.Gain("planet", 999))),
        Table.before("blue-1").grant(ts.Score("industry", 100)).end_game(),
        Table.before("blue-1").grant(ts.Score("industry", 2), seat=2).end_game(),
        Table.before("blue-1", 1).end_game(),
        Table.before("council-2", 1, difficulty="easy").council().vote().black("MM"),
    ]
    starts = [ts.Record.start(NAMES[:n], pack=TINY, sheets="shared", speaker=n // 2) for n in (1, 3)]
    return [fact for each in (*(next(iter(s.transitions())) for s in starts), *tables) for fact in each.facts]


def test_facts_read_as_sentences():
    said = set(map(str, _facts()))
    assert [sentence for sentence in SENTENCES if sentence not in said] == []


@pytest.mark.parametrize("kind", get_args(ts.Fact), ids=lambda kind: kind.__name__)
def test_each_kind_has_a_sentence_above_and_names_its_player(kind):
    facts = [fact for fact in _facts() if isinstance(fact, kind)]
    assert any(str(fact) in SENTENCES for fact in facts)
    for fact in facts:
        assert fact.seat is None or str(fact).startswith(f"{NAMES[fact.seat]} ")
        assert str(fact).endswith(".")


def test_a_name_is_told_as_it_was_given():
    name = "{0} <b>Zoë</b> %s"
    state = ts.position([name], before="production-2", pack=TINY)
    assert str(ts.transition(state, ts.RevealEvent("production-2")).facts[1]).startswith(f"{name} gains")
