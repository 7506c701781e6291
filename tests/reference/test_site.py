"""The site: built strictly, and read in a browser."""

import importlib
import json
import re
import threading
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

pytest.importorskip("mkdocs", reason="needs the extra `test-all`")
pytest.importorskip("playwright", reason="needs the extra `test-all`")

import griffe
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from playwright.sync_api import expect

import twinscribe as ts
from tests.packs.writing import ROOT
from tests.reference.questions import LANGUAGES, PHRASES, SETS, answers, card_questions, questions
from tests.reference.reading import Read
from twinscribe.reference.examples import SCRIPTS
from twinscribe.reference.markdown import chapter

pytestmark = pytest.mark.slow

PUBLIC = [f"twinscribe{end}" for end in ("", ".display", ".svg", ".bots", ".rl", ".testing")]
PHONE, DESKTOP = (360, 740), (1280, 760)


def build_into(folder):
    config = load_config(str(ROOT / "mkdocs.yml"), site_dir=str(folder), strict=True)
    config.plugins.on_startup(command="build", dirty=False)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TWINSCRIBE_PLAY", "0")  # The web table's tests build and play that page.
            build(config)
    finally:
        config.plugins.on_shutdown()


def docs():
    """What `mkdocs serve` watches. Python writes the hooks' bytecode only when they change."""
    files = (path for path in (ROOT / "docs").rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.stat().st_mtime_ns for path in files}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, before = tmp_path_factory.mktemp("site"), docs()
    build_into(folder)
    assert docs() == before, "A build that writes to docs/ would make `mkdocs serve` loop"
    return folder


