"""Elements and attributes as text. All of it is ASCII, so a picture can be written in any encoding."""

import html
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final

Value = str | float | None

# What XML cannot hold, and the controls that would reorder the words around a name.
_UNPRINTABLE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """`text` as the content or attribute of an element: one line, with character references."""
    return html.escape(_UNPRINTABLE.sub(" ", text)).encode("ascii", "xmlcharrefreplace").decode()


@lru_cache(maxsize=8192)
def number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0:.9g}"


def attributes(values: dict[str, Value]) -> str:
    """Keywords as attributes: `class_` is `class`, `font_size` is `font-size`, `None` is left out."""
    return "".join(
        [f' {_name(name)}="{_written(value)}"' for name, value in values.items() if value is not None]
    )


@cache
def _name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


@lru_cache(maxsize=8192)
def _written(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else number(value, 2 if abs(value) < 2 else 1)


def element(tag: str, **values: Value) -> str:
    return f"<{tag}{attributes(values)}/>"


def path(points: Iterable[tuple[float, float]]) -> str:
    """Path data for a line through some points."""
    return "M" + " ".join([f"{number(x)} {number(y)}" for x, y in points])
