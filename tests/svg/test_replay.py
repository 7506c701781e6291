import base64
import json
import re
import zlib
from functools import cache

import pytest

import twinscribe as ts
from tests.helpers import TINY, playthrough
from tests.svg.pictures import HOSTILE, parsed, recorded, spots
from twinscribe import svg

NAMES = (HOSTILE, "Bo")


@cache
def page():
    return svg.replay_page(recorded(NAMES))


def unpacked(html):
    """A page's frames, and its pictures as text."""
    game = json.loads(re.search('type="application/json">(.*?)</script>', html)[1])
    album = json.loads(zlib.decompress(base64.b64decode(game["album"])))
    pictures = [
        "\n".join(
            line
            for first, count in zip(runs[::2], runs[1::2], strict=True)
            for line in album["lines"][first : first + count]
        )
        for runs in album["pictures"]
    ]
    return game["frames"], pictures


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
