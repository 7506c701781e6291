"""The generated Markdown and SVG."""

import json
import posixpath
import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import twinscribe as ts
from tests.packs.writing import ROOT, SMALL, extended
from tests.reference.reading import DIALECTS, Read, reference
from twinscribe import svg
from twinscribe.reference.markdown import chapter, text
from twinscribe.reference.words import EXPLANATIONS, GLOSSARY, HOW_TO_PLAY

pytestmark = pytest.mark.slow

EXPANSION = ROOT / "examples/expansion_pack"
SIGNS = {"negative-vp", "count", "mixed-cost", "cross", "tick", "scrap"}  # What sheets show besides icons.
MARKUP = '<s>x</s> *a* _b_ ![e](f) `g` | # {: #h } &lt; ~~i~~ \\ <!--"'


def read(files, dialect="commonmark"):
    return {path: Read(DIALECTS[dialect](page)) for path, page in files.items() if path.endswith(".md")}


def part_of(files, rule):
    return files[chapter(ts.RULES[rule].topic)].partition(f'id="{rule}"')[2].partition("\n## ")[0]


@pytest.fixture(scope="module", params=[SMALL, EXPANSION], ids=["small", "expansion"])
def pack(request):
    return ts.load_pack(request.param)


@pytest.fixture(scope="module")
def files(pack):
    return reference(pack, "en")


@pytest.fixture(scope="module")
def pages(files):
    return read(files)


@pytest.fixture(scope="module")
def expansion():
    """The standard game's sheets and cards, and more."""
    return reference(ts.load_pack(EXPANSION), "en")


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("fr", "fr/")])
def test_the_rules_stand_in_the_order_of_play_as_the_pack_plays_them(pack, pages, language, folder):
    chapters = dict.fromkeys(folder + chapter(rule.topic) for rule in ts.RULES.values())
    assert [name for path in chapters for name in pages[path].ids] == list(ts.RULES)
    for rule in pack.rules.values():
        assert f"{rule.id} {ts.describe(rule, language=language)}" in pages[folder + chapter(rule.topic)].text


def test_each_rule_says_whose_it_is(pack, pages):
    for rule in pack.rules.values():
        mark = (
            "House rule" if rule != ts.RULES[rule.id] else "Our ruling" if rule.is_ruling else "Printed rule"
        )
        assert f"{mark} {rule.id} " in pages[chapter(rule.topic)].text


def test_one_page_has_the_rulings_and_no_printed_rule(pack, pages):
    listed = [rule for rule in pack.rules.values() if rule.text in pages["rulings.md"].text]
    assert listed == [rule for rule in pack.rules.values() if rule.is_ruling]


def test_the_catalogue_has_every_side_and_card(pack, pages):
    catalogue = [page for path, page in pages.items() if path.startswith("catalogue/")]
    ids = [name for page in catalogue for name in page.ids if not name.startswith("group_")]
    assert sorted(ids) == sorted([*ts.Difficulty, *(each.id for each in (*pack.sides, *pack.cards))])
    words = " ".join(word for page in catalogue for word in page.text.split())
    assert [card for card in pack.cards if card.name not in words or card.text not in words] == []


def test_house_rules_are_told_first_and_have_their_own_examples(expansion):
    pages = read({path: expansion[path] for path in ("index.md", "how-to-play.md", "council-event.md")})
    for path in ("index.md", "how-to-play.md"):
        assert "council.tie: A tie, none against none included, rejects" in pages[path].text
        assert "Honourable Draw: When you tie a side of a war" in pages[path].text
    assert "twinscribe rules --pack PATH" in pages["index.md"].text  # These files have no search box.
    assert "a tie means reject" in pages["council-event.md"].text
    assert "roll one black die" not in pages["council-event.md"].text
    assert [path for path, page in expansion.items() if "This pack has no example" in page] == []


