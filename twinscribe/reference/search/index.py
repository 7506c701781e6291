"""Ranks texts for a question by BM25, the usual formula of full-text search.

BM25 gives each token a score in each text, and a question's score is the sum over its tokens. So the site can
ship the scores, and rank in the browser exactly as the command does.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, product
from typing import Final

import twinscribe as ts
from twinscribe.reference.search.guides import Guide, guides
from twinscribe.reference.search.wording import Phrase, Wording, words_of
from twinscribe.reference.words import EXPLANATIONS, GLOSSARY

STEM_SHARE: Final = 0.4
"""How much more a text scores for having the word that was typed than for having a synonym of it."""

PAIR_SHARE: Final = 0.25
"""What two words count for when they stand close together both in the question and in a text."""

REACH: Final = 3
"""How many words apart those may be."""

_PRECISION: Final = 100  # Scores are whole numbers, so that Python and JavaScript add them alike.
_K1, _B = 1.2, 0.75  # BM25's usual settings: how little a repeated token adds, and how much length counts.


class Index:
    """Some texts to search, each known by its position in the list.

    Args:
        texts: Each has one field for each of the weights.
        weights: What a token counts for in each field.
        wording: The words of their language.
        shares: What each text counts for, if not all count the same.
        reach: How far apart the words of a pair may be. With 0, there are no pairs.

    Attributes:
        scores: For each token, its score in each text that has it.
    """

    def __init__(
        self,
        texts: Sequence[Sequence[str]],
        weights: Sequence[float],
        wording: Wording,
        shares: Sequence[float] = (),
        reach: int = REACH,
    ) -> None:
        self.wording, self._reach = wording, reach
        counts: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        lengths = Counter[int]()
        for text, fields in enumerate(texts):
            for field, weight in zip(fields, weights, strict=True):
                for token in self._tokens_in(field):
                    counts[token][text] += weight
                    lengths[text] += 1
        self.scores: dict[str, dict[int, int]] = {}
        mean_length = lengths.total() / max(len(texts), 1)
        for token, found in sorted(counts.items()):
            rarity = max(math.log((len(texts) - len(found) + 0.5) / (len(found) + 0.5)), 0)
            self.scores[token] = {}
            for text, count in found.items():
                score = (
                    rarity * count * (_K1 + 1) / (count + _K1 * (1 - _B + _B * lengths[text] / mean_length))
                )
                self.scores[token][text] = round(score * (shares[text] if shares else 1) * _PRECISION)

    def ranked(self, question: str) -> list[int]:
        """The texts that have any of a question's tokens, best first."""
        phrases = list(self.wording.read(question))
        # A word with several meanings is meant in only one, so each group scores only its best token.
        groups: dict[tuple[str, ...], float] = {}
        for stems, meanings in phrases:
            groups |= {(stem,): STEM_SHARE if meanings else 1 for stem in stems} | {tuple(meanings): 1}
        groups |= {(pair,): PAIR_SHARE for pair in _pairs(phrases, self._reach)}
        totals: dict[int, float] = defaultdict(float)
        for tokens, share in groups.items():
            senses = [self.scores.get(token, {}) for token in tokens]
            for text in {text for sense in senses for text in sense}:
                totals[text] += share * max(sense.get(text, 0) for sense in senses)
        return sorted(totals, key=lambda text: (-totals[text], text))

    def has(self, text: int, phrase: Phrase) -> bool:
        """Whether a text has a word or a phrase, or another with the same meaning."""
        return _is_among(phrase, lambda token: text in self.scores.get(token, ()))

    def _tokens_in(self, text: str) -> list[str]:
        phrases = list(self.wording.read(text))
        singles = (token for stems, meanings in phrases for token in (*stems, *meanings))
        return [*singles, *_pairs(phrases, self._reach)]


def _is_among(phrase: Phrase, has: Callable[[str], bool]) -> bool:
    """It takes a meaning of the phrase, or all its words: a text about a war does not have "war sun"."""
    stems, meanings = phrase
    return any(map(has, meanings)) or (bool(stems) and all(map(has, stems)))


