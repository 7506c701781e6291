"""The invariant printed-vp: a state that lacks printed VP does not open."""

import pytest
from attrs import evolve

import twinscribe as ts
from tests.helpers import Table
from tests.saves.samples import games
from twinscribe import bots

FROM_CARDS = {"faction", "technology", "agenda", "objective", "event", "table", "house-rule", "trade-goods"}


def test_a_system_that_is_claimed_by_editing_a_save_is_refused():
    pack = ts.standard_pack()
    sides = [
        pack.layout("open-sky"),
        *(pack.layouts(kind)[0] for kind in ("expansion", "industry", "warfare")),
    ]
    data = ts.to_data(ts.new_game(1, seed=1, layouts=[sides], factions=["patient-gardeners"]))
    sheet, lanes = (
        data["players"][0]["navigation"],
        [*sides[0].lanes, *(lane[::-1] for lane in sides[0].lanes)],
    )
    while "thaw" not in sheet["explored"]:
        route = next(
            each for each in lanes if each[0] in sheet["explored"] and each[1] not in sheet["explored"]
        )
        sheet["routes"].append(list(route))
        sheet["explored"].append(route[1])
    ts.from_data(data, ts.GameState)
    sheet["claimed"].append("thaw")
    with pytest.raises(ts.DecodeError, match=r"printed-vp: .* lacks the 2 VP of the system thaw"):
        ts.from_data(data, ts.GameState)


def test_no_printed_award_of_a_finished_game_can_be_taken_away():
    states = [each.state for each in games()]
    states += [bots.play_out(ts.new_game(4, seed=seed), [bots.RandomBot(seed)] * 4) for seed in range(4)]
    tried = set()
    for state in states:
        ts.check_invariants(state)
        for player in state.players:
            for place, award in enumerate(player.awards):
                if (kind := award.source.kind) in FROM_CARDS | tried:
                    continue
                poorer = evolve(player, awards=player.awards[:place] + player.awards[place + 1 :])
                players = tuple(poorer if each is player else each for each in state.players)
                with pytest.raises(ts.BrokenInvariant, match="printed-vp"):
                    ts.check_invariants(evolve(state, players=players, opened=players))
                tried.add(kind)
    assert tried == set(ts.SourceKind) - FROM_CARDS - {"dice"}


def test_a_grant_can_fill_the_chart_erase_it_and_fill_it_again():
    table = Table.on("industry")
    for effect in (ts.Gain, ts.Lose, ts.Gain):
        for row in ("red-commodity", "green-commodity", "blue-commodity", "councilor", "population"):
            table.grant(effect(row, 30))
        assert any(award.source.kind == "chart" for award in table.state.players[0].awards)
        ts.check_invariants(table.state)