def test_every_page_is_in_french_too(files, pages):
    assert {f"fr/{path}" for path in files if not path.startswith("fr/")} | set(files) == set(files)
    french = " ".join(
        pages[f"fr/{name}.md"].text for name in ("index", "how-to-play", "glossary", "war-event")
    )
    assert re.findall(r"\b(?:the|and|with|your|she)\b", french) == []


def test_every_heading_has_the_same_anchor_in_each_language(files, pages):
    for path in (path for path in pages if not path.startswith("fr/")):
        assert set(pages[path].ids) == set(pages[f"fr/{path}"].ids), path
        assert re.findall("(?m)^##+ (?!<a id=).*", files[path]) == [], path


def test_how_to_play_has_pictures_and_takes_ten_minutes(pages):
    page = pages["how-to-play.md"]
    assert len(page.text.split()) < 2000
    assert sum("pictures/" in each and "icon-" not in each for each in page.targets) >= 10


@pytest.mark.parametrize(
    "word",
    [
        *("resource", "mark", "asset", "active sheet", "coloured", "focus di", "system", "lane", "vote"),
        *("planet", "cell", "trade good", "unit", "cost", "node", "deployment line", "agenda"),
        *("shared side", "strength", "chart"),
    ],
)
def test_how_to_play_explains_a_word_where_it_first_comes(word):
    """That sentence has it in bold or in a link."""
    prose = re.sub(r"(?<=\])\([^)]*\)|\[\[.*?\]\]", "", " ".join(each.english for _, each, _ in HOW_TO_PLAY))
    sentence = next(each for each in re.split(r"(?<=\.)\s", prose) if re.search(rf"\b{word}", each))
    explained = " ".join(re.findall(r"(?:coloured )?\*\*.*?\*\*|\[.*?\]", sentence))
    assert word in explained, sentence


def test_how_to_plays_war_adds_up_the_strength_that_its_picture_shows(expansion):
    war = expansion["how-to-play.md"].partition('id="a-war"')[2].partition("\n## ")[0]
    sums = re.findall(r"(\d+) nodes? and a bonus of (\d+) make (\d+)", war)
    picture = " ".join(ElementTree.fromstring(expansion["pictures/war.result-1.svg"]).itertext())
    assert len(sums) == 2
    for nodes, bonus, strength in sums:
        assert int(nodes) + int(bonus) == int(strength)
        assert re.search(rf"\b{strength}[<=>]\d", picture)


def test_the_key_says_where_each_icon_is_and_a_rule_links_to_what_it_needs(expansion):
    assert {*svg.ICON_WORDS, *SIGNS} <= set(Read(DIALECTS["commonmark"](expansion["icons.md"])).ids)
    entry = expansion["icons.md"].partition('id="dreadnought"')[2].partition("\n#")[0]
    side = ts.standard_pack().layouts("navigation")[0]
    (system,) = (each for each in side.systems if each.asset and each.asset.asset == "dreadnought")
    assert (system.name in entry, "warfare.md#warfare.locked" in entry) == (True, True)
    assert system.name in part_of(expansion, "warfare.locked")
    for rule, told in EXPLANATIONS.items():
        assert all(f"(icons.md#{asset})" in part_of(expansion, rule) for asset in told.needs), rule


def test_every_invariant_is_told(pages):
    assert pages["invariants.md"].ids == list(ts.INVARIANTS)
    assert all(words in pages["invariants.md"].text for words in ts.INVARIANTS.values())


def test_every_link_leads_somewhere_and_every_file_is_linked(files, pages):
    reached = {"index.md"}
    for path, page in pages.items():
        assert len(page.ids) == len(set(page.ids))
        for target in page.targets:
            name, _, anchor = target.partition("#")
            name = posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) if name else path
            assert name in files
            assert not anchor or anchor in pages[name].ids, target
            reached.add(name)
    assert reached == set(files)


def test_every_picture_is_whole(files):
    for path in (path for path in files if path.endswith(".svg")):
        elements = list(ElementTree.fromstring(files[path]).iter())
        assert elements[0].tag == "{http://www.w3.org/2000/svg}svg"
        ids = {f"#{each.get('id')}" for each in elements}
        assert {each.get("href") for each in elements} - ids == {None}, path


