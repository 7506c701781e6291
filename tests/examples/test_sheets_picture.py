import pytest

from examples.sheets_picture import late_view


@pytest.mark.slow
def test_the_picture_is_of_the_last_dice_step():
    view = late_view(1)
    assert (view.step, view.to_act, view.seat) == ("dice", (0, 1, 2), 0)
    assert view.event.stage == 5
