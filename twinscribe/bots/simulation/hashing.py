"""Seeds and fingerprints that are the same in every process."""

import hashlib
import re


def derived_seed(*parts: int | str) -> int:
    """48 bits, which JavaScript and spreadsheets can hold exactly."""
    return int.from_bytes(_digest(parts)[:6])


def fingerprint(*settings: int | str) -> str:
    """Tells one run's settings from another's. The letter keeps a spreadsheet from reading a number."""
    return "r" + _digest(settings).hex()[:16]


def is_from_first_release(run: str) -> bool:
    """Version 0.1 wrote a shorter fingerprint. It covered the bots' insides, and cannot be checked."""
    return re.fullmatch("r[0-9a-f]{12}", run) is not None


def _digest(parts: tuple[int | str, ...]) -> bytes:
    return hashlib.sha256(repr(parts).encode()).digest()
