"""What has confused or caught out people at the web table's page, in Chromium."""

import json
import re
import time
from itertools import pairwise

import httpx
import pytest

import twinscribe as ts
from tests.examples.web_page import (
    BROKEN_WORDS,
    DESKTOP,
    NARROW,
    PHONE,
    Person,
    at_step,
    best_advice,
    expect,
    finished,
    game,
    marks_of,
    others_finish,
    until,
    with_stopped_clock,
)
from tests.examples.web_server import PATIENCE, SMALL_PACK, Server, new_id
from tests.saves.samples import sealed
from twinscribe import svg

pytestmark = pytest.mark.slow

SMALL = ts.load_pack(SMALL_PACK)
GIFTS = """
format = 1
id = "gifts"
extends = "standard"

[house-rule.gifts]
abilities = [
  { on = "use", limit = "game", effects = { gain = "material-focus" } },
  { on = "use", limit = "game", effects = { unlock-technology = "gravity-drive" } },
  { on = "use", limit = "game", effects = { forbid = "pay-unit", until = "stage" } },
  { on = "use", limit = "game", effects = { free-mark = "explore" } },
]
"""


def post(url, record, action):
    """Play for a seat that has no page open."""
    body = {"id": new_id(), "step": record.state.step_number, "action": ts.to_data(action)}
    httpx.post(f"{url}/play", json=body, timeout=PATIENCE, trust_env=False).raise_for_status()


def test_each_sheet_shows_its_legal_spots_or_says_why_there_are_none(new_tab, table):
    starts = (others_finish(at_step(game("Ada", "Bo", seed=seed), "sheet")) for seed in range(99))
    record = next(
        each
        for each in starts
        if not marks_of(each.play(ts.ChooseSheet(0, "navigation")))
        and marks_of(each.play(ts.ChooseSheet(0, "expansion")))
    )
    server, [url, *_] = table(record)
    ada = Person(new_tab(**PHONE), url, touch=True)
    assert "can mark nothing here" in ada.text("[value=navigation].choose-sheet")
    assert re.search(
        r"Develop planets.*\d+ spots? (is|are) open", ada.text("[value=expansion].choose-sheet"), re.S
    )
    ada.sees(record := ada.play(record, ts.ChooseSheet(0, "navigation")), 0)
    assert re.match(r"Nothing on Navigation can be marked with \d.*explores.*Done", ada.text("#how"))
    chosen = [record.branch(len(record.actions) - 1).play(ts.ChooseSheet(0, kind)) for kind in ts.SheetKind]
    for url, each in zip(server.restart_with(chosen), chosen, strict=True):
        ada = Person(ada.tab, url, touch=True)
        assert bool(ada.legal_spots_in_view()) == bool(marks_of(each))


def test_the_final_row_adds_up_and_names_the_target(new_tab, table):
    solo, pair = finished(game("Ada", pack=SMALL)), finished(game("Ada", "Bo", pack=SMALL))
    server, [url, _] = table(solo, pack=SMALL_PACK)
    ada = Person(new_tab(**DESKTOP), url)
    *subtotals, total = map(int, ada.tab.locator("#scores td").all_inner_texts())
    assert (len(subtotals), sum(subtotals)) == (4, total)
    assert re.search(rf"target (was|of) {solo.state.solo_target}\b", ada.text("#result h2"))
    ada = Person(ada.tab, server.restart_with([pair])[0])
    best = ts.standings(pair.state)[0]
    assert ada.tab.locator("#scores th").all_inner_texts()[5:7] == ["Total", "Tie-break"]
    cells = ada.tab.locator("#scores td").all_inner_texts()[:6]
    assert cells == [*map(str, best.subtotals.values()), str(best.total), f"({best.votes})"]


