from xml.etree import ElementTree

from hypothesis import example, given
from hypothesis import strategies as st

from twinscribe.display.lettering import shorten, width_of, wrap
from twinscribe.svg.markup import escape

ANY_TEXT = st.text(st.characters(exclude_categories=()))


@given(ANY_TEXT)
@example("a\x00\ud800\uffff\u202e\n<b>\"'&")
def test_any_text_makes_one_line_of_valid_xml(text):
    element = ElementTree.fromstring(f'<a b="{escape(text)}">{escape(text)}</a>'.encode())
    assert len(element.get("b")) == len(element.text or "") == len(text)
    assert not set(escape(text)) & set("\n\u202e")


@given(ANY_TEXT, st.integers(60, 300))
@example("W" * 200, 100)
def test_wrapping_loses_nothing_and_fits(text, room):
    lines = wrap(text, room, 14)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(width_of(line, 14) <= room + 1e-6 for line in lines)


def test_only_what_is_too_wide_is_shortened():
    assert shorten("Ada", 100, 14) == "Ada"
    assert shorten("W" * 50, 100, 14) == "WWWWW…"
