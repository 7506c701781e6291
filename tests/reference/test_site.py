"""The site: built strictly, and read in a browser."""

import importlib
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

import twinscribe as ts
from tests.packs.writing import ROOT
from tests.reference.reading import Read
from twinscribe.reference.examples import SCRIPTS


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


def test_each_rule_has_one_anchor(site):
    assert sorted(name for name in ids(site / "rules") if name in ts.RULES) == sorted(ts.RULES)


def test_every_public_name_has_an_entry(site):
    modules = [
        importlib.import_module(f"twinscribe{end}") for end in ("", ".svg", ".bots", ".rl", ".testing")
    ]
    names = {f"{module.__name__}.{name}" for module in modules for name in module.__all__}
    assert names - set(ids(site / "api")) == set()


def test_fields_constructors_and_values_are_shown(site):
    def told(page, name):
        html = (site / "api" / page / "index.html").read_text(encoding="utf-8")
        return Read(html.partition(f'id="twinscribe.{name}"')[2].partition("<h2")[0]).text

    assert "The seats that the open step is waiting for" in told("state", "GameState")
    assert "Explore(seat, system, pay)" in told("actions", "Explore")
    assert '"left", "right"' in told("words", "Side")


@pytest.fixture
def offline_tab(address, new_tab):
    """Opens tabs in which a missing file, or a request to another host, fails the test."""
    faults = []

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    def open_tab(width, scheme):
        tab = new_tab(width, 900, color_scheme=scheme)
        tab.context.route(re.compile(f"^(?!{re.escape(address)})"), stop)
        tab.on("response", lambda response: response.status < 400 or faults.append(response.url))
        return tab

    yield open_tab
    assert faults == []


def test_every_page_loads_and_fits_a_phone(site, address, offline_tab):
    tab = offline_tab(390, "dark")
    tab.route("**/search_index.json", lambda route: route.abort())  # Each page would index the site again.
    for path in site.rglob("index.html"):
        tab.goto(address + path.relative_to(site).as_posix())
        tab.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert tab.evaluate("[...document.images].every(each => each.naturalWidth > 0)"), path
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    assert tab.get_attribute("body", "data-md-color-scheme") == "slate"


@pytest.mark.parametrize(
    ("query", "anchor"),
    [
        ("industry.claim", "industry.claim"),
        ("Cuirassé", "dreadnought"),
        ("legal_actions", "twinscribe.legal_actions"),
    ],
)
def test_search_finds_a_rule_a_word_and_a_name(address, offline_tab, query, anchor):
    tab = offline_tab(1280, "light")
    tab.goto(address)
    tab.get_by_text("Type to start searching").wait_for(state="attached")
    tab.get_by_placeholder("Search").press_sequentially(query)
    tab.locator(f'.md-search-result__item:first-child > a[href$="#{anchor}"]').click()
    tab.locator(f'[id="{anchor}"]:target').wait_for()
    assert tab.url.endswith(f"#{anchor}")
