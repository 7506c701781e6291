"""JSON text to plain data and back, within the format's limits."""

import json
from array import array
from collections import Counter
from itertools import accumulate
from typing import Any, Final

from attrs import frozen

from twinscribe.errors import BadValue, DecodeError
from twinscribe.saves.faults import quoted

MAX_BYTES: Final = 20_000_000
MAX_DEPTH: Final = 64
_WIDTH: Final = 110
_NESTING: Final = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE: Final = bytes(set(range(256)) - set(b'[]{}"'))


@frozen
class Flaw:
    """Stands in for a value that no save may hold. The parser knows no path, so it is refused later."""

    cause: str


def parse(text: str | bytes) -> Any:
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"Expected JSON as a string or as bytes, not {type(text).__name__}")
    if excess := _too_long(text):
        raise DecodeError(excess)
    decoded = (text if isinstance(text, str) else _decoded(text)).lstrip("\ufeff")
    if excess := _too_deep(decoded):
        raise DecodeError(excess)
    try:
        return json.loads(decoded, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        raise DecodeError(f"Line {error.lineno}, column {error.colno}: {_why_not_json(error)}") from None


def render(data: Any) -> str:
    text = _rendered(data, "", 0) + "\n"
    if excess := _too_long(text) or _too_deep(text):
        raise BadValue(excess)
    return text


def _rendered(data: Any, indent: str, taken: int) -> str:
    """On one line if it fits, and else one line for each key or object."""
    line = json.dumps(data)
    if len(indent) + taken + len(line) < _WIDTH or not data or not isinstance(data, dict | list):
        return line
    inner = indent + "  "
    if isinstance(data, list):
        lines = [_rendered(item, inner, 0) for item in data]
        if not isinstance(data[0], dict):
            lines = _filled(lines, _WIDTH - len(inner))
        return "[\n" + ",\n".join(inner + line for line in lines) + f"\n{indent}]"
    items = (
        f"{inner}{json.dumps(key)}: {_rendered(item, inner, len(key) + 4)}" for key, item in data.items()
    )
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"


def _filled(items: list[str], width: int) -> list[str]:
    lines = items[:1]
    for item in items[1:]:
        if len(lines[-1]) + len(item) + 2 < width:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return lines


def _too_long(text: str | bytes) -> str | None:
    if len(text) > MAX_BYTES or (isinstance(text, str) and len(_utf8(text)) > MAX_BYTES):
        return f"The save is too large: the limit is {MAX_BYTES // 1_000_000} MB"
    return None


def _too_deep(text: str) -> str | None:
    """Count the brackets outside strings, so that the parser never has to recurse to find out."""
    marks = _utf8(text).replace(b"\\\\", b"").replace(b'\\"', b"").translate(_NESTING, _NOT_STRUCTURE)
    if MAX_DEPTH + 1 in accumulate(array("b", b"".join(marks.replace(b'""', b"").split(b'"')[::2]))):
        return f"The save is nested too deeply: the limit is {MAX_DEPTH} levels"
    return None


def _utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise DecodeError(f"Byte {error.start}: Not {error.encoding.upper()} text: {error.reason}") from None


def _why_not_json(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "The save is empty"
    cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    if error.pos >= len(error.doc.rstrip()) or cause == "unterminated string":
        return f"The JSON ends too soon, so the save may be truncated: {cause}"
    return f"Not valid JSON: {cause}"


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any] | Flaw:
    if len(data := dict(pairs)) == len(pairs):
        return data
    repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return Flaw(f"The key {quoted(repeated)} is repeated")


def _integer(digits: str) -> int | Flaw:
    return int(digits) if len(digits) <= 40 else Flaw(f"A number of {len(digits)} digits is too large")