@pytest.fixture(scope="module")
def address(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def ids(folder):
    return [name for path in folder.rglob("*.html") for name in Read(path.read_text(encoding="utf-8")).ids]


def test_a_wrong_example_fails_the_build(tmp_path, monkeypatch, caplog):
    monkeypatch.setitem(SCRIPTS, "round.reveal", lambda t: t.expect("Ada has won.", t.state.is_over))
    with pytest.raises(Abort):
        build_into(tmp_path)
    assert "The example for round.reveal is wrong" in caplog.text


def test_a_blank_entry_fails_the_build(tmp_path, monkeypatch, caplog):
    def load_with_blanks(*args, load=griffe.load, **options):
        package = load(*args, **options)
        package["Record.undo"].docstring = None
        package["reduce"].docstring.value = "Play."
        package["PayUnit"].docstring.value = "Pay.\n\nAttributes:\n    pay: "
        return package

    monkeypatch.setattr(griffe, "load", load_with_blanks)
    with pytest.raises(Abort):
        build_into(tmp_path)
    assert "Record.undo has no docstring" in caplog.text
    assert "reduce does not say what it takes: state, action" in caplog.text
    assert "reduce does not say what it returns" in caplog.text
    assert "PayUnit does not describe pay" in caplog.text
    assert "PayUnit does not say what it raises" in caplog.text


def test_each_rule_has_one_anchor_in_each_language(site):
    assert sorted(name for name in ids(site / "rules") if name in ts.RULES) == sorted([*ts.RULES] * 2)


def test_a_cards_search_result_says_in_words_what_its_page_draws_as_icons(site):
    index = json.loads((site / "search/search_index.json").read_text(encoding="utf-8"))
    texts = {each["location"]: unescape(each["text"]) for each in index["docs"]}
    for folder, resource in (("rules", "research"), ("rules/fr", "Recherche")):
        for card in ts.standard_pack().technologies:
            assert f"{len(card.accepts)} {resource}" in texts[f"{folder}/catalogue/technologies/#{card.id}"]


def public_paths():
    return [f"{module}.{name}" for module in PUBLIC for name in importlib.import_module(module).__all__]


def test_every_public_name_has_an_entry(site):
    assert set(public_paths()) - set(ids(site / "api")) == set()


def test_the_api_starts_with_twenty_names_and_each_function_says_when_it_raises_type_error(site):
    def article(page):
        html = (site / "api" / page / "index.html").read_text(encoding="utf-8")
        return html.partition("<article")[2].partition("</article>")[0]

    first = Read(article("").partition('id="what-a-function-raises"')[0])
    names = {anchor(link) for link in first.targets if "#twinscribe." in link}
    assert len(names) == 20
    assert names <= set(public_paths()) <= {anchor(link) for link in Read(article("names")).targets}
    for page, name in (("playing", "reduce"), ("saves", "Record.undo"), ("svg", "svg.sheet")):
        entry = re.split("<h[23]", article(page).partition(f'id="twinscribe.{name}"')[2])[0]
        assert "TypeError If an argument has the wrong type" in " ".join(Read(entry).text.split()), name


def test_fields_constructors_and_values_are_shown(site):
    def told(page, name):
        html = (site / "api" / page / "index.html").read_text(encoding="utf-8")
        return Read(html.partition(f'id="twinscribe.{name}"')[2].partition("<h2")[0]).text

    assert "The seats that the open step is waiting for" in told("state", "GameState")
    assert "Explore(seat, system, pay)" in told("actions", "Explore")
    assert '"left", "right"' in told("words", "Side")
    pay_unit = " ".join(told("actions", "PayUnit").split())
    assert "pay Resource | None The resource to spend from the pool. None pays nothing" in pay_unit
    assert "IllegalAction From reduce, if the unit is locked" in pay_unit
    assert all(name in told("errors", "UnknownName") for name in ("ValueError", "KeyError"))


@pytest.fixture
def offline_tab(address, new_tab):
    """Opens tabs in which a missing file, or a request to another host, fails the test."""
    faults = []

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    def open_tab(size, scheme="light", **options):
        tab = new_tab(*size, color_scheme=scheme, **options)
        tab.context.route(re.compile(f"^(?!{re.escape(address)})"), stop)
        tab.on("response", lambda response: response.status < 400 or faults.append(response.url))
        return tab

    yield open_tab
    assert faults == []


def test_every_page_loads_and_fits_a_phone(site, address, offline_tab):
    tab = offline_tab(PHONE, "dark")
    tab.route("**/search_index.json", lambda route: route.abort())  # Each page would index the site again.
    for path in site.rglob("index.html"):
        tab.goto(address + path.relative_to(site).as_posix())
        tab.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    assert tab.get_attribute("body", "data-md-color-scheme") == "slate"


def test_a_rules_picture_is_in_view_where_its_link_lands(address, offline_tab):
    tab = offline_tab(PHONE)
    tab.route("**/search_index.json", lambda route: route.abort())
    in_view = """() => [...document.querySelectorAll('h2')].map(heading => {
        let figure = heading;
        while (figure.tagName !== 'FIGURE') figure = figure.nextElementSibling;
        location.hash = heading.id;
        const box = figure.querySelector('img').getBoundingClientRect();
        return [heading.id, (innerHeight - box.top) / Math.min(box.height, 300)];
    })"""
    for folder in ("rules/", "rules/fr/"):
        shares = {}
        for page in {chapter(rule.topic).removesuffix(".md") for rule in ts.RULES.values()}:
            tab.goto(f"{address}{folder}{page}/")
            shares |= dict(tab.evaluate(in_view))
        assert {rule: shares[rule] for rule in ts.RULES if shares[rule] < 1} == {}


@pytest.mark.parametrize(
    ("size", "start", "question", "target"),
    [
        (DESKTOP, "", "can I claim a cell next to a claimed one?", "rules/industry/#industry.claim"),
        (PHONE, "rules/", "how do I get a dreadnought?", "rules/warfare/#warfare.locked"),
        (PHONE, "rules/fr/", "comment obtenir un cuirassé ?", "rules/fr/warfare/#warfare.locked"),
        (DESKTOP, "", "et en cas d'egalite au vote ?", "rules/fr/council-event/#council.tie"),
    ],
)
def test_one_search_and_one_click_answer_a_question_with_a_picture(
    address, offline_tab, size, start, question, target
):
    tab = offline_tab(size, "dark")
    tab.goto(address + start)
    tab.locator(".md-header label[for=__search]" if size == PHONE else ".md-search__input").first.click()
    tab.locator(".md-search__input").press_sequentially(question)
    tab.locator(f'.md-search-result__item:first-child > a[href$="{target}"]').click()
    tab.wait_for_url(address + target)
    picture = tab.locator(f'img[src*="pictures/{target.partition("#")[2]}-"]').first
    tab.wait_for_function("picture => picture.naturalWidth > 0", arg=picture.element_handle())
    expect(picture).to_be_in_viewport(ratio=0.6)


@pytest.mark.parametrize("width", [360, 900])
def test_a_result_on_the_same_page_moves_the_page_to_it(address, offline_tab, width):
    tab = offline_tab((width, 740), is_mobile=True, has_touch=True)
    tab.goto(f"{address}rules/industry/")
    for rule in ("industry.column", "industry.claim"):  # Down the page, and then up.
        tab.locator(".md-header label[for=__search]").first.click()
        tab.locator(".md-search__input").fill("")
        tab.locator(".md-search__input").press_sequentially(rule)
        tab.wait_for_function("document.body.hasAttribute('data-md-scrolllock')")
        tab.locator(f'.md-search-result__item:first-child > a[href$="#{rule}"]').tap()
        tab.wait_for_function("!document.body.hasAttribute('data-md-scrolllock')")
        assert 40 < tab.locator(f'[id="{rule}"]').bounding_box()["y"] < 150


def test_the_icons_of_the_key_have_one_size_in_text_and_one_in_their_entries(address, offline_tab):
    tab = offline_tab(PHONE)
    tab.route("**/search_index.json", lambda route: route.abort())
    for page, sizes in (
        ("icons", 2),
        ("glossary", 1),
        ("catalogue/technologies", 1),
        ("catalogue/events", 1),
    ):
        tab.goto(f"{address}rules/{page}/")
        widths = tab.locator('p > img[src*="pictures/icon-"]').evaluate_all(
            "all => all.map(img => img.width)"
        )
        assert 1 <= len(set(widths)) <= sizes, page


def test_how_to_play_links_to_the_aid_in_its_language(address, offline_tab):
    tab = offline_tab(PHONE)
    tab.route("**/search_index.json", lambda route: route.abort())
    for folder, title in (("rules/", "Player aid"), ("rules/fr/", "Aide de jeu")):
        tab.goto(f"{address}{folder}how-to-play/")
        tab.locator('article a[href$="aid.html"]').click()
        expect(tab).to_have_title(title)
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("start", "question", "target"),
    [
        ("rules/", "Hungry Crown relic", "rules/catalogue/relics/#hungry-crown"),
        ("rules/", "what does the flask mean?", "rules/icons/#research"),
        ("rules/fr/", "c'est quoi le petit temple ?", "rules/fr/icons/#councilor"),
        ("rules/fr/", "comment faire la mise en place ?", "rules/fr/how-to-play/#setting-up"),
    ],
)
def test_one_search_and_one_tap_reach_a_card_an_icon_or_how_to_play(
    address, offline_tab, start, question, target
):
    tab = offline_tab(PHONE)
    tab.goto(address + start)
    tab.locator(".md-header label[for=__search]").first.click()
    tab.locator(".md-search__input").press_sequentially(question)
    tab.locator(f'.md-search-result__item:first-child > a[href$="{target}"]').click()
    tab.wait_for_url(address + target)
    expect(tab.locator(f"#{anchor(target)}")).to_be_in_viewport()


