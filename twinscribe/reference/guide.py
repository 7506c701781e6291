"""What the reference says around the rules: guide.toml and how_to_play.toml, as entries of the catalogues."""

from collections.abc import Iterator
from typing import Final

import twinscribe as ts
from twinscribe.base.messages import Sentence
from twinscribe.reference.words import entry, written

_GUIDE: Final = written("guide.toml")

READING_A_RULE: Final = entry(_GUIDE["reading-a-rule"])
DIFFERENCES: Final = tuple(map(entry, _GUIDE["differences"]))
ABOUT_INVARIANTS: Final = entry(_GUIDE["invariants"])
ABOUT: Final = {topic: entry(texts["about"]) for topic, texts in _GUIDE["topics"].items()}
INTROS: Final = {topic: entry(texts["intro"]) for topic, texts in _GUIDE["topics"].items()}
INVARIANTS: Final = {name: entry(text, "invariant") for name, text in ts.INVARIANTS.items()}

HOW_TO_PLAY: Final[tuple[tuple[Sentence, Sentence, str], ...]] = tuple(
    (entry(part["title"]), entry(part["text"]), part["picture"])
    for part in written("how_to_play.toml")["parts"]
)
"""Each part's title and text, and the rule whose picture it shows."""


def translatable() -> Iterator[Sentence]:
    """All of it, for the catalogues."""
    yield from (READING_A_RULE, *DIFFERENCES, ABOUT_INVARIANTS, *ABOUT.values(), *INTROS.values())
    yield from INVARIANTS.values()
    for title, text, _ in HOW_TO_PLAY:
        yield from (title, text)
