"""Measures the search on questions.txt. `python -m tests.reference.questions` prints the figures."""

from pathlib import Path

import twinscribe as ts
from twinscribe.reference.search.rules import search_for

LANGUAGES = ("en", "fr")
_LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
_ROWS = [line.split(" | ") for line in _LINES if not line.startswith("#")]
HALVES = {"tuning": _ROWS[::2], "held out": _ROWS[1::2]}


def questions(half, language):
    """Each question, with the rules that answer it."""
    return [(row[1 + LANGUAGES.index(language)], set(row[0].split())) for row in HALVES[half]]


def answers(question):
    """The best rules for a question whose language is not given."""
    return search_for(question, ts.standard_pack(), "en").answers(question)


def missed(half, language, places=3):
    """The questions with no right rule in the first few places."""
    return [asked for asked, right in questions(half, language) if right.isdisjoint(answers(asked)[:places])]


if __name__ == "__main__":
    for half, rows in HALVES.items():
        for language in LANGUAGES:
            first, three = (len(rows) - len(missed(half, language, places)) for places in (1, 3))
            print(f"{half}, {language}: of {len(rows)}, {first} first and {three} in the first three")
