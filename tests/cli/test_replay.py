"""`twinscribe replay`, and the files that `twinscribe demo` writes."""

from pathlib import Path

import pytest

import twinscribe as ts
from tests.helpers import TINY, TINY_PATH
from tests.svg.pictures import recorded
from twinscribe import svg
from twinscribe.cli import main

DEMO = ("demo", "--players", "1", "--seed", "4")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command on the tiny pack, in a folder that holds the start of a game as `early.json`."""
    monkeypatch.chdir(tmp_path)
    Path("early.json").write_text(ts.to_json(recorded().branch(9)))

    def run(*arguments):
        status = main([*arguments, "--pack", str(TINY_PATH)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.slow
def test_a_saved_demo_replays_as_it_was_told_and_drawn(run):
    status, told, _ = run(*DEMO, "--verbose", "--save", "new/game.json", "--html", "demo.html")
    assert status == 0
    assert run("replay", "new/game.json") == (0, told.removesuffix("Seed 4.\n"), "")
    assert run("replay", "new/game.json", "--html", "replay.html") == (0, "", "Wrote replay.html.\n")
    record = ts.from_json(Path("new/game.json").read_bytes(), ts.Record, pack=TINY)
    assert record.state.is_over
    assert Path("demo.html").read_bytes() == Path("replay.html").read_bytes()
    assert Path("demo.html").read_text("utf-8") == svg.replay_page(record)


def test_an_unfinished_game_says_so_and_keeps_its_secrets(run):
    status, told, _ = run("replay", "early.json")
    assert status == 0
    assert "The game is not over" in told
    assert "is dealt" not in told


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "No such file"), ('{"format": 1', "bad.json: "), (ts.to_json(ts.Done(0)), "bad.json: ")],
)
def test_a_bad_record_is_named_and_no_page_is_written(run, text, cause):
    if text:
        Path("bad.json").write_text(text)
    status, told, error = run("replay", "bad.json", "--html", "page.html")
    assert (status, told) == (1, "")
    assert cause in error
    assert not Path("page.html").exists()


def test_a_record_of_another_pack_is_refused(run, capsys):
    assert main(["replay", "early.json"]) == 1
    assert TINY.id in capsys.readouterr().err


@pytest.mark.parametrize(
    "command", [("replay", "early.json", "--html"), (*DEMO, "--html"), (*DEMO, "--save")]
)
def test_another_file_is_replaced_only_by_force_and_a_command_can_be_repeated(run, command):
    Path("notes").write_text("mine")
    status, _, error = run(*command, "notes")
    assert (status, Path("notes").read_text()) == (1, "mine")
    assert "--force" in error
    assert run(*command, "notes", "--force")[0] == 0
    assert Path("notes").read_text("utf-8") != "mine"
    assert run(*command, "notes")[0] == 0


@pytest.mark.parametrize("command", [("replay", "early.json"), (*DEMO, "--save", "early.json")])
def test_a_page_never_replaces_its_record(run, command):
    before = Path("early.json").read_text()
    status, _, error = run(*command, "--html", "./early.json", "--force")
    assert (status, Path("early.json").read_text()) == (1, before)
    assert "both the record and the page" in error
