"""Finds a pack's files, and parses each into a TOML table."""

import os
import re
import tomllib
from typing import Final, NamedTuple

from twinscribe.base.decoding import decode
from twinscribe.base.errors import PackError
from twinscribe.packs.values import File, KeyPath, Problems, Value, printable

MAX_BYTES: Final = 5_000_000
MAX_FILES: Final = 2000
MAIN_FILE: Final = "pack.toml"
STANDARD_FOLDER: Final = os.path.join(os.path.dirname(os.path.dirname(__file__)), "content", "standard")

_HIDDEN = (".", "~", "#", "__MACOSX")
# An ending that an editor added, or a typing slip. A backup such as `.toml.bak` is left out on purpose.
_MISNAMED = re.compile(r"(?i).+(?:\.toml(?:\.(?:txt|text|rtf|docx?|odt|pages)|[ .]+)|\.tml|\.tmol)")
_STATEMENT = re.compile(r"(?m)^(?=[ \t]*+(?:\[[\w\[]|\w[\w. \t-]*+=))")  # Where a heading or a key starts.
_READ_AS_1252 = (
    "This was read as Windows-1252, so names in any other alphabet will be garbled: save it as UTF-8"
)
_HINTS = (
    ("Unescaped '\\'", "put a drawing between ''' and ''', where a backslash is just a backslash"),
    ("twice", "an id or a key may be used only once"),
    ("Cannot overwrite", "an id or a key may be used only once"),
    ("inline table", "a { table } stays on one line, with commas between its keys"),
    ("Invalid initial character", "a { table } stays on one line, with no comma after its last key"),
    ("Invalid value", 'words need straight "quotes", and true and false are in lower case'),
    ("Invalid statement", "a pack is plain text, in lines such as key = value"),
    ("Unclosed array", "the items of a [list] need commas between them"),
)


class PackFiles(NamedTuple):
    """The files to read, with the main one first, and the files that look like TOML but are misnamed."""

    paths: list[str]
    misnamed: list[str]


def refusal(path: str, cause: str) -> PackError:
    """The error for a mistake that stops the whole pack from being read."""
    return PackError(printable(f"{path}: {cause}"))


def find(path: str) -> PackFiles:
    """The files of the pack at `path`, which is a folder, its `pack.toml`, or a pack of one file."""
    try:
        if os.path.isfile(path):
            name = os.path.basename(path).lower()
            if name != MAIN_FILE:
                return PackFiles(
                    [path], [path] if name.startswith("pack.") and _MISNAMED.fullmatch(name) else []
                )
            path = os.path.dirname(path) or os.curdir
        if not os.path.isdir(path):
            raise refusal(path, "There is no such folder or file")
        names = sorted(name for name in os.listdir(path) if not name.startswith(_HIDDEN))
        mains = [os.path.join(path, name) for name in names if name.lower() == MAIN_FILE]
        if not mains:  # Its real names show the cause, such as a hidden `.txt` or a zip file.
            held = ", ".join(names[:10]) + (", ..." if len(names) > 10 else "") or "nothing"
            raise refusal(path, f"This folder has no {MAIN_FILE}, so it is not a pack. It holds {held}")
        paths, misnamed = _walk(path)
        return PackFiles(sorted(paths, key=lambda file: (file != mains[0], file)), sorted(misnamed))
    except OSError as error:
        raise refusal(str(error.filename or path), f"Cannot be read: {error.strerror}") from None


def is_meant_as_pack(folder: str) -> bool:
    """Whether a folder has a `pack.toml`, or a misnamed TOML file such as `pack.toml.txt`."""
    return any(name.lower() == MAIN_FILE or _MISNAMED.fullmatch(name) for name in os.listdir(folder))


def _walk(root: str) -> PackFiles:
    """Every TOML file, except hidden files, editors' backups and folders that are packs of their own."""
    found, folders, seen = PackFiles([], []), [root], {os.path.realpath(root)}
    while folders:
        folder = folders.pop()
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if not entry.name.startswith(_HIDDEN)]
        if folder != root and any(entry.name.lower() == MAIN_FILE for entry in entries):
            continue
        for entry in entries:
            if entry.is_dir():
                if (real := os.path.realpath(entry.path)) not in seen:
                    seen.add(real)
                    folders.append(entry.path)
            elif entry.name.lower().endswith(".toml"):
                found.paths.append(entry.path)
            elif _MISNAMED.fullmatch(entry.name):
                found.misnamed.append(entry.path)
        if len(found.paths) + len(seen) > MAX_FILES:
            raise refusal(root, f"A pack has at most {MAX_FILES} files and folders")
    return found


def weigh(files: list[str]) -> int:
    """The total size of some files in bytes, found without opening them."""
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
    try:
        # The standard pack is known to be UTF-8, so a first game does not wait for the detector to load.
        text, encoding = (
            (data.decode(), "utf-8") if os.path.dirname(path) == STANDARD_FOLDER else decode(data)
        )
    except UnicodeError as error:
        problems.add(path, 0, f"{error}: a pack is TOML in plain text, saved as UTF-8 and not zipped")
        return None
    if encoding == "cp1252":
        problems.warn(path, _READ_AS_1252)
    return parse_text(text, path, problems, depth)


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
        line = int(place[1]) if place else text.count("\n") + 1
        top, key = _salvaged(text, name, problems, depth) if problems.salvages else (None, ())
        problems.add(name, line, f"Not TOML. {cause[:200]}{hint}", key)
        return top
    except RecursionError:
        problems.add(name, 0, "Lists and tables are nested too deeply")
    except ValueError:
        problems.add(name, 0, "A number has too many digits")
    return None


def _salvaged(text: str, name: str, problems: Problems, depth: int) -> tuple[Value | None, KeyPath]:
    """A file without its broken and repeated keys, so that the rest can be drawn, and the first such key."""
    kept, heading, lost = [], "", []
    seen: set[str] = set()
    is_copy = False  # Whether the heading above is repeated, as when a side is pasted and not renamed.
    for statement in _STATEMENT.split(text):
        is_heading = statement.lstrip().startswith("[")
        if is_heading:
            heading = path = statement.partition("]")[0].strip("[ \t")
            if statement.lstrip().startswith("[["):  # The next item of a list, which has the same keys again.
                seen.clear()
            is_copy = path in seen
        else:
            path = f"{heading}.{statement.partition('=')[0].strip()}"
        if is_copy or path in seen or _parsed(statement) is None:
            lost.append(path)
        else:
            kept.append(statement)
            seen.add(path)
    file = File(name, "".join(kept), problems, depth)
    file.is_salvaged, table = True, _parsed(file.text)
    key = tuple(re.findall(r"[\w-]+", lost[0])[:5]) if lost else ()
    return Value(table, file) if table else None, key


def _parsed(text: str) -> dict[str, object] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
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
