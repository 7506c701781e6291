"""Finds the line of every key in valid TOML, which `tomllib` does not keep."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

KeyPath: TypeAlias = tuple[str | int, ...]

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
_OPENS_A_BLOCK = re.compile("('''|\"\"\")\n")


def locate(text: str) -> dict[KeyPath, tuple[int, bool]]:
    """For each key and list item: its line, and whether it is text that starts on the next line."""
    found: dict[KeyPath, tuple[int, bool]] = {}
    tokens = _tokens(text)
    arrays: Counter[KeyPath] = Counter()

    def key(path: KeyPath, token: str, line: int, end: str) -> KeyPath:
        while token != end:
            if path in arrays:
                path = (*path, arrays[path] - 1)
            path = (*path, next(iter(tomllib.loads(f"{token}=0"))) if token[0] in "'\"" else token)
            found.setdefault(path, (line, False))
            token, line = next(tokens)
        return path

    def value(path: KeyPath, token: str, line: int) -> None:
        found[path] = (line, bool(_OPENS_A_BLOCK.match(token)))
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
                found[table] = (line, False)
            elif token != "\n":
                value(key(table, token, line, "="), *next(tokens))
    except RecursionError:
        pass  # What is not found is still reported, by its key alone.
    return found


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token[0] != "#":
            yield token, line
            line += token.count("\n")
