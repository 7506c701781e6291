"""Finding rules by id, by glossary term or by the words of their text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Final, TypeAlias

from attrs import frozen

import twinscribe as ts
from twinscribe.reference.words import GLOSSARY, Term

Words: TypeAlias = tuple[str, ...]

_FEW: Final = 3
_ENDINGS: Final = re.compile(r"(?<=\w{3})(?:ing|ed|e?(?<![su])s|e)$")
# What a question is wrapped in.
_FILLER: Final = re.compile(
    r"an?|the|i|my|is|are|do|does|can|may|how|many|what|when|who|to|of|in|on|l[ae]?|les|une?"
)


@frozen
class Found:
    """The answer to a query. `mentions` are further rules that only use its words."""

    terms: tuple[Term, ...] = ()
    rules: tuple[str, ...] = ()
    invariants: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rules or self.invariants)


def _plain(text: str) -> Words:
    """The words of a text, without case, accents or punctuation."""
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return tuple(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def _stems(text: str) -> Words:
    """The same, so that tie, ties and tied are one word."""
    words = (re.sub(r"^(\w)ie[sd]$", r"\1ie", word) for word in _plain(text))
    return tuple(_ENDINGS.sub("", re.sub(r"(?<=\w\w)ies$", "y", word)) for word in words)


def _terms(query: str) -> tuple[Term, ...]:
    """The terms of that name. The very spelling comes first, since a stem may fit two words."""
    for read in (_plain, _stems):
        if terms := tuple(term for term in GLOSSARY if read(query) in map(read, term.names)):
            return terms
    return ()


def _in_our_words(query: str) -> str:
    """A query with players' other words, and the French ones, replaced by the rulebook's."""
    text = f" {' '.join(_stems(query))} "
    names = ((" ".join(_stems(name)), term) for term in GLOSSARY for name in term.names)
    for name, term in sorted(names, key=lambda pair: -len(pair[0])):
        text = text.replace(f" {name} ", f" {term.word.upper()} ")  # In capitals, it is not replaced again.
    return text


def _using(query: str, texts: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """The names whose text has every word. Those with the words in the name itself come first."""
    wanted = set(_stems(query))
    found = [name for name, text in texts if wanted and wanted <= set(_stems(f"{name} {text}"))]
    return tuple(sorted(found, key=lambda name: -len(wanted.intersection(_stems(name)))))


def _closest(query: str) -> tuple[str, ...]:
    """The rules with most of several words, the rare ones first. A rule also has its glossary terms."""
    wanted = set(_stems(query))
    words = {rule.id: set(_stems(f"{rule.id} {rule.text}")) for rule in ts.RULES.values()}
    for term in GLOSSARY:
        for rule in term.rules:
            words[rule].update(_stems(" ".join(term.names)))
    uses = Counter(word for each in words.values() for word in each & wanted)
    found = [rule for rule, each in words.items() if len(each & wanted) >= max(2, len(wanted) / 2)]
    return tuple(
        sorted(found, key=lambda rule: -sum(uses[w] ** -0.5 for w in sorted(words[rule] & wanted)))[:_FEW]
    )


def find(query: str) -> Found:
    """The rule or invariant of that id, or else the glossary's rules, or else those that use the words."""
    rules = tuple(rule for rule in ts.RULES if _plain(rule) == _plain(query))
    invariants = tuple(name for name in ts.INVARIANTS if _plain(name) == _plain(query))
    if (invariants and not _terms(query)) or (rules and "." in query):
        return Found(rules=rules, invariants=invariants)
    texts = [(rule.id, rule.text) for rule in ts.RULES.values()]
    gist = " ".join(word for word in _plain(query) if not _FILLER.fullmatch(word))
    if terms := _terms(query) or _terms(gist):
        rules = tuple(dict.fromkeys([*rules, *(rule for term in terms for rule in term.rules)]))
        mentions = (rule for term in terms for rule in _using(term.word, texts) if rule not in rules)
        return Found(terms, rules, invariants, mentions=tuple(dict.fromkeys(mentions)))
    rules += _using(gist, texts) or _using(_in_our_words(gist), texts)
    rules += _closest(gist) if len(rules) < _FEW else ()
    return Found(rules=tuple(dict.fromkeys(rules)), invariants=_using(gist, ts.INVARIANTS.items()))


def near(query: str) -> list[str]:
    """A few queries that are like this one and do find something."""
    texts = (word for rule in ts.RULES.values() for word in _plain(rule.text) if len(word) > 3)
    names = (name for term in GLOSSARY for name in term.names)
    known = {" ".join(_plain(each)): each for each in (*texts, *ts.INVARIANTS, *ts.RULES, *names)}
    words = _plain(query[:100])
    close = get_close_matches(" ".join(words), known, cutoff=0.75)
    close += [each for word in words for each in get_close_matches(word, known, n=1, cutoff=0.75)]
    return [known[each] for each in dict.fromkeys(close) if find(known[each])][:3]
