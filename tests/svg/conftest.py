import shutil

import pytest


@pytest.fixture
def tab():
    """A browser tab as wide as a phone."""
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(viewport={"width": 390, "height": 1400})
        browser.close()
