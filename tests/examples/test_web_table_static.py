"""The web table with no server: its static build, under Pyodide in Chromium."""

import runpy
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

import twinscribe as ts
from tests.examples.web_page import DESKTOP, PHONE, Person, expect
from tests.examples.web_server import ROOT

pytestmark = pytest.mark.slow

BUILD = [sys.executable, "-m", "examples.web_table.build"]


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site(chromium, npm, tmp_path_factory):
    """The address of the docs site's Play page, which its hook builds, on a plain file server."""
    folder = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("TWINSCRIBE_PLAY", raising=False)
        runpy.run_path(ROOT / "docs/hooks/play.py")["on_post_build"](SimpleNamespace(site_dir=folder))
    assert (folder / "play" / "index.html").exists()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/play/"
        server.shutdown()


def download(person, folder):
    with person.tab.expect_download() as downloading:
        person.press("#download")
    downloading.value.save_as(path := folder / downloading.value.suggested_filename)
    return path, ts.from_json(path.read_bytes(), ts.Record)


def test_whole_games_are_played_with_no_server(new_tab, site, axe, tmp_path):
    ada = Person(new_tab(**DESKTOP), site)
    ada.press("#solo")
    ada.wait_for_game()
    ada.play_from_the_screen(until=lambda selector: selector == "#choices .vote")
    _, halfway = download(ada, tmp_path)
    ada.tab.reload()
    ada.wait_for_game()
    ada.sees(halfway, 0, exactly=True)
    ada.press("#hint")
    ada.tab.wait_for_selector(".hints button")
    assert ada.play_from_the_screen().count(".moves button") > 20
    expect(ada.tab.locator("#review .mistakes li").first).to_contain_text("Better:")
    _, record = download(ada, tmp_path)
    assert record.state.is_over
    assert record.actions[: len(halfway.actions)] == halfway.actions
    assert ada.text("#scores .total") == str(ts.standing(record.state, 0).total)

    ada.tab.close()

    # Two people and a bot share a French phone, from a save.
    record = ts.Record.start(["Ada", "Bo", "Cy"], seed=3)
    (save := tmp_path / "twinscribe.person-greedy-person.json").write_text(ts.to_json(record))
    (junk := tmp_path / "notes.json").write_text("[]")
    both = Person(new_tab(**PHONE, locale="fr"), site, touch=True)
    both.tab.set_input_files("#save", junk)
    expect(both.tab.locator("#problem")).to_contain_text("pas une sauvegarde")
    both.tab.set_input_files("#save", save)
    both.press("#confirm")
    both.wait_for_game()
    for seat, name in [(0, "Ada"), (2, "Cy")]:
        expect(both.tab.locator("#handover")).to_contain_text(name)
        hands = [faction.id for each in (0, 2) for faction in ts.view(record.state, each).hand]
        assert not any(faction in both.tab.content() for faction in hands)
        assert both.violations(axe) == []
        both.press("#handover button")
        both.press(f"[data-card={ts.view(record.state, seat).hand[0].id}] .choose-faction")
    both.wait_for("() => now.scene.round === 1")
    both.play_from_the_screen(until=lambda _: both.tab.evaluate("now.scene.round") == 2)
    path, record = download(both, tmp_path)
    assert (path.name, {action.seat for action in record.actions}) == (save.name, {0, 1, 2})

    for person in (ada, both):
        assert person.trouble == []
        assert any(request.url.endswith("-py3-none-any.whl") for request in person.requests)
        assert all(request.url.startswith(site) for request in person.requests)


def open_save(person, folder, record):
    (save := folder / "game.json").write_text(ts.to_json(record))
    person.tab.set_input_files("#save", save)
    if len(record.state.players) > 1:
        person.press("#confirm")
    person.wait_for_game()


def test_the_page_that_hands_the_screen_over_shows_nothing_that_a_seat_saw(new_tab, site, tmp_path):
    record = ts.Record.start(["Ada", "Bo", "Cy", "Di"], seed=3)
    hands = [ts.view(record.state, seat).hand for seat in range(4)]
    people = Person(new_tab(**DESKTOP, has_touch=True), site)
    open_save(people, tmp_path, record)

    def hover(card):
        people.look_at(f"{card} button")

    def tap(card):
        people.tab.tap(f"{card} p")

    def hint(_):
        people.press("#hint")

    for seat, look in enumerate([hover, tap, hint]):
        people.press("#handover button")
        people.tab.wait_for_selector(".choose-faction")
        look(card := f"[data-card={hands[seat][0].id}]")
        expect(people.tab.locator("#inspector")).to_contain_text(hands[seat][0].name)
        people.press(f"{card} button")
        expect(people.tab.locator("#handover")).to_contain_text(record.state.players[seat + 1].name)
        page = people.tab.content()
        assert [card for hand in hands for card in hand if card.name in page or card.id in page] == []
    assert people.trouble == []


def test_a_build_does_not_overwrite_another_site(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    run = subprocess.run([*BUILD, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, "another site" in run.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "Mine"
