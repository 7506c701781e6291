"""What the readers of the four sheets share: a side's name and technologies, its spots' ids, and grids.

A grid is drawn as text, with one row on each line and spaces between the places.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Final, NamedTuple, TypedDict, TypeVar

from twinscribe.base.messages import titled
from twinscribe.base.vocabulary import FOCUS, SheetKind, Unit
from twinscribe.content.cards import Technology
from twinscribe.packs.gathering import Gathered
from twinscribe.packs.icons import tokens
from twinscribe.packs.values import MAX_ITEMS, MAX_NAME, Place, TomlTable, Value, few, plain_dashes

SIDE_KEYS: Final = ("name", "description", "shared", "like", "technologies")


class Heading(TypedDict):
    id: str
    name: str
    technologies: tuple[Technology, ...]
    shared: bool
    description: str


class Technologies:
    """The pack's technologies. One whose sheet could not be read is `None`."""

    def __init__(self, cards: dict[str, Technology | None], gathered: Gathered) -> None:
        self.cards = cards
        self._blamed = gathered.blamed
        self.are_all_read = gathered.knows_every("technology") and None not in cards.values()
        self._depths = {name: gathered.entry(name).file.depth for name in cards}
        self._ids = {name: name for name in cards}
        self._by_pack: dict[SheetKind, dict[int, list[Technology]]] = {kind: {} for kind in SheetKind}
        for card in filter(None, cards.values()):
            self._by_pack[card.sheet].setdefault(gathered.first_depth[card.id], []).append(card)

    def _usual(self, value: Value, kind: SheetKind) -> tuple[Technology, ...]:
        """The technologies of a side that names none: its own pack's two, or else the inherited two."""
        by_pack, own = self._by_pack[kind], value.file.depth
        for depths in ([own], [depth for depth in by_pack if depth >= own], by_pack):
            groups = [by_pack.get(depth, []) for depth in depths]
            if sum(map(len, groups)) == 2:
                return tuple(sorted((card for group in groups for card in group), key=lambda card: card.id))
        # Its pack may have written two, of which one has the id of an inherited technology.
        written = [card for group in by_pack.values() for card in group if self._depths[card.id] == own]
        if len(written) == 2:
            return tuple(sorted(written, key=lambda card: card.id))
        if self.are_all_read and not value.failed:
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


def read_heading(side: str, table: TomlTable, kind: SheetKind, technologies: Technologies) -> Heading:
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

    def claim(
        self, value: Value, name: str, what: str, row: int | None = None, at: Iterable[Place] = ()
    ) -> str:
        spot = value.slug(name, row, at)
        if spot in self._taken:
            cause = f"The id {spot!r} is repeated: it already names {self._taken[spot]} on this sheet"
            value.fail(cause, row, at=at)
            spot += f"-{len(self._taken)}"  # So that both can be drawn.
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


T = TypeVar("T")

MAX_SIDE: Final = 64


class Row(NamedTuple):
    line: int
    tokens: list[str]


def read_rows(value: Value, margin: int = 0) -> list[Row]:
    """The lines that are not blank. `margin` leaves room for dashes and assets around a grid."""
    rows = []
    drawing = plain_dashes(value.string("a grid, between ''' and '''").lower())
    for line, text in enumerate(drawing.split("\n")):
        if tokens := text.split(None, MAX_SIDE + margin):
            rows.append(Row(line, tokens))
            if len(tokens) > MAX_SIDE + margin or len(rows) > MAX_SIDE + margin:
                return _too_big(value, line)
    if not rows and not value.failed:
        value.fail("The grid is empty")
    return rows


def squared(value: Value, rows: list[Row], advice: str = "", *, upwards: bool = False) -> list[Row]:
    """The rows, padded to one length. Those that differ from most are reported together.

    `advice` is given if several do. `upwards` counts the rows from the bottom.
    """
    if not rows:
        return rows
    lengths = Counter(len(row.tokens) for row in rows)
    width = lengths.most_common(1)[0][0]
    if max(width, len(rows)) > MAX_SIDE:
        return _too_big(value, None)
    if odd := {y: row for y, row in enumerate(rows[::-1] if upwards else rows) if len(row.tokens) != width}:
        y, first = next(iter(odd.items()))
        cause = f"row {y + 1} has {len(first.tokens)} places, not {width}"
        if len(odd) > 1:
            cause = f"rows {few(str(y + 1) for y in odd)} do not have {width} places, as the others do"
        if not advice or len(odd) == 1:
            advice = "Write . for a gap, a space between two places, and none inside an icon"
        value.fail(f"The grid is ragged: {cause}. {advice}", first.line, at=[(None, y) for y in odd])
        value.ragged = {row.line for row in odd.values()}
    return [Row(line, places + ["."] * (max(lengths) - len(places))) for line, places in rows]


def _too_big(value: Value, line: int | None) -> list[Row]:
    value.fail(f"A grid is at most {MAX_SIDE} by {MAX_SIDE}", line)
    return []


def spread(tokens: list[str], letters: str) -> list[str]:
    """Places of one character need no spaces between them: `MMI` is three."""
    return [part for token in tokens for part in ([token] if token.strip(letters) else token[: MAX_SIDE + 1])]


def is_rule(row: Row) -> bool:
    """Whether a line is only dashes, with perhaps a + where another line crosses it."""
    return row.tokens[0][0] == "-" and not "".join(row.tokens).strip("-+|")


def reached(start: T, neighbours: Callable[[T], Iterable[T]]) -> set[T]:
    """All that connects to `start`."""
    seen, edge = {start}, [start]
    while edge:
        for other in neighbours(edge.pop()):
            if other not in seen:
                seen.add(other)
                edge.append(other)
    return seen
