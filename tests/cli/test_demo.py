"""What `twinscribe demo` tells."""

import re

import pytest

import twinscribe as ts
from twinscribe.cli import main

DEMO = ["demo", "--players", "3", "--seed", "1"]


@pytest.mark.slow
def test_the_story_is_short_has_every_headline_and_ends_with_the_scores(capsys, tmp_path):
    assert main([*DEMO, "--save", str(tmp_path / "game.json")]) == 0
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    record = ts.from_json((tmp_path / "game.json").read_bytes(), ts.Record)
    assert 120 <= len(lines) <= 180
    headlines = [str(fact) for fact in record.facts(None) if fact.importance == "headline"]
    assert [line for line in lines if line in headlines] == headlines
    assert [int(line.split()[-2]) for line in lines[-4:-1]] == [
        each.total for each in ts.standings(record.state)
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("options", "least"), [([], 120), (["--verbose"], 1200)])
def test_in_french_no_english_is_left(capsys, options, least):
    assert main([*DEMO, "--language", "fr-FR", *options]) == 0
    told = capsys.readouterr().out
    assert len(told.splitlines()) > least
    assert "Fin de la partie" in told
    assert not re.findall(
        r"(?i)\b(?:the|and|with|from|for|of|is|to|on|VP|player|stage|seed|has|warfare)\b", told
    )


def test_an_unknown_language_is_refused_before_the_game(capsys):
    with pytest.raises(SystemExit):
        main([*DEMO, "--language", "xx"])
    assert "There is no language 'xx': use one of en, fr" in capsys.readouterr().err


def test_a_special_event_is_told_with_its_text(capsys, tmp_path):
    pack = tmp_path / "calm.toml"
    start = "format = 1\nid = 'calm'\nextends = 'standard'\nremove = 'awakening-1'\n"
    pack.write_text(
        start + "event.lull = { kind = 'special', stage = 1, colour = 'black' }", encoding="utf-8"
    )
    assert main(["demo", "--players", "1", "--seed", "1", "--pack", str(pack)]) == 0
    assert "Round 2, stage I: Lull.\n  Nothing happens.\n" in capsys.readouterr().out


@pytest.mark.parametrize("columns", [40, 60])
def test_a_narrow_terminal_keeps_every_name_and_number(tmp_path, monkeypatch, capsys, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    record = ts.Record.start(["Marguerite", "Bo"], chance="manual")
    record = record.play(ts.Grant(0, ts.Score("warfare", 99)))
    (tmp_path / "game.json").write_text(ts.to_json(record))
    assert main(["replay", str(tmp_path / "game.json"), "--language", "fr"]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["1", "Marguerite", "0", "0", "0", "99", "99", "0"] in rows
