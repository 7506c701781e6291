import re

import pytest

import twinscribe as ts
from tests.display.games import EXPANSION
from tests.helpers import TINY
from tests.svg.pictures import HOSTILE, outsized, parsed, tag, words
from twinscribe import svg


@pytest.mark.parametrize("pack", [lambda: EXPANSION, lambda: TINY, lambda: outsized(16)])
def test_every_card_shows_its_whole_name_and_text_inside_its_frame(pack):
    for card in pack().cards:
        root = parsed(svg.card(card))
        written = "".join(words(root)).replace(" ", "")
        assert card.name.replace(" ", "") in written
        assert card.text.replace(" ", "") in written
        assert max(float(each.get("y")) for each in root if tag(each) == "text") < int(root.get("height"))


def test_pack_text_stays_text():
    pack = outsized(16)
    for picture in (svg.card(pack.card("wordy"), paper=True), svg.layout(pack.layout("vast-navigation"))):
        assert HOSTILE in parsed(picture)[0].text


def test_every_word_of_the_game_has_an_icon_that_differs_without_colour():
    assert {*ts.Resource, *ts.Asset, *ts.Unit, *ts.SheetKind, *ts.Goal} <= set(svg.ICON_WORDS)
    shapes = set()
    for word in svg.ICON_WORDS:
        drawn = [(e.tag, e.get("d"), e.get("r")) for e in parsed(svg.icon(word)).iter()]
        shapes.add(tuple(drawn))
        assert len(re.findall("<g id=", svg.icon(word))) == 1
    assert len(shapes) == len(svg.ICON_WORDS)


def test_an_icon_is_found_in_any_spelling():
    assert svg.icon("Trade Good") == svg.icon("trade_good") == svg.icon(ts.Asset.TRADE_GOOD)


def test_a_wrong_argument_is_named():
    with pytest.raises(ts.UnknownName, match="did you mean 'planet'"):
        svg.icon("plannet")
    with pytest.raises(TypeError, match="name of an icon"):
        svg.icon(3)
    with pytest.raises(TypeError, match="Expected a card"):
        svg.card("gravity-drive")
