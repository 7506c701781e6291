"""Actions: their codes, labels and spots, and what their constructors take."""

import sys
from pathlib import Path
from typing import get_args

import pytest

import twinscribe as ts
from tests.helpers import TINY, playthrough
from twinscribe.actions.player import BasePlayerAction
from twinscribe.engine.drafts import MOVES
from twinscribe.facts.base import BaseFact

ACTIONS = [
    (ts.ChooseFaction(1, "on-war"), "faction on-war", "Play as On War", None),
    (ts.ChooseSheet(1, "industry"), "sheet industry", "Choose Industry", None),
    (ts.Done(1), "done", "Done", None),
    (ts.Vote(1, "pass", 1), "vote pass 1", "Pass with 1 vote", None),
    (ts.Vote(1, "reject", 12), "vote reject 12", "Reject with 12 votes", None),
    (ts.Vote(1, None, 0), "abstain", "Abstain", None),
    (ts.SpendTradeGood(1, "research"), "trade research", "Buy research (trade good)", None),
    (ts.SpendFocus(1, "material"), "focus material", "Unlock the material die (focus)", "material-focus"),
    (ts.Research(1, "charts"), "research charts research", "Research Charts (research)", "charts"),
    (ts.Research(1, "charts", None), "research charts free", "Research Charts (free)", "charts"),
    (ts.SpendSpecialty(1, "drills"), "specialty drills", "Unlock Drills (specialty)", "drills"),
    (ts.UseAbility(1, "drum"), "use drum", "Use Drum", None),
    (ts.ChooseAsset(1, "trade-good"), "take trade-good", "Take 1 trade good", None),
    (ts.Decline(1), "decline", "Decline", None),
    (ts.Explore(1, "free", None), "explore free free", "Explore Free (free)", "free"),
    (ts.ClaimSystem(1, "vega", "influence"), "claim-system vega influence", "Claim Vega (influence)", "vega"),
    (ts.UnlockPlanet(1, "alder"), "unlock-planet alder", "Unlock Alder", "alder"),
    (ts.Develop(1, "alder", "B2", None), "develop alder B2 free", "Develop Alder B2 (free)", ("alder", "B2")),
    (ts.PayDock(1, "anvil", "material"), "dock anvil material", "Pay for Anvil (material)", "anvil"),
    (ts.PayDock(1, "anvil", "planet"), "dock anvil planet", "Build Anvil (planet)", "anvil"),
    (ts.DestroyCell(1, "C4", "material"), "destroy C4 material", "Destroy C4 (material)", "C4"),
    (ts.ClaimCell(1, "C4", "research"), "claim C4 research", "Claim C4 (research)", "C4"),
    (ts.ClaimSection(1, "vault"), "section vault", "Claim Vault (specialty)", "vault"),
    (ts.ChooseOption(1, 2), "option 2", "Take option 2", None),
    (ts.PayCost(1), "pay", "Pay the cost", None),
    (ts.UnlockUnit(1, "war-sun"), "unlock-unit war-sun", "Unlock the war sun", "war-sun"),
    (ts.PayUnit(1, "pds", "material"), "build pds material", "Pay for the PDS (material)", "pds"),
    (ts.DrawUnit(1, "pds", [(26, 9), (25, 9)]), "draw pds Z10 AA10", "Draw the PDS on Z10 AA10", (25, 9)),
]


@pytest.mark.parametrize(("action", "code", "label", "spot"), ACTIONS)
def test_code_label_and_spot(action, code, label, spot):
    assert (action.code, str(action), action.label, action.spot) == (code, code, label, spot)
    assert action.spots[:1] == (() if spot is None else (spot,))
    for text in (code, code.upper(), code.lower(), f"  {code.replace(' ', '   ')}\n"):
        assert ts.parse_action(text, 1) == action


def test_every_kind_of_action_has_a_rule():
    assert set(MOVES) == set(get_args(ts.PlayerAction))


def test_every_action_and_fact_class_is_in_its_union():
    def leaves(base):
        # attrs replaces each class that it decorates, and the first one lingers until it is collected.
        ours = [
            each
            for each in base.__subclasses__()
            if getattr(sys.modules[each.__module__], each.__name__, 0) is each
        ]
        return {name for each in ours for name in leaves(each)} or {base.__name__}

    assert leaves(BasePlayerAction) == {kind.__name__ for kind in get_args(ts.PlayerAction)}
    assert leaves(BaseFact) == {kind.__name__ for kind in get_args(ts.Fact)}


