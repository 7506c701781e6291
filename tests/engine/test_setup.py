"""Setting up a game."""

from collections import Counter

import pytest

import twinscribe as ts
from tests.helpers import NAMES, TINY, Table, variant

PLAIN = ["plain-1", "plain-2", "plain-3"]


def _game(players=3, **setup):
    return ts.new_game(NAMES[:players], **{"pack": TINY, "seed": 1} | setup)


def _hands(state):
    return [[faction.id for faction in ts.view(state, player.seat).hand] for player in state.players]


@pytest.mark.parametrize("count", range(1, 9))
def test_setup_players(count):
    state = ts.new_game(count, pack=TINY, seed=1)
    assert [(p.seat, p.name) for p in state.players] == [(n, f"Player {n + 1}") for n in range(count)]
    assert (state.round, state.step, state.to_act) == (0, "draft", tuple(range(count)))


@pytest.mark.parametrize("players", [0, 9, -1, [], [*NAMES, "Ivy"]])
def test_setup_players_outside_one_to_eight(players):
    with pytest.raises(ts.SetupError, match=r"1 to 8 players, not -?\d \(setup.players\)"):
        ts.new_game(players, pack=TINY)


def test_setup_players_beyond_what_the_pack_allows():
    pack = variant("max-players = 2")
    assert len(ts.new_game(2, pack=pack).players) == 2
    with pytest.raises(ts.SetupError, match="at most 2 players, not 3"):
        ts.new_game(3, pack=pack)


def test_setup_seats():
    state = _game(4)
    assert [state.neighbours(seat) for seat in range(4)] == [(1, 3), (2, 0), (3, 1), (0, 2)]
    assert state.speaker == 0
    for seat in (-1, 4):
        Table(state).refuses(ts.Done(seat), "setup.seats", f"no seat {seat}: the seats are 0 to 3")


def test_setup_sheets_unique():
    deals = [[p.navigation.layout.id for p in _game(8, seed=seed).players] for seed in range(2)]
    assert sorted(deals[0]) == sorted(deals[1]) == [f"sky-{number}" for number in range(1, 9)]
    assert deals[0] != deals[1]


def test_setup_sheets_shared():
    for player in _game(sheets="shared").players:
        assert [sheet.layout.id for sheet in player.sheets] == ["sky", "worlds", "works", "front"]


def test_setup_sheets_dealt_by_the_table():
    table = Table(_game(chance="manual"))
    assert table.ada.navigation.layout.id == "sky"
    table.do(ts.DealLayout(0, "sky-3"))
    for seat, side in ((1, "sky-3"), (1, "sky"), (1, "works"), (2, "sky-1")):
        table.refuses(ts.DealLayout(seat, side), "round.chance", "deal Bo an unused Navigation side")
    assert table.ada.navigation.layout.id == "sky-3"


def test_setup_sheets_chosen_by_the_caller():
    others = ["front", "works", "worlds"]
    state = _game(2, layouts=[[*others, "sky-5"], ["sky", *others]])
    assert [player.navigation.layout.id for player in state.players] == ["sky-5", "sky"]
    with pytest.raises(ts.SetupError, match="Only one seat can play the unique side sky-5"):
        _game(2, layouts=[["sky-5", *others]] * 2)
    with pytest.raises(ts.SetupError, match="one for each sheet"):
        _game(1, layouts=[["sky", "sky-1", "works", "front"]])


def test_setup_shared_only():
    players = _game(sheets="unique").players
    assert [player.industry.layout.id for player in players] == ["works"] * 3
    assert not any(player.navigation.layout.shared for player in players)


def test_setup_factions():
    table = Table(_game(8))
    hands = _hands(table.state)
    assert [len(hand) for hand in hands] == [3] * 8
    assert len({faction for hand in hands for faction in hand}) == 24
    assert (table.ada.faction, table.legal("faction")) == (None, set(hands[0]))
    table.refuses(f"faction {hands[1][0]}", "setup.factions", "Ada was not dealt")
    table.do(f"faction {hands[0][1]}").refuses(f"faction {hands[0][0]}", "round.turn")
    assert table.ada.faction.id == hands[0][1]


def test_setup_factions_chosen_by_the_caller():
    state = _game(factions=PLAIN)
    assert ([player.faction.id for player in state.players], state.round) == (PLAIN, 1)
    with pytest.raises(ts.SetupError, match="Only one seat can play plain-1"):
        _game(2, factions=["plain-1", "Plain-1"])


