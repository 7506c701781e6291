"""Players' names as they are shown."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import TINY, playthrough


def game(names):
    return ts.new_game(names, seed=1, pack=TINY, sheets="shared")


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "Sam", "Bo"], ["Sam (1)", "Sam (2)", "Bo"]),
        (["Sam", "Bo", " sam\u200b"], ["Sam (1)", "Bo", " sam\u200b (3)"]),
        (["Zo\u00eb", "Zoe\u0308", "Zoe"], ["Zo\u00eb (1)", "Zoe\u0308 (2)", "Zoe"]),
        (["Sam", "Sam", "Sam (1)"], ["Sam (1)", "Sam (2)", "Sam (1) (3)"]),
        (["The AI", "Bo"], ["The AI (1)", "Bo", "the AI"]),
        (["Ada\u202e", "\u2067Bo", "Cy"], ["Ada", "Bo", "Cy"]),
        (["\u200b", "\u3164", "Player 1"], ["Player 1 (1)", "Player 2", "Player 1 (3)"]),
    ],
)
def test_each_seat_reads_differently_and_keeps_its_given_name(names, shown):
    state = game(names)
    assert list(ts.shown_names(state)) == list(ts.shown_names(ts.view(state, None))) == shown
    assert [player.name for player in state.players] == names


def test_joiners_and_right_to_left_scripts_are_shown_as_given():
    names = ("\U0001f469\u200d\U0001f680", "\u0645\u06cc\u200c\u0631\u0627", "\u05d3\u05df", "\u2764\ufe0f")
    assert ts.shown_names(game(names)) == ts.shown_names(game(names), language="fr") == names


def test_nobody_passes_for_a_name_that_the_game_gives_in_french():
    assert ts.shown_names(game(["L'IA", "Player 2"]), language="fr") == ('"L\'IA"', "Joueur 2", "l\u2019IA")


PIECES = ["Sam", "sam", " (1)", " (2)", "\u202e", "\u200b", "the AI", "l'IA", "Player 1", "Joueur 1", '"']


@settings(max_examples=60, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join), min_size=1, max_size=4)
)
def test_no_two_seats_are_ever_shown_alike(names):
    for language in ts.languages():
        shown = ts.shown_names(game(names), language=language)
        assert len(set(shown)) == len(shown)
        assert "\u202e" not in "".join(shown)


def test_facts_refusals_and_the_winners_line_use_the_shown_names():
    record = ts.Record.start(["Sam", "Sam\u202e"], seed=1, pack=TINY, sheets="shared")
    assert str(record.facts(None)[0]) == "Sam (1), Sam (2) and the AI sit down, with Sam (1) as Speaker."
    assert ts.check(record.state, ts.ChooseFaction(1, "x")).message.startswith("Sam (2) was not dealt")
    facts = [fact for _, _, after in playthrough(record.state, "namesakes") for fact in after.facts]
    for fact in facts:
        assert fact.seat is None or str(fact).startswith(f"Sam ({fact.seat + 1}) ")
        assert str(fact).count("Sam") == str(fact).count("Sam (")
    assert f"Sam ({facts[-1].winners[0] + 1})" in str(facts[-1])


@pytest.mark.parametrize(("name", "shown"), [("Ada\u202e", "Ada"), ("\u200b", "A player")])
def test_a_stored_fact_shows_its_name_safely(name, shown):
    assert str(ts.BallotCast(0, name, None, 0)) == f"{shown} abstains."
