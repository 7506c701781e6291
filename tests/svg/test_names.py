"""Any name can be told from the others, and shown and saved safely."""

import html
import json
import re

import pytest

import twinscribe as ts
from tests.helpers import TINY
from tests.svg.pictures import everything, having, parsed, recorded, words
from twinscribe import display, svg
from twinscribe.svg.printing import pack_page

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"


def names_drawn(names):
    """Each player's name on the table, and at the head of their own sheet."""
    view = ts.view(ts.new_game(names, pack=TINY, seed=1, sheets="shared"), None)
    on_table = [words(row)[0] for row in having(svg.table(view), "player")]
    heads = [words(parsed(svg.sheet(view, seat, "industry")))[1] for seat in range(len(names))]
    return on_table, [head.partition(" · ")[0] for head in heads]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Sam", "Sam", "Bo"], ["Sam (1)", "Sam (2)", "Bo"]),
        (["Ada\u202e", "\u200b", "Cy"], ["Ada", "Player 2", "Cy"]),
        ([FAMILY, PERSIAN, "Zoë"], [FAMILY, PERSIAN, "Zoë"]),
    ],
)
def test_pictures_and_display_data_use_the_shown_names(given, shown):
    assert names_drawn(given) == (shown, shown)
    view = ts.view(ts.new_game(given, pack=TINY, seed=1), None)
    assert [player["name"] for player in display.view(view)["players"]] == shown


@pytest.mark.parametrize("ends", [("", ""), (" the Elder", " the Younger")])
def test_long_names_still_differ_once_they_are_cut_to_fit(ends):
    for drawn in names_drawn(["Maximiliana Wolfeschlegelsteinhausen" + end for end in ends]):
        assert "…" in drawn[0]
        assert drawn[0] != drawn[1]


@pytest.mark.slow
def test_the_replay_tells_namesakes_apart():
    page = svg.replay_page(recorded(("Sam", "Sam")))
    game = json.loads(re.search('type="application/json">(.*?)</script>', page)[1])
    assert game["names"] == ["Sam (1)", "Sam (2)"]
    assert not re.search(r"Sam(?! \([12]\))", html.unescape(page).replace(game["album"], ""))


@pytest.mark.slow
@pytest.mark.parametrize("language", ts.languages())
def test_every_picture_and_page_is_ascii(language):
    record = recorded((f"Zoë {FAMILY}", PERSIAN))
    view, options = ts.view(record.state, 0), {"language": language}
    pictures = [
        *everything(view),
        svg.table(view, **options),
        view._repr_svg_(),
        view.players[0]._repr_svg_(),
    ]
    pictures += [svg.sheet(view, 0, kind, **options) for kind in ts.SheetKind]
    pictures += [svg.layout(TINY.sides[0], **options), svg.card(TINY.agendas[0], **options)]
    pictures += [svg.icon("trade-good", **options), svg.replay_page(record, **options)]
    assert all(each.isascii() for each in (*pictures, pack_page(TINY, (), frozenset(), language)))
