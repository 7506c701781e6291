"""`twinscribe pack new`, and `pack show` on a pack that is still being typed."""

import re
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import twinscribe as ts
from twinscribe import bots, display
from twinscribe.cli import main
from twinscribe.packs.loading import proofread


@pytest.fixture
def box(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["pack", "new", "my-box"]) == 0
    return tmp_path / "my-box"


def retype(box, old, new):
    [file] = [file for file in box.iterdir() if old in file.read_text()]
    file.write_text(file.read_text().replace(old, new, 1))


def shown(box, *options):
    """The status, the pictures by their ids, and the page."""
    status = main(["pack", "show", str(box), *options])
    page = (box.parent / "my-box.html").read_text()
    figures = map(ElementTree.fromstring, re.findall("<figure.*?</figure>", page, re.DOTALL))
    return status, {each[-1].text: each for each in figures}, page


def with_class(picture, name):
    return [each for each in picture.iter() if each.get("class") == name]


def test_a_new_pack_plays_on_its_own_four_sides(box):
    game = bots.play_out(ts.new_game(2, pack=ts.load_pack(box), seed=1), [bots.RandomBot(1)] * 2)
    assert game.is_over
    assert [sheet.layout.id for sheet in game.players[1].sheets] == [f"my-{kind}" for kind in ts.SheetKind]


@pytest.mark.parametrize(
    ("folder", "name"),
    [("Ma Boîte 2", "ma-boite-2"), ("箱", "my-box"), ("standard", "my-box"), ("ab " * 20, "ab-" * 10 + "ab")],
)
def test_a_new_pack_is_named_after_its_folder(tmp_path, folder, name):
    main(["pack", "new", str(tmp_path / folder)])
    assert ts.load_pack(tmp_path / folder).id == name


def test_a_new_pack_overwrites_nothing(box):
    retype(box, "[1, 2, 2, 3, 4]", "[7]")
    assert main(["pack", "new", str(box)]) == 1
    assert ts.load_pack(box).layout("my-expansion").population == (7,)


@pytest.mark.parametrize(
    ("old", "new", "side", "spot"),
    [
        ("-    dn ", "-    dnn ", "my-navigation", "g3"),
        ("M    M    I    > pop", "M    Q    I    > pop", "my-expansion", "alder,B1"),
        ("MMI > mf", "MMI > fm", "my-expansion", "anvil"),
        ("[1, 2, 2, 3, 4]", "[1, 2, -2, 3, 4]", "my-expansion", "population-3"),
        ("blue   start", "blue   strat", "my-industry", "B2"),
        ('". pop 2vp"', '". pip 2vp"', "my-industry", "green-commodity-2"),
        (".   pl  .", ".   lp  .", "my-warfare", "1,1"),
        ('"MM > vp"', '"MM > pv"', "my-warfare", "cruiser-2"),
        ('penalty = "-1tg"', 'penalty = "1tg"', "my-warfare", "war-1-left"),
    ],
)
def test_a_slip_is_marked_in_its_place_with_its_message_beside_it(box, old, new, side, spot):
    layout = display.pack(ts.load_pack(box))["layouts"][side]
    [area] = [each for each in (*layout["spots"], *layout["boxes"]) if each["id"] == spot]
    retype(box, old, new)
    status, pictures, page = shown(box, "--only", side)
    [(title, frame, *_)] = with_class(pictures[side], "slip")
    x, y, width, height = (float(frame.get(key)) for key in ("x", "y", "width", "height"))
    assert (x + width / 2, y + height / 2) == pytest.approx((area["x"], area["y"]), abs=1)
    beside = ElementTree.fromstring(re.search('</figure>(<ol class="slips">.*?</ol>)', page)[1])
    assert (status, [item.text for item in beside]) == (1, [title.text])