def test_setup_faction_secrecy():
    table = Table.with_objective("all-kinds", 2, factions=None)
    for place, faction in enumerate(["on-setup", "plain-1", "plain-2", "plain-3", "plain-4", "plain-5"]):
        table.do(ts.DealFaction(place // 3, faction))
    table.do("faction on-setup")
    assert _hands(table.state)[1] == ["plain-3", "plain-4", "plain-5"]
    assert ts.view(table.state, 1).players[0].faction is None
    assert ts.view(table.state, None).hand == ()
    assert table.ada.assets["planet"] == 0
    in_a_hand, in_the_deck = (ts.check(table.state, ts.ChooseFaction(1, f"plain-{n}")) for n in (1, 8))
    assert in_a_hand.message.replace("plain-1", "plain-8") == in_the_deck.message
    table.do("faction plain-4", seat=1)
    assert (table.ada.assets["planet"], _hands(table.state)) == (1, [[], []])


def test_setup_mecatol():
    assert [line.seats for line in _game().mecatol] == [(), (), ()]
    assert [_game(players).ai is not None for players in (1, 2, 3, 8)] == [True, True, False, False]


def test_setup_agendas():
    table = Table.before("council-2")
    assert table.state.agenda is None
    table.reveal("council-2").refuses(ts.DrawAgenda("bounty"), "round.chance", "an agenda of this stage")
    assert table.outcomes == [ts.DrawAgenda(agenda) for agenda in ("alms", "levelling", "loyalty")]
    assert table.do(ts.DrawAgenda("loyalty")).state.agenda.id == "loyalty"
    table.reveal("council-3")
    assert (table.state.agenda, table.outcomes) == (None, [ts.DrawAgenda("bounty"), ts.DrawAgenda("muster")])


def test_setup_events():
    decks = [Table(_game(seed=seed)).end_game().state.revealed for seed in range(3)]
    for deck in decks:
        assert [event.stage for event in deck] == [1] * 3 + [2] * 6 + [3] * 4 + [4] * 2 + [5] * 2
        assert [event.colour for event in deck] == ["blue", "black"] * 8 + ["blue"]
        assert len(set(deck)) == 17
    assert len(set(decks)) == 3


def test_setup_events_come_in_no_other_order():
    table = Table.before("blue-1")
    for event in ("black-1", "war-2"):
        table.refuses(ts.RevealEvent(event), "round.chance", "reveal an unseen blue event of stage I,")
    table.refuses(ts.RevealEvent("blue1"), "round.chance", "no event 'blue1': did you mean 'blue-1'?")
    table.reveal("blue-1").reveal("black-1").end_round().refuses(ts.RevealEvent("blue-1"), "round.chance")


def test_setup_stage_five_leaves_out_a_black_card():
    table = Table.before("mixed-5")
    assert table.outcomes == [ts.RevealEvent("mixed-5"), ts.RevealEvent("supplies-5")]
    assert table.reveal("supplies-5").end_round().outcomes == [ts.RevealEvent("throne")]


def test_setup_stage_five_of_the_standard_deck():
    state = Table(ts.new_game(1, seed=1)).end_game().state
    kinds = Counter(type(event) for event in state.revealed)
    assert kinds == {ts.StrategyEvent: 13, ts.WarEvent: 4, ts.CouncilEvent: 3, ts.ProductionEvent: 3}
    assert len(state.pack.events) == 24


def test_setup_stage_five_may_be_longer():
    pack = variant("stages = [3, 6, 4, 2, 4]\n[event.production-5]\nkind = 'production'\nstage = 5")
    early = Table.before("throne", pack=pack).reveal("throne").state
    late = Table.before("throne", pack=pack).reveal("production-5").reveal("throne").state
    assert [(state.is_over, state.round, state.events_left) for state in (early, late)] == [
        (True, 17, 0),
        (True, 19, 0),
    ]


def test_setup_objectives():
    drawn = [_game(seed=seed).objectives for seed in range(2)]
    assert [objective.sheet for objective in drawn[0]] == list(ts.SheetKind)
    assert drawn[0] != drawn[1]
    assert ts.view(_game(seed=0), None).objectives == drawn[0]


def test_setup_relics():
    table = Table.before("blue-1").gain("relic").do(ts.DrawRelic(0, "amber")).gain("relic", seat=1)
    assert table.outcomes == [ts.DrawRelic(1, relic) for relic in ("bell", "compass", "drum", "ewer")]
    table.refuses(ts.DrawRelic(1, "amber"), "round.chance", "draw Bo a relic from the deck")


def test_setup_speaker():
    state = _game(speaker=2)
    assert (state.speaker, state.to_act) == (2, (0, 1, 2))
    for speaker in (-1, 3):
        with pytest.raises(ts.SetupError, match=r"a seat from 0 to 2.*setup.speaker"):
            _game(speaker=speaker)
