"""Someone at the web table's page, with a mouse, a finger or a keyboard."""

import json
import re

import twinscribe as ts
from examples.web_table.follower import Follower
from examples.web_table.scene import scene
from twinscribe import display, svg
from twinscribe.bots import ExpertBot, GreedyBot

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}
NARROW = PHONE | {"width": 320, "height": 568}

# A point at which an element can be pressed. A spot may lie partly under others, as a planet does under its
# icons. The page takes a quick second press at the same point for a double click, so `last` is avoided.
FREE_POINT = """(element, last) => {
    const find = () => {
        const outline = element.querySelector(":scope > .hit") ?? element;
        const {x, y, width, height} = outline.getBoundingClientRect();
        const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
        return shares.flatMap(down => shares.map(across => [x + width * across, y + height * down]))
            .filter(([x, y]) => !last || Math.hypot(x - last[0], y - last[1]) > 14)
            .find(point => element.contains(document.elementFromPoint(...point)));
    };
    return find() ?? (element.scrollIntoView({block: "center", inline: "center"}), find());
}"""
IN_VIEW = """element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#board") != null;
}"""
UNCOVERED = """element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
# Words that are split over two lines, or that stick out of the screen, their button or the round's counter.
BROKEN_WORDS = """() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const {data, parentElement: parent} = texts.currentNode;
        if (parent.closest("svg, option, .unseen") || !parent.checkVisibility()) continue;
        if (getComputedStyle(parent).clipPath !== "none") continue;
        const frame = parent.closest("button, #round, .card, .panel, body").getBoundingClientRect();
        for (const word of data.matchAll(/[\\p{L}\\d]+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            const [box, ...more] = range.getClientRects();
            if (more.length || box?.right > Math.min(frame.right, innerWidth) + 1) found.push(word[0]);
        }
    }
    return found;
}"""
# What someone who knows no rule presses next: the first of these that the page shows.
NEWCOMER = """() => [
    "#pass:not([hidden])", "#handover .primary", ".choose-faction",
    ".choose-sheet:has(.open)", ".choose-sheet", "#choices .vote",
    "#drawing:not([hidden]) #place[aria-disabled=false]", ".moves button", "#next[aria-disabled=false]",
    "#done[aria-disabled=false]", "#buttons button", "#scores",
].find(selector => document.querySelector(selector))"""
# It changes with each of the seat's own moves, and when a step closes.
OWN_MOVES = """() => {
    const {seat, step_number, actions, log} = now.scene;
    return [seat, step_number, actions.length, log.filter(line => line.seat === seat).length].join();
}"""


def expect(locator):
    from playwright.sync_api import expect  # Not at the top: without Playwright, the tests are skipped.

    return expect(locator)


def with_stopped_clock(tab):
    """The page's time passes only with `tab.clock.run_for`, however busy the machine is."""
    tab.clock.pause_at("2100-01-01")
    return tab


