import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

import twinscribe as ts
from tests.bots.simulation.players import ROOT, SMALL, SMALL_PATH
from twinscribe.cli import main

PLAYERS = "tests.bots.simulation.players"
COMMAND = ["simulate", "--pack", str(SMALL_PATH)]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def simulate(*arguments):
    return main([*COMMAND, "--workers", "1", "--games", "3", *arguments])


@contextmanager
def started(arguments, **environment):
    with subprocess.Popen(
        [sys.executable, "-m", "twinscribe", *arguments],
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def test_it_compares_our_bots_with_one_from_the_current_folder(tmp_path, capsys):
    (tmp_path / "my_idler.py").write_text("class Idler:\n  def choose(self, v): return v.legal_actions[-1]")
    assert simulate("--bots", "Greedy", "my_idler:Idler", "--players", "3") == 0
    heading, *rows, footer = capsys.readouterr().out.splitlines()
    assert heading.split() == ["Bot", "Wins", "Win", "rate", "Mean", "score"]
    assert [row.split("  ")[0] for row in rows] == ["Greedy", "my_idler:Idler", "Greedy 2"]
    assert " 0.0% (0.0% to 56.1%)" in rows[1]
    assert footer.startswith("3 games, seed 0.")


def test_a_terminal_gets_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert simulate("--players", "1") == 0
    assert "3/3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--bots", "gredy"], "no bot 'gredy': use random, greedy, search"),
        (["--bots", "no_such_module:Bot"], "No module named 'no_such_module'"),
        (["--bots", f"{PLAYERS}:Nobody"], "no attribute 'Nobody'"),
        (["--bots", f"{PLAYERS}:ROOT"], "choose(view)"),
        (["--bots", "random", "random", "--players", "1"], "There are 2 bots"),
        (["--time-limit", "0"], "above 0"),
        (["--collect", f"{PLAYERS}:moves"], "add --out"),
        (["--collect", f"{PLAYERS}:ROOT", "--out", "a.csv"], "not a function"),
        (["--read", "a.csv", "--out", "a.csv"], "leave out --out"),
        (["--read", "a.csv"], "a.csv: No such file"),
        (["--games", "-1"], "at least one game"),
        (["--out", "games.xlsx"], ".csv or .jsonl"),
    ],
)
def test_mistakes_get_one_line(capsys, arguments, words):
    assert simulate(*arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_failing_bot_leaves_its_record(tmp_path, capsys):
    assert simulate("--bots", f"{PLAYERS}:raiser") == 1
    (path,) = tmp_path.iterdir()
    record = ts.from_json(path.read_bytes(), ts.Record, pack=SMALL)
    errors = capsys.readouterr().err
    assert f"(seed {record.seed}, round 2). The game so far is saved in {path.name}" in errors
    assert 'raise Awkward("no", "idea")' in errors
    assert "playing.py" not in errors
    path.write_text("mine")
    assert simulate("--bots", f"{PLAYERS}:raiser") == 1
    assert (path.read_text(), len(list(tmp_path.iterdir()))) == ("mine", 2)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and locks")
@pytest.mark.slow
@pytest.mark.parametrize("how", ["interrupted", "killed"])
def test_a_stopped_run_leaves_no_worker_and_resumes(tmp_path, capsys, how):
    out, bots = tmp_path / "stopped.csv", ["--bots", "random"]
    arguments = [*COMMAND, *bots, "--workers", "2", "--games", "1000000", "--out", str(out)]
    with started(arguments) as process:
        while process.poll() is None and not (out.exists() and out.read_bytes().count(b"\n") > 3):
            time.sleep(0.01)
        assert simulate(*bots, "--out", str(out)) == 1
        assert "Another run is writing" in capsys.readouterr().err
        if how == "interrupted":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.kill()
        printed, errors = process.communicate(timeout=60)  # A worker that lived on would hold the pipes.
    assert "Traceback" not in errors
    if how == "interrupted":
        assert (process.returncode, "to resume" in errors, "Win rate" in printed) == (130, True, True)
    games = str(out.read_bytes().count(b"\n") + 2)
    assert simulate(*bots, "--games", games, "--out", str(out)) == 0
    assert simulate(*bots, "--games", games, "--out", "straight.csv") == 0
    assert out.read_bytes() == (tmp_path / "straight.csv").read_bytes()


def test_collected_data_lands_in_the_rows(tmp_path):
    assert simulate("--bots", "random", "--collect", f"{PLAYERS}:moves", "--out", "a.jsonl") == 0
    rows = map(json.loads, (tmp_path / "a.jsonl").read_text().splitlines())
    assert [row["extra"]["moves"] > 5 for row in rows] == [True] * 3


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [["simulate", "--bots"], ["pack", "balance", "--bot"]], ids=["sim", "bal"]
)
def test_a_bot_past_the_time_limit_is_named(capsys, command):
    options = ["--pack", str(SMALL_PATH), "--workers", "1", "--time-limit", "1"]
    assert main([*command, f"{PLAYERS}:looper", *options]) == 1
    assert re.search(r"looper in seat 0 did not answer within 1 s \(seed \d+", capsys.readouterr().err)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "workers", "interrupt"),
    [
        (["simulate", "--bots"], "1", "kill"),
        (["simulate", "--bots"], "2", "kill"),
        (["pack", "balance", "--bot"], "2", "killpg"),  # As a terminal does.
    ],
)
def test_ctrl_c_names_a_bot_that_hangs(tmp_path, command, workers, interrupt):
    arguments = [*command, f"{PLAYERS}:looper", "--pack", str(SMALL_PATH), "--workers", workers]
    with started(arguments, HANGING=str(tmp_path / "hanging")) as process:
        while process.poll() is None and not (tmp_path / "hanging").exists():
            time.sleep(0.01)
        getattr(os, interrupt)(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert re.search(r"looper.* in seat \d had been choosing for [\d.]+ s \(seed \d+, round \d\)", errors)
    assert (process.returncode, "Traceback" in errors) == (130, False)


def test_a_narrow_terminal_keeps_the_bots_names(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "50")
    assert simulate("--bots", "random", "random") == 0
    assert "random 2  " in capsys.readouterr().out
