"""The web table in Chromium, by mouse and by touch."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

import twinscribe as ts
from tests.examples.web_server import SMALL_PACK, Client, Server, saved_record, stored
from tests.svg.pictures import HOSTILE
from twinscribe import svg
from twinscribe.bots import GreedyBot

SHOWS = """([place, picture]) => {
    const expected = Object.assign(document.createElement("template"), {innerHTML: picture});
    const shown = document.querySelector(place).innerHTML.replace(/ (preview|misfit)/g, "");
    return shown === expected.innerHTML && document.querySelector("#sheet > svg").dataset.sheet;
}"""
# A spot may lie partly under others, as a planet does under its icons.
FREE_POINT = """async id => {
    document.getElementById(id).scrollIntoView({block: "center", inline: "center"});
    await new Promise(painted => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const spot = document.getElementById(id);
    const {x, y, width, height} = spot.lastElementChild.getBoundingClientRect();
    const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
    return shares.flatMap(across => shares.map(down => [x + width * across, y + height * down]))
        .find(point => document.elementFromPoint(...point)?.closest(".spot") === spot);
}"""


class Person:
    """Plays given actions with the pointer alone."""

    def __init__(self, tab, url, seat, *, touch=False):
        self.tab, self.seat, self.touch, self.trouble = tab, seat, touch, []
        self.seen = self.kind = None
        tab.on("pageerror", lambda error: self.trouble.append(error))
        tab.on("dialog", lambda dialog: self.trouble.append(dialog))
        tab.on("console", lambda line: "Content Security" in line.text and self.trouble.append(line.text))
        tab.goto(url)
        tab.wait_for_selector("body[aria-busy=false]")

    def press(self, name, within="body"):
        buttons = self.tab.locator(f"{within} button:visible")
        titled = buttons.and_(self.tab.get_by_title(name, exact=True))
        button = titled.or_(buttons.filter(has_text=re.compile(rf"^{re.escape(name)}$")))
        button.tap() if self.touch else button.click()

    def point(self, spot_id, *, press=True):
        point = self.tab.evaluate(FREE_POINT, spot_id)
        assert point, f"{spot_id} cannot be reached"
        if self.touch:
            self.tab.touchscreen.tap(*point)
        else:
            (self.tab.mouse.click if press else self.tab.mouse.move)(*point)

    def sees(self, state):
        """Wait until the page shows a state, and give the open sheet."""
        view = ts.view(state, self.seat)
        if view != self.seen:
            self.kind = self.shows("#table", svg.table(view))
            self.shows("#sheet", svg.sheet(view, self.seat, self.kind))
            self.seen = view
        return self.kind

    def shows(self, place, picture):
        try:
            return self.tab.wait_for_function(SHOWS, arg=[place, picture]).json_value()
        except Exception as error:
            said, offline = self.tab.inner_text("#controls"), self.tab.is_visible("#offline")
            error.add_note(f"The page says {said!r}; {offline=}, {self.preview()=}, {self.trouble=}")
            raise

    def play(self, state, action):
        view, kind = ts.view(state, self.seat), self.sees(state)
        spots = svg.spot_ids(view, action)
        if spots and (wanted := spots[0].split("-")[1]) != kind:
            assert isinstance(action, ts.Research), "Only granted research leaves the sheet open to choose"
            self.press(wanted.title(), "#tabs")
        if isinstance(action, ts.DrawUnit):
            self.draw(spots)
        elif spots:
            self.point(spots[0])
            if sum(svg.spot_ids(view, each) == spots for each in view.legal_actions) > 1:
                self.press(action.label, "#menu")
        else:
            for _ in range(action.votes - 1 if isinstance(action, ts.Vote) else 0):
                self.press("+")
            is_card = isinstance(action, ts.ChooseFaction)
            self.press(f"Play as {view.pack.card(action.faction).name}" if is_card else action.label)

    def draw(self, spots):
        pointed = None
        for turn in ["Rotate"] * 3 + ["Mirror"] + ["Rotate"] * 4:
            for spot in spots:
                if not (self.touch and spot == pointed):  # A second tap on a node would place the unit.
                    self.point(pointed := spot, press=False)
                if self.preview() == sorted(spots):
                    return self.press("Place") if self.touch else self.point(spot)
            if self.tab.is_enabled(f"#{turn.lower()}"):
                self.press(turn)
        raise AssertionError(f"No turn of the unit covers {spots}")

    def preview(self):
        return sorted(
            self.tab.evaluate("[...document.querySelectorAll('.preview:not(.misfit)')].map(e => e.id)")
        )


def next_action(state, seat):
    """GreedyBot's, but each seat takes the sheets in turn, and casts every vote that it has."""
    view = ts.view(state, seat)
    if state.step == "sheet":
        rounds = sum(isinstance(event, ts.StrategyEvent) for event in state.revealed)
        return ts.ChooseSheet(seat, list(ts.SheetKind)[(rounds + 2 * seat) % 4])
    if state.step == "ballot":
        return ts.Vote(seat, list(ts.Outcome)[seat % 2], view.players[seat].votes)
    return GreedyBot(1).choose(view)


def until(record, wanted):
    """A record played on until seat 0's next action is a wanted one."""
    while True:
        action = next_action(record.state, record.state.to_act[0])
        if action.seat == 0 and wanted(action):
            return record, action
        record = record.play(action)


def test_two_seats_play_a_whole_game_by_mouse_over_a_killed_server(new_tab, tmp_path):
    record, db = ts.Record.start(["Ada", "Bo"], seed=3), tmp_path / "games.sqlite3"
    paths, restarted = stored(db, record), False
    with Server(db) as server:
        sizes = [(1280, 900), (390, 844)]
        people = [Person(new_tab(*sizes[seat]), server.url + paths[seat], seat) for seat in (0, 1)]
        while not (state := record.state).is_over:
            seat = state.to_act[len(record.actions) % len(state.to_act)]
            action = next_action(state, seat)
            if not restarted and state.round > state.events_left:
                people[seat].sees(state)
                server.kill()
                for person in people:
                    person.tab.wait_for_selector("#offline")
                people[seat].play(state, action)  # The page keeps trying until the server is back.
                server.start()
                restarted = True
            else:
                people[seat].play(state, action)
            record = record.play(action)
            people[seat].sees(record.state)
        for person in people:
            person.sees(record.state)
            rows = [row.split("\t") for row in person.tab.locator("#score tr").all_inner_texts()[1:]]
            assert [(row[1], int(row[-1])) for row in rows] == [
                (s.name, s.total) for s in ts.standings(state)
            ]
            assert person.tab.is_hidden("#offline")
            assert person.trouble == []
        assert people[1].tab.evaluate("document.documentElement.scrollWidth") == 390
    assert restarted
    assert saved_record(db, state.pack) == record
    for seat in (0, 1):
        played = Counter(type(action) for action in record.actions if action.seat == seat)
        assert played[ts.Explore]
        assert played[ts.Develop] + played[ts.PayDock]
        assert played[ts.DestroyCell] + played[ts.ClaimCell]
        assert played[ts.DrawUnit]
    assert any(isinstance(action, ts.Vote) and action.votes for action in record.actions)


@pytest.fixture
def small_game():
    return ts.Record.start(["Ada", "Bo"], seed=3, pack=ts.load_pack(SMALL_PACK))


def test_a_unit_is_refused_placed_and_undone_by_touch(new_tab, tmp_path, small_game):
    record, action = until(small_game, lambda action: isinstance(action, ts.DrawUnit))
    state, db = record.state, tmp_path / "games.sqlite3"
    path = stored(db, record)[0]
    with Server(db, SMALL_PACK) as server:
        ada = Person(new_tab(390, 844, has_touch=True, is_mobile=True), server.url + path, 0, touch=True)
        far = ada.tab.locator("#sheet .spot[data-spot*=',']:not(.anomaly)").last.get_attribute("id")
        ada.point(far)
        assert ada.tab.locator(".misfit").count() == len(action.nodes)
        ada.point(far)
        rule = ada.tab.inner_text("#problem code")
        assert rule in ("warfare.anchor", "warfare.blocked")
        assert ts.RULES[rule].text in ada.tab.text_content("#problem")
        ada.play(state, action)
        ada.sees(ts.reduce(state, action))
        ada.press("Undo")
        ada.sees(state)
        assert ada.trouble == []


def test_zoom_makes_the_widest_war_grid_fit_a_finger(new_tab, tmp_path):
    pack = ts.standard_pack()
    widest = max(pack.layouts("warfare"), key=lambda layout: layout.width)
    sides = [widest if kind == "warfare" else pack.layouts(kind)[0] for kind in ts.SheetKind]
    start = ts.Record.start(["Ada"], seed=3, layouts=[sides])
    record, action = until(start, lambda action: isinstance(action, ts.DrawUnit))
    path = stored(db := tmp_path / "games.sqlite3", record)[0]
    with Server(db) as server:
        ada = Person(new_tab(390, 844, has_touch=True, is_mobile=True), server.url + path, 0, touch=True)
        ada.press("Zoom")
        assert ada.tab.locator("#s0-warfare-0_0 .hit").bounding_box()["width"] >= 36
        assert ada.tab.evaluate("document.documentElement.scrollWidth") == 390
        ada.play(record.state, action)
        ada.sees(after := ts.reduce(record.state, action))
        if not after.players[0].owed:
            assert ada.tab.locator("#sheet > svg").bounding_box()["width"] < 390


def test_an_illegal_spot_says_why_and_a_double_click_ends_one_step(new_tab, tmp_path, small_game):
    record, _ = until(small_game, lambda action: isinstance(action, ts.Done))
    while 1 in record.state.to_act:
        record = record.play(ts.default_action(record.state, 1))
    db = tmp_path / "games.sqlite3"
    path, state = stored(db, record)[0], record.state
    with Server(db, SMALL_PACK) as server:
        ada = Person(new_tab(1280, 900), server.url + path, 0)
        ada.press("Industry", "#tabs")
        ada.point(svg.spot_id(0, "industry", state.players[0].industry.layout.cells[0]))
        assert ada.tab.inner_text("#problem code") == "strategy.active-sheet"
        assert ts.RULES["strategy.active-sheet"].text in ada.tab.text_content("#problem")
        ada.press("Done")
        ada.sees(after := ts.reduce(state, ts.Done(0)))
        ada.tab.locator("#buttons button").last.dispatch_event("click", {"detail": 2})
        ada.play(after, action := next_action(after, 0))
        ada.sees(ts.reduce(after, action))
        ada.tab.select_option("#whose", "1")
        ada.tab.wait_for_selector("#sheet > svg[data-seat='1']")
    assert saved_record(db, state.pack).actions == (*record.actions, ts.Done(0), action)


def test_the_start_page_seats_eight_and_names_stay_text(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3") as server:
        tab = new_tab(390, 844)
        tab.goto(server.url)
        for _ in range(6):
            tab.click("#add")
        assert tab.is_disabled("#add")
        tab.locator("[name=name]").first.fill(" ")
        tab.click("#start")
        assert "name" in tab.inner_text("#problem:visible")
        tab.locator("[name=name]").first.fill(HOSTILE)
        tab.select_option("[name=sheets]", "shared")
        tab.click("#start")
        tab.wait_for_selector("#links li")
        tab.reload()
        tab.wait_for_selector("#links li")
        names = tab.locator("#links strong").all_inner_texts()
        assert names == [HOSTILE, *(f"Player {number}" for number in range(3, 9)), "Spectators"]
        assert tab.evaluate("document.documentElement.scrollWidth") == 390
        path = tab.locator("#links a").first.get_attribute("href")
        requests = []
        tab.on("request", lambda request: requests.append(request))
        person = Person(tab, server.url + path, 0)
        tab.locator(".choose-faction").first.click()
        tab.wait_for_selector("#buttons .undo")
        assert f"{HOSTILE} " in tab.text_content("#log")
        assert tab.text_content("#whose option") == f"{HOSTILE} (you)"
        assert tab.locator("script").count() == 1
        assert person.trouble == []
        assert all(each.url.startswith(server.url) and not each.headers.get("referer") for each in requests)
        sheet = Client(server, path).screen()["own"]["sheets"]["industry"]
        shared = next(each for each in ts.standard_pack().layouts("industry") if each.shared)
        assert ElementTree.fromstring(sheet)[0].text.endswith(shared.name)


def test_a_wrong_link_says_so(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3", SMALL_PACK) as server:
        tab = new_tab(390, 844)
        assert tab.goto(f"{server.url}/seat/mistyped").status == 404
        assert tab.inner_text("#problem:visible") == "There is no seat at this link"
