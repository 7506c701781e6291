"""JSON text to plain data and back, within a save's limits, and `Fault`, which says where a mistake is."""

import json
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import blake2b
from itertools import accumulate
from typing import Any, Final, TypeVar

from attrs import frozen

from twinscribe.base.errors import BadValue, DecodeError, TwinscribeError, unknown

T = TypeVar("T")


class Fault(Exception):
    """A mistake in a save. As it is raised through the readers, each adds its key to the front of `path`."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.cause, self.path = cause, path

    def under(self, *path: str | int) -> "Fault":
        return Fault(self.cause, *path, *self.path)

    def __str__(self) -> str:
        return f"${''.join(map(_step, self.path))}: {self.cause}"


def _step(key: str | int) -> str:
    if isinstance(key, int):
        return f"[{key}]"
    return f".{key}" if key.replace("-", "_").isidentifier() and len(key) <= 60 else f"[{quoted(key)}]"


def quoted(value: object) -> str:
    """A plain value as JSON, cut short and safe to print."""
    text = json.dumps(value[:60] if isinstance(value, str) else value)
    return text if len(text) <= 60 else text[:57] + "..."


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    """Report any `Fault` or `TwinscribeError` in the block as a `Fault` at this path of the save."""
    try:
        yield
    except Fault as fault:
        raise fault.under(*path) from None
    except TwinscribeError as error:
        raise Fault(str(error), *path) from None


def known(by_name: Mapping[str, T], what: str, name: str, *path: str | int) -> T:
    if name not in by_name:
        raise Fault(unknown(what, name, by_name), *path)
    return by_name[name]


def each_known(by_name: Mapping[str, T], what: str, names: Iterable[str], *path: str | int) -> tuple[T, ...]:
    return tuple(known(by_name, what, name, *path) for name in names)


MAX_BYTES: Final = 20_000_000
MAX_DEPTH: Final = 64
_TOO_DEEP: Final = f"The save is nested too deeply: the limit is {MAX_DEPTH} levels"
_NESTING: Final = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE: Final = bytes(set(range(256)) - set(b'[]{}"'))


@frozen
class Flaw:
    """Put by the parser in place of a bad value. The reader then refuses it, since only it knows the path."""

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
    text = json.dumps(data, check_circular=False) + "\n"
    if excess := _too_long(text) or _too_deep(text):
        raise BadValue(excess)
    return text


def checked_copy(data: object) -> Any:
    """A copy of a caller's data. It goes through text, so that it meets the same limits as a file."""
    try:
        text = json.dumps(data)
    except RecursionError:
        raise DecodeError(_TOO_DEEP) from None
    except (TypeError, ValueError) as error:
        raise DecodeError(f"Expected plain data, such as json.loads gives: {error}") from None
    return parse(text)


def digest(data: Any) -> str:
    """A hash of plain data, whatever the order of its keys. A `Flaw` is hashed too, and refused later."""
    return blake2b(json.dumps(data, sort_keys=True, default=repr).encode(), digest_size=16).hexdigest()


def _too_long(text: str | bytes) -> str | None:
    if len(text) > MAX_BYTES or (isinstance(text, str) and len(_utf8(text)) > MAX_BYTES):
        return f"The save is too large: the limit is {MAX_BYTES // 1_000_000} MB"
    return None


def _too_deep(text: str) -> str | None:
    """Check the nesting before parsing, since very deep JSON would overflow the parser's stack."""
    # Keep only quotes and brackets, as +1 and -1. Drop what is between quotes, and take running sums.
    marks = _utf8(text).replace(b"\\\\", b"").replace(b'\\"', b"").translate(_NESTING, _NOT_STRUCTURE)
    if MAX_DEPTH + 1 in accumulate(array("b", b"".join(marks.replace(b'""', b"").split(b'"')[::2]))):
        return _TOO_DEEP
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
