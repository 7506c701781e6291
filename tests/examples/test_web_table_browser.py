"""Learning and playing at the served web table, in Chromium."""

import re

import pytest
from attrs import evolve

import twinscribe as ts
from examples.web_table.questions import Asking, hint
from tests.examples.web_page import (
    DESKTOP,
    PHONE,
    Person,
    at_step,
    best_advice,
    expect,
    finished,
    marks_of,
    next_action,
    until,
    with_stopped_clock,
)
from tests.examples.web_server import SMALL_PACK, Server, saved_record, stored
from tests.svg.pictures import HOSTILE
from twinscribe import bots, svg

pytestmark = pytest.mark.slow

SMALL = ts.load_pack(SMALL_PACK)
BARGAINS = """
format = 1
id = "bargains"
extends = "standard"
rules.council-tie = "reject"

[house-rule.bargains]
abilities = [
  { on = "use", limit = "game", effects = { choose = [{ gain = "vote" }, { gain = "trade-good" }] } },
  { on = "use", limit = "game", effects = { pay = "tg", then = { forbid = "warfare", until = "stage" } } },
]
"""
TRICKS = """
format = 1
id = "tricks"
extends = "standard"

[house-rule.tricks]
abilities = [
  { on = "use", limit = "game", effects = { switch-sheet = "any" } },
  { on = "use", limit = "game", effects = { unlock-technology = "any" } },
  { on = "use", limit = "game", effects = [{ unlock-die = "research" }, { turn-die = "any" }] },
  { on = "use", limit = "game", effects = { reroll = "any" } },
  { on = "before-war", effects = { free-unit = "infantry" } },
]
"""
FOLLOWING = 4  # Node.DOCUMENT_POSITION_FOLLOWING
ENGLISH = re.compile(r".{,30}\b(?:the|you|your|and|with|to|of|sheet|spend|from)\b", re.IGNORECASE)
RULE_IDS = re.compile("|".join(map(re.escape, sorted(ts.RULES, key=len, reverse=True))))
ALL_WORDS = """() => [...document.querySelectorAll("body, [aria-label], [alt], [title]")]
    .map(each => each === document.body ? each.textContent : each.ariaLabel ?? each.alt ?? each.title)
    .join(" ")"""


def test_two_seats_play_given_moves_by_mouse_and_touch_over_a_killed_server(new_tab, table):
    record, _ = until(ts.Record.start(["Ada", "Bo"], seed=3, pack=SMALL), lambda state, _: state.round == 5)
    start, restarted = len(record.actions), False
    server, urls = table(record, pack=SMALL_PACK)
    people = [Person(new_tab(**DESKTOP), urls[0]), Person(new_tab(**PHONE), urls[1], touch=True)]
    while not (state := record.state).is_over:
        seat = state.to_act[len(record.actions) % len(state.to_act)]
        people[seat].sees(record, seat)
        if is_killed := not restarted and state.round > 6 and seat == 0:
            server.kill()
            expect(people[0].tab.locator("#banner")).to_contain_text("No connection")
        record = people[seat].play(record, next_action(state, seat))
        if is_killed:
            restarted = server.start()  # The page has kept trying.
        people[seat].sees(record, seat)
    for seat, person in enumerate(people):
        person.sees(record, seat, exactly=True)
        totals = person.tab.locator("#scores .total").all_inner_texts()
        assert totals == [str(standing.total) for standing in ts.standings(state)]
        expect(person.tab.locator("#banner")).to_be_empty()
        assert person.trouble == []
    server.kill()
    assert restarted
    assert saved_record(server.db, SMALL) == record
    assert set(map(type, record.actions[start:])) >= {ts.Explore, ts.DestroyCell, ts.DrawUnit, ts.Vote}


