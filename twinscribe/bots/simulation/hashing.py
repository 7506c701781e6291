"""Seeds and fingerprints that are the same in every process."""

import hashlib
from collections.abc import Iterator
from types import BuiltinFunctionType, CodeType, FunctionType

import twinscribe as ts


def derived_seed(*parts: int | str) -> int:
    """48 bits, which a spreadsheet or JavaScript reads without rounding."""
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:6])


def fingerprint(*settings: object) -> str:
    """Tells one run's settings from another's. The letter keeps a spreadsheet from reading a number."""
    return "r" + _digest((ts.__version__, settings), {}).hex()[:12]


def _digest(value: object, seen: dict[int, tuple[bytes, object]]) -> bytes:
    """A hash of what pickle would save. Its own bytes vary with the order of sets and with shared parts."""
    if id(value) in seen:
        return seen[id(value)][0]
    seen[id(value)] = b"cycle", value  # The value is held so that its id is not used again.
    if isinstance(value, bytes | bytearray):
        data = bytes(value)
    elif value is None or isinstance(value, str | int | float):
        data = repr(value).encode()
    elif isinstance(value, set | frozenset):
        data = b"".join(sorted(_digest(part, seen) for part in value))
    else:
        data = b"".join(_digest(part, seen) for part in _parts(value))
    seen[id(value)] = hashlib.sha256(data).digest(), value
    return seen[id(value)][0]


def _parts(value: object) -> list[object]:
    match value:
        case list() | tuple():
            return list(value)
        case dict():
            return list(value.items())
        case ts.Pack():
            return [value.id, value.digest]
        case FunctionType() if "<" in value.__qualname__:  # A lambda or a local: its name says too little.
            closure = [cell.cell_contents for cell in value.__closure__ or ()]
            return [value.__qualname__, value.__code__, value.__defaults__, closure]
        case CodeType():
            return [value.co_names, value.co_consts]
        case type() | FunctionType() | BuiltinFunctionType():
            return [value.__module__, value.__qualname__]
    try:
        saved = value.__reduce_ex__(4)
    except Exception:  # What cannot be pickled, such as a connection, is known by its type.
        return [type(value)]
    return [list(part) if isinstance(part, Iterator) else part for part in saved]
