"""Files load as people save them, and the digest covers the data alone."""

import codecs
import os
import re
import shutil
import tomllib

import pytest

from tests.packs.writing import FILES, HEADER, SMALL, edited, extension, line_at, mistakes, the_mistake, write
from twinscribe import PackWarning
from twinscribe.packs.lines import locate
from twinscribe.packs.loading import load_pack

PACK = load_pack(SMALL)
WHOLE = "\n".join(FILES.values())
ACCENTED = ('id = "pocket-frontier"', 'id = "pocket-frontier"\nname = "Frontière"')


def in_another_case(text):
    text = re.sub("(?m)^(description|by-hand).*|true|(.)", lambda m: m[2].upper() if m[2] else m[0], text)
    return text.replace("FREE-MARK", "Free_Mark")


FORMS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32 without a mark": lambda text: text.encode("utf-32-le"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "blank lines and indents": lambda text: text.replace("\n", "\n\n  ").encode(),
    "tabs": lambda text: re.sub("  +", "\t", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "split accents": lambda text: text.replace("è", "e\u0300").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_as_it_is_saved(tmp_path, form):
    (tmp_path / "box.toml").write_bytes(form(WHOLE.replace(*ACCENTED)))
    assert load_pack(tmp_path / "box.toml") == load_pack(edited(tmp_path / "plain", ACCENTED))


SHORT = HEADER + 'name = "{}"\nextends = "standard"\n'


@pytest.mark.parametrize(
    "name", ["Café", "Épée", "Größe", "Łódź", "Мой набор", "雷峰瞪蛋", "Box™", "Jol\u2019Nar", "🚀"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.filterwarnings("error")
def test_a_short_file_keeps_its_one_accented_name(tmp_path, name, encoding):
    for ending in ("", "\n"):  # Only an even number of bytes could be taken for UTF-16.
        text = f'[relic.x]\nname = "{name}"\n{ending}'
        (write(tmp_path, FILES) / "more.toml").write_bytes(text.encode(encoding))
        assert load_pack(tmp_path).card("x").name == name


@pytest.mark.parametrize("ending", ["", "\n"])
@pytest.mark.parametrize(
    ("name", "encoding"), [("Café", "cp1252"), ("Мой набор", "cp1251"), ("Łódź", "cp1250"), ("银河", "gbk")]
)
def test_an_older_encoding_is_read_as_windows_1252_with_a_warning(tmp_path, name, encoding, ending):
    (tmp_path / "box.toml").write_bytes((SHORT.format(name) + ending).encode(encoding))
    with pytest.warns(PackWarning, match="box.toml: .*Windows-1252.*save it as UTF-8") as caught:
        assert load_pack(tmp_path / "box.toml").name == name.encode(encoding).decode("cp1252")
    assert [warning.filename for warning in caught] == [__file__]


def test_a_whole_pack_in_windows_1252(tmp_path):
    (tmp_path / "box.toml").write_bytes(WHOLE.replace(*ACCENTED).encode("cp1252"))
    with pytest.warns(PackWarning):
        assert load_pack(tmp_path / "box.toml") == load_pack(edited(tmp_path / "plain", ACCENTED))


def test_an_accent_at_the_end_of_a_long_file_is_kept(tmp_path):
    (tmp_path / "box.toml").write_bytes(("# A comment.\n" * 30_000 + SHORT.format("Café")).encode())
    assert load_pack(tmp_path / "box.toml").name == "Café"


@pytest.mark.parametrize(("form", "kind"), [("zip", "application/zip"), ("gztar", "application/gzip")])
def test_an_archive_is_refused_as_not_text(tmp_path, form, kind):
    assert re.search(f"not text.*{kind}", the_mistake(shutil.make_archive(tmp_path / "box", form, SMALL)))


@pytest.mark.parametrize("text", ["{\\rtf1\\ansi format = 1}", "\n<!DOCTYPE html>", "%PDF-1.7"])
def test_a_document_is_refused_as_not_plain_text(tmp_path, text):
    assert "plain text" in the_mistake(write(tmp_path, {"pack.toml": text}))


@pytest.mark.parametrize("name", ["pack.toml.txt", "Pack.TOML.rtf", "pack.txt", "pack.tml", "pack (1).toml"])
def test_a_folder_without_a_main_file_says_what_it_holds(tmp_path, name):
    (write(tmp_path, FILES) / "pack.toml").rename(tmp_path / name)
    assert re.search(f"has no pack.toml.* It holds .*{re.escape(name)}", the_mistake(tmp_path))


def test_a_misnamed_main_file_warns_that_it_is_read_alone(tmp_path):
    write(tmp_path, {"pack.toml.txt": SHORT, "relics.toml": "relic.x.points = 1"})
    with pytest.warns(PackWarning, match="The files beside this one were not read"):
        load_pack(tmp_path / "pack.toml.txt")


def test_a_misnamed_file_is_not_skipped_in_silence(tmp_path):
    write(tmp_path, FILES | {"more/relics.toml.txt": "relic.x.points = 1"})
    with pytest.warns(PackWarning, match="relics.toml.txt: This file was not read.* end in .toml"):
        assert load_pack(tmp_path) == PACK


def test_a_misnamed_file_heads_the_mistakes_that_it_causes(tmp_path):
    (write(tmp_path, FILES) / "cards.toml").rename(tmp_path / "cards.toml.txt")
    assert "cards.toml.txt: This file was not read" in mistakes(tmp_path)[0]


@pytest.mark.parametrize(
    "grid",
    [
        "'''M M\nM M\nM slip'''",
        "'''\nM M\n\nM M\nM slip\n'''",
        '"""M M\nM M\nM slip"""',
        '"""\\\nM M\\nM \\\n  M\n\\\nM slip\n"""',
        '"M M\\nM M\\nM slip"',
    ],
)
def test_a_mistake_in_a_grid_is_at_its_own_row(tmp_path, grid):
    assert "slip" in line_at(the_mistake(edited(tmp_path, ('"M M I > 3vp"', grid))))


@pytest.mark.parametrize(
    "edit",
    [
        ('"F1 F2"', "'''F1\nF2\nslip'''"),
        ('"F1 F2"', '[\n"F1",\n"Slip",\n"F2"]'),
        ('"MMIR"', '[\n"M",\n"slip"]'),
    ],
)
def test_a_mistake_in_a_long_list_is_at_its_own_word(tmp_path, edit):
    assert "slip" in line_at(the_mistake(edited(tmp_path, edit))).lower()


def test_another_letter_case(tmp_path):
    files = {name.upper(): in_another_case(text) for name, text in FILES.items()}
    assert "[FACTION.DRIFTERS]" in files["CARDS.TOML"]
    assert load_pack(write(tmp_path, files)) == PACK


def test_strays_and_odd_paths(tmp_path):
    names = [".DS_Store", "._cards.toml", ".#cards.toml", "cards.toml~", "cards.toml.bak", "~$cards.toml"]
    names += ["#cards.toml#", "Thumbs.db", "notes.txt", "__MACOSX/cards.toml", ".git/x.toml", "old/pack.toml"]
    folder = write(tmp_path / "ma boîte [1]", FILES | dict.fromkeys(names, "\0not toml"))
    (folder / "again").symlink_to(folder)
    assert load_pack(folder) == load_pack(f"{folder}/") == load_pack(folder / "pack.toml") == PACK


def test_a_copied_file_is_told_by_its_repeated_ids(tmp_path):
    problems = mistakes(write(tmp_path, FILES | {"sheets - Copy.toml": FILES["sheets.toml"]}))
    assert len(problems) == 4
    assert all("is repeated" in problem and "sheets - Copy.toml:" in problem for problem in problems)


def test_a_setting_stands_in_one_file(tmp_path):
    assert "already set at" in the_mistake(write(tmp_path, FILES | {"more.toml": "stages = [3, 4, 2]"}))


def test_the_digest_ignores_files_and_their_order(tmp_path):
    cards = {f"deep/{999 - n}.toml": card for n, card in enumerate(FILES["cards.toml"].split("\n\n"))}
    assert load_pack(write(tmp_path, FILES | {"cards.toml": ""} | cards)).digest == PACK.digest


def test_the_digest_ignores_spelling_and_defaults(tmp_path):
    folder = edited(
        tmp_path,
        ('"MMIR"', '["research", "M", "i", "material"]'),
        ("focus = [1, 1, 2]", "focus = [2, 1, 1]"),
        ('resources = "MM" }', 'resources = "M M", colour = "black", final = false }'),
        ("[faction.drifters]", '[faction.drifters]\nname = "Drifters"'),
        ('effects = { gain = "planet" }', 'effects = [{ gain = "pl", count = 1 }]'),
        ('["red", "green", "blue"]', '"blue green red-commodity"'),
        ("[navigation.the-narrows]", '[navigation.the-narrows]\ntechnologies = ["rift-keel", "long-lenses"]'),
        ("fac  -  vp   -  dn", "faction-icon --- e3:1VP - dreadnought"),
        ('"F1 F2"', '["f2", "f1"]'),
        ("chart.votes", "chart.councilors = 'o o'\nchart.votes"),
        ('"MI > pl"', '"1I M -> pl"'),
        ('"MMM"', '"2M material"'),
        ("population = [2, 3, 4]", "population = '2, 3 4'"),
        ('"trade-good", count = 3', '"3tg"'),
        ("I    M    M   > 3vp", "IMM -> 3vp"),
        (".   .   #   | #   .   .", "..#|#.."),
        ("rel    -  2vp", "rel \u2014 2vp"),
        ('"-1tg"', '"\u22121tg"'),
        ('"###"', '"..../.###"'),
        ("------------+------------\n", ""),
        (
            '{ reward = "3vp", penalty = "-1vp" }',
            '{ left = { reward = "3 VP", penalty = "-1vp" }, right.reward = "+3vp", right.penalty = "-1vp" }',
        ),
    )
    assert load_pack(folder).digest == PACK.digest


@pytest.mark.parametrize(
    "edit", [("3vp  if", "4vp  if"), ("points = 4", "points = 5"), ("target = 15", "target = 16")]
)
def test_the_digest_sees_the_data(tmp_path, edit):
    assert load_pack(edited(tmp_path, edit)) != PACK


def test_paths_that_are_not_packs(tmp_path):
    assert "no such folder or file" in the_mistake(tmp_path / "nowhere")
    assert "has no pack.toml" in the_mistake(tmp_path)
    assert "not a pack" in the_mistake(write(tmp_path, {"empty.toml": ""}) / "empty.toml")
    assert "give that pack's folder" in the_mistake(SMALL / "cards.toml")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "not text" in the_mistake(tmp_path / "photo.png")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(edited(tmp_path) / "pipe.toml")
    assert "not an ordinary file" in the_mistake(tmp_path)


def test_over_five_megabytes_is_refused_unread(tmp_path):
    half = "not TOML, and never parsed " * 100_000
    assert "at most 5 MB" in the_mistake(
        write(tmp_path, {"pack.toml": HEADER, "a.toml": half, "b.toml": half})
    )


@pytest.mark.parametrize(("columns", "rows"), [(65, 4), (4, 65), (100_000, 1), (1, 100_000)])
@pytest.mark.parametrize(
    "start", ["map = '''\nrel", "castor = '''\nM", "grid = '''\n3vp   red", "grid = '''\n3vp ."]
)
def test_a_grid_over_64_by_64_is_refused(tmp_path, start, columns, rows):
    grid = ("junk " * columns + "\n") * rows
    folder = edited(tmp_path, (start, start.replace("'''", f"'''\n{grid}'''\nrest.rest = '''")))
    causes = [problem for problem in mistakes(folder) if "'rest'" not in problem and ".rest:" not in problem]
    assert len(causes) == 1
    assert "at most 64 by 64" in causes[0]


def test_a_grid_of_64_by_64_loads(tmp_path):
    rows = "\n".join(["M " * 64 + "> vp"] * 64 + ["---", "pop " * 64])
    planet = (
        load_pack(edited(tmp_path, ('"M M I > 3vp"', f"'''{rows}'''"))).layout("twin-worlds").planet("pebble")
    )
    assert (len(planet.cells), planet.cells[-1].id) == (4096, "BL64")


def test_a_flood_of_mistakes_is_cut_short(tmp_path):
    problems = mistakes(extension(tmp_path, "".join(f"relic.r{n}.points = ''\n" for n in range(1500))))
    assert (len(problems), problems[-1]) == (1001, "Stopped after 1000 mistakes: there may be more")


def test_lines_are_found_in_any_toml():
    text = '''a = "# [not] a 'comment'" # [nor] "this
    "b.c" . 'd' = """
    e = \\"""
    """
    [[f]]
    g = 1979-05-27 07:32:00
    [[f]]
    [f.h]
    1.2 = [ 1.5,
      { i.j = [] }, # ]
    ]
    k = -1'''
    assert tomllib.loads(text)["f"][1]["h"]["k"] == -1
    found = locate(text)
    assert [found[key][0] for key in [("a",), ("b.c", "d"), ("f", 0, "g")]] == [1, 2, 6]
    assert [found["f", 1, "h", *key][0] for key in [("1", "2", 0), ("1", "2", 1, "i", "j"), ("k",)]] == [
        9,
        10,
        12,
    ]


def test_the_search_for_near_misses_is_bounded(tmp_path):
    card = "{ sheet = 'navigation', cost = 1, specialty = 'bio' }"
    cards = "".join(f"technology.drive-{number} = {card}\n" for number in range(2000))
    typos = " ".join(f"drive-{number}x" for number in range(40))
    path = extension(tmp_path, f"{cards}[navigation.mine]\nlike = 'the-narrows'\ntechnologies = '{typos}'")
    unknown = [problem for problem in mistakes(path) if "There is no technology" in problem]
    assert ["did you mean" in problem for problem in unknown] == [True] * 24 + [False] * 16
