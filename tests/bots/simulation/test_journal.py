import csv
import json
import os
import subprocess
import sys
from functools import partial

import pytest

import twinscribe as ts
from tests.bots.simulation.players import ROOT, SMALL, Dicer, First
from tests.helpers import TINY
from twinscribe.bots import RandomBot, simulate
from twinscribe.bots.simulation.hashing import fingerprint


@pytest.fixture(params=["games.csv", "games.jsonl"])
def out(request, tmp_path):
    return tmp_path / "new folder" / request.param


def run(out, games=3, bots=None, **options):
    return simulate(bots or {"é": Dicer}, games, out=out, **{"pack": SMALL, "workers": 1, **options})


def test_a_file_cut_anywhere_resumes_to_the_same_bytes(out):
    summary, whole = run(out), out.read_bytes()
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    for cut in {0, 3, ends[0] + 5, whole.rfind("é".encode()) + 1, *ends, *(end + 1 for end in ends)}:
        out.write_bytes(whole[:cut])
        assert run(out) == summary
        assert out.read_bytes() == whole
    out.write_bytes(whole[: ends[-2] + 1] + bytes(50))
    assert (run(out), out.read_bytes()) == (summary, whole)


def test_each_row_is_on_disk_as_its_game_ends(out):
    lines = []
    run(out, on_game=lambda row: lines.append(out.read_bytes().count(b"\n") - (out.suffix == ".csv")))
    assert lines == [1, 2, 3]


MADE = []


def counted(seed):
    MADE.append(seed)
    return Dicer(seed)


def test_only_the_missing_games_are_played(out):
    first = run(out, 2, [counted])
    MADE.clear()
    assert run(out, 5, [counted]) == run(None, 5, {"counted": Dicer})
    assert len(MADE) == 3
    longer = out.read_bytes()
    assert run(out, 2, [counted]) == first
    assert out.read_bytes() == longer


@pytest.mark.parametrize(
    "other",
    [
        {"seed": 1},
        {"pack": TINY},
        {"difficulty": "hard"},
        {"sheets": "shared"},
        {"rotate": False},
        {"bots": {"e": Dicer}},
        {"bots": {"é": First}},
        {"bots": {"é": Dicer, "b": Dicer}},
    ],
)
def test_a_file_from_other_settings_is_refused_and_kept(out, other):
    run(out, 1)
    for kept in (out.read_bytes(), out.read_bytes()[:-9]):
        out.write_bytes(kept)
        with pytest.raises(ts.DecodeError, match="not written with these settings"):
            run(out, **other)
        assert out.read_bytes() == kept


@pytest.mark.parametrize("text", [b"my notes", b"a,b\n1,2\n", b"\n", b"\xff\xfe"])
def test_another_file_is_refused_and_kept(out, text):
    out.parent.mkdir()
    out.write_bytes(text)
    with pytest.raises(ts.DecodeError):
        run(out)
    assert out.read_bytes() == text


@pytest.mark.parametrize(
    "damage",
    [
        lambda line: b"",
        lambda line: line[:40] + b"\n",
        lambda line: line.replace("é".encode(), b"x").replace(b"\\u00e9", b"x"),
    ],
)
def test_a_damaged_line_is_named(out, damage):
    run(out)
    *before, line, last = out.read_bytes().splitlines(keepends=True)
    out.write_bytes(damaged := b"".join([*before, damage(line), last]))
    with pytest.raises(ts.DecodeError, match=f"line {len(before) + 1}: this is not game 1"):
        run(out, 4)
    assert out.read_bytes() == damaged


def test_a_file_that_an_editor_saved_again_resumes(out):
    run(out, 2)
    out.write_bytes(b"\xef\xbb\xbf" + out.read_bytes().replace(b"\n", b"\r\n"))
    assert run(out) == run(out) == run(None)


def test_names_stay_text(tmp_path):
    names = ['=SUM(1,"2")', " @x", "'quoted"]
    bots = dict.fromkeys(names, First)
    summary = run(tmp_path / "a.csv", 1, bots)
    with (tmp_path / "a.csv").open(newline="") as file:
        (row,) = csv.DictReader(file)
    assert [row[f"bot_{seat}"] for seat in range(3)] == [f"'{name}" for name in names]
    assert run(tmp_path / "a.csv", 1, bots) == summary
    run(tmp_path / "a.jsonl", 1, bots)
    seats = json.loads((tmp_path / "a.jsonl").read_text())["seats"]
    assert [(seat["bot"], seat["total"]) for seat in seats] == [
        (name, int(row[f"total_{seat}"])) for seat, name in enumerate(names)
    ]


def test_an_unknown_format_or_a_folder_is_refused(tmp_path):
    with pytest.raises(ts.SetupError, match=r"\.csv or \.jsonl"):
        run(tmp_path / "games.txt")
    (tmp_path / "games.csv").mkdir()
    with pytest.raises(ts.SetupError, match="not a file"):
        run(tmp_path / "games.csv")


def test_bots_with_other_settings_have_other_fingerprints():
    def closure(seed):
        return lambda: Dicer(seed)

    def bots():
        plain = [RandomBot, RandomBot(1), RandomBot(2), Dicer(1), Dicer(2), closure(1), closure(2)]
        return [*plain, partial(Dicer, 1), partial(Dicer, 2), lambda: First(), lambda: Dicer(1)]

    assert len(set(map(fingerprint, bots()))) == len(bots())
    assert list(map(fingerprint, bots())) == list(map(fingerprint, bots()))


def test_a_bot_whose_parts_all_refer_to_each_other_has_a_fingerprint():
    def web(size):
        parts = [First() for _ in range(size)]
        for part in parts:
            part.others = list(parts)
        return parts[0]

    assert fingerprint(web(30)) == fingerprint(web(30)) != fingerprint(web(29))


def test_a_fingerprint_is_the_same_under_any_hash_seed():
    value = "{'likes': set('abcdefgh')}"
    code = f"from twinscribe.bots.simulation.hashing import fingerprint; print(fingerprint({value}))"
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=ROOT, text=True)
    assert printed.strip() == fingerprint({"likes": set("abcdefgh")})