def test_a_good_side_is_drawn_though_another_has_a_slip(box):
    retype(box, "MMI > mf", "MMI > fm")
    status, pictures, page = shown(box, "--only", "my-warfare")
    assert (status, "my-warfare" in pictures, "no icon &#x27;fm&#x27;" in page) == (0, True, True)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"MMI > mf"', '"MMI > mf'), ("tg   .    fac\n'''", "tg   .    fac"), ("{ points = 2 }]", "2")],
)
def test_a_line_that_is_not_toml_hides_no_side(box, capsys, old, new):
    retype(box, old, new)
    status, pictures, _ = shown(box)
    assert (status, {f"my-{kind}" for kind in ts.SheetKind} <= set(pictures)) == (1, True)
    assert re.fullmatch(r".*Not TOML.*\n1 mistake.\n", capsys.readouterr().err)


@pytest.mark.parametrize(
    "rows",
    [
        "rel - rex - 3vp\n  \\ /   \\ /\n   pl  -  dn\n  / \\   / \\\nfac - home - mf",
        "rel - rex - 3vp\n  \\ . / . \\\n  pl - dn - o\n  / . \\ . /\nfac - home - mf",
    ],
)
def test_a_staggered_map_gives_one_message_and_a_picture(box, capsys, rows):
    (box / "navigation.toml").write_text(f"[navigation.a]\nshared = true\nmap = '''\n{rows}\n'''")
    assert with_class(shown(box, "--only", "a")[1]["a"], "slip")
    assert re.fullmatch(r".*To stagger the rows.*\n1 mistake.\n", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("blue   start", "bluestart", "row 2 has 5 places, not 6"),
        ("rel       -", "r el       -", "row 1 has 10 places, not 9"),
        (".   pl  .", ".pl  .", "row 2 has 5 places, not 6"),
        ("   blue   start  o      .      .      pl\n", "", "exactly one 'start'"),
        ("o@alpha   -    mf    -    home  -    pl     -    sun\n", "", "do not run straight"),
        ('"A1 G7"', '"A2 G6", "G6 H6"', "no system 'A2', 'G6', 'H6'"),
        ('"A1 G7"', '"A1G7"', "no system 'A1G7'"),
        ('"F1 F2"', '"G1 G2"', "no cell 'G1', 'G2'"),
        ('". pop 2vp"', '".pop 2vp"', "no icon '.pop'"),
        ('". . vp"', '".. vp"', "no icon '..'"),
        ("chart.red", "chrt.red", "did you mean 'chart'"),
        ("chart.free-votes = 1", "chart.free-votes = 1\nchart.free-votes = 1", "only once"),
        ("chart.free-votes = 1", "[industry.my-industry]\ngrid = 'start'", "Not TOML"),
        ('lanes = ["A1', 'l anes = ["A1', "Not TOML"),
    ],
)
def test_one_slip_gives_one_message_and_hides_no_side(box, capsys, old, new, cause):
    retype(box, old, new)
    sides = [f"my-{kind}" for kind in ts.SheetKind]
    assert set(sides) <= set(shown(box, "--only", *sides)[1])
    message, count = capsys.readouterr().err.splitlines()
    assert (cause in message, count) == (True, "1 mistake.")


def test_a_ragged_row_hides_no_listed_lane(box):
    lanes = ts.load_pack(box).layout("my-navigation").lanes
    retype(box, "-    cyb", "-    cyb .")
    assert proofread(str(box)).pack.layout("my-navigation").lanes == lanes


def test_slips_are_numbered_down_the_page(box):
    retype(box, "MMI > mf", "MMI > fm")
    retype(box, "-    dn ", "-    dnn ")
    retype(box, "points = 7", "points = 'x'")
    assert re.findall('id="slip-(.)"', shown(box)[2]) == ["1", "2", "3"]


def test_the_page_says_how_each_icon_is_typed(box):
    key = ElementTree.fromstring(re.search('<ul class="key">.*?</ul>', shown(box)[2], re.DOTALL)[0])
    titles = {item[0].tail.strip(): item[0].findtext("{*}title").lower() for item in key}
    assert (len(titles), titles["cou"], titles["sun"]) == (len(ts.Asset), "councilor", "war sun")


def test_a_side_without_its_heading_is_one_mistake(box):
    retype(box, "[industry.my-industry]", "")
    with pytest.raises(ts.PackError) as refusal:
        ts.load_pack(box)
    assert ["put a heading above it" in each for each in refusal.value.problems] == [True]


def test_a_card_with_a_slip_is_not_drawn_with_made_up_words(box):
    (box / "cards.toml").write_text("relic.good.points = 1\nrelic.bad.points = '<b>'")
    _, pictures, page = shown(box, "--only", "good", "bad")
    assert ("good" in pictures, "bad" in pictures, "<b>" in page, "&lt;b&gt;" in page) == (
        True,
        False,
        False,
        True,
    )


def test_the_rows_and_columns_of_the_map_and_the_planets_are_named(box):
    pictures = shown(box, "--only", "my-navigation", "my-expansion")[1]
    names = [
        "".join(t.text for t in with_class(pictures[s], "rulers")[0])
        for s in ("my-navigation", "my-expansion")
    ]
    assert names == ["ABCDEFGHI1234567", "ABC123AB12"]


@pytest.mark.slow
def test_the_open_page_follows_the_files(box, new_tab):
    command = [sys.executable, "-m", "twinscribe", "pack", "show", "my-box", "--watch", "--html", "a #1.html"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as watch:
        try:
            assert "Watching" in watch.stderr.readline()
            tab = new_tab(1000, 600)
            tab.goto((box.parent / "a #1.html").as_uri())
            tab.evaluate("scrollTo(0, 700)")
            retype(box, "MMI > mf", "MMI > fm")
            tab.wait_for_selector("g.slip")
            tab.wait_for_function("scrollY === 700")
            (box / "pack.toml").rename(box / "away")
            tab.wait_for_selector("text=has no pack.toml")
            (box / "away").rename(box / "pack.toml")
            retype(box, "MMI > fm", "MMI > mf")
            (box / "more.toml").write_text("relic.late-find.points = 1")
            tab.wait_for_selector("figcaption:text('late-find')")
            assert not tab.query_selector(".slips")
        finally:
            watch.send_signal(signal.SIGINT)
    assert sorted(file.name for file in box.parent.iterdir()) == ["a #1.html", "my-box"]
