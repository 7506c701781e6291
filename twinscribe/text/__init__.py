"""Every sentence of the game, and the languages that it can be said in.

A sentence is written once, whole and in English, as a `Message`: `say("{name} abstains.", name=...)`.
`describe` puts it into a language, from that language's catalogue in `locales/`.

The names here know nothing of cards, actions or facts, so any layer may use them. The sentences for those
are in `sentences/`, which registers them with `message_for`. Why an action is refused is in `reasons`.
"""

from twinscribe.text.catalogues import Language, language_code, languages
from twinscribe.text.messages import (
    Described,
    Message,
    capital,
    describe,
    joined,
    listed,
    message_for,
    named,
    say,
    say_as,
    say_count,
)
from twinscribe.text.people import person, seat_names, shown_names, who
from twinscribe.text.words import counted, one, plural, tallied, the

__all__ = [
    "Described",
    "Language",
    "Message",
    "capital",
    "counted",
    "describe",
    "joined",
    "language_code",
    "languages",
    "listed",
    "message_for",
    "named",
    "one",
    "person",
    "plural",
    "say",
    "say_as",
    "say_count",
    "seat_names",
    "shown_names",
    "tallied",
    "the",
    "who",
]
