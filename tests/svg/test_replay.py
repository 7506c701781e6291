import base64
import json
import re
import zlib
from functools import cache

import pytest

import twinscribe as ts
from tests.display.games import GAMES, game
from tests.helpers import TINY, playthrough, variant
from tests.svg.pictures import HOSTILE, having, parsed, recorded, spots, words
from twinscribe import bots, svg
from twinscribe.game.record import draw_by_draw

NAMES = (HOSTILE, "Bo")


@cache
def page():
    return svg.replay_page(recorded(NAMES))


def unpacked(html):
    """A page's frames, and its pictures as text."""
    data = json.loads(re.search('type="application/json">(.*?)</script>', html)[1])
    album = json.loads(zlib.decompress(base64.b64decode(data["album"])))
    pictures = [
        "\n".join(
            line
            for first, count in zip(runs[::2], runs[1::2], strict=True)
            for line in album["lines"][first : first + count]
        )
        for runs in album["pictures"]
    ]
    return data["frames"], pictures


def told(frame):
    return [text for text, _, _ in frame["facts"]]


def test_each_step_has_its_table_and_each_picture_is_stored_once():
    frames, pictures = unpacked(page())
    for frame in frames:
        assert parsed(pictures[frame["table"]])[0].text == frame["title"]
    assert len(set(pictures)) == len(pictures)
    assert len(page()) < 500_000


def test_a_step_tells_and_highlights_its_marks():
    frames, pictures = unpacked(page())
    facts = recorded(NAMES).facts(None)
    marks = [fact for fact in facts if isinstance(fact, ts.CellDestroyed | ts.CellClaimed)]
    assert marks
    for mark in marks:
        [frame] = [frame for frame in frames if str(mark) in told(frame)]
        assert mark.cell in spots(pictures[frame["sheets"][mark.seat][2]], "highlight")
    assert told(frames[-1]) == [str(facts[-1])]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES[:3])
def test_every_event_has_a_step_whose_title_names_what_it_shows(name):
    record = game(name)
    frames, _ = unpacked(svg.replay_page(record))
    steps = iter((frame["title"], text) for frame in frames for text in told(frame))
    rounds, event, step = len(record.state.pack.deck), None, None
    for fact in record.facts(None):
        if isinstance(fact, ts.EventRevealed):
            event, step = record.state.revealed[fact.round - 1], f"Round {fact.round} of {rounds} · "
        if isinstance(fact, ts.WarResolved | ts.EventRevealed | ts.DiceRolled):
            title = next(title for title, text in steps if text == str(fact))
            assert title.startswith(step)
            if isinstance(fact, ts.DiceRolled):
                assert title == f"{step}Spending the dice"
            elif not isinstance(event, ts.StrategyEvent):
                assert title == step + event.name
    assert frames[-1]["title"] == f"{step}Game over"


@pytest.mark.parametrize("options", [{}, {"sheets": "shared"}, {"factions": ["plain-1", "plain-2"]}])
def test_the_first_step_is_the_table_as_it_was_dealt(options):
    record = ts.Record.start(2, seed=1, pack=TINY, **options)
    frames, _ = unpacked(svg.replay_page(record))
    assert frames[0]["title"] == "Setup · The start"
    assert {str(fact) for fact in record.facts(None) if isinstance(fact, ts.LayoutDealt)} < set(
        told(frames[0])
    )


def test_an_unfinished_game_shows_nothing_of_its_open_step():
    record = recorded()
    count = next(n for n, action in enumerate(record.actions) if isinstance(action, ts.DestroyCell))
    before = record.branch(count)
    one, *_, two = [a for a in ts.legal_actions(before.state, record.actions[count].seat) if a.spots]
    assert svg.replay_page(before.play(one)) == svg.replay_page(before.play(two))
    frames, _ = unpacked(svg.replay_page(before))
    assert not any(" is dealt " in text for frame in frames for text in told(frame))


def test_a_manual_game_replays_from_before_the_deal():
    record = ts.Record.start(1, pack=TINY, chance="manual")
    assert len(unpacked(svg.replay_page(record))[0]) == 1
    for _, action, after in playthrough(record.state, 1):
        record = record.play(action)
        if after.state.round == 2:
            break
    frames, pictures = unpacked(svg.replay_page(record))
    assert pictures[frames[-1]["table"]] == svg.table(ts.view(record.state, None))


@pytest.mark.parametrize("from_state", [False, True])
def test_a_seeded_game_replays_past_a_relic_deck_with_only_cards_by_hand_left(from_state):
    rule = '[house-rule.trial]\nabilities = [{ on = "setup", effects = { gain = "9 relic" } }]'
    pack = variant(f'{rule}\n[relic]\ncoin = {{ points = 1, by-hand = "Toss it." }}')
    record = ts.Record.start(["Ada"], seed=1, pack=pack)
    if from_state:
        record = ts.Record.from_state(record.state, seed=2)
    record = bots.play_out(record, [bots.RandomBot(1)])
    assert any(isinstance(fact, ts.AssetWasted) and fact.asset == "relic" for fact in record.facts(0))
    manual = draw_by_draw(record)
    assert manual.state.players == record.state.players
    assert "Ada" in svg.replay_page(record)