def test_the_first_solo_game_has_a_low_target_and_a_win_offers_the_next(new_tab, table):
    server, [url, _] = table(finished(ts.Record.start(1, seed=3, difficulty="easy", target=18)))
    ada = Person(new_tab(**DESKTOP), server.url)
    ada.press("#solo")
    expect(ada.tab.locator("#table")).to_contain_text("The target to win is 18 VP")
    Person(ada.tab, url).press(ada.tab.get_by_text("Play for 36 VP"))
    expect(ada.tab.locator("#table")).to_contain_text("The target to win is 36 VP")
    Person(ada.tab, server.url).press("#solo")
    expect(ada.tab.locator("#table")).to_contain_text("The target to win is 36 VP")


def test_a_unit_stays_where_it_was_put_while_the_mouse_goes_to_place(new_tab, table):
    record, _ = until(game("Ada"), lambda _, action: isinstance(action, ts.DrawUnit))
    action = marks_of(record)[0]
    ada = Person(with_stopped_clock(new_tab(**DESKTOP)), table(record)[1][0])
    spots = svg.spot_ids(ts.view(record.state, 0), action)
    ada.look_at(f"#{spots[0]}")
    expect(ada.tab.locator("#place")).to_be_disabled()  # Pointing alone puts it nowhere.
    for spot in spots:
        ada.press(f"#{spot}")
    for node in ada.tab.locator(".spot.legal").all()[-3:]:
        ada.look_at(node)
        ada.tab.clock.run_for(250)
    ada.press("#place")
    ada.sees(record.play(action), 0, exactly=True)


def test_done_asks_before_it_throws_resources_away_and_is_never_under_a_choice(new_tab, table):
    record = at_step(game("Ada"), "sheet")
    ada = Person(with_stopped_clock(new_tab(**PHONE)), table(record)[1][0], touch=True)
    done = ada.tab.locator("#done").bounding_box()
    record = ada.play(record, ts.ChooseSheet(0, "warfare"))
    assert marks_of(record)
    ada.sees(record, 0)
    ada.tab.clock.run_for(800)
    ada.tab.touchscreen.tap(*ada.last_point)  # However slow, a second tap finds no button.
    assert ada.tab.locator("#done").bounding_box() == done
    assert ada.tab.is_hidden("#dialog")
    ada.press("#done")
    assert "is lost" in ada.text("#dialog")
    ada.press(ada.button("Keep spending", "#dialog"))
    ada.sees(record, 0, exactly=True)
    ada.sees(ada.play(record, ts.Done(0)), 0, exactly=True)


def test_the_second_half_of_a_double_press_plays_nothing_in_the_next_step(new_tab, table):
    record, done = until(
        game("Ada"), lambda state, action: state.step == "card" and isinstance(action, ts.Done)
    )
    assert not any(record.state.players[0].pool.values())
    ada = Person(new_tab(**DESKTOP), table(record)[1][0])
    # The clicks carry their own times, so that a busy machine cannot part them.
    click = """time => {
        const click = new MouseEvent("click", {bubbles: true, detail: 1});
        Object.defineProperty(click, "timeStamp", {value: time});
        document.getElementById("done").dispatchEvent(click);
    }"""
    ada.tab.evaluate(click, 1000)
    ada.sees(record := record.play(done), 0)
    ada.tab.evaluate(click, 1600)
    assert ada.tab.is_hidden("#dialog")
    ada.sees(ada.play(record, marks_of(record)[0]), 0, exactly=True)


