"""The web table with no server: its static build, under Pyodide in Chromium."""

import gzip
import json
import runpy
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

import twinscribe as ts
from tests.examples.web_page import (
    BROKEN_WORDS,
    DESKTOP,
    NARROW,
    PHONE,
    Person,
    at_step,
    expect,
    finished,
    game,
    marks_of,
    until,
)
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
    (folder / "other").symlink_to("play")  # A second build at the same origin.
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
    seats = {"extra": {"seating": [None, "greedy", None]}}
    (save := tmp_path / "game.json").write_text(json.dumps(ts.to_data(record) | seats))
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
        if seat == 0:
            both.press(both.tab.locator("#pass:visible"))
    both.wait_for("() => now.scene.round === 1")
    both.play_from_the_screen(until=lambda _: both.tab.evaluate("now.scene.round") == 2)
    _, record = download(both, tmp_path)
    assert {action.seat for action in record.actions} == {0, 1, 2}

    for person in (ada, both):
        assert person.trouble == []
        assert any(request.url.endswith("-py3-none-any.whl") for request in person.requests)
        assert all(request.url.startswith(site) for request in person.requests)


def open_save(person, folder, record, seating=None):
    data = ts.to_data(record) | {"extra": {"seating": seating}}
    (save := folder / "game.json").write_text(json.dumps(data))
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
        people.press("#pass:visible")
        expect(people.tab.locator("#handover")).to_contain_text(record.state.players[seat + 1].name)
        page = people.tab.content()
        assert [card for hand in hands for card in hand if card.name in page or card.id in page] == []
    assert people.trouble == []


def test_moves_in_two_tabs_of_one_game_all_count(new_tab, site, tmp_path):
    record, _ = until(
        game("Ada"), lambda state, _: sum(state.players[0].pool.values()) > 2 and state.step == "dice"
    )
    one = Person(new_tab(**DESKTOP), site)
    open_save(one, tmp_path, record)
    other = one.tab.context.new_page()
    # This tab is never told of the other's moves, as when it has been asleep.
    other.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    two = Person(other, one.tab.url)
    first, *rest = marks_of(record)
    second = next(each for each in rest if ts.check(record.play(first).state, each) is None)
    one.sees(one.play(record, first), 0)
    two.play(record, second)
    for person in (two, one):
        person.sees(both := record.play(first).play(second), 0, exactly=True)
    assert download(one, tmp_path)[1] == both


def test_at_one_screen_a_person_can_undo_until_they_pass_it_on(new_tab, site, tmp_path):
    record = at_step(game("Ada", "Bo", "Cy"), "card")
    people = Person(new_tab(**DESKTOP), site)
    open_save(people, tmp_path, record)
    people.press("#handover button")
    people.sees(record, 0)
    people.sees(done := people.play(record, ts.Done(0)), 0)
    expect(people.tab.locator("#pass")).to_have_text("Pass the screen to Bo")
    people.press("#undo")
    people.sees(record, 0, exactly=True)
    people.sees(people.play(record, ts.Done(0)), 0)
    people.tab.reload()
    people.wait_for_game()
    people.press(people.button("Ada: take the screen", "#handover"))
    for target, seat in [("#pass:visible", None), ("#handover button", 1)]:
        people.press(target)
        people.wait_for("seat => now.scene.seat === seat", seat)
        people.sees(done, seat, exactly=True)
        assert people.tab.text_content("#spoken") == ""


def test_a_save_stores_its_seats_and_your_games_says_how_far_each_is(new_tab, site, tmp_path):
    ada = Person(new_tab(**DESKTOP), site)
    (save := tmp_path / "research game.json").write_text(ts.to_json(at_step(game("Ada", "Bo"), "card")))
    seats = ada.tab.locator("#dialog select")
    for expected in (["person", "person"], ["person", "random"]):
        ada.tab.set_input_files("#save", save)
        expect(seats.first).to_be_visible()
        assert [each.input_value() for each in seats.all()] == expected
        seats.last.select_option("random")
        ada.press("#confirm")
        ada.wait_for_game()
        download(ada, tmp_path)[0].replace(save)
        ada = Person(ada.tab, site)
    open_save(ada, tmp_path, finished(game("Ada")))
    rows = Person(ada.tab, site).tab.locator("#games li p")
    expect(rows).to_contain_text(["Finished", "Round 1 of 23", "Round 1 of 23"])


