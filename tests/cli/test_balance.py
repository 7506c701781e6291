import json
import re
import shlex
import shutil
import sys

import pytest

from tests.bots.simulation import players
from tests.bots.simulation.players import ROOT, SMALL_PATH, Dicer, First
from twinscribe.cli import main


def balance(out, *arguments, plots=False):
    fixed = ["--bot", "random", "--games", "8", "--workers", "1", *(["--out", str(out)] if out else [])]
    return main(["pack", "balance", str(SMALL_PATH), *fixed, *([] if plots else ["--no-plots"]), *arguments])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


@pytest.mark.slow
def test_it_prints_the_table_and_writes_it_with_plots(tmp_path, monkeypatch, capsys):
    pytest.importorskip("matplotlib")
    monkeypatch.chdir(tmp_path)
    assert balance(None, plots=True) == 0
    printed = capsys.readouterr().out
    assert re.search(r"Mean score +60 to 100 +[\d.]+ \(.+ to .+\) +missed", printed)
    assert "8 with 3 players, 2 more with one seat held to one sheet, and 6 solo" in " ".join(printed.split())
    (folder,) = tmp_path.iterdir()
    linked = re.findall(r"\]\((.+\.svg)\)", (folder / "balance.md").read_text())
    assert len(linked) == 9  # The pack has no unique sides to compare.
    assert set(contents(folder)) == {"games.jsonl", "balance.md", *linked}


def test_a_run_that_ran_out_of_time_reports_and_resumes(tmp_path, capsys):
    assert balance(tmp_path / "a", "--minutes", "1e-9") == 0
    assert "Partial: 1 of 16 games" in capsys.readouterr().out
    assert balance(tmp_path / "a", "--no-play") == 0
    assert "Partial: 1 of 16 games" in (tmp_path / "a" / "balance.md").read_text()
    assert balance(tmp_path / "a", "--workers", "2") == balance(tmp_path / "b") == 0
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_a_long_run_reports_as_it_goes(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("twinscribe.cli.balance._REPORT_SECONDS", -1)
    assert balance(tmp_path, "--games", "1") == 0
    assert re.search(r"2 of 3 games\. Mean score .+ Missed so far: score", capsys.readouterr().err)


def test_without_matplotlib_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert balance(tmp_path, "--games", "1", plots=True) == 0
    assert "extra `plots`" in capsys.readouterr().err
    assert ".svg" not in (tmp_path / "balance.md").read_text()


@pytest.mark.parametrize("other", [["--seed", "1"], ["--bot", "greedy"]])
def test_games_from_other_settings_are_refused(tmp_path, capsys, other):
    balance(tmp_path, "--games", "1")
    before = contents(tmp_path)
    assert balance(tmp_path, *other) == 1
    assert "not written with these settings" in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "balance.md would be overwritten"),
        (["--no-play"], "no games to report"),
        (["--games", "0"], "at least one game"),
        (["--minutes", "nan"], "above 0"),
        (["--pack", "other"], "Name the pack once"),
    ],
)
def test_mistakes_are_named_and_change_nothing(tmp_path, capsys, arguments, words):
    (tmp_path / "balance.md").write_text("mine")
    assert balance(tmp_path, *arguments) == 1
    assert words in capsys.readouterr().err
    assert contents(tmp_path) == {"balance.md": b"mine"}


def test_a_bot_whose_code_has_changed_is_refused(tmp_path, monkeypatch, capsys):
    bot = ["--bot", "tests.bots.simulation.players:First", "--games", "1"]
    assert balance(tmp_path, *bot) == 0
    monkeypatch.setattr(players, First.__name__, Dicer)
    assert balance(tmp_path, *bot) == 1
    assert "comes out differently" in capsys.readouterr().err


def test_the_refusal_names_a_command_that_reads_the_folder(tmp_path, capsys):
    assert balance(tmp_path / "my run", "--games", "1") == 0
    table = capsys.readouterr().out.partition("Pack ")[0]
    assert balance(tmp_path / "my run", "--seed", "1") == 1
    command = shlex.split(capsys.readouterr().err.rpartition("run: twinscribe")[2])
    assert main(command) == 0
    assert capsys.readouterr().out.startswith(table)
    assert main(["pack", "balance", "--read", str(tmp_path / "my run")]) == 1
    assert "not of the pack standard" in capsys.readouterr().err


def test_a_game_whose_subtotal_was_changed_is_refused(tmp_path, capsys):
    balance(tmp_path, "--games", "1")
    first, *others = (tmp_path / "games.jsonl").read_text().splitlines(keepends=True)
    game = json.loads(first)
    game["seats"][0]["subtotals"][2] += 50
    (tmp_path / "games.jsonl").write_text("".join([json.dumps(game), "\n", *others]))
    for arguments in (["--no-play"], ["--read", str(tmp_path)]):
        assert balance(tmp_path, *arguments) == 1
        assert re.search("line 1: .*seat 0's total is", capsys.readouterr().err)


def test_no_play_leaves_the_report_of_the_first_release_as_it_is(tmp_path, capsys):
    """Its fingerprint cannot be checked, so a new report could name the wrong bot."""
    folder = shutil.copytree(ROOT / "tests" / "released" / "82c3703" / "balance", tmp_path / "old")
    before = contents(folder)
    assert main(["pack", "balance", "--seed", "5", "--no-play", "--out", str(folder)]) == 0
    assert "9.6 (4.0 to 15.3)" in capsys.readouterr().out
    assert contents(folder) == before
