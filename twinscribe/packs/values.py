"""TOML values that know where they were written, so that each mistake can say so."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Final, NamedTuple, TypeAlias, TypeVar, get_args

import attrs

from twinscribe.base.errors import PackError, near_miss, unknown
from twinscribe.base.messages import listed
from twinscribe.content.arguments import MAX_COUNT
from twinscribe.content.effects import Effect
from twinscribe.content.switches import Switches

T = TypeVar("T")
KeyPath: TypeAlias = tuple[str | int, ...]
Place: TypeAlias = tuple[int | None, int | None]
"""A column and a row of a grid, from 0 at A1. `None` stands for the whole of the other."""

MAX_ID: Final = 32  # Action codes hold ids, and stay under 60 bytes.
MAX_NAME: Final = 60
MAX_ITEMS: Final = 64
MAX_PROBLEMS: Final = 1000
SWITCHES: Final = {field.name.replace("_", "-"): field for field in attrs.fields(Switches)}
"""The keys of the `[rules]` table."""

_SLUG = re.compile("[a-z0-9]+(-[a-z0-9]+)*")
_ABSENT: Final = object()
_OTHER_SPELLINGS: Final = {"color": "colour", "councillors": "councilors", "speciality": "specialty"}
_STRAYS: Final = {
    "id": "An id goes in the heading, as in [faction.its-id]",
    "text": "A card's text is worked out from its data. For words that the table plays itself, use `by-hand`",
    **dict.fromkeys(
        ("format", "extends", "remove", "max-players", "stages", "trade-goods-per-vp", "mecatol", "dice"),
        "This setting belongs to the whole pack: move it above the file's first [heading]",
    ),
    **dict.fromkeys(
        ("rules", "house-rule"),
        "A key belongs to the [heading] above it: move this line above the file's first one",
    ),
}
# Keys that people write one level too high, by the key that holds them.
_HELD_BY: Final = {
    "abilities": ("on", "effects", "if", "limit", "times", "cost"),
    "effects": tuple(kind.key for kind in get_args(Effect)),
    "rules": tuple(SWITCHES),
}


def spelled(text: str) -> str:
    """The one spelling of a key, word or id: lower case, with hyphens for spaces and underscores."""
    return text.strip().lower().replace("_", "-").replace(" ", "-")


def key_spelled(text: str) -> str:
    return _OTHER_SPELLINGS.get(key := spelled(text), key)


def plain_dashes(text: str) -> str:
    """Turn the dashes that word processors and phones type back into hyphens."""
    return text if text.isascii() else re.sub("[\u2010-\u2015\u2212]", "-", text)


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that it is safe to print."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def few(names: Iterable[str]) -> str:
    """Some names for a message, cut short if there are many."""
    items = list(names)
    return ", ".join(items[:12]) + (f" and {len(items) - 12} more" if len(items) > 12 else "")


def shown(raw: object) -> str:
    """A value, shortened to be quoted in a message."""
    if isinstance(raw, dict | list):
        return "a table" if isinstance(raw, dict) else "a list"
    if isinstance(raw, int) and abs(raw) > 10**18:
        return "a huge number"
    text = repr(raw) if isinstance(raw, str) else str(raw).lower()
    return text if len(text) <= 60 else text[:57] + "..."


class Slip(NamedTuple):
    """A mistake or a warning. `path` is its key, and `places` is where it is in that key's grid."""

    file: str
    line: int
    cause: str
    path: KeyPath = ()
    places: tuple[Place, ...] = ()

    @property
    def where(self) -> str:
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in self.path)
        return self.file + (f":{self.line}" if self.line else "") + (f": {key[1:]}" if key else "")

    @property
    def subject(self) -> str:
        """The id of the side or card that it is in, if it is in one."""
        is_in_entry = len(self.path) > 1 and not any(map(self.is_under, ("ai", "dice", "names", "rules")))
        return spelled(str(self.path[1]))[: MAX_ID + 1] if is_in_entry else ""

    def is_under(self, *keys: str) -> bool:
        return tuple(spelled(str(part)) for part in self.path[: len(keys)]) == keys

    def __str__(self) -> str:
        return printable(f"{self.where}: {self.cause}")


