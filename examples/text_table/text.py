"""Plain text at 80 columns. Nothing depends on colour."""

import re
import textwrap
from collections.abc import Iterable

WIDTH = 80


class Mistake(Exception):
    """Something typed that cannot be done. The message says why."""


def printable(text: str) -> str:
    """Control characters spelled out, so that a file's text cannot drive the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda found: repr(found[0])[1:-1], text)


def say(*lines: str) -> None:
    """Print lines, and wrap those that are too long."""
    for line in printable("\n".join(lines)).splitlines():
        indent = " " * (len(line) - len(line.lstrip()) + 2)
        print(textwrap.fill(line, WIDTH, subsequent_indent=indent, break_on_hyphens=False))


def flowed(heading: str, items: Iterable[str]) -> list[str]:
    """Items after a heading, with line breaks only between them."""
    lines = [heading]
    for item in items:
        if len(lines[-1]) + len(item) + 2 > WIDTH:
            lines.append(" " * min(len(heading), 16))
        lines[-1] += f"  {item}"
    return lines


def letters(resources: Iterable[str]) -> str:
    return "".join(each[0].upper() for each in resources)
