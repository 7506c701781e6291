"""The Production event."""

from tests.helpers import Table


def test_production_income():
    table = Table.before("production-2").gain("trade-good").gain("councilor")
    for colour in ("red", "green", "blue"):
        table.gain(f"{colour}-commodity", 2).gain(f"{colour}-commodity", seat=1)
    table.reveal("production-2")
    assert [player.trade_goods for player in table.state.players] == [1 + (1 + 1 + 2), 1 + 1, 1]
    assert table.ada.votes == 0
