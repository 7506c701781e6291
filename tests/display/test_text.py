"""A sheet as text."""

import re

import pytest

import twinscribe as ts
from tests.display.games import GAMES, views
from tests.svg.test_sheets import outsized
from twinscribe import display


def widest(text):
    return max(map(len, text.splitlines()))


@pytest.mark.parametrize("language", ts.languages())
def test_every_standard_side_fits_80_columns_and_names_its_systems(language):
    for sides in zip(*map(ts.standard_pack().layouts, ts.SheetKind), strict=True):
        view = ts.view(ts.new_game(["Ada " * 25], seed=1, layouts=[sides]), 0)
        texts = [display.sheet_text(view, 0, kind, language=language) for kind in ts.SheetKind]
        assert max(map(widest, [*texts, *map(str, view.me.sheets)])) <= 80
        assert [each.id for each in sides[0].systems if each.id[:7] not in texts[0]] == []


@pytest.mark.parametrize("name", GAMES)
def test_every_mark_changes_the_text(name):
    for view in views(name)[:-1]:
        for action in {type(action): action for action in view.legal_actions if action.spots}.values():
            kind = ts.sheet_of(view, action)
            after = str(ts.preview(view, action).player.sheet(kind))
            assert after != str(view.me.sheet(kind)), action
            assert widest(after) <= 80


def test_only_the_viewers_own_legal_spots_have_stars():
    state = ts.reduce(ts.position(2, before="war-2", sheets="shared"), ts.Grant(0, ts.FreeMark("claim-cell")))
    view = ts.view(state, 0)
    grid = display.sheet_text(view, 0, "industry").partition("Key:")[0]
    assert grid.count("*") == len(ts.actions_at(view, "industry")) > 0
    assert "*" not in display.sheet_text(view, 1, "industry") + str(view.me.industry)


def test_a_wide_grid_is_cut_into_strips_that_keep_the_names_of_rows_and_columns():
    player = ts.new_game(1, seed=1, pack=outsized(32), sheets="shared").players[0]
    assert max(widest(str(sheet)) for sheet in player.sheets) <= 80
    for sheet in (player.industry, player.warfare):
        columns = {ts.grid_name(column, 0)[:-1] for column in range(32)}
        assert columns <= set(str(sheet).split())
        assert len(re.findall(r"^32 ", str(sheet), re.MULTILINE)) > 1
