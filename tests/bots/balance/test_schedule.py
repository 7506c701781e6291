from collections import Counter

import pytest

import twinscribe as ts
from tests.bots.simulation.players import SMALL, First
from tests.helpers import TINY
from twinscribe.bots.balance.games import length, play_deal, schedule
from twinscribe.bots.simulation.playing import entrant


@pytest.mark.parametrize("pack", [ts.standard_pack(), TINY, SMALL], ids=repr)
def test_factions_and_layouts_are_even_wherever_a_run_stops(pack):
    decks = [[f.id for f in pack.factions if not f.by_hand]]
    decks += [[side.id for side in pack.layouts(kind)] for kind in ts.SheetKind]
    dealt = Counter()
    for deal in schedule(pack, 0, 30):
        ts.new_game(len(deal.factions), pack=pack, factions=deal.factions, layouts=deal.layouts)
        if not deal.only_sheet and not deal.difficulty:
            assert len(deal.factions) == min(4, pack.max_players)
            dealt.update([*deal.factions, *(side for sides in deal.layouts for side in sides)])
            for deck in decks:
                assert max(dealt[id] for id in deck) - min(dealt[id] for id in deck) <= 1


def test_most_seats_are_at_table_games_and_a_longer_run_starts_the_same():
    deals = list(schedule(TINY, 0, 24))
    assert Counter(deal.only_sheet or deal.difficulty for deal in deals) == {
        None: 24,
        **dict.fromkeys(ts.SheetKind, 1),
        **dict.fromkeys(ts.Difficulty, 6),
    }
    assert len(deals) == length(TINY, 24) == len({deal.seed for deal in deals})
    assert list(schedule(TINY, 0, 5)) == deals[: length(TINY, 5)] != list(schedule(TINY, 1, 5))


def test_any_bot_can_be_held_to_one_sheet():
    active, told = set(), []

    class Watcher(First):
        def __init__(self, seed, only_sheet=None):
            told.append(only_sheet)

        def choose(self, view):
            active.add((view.seat, view.players[view.seat].active_sheet))
            return super().choose(view)

    deal = next(deal for deal in schedule(SMALL, 0, 24) if deal.only_sheet == "industry")
    game = play_deal(entrant("watcher", Watcher), SMALL, deal)
    assert {pair for pair in active if pair[1]} == {(0, "industry"), (1, "navigation"), (2, "navigation")}
    assert told == ["industry", None, None]
    assert tuple(seat.faction for seat in game.seats) == deal.factions
