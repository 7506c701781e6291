"""Reads a text as the tokens that the search compares: Snowball stems, and what the words mean.

A meaning is a term of the glossary or a line of everyday.toml. Every word or phrase that is listed there
gives the same token, so "scrap a hex" meets "destroy a cell".

The site's search, docs/hooks/search.js, reads a question in the same way from the same tables.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Final, TypeAlias

import snowballstemmer  # type: ignore[import-untyped]

import twinscribe as ts
from twinscribe.base.messages import Sentence
from twinscribe.reference.words import GLOSSARY, entry, items, written

Phrase: TypeAlias = tuple[list[str], list[str]]
"""The stems and the meanings of a word, or of some words that have a meaning together."""

LONGEST_PHRASE: Final = 5
SHORTEST_TYPO: Final = 6  # A shorter word that is one letter off is usually another word.

_EVERYDAY: Final = written("everyday.toml")
_STEMMER: Final = entry(_EVERYDAY["stemmer"], "search: stemmer")
_SKIP: Final = entry(_EVERYDAY["skip"], "search: skip")
_UNSTEMMED: Final = entry(_EVERYDAY["unstemmed"], "search: unstemmed")
_ALIKE: Final = tuple(entry(line, "search: alike") for line in _EVERYDAY["alike"])


def words_of(text: str) -> list[str]:
    """The words of a text, in lower case and without ligatures."""
    letters = unicodedata.normalize("NFKC", text).lower()
    return re.findall(r"[^\W_]+", letters.replace("œ", "oe").replace("æ", "ae"))


def skipped_words(language: str) -> list[str]:
    """The words that say nothing about what is asked."""
    return items(_SKIP, language)


def unaccented(word: str) -> str:
    """A word without its accents."""
    return "".join(each for each in unicodedata.normalize("NFD", word) if not unicodedata.combining(each))


class Wording:
    """One language's words.

    Attributes:
        skipped: The words that say nothing about what is asked.
        stems: The stem of each word that has been learnt, also under its spelling without accents.
        meanings: The tokens that each word or phrase stands for, by its stems.
    """

    def __init__(self, language: str, texts: Iterable[str]) -> None:
        """Learn the words of the glossary, and of the texts that will be searched."""
        self._algorithm = ts.describe(_STEMMER, language=language).strip().lower()
        stem_of = self._new_stemmer()
        self.skipped = frozenset(skipped_words(language))
        # Players mix the English names into any language.
        groups = [[*term.names(language), term.word] for term in GLOSSARY]
        groups += [items(line, language) for line in _ALIKE]
        self.stems = {word: word.removesuffix("s") for word in items(_UNSTEMMED, language)}
        self.stems |= {word: word for word in sorted(self.skipped)}
        for word in words_of(" ".join([*(name for names in groups for name in names), *texts])):
            if word not in self.stems:
                self.stems[word] = stem_of(word)
        for word, stem in list(self.stems.items()):
            self.stems.setdefault(unaccented(word), stem)
        self.skipped |= {
            word for word, stem in self.stems.items() if stem in self.skipped and word == unaccented(stem)
        }
        self.meanings: dict[str, list[str]] = defaultdict(list)
        for number, names in enumerate(groups):
            for phrase in {" ".join(self.stems[word] for word in words_of(name)) for name in names}:
                self.meanings[phrase].append(f"~{number}")

    def _new_stemmer(self) -> Callable[[str], str]:
        """A stemmer keeps state while it works, so threads cannot share one."""
        if self._algorithm not in snowballstemmer.algorithms():
            return str  # Snowball does not cover this language, so its words are compared whole.
        stem_of: Callable[[str], str] = snowballstemmer.stemmer(self._algorithm).stemWord
        return stem_of

    def stem(self, word: str) -> str:
        """A word's stem. If neither the word nor its stem is known, a known word one typo away is used."""
        near = (known for known in self.stems if len(word) >= SHORTEST_TYPO and is_typo(word, known))
        return self.known_stem(word) or self.stems.get(next(near, "")) or self._new_stemmer()(word)

    def known_stem(self, word: str) -> str | None:
        """A word's stem, if the word has been learnt in this form or in another."""
        if word in self.stems:
            return self.stems[word]
        stem = self._new_stemmer()(word)
        if stem in self.stems.values():
            return stem
        return self.stems.get(unaccented(word)) or self.stems.get(stem)

    def read(self, text: str) -> Iterator[Phrase]:
        """A text's words, except the skipped ones. Words that have a meaning together come as one phrase."""
        words = words_of(text)
        stems, start = [self.stem(word) for word in words], 0
        while start < len(words):
            ends = range(min(len(words), start + LONGEST_PHRASE), start, -1)
            end = next((end for end in ends if " ".join(stems[start:end]) in self.meanings), start + 1)
            telling = [stems[place] for place in range(start, end) if words[place] not in self.skipped]
            meanings = self.meanings.get(" ".join(stems[start:end]), []) if telling or end > start + 1 else []
            if telling or meanings:
                yield telling, meanings
            start = end


def is_typo(typed: str, known: str) -> bool:
    """Whether one letter after the first is wrong, missing, extra or swapped with the next."""
    if abs(len(typed) - len(known)) > 1 or typed[0] != known[0]:
        return False
    same = 0
    while same < min(len(typed), len(known)) and typed[same] == known[same]:
        same += 1
    rest, other = typed[same:], known[same:]
    return other[1:] in (rest, rest[1:]) or other in (rest[1:], rest[1:2] + rest[:1] + rest[2:])


def translatable() -> Iterator[Sentence]:
    """The lines of everyday.toml, for the catalogues."""
    yield from (_STEMMER, _SKIP, _UNSTEMMED, *_ALIKE)
