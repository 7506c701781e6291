import pickle

import pytest

import twinscribe as ts
from tests.bots.simulation.players import SMALL_PATH

pyspiel = pytest.importorskip("pyspiel", reason="needs the extra `spiel`")

from examples import open_spiel_game  # noqa: E402

pytestmark = pytest.mark.slow


def load(players, pack=SMALL_PATH):
    return pyspiel.load_game("python_twinscribe", {"players": players, "pack": str(pack)})


@pytest.mark.parametrize(("players", "pack"), [(1, SMALL_PATH), (3, SMALL_PATH), (2, "standard")])
def test_it_passes_open_spiels_own_checks(players, pack):
    pyspiel.random_sim_test(load(players, pack), num_sims=1, serialize=pack == "standard", verbose=False)


def test_a_resampled_state_hides_the_other_hand():
    state = load(2, "standard").new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    sample = state.resample_from_infostate(0, lambda: 0.5)
    assert sample.information_state_string(0) == state.information_state_string(0)
    assert ts.view(sample.table, 1).hand != ts.view(state.table, 1).hand


def played(game, choose, until):
    """The state once `until(table)` holds. Chance takes its first outcome."""
    state = game.new_initial_state()
    while not until(state.table):
        state.apply_action(state.legal_actions()[0] if state.is_chance_node() else choose(state))
    return state


def test_a_pickled_game_and_a_pickled_state_play_on():
    game = pickle.loads(pickle.dumps(load(3, "standard")))
    state = played(game, lambda state: state.legal_actions()[0], lambda table: table.round == 1)
    copy = pickle.loads(pickle.dumps(state))
    for each in (state, copy):
        each.apply_action(each.legal_actions()[0])
    assert (game.num_players(), copy.table) == (3, state.table)
    assert copy.information_state_string(1) == state.information_state_string(1)


@pytest.mark.parametrize("recall", [False, True])
def test_the_public_observer_shows_no_hand(recall):
    game, kind = load(2, "standard"), {"perfect_recall": recall, "private_info": pyspiel.PrivateInfoType.NONE}
    observer, states = game.make_py_observer(pyspiel.IIGObservationType(**kind)), []
    for place in (0, -1):
        states.append(state := game.new_initial_state())
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[place if state.table.next_draw.kind == "faction" else 0])
    assert len({state.information_state_string(0) for state in states}) == 2
    assert len({observer.string_from(state, seat) for state in states for seat in (0, 1)}) == 1
    assert observer.tensor is None


def test_the_information_state_remembers_a_hand_that_is_gone():
    game, states = load(2, "standard"), []
    ids = sorted(faction.id for faction in game.pack.factions)
    for third_card in (2, 3):
        cards = [iter([0, 1, third_card]), iter([4, 5, 6])]
        states.append(state := game.new_initial_state())
        while not state.table.round:
            draw = state.table.next_draw
            if draw and draw.kind == "faction":
                card = ids[next(cards[draw.seat])]
                state.apply_action(game.encoding.table_index(ts.DealFaction(draw.seat, card)))
            else:
                state.apply_action(state.legal_actions()[0])
    one, other = states
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


def test_is_mcts_plays_a_whole_game(capsys):
    open_spiel_game.main(["--pack", str(SMALL_PATH), "--simulations", "3"])
    printed = capsys.readouterr().out
    assert "IS-MCTS in seat 0: " in printed
    assert "Random in seat 1: " in printed
