from itertools import takewhile

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough
from tests.saves.samples import NEW_FACTIONS, expansion_game, games, mid_step, played


def total(state, seat):
    return next(each.total for each in ts.standings(state) if each.seat == seat)


def assert_previews_are_true(state):
    """Compare every legal action's preview with the real move. Gives how many of them close the step."""
    closing = 0
    for seat in state.to_act:
        view = ts.view(state, seat)
        for action in view.legal_actions:
            seen, real = ts.preview(view, action), ts.transition(state, action)
            own = tuple(takewhile(lambda fact: not isinstance(fact, ts.StepClosed), real.facts))
            assert seen.facts == own
            assert seen.points == points(view, seen.player)
            if own == real.facts:
                assert seen.player == real.state.players[seat]
                assert seen.points == total(real.state, seat) - total(state, seat)
            else:
                closing += 1
    return closing


def points(view, after):
    def worth(player):
        rate = view.pack.trade_goods_per_vp
        return sum(award.points for award in player.awards) + (player.trade_goods // rate if rate else 0)

    return worth(after) - worth(view.players[view.seat])


@pytest.mark.parametrize("game", range(5))
def test_a_preview_is_the_real_move_for_every_action_of_a_game(game):
    assert sum(map(assert_previews_are_true, games()[game].states())) > 20


@pytest.mark.parametrize("players", [1, 2, 3])
def test_a_preview_is_the_real_move_on_the_standard_pack(players):
    moves = playthrough(ts.new_game(players, seed=players), players)
    assert sum(assert_previews_are_true(state) for state, _, _ in moves) > 20


@pytest.mark.slow
@pytest.mark.parametrize("factions", NEW_FACTIONS, ids="+".join)
def test_a_preview_is_the_real_move_on_the_expansion_pack(factions):
    assert sum(map(assert_previews_are_true, expansion_game(factions).states())) > 20


@pytest.mark.parametrize("step", ["draft", "sheet", "card", "dice", "ballot"])
def test_the_preview_of_a_closing_move_tells_nothing_of_what_follows(step):
    state = next(each for each in played(4, key=2).states() if each.step == step and len(each.to_act) == 1)
    view = ts.view(state, state.to_act[0])
    action = ts.default_action(state, view.seat)
    seen = ts.preview(view, action)
    assert {fact.seat for fact in seen.facts} == {view.seat}
    samples = [ts.sample_state(view, seed) for seed in range(5)]
    assert {ts.preview(ts.view(sample, view.seat), action) for sample in samples} == {seen}


def test_a_preview_refuses_as_the_real_move_does():
    state = mid_step(played(4, key=2)).state
    for seat in range(4):
        for code in ("sheet industry", "destroy Z9 material", "decline", "faction plain-1"):
            action = ts.parse_action(code, seat)
            with pytest.raises(ts.IllegalAction) as caught:
                ts.preview(ts.view(state, seat), action)
            assert caught.value.message == ts.check(state, action).message


def test_a_preview_needs_the_movers_own_view():
    state = ts.new_game(3, pack=TINY, seed=1)
    action = ts.default_action(state, 0)
    for seat in (1, None):
        with pytest.raises(ts.BadValue, match="needs that seat's view"):
            ts.preview(ts.view(state, seat), action)
    with pytest.raises(TypeError, match=r"view\(state, seat\) makes one"):
        ts.preview(state, action)
    with pytest.raises(TypeError, match="a player's action"):
        ts.preview(ts.view(state, 0), ts.Grant(0, ts.Gain("vote")))


def test_a_standing_is_that_seats_entry_of_the_standings():
    state = mid_step(played(4, key=2), round=9).state
    for game in (state, ts.view(state, 1), ts.view(state, None)):
        assert {ts.standing(game, seat) for seat in range(4)} == set(ts.standings(game))
        assert [ts.standing(game, seat).seat for seat in range(4)] == [0, 1, 2, 3]
        for seat in (-1, 4):
            with pytest.raises(ts.UnknownName, match="no seat"):
                ts.standing(game, seat)


def found(view, text):
    return [action.code for action in ts.find_actions(view, text)]


def test_every_action_is_found_by_its_code_and_by_its_label():
    for state in played(2, "manual").states()[::5]:
        for view in (ts.view(state, seat) for seat in state.to_act):
            for action in view.legal_actions[:: len(view.legal_actions) // 6 + 1]:
                assert ts.find_actions(view, action.code.upper()) == (action,)
                assert action in ts.find_actions(view, action.label)


USE = ts.GainAbility(ts.Ability("use", ts.Gain("vote")))


@pytest.mark.parametrize(
    ("effects", "codes"),
    [
        ([ts.Choose([ts.Gain("vote"), ts.Gain("planet")])], {"option 1", "option 2"}),
        ([ts.Pay(ts.Cost("material"), ts.Gain("vote"))], {"pay", "decline"}),
        ([USE, ts.GainAbility(ts.Ability("use", ts.Gain("planet")))], {"use table", "use table 2"}),
    ],
)
def test_options_costs_and_abilities_are_found_by_their_codes_and_labels(effects, codes):
    view = ts.view(Table.on("industry").grant(*effects).state, 0)
    for action in (ts.parse_action(code, 0) for code in codes):
        assert ts.find_actions(view, action.code) == ts.find_actions(view, action.label) == (action,)
        assert ts.find_actions(view, ts.describe(action, language="fr"), language="fr") == (action,)


def test_a_few_words_find_all_the_actions_that_have_them():
    view = ts.view(Table.on("industry").state, 0)
    cell = next(action.cell for action in view.legal_actions if isinstance(action, ts.DestroyCell))
    on_cell = [action.code for action in view.legal_actions if action.spot == cell]
    destroying = [code for code in on_cell if code.startswith("destroy")]
    assert found(view, cell.lower()) == on_cell
    for text in (f"destroy {cell}", f" {cell},  DESTROY! ", f"des {cell}", f"déstroy {cell}"):
        assert found(view, text) == destroying
    for text in ("", "  ", "?", "destroy z9", f"{cell} {cell}", "explore", "x" * 10_000):
        assert found(view, text) == []
    assert found(ts.view(Table.on("industry").state, None), "done") == []


def test_a_number_is_never_cut_short():
    view = ts.view(Table.before("council-2").gain("vote", 12).council().state, 0)
    assert found(view, "pass 1") == found(view, "p 1") == ["vote pass 1"]
    assert found(view, "pass -1") == []
    assert found(view, "abs") == ["abstain"]


def test_an_id_is_found_with_spaces_for_its_hyphens():
    view = ts.view(Table.on("navigation").state, 0)
    assert found(view, "Gravity Drive") == found(view, "grav") == ["research gravity-drive research"]


def test_the_search_can_be_kept_to_earlier_matches():
    view = ts.view(Table.on("industry").state, 0)
    first, *_ = destroying = ts.find_actions(view, "destroy")
    assert ts.find_actions(view, first.cell, among=destroying) == (first,)
    assert ts.find_actions(view, "done", among=[*destroying, ts.Done(1)]) == ()
    assert ts.find_actions(view, "done", among=()) == ()


def test_french_words_find_actions_in_french_and_codes_still_do():
    view = ts.view(Table.on("industry").state, 0)
    for action in view.legal_actions:
        assert ts.find_actions(view, ts.describe(action, language="fr"), language="fr") == (action,)
        assert ts.find_actions(view, action.code, language="fr") == (action,)
    assert ts.find_actions(view, "detruire", language="fr") == ts.find_actions(view, "destroy") != ()
    with pytest.raises(ts.UnknownName, match="language"):
        ts.find_actions(view, "", language="xx")


def test_the_other_french_words_for_a_label_find_its_action():
    ballot = ts.view(Table.on("industry").gain("vote", 2).end_round().council().state, 0)
    for text in ("Approuver avec 2 votes", "Adopter avec 2 votes", "adop 2"):
        assert ts.find_actions(ballot, text, language="fr") == (ts.Vote(0, "pass", 2),)
    card = ts.view(Table.on("navigation").gain("propulsion-specialty").state, 0)
    drive = ts.find_actions(card, "Propulseur gravitationnel", language="fr")
    assert ts.find_actions(card, "propulsion gravitationnelle", language="fr") == drive != ()


def test_a_ligature_may_be_typed_as_two_letters():
    views = (ts.view(ts.new_game(8, seed=1), seat) for seat in range(8))  # All 24 factions are dealt.
    choices = [each for view in views for each in ts.find_actions(view, "choeur", language="fr")]
    assert [each.faction for each in choices] == ["ashen-choir"]


@pytest.mark.parametrize("filler", ["-", "\u0301\u0316"], ids=["hyphens", "accents"])
def test_a_long_run_of_marks_is_read_past(filler):
    """In quadratic time, this much would take many minutes."""
    view = ts.view(ts.new_game(1, seed=1), 0)
    action = view.legal_actions[0]
    assert ts.find_actions(view, f"{filler * 300_000} {action.code}") == (action,)
