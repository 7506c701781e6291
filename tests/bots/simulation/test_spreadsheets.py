"""A CSV file resumes after a spreadsheet has saved it again, or the message names the cause."""

import csv
import io

import pytest

import twinscribe as ts
from tests.bots.simulation.players import SMALL, Dicer
from twinscribe.bots import simulate
from twinscribe.cli import main


def run(out, games):
    rows = []
    simulate(
        {"é": Dicer}, games, pack=SMALL, workers=1, out=out, on_game=rows.append, collect=lambda r: [1, "a"]
    )
    return rows


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """Five games: as results, and as cells."""
    out = tmp_path_factory.mktemp("clean") / "games.csv"
    return run(out, 5), list(csv.reader(out.read_text("utf-8").splitlines()))


def text(table, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(table)
    return file.getvalue()


def with_column(table, name, change):
    place = table[0].index(name)
    return [table[0], *([*row[:place], change(row[place]), *row[place + 1 :]] for row in table[1:])]


SAVED = {
    "semicolons": lambda table: text(table, delimiter=";"),
    "tabs": lambda table: text(table, delimiter="\t"),
    "quoted": lambda table: text(table, quoting=csv.QUOTE_ALL),
    "old-mac": lambda table: text(table, lineterminator="\r"),
    "no-last-line-end": lambda table: text(table, quoting=csv.QUOTE_ALL).rstrip(),
    "title": lambda table: "sep=;\n" + text([["My games", ""], [], *table], delimiter=";"),
    "empty-rows": lambda table: text([*table[:2], [""] * 13, *table[2:], [], [""] * 13]),
    "capitals": lambda table: text([[cell.upper() for cell in table[0]], *table[1:]]),
    "moved-columns": lambda table: text([row[::-1] for row in table]),
    "own-column": lambda table: text([["notes", *row] for row in table]),
    "truths": lambda table: text(with_column(table, "won_0", {"0": "FALSE", "1": "TRUE"}.get)),
    "decimals": lambda table: text(with_column(table, "total_0", "{},00".format), delimiter=";"),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_saved_again_resumes_twice_and_loses_nothing(tmp_path, clean, saved):
    (results, table), out = clean, tmp_path / "games.csv"
    out.write_bytes(before := saved(table[:4]).encode())
    assert run(out, 4) == results[:4]
    assert run(out, 5) == results
    assert out.read_bytes().startswith(before)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_in_another_encoding_resumes_as_utf_8(tmp_path, clean, encoding):
    (results, table), out = clean, tmp_path / "games.csv"
    out.write_bytes(text(table[:4]).encode(encoding))
    assert run(out, 5) == results
    assert out.read_bytes() == text(table).encode()


READABLE = SAVED | {
    "sorted": lambda table: text([table[0], *table[:0:-1]]),
    "rounded-seeds": lambda table: text(with_column(table, "seed", lambda cell: f"{int(cell):,}")),
}


@pytest.mark.parametrize("saved", READABLE.values(), ids=READABLE)
def test_a_file_saved_again_gives_the_same_summary(tmp_path, clean, capsys, saved):
    printed = []
    for save in (text, saved):
        (tmp_path / "games.csv").write_bytes(save(clean[1]).encode())
        assert main(["simulate", "--read", str(tmp_path / "games.csv")]) == 0
        printed.append(capsys.readouterr())
    assert printed[0] == printed[1]
    assert "5 games." in printed[0].out


@pytest.mark.parametrize(
    ("saved", "status", "words"),
    [
        (lambda table: text(table[:2] + table[4:]), 0, "lacks 2 of the games 0 to 4"),
        (lambda table: text(table)[:-30], 0, "is not a whole game, and was left out"),
        (lambda table: text(table + table[-1:]), 1, "line 7: game 4 is in the file twice"),
        (lambda table: text([*table, ["r1", *table[1][1:]]]), 1, "line 7: its run is r1"),
        (lambda table: text(table[:1]), 1, "holds no games"),
    ],
)
def test_reading_says_what_is_missing_or_mixed_in(tmp_path, clean, capsys, saved, status, words):
    (tmp_path / "games.csv").write_bytes(saved(clean[1]).encode())
    assert main(["simulate", "--read", str(tmp_path / "games.csv")]) == status
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    "rounded",
    [
        lambda seed: f"{seed:.5E}",
        lambda seed: f"{seed:.2E}".replace(".", ","),
        lambda seed: round(seed, -9),
        lambda seed: f"{seed:,}",
    ],
)
def test_rounded_seeds_are_put_right(tmp_path, clean, rounded):
    (results, table), out = clean, tmp_path / "games.csv"
    damaged = with_column(table[:4], "seed", lambda cell: rounded(int(cell)))
    out.write_bytes(text(damaged, delimiter=";").encode())
    assert run(out, 5) == results
    assert out.read_bytes() == text(table, delimiter=";").encode()


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (lambda table: text([table[0], *table[:0:-1]]).encode(), "sort them by game"),
        (lambda table: text(table[1:]).encode(), "no header"),
        (lambda table: text([row[1:] for row in table]).encode(), "no column run"),
        (lambda table: text(with_column(table, "total_0", "{} VP".format)).encode(), "line 2: .* total_0 is"),
        (lambda table: text(with_column(table, "seed", lambda seed: "1E+3")).encode(), "its seed is 1000,"),
        (lambda table: text([*table, ["Total", "", "", 7]]).encode(), "line 7: .* game is empty"),
    ],
)
def test_any_other_change_is_named_and_the_file_is_kept(tmp_path, clean, saved, words):
    out = tmp_path / "games.csv"
    out.write_bytes(before := saved(clean[1]))
    with pytest.raises(ts.DecodeError, match=words):
        run(out, 6)
    assert out.read_bytes() == before
