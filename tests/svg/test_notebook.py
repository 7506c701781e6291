import pytest

import twinscribe as ts
from tests.helpers import Table
from tests.svg.pictures import having, parsed, spots, states
from twinscribe import svg
from twinscribe.svg.notebook import draw


def test_a_state_draws_as_a_spectator_sees_it():
    state = Table.on("industry").do("destroy C2 material").state
    assert state._repr_svg_() == svg.table(ts.view(state, None)) == ts.view(state, None)._repr_svg_()
    assert state._repr_svg_() == Table.on("industry").state._repr_svg_()


def test_a_seats_view_and_a_player_draw_their_four_sheets():
    state = Table.on("industry").do("destroy C2 material").state
    for thing, tables in ((ts.view(state, 0), 1), (state.players[0], 0)):
        picture = thing._repr_svg_()
        sheets = having(picture, "twinscribe-sheet")
        assert sorted(sheet.get("data-sheet") for sheet in sheets) == sorted(ts.SheetKind)
        assert len({(sheet.get("x"), sheet.get("y")) for sheet in sheets}) == 4
        assert len(having(picture, "twinscribe-table")) == tables
        assert "C2" in spots(picture, "destroyed")


def test_a_sheet_draws_its_marks():
    for sheet in states()[-1].players[0].sheets:
        assert parsed(sheet._repr_svg_()).get("data-sheet") == sheet.kind
    sheet = Table.on("industry").do("destroy C2 material").ada.industry
    assert sheet._repr_svg_() != Table.on("industry").ada.industry._repr_svg_()


def test_anything_else_is_refused():
    with pytest.raises(TypeError, match="not int"):
        draw(3)
