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


def test_is_mcts_plays_a_whole_game(capsys):
    open_spiel_game.main(["--pack", str(SMALL_PATH), "--simulations", "3"])
    printed = capsys.readouterr().out
    assert "IS-MCTS in seat 0: " in printed
    assert "Random in seat 1: " in printed
