"""What the four kinds of layout share: a name, two technologies, and ids for their spots."""

from collections.abc import Iterator
from typing import Final, TypedDict

from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import FOCUS, SheetKind, Unit
from twinscribe.content.cards import Technology
from twinscribe.packs.gathering import Draft
from twinscribe.packs.grids import few
from twinscribe.packs.icons import tokens
from twinscribe.packs.values import MAX_ITEMS, Table, Value

MAX_NAME: Final = 60
SIDE_KEYS: Final = ("name", "description", "shared", "technologies")


class Heading(TypedDict):
    id: str
    name: str
    technologies: tuple[Technology, ...]
    shared: bool
    description: str


class Technologies:
    """The pack's technologies. One whose sheet could not be read is `None`."""

    def __init__(self, cards: dict[str, Technology | None], draft: Draft) -> None:
        self.cards = cards
        self._blamed = draft.blamed
        self._sure = draft.knows_every("technology") and None not in cards.values()
        self._ids = {name: name for name in cards}
        self._by_pack: dict[SheetKind, dict[int, list[Technology]]] = {kind: {} for kind in SheetKind}
        for card in filter(None, cards.values()):
            self._by_pack[card.sheet].setdefault(draft.first_depth[card.id], []).append(card)

    def _usual(self, value: Value, kind: SheetKind) -> tuple[Technology, ...]:
        """The two that the side's own pack brought in, or else inherited, or else the only two there are."""
        by_pack, own = self._by_pack[kind], value.file.depth
        for depths in ([own], [depth for depth in by_pack if depth >= own], by_pack):
            groups = [by_pack.get(depth, []) for depth in depths]
            if sum(map(len, groups)) == 2:
                return tuple(sorted((card for group in groups for card in group), key=lambda card: card.id))
        if self._sure and not value.failed:
            ids = sorted(card.id for group in by_pack.values() for card in group)
            cause = f"A sheet has two technologies, and the pack has {len(ids)} for {titled(kind)}"
            self._blamed(value).fail(f"{cause}: name two of {few(ids)}" if len(ids) > 2 else cause)
        return ()

    def read(self, value: Value, kind: SheetKind) -> tuple[Technology, ...]:
        if not value:
            return self._usual(value, kind)
        names = [value.look_up(name, "technology", self._ids) for name in tokens(value, "technologies", 0)]
        cards = [card for name in sorted(filter(None, names)) if (card := self.cards[name])]
        if not value.failed and not len(names) == len(set(names)) == 2:
            value.fail("A sheet has two different technologies")
        for card in cards:
            if card.sheet is not kind:
                value.fail(f"{card.id!r} is a technology of {titled(card.sheet)}, not {titled(kind)}")
        return tuple(cards)


def read_heading(side: str, table: Table, kind: SheetKind, technologies: Technologies) -> Heading:
    shared = table["shared"].flag()
    # So that the pack is not also told that it lacks a shared side.
    table.value.failed |= table["shared"].failed
    return Heading(
        id=side,
        name=table["name"].prose(MAX_NAME, titled(side)),
        technologies=technologies.read(table["technologies"], kind),
        shared=shared,
        description=table["description"].prose(300),
    )


class SpotIds:
    """The ids in use on one layout. An action or a picture names a spot by its id alone."""

    _RESERVED: Final[dict[str, str]] = {
        **dict.fromkeys(Unit, "a unit"),
        **dict.fromkeys(FOCUS.values(), "a focus die"),
    }

    def __init__(self, heading: Heading) -> None:
        self._taken = self._RESERVED | {card.id: "a technology" for card in heading["technologies"]}

    def claim(self, value: Value, name: str, what: str, row: int | None = None) -> str:
        spot = value.slug(name, row)
        if spot in self._taken:
            value.fail(
                f"The id {spot!r} is repeated: it already names {self._taken[spot]} on this sheet", row
            )
        self._taken.setdefault(spot, f"a {what}")
        return spot

    def entries(self, value: Value, what: str, least: int) -> Iterator[tuple[str, Value]]:
        """The entries of a table whose keys are the ids of spots."""
        if not value and not least:
            return
        entries = list(value.entries(f"each {what} as {value.path[-1]}.its-id = ..."))
        if not least <= len(entries) <= MAX_ITEMS and not value.failed:
            value.fail(f"Expected {least} to {MAX_ITEMS} {what}s, not {len(entries)}")
        for name, entry in entries[:MAX_ITEMS]:
            yield self.claim(entry, name, what), entry
