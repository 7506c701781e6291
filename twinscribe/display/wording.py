"""The language that display data is put into."""

from functools import lru_cache
from typing import Final

from attrs import frozen

import twinscribe as ts
from twinscribe.base.catalogues import Language
from twinscribe.base.messages import message_for, named
from twinscribe.display.captions import LABELS
from twinscribe.text.describing import language_for


@frozen(cache_hash=True)
class Wording:
    """One language, with the names that a pack gives in it. Call it to describe anything."""

    language: Language

    def __call__(self, thing: object) -> str:
        return thing if type(thing) is str else message_for(thing).words(self.language)

    def label(self, key: str) -> str:
        """One of the fixed words, such as `total`."""
        return LABELS[key].words(self.language)

    def name(self, english: str) -> str:
        """Translate a name that the pack prints, such as a card's."""
        return english and named(english).words(self.language)

    @lru_cache(maxsize=4096)  # noqa: B019  There are only as many wordings as languages and packs.
    def recall(self, thing: object) -> str:
        """Describe an action or a source, with a cache, since the same ones come up in every view."""
        return self(thing)


ENGLISH: Final = Wording(language_for("en", None))


def wording(language: str, pack: ts.Pack | None) -> Wording:
    """The wording for a language and a pack. Raises `UnknownName` if there is no such language."""
    return Wording(language_for(language, pack))
