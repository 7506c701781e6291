"""The glossary: the game's words, what else players call them, and their rules."""

import tomllib
from importlib.resources import files
from typing import Any, Final

from attrs import frozen

import twinscribe as ts


@frozen
class Term:
    """A word of the glossary. `rules` are ids, the most useful first."""

    word: str
    heading: str
    means: str
    rules: tuple[str, ...]
    icons: tuple[str, ...]
    also: tuple[str, ...]
    french: str

    @property
    def names(self) -> tuple[str, ...]:
        """Everything that it is called."""
        return tuple(filter(None, (self.word, *self.also, self.french)))


def written(name: str) -> dict[str, Any]:
    """One of this package's TOML files."""
    return tomllib.loads(files("twinscribe.reference").joinpath(name).read_text(encoding="utf-8"))


def _ids(cited: str) -> list[str]:
    return [rule for rule in ts.RULES if rule.startswith(cited)] if cited.endswith(".") else [cited]


GLOSSARY: Final = tuple(
    Term(
        word,
        heading,
        entry["means"],
        tuple(rule for cited in entry["rules"] for rule in _ids(cited)),
        tuple(entry.get("icons", ())),
        tuple(entry.get("also", ())),
        entry.get("french", ""),
    )
    for heading, entries in written("glossary.toml").items()
    for word, entry in entries.items()
)


def origin(rule: ts.Rule) -> str:
    return "our ruling" if rule.is_ruling else "printed rule"
