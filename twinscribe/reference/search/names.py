"""Looking something up by its very name: a rule's id, an invariant, a term of the glossary or a card."""

from difflib import get_close_matches
from functools import cache

import twinscribe as ts
from twinscribe.base.messages import named
from twinscribe.reference.search.wording import unaccented, words_of
from twinscribe.reference.words import GLOSSARY, Term


def spelling(name: str) -> str:
    """A name without case, accents or punctuation."""
    return unaccented(" ".join(words_of(name)))


def ids_named(query: str, ids: list[str]) -> list[str]:
    """The ids that are spelled so."""
    return [each for each in ids if spelling(each) == spelling(query)]


def terms_named(query: str) -> list[Term]:
    """The terms of that name in any language. A final s may differ if no term has the very spelling."""
    typed, terms = spelling(query), _terms_by_spelling()
    return terms.get(typed) or terms.get(typed.removesuffix("s")) or terms.get(f"{typed}s", [])


@cache
def _terms_by_spelling() -> dict[str, list[Term]]:
    terms: dict[str, list[Term]] = {}
    for term in GLOSSARY:
        for name in {spelling(name) for language in ts.languages() for name in term.names(language)}:
            terms.setdefault(name, []).append(term)
    return terms


def _spellings(card: ts.Card, pack: ts.Pack) -> set[str]:
    names = (ts.describe(named(card.name), language=each, pack=pack) for each in ts.languages())
    return {spelling(name) for name in (card.id, *names)} - {""}


def is_called(card: ts.Card, query: str, pack: ts.Pack) -> bool:
    """Whether a query is a card's id, or its name in any language."""
    return spelling(query) in _spellings(card, pack)


def cards_named(query: str, pack: ts.Pack) -> list[ts.Card]:
    """The cards that a query mentions, but for the usual events: their names are the rules' own words."""
    usual = (ts.StrategyEvent, ts.WarEvent, ts.ProductionEvent, ts.CouncilEvent)
    cards, asked = (card for card in pack.cards if not isinstance(card, usual)), f" {spelling(query)} "
    return [card for card in cards if any(f" {name} " in asked for name in _spellings(card, pack))]


def near(query: str) -> list[str]:
    """A few names that are like a query that found nothing."""
    names = (name for term in GLOSSARY for each in ts.languages() for name in term.names(each))
    known = {spelling(each): each for each in (*ts.INVARIANTS, *ts.RULES, *names)}
    whole = spelling(query[:100])
    close = get_close_matches(whole, known, cutoff=0.75)
    close += [each for word in whole.split() for each in get_close_matches(word, known, n=1, cutoff=0.75)]
    return [known[each] for each in dict.fromkeys(close)][:3]
