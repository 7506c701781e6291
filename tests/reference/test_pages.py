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
from tests.reference.reading import DIALECTS, Read
from twinscribe import svg
from twinscribe.reference.markdown import chapter, text
from twinscribe.reference.pages import reference
from twinscribe.reference.words import GLOSSARY

MARKUP = '<s>x</s> *a* _b_ ![e](f) `g` | # {: #h } &lt; ~~i~~ \\ <!--"'


def read(files, dialect="commonmark"):
    return {path: Read(DIALECTS[dialect](page)) for path, page in files.items() if path.endswith(".md")}


@pytest.fixture(
    scope="module", params=[None, SMALL, ROOT / "tests/packs/tiny"], ids=["standard", "small", "tiny"]
)
def pack(request):
    return ts.load_pack(request.param) if request.param else ts.standard_pack()


@pytest.fixture(scope="module")
def files(pack):
    return reference(pack)


@pytest.fixture(scope="module")
def pages(files):
    return read(files)


@pytest.fixture(scope="module")
def standard():
    return reference(ts.standard_pack())


def test_the_rules_stand_in_the_order_of_play_with_their_ids_as_anchors(pages):
    assert [name for page in pages.values() for name in page.ids if name in ts.RULES] == list(ts.RULES)
    for rule in ts.RULES.values():
        mark = "Our ruling" if rule.is_ruling else "Printed rule"
        assert f"{rule.id}\n{mark} {rule.text}" in pages[chapter(rule.topic)].text


def test_one_page_has_the_rulings_and_no_printed_rule(pages):
    listed = [rule for rule in ts.RULES.values() if rule.text in pages["rulings.md"].text]
    assert listed == [rule for rule in ts.RULES.values() if rule.is_ruling]


def test_the_catalogue_has_every_side_and_card(pack, pages):
    catalogue = [page for path, page in pages.items() if path.startswith("catalogue/")]
    ids = [name for page in catalogue for name in page.ids]
    assert sorted(ids) == sorted(each.id for each in (*pack.sides, *pack.cards))
    words = " ".join(word for page in catalogue for word in page.text.split())
    assert [card for card in pack.cards if card.name not in words or card.text not in words] == []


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
    assert {icon for term in GLOSSARY for icon in term.icons} == set(svg.ICON_WORDS)
    assert all(term.rules and set(term.rules) <= set(ts.RULES) for term in GLOSSARY)


def test_an_example_has_its_pictures_and_its_refusal(standard):
    part = standard["industry.md"].partition('id="industry.claim"')[2].partition("\n## ")[0]
    assert re.findall(r"pictures/industry\.claim-([\w-]+)", part) == ["1-before", "1-after", "refused-1"]
    assert re.search(r"\n> \w+ touches no destroyed cell \(industry\.claim\)", part)


def test_a_picture_keeps_only_the_parts_that_matter(standard):
    def headings(name):
        return re.findall(">(CHART|FOCUS DICE[A-Z ]*)<", standard[f"pictures/{name}.svg"])

    assert headings("industry.destroy-1-before") == headings("industry.destroy-1-after") == []
    assert headings("industry.commodity-1-before") == headings("industry.commodity-1-after") == ["CHART"]
    assert headings("strategy.focus-1-before") == ["FOCUS DICE AND TECHNOLOGIES"]
    assert headings("council.income-1-before") == ["CHART"]  # It does not change, but is asked for.


def test_before_and_after_differ_in_more_than_their_captions(standard):
    for path in (path for path in standard if path.endswith("-after.svg")):
        before = standard[path.replace("-after.", "-before.")]
        assert before.replace(">Before<", ">After<") != standard[path], path


def test_it_is_the_same_each_time_and_of_a_sensible_size(standard):
    assert reference(ts.standard_pack()) == standard
    assert sum(map(len, standard.values())) < 10_000_000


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
        return read(reference(extended(tmp_path, "\n".join(lines))), dialect)

    plain, marked = pages_with("Plain"), pages_with(MARKUP)
    for path, page in marked.items():
        assert (page.tags, page.ids, page.targets) == (plain[path].tags, plain[path].ids, plain[path].targets)
        assert page.text == plain[path].text.replace("Plain", MARKUP)
    assert all(MARKUP in marked[path].text for path in ("index.md", "setup.md", "catalogue/agendas.md"))
