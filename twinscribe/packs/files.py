"""Finds a pack's files and parses them, as people really save them."""

import codecs
import os
import re
import tomllib
from typing import Final

from twinscribe.errors import PackError
from twinscribe.packs.values import File, Problems, Value, printable

MAX_BYTES: Final = 5_000_000
MAX_FILES: Final = 2000
MAIN_FILE: Final = "pack.toml"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_HINTS = (
    ("Unescaped '\\'", "put a drawing between ''' and ''', where a backslash is just a backslash"),
    ("twice", "an id or a key may be used only once"),
    ("Cannot overwrite", "an id or a key may be used only once"),
    ("inline table", "a { table } stays on one line, with commas between its keys"),
    ("Invalid initial character", "a { table } stays on one line, with no comma after its last key"),
    ("Invalid value", 'words need straight "quotes", and true and false are in lower case'),
    ("Unclosed array", "the items of a [list] need commas between them"),
)


def refusal(path: str, cause: str) -> PackError:
    return PackError(printable(f"{path}: {cause}"))


def find(path: str) -> list[str]:
    """The files of the pack at `path`, the main one first."""
    try:
        if os.path.isfile(path):
            if os.path.basename(path).lower() != MAIN_FILE:
                return [path]
            path = os.path.dirname(path) or os.curdir
        if not os.path.isdir(path):
            raise refusal(path, "There is no such folder or file")
        mains = [name for name in os.listdir(path) if name.lower() == MAIN_FILE]
        if not mains:
            raise refusal(path, f"This folder has no {MAIN_FILE}, so it is not a pack")
        return sorted(_walk(path), key=lambda file: (file != os.path.join(path, min(mains)), file))
    except OSError as error:
        raise refusal(str(error.filename or path), f"Cannot be read: {error.strerror}") from None


def _walk(root: str) -> list[str]:
    """Every TOML file, but for hidden files, editors' backups and folders that are packs of their own."""
    files, folders, seen = [], [root], {os.path.realpath(root)}
    while folders:
        folder = folders.pop()
        with os.scandir(folder) as listing:
            entries = [e for e in listing if not e.name.startswith((".", "~", "#", "__MACOSX"))]
        if folder != root and any(entry.name.lower() == MAIN_FILE for entry in entries):
            continue
        for entry in entries:
            if entry.is_dir():
                if (real := os.path.realpath(entry.path)) not in seen:
                    seen.add(real)
                    folders.append(entry.path)
            elif entry.name.lower().endswith(".toml"):
                files.append(entry.path)
        if len(files) + len(seen) > MAX_FILES:
            raise refusal(root, f"A pack has at most {MAX_FILES} files and folders")
    return files


def weigh(files: list[str]) -> int:
    """Their size in bytes, without opening them."""
    return sum(os.path.getsize(file) for file in files if os.path.isfile(file))


def parse(path: str, problems: Problems, depth: int) -> Value | None:
    """A file's top table, or `None` if it cannot be read."""
    try:
        if not os.path.isfile(path):  # Opening a pipe would wait for ever.
            problems.add(path, 0, "Cannot be read: it is not an ordinary file")
            return None
        with open(path, "rb") as stream:
            text = _decode(stream.read(MAX_BYTES))
        if line := _too_deep(text):
            problems.add(path, line, "This key has too many dots")
            return None
        return Value(tomllib.loads(text), File(path, text, problems, depth))
    except OSError as error:
        problems.add(path, 0, f"Cannot be read: {error.strerror}")
    except UnicodeError:
        problems.add(path, 0, "This is not text: save it as UTF-8")
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        place = re.match(r"line (\d+)", where)
        hint = next((f": {hint}" for sign, hint in _HINTS if sign in cause), "")
        problems.add(path, int(place[1]) if place else text.count("\n") + 1, f"Not TOML. {cause[:200]}{hint}")
    except RecursionError:
        problems.add(path, 0, "Lists and tables are nested too deeply")
    except PackError:
        raise
    except ValueError:
        problems.add(path, 0, "A number has too many digits")
    return None


def _too_deep(text: str) -> int:
    """The line of a key with over a hundred parts, on which `tomllib` would spend quadratic time, or 0."""
    part = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
    match = re.search(rf"[\n\[{{,](?:{part}\.){{128}}", "\n" + text)
    return text.count("\n", 0, match.end() - 1) + 1 if match else 0


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise
        text = data.decode("cp1252")  # What older Windows editors save.
    if "\0" in text:
        raise UnicodeError
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return "\n".join([line.rstrip(" \t") for line in text.split("\n")])
