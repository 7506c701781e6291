"""The rules that answer a question."""

from functools import cached_property, lru_cache
from typing import Final

import twinscribe as ts
from twinscribe.reference.search.index import Index
from twinscribe.reference.search.wording import Wording, words_of
from twinscribe.reference.words import EXPLANATIONS, GLOSSARY

MOST_ANSWERS: Final = 5
LONGEST_QUESTION: Final = 500  # Letters. The rest is not read.

_WEIGHTS: Final = {"title": 3.0, "rule": 1.0, "plain": 1.0, "index": 1.5, "subject": 1.0}
_RARE_SHARE: Final = 0.75


def rule_fields(pack: ts.Pack, language: str) -> list[list[str]]:
    """What each of a pack's rules is found by: one text for each of `_WEIGHTS`."""
    fields = []
    for rule in pack.rules.values():
        told = EXPLANATIONS[rule.id]
        texts = [
            ts.describe(each, language=language) if each else ""
            for each in (told.title, rule, told.plain, told.index)
        ]
        terms = [term.names(language)[0] for term in GLOSSARY if rule.id in term.rules]
        fields.append([*texts, ". ".join(terms)])
    return fields


class RuleSearch:
    """A pack's rules, ready to be searched in one language."""

    def __init__(self, pack: ts.Pack, language: str) -> None:
        self._fields = rule_fields(pack, language)
        self.language, self.rules = language, tuple(pack.rules)
        self.wording = Wording(language, (text for texts in self._fields for text in texts))

    @cached_property
    def index(self) -> Index:
        """Made only for the language that a question turns out to be in."""
        shares = [_RARE_SHARE if EXPLANATIONS[rule].is_rare else 1 for rule in self.rules]
        return Index(self._fields, list(_WEIGHTS.values()), self.wording, shares)

    def answers(self, question: str) -> list[str]:
        """The ids of the rules that answer it best, best first."""
        best = self.index.ranked(question[:LONGEST_QUESTION])[:MOST_ANSWERS]
        return [self.rules[number] for number in best]

    def known_words(self, question: str) -> int:
        """How many of a question's words this language has."""
        return sum(word in self.wording.stems for word in words_of(question[:LONGEST_QUESTION]))


@lru_cache(maxsize=8)
def rule_search(pack: ts.Pack, language: str) -> RuleSearch:
    """The search of a pack's rules in a language. It is made once."""
    return RuleSearch(pack, language)


def search_for(question: str, pack: ts.Pack, preferred: str) -> RuleSearch:
    """The search in the language that has most of a question's words, or else in the preferred one."""
    searches = (rule_search(pack, language) for language in (preferred, *ts.languages()))
    return max(searches, key=lambda search: search.known_words(question))
