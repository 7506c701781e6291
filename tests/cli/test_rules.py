"""`twinscribe rules`."""

import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

import twinscribe as ts
from tests.helpers import variant
from tests.packs.writing import ROOT
from tests.reference.questions import LANGUAGES, PHRASES, answers, card_questions, questions
from twinscribe.cli import main
from twinscribe.reference.search.answers import answer, terms_named
from twinscribe.reference.search.guides import guides
from twinscribe.reference.search.index import RuleSearch, rule_search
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
    "Fiche": "Sheet",
    "Feuille": "Sheet",
    "Manche": "Round",
    "Stade": "Stage",
    "Point anomalie": "Anomaly",
    "Propulsion gravitationnelle": "Wormhole",
}


@pytest.fixture
def rules(capsys):
    def run(*words):
        assert main(["rules", *words]) == 0
        return capsys.readouterr().out

    return run


def shown(said):
    return re.findall(r"(?m)^([a-z]+[.-][a-z-]+) \(.*\)$", said)


@pytest.mark.parametrize(
    "spelling", ["industry.claim", "INDUSTRY.Claim", "(industry.claim)", "#industry.claim"]
)
def test_an_id_gives_that_rule_alone(rules, spelling):
    assert (
        " ".join(rules(spelling).split())
        == f"industry.claim (printed rule) {ts.RULES['industry.claim'].text}"
    )


def test_every_id_and_every_name_of_the_glossary_is_found():
    def headings(query):
        return [str(entry[0]) for entry in answer(query, ts.standard_pack()).entries]

    assert [rule for rule in ts.RULES if [each.split()[0] for each in headings(rule)] != [rule]] == []
    assert [name for name in ts.INVARIANTS if f"{name} (invariant)" not in headings(name)] == []
    names = [(name, term) for term in GLOSSARY for each in ts.languages() for name in term.names(each)]
    assert [name for name, term in names if term not in terms_named(name)] == []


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
        ("stade", "setup.events"),
        ("approuvée", "council.outcome"),
        ("adopté", "council.outcome"),
        ("anomalies", "warfare.blocked"),
        ("council tie", "council.tie"),
        ("tied council", "council.tie"),
        ("undo", "round.undo"),
        ("diagonal nodes", "warfare.adjacent"),
        ("can I scrap a claimed cell?", "industry.exclusive"),
        ("do resources carry over?", "strategy.leftovers"),
        ("keep resources", "strategy.leftovers"),
        ("technology other sheet", "technology.unlock"),
        ("2 player", "ai.seat"),
        ("who wins", "score.winner"),
        ("who wins a tied vote?", "council.tie"),
        ("qui gagne un vote à égalité ?", "council.tie"),
        ("who wins a tied war?", "war.result"),
        ("vote ex æquo", "council.tie"),
        ("marks-stay", "marks-stay"),
    ],
)
def test_the_best_answer_comes_first(rules, query, first):
    assert shown(rules(query))[0] == first


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("half", ["tuning", "held out"])
def test_nine_questions_in_ten_have_their_rule_in_the_first_three(rules, half, language):
    asked = questions(half, language)
    assert sum(not right.isdisjoint(shown(rules(each))[:3]) for each, right in asked) >= 0.9 * len(asked)


def test_a_question_is_answered_in_its_own_language(rules):
    assert rules("comment obtenir un cuirassé ?").startswith(
        "warfare.locked (règle imprimée)\n    Les Cuirassés"
    )
    assert rules("--language", "en", "comment obtenir un cuirassé ?").startswith("warfare.locked (printed")


@pytest.mark.parametrize("query", ["council.tie", "what if the vote is a draw?"])
def test_a_rule_is_given_as_the_pack_plays_it(rules, query):
    said = rules("--pack", str(ROOT / "examples/expansion_pack"), query)
    assert said.startswith(
        "council.tie (house rule)\n    A tie, none against none included, rejects the agenda.\n\n"
    )


def test_a_packs_house_rules_are_listed_and_found(rules):
    for query in ([], ["what does Honourable Draw do?"]):
        said = rules("--pack", str(ROOT / "examples/expansion_pack"), *query)
        assert "When you tie a side of a war" in said


def test_the_contents_end_with_all_that_the_pack_plays_differently(rules):
    said = rules("--pack", str(ROOT / "examples/expansion_pack"))
    assert "council.tie (house rule)\n    A tie, none against none included" in said
    assert "Honourable Draw (house rule)" in said


