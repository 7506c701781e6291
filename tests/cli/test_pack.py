"""`twinscribe pack export`, `check`, `show` and `print`."""

import re
from xml.etree import ElementTree

import pytest

import twinscribe as ts
from tests.helpers import TINY_PATH
from tests.packs.writing import BOOM, SMALL, edited, extension
from twinscribe.cli import main


@pytest.fixture
def pack_command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(["pack", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.slow
def test_an_export_is_the_standard_pack(pack_command, tmp_path):
    assert pack_command("export", "ma boîte/new")[0] == 0
    assert ts.load_pack(tmp_path / "ma boîte/new") == ts.standard_pack()
    status, said = pack_command("check", "ma boîte/new")
    assert (status, "has no mistakes" in said, "Note" in said) == (0, True, False)
    (tmp_path / "ma boîte/new/more.toml").write_text("relic.mine.points = 1")
    assert "an id of its own" in pack_command("check", "ma boîte/new")[1]


@pytest.mark.parametrize("target", [".", "pack.toml"])
def test_an_export_overwrites_nothing(pack_command, tmp_path, target):
    (tmp_path / "pack.toml").write_text("my work")
    status, said = pack_command("export", target)
    assert (status, "name a new or empty folder" in said) == (1, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my work"]


def test_check_lists_every_mistake(pack_command, tmp_path):
    edited(tmp_path / "box", ("3vp  if", "3vp  iff"), ("points = 4", "point = 4"))
    status, said = pack_command("check", "--pack", "box")
    assert status == 1
    assert re.fullmatch(
        r"box.cards.toml:\d+: .*'points'\?\nbox.sheets.toml:22: .*'if'\?\n2 mistakes.\n", said
    )


def test_check_describes_a_sound_pack(pack_command):
    status, said = pack_command("check", SMALL)
    assert status == 0
    assert "A game has 9 rounds" in said
    assert "It can deal every game for up to 3 players" in said
    assert "4 sides, 8 technologies, 9 factions, 3 relics, 2 agendas, 4 objectives and 10 events" in said
    assert "on manual chance: two-faced-coin" in said


def test_check_tells_when_only_a_real_table_can_play(pack_command, tmp_path):
    status, said = pack_command("check", extension(tmp_path, "faction.drifters.by-hand = 'Drift.'"))
    assert (status, "dealt factions: up to 2 players (3 on manual chance)" in said) == (0, True)


def test_a_pack_is_named_once(pack_command):
    assert pack_command("check", SMALL, "--pack", SMALL)[0] == 1


def drawn(page):
    """The id under each picture, which must be well-formed. The table's sheets have a class in its place."""
    figures = re.findall("<figure.*?</figure>", page.read_text(encoding="utf-8"), re.DOTALL)
    return [each.text or each.get("class") for *_, each in map(ElementTree.fromstring, figures)]


TABLE = ["twinscribe-scores", "twinscribe-mecatol"]


def test_show_draws_every_sheet_and_card(pack_command, tmp_path):
    pack = ts.load_pack(SMALL)
    assert pack_command("show", SMALL)[0] == 0
    assert drawn(tmp_path / "pocket-frontier.html") == [
        *(side.id for side in pack.sides),
        *TABLE,
        *["twinscribe-ai"] * len(pack.ai),
        *(card.id for card in pack.cards),
    ]
    assert pack_command("show", SMALL, "--only", "Tinkers", "the-pass")[0] == 0
    assert drawn(tmp_path / "pocket-frontier.html") == ["the-pass", *TABLE, "tinkers"]
    assert "did you mean 'the-pass'" in pack_command("show", SMALL, "--only", "the-pas")[1]


def test_print_writes_one_players_set(pack_command, tmp_path):
    pack = ts.standard_pack()
    first, second = ([pack.layouts(kind)[place].id for kind in ts.SheetKind] for place in (0, 1))
    assert pack_command("print")[0] == 0
    assert drawn(tmp_path / "standard-set-1.html") == [*first, *TABLE]
    assert pack_command("print", "--set", 2, "--sides", first[2], "--ai", "easy", "--cards")[0] == 0
    cards = [card.id for card in pack.cards if not isinstance(card, ts.Technology)]
    sides = [*second[:2], first[2], second[3]]
    assert drawn(tmp_path / "standard-set-2.html") == [*sides, *TABLE, "twinscribe-ai", *cards]


def test_print_starts_with_the_aid_and_says_how_to_add_what_it_left_out(pack_command, tmp_path):
    said = pack_command("print", SMALL, "--html", "set.html")[1]
    assert ("--cards" in said, "--ai" in said) == (True, True)
    page = (tmp_path / "set.html").read_text(encoding="utf-8")
    assert page.index("Player aid") < page.index("<figure")
    said = pack_command("print", SMALL, "--html", "set.html", "--cards", "--ai", "easy")[1]
    assert ("--cards" in said, "--ai" in said) == (False, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--set 0", "this pack has sets 1 to 9"),
        ("--set 10", "There is no set 10"),
        ("--sides old-foundri", "did you mean 'old-foundry'"),
        ("--sides old-foundry deep-shaft", "two of the same sheet"),
    ],
)
def test_print_names_what_it_cannot_find(pack_command, tmp_path, options, cause):
    status, said = pack_command("print", *options.split())
    assert (status, cause in said, list(tmp_path.iterdir())) == (1, True, [])


def test_show_keeps_a_file_that_it_did_not_write(pack_command, tmp_path):
    (tmp_path / "mine.html").write_text("my work")
    assert pack_command("show", SMALL, "--html", "mine.html")[0] == 1
    assert (tmp_path / "mine.html").read_text() == "my work"
    assert pack_command("show", SMALL, "--html", "mine.html", "--force")[0] == 0
    assert drawn(tmp_path / "mine.html")


def test_a_packs_text_stays_text(pack_command, tmp_path):
    text = "'<script>[red]&'"
    path = extension(tmp_path, f"name = {text}\nrelic.x = {{ name = {text}, by-hand = {text} }}")
    assert "<script>[red]& (mine)" in pack_command("check", path)[1]
    pack_command("show", path)
    assert "x" in drawn(tmp_path / "mine.html")
    assert "<script" not in (tmp_path / "mine.html").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("technology.spare = { sheet = 'industry', cost = 1, speciality = 'biotic' }", "no side has spare"),
        ("agenda.early = { stage = 1 }", "early is never drawn"),
        ("event.more = { kind = 'production', stage = 2, color = 'blue' }", "may leave out council-2, more"),
    ],
)
def test_check_notes_what_may_never_be_played(pack_command, tmp_path, text, note):
    (tmp_path / "pack.toml").write_text(f"format = 1\nid = 'mine'\nextends = 'standard'\n{text}")
    status, said = pack_command("check")
    assert (status, said.startswith("Mine (mine)"), note in said) == (0, True, True)