def test_only_a_record_has_a_page():
    with pytest.raises(TypeError, match="Expected a Record, not GameState"):
        svg.replay_page(recorded().state)


def test_a_browser_steps_through_it_offline_and_names_stay_text(tab, tmp_path):
    file = tmp_path / "game.html"
    file.write_text(page(), encoding="utf-8")
    titles, events = [frame["title"] for frame in unpacked(page())[0]], []
    for kind in ("request", "dialog", "pageerror", "console"):
        tab.on(kind, lambda event: events.append(getattr(event, "url", event)))
    tab.goto(file.as_uri())
    tab.wait_for_selector("#table svg")
    for move, place in [
        (lambda: tab.click("#next"), 1),
        (lambda: tab.keyboard.press("ArrowRight"), 2),
        (lambda: tab.fill("#slider", "9"), 9),
        (lambda: tab.keyboard.press("ArrowLeft"), 8),
        (lambda: tab.click("#first"), 0),
        (lambda: tab.click("#last"), len(titles) - 1),
    ]:
        move()
        assert (tab.inner_text("#title"), tab.input_value("#slider")) == (titles[place], str(place))
    assert tab.locator("#sheets > svg").count() == 2
    tab.get_by_role("button", name=HOSTILE).click()
    assert tab.locator("#sheets > svg[data-seat='0']").count() == 4
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
    assert events == [file.as_uri()]


@pytest.fixture
def phone(new_tab, tmp_path):
    """A small screen, at the first step of the page."""
    (tmp_path / "game.html").write_text(page(), encoding="ascii")
    tab = new_tab(390, 664)
    tab.goto((tmp_path / "game.html").as_uri())
    tab.wait_for_selector("#table svg")
    return tab


def test_a_tab_filters_the_story_and_a_reload_keeps_the_place(phone):
    frames, _ = unpacked(page())
    place, frame = next((n, each) for n, each in enumerate(frames) if each["title"].endswith("the dice"))
    phone.fill("#slider", str(place))
    assert phone.locator("#facts li").all_text_contents() == told(frame)
    phone.get_by_role("button", name="Bo", exact=True).click()
    phone.reload()
    phone.wait_for_selector("#table svg")
    bos = [text for text, seat, _ in frame["facts"] if seat != 0]
    assert phone.inner_text("#title") == frame["title"]
    assert phone.locator("#facts li").all_text_contents() == bos != told(frame)
    assert phone.locator("#sheets > svg").first.locator(".highlight").count()  # The sheet in use comes first.


def test_the_last_step_opens_on_the_winner_and_the_scores(phone):
    standings = ts.standings(recorded(NAMES).state)
    phone.evaluate("scrollTo(0, 2000)")
    phone.click("#last")
    assert f"{NAMES[standings[0].seat]} wins with {standings[0].total} VP" in phone.inner_text("#result")
    totals = phone.locator("#scores td:last-child").all_inner_texts()
    assert totals == [str(each.total) for each in standings]
    for part in ("#result", "#scores"):
        box = phone.locator(part).bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] < 664
    sources = phone.locator("#sources section").first.locator("li:not(.sheet) > :last-child")
    assert sum(map(int, sources.all_inner_texts())) == standings[0].total


@pytest.mark.parametrize("part", ["#story", "#sheets > svg", "#table"])
def test_what_is_being_looked_at_stays_still_from_step_to_step(phone, part):
    phone.fill("#slider", "6")
    places = phone.evaluate(
        """part => {
          const top = (selector) => Math.round(document.querySelector(selector).getBoundingClientRect().top);
          scrollBy(0, top(part) - 250);
          const places = [];
          for (const next = document.getElementById("next"); !next.disabled; next.click())
            places.push([top("#next"), top(part)]);
          return places;
        }""",
        part,
    )
    assert len(places) > 20
    for tops in zip(*places, strict=True):
        assert max(tops) - min(tops) <= 1


def test_no_panel_is_ever_empty(phone):
    frames, pictures = unpacked(page())
    assert words(having(pictures[frames[0]["table"]], "mecatol")[0]).count("Not claimed") == len(TINY.mecatol)
    phone.get_by_role("button", name="Bo", exact=True).click()
    empty = phone.evaluate("""() => {
      const empty = [], slider = document.getElementById("slider");
      for (let step = 0; step <= slider.max; step++) {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        for (const panel of document.querySelectorAll(".panel:not([hidden])"))
          if (!panel.innerText.replace(panel.querySelector("h2")?.innerText, "").trim())
            empty.push([step, panel.id]);
      }
      return empty;
    }""")
    assert empty == []