def _pairs(phrases: Sequence[Phrase], reach: int) -> Iterator[str]:
    """A token for each two words that are close together, in either order."""
    senses = [meanings or stems for stems, meanings in phrases]
    for place, ones in enumerate(senses):
        for others in senses[place + 1 : place + 1 + reach]:
            yield from ("_".join(sorted(pair)) for pair in product(ones, others) if pair[0] != pair[1])


MOST_ANSWERS: Final = 5
LONGEST_QUESTION: Final = 500  # Letters. The rest is not read.

_WEIGHTS: Final = {"title": 3.0, "rule": 1.0, "plain": 1.0, "index": 1.5, "subject": 1.0}
_RARE_SHARE: Final = 0.75
_GUIDE_WEIGHTS: Final = (2.0, 1.0)  # Its name, and its other words.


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
    """A pack's rules and the guides, ready to be searched in one language."""

    def __init__(self, pack: ts.Pack, language: str) -> None:
        self._fields = rule_fields(pack, language)
        self.language, self.rules = language, tuple(pack.rules)
        self.guides = tuple(guides(language))
        self._guide_fields = [guide.found_by for guide in self.guides]
        fields = (*self._fields, *self._guide_fields)
        self.wording = Wording(language, (text for texts in fields for text in texts))

    @cached_property
    def index(self) -> Index:
        """Built on first use, so only for the language that a question is asked in."""
        shares = [_RARE_SHARE if EXPLANATIONS[rule].is_rare else 1 for rule in self.rules]
        return Index(self._fields, list(_WEIGHTS.values()), self.wording, shares)

    @cached_property
    def guide_index(self) -> Index:
        """The guides have their own, so that they do not change how rare a word is among the rules."""
        return Index(self._guide_fields, _GUIDE_WEIGHTS, self.wording, reach=0)

    def subject(self, guide: Guide) -> set[str]:
        """The tokens that ask for a guide by themselves, as "Navigation" does and "sheet" does not."""
        phrases = self.wording.read("" if guide.is_icon else guide.found_by[0])
        return {token for phrase in phrases for token in chain(*phrase)}

    def guide(self, question: str) -> Guide | None:
        """The guide that answers a question better than a rule does, if there is one.

        It has all the question's words. Half are enough if one of them is in no rule, as "castle" is.
        """
        index, question = self.guide_index, question[:LONGEST_QUESTION]
        phrases = list(self.wording.read(question))

        def met(text: int) -> list[Phrase]:
            return [phrase for phrase in phrases if index.has(text, phrase)]

        def fits(text: int) -> bool:
            found = met(text)
            own = (stem for stems, _ in found for stem in stems if stem not in self.index.scores)
            if any(index.has(text, ([stem], [])) for stem in own):
                return 2 * len(found) >= len(phrases)
            if len(phrases) == 1:
                return _is_among(phrases[0], self.subject(self.guides[text]).__contains__)
            return len(found) == len(phrases)

        best = max(filter(fits, index.ranked(question)), key=lambda text: len(met(text)), default=None)
        return None if best is None else self.guides[best]

    def answers(self, question: str) -> list[str]:
        """The ids of the rules that answer it best, best first."""
        best = self.index.ranked(question[:LONGEST_QUESTION])[:MOST_ANSWERS]
        return [self.rules[number] for number in best]

    def known_words(self, question: str) -> tuple[int, int]:
        """How many of a question's words this language has: as they are typed, and then in any form."""
        words = words_of(question[:LONGEST_QUESTION])
        as_typed = sum(word in self.wording.stems for word in words)
        return as_typed, sum(self.wording.known_stem(word) is not None for word in words)


@lru_cache(maxsize=8)
def rule_search(pack: ts.Pack, language: str) -> RuleSearch:
    """The search of a pack's rules in a language. It is made once."""
    return RuleSearch(pack, language)


def search_for(question: str, pack: ts.Pack, preferred: str) -> RuleSearch:
    """The search in the language that has most of a question's words, or else in the preferred one."""
    searches = (rule_search(pack, language) for language in (preferred, *ts.languages()))
    return max(searches, key=lambda search: search.known_words(question))
