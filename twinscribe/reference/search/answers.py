"""What `twinscribe rules` says to a query."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final, TypeAlias

from attrs import frozen

import twinscribe as ts
from twinscribe.base.messages import joined, listed, named, say
from twinscribe.reference.guide import INVARIANTS
from twinscribe.reference.markdown import language_name
from twinscribe.reference.search.names import cards_named, ids_named, is_called, near, terms_named
from twinscribe.reference.search.rules import LONGEST_QUESTION, search_for
from twinscribe.reference.words import EXPLANATIONS, Term, explanation, labelled, origin
from twinscribe.text.rules import rule_topic

Entry: TypeAlias = tuple[object, ...]
"""A heading and then its paragraphs, each a message or anything else that `describe` takes."""

_EXPLAINED: Final = 3
_AREAS: Final = {rule.partition(".")[0] for rule in ts.RULES}


@frozen
class Answer:
    """What to print, best first, and the language to print it in."""

    entries: Sequence[Entry]
    language: str


def answer(query: str, pack: ts.Pack, language: str | None = None) -> Answer:
    """One rule for its id, a term or a card for its name, or else the best rules.

    Without a `language`, a question is answered in its own, and anything else in English.

    Raises:
        UnknownName: If nothing matches.
    """
    query, spoken = query[:LONGEST_QUESTION], language or "en"
    cards = cards_named(query, pack)
    if entries := list(_by_name(query, pack, cards, spoken)):
        return Answer(entries, spoken)
    search = search_for(query, pack, spoken)
    is_mistyped_id = re.fullmatch(r"[a-z]+\.[a-z-]+", query) and query.partition(".")[0] in _AREAS
    rules = [] if is_mistyped_id else [pack.rules[rule] for rule in search.answers(query)]
    if not rules and not cards:
        guess = f" Did you mean {listed(map(repr, close), 'or')}?" if (close := near(query)) else ""
        raise ts.UnknownName(
            f"No rule matches {query[:60]!r}.{guess} With no word, `twinscribe rules` lists every id."
        )
    entries = [(*_rule(rule), *filter(None, [explanation(rule)])) for rule in rules[:_EXPLAINED]]
    entries += [(_rule(rule)[0], EXPLANATIONS[rule.id].title) for rule in rules[_EXPLAINED:]]
    return Answer([*entries, *map(_card, cards)], language or search.language)


def contents(pack: ts.Pack, language: str | None = None) -> Answer:
    """Every rule's id under its topic, and the pack's house rules."""
    topics = (list(rules) for _, rules in groupby(pack.rules.values(), lambda rule: rule.topic))
    entries: list[Entry] = [(rule_topic(rules[0]), ", ".join(rule.id for rule in rules)) for rules in topics]
    entries += [_rule(rule) for rule in pack.rules.values() if rule != ts.RULES[rule.id]]
    return Answer([*entries, *map(_card, pack.house_rules)], language or "en")


def _by_name(query: str, pack: ts.Pack, cards: list[ts.Card], language: str) -> Iterator[Entry]:
    """What has the whole query as its name. With a question mark, it is a question and not a name."""
    rules = ids_named(query, list(pack.rules))
    if rules and "." in query:
        yield _rule(pack.rules[rules[0]])
        return
    if "?" in query:
        return
    yield from (_card(card) for card in cards if is_called(card, query, pack))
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
        return say("{name} (house rule)", name=named(card.name)), card
    return say("{name} (a card of the pack)", name=named(card.name)), card


def _term(term: Term, language: str) -> Entry:
    name, *also = term.names(language)
    lines = [labelled(say("Also"), ", ".join(also))] if also else []
    lines += [
        labelled(language_name(each), term.names(each)[0]) for each in ts.languages() if each != language
    ]
    return name, term.means, *lines
