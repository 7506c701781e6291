"""Measures the search. `python -m tests.reference.questions` prints the figures."""

from pathlib import Path

import twinscribe as ts
from twinscribe.base.messages import name_of
from twinscribe.reference.search.answers import results
from twinscribe.reference.search.guides import Guide
from twinscribe.reference.search.wording import unaccented

LANGUAGES = ("en", "fr")


def _rows(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]


SETS = {
    "tuning": _rows("questions.txt")[::2],
    "held out": _rows("questions.txt")[1::2],
    "more tuning": _rows("more_questions.txt"),
    "guides, tuning": _rows("guide_questions.txt")[::2],
    "guides, held out": _rows("guide_questions.txt")[1::2],
}


def questions(name, language):
    """Each question of a set, with the rules that answer it."""
    return [(row[1 + LANGUAGES.index(language)], set(row[0].split())) for row in SETS[name]]


# Each has a term that shares one word with a heading of How to play.
PHRASES = {
    "how does the war sun work?": "warfare.locked",
    "can I keep resources?": "strategy.leftovers",
    "comment avoir le soleil de guerre ?": "warfare.locked",
    "comment on joue à deux ?": "ai.seat",
}

# Ways to ask about a card. Each takes its name and the word for its kind.
PHRASINGS = {
    "en": [
        "{name}",
        "{name} {kind}",
        "what does {name} do?",
        "can I use the {kind} {name} twice in a round?",
        "how many points is {name} worth at the end of the game",
    ],
    "fr": [
        "{name}",
        "{kind} {name}",
        "que fait {name} ?",
        "est-ce que je peux utiliser {name} deux fois dans le round ?",
        "combien de points rapporte {name} à la fin de la partie",
    ],
}
KINDS = {
    ts.Technology: ("technology", "technologie"),
    ts.Faction: ("faction", "faction"),
    ts.Relic: ("relic", "relique"),
    ts.Agenda: ("agenda", "projet"),
    ts.Objective: ("objective", "objectif"),
}


def card_questions(language):
    """Each of the 72 cards in each phrasing, as printed and as typed in a hurry, with the card's id."""
    for card in (card for card in ts.standard_pack().cards if type(card) in KINDS):
        name = ts.describe(name_of(card), language=language)
        kind = KINDS[type(card)][LANGUAGES.index(language)]
        hurried = unaccented(name.lower()).replace("œ", "oe").replace("\u2019", "'").replace("'s", "s")
        for phrasing in PHRASINGS[language]:
            yield from ((phrasing.format(name=each, kind=kind), card.id) for each in (name, hurried))


def answers(question):
    """What the terminal gives for a question: the ids of rules and cards, and the places of guides."""
    found, _ = results(question, ts.standard_pack())
    return [each.place if isinstance(each, Guide) else each.id for each in found]


if __name__ == "__main__":
    for name in SETS:
        for language in LANGUAGES:
            found = [(answers(asked), right) for asked, right in questions(name, language)]
            first, three = (sum(not right.isdisjoint(best[:n]) for best, right in found) for n in (1, 3))
            print(f"{name}, {language}: of {len(found)}, {first} first and {three} in the first three")
    for language in LANGUAGES:
        firsts = [answers(asked)[:1] == [card] for asked, card in card_questions(language)]
        print(f"cards, {language}: of {len(firsts)}, {sum(firsts)} first")