def test_the_glossary_has_every_icon_and_only_real_rules():
    assert {icon for term in GLOSSARY for icon in term.icons} == {*svg.ICON_WORDS, *SIGNS}
    assert all(term.rules and set(term.rules) <= set(ts.RULES) for term in GLOSSARY)


def test_every_rule_has_a_picture_before_anything_folds(expansion):
    for rule in ts.RULES:
        assert f"pictures/{rule}-" in part_of(expansion, rule).partition("</figure>")[0], rule


def test_an_example_has_its_refusal_in_the_picture_and_in_words(expansion):
    assert 'stroke-dasharray="5 7"' in expansion["pictures/industry.claim-1.svg"]
    assert re.search(
        r"\n> \w+ touches no destroyed cell \(industry\.claim\)", part_of(expansion, "industry.claim")
    )


@pytest.mark.parametrize(("rule", "dice"), [("council.tie", 3), ("ai.council", 2), ("effect.dice", 2)])
def test_a_die_that_decides_is_in_the_picture(rule, dice):
    assert reference(ts.load_pack(SMALL), "en")[f"pictures/{rule}-1.svg"].count('class="die"') == dice


def test_a_sides_labels_stay_legible_on_a_phone(expansion):
    for path in (path for path in expansion if "pictures/side-" in path):
        side = ElementTree.fromstring(expansion[path])
        sizes = [float(each.attrib["font-size"]) for each in side.findall(".//{*}text[@font-size]")]
        assert min(sizes) * 380 / float(side.attrib["width"]) >= 8, path  # test_site.py holds the 380 pixels.


def test_a_picture_keeps_only_the_parts_that_matter(expansion):
    def parts(name):
        return re.findall('data-part="([^"]+)"', expansion[f"pictures/{name}.svg"])

    assert parts("industry.destroy-1-before") == parts("industry.destroy-1") == []
    assert parts("industry.commodity-1-before") == parts("industry.commodity-1") == ["chart"]
    assert parts("council.income-1") == ["chart"]  # It does not change, but is asked for.


def test_it_is_the_same_each_time_and_of_a_sensible_size(expansion):
    small = ts.load_pack(SMALL)
    assert reference.__wrapped__(small, "en") == reference(small, "en")
    assert sum(len(text) for path, text in expansion.items() if not path.startswith("fr/")) < 10_000_000


@pytest.mark.parametrize("dialect", DIALECTS)
@given(
    st.lists(st.sampled_from([*"\\`*_{}[]()<>#|&~$!-+=:;.\"'/ \n", "a", "1", "amp", "http", "é"])).map(
        "".join
    )
)
@example(MARKUP)
@example("1. a")
@example("1.")
@example("---")
def test_text_stays_text(dialect, words):
    page = Read(DIALECTS[dialect](text(words)))
    assert (page.text.strip(), page.tags) == (" ".join(words.split()), ["p"] if words.split() else [])


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_packs_names_and_texts_add_no_markup(tmp_path, dialect):
    def pages_with(words):
        quoted = json.dumps(words)
        card = f"name = {quoted}, by-hand = {quoted}"
        lines = [f"name = {quoted}", "remove = ['faction.*', 'agenda.*', 'relic.*']"]
        lines += [f"faction.f{number} = {{ {card} }}" for number in range(9)]
        lines += [f"agenda.a = {{ stage = 2, {card} }}", f"relic.r = {{ {card} }}"]
        return read(reference(extended(tmp_path, "\n".join(lines)), "en"), dialect)

    plain, marked = pages_with("Plain"), pages_with(MARKUP)
    for path, page in marked.items():
        assert (page.tags, page.ids, page.targets) == (plain[path].tags, plain[path].ids, plain[path].targets)
        assert page.text == plain[path].text.replace("Plain", MARKUP)
    assert all(MARKUP in marked[path].text for path in ("index.md", "setup.md", "fr/catalogue/agendas.md"))
