"""Reading codes that people type."""

from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough


def test_research_needs_no_payment_named():
    assert ts.parse_action("research charts", 2) == ts.Research(2, "charts", "research")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no action ''"),
        ("destory C4 material", "did you mean 'destroy'"),
        ("destroy C4", "write it as 'destroy CELL PAY'"),
        ("destroy C4 material twice", "write it as 'destroy CELL PAY'"),
        ("destroy C4 gold", "no resource 'gold'"),
        ("done now", "write it as 'done'"),
        ("abstain 1", "write it as 'abstain'"),
        ("vote pass", "write it as 'vote OUTCOME VOTES'"),
        ("vote pass 0.5", "write it as 'vote OUTCOME VOTES'"),
        ("vote pass ²", "write it as 'vote OUTCOME VOTES'"),
        ("draw pds", "write it as 'draw UNIT NODES'"),
        ("draw pds A0 A1", "'a0' is not a column and a row"),
    ],
)
def test_a_mistyped_code_is_explained(text, words):
    with pytest.raises(ts.BadValue, match=words):
        ts.parse_action(text, 0)


def test_a_code_is_text():
    with pytest.raises(TypeError, match="an action's code"):
        ts.parse_action(0, "done")


_VERBS = [
    "vote",
    "draw",
    "claim",
    "develop",
    "dock",
    "research",
    "take",
    "build",
    "use",
    "section",
    "explore",
]
_WORDS = st.sampled_from(["pass", "none", "-1", "pds", "A1", "ZZ999", "free", "planet", "material", "alder"])
_TABLES = [Table.on(sheet).state for sheet in ts.SheetKind]


@given(st.sampled_from(_VERBS), st.lists(_WORDS | st.text(max_size=4), max_size=3))
def test_any_text_is_explained_or_refused_by_a_rule(verb, words):
    try:
        action = ts.parse_action(" ".join([verb, *words]), 0)
    except ts.BadValue:
        return
    for state in _TABLES:
        refusal = ts.check(state, action)
        assert action in ts.legal_actions(state, 0) if refusal is None else refusal.rule in ts.RULES


def test_every_draw_and_roll_has_a_code_that_reads_back():
    actions = {ts.DrawRelic(1, "orb")}
    for state, _, _ in playthrough(ts.new_game(2, pack=TINY, chance="manual"), 0):
        actions.update(action for action, _ in ts.chance_outcomes(state))
    assert set(map(type, actions)) == set(get_args(ts.TableAction)) - {ts.Grant}
    assert all(ts.parse_table_action(action.code.upper()) == action for action in actions)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("rol black material", "did you mean 'roll'"),
        ("roll black", "write it as 'roll DIE FACE'"),
        ("roll material ²", "No die has the face"),
        ("draw-relic Ada orb", "write it as 'draw-relic SEAT RELIC'"),
    ],
)
def test_a_mistyped_table_code_is_explained(text, words):
    with pytest.raises(ts.BadValue, match=words):
        ts.parse_table_action(text)