def test_every_kind_of_action_has_its_own_verb_and_a_row_in_the_manual():
    kinds = get_args(ts.PlayerAction)
    manual = (Path(__file__).parents[2] / "docs" / "model.md").read_text(encoding="utf-8")
    assert [kind.__name__ for kind in kinds if f"`{kind.__name__}`" not in manual] == []
    assert len({kind.verb for kind in kinds}) == len(kinds)


def test_every_kind_of_action_is_covered():
    assert {type(action) for action, *_ in ACTIONS} == set(get_args(ts.PlayerAction))


def test_legal_actions_have_short_codes_and_labels_that_tell_them_apart():
    for state, action, _ in playthrough(ts.new_game(2, seed=1), "codes"):
        legal = ts.legal_actions(state, action.seat)[:40]
        assert [ts.parse_action(each.code, action.seat) for each in legal] == list(legal)
        assert len({each.label for each in legal}) == len(legal)
        assert max(len(each.code.encode()) for each in legal) <= 60


def test_the_longest_drawing_of_the_standard_pack_has_a_short_code():
    for side in ts.standard_pack().layouts("warfare"):
        for track in side.units:
            far_corner = [(side.width - 1, side.height - 1)] * len(track.shape)
            assert len(ts.DrawUnit(0, track.unit, far_corner).code.encode()) <= 60


def test_equal_actions_however_they_are_written():
    assert ts.ClaimCell(0, "c4", "Influence") == ts.ClaimCell(0, "C4", ts.Resource.INFLUENCE)
    assert ts.UnlockUnit(0, "War Sun") == ts.UnlockUnit(0, "war_sun")
    assert ts.DrawUnit(0, "pds", {(1, 0), (0, 0)}) == ts.DrawUnit(0, "pds", [[0, 0], [1, 0]])
    assert ts.DrawUnit(0, "pds", [(1, 0), (0, 0)]).spots == ((0, 0), (1, 0))
    assert ts.Vote(0, "pass", 0) == ts.Vote(0, "reject", 0) == ts.Vote(0, None, 0)
    assert ts.ChooseFaction(0, TINY.card("on-war")) == ts.ChooseFaction(0, "On-War")
    assert ts.RevealEvent(TINY.card("war-2")) == ts.RevealEvent("war-2")
    assert ts.DealLayout(0, TINY.layout("sky-1")) == ts.DealLayout(0, "SKY-1")
    assert len({ts.Done(0), ts.Done(0), ts.Done(1), ts.Decline(0)}) == 3


@pytest.mark.parametrize(
    ("kind", "arguments", "error", "words"),
    [
        (ts.Vote, (0, "pass", 0.5), TypeError, "whole number, not 0.5"),
        (ts.Vote, (0, "pass", True), TypeError, "whole number, not True"),
        (ts.Vote, (0, "maybe", 1), ts.UnknownName, "use one of pass, reject"),
        (ts.Done, ("0",), TypeError, "whole number, not '0'"),
        (ts.ChooseSheet, (0, "indutsry"), ts.UnknownName, "did you mean 'industry'"),
        (ts.ChooseSheet, (0, 2), TypeError, "the sheet kind as a string"),
        (ts.DestroyCell, (0, (2, 3), "material"), TypeError, "Expected an id"),
        (ts.DestroyCell, (0, "C4", "gold"), ts.UnknownName, "no resource 'gold'"),
        (ts.PayDock, (0, "anvil", "vote"), ts.UnknownName, "no way to pay for a dock 'vote'"),
        (ts.ChooseAsset, (0, "gold"), ts.UnknownName, "no asset or resource"),
        (ts.PayUnit, (0, "carrier", None), ts.UnknownName, "no unit 'carrier'"),
        (ts.DrawUnit, (0, "pds", ["A1", "B1"]), TypeError, "pairs of whole numbers"),
        (ts.DrawUnit, (0, "infantry", (0, 0)), TypeError, "pairs of whole numbers"),
        (ts.RollDie, ("red", 1), ts.UnknownName, "no die 'red'"),
        (ts.RollDie, ("material", 1.5), TypeError, "whole number"),
        (ts.Grant, (0, "vote"), TypeError, "Expected an effect"),
        (ts.Gain, ("vote", 0), ts.BadValue, "from 1 to 999, not 0"),
        (ts.Lose, ("relic",), ts.BadValue, "cannot be lost"),
    ],
)
def test_a_constructor_names_what_is_wrong(kind, arguments, error, words):
    with pytest.raises(error, match=words):
        kind(*arguments)