class Problems:
    """The mistakes found so far, and the warnings about files that may not have been read as meant."""

    def __init__(self, *, salvages: bool = False) -> None:
        self.salvages = salvages  # Whether to read what can be read of a file that is not TOML.
        self.packs: list[str] = []  # The path of each pack that was opened.
        self.found: dict[Slip, Slip] = {}  # Each mistake, under itself without its places.
        self._warnings: list[Slip] = []
        self._unread: list[Slip] = []
        self._effort = 50_000  # How many more names of long lists may be compared to find suggestions.

    def unknown(self, what: str, name: str, known: Collection[str]) -> str:
        """Say that a name is unknown, and suggest another. Suggestions stop once they have cost too much."""
        if len(known) > 100:
            self._effort -= len(known)
        return unknown(what, name, known if len(known) <= 100 or self._effort >= 0 else (), most=MAX_ITEMS)

    def add(self, file: str, line: int, cause: str, path: KeyPath = (), at: Iterable[Place] = ()) -> None:
        slip = Slip(file, line, cause, path)
        self.found[slip] = slip._replace(
            places=tuple(dict.fromkeys((*self.found.get(slip, slip).places, *at)))
        )
        if len(self.found) == MAX_PROBLEMS:
            stop = f"Stopped after {MAX_PROBLEMS} mistakes: there may be more"
            raise PackError(*map(str, self.slips()), stop)

    def warn(self, file: str, message: str) -> None:
        self._warnings.append(Slip(file, 0, message))

    def warn_unread(self, file: str, message: str) -> None:
        """A warning that is listed with the mistakes, if there are any, since it may be their cause."""
        self._unread.append(Slip(file, 0, message))

    def warnings(self) -> list[str]:
        return list(map(str, _in_order(self._warnings if self.found else self._warnings + self._unread)))

    def slips(self) -> list[Slip]:
        return [*_in_order(self._unread), *_in_order(self.found.values())] if self.found else []

    def raise_any(self) -> None:
        if self.found:
            raise PackError(*map(str, self.slips()))


def _in_order(slips: Iterable[Slip]) -> list[Slip]:
    return sorted(dict.fromkeys(slips), key=lambda slip: (slip.file, slip.line))


class File:
    """One file of a pack. `depth` counts the packs that extend its own."""

    def __init__(self, name: str, text: str, problems: Problems, depth: int) -> None:
        self.name, self.text, self.problems, self.depth = name, text, problems, depth
        self.is_salvaged = False  # Lines were left out, so what seems wrong with the rest may not be.
        self._rows: dict[KeyPath, list[int]] = {}
        self._words: dict[KeyPath, dict[str, int]] = {}

    @cached_property
    def _places(self) -> dict[KeyPath, tuple[int, str]]:
        from twinscribe.packs.lines import locate  # Only a mistake needs it.

        return locate(self.text)

    def line(self, path: KeyPath, row: int | None = None) -> int:
        """The line of a key, or of a row of its text. For a missing key, it is the line of its table."""
        while path and path not in self._places:
            path, row = path[:-1], None
        line, written = self._places.get(path, (0, ""))
        if row is None:
            return line
        if path not in self._rows:
            from twinscribe.packs.lines import row_offsets

            self._rows[path] = row_offsets(written)
        return line + self._rows[path][min(row, len(self._rows[path]) - 1)]

    def line_of_word(self, path: KeyPath, raw: object, word: str) -> int:
        """The first line with this word, in a text or a list that may run over several lines."""
        if path not in self._words:
            lines = self._words[path] = {}
            for place, item in enumerate(raw) if isinstance(raw, list) else ():
                lines.setdefault(spelled(str(item)), self.line((*path, place)))
            for row, text in enumerate(raw.replace(",", " ").split("\n")) if isinstance(raw, str) else ():
                for each in text.split():
                    lines.setdefault(spelled(each), self.line(path, row))
        return self._words[path].get(spelled(word)) or self.line(path)