class Person:
    def __init__(self, tab, url, *, touch=False):
        self.tab, self.touch, self.last_point = tab, touch, None
        self.trouble, self.requests = [], []
        tab.on("pageerror", lambda error: self.trouble.append(error))
        tab.on("dialog", lambda dialog: self.trouble.append(dialog))
        tab.on("console", lambda line: "Content Security" in line.text and self.trouble.append(line.text))
        tab.context.on("request", lambda request: self.requests.append(request))
        tab.goto(url)
        self.wait_for_page()

    def wait_for_page(self):
        self.tab.wait_for_selector("body[aria-busy=false]", state="attached")
        self.tab.evaluate("""async () => {
            const main = document.querySelector("script").src;
            window.now = (await import(new URL("session.js", main))).now;
        }""")

    def wait_for_game(self):
        self.tab.wait_for_selector("#game")
        self.wait_for_page()

    def text(self, selector):
        return self.tab.inner_text(selector)

    def point_of(self, target):
        target = (self.tab.locator(target) if isinstance(target, str) else target).first
        # One call if it is there already. `evaluate` waits for it, but takes three.
        point = target.evaluate_all(f"([each], last) => each && ({FREE_POINT})(each, last)", self.last_point)
        point = point or target.evaluate(FREE_POINT, self.last_point)
        assert point, f"{target} cannot be reached"
        return point

    def press(self, target):
        self.last_point = self.point_of(target)
        (self.tab.touchscreen.tap if self.touch else self.tab.mouse.click)(*self.last_point)

    def look_at(self, target):
        """Rest the mouse on something, or tap it."""
        self.press(target) if self.touch else self.tab.mouse.move(*self.point_of(target))

    def button(self, label, within):
        buttons = self.tab.locator(f"{within} button")
        named = buttons.and_(self.tab.get_by_label(label, exact=True))
        return named.or_(buttons.filter(has_text=re.compile(f"^{re.escape(label)}")))

    def double_click(self, target):
        self.last_point = self.point_of(target)
        self.tab.mouse.dblclick(*self.last_point, delay=60)

    def can_see(self, selector):
        """Whether the middle of the first such element is on the screen, with nothing over it."""
        return self.tab.locator(selector).first.evaluate(UNCOVERED)

    def legal_spots_in_view(self):
        return self.tab.locator(".spot.legal").evaluate_all(f"spots => spots.filter({IN_VIEW}).length")

    def sees(self, record, seat, *, exactly=False):
        """Wait until the page has a record's scene, and takes presses again."""
        logged = len(Follower(seat).log(record))
        brief = [record.state.step_number, ts.view(record.state, seat).to_act, logged]
        shown = "JSON.stringify([now.scene.step_number, now.scene.to_act, now.scene.log.length])"
        self.wait_for(f"brief => {shown} === brief", json.dumps(brief, separators=",:"))
        self.wait_for("() => !document.getElementById('pending').textContent")
        if exactly:
            expected = scene(record, Follower(seat, self.tab.get_attribute("html", "lang")))
            shown = json.loads(self.tab.evaluate("JSON.stringify(now.scene)"))
            assert {key: shown[key] for key in expected} == json.loads(json.dumps(expected))

    def wait_for(self, function, argument=None):
        """What a function of the page gives, once it is true. Polling at each frame would draw each frame."""
        return self.tab.wait_for_function(function, arg=argument, polling=40).json_value()

    def wait_for_preview(self):
        self.wait_for("() => document.querySelector('.preview') !== null")

    def play(self, record, action):
        """Make a given move with the pointer alone, and give the record after it."""
        view = ts.view(record.state, action.seat)
        spots, label = (
            [f"#{each}" for each in svg.spot_ids(view, action)],
            ts.describe(action, pack=view.pack),
        )
        if spots and not self.tab.locator(spots[0]).count():
            self.press(f"#tabs [value={ts.sheet_of(view, action)}]")
        match action:
            case ts.DrawUnit():
                for spot in spots:
                    self.press(spot)
                    self.wait_for_preview()
                self.press("#place")
            case _ if spots:
                self.press(spots[0])
                if self.touch or sum(each.spots == action.spots for each in view.legal_actions) > 1:
                    self.press(self.button(label, "#inspector" if self.touch else "#menu"))
            case ts.ChooseFaction():
                self.press(f"#choices [data-card={action.faction}] button")
            case ts.ChooseSheet():
                self.press(f".choose-sheet[value={action.sheet}]")
            case ts.Vote():
                for _ in range(action.votes - 1):
                    self.press(self.button("More votes", "#choices"))
                self.press(self.button(label, "#choices"))
            case ts.UseAbility() | ts.ChooseOption() | ts.PayCost():
                text = display.view(view)["actions"][view.legal_actions.index(action)]["text"]
                self.press(self.tab.locator("#buttons button", has_text=text))
            case ts.Done():
                self.press("#done")
                if self.tab.is_visible("#confirm"):
                    self.press("#confirm")
            case _:
                self.press(self.button(label, "#buttons"))
        return record.play(action)

    def play_from_the_screen(self, until=lambda selector: False):
        """Press what the page offers until the scores show, and give all that was pressed."""
        pressed = []
        while (selector := self.wait_for(NEWCOMER)) != "#scores":
            if until(selector):
                break
            before = self.tab.evaluate(OWN_MOVES)
            self.press(selector)
            pressed.append(selector)
            if selector.startswith("#done") and self.tab.is_visible("#confirm"):
                self.press("#confirm")
            if selector.startswith("#next"):
                self.wait_for_preview()
            else:
                self.wait_for(f"before => before !== ({OWN_MOVES})()", before)
            assert len(pressed) < 2000
        return pressed

    def violations(self, axe):
        """What axe-core finds wrong with the page as it stands."""
        if not self.tab.evaluate("'axe' in window"):
            self.tab.evaluate(axe)
        found = self.tab.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        return [(each["id"], [node["html"][:120] for node in each["nodes"][:3]]) for each in found]


def next_action(state, seat):
    """GreedyBot's, but each seat takes the sheets in turn, and casts every vote that it has."""
    view = ts.view(state, seat)
    if state.step == "sheet":
        rounds = sum(isinstance(event, ts.StrategyEvent) for event in state.revealed)
        return ts.ChooseSheet(seat, list(ts.SheetKind)[(rounds + 2 * seat) % 4])
    if state.step == "ballot" and not view.players[seat].owed:
        return ts.Vote(seat, list(ts.Outcome)[seat % 2], view.players[seat].votes)
    return GreedyBot(1).choose(view)


def best_advice(record):
    """What seat 0's hint puts first."""
    return max(ExpertBot(0).rank(ts.view(record.state, 0)), key=lambda advice: advice.value)


def until(record, wanted):
    """A record played on until `wanted(state, action)` holds of seat 0's next action, and that action."""
    while True:
        action = next_action(record.state, record.state.to_act[0])
        if action.seat == 0 and wanted(record.state, action):
            return record, action
        record = record.play(action)


def game(*names, seed=3, pack=None):
    return ts.Record.start(names, seed=seed, pack=pack or ts.standard_pack())


def at_step(record, step):
    return until(record, lambda state, _: state.step == step)[0]


def others_finish(record):
    """The record once only seat 0 is waited for."""
    while len(record.state.to_act) > 1:
        record = record.play(ts.default_action(record.state, record.state.to_act[-1]))
    return record


def marks_of(record):
    return [action for action in ts.legal_actions(record.state, 0) if action.spots]


def finished(record):
    while not record.state.is_over:
        record = record.play(next_action(record.state, record.state.to_act[0]))
    return record
