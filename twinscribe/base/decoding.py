"""Turns the bytes of a user's file into text."""

from contextlib import suppress
from typing import Final, NamedTuple

_UNICODE: Final = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)


class Decoded(NamedTuple):
    """A file's text, and the name of the Python codec that read it, such as `utf-8` or `cp1252`."""

    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    """Read bytes as UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else as Windows-1252.

    Raises:
        UnicodeError: If they are not text in any of those encodings.
    """
    import chardet  # Imported here, because a program that reads no user's file should not wait for it.

    found = chardet.detect(
        data,
        include_encodings=("ascii", *_UNICODE, "cp1252"),
        max_bytes=len(data) + 1,  # A file's only accent may be on its last line.
        compat_names=False,
    )
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):  # When nothing fits, chardet answers Windows-1252 unchecked.
            return Decoded(data.decode(encoding), encoding)
    raise UnicodeError(
        f"This is not text in UTF-8, UTF-16 or Windows-1252 (its type is {found['mime_type']})"
    )
