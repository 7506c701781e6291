"""`twinscribe review`."""

from pathlib import Path

import pytest

import twinscribe as ts
from tests.helpers import TINY, TINY_PATH
from twinscribe.bots import GreedyBot, RandomBot, play_out, review
from twinscribe.cli import main

RECORD = play_out(ts.Record.start(["Ada", "[b]Bo"], seed=1, pack=TINY), [RandomBot(1), GreedyBot()])


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_text(ts.to_json(RECORD))
    Path("early.json").write_text(ts.to_json(RECORD.branch(20)))

    def run(*arguments):
        status = main(["review", *arguments, "--pack", str(TINY_PATH)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.slow
def test_it_explains_the_costliest_decisions_of_one_seat(run):
    status, told, _ = run("game.json", "--seat", "ada", "--count", "2", "--bot", "greedy")
    worst = review(RECORD, 0, bot=GreedyBot())[0]
    assert status == 0
    assert told.splitlines()[:4] == [
        f"Ada scored {ts.standing(RECORD.state, 0).total} VP.",
        f"  Round {worst.round}, about {worst.cost:.1f} VP lost:",
        "    Played:",
        f"      Move 1: {worst.played.action.label}",
    ]
    turn = "".join(f"      Move {n}: {action.label}\n" for n, action in enumerate(worst.better.turn, 1))
    assert f"    Better:\n{turn}      " in told
    assert (told.count("Better:"), "Bo" in told.split()) == (2, False)


def test_it_reviews_every_seat_of_an_unfinished_game(run):
    told = run("early.json", "--bot", "greedy")[1]
    assert told.startswith("Ada has ")
    assert told.endswith("VP so far.\n  The bot sees no better move.\n")
    assert "\n\n[b]Bo has " in told


def test_it_speaks_french(run):
    told = run("game.json", "--bot", "greedy", "--seat", "0", "--language", "fr")[1]
    assert told.count("une perte d") == told.count("Mieux") == 5
    assert "VP" not in told


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["game.json", "--seat", "2"], "no seat '2': the seats are 0 (Ada), 1 ([b]Bo)"),
        (["game.json", "--count", "0"], "--count is 1 or more"),
        (["nothing.json"], "nothing.json: No such file"),
    ],
)
def test_a_mistake_gets_one_line(run, arguments, words):
    status, told, error = run(*arguments)
    assert (status, told, error.count("\n")) == (1, "", 1)
    assert words in error


def test_a_ballot_is_told_without_vp(run):
    told = run("game.json", "--bot", "greedy", "--seat", "0", "--count", "99")[1].splitlines()
    ballots = [each for each in review(RECORD, 0, bot=GreedyBot(), count=99) if not each.better.in_vp]
    assert ballots
    assert all(f"  Round {each.round}:" in told for each in ballots)
