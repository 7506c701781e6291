"""Grids drawn as text: a row to a line, with spaces between the places."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple, TypeVar

from twinscribe.packs.values import Value, plain_dashes

T = TypeVar("T")

MAX_SIDE: Final = 64


class Row(NamedTuple):
    line: int
    tokens: list[str]


def read_rows(value: Value, margin: int = 0) -> list[Row]:
    """The lines that are not blank. `margin` allows for rules and assets that are drawn round a grid."""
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


def squared(value: Value, rows: list[Row]) -> list[Row]:
    """The rows, all as long as most of them are. A ragged one is reported."""
    if not rows:
        return rows
    width = Counter(len(row.tokens) for row in rows).most_common(1)[0][0]
    if max(width, len(rows)) > MAX_SIDE:
        return _too_big(value, None)
    for number, (line, tokens) in enumerate(rows, 1):
        if len(tokens) != width:
            cause = f"The grid is ragged: row {number} has {len(tokens)} places, not {width}"
            value.fail(f"{cause}. Write . for a gap, and no space inside an icon", line)
            tokens += ["."] * (width - len(tokens))
    return rows


def _too_big(value: Value, line: int | None) -> list[Row]:
    value.fail(f"A grid is at most {MAX_SIDE} by {MAX_SIDE}", line)
    return []


def spread(tokens: list[str], letters: str) -> list[str]:
    """Places of one character need no spaces between them: `MMI` is three."""
    return [part for token in tokens for part in ([token] if token.strip(letters) else token[: MAX_SIDE + 1])]


def is_rule(row: Row) -> bool:
    """Whether a line is only dashes, with perhaps a + where another rule crosses it."""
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


def few(names: Iterable[str]) -> str:
    """Some names for a message, cut short if there are many."""
    items = list(names)
    return ", ".join(items[:12]) + (f" and {len(items) - 12} more" if len(items) > 12 else "")