def test_a_card_is_found_by_its_name(rules):
    faction = ts.standard_pack().factions[0]
    assert faction.text in " ".join(rules(faction.name.upper()).split())


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_that_a_question_names_comes_first(language):
    wanted = dict(card_questions(language))
    assert len(set(wanted.values())) == 72
    assert {question: answers(question)[0] for question in wanted} == wanted


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("Hungry Crown relic", "Hungry Crown (a card"),
        ("what does hungry crwon do?", "Hungry Crown (a card"),
        ("the Sunforge faction", "Heirs of the Sunforge (a card"),
        ("when does A Throne for the Taking come?", "A Throne for the Taking (a card"),
        ("choeur", "Chœur de cendre (une carte"),
        ("relique OEUF MONDE", "Œuf-monde (une carte"),
        ("que fait Hungry Crown ?", "Couronne affamée (une carte"),
        (
            "what does the flask mean?",
            "Research (icon)\n    A turquoise flask, or bottle.\n    Spend it to unlock",
        ),
        ("c'est quoi le petit temple ?", "Conseiller (icône)"),
        ("how do we set up the game?", "Setting up (How to play)\n    1. Everyone takes four sheets: Nav"),
        ("what is a wormhole?", "navigation.wormhole"),
        ("quelle feuille choisir ?", "strategy.choose-sheet"),  # Not the icon of a leaf.
    ],
)
def test_a_card_an_icon_or_a_part_of_how_to_play_comes_before_the_rules(rules, query, heading):
    assert rules(query).startswith(heading)


def test_the_words_of_a_name_find_no_rules_unless_the_rules_use_that_name():
    assert answers("what does Hungry Crown do?") == ["hungry-crown"]
    assert answers("what does Gravity Drive do?")[:2] == ["gravity-drive", "navigation.wormhole"]


def test_a_card_that_is_named_by_one_word_of_the_rules_comes_after_them():
    pack = variant('[relic.treasure]\npoints = 2\nby-hand = "Dig."')
    first, *_, last = (str(entry[0]) for entry in answer("how do I get a treasure?", pack).entries)
    assert (first, last) == ("navigation.relic (printed rule)", "Treasure (a card of the pack)")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_icon_is_found_by_what_it_looks_like(language):
    icons = {each.place: each.paragraphs[0] for each in guides(language) if re.match("icons#.", each.place)}
    assert set(icons) == {f"icons#{icon}" for term in GLOSSARY for icon in term.icons}
    search = rule_search(ts.standard_pack(), language)
    assert [place for place, looks in icons.items() if search.guide(looks).place != place] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("half", ["guides, tuning", "guides, held out"])
def test_nine_questions_in_ten_about_icons_ties_and_how_to_play_are_answered(half, language):
    asked = questions(half, language)
    assert sum(not right.isdisjoint(answers(each)[:3]) for each, right in asked) >= 0.9 * len(asked)


@pytest.mark.parametrize("question", ["what is a sheet?", "c'est quoi une fiche ?", "what is a step?"])
def test_a_word_that_any_part_of_how_to_play_could_have_finds_a_rule(question):
    assert answers(question)[0] in ts.RULES


@pytest.mark.parametrize(("question", "rule"), PHRASES.items())
def test_one_word_of_a_longer_term_does_not_ask_for_how_to_play(question, rule):
    assert answers(question)[0] == rule


def test_a_tie_in_points_is_about_the_score_though_a_french_node_is_a_point_too():
    assert answers("qui gagne si on a le même nombre de points ?")[0] == "score.shared"


def test_a_guide_is_told_in_the_language_that_is_asked_for(rules):
    assert rules("--language", "fr", "what does the flask mean?").startswith("Recherche (icône)")


def test_a_technology_is_told_with_its_cost(rules):
    told = " ".join(rules("how much does Gravity Drive cost?").split())
    icons = len(ts.standard_pack().card("gravity-drive").accepts)
    assert f"Unlock it for {icons} research, or with 1 propulsion specialty. Systems that" in told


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


def test_the_search_answers_alike_from_any_thread():
    asked = [
        f"{verb} neighbouring hexagons?" for verb in ("destroying", "claiming", "scrapping", "reaching")
    ] * 8
    search = rule_search(ts.standard_pack(), "en")
    expected = list(map(search.answers, asked))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(search.answers, asked)) == expected
    assert all(expected)


def test_the_search_needs_no_sqlite(monkeypatch):
    monkeypatch.setattr("sqlite3.connect", None)
    assert "navigation.wormhole" in RuleSearch(ts.standard_pack(), "en").answers("wormhole")
