"""`twinscribe rules`."""

import re
import unicodedata

import pytest

import twinscribe as ts
from twinscribe.cli import main
from twinscribe.reference.lookup import find
from twinscribe.reference.words import GLOSSARY

FRENCH = {
    "Affrontement": "Warfare",
    "Avantage": "Asset",
    "Point Fort": "Focus",
    "Projet": "Agenda",
    "Orateur": "Speaker",
    "Marchandise": "Trade good",
    "Commodité": "Commodity",
    "Conseiller": "Councilor",
    "Cuirassé": "Dreadnought",
    "Soleil de Guerre": "War sun",
    "Détruire": "Destroy",
    "Revendiquer": "Claim",
}


@pytest.fixture
def rules(capsys):
    def run(*words):
        assert main(["rules", *words]) == 0
        return capsys.readouterr().out

    return run


def shown(said):
    return re.findall(r"(?m)^(\S+) \((?:printed rule|our ruling|invariant)\)$", said)


@pytest.mark.parametrize(
    "spelling", ["industry.claim", "INDUSTRY.Claim", "(industry.claim)", "#industry.claim"]
)
def test_an_id_gives_that_rule_alone(rules, spelling):
    assert (
        " ".join(rules(spelling).split())
        == f"industry.claim (printed rule) {ts.RULES['industry.claim'].text}"
    )


def test_every_id_and_every_name_of_the_glossary_is_found():
    assert all(find(rule).rules == (rule,) for rule in ts.RULES)
    assert all(find(name).invariants == (name,) for name in ts.INVARIANTS)
    assert [name for term in GLOSSARY for name in term.names if find(name).terms != (term,)] == []


@pytest.mark.parametrize(("french", "english"), FRENCH.items())
def test_french_in_any_case_with_or_without_accents(rules, french, english):
    apart = unicodedata.normalize("NFD", french)
    said = rules(english)
    assert said.startswith(f"{english}\n")
    assert shown(said)
    for spelling in (french, french.upper(), apart, apart.encode("ascii", "ignore").decode().lower()):
        assert rules(*spelling.split()) == said


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("scrap", "industry.destroy"),
        ("commodités", "industry.commodity"),
        ("trade-goods", "asset.trade-good"),
        ("anomalies", "warfare.blocked"),
        ("council tie", "council.tie"),
        ("tied council", "council.tie"),
        ("undo", "round.undo"),
        ("diagonal nodes", "warfare.adjacent"),
        ("can I scrap a claimed cell?", "industry.destroy"),
        ("do resources carry over?", "strategy.leftovers"),
        ("keep resources", "strategy.leftovers"),
        ("technology other sheet", "technology.unlock"),
        ("2 player", "ai.seat"),
        ("who wins", "score.winner"),
        ("marks-stay", "marks-stay"),
    ],
)
def test_the_best_answer_comes_first(rules, query, first):
    assert shown(rules(query))[0] == first


def test_a_card_is_found_by_its_name(rules):
    faction = ts.standard_pack().factions[0]
    assert faction.text in " ".join(rules(faction.name.upper()).split())


def test_a_ruling_is_marked(rules):
    assert rules("council.tie").startswith("council.tie (our ruling)\n")


def test_no_word_lists_every_id(rules):
    assert re.findall(r"[a-z]+\.[a-z-]+", rules()) == list(ts.RULES)


@pytest.mark.parametrize(
    ("query", "hint"),
    [
        ("dreadnot", "Did you mean 'Dreadnought'"),
        ("industry.clam", "Did you mean 'industry.claim'"),
        ("xyzzy", "lists every id"),
        ("", "lists every id"),
        (".*(", "lists every id"),
        ("\x1b[2Jzz", r"'\x1b[2Jzz'"),
        ("z" * 100_000, "lists every id"),
    ],
    ids=lambda value: repr(value[:14]),
)
def test_no_match_says_what_to_try(capsys, query, hint):
    assert main(["rules", query]) == 1
    said = capsys.readouterr()
    assert (said.out, hint in said.err, len(said.err) < 250) == ("", True, True)