def test_the_links_of_every_game_started_are_kept(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3", SMALL_PACK) as server:
        host = Person(new_tab(**DESKTOP), server.url)
        host.tab.click("#begin")
        first = host.tab.get_attribute("#games a", "href")
        host.tab.press("#begin", "Enter")
        expect(host.tab.locator("#games > li")).to_have_count(2)
        later = host.tab.context.new_page()
        later.goto(server.url)
        expect(later.locator("#games a")).to_have_count(4)
        assert later.locator("#games a").nth(2).get_attribute("href") == first


def test_three_quick_presses_of_undo_take_back_three_marks(new_tab, table):
    record, _ = until(
        game("Ada"), lambda state, _: sum(state.players[0].pool.values()) > 2 and state.step == "dice"
    )
    ada, start = Person(with_stopped_clock(new_tab(**DESKTOP)), table(record)[1][0]), record
    for _ in range(3):
        ada.sees(record := ada.play(record, marks_of(record)[0]), 0)
    ada.tab.mouse.move(*ada.point_of("#undo"))
    for count in (1, 2, 3):
        ada.tab.mouse.down(click_count=count)
        ada.tab.mouse.up(click_count=count)
    ada.sees(start, 0, exactly=True)


def test_a_stalled_stream_shows_a_banner_and_the_game_goes_on(new_tab, table):
    record, mark = until(game("Ada"), lambda _, action: bool(action.spots))
    tab, stalled = new_tab(**DESKTOP), []

    def relay(page_side):
        page_side.connect_to_server().on_message(lambda message: stalled or page_side.send(message))

    tab.route_web_socket(re.compile("/changes"), relay)
    tab.clock.install()
    ada = Person(tab, table(record)[1][0])
    stalled.append(True)
    record = ada.play(record, mark)
    expect(tab.locator("#banner")).to_contain_text("No connection")
    ada.sees(record, 0, exactly=True)
    ada.sees(record := ada.play(record, ts.Done(0)), 0, exactly=True)
    stalled.clear()
    tab.clock.fast_forward(23_000)
    expect(tab.locator("#banner")).to_be_empty()
    stalled.append(True)  # With no move to wait for, silence alone must tell.
    tab.clock.fast_forward(23_000)
    expect(tab.locator("#banner")).to_contain_text("No connection")


def test_the_next_step_opens_on_ones_own_sheet(new_tab, table):
    record = at_step(game("Ada", "Bo"), "card").play(ts.Done(0))
    _, [ada_url, bo_url, _] = table(record)
    ada, bo = (Person(new_tab(**DESKTOP), url) for url in (ada_url, bo_url))
    ada.tab.select_option("#whose", "1")
    ada.tab.wait_for_selector("#sheet svg[data-seat='1']")
    ada.sees(bo.play(record, ts.Done(1)), 0)
    assert ada.tab.input_value("#whose") == "0"
    assert ada.tab.is_visible(f"#sheet svg[data-seat='0'][data-sheet={record.state.players[0].active_sheet}]")


def test_the_log_has_the_whole_game(new_tab, table):
    record = finished(game("Ada", "Bo", "Cy"))
    watcher = Person(new_tab(**DESKTOP), table(record)[1][-1])
    rounds = [str(fact) for fact in record.facts(None) if isinstance(fact, ts.EventRevealed)]
    assert watcher.tab.locator("#log .round").all_inner_texts() == rounds
    assert watcher.tab.locator("#log li").count() > 1000


def test_a_game_that_stops_replaying_shows_its_history_that_far(new_tab, table):
    whole = finished(game("Ada", pack=SMALL))
    count = next(place for place, state in enumerate(whole.states()) if state.round == 6)
    data = ts.to_data(whole)
    data["actions"][count] = data["actions"][0]  # An action that today's rules refuse.
    record = ts.from_json(json.dumps(sealed(data)), ts.Record, pack=SMALL)
    ada = Person(new_tab(**DESKTOP), table(record, pack=SMALL_PACK)[1][0])
    rounds = [str(fact) for fact in whole.facts(0) if isinstance(fact, ts.EventRevealed)]
    assert ada.tab.locator("#log .round").all_inner_texts() == rounds[:6]
    for part in ("#log li:last-child", "#review"):
        expect(ada.tab.locator(part)).to_contain_text("missing from round 6")
    assert "expected final score changed" in ada.text("#review")
    assert ada.text("#scores .total") == str(ts.standing(whole.state, 0).total)
    assert ada.trouble == []


def test_namesakes_and_a_person_called_the_ai_are_told_apart(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3", SMALL_PACK) as server:
        host = Person(new_tab(**DESKTOP), server.url)
        host.tab.locator("[name=bot]").last.select_option("person")
        for names in (["Sam", "Sam"], ["the AI", "Spectators"]):
            for field, name in zip(host.tab.locator("[name=name]").all(), names, strict=True):
                field.fill(name)
            host.tab.press("#begin", "Enter")
            expect(host.tab.locator("#games h3").first).to_contain_text(names[0])
            labels = host.tab.locator("#games > li").first.locator("strong").all_inner_texts()
            assert len(set(labels)) == 3
            player = Person(new_tab(**DESKTOP), host.tab.input_value("#games input"))
            shown = [
                name.lower()
                for name in player.tab.locator("#table .card:not([data-card]) b").all_inner_texts()
            ]
            assert len(set(shown)) == 3


def test_with_the_server_down_the_page_says_so_and_shows_no_wrong_sheet(new_tab, table):
    server, urls = table(game("Ada", "Bo", pack=SMALL), pack=SMALL_PACK)
    host, watcher = Person(new_tab(**DESKTOP), server.url), Person(new_tab(**DESKTOP), urls[-1])
    watcher.tab.wait_for_selector("#sheet svg[data-seat='0']")
    server.kill()
    host.press("#begin")
    expect(host.tab.locator("#banner")).to_contain_text("No connection")
    watcher.tab.select_option("#whose", "1")
    expect(watcher.tab.locator("#sheet")).to_have_text("The table’s server cannot be reached.")  # noqa: RUF001
    server.start()
    watcher.tab.wait_for_selector("#sheet svg[data-seat='1']")
    expect(host.tab.locator("#games > li")).to_have_count(1)
    expect(host.tab.locator("#banner")).to_be_empty()


def test_a_spectator_follows_a_player_to_the_sheet_in_play(new_tab, table):
    record = at_step(game("Ada", "Bo"), "sheet").play(ts.ChooseSheet(1, "industry"))
    _, urls = table(record)
    ada, watcher = (Person(new_tab(**DESKTOP), url) for url in (urls[0], urls[-1]))
    ada.play(record, ts.ChooseSheet(0, "warfare"))
    watcher.tab.wait_for_selector("#sheet svg[data-seat='0'][data-sheet=warfare]")
    watcher.tab.select_option("#whose", "1")
    watcher.tab.wait_for_selector("#sheet svg[data-seat='1'][data-sheet=industry]")
    watcher.tab.reload()
    watcher.tab.wait_for_selector("#sheet svg[data-seat='0'][data-sheet=warfare]")


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_small_screens_have_room_for_the_tabs_and_the_sheet(new_tab, table, locale):
    pack = ts.standard_pack()
    widest = max(pack.layouts("warfare"), key=lambda layout: layout.width)
    sides = [widest if kind == "warfare" else pack.layouts(kind)[0] for kind in ts.SheetKind]
    start = ts.Record.start(["Ada"], seed=3, layouts=[sides])
    record, _ = until(start, lambda _, action: isinstance(action, ts.DrawUnit))
    ada = Person(new_tab(**PHONE, locale=locale), table(record)[1][0], touch=True)
    for width, height, least_shown in [(320, 568, 200), (844, 390, 380), (390, 844, 480)]:
        ada.tab.set_viewport_size({"width": width, "height": height})
        assert ada.tab.locator("#stage").bounding_box()["height"] >= least_shown
        for row in ("#tabs", "#bar", "header"):
            boxes = [
                each.bounding_box() for each in ada.tab.locator(f"{row} > :is(button, select):visible").all()
            ]
            assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
            assert boxes[-1]["x"] + boxes[-1]["width"] <= width
        assert ada.tab.locator("#game button").evaluate_all(
            "all => all.every(b => b.scrollWidth <= b.clientWidth)"
        )
    for sheet, spot in [("industry", ".spot.destroyed"), ("warfare", "#s0-warfare-0_0")]:
        ada.press(f"#tabs [value={sheet}]")
        ada.press("#zoom")
        assert ada.tab.locator(f"{spot} .hit").first.bounding_box()["width"] >= 44
    assert ada.tab.evaluate("document.documentElement.scrollWidth") == 390
    ada.sees(ada.play(record, marks_of(record)[-1]), 0, exactly=True)


def test_a_ballot_stays_on_show(new_tab, table):
    record, vote = until(game("Ada", "Bo"), lambda _, action: isinstance(action, ts.Vote) and action.votes)
    ada = Person(new_tab(**DESKTOP), table(record)[1][0])
    ada.play(record, vote)
    expect(ada.tab.locator("#ballot")).to_contain_text(f"You cast {vote.votes} vote")
    assert not re.search(r"\.\s*\.", ada.text("#how"))
    expect(ada.tab.locator("#prompt")).to_be_focused()


def test_a_double_click_makes_one_move(new_tab, table):
    """The second click lands on the same spot, which could be paid for again."""

    def can_pay_twice(state, action):
        if not isinstance(action, ts.PayUnit | ts.PayDock | ts.Research):
            return False
        states = state, ts.reduce(state, action)
        return all(sum(a.spots == action.spots for a in ts.legal_actions(s, 0)) == 1 for s in states)

    record, action = until(game("Ada"), can_pay_twice)
    ada = Person(new_tab(**DESKTOP), table(record)[1][0])
    ada.double_click(f"#{svg.spot_ids(ts.view(record.state, 0), action)[0]}")
    ada.sees(record.play(action), 0)
    ada.press("#undo")  # Moves are played in order, so this would come after a second payment.
    ada.sees(record, 0, exactly=True)
    assert ada.text("#problem") == ""


def test_the_second_half_of_a_double_click_opens_no_menu_on_the_next_page(new_tab, table):
    ada = Person(new_tab(**DESKTOP), table(at_step(game("Ada", "Bo"), "card"))[1][0])
    ada.tab.mouse.move(*ada.point_of("#whose"))
    for count, is_open in [(2, False), (1, True)]:
        ada.tab.mouse.down(click_count=count)
        ada.tab.mouse.up(click_count=count)
        assert ada.tab.evaluate("document.activeElement.id === 'whose'") is is_open


def test_reports_and_choices_stay_on_the_screen_after_a_look_at_a_sheet(new_tab, table):
    record = others_finish(at_step(game("Ada", "Bo", "Cy"), "sheet"))
    _, urls = table(record)
    ada, watcher = (Person(new_tab(**PHONE), url, touch=True) for url in (urls[0], urls[-1]))
    for person in (ada, watcher):
        person.press("#tabs [value=warfare]")
        person.tab.locator("#board").evaluate("board => board.scrollTo(0, 9999)")
    assert all(ada.can_see(f".choose-sheet[value={kind}]") for kind in ts.SheetKind)
    assert ada.tab.locator("#board").bounding_box()["height"] > 250
    shown = set()
    while shown != {".report.war h3", "#choices .card b"}:
        action = ts.default_action(record.state, record.state.to_act[0])
        post(urls[action.seat], record, action)
        record, before = record.play(action), record
        told = record.facts(None, since=len(before.facts(None)))
        for kind, selector in [(ts.WarResolved, ".report.war h3"), (ts.AgendaRevealed, "#choices .card b")]:
            if any(isinstance(fact, kind) for fact in told):
                watcher.sees(record, None)
                assert watcher.can_see(selector)
                watcher.press("#tabs [value=industry]")
                shown.add(selector)
        if record.state.step == "ballot" and before.state.step != "ballot":
            ada.sees(record, 0)
            ada.press("#tabs [value=industry]")
            assert ada.can_see("#choices .vote")


def test_while_the_server_is_down_one_move_waits_in_plain_sight_and_no_more(new_tab, table):
    record, _ = until(
        game("Ada"), lambda state, _: sum(state.players[0].pool.values()) > 2 and state.step == "dice"
    )
    server, [url, _] = table(record)
    ada = Person(new_tab(**DESKTOP), url)
    server.kill()
    first, *others = marks_of(record)
    after = ada.play(record, first)
    expect(ada.tab.locator("#pending")).to_contain_text(first.label)
    for action in [each for each in others if ts.check(after.state, each) is None][:2]:
        ada.play(record, action)
        expect(ada.tab.locator("#problem")).to_contain_text("this one was not played")
        ada.press("#problem .close")
    server.start()
    ada.sees(after, 0)
    expect(ada.tab.locator("#pending")).to_be_empty()
    ada.press("#undo")
    ada.sees(record, 0, exactly=True)


@pytest.mark.parametrize(
    ("names", "left", "right"), [(["Ada", "Bo"], "Bo", "the AI"), (["Ada", "Bo", "Cy", "Di"], "Bo", "Di")]
)
def test_the_page_names_both_neighbours(new_tab, table, names, left, right):
    ada = Person(new_tab(**PHONE), table(at_step(game(*names), "card"))[1][0], touch=True)
    for line in ("#neighbours", "#table .neighbours"):
        assert re.fullmatch(f". Left: {left}Right: {right} .", ada.tab.text_content(line))


def test_the_instructions_say_what_can_really_be_done(new_tab, table, tmp_path):
    (path := tmp_path / "pack.toml").write_text(GIFTS)
    start = at_step(game("Ada", pack=ts.load_pack(path)), "sheet")

    def gift(record, number):
        return record.play(ts.UseAbility(0, "gifts", number))

    def spent(record):
        while paid := [each for each in marks_of(record) if not isinstance(each, ts.SpendFocus)]:
            record = record.play(paid[0])
        return record

    warfare, navigation = (start.play(ts.ChooseSheet(0, kind)) for kind in ("warfare", "navigation"))
    only_focus = gift(spent(navigation), 1)
    stuck = gift(gift(warfare, 2).play(ts.Decline(0)), 3)
    assert any(stuck.state.players[0].pool.values())
    server, [_, spectators] = table(start, pack=path)
    urls = server.restart_with([only_focus, stuck, gift(navigation, 4)])
    tab = new_tab(**DESKTOP)
    assert "Pick" not in Person(tab, spectators).text("#how")
    how = Person(tab, urls[0]).text("#how")
    assert re.search("cost an asset.*keep it.*Done", how)
    ada = Person(tab, urls[1])
    assert ada.text("#how").startswith("Nothing on Warfare")
    assert "wormhole" not in ada.text("#how").lower()
    ada.press("#done")  # There are still abilities to use, but none that takes a resource.
    assert tab.is_hidden("#dialog")
    assert re.search("for free.*Gifts", Person(tab, urls[2]).text("#prompt"))


def test_a_war_of_eight_tells_each_fight_once_and_fits_a_phone(new_tab, table):
    record, _ = until(game(*"ABCDEFGH"), lambda state, _: state.players[0].warfare.wars)
    urls = table(record)[1]
    for url in (urls[3], urls[-1]):
        person = Person(new_tab(**PHONE), url, touch=True)
        fights = person.tab.locator(".report.war b").all_inner_texts()
        pairs = ["".join(sorted(re.findall(r"\b[A-H]\b", fight))) for fight in fights]
        assert sorted(pair for pair in pairs if len(pair) == 2) == [
            "AB",
            "AH",
            "BC",
            "CD",
            "DE",
            "EF",
            "FG",
            "GH",
        ]
        assert person.tab.locator(".report.war").bounding_box()["height"] < 500


def test_a_game_of_bots_alone_is_watched_step_by_step(new_tab, table):
    _, [url] = table(game("Ada", "Bo", pack=SMALL), ["random", "greedy"], SMALL_PACK)
    while not httpx.get(f"{url}/ask/summary", trust_env=False).json()["is_over"]:
        time.sleep(0.2)
    watcher = Person(with_stopped_clock(new_tab(**PHONE)), url, touch=True)
    first = watcher.tab.evaluate("now.scene.step_number")
    watcher.tab.clock.run_for(2000)
    watcher.wait_for("step => now.scene.step_number === step", first + 1)
    watcher.press("#pause")
    expect(watcher.tab.locator("#pause")).to_have_text("Play")
    watcher.tab.clock.run_for(4000)
    watcher.press("#forward")
    watcher.wait_for("step => now.scene.step_number > step", first + 1)
    watcher.tab.reload()
    watcher.wait_for_page()
    assert watcher.tab.evaluate("now.scene.step_number") == first + 2
    watcher.tab.press("#position", "End")
    expect(watcher.tab.locator("#scores")).to_be_visible()
    assert watcher.trouble == []


def test_the_focus_goes_to_what_must_be_done_next(new_tab, table):
    def completes_a_unit(state, action):
        is_only_way = sum(each.spots == action.spots for each in ts.legal_actions(state, 0)) == 1
        return isinstance(action, ts.PayUnit) and is_only_way and ts.reduce(state, action).players[0].owed

    record, pay = until(game("Ada"), completes_a_unit)
    server, [url, _] = table(record)
    ada = Person(new_tab(**DESKTOP), url)
    ada.tab.press("#hint", "Enter")
    expect(ada.tab.locator(".hints button").first).to_be_focused()
    ada.tab.press(f"#{svg.spot_ids(ts.view(record.state, 0), pay)[0]}", "Enter")
    ada.sees(record.play(pay), 0)
    expect(ada.tab.locator(".spot.legal").first).to_be_focused()
    record, done = until(
        game("Ada"), lambda state, action: state.step == "dice" and isinstance(action, ts.Done)
    )
    ada = Person(ada.tab, server.restart_with([record])[0])
    ada.tab.press("#done", "Enter")
    ada.sees(record.play(done), 0)
    expect(ada.tab.locator("#notices")).to_be_focused()
    ada.tab.keyboard.press("Tab")
    expect(ada.tab.locator(".choose-sheet").first).to_be_focused()


def test_the_log_follows_the_game_while_the_phones_panels_change_size(new_tab, table):
    record, mark = until(game("Ada"), lambda state, action: state.round > 4 and action.spots)
    ada = Person(new_tab(**PHONE), table(record)[1][0], touch=True)
    ada.sees(ada.play(record, mark), 0)
    ada.press("#tabs [value=log]")
    assert ada.can_see("#log li:last-child")
    ada.tab.set_viewport_size({"width": 390, "height": 500})
    assert ada.can_see("#log li:last-child")
    ada.press("#undo")
    ada.sees(record, 0)
    ada.press("#tabs [value=log]")
    assert ada.can_see("#log li:last-child")


def test_no_word_is_broken_or_cut_at_320_px_in_french(new_tab, table):
    start = game("Maximilienne", "Player 2")
    wanted = ts.ChooseSheet, ts.DrawUnit, ts.Vote
    records = [until(start, lambda s, a, k=kind: s.round > 9 and isinstance(a, k))[0] for kind in wanted]
    server, _ = table(start)
    tab = new_tab(**NARROW, locale="fr")
    for url in [server.url, *server.restart_with([start, *records, finished(records[-1])])]:
        assert Person(tab, url, touch=True).tab.evaluate(BROKEN_WORDS) == []
        assert not re.search(r"Player \d|Personne", tab.text_content("body"))


def test_place_draws_the_unit_where_the_hint_shows_it(new_tab, table):
    record, _ = until(game("Ada"), lambda _, action: isinstance(action, ts.DrawUnit))
    view = ts.view(record.state, 0)
    hinted = best_advice(record).action
    other = next(each for each in marks_of(record) if each != hinted)
    ada = Person(new_tab(**DESKTOP), table(record)[1][0])
    for spot in svg.spot_ids(view, other):
        ada.press(f"#{spot}")
    ada.press("#hint")
    ada.tab.wait_for_selector(".hints button")
    shown = ada.tab.locator(".placed").evaluate_all("spots => spots.map(spot => spot.id)")
    assert sorted(shown) == sorted(svg.spot_ids(view, hinted))
    ada.press("#place")
    ada.sees(record.play(hinted), 0, exactly=True)


def test_your_games_gives_the_round_and_the_names_in_todays_language(new_tab, tmp_path):
    with Server(tmp_path / "games.sqlite3", SMALL_PACK) as server:
        host = Person(new_tab(**DESKTOP), server.url)
        host.press("#begin")
        expect(host.tab.locator("#games li")).to_contain_text("Choosing factions")
        host.tab.select_option("#language", "fr")
        expect(host.tab.locator("#games li")).to_contain_text("Choix des factions")
        assert "Player" not in host.text("#start")
