"""The player aid: what it says, and how it comes out of a printer."""

import html
import re
import tomllib
from functools import cache

import attrs
import pytest

import twinscribe as ts
from tests.helpers import TINY, variant
from tests.packs.writing import ROOT
from tests.reference.reading import Read
from tests.svg.pictures import HOSTILE, outsized
from twinscribe import svg
from twinscribe.reference.aid import _HOUSE_RULE_LINES, aid, aid_page
from twinscribe.reference.words import icon_name
from twinscribe.svg.printing import player_page, sets_of

SWITCHES = """[rules]
tie-break = "votes-claimed"
mecatol-tie = "speaker-first"
mirror-units = false
ai-council = "agenda"
"""


def with_house_rules(count):
    """The standard pack with the longest variant of each rule, and some house rule cards."""
    rule = 'abilities = [{ on = "setup", effects = { gain = "vote" } }]'
    cards = "".join(f"[house-rule.custom-{number}]\n{rule}\n" for number in range(count))
    return ts.parse_pack(f"format = 1\nid = 'mine'\nextends = 'standard'\n{SWITCHES}{cards}")


@cache
def fullest(language):
    """The pack with the most house rules that the aid still spells out."""
    packs = map(with_house_rules, range(_HOUSE_RULE_LINES + 1, 0, -1))
    return next(pack for pack in packs if "Custom 0" in aid(pack, language))


PACKS = {
    "standard": lambda _: ts.standard_pack(),
    "expansion": lambda _: ts.load_pack(ROOT / "examples/expansion_pack"),
    "part of a box": lambda _: ts.load_pack(ROOT / "twinscribe/content/starter"),
    "outsized": lambda _: outsized(16),
    "fullest": fullest,
    "many house rules": lambda _: with_house_rules(25),
}


def quoted(pack, language="en"):
    lines = re.findall('<li data-rule="(.*?)".*?>(.*?)</li>', aid(pack, language))
    return {rule: html.unescape(line) for rule, line in lines}


def pages(tab, paper):
    return len(re.findall(rb"/Type\s*/Page\b", tab.pdf(format=paper, landscape=True)))


@pytest.mark.parametrize("language", ts.languages())
def test_it_quotes_the_rules_as_the_pack_plays_them(language):
    pack = variant(SWITCHES)
    lines = quoted(pack, language)
    assert {"setup", "round", "strategy", *ts.SheetKind, "war", "production", "council", "score"} <= {
        rule.partition(".")[0] for rule in lines
    }
    for rule in lines.keys() - {"score.trade-goods"}:
        text = ts.describe(pack.rules[rule], language=language)
        assert lines[rule].startswith(text.partition(". (")[0]), rule


def test_it_quotes_every_rule_that_a_pack_can_switch():
    rules = tomllib.loads((ROOT / "twinscribe/rulebook.toml").read_text(encoding="utf-8"))["rules"]
    assert set() < {rule for rule in rules if "switch" in rules[rule]} <= quoted(TINY).keys()


def test_it_quotes_the_rulings_without_which_its_other_lines_would_mislead():
    lines = quoted(ts.standard_pack())
    for rule, limit in {
        "navigation.mecatol": "navigation.mecatol-tie",  # Or the first to speak takes the better line.
        "industry.isolated": "industry.section",  # Or each cell takes a specialty.
        "warfare.build": "warfare.payment",  # Or nothing says that a cost may take several rounds.
        "warfare.anchor": "warfare.behind-line",  # Or a unit may go below the line, next to another.
    }.items():
        assert {rule, limit} <= lines.keys()


def test_it_says_to_leave_events_out_only_if_the_pack_has_spare_ones():
    pack = ts.standard_pack()
    assert "Spare cards stay out" in quoted(pack)["setup.events"]
    exact = attrs.evolve(pack, stages=(*pack.stages[:-1], pack.stages[-1] + 1))
    assert len(exact.events) == len(exact.deck)
    assert "Spare" not in quoted(exact)["setup.events"]


def test_it_has_the_packs_own_figures():
    assert "1 VP for every 3 trade goods" in quoted(variant("trade-goods-per-vp = 3"))["score.trade-goods"]
    assert "score.trade-goods" not in quoted(variant("trade-goods-per-vp = 0"))
    assert ", ".join(map(str, TINY.stages)) in quoted(TINY)["setup.events"]
    assert all(f"{each.target} VP" in quoted(TINY)["ai.solo"] for each in TINY.ai)
    assert quoted(outsized(16))["industry.cost"] == "The top of the sheet says what each mark costs."


@pytest.mark.parametrize("language", ts.languages())
def test_it_draws_each_sheet_and_names_each_icon(language):
    page = aid(TINY, language)
    assert len(re.findall("(?m)^<svg", page)) == len(ts.SheetKind)
    text = Read(page).text.lower()
    assert [
        icon for icon in (*svg.ICON_WORDS, "negative-vp") if icon_name(icon, language).lower() not in text
    ] == []


def test_a_packs_text_stays_text():
    page = Read(aid(variant(f"house-rule.mine = {{ name = '''{HOSTILE}''', by-hand = 'Sing.' }}"), "en"))
    assert HOSTILE in page.text
    assert "script" not in page.tags


@pytest.mark.parametrize("language", ts.languages())
@pytest.mark.parametrize("pack", PACKS)
def test_it_takes_the_two_sides_of_one_page(new_tab, pack, language):
    tab = new_tab(360, 740)
    tab.set_content(aid_page(PACKS[pack](language), language))
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert (pages(tab, "A4"), pages(tab, "Letter")) == (2, 2)


@pytest.mark.parametrize("language", ts.languages())
def test_it_adds_two_sides_to_a_printed_set(new_tab, language):
    tab, pack = new_tab(360, 740), ts.standard_pack()
    tab.set_content(
        player_page(pack, sets_of(pack)[0], None, language, with_cards=False, aid=aid(pack, language))
    )
    assert (pages(tab, "A4"), pages(tab, "Letter")) == (7, 7)