def test_a_newcomer_finishes_a_solo_game_on_a_phone_from_the_screen_alone(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3", SMALL_PACK) as server:
        ada = Person(new_tab(**PHONE), server.url, touch=True)
        ada.press("#solo")
        ada.wait_for_game()
        assert ada.play_from_the_screen().count(".moves button") > 5
        assert ada.tab.locator("#scores").evaluate("table => table.getBoundingClientRect().bottom") < 500
        expect(ada.tab.locator("#review")).to_contain_text("expected final score changed")
        assert ada.trouble == []
        assert all(
            each.url.startswith(server.url) and not each.headers.get("referer") for each in ada.requests
        )


def test_a_whole_game_is_played_by_keyboard_alone(new_tab, table):
    record = ts.Record.start(["Ada"], seed=3, pack=SMALL)
    ada = Person(new_tab(**DESKTOP), table(record, pack=SMALL_PACK)[1][0])

    def enter(locator):
        """Tab to something, and press it."""
        target = locator.first.element_handle()
        for _ in range(150):
            position = target.evaluate("each => document.activeElement.compareDocumentPosition(each)")
            if not position:
                return ada.tab.keyboard.press("Enter")
            ada.tab.keyboard.press("Tab" if position & FOLLOWING else "Shift+Tab")
        raise AssertionError(f"Tab does not reach {locator}")

    while not record.state.is_over:
        view, action = ts.view(record.state, 0), next_action(record.state, 0)
        if isinstance(action, ts.Vote):
            action = ts.Vote(0, "pass", min(1, action.votes))
        for spot in svg.spot_ids(view, action):
            enter(ada.tab.locator(f"#{spot}"))
        if isinstance(action, ts.DrawUnit):
            ada.tab.keyboard.press("Escape")
            ada.tab.keyboard.press("Enter")
        elif isinstance(action, ts.ChooseSheet):
            enter(ada.tab.locator(f".choose-sheet[value={action.sheet}]"))
        elif not action.spots or ada.tab.is_visible("#menu"):
            enter(
                ada.button(ts.describe(action, pack=SMALL), ":is(#menu, #choices, #bar, #buttons)").locator(
                    "visible=true"
                )
            )
        if ada.tab.is_visible("#confirm"):
            enter(ada.tab.locator("#confirm"))
        ada.sees(record := record.play(action), 0)
        assert ada.tab.evaluate("document.activeElement !== document.body"), f"{action} dropped the focus"
    ada.sees(record, 0, exactly=True)
    ada.tab.focus(".spot[tabindex='0']")
    start = ada.text("#inspector h3")
    ada.tab.keyboard.press("ArrowDown")
    assert ada.text("#inspector h3") != start


def test_things_explain_themselves_and_marks_are_previewed_and_hinted(new_tab, table):
    record, claim = until(
        ts.Record.start(["Ada"], seed=3), lambda _, action: isinstance(action, ts.ClaimCell)
    )
    view, url = ts.view(record.state, 0), table(record)[1][0]
    for device in (DESKTOP, PHONE):
        ada = Person(new_tab(**device), url, touch=device is PHONE)
        inspector = ada.tab.locator("#inspector")
        ada.look_at(f"#{svg.spot_ids(view, claim)[0]}")
        for fact in ts.preview(view, claim).facts:
            expect(inspector).to_contain_text(str(fact))
        markable = ada.tab.get_by_role("button", name="You can mark this")
        assert markable.count() == ada.tab.locator(".spot.legal").count() > 0
        ada.look_at(".spot.destroyed")
        expect(inspector.locator(".refusal a")).to_have_attribute("href", "#rule-industry.exclusive")
        ada.press(".refusal a")
        assert ts.RULES["industry.exclusive"].text in ada.text("#dialog .linked")
        ada.press("#dialog .close")
        for target, words in [
            ("#cards .card p", view.players[0].faction.text),
            (f"#holdings img[data-icon={claim.pay}]", claim.pay.title()),
            ("#sheet svg > use, #sheet svg > g:not(.spot) use", "Industry"),
        ]:
            ada.look_at(target)
            expect(inspector).to_contain_text(words)
            expect(inspector.locator("a[data-rule]").first).to_be_visible()
        ada.press("#hint")
        best = best_advice(record)
        expect(inspector.locator("li").first).to_contain_text(f"Best. {best.reasons[0]}")
        ada.sees(record, 0, exactly=True)  # Nothing has been played.
    ada.press(".hints button")
    ada.sees(record.play(best.action), 0, exactly=True)


def test_the_hint_shows_the_whole_turn_and_plays_all_but_its_done(new_tab, table):
    record = at_step(ts.Record.start(["Ada"], seed=3), "dice")
    *moves, done = best_advice(record).turn
    assert (len(moves) > 1, done) == (True, ts.Done(0))
    ada = Person(with_stopped_clock(new_tab(**DESKTOP)), table(record)[1][0])
    ada.press("#hint")
    shown = ada.tab.locator(".hints > :first-child :is(.primary, .turn li)")
    expect(shown).to_have_text([action.label for action in (*moves, done)])
    ada.press(".whole-turn")
    ada.sees(record.play(*moves), 0, exactly=True)


def test_advice_that_is_not_in_vp_has_an_order_and_no_number(new_tab, table, monkeypatch):
    record = ts.Record.start(["Ada"], seed=3)
    ranked = [evolve(advice, in_vp=False) for advice in bots.ExpertBot(0).rank(ts.view(record.state, 0))]
    monkeypatch.setattr(bots.ExpertBot, "rank", lambda *_: ranked)
    answer = hint(Asking(record, [None], 0, "en", {}))
    ada = Person(new_tab(**DESKTOP), table(record)[1][0])
    ada.tab.route(re.compile("/ask/hint"), lambda route: route.fulfill(json=answer))
    ada.press("#hint")
    expect(ada.tab.locator(".hints b")).to_have_text(["Best.", "Next best.", "Next best."])
    assert "VP worse" not in ada.text(".hints")


def test_a_packs_abilities_options_and_costs_are_played_by_their_words(new_tab, table, tmp_path):
    (path := tmp_path / "pack.toml").write_text(BARGAINS)
    pack = ts.load_pack(path)
    record, _ = until(ts.Record.start(["Ada"], seed=3, pack=pack), lambda state, _: state.step == "card")
    ada = Person(new_tab(**PHONE), table(record, pack=path)[1][0], touch=True)
    first, second = (ts.UseAbility(0, "bargains", number) for number in (1, 2))
    for action in (first, ts.ChooseOption(0, 2), second, ts.PayCost(0)):
        ada.sees(record := ada.play(record, action), 0, exactly=True)
    assert "Warfare" in ada.tab.text_content(".player .outcome")
    assert pack.rules["council.tie"].text in ada.tab.text_content("#table")
    assert ada.trouble == []


def test_choices_of_sheets_technologies_and_dice_are_played_and_so_is_one_before_a_war(
    new_tab, table, tmp_path
):
    (path := tmp_path / "pack.toml").write_text(TRICKS)
    start = ts.Record.start(["Ada"], seed=3, pack=ts.load_pack(path))
    record, _ = until(start, lambda state, _: state.step == "sheet")
    record = record.play(ts.ChooseSheet(0, "warfare")).play(ts.Done(0))
    server, [url, _] = table(record, pack=path)
    ada = Person(new_tab(**PHONE), url, touch=True)
    for number in (1, 2, 3, 4):
        ada.sees(record := ada.play(record, ts.UseAbility(0, "tricks", number)), 0)
        options = ada.tab.locator("#buttons button").all_inner_texts()
        assert len(set(options)) == len(ts.legal_actions(record.state, 0)) > 1
        ada.sees(record := ada.play(record, ts.ChooseOption(0, 3 if number == 1 else 1)), 0, exactly=True)
    assert ada.tab.is_visible("#sheet svg[data-sheet=industry]")
    assert marks_of(record)
    ada.press("#done")  # The pool is kept until the die is rolled again, so there is no warning.
    ada.sees(record := record.play(ts.Done(0)), 0, exactly=True)
    assert (record.state.step, ada.text("#prompt")) == ("dice", "Spend the dice")
    while not isinstance(record.state.event, ts.WarEvent):
        record = record.play(ts.default_action(record.state, 0))
    ada = Person(ada.tab, server.restart_with([record])[0], touch=True)
    assert ada.tab.locator(".report.war").count() == 0
    ada.play(record, marks_of(record)[0])
    expect(ada.tab.locator(".report.war")).to_be_visible()
    assert ada.trouble == []


def test_each_war_council_and_production_is_reported_to_players_and_spectators(new_tab, table):
    whole = finished(ts.Record.start(["Ada", "Bo", "Cy"], seed=3))
    states, tab = whole.states(), new_tab(**PHONE)
    kinds = {
        ts.WarEvent: ts.WarResolved,
        ts.CouncilEvent: ts.CouncilResolved,
        ts.ProductionEvent: ts.AssetClaimed,
    }
    rounds = [max(n for n, e in enumerate(whole.state.revealed[:-1], 1) if type(e) is kind) for kind in kinds]
    records = [whole.branch(next(n for n, s in enumerate(states) if s.round > each)) for each in rounds]
    server, _ = table(whole)
    server.kill()
    links = [stored(server.db, record) for record in records]
    server.start()
    for record, round_, paths, telling in zip(records, rounds, links, kinds.values(), strict=True):
        facts = record.facts(None)
        start, end = (place for place, fact in enumerate(facts) if getattr(fact, "round", 0) == round_)
        told = [fact for fact in facts[start:end] if isinstance(fact, telling)]
        assert told
        for path in (paths[0], paths[-1]):
            news = Person(tab, server.url + path).tab.text_content("#news")
            shown = [fact for fact in told if str(fact) in news]
            if telling is ts.WarResolved:  # Each fight is told from one of its two sides.
                assert sorted(sorted((each.seat, each.opponent)) for each in shown) == [
                    [0, 1],
                    [0, 2],
                    [1, 2],
                ]
            else:
                assert shown == told


def test_every_screen_is_french_in_a_french_browser_and_passes_axe(new_tab, table, axe):
    start = ts.Record.start(["Ada", "Bo"], seed=3)
    wanted = ts.ChooseSheet, ts.ClaimCell, ts.DrawUnit, ts.Vote
    records = [
        start,
        *(until(start, lambda _, a, kind=kind: isinstance(a, kind))[0] for kind in wanted),
        finished(start),
    ]
    server, urls = table(records[-1])
    addresses = [server.url, *server.restart_with(records), urls[-1]]
    tabs = [new_tab(**DESKTOP, locale="fr-CA"), new_tab(**PHONE, locale="fr")]
    for place, url in enumerate(addresses):
        ada = Person(tabs[place % 2], url, touch=bool(place % 2))
        if ada.tab.is_visible("#review"):
            ada.tab.wait_for_selector("#review li")
        elif ada.tab.is_visible("#next[aria-disabled=false]"):
            ada.press("#next")
            ada.wait_for_preview()
        elif ada.tab.is_visible("#hint"):
            ada.press("#hint")
            ada.tab.wait_for_selector(".hints button")
        assert ada.violations(axe) == [], url
        ada.press("#help")
        assert ENGLISH.findall(RULE_IDS.sub(" ", ada.tab.evaluate(ALL_WORDS))) == []
    assert ada.violations(axe) == []
    ada.press("#dialog .close")
    ada.tab.select_option("#language", "en")
    expect(ada.tab.locator("#log")).to_contain_text("Ada, Bo and the AI sit down")
    assert (ada.tab.get_attribute("html", "lang"), ada.tab.get_attribute("#help", "title")) == (
        "en",
        "How to play",
    )


def test_suggested_names_follow_the_readers_language(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3") as server:
        ada = Person(new_tab(**DESKTOP, locale="fr"), server.url)
        ada.press("#begin")
        expect(ada.tab.locator("#games h3")).to_have_text("Joueur 1 et Joueur 2")
        ada.press("#solo")
        ada.wait_for_game()
        expect(ada.tab.locator("#log li").first).to_contain_text(re.compile("^Joueur 1 "))
        ada.tab.select_option("#language", "en")
        expect(ada.tab.locator("#log li").first).to_contain_text(re.compile("^Player 1 "))


def test_the_review_calls_the_draft_setup(new_tab, table):
    start = ts.Record.start(["Ada"], seed=3)
    worst = bots.ExpertBot().rank(ts.view(start.state, 0))[-1].action
    record = bots.play_out(start.play(worst), [bots.ExpertBot()])
    ada = Person(new_tab(**DESKTOP), table(record)[1][0])
    expect(ada.tab.locator("#review .mistakes")).to_contain_text("Setup: about")


def test_the_start_page_offers_only_the_games_that_a_part_of_a_box_can_deal(new_tab, tmp_path):
    def start_page(factions):
        """The pack has so many factions, and one unique side of Industry."""
        standard = ts.standard_pack()
        gone = [f"faction.{each.id}" for each in standard.factions[factions:]]
        gone += [f"industry.{each.id}" for each in standard.layouts("industry")[2:]]
        (pack := tmp_path / "pack.toml").write_text(
            f'format = 1\nid = "part"\nextends = "standard"\nremove = {gone}'
        )
        return Server(tmp_path / f"{factions}.sqlite3", pack)

    tab = new_tab(**DESKTOP)
    with start_page(factions=7) as server:
        Person(tab, server.url)
        assert "up to 2 seats" in tab.inner_text("#deals")
        assert (tab.is_disabled("#add"), tab.is_disabled("#unique")) == (True, True)
        tab.press("#begin", "Enter")
        expect(tab.locator("#games h3")).to_have_text("Player 1 and Player 2")
        tab.press("#players button", "Enter")
        assert (tab.is_disabled("#add"), tab.is_disabled("#unique")) == (False, False)
    with start_page(factions=2) as server:
        Person(tab, server.url)
        assert "pack check" in tab.inner_text("#deals")
        assert (tab.is_hidden("#solo"), tab.is_hidden("#setup")) == (True, True)


def test_the_start_page_seats_eight_and_names_stay_text(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3") as server:
        tab = Person(new_tab(**PHONE), server.url).tab
        for _ in range(6):
            tab.press("#add", "Enter")
        assert tab.is_disabled("#add")
        tab.locator("[name=name]").first.fill(" ")
        tab.press("#begin", "Enter")
        assert "name" in tab.inner_text("#problem")
        tab.locator("[name=name]").first.fill(HOSTILE)
        tab.press("#begin", "Enter")
        expect(tab.locator("#games strong")).to_have_text(
            [
                f"Seat 1: {HOSTILE}",
                *(f"Seat {number}: Player {number}" for number in range(3, 9)),
                "Spectators",
            ]
        )
        assert tab.evaluate("document.documentElement.scrollWidth") == 390
        ada = Person(tab, tab.input_value("#games input"), touch=True)
        ada.press(".choose-faction")
        tab.wait_for_selector("#undo[aria-disabled=false]")
        assert f"{HOSTILE} " in tab.text_content("#log")
        assert tab.text_content("#whose option") == f"{HOSTILE} (you)"
        assert (tab.locator("script").count(), ada.trouble) == (1, [])
        assert tab.goto(f"{server.url}/seat/mistyped").status == 404
        expect(tab.locator("#problem")).to_contain_text("There is no seat at this link")