def test_a_side_takes_a_phones_whole_width(address, offline_tab):
    tab = offline_tab(PHONE)
    tab.goto(f"{address}rules/catalogue/navigation/")
    assert tab.locator('img[src*="pictures/side-"]').first.bounding_box()["width"] >= PHONE[0] - 10


def test_the_language_switch_keeps_the_readers_place(address, offline_tab):
    tab = offline_tab(PHONE)
    tab.goto(f"{address}rules/industry/#industry.claim")
    tab.locator(".language-switch").click()
    tab.wait_for_url(f"{address}rules/fr/industry/#industry.claim")
    assert tab.get_attribute("html", "lang") == "fr"
    tab.locator(".language-switch").click()
    tab.wait_for_url(f"{address}rules/industry/#industry.claim")


@pytest.mark.parametrize("page", ["industry", "how-to-play", "icons", "glossary", "catalogue/events"])
def test_the_language_switch_keeps_a_place_that_was_scrolled_to(address, offline_tab, page):
    tab = offline_tab(PHONE)
    tab.route("**/search_index.json", lambda route: route.abort())
    tab.goto(f"{address}rules/{page}/")
    name = tab.locator("article :is(h2, h3)").nth(7).get_attribute("id")
    tab.evaluate("name => document.getElementById(name).scrollIntoView()", name)
    tab.evaluate("scrollBy(0, 20)")
    tab.locator(".language-switch").click()
    tab.wait_for_url(f"{address}rules/fr/{page}/#*")
    assert -200 < tab.locator(f'[id="{name}"]').bounding_box()["y"] < 150


