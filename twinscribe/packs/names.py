"""The names that a pack prints, and its `[names.fr]` tables, which give them in other languages."""

import re
from collections import defaultdict
from collections.abc import Iterator

from twinscribe.base.messages import Sentence, titled
from twinscribe.content.arguments import parts_of
from twinscribe.content.cards import EventCard
from twinscribe.content.effects import Call
from twinscribe.content.pack import Pack
from twinscribe.packs.gathering import Gathered
from twinscribe.packs.loading import standard_pack
from twinscribe.packs.values import MAX_NAME, spelled


def printed_texts(pack: Pack) -> Iterator[tuple[str, list[str]]]:
    """Each name with its id, and each longer text with itself.

    An action knows a card only by its id, so a name comes in two spellings: its own, and its id's.
    """
    kinds = ("systems", "planets", "docks", "sections")
    spots = [spot for side in pack.sides for kind in kinds for spot in getattr(side, kind, ())]
    for thing in (*pack.cards, *pack.sides, *spots):
        name = getattr(thing, "name", titled(thing.id))
        yield thing.id, [name] if isinstance(thing, EventCard) else [name, titled(thing.id)]
    for text in (
        pack.name,
        *(card.by_hand for card in pack.cards),
        *(part.text for part in parts_of(tuple(pack.cards)) if isinstance(part, Call)),
        *(side.description for side in pack.sides),
    ):
        if text:
            yield text, [text]


def read_names(gathered: Gathered, pack: Pack) -> tuple[tuple[str, str, str], ...]:
    """The pack's `translations`. A key of a table is an id, or a text as the pack prints it."""
    if not gathered.names:
        return ()
    spellings: dict[str, list[str]] = defaultdict(list)
    for key, texts in printed_texts(pack):
        for way in {spelled(key), spelled(texts[0])}:
            spellings[way] += texts
    found: dict[tuple[str, str], str] = {}
    for table in gathered.names:
        for tag, names in table.entries("a table for each language, such as [names.fr]"):
            language = spelled(tag)
            if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8})?", language):
                names.fail("Expected a language's code in the heading, such as [names.fr]")
                continue
            for key, value in names.entries('lines such as star-atlas = "Atlas stellaire"'):
                # What this pack removes, the pack that it extends may still name.
                is_known = spelled(key) in spellings or spelled(key) in gathered.entries
                if not is_known and not value.file.depth and gathered.is_whole:
                    value.fail(value.file.problems.unknown("id or name", key, spellings))
                if text := value.prose(max(MAX_NAME, 3 * len(key))):
                    found |= {(language, english): text for english in spellings.get(spelled(key), ())}
    return tuple(sorted((language, english, text) for (language, english), text in found.items()))


def translatable() -> Iterator[Sentence]:
    """The standard pack's names. They are in the catalogues, so that a new language keeps its digest."""
    for _, texts in printed_texts(standard_pack()):
        yield from (Sentence(text, {}, "name") for text in texts)
