import csv
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

import twinscribe as ts
from tests.bots.simulation.players import SMALL, Dicer, First, moves
from tests.helpers import TINY
from twinscribe.bots import simulate
from twinscribe.bots.simulation import journal
from twinscribe.cli import main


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


def test_only_the_last_games_and_the_missing_ones_are_played(out, monkeypatch):
    monkeypatch.setattr(journal, "_MOST_REPLAYED", 2)
    first = run(out, 4, [counted])
    before = list(MADE[-4:])
    MADE.clear()
    assert run(out, 5, [counted]) == run(None, 5, {"counted": Dicer})
    assert MADE[:-1] == [before[3], before[2]]
    longer = out.read_bytes()
    assert run(out, 4, [counted]) == first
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
        lambda line: line.replace(b'"game": 1', b'"game": Infinity').replace(b",1,", b",inf,", 1),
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


def test_a_name_whose_accent_is_stored_apart_is_the_same_name(out):
    summary = run(out)
    text = out.read_text(encoding="utf-8")
    out.write_text(text.replace("é", "e\u0301").replace(r"\u00e9", r"e\u0301"), encoding="utf-8")
    assert out.read_text(encoding="utf-8") != text
    assert run(out) == summary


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


def test_slow_bots_replay_only_two_games(out, monkeypatch):
    monkeypatch.setattr(journal, "_REPLAY_SECONDS", -1)
    run(out, 4, [counted])
    MADE.clear()
    run(out, 4, [counted])
    assert len(MADE) == 2


def test_a_bot_that_differs_only_in_its_code_is_refused(out):
    run(out, 3, {"a": lambda s: Dicer(s + 1)})
    kept, seen = out.read_bytes(), []
    with pytest.raises(ts.DecodeError, match=r"game \d \(seed \d+\) comes out differently"):
        run(out, 4, {"a": lambda s: Dicer(s - 1)}, on_game=seen.append)
    assert (out.read_bytes(), seen) == (kept, [])


def test_a_bot_that_plays_the_same_resumes_whatever_it_holds(out):
    one, other = First(), First()
    one.weights, other.weights = {"a": 1, "b": 2}, {"b": 2, "a": 1}
    for _ in range(150):
        inner, other.inner = getattr(other, "inner", None), First()
        other.inner.inner = inner
    run(out, 2, {"a": one})
    assert run(out, 3, {"a": lambda: other}) == run(None, 3, {"a": First})


def test_a_file_of_the_first_release_resumes_under_its_own_fingerprint(out):
    run(out, 2)
    out.write_bytes(re.sub(rb"r[0-9a-f]{16}", b"rb83806841853", out.read_bytes()))
    with pytest.raises(ts.DecodeError, match=r"comes out differently.* twinscribe simulate --read '.*games"):
        run(out, 3, {"é": First})
    assert run(out, 3) == run(None, 3)
    assert out.read_bytes().count(b"rb83806841853") == 3


def edited(path, game, change):
    """Change the seats of one game in a file of JSON lines."""
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    change(*rows[game]["seats"])
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


def swap(key, one, other):
    one[key], other[key] = other[key], one[key]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda a, b: a.update(total=a["total"] + 50), "total is .* but its sheets add up to"),
        (lambda a, b: b.update(industry=b["industry"] + 1), "total is .* but its sheets add up to"),
        (lambda a, b: swap("rank", a, b), "rank is ., but the totals make it"),
        (lambda a, b: a.update(rank=3), "rank is 3"),
        (lambda a, b: swap("won", a, b), "won does not fit"),
        (lambda a, b: swap("bot", a, b), "not in the seats"),
    ],
)
def test_an_early_row_that_contradicts_itself_is_refused(tmp_path, monkeypatch, capsys, change, words):
    monkeypatch.setattr(journal, "_MOST_REPLAYED", 1)
    out, bots = tmp_path / "games.jsonl", [Dicer, First]
    run(out, 4, bots)
    edited(out, 2, change)
    with pytest.raises(ts.DecodeError, match=f"line 3: .*{words}"):
        run(out, 5, bots)
    assert main(["simulate", "--read", str(out)]) == 1
    assert re.search(f"line 3: .*{words}", capsys.readouterr().err)


def test_a_solo_win_below_a_loss_is_refused(tmp_path):
    out, rows = tmp_path / "games.jsonl", []
    run(out, 4, on_game=rows.append)
    edited(out, min(rows, key=lambda row: row.seats[0].total).game, lambda seat: seat.update(won=True))
    with pytest.raises(ts.DecodeError, match="a solo game is won with"):
        run(out, 4)


def test_collected_data_is_kept_and_read_back(out):
    fresh, resumed = [], []
    run(out, 2, collect=moves)
    run(out, 3, collect=moves, on_game=resumed.append)
    run(None, 3, collect=moves, on_game=fresh.append)
    assert resumed == fresh
    assert fresh[0].extra["last"][1] == 'a;"b",\né'
    for collect, words in ((None, "written with `collect`"), (lambda record: 1, "other data for game 2")):
        with pytest.raises(ts.DecodeError, match=words):
            run(out, 4, collect=collect)


def test_a_run_cannot_start_collecting_halfway(out):
    run(out, 1)
    with pytest.raises(ts.DecodeError, match="written without `collect`"):
        run(out, collect=moves)


def test_long_data_resumes_and_data_past_the_limit_is_refused(out):
    for games in (1, 2):
        assert run(out, games, collect=lambda record: "x" * 200_000).games == games
    with pytest.raises(ts.BadValue, match="over 16 MB"):
        run(out.with_stem("other"), 1, collect=lambda record: "x" * journal.LONGEST_LINE)


def test_the_lock_holds_in_one_process_and_while_the_file_is_read(out):
    refusals = []

    def intrude(row):
        out.read_bytes()
        link = out.with_stem(f"link {row.game}")
        link.symlink_to(out)
        with ThreadPoolExecutor(1) as thread:
            refusals.append(thread.submit(run, link, 5).exception())
        with pytest.raises(ts.SetupError, match="Another run is writing"):
            run(out, 5)

    run(out, 2, on_game=intrude)
    assert [type(error) for error in refusals] == [ts.SetupError] * 2
    assert run(out, 5) == run(None, 5)


def test_the_lock_file_is_left_to_filelock(out, monkeypatch):
    """If we deleted it, one run could lock the old file while another locked a new one."""
    locks = []

    def lock(path, timeout):
        locks.append(path)
        path.touch()
        return nullcontext()

    monkeypatch.setattr(journal, "FileLock", lock)
    run(out, 1)
    assert [path.exists() for path in locks] == [True]
