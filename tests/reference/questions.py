"""Measures the search. `python -m tests.reference.questions` prints the figures."""

from pathlib import Path

import twinscribe as ts
from twinscribe.reference.search.index import search_for

LANGUAGES = ("en", "fr")


def _rows(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]


SETS = {
    "tuning": _rows("questions.txt")[::2],
    "held out": _rows("questions.txt")[1::2],
    "more tuning": _rows("more_questions.txt"),
}


def questions(name, language):
    """Each question of a set, with the rules that answer it."""
    return [(row[1 + LANGUAGES.index(language)], set(row[0].split())) for row in SETS[name]]


def answers(question):
    """The best rules for a question whose language is not given."""
    return search_for(question, ts.standard_pack(), "en").answers(question)


if __name__ == "__main__":
    for name in SETS:
        for language in LANGUAGES:
            found = [(answers(asked), right) for asked, right in questions(name, language)]
            first, three = (sum(not right.isdisjoint(best[:n]) for best, right in found) for n in (1, 3))
            print(f"{name}, {language}: of {len(found)}, {first} first and {three} in the first three")
