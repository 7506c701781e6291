"""Finds the line of every key in valid TOML, which `tomllib` does not keep."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator

from twinscribe.packs.values import KeyPath

_TOKEN = re.compile(
    "|".join(
        (
            r"#[^\n]*",
            r"'''(?:[^']++|'(?!''))*+'{3,5}",
            r'"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}',
            r"'[^'\n]*'",
            r'"(?:[^"\\\n]++|\\.)*+"',
            r"[\w+:-]+(?:[ .][\w+:-]+)*+(?=[ \t]*(?:[,}#\n]|\Z))",  # A decimal or a date.
            r"[\w+:-]+",
            r"[][{}=,\n]",
        )
    ),
    re.DOTALL,
)
_BREAK_OR_ESCAPE = re.compile(r"\n|\\\n\s*|\\u000[aA]|\\U0000000[aA]|\\.")


def locate(text: str) -> dict[KeyPath, tuple[int, str]]:
    """For each key and list item: its line, and its value as written, if that is not a list or a table."""
    found: dict[KeyPath, tuple[int, str]] = {}
    tokens = _tokens(text)
    arrays: Counter[KeyPath] = Counter()

    def key(path: KeyPath, token: str, line: int, end: str) -> KeyPath:
        while token != end:
            if path in arrays:
                path = (*path, arrays[path] - 1)
            path = (*path, next(iter(tomllib.loads(f"{token}=0"))) if token[0] in "'\"" else token)
            found.setdefault(path, (line, ""))
            token, line = next(tokens)
        return path

    def value(path: KeyPath, token: str, line: int) -> None:
        found[path] = (line, token)
        place = 0
        if token in ("[", "{"):
            for inner, line in tokens:
                if inner in ("]", "}"):
                    break
                if inner == ",":
                    place += 1
                elif inner != "\n" and token == "[":
                    value((*path, place), inner, line)
                elif inner != "\n":
                    value(key(path, inner, line, "="), *next(tokens))

    table: KeyPath = ()
    try:
        for token, line in tokens:
            if token == "[":
                first, line = next(tokens)
                table = key((), *next(tokens), "]") if first == "[" else key((), first, line, "]")
                if first == "[":
                    next(tokens)
                    arrays[table] += 1
                    table = (*table, arrays[table] - 1)
                found[table] = (line, "")
            elif token != "\n":
                value(key(table, token, line, "="), *next(tokens))
    except RecursionError:
        pass  # What is not found is still reported, by its key alone.
    return found


def row_offsets(written: str) -> list[int]:
    """For each row of a TOML string, how many lines below the opening quotes it starts."""
    start = 4 if written.startswith(("'''\n", '"""\n')) else 3  # A break right after the quotes is no row.
    line = written.count("\n", 0, start)
    offsets = [line]
    if written.startswith("'''"):
        return list(range(line, written.count("\n") + 1))
    for match in _BREAK_OR_ESCAPE.finditer(written, start) if written.startswith('"""') else ():
        line += match[0].count("\n")
        if match[0].lower() in ("\n", "\\n", "\\u000a", "\\u0000000a"):
            offsets.append(line)
            start = match.end()
        elif match.start() == start:  # The row starts with a backslash that joins it to the next line.
            offsets[-1] = line
    return offsets


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token[0] != "#":
            yield token, line
            line += token.count("\n")
