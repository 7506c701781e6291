"""What the search finds besides rules and cards: the key to the icons, and How to play."""

import re
from collections.abc import Iterator
from typing import Final

from attrs import frozen

import twinscribe as ts
from twinscribe.base.messages import Sentence, capital, joined, say
from twinscribe.reference.markdown import slug
from twinscribe.reference.words import HOW_TO_PLAY, entry, icon_name, term_for, written

_WRITTEN: Final = written("search.toml")
_LOOKS: Final = {icon: entry(looks, "what an icon looks like") for icon, looks in _WRITTEN["looks"].items()}
_INDEX: Final = {name: entry(words, "index words") for name, words in _WRITTEN["index"].items()}


@frozen
class Guide:
    """An icon's entry in the key, a part of How to play, or one of those two pages, in one language.

    Attributes:
        place: Its page and its anchor, such as `icons#research`. A whole page has nothing after the `#`.
        paragraphs: What it says, as plain text.
        found_by: Its name, and the other words that lead to it.
        is_icon: Whether it is an icon, whose name alone asks for a rule and not for it.
    """

    place: str
    title: str
    paragraphs: tuple[str, ...]
    found_by: tuple[str, str]
    is_icon: bool = False


def guides(language: str) -> Iterator[Guide]:
    """All of them. They are the same for every pack."""

    def plain(words: object) -> str:
        """Without the icons, links and bold type of the pages."""
        text = re.sub(r" ?\[\[[a-z-]+\]\]|\*\*", "", ts.describe(joined([words]), language=language))
        return re.sub(r"\[([^\[\]]+)\]\([^()]+\)", r"\1", text)

    def lines(words: Sentence) -> tuple[str, ...]:
        return tuple(filter(None, plain(words).splitlines()))

    names = {icon: plain(capital(icon_name(icon, language))) for icon in _LOOKS}
    key = tuple(plain(say("{label}: {value}", label=names[icon], value=_LOOKS[icon])) for icon in _LOOKS)
    title = plain(say("Key to the icons"))
    yield Guide("icons#", title, key, (title, plain(_INDEX["key"])))
    title = plain(say("How to play"))
    whole = tuple(line for heading, text, _ in HOW_TO_PLAY for line in (plain(heading), *lines(text)))
    yield Guide("how-to-play#", title, whole, (title, plain(_INDEX["how-to-play"])))
    for heading, text, _ in HOW_TO_PLAY:
        title = plain(say("{name} (How to play)", name=heading))
        subject = plain(heading).partition(":")[0]  # The rules answer better what follows the colon.
        found_by = subject, plain(_INDEX["part"])
        yield Guide(f"how-to-play#{slug(heading.english)}", title, lines(text), found_by)
    for icon, looks in _LOOKS.items():
        term, title = term_for(icon), plain(say("{name} (icon)", name=names[icon]))
        said = f"{plain(looks)}.", *map(plain, filter(None, (term.use or term.means, term.found)))
        yield Guide(f"icons#{icon}", title, said, (names[icon], f"{said[0]} {plain(_INDEX['icon'])}"), True)


def translatable() -> Iterator[Sentence]:
    """The lines of search.toml, for the catalogues."""
    yield from (*_LOOKS.values(), *_INDEX.values())
