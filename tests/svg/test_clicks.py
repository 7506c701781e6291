import pytest

import twinscribe as ts
from tests.helpers import Table
from tests.svg.pictures import spots, states
from twinscribe import svg


@pytest.mark.slow
def test_every_spot_is_legal_or_has_a_reason():
    rules = set()
    drawing = Table.before("mixed-3").strategy("warfare", "mixed-3").place("pds", "A3 B3")
    for state in (*states()[::7], drawing.grant(ts.FreeUnit("cruiser")).state):
        seat = state.to_act[0] if state.to_act else 0
        for kind in ts.SheetKind:
            picture = svg.sheet(ts.view(state, seat), seat, kind)
            refusals = {spot: svg.check_click(state, seat, kind, spot) for spot in spots(picture)}
            assert {spot for spot, refusal in refusals.items() if not refusal} == spots(picture, "legal")
            for refusal in filter(None, refusals.values()):
                assert refusal.message.endswith(f"({refusal.rule})")
                rules.add(refusal.rule)
    assert rules <= set(ts.RULES)
    assert rules >= {"strategy.active-sheet", "navigation.explore", "expansion.line", "warfare.behind-line"}


@pytest.mark.parametrize(
    ("node", "rule"),
    [((0, 1), "warfare.behind-line"), ((0, 3), "warfare.blocked"), ((0, 7), "warfare.anchor")],
)
def test_a_node_is_refused_by_the_rule_that_would_refuse_a_unit_there(node, rule):
    table = Table.before("mixed-3").strategy("warfare", "mixed-3")
    assert svg.check_click(table.state, 0, "warfare", node).rule == "warfare.build"
    table.grant(ts.FreeUnit("infantry")).refuses(ts.DrawUnit(0, "infantry", [node]), rule)
    assert svg.check_click(table.state, 0, "warfare", node).rule == rule


@pytest.mark.parametrize(
    ("event", "rule"), [("supplies-2", "industry.destroy"), ("thought-2", "industry.claim")]
)
def test_the_reason_is_about_the_mark_that_the_pool_can_pay_for(event, rule):
    state = Table.before(event).strategy("industry", event).state
    sheet = state.players[0].industry
    near = {cell for start in sheet.destroyed for cell in (start, *sheet.layout.neighbours(start))}
    far = next(cell for cell in sheet.layout.cells if cell not in near | sheet.layout.isolated)
    assert svg.check_click(state, 0, "industry", far).rule == rule


def test_an_unknown_spot_is_an_error():
    with pytest.raises(ts.UnknownName, match="no Warfare spot '99,99'"):
        svg.check_click(states()[0], 0, "warfare", (99, 99))
