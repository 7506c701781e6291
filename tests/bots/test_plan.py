"""`plan`: the best way to finish a step."""

import pickle
from itertools import islice

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough, variant
from twinscribe.bots import plan


def points(view):
    return ts.standing(view, view.seat).total


def odd_goal(view):
    """A number that the bots' judgement knows nothing of, and that the order of moves cannot change."""
    me = view.me
    spots = [*me.navigation.explored, *me.industry.destroyed, *map(str, me.expansion.crossed)]
    nodes = [node for unit in me.warfare.units for node in unit.nodes]
    return sum(sum(map(ord, each)) % 7 - 3 for each in spots) + sum(x - y for x, y in nodes) + points(view)


def every_ending(view):
    """A plain full search: the view at the end of every order of actions."""
    if not view.legal_actions:
        yield view
    for action in view.legal_actions:
        yield from every_ending(ts.preview(view, action).view)


def small_steps(seed, most):
    """The views of a random game that have fewer than `most` endings, with those."""
    for state, _, _ in playthrough(ts.new_game(2, seed=seed, pack=TINY), "plan"):
        view = ts.view(state, state.to_act[0])
        if len(view.legal_actions) < 10 and len(endings := list(islice(every_ending(view), most))) < most:
            yield view, endings


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "most"), [(1, 30), (2, 150)])
def test_an_exact_plan_is_as_good_as_the_best_of_a_plain_full_search(seed, most):
    longest = 0
    for view, endings in small_steps(seed, most):
        for goal in (points, odd_goal):
            best = plan(view, goal=goal)
            end = ts.preview(view, *best.actions).view
            assert best.exact
            assert not end.legal_actions
            assert best.value == goal(end) == max(map(goal, endings))
            longest = max(longest, len(best.actions))
    assert longest >= 3


def test_orders_that_make_the_same_marks_are_one_position():
    table = Table.before("blue-1").strategy("navigation", "blue-1").roll("MMR")
    view, seen = ts.view(table.state, 0), []
    assert plan(view, goal=lambda view: seen.append(view) or 0).exact
    assert len(seen) < len(list(every_ending(view))) / 2


@pytest.mark.slow
def test_a_small_budget_gives_a_whole_turn_that_is_not_called_exact():
    view = ts.view(Table.on("industry").roll("MMI").state, 0)
    plans = [plan(view, budget=budget) for budget in (0, 60, 30_000)]
    assert [each.exact for each in plans] == [False, False, True]
    assert plans[0].value <= plans[1].value <= plans[2].value
    assert not any(ts.preview(view, *each.actions).view.legal_actions for each in plans)


def test_it_solves_a_puzzle_that_takes_trade_goods():
    pack = variant("navigation.sky = { shared = true, map = 'near:9vp - home - o - o - o - rex' }")
    table = Table.before("blue-1", pack=pack).strategy("navigation", "blue-1").roll("MMI")

    def reaches_it(view):
        return view.me.mecatol_line is not None

    without = plan(ts.view(table.state, 0), goal=reaches_it)
    assert (without.value, without.exact) == (False, True)
    assert "claim-system near influence" in map(str, without.actions)  # The expected score breaks ties.
    best = plan(ts.view(table.gain("trade-good", 2).state, 0), goal=reaches_it)
    assert best.value
    assert table.do(*best.actions).ada.mecatol_line == 0


def test_a_goal_that_pays_late_is_found_without_a_full_search():
    pack = variant("navigation.sky = { shared = true, map = 'rex - a:1vp - b:1vp - home - o - far:20vp' }")
    table = Table.before("supplies-5", pack=pack).strategy("navigation", "supplies-5")
    view = ts.view(table.do("explore b material").roll("MMI").state, 0)
    best = plan(view, goal=points, budget=0)
    assert "far" in ts.preview(view, *best.actions).player.navigation.claimed
    assert not best.exact


def test_a_small_goal_is_followed_where_the_expected_score_leads_away():
    pack = variant("navigation.sky = { shared = true, map = 'rex - c:o - b:o - a:o - home - o - far:20vp' }")
    table = Table.before("blue-1", pack=pack).strategy("navigation", "blue-1").roll("MMM")

    def west(view):
        return len(view.me.navigation.explored & {"a", "b", "c"}) / 1000

    assert plan(ts.view(table.state, 0), goal=west, budget=0).value == 0.003


def test_ballots_that_reach_a_goal_equally_well_are_told_apart_by_their_stakes():
    prize = "{ score = 'industry', points = 9 }"
    pack = variant(f"agenda.alms = {{ stage = {TINY.card('alms').stage}, pass = [], reject = {prize} }}")
    view = ts.view(Table.before("blue-1", pack=pack).gain("vote", 2).council().state, 0)
    assert plan(view, goal=lambda view: 0).actions == plan(view).actions
    assert plan(view).actions[0].outcome == "reject"
    contrary = plan(view, goal=lambda view: view.me.ballot is not None and view.me.ballot.outcome == "pass")
    assert (contrary.actions[0].outcome, contrary.value, contrary.exact) == ("pass", True, True)


def test_a_focus_die_is_among_the_reasons():
    view = ts.view(Table.on("industry").gain("material-focus").state, 0)
    best = plan(view, goal=lambda view: len(view.me.industry.focus), budget=0)
    assert "Adds to your focus dice on Industry" in str(best)


def test_a_plan_prints_its_moves_and_its_reasons():
    pack = variant("navigation.sky = { shared = true, map = 'far:9vp - home - o - o - o - o - rex' }")
    table = Table.before("blue-1", pack=pack).strategy("navigation", "blue-1").roll("MII")
    best = plan(ts.view(table.state, 0))
    lines = str(best).splitlines()
    assert lines[0] == f"1. {best.actions[0].label}"
    assert " +9.0  Scores 9 VP: Far." in lines
    assert pickle.loads(pickle.dumps(best)) == best


def test_it_plans_every_kind_of_step():
    steps = set()
    for state, _, _ in playthrough(ts.new_game(1, seed=2, pack=TINY), "ranked"):
        if (view := ts.view(state, 0)).step not in steps:
            best = plan(view, budget=50)
            assert best.reasons
            assert not ts.preview(view, *best.actions).view.legal_actions
            steps.add(view.step)
    assert steps >= {"draft", "sheet", "card", "dice", "ballot"}


def test_wrong_arguments_are_named():
    table = Table.on("industry")
    view = ts.view(table.state, 0)
    with pytest.raises(TypeError, match="A goal is a function"):
        plan(view, goal="vp")
    with pytest.raises(TypeError, match="A goal gives a number, not None"):
        plan(view, goal=lambda view: None)
    with pytest.raises(ts.BadValue, match="NaN"):
        plan(view, goal=lambda view: float("nan"))
    with pytest.raises(ts.BadValue, match="not -1"):
        plan(view, budget=-1)
    with pytest.raises(TypeError, match="not GameState"):
        plan(table.state)
    with pytest.raises(ts.BadValue, match="not waiting"):
        plan(ts.view(table.do("done").state, 0))
