"""Any action's code, legal or not, is read back or gets one of our own errors."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twinscribe as ts
from tests.properties.packs import on_any_pack
from twinscribe import testing


@given(on_any_pack(testing.states, players=1, step="card"), st.data())
def test_a_code_is_read_back_unless_it_names_no_node(state, data):
    for action in data.draw(st.lists(testing.illegal_actions(state), min_size=10, max_size=10)):
        if isinstance(action, ts.DrawUnit) and min(map(min, action.nodes), default=-1) < 0:
            with pytest.raises(ts.BadValue):
                ts.parse_action(action.code, action.seat)
        elif isinstance(action, ts.PlayerAction):
            assert ts.parse_action(action.code, action.seat) == action


def test_a_mistyped_node_is_named():
    with pytest.raises(ts.UnknownName, match="'b' is not a column and a row"):
        ts.parse_action("draw pds A1 B", 0)
