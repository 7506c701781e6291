"""What every command does when its output cannot be written."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from rich.progress import Progress

from tests.bots.simulation.players import ROOT, SMALL_PATH
from twinscribe.cli import main

PACK = ["--pack", str(SMALL_PATH)]
DEMO = ["demo", "--players", "1", "--seed", "1", *PACK]
SIMULATE = ["simulate", "--bots", "random", "--games", "1", "--workers", "1", *PACK]
BALANCE = ["pack", "balance", "--bot", "random", "--games", "1", "--workers", "1", "--no-plots", *PACK]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")
@pytest.mark.parametrize(
    ("command", "with_errors"),
    [(DEMO, False), (["rules"], False), (["--help"], False), (SIMULATE, False), (BALANCE, True)],
    ids=["demo", "rules", "help", "simulate", "balance"],
)
def test_a_reader_that_has_seen_enough_is_no_error(command, with_errors):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "-m", "twinscribe", *command],
        stdout=writer,
        stderr=writer if with_errors else subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""},
        check=False,
    )
    os.close(writer)
    assert (done.returncode, done.stderr or b"") == (0, b"")


WRITERS = [
    [*DEMO, "--save", "out/game.json"],
    [*DEMO, "--html", "out/game.html"],
    ["pack", "show", *PACK, "--html", "out/pack.html"],
    ["pack", "export", "out/box"],
    [*SIMULATE, "--out", "out/games.csv"],
    [*BALANCE, "--out", "out/balance"],
]


@pytest.mark.parametrize("command", WRITERS, ids=lambda command: command[-1])
@pytest.mark.parametrize("code", [errno.EACCES, errno.ENOSPC], ids=["read-only", "full"])
def test_a_write_error_names_the_users_own_path(command, code, monkeypatch, capsys):
    """The errors are made up, since root may write to a read-only folder."""
    real_open = Path.open

    def refuse(path, mode="r", *more, **options):
        if "r" not in mode:
            raise OSError(code, os.strerror(code), *([str(path)] if code == errno.EACCES else []))
        return real_open(path, mode, *more, **options)

    monkeypatch.setattr(Path, "open", refuse)
    assert main(command) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"twinscribe: {Path(command[-1])}")
    assert line.endswith(os.strerror(code))
    assert ".tmp" not in line


@pytest.mark.skipif(sys.platform == "win32", reason="has other words for it")
def test_a_file_in_place_of_the_folder_is_named_as_such(capsys):
    Path("out").write_text("mine")
    assert main(WRITERS[0]) == 1
    assert capsys.readouterr().err == "twinscribe: out/game.json: Not a directory\n"


def test_the_longest_name_can_be_written():
    assert main([*DEMO, "--save", "g" * 250 + ".json"]) == 0
    assert os.listdir() == ["g" * 250 + ".json"]


def test_no_bar_is_started_without_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(Progress, "stop", lambda bar: bar.console.print())  # As before rich 14.3.
    assert main(SIMULATE) == 0
    assert capsys.readouterr().err == ""
