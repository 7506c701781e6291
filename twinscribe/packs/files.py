"""Parses a pack's files, as people really save them."""

import math
import os
import re
import tomllib
from typing import Final

from twinscribe.packs.finding import UNPACK_IT
from twinscribe.packs.values import File, Problems, Value

MAX_BYTES: Final = 5_000_000
STANDARD_FOLDER: Final = os.path.join(os.path.dirname(os.path.dirname(__file__)), "content", "standard")
ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]

_RANK: Final = {"utf_8": 0, "cp1252": 1}
_READ_AS_1252 = (
    "This was read as Windows-1252, so names in any other alphabet will be garbled: save it as UTF-8"
)
_A_DOCUMENT = "This is a word processor's document: save it as plain text, in UTF-8"
_HINTS = (
    ("Unescaped '\\'", "put a drawing between ''' and ''', where a backslash is just a backslash"),
    ("twice", "an id or a key may be used only once"),
    ("Cannot overwrite", "an id or a key may be used only once"),
    ("inline table", "a { table } stays on one line, with commas between its keys"),
    ("Invalid initial character", "a { table } stays on one line, with no comma after its last key"),
    ("Invalid value", 'words need straight "quotes", and true and false are in lower case'),
    ("Unclosed array", "the items of a [list] need commas between them"),
)
# What is given in place of a pack, by how its bytes start. No TOML starts like any of them.
_OTHER_FORMATS = (
    (
        rb"PK\x03\x04.{26}(\[Content_Types]|_rels/|word/|docProps/|mimetype)|\{\\rtf|\xd0\xcf\x11\xe0",
        _A_DOCUMENT,
    ),
    (rb"PK\x03\x04|PK\x05\x06", f"This is a zip archive: {UNPACK_IT}"),
    (
        rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!|[^\0].{256}ustar(\0|  \0)",
        f"This is an archive: {UNPACK_IT}",
    ),
    (rb"%PDF", "This is a PDF, and a pack is TOML in plain text"),
    (
        rb"(?i:\s*<(!doctype|html))",
        "This is a web page, and a pack is TOML in plain text: download the raw file",
    ),
)


def weigh(files: list[str]) -> int:
    """Their size in bytes, without opening them."""
    return sum(os.path.getsize(file) for file in files if os.path.isfile(file))


def parse_file(path: str, problems: Problems, depth: int) -> Value | None:
    """A file's top table, or `None` if it cannot be read."""
    if not os.path.isfile(path):  # Opening a pipe would wait for ever.
        problems.add(path, 0, "Cannot be read: it is not an ordinary file")
        return None
    try:
        with open(path, "rb") as stream:
            data = stream.read(MAX_BYTES)
    except OSError as error:
        problems.add(path, 0, f"Cannot be read: {error.strerror}")
        return None
    if os.path.dirname(path) == STANDARD_FOLDER:  # Our own files, so a first game imports nothing for them.
        return parse_text(data.decode(), path, problems, depth)
    return _parse_saved(data, path, problems, depth)


def _parse_saved(data: bytes, path: str, problems: Problems, depth: int) -> Value | None:
    from charset_normalizer import from_bytes

    for start, cause in _OTHER_FORMATS:
        if re.match(start, data, re.DOTALL):
            problems.add(path, 0, cause)
            return None
    # With its usual threshold, it would turn down a grid of symbols as too messy to be text.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Its own order goes by how text looks, which would garble a short UTF-8 pack named "Box™".
    saved = min(readings, key=lambda each: ("\0" in str(each), _RANK.get(each.encoding, 2)), default=None)
    if saved is None or "\0" in str(saved):
        problems.add(path, 0, "This is not text in an encoding that packs use: save it as UTF-8")
        return None
    if saved.encoding == "cp1252":
        problems.warn(path, _READ_AS_1252)
    top = parse_text(str(saved), path, problems, depth)
    if top is None and saved.encoding.startswith("utf_16_"):  # Without a mark, that was only a guess.
        problems.add(path, 0, "This was read as UTF-16. If it is not text in that encoding, save it as UTF-8")
    return top


def parse_text(text: str, name: str, problems: Problems, depth: int) -> Value | None:
    """The top table of some TOML, or `None` if it is not TOML. Mistakes are reported under `name`."""
    text = _tidy(text)
    if line := _line_with_too_many_dots(text):
        problems.add(name, line, "This key has too many dots")
        return None
    try:
        return Value(tomllib.loads(text), File(name, text, problems, depth))
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        place = re.match(r"line (\d+)", where)
        hint = next((f": {hint}" for sign, hint in _HINTS if sign in cause), "")
        problems.add(name, int(place[1]) if place else text.count("\n") + 1, f"Not TOML. {cause[:200]}{hint}")
    except RecursionError:
        problems.add(name, 0, "Lists and tables are nested too deeply")
    except ValueError:
        problems.add(name, 0, "A number has too many digits")
    return None


def _tidy(text: str) -> str:
    """Undo what editors add unseen: other line endings, no-break spaces and spaces at the ends of lines."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return "\n".join([line.rstrip(" \t") for line in text.split("\n")])


def _line_with_too_many_dots(text: str) -> int:
    """The line of a key with over a hundred parts, on which `tomllib` would spend quadratic time, or 0."""
    part = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
    match = re.search(rf"[\n\[{{,](?:{part}\.){{128}}", "\n" + text)
    return text.count("\n", 0, match.end() - 1) + 1 if match else 0
