"""A real browser for the tests that need one. tests/conftest.py loads these fixtures."""

import shutil

import pytest

from examples.pyodide_files import npm_package

# Chromium must not reach for the network by itself.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
AXE = "axe-core@4.14.1"
PATIENCE_MS = 180_000  # Only a failing test waits this long.


@pytest.fixture(scope="module")  # Playwright holds the thread's event loop, which other modules need.
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on PATH (on Debian: apt-get install chromium)")
    api = pytest.importorskip("playwright.sync_api", reason="needs the extra `test-all`")
    api.expect.set_options(timeout=PATIENCE_MS)
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_tab(chromium):
    """Opens tabs that share nothing, like those of different people."""

    def open_tab(width, height, **options):
        context = chromium.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(PATIENCE_MS)
        return context.new_page()

    yield open_tab
    for context in chromium.contexts:
        context.close()


@pytest.fixture(scope="session")
def npm():
    if not shutil.which("npm"):
        pytest.skip("npm is not on PATH (on Debian: apt-get install npm)")


@pytest.fixture(scope="session")
def axe(npm, tmp_path_factory):
    """The script of axe-core, which checks a page's accessibility."""
    return (npm_package(AXE, tmp_path_factory.mktemp("axe")) / "axe.min.js").read_text(encoding="utf-8")