@pytest.fixture
def found(address, offline_tab):
    """Asks the site's search worker many things, and gives the address of each result."""
    tab = offline_tab(DESKTOP)
    tab.goto(address)
    script = """async queries => {
        const worker = new Worker('assets/javascripts/workers/search.js');
        const ask = (type, data) => new Promise(answer => {
            worker.onmessage = event => answer(event.data.data);
            worker.postMessage({ type, data });
        });
        await ask(0, await (await fetch('search/search_index.json')).json());
        const results = [];
        for (const query of queries) results.push((await ask(2, query)).items.map(([each]) => each.location));
        return results;
    }"""
    return lambda queries: dict(zip(queries, tab.evaluate(script, list(queries)), strict=True))


def anchor(place):
    return place.partition("#")[2]


def label(place):
    """A result as the questions' files name it: a rule's id, a card's id, or a guide's place."""
    page = place.partition("#")[0].rstrip("/").rpartition("/")[2]
    return f"{page}#{anchor(place)}" if page in ("icons", "how-to-play") else anchor(place)


def test_nine_questions_in_ten_have_their_rule_in_the_first_three(found):
    sets = {(name, each): dict(questions(name, each)) for name in SETS for each in LANGUAGES}
    results = found({question: None for asked in sets.values() for question in asked})
    for name, asked in sets.items():
        answered = sum(not rules.isdisjoint(map(label, results[each][:3])) for each, rules in asked.items())
        assert answered >= 0.9 * len(asked), name
    assert max(map(len, results.values())) <= 11


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_that_a_question_names_comes_first(found, language):
    wanted = dict(card_questions(language))
    assert {question: anchor(places[0]) for question, places in found(wanted).items()} == wanted


def test_a_name_may_be_partial_or_mistyped_and_leads_to_its_own_language(found):
    wanted = {
        "choeur": "rules/fr/catalogue/factions/#ashen-choir",
        "OEUF MONDE": "rules/fr/catalogue/relics/#world-egg",
        "que fait Hungry Crown ?": "rules/fr/catalogue/relics/#hungry-crown",
        "what does hungry crwon do?": "rules/catalogue/relics/#hungry-crown",
        "the Sunforge faction": "rules/catalogue/factions/#sunforge-heirs",
        "where are the relics on Tomb Lattice?": "rules/catalogue/navigation/#tomb-lattice",
    }
    assert {question: places[0] for question, places in found(wanted).items()} == wanted


def test_the_site_and_the_terminal_agree_on_icons_ties_and_how_to_play(found):
    asked = [question for language in LANGUAGES for question, _ in questions("guides, tuning", language)]
    asked += PHRASES
    firsts = {question: label(places[0]) for question, places in found(asked).items()}
    assert firsts == {question: answers(question)[0] for question in asked}


def test_a_name_finds_its_own_entry_first(found):
    paths = [*public_paths(), "twinscribe.Record.undo", "twinscribe.Pack.card"]
    wanted = {path.removeprefix("twinscribe."): path for path in paths} | {rule: rule for rule in ts.RULES}
    wanted |= {"simulate": "twinscribe.bots.simulate", "ts.reduce()": "twinscribe.reduce"}
    wanted |= {"payunit": "twinscribe.PayUnit", "GameState.to_act": "twinscribe.GameState"}
    assert {name: anchor(places[0]) for name, places in found(wanted).items()} == wanted


def test_one_word_finds_the_rules_before_the_manual(found):
    results = found(["dreadnought?", "tied", "Cuirassé", "dreadnaugt", "dask", "install"])
    assert anchor(results["dreadnought?"][0]) == anchor(results["Cuirassé"][0]) == "warfare.locked"
    assert anchor(results["dreadnaugt"][0]) == "warfare.locked"
    assert {"council.tie", "war.result", "score.shared"} <= set(map(anchor, results["tied"][:5]))
    assert results["dask"][0].startswith("simulation/")
    assert not results["install"][0].startswith("rules/")  # Though the French rules have "installer".


def test_a_game_word_finds_a_rule_and_a_title_finds_its_page(found):
    results = found(["planet", "undo", "how to play", "comment jouer", "Ghost Hulk", "to_act"])
    assert all(anchor(results[word][0]) in ts.RULES for word in ("planet", "undo"))
    assert "api/saves/#twinscribe.Record.undo" in results["undo"]
    assert results["how to play"][0] == "rules/how-to-play/"
    assert results["comment jouer"][0] == "rules/fr/how-to-play/"
    assert anchor(results["Ghost Hulk"][0]) == "ghost-hulk"
    assert results["to_act"][0].startswith("api/")