def test_the_standard_pack_goes_by_its_name(pack_command):
    assert pack_command("check", "standard") == pack_command("check")


def test_a_bare_check_says_when_it_is_not_about_this_folder(pack_command):
    assert "the pack that comes with twinscribe" in pack_command("check")[1]


@pytest.mark.parametrize("command", ["check", "show"])
def test_a_bare_command_finds_a_misnamed_pack(pack_command, tmp_path, command):
    (tmp_path / "pack.toml.txt").write_text("format = 1")
    status, said = pack_command(command)
    assert (status, "It holds pack.toml.txt" in said) == (1, True)


def test_a_bare_check_finds_a_pack_in_capitals(pack_command, tmp_path):
    (tmp_path / "Pack.TOML").write_text("format = 1\nid = 'mine'\nextends = 'standard'")
    assert pack_command("check")[1].startswith("Mine (mine)")


@pytest.mark.parametrize(
    "command", [("pack", "check"), ("pack", "show"), ("demo", "--players", "1", "--pack")]
)
def test_a_warning_is_one_plain_line(capsys, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (edited(tmp_path / "box") / "more.toml").write_bytes('relic.x.name = "Café noir"'.encode("cp1252"))
    assert main([*command, "box"]) == 0
    said, warned = capsys.readouterr()
    assert re.fullmatch(r"twinscribe: warning: box.more.toml: .*save it as UTF-8\n", warned)
    assert "has no mistakes" not in said


@pytest.mark.parametrize("by_hand", ["", "by-hand = 'Sing.'"])
def test_check_warns_of_a_faction_that_goes_past_a_limit_at_setup(pack_command, tmp_path, by_hand):
    (tmp_path / "pack.toml").write_text(
        BOOM.replace('extends = "standard"', f"extends = '{TINY_PATH}'") + by_hand
    )
    status, said = pack_command("check")
    assert (status, "loads, with 1 warning" in said) == (0, True)
    assert "Warning: Boom went past a limit at setup" in said


@pytest.mark.parametrize("options", ["{ gain = 'vote' }, []", "[], { gain = 'planet' }, { gain = 'vote' }"])
def test_check_plays_whole_games_to_warn_of_a_card_that_runs_away(pack_command, tmp_path, options):
    grow = f"{{ on = 'card-step', effects = {{ for-each = 'votes', effects.choose = [{options}] }} }}"
    text = f"format = 1\nid = 'x'\nextends = 'standard'\nhouse-rule.trial.abilities = {grow}"
    (tmp_path / "pack.toml").write_text(text)
    status, said = pack_command("check")
    assert (status, bool(re.search(r"Warning: Trial went past a limit in round \d+", said))) == (0, True)


def test_check_counts_house_rules(pack_command, tmp_path):
    assert (
        "events and 1 house rule."
        in pack_command("check", extension(tmp_path, "house-rule.x.by-hand = 'Sing.'"))[1]
    )
