"""Chance: exact odds, and seeded games beside manual ones."""

from collections import Counter
from fractions import Fraction

import pytest

import twinscribe as ts
from tests.helpers import TINY, Table, playthrough, variant
from tests.properties.replays import draws


def _odds(table):
    return dict(ts.chance_outcomes(table.state))


def test_the_dice_left_to_roll():
    table = Table.on("industry")
    assert table.state.dice_to_roll == ()
    assert table.close().state.dice_to_roll == ("black",) * 3 + ("material", "influence", "research")
    assert ts.view(table.black("MM").state, None).dice_to_roll == table.state.dice_to_roll
    assert table.state.dice_to_roll == ("black", "material", "influence", "research")
    assert Table.before("blue-1").state.dice_to_roll == ()


def test_the_odds_of_the_dice():
    table = Table.on("industry")
    assert _odds(table) == {}
    assert _odds(table.close()) == {
        ts.RollDie("black", "material"): Fraction(1, 2),
        ts.RollDie("black", "influence"): Fraction(1, 3),
        ts.RollDie("black", "research"): Fraction(1, 6),
    }
    table.black("MMM")
    for die in ("material", "influence", "research"):
        assert _odds(table) == {ts.RollDie(die, 1): Fraction(2, 3), ts.RollDie(die, 2): Fraction(1, 3)}
        table.do(ts.RollDie(die, 1))


def test_the_odds_of_a_packs_own_dice():
    table = Table.on("industry", pack=variant("dice = { black = 'MRRR', focus = [3] }")).close()
    assert list(_odds(table).values()) == [Fraction(1, 4), Fraction(3, 4)]
    assert _odds(table.black("RRR")) == {ts.RollDie("material", 3): 1}


def test_the_odds_of_the_deal():
    table = Table(ts.new_game(2, pack=TINY, chance="manual"))
    sizes = []
    while odds := _odds(table):
        assert set(odds.values()) == {Fraction(1, len(odds))}
        sizes.append(len(odds))
        table.do(table.outcomes[0])
    assert sizes == [8, 7, 7, 7, 7, 11, 29, 28, 27, 26, 25, 24]


def test_a_certain_draw_still_waits_for_the_table():
    table = Table.before("black-1")
    assert (table.state.to_act, _odds(table)) == ((), {ts.RevealEvent("black-1"): 1})


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_manual_game_with_the_same_draws_is_the_same_game(players):
    record = ts.Record.start(players, pack=TINY, seed=players)
    manual = ts.new_game(players, pack=TINY, chance="manual")
    for action in draws(record.transitions()[0].facts, TINY):
        manual = ts.reduce(manual, action)
    for _, action, seeded in playthrough(record.state, players):
        told = []
        for each in (action, *draws(seeded.facts, TINY)):
            after = ts.transition(manual, each)
            manual, told = after.state, [*told, *after.facts]
        assert tuple(told) == seeded.facts
        assert (manual.players, ts.view(manual, 0)) == (seeded.state.players, ts.view(seeded.state, 0))
    assert manual.is_over


def _challenge(players, seed, key, **setup):
    game = playthrough(ts.new_game(players, pack=TINY, seed=seed, **setup), key)
    kinds = ts.EventRevealed | ts.DiceRolled | ts.AgendaRevealed
    # A game without a draft reveals its first event before any action.
    return [fact for *_, after in game for fact in after.facts if isinstance(fact, kinds)][-25:]


def test_the_same_seed_gives_the_same_events_and_dice_whatever_is_played():
    challenge = _challenge(1, 7, "a")
    assert challenge == _challenge(1, 7, "b", difficulty="hard", factions=["on-setup"])
    assert challenge == _challenge(3, 7, "c", speaker=2, sheets="shared")
    assert challenge != _challenge(1, 8, "a")


def test_seeded_dice_are_fair_and_independent():
    """The bounds are about four standard deviations wide, and the seeds are fixed."""
    rolls = []
    for seed in range(40):
        state = ts.new_game(1, pack=TINY, seed=seed, factions=["plain-1"])
        rolls += [fact.dice for fact in Table(state).end_game().told(ts.DiceRolled)]
    black = Counter(face for dice in rolls for face in dice.black)
    assert len(rolls) == 400
    assert black == pytest.approx({"material": 600, "influence": 400, "research": 200}, abs=65)
    for resource in ts.Resource:
        assert sum(dice.focus(resource) == 2 for dice in rolls) == pytest.approx(400 / 3, abs=38)
    assert sum(len(set(dice.black)) == 3 for dice in rolls) == pytest.approx(400 / 6, abs=30)
    assert len(set(rolls[:10])) > 5


def test_no_seed_gives_a_different_game_each_time():
    assert ts.new_game(8, pack=TINY) != ts.new_game(8, pack=TINY)
    assert ts.new_game(8, pack=TINY, seed=-(2**200)) == ts.new_game(8, pack=TINY, seed=-(2**200))
