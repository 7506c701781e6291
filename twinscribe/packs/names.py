"""The names that a pack prints, and its `[names.fr]` tables, which give them in other languages."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from attrs import evolve

from twinscribe.base.messages import Sentence, titled
from twinscribe.content.arguments import parts_of
from twinscribe.content.cards import EventCard
from twinscribe.content.effects import Call
from twinscribe.content.pack import Pack
from twinscribe.packs.gathering import Gathered
from twinscribe.packs.loading import standard_pack
from twinscribe.packs.values import MAX_NAME, spelled


class _Printed(NamedTuple):
    """A name or a longer text of the pack.

    Attributes:
        id: The id of what has that name. A longer text is its own id.
        spellings: Its English, and then its id as a name, which a label uses when it does not have the pack.
    """

    id: str
    spellings: tuple[str, ...]


def _printed(pack: Pack) -> Iterator[_Printed]:
    kinds = ("systems", "planets", "docks", "sections")
    spots = [spot for side in pack.sides for kind in kinds for spot in getattr(side, kind, ())]
    for thing in (*pack.cards, *pack.sides, *spots):
        name = getattr(thing, "name", titled(thing.id))
        yield _Printed(thing.id, (name,) if isinstance(thing, EventCard) else (name, titled(thing.id)))
    for text in (
        pack.name,
        *(card.by_hand for card in pack.cards),
        *(part.text for part in parts_of(tuple(pack.cards)) if isinstance(part, Call)),
        *(side.description for side in pack.sides),
    ):
        if text:
            yield _Printed(text, (text,))


def with_names(pack: Pack, gathered: Gathered) -> Pack:
    """The pack with its `[names]` tables read. A key of such a table is an id, or a text in English."""
    if not gathered.names:
        return pack
    meant: dict[str, list[_Printed]] = defaultdict(list)
    for thing in dict.fromkeys(_printed(pack)):
        for key in {spelled(thing.id), spelled(thing.spellings[0])}:
            meant[key].append(thing)
    ids = {thing.id for things in meant.values() for thing in things}
    by_english: dict[tuple[str, str], str] = {}
    by_thing: dict[tuple[str, _Printed], str] = {}
    for language, lines in _tables(gathered, meant):
        # The digest hashes the translations by English text, so the way they are found must never change.
        for key, text in lines:
            by_english |= {(language, english): text for thing in meant[key] for english in thing.spellings}
        # An id says more than a name, so it is applied last. `bank` is the card with that id, and any other
        # card named Bank only if that one has no line of its own.
        for key, text in sorted(lines, key=lambda line: line[0] in ids):
            for thing in meant[key]:
                if key == thing.id or key not in ids or (language, thing) not in by_thing:
                    by_thing[language, thing] = text
    exceptions = (
        (language, thing.spellings[0], thing.id, own)
        for (language, english), shared in by_english.items()
        for thing in meant.get(spelled(english), ())
        if thing.spellings[0] == english and (own := by_thing.get((language, thing), "")) != shared
    )
    translations = sorted((language, english, text) for (language, english), text in by_english.items())
    return evolve(pack, translations=tuple(translations), names_by_id=tuple(sorted(exceptions)))


def _tables(gathered: Gathered, known: Collection[str]) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each table's language, with its known keys and their translations. An inherited table comes first."""
    for table in gathered.names:
        for tag, names in table.entries("a table for each language, such as [names.fr]"):
            if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", spelled(tag)):
                names.fail("Expected a language's code in the heading, such as [names.fr]")
                continue
            lines = []
            for key, value in names.entries('lines such as star-atlas = "Atlas stellaire"'):
                # An inherited table may name something that this pack has removed.
                is_known = spelled(key) in known or spelled(key) in gathered.entries
                if not is_known and not value.file.depth and gathered.is_whole:
                    value.fail(value.file.problems.unknown("id or name", key, known))
                if (text := value.prose(max(MAX_NAME, 3 * len(key)))) and spelled(key) in known:
                    lines.append((spelled(key), text))
            yield spelled(tag), lines


def translatable() -> Iterator[Sentence]:
    """The standard pack's names. They are in the catalogues, so that a new language keeps its digest."""
    for _, texts in _printed(standard_pack()):
        yield from (Sentence(text, {}, "name") for text in texts)