def test_a_game_that_the_last_release_stored_opens(new_tab, site):
    save = gzip.decompress((ROOT / "tests/released/476ddf7/standard-record.json.gz").read_bytes()).decode()
    record = ts.from_json(save, ts.Record)
    names = [player.name for player in record.state.players]
    seating = [None] * len(names)
    old = {"key": "save.1", "started": 0, "path": "?game=1", "names": names, "seating": seating, "save": save}
    ada = Person(new_tab(**DESKTOP), site)
    ada.tab.evaluate("old => localStorage.setItem('twinscribe.save.1', old)", json.dumps(old))
    ada.tab.reload()
    expect(ada.tab.locator("#games li")).to_contain_text("Round 12 of 23")
    ada.press("#games .primary")
    ada.wait_for_game()
    ada.press("#handover button")
    ada.sees(record, 0, exactly=True)


def test_stored_games_can_be_rescued_and_belong_to_one_build(new_tab, site, tmp_path):
    """A game that 0.2.0 stored names no build, and this one no longer opens."""
    old = {
        "key": "save.1",
        "started": 0,
        "path": "?game=1",
        "names": ["Zed"],
        "seating": [None],
        "save": "{}",
    }
    tab = new_tab(**DESKTOP)
    tab.add_init_script("navigator.storage.persist = async () => !(window.wasAsked = true)")
    ada = Person(tab, site)
    tab.evaluate("old => localStorage.setItem('twinscribe.save.1', old)", json.dumps(old))
    ada.press("#solo")
    ada.wait_for_game()
    assert tab.evaluate("window.wasAsked")
    expect(tab.locator("#unsafe-game")).to_be_visible()
    tab.goto(f"{site}?game=1")
    expect(tab.locator("#problem")).to_contain_text("not a saved game")
    with tab.expect_download() as downloading:
        ada.press("#download")
    assert downloading.value.path().read_text() == "{}"
    for folder, titles in [("play", ["Player 1", "Zed"]), ("other", ["Zed"])]:
        tab.goto(site.replace("play", folder))
        expect(tab.locator("#games h3")).to_have_text(titles)
        expect(tab.locator("#unsafe")).to_contain_text("seven days")


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "pyodide.asm.mjs", "python_stdlib.zip", "pyodide.mjs", "table.zip"]
)
def test_a_download_that_fails_is_reported(new_tab, site, name):
    tab = new_tab(**DESKTOP)
    tab.context.route(f"**/{name}", lambda route: route.abort())
    Person(tab, site).press("#solo")
    expect(tab.locator("#problem")).to_contain_text("could not be loaded")
    expect(tab.locator("#banner")).to_be_empty()


def test_the_warning_that_storage_is_full_leaves_the_download_button_free(new_tab, site, tmp_path):
    tab = new_tab(**NARROW, locale="fr")
    tab.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('QuotaExceededError') }")
    ada = Person(tab, site, touch=True)
    open_save(ada, tmp_path, record := until(game("Player 1"), lambda state, _: state.round > 9)[0])
    expect(tab.locator("#banner")).to_contain_text("ne peut pas conserver")
    assert (tab.evaluate(BROKEN_WORDS), "Player" in tab.text_content("body")) == ([], False)
    for width, height in [(320, 568), (844, 390)]:
        tab.set_viewport_size({"width": width, "height": height})
        banner, button = (tab.locator(each).bounding_box() for each in ("#banner", "#download"))
        assert banner["y"] >= button["y"] + button["height"] or banner["x"] + banner["width"] <= button["x"]
    assert download(ada, tmp_path)[1] == record


def test_a_build_does_not_overwrite_another_site(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    run = subprocess.run([*BUILD, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, "another site" in run.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "Mine"