class Value:
    """One TOML value, which may be missing.

    Each method reads it as some type. If that fails, it reports the mistake and returns a stand-in. `failed`
    is then set, so that one slip is not reported twice.
    """

    __slots__ = ("failed", "file", "path", "ragged", "raw")

    def __init__(self, raw: object, file: File, path: KeyPath = ()) -> None:
        self.raw, self.file, self.path = raw, file, path
        self.failed = False
        self.ragged: Collection[int] = ()  # Rows that were reported: a lost space also makes a wrong icon.

    def __bool__(self) -> bool:
        """Whether it was written at all."""
        return self.raw is not _ABSENT

    @property
    def place(self) -> str:
        line = self.file.line(self.path)
        return f"{self.file.name}:{line}" if line else self.file.name

    def fail(
        self, cause: str, row: int | None = None, *, word: str | None = None, at: Iterable[Place] = ()
    ) -> None:
        """Report a mistake. `row` or `word` picks the line if the value has several, and `at` the places."""
        self.failed = True
        if self.file.is_salvaged or row in self.ragged:
            return
        if row is None and word is not None:
            line = self.file.line_of_word(self.path, self.raw, word)
        else:
            line = self.file.line(self.path, row)
        self.file.problems.add(self.file.name, line, cause, self.path, at)

    def expected(self, what: str) -> None:
        if not self.failed:
            self.fail(f"Expected {what}, not {shown(self.raw)}" if self else f"Missing: write {what}")

    def child(self, key: str | int, raw: object = _ABSENT) -> "Value":
        if isinstance(raw, Value):  # It was taken from another side, with `like`.
            return Value(raw.raw, raw.file, raw.path)
        return Value(raw, self.file, (*self.path, key))

    def number(self, low: int = 0, high: int = MAX_COUNT, default: int | None = None) -> int:
        if type(self.raw) is int and low <= self.raw <= high:
            return self.raw
        if self or default is None:
            bare = ", without quotes" if isinstance(self.raw, str) and self.raw.isdigit() else ""
            self.expected(f"a whole number from {low} to {high}{bare}")
        return max(low, min(1, high)) if default is None else default

    def numbers(
        self, what: str, low: int = 0, high: int = MAX_COUNT, most: int = MAX_ITEMS
    ) -> tuple[int, ...]:
        """A list of numbers, which may also be written as text: `"1 1 2"`."""
        if isinstance(self.raw, str):
            parts = self.raw.replace(",", " ").split(None, most)
            self.raw = [int(part) if re.fullmatch("-?[0-9]{1,9}", part) else part for part in parts]
        items = self.items(what, 1, most)
        found = tuple([item.number(low, high) for item in items])
        self.failed |= any(item.failed for item in items)
        return found

    def flag(self) -> bool:
        if self and not isinstance(self.raw, bool):
            self.expected("true or false, without quotes")
        return self.raw is True

    def string(self, what: str) -> str:
        if isinstance(self.raw, str):
            return self.raw
        self.expected(f"{what}, in quotes")
        return ""

    def prose(self, most: int, default: str = "") -> str:
        """A name or a description, with its line breaks and extra spaces removed."""
        if not self:
            return default
        text = unicodedata.normalize("NFC", " ".join(self.string("some text").split()))
        if len(text) > most:
            self.fail(f"This has {len(text)} characters, and the most is {most}")
        elif not text.isprintable() and any(map(_is_control, text)):
            self.fail("This holds a control character")
        return text or default

    def word(self, what: str, known: Mapping[str, T]) -> T | None:
        if isinstance(self.raw, str):
            return self.look_up(self.raw, what, known)
        self.expected(f"the {what} in quotes, such as {next(iter(known), 'name')!r}")
        return None

    def look_up(self, name: str, what: str, known: Mapping[str, T], row: int | None = None) -> T | None:
        """The meaning of a word that is part of this value."""
        found = known.get(spelled(name))
        if found is None:
            self.fail(self.file.problems.unknown(what, name, known), row, word=name)
        return found

    def slug(self, name: str, row: int | None = None, at: Iterable[Place] = ()) -> str:
        """A name that is part of this value, as an id."""
        slug = spelled(name)
        if len(slug) > MAX_ID:
            self.fail(f"The id {shown(name)} is longer than {MAX_ID} characters", row, at=at)
        elif not _SLUG.fullmatch(slug):
            cause = f"{shown(name)} cannot be an id: use a to z and digits, with single hyphens between"
            self.fail(cause, row, at=at)
        return slug[: MAX_ID + 1]

    def items(self, what: str, least: int = 1, most: int = MAX_ITEMS) -> "list[Value]":
        """The items of a list. A lone item needs no brackets."""
        if not self:
            if least:
                self.expected(f"a list of {what}")
            return []
        if isinstance(self.raw, list):
            items = [self.child(place, raw) for place, raw in enumerate(self.raw[: most + 1])]
        else:
            items = [Value(self.raw, self.file, self.path)]
        if not least <= len(items) <= most:
            count = len(self.raw) if isinstance(self.raw, list) else 1
            self.fail(f"Expected {least if least == most else f'{least} to {most}'} {what}, not {count}")
        return items[:most]

    def entries(self, what: str) -> "Iterator[tuple[str, Value]]":
        """The keys of a table as they were written, with their values."""
        if isinstance(self.raw, dict):
            return ((key, self.child(key, raw)) for key, raw in self.raw.items())
        self.expected(what)
        return iter(())

    def table(self, *keys: str) -> "TomlTable":
        return TomlTable(self, keys)


