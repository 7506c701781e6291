"""What `twinscribe rules` answers: the rule, term or card that a query names, or else the best results."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import groupby
from typing import Final, TypeAlias

from attrs import frozen

import twinscribe as ts
from twinscribe.base.messages import joined, listed, name_of, say
from twinscribe.base.rulebook import rule_topic
from twinscribe.display.box import switched_rules
from twinscribe.display.captions import labelled
from twinscribe.display.spots import technology
from twinscribe.reference.markdown import language_name
from twinscribe.reference.search.guides import Guide, guides
from twinscribe.reference.search.index import LONGEST_QUESTION, MOST_ANSWERS, RuleSearch, search_for
from twinscribe.reference.search.names import card_names, mentions, name_words
from twinscribe.reference.search.wording import unaccented, words_of
from twinscribe.reference.words import EXPLANATIONS, GLOSSARY, INVARIANTS, Term, explanation, origin

Entry: TypeAlias = tuple[object, ...]
"""A heading and then its paragraphs, each a message or anything else that `describe` takes."""

Result: TypeAlias = ts.Card | Guide | ts.Rule

_EXPLAINED: Final = 3
_AREAS: Final = {rule.partition(".")[0] for rule in ts.RULES}


@frozen
class Answer:
    """What to print, best first, and the language to print it in."""

    entries: Sequence[Entry]
    language: str


def answer(query: str, pack: ts.Pack, language: str | None = None) -> Answer:
    """One rule for its id, or a term or a card for its name. Or else what `results` finds.

    Without a `language`, a question is answered in its own, and anything else in English.

    Raises:
        UnknownName: If nothing matches.
    """
    query, spoken = query[:LONGEST_QUESTION], language or "en"
    if entries := list(_by_name(query, pack, spoken)):
        return Answer(entries, spoken)
    found, asked_in = results(query, pack, spoken)
    is_mistyped_id = re.fullmatch(r"[a-z]+\.[a-z-]+", query) and query.partition(".")[0] in _AREAS
    if is_mistyped_id or not found:
        guess = f" Did you mean {listed(map(repr, close), 'or')}?" if (close := near(query)) else ""
        raise ts.UnknownName(
            f"No rule matches {query[:60]!r}.{guess} With no word, `twinscribe rules` lists every id."
        )
    spoken = language or asked_in
    return Answer([_entry(each, rank, spoken) for rank, each in enumerate(found)], spoken)


def results(question: str, pack: ts.Pack, preferred: str = "en") -> tuple[list[Result], str]:
    """What answers a question, best first, and the language that it is asked in.

    The cards that it names come first, then a guide if one fits it, and then the best rules.
    """
    words, search = words_of(question[:LONGEST_QUESTION]), search_for(question, pack, preferred)
    named = mentions(card_names(pack), words, search.wording)[:MOST_ANSWERS]
    # A pack may call a card Treasure, but a question with that one word of the rules may be about a rule.
    sure = [
        each for each in named if len(each.name.words) > 1 or not _is_known(words[each.places[0]], search)
    ]
    # The words of a name would mislead: Hungry Crown has nothing to do with the crown of influence.
    taken = {place for each in sure if not each.name.is_term for place in each.places}
    rest = " ".join(word for place, word in enumerate(words) if place not in taken)
    if sure:
        search = search_for(rest, pack, sure[0].name.language)
    guide = None if sure else search.guide(rest)
    found: list[Result] = [pack.card(each.name.id) for each in sure]
    found += [*filter(None, [guide]), *(pack.rules[rule] for rule in search.answers(rest))]
    found += [pack.card(each.name.id) for each in named]
    return list(dict.fromkeys(found)), search.language


def _is_known(word: str, search: RuleSearch) -> bool:
    return search.wording.known_stem(word) is not None


def _entry(found: Result, rank: int, language: str) -> Entry:
    if isinstance(found, Guide):
        guide = next(each for each in guides(language) if each.place == found.place)
        return guide.title, *guide.paragraphs
    if not isinstance(found, ts.Rule):
        return _card(found)
    if rank < _EXPLAINED:
        return *_rule(found), *filter(None, [explanation(found)])
    return _rule(found)[0], EXPLANATIONS[found.id].title


def contents(pack: ts.Pack, language: str | None = None) -> Answer:
    """Every rule's id under its topic, and the pack's house rules."""
    topics = (list(rules) for _, rules in groupby(pack.rules.values(), lambda rule: rule.topic))
    entries: list[Entry] = [(rule_topic(rules[0]), ", ".join(rule.id for rule in rules)) for rules in topics]
    entries += [_rule(rule) for rule in switched_rules(pack)]
    return Answer([*entries, *map(_card, pack.house_rules)], language or "en")


def _by_name(query: str, pack: ts.Pack, language: str) -> Iterator[Entry]:
    """Each rule, card, term or invariant whose name is the whole query. A question mark rules that out."""
    rules = ids_named(query, list(pack.rules))
    if rules and "." in query:
        yield _rule(pack.rules[rules[0]])
        return
    if "?" in query:
        return
    yield from map(_card, cards_called(query, pack))
    terms = terms_named(query)
    yield from (_term(term, language) for term in terms)
    cited = dict.fromkeys([*rules, *(rule for term in terms for rule in term.rules)]) if terms else {}
    yield from (_rule(pack.rules[rule]) for rule in cited)
    for name in ids_named(query, list(INVARIANTS)):
        yield say("{name} (invariant)", name=name), INVARIANTS[name]


def _rule(rule: ts.Rule) -> Entry:
    return joined([rule.id, " (", origin(rule), ")"], ""), rule


def _card(card: ts.Card) -> Entry:
    if isinstance(card, ts.HouseRule):
        return say("{name} (house rule)", name=name_of(card)), card
    return say("{name} (a card of the pack)", name=name_of(card)), card_text(card)


def card_text(card: ts.Card) -> object:
    """What a card says, with a technology's cost in words."""
    return technology(card, card.accepts).text if isinstance(card, ts.Technology) else card


