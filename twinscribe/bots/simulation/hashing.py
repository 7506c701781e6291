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
    return "r" + _digest((ts.__version__, settings), ()).hex()[:12]


def _digest(value: object, within: tuple[int, ...]) -> bytes:
    """A hash of what pickle would save. Its own bytes vary with the order of sets and with shared parts."""
    if id(value) in within:
        return b"cycle"
    within = (*within, id(value))
    if isinstance(value, bytes | bytearray):
        data = bytes(value)
    elif value is None or isinstance(value, str | int | float):
        data = repr(value).encode()
    elif isinstance(value, set | frozenset):
        data = b"".join(sorted(_digest(part, within) for part in value))
    else:
        data = b"".join(_digest(part, within) for part in _parts(value))
    return hashlib.sha256(data).digest()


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
