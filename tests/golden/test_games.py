"""The golden games still play as they were written down, whatever the hash seed."""

import os
import subprocess
import sys

import pytest

from tests.golden.games import FOLDER, GAMES


@pytest.fixture(scope="module", params=["1", "4242"])
def replayed(request, tmp_path_factory):
    """A folder of the games, played afresh by a process with its own hash seed."""
    folder = tmp_path_factory.mktemp("golden")
    command = [sys.executable, "-m", "tests.golden.games", str(folder)]
    subprocess.run(
        command, cwd=FOLDER.parents[1], env=os.environ | {"PYTHONHASHSEED": request.param}, check=True
    )
    return folder


@pytest.mark.parametrize("game", GAMES)
def test_a_golden_game_plays_the_same(replayed, game):
    now, golden = ((folder / f"{game}.txt").read_text(encoding="utf-8") for folder in (replayed, FOLDER))
    assert now.splitlines() == golden.splitlines(), "If the change is meant: python -m tests.golden.games"