def _term(term: Term, language: str) -> Entry:
    name, *also = term.names(language)
    lines = [labelled(say("Also"), ", ".join(also))] if also else []
    lines += [
        labelled(language_name(each), term.names(each)[0]) for each in ts.languages() if each != language
    ]
    return name, term.means, *lines


def spelling(name: str) -> str:
    """A name without case, accents or punctuation."""
    return unaccented(" ".join(words_of(name)))


def ids_named(query: str, ids: list[str]) -> list[str]:
    """The ids that match the query, ignoring case and punctuation."""
    return [each for each in ids if spelling(each) == spelling(query)]


def terms_named(query: str) -> list[Term]:
    """The terms of that name in any language. A final s may differ if no term is spelled exactly so."""
    typed, terms = spelling(query), _terms_by_spelling()
    return terms.get(typed) or terms.get(typed.removesuffix("s")) or terms.get(f"{typed}s", [])


@cache
def _terms_by_spelling() -> dict[str, list[Term]]:
    terms: dict[str, list[Term]] = {}
    for term in GLOSSARY:
        for name in {spelling(name) for language in ts.languages() for name in term.names(language)}:
            terms.setdefault(name, []).append(term)
    return terms


def cards_called(query: str, pack: ts.Pack) -> list[ts.Card]:
    """The cards of which a query is the id, or the name in any language."""
    typed = name_words(query)
    return [
        pack.card(id_) for id_ in dict.fromkeys(each.id for each in card_names(pack) if each.words == typed)
    ]


def near(query: str) -> list[str]:
    """A few names that are like a query that found nothing."""
    names = (name for term in GLOSSARY for each in ts.languages() for name in term.names(each))
    known = {spelling(each): each for each in (*ts.INVARIANTS, *ts.RULES, *names)}
    whole = spelling(query[:100])
    close = get_close_matches(whole, known, cutoff=0.75)
    close += [each for word in whole.split() for each in get_close_matches(word, known, n=1, cutoff=0.75)]
    return [known[each] for each in dict.fromkeys(close)][:3]