class TomlTable:
    """A table with a fixed set of keys."""

    __slots__ = ("_values", "misspelt", "value")

    def __init__(self, value: Value, keys: Collection[str]) -> None:
        self.value = value
        self.misspelt: tuple[str, ...] = ()
        self._values: dict[str, Value] = {}
        if not isinstance(value.raw, dict):
            value.expected(f"a table with {listed(keys)}")
            return
        typos: dict[str, object] = {}
        for written, raw in value.raw.items():
            key, child = written if written in keys else key_spelled(written), value.child(written, raw)
            if key in self._values:
                child.fail(f"The key {key!r} is given twice")
            elif key in keys:
                self._values[key] = child
            elif holder := next((each for each in keys if key in _HELD_BY.get(each, ())), None):
                child.fail(f"`{key}` goes inside `{holder}`, as in {holder} = {{ {key} = ... }}")
                typos[holder] = None
            else:
                child.fail(_STRAYS[key] if value.path and key in _STRAYS else unknown("key", written, keys))
                typos[key] = raw
        if typos:
            self._excuse(typos, keys)

    def _excuse(self, typos: dict[str, object], keys: Collection[str]) -> None:
        """A misspelt key is one mistake, so the key that was meant is not also reported as missing."""
        self.misspelt = tuple(filter(None, [near_miss(typo, keys) for typo in typos]))
        for typo, raw in typos.items():
            if key := near_miss(typo, keys):
                meant = self[key]
                meant.failed |= not meant
                # `chrt.red = ...` among lines that spell `chart` rightly.
                if self.value.path and isinstance(raw, dict) and isinstance(meant.raw, dict):
                    meant.raw = raw | meant.raw

    def __getitem__(self, key: str) -> Value:
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = self.value.child(key)
            value.failed = not isinstance(self.value.raw, dict)
        return value


def words(kind: Iterable[T]) -> dict[str, T]:
    """Some words of the vocabulary, by spelling."""
    return {str(word): word for word in kind}


def _is_control(char: str) -> bool:
    """Whether it could control a terminal, reorder the text around it, or be refused by XML."""
    return unicodedata.category(char) in ("Cc", "Cs") or char in _UNSAFE


_UNSAFE = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFFFE, 0xFFFF)))
